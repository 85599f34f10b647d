"""A scene is all that the page needs to draw one moment, for one seat. It owns no game."""

from collections.abc import Sequence
from typing import Any

from flipkit import FlipkitError, IllegalMove, Record, flipd, flipseven
from flipkit.game import Move, State
from flipkit_widgets.boards._flipd_scene import flipd_scene
from flipkit_widgets.boards._flipseven_scene import flipseven_scene
from flipkit_widgets.boards._moment import Moment

_LOG_LINES = 30


class Scenes:
    """Makes scenes. It keeps the last record's states, so that only new moves are replayed."""

    def __init__(self) -> None:
        self._moves: tuple[Any, ...] = ()
        self._states: list[Any] = []

    def of(
        self,
        record: Record,
        seat: int | None,
        names: Sequence[str],
        *,
        tags: Sequence[str] = (),
        deal: object = 0,
        at: int | None = None,
        covered: bool = False,
        reveal: bool = False,
        playable: bool = True,
        neutral: bool = False,
        real_coins: bool = False,
        coach: bool = False,
    ) -> dict[str, Any]:
        """What `seat` may see after `at` moves. A spectator has no seat, and `reveal` shows all."""
        self._follow(record)
        at = len(record.moves) if at is None else at
        state = self._states[at]
        stalled = record.stalled and at == len(record.moves)
        is_over = stalled or bool(state.winners)
        to_move = playable and seat == state.player and not (covered or is_over)
        moment = Moment(self._states, record.moves, at, seat, names, to_move)
        wording = {}
        if isinstance(state, flipd.State):
            table = flipd_scene(moment, covered, reveal, coach)
        elif isinstance(state, flipseven.State):
            table, wording = flipseven_scene(moment, neutral, real_coins), {"neutral": neutral}
        else:
            problem = f"{record.rules.title} has no board."
            raise FlipkitError(f"{problem} Read record.log() instead.", on_page=problem)
        return {
            "game": record.rules.game,
            "deal": str(deal),
            "at": at,
            "position": f"{deal}:{at}",
            "seat": seat,
            "player": None if is_over else state.player,
            "names": list(names),
            "tags": list(tags) or [""] * len(names),
            "winners": list(state.winners),
            "stalled": stalled,
            "opening": record.start._opening(),
            "log": self._log(at, names, wording),
            **table,
        }

    def state_at(self, at: int) -> Any:
        """The state after `at` moves of the last record shown."""
        return self._states[at]

    def _follow(self, record: Record) -> None:
        continues = self._states[:1] == [record.start] and (
            record.moves[: len(self._moves)] == self._moves
        )
        if not continues:
            self._moves, self._states = (), [record.start]
        for move in record.moves[len(self._moves) :]:
            self._states.append(self._states[-1].apply(move))
        self._moves = record.moves

    def _log(self, at: int, names: Sequence[str], wording: dict[str, bool]) -> list[list[Any]]:
        """The last few moves, each as its number, its seat and its words."""
        return [
            [
                n + 1,
                self._states[n].player,
                self._states[n].describe(self._moves[n], names, **wording),
            ]
            for n in range(max(0, at - _LOG_LINES), at)
        ]


def move_named(state: State, text: object) -> Move:
    """The legal move that a scene calls `text`."""
    moves: Sequence[Move] = state.moves()
    for move in moves:
        if repr(move) == text:
            return move
    raise IllegalMove("that move can't be made here. Choose one that the board offers.")
