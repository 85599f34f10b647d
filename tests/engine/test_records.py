"""Playing games, seeds, bots' mistakes, and records."""

import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipkit import BotError, FlipkitError, IllegalMove, flipd, flipseven, load, play, random_bot
from flipkit.flipd._table import Layout
from flipkit.playing.loading import record_from_data, record_from_json

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = [flipseven.Rules(goals={2: 1, 4: 2}), flipd.Rules(hand=3)]
each_game = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.game)


@each_game
def test_a_saved_record_opens_as_the_same_game(rules, tmp_path):
    record = play(rules, [random_bot] * 3, seed=2)
    record.save(tmp_path / "game.json")
    loaded = load(tmp_path / "game.json")
    assert (loaded, loaded.end, loaded.log()) == (record, record.end, record.log())
    assert loaded.winners


@pytest.mark.parametrize(
    ("game", "winners", "moves"), [("flip-seven", (0,), 28), ("flipd", (1,), 23)]
)
def test_version_1_records_open(game, winners, moves):
    record = load(SAMPLES / f"record-v1-{game}.json")
    assert (record.rules.game, record.winners, len(record.moves)) == (game, winners, moves)


def test_one_seed_gives_one_game_in_a_new_process():
    code = (
        "from flipkit import *\n"
        "for game in flipd, flipseven: print(play(game.Rules(), [random_bot] * 2, seed=7).moves)"
    )
    here = [play(game.Rules(), [random_bot] * 2, seed=7).moves for game in (flipd, flipseven)]
    env = os.environ | {"PYTHONHASHSEED": "99"}
    there = subprocess.check_output([sys.executable, "-c", code], text=True, env=env)
    assert there.splitlines() == [str(moves) for moves in here]


@each_game
def test_no_seed_gives_a_fresh_one_that_is_reported(rules):
    first, second = (play(rules, [random_bot] * 2) for _ in range(2))
    assert first.seed != second.seed
    assert play(rules, [random_bot] * 2, seed=first.seed) == first


def test_a_bots_own_draws_do_not_change_the_coins():
    def fidget(view, rng):
        rng.random()
        return flipseven.bots.steady(view, rng)

    rules = flipseven.Rules()
    assert play(rules, [fidget], seed=3) == play(rules, [flipseven.bots.steady], seed=3)


def test_a_game_won_on_the_last_allowed_move_is_not_stalled():
    length = len(play(GAMES[1], [random_bot] * 2, seed=1).moves)
    assert not play(GAMES[1], [random_bot] * 2, seed=1, max_moves=length).stalled
    assert play(GAMES[1], [random_bot] * 2, seed=1, max_moves=length - 1).stalled


def test_a_view_has_no_path_to_hidden_cards():
    state = flipd.Rules().start(3, seed=1)
    hidden = {*state._layout.secret[1:], *state._layout.mystery}
    seen, queue = set(), [state.view(0)]
    while queue:
        thing = queue.pop()
        if id(thing) not in seen and not callable(thing):
            seen.add(id(thing))
            assert not isinstance(thing, flipd.State | Layout)
            assert not (isinstance(thing, str) and thing in hidden)
            queue += gc.get_referents(thing)
    assert id(state.rules) in seen


def test_a_bot_that_raises_is_reported_with_its_line_the_position_and_the_seed():
    def clumsy(view, rng):
        return rng.choice([])

    with pytest.raises(BotError) as caught:
        play(flipd.Rules(), [clumsy] * 2, seed=12)
    line = clumsy.__code__.co_firstlineno + 1
    for part in ("clumsy raised IndexError", f"line {line} of", "rng.choice([])", "hand=(", "=12"):
        assert part in str(caught.value)


@pytest.mark.parametrize(
    ("answer", "words"),
    [(None, "returned nothing"), (flipd.Mystery(0), "you have 4 left"), ([1], "is not a move")],
)
def test_a_bot_that_returns_nonsense_is_reported(answer, words):
    with pytest.raises(BotError, match=rf"(?s){words}.*defined at line.*seed=3"):
        play(flipd.Rules(), [lambda view, rng: answer] * 2, seed=3)


def test_moves_made_of_numpy_numbers_are_saved_plainly():
    import numpy as np

    def bot(view, rng):
        move = random_bot(view, rng)
        return move._replace(number=np.int64(move.number)) if move.kind == "play" else move

    record = play(GAMES[1], [bot] * 2, seed=1)
    assert record_from_data(record._to_data()) == record


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 3}, "newer flipkit"),
        ({"format": "other"}, "not a flipkit record"),
        ({"moves": ["Mystery(0)"]}, r"move 1, Mystery\(0\), is not legal"),
        ({"moves": []}, "don't lead to the result"),
        ({"seed": None}, "'seed' entry"),
        ({"setup": {"hands": [[99], [1]]}}, "no card 99"),
    ],
)
def test_a_damaged_or_too_new_record_is_refused_with_the_reason(change, words):
    stored = play(GAMES[1], [random_bot] * 2, seed=1)._to_data()
    with pytest.raises(FlipkitError, match=words):
        record_from_data(stored | change)


def test_a_missing_or_cut_short_file_is_refused(tmp_path):
    with pytest.raises(FlipkitError, match="can't read"):
        load(tmp_path / "none.json")
    with pytest.raises(FlipkitError, match="cut short"):
        record_from_json((SAMPLES / "record-v1-flipd.json").read_bytes()[:-20])


_json = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)


def opens_or_is_refused(data):
    try:
        record = record_from_json(data)
    except FlipkitError as error:
        return bool(str(error))
    return list(record.replay())[-1] == record.end


@pytest.mark.parametrize("game", ["flip-seven", "flipd"])
@given(data=st.data())
def test_any_damage_gives_a_record_or_a_flipkit_error(game, data):
    text = (SAMPLES / f"record-v1-{game}.json").read_bytes()
    cut = data.draw(st.integers(0, len(text)))
    assert opens_or_is_refused(text[:cut] + data.draw(st.binary(max_size=4)) + text[cut + 1 :])
    assert opens_or_is_refused(data.draw(st.binary()))
    stored = json.loads(text)
    for part in filter(None, (stored, stored["rules"], stored["setup"])):
        key = data.draw(st.sampled_from(sorted(part)))
        kept, part[key] = part[key], data.draw(_json)
        assert opens_or_is_refused(json.dumps(stored).encode())
        part[key] = kept


@each_game
def test_everything_has_an_html_form(rules):
    record = play(rules, [random_bot] * 2, seed=1)
    for thing in (rules, record, record.start, record.end, record.end.view(1)):
        assert "<table" in thing._repr_html_()


def test_a_bot_with_the_wrong_arguments_is_told_which_to_take():
    with pytest.raises(BotError, match=r"def my_bot\(view, rng\)") as shown:
        play(flipd.Rules(), [lambda view: view.moves[0]] * 2, seed=1)
    assert "_play.py" not in str(shown.value)


def test_a_slip_in_the_middle_of_a_deal_is_explained_by_the_position_at_that_moment():
    kept = []

    def forgetful(view, rng):
        kept.append((view, repr(view)))
        return flipd.bots.greedy(view, rng) if len(kept) < 7 else flipd.Play(10, hand=16)

    rules = flipd.Rules(lucky=[])
    state = play(rules, [flipd.bots.greedy] * 2, seed=1, max_moves=6).end
    with pytest.raises(IllegalMove) as why:
        state.apply(flipd.Play(10, hand=16))
    with pytest.raises(BotError) as slip:
        play(rules, [forgetful] * 2, seed=1)
    assert str(why.value) in str(slip.value)
    assert slip.value.position == repr(state.view(state.player))
    assert all(repr(view) == words for view, words in kept)  # a view never changes
