"""A game's choices are noted, and what the lesson says of them is true."""

from importlib import import_module
from random import Random

import pytest

from flipkit import check_rules, flipseven, play
from flipkit.course import load
from flipkit.course.loading import package_of
from flipkit.course.prose import to_html
from flipkit_widgets.lessons import Lesson
from support.lessons import interactive
from support.widgets import act, open_widget


def module(name):
    return import_module(f"{package_of(load(14).entry)}.{name}")


def test_best_play_gives_up_a_box_about_63_times_in_100():
    assert module("best").share_given_up() == pytest.approx(0.63, abs=0.015)


def test_seven_matches_are_always_kept_and_five_only_sometimes():
    best = module("best")
    bot = flipseven.solve().bot

    def keeps(matches):
        sheets = [needs for needs in best.every_sheet() if needs[matches]][::7]
        return {bot(best.view_of(s, matches), Random(0)) == flipseven.Keep() for s in sheets}

    assert keeps(7) == {True} and keeps(5) == {True, False}


def test_the_first_whole_game_is_the_one_that_counts():
    game = interactive(14, "game")
    with pytest.raises(AssertionError, match="at least 5 turns"):
        act(game, "move_on")
    game = interactive(14, "game")
    record = play(flipseven.Rules(), [flipseven.bots.never_reflip, flipseven.bots.steady], seed=1)
    game.table.record = record
    turns = game.value()
    assert game.is_finished() and all(turn["kept"] for turn in turns)
    assert sum(turn["had_a_box"] for turn in turns) == 21 - sum(record.end.sheets[0])
    game.table.record = play(flipseven.Rules(), [flipseven.bots.steady] * 2, seed=2)
    assert game.value() == turns


def test_the_best_move_follows_the_sheet():
    sieve = interactive(14, "sieve")
    act(sieve, "stack")
    assert sieve.view["message"] == "On this sheet: reflip 3 tails."
    for count in (7, 6, 5, 2, 3):
        act(sieve, "set_row", count=count, left=0)
    assert sieve.view["message"] == "On this sheet: keep them all."
    act(sieve, "set_row", count=4, left=0)
    assert "Untick" in sieve.view["message"]
    act(sieve, "set_row", count=2, left=1)
    act(sieve, "set_row", count=3, left=1)
    act(sieve, "sift")
    assert "7 moves do for all 5,039 sheets" in sieve.view["message"]


def test_a_card_moves_only_to_its_own_kind_and_only_once():
    kinds = interactive(14, "kinds")
    for kind in 2 * ["Meaningless", "Obvious", "Blind", "Trade-off"]:
        act(kinds, "put", kind=kind, placed=0)
    assert kinds.view["placed"] == 1


def test_the_coins_are_hidden_until_the_early_call():
    twice = interactive(14, "twice")
    assert twice.view["sides"] == "???????"
    act(twice, "call", side="H", made=0)
    act(twice, "call", side="H", made=0)
    assert twice.view["made"] == 1 and set(twice.view["sides"]) <= {"H", "T"}


@pytest.mark.parametrize(
    ("coins", "reflips", "verdict"),
    [
        (7, 1, "Meaningless"),
        (7, 2, "Heads is never the better"),
        (8, 1, "better for 3 boxes: 5, 6, 7"),
        (7, 0, "Tails is never the better"),
        (5, 2, "better for 4 boxes: 2, 3, 4, 5"),  # five of five: (7/8) ** 5 beats 8175/16384
    ],
)
def test_a_house_rule_gets_its_verdict(coins, reflips, verdict):
    assert verdict in to_html(load(14).steps["design"].show(coins=coins, reflips=reflips))


@pytest.mark.parametrize(("coins", "reflips"), [(4, 0), (10, 3)])
def test_the_rule_can_be_played_at_both_ends_of_its_dials(coins, reflips):
    rule = module("games").two_calls.tweak(coins=coins, reflips=reflips)
    assert check_rules(flipseven.Rules(goals={2: 1, 4: 1}, house=[rule]), games=2, seed=1)


def test_the_board_plays_the_rule_that_the_dials_were_set_to():
    own = interactive(14, "own-game")
    design = open_widget(open_widget(Lesson(14).explore("design"))._child)
    act(design, "turn", positions={"coins": 1, "reflips": 2})
    act(own, "set_up")
    assert "your coins are 5 and your reflips are 2" in repr(own.table._guide)
