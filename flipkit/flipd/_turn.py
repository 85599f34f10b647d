"""What a Lucky Card or a house rule for FLIP'D can look at and do, and when a rule can act."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

from flipkit.errors import RulesError
from flipkit.flipd._deck import in_order
from flipkit.flipd.moves import Card, Mystery, Run
from flipkit.settings import check_whole
from flipkit.turns import turn as any_game
from flipkit.turns.question import Target
from flipkit.turns.rule import Moment

GAME = "flipkit.flipd"

before_game = Moment(GAME, "before_game", "once for each player, after the deal.")
before_turn = Moment(GAME, "before_turn", "as a turn begins, and on going again.", True)
when_offered = Moment(GAME, "when_offered", "as moves are offered. It adds more with turn.offer.")
before_play = Moment(GAME, "before_play", "before numbers are played. It may set turn.plays.")
before_lucky = Moment(GAME, "before_lucky", "before a Lucky Card is played: turn.lucky.")
before_mystery = Moment(GAME, "before_mystery", "before a Mystery card is turned over.")
before_pick_up = Moment(GAME, "before_pick_up", "when a card doesn't play: see turn.picks_up.")
after_lucky = Moment(GAME, "after_lucky", "after a Lucky Card has taken effect.")
after_play = Moment(GAME, "after_play", "after numbers have landed in the Disc.")
after_pick_up = Moment(GAME, "after_pick_up", "after a card that didn't play has cost the pile.")
after_flip = Moment(GAME, "after_flip", "after the player has flipped the Disc, by any means.")
after_turn = Moment(GAME, "after_turn", "as the turn passes on, after any extra goes.", True)
at_end = Moment(GAME, "at_end", "when a player is out of cards, and about to win.")

_WITH_A_CARD = [f"{w}_{what}" for w in ("before", "after") for what in ("play", "lucky", "pick_up")]
_NOBODY = (
    "None is not a seat, and turn.last_mover is None until another player has moved. "
    "Check first: if turn.last_mover is not None: ..."
)
Method = TypeVar("Method", bound=Callable[..., Any])


def _seat_is_optional(method: Method) -> Method:
    """For a method whose seat may be left out: a None from `last_mover` doesn't mean "me"."""

    @wraps(method)
    def checked(turn: Turn, *unnamed: object, **named: object) -> Any:
        if turn._step.saw_nobody and any(given is None for given in (*unnamed, *named.values())):
            raise RulesError(_NOBODY)
        return method(turn, *unnamed, **named)

    return cast(Method, checked)


class Turn(any_game.Turn):
    """The table as a card or a rule acts. Unless it says otherwise, the turn then passes."""

    __slots__ = ()

    # What is being played.

    @property
    def numbers(self) -> tuple[int, ...]:
        """The number cards that are being played, in order. Empty if there are none."""
        numbers: tuple[int, ...] = self._step.get("_numbers")
        return numbers

    @property
    def number(self) -> int | None:
        """The number that is being played: the first, if there are several."""
        return self.numbers[0] if self.numbers else None

    @property
    def lucky(self) -> str:
        """The name of the Lucky Card that is being played, or "" if none is."""
        return str(self._step.get("_lucky"))

    @property
    def from_face_up(self) -> bool:
        """Is any of it a Face-Up card?"""
        return bool(self._step.get("_face_up"))

    @property
    def blind(self) -> bool:
        """Was it played as a Mystery card?"""
        return bool(self._step.get("_blind"))

    @property
    def plays(self) -> bool:
        """Does it play? Set it to say otherwise. A card that doesn't play picks up the pile."""
        self._only_in("turn.plays is known", *_WITH_A_CARD)
        return bool(self._step.plays) and not self._step.moment.endswith("pick_up")

    @plays.setter
    def plays(self, plays: bool) -> None:
        self._only_in("turn.plays can be changed", "before_play", "before_lucky")
        self._check_only_own_cards_count("changing what plays")
        self._step.plays = bool(plays)

    @property
    def flips(self) -> bool:
        """Will it flip the Disc, if it plays? Set it to say otherwise."""
        self._only_in("turn.flips is known", "before_play")
        return bool(self._step.flips)

    @flips.setter
    def flips(self, flips: bool) -> None:
        self._only_in("turn.flips can be changed", "before_play")
        self._step.flips = bool(flips)

    @property
    def picks_up(self) -> int:
        """How many cards of the pile the player must take, from the top. The rest stay."""
        self._only_in("turn.picks_up is known", "before_pick_up")
        return int(self._step.picks_up)

    @picks_up.setter
    def picks_up(self, cards: int) -> None:
        self._only_in("turn.picks_up can be changed", "before_pick_up")
        self._step.picks_up = max(check_whole("turn.picks_up", cards, None), 0)

    # The table.

    @property
    def last_mover(self) -> int | None:
        """The other player who moved most recently, if any has."""
        seat: int | None = self._step.table.mover_before
        self._step.saw_nobody = seat is None
        return seat

    @property
    def sitting_out(self) -> frozenset[int]:
        """The seats that will lose their next turn."""
        seats: frozenset[int] = self._step.table.sitting_out
        return seats

    @property
    def disc(self) -> tuple[int, ...]:
        """The pile, from bottom to top."""
        return tuple(map(ord, self._step.table.disc))

    @property
    def top(self) -> int | None:
        """The top card in the Disc, or None if it is empty."""
        return self.disc[-1] if self.disc else None

    @property
    def top_count(self) -> int:
        """How many cards of the top number lie together on top of the Disc."""
        disc = self._step.table.disc
        return len(disc) - len(disc.rstrip(disc[-1:]))

    @property
    def hand_size(self) -> int:
        return int(self._step.table.hand_size(self._me))

    @property
    def face_up(self) -> tuple[Card, ...]:
        return self._cards(sorted(self._step.table.face_up[self._me]))

    @property
    def mystery_left(self) -> int:
        return int(self._step.table.mystery_sizes[self._me])

    @property
    def draw_pile(self) -> int:
        """How many of the undealt cards are left."""
        return len(self._step.layout.undealt())

    @_seat_is_optional
    def hand(self, seat: int | None = None) -> tuple[Card, ...]:
        """A seat's hand, in order: by default the player's own."""
        seat = self._seat_or_mine(seat)
        if seat not in self._step.shown or self._step.table.secret_sizes[seat]:
            self._step.looked_at |= {seat}
        return self._cards(self._step.layout.hand(seat))

    @_seat_is_optional
    def cards_left(self, seat: int | None = None) -> int:
        """How many cards a seat has, counting Face-Up and Mystery cards."""
        return int(self._step.table.cards_left(self._seat_or_mine(seat)))

    # Choices.

    def pick_target(self, seats: Iterable[int]) -> int:
        """Let the player pick one of these seats. With none to pick from, the card stops here."""
        targets = tuple(map(Target, sorted({self._seat(seat) for seat in seats})))
        return int(
            self._choose("seat", targets, "Pick a player", self._step.moment == "lucky").seat
        )

    def pick_card(self, cards: Iterable[Card], ask: str = "Pick a card") -> Card:
        """Let the player pick one of these cards, in secret. With none, the rule stops here."""
        step, row = self._step, in_order(self._row(cards))
        looked_at = step.looked_at
        # Their whole hand, asked for in fixed words, tells them nothing of anyone else's.
        if row == step.layout.hand(self._me) and (ask == "Pick a card" or step.script.says(ask)):
            step.looked_at &= {self._me}
        try:
            card: Card = self._choose("card", self._cards(row), ask)
        finally:
            step.looked_at = looked_at
        return card

    def offer(self, numbers: Iterable[int]) -> None:
        """Let the player play these numbers together, if they hold them all and the first plays."""
        self._only_in("turn.offer works", "when_offered")
        if not isinstance(numbers, Iterable):
            raise RulesError(f"turn.offer takes a list. Write turn.offer([{numbers!r}]).")
        self._offer([Run(tuple(check_whole("a number", n, None) for n in numbers))])

    def offer_mystery(self) -> None:
        """Let the player turn over a Mystery card, though they are not yet unlocked."""
        self._only_in("turn.offer_mystery works", "when_offered")
        self._offer(map(Mystery, range(self.mystery_left)))

    # Moving cards.

    def flip(self) -> None:
        """Flip the Disc: the pile leaves play."""
        self._step.flip(self._me)

    def put_down(self, numbers: Iterable[int]) -> None:
        """Put numbers from the hand in the Disc, whatever is on top. Enough of a kind flip it."""
        step, row = self._step, self._take(numbers, self._me)
        if any(card in step.table.deck.lucky for card in row):
            raise RulesError("Only numbers go in the Disc. For a Lucky Card, use turn.discard.")
        step.table.disc += row
        step.tell_cards("{name} puts {cards} in the Disc.", self._me, row)
        if row and self.top_count >= self.rules.flip_at:
            self.flip()

    def pick_up(self, seat: int) -> None:
        """Put the pile in a seat's hand."""
        self.pick_up_top(seat, len(self._step.table.disc))

    def pick_up_top(self, seat: int, cards: int = 1) -> None:
        """Put so many cards from the top of the pile in a seat's hand."""
        seat = self._seat(seat)
        if self._step.table.disc:
            self._step.pick_up(seat, check_whole("the number of cards", cards, 0))
            self._step.tell_hand(seat)

    def draw(self, cards: int = 1) -> None:
        """Draw undealt cards into the hand, for as long as there are any."""
        self._step.draw(self._me, check_whole("the number of cards", cards, None))

    def discard(self, cards: Iterable[Card]) -> None:
        """Show cards from the hand, and put them out of play."""
        row = self._take(cards, self._me)
        self._step.table.gone += row
        self._step.tell_cards("{name} discards {cards}.", self._me, row)

    @_seat_is_optional
    def give(self, cards: Iterable[Card], to: int, giver: int | None = None) -> None:
        """Show cards from the player's hand (or the giver's), and put them in another hand."""
        to = self._seat(to)
        if row := self._take(cards, self._seat_or_mine(giver)):
            self._step.table.add_to_hand(to, row)
            self._step.tell_hand(to)

    def swap_hands(self, one: int, other: int) -> None:
        """Show two seats' hands, and swap them."""
        step, seats = self._step, (self._seat(one), self._seat(other))
        rows = [self._take(self._cards(step.layout.hand(seat)), seat) for seat in seats]
        for seat, row in sorted(zip(seats[::-1], rows, strict=True)):
            if row:
                step.table.add_to_hand(seat, row)
                step.tell_hand(seat)

    def swap_face_up(self, from_hand: Card, face_up: Card) -> None:
        """Lay a card from the hand Face-Up, in place of one that joins the hand."""
        self.take_face_up(face_up)
        self.lay_face_up(from_hand)

    def take_face_up(self, card: Card) -> None:
        """Take a Face-Up card into the hand."""
        if card not in self.face_up:
            raise RulesError(f"Seat {self._me} has no {card!r} Face-Up. See turn.face_up.")
        step, row = self._step, self._row([card])
        step.table.take_face_up(self._me, row, 1)
        step.table.add_to_hand(self._me, row)
        step.tell_cards("{name} takes {cards} into hand.", self._me, row)

    def lay_face_up(self, card: Card) -> None:
        """Lay a card from the hand Face-Up."""
        self._step.lay_face_up(self._me, self._take([card], self._me))

    def reveal_mystery(self) -> None:
        """Turn one Mystery card into a Face-Up card, if any is left."""
        if self.mystery_left:
            self._step.check_nothing_is_being_played()
            self._step.lay_face_up(self._me, self._step.take_mystery(self._me, 0))

    def show_hand(self) -> None:
        """Let everyone see the hand."""
        step = self._step
        row = self._take(self._cards(step.layout.hand(self._me)), self._me)
        step.table.add_to_hand(self._me, row)
        step.shown, step.looked_at = step.shown | {self._me}, step.looked_at - {self._me}
        step.tell_cards("{name} shows {cards}.", self._me, row)

    def reveal(self) -> None:
        """Let what happens next depend on the hands that were looked at, though all will see it."""
        self._reveal()

    def peek(self) -> None:
        """Let the player, but not the rule, see one more of their own Mystery cards."""
        self._step.peek(self._me)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that are about to win."""
        self._only_in("turn.winners is known", "at_end")
        seats: tuple[int, ...] = self._step.would_win
        return seats

    @property
    def points(self) -> int:
        """What the winner is about to score. Set it to say otherwise."""
        self._only_in("turn.points is known", "at_end")
        return int(self._step.points())

    @points.setter
    def points(self, points: int) -> None:
        self._only_in("turn.points can be changed", "at_end")
        self._step.prize = check_whole("turn.points", points, 0)

    def _offer(self, moves: Iterable[Run | Mystery]) -> None:
        self._check_only_own_cards_count("offering a move")
        self._step.offers.update(dict.fromkeys(moves, self._step.script.title))

    def _take(self, cards: Iterable[Card], seat: int) -> str:
        layout, row = self._step.layout, self._row(cards)
        for card in row:
            if card not in layout.hand(seat):
                raise RulesError(
                    f"Seat {seat} has no {self._cards(card)[0]!r} in hand to give. "
                    "Choose from turn.hand(), which may be empty."
                )
            layout.take_from_hand(seat, card, 1)
        return row

    def _row(self, cards: Iterable[Card]) -> str:
        if isinstance(cards, int | str):
            raise RulesError(f"this takes a list of cards. Put it in square brackets: [{cards!r}].")
        return str(self._step.table.deck.row(cards))

    def _cards(self, row: Iterable[str]) -> tuple[Card, ...]:
        cards: tuple[Card, ...] = self._step.table.deck.cards(row)
        return cards

    def _seat_or_mine(self, seat: int | None) -> int:
        return self._me if seat is None else self._seat(seat)

    def _seat(self, seat: Any) -> int:
        if seat is None:
            raise RulesError(_NOBODY)
        return super()._seat(seat)
