"""Where the cards are: the Table, which everyone can see, and the Layout, which adds the rest."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from flipkit.flipd._deck import Deck, Row, in_order

if TYPE_CHECKING:
    from flipkit.turns.pause import Pause

T = TypeVar("T")

blank = object.__new__
"""An object with nothing filled in. For those made at every move, it is quicker than __init__."""


@dataclass(slots=True, unsafe_hash=True)
class Table:
    """All that is public. A view holds this and its own hand, so it has nothing else to leak."""

    deck: Deck
    known: tuple[Row, ...]
    """By seat, the cards in hand that everyone saw picked up."""
    secret_sizes: tuple[int, ...]
    """By seat, how many cards in hand nobody else has seen."""
    face_up: tuple[Row, ...]
    """By seat, always in order."""
    mystery_sizes: tuple[int, ...]
    disc: Row
    gone: Row
    """Cards that were seen to leave play."""
    player: int
    direction: int = 1
    sitting_out: frozenset[int] = frozenset()
    mover: int | None = None
    """Who moved most recently."""
    mover_before: int | None = None
    """Who did so before them, for Turn Around."""
    sat_out: tuple[int, ...] = field(default=(), compare=False)
    """Who lost their turn just now, for the log."""
    winners: tuple[int, ...] = ()
    points: tuple[int, ...] = ()

    def copy(self) -> Table:
        """The table for the next move."""
        new = blank(Table)
        new.deck, new.disc, new.gone = self.deck, self.disc, self.gone
        new.known, new.secret_sizes = self.known, self.secret_sizes
        new.face_up, new.mystery_sizes = self.face_up, self.mystery_sizes
        new.player, new.direction, new.sitting_out = self.player, self.direction, self.sitting_out
        new.mover, new.mover_before = self.mover, self.mover_before
        new.sat_out = new.winners = new.points = ()
        return new

    def hand_size(self, seat: int) -> int:
        return len(self.known[seat]) + self.secret_sizes[seat]

    def cards_left(self, seat: int) -> int:
        shown = len(self.known[seat]) + len(self.face_up[seat])
        return shown + self.secret_sizes[seat] + self.mystery_sizes[seat]

    def standing(self) -> list[int]:
        scores = []
        for seat, known in enumerate(self.known):  # the lab asks at every turn, so keep it quick
            shown = len(known) + len(self.face_up[seat])
            scores.append(-shown - self.secret_sizes[seat] - self.mystery_sizes[seat])
        return scores

    def out_of_cards(self) -> tuple[int, ...]:
        sizes = zip(self.known, self.secret_sizes, self.face_up, self.mystery_sizes, strict=True)
        return tuple([seat for seat, held in enumerate(sizes) if not any(held)])

    def flip(self) -> None:
        self.gone += self.disc
        self.disc = ""

    def add_to_hand(self, seat: int, cards: Row) -> None:
        self.known = put(self.known, seat, self.known[seat] + cards)

    def pick_up(self, seat: int, too_high: Row = "") -> None:
        self.known = put(self.known, seat, self.known[seat] + self.disc + too_high)
        self.disc = ""

    def take_face_up(self, seat: int, card: str, count: int) -> None:
        self.face_up = put(self.face_up, seat, self.face_up[seat].replace(card, "", count))

    def pass_turn(self, seat: int | None = None) -> None:
        """Give the turn to a seat, or the neighbour. Whoever sits out loses it and is back in."""
        if seat is None:
            seat = (self.player + self.direction) % len(self.known)
        self.player = seat
        if seat in self.sitting_out:
            self.sitting_out -= {seat}
            self.sat_out += (seat,)
            self.pass_turn()


@dataclass(slots=True, unsafe_hash=True)
class Layout:
    """Every card's place. Only a fresh copy is ever changed, while a move is carried out."""

    table: Table
    secret: tuple[Row, ...]
    """By seat, the cards in hand that nobody else has seen."""
    mystery: tuple[Row, ...]
    pause: Pause | None = None
    """What is being asked, while a Lucky Card waits or if there are house rules."""

    def copy(self) -> Layout:
        new = blank(Layout)
        new.table, new.pause = self.table.copy(), None
        new.secret, new.mystery = self.secret, self.mystery
        return new

    def hand(self, seat: int) -> Row:
        return in_order(self.table.known[seat] + self.secret[seat])

    def all_cards(self, seat: int) -> Row:
        table = self.table
        return table.known[seat] + self.secret[seat] + table.face_up[seat] + self.mystery[seat]

    def take_from_hand(self, seat: int, card: str, count: int) -> None:
        """Known copies go first: whoever watches can't be sure that those are still there."""
        table = self.table
        known = table.known[seat]
        if card in known:
            rest = known.replace(card, "", count)
            table.known = put(table.known, seat, rest)
            count -= len(known) - len(rest)
        if count > 0:
            self.secret = put(self.secret, seat, self.secret[seat].replace(card, "", count))
            table.secret_sizes = put(table.secret_sizes, seat, len(self.secret[seat]))

    def take_mystery(self, seat: int, place: int) -> str:
        row = self.mystery[seat]
        self.mystery = put(self.mystery, seat, row[:place] + row[place + 1 :])
        self.table.mystery_sizes = put(self.table.mystery_sizes, seat, len(row) - 1)
        return row[place]

    def undealt(self) -> Row:
        held = "".join(map(self.all_cards, range(len(self.secret))))
        in_play = Counter(held + self.table.disc + self.table.gone)
        return "".join((Counter(self.table.deck.whole) - in_play).elements())

    def score(self, winners: tuple[int, ...], total: int | None = None) -> None:
        """End the deal. Whoever wins scores this total, or else what the others are left with."""
        table, seats = self.table, range(len(self.secret))
        if total is None:
            left = [self.all_cards(seat) for seat in seats if seat not in winners]
            total = table.deck.points("".join(left))
        table.winners = winners
        table.points = tuple([total if seat in winners else 0 for seat in seats])


def put(by_seat: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    """The same tuple, with one seat's item replaced."""
    items = [*by_seat]
    items[seat] = item
    return tuple(items)
