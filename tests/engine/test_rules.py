"""Rules are checked values, and rules files open as people save them."""

import dataclasses
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipkit import FlipkitError, RulesError, flipd, flipseven, load_rules
from flipkit.playing.loading import rules_from_toml
from support.games import flipd_rules, flipseven_rules

SAMPLES = Path(__file__).parents[1] / "samples"
SEVEN, FLIPD = flipseven.Rules(), flipd.Rules()
any_rules = flipseven_rules() | flipd_rules()


@pytest.mark.parametrize(
    ("rules", "changes", "words"),
    [
        (SEVEN, {"refips": 2}, "Did you mean 'reflips'"),
        (SEVEN, {"coins": 0}, "from 1 to 20"),
        (SEVEN, {"coins": 21}, "from 1 to 20"),
        (SEVEN, {"coins": 7.0}, "whole number"),
        (SEVEN, {"coins": 6}, "goal of 7 matches can't be met with 6 coins. Raise coins"),
        (SEVEN, {"reflips": True}, "whole number"),
        (SEVEN, {"reflips": 6}, "from 0 to 5"),
        (SEVEN, {"p_heads": 1}, "always land the same way"),
        (SEVEN, {"p_heads": 60}, "from 0 to 1"),
        (SEVEN, {"p_heads": float("nan")}, "from 0 to 1"),
        (SEVEN, {"p_heads": "0.5"}, "a number"),
        (SEVEN, {"goals": {}}, "no boxes"),
        (SEVEN, {"goals": {2: 0}}, "no boxes"),
        (SEVEN, {"goals": {2: 101}}, "from 0 to 100"),
        (SEVEN, {"goals": {-1: 1}}, "not a count"),
        (SEVEN, {"goals": [2, 3]}, "boxes for each count"),
        (SEVEN, {"equal_turns": "no"}, "True or False"),
        (FLIPD, {"decks": 41}, "2,050 cards, and the limit is 2,000"),
        (FLIPD, {"highest": 10**9}, "from 0 to 2000"),
        (FLIPD, {"hand": 99}, "takes 214 cards"),
        (FLIPD, {"hand": 0, "face_up": 0, "mystery": 0}, "nobody is dealt"),
        (FLIPD, {"flip_at": 1}, "from 2"),
        (FLIPD, {"target": 0}, "from 1"),
        (FLIPD, {"lucky": ["free-flip"]}, "list of Lucky Cards"),
        (FLIPD, {"lucky": [flipd.SWAP, flipd.SWAP]}, "two Lucky Cards are named"),
        (FLIPD, {"beats": "lower"}, "function of two numbers"),
        (FLIPD, {"beats": lambda card: True}, "function of two numbers"),
        (FLIPD, {"beats": lambda card, top: None}, "returned None"),
        (FLIPD, {"beats": lambda card, top: card % top == 0}, r"beats\(0, 0\) raised ZeroDiv"),
    ],
)
def test_impossible_or_mistyped_rules_are_refused_with_the_fix(rules, changes, words):
    for make in (type(rules), rules.tweak):
        with pytest.raises(RulesError, match=words):
            make(**changes)


def test_a_table_too_big_for_the_deck_is_refused():
    with pytest.raises(RulesError, match="3 players takes 60 cards, and there are only 50"):
        flipd.Rules(decks=1).start(3)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"hands": [[11], [1]]}, "no card 11"),
        ({"hands": [["freeflip"], [1]]}, "Did you mean 'free-flip'"),
        ({"hands": [1, 2]}, "Make it a list"),
        ({"hands": [[], [1]]}, "seat 0 has no cards"),
        ({"hands": [[1] * 17, [2]]}, "the deck only 16"),
        ({"face_up": [[1]]}, "each of the 2 hands"),
        ({"disc": ["sit-out"]}, "never stay in the Disc"),
        ({"player": 2}, "from 0 to 1"),
    ],
)
def test_an_impossible_position_is_refused(given, words):
    with pytest.raises(RulesError, match=words):
        flipd.position(**{"hands": [[1], [2]]} | given)


def test_rules_cannot_be_changed_in_place():
    goals = {2: 1}
    rules = flipseven.Rules(goals=goals)
    goals[3] = 1
    assert rules.goals == {2: 1}
    with pytest.raises(dataclasses.FrozenInstanceError):
        rules.coins = 3
    with pytest.raises(TypeError):
        rules.goals[2] = 5


def test_the_same_game_written_two_ways_is_one_value():
    one, other = flipseven.Rules(goals={3: 1, 2: 1, 4: 0}), SEVEN.tweak(goals={2: 1, 3: 1})
    assert (one, hash(one), one.fingerprint) == (other, hash(other), other.fingerprint)
    assert one.changes() == {"goals": {2: 1, 3: 1}}
    assert len({one.fingerprint, SEVEN.fingerprint, FLIPD.fingerprint}) == 3


@given(any_rules)
def test_rules_survive_a_file_and_another_process(rules):
    assert rules_from_toml(rules.to_toml()) == rules
    assert pickle.loads(pickle.dumps(rules.start(2, 1))) == rules.start(2, 1)


def test_version_1_rules_files_open():
    seven = load_rules(SAMPLES / "rules-v1-flip-seven.toml")
    assert seven == flipseven.Rules(coins=5, p_heads=0.6, goals={2: 3, 5: 1})
    lucky = [flipd.FREE_FLIP.tweak(count=3), flipd.SWAP]
    expected = flipd.Rules(hand=6, lucky=lucky, beats=flipd.within_two, target=40)
    assert load_rules(SAMPLES / "rules-v1-flipd.toml") == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_opens(tmp_path, encoding):
    text = "# Zoë\r\ngame = “flip-seven”\r\nreflips = 2\r\n[goals]\r\n7 = 1"
    (tmp_path / "r.toml").write_bytes(text.encode(encoding))
    assert load_rules(tmp_path / "r.toml") == flipseven.Rules(reflips=2, goals={7: 1})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("reflips = 2", "which game"),
        ('game = "flip7"', "Did you mean"),
        ('game = "flipd"\nhnad = 2', "Did you mean 'hand'"),
        ('game = "flipd"\nlucky = ["swop"]', "Did you mean 'swap'"),
        ('game = "flipd"\nbeats = "__import__(\'os\')"', "beats can't be"),
        ('game = "flip-seven"\n[goals]\n2 = 1\nreflips = 2', "Move it above"),
        ('game = "flip-seven"\np_heads = 0,6', "not valid TOML.*line 2"),
        ('version = 3\ngame = "flipd"', "newer flipkit"),
    ],
)
def test_a_mistake_in_a_rules_file_is_named(text, words):
    with pytest.raises(FlipkitError, match=words):
        rules_from_toml(text)


_values = st.recursive(
    st.booleans() | st.integers() | st.floats() | st.sampled_from(["swap", "custom", "2", ""]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["name", "effect", "count", "custom", "2", "²"]), inner)
    ),
    max_leaves=5,
)


@given(any_rules, st.data())
def test_any_stored_value_gives_rules_or_a_clear_error(rules, data):
    stored = rules._to_data()
    for name in stored:
        try:
            loaded = rules._from_data(stored | {name: data.draw(_values)})
        except RulesError:
            continue
        assert loaded.start(2, 1).moves()


def test_importing_flipkit_loads_nothing_heavy():
    heavy = {"numpy", "pandas", "matplotlib", "joblib", "IPython", "hypothesis"}
    code = f"import sys, flipkit; print(*{heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
