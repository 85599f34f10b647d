"""Both games in real Chromium against real Voila: by mouse, keyboard and touch."""

import re

import pytest
from playwright.sync_api import expect

from support.boards import (
    IMPORTS,
    PICKABLE,
    play_to_the_end,
    position,
    show,
    take_turn,
    wait_for_a_choice,
)
from support.browser import check_access, kill_kernel, overflows, press, reload, run_in_lab, visit

SHORT_SEVEN = "flipseven.Rules(coins=3, goals={1: 1, 2: 1, 3: 1})"
SHORT_FLIPD = "flipd.Rules(hand=3, face_up=1, mystery=1)"
SEEDS = {"Flip Seven": 17, "FLIP'D": 2}  # games that happen to be short


def table_now(page):
    wait_for_a_choice(page)
    cards = page.eval_on_selector_all(".fd-pick", "all => all.map(card => card.ariaLabel)")
    return cards, page.locator(".bd-log").text_content(), page.locator(".bd-seat").all_inner_texts()


def off_screen(page):
    """The choices that can't be seen without scrolling."""
    return page.eval_on_selector_all(
        ".bd-play button",
        """all => all.filter(button => {
            const box = button.getBoundingClientRect();
            const felt = button.closest(".bd-felt").getBoundingClientRect();
            const isBelow = box.bottom > Math.min(innerHeight, felt.bottom);
            return isBelow || box.left < felt.left || box.right > felt.right;
        }).map(button => button.outerHTML.slice(0, 200))""",
    )


@pytest.mark.parametrize("title", ["Flip Seven", "FLIP'D"])
def test_a_standard_game_is_clicked_to_a_winner_with_a_reload_midway(new_page, server, title):
    page = visit(new_page(height=650), server.url("play", seed=SEEDS[title]))
    check_access(page)
    press(page, f"Play {title}")
    press(page, "Options")
    press(page, "Instant")
    expect(page.get_by_role("button", name="Instant")).to_have_attribute("aria-pressed", "true")
    press(page, "Close")
    for _ in range(3):
        wait_for_a_choice(page)
        take_turn(page)
    before = table_now(page)
    reload(page)
    assert table_now(page) == before
    assert not off_screen(page)
    check_access(page)

    assert re.match(r"(Player 1|Pixel) wins", play_to_the_end(page))
    check_access(page)
    if title == "Flip Seven":
        press(page, "Luck or skill?")
        expect(page.locator("dialog")).to_contain_text("turns saved by luck")
        check_access(page)
        press(page, "Close")
    press(page, "Replay")
    press(page, "Next move")
    expect(page.locator(".bd-log li")).to_have_count(1)
    press(page, "Back to the game")
    press(page, "Rematch" if title == "Flip Seven" else "Next deal")
    expect(page.locator(".bd-result")).to_have_count(0)
    wait_for_a_choice(page)
    take_turn(page)
    press(page, "Games")
    expect(page.get_by_role("button", name=f"Carry on with {title}")).to_be_visible()


def test_each_game_is_finished_by_keyboard_alone_and_announced(page, server):
    def tab_to_and_enter(control):
        control.wait_for()
        for _ in range(60):
            if control.evaluate("control => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    for rules, seats in ((SHORT_SEVEN, ["Ada", "easy"]), (SHORT_FLIPD, ["Ada", "Bo"])):
        show(page, server, f"board({rules}, {seats}, seed=1, pace='instant')")
        winner = play_to_the_end(page, tab_to_and_enter)
        expect(page.locator(".fk-announcer")).to_contain_text(winner)
        expect(page.locator(".bd-result button").first).to_be_focused()


def test_touch_on_a_phone_with_the_coins_in_motion(new_page, server):
    page = new_page(width=390, touch=True, dark=True, motion=True)
    show(page, server, "board(flipseven.Rules(reflips=2), ['Ada'], seed=1)")
    page.get_by_role("button", name="Tails", exact=True).tap()
    expect(page.locator('[data-move="keep"]')).to_be_visible()
    coins = page.locator(".f7-spot")
    sides = coins.evaluate_all("all => all.map(coin => coin.ariaLabel)")
    for picked in (1, 4):
        coins.nth(picked).tap()
    page.get_by_role("button", name="Reflip 2 coins").tap()
    expect(page.locator(".bd-log li")).to_have_count(4)
    after = coins.evaluate_all("all => all.map(coin => coin.ariaLabel)")
    assert [after[n] for n in (0, 2, 3, 5, 6)] == [sides[n] for n in (0, 2, 3, 5, 6)]
    matches = sum("tails" in label for label in after)
    expect(page.locator(".f7-readout")).to_contain_text(f"{matches} match")
    assert not overflows(page)
    assert not off_screen(page)


def test_cards_are_picked_across_hand_and_table_and_a_double_click_plays_once(new_page, server):
    page = new_page(touch=True)
    puzzle = (
        "flipd.position([[3, 3, 9, 'sit-out'], [1], [1]], [[3], [], []], [[7], [], []], [5, 3])"
    )
    show(page, server, f"board({puzzle}, pace='instant')")
    page.get_by_role("button", name="9, in hand").tap(force=True)
    expect(page.locator(".fd-refusal")).to_contain_text("A 9 is higher than the 3")
    for card in page.get_by_role("button", name=re.compile("^3, ")).all():
        card.tap()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("button", name="9, in hand")).to_be_focused()
    page.get_by_role("button", name="Play 3 × 3").dblclick()
    expect(page.locator(".bd-log li")).to_have_text([re.compile("three 3s.*FLIP'D!")])
    page.get_by_role("button", name="Sit This One Out, in hand").tap()
    press(page, "Play Sit This One Out")
    press(page, "Bolt")
    expect(page.locator(".bd-result h2")).to_have_text("Pixel wins the deal!")
    expect(page.locator(".fd-opponent", has_text="Bolt")).to_contain_text("Sits out")


def test_real_coins_are_typed_in_and_a_mystery_card_keeps_its_suspense(new_page, server):
    page = new_page(motion=True)
    show(
        page,
        server,
        "board(flipseven.Rules(), ['Jack', 'Jill'], real_coins=True)",
        "board(flipd.position([[], [1, 1]], mystery=[[4], []], disc=[6]))",
    )
    coins, cards = page.locator(".bd").all()
    for name in ("Heads", "6 heads", "Take back", "3 heads", "Keep 3"):
        before = coins.locator(".bd-body").get_attribute("data-position")
        press(coins, name)
        expect(coins.locator(".bd-body")).not_to_have_attribute("data-position", before)
    expect(coins.locator(".bd-log li").first).to_have_text(
        "Jack keeps 3 matches and ticks a Triple."
    )

    cards.evaluate(
        """table => new MutationObserver(() => {
            if (table.querySelector(".fd-turning")) window.firstSeen ??= table.innerText;
        }).observe(table, { childList: true, subtree: true })"""
    )
    press(cards, "Mystery card 1")
    press(cards, "Turn it over")
    expect(cards.locator(".bd-result")).to_contain_text("Player 1 wins")
    assert "wins" not in page.evaluate("firstSeen")


def test_a_killed_kernel_loses_nothing_and_the_download_opens_again(page, server, tmp_path):
    visit(page, server.url("play"))
    press(page, "Choose players for FLIP'D")
    page.get_by_label("Seat 1: name").fill("<b>Ada</b>")
    page.get_by_label("Seat 2: who plays").select_option("Person")
    press(page, "Add a bot")
    press(page, "Remove seat 3")
    check_access(page)
    press(page, "Start the game")
    expect(page.locator(".fd-cover")).to_contain_text("Pass the device to <b>Ada</b>")
    take_turn(page)
    take_turn(page)
    log = page.locator(".bd-log").text_content()

    kill_kernel(page, server)
    reload(page)
    expect(page.locator(".bd-log")).to_have_text(log)
    expect(page.locator(".fd-cover")).to_be_visible()

    press(page, "Options")
    with page.expect_download() as download:
        press(page, "Download this game")
    download.value.save_as(tmp_path / "game.json")
    press(page, "Close")
    for _ in range(2):  # the same file opens as often as it is chosen
        press(page, "New game")
        press(page, "Start the game")
        expect(page.locator(".bd-log li")).to_have_count(0)
        press(page, "Options")
        page.locator("dialog input[type=file]").set_input_files(tmp_path / "game.json")
        expect(page.locator("dialog")).to_have_count(0)
        expect(page.locator(".bd-log")).to_have_text(log)


def test_the_biggest_tables_fit_a_chromebook_and_a_phone(new_page, server):
    page = new_page(height=650, dark=True)
    show(
        page,
        server,
        "board(flipd.Rules(decks=12, hand=60), ['Ada'] + ['easy'] * 7, seed=1, coach=True)",
        "board(flipseven.Rules(coins=20, goals={5: 100, 9: 3}), ['Ada'] + ['easy'] * 6, seed=1)",
    )
    cards, coins = page.locator(".bd").all()
    press(coins, "Heads")
    expect(coins.locator(".f7-spot:enabled")).to_have_count(20)
    cards.locator(PICKABLE).last.click()
    press(cards, "How to play")
    expect(page.locator("dialog")).to_contain_text("deck is assumed")
    check_access(page)
    press(page, "Close")
    check_access(page)
    assert all(table.bounding_box()["height"] < 580 for table in (cards, coins))
    page.set_viewport_size({"width": 390, "height": 5000})
    assert not overflows(page)
    assert not off_screen(page)


def test_a_broken_bot_and_a_stalled_game_are_plain_to_see(page, server):
    show(
        page,
        server,
        "def clumsy(view, rng):\n    return 1 / 0\nboard(flipseven.Rules(), [clumsy, 'Ada'])",
        "board(flipd.Rules(), [flipd.bots.lowest] * 2, seed=2, pace='slow', max_moves=300)",
        "board(play(flipd.Rules(), [flipd.bots.lowest] * 2, seed=2))",
    )
    _, bots, replay = page.locator(".bd").all()
    expect(page.locator(".fk-problem")).to_contain_text("line 4 of its cell: return 1 / 0")
    press(bots, "Skip to the end")
    expect(bots.locator(".bd-result")).to_contain_text("Nobody had won after 300 moves")
    press(replay, "To the end")
    expect(replay).to_contain_text("Stalled: nobody won")
    expect(replay).to_contain_text("Move 10,000 of 10,000")


def test_a_board_is_one_line_in_jupyterlab(page, lab_server):
    run_in_lab(page, lab_server, f"{IMPORTS}board({SHORT_FLIPD}, seed=1, pace='instant')")
    wait_for_a_choice(page)
    first = position(page)
    assert "wins the deal" in play_to_the_end(page)
    assert position(page) != first


def test_cards_can_be_read_in_a_crowded_hand(page, server):
    rules = "flipd.Rules(decks=1, highest=9, copies=1, hand=6, face_up=0, mystery=1)"
    show(page, server, f"board({rules}, seed=7)")
    wait_for_a_choice(page)
    expect(page.locator(".fd-hand .fd-foot").first).to_have_css("rotate", "none")  # 9, not 6
    lucky = page.locator(".fd-slot:not(:last-child) .fd-pick:has(.fd-lucky)").first
    lucky.click(position={"x": 15, "y": 40})
    expect(lucky).to_have_attribute("aria-pressed", "true")
    lucky.blur()
    assert page.locator(".fd-hand .fd-title").evaluate_all(
        """titles => titles.map(title => {
            const {left, right, top, height} = title.getBoundingClientRect();
            const shows = x => title.contains(document.elementFromPoint(x, top + height / 2));
            return shows(left + 8) && shows(right - 8);
        })"""
    ) == [True, True]


def test_one_throw_lies_the_same_way_on_two_screens(page, server):
    cell = "board(flipseven.Rules(coins=16, goals={8: 2}), seed=3, remember=False)"
    show(page, server, cell, cell)
    lying = []
    for table in page.locator(".bd-body").nth(0), page.locator(".bd-body").nth(1):
        table.locator("[data-move]").first.click()
        expect(table.locator('[data-move="keep"]')).to_be_visible()
        coins = table.locator(".f7-coins .f7-coin")
        lying.append(coins.evaluate_all("all => all.map(c => c.matches('.f7-shows-heads'))"))
    assert lying[0] == lying[1] and set(lying[0]) == {True, False}
