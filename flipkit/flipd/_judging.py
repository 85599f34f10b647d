"""How the stock bots meet house rules: by looking ahead, with rough judgements of a position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from flipkit.flipd.moves import Lucky, Move, Mystery, Play, Run, Target
from flipkit.turns.ahead import best_move

if TYPE_CHECKING:
    from flipkit.flipd._table import Layout, Table
    from flipkit.flipd._view import View


def answer(view: View) -> Move:
    """Aim a Lucky Card at whoever has fewest cards. For any other question, look ahead."""
    if view.aiming:
        targets = [move for move in view.moves if isinstance(move, Target)]
        cards_left = view.cards_left
        return min(targets, key=lambda target: cards_left[target.seat])
    return cast(Move, best_move(view, view.moves))


def or_better(move: Move, view: View) -> Any:
    """This move, unless one that the bot doesn't know how to judge turns out better."""
    if view.question:
        return move
    others: list[Any] = [other for other in view.moves if isinstance(other, Run)]
    if view.peeked:
        blind = [other for other in view.moves if isinstance(other, Mystery)]
        seen = [other for other in blind if other.place in view.peeked]
        others += seen + [other for other in blind if other not in seen][:1]
    if isinstance(move, Play) and not view.plays(move.number):  # a pair may, where one doesn't
        others += [m for m in view.moves if isinstance(m, Play) and m.hand + m.face_up > 1]
    return best_move(view, list(dict.fromkeys([move, *others])))


def prospects(layout: Layout) -> list[float]:
    """Minus the number of turns that each seat needs to go out, roughly."""
    table, players = layout.table, len(layout.secret)
    return [
        -_turns_to_go_out(layout, seat)
        - (seat in table.sitting_out)
        - (seat - table.player) * table.direction % players / players
        for seat in range(players)
    ]


def _turns_to_go_out(layout: Layout, seat: int) -> float:
    table = layout.table
    deck, face_up = table.deck, table.face_up[seat]
    held = table.known[seat] + layout.secret[seat] + face_up

    def awkward(card: str) -> float:
        """From 0 to 1. The more numbers that play on a card, the fewer that it plays on."""
        return 0 if card in deck.lucky else len(deck.playable[card]) / len(deck.numbers)

    numbers = sum(1 + awkward(card) for card in sorted(set(held)) if card not in deck.lucky)
    in_the_way = sum(0.2 + awkward(card) / 2 for card in face_up)
    return numbers + in_the_way + len(held) / 10 + 2.5 * table.mystery_sizes[seat]


def habit(table: Table, moves: tuple[Move, ...]) -> Move:
    """Every copy of the highest number that usually plays. Failing that, anything else."""
    fits = table.deck.playable[table.disc[-1:]]

    def liking(move: Move) -> tuple[int, ...]:
        if isinstance(move, Play):
            return 2 * (chr(move.number) in fits), move.number, move.hand + move.face_up
        return 1, isinstance(move, Lucky)

    return max(moves, key=liking)
