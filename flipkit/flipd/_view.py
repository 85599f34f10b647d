"""What a FLIP'D player may know: their own hand, the table, and what they remember."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any

from flipkit import markup
from flipkit.errors import FlipkitError
from flipkit.flipd import _layouts
from flipkit.flipd._deck import Row
from flipkit.flipd._table import Table, blank
from flipkit.flipd.moves import Card, Move

if TYPE_CHECKING:
    from flipkit.flipd._rules import Rules
    from flipkit.flipd._state import State
    from flipkit.turns.question import Question


class View:
    """One seat's view of a deal. Each part is worked out only when it is asked for."""

    __slots__ = ("_secret", "_table", "moves", "seat")

    def __init__(self, seat: int, moves: tuple[Move, ...], table: Table, secret: Row) -> None:
        self.seat = seat
        self.moves = moves
        self._table = table
        self._secret = secret

    @property
    def rules(self) -> Rules:
        return self._table.deck.rules

    @property
    def player(self) -> int:
        """The seat whose turn it is."""
        return self._table.player

    @property
    def hand(self) -> tuple[Card, ...]:
        """This seat's hand: numbers from low to high, then Lucky Cards."""
        return self._table.deck.cards_in_order(self._table.known[self.seat] + self._secret)

    @property
    def disc(self) -> tuple[int, ...]:
        """The pile, from bottom to top."""
        return (*map(ord, self._table.disc),)

    @property
    def face_up(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(self._table.deck.cards, self._table.face_up))

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(self._table.hand_size, self._seats))

    @property
    def mystery_sizes(self) -> tuple[int, ...]:
        return self._table.mystery_sizes

    @property
    def cards_left(self) -> tuple[int, ...]:
        """By seat: hand, Face-Up and Mystery cards together."""
        return tuple(map(self._table.cards_left, self._seats))

    @property
    def direction(self) -> int:
        """1 while play goes to the left (seat 0, 1, 2, ...), and -1 when it is reversed."""
        return self._table.direction

    @property
    def sitting_out(self) -> frozenset[int]:
        """The seats that will lose their next turn."""
        return self._table.sitting_out

    @property
    def aiming(self) -> str | None:
        """The name of the Lucky Card that waits for a Target, if one does."""
        return None

    @property
    def question(self) -> Question | None:
        """What a Lucky Card or a house rule is asking, if one is. Its answers are in `moves`."""
        return None

    @property
    def counters(self) -> dict[str, Any]:
        """What house rules keep count of: the table's value, or a tuple with one for each seat."""
        return {}

    @property
    def peeked(self) -> dict[int, Card]:
        """This seat's Mystery cards that a house rule has let it see, by their places."""
        return {}

    @property
    def winners(self) -> tuple[int, ...]:
        return self._table.winners

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scores for this deal: all 0 until it ends."""
        return self._table.points or (0,) * len(self._seats)

    @property
    def known(self) -> tuple[tuple[Card, ...], ...]:
        """By seat, the cards that everyone saw go into its hand and not yet come out."""
        return tuple(map(self._table.deck.cards_in_order, self._table.known))

    @property
    def gone(self) -> tuple[Card, ...]:
        """The cards that were seen to leave play."""
        return self._table.deck.cards_in_order(self._table.gone)

    @property
    def unseen(self) -> dict[Card, int]:
        """How many of each card this seat hasn't seen: in hands, as Mystery cards or left over."""
        table, deck = self._table, self._table.deck
        unseen = deck.copies.copy()
        for letter in "".join((self._secret, table.disc, table.gone, *table.known, *table.face_up)):
            unseen[deck.card_of[letter]] -= 1
        for card in self.peeked.values():
            unseen[card] -= 1
        return unseen

    def plays(self, card: Card) -> bool:
        """Would this card play on the Disc as it is? A Lucky Card always would."""
        deck = self._table.deck
        if type(card) is int and card in deck.letter_of:  # the usual case, kept quick
            return deck.letter_of[card] in self._playable()
        letter = deck.row([card])
        return letter in deck.lucky or letter in self._playable()

    def imagine(self, rng: Random) -> State:
        """A state that this seat can't tell from the real one. A bot can try moves on it."""
        layout = _layouts.guess(self._table, self.seat, self._secret, {}, rng)
        return self.rules._state_with(layout)

    def mystery_chance(self) -> Fraction:
        """The chance that a Mystery card plays now, if it is any unseen card with equal chance."""
        if not any(self.mystery_sizes):
            raise FlipkitError("no Mystery cards are left. Check view.mystery_sizes first.")
        unseen = self.unseen
        if not any(unseen.values()):  # this seat has peeked at all that are left
            unseen = Counter(self.peeked.values())
        deck = self._table.deck
        good = [unseen[card] for card in deck.cards(self._playable() + deck.luckies)]
        return Fraction(sum(good), sum(unseen.values()))

    def _playable(self) -> Row:
        table = self._table
        return table.deck.playable[table.disc[-1] if table.disc else ""]

    @property
    def _seats(self) -> range:
        return range(len(self._table.known))

    def _key(self) -> tuple[object, ...]:
        return self.seat, self.moves, self._table, self._secret

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        parts = ("seat", "hand", "disc", "face_up", "hand_sizes", "mystery_sizes")
        return f"View({', '.join(f'{part}={getattr(self, part)}' for part in parts)})"

    def _repr_html_(self) -> str:
        hands = [spread(self.hand) if s == self.seat else n for s, n in enumerate(self.hand_sizes)]
        return table_html(self, hands, list(self.mystery_sizes))


def view_of(seat: int, moves: tuple[Move, ...], table: Table, secret: Row) -> View:
    """`View(...)`, made more quickly, since every move needs one."""
    view = blank(View)
    view.seat, view.moves = seat, moves
    view._table, view._secret = table, secret
    return view


def spread(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))


def table_html(view: View, hands: list[str | int], mystery: list[str | int]) -> str:
    """The seats as a table. A hidden row of cards is given as its size."""
    status = (
        f"Player {view.winners[0] + 1} won" if view.winners else f"Player {view.player + 1}'s turn"
    )
    rows = [
        [
            f"Player {seat + 1}" + (" (sits out)" if seat in view.sitting_out else ""),
            *("▮" * row if isinstance(row, int) else row for row in (hand, spread(up), down)),
        ]
        for seat, (hand, up, down) in enumerate(zip(hands, view.face_up, mystery, strict=True))
    ]
    caption = f"{status}. Disc: {spread(view.disc) or 'empty'}"
    return markup.table(caption, ("Seat", "Hand", "Face-Up", "Mystery"), rows)
