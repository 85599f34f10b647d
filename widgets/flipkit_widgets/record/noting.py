"""A board's finished game, as a line of the student's record."""

import time

from flipkit.work.played import Choices, Played, game_id
from flipkit_widgets.boards import Board
from flipkit_widgets.boards.game import Game
from flipkit_widgets.boards.seats import seat_named


def id_of(game: Game) -> str:
    """The same in every tab and on every device, and however the game ends."""
    record = game.record
    return game_id(record.rules.fingerprint, record.seed, [seat.bot for seat in game.seats])


def played_on(board: Board, kind: str) -> Played:
    game, record = board._game, board.record
    seat = _seat_of(game, board._person.name)
    won = seat in record.winners if seat is not None and record.players > 1 else None
    bots = [each.bot for each in game.seats if each.bot]
    is_fair = bool(bots) and kind != "changed"
    # The board can't see real coins, and with more players a bot may not play at its level.
    rung = bots[0] if is_fair and record.players == 2 and not game.real_coins else ""
    steps = list(enumerate(zip(record.replay(), record.moves, strict=False)))
    own = [(n, (state, move)) for n, (state, move) in steps if state.player == seat]
    unaided = [step for n, step in own if n not in game.hinted]
    costs = board._costs(unaided) if is_fair else []
    choices = Choices(len(costs), costs.count(0), sum(costs))
    hints = len(own) - len(unaided)
    return Played(record.rules.game, kind, int(time.time()), won, rung, hints, choices)


def _seat_of(game: Game, student: str) -> int | None:
    """The only person, or else the one who has the student's name."""
    if len(game.people) == 1:
        return game.people[0]
    return seat_named(game.with_name(student).seats, student)
