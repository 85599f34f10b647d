"""The static site, built for real and opened from a sub-path, with no other host in reach.

It is one long test, because building the site and starting its Python are most of the cost.
"""

import re
import sys

from playwright.sync_api import expect

from flipkit.classroom import Pool
from support.boards import play_to_the_end
from support.browser import TIMEOUT, Pages, check_access, overflows, press, wait_ready
from support.installs import ASCII_LOCALE, need, run
from support.lessons import card_of, take_lesson
from support.links import copy_seeded_link
from support.old_browsers import make_old
from support.static_host import static_host
from support.students import open_first_lesson, open_work, save_work

PATIENCE = 240_000
SHORT_GAME = 17  # a seed
# Notes all that the progress bar shows, and each sign that a package is being fetched.
WATCH = """
window.bar = [];
window.signs = new Set();
new MutationObserver(() => {
  const box = document.querySelector(".fk-starting:has(progress)");
  if (box && !window.isFirstLoad) bar.push([box.querySelector("progress").value, box.textContent]);
  const sign = document.querySelector("body > .fk-importing");
  if (sign) signs.add(sign.textContent);
}).observe(document, { childList: true, subtree: true });
"""


def test_a_student_and_a_teacher_use_the_site(tmp_path, page, new_page, browser):
    need("npm")
    make_old(page)
    run(sys.executable, "-m", "flipkit", "site", "maths/year 9", cwd=tmp_path, env=ASCII_LOCALE)
    names = [path.name for path in tmp_path.rglob("*")]
    assert not [name for name in names if "teacher" in name or name.endswith("-key.ipynb")]

    with static_host(tmp_path) as host:
        site = f"{host}maths/year%209/"
        warn_browsers_that_cannot_run_python(browser, site)
        read_the_opening_with_no_python(browser, site)
        page.add_init_script(WATCH)
        page.set_default_timeout(PATIENCE)
        page.goto(f"{site}?seed={SHORT_GAME}")
        wait_ready(page)
        page.set_default_timeout(TIMEOUT)
        page.evaluate("window.isFirstLoad = true")
        see_the_bar_fill(page)
        codes = do_a_lesson(page)
        pool(page, codes)
        play_a_game(page)
        use_the_odds_and_the_lab(page)
        assert sum("NumPy" in sign for sign in page.evaluate("[...signs]")) == 1
        elsewhere = new_page(service_workers="block")  # as over plain http
        share_a_link(page, reader=elsewhere)
        carry_the_work(page, elsewhere)
        elsewhere.close()
        go_to(page, "Course")
        expect(page.get_by_text("it works offline")).to_be_visible(timeout=PATIENCE)
        assert page.evaluate("window.isFirstLoad"), "a link started Python again"
    write_code(page)  # the host has gone


def read_the_opening_with_no_python(browser, site):
    pages = Pages(browser)
    page = pages(service_workers="block")
    page.route(re.compile(r"\.bin$|jlab_core"), lambda route: route.abort())
    page.goto(f"{site}01-your-call.html", wait_until="commit")
    expect(page.get_by_text("Python could not start")).to_be_visible()
    expect(page.get_by_text("Every turn of Flip Seven starts the same way")).to_be_visible()
    expect(page.locator(".fk-prose:visible")).to_have_count(2)  # with the title
    pages.close()


def see_the_bar_fill(page):
    values, words = zip(*page.evaluate("bar"), strict=True)
    assert list(values) == sorted(values)
    assert len(set(values)) > 10
    assert any(" MB" in each for each in words)
    expect(page.locator(".fk-starting")).to_be_hidden()


def carry_the_work(page, elsewhere):
    open_first_lesson(elsewhere)
    expect(card_of(elsewhere, "throws")).not_to_have_attribute("data-state", "done")
    open_work(elsewhere, save_work(page))
    expect(card_of(elsewhere, "throws")).to_have_attribute("data-state", "done")


def share_a_link(page, reader):
    go_to(page, "Course")
    link = copy_seeded_link(page, "otter & co")
    reader.set_default_timeout(PATIENCE)
    reader.goto(link)
    wait_ready(reader)
    expect(reader.get_by_label("Seed")).to_have_value("otter & co")


def warn_browsers_that_cannot_run_python(browser, site):
    pages = Pages(browser)
    lacks = {
        "window.Function = function () { throw new SyntaxError() }": "Safari 16.4",
        "delete window.WebAssembly": "needs WebAssembly",
        "": "Part of this page didn't load",
    }
    for script, words in lacks.items():
        page = pages()
        page.add_init_script(script)
        page.route("**/page.js", lambda route: route.abort())
        page.goto(site)
        expect(page.get_by_role("alert")).to_contain_text(words)
    pages.close()


def go_to(page, name):
    link = page.get_by_role("navigation").get_by_role("link", name=name, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")
    wait_ready(page)
    expect(page.locator(".fk-problem")).to_have_count(0)


def do_a_lesson(page):
    open_first_lesson(page)
    assert page.evaluate("[...signs]") == [], "lesson 1 needs more than the first download"
    take_lesson(page, 1)
    check_access(page)
    assert not overflows(page)
    return page.locator(".ls-codes").last.text_content()


def pool(page, codes):
    expected = Pool().read(codes)
    assert expected.new > 2
    go_to(page, "Class")
    expect(page.get_by_text("This site has no shared server")).to_be_visible()
    press(page, "Pool result codes")
    page.locator("textarea").fill(codes)
    press(page, "Add the codes")
    expect(page.locator("main")).to_contain_text(expected.summary)


def play_a_game(page):
    page.get_by_role("link", name="Play", exact=True).evaluate(
        "(link, seed) => link.search = `seed=${seed}`", SHORT_GAME
    )
    go_to(page, "Play")
    press(page, "Play Flip Seven")
    for name in ("Options", "Instant", "Close"):
        press(page, name)
    assert "wins" in play_to_the_end(page)


def use_the_odds_and_the_lab(page):
    go_to(page, "Odds")
    expect(page.locator(".odds-headlines .fk-stat").first).to_contain_text("turns")
    go_to(page, "Lab")
    page.get_by_role("group", name="Games to play").get_by_role("button").first.click()
    page.locator(".lab-form .fk-primary").click()
    expect(page.locator(".lab-results")).to_have_attribute("data-state", "done", timeout=PATIENCE)


def write_code(page):
    """The lesson's notebook runs by itself, with the work that was done on its page."""
    open_first_lesson(page)
    expect(card_of(page, "throws")).to_have_attribute("data-state", "done")
    page.get_by_role("link", name="Code", exact=True).click()
    page.set_default_timeout(PATIENCE)
    page.wait_for_url("**/notebooks/**")
    wait_ready(page)
    expect(card_of(page, "throws")).to_have_attribute("data-state", "done")

    expect(page.locator(".jp-Notebook h1")).to_be_in_viewport()

    editor = page.locator(".cm-content", has_text="def throw")
    editor.fill(
        "import hypothesis, numpy; "
        "lesson.check('throw', lambda call: int(numpy.bitwise_count(random.getrandbits(7))))"
    )
    page.keyboard.press("Control+Enter")
    expect(card_of(page, "throw")).to_contain_text("That's right")
    expect(page.get_by_role("link", name="Back to the page")).to_be_visible()
