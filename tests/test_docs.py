"""The manual agrees with the code, and its links lead somewhere."""

import re

import pytest

from icelens.analysis.policy.properties import PROPERTIES, is_policy_key
from tests.support.reference_pages import DOCS, GENERATED, PARTS, rendered

PAGES = [*sorted(DOCS.glob("*.md")), DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_current(page):
    assert page.read_text() == rendered(page), "run make docs"


def test_every_generated_part_is_on_a_page():
    assert {match[2] for page in PAGES for match in GENERATED.finditer(page.read_text())} == set(PARTS)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_policy_property_is_documented():
    page = (DOCS / "policy.md").read_text()
    assert [known.key for known in PROPERTIES if is_policy_key(known.key) and f"`{known.key}" not in page] == []
