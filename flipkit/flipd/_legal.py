"""Which moves a player may make."""

from functools import cache

from flipkit.flipd._deck import Row
from flipkit.flipd._table import Table
from flipkit.flipd.moves import Lucky, Move, Mystery, Play

Moves = tuple[Move, ...]


def legal_moves(table: Table, hand: Row) -> Moves:
    if table.winners:
        return ()
    deck, seat = table.deck, table.player
    face_up, mystery = table.face_up[seat], table.mystery_sizes[seat]
    if deck.rules.hand_first and hand:
        face_up, mystery = "", 0
    held, top = hand + face_up, table.disc[-1:]

    moves: Moves = ()
    for card in deck.playable[top]:
        if card in face_up:
            moves += _plays(card, hand.count(card), face_up.count(card))
        elif card in hand:
            moves += deck.hand_plays[card][hand.count(card)]
    if not moves or deck.rules.free_pickup:  # one card that is too high, which picks up the Disc
        for card in deck.too_high[top]:
            if card in face_up:
                moves += _plays(card, 0, 1)
            if card in hand:
                moves += deck.hand_plays[card][1]
    if held.strip(deck.numbers):  # what is left is Lucky Cards
        for card in deck.lucky:
            if card in held:
                moves += _luckies(deck.lucky[card].name, card in hand, card in face_up)
    if mystery and not face_up:
        moves += _mysteries(mystery)
    return moves


# The same few lists come up again and again, so each is made once.


@cache
def _plays(card: str, hand: int, face_up: int) -> Moves:
    counts = [(h, f) for h in range(hand + 1) for f in range(face_up + 1) if h or f]
    return tuple(Play(ord(card), h, f) for h, f in counts)


@cache
def _luckies(name: str, hand: bool, face_up: bool) -> Moves:
    return tuple(Lucky(name, up) for up, is_held in ((True, face_up), (False, hand)) if is_held)


@cache
def _mysteries(count: int) -> Moves:
    return tuple(map(Mystery, range(count)))
