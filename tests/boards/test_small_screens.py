"""On a phone or a tablet every card can be read, and every button can be found."""

import pytest
from playwright.sync_api import expect

from support.boards import show
from support.browser import check_access, overflows, press, visit

PHONES = (360, 390)
FAULTS = """tables => tables.flatMap(table => {
    const box = element => element.getBoundingClientRect();
    const felt = box(table.querySelector(".bd-felt"));
    const cards = [...table.querySelectorAll(".fd-stack > .fd-up")];
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const isCovered = card => cards.some(other => other !== card && overlap(box(card), box(other)));
    const isOff = part => box(part).left < felt.left + 4 || box(part).right > felt.right - 4
        || box(part).bottom > felt.bottom;
    const parts = table.querySelectorAll(".bd-seat, .fd-stack > .fd-up, .fd-hand");
    const players = table.querySelectorAll(".bd-seat").length;
    return [
        ...cards.filter(isCovered).map(() => `${players} players: a card is covered`),
        ...[...parts].filter(isOff).map(part => `${players} players: ${part.className} is off`),
    ];
})"""


def test_nothing_overlaps_or_runs_off_the_table(new_page, server):
    page = new_page(width=360)
    seats = "['Alexandria'] + ['easy'] * {}".format
    show(
        page,
        server,
        *(f"board(flipd.Rules(), {seats(bots)}, seed=1)" for bots in (1, 2, 3, 4, 7)),
        f"board(flipd.Rules(face_up=6, mystery=6), {seats(2)}, seed=1)",
        *(f"board(flipseven.Rules(), {seats(bots)}, seed=1)" for bots in (2, 3, 6)),
    )
    for width in (*PHONES, 768, 1024, 1366):
        page.set_viewport_size({"width": width, "height": 768})
        assert (width, page.locator(".bd").evaluate_all(FAULTS)) == (width, [])
        assert not overflows(page)


def test_the_toolbar_has_words_and_the_reviews_advice_has_room(new_page, server):
    page = new_page(width=360)
    show(page, server, "board(flipseven.Rules(), ['easy'] * 3, seed=1, pace='instant')")
    press(page, "Luck or skill?")
    advice = page.locator("dialog td", has_text="It was quicker").first
    assert advice.bounding_box()["width"] > 250
    assert advice.bounding_box()["x"] + advice.bounding_box()["width"] < 360
    check_access(page)
    press(page, "Close")
    for words in ("Coach", "How to play", "New game", "Options"):
        box = page.locator(".bd-toolbar").get_by_text(words).bounding_box()
        assert box["width"] > 25 and box["x"] + box["width"] < 360


def test_a_passed_over_lucky_card_is_on_the_board_and_in_the_log(new_page, server):
    page = new_page(width=360)
    show(
        page,
        server,
        "tables = (board(flipd.Rules(), seed=seed) for seed in range(99))\n"
        "next(t for t in tables if t.record.start.view(0).gone == ('free-flip',))",
    )
    for part in (".bd-felt", ".bd-log"):
        assert "passed over Free Flip" in page.locator(part).inner_text()


@pytest.fixture
def shared_table(new_page, server):
    """Ada and Ben, each on a phone, at the start of a deal for three."""
    ada, ben = new_page(width=360, height=640), new_page(width=390, height=640)
    visit(ada, server.url("class"))
    ada.get_by_role("group", name="Seats").get_by_role("button", name="3").click()
    ada.get_by_label("Your name at the table").fill("Ada")
    press(ada, "Open a table")
    link = ada.locator(".cl-invitation").get_attribute("data-link")
    visit(ben, link).get_by_label("Nickname").fill("Ben")
    press(ben, "Take a seat")
    expect(ada.locator(".cl-seats")).to_contain_text("Ben")
    press(ada, "Start the game")
    ben.wait_for_selector(".bd-body")
    return ada, ben, link


def check_in_sight(page, name):
    button = page.get_by_role("button", name=name)
    button.wait_for()
    for part in (".bd-toolbar", ".fd-hand"):
        page.locator(part).scroll_into_view_if_needed()
        expect(button).to_be_in_viewport(ratio=1)
    return button


def test_a_shared_tables_seat_buttons_are_in_sight(shared_table):
    ada, ben, link = shared_table
    ben.goto("about:blank")
    check_in_sight(ada, "Let a bot play for Ben").click()
    expect(ada.locator(".cl-away")).to_have_count(0)
    check_in_sight(visit(ben, link), "Take my seat back").click()
    expect(ben.locator(".bd")).not_to_contain_text("A bot is playing for you")


def test_back_asks_before_it_leaves_a_shared_table(shared_table):
    ada, _, _ = shared_table
    url = ada.url
    for answer in ("Stay", "Leave"):
        ada.wait_for_function("Object.values(history.state?.places ?? {}).includes('table')")
        ada.go_back()
        assert ada.url == url
        press(ada.get_by_role("dialog", name="Leave the table?"), answer)
    expect(ada.get_by_role("button", name="Open a table")).to_be_visible()
