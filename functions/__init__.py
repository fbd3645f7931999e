"""The Lambda handlers: parse the event, make one call, shape the reply."""

from icelens.process import prepare_for_imports

prepare_for_imports()
