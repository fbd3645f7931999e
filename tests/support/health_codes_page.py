"""Writes docs/health-codes.md from the checks: `make docs`."""

import textwrap
from pathlib import Path

from icelens.analysis.health import CHECKS
from icelens.text import byte_size

PAGE = Path(__file__).parents[2] / "docs" / "health-codes.md"
INTRODUCTION = """\
# Health codes

<!-- Written by `make docs` from shared/icelens/analysis/health. Edit the checks, not this page. -->

IceLens checks each table for the issues on this page. The worst one sets the table's label: `Healthy`, `Warning` or
`Critical`. Each issue carries its figures and its threshold as `evidence`, and the table's
[recommendation](recommendations.md#remedies) has a remedy for it.

- An issue is raised only if something can cure it. A table that mirrors another format raises none that only
  maintenance would cure.
- Health goes by the table's own Iceberg properties, and ignores the `icepack.*` policy.
- A table that is compacted daily stays healthy between the runs, because what it has gained since the last one is not
  counted. That holds while the last compaction is under 36 hours old, and came under 36 hours after the one before.
- A partition that is [written without rest](queue.md#writers) is not counted until its decay is 36 hours old.
- Each threshold is an environment variable. Stored assessments follow a change from the next cycle.
"""


def number(name, value):
    if name.endswith("_bytes"):
        return byte_size(value)
    if isinstance(value, float) and value < 0.2 and 1 / value in (8, 16, 32, 64):
        return f"1/{1 / value:g}"
    return f"{value:,}" if isinstance(value, int) else f"{value:g}"


def paragraph(lead, text):
    return textwrap.fill(f"**{lead}** {text}", 120, break_long_words=False, break_on_hyphens=False)


def section(check):
    defaults = {name: field.default for name, field in check.thresholds.model_fields.items()}
    parts = [
        f"## {check.code}",
        paragraph("Why it hurts.", check.hurts),
        paragraph(
            "When it is raised.", check.raised.format_map({name: number(name, v) for name, v in defaults.items()})
        ),
        paragraph("What helps.", check.helps),
    ]
    if defaults:
        rows = [f"| `ICELENS_THRESHOLDS__{name.upper()}` | {value} |" for name, value in defaults.items()]
        parts.append("\n".join(["| Threshold | Default |", "|---|--:|", *rows]))
    return "\n\n".join(parts) + "\n"


def render_page():
    return "\n".join([INTRODUCTION, *map(section, CHECKS)])


if __name__ == "__main__":
    PAGE.write_text(render_page())
