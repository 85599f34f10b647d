"""`tournament(..., forfeit=True)`."""

import pytest

from flipkit import BotError, flipseven, random_bot, tournament
from flipkit.playing import timed

RULES = flipseven.Rules(goals={3: 1, 4: 1})
steady = flipseven.bots.steady


def broken(view, rng):
    return {}["<b>"]


def fussy(view, rng):
    return None if view.matches == 6 else steady(view, rng)


def spins(view, rng):
    while True:
        pass


def test_without_it_a_failing_bot_stops_the_tournament():
    with pytest.raises(BotError, match="broken raised KeyError"):
        tournament(RULES, [steady, broken], 10, seed=1)


def test_a_failing_bot_loses_its_games_and_the_other_matches_are_as_they_were():
    league = tournament(RULES, [steady, random_bot, broken], 10, seed=1, forfeit=True)
    usual = tournament(RULES, [steady, random_bot], 10, seed=1)
    pair = ("steady", "random_bot")
    assert league.finished and league.matches[pair].bot_wins == usual.matches[pair].bot_wins
    assert league.matches["steady", "broken"].bot_wins == (10, 0)
    assert list(league.forfeits) == ["broken"] and usual.forfeits == {}
    assert "broken forfeited 20 games. The first time, it raised KeyError: '<b>'" in str(league)
    assert "return {}" in league.forfeits["broken"].cause
    assert "KeyError: &#x27;&lt;b&gt;" in league._repr_html_()


def test_only_the_games_in_which_it_fails_are_forfeited_with_any_workers():
    league = tournament(RULES, {"a": fussy, "b": steady}, 300, seed=1, forfeit=True)
    failures = 0
    for game in range(300):
        try:
            league.matches["a", "b"].replay(game)
        except BotError:
            failures += 1
    assert 0 < league.forfeits["a"].games == failures < 100
    assert "returned nothing" in league.forfeits["a"].cause
    shared_out = tournament(RULES, {"a": fussy, "b": steady}, 300, 1, workers=2, forfeit=True)
    assert (shared_out.forfeits, shared_out.ranking) == (league.forfeits, league.ranking)


def test_a_bot_that_hangs_is_waited_for_once(monkeypatch):
    monkeypatch.setattr(timed, "PATIENCE", 0.1)
    games, cause = tournament(RULES, [steady, spins], 400, seed=1, forfeit=True).forfeits["spins"]
    assert games == 400 and "while True" in cause
