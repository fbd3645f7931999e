"""The types of the values that describe a deployment (an environment) in cdk.json. They forgive how people type."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints

T = TypeVar("T")


class Section(BaseModel):
    """The base of every part of an environment. It refuses unknown fields."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, coerce_numbers_to_str=True)


def _as_list(value: Any) -> Any:
    """Split text at its commas, and leave out blank items."""
    items = value.split(",") if isinstance(value, str) else value
    return [item for item in items if str(item).strip()] if isinstance(items, list) else items


def _lowered(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _bucket(value: Any) -> Any:
    """Reduce an ARN or a URL such as `s3://bucket/prefix/*` to `bucket/prefix`."""
    return re.sub(r"^(arn:[\w-]+:s3:::|\w+://)", "", value.strip()).rstrip("/*") if isinstance(value, str) else value


Many = Annotated[list[T], BeforeValidator(_as_list)]  # a list, or text with commas between its items
AnyCase = Annotated[T, BeforeValidator(_lowered)]  # text that is lowered before it is checked

AccountId = Annotated[str, StringConstraints(pattern=r"^\d{12}$")]
Region = AnyCase[Annotated[str, StringConstraints(pattern=r"^[a-z]{2}(-[a-z]+)+-\d$")]]
Zone = AnyCase[Annotated[str, StringConstraints(pattern=r"^[a-z]{2}(-[a-z]+)+-\d[a-z]$")]]
GlueCatalogId = Annotated[str, StringConstraints(pattern=r"^\d{12}(:s3tablescatalog/[a-z0-9-]{3,63})?$")]
SnapshotName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9:-]{0,400}$")]
BucketPath = Annotated[
    str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9.-]{2,62}(/[^*?$]+)?$"), BeforeValidator(_bucket)
]
KeyArn = Annotated[str, StringConstraints(pattern=r"^arn:[a-z-]+:kms:[a-z0-9-]+:\d{12}:key/[\w-]+$")]
SecretArn = Annotated[
    str, StringConstraints(pattern=r"^arn:[a-z-]+:secretsmanager:[a-z0-9-]+:\d{12}:secret:[\w/+=.@-]+-\w{6}$")
]
# The region's name in a signature. A service that is not AWS can have any, such as `auto`.
SigningRegion = Annotated[str, StringConstraints(pattern=r"^[\w-]+$")]
# No login and no query, so that no credential can ride in the URL.
Url = Annotated[str, StringConstraints(pattern=r"^https?://[^\s@?#]+$")]
Email = Annotated[str, StringConstraints(pattern=r"^[^\s@]+@[^\s@]+$")]
VpcId = Annotated[str, StringConstraints(pattern=r"^vpc-[0-9a-f]{8,17}$")]
SubnetId = Annotated[str, StringConstraints(pattern=r"^subnet-[0-9a-f]{8,17}$")]
RouteTableId = Annotated[str, StringConstraints(pattern=r"^rtb-[0-9a-f]{8,17}$")]
EndpointId = Annotated[str, StringConstraints(pattern=r"^vpce-[0-9a-f]{8,17}$")]
