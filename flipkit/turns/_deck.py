"""A simple deck for a new game. It has no order: each draw is luck's choice among what is left."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import Any

from flipkit.errors import RulesError
from flipkit.settings import check_whole
from flipkit.turns._game_turn import GameTurn
from flipkit.turns.cells import Places, Values
from flipkit.turns.turn import evenly

Cards = tuple[Any, ...]


class DeckTurn(GameTurn):
    """A turn of a game that has a deck. Hands are hidden, and all else is open."""

    __slots__ = ()

    @property
    def deck_size(self) -> int:
        self._notice("others")
        return len(self._step.get("_deck"))

    @property
    def hand(self) -> Cards:
        """The player's cards, in order."""
        self._step.looked_at |= {self._me}
        return self._held

    @property
    def hand_size(self) -> int:
        return len(self._held)

    def draw(self) -> Any:
        """Turn up a card for all to see. An empty deck is shuffled first."""
        return self._take_from_deck(is_secret=False)

    def deal(self, cards: int = 1) -> None:
        """Draw cards into the hand, where nobody else sees them. It stops if the deck runs out."""
        self._notice("hidden cards")
        for _ in range(min(check_whole("the number of cards", cards, None), self.deck_size)):
            card = self._take_from_deck(is_secret=True)
            self._hold([*self._held, card])

    def play_card(self, cards: Iterable[Any] | None = None, ask: str = "Play a card") -> Any:
        """Let the player pick a card from the hand, or from these of them, and show it.

        Gives the card, or None if there is none to play.
        """
        step, allowed = self._step, self._held if cards is None else list(cards)
        options = tuple(card for card in self._held if card in allowed)
        step.looked_at -= {self._me}
        if not options:
            return None
        card = self._choose("card", options, ask)
        step.laid += (len(step.answers),)
        if step.names:
            step.log.pop()  # in place of "picks a card"
        step.tell("{name} plays {card}.", self._me, card=card)
        self._hold(_without(self._held, [card]))
        return card

    def discard(self, card: Any) -> Any:
        """Take this card from the hand, for all to see. Gives the card."""
        if card not in self._held:
            raise RulesError("That card is not in the hand. Check first: if card in turn.hand.")
        self._hold(_without(self._held, [card]))
        self._step.tell("{name} gives up {card}.", self._me, card=card)
        return card

    def keep(self, card: Any) -> None:
        """Put a card that was drawn, played or discarded into the hand."""
        in_play = [*self._step.get("_deck"), *(c for s in self.seats for c in self.of(s)._held)]
        if card not in _without(self.rules._deck, in_play):
            raise RulesError("Only a card that was drawn, played or discarded can be kept.")
        self._hold([*self._held, card])
        self._step.tell("{name} takes {card}.", self._me, card=card)

    def reveal(self) -> None:
        """Let what happens next depend on the hands that were looked at, though all will see it."""
        self._reveal()

    def show_hand(self) -> Cards:
        """Show the whole hand and give it up. Gives its cards."""
        cards = self._held
        self._hold(())
        self._step.looked_at -= {self._me, self._step.player}  # the player has called a showdown
        self._step.tell(
            "{name} shows {cards}.", self._me, cards=", ".join(map(str, cards)) or "none"
        )
        return cards

    def shuffle(self) -> None:
        """Put every card that is not in a hand back in the deck."""
        step = self._step
        held = [card for seat in self.seats for card in self.of(seat)._held]
        step.set("_deck", self._in_order(_without(self.rules._deck, held)))
        step.tell("The deck is shuffled.")

    def _check_nothing_leaks(self, what: str) -> None:
        if self._step.looked_at:
            raise RulesError(
                f"It has looked at a hidden hand, so {what} could give it away. If everyone is "
                "meant to learn that much, put turn.reveal() on the line before."
            )

    def _take_from_deck(self, is_secret: bool) -> Any:
        step = self._step
        if not self.deck_size:
            self.shuffle()
        if not (deck := step.get("_deck")):
            raise RulesError("every card is in a hand, so none can be drawn. Use a bigger deck.")
        card = self._luck("draw", evenly(deck), "{name} draws {what}.", is_secret)
        step.set("_deck", self._in_order(_without(deck, [card])))
        return card

    @property
    def _held(self) -> Cards:
        cards: Cards = self._step.cells.get(self._step.plan.places.each["_hand"] + self._me)
        return cards

    def _hold(self, cards: Iterable[Any]) -> None:
        self._step.cells.set(self._step.plan.places.each["_hand"] + self._me, self._in_order(cards))

    @staticmethod
    def _in_order(cards: Iterable[Any]) -> Cards:
        return tuple(sorted(cards, key=lambda card: (isinstance(card, str), card)))


def redacted(places: Places, values: Values, seat: int) -> Values:
    """What a seat may know: the other hands as sizes, with their cards counted in the deck."""
    if "_deck" not in places.shared:
        return values
    row, deck = list(values), places.shared["_deck"]
    for other, hand in enumerate(places.by_seat(values, "_hand")):
        if other != seat:
            row[deck] = DeckTurn._in_order(row[deck] + hand)
            row[places.each["_hand"] + other] = (None,) * len(hand)
    return tuple(row)


def dealt_afresh(places: Places, values: Values, laid: Cards, rng: Random) -> Values:
    """The reverse of `redacted`, by guessing. `laid` has each (seat, card) played since."""
    if "_deck" not in places.shared:
        return values
    row, deck = list(values), places.shared["_deck"]
    unseen = rng.sample(row[deck], len(row[deck]))
    hands = [list(hand) for hand in places.by_seat(values, "_hand")]
    for seat, card in laid:
        if None in hands[seat] and card in unseen:
            hands[seat][hands[seat].index(None)] = unseen.pop(unseen.index(card))
    for seat, hand in enumerate(hands):
        cards = [unseen.pop() if card is None else card for card in hand]
        row[places.each["_hand"] + seat] = DeckTurn._in_order(cards)
    row[deck] = DeckTurn._in_order(unseen)
    return tuple(row)


def _without(cards: Iterable[Any], taken: Iterable[Any]) -> list[Any]:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return left
