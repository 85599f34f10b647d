"""House rules, clicked through as a student would."""

import pytest
from playwright.sync_api import expect

from support.boards import show
from support.browser import check_access, overflows, press

pytestmark = pytest.mark.browser

DICE = '''
@flipseven.before_move
def dare(turn):
    """Never reflip just one."""
    if turn.reflipping == 1:
        turn.forbid("Take <b>two</b> or more.")

@flipseven.after_turn
def slip(turn):
    """Roll a die. A 1 is a mistake."""
    1 / (turn.roll(6) - 1)

h = flipseven.house
rules = flipseven.Rules(house=[h.DICE, h.TOKENS, h.TEAMS, h.ROUND_DOWN, dare, slip])
board(rules, ["Ada", "Bo", "Cy", "Di"], real_coins=True)
'''
CARDS = """
h = flipd.house
rules = h.ORDINARY_PACK.tweak(house=[h.ORDINARY_CARDS, h.PEEK, h.RUNS, h.SEVEN_SWAPS, h.DRAW_PILE])
hands, face_up = [[4, 4, 4, 7, 6, 12], [1, 2], [3]], [[5, 9], [3], [8]]
start = flipd.position(hands, face_up, [[11, 10], [5], [6]], disc=[4], rules=rules)
board(start, ["Ada", "Bo", "Cy"])
"""


def test_dice_counters_boxes_runs_and_peeks(page, server):
    show(page, server, DICE, CARDS)
    dice, cards = page.locator(".bd").all()

    expect(dice.locator(".bd-team")).to_have_text(["Team 1", "Team 2"] * 2)
    press(dice, "Call 5")
    expect(dice.locator(".bd-prompt")).to_have_text("Roll 7 dice. How many show 5?")
    press(dice, "3")
    expect(dice.get_by_role("button", name="5, a match")).to_have_count(3)
    misses = dice.get_by_role("button", name="a miss")
    misses.first.click()
    dice.get_by_role("button", name="Reflip", exact=True).click(force=True)
    expect(dice.locator(".f7-refusal")).to_contain_text("Take <b>two</b> or more.")
    misses.last.click()
    press(dice, "Reflip 2 dice")
    expect(dice.locator(".bd-counters dd b")).to_have_text(["9", "10", "10", "10"])
    press(dice, "1")
    expect(dice.locator(".bd-answers button")).to_have_text(
        ["2 · Double", "3 · Triple", "4 · Quadruple"]
    )

    press(cards, "I'm Ada: show my hand")
    cards.get_by_role("button", name="4, in hand").first.click()
    press(cards, "Play all 3")
    expect(cards.get_by_role("button", name="which you saw is Jack")).to_have_count(1)
    for card in ("7, in hand", "6, in hand", "5, Face-Up"):
        press(cards, card)
    press(cards, "Play 7, 6, 5")
    expect(cards.locator(".bd-answers button")).to_have_text(["Bo", "Cy"])

    check_access(page)
    page.set_viewport_size({"width": 390, "height": 844})
    assert not overflows(page)

    press(cards, "Cy")
    expect(cards.locator(".fd-cover")).to_contain_text("Pass the device to Bo")
    expect(cards.locator(".fd-peek")).to_have_count(0)
    expect(cards.locator(".fd-draw")).to_contain_text("34 cards")  # 54 - 18 out - 2 drawn

    press(dice, "3 · Triple")
    expect(dice.locator(".bd-prompt")).to_contain_text("Roll a die")
    press(dice, "1")
    expect(page.get_by_text("1 / (turn.roll(6) - 1)").last).to_be_visible()
    press(dice, "4")
    expect(dice.locator(".bd-rolls")).to_have_text("Slip4")
    expect(dice.locator(".bd-prompt")).to_have_text("Bo, call a face")
    expect(dice.get_by_text("20 to go")).to_have_count(2)
