import pytest

from flipkit import FlipkitError, flipseven, tune
from flipkit.lab._watching import Watch
from support.toys import Lottery, Race


def test_the_search_finds_the_few_settings_that_fit_and_confirms_them_on_fresh_seeds(monkeypatch):
    seeds, tally = {}, Watch._tally

    def spy(watch, games, batch):
        seeds.setdefault(watch.games, set()).update(map(watch._seed_of, games))
        return tally(watch, games, batch)

    monkeypatch.setattr(Watch, "_tally", spy)
    steps = list(tune.steps(Race(), "21 to 23 turns", warm_up=(0, 60), games=300, seed=1))
    search = steps[-1]
    assert search.best.changes == {"warm_up": 20} and "confirmed on 300 fresh" in search.sentence
    assert search.tried < 61 and search.finished
    assert not seeds.pop(300) & set().union(*seeds.values())
    assert [step.progress for step in steps] == sorted(step.progress for step in steps)
    assert not steps[0].finalists and steps[0]._repr_html_()


def test_the_brief_of_a_fair_ten_minute_game_is_met_by_equal_turns():
    ranges = {"reflips": (1, 2), "equal_turns": [False, True]}
    search = tune(flipseven.Rules(), "ten minutes, no seat above 52%", ranges, games=200, seed=1)
    assert search.best.rules == flipseven.Rules(reflips=2, equal_turns=True)
    assert "meets the brief" in search._repr_html_()


def test_it_says_so_when_nothing_meets_the_brief():
    search = tune(Race(), turns=(None, 1.5), p=[0.2, 0.4], warm_up=[0, 13], games=200, seed=1)
    assert search.best is None and search.finalists[0].changes == {"p": 0.4, "warm_up": 0}
    assert search.sentence.startswith("No finalist meets the brief") and len(search.refused) == 2
    assert set(search.to_pandas().verdict) == {"met", "missed"}


def test_too_few_games_confirm_nothing():
    search = tune(Lottery(), {"seat": 0.52}, tie=[0.0], games=200, seed=1)
    assert search.best is None and search.finalists[0].verdict == "unsure"
    assert tune(Lottery(), "fair", tie=[0.5], players=[4], games=6000, seed=1).best.players == 4


def test_a_game_that_mostly_stalls_is_no_answer():
    search = tune(Race(), "under 5 turns", p=[0.05], max_moves=8, games=200, seed=1)
    assert search.best is None and "stall" in search.sentence


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"p": [0.5]}, "no goal"),
        ({"brief": "ten minutes"}, "rules to vary"),
        ({"brief": 10, "p": [0.5]}, "Give some words"),
        ({"seat": 52, "p": [0.5]}, "52% is 0.52"),
        ({"minutes": "ten", "p": [0.5]}, "Give a number"),
        ({"minutes": 10, "warm_up": [13]}, "none of these"),
    ],
)
def test_mistakes_are_explained(arguments, message):
    with pytest.raises(FlipkitError, match=message):
        tune(Race(), **arguments)
