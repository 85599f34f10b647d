"""Proving that a seat can't be stopped, when it doesn't know where some of the cards are.

A *world* is one way that the hidden cards could lie. The seat must make the same move in all the
worlds that look alike to it, so a win that takes a lucky guess is not a proof.
"""

from collections.abc import Iterable, Sequence

from flipkit.flipd import State, View
from flipkit.flipd.moves import Move

Worlds = Sequence[State]

TURNS = 2
"""How often the other player may get a turn. A longer proof is slow to find and hard to follow."""


def is_sure(worlds: Worlds, seat: int, turns: int = TURNS) -> bool:
    """Can this seat go out first in all these worlds, which look alike to it?"""
    state = worlds[0]
    if state.winners:
        return seat in state.winners
    if state.player == seat:
        return any(wins_with(move, worlds, seat, turns) for move in state.moves())
    return all(is_sure(alike, seat, turns) for alike in _told_apart(_replies(worlds), seat))


def wins_with(move: Move, worlds: Worlds, seat: int, turns: int = TURNS) -> bool:
    after = []
    for world in worlds:
        after.append(world.apply(move))
        if _turns_after(after[-1], seat, turns) < 0:
            return False
    groups = _told_apart(after, seat)
    return all(is_sure(alike, seat, _turns_after(alike[0], seat, turns)) for alike in groups)


def winning_line(world: State, worlds: Worlds, seat: int, first: Move) -> tuple[Move, ...]:
    """How a sure win goes in one of the worlds, if the other player sheds all that they can."""
    line, turns = [first], TURNS
    while not (reached := world.apply(line[-1])).winners:
        if world.player == seat:
            after = [each.apply(line[-1]) for each in worlds]
            turns = _turns_after(reached, seat, turns)
        else:
            after = _replies(worlds)
        world, view = reached, reached.view(seat)
        worlds = [each for each in after if each.view(seat) == view]
        moves: Iterable[Move] = world.moves()
        if world.player == seat:
            turns = next(n for n in range(turns + 1) if is_sure(worlds, seat, n))  # no dawdling
            moves = [move for move in moves if wins_with(move, worlds, seat, turns)]
        line.append(_sheds_most(world, moves))
    return tuple(line)


def _turns_after(state: State, seat: int, turns: int) -> int:
    """How many turns the other player has left, once the seat has moved to this state."""
    return turns if state.winners or state.player == seat else turns - 1


def _sheds_most(state: State, moves: Iterable[Move]) -> Move:
    return max(moves, key=lambda move: state.apply(move).standing()[state.player])


def _replies(worlds: Worlds) -> list[State]:
    return [world.apply(move) for world in worlds for move in world.moves()]


def _told_apart(states: Worlds, seat: int) -> Iterable[Worlds]:
    if len(states) == 1:
        return [states]
    groups: dict[View, list[State]] = {}
    for state in states:
        groups.setdefault(state.view(seat), []).append(state)
    return groups.values()
