"""The `icelens` command."""

from icelens.process import prepare_for_imports

prepare_for_imports()
