"""The `icelens` program. Each command imports its code when it runs, so that all start quickly."""

import gc
import sys
from typing import Annotated

import typer

from icelens.cli import scan_command, service_commands, table_commands, warehouse_command
from icelens.errors import BAD_ARGUMENTS, IceLensError, explain

_COMMANDS = (
    table_commands.status,
    table_commands.health,
    table_commands.storage,
    table_commands.recommend,
    table_commands.history,
    table_commands.columns,
    table_commands.explain,
    scan_command.scan,
    warehouse_command.warehouse,
    service_commands.collect,
    service_commands.up,
    service_commands.dashboard,
    service_commands.doctor,
)

app = typer.Typer(
    help="Find the Apache Iceberg tables that need maintenance, see why, and get the SQL for it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in _COMMANDS:
    app.command()(command)


def _print_version(is_given: bool) -> None:
    if is_given:
        from importlib.metadata import version

        print(f"icelens {version('icelens')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass  # only declares the options that go before a command


def main() -> None:
    """Run the command line. An expected error is printed as one line, with exit code 1, or 2 for a bad argument."""
    try:
        app()
    except BAD_ARGUMENTS as error:
        print(f"icelens: {error}", file=sys.stderr)
        sys.exit(2)
    except IceLensError as error:
        sys.exit(f"icelens: {explain(error)}")
    except OSError as error:
        sys.exit(f"icelens: {error}")
    finally:
        gc.freeze()  # Python's last garbage collection would only delay the exit
