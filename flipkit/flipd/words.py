"""FLIP'D in plain words: what a move did, and why one can't be made. All of it is public."""

from collections import Counter

from flipkit.flipd._deck import Deck, Row
from flipkit.flipd._table import Layout, Table
from flipkit.flipd._view import View
from flipkit.flipd.moves import Card, Lucky, Move, Mystery, Play, Run, Target
from flipkit.flipd.stock import equal_or_lower
from flipkit.settings import whole
from flipkit.words import listed

_HAND_FIRST = "in these rules your hand must be empty first. Play a card from your hand."


def why_not(view: View, move: object) -> str:
    """Why this seat can't make a move that isn't in `view.moves`, and what to do instead."""
    if view.winners:
        return "the deal is over. Start a new one."
    if view.seat != view.player:
        return "it is not your turn. Wait for it."
    if view.aiming:
        return f"your Lucky Card needs a target first. Play {listed(view.moves, 'or')}."
    match move:
        case Play(number, hand, face_up) if None not in map(whole, (number, hand, face_up)):
            return _why_not_play(view, move)
        case Lucky(str(name), face_up) if name in view.rules.deck:
            return _why_not_held(view, name, not face_up, bool(face_up)) or _choose(view, move)
        case Mystery(place):
            return _why_not_mystery(view, place)
        case Target():
            return "no card is waiting for a target. Play the Lucky Card first, then pick."
    return _choose(view, move)


def _choose(view: View, move: object) -> str:
    return f"{move!r} is not a move here. Choose one of view.moves, such as {view.moves[0]!r}."


def _why_not_play(view: View, move: Play) -> str:
    if min(move.hand, move.face_up) < 0 or not move.hand + move.face_up:
        return f"a play needs at least one card. Try Play({move.number}, hand=1)."
    if reason := _why_not_held(view, move.number, move.hand, move.face_up):
        return reason
    if view.plays(move.number):
        return _choose(view, move)
    fault = "is higher than" if view.rules.beats is equal_or_lower else "doesn't play on"
    problem = f"{_a(move.number)} {fault} the {view.disc[-1]} in the Disc"
    fits = sorted({m.number for m in view.moves if isinstance(m, Play) and view.plays(m.number)})
    if fits and not view.rules.free_pickup:
        return f"{problem}, and you have a card that plays. Play {listed(map(_a, fits), 'or')}."
    return f"{problem}, so it picks up the pile. Play just one."


def _why_not_held(view: View, card: Card, hand: int, face_up: int) -> str | None:
    in_hand, on_table = view.hand.count(card), view.face_up[view.seat].count(card)
    if hand > in_hand or face_up > on_table:
        return (
            f"you have {in_hand} of the card {card!r} in your hand and {on_table} Face-Up. "
            "Play only cards that you have."
        )
    return _HAND_FIRST if face_up and view.hand and view.rules.hand_first else None


def _why_not_mystery(view: View, place: object) -> str:
    left, covering = view.mystery_sizes[view.seat], len(view.face_up[view.seat])
    if not left:
        return "you have no Mystery cards left. Play another card."
    if covering:
        return (
            f"Mystery cards unlock once your Face-Up cards are gone, and you have {covering} left."
        )
    if view.hand and view.rules.hand_first:
        return _HAND_FIRST
    return f"you have no Mystery card at place {place!r}. Choose a place from 0 to {left - 1}."


def opening(table: Table) -> str:
    """The cards that are out of play before anyone moves. Bots and the coach count them as seen."""
    lucky = table.deck.lucky
    cards = cards_in_words(table.deck, table.gone)
    if not cards:
        return ""
    if table.mover is None and len(table.disc) <= 1 and set(table.gone) <= set(lucky):
        they_are = "it is" if len(table.gone) == 1 else "they are"
        return f"The dealer passed over {cards}, so {they_are} out of play."
    return f"Already out of play: {cards}."


def action(layout: Layout, move: Move | Run) -> str:
    table, deck = layout.table, layout.table.deck
    match move:
        case Play(number, hand, face_up):
            cards = _copies(number, hand + face_up)
            where = f" ({_few(face_up) + ' ' if hand else ''}Face-Up)" if face_up else ""
            return f"plays {cards}{where}"
        case Run(numbers):
            return f"plays {listed(numbers)} together"
        case Lucky(name, from_table):
            where = " (Face-Up)" if from_table else ""
            return f"plays {cards_in_words(deck, deck.letter_of[name])}{where}"
    card = layout.mystery[table.player][move[0]]
    return f"turns over a Mystery card: {cards_in_words(deck, card)}"


def cards_in_words(deck: Deck, row: Row) -> str:
    return listed(
        (f"{count} × " if count > 1 else "") + deck.lucky[card].title
        if card in deck.lucky
        else _copies(ord(card), count)
        for card, count in Counter(row).items()
    )


def _copies(number: int, count: int) -> str:
    return _a(number) if count == 1 else f"{_few(count)} {number}s"


def _a(number: int) -> str:
    return f"{'an' if str(number)[0] == '8' or number in (11, 18) else 'a'} {number}"


def _few(count: int) -> str:
    words = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count - 1] if count <= len(words) else str(count)
