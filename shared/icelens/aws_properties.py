"""Reads a catalog's AWS properties. It is apart from `aws`, which imports boto3 and so is slow to load."""

from collections.abc import Mapping


def setting(properties: Mapping[str, str], service: str, name: str) -> str | None:
    """A service's property, with PyIceberg's fallback: for example `s3.region`, or else `client.region`."""
    return properties.get(f"{service}.{name}") or properties.get(f"client.{name}")
