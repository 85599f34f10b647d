"""A scene is all that the page needs to draw one moment, for one seat. It owns no game."""

from collections.abc import Sequence
from typing import Any

import traitlets

from flipkit import FlipkitError, IllegalMove, Record
from flipkit.faces import Face, Moment, face_of
from flipkit.game import Move, Rules, State
from flipkit_widgets.boards._house import house_parts, offer
from flipkit_widgets.kit import Widget
from flipkit_widgets.kit.sources import send_source

_LOG_LINES = 30


class Showing(Widget):
    """A widget that shows one game's table. Its view is handed that game's table.js, as `face`."""

    _scene: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, rules: Rules, **options: Any) -> None:
        self._face = face_of(rules)
        self._scenes = Scenes()
        if not (script := self._face.file("table.js")):
            problem = f"there is no board for {rules.title}."
            raise FlipkitError(f"{problem} Read record.log() instead.", on_page=problem)
        super().__init__(**options)
        self._sources = {**self._sources, "face": send_source(script)}

    def _check_same_game(self, rules: Rules) -> None:
        if type(face_of(rules)) is not type(self._face) or rules._name != self._face.rules._name:
            title = self._face.rules.title
            raise FlipkitError(f"this shows {title}. For {rules.title}, make another with board().")


class Scenes:
    """Makes scenes. It keeps the last record's states, so that only new moves are replayed."""

    def __init__(self) -> None:
        self._moves: tuple[Any, ...] = ()
        self._states: list[Any] = []

    def of(
        self,
        face: Face,
        record: Record,
        seat: int | None,
        names: Sequence[str],
        *,
        tags: Sequence[str] = (),
        deal: object = 0,
        at: int | None = None,
        covered: bool = False,
        playable: bool = True,
        **looks: bool,
    ) -> dict[str, Any]:
        """What `seat` may see after `at` moves. The `looks` are switches of a Moment."""
        self._follow(record)
        at = len(record.moves) if at is None else at
        state = self._states[at]
        stalled = record.stalled and at == len(record.moves)
        is_over = stalled or state._is_over
        to_move = playable and seat == state.player and not (covered or is_over)
        moment = Moment(self._states, record.moves, at, seat, names, to_move, covered, **looks)
        return {
            "game": record.rules._name,
            "deal": str(deal),
            "at": at,
            "position": f"{deal}:{at}",
            "seat": seat,
            "player": None if is_over else state.player,
            "names": list(names),
            "tags": list(tags) or [""] * len(names),
            "winners": list(state.winners),
            "stalled": stalled,
            "opening": record.start._opening(names),
            "log": _log(face, moment),
            "moves": [offer(move, moment) for move in state.moves() if to_move],
            "linger": 1,
            **house_parts(moment),
            **face.scene(moment),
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


def _log(face: Face, moment: Moment) -> list[list[Any]]:
    """The last few moves, each as its number, its seat and its words."""
    states, moves, names = moment.states, moment.moves, moment.names
    return [
        [n + 1, states[n].player, face.describe(states[n], moves[n], names, moment.neutral)]
        for n in range(max(0, moment.at - _LOG_LINES), moment.at)
    ]


def move_named(state: State, text: object) -> Move:
    """The legal move that a scene calls `text`."""
    moves: Sequence[Move] = state.moves()
    for move in moves:
        if repr(move) == text:
            return move
    raise IllegalMove("that move can't be made here. Choose one that the board offers.")
