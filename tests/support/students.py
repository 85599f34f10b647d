"""What a student does first on any host: find lesson 1, and make a start on it."""

from playwright.sync_api import expect

from flipkit.course.outline import entry
from support.browser import wait_ready
from support.lessons import card_of


def open_first_lesson(page):
    """From the course page."""
    page.get_by_role("link", name=entry(1).title).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(entry(1).title)
    wait_ready(page)


def take_five_throws(page):
    card = card_of(page, "throws")
    for _ in range(5):
        card.get_by_role("button", name="Call heads").click()
    expect(card).to_have_attribute("data-state", "done")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()
