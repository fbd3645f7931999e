"""The Lambda that migrates the database, and sets up the Postgres roles of the other functions, during each deploy."""

import os
from contextlib import closing
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from functions.logs import logger
from icelens.errors import StoreUnavailable
from icelens.startup import load_settings
from icelens.store.database import Database, read_login
from icelens.store.write.schema import migrate


@logger.inject_lambda_context(clear_state=True)
def handler(event: Any, context: LambdaContext) -> dict[str, list[str]]:
    settings = load_settings()
    reader, writer = (
        read_login(arn) if arn else None for arn in (settings.reader_secret_arn, settings.writer_secret_arn)
    )
    # The roles' passwords are set again whenever `origin` changes. That happens after a restore, when the database has
    # the old passwords of its snapshot, and in a new stack, which has new secrets.
    origin = f"{settings.reader_secret_arn} {settings.writer_secret_arn} {os.environ.get('DATABASE_RESTORED_FROM', '')}"
    try:
        with closing(Database.from_settings(settings)) as database:
            applied = migrate(database, reader, writer, settings.reader_connection_limit, origin)
    except StoreUnavailable as error:
        logger.error("migration failed", error=error.reason)
        raise
    logger.info("migrated", applied=applied)
    return {"applied": applied}
