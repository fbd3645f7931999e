"""Writes the parts of the manual that come from the code: `make docs`."""

import re
import textwrap
from pathlib import Path

import typer.main
from pydantic import BaseModel

from cdk.catalogs import CatalogConfig
from cdk.environment import Environment
from icelens.analysis.health import CHECKS
from icelens.api.app import create_app
from icelens.api.services import Services
from icelens.cli.main import app
from icelens.settings import ENV_PREFIX, Settings
from icelens.text import byte_size

DOCS = Path(__file__).parents[2] / "docs"
GENERATED = re.compile(r"(<!-- make docs: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def paragraph(text, indent=""):
    return textwrap.fill(text, 120, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def bullets(items):
    return "\n".join(paragraph(f"- {item}", "  ") for item in items)


def in_code(names):
    return ", ".join(f"`{name}`" for name in names)


def number(name, value):
    if name.endswith("_bytes"):
        return byte_size(value)
    if isinstance(value, float) and value < 0.2 and 1 / value in (8, 16, 32, 64):
        return f"1/{1 / value:g}"
    return f"{value:,}" if isinstance(value, int) else f"{value:g}"


def health_codes():
    parts = []
    for check in CHECKS:
        defaults = {name: field.default for name, field in check.thresholds.model_fields.items()}
        raised = check.when_raised.format_map({name: number(name, value) for name, value in defaults.items()})
        parts += [f"## {check.code}", paragraph(f"{check.why_it_matters} {check.what_to_do}"), paragraph(raised)]
        if defaults:
            parts.append(paragraph(f"Thresholds: {in_code(f'{name}={value}' for name, value in defaults.items())}."))
    return "\n\n".join(parts)


def with_default(name, field):
    if field.is_required() or field.default_factory or field.default is None:
        return f"`{name}`"
    return f"`{name}={str(field.default).lower()}`"


def settings():
    fields = {ENV_PREFIX + name.upper(): field for name, field in Settings.model_fields.items() if field.description}
    return bullets(f"{with_default(name, field)}: {field.description}" for name, field in sorted(fields.items()))


def is_section(field):
    return isinstance(field.default, BaseModel)


def field_list(model):
    fields = {name: field for name, field in model.model_fields.items() if not is_section(field)}
    items = [f"{with_default(name, field)}: {field.description}" for name, field in fields.items() if field.description]
    if plain := [with_default(name, field) for name, field in fields.items() if not field.description]:
        items.append(f"The sizes are {', '.join(plain)}.")
    return bullets(items)


def environment():
    parts = [field_list(Environment), "### catalog", field_list(CatalogConfig)]
    for name, field in Environment.model_fields.items():
        if is_section(field):
            parts += [f"### {name}", field_list(type(field.default))]
    return "\n\n".join(parts)


def commands():
    items = []
    for name, command in typer.main.get_command(app).commands.items():
        arguments = [each.name.upper() for each in command.params if each.param_type_name == "argument"]
        options = [(each.secondary_opts or each.opts)[0] for each in command.params if each.param_type_name == "option"]
        items.append(f"**`{' '.join([name, *arguments])}`**: {command.help} It takes {in_code(options)}.")
    return bullets(items)


def routes():
    items = []
    for path, methods in create_app(Services(Settings(), None, lambda: None)).openapi()["paths"].items():
        if not path.startswith("/icepack/"):
            items.append(f"`{path.replace('/tables/{database}/{table}', '…')}`: {methods['get']['description']}")
    return bullets(sorted(items, key=lambda item: not item.startswith("`…")))


PARTS = {part.__name__: part for part in (health_codes, settings, environment, commands, routes)}


def rendered(page):
    return GENERATED.sub(lambda match: f"{match[1]}{PARTS[match[2]]()}\n{match[3]}", page.read_text())


if __name__ == "__main__":
    for page in DOCS.glob("*.md"):
        page.write_text(rendered(page))
