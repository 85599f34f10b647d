"""What each legal move does to the cards.

The published Lucky Cards take short cuts here, which do just what their functions in stock.py do.
"""

from flipkit.flipd._paused import card_waiting, layout_of, take_effect, wait_for_target
from flipkit.flipd._table import Layout
from flipkit.flipd.moves import Lucky, Move, Mystery, Play, Target
from flipkit.flipd.stock import free_flip, sit_out, turn_around


def carry_out(before: Layout, move: Move) -> Layout:
    """The layout after a move, which must be legal."""
    if before.pause:
        if isinstance(move, Target) and card_waiting(before.pause) is sit_out:
            return _sit_out(before.copy(), move.seat)
        return layout_of(before.pause.after(move))
    return change(before.copy(), move)


def change(layout: Layout, move: Move) -> Layout:
    """The same, for a layout that nobody else holds, with nothing being asked."""
    table = layout.table
    seat = table.player
    if table.mover != seat:
        table.mover_before, table.mover = table.mover, seat

    if isinstance(move, Play):
        card, hand, face_up = chr(move.number), move.hand, move.face_up
        if hand:
            layout.take_from_hand(seat, card, hand)
        if face_up:
            table.take_face_up(seat, card, face_up)
        return _play_number(layout, card, hand + face_up)
    if isinstance(move, Lucky):
        card = table.deck.letter_of[move.name]
        if move.face_up:
            table.take_face_up(seat, card, 1)
        else:
            layout.take_from_hand(seat, card, 1)
        return _play_lucky(layout, card, blind=False)
    assert isinstance(move, Mystery), "only a card or a rule asks for anything else"
    card = layout.take_mystery(seat, move.place)
    if card in table.deck.lucky:
        return _play_lucky(layout, card, blind=True)
    return _play_number(layout, card, 1)


def _play_number(layout: Layout, card: str, count: int) -> Layout:
    table = layout.table
    deck, seat = table.deck, table.player
    top = table.disc[-1] if table.disc else ""
    if card in deck.too_high[top]:
        table.pick_up(seat, card)  # it comes back, with the pile
        table.pass_turn()
        return layout
    table.disc += card * count
    # Since `flip_at` is 2 or more, one card on another number is never enough.
    flips = (count > 1 or card == top) and table.disc.endswith(card * deck.rules.flip_at)
    if flips:
        table.flip()
    if not table.known[seat] and not table.cards_left(seat):  # the first test is the quick one
        layout.score((seat,))
    elif not flips:  # whoever flips the Disc leads again
        table.pass_turn()
    return layout


def _play_lucky(layout: Layout, card: str, blind: bool) -> Layout:
    table = layout.table
    table.gone += card
    lucky = table.deck.lucky[card]
    if not table.cards_left(table.player):
        layout.score((table.player,))
    elif lucky.effect is free_flip and table.disc:
        table.flip()
    elif lucky.effect is turn_around:
        table.direction *= -1
        table.pass_turn(table.mover_before)
    elif lucky.effect is sit_out and not table.sitting_out:
        return wait_for_target(layout, lucky, blind)
    else:
        return take_effect(layout, lucky.name, blind)
    return layout


def _sit_out(layout: Layout, seat: int) -> Layout:
    layout.table.sitting_out |= {seat}
    layout.table.pass_turn()
    return layout
