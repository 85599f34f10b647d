"""What a designer asks of a solved game: does any choice in it matter?"""

import pytest

import flipkit
from flipkit.examples import pig


@flipkit.new_game(shared={"sticks": 4}, players=2)
def take_sticks(turn):
    """Take one of the {sticks} sticks, or two. Whoever takes the last one wins."""
    turn.sticks -= turn.choose(1, 2)
    if turn.sticks <= 0:
        turn.win()
    turn.end()


def test_nobody_should_hold_in_a_short_game_of_pig():
    best = flipkit.solve(pig(goal=10), progress=False)
    assert best.dominant == "roll"
    assert best.move_shares == pytest.approx({"roll": 1, "hold": 0})


def test_a_move_gets_no_share_where_another_is_as_good():
    # With 4 sticks, take 1. With 3, both moves lose. With 2, take 2. With 1, both win.
    best = flipkit.solve(take_sticks, progress=False)
    assert best.dominant is None
    assert best.move_shares[1] == pytest.approx(1 / 3)
    assert sum(best.move_shares.values()) <= 2 / 3 + 1e-9


def test_a_game_with_no_choices_has_no_moves_to_judge():
    @flipkit.new_game(players=2)
    def first_six(turn):
        """The first to roll a 6 wins."""
        if turn.roll(6) == 6:
            turn.win()
        turn.end()

    best = flipkit.solve(first_six, progress=False)
    assert (best.dominant, best.move_shares) == (None, {})
