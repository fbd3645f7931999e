"""The engines that statements are written for: one file for each."""

from icelens.analysis.engines import athena, spark, trino
from icelens.analysis.engines.engine import Engine

ENGINES: tuple[Engine, ...] = (spark.ENGINE, trino.ENGINE, athena.ENGINE)


def engine_named(name: str) -> Engine:
    return next(engine for engine in ENGINES if engine.name == name)
