import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from flipkit import FlipkitError, flipd, flipseven, playtest
from flipkit.cli import main
from flipkit.lab._watching import Notes
from flipkit.lab.measures import MEASURES
from flipkit.playing.play import play_from
from support.toys import Lottery, Race, Script

SMALL_SHEET = flipseven.Rules(goals={2: 2, 4: 2, 6: 1})


def values(report):
    return {name: measure.estimate.value for name, measure in report.measures.items()}


def test_every_measure_of_a_scripted_game():
    # After each round: 2-0, 2-2, 3-2, 3-5, and 3-6 at the end.
    points = [2, 0, 0, 2, 1, 0, 0, 3, 0, 1]
    rules = Script(turns=tuple((turn % 2, n) for turn, n in enumerate(points)))
    assert values(playtest(rules, games=3, seed=1, seconds_per_move=12)) == pytest.approx(
        {
            "turns": 10,
            "minutes": 2,
            "seat": 1,
            "stalls": 0,
            "choices": 3,
            "lead_changes": 1,
            "settled": 0.8,
            "waiting": 1,
            "wasted": 0.5,
        }
    )  # level at halfway, so it tells nothing of comebacks


@pytest.mark.parametrize(
    ("points", "comebacks", "changes", "settled"),
    [
        ([1, 0, 1, 0, 0, 0, 0, 3], 1, 1, 1),
        ([0, 1, 2, 0, 0, 0, 1, 0], 0, 1, 0.5),
        ([1, 0, 1, 0, 1, 0, 1, 0], 0, 0, 0.25),
        ([1, 0, 0, 2, 2, 0, 0, 2], 0, 3, 1),
        ([1, 0, 1, 0, 0, 0, 0, 2], 1, 0, 1),  # a shared win
    ],
)
def test_the_lead_is_followed_round_by_round(points, comebacks, changes, settled):
    rules = Script(turns=tuple((turn % 2, n) for turn, n in enumerate(points)))
    found = values(playtest(rules, games=2, seed=1))
    assert (found["comebacks"], found["lead_changes"]) == (comebacks, changes)
    assert found["settled"] == pytest.approx(settled)


@pytest.mark.parametrize(("seats", "wait"), [("012012", 2), ("0101012", 6), ("2010101", 6)])
def test_the_longest_wait_includes_the_first_and_the_last(seats, wait):
    rules = Script(turns=tuple((int(seat), 1) for seat in seats))
    assert values(playtest(rules, players=3, games=1))["waiting"] == wait


def test_the_first_to_heads_has_the_textbook_figures():
    report = playtest(Race(), games=3000, seed=1)
    assert 2 in report["turns"].estimate and 2 / 3 in report["seat"].estimate
    # Bold beats shy with chance 0.5 / 0.625 going first, and 0.375 / 0.625 going second.
    assert 0.7 in report["skill"].estimate
    assert report["seat"].sentence.startswith("Player 1 has an edge")
    assert 1 / 8 in playtest(Race(), games=2000, seed=1, max_moves=6)["stalls"].estimate


def test_a_fair_game_is_seldom_called_unfair_however_many_seats_it_has():
    seats = [playtest(Lottery(tie=0.2), 6, 60, seed)["seat"] for seed in range(80)]
    assert sum("has an edge" in seat.sentence for seat in seats) <= 6
    assert all(seat.estimate.value >= 1 / 6 for seat in seats)


@pytest.mark.parametrize("rules", [SMALL_SHEET, SMALL_SHEET.tweak(equal_turns=True, p_heads=0.6)])
def test_exact_figures_are_used_and_the_games_bear_them_out(rules):
    report = playtest(rules, players=3, games=1000, seed=1, bot=flipseven.bots.steady)
    watched = report._found.watched
    assert report["turns"].estimate.exact and report["seat"].estimate.exact
    assert report["turns"].estimate.value in watched["turns"].mean(0.999)
    assert report.seats[0].value in watched["seat", 0].share(0.999, parts=6)


def test_exact_figures_are_dropped_when_games_are_cut_off_or_the_bot_uses_chance():
    assert not playtest(SMALL_SHEET, games=50, seed=1, max_moves=40)["turns"].estimate.exact
    gambler = playtest(SMALL_SHEET, games=9, seed=1, bot=lambda view, rng: rng.choice(view.moves))
    assert not gambler["turns"].estimate.exact


@pytest.mark.parametrize(
    ("changes", "players"),
    [({}, 2), ({"p_heads": 0.6, "reflips": 2}, 1), ({"reflip_matches": False}, 3)],
)
def test_batches_tell_the_same_stories_as_the_engine(changes, players):
    watch = playtest(SMALL_SHEET.tweak(**changes), players, 2, 1, max_moves=70)._found.study.watch
    assert watch.batch and watch._tally(range(60), watch.batch) == watch._tally(range(60), None)


def test_without_reflips_fair_coins_leave_no_choice():
    report = playtest(SMALL_SHEET.tweak(reflips=0), games=20, seed=1)
    assert report["choices"].estimate.value == 1 and "plays itself" in report["choices"].sentence


def test_in_flipd_a_flip_extends_a_turn_and_a_skip_ends_it():
    start = flipd.position(
        hands=[[3, 3, 3, 3, "sit-out", 2], [9]], face_up=[[], []], mystery=[[], [1, 2, 3]], disc=[]
    )
    moves = iter([flipd.Play(3, 4), flipd.Lucky("sit-out"), flipd.Target(1), flipd.Play(2, 1)])
    notes = Notes(start)
    story = notes.story(play_from(start, [lambda *_: next(moves)] * 2, 1, 9, notes.take).winners)
    assert story.movers == [0, 0] and story.standings == [[-6, -4], [-1, -4], [0, -4]]
    blind = flipd.position(hands=[[], [9]], face_up=[[], []], mystery=[[1, 2, 3], []], disc=[])
    assert (len(blind.moves()), blind.choices()) == (3, 1)


@pytest.mark.parametrize("rules", [flipd.Rules(), flipseven.Rules()])
def test_both_games_get_every_measure_at_every_step(rules):
    for report in playtest.steps(rules, players=3, games=30, seed=1):
        assert "nan" not in str(report) and report._repr_html_()
    assert list(report.measures) == list(MEASURES) and report.finished
    for measure in report.measures.values():
        assert measure.estimate.low <= measure.estimate.value <= measure.estimate.high
        assert measure.sentence.endswith(".") and "<table" in measure.chart().html
    assert rules.ahead in report["lead_changes"].sentence
    assert "5 seconds" in report["minutes"].sentence
    assert str(report) == str(playtest(rules, players=3, games=30, seed=1))


def test_a_missing_measure_says_why():
    with pytest.raises(FlipkitError, match="standing"):
        playtest(Race(), games=5)["comebacks"]
    with pytest.raises(FlipkitError, match="two or more players"):
        playtest(SMALL_SHEET, players=1, games=5)["seat"]
    with pytest.raises(FlipkitError, match="Did you mean 'minutes'"):
        playtest(Race(), games=5)["minute"]
    endless = playtest(Race(p=0), games=5, max_moves=20)
    assert values(endless) == {"stalls": 1} and endless.replay(endless.stalls[0]).stalled
    assert "no game finished" in endless._repr_html_()


def test_the_docs_define_every_measure():
    page = (Path(__file__).parents[2] / "docs" / "measures.md").read_text(encoding="utf-8")
    assert all(f"| `{name}` |" in page for name in MEASURES)


def test_the_command_prints_the_report_or_json(tmp_path):
    file = tmp_path / "short.toml"
    file.write_text("hand = 3\n", encoding="utf-8")
    words = ["playtest", "flipd", "--rules", str(file), "--players", "3", "--seed", "1", "--games"]
    report = playtest(flipd.Rules(hand=3), players=3, games=20, seed=1)
    assert CliRunner().invoke(main, [*words, "20"]).stdout.strip() == str(report)
    data = json.loads(CliRunner().invoke(main, [*words, "20", "--json"]).stdout)
    assert data["measures"]["turns"]["value"] == report["turns"].estimate.value
    assert "Infinity" not in CliRunner().invoke(main, [*words, "1", "--json"]).stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["flip7"], "flip"),
        (["flipd", "--players", "9"], "2 to 8"),
        (["flipd", "--games", "0"], "games"),
        (["flipd", "--rules", "missing.toml"], "missing.toml"),
    ],
)
def test_the_command_explains_mistakes(words, message):
    result = CliRunner().invoke(main, ["playtest", *words])
    assert result.exit_code == 2 and message in result.stderr


def test_a_length_says_that_it_leaves_stalled_games_out():
    some, none = (playtest(Race(), games=200, seed=1, max_moves=limit) for limit in (6, 2000))
    for name in ("turns", "minutes"):
        assert some[name].sentence.startswith("A game that ends")
        assert "that ends" not in none[name].sentence


class Stepping(flipd.State):
    """A subclass takes no short cut: `play` makes every state, and asks it about each move."""


class SteppingRules(flipd.Rules):
    def start(self, players=2, seed=None):
        return Stepping(super().start(players, seed)._layout)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    "changes",
    [{}, {"hand_first": True, "hand": 3}, {"hand": 3, "lucky": [flipd.GIFT.tweak(count=9)]}],
)
def test_skipping_the_states_between_moves_changes_no_game_and_no_measure(changes, players):
    quick, slow = (
        playtest(kind(**changes), players, 20, 1, max_moves=70)
        for kind in (flipd.Rules, SteppingRules)
    )
    assert quick._found.watched == slow._found.watched
    assert quick._found.matches == slow._found.matches
    for game in range(20):
        assert quick.replay(game).moves == slow.replay(game).moves
