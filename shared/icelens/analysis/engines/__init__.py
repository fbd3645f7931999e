"""The query engines for which IceLens writes maintenance SQL: Spark, Trino and Athena."""

from icelens.analysis.engines import athena, spark, trino
from icelens.analysis.engines.engine import Engine

ENGINES: tuple[Engine, ...] = (spark.ENGINE, trino.ENGINE, athena.ENGINE)


def engine_named(name: str) -> Engine:
    return next(engine for engine in ENGINES if engine.name == name)
