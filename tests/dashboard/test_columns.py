import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("browser")


def test_the_columns_card_shows_look_ups_and_explains_a_filter(page, demo_url):
    page.goto(f"{demo_url}/#/tables/sales/order_items")
    card = page.locator("section.card", has=page.get_by_role("heading", name="Columns"))
    expect(card.locator("tbody tr", has_text="id").first).to_contain_text("100%")
    box = card.get_by_label("A query's filter")
    box.fill("id = 500000")
    box.press("Enter")
    expect(card).to_contain_text("The filter reads 24 of 24 data files")
    expect(card).to_contain_text("The ranges of id overlap")
    box.fill('"<img src=x>" = 1')
    card.get_by_role("button", name="Explain").click()
    expect(card).to_contain_text("the table has no column <img src=x>")
    page.go_back()
    expect(card).to_contain_text("The filter reads 24 of 24 data files")
    expect(box).to_have_value("id = 500000")
