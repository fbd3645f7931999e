"""The engines that statements are written for: one file for each."""

from icelens.analysis.engines import spark
from icelens.analysis.engines.engine import Engine

ENGINES: tuple[Engine, ...] = (spark.ENGINE,)


def engine_named(name: str) -> Engine:
    return next(engine for engine in ENGINES if engine.name == name.lower())
