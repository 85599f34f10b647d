"""Quick FLIP'D, with one chosen card planted in seat 0's hand."""

from functools import cache
from random import Random

from flipkit import Record, flipd, play
from flipkit.game import Bot

RULES = flipd.Rules()
HAND = 5
MOST_MOVES = 200

Card = int | str
FOR_SALE: dict[Card, str] = {
    "sit-out": "Your rival loses their next turn, so you go again.",
    10: "The highest number. Any card can follow it.",
    "free-flip": "Clear the pile away, and lead again.",
    0: "The lowest number.",
    "turn-around": "Reverse the order of play. With two players, your rival is still next.",
}
PLANTED: list[Card | None] = [None, *FOR_SALE]
"""None leaves the hand as it was dealt."""


def title_of(card: Card | None) -> str:
    lucky = {each.name: each.title for each in RULES.lucky}
    return "An ordinary card" if card is None else lucky.get(str(card), f"A plain {card}")


@cache
def _numbers(rules: flipd.Rules) -> list[Card]:
    return [card for card, n in rules.deck.items() if isinstance(card, int) for _ in range(n)]


def deal(
    card: Card | None, seed: int, rules: flipd.Rules = RULES, hand: int = HAND, price: int = 0
) -> flipd.State:
    """A seed gives the same numbers and the same starter, whatever the card and its price."""
    rng = Random(seed)
    first = rng.randrange(2)
    shuffled = rng.sample(_numbers(rules), 40)
    mine, theirs, extra = shuffled[:hand], shuffled[hand : 2 * hand], shuffled[2 * hand : -1]
    if card is not None:
        mine[0] = card
    return flipd.position(
        [mine + extra[:price], theirs], disc=shuffled[-1:], player=first, rules=rules
    )


def played(start: flipd.State, holder: Bot = flipd.bots.greedy) -> Record:
    return play(start.rules, [holder, flipd.bots.greedy], 1, MOST_MOVES, start=start)


def is_won(start: flipd.State, holder: Bot = flipd.bots.greedy) -> bool:
    return played(start, holder).winners == (0,)
