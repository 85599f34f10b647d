"""What a student does first on any host: find lesson 1, and make a start on it."""

from playwright.sync_api import expect

from flipkit.course.outline import entry
from support.browser import as_file, press, wait_ready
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


def save_work(page):
    """Press Save my work, and give the file."""
    with page.expect_download() as saving:
        press(page, "Save my work")
    content = saving.value.path().read_bytes()
    return as_file(saving.value.suggested_filename, content)


def open_work(page, file):
    with page.expect_file_chooser() as choosing:
        press(page, "Open my work")
    choosing.value.set_files(file)
    expect(page.get_by_text("Your work is open")).to_be_visible()
