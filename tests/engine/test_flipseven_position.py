"""A game of Flip Seven that starts part-way through."""

import pytest

import flipkit
from flipkit import RulesError, flipseven
from flipkit.flipseven import Call, Keep, Toss


def test_the_last_box_wins_for_the_player_to_move():
    state = flipseven.position([{7: 1}, {3: 1}], player=1)
    assert state.apply(Call("heads")).apply(Toss(3)).apply(Keep()).winners == (1,)


def test_a_game_from_a_position_can_be_saved(tmp_path):
    start = flipseven.position([{7: 1}, {2: 3, 5: 1}])
    record = flipkit.play(start.rules, [flipseven.bots.steady] * 2, seed=1, start=start)
    record.save(tmp_path / "game.json")
    assert flipkit.load(tmp_path / "game.json").end == record.end


@pytest.mark.parametrize(
    ("sheets", "fix"),
    [
        ({7: 1}, "one for each seat"),
        ([{1: 1}], "no box for 1"),
        ([{7: 2}], "boxes for 7"),
        ([{7: 1}, {}], "won already"),
    ],
)
def test_an_impossible_sheet_is_refused(sheets, fix):
    with pytest.raises(RulesError, match=fix):
        flipseven.position(sheets)
