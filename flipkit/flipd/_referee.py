"""What each legal move does to the cards."""

from flipkit.flipd._effects import check_picking_ends, run_card
from flipkit.flipd._table import Aim, Layout
from flipkit.flipd.moves import Lucky, Move, Mystery, Play


def carry_out(before: Layout, move: Move) -> Layout:
    """The layout after a move, which must be legal."""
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
    if isinstance(move, Mystery):
        card = layout.take_mystery(seat, move.place)
        if card in table.deck.lucky:
            return _play_lucky(layout, card, blind=True)
        return _play_number(layout, card, 1)
    assert table.aim, "only a Lucky Card asks for a Target"
    return _take_effect(layout, table.aim.card, table.aim.blind, (*table.aim.picked, move.seat))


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
        layout.end_if_anyone_is_out()
    elif not flips:  # whoever flips the Disc leads again
        table.pass_turn()
    return layout


def _play_lucky(layout: Layout, card: str, blind: bool) -> Layout:
    layout.table.gone += card
    return layout if layout.end_if_anyone_is_out() else _take_effect(layout, card, blind, ())


def _take_effect(layout: Layout, card: str, blind: bool, picked: tuple[int, ...]) -> Layout:
    """Run a card's function on a copy. If it asks for a target, wait, then run it afresh."""
    answers = iter(picked)
    turn = run_card(layout, card, blind, lambda choices: next(answers, None))
    if turn._asks:
        if picked:
            check_picking_ends(layout, card, blind, picked)
        layout.table.aim = Aim(card, blind, picked, turn._asks)
        return layout
    after = turn._layout
    if not after.end_if_anyone_is_out() and turn._next != turn.player:
        after.table.pass_turn(turn._next)
    return after
