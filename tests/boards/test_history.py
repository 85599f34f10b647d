"""The browser's Back, Forward and Reload, wherever a board is shown."""

from playwright.sync_api import expect

from support.boards import take_turn, wait_for_a_choice
from support.browser import press, reload, run_in_lab, visit


def play_a_move(page):
    wait_for_a_choice(page)
    take_turn(page)
    wait_for_a_choice(page)
    return page.locator(".bd-log").text_content()


def check_back_forward_and_reload(page, front):
    """From a board. `front` is something on the view that it was opened from."""
    url, log = page.url, play_a_move(page)
    for _ in range(2):
        page.go_back()
        assert page.url == url
        expect(front).to_be_visible()
        page.go_forward()
        expect(page.locator(".bd-log")).to_have_text(log)
        reload(page)
        expect(page.locator(".bd-log")).to_have_text(log)


def test_back_goes_from_a_board_to_the_games(page, server):
    visit(page, server.url("play"))
    press(page, "Play Flip Seven")
    carry_on = page.get_by_role("button", name="Carry on with Flip Seven")
    check_back_forward_and_reload(page, carry_on)

    press(page, "Games")  # which leaves nothing for Back to go through
    expect(carry_on).to_be_visible()
    page.wait_for_function("history.state.places.dashboard === null")
    page.go_back()
    assert page.url == "about:blank"


def test_a_link_within_the_page_keeps_the_board(page, server):
    visit(page, server.url("play"))
    press(page, "Play Flip Seven")
    wait_for_a_choice(page)
    page.get_by_role("link", name="Skip to the content").press("Enter")
    assert "calls heads" in play_a_move(page)
    press(page, "Games")
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()


def test_an_unfinished_game_is_carried_on_from_a_link_with_a_seed(page, server):
    visit(page, server.url("play"))
    press(page, "Play Flip Seven")
    log = play_a_move(page)
    press(page, "Games")
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    visit(page, server.url("play", seed=7))
    page.get_by_role("button", name="Carry on").click()
    wait_for_a_choice(page)
    assert page.locator(".bd-log").text_content() == log
    reload(page)
    expect(page.locator(".bd-log")).to_have_text(log)


def test_play_these_rules_outlasts_a_reload_and_back_goes_to_the_sliders(page, server):
    visit(page, server.url("odds"))
    page.get_by_role("slider", name="Coins").press("ArrowRight")
    press(page, "Play these rules")
    check_back_forward_and_reload(page, page.get_by_role("slider", name="Coins"))
    expect(page.locator(".f7-spot")).to_have_count(8)


def test_back_goes_from_the_labs_board_to_the_tab_before(page, server):
    visit(page, server.url("lab"))
    press(page, "Flip Seven")
    press(page, "Play")
    check_back_forward_and_reload(page, page.get_by_role("region", name="Playtest"))


def test_jupyterlabs_history_is_left_alone(page, lab_server):
    run_in_lab(page, lab_server, "from flipkit_widgets import Dashboard\nDashboard()")
    page.get_by_role("heading", name="Pick a game").wait_for()
    before = page.evaluate("[history.length, history.state]")
    press(page, "Play Flip Seven")
    wait_for_a_choice(page)
    assert page.evaluate("[history.length, history.state]") == before
