"""Step through any record."""

from collections.abc import Sequence
from typing import Any

import traitlets

from flipkit import FlipkitError, Record
from flipkit.settings import check_whole
from flipkit_widgets.boards.scenes import Scenes
from flipkit_widgets.kit import Widget, action


class Replay(Widget):
    """A recorded game, move by move. Once it has ended, every card is shown."""

    _module = "replay.js"
    _scene: Any = traitlets.Dict().tag(sync=True)
    _length = traitlets.Int().tag(sync=True)

    def __init__(
        self, record: Record, names: Sequence[str] | None = None, *, neutral: bool = False
    ) -> None:
        if not isinstance(record, Record):
            raise FlipkitError(f"{record!r} is not a record. Give one from play() or load().")
        if names is not None and (isinstance(names, str) or len(names) != record.players):
            raise FlipkitError(f"names is {names!r}. Give a list of {record.players} names.")
        super().__init__(_length=len(record.moves))
        self._record, self._neutral, self._scenes = record, neutral, Scenes()
        self._names = [str(name) for name in record.start._names(names)]
        self._seek(0)

    @action
    def _seek(self, at: int) -> None:
        record = self._record
        self._scene = self._scenes.of(
            record,
            None,
            self._names,
            at=check_whole("the move", at, 0, len(record.moves)),
            reveal=bool(record.winners) or record.stalled,
            neutral=self._neutral,
        )
