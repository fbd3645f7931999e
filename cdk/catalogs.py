"""A catalog of a deployment in cdk.json: its fields, the variables that configure it, and the right to read it."""

from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from aws_cdk import Stack
from aws_cdk import aws_iam as iam
from pydantic import Field, field_validator, model_validator

from cdk.certificates import read_certificates
from cdk.fields import AccountId, AnyCase, GlueCatalogId, Many, Region, SecretArn, Section, SigningRegion, Url

_GLUE_FIELDS = {"catalog_id", "linked_accounts", "linked_regions"}
_REST_FIELDS = {
    "uri",
    "warehouse",
    "credential_secret_arn",
    "token_secret_arn",
    "token_url",
    "audience",
    "scope",
    "realm",
    "sigv4",
    "vended_credentials",
}
_S3_TABLES_ACTIONS = ("GetTableBucket", "ListNamespaces", "GetNamespace", "ListTables")
_S3_TABLES_MAINTENANCE_ACTIONS = ("GetTableMaintenanceConfiguration", "GetTableMaintenanceJobStatus")
_GLUE_CATALOG_ACTIONS = ["glue:GetCatalog", "glue:GetDatabase", "glue:GetDatabases", "glue:GetTable", "glue:GetTables"]
_GLUE_OPTIMIZER_ACTIONS = ["glue:BatchGetTableOptimizer", "glue:GetTableOptimizer"]
_S3_TABLES_LOAD_ACTIONS = ("GetTable", "GetTableMetadataLocation", "GetTableData")


class CatalogConfig(Section):
    """One catalog of an environment in cdk.json."""

    type: AnyCase[Literal["glue", "rest"]] = Field(description="`glue` or `rest`.")
    name: AnyCase[Annotated[str, Field(pattern=r"^[a-z][a-z0-9]*(_[a-z0-9]+)*$")]] = Field(
        default="lake", description="The catalog's name in SQL."
    )
    region: Region | None = Field(default=None, description="The catalog's region, if it is not the stack's.")
    catalog_id: GlueCatalogId | None = Field(
        default=None, description="Another account's id, or `ACCOUNT:s3tablescatalog/BUCKET` for S3 Tables."
    )
    linked_accounts: Many[AccountId] = Field(
        default_factory=list, description="The accounts that Glue's resource links point to."
    )
    linked_regions: Many[Region] = Field(
        default_factory=list, description="The regions that the resource links point to."
    )
    uri: Url | None = Field(default=None, description="A REST catalog's address.")
    warehouse: str | None = Field(default=None, description="A REST catalog's warehouse.")
    credential_secret_arn: SecretArn | None = Field(
        default=None,
        description="The full ARN of a secret that holds `client_id:client_secret`, or JSON with those two keys.",
    )
    token_secret_arn: SecretArn | None = Field(
        default=None, description="The full ARN of a secret that holds a fixed bearer token, or JSON with `token`."
    )
    token_url: Url | None = Field(default=None, description="Where to get an OAuth token, if not from the catalog.")
    scope: str | None = Field(default=None, description="The OAuth scope.")
    audience: str | None = Field(default=None, description="The OAuth audience.")
    realm: str | None = Field(default=None, description="Polaris's realm.")
    sigv4: AnyCase[Literal["glue", "s3tables"]] | None = Field(
        default=None, description="`glue` or `s3tables`, for AWS's own REST endpoints."
    )
    vended_credentials: bool = Field(
        default=False, description="Whether to read S3 with the REST catalog's credentials."
    )
    ca_file: str | None = Field(
        default=None,
        description="The path from `cdk.json` of a private CA's PEM file, which ships with the stack. It is trusted "
        "beside the public CAs for this catalog's `uri`, `token_url` and S3.",
    )
    s3_endpoint: Url | None = Field(
        default=None,
        description="The address of the catalog's S3. If it is not AWS's, it needs `s3_secret_arn` or vended "
        "credentials.",
    )
    s3_region: SigningRegion | None = Field(default=None, description="That S3's region, if it is not the catalog's.")
    s3_secret_arn: SecretArn | None = Field(
        default=None,
        description="The full ARN of a secret that holds `access_key_id:secret_access_key` for that S3, or JSON with "
        "those two keys.",
    )
    requester_pays: bool = Field(default=False, description="Whether to read requester-pays buckets at your own cost.")
    spark_catalog: str | None = Field(default=None, description="Its name in Spark, if that is not `name`.")
    trino_catalog: str | None = Field(default=None, description="Its name in Trino, if that is not `name`.")
    athena: bool | None = Field(
        default=None,
        description="Whether it gets Athena's SQL, if [IceLens's own choice](engines.md#athena) is wrong.",
    )
    same_tables_as: Many[AnyCase[str]] = Field(
        default_factory=list,
        description="The catalogs whose tables this one only shows again, as a federated catalog does.",
    )

    @field_validator("ca_file")
    @classmethod
    def _holds_certificates(cls, path: str | None) -> str | None:
        if path is not None:
            read_certificates(path)
        return path

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        """Refuse fields that belong to the other type of catalog, and REST settings that are missing or unsafe."""
        if foreign := self.model_fields_set & (_REST_FIELDS if self.type == "glue" else _GLUE_FIELDS):
            raise ValueError(
                f"{', '.join(sorted(foreign))} does not apply to a {self.type} catalog: remove it, or change type"
            )
        if self.type == "rest" and not self.uri:
            raise ValueError("uri is required for a rest catalog: add its https:// address")
        if self.credential_secret_arn and self.token_secret_arn:
            raise ValueError("set credential_secret_arn for OAuth, or token_secret_arn for a fixed token, but not both")
        if self._login_secret_arn and any(url and url.startswith("http:") for url in (self.uri, self.token_url)):
            raise ValueError("uri and token_url must be https when credential_secret_arn or token_secret_arn is set")
        if self.audience and not self.credential_secret_arn:
            raise ValueError("audience is only for OAuth: set credential_secret_arn, or remove it")
        if self.sigv4 == "s3tables" and not (self.warehouse or "").startswith("arn:"):
            raise ValueError("warehouse must be the table bucket's ARN when sigv4 is s3tables")
        return self

    @model_validator(mode="after")
    def _can_log_in_to_its_s3(self) -> Self:
        """Refuse an S3 that is not AWS's and has no keys. It would be sent the token of a role that it cannot know."""
        host = urlsplit(self.s3_endpoint or "").hostname
        is_foreign = host and not host.endswith((".amazonaws.com", ".amazonaws.com.cn"))
        if is_foreign and not (self.s3_secret_arn or self.vended_credentials):
            raise ValueError("s3_endpoint is not AWS's, so it needs keys: set s3_secret_arn, or vended_credentials")
        return self

    @property
    def secret_arns(self) -> dict[str, str]:
        """The secrets that the catalog uses, by the field that names each."""
        fields = ("credential_secret_arn", "token_secret_arn", "s3_secret_arn")
        return {field: arn for field in fields if (arn := getattr(self, field))}

    @property
    def _login_secret_arn(self) -> str | None:
        return self.credential_secret_arn or self.token_secret_arn

    @property
    def ca_bundle_name(self) -> str:
        """The name, in a Lambda layer, of the file with the certificates that this catalog trusts."""
        return f"ca-{self.name}.pem"

    @property
    def is_s3_tables(self) -> bool:
        return self.sigv4 == "s3tables" or self._glue_id.partition(":")[2].startswith("s3tablescatalog/")

    def needs_nat_from(self, region: str | None) -> bool:
        """Whether the catalog, its links, its S3 or its secrets lie beyond this region's VPC endpoints."""
        regions = {self.region, self.s3_region, *self.linked_regions} - {None, region}
        has_far_secret = any(arn.split(":")[3] != region for arn in self.secret_arns.values())
        return bool(regions or self.s3_endpoint or has_far_secret)

    def is_on_aws_in(self, region: str | None) -> bool:
        """Whether the catalog is AWS's own and in this region, so that VPC interface endpoints can reach it."""
        if self.needs_nat_from(region) or self._login_secret_arn:
            return False
        return self.type == "glue" or (self.uri or "").startswith(f"https://{self.sigv4}.{region}.amazonaws.com/")

    @property
    def _glue_id(self) -> str:
        """Glue's catalog id: an account, perhaps with a nested catalog, as in ACCOUNT:s3tablescatalog/BUCKET."""
        return (self.warehouse if self.sigv4 == "glue" else self.catalog_id) or ""

    def variables(self, stack: Stack) -> dict[str, str]:
        """The PYICEBERG_CATALOG__* environment variables that configure this catalog in the Lambda functions."""
        properties = {
            "type": self.type,
            "glue.id": self.catalog_id,
            "client.region": self.region,
            "icelens.secret-arn": self.credential_secret_arn,
            "icelens.token-secret-arn": self.token_secret_arn,
            "icelens.s3-secret-arn": self.s3_secret_arn,
            "s3.endpoint": self.s3_endpoint,
            "s3.region": self.s3_region,
            "icelens.athena": None if self.athena is None else str(self.athena).lower(),
            "icelens.athena-account": stack.account if self._glue_id else None,
            "icelens.spark-catalog": self.spark_catalog,
            "icelens.trino-catalog": self.trino_catalog,
            "icelens.same-tables-as": ",".join(self.same_tables_as) or None,
        }
        if self.type == "rest":
            properties |= {
                "uri": self.uri,
                "warehouse": self.warehouse,
                "oauth2-server-uri": self.token_url,
                "scope": self.scope,
                "audience": self.audience,
                "header.polaris-realm": self.realm,
                "header.x-iceberg-access-delegation": "vended-credentials" if self.vended_credentials else "",
            }
        if self.ca_file:
            properties |= dict.fromkeys(("ssl.cabundle", "icelens.s3-cabundle"), f"/opt/{self.ca_bundle_name}")
        if self.requester_pays:
            properties["s3.requester-pays"] = "true"
        if self.sigv4:
            properties |= {
                "rest.sigv4-enabled": "true",
                "rest.signing-name": self.sigv4,
                "rest.signing-region": self.region or stack.region,
            }
        return {
            f"PYICEBERG_CATALOG__{self.name}__{key.replace('.', '__').replace('-', '_')}".upper(): value
            for key, value in properties.items()
            if value is not None
        }

    def read_statements(self, stack: Stack, loads_tables: bool) -> list[iam.PolicyStatement]:
        """The IAM statements for reading this catalog: for loading its tables, or else for listing them."""
        grants: list[tuple[list[str], list[str]]] = []
        if secrets := list(filter(None, [self._login_secret_arn, self.s3_secret_arn if loads_tables else None])):
            grants.append((["secretsmanager:GetSecretValue"], secrets))
        account, _, nested = self._glue_id.partition(":")
        if self.type == "glue" or self.sigv4 == "glue":
            actions = ["glue:GetTable"]  # asking about Glue's table optimizers needs it too
            if not loads_tables:
                actions += ["glue:GetDatabases", "glue:GetTables"]
            if self.sigv4 or nested:
                actions = _GLUE_CATALOG_ACTIONS
            resources = self._glue_resources(stack, [account if account.isdecimal() else None, *self.linked_accounts])
            resources += [f"{resources[0]}/*"] if nested else []
            grants.append((actions + _GLUE_OPTIMIZER_ACTIONS, resources))
        if self.sigv4 == "glue" and self.vended_credentials and loads_tables:
            grants.append((["lakeformation:GetDataAccess"], ["*"]))  # the action takes no resource
        if self.is_s3_tables:  # also through Glue, which by default passes the caller on to S3 Tables
            bucket = str(self.warehouse)
            if nested:
                name = f"bucket/{nested.partition('/')[2]}"
                bucket = stack.format_arn(service="s3tables", region=self.region, account=account, resource=name)
            names = _S3_TABLES_ACTIONS + (_S3_TABLES_LOAD_ACTIONS if loads_tables else ("GetTable",))
            names += _S3_TABLES_MAINTENANCE_ACTIONS
            grants.append(([f"s3tables:{name}" for name in names], [bucket, f"{bucket}/table/*"]))
        return [iam.PolicyStatement(actions=actions, resources=resources) for actions, resources in grants]

    def _glue_resources(self, stack: Stack, accounts: list[str | None]) -> list[str]:
        """The ARNs of the Glue catalog, databases and tables of each account. None means the stack's account."""
        return [
            stack.format_arn(service="glue", region=region, account=account, resource=resource)
            for region in (self.region, *self.linked_regions)
            for account in accounts
            for resource in ("catalog", "database/*", "table/*")
        ]
