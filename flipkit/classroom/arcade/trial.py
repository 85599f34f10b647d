"""Bots play a design: a few games to see that it is fit for a class, and more for its playtest."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from time import monotonic

from flipkit.classroom.arcade.entries import Played, tag_of
from flipkit.errors import FlipkitError
from flipkit.game import Bot, Rules
from flipkit.playing.play import begin, bot_moves
from flipkit.playing.record import Record
from flipkit.seeds import derive, draw
from flipkit.stepping import Steps

MOST_MOVES = 2000  # as in the lab: hours at a table
PLAYTEST_GAMES = 200
_PLAYTEST_SECONDS = 10
_TRIAL_GAMES, _FEWEST_GAMES = 8, 3
_MOST_CARDS, _MOST_CHOICES = 1000, 300
# Work is counted in calls and returns, so that a busy server judges a design as an idle one does.
_WORK_FOR_A_MOVE, _WORK_FOR_A_TRIAL, _ENOUGH_WORK = 6_000_000, 40_000_000, 1_500_000
_SIMPLIFY = "Use fewer cards, coins or house rules."


def played(record: Record, bots: int) -> Played:
    """A finished game. It is known by its seed, so everyone at a table reports the same one."""
    steps = pairwise(record.replay())
    turns = sum(after._is_over or before.ends_turn(after) for before, after in steps)
    first = record.start.player
    winners = sorted((seat - first) % record.players for seat in record.winners)
    return Played(tag_of(record.seed) % 2**32, turns, tuple(winners), bots)


def check_size(rules: Rules, players: int) -> None:
    rules._check_players(players)
    if (cards := getattr(rules, "_deck_size", 0)) > _MOST_CARDS:
        raise FlipkitError(
            f"this game has {cards:,} cards, and the arcade takes {_MOST_CARDS:,}. Use fewer."
        )


def trying(rules: Rules, players: int, bot: Bot, *, briefly: bool = False) -> Steps[float]:
    """Refuses a game that is endless or too heavy. Gives the minutes that people would take.

    A design that has passed once is tried again `briefly`, by each kernel that is to play it.
    """
    check_size(rules, players)
    meter, moves, endless = _Meter(), [], 0
    for game in range(_TRIAL_GAMES):
        steps = _playing(rules, players, bot, game)
        while not ((record := meter.next(steps)).stalled or record.end._is_over):
            if briefly and meter.is_spent:
                return 0
            yield
        endless += record.stalled
        if endless * 2 >= _TRIAL_GAMES:
            raise FlipkitError(
                f"this game may never end: the bots were still playing after {MOST_MOVES:,} moves. "
                "Make winning easier, and playtest it again."
            )
        if not record.stalled:
            moves.append(sum(not state.chances() for state in record.replay()) - 1)
        if moves and meter.is_spent:
            break
    return sum(moves) / len(moves) * rules.seconds_per_move / 60


def playtesting(rules: Rules, players: int, bot: Bot) -> Steps[list[Played | None]]:
    """Each game, or None for one that didn't end. A slow design gets fewer games."""
    games: list[Played | None] = []
    until = monotonic() + _PLAYTEST_SECONDS
    while len(games) < PLAYTEST_GAMES and (len(games) < _FEWEST_GAMES or monotonic() < until):
        for record in _playing(rules, players, bot, len(games)):  # noqa: B007
            yield games
        games.append(None if record.stalled else played(record, players))
    return games


def _playing(rules: Rules, players: int, bot: Bot, game: int) -> Iterator[Record]:
    """One game, a move at a time, so that the page is heard in between."""
    record, draws = begin(rules, players, derive(0, "arcade", game)), 0
    while not record.end._is_over and len(record.moves) < MOST_MOVES:
        yield record
        if chances := record.end.chances():
            move, draws = draw(chances, record.seed, draws), draws + 1
        elif len(record.end.moves()) > _MOST_CHOICES:
            fault = f"a player can have over {_MOST_CHOICES} moves to choose from"
            raise FlipkitError(f"{fault}. {_SIMPLIFY}")
        else:
            move = bot_moves(record, bot)
        record = record._after(move)
    yield Record(record.start, record.seed, record.moves, record.end, not record.end._is_over)


class _TooMuchWork(BaseException):
    """No `except Exception` in a bot or a rule may swallow it."""


class _Meter:
    """Stops a move that takes too much working out, even in the middle."""

    def __init__(self) -> None:
        self._work = self._stop_at = 0

    @property
    def is_spent(self) -> bool:
        return self._work > _ENOUGH_WORK

    def next(self, steps: Iterator[Record]) -> Record:
        self._stop_at = min(self._work + _WORK_FOR_A_MOVE, _WORK_FOR_A_TRIAL)
        earlier = sys.getprofile()
        try:
            sys.setprofile(self._count)
            return next(steps)
        except _TooMuchWork:
            fault = "this game takes so much working out that it would hold up everyone's page"
            raise FlipkitError(f"{fault}. {_SIMPLIFY}") from None
        finally:
            sys.setprofile(earlier if callable(earlier) else None)

    def _count(self, frame: object, event: str, value: object) -> None:
        self._work += 1
        if self._work > self._stop_at and event == "call":
            raise _TooMuchWork
