"""FLIP'D in plain words: what a move did, and why one can't be made. All of it is public."""

from collections import Counter
from collections.abc import Iterator, Sequence

from flipkit.flipd._table import Layout, Table
from flipkit.flipd._view import View
from flipkit.flipd.moves import Card, Lucky, Move, Mystery, Play, Target
from flipkit.flipd.stock import equal_or_lower
from flipkit.settings import whole
from flipkit.words import count_of, listed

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
    cards = listed(
        (f"{count} × " if count > 1 else "") + lucky[card].title
        if card in lucky
        else _copies(ord(card), count)
        for card, count in Counter(table.gone).items()
    )
    if not cards:
        return ""
    if table.mover is None and len(table.disc) <= 1 and set(table.gone) <= set(lucky):
        they_are = "it is" if len(table.gone) == 1 else "they are"
        return f"The dealer passed over {cards}, so {they_are} out of play."
    return f"Already out of play: {cards}."


def describe(layout: Layout, move: Move, after: Table, names: Sequence[str]) -> str:
    before = layout.table
    sentences = [f"{names[before.player]} {_action(layout, move, names)}."]
    return " ".join([*sentences, *_results(before, after, names)])


def _action(layout: Layout, move: Move, names: Sequence[str]) -> str:
    table = layout.table

    def titled(letter: str) -> str:
        lucky = table.deck.lucky.get(letter)
        return lucky.title if lucky else _a(ord(letter))

    match move:
        case Play(number, hand, face_up):
            cards = _copies(number, hand + face_up)
            where = f" ({_few(face_up) + ' ' if hand else ''}Face-Up)" if face_up else ""
            return f"plays {cards}{where}"
        case Lucky(name, from_table):
            return f"plays {titled(table.deck.letter_of[name])}{' (Face-Up)' * from_table}"
        case Mystery(place):
            return f"turns over a Mystery card: {titled(layout.mystery[table.player][place])}"
        case Target(seat):
            return f"picks {names[seat]}"


def _results(before: Table, after: Table, names: Sequence[str]) -> Iterator[str]:
    """What changed, read from the table itself, so that any invented card is described too."""
    lucky = before.deck.lucky
    left_play = after.gone[len(before.gone) :]
    flipped = any(card not in lucky for card in left_play)
    if flipped:
        yield "The Disc is FLIP'D!"
    if before.aim or any(card in lucky for card in left_play):
        yield from _gains(before, after, names)
    elif not flipped and not after.disc:
        pile = count_of(len(before.disc) + 1, "card")
        yield f"It doesn't play, so {names[before.player]} picks up {pile}."
    if after.direction != before.direction:
        yield "Play changes direction."
    for seat in sorted(after.sitting_out - before.sitting_out):
        yield f"{names[seat]} will sit out a turn."
    for seat in after.sat_out:
        yield f"{names[seat]} sits out."
    for seat in after.winners:
        yield f"{names[seat]} is out of cards, and wins {count_of(after.points[seat], 'point')}!"
    if after.player == before.player and not (after.winners or after.aim):
        yield f"{names[after.player]} goes again."


def _gains(before: Table, after: Table, names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        if len(after.known[seat]) > len(before.known[seat]):
            yield f"{name} now holds {count_of(after.hand_size(seat), 'card')}."


def _copies(number: int, count: int) -> str:
    return _a(number) if count == 1 else f"{_few(count)} {number}s"


def _a(number: int) -> str:
    return f"{'an' if str(number)[0] == '8' or number in (11, 18) else 'a'} {number}"


def _few(count: int) -> str:
    words = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[count - 1] if count <= len(words) else str(count)
