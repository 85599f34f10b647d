"""A student solves today's puzzles with the sound on, and a board is heard only as it is played."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from support.browser import check_access, press, reload, stored, visit

LISTEN = """
window.notes = 0;
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const start = prototype.start;
  prototype.start = function (...args) { notes += 1; return start.apply(this, args); };
}
"""
PAGE = """
from flipkit import flipseven
from flipkit_widgets import board
from flipkit_widgets.puzzles import Puzzles
display(Puzzles(), board(flipseven.Rules(), ["Ada"], seed=1))
"""


def heard(page):
    """Wait for a sound, and start counting afresh."""
    page.wait_for_function("notes > 0")
    page.evaluate("notes = 0")


def test_puzzles_and_sound(new_page, server):
    page = new_page(timezone_id="Pacific/Auckland")  # where it is already the 14th
    page.clock.install(time=datetime(2027, 3, 13, 20, tzinfo=UTC))
    page.add_init_script(LISTEN)
    visit(page, server.notebook(PAGE))
    puzzles, table = page.locator(".pz"), page.locator(".bd:not(.pz *)")
    expect(puzzles).to_contain_text("Daily puzzle, 14 March")

    puzzles.locator("[data-move=keep]").click()
    expect(puzzles.locator(".pz-told")).to_contain_text("Not that one")
    press(table, "Heads")
    table.locator("[data-move=keep]").wait_for()
    assert page.evaluate("notes") == 0

    press(puzzles, "Sound")
    heard(page)
    expect(table.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")
    for miss in puzzles.get_by_role("button", name="a miss").all():
        miss.click()
    press(puzzles, "Reflip 3 coins")
    expect(puzzles.locator(".pz-told")).to_contain_text("That's it")
    heard(page)
    assert "/07-strategy.ipynb" in puzzles.get_by_role("link").get_attribute("href")

    press(puzzles, "FLIP'D")
    expect(puzzles.locator(".fd-actions .bd-detail")).to_have_attribute("tabindex", "0")
    expect(puzzles.locator(".fd-exposed")).to_have_count(0)
    press(puzzles, "Show the answer")
    press(puzzles, "Watch it")
    press(puzzles, "Next move")
    heard(page)
    check_access(page, ".pz")

    reload(page)
    expect(puzzles).to_contain_text("Answer seen")
    assert stored(page, "puzzles")["results"]["flip-seven/2027-03-14"] == "solved"
    table.locator("[data-move=keep]").wait_for()
    assert page.evaluate("notes") == 0
    table.locator("[data-move=keep]").click()
    heard(page)

    press(table, "Sound")
    press(table, "Heads")
    table.locator("[data-move=keep]").wait_for()
    assert page.evaluate("notes") == 0
