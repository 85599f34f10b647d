"""Pages work on iPadOS 16.2 and Chrome 111, and an older browser is told so."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipkit_widgets.pages import PAGES
from support.boards import position, take_turn, wait_for_a_choice
from support.browser import press, run_in_lab, visit
from support.old_browsers import check, make_old
from support.servers import ROOT
from support.students import open_first_lesson, take_five_throws

NOTICES = ".fk-problem, .fk-fault, .fk-page-warning"
NO_COLOR_MIX = """const supports = CSS.supports;
CSS.supports = (...asked) => !asked.join().includes("color-mix") && supports(...asked);"""

TOO_NEW = {
    "js": [
        "Map.groupBy(cards, String)",
        "Object.groupBy(cards, String)",
        "Promise.withResolvers()",
        "name.isWellFormed()",
        "mine.union(yours)",
        "seats.values().map(String)",
        "seats.values().take(2)",
        "RegExp.escape(text)",
        "/(?<=a)b/.test(text)",
        "new RegExp('(?<!a)b')",
        "class Deck { static { deal() } }",
        "requestIdleCallback(draw)",
        "menu.showPopover()",
        "document.startViewTransition(draw)",
        "h('div', { popover: true })",
        "h('p', { style: { fieldSizing: 'content' } })",
    ],
    "css": [
        ".hand { .card { color: red } }",
        ".card { &:hover { color: red } }",
        "@media (width < 30rem) { p { margin: 0 } }",
        "@starting-style { p { opacity: 0 } }",
        "p { color: light-dark(#000, #fff) }",
        "p { --ink: rgb(from red r g 0) }",
        "p { grid-template-columns: subgrid }",
        "p { user-select: none }",
        "p { height: 2lh }",
        "input:user-invalid { color: red }",
    ],
}
OLD_ENOUGH = {
    "js": "Object.keys(seats).map(String).findLast(Boolean); card.ariaLabel = view.union ?? '';",
    "css": "p:has(b) { -webkit-user-select: none; user-select: none; height: 1em; height: 1lh }",
}


def test_the_check_finds_what_it_is_for(tmp_path):
    samples = {}
    for kind, texts in TOO_NEW.items():
        for number, text in enumerate([*texts, OLD_ENOUGH[kind]]):
            path = tmp_path / f"{number}.{kind}"
            path.write_text(text, encoding="utf-8")
            samples[path] = text
    report = "\n".join(check(*samples))
    passed = [text for path, text in samples.items() if f"{path}:" not in report]
    assert passed == list(OLD_ENOUGH.values())


def test_none_of_our_scripts_or_styles_is_too_new():
    files = [path for top in ("flipkit", "widgets", "lessons") for path in (ROOT / top).rglob("*")]
    sources = [path for path in files if path.suffix in (".js", ".css", ".html", ".j2")]
    sources = [path for path in sources if path.name != "worksheet.html"]  # built, and not kept
    # It runs only beside Pyodide, which needs iPadOS 16.4.
    sources = [path for path in sources if not path.match("lite/worker.js")]
    assert len(sources) > 100
    assert check(*(path.relative_to(ROOT) for path in sources)) == []


def test_voila_and_the_widgets_bundles_have_no_syntax_that_is_too_new():
    shared = Path(sys.prefix, "share", "jupyter")
    folders = ("voila/templates/base", "labextensions/anywidget", "labextensions/@jupyter-widgets")
    for folder in folders:
        bundles = list((shared / folder).rglob("*.js"))
        assert bundles
        assert check("--syntax", *bundles) == []


def test_every_page_works_without_the_newer_built_ins(page, server):
    visit(make_old(page), server.url("play", seed=1))
    assert page.evaluate("[Map.groupBy, [].values().map, Promise.withResolvers]") == [None] * 3
    press(page, "Play FLIP'D")
    wait_for_a_choice(page)
    before = position(page)
    take_turn(page)
    assert position(page) != before
    expect(page.locator(NOTICES)).to_have_count(0)

    for name in [*(name for name in PAGES if name not in ("play", "course")), "course"]:
        visit(page, server.url(name))
        expect(page.locator("main .fk-widget :is(button, a)").first).to_be_attached()
        expect(page.locator(NOTICES)).to_have_count(0)
    open_first_lesson(page)
    take_five_throws(page)
    expect(page.locator(NOTICES)).to_have_count(0)


@pytest.mark.parametrize(
    "older", [NO_COLOR_MIX, "delete window.structuredClone"], ids=["css", "js"]
)
def test_an_older_browser_is_told_what_to_use(page, server, older):
    page.add_init_script(older)
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(server.url("zz-blank"))
    expect(page.get_by_role("alert")).to_contain_text("too old for flipkit")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(page.locator(".fk-loading")).to_be_hidden()


def test_jupyterlab_works_without_the_newer_built_ins_and_warns_an_older_browser(page, lab_server):
    make_old(page).add_init_script(NO_COLOR_MIX)
    cell = "from flipkit import flipseven\nfrom flipkit_widgets import board\n"
    run_in_lab(page, lab_server, cell + "board(flipseven.Rules(), ['Ada'], seed=1)")
    expect(page.locator(NOTICES)).to_contain_text("too old for flipkit")
    press(page.locator(NOTICES), "Dismiss")
    press(page, "Tails")
    expect(page.locator('[data-move="keep"]')).to_be_visible()
    expect(page.locator(NOTICES)).to_have_count(0)
