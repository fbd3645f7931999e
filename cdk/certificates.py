"""Reads the TLS certificates that ship with the stack."""

import re
import ssl
from pathlib import Path

from botocore.httpsession import get_cert_path


def find_certificates(text: str) -> list[str]:
    """The PEM certificates in a text. Anything else in it, such as a private key, is left behind."""
    return re.findall(f"{ssl.PEM_HEADER}.*?{ssl.PEM_FOOTER}", text, re.DOTALL)


def read_certificates(path: str) -> str:
    """The certificates in a PEM file. It raises ValueError unless there are some, and all are well formed."""
    try:
        certificates = "\n".join(find_certificates(Path(path).read_text(encoding="ascii", errors="ignore")))
    except OSError as error:
        raise ValueError(f"the file cannot be read ({error.strerror}): give its path from cdk.json") from None
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=certificates)
    except (ssl.SSLError, ValueError):
        raise ValueError(f"the file must hold certificates in PEM form, each starting with {ssl.PEM_HEADER}") from None
    return certificates


def with_public_roots(path: str) -> str:
    """A private CA's certificates and the public ones, since a catalog's token URL or S3 may have a public CA."""
    return f"{read_certificates(path)}\n{read_certificates(str(get_cert_path(True)))}\n"
