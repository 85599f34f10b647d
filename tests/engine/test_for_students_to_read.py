"""The code that students copy: the stock bots, and the plain solver."""

from itertools import product

import pytest

from flipkit import RulesError, flipd, flipseven, play
from flipkit.bots import LUCKLESS
from flipkit.flipd.expert import hint
from flipkit.flipseven.plain_solver import fewest_turns


def public_only(thing):
    class Public:
        def __getattribute__(self, name):
            if name.startswith("_") and name != "__class__":
                pytest.fail(f"a bot read {name}")
            return public_only(thing.rules) if name == "rules" else getattr(thing, name)

    return Public()


def follows_hints(view, rng):
    return hint(view)[0]


SMALL = flipd.Rules(hand=5, face_up=2, mystery=2)
SHORT = flipseven.Rules(goals={2: 2, 5: 1, 7: 1})
FLIPD_BOTS = [flipd.bots.greedy, flipd.bots.lowest, flipd.bots.expert, follows_hints]
SEVEN_BOTS = [getattr(flipseven.bots, name) for name in dir(flipseven.bots)]


@pytest.mark.parametrize(
    ("rules", "bot"),
    [
        *product([SMALL, SMALL.tweak(free_pickup=True, lucky=[flipd.GIFT])], FLIPD_BOTS),
        *product([SMALL.tweak(house=[flipd.house.SEVEN_SWAPS, flipd.house.RUNS])], FLIPD_BOTS),
        *product([SHORT, SHORT.tweak(house=[flipseven.house.EITHER_SIDE])], SEVEN_BOTS),
    ],
)
def test_a_stock_bot_needs_only_the_public_view(rules, bot):
    def fenced(view, rng):
        return bot(public_only(view), rng)

    assert play(rules, [fenced] * 3, 1, 120).moves == play(rules, [bot] * 3, 1, 120).moves


@pytest.mark.parametrize("bot", LUCKLESS)
@pytest.mark.parametrize("house", [[], [flipd.house.SWAP_FIRST, flipd.house.RUNS]])
def test_a_bot_that_is_given_no_luck_of_its_own_never_asks_for_any(bot, house):
    def without(view, rng):
        return bot(view, None)

    rules = SMALL.tweak(house=house)
    assert play(rules, [without] * 3, 1, 60).moves == play(rules, [bot] * 3, 1, 60).moves


@pytest.mark.parametrize(
    "changes",
    [{}, {"reflips": 0}, {"reflips": 2, "p_heads": 0.3}, {"reflip_matches": False, "coins": 8}],
)
def test_the_plain_solver_agrees_with_the_fast_one(changes):
    rules = SHORT.tweak(**changes)
    assert fewest_turns(rules) == pytest.approx(flipseven.solve(rules).expected_turns, rel=1e-8)


def test_the_plain_solver_refuses_a_game_that_it_does_not_know():
    with pytest.raises(RulesError, match="house rule Wild"):
        fewest_turns(SHORT.tweak(house=[flipseven.house.WILD]))
