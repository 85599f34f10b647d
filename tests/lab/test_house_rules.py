"""House rules in the lab's tools, and in everything that carries rules."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from pytest import approx

import flipkit
from flipkit import FlipkitError, compare, flipd, flipseven, load_rules, playtest, sweep, tune
from flipkit.classroom import Result, rules_code, rules_from_code
from flipkit.cli._playtest import command
from flipkit.flipseven.house import BONUS_TURN, BUST, STEAL, TEN_ROUNDS, TOKENS, WILD
from flipkit.playing.loading import rules_from_toml
from flipkit.turns.rule import gallery

SAMPLES = Path(__file__).parents[1] / "samples"
SHORT = flipseven.Rules(goals={2: 2, 5: 1, 7: 1})
SEVEN = flipseven.Rules(reflips=2, house=[BONUS_TURN.tweak(least=6), WILD, TOKENS.tweak(tokens=4)])
PACK = flipd.Rules(
    decks=1,
    highest=12,
    hand=5,
    face_up=3,
    mystery=3,
    lucky=[flipd.FREE_FLIP.tweak(title="Joker"), flipd.house.DRAW_TWO],
    house=[flipd.house.TEN_CLEARS.tweak(number=9), flipd.house.ORDINARY_CARDS, flipd.house.TEAMS],
)


@flipseven.after_turn(each={"turns": 0})
def second_seat_wins(turn, rounds=2):
    """The second player wins after round {rounds}."""
    turn.turns += 1
    if turn.player == 1 and turn.turns == rounds:
        turn.win(1)


def lines(name):
    return (SAMPLES / name).read_text(encoding="utf-8").split()


def test_the_samples_open_and_are_still_what_is_written():
    files = [SAMPLES / f"rules-v2-{game}.toml" for game in ("flip-seven", "flipd")]
    assert [load_rules(path) for path in files] == [SEVEN, PACK]
    assert [rules_from_code(code) for code in lines("rules-codes-v2.txt")] == [SEVEN, PACK]
    assert [rules_code(SEVEN), rules_code(PACK)] == lines("rules-codes-v2.txt")
    results = map(Result.from_code, lines("result-codes-house-v1.txt"))
    assert [result.rules.rebuild() for result in results] == [SEVEN, PACK]


@pytest.mark.parametrize("game", [flipseven, flipd])
def test_a_whole_gallery_travels_in_its_order(game):
    rules = game.Rules(house=list(gallery(game.__name__).values())[::-1])
    assert rules_from_toml(rules.to_toml()) == rules == rules_from_code(rules_code(rules))
    assert Result.from_code(Result("play", "number", 1, rules=rules).code).rules.rebuild() == rules
    assert rules_code(rules).startswith("FLR2") and "version = 2" in rules.to_toml()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('house = ["wlid"]', "Did you mean 'wild'"),
        ('house = ["peek"]', "no house rule 'peek'"),
        ('house = ["wild", "wild"]', "two house rules are called Wild"),
        ('house = [{name = "dice", sides = 1}]', "sides can't be 1. Choose a number from 2 to 20"),
        ('house = [{name = "tokens", tokens = 2.5}]', "whole number"),
        ('house = [{name = "tokens", token = 2}]', "Did you mean 'tokens'"),
        ('house = [{name = "wild", self = 2}]', "no number 'self'"),
        ("house = [{least = 2}]", "has no name"),
        ('house = [{name = "mine", custom = "import os"}]', "code is never stored"),
        ('version = 3\nhouse = ["wild"]', "newer flipkit"),
    ],
)
def test_a_bad_house_rule_in_a_file_is_refused_with_the_cause(line, message):
    with pytest.raises(FlipkitError, match=message):
        rules_from_toml(f'game = "flip-seven"\n{line}')


def test_a_students_rule_is_only_named():
    rules = SHORT.tweak(house=[second_seat_wins.tweak(rounds=3)])
    assert "turn.win" not in rules.to_toml()
    with pytest.raises(FlipkitError, match="'second_seat_wins'"):
        rules_from_code(rules_code(rules))
    assert rules_from_code(rules_code(rules), using=[second_seat_wins]) == rules
    assert Result.from_code(Result("play", "number", 1, rules=rules).code).rules.rebuild() is None


def test_a_playtest_is_exact_where_the_solver_is_and_otherwise_says_why_not():
    alone = playtest(SHORT.tweak(house=[BONUS_TURN]), players=1, games=5, seed=1)["turns"].estimate
    assert alone.exact and alone.value == approx(8.6436522)
    duel = playtest(SHORT.tweak(house=[STEAL]), games=60, seed=1)
    assert duel.seats[0].exact and duel.seats[0].value == approx(0.5451368)
    assert duel["turns"].estimate.exact
    assert duel["turns"].estimate.value in duel._found.watched["turns"].mean(0.999)
    race = playtest(SHORT.tweak(house=[STEAL]), players=3, games=5, seed=1)
    assert not [name for name in race if race[name].estimate.exact]
    assert "is simulated, since" in " ".join(str(race).split())


def test_workers_obey_a_students_rule():
    rules = flipseven.Rules(coins=3, goals={2: 3}, house=[WILD, second_seat_wins])
    report = playtest(rules, games=10, seed=1, workers=2)
    assert (report["turns"].estimate.value, report.seats[1].value) == approx((4, 1))


def test_a_sweep_and_a_search_vary_a_house_rules_number():
    rules = SHORT.tweak(house=[TEN_ROUNDS])
    for name in ("rounds", "ten_rounds.rounds"):
        grid = sweep(rules, {name: (1, 3)}, measure="turns", games=3, seed=1)
        assert {n: turns.value for (n,), turns in grid.values().items()} == approx(
            {1: 2, 2: 4, 3: 6}
        )
    assert "Ten Rounds: rounds" in str(grid)
    best = tune(rules, "5 to 7 turns", rounds=(1, 4), games=100, seed=1).finalists[0]
    assert best.rules.house == (TEN_ROUNDS.tweak(rounds=3),)
    with pytest.raises(FlipkitError, match=r"Did you mean 'ten_rounds\.rounds'"):
        sweep(rules, {"ten_rounds.round": [1, 2]})
    with pytest.raises(FlipkitError, match=r"could be draw_pile\.least or runs\.least"):
        sweep(flipd.Rules(house=[flipd.house.DRAW_PILE, flipd.house.RUNS]), least=[3, 4])


def test_a_sweep_tries_whole_house_rules():
    grid = sweep(SHORT, house=[[], WILD, [BUST]], players=1, measure="turns", games=2, seed=1)
    turns = {name: each.value for (name,), each in grid.values().items()}
    assert turns == approx({"none": 10.113854, "Wild": 10.0418035, "Bust": 17.2282327})


def test_a_comparison_names_the_house_rules_that_differ():
    before = SHORT.tweak(house=[BONUS_TURN, WILD, BUST])
    after = SHORT.tweak(house=[WILD, BONUS_TURN.tweak(least=7), STEAL])
    both = compare(before, after, players=3, games=2, seed=1)
    for text in (" ".join(str(both).split()), both._repr_html_()):
        assert "Only Before has the house rule Bust. Only After has the house rule Steal." in text
        assert "least is 5 in Before, and 7 in After" in text and "different order" in text
    assert " or " not in both._heading()[1], "one bot plays both, or it would be what is compared"


def test_the_command_obeys_a_files_house_rules(tmp_path):
    path = tmp_path / "rules.toml"
    path.write_text('[[house]]\nname = "ten_rounds"\nrounds = 3', encoding="utf-8")
    run = CliRunner().invoke(command, ["flip-seven", "--rules", path, "--games", "5", "--json"])
    assert json.loads(run.output)["measures"]["turns"]["value"] == 6


def test_a_game_for_one_needs_no_word_about_players():
    @flipkit.new_game(each={"score": 0}, players=1, goal=3)
    def count_up(turn):
        """Toss a coin, and score a point however it lands."""
        turn.roll(2)
        turn.score += 1
        turn.win() if turn.score == turn.rules.goal else turn.end()

    assert playtest(count_up, games=3)["turns"].estimate.value == approx(3)
    assert sweep(count_up, goal=[5], games=3).values("turns")[5,].value == approx(5)
    with pytest.raises(FlipkitError, match="can't be played by 2"):
        playtest(count_up, players=2)
