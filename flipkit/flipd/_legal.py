"""Which moves a player may make."""

from functools import cache

from flipkit.flipd._deck import Row
from flipkit.flipd._table import Table
from flipkit.flipd.moves import Move, Mystery, Play

Moves = tuple[Move, ...]


def legal_moves(table: Table, hand: Row) -> Moves:
    if table.winners:
        return ()
    deck, seat = table.deck, table.player
    face_up, mystery = table.face_up[seat], table.mystery_sizes[seat]
    if deck.rules.hand_first and hand:
        face_up, mystery = "", 0
    held, top = hand + face_up, table.disc[-1] if table.disc else ""

    moves: Moves = ()
    for card in deck.playable[top]:
        if card in held:
            if card in face_up:
                moves += _plays(card, hand.count(card), face_up.count(card))
            else:
                moves += deck.from_hand[card][hand.count(card)]

    singles = deck.luckies
    if not moves or deck.rules.free_pickup:  # one card that is too high, which picks up the Disc
        singles = deck.too_high[top] + singles
    for card in singles:
        if card in held:
            if card in face_up:
                moves += deck.from_face_up[card]
            if card in hand:
                moves += deck.from_hand[card][1]

    if mystery and not face_up:
        moves += _mysteries(mystery)
    return moves


def choices_among(moves: Moves) -> int:
    """Mystery cards count as one. `legal_moves` lists them last, from place 0."""
    last = moves[-1]
    return len(moves) - last.place if isinstance(last, Mystery) else len(moves)


# The same few lists come up again and again, so each is made once.


@cache
def _plays(card: str, hand: int, face_up: int) -> Moves:
    counts = [(h, f) for h in range(hand + 1) for f in range(face_up + 1) if h or f]
    return tuple(Play(ord(card), h, f) for h, f in counts)


@cache
def _mysteries(count: int) -> Moves:
    return tuple(map(Mystery, range(count)))
