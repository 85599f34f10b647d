"""Laying out the cards: a shuffled deal, or any position written down."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import repeat, starmap
from random import Random
from typing import Any

from flipkit.errors import RulesError
from flipkit.flipd._deck import Deck, Row, in_order
from flipkit.flipd._table import Layout, Table
from flipkit.flipd.moves import Card
from flipkit.settings import check_whole

Rows = Sequence[Iterable[Card]]


def deal(deck: Deck, players: int, first: int, rng: Random) -> Layout:
    rules = deck.rules
    # Python promises the same `random()` from a seed in every version, but not the same shuffle.
    randoms = starmap(rng.random, repeat(()))
    shuffled = "".join(sorted(deck.whole, key=partial(next, randoms)))
    each = rules.mystery + rules.face_up + rules.hand
    mystery: tuple[Row, ...] = ()
    face_up = hands = mystery
    for seat in range(players):
        cards = shuffled[(seat - first) % players * each :][:each]
        mystery += (cards[: rules.mystery],)
        face_up += (in_order(cards[rules.mystery :][: rules.face_up]),)
        hands += (in_order(cards[rules.mystery + rules.face_up :]),)

    # The dealer turns up cards until a number comes. Everyone sees the Lucky Cards passed over.
    leftover = shuffled[players * each :]
    rest = leftover.lstrip(deck.luckies)
    passed_over = leftover[: len(leftover) - len(rest)]
    return _lay(deck, hands, face_up, mystery, rest[:1], passed_over, first)


def from_data(
    deck: Deck,
    hands: Rows,
    face_up: Rows | None = None,
    mystery: Rows | None = None,
    disc: Iterable[Card] = (),
    player: int = 0,
    direction: int = 1,
    sitting_out: Iterable[int] = (),
    gone: Iterable[Card] = (),
    known: Rows | None = None,
    movers: Sequence[int | None] = (None, None),
) -> Layout:
    """A layout from cards as people write them, checked. `known` cards join the `hands`."""
    players = deck.rules._check_players(len(_list("hands", hands)))

    def rows(name: str, given: Rows | None) -> tuple[Row, ...]:
        if given is None:
            return ("",) * players
        if len(_list(name, given)) != players:
            raise RulesError(f"{name} needs a list of cards for each of the {players} hands.")
        return tuple(deck.row(_list(f"a seat's part of {name}", cards)) for cards in given)

    def seat(name: str, value: object) -> int:
        return check_whole(name, value, 0, players - 1)

    layout = _lay(
        deck,
        hands=tuple(map(in_order, rows("hands", hands))),
        face_up=tuple(map(in_order, rows("face_up", face_up))),
        mystery=rows("mystery", mystery),
        disc=deck.row(_list("disc", disc)),
        gone=deck.row(_list("gone", gone)),
        player=seat("player", player),
    )
    table = layout.table
    table.known = rows("known", known)
    table.direction = check_whole("direction", direction, -1, 1)
    table.sitting_out = frozenset(seat("sitting_out", s) for s in _list("sitting_out", sitting_out))
    table.mover, table.mover_before = (s if s is None else seat("last_mover", s) for s in movers)
    _check(layout)
    return layout


def to_data(layout: Layout) -> dict[str, Any]:
    """The arguments with which `from_data` makes this layout."""
    table = layout.table
    if layout.pause or table.winners:
        raise RulesError("a game can start only between turns. Use a state before or after this.")

    def written(rows: Iterable[Row]) -> list[list[Card]]:
        return [list(table.deck.cards(row)) for row in rows]

    return {
        "hands": written(layout.secret),
        "known": written(table.known),
        "face_up": written(table.face_up),
        "mystery": written(layout.mystery),
        "disc": list(table.deck.cards(table.disc)),
        "gone": list(table.deck.cards(table.gone)),
        "player": table.player,
        "direction": table.direction,
        "sitting_out": sorted(table.sitting_out),
        "movers": [table.mover, table.mover_before],
    }


def guess(table: Table, seat: int, secret: Row, peeked: Mapping[int, str], rng: Random) -> Layout:
    """A layout that this seat can't tell from the real one: the unseen cards are shuffled."""
    seen = "".join((secret, *peeked.values(), table.disc, table.gone, *table.known, *table.face_up))
    unseen = [*(Counter(table.deck.whole) - Counter(seen)).elements()]
    rng.shuffle(unseen)

    def dealt(count: int, places: Mapping[int, str]) -> Row:
        return "".join(places.get(place) or unseen.pop() for place in range(count))

    hands = (
        secret if other == seat else in_order(dealt(size, {}))
        for other, size in enumerate(table.secret_sizes)
    )
    mystery = (
        dealt(size, peeked if other == seat else {})
        for other, size in enumerate(table.mystery_sizes)
    )
    return Layout(table, tuple(hands), tuple(mystery))


def _lay(
    deck: Deck,
    hands: tuple[Row, ...],
    face_up: tuple[Row, ...],
    mystery: tuple[Row, ...],
    disc: Row,
    gone: Row,
    player: int,
) -> Layout:
    hand_sizes, mystery_sizes = tuple(map(len, hands)), tuple(map(len, mystery))
    table = Table(deck, ("",) * len(hands), hand_sizes, face_up, mystery_sizes, disc, gone, player)
    return Layout(table, hands, mystery)


def _list(name: str, items: object) -> list[Any]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise RulesError(f"{name} is {items!r}. Make it a list, in square brackets.")
    return list(items)


def _check(layout: Layout) -> None:
    table, deck = layout.table, layout.table.deck
    seats = range(len(layout.secret))
    if not table.direction:
        raise RulesError("direction is 0. Make it 1 for play to the left, or -1 for reversed.")
    if any(card in deck.lucky for card in table.disc):
        raise RulesError("Lucky Cards never stay in the Disc. Put only numbers there.")
    for seat in seats:
        if not table.cards_left(seat):
            raise RulesError(f"seat {seat} has no cards, so it has won already. Give it a card.")
    used = Counter(deck.cards(table.disc + table.gone + "".join(map(layout.all_cards, seats))))
    for card, copies in deck.rules.deck.items():
        if used[card] > copies:
            raise RulesError(
                f"the position has {used[card]} of the card {card!r}, and the deck only {copies}. "
                "Take some away, or raise decks."
            )
