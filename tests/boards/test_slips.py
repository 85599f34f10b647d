"""A key pressed twice, or a button pressed too soon, costs nothing."""

from playwright.sync_api import expect

from support.boards import PICKABLE, show, take_turn, wait_for_a_choice
from support.browser import check_access, press


def enter_twice_on_a_card(page):
    page.locator(PICKABLE).last.press("Enter")
    page.locator("[data-move]").last.press("Enter")
    page.wait_for_selector(".fd-cover, .bd-result")
    page.keyboard.press("Enter")


def test_a_second_enter_shows_no_hand_and_a_hand_can_be_covered_again(page, server):
    show(page, server, "board(flipd.position([[5, 1], [4, 2]]), ['Ada', 'Bo'])")
    take_turn(page)
    enter_twice_on_a_card(page)
    press(page, "Coach")  # Python answers in order, so it has dealt with any Enter by then
    expect(page.get_by_role("button", name="Coach")).to_have_attribute("aria-pressed", "true")
    assert page.locator(".fd-cover").count() == 1
    check_access(page)

    take_turn(page)
    page.get_by_role("button", name="Hide my hand").press("Enter")
    expect(page.locator(".fd-cover")).to_be_focused()
    expect(page.locator(".fd-hand, .fd-tracker")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="4, in hand")).to_be_visible()


def test_a_second_enter_on_the_winning_move_leaves_the_result_in_view(page, server):
    show(page, server, "board(flipd.position([[5], [4, 2]]))")
    # Every key comes at the same instant, however slow the machine.
    page.evaluate("Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', {get: () => 1})")
    enter_twice_on_a_card(page)
    press(page, "Coach")
    expect(page.get_by_role("button", name="Coach")).to_have_attribute("aria-pressed", "true")
    assert page.locator(".bd-result").count() == 1


def test_new_game_warns_and_enter_after_a_name_starts_nothing(page, server):
    show(page, server, "board(flipseven.Rules(), ['Ada', 'Bo'], seed=1)")
    take_turn(page)
    log = page.locator(".bd-log").text_content()
    press(page, "New game")
    assert "is not finished" in page.locator("dialog").text_content()
    check_access(page)
    page.get_by_label("Seat 1: name").press("Enter")
    expect(page.get_by_label("Seat 2: name")).to_be_focused()
    for _ in range(2):  # on to Keep playing, and then a press on it
        page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".bd-log")).to_have_text(log)

    press(page, "New game")
    press(page, "Start the game")
    expect(page.locator(".bd-log li")).to_have_count(0)
    press(page, "Bring back the last game")
    expect(page.locator(".bd-log")).to_have_text(log)


def test_a_hint_never_praises_the_players_own_coins(page, server):
    show(page, server, "board(flipseven.Rules(goals={7: 1}), ['Ada'], real_coins=True)")
    press(page, "Heads")
    press(page, "4 heads")
    press(page, "Hint")
    advice, marked = page.locator(".bd-advice b"), page.locator('.f7-spot[aria-pressed="true"]')
    expect(advice).to_have_text("Reflip the marked coins.")
    page.get_by_role("button", name="a match").first.click()
    assert advice.text_content() == "The hint is to reflip 3 misses. "
    press(page, "Hint")
    expect(advice).to_have_text("Reflip the marked coins.")
    labels = marked.evaluate_all("all => all.map(coin => coin.ariaLabel.split(': ')[1])")
    assert labels == ["tails, a miss"] * 3


def test_a_second_hint_picks_its_cards_again(page, server):
    show(page, server, "board(flipd.position([[5, 5, 9], [4, 2]], disc=[5, 5]))")
    wait_for_a_choice(page)
    press(page, "Hint")
    picked = page.locator('.fd-pick[aria-pressed="true"]')
    expect(picked).to_have_count(2)
    picked.last.click()
    press(page, "Hint")
    expect(picked).to_have_count(2)
