"""What each legal move does to the cards."""

from flipkit.flipd._paused import answered, take_effect
from flipkit.flipd._table import Layout
from flipkit.flipd.moves import Lucky, Move, Mystery, Play


def carry_out(before: Layout, move: Move) -> Layout:
    """The layout after a move, which must be legal."""
    if before.pause:
        return answered(before.pause, move)
    table = before.table.copy()
    layout = Layout(table, before.secret, before.mystery)  # before.copy(), less one call a move
    seat = table.player
    if table.mover != seat:
        table.mover_before, table.mover = table.mover, seat

    if isinstance(move, Play):
        card = chr(move.number)
        if move.hand:
            layout.take_from_hand(seat, card, move.hand)
        if move.face_up:
            table.take_face_up(seat, card, move.face_up)
        return _play_number(layout, card, move.hand + move.face_up)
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
    if table.disc and card in deck.too_high[table.disc[-1]]:
        table.pick_up(seat, card)  # it comes back, with the pile
        table.pass_turn()
        return layout
    table.disc += card * count
    flips = table.disc.endswith(card * deck.rules.flip_at)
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
    if table.cards_left(table.player):
        return take_effect(layout, table.deck.lucky[card].name, blind)
    layout.score((table.player,))
    return layout
