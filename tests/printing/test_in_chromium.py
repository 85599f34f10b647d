"""The pages as Chromium prints them, and the print page in real Voila."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipkit import flipd, flipseven
from flipkit.classroom import printable, rules_code
from flipkit.course import written
from flipkit_widgets import PrintPage
from support.browser import as_file, check_access, overflows, press, reload, visit
from support.widgets import open_widget

SAMPLE = Path(__file__).parents[1] / "samples" / "print-choices-v1.json"
SHORT = flipd.Rules(decks=1, hand=6)
SPILLING = """[...document.querySelectorAll(".card")].filter((card) => {
  const box = card.getBoundingClientRect();
  return [...card.children].map((part) => part.getBoundingClientRect()).some((part) =>
    part.top < box.top || part.bottom > box.bottom ||
    part.left < box.left || part.right > box.right);
}).length"""


def sheets(page, pages):
    """The width and height of each printed sheet, in points."""
    page.set_content(pages.html)
    boxes = re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", page.pdf(prefer_css_page_size=True))
    return [(float(width), float(height)) for width, height in boxes]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_everything_fits_its_sheets(page, paper, size):
    def wordy(turn): ...

    wordy.__doc__ = "Everyone passes one card to the left. " * 6
    card = flipd.LuckyCard("the-great-unpronounceable-supercalifragilistic-card", wordy)
    game = sheets(page, printable(SHORT, paper=paper))
    assert game == [pytest.approx(size, abs=2)] * 7  # rules, Disc, 50 cards on 4, scores
    chaos = SHORT.tweak(lucky=[*SHORT.lucky, flipd.SWAP, flipd.GIFT, flipd.HOT_POTATO, card])
    assert len(sheets(page, printable(chaos, "rules", paper=paper))) == 1
    deck = printable(SHORT.tweak(lucky=[card]), "deck", paper=paper, card_size="small")
    assert len(sheets(page, deck)) == 3
    assert page.evaluate(SPILLING) == 0
    assert len(sheets(page, printable(flipseven.Rules(), paper=paper))) == 2
    for lesson in written():
        most = 2 * lesson.minutes // 50  # one double-sided sheet a period
        assert len(sheets(page, printable(lesson.number, paper=paper))) <= most, lesson.title


def test_every_control_of_the_print_page(page, server):
    def pick(name, option):
        page.get_by_role("combobox", name=name).select_option(option)

    visit(page, server.url("print"))
    preview = page.frame_locator("iframe")
    expect(preview.locator("h1")).to_have_text("Does your call matter?")
    pick("Lesson", "2")
    expect(preview.locator("h1")).to_have_text("Can I spot your fake flips?")
    check_access(page)

    press(page, "Flip Seven")
    pick("Pages", "score")
    expect(preview.locator(".page")).to_have_count(1)
    expect(preview.locator("main")).to_contain_text("Jackpot")
    page.get_by_role("switch").click()
    expect(preview.locator("main")).to_contain_text("Five")

    press(page, "Your design")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    with page.expect_file_chooser() as chooser:
        press(page, "Open a file")
    toml = flipseven.Rules(goals={7: 1}).to_toml().encode()
    chooser.value.set_files(as_file("one.toml", toml))
    expect(preview.locator(".boxes i")).to_have_count(14)
    page.get_by_label("A code or a link").fill(rules_code(SHORT))
    press(page, "Open the code")
    expect(preview.locator("h1")).to_have_text(["FLIP'D"] * 3)
    page.get_by_label("The game's name").fill("Zap")
    page.get_by_label("The game's name").press("Enter")
    pick("Pages", "deck")
    pick("Card size", "small")
    expect(preview.locator(".deck")).to_have_count(2)

    page.set_viewport_size({"width": 390, "height": 844})
    reload(page)
    for paper in ("Letter", "A4"):
        press(page, paper)
        expect(preview.locator(".bar")).to_contain_text(f"Choose {paper}")
    assert not overflows(page)
    with page.expect_download() as download:
        press(page, "Download")
    wanted = printable(SHORT, "deck", name="Zap", card_size="small")
    assert Path(download.value.path()).read_text(encoding="utf-8") == wanted.html

    preview.locator("body").evaluate("() => { window.print = () => (document.title = 'printed') }")
    press(page, "Print")
    assert preview.locator("body").evaluate("() => document.title") == "printed"


def test_saved_choices_open_and_newer_ones_are_refused():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    wanted = printable(SHORT, "deck", paper="letter", name="Zap", card_size="large")
    assert open_widget(PrintPage(), sample)._html == wanted.html
    with pytest.raises(AssertionError, match="newer flipkit"):
        open_widget(PrintPage(), sample | {"version": 4})
