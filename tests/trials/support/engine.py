"""The engine that runs IceLens's SQL in this run of the trials. `make trials ENGINE=…` chooses it."""

import os
import re
from typing import NamedTuple

_DEFAULT_ICEBERG = "1.10.2"
_NAMES = re.compile(
    r"(spark(?P<spark>\d\.\d)|flink(?P<flink>\d\.\d+))-iceberg(?P<iceberg>\d+\.\d+\.\d+)|trino(?P<trino>\d+)"
)


def _numbers(release):
    return tuple(map(int, release.split(".")))


class Engine(NamedTuple):
    spark: str = "3.5"
    iceberg: str = _DEFAULT_ICEBERG
    trino: str | None = None
    flink: str | None = None

    @classmethod
    def named(cls, name):
        match = _NAMES.fullmatch(name)
        assert match, f"ENGINE is {name}. Name one like spark3.5-iceberg1.8.1, flink2.1-iceberg1.12.0 or trino483."
        return cls(**{part: release for part, release in match.groupdict().items() if release})

    @property
    def writer(self):
        """The Spark that sets up the tables. An older Iceberg has no SQL for tags, branches or format version 3."""
        return Engine(iceberg=max(self.iceberg, _DEFAULT_ICEBERG, key=_numbers))

    @property
    def folders(self):
        """The folders of its trials. Those of catalogs and schedulers run with the default engine alone."""
        if self.trino or self.flink:
            return {"trino" if self.trino else "flink"}
        return {"spark", "services"} if self == Engine() else {"spark"}

    @property
    def scala(self):
        return "2.12" if self.spark.startswith("3") else "2.13"

    @property
    def runtime(self):
        return f"org.apache.iceberg:iceberg-spark-runtime-{self.spark}_{self.scala}:{self.iceberg}"

    @property
    def newest_format(self):
        """The last format version that IceLens maintains with this engine."""
        return 3 if self.has_iceberg("1.10") else 2

    def has_iceberg(self, release):
        return _numbers(self.iceberg) >= _numbers(release)

    def has_trino(self, release):
        return int(self.trino) >= release


ENGINE = Engine.named(os.environ.get("TRIAL_ENGINE", f"spark3.5-iceberg{_DEFAULT_ICEBERG}"))
