"""Under house rules, each panel is exact or says why not. The figures are independent."""

import pytest

from flipkit import flipseven
from flipkit.flipseven import Rules, house
from flipkit.probability import Distribution
from flipkit.stepping import finish
from flipkit_widgets import OddsExplorer
from flipkit_widgets.odds import _house
from flipkit_widgets.odds._first_turn import aimed_chances
from support.widgets import act, open_widget

SHORT = Rules(goals={2: 2, 5: 1, 7: 1})


def solved(*rules, players=2):
    explorer = OddsExplorer(SHORT.tweak(house=rules))
    assert figures(explorer)[:2] == ["?", "?"]
    act(explorer, "seat", players=players, settle=120)
    return explorer


def figures(explorer):
    return [figure["value"] for figure in explorer._answers["headlines"]]


def test_a_rule_of_ones_own_sheet_has_every_panel():
    explorer = solved(house.BUST)
    assert figures(explorer)[0] == "17.2" and not explorer._answers["status"]
    assert "average 17.2" in explorer._answers["length"]["chart"]
    assert all(explorer._answers[name]["chart"] for name in ("seats", "turn"))
    assert "17.2" in explorer._skill["chart"] and "best play" in explorer._skill["says"]


def test_a_rule_between_two_players_has_exact_seats():
    explorer = solved(house.STEAL)
    assert figures(explorer)[1] == "54.5%" and "54.5%" in explorer._answers["seats"]["says"]


def test_with_no_exact_answer_it_says_why_and_simulates(monkeypatch):
    monkeypatch.setattr(_house, "SIMULATED_GAMES", 20)
    explorer = solved(house.TEN_ROUNDS.tweak(rounds=2), players=3)
    status = explorer._answers["status"]
    assert "Ten Rounds" in status["says"] and list(status["offers"]) == ["simulate"]
    assert figures(explorer)[:2] == ["?", "?"] and not explorer._answers["length"]["chart"]
    act(explorer, "simulate", settle=120)
    turns, first, _ = explorer._answers["headlines"]
    assert turns["value"] == "6" and " to " in first["interval"]
    assert "Simulated: 20 games" in explorer._answers["seats"]["says"] and explorer._skill["chart"]


def test_a_broken_rule_shows_its_line_and_the_page_carries_on():
    @flipseven.after_scoring
    def clumsy(turn):
        """Rub out a tick."""
        turn.untick([][0])

    explorer = solved(clumsy)
    assert "turn.untick([][0])" in explorer._answers["status"]["says"]
    act(explorer, "change", name="house", value=[], settle=0)
    assert figures(explorer)[0] == "10.1"


def test_a_solve_that_was_overtaken_shows_nothing():
    explorer = open_widget(OddsExplorer(SHORT), settle=0)
    act(explorer, "change", name="house", value=[["bust", {}]], settle=0)
    act(explorer, "change", name="house", value=[["round_down", {}]], settle=120)
    assert figures(explorer)[0] == "8.24"


def test_the_first_turn_follows_the_rules():
    def aims(rule):
        return finish(aimed_chances(SHORT.tweak(reflips=0, house=[rule]), 2))

    coins, dice = Distribution.binomial(7), Distribution.binomial(7, 1 / 6)
    assert aims(house.IN_ORDER) == pytest.approx({2: coins[2], 5: 0, 7: 0})
    assert aims(house.EITHER_SIDE) == pytest.approx({2: 42 / 128, 5: 42 / 128, 7: 2 / 128})
    assert aims(house.DICE) == pytest.approx({box: float(dice[box]) for box in (2, 5, 7)})
    assert finish(aimed_chances(SHORT.tweak(house=[house.BUST]), 2))[7] == pytest.approx(0.75**7)
