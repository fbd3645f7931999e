"""The ICELENS_* environment variables.

The *store* is IceLens's Postgres database, and the *stack* is its deployment in AWS. The *policy file* has rules that
give properties to tables by name. `icepack.*` are the properties of Icepack, another maintenance tool, which IceLens
honours too. A *live read* is one that the API makes while a request waits.
"""

import re
from datetime import datetime, timedelta
from fnmatch import fnmatchcase
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from icelens.clock import latest_credible
from icelens.names import EngineName
from icelens.patterns import PatternIndex, has_wildcard, text_before_wildcard

ENV_PREFIX = "ICELENS_"
_RELEASE = re.compile(r"[vV]?([1-9])\.(\d{1,3})([.-][\w.-]*)?")  # EMR adds a suffix, as in 1.7.1-amzn-0
_YEAR_SECONDS = 365 * 24 * 3600
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"


def _split_names(value: Any) -> Any:
    """Split a setting into names. It takes `a, b,` and `["a", "b"]` alike, as no database name holds a quote."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"\[\s*\]", value):
        return []
    if re.fullmatch(r"""\[\s*["'].*\]""", value, re.DOTALL):
        value = value[1:-1]
    names = [name for part in re.split(r"[,\n]", value) if (name := part.strip().strip(_QUOTES))]
    if any(";" in name for name in names):
        raise ValueError("separate names with commas, not semicolons")
    return names or None


Patterns = Annotated[list[str] | None, NoDecode, BeforeValidator(_split_names)]
Seconds = Annotated[int, Field(ge=0, le=_YEAR_SECONDS)]


def _check_labels(names: list[str] | None) -> list[str] | None:
    """Check that each name is a health status, and put it in lower case."""
    labels = names and [name.lower() for name in names]
    if not set(labels or []) <= {"healthy", "warning", "critical"}:
        raise ValueError("expected one or more of Healthy, Warning and Critical, with commas between them")
    return labels


def _check_release(text: str) -> str:
    if not _RELEASE.fullmatch(text):
        raise ValueError("give a release of Iceberg's Java library from 1.0 on, such as 1.7.1")
    return text


def _check_catalog_names(names: list[str] | None) -> list[str] | None:
    if not all(re.fullmatch(r"[\w-]{1,100}", name) for name in names or []):
        raise ValueError("separate the catalogs' names with commas, and use only letters, digits, _ and - in them")
    return names


def warehouse_location(text: str) -> str:
    """Check a bucket or a folder that is to be walked, and put `s3://` before `bucket` or `bucket/prefix`."""
    if text.startswith(("/", "./", "../", "~", "file:")):
        return text
    scheme, _, path = text.rpartition("://")
    is_s3 = scheme.lower() in ("", "s3", "s3a", "s3n")
    if not (is_s3 and re.fullmatch(r"[A-Za-z0-9][\w.-]{1,254}(/[^*?]*)?", path, re.ASCII)):
        raise ValueError("expected an S3 bucket or folder with no wildcard, such as s3://lake/raw, or a local path")
    return f"s3://{path}"


def _as_warehouse_locations(names: list[str] | None) -> list[str] | None:
    return names and list(map(warehouse_location, names))


class PolicyRule(BaseModel):
    """One rule of the policy file: patterns of table names, and the properties that those tables get."""

    tables: list[str]
    properties: dict[str, str]


class IndexedPolicy:
    """The policy file's rules, indexed by their patterns. Rules are numbered from 1, as the messages name them."""

    def __init__(self, rules: list[PolicyRule]) -> None:
        self.rules = rules
        self.patterns = [(number, pattern) for number, rule in enumerate(rules, 1) for pattern in rule.tables]
        self._index = PatternIndex((pattern, (number, pattern)) for number, pattern in self.patterns)
        self._shortened_index = PatternIndex(
            (pattern.partition(".")[2], (number, pattern))
            for number, pattern in self.patterns
            if pattern.count(".") > 1
        )

    def patterns_covering(self, table: str) -> list[tuple[int, str]]:
        """The patterns that match a table's name, each with its rule's number."""
        return self._index.labels_of(table)

    def patterns_nearly_covering(self, table: str) -> list[tuple[int, str]]:
        """The patterns that would match without their first part, as `prod.db.t` would match the table `db.t`.

        That part may be a catalog's name, written by mistake.
        """
        return self._shortened_index.labels_of(table)


class Options(BaseModel):
    """The settings that steer health and advice, and that apply wherever IceLens runs."""

    include_databases: Patterns = Field(
        None, min_length=1, description="Patterns of the databases to watch. Unset means all."
    )
    exclude_databases: Patterns = Field(
        default=None, description="Patterns of the databases to leave out, even if they are included."
    )
    stale_after_seconds: Seconds = Field(
        default=1800, description="The age at which a table's report is shown as out of date."
    )
    live_timeout_seconds: float = Field(
        20, gt=0, le=25, description="How long a live read may take. It can be at most 25."
    )
    maintenance_allowlist: Patterns = Field(
        default=None,
        description="Patterns of the databases that are [enrolled](safety.md#enrolment), or `*` for all. The others "
        "get no recommendations. If it is unset, every table gets its rewrites, and only those that opt in get "
        "expiries.",
    )
    maintenance_opt_in: bool = Field(
        default=False, description="Whether a table needs `icepack.maintenance_enabled=true` to be maintained."
    )
    maintenance_cadence_hours: float = Field(
        24, ge=0, allow_inf_nan=False, description="The least time between two runs of an action."
    )
    spark_catalog: str | None = Field(default=None, description="The main catalog's name in Spark, if it differs.")
    trino_catalog: str | None = Field(default=None, description="The main catalog's name in Trino, if it differs.")
    iceberg_release: Annotated[str, AfterValidator(_check_release)] | None = Field(
        default=None, description="The release of Iceberg that Spark has, such as `1.7.1`."
    )
    trino_release: int = Field(434, ge=434, description="The release of Trino.")
    engine: Annotated[EngineName, BeforeValidator(lambda name: str(name).lower())] = Field(
        default=EngineName.SPARK, description="The engine to write SQL for: `spark`, `trino` or `athena`."
    )
    storage_usd_per_gib_month: float = Field(
        0.023,
        ge=0,
        allow_inf_nan=False,
        description="The price of storing one GiB for a month, on which every figure in dollars rests.",
    )
    audit_days: float = Field(
        7,
        ge=0,
        le=365,
        description="The time between a table's audits, which list its folders to find orphan and missing files. "
        "0 turns them off.",
    )
    alert_codes: Patterns = Field(
        default=None,
        min_length=1,
        description="Tell the webhook, and EventBridge's summaries, of a change of health only if the table has or had "
        "one of these issues, such as `rows_lost`. Unset means all.",
    )
    replaces_catalog: str | None = Field(
        default=None,
        description="The old name of a catalog that was renamed or replaced. A store refuses any other catalog, whose "
        "listing would drop every table.",
    )
    policy: list[PolicyRule] = []  # from the policy file
    thresholds: dict[str, Any] = {}  # each health check knows its own; see validation.py

    _indexed_policy: IndexedPolicy | None = None

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, values: Any) -> Any:
        """Strip the spaces around each value, and treat an empty one as unset."""
        if not isinstance(values, dict):
            return values
        stripped = {name: value.strip() if isinstance(value, str) else value for name, value in values.items()}
        return {name: value for name, value in stripped.items() if value != ""}

    @property
    def indexed_policy(self) -> IndexedPolicy:
        """The policy file's rules with their index, which is built on first use.

        It is not a `cached_property`, because a copy of the options with other rules would inherit the cached value.
        """
        if self._indexed_policy is None or self._indexed_policy.rules is not self.policy:
            self._indexed_policy = IndexedPolicy(self.policy)
        return self._indexed_policy

    def has_iceberg(self, release: tuple[int, int]) -> bool | None:
        """Whether Spark has this release of Iceberg or a later one. None if that is not set."""
        match = _RELEASE.fullmatch(self.iceberg_release or "")
        return (int(match[1]), int(match[2])) >= release if match else None

    def watches(self, database: str) -> bool:
        """Whether IceLens monitors a database: it is included, and not excluded."""
        included = self.include_databases is None or _matches(database, self.include_databases)
        return included and not self.excludes(database)

    def may_watch_within(self, namespace: str) -> bool:
        """Whether a namespace is worth opening: it, or one nested in it, could be watched."""
        start = f"{namespace.lower()}."
        stems = (text_before_wildcard(f"{pattern.lower()}.") for pattern in self.include_databases or ["*"])
        reachable = any(stem.startswith(start) or start.startswith(stem) for stem in stems)
        return reachable and not self.excludes(namespace)

    def namespaces_named_within(self, parent: tuple[str, ...]) -> list[tuple[str, ...]] | None:
        """The children of `parent` that the include patterns spell out, as `a.b` names a child of `a`.

        None if only a listing can tell, as with `a.*`.
        """
        if self.include_databases is None or (parent and self.watches(".".join(parent))):
            return None
        children = []
        for pattern in self.include_databases:
            levels = pattern.split(".")
            is_wild = [has_wildcard(level) for level in levels]
            if any(is_wild[: len(parent)]):
                return None
            if [level.lower() for level in levels[: len(parent)]] != [level.lower() for level in parent]:
                continue
            if is_wild[len(parent)]:
                return None
            children.append((*parent, levels[len(parent)]))
        return children

    def excludes(self, database: str) -> bool:
        return _matches(database, self.exclude_databases or [])

    def allows_maintenance(self, database: str) -> bool:
        """Whether a database is in ICELENS_MAINTENANCE_ALLOWLIST, or there is no such list."""
        return self.maintenance_allowlist is None or _matches(database, self.maintenance_allowlist)

    def enrols(self, database: str, maintenance_enabled: bool | None) -> bool:
        """Whether a table is enrolled, which means that it may get statements that delete files.

        `maintenance_enabled` is the table's `icepack.maintenance_enabled`, or None if that is not set.
        """
        if maintenance_enabled is None:
            maintenance_enabled = self.maintenance_allowlist is not None and not self.maintenance_opt_in
        return maintenance_enabled and self.allows_maintenance(database)

    def is_fresh(self, collected_at: datetime, now: datetime) -> bool:
        """Whether a report is recent enough to be shown as current."""
        return self.fresh_since(now) <= collected_at <= latest_credible(now)

    def fresh_since(self, now: datetime) -> datetime:
        """The time before which a report counts as out of date."""
        return now - timedelta(seconds=self.stale_after_seconds)


class Settings(Options, BaseSettings):
    """The options, and what ties a process to its catalog, store and queue.

    The descriptions go into docs/configuration.md. A field without one is set by the stack.
    """

    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_nested_delimiter="__", env_ignore_empty=True)

    catalog: str | None = Field(
        default=None, description="The main catalog. Unset means the only one, or PyIceberg's default."
    )
    discovery_catalog: str | None = Field(
        default=None, description="A catalog that lists the tables, which the main one then loads."
    )
    other_catalogs: Annotated[Patterns, AfterValidator(_check_catalog_names)] = Field(
        default=None, description="Other catalogs to watch. Separate them with commas."
    )
    catalog_secret_arn: str | None = Field(
        default=None,
        description="A Secrets Manager secret with the main catalog's OAuth credential. It goes to the discovery "
        "catalog if only that is a REST catalog.",
    )
    discovery_catalog_secret_arn: str | None = Field(
        default=None, description="A Secrets Manager secret with the discovery catalog's OAuth credential."
    )
    warehouse_buckets: Annotated[Patterns, AfterValidator(_as_warehouse_locations)] = Field(
        default=None,
        description="The buckets, `bucket/prefix` or local paths to list weekly for "
        "[what lies outside the tables](storage.md#account-for-the-whole-bucket). Unset, a deployment lists none, and "
        "your own machine lists the tables' buckets.",
    )
    database_url: SecretStr | None = Field(
        default=None, description="The `postgresql://` URL of the store, version 14 or later."
    )
    database_secret_arn: str | None = None  # the Postgres login that this process uses
    # For the schema migration: the read-only and the read-write Postgres logins that it sets up.
    reader_secret_arn: str | None = None
    writer_secret_arn: str | None = None
    reader_connection_limit: int = -1  # -1 means no limit
    queue_url: str | None = None  # the SQS queue of the tables to read
    storage_queue_url: str | None = None  # the SQS queue of the tables whose storage is to be analysed
    api_explain: bool = False  # whether the API may explain a query's filter
    event_bus: str | None = None  # the EventBridge bus for alerts
    environment: str = "local"  # the deployment's name in alerts and metrics
    cycle_timeout_seconds: Seconds = 1500  # a round of reading every table is abandoned after this long
    policy_file: str | None = Field(default=None, description="The path of the policy file.")
    webhook_url: SecretStr | None = Field(default=None, description="Where `up` and `collect` post alerts.")
    webhook_owners: Patterns = Field(
        default=None, description="Patterns of the owners whose alerts are posted. Unset means all."
    )
    webhook_health: Annotated[Patterns, AfterValidator(_check_labels)] = Field(
        default=None,
        description="Post a change of health only if the table has, or has recovered from, one of these labels, such "
        "as `Critical`. Unset means all.",
    )

    @field_validator("webhook_url")
    @classmethod
    def _is_a_web_address(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().lower().startswith(("https://", "http://")):
            raise ValueError("expected a URL that starts with https://")
        return url

    def posts_for(self, owner: str | None) -> bool:
        """Whether the webhook gets the alerts of this owner's tables."""
        patterns = self.webhook_owners
        return patterns is None or any(fnmatchcase((owner or "").lower(), pattern.lower()) for pattern in patterns)


def _matches(database: str, patterns: list[str]) -> bool:
    """Whether any pattern matches a database. A pattern that matches a namespace also covers those nested in it."""
    name = database.lower()
    return any(fnmatchcase(name, p) or fnmatchcase(name, f"{p}.*") for p in map(str.lower, patterns))
