"""What a Lucky Card's function can look at and do."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

from flipkit.errors import RulesError
from flipkit.flipd._table import Layout
from flipkit.flipd.moves import Card
from flipkit.settings import check_whole

Method = TypeVar("Method", bound=Callable[..., Any])
Pick = Callable[[tuple[int, ...]], int | None]
"""Which of these seats the player picked, or None if they have yet to be asked."""

_NOBODY = (
    "None is not a seat, and turn.last_mover is None until another player has moved. "
    "Check first: if turn.last_mover is not None: ..."
)


def _seat_is_optional(method: Method) -> Method:
    """For a method whose seat may be left out: a None from `last_mover` doesn't mean "me"."""

    @wraps(method)
    def checked(turn: Turn, *unnamed: object, **named: object) -> Any:
        if turn._saw_nobody and any(given is None for given in (*unnamed, *named.values())):
            raise RulesError(_NOBODY)
        return method(turn, *unnamed, **named)

    return cast(Method, checked)


class NeedsTarget(BaseException):
    """Stops a card's function until the player picks. A card's own `except` won't catch it."""


class Turn:
    """The table just after a Lucky Card is played. Unless told otherwise, the turn then passes."""

    __slots__ = ("_asks", "_blind", "_layout", "_next", "_pick", "_saw_nobody", "_table")

    def __init__(self, layout: Layout, blind: bool, pick: Pick) -> None:
        self._layout, self._table, self._blind = layout, layout.table, blind
        self._pick = pick
        self._asks: tuple[int, ...] | None = None
        self._saw_nobody = False
        self._next: int | None = None

    @property
    def player(self) -> int:
        """The seat that played the card."""
        return self._table.player

    @property
    def blind(self) -> bool:
        """Was it played as a Mystery card?"""
        return self._blind

    @property
    def others(self) -> tuple[int, ...]:
        """The other seats, starting with the next in the direction of play."""
        players, step = len(self._layout.secret), self._table.direction
        return tuple((self.player + step * away) % players for away in range(1, players))

    @property
    def last_mover(self) -> int | None:
        """The other player who moved most recently, if any has."""
        self._saw_nobody = self._table.mover_before is None
        return self._table.mover_before

    @property
    def sitting_out(self) -> frozenset[int]:
        """The seats that will lose their next turn."""
        return self._table.sitting_out

    @property
    def disc(self) -> tuple[int, ...]:
        """The pile, from bottom to top."""
        return tuple(map(ord, self._table.disc))

    @_seat_is_optional
    def hand(self, seat: int | None = None) -> tuple[Card, ...]:
        """A seat's hand, in order: by default the player's own."""
        return self._table.deck.cards(self._layout.hand(self._seat_or_mine(seat)))

    @_seat_is_optional
    def cards_left(self, seat: int | None = None) -> int:
        """How many cards a seat has, counting Face-Up and Mystery cards."""
        return self._table.cards_left(self._seat_or_mine(seat))

    def pick_target(self, seats: Iterable[int]) -> int:
        """Let the player pick one of these seats. With none to pick from, the card stops here."""
        choices = tuple(sorted({self._seat(seat) for seat in seats}))
        if choices and self._asks is None and (picked := self._pick(choices)) is not None:
            return picked
        if self._asks is None:  # kept here, as a bare `except:` would swallow the signal
            self._asks = choices
        raise NeedsTarget

    def flip(self) -> None:
        """Flip the Disc: the pile leaves play."""
        self._table.flip()

    def pick_up(self, seat: int) -> None:
        """Put the pile in a seat's hand."""
        self._table.pick_up(self._seat(seat))

    def skip(self, seat: int) -> None:
        """Make a seat lose its next turn. Skips don't stack."""
        self._table.sitting_out |= {self._seat(seat)}

    def reverse(self) -> None:
        """Reverse the direction of play."""
        self._table.direction *= -1

    def goes_next(self, seat: int) -> None:
        """Give the next turn to a seat. `turn.goes_next(turn.player)` plays again."""
        self._next = self._seat(seat)

    @_seat_is_optional
    def give(self, cards: Iterable[Card], to: int, giver: int | None = None) -> None:
        """Show cards from the player's hand (or the giver's), and put them in another hand."""
        if isinstance(cards, int | str):
            raise RulesError(f"give takes a list of cards. Write give([{cards!r}], to=...).")
        giver, to, deck = self._seat_or_mine(giver), self._seat(to), self._table.deck
        for card in deck.row(cards):
            if card not in self._layout.hand(giver):
                raise RulesError(
                    f"Seat {giver} has no {deck.kinds[ord(card)]!r} in hand to give. "
                    "Choose from turn.hand(), which may be empty."
                )
            self._layout.take_from_hand(giver, card, 1)
            self._table.add_to_hand(to, card)

    def swap_hands(self, one: int, other: int) -> None:
        """Show two seats' hands, and swap them."""
        first, second = self.hand(self._seat(one)), self.hand(self._seat(other))
        self.give(first, to=other, giver=one)
        self.give(second, to=one, giver=other)

    def _seat_or_mine(self, seat: int | None) -> int:
        return self.player if seat is None else self._seat(seat)

    def _seat(self, seat: int | None) -> int:
        if seat is None:
            raise RulesError(_NOBODY)
        return check_whole("The seat", seat, 0, len(self._layout.secret) - 1)
