"""Step through any record."""

from collections.abc import Sequence
from typing import Any

import traitlets

from flipkit import FlipkitError, Record
from flipkit.faces import face_of
from flipkit.game import Rules
from flipkit.settings import check_whole
from flipkit_widgets.boards.scenes import Showing
from flipkit_widgets.kit import action


class Replay(Showing):
    """A recorded game, move by move. Once it has ended, every card is shown.

    Set `record` to show another of the same game. `rules` follows it.
    """

    _module = "replay.js"
    _length = traitlets.Int().tag(sync=True)

    record = traitlets.Instance(Record)
    rules: "traitlets.Instance[Any]" = traitlets.Instance(Rules, read_only=True)

    def __init__(
        self, record: Record, names: Sequence[str] | None = None, *, neutral: bool = False
    ) -> None:
        if not isinstance(record, Record):
            raise FlipkitError(f"{record!r} is not a record. Give one from play() or load().")
        if names is not None and (isinstance(names, str) or len(names) != record.players):
            raise FlipkitError(f"names is {names!r}. Give a list of {record.players} names.")
        super().__init__(record.rules)
        self._names, self._neutral = [str(name) for name in names or ()], neutral
        self.record = record

    @traitlets.validate("record")
    def _check_record(self, proposal: Any) -> Any:
        self._check_same_game(proposal.value.rules)
        return proposal.value

    @traitlets.observe("record")
    def _start_again(self, _: object) -> None:
        self._face = face_of(self.record.rules)
        with self.hold_sync():
            self._length = len(self.record.moves)
            self._seek(0)
        self.set_trait("rules", self.record.rules)

    @action
    def _seek(self, at: int) -> None:
        record = self.record
        self._scene = self._scenes.of(
            self._face,
            record,
            None,
            record.start._names(self._names if len(self._names) == record.players else None),
            at=check_whole("the move", at, 0, len(record.moves)),
            reveal=bool(record._won_by) or record.stalled,
            neutral=self._neutral,
        )
