"""The class page's quick activities: flip the coins here, or bring real ones."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

import traitlets

from flipkit.classroom import Result
from flipkit.errors import FlipkitError
from flipkit.probability import charts
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.classroom._throws import COINS, Throws, Upload, heads_in
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import Widget, action

MOST_THROWS = 200
_SOURCES = {"heads": "Your flips", "real": "Your real coins"}


class Coins(Widget):
    _module = "coins.js"
    _shown: Any = traitlets.Dict().tag(sync=True)
    _upload_box = traitlets.Unicode().tag(sync=True)

    def __init__(self, student: Student, send: Callable[[Result], bool]) -> None:
        self._student, self._deliver = student, send
        self._box: Any = None
        self._throws = Throws()
        super().__init__(storage_key="class-coins")

    def follow_student(self) -> None:
        """They have joined a class or left one, or have a new name or id."""
        if not self._is_open:
            return
        if self._box and self._throws.room not in ("", self._student.joined):
            self._new_box()  # its file is the last class's
        self._opened()

    def _restore(self, saved: Any) -> None:
        self._throws = Throws(saved)

    def _opened(self) -> None:
        self._throws.room = self._student.joined
        if self._throws.settle(self._student.author):
            self._save(self._throws.to_data())
        self._show()

    def _catch_up(self, saved: Any) -> bool:
        self._restore(saved)
        self._throws.room = self._student.joined
        self._show()
        return True

    @action
    def _flip(self, times: int) -> None:
        thrown, coin = len(self._throws.flipped()), Random()
        times = min(check_whole("times", times, 1), _room_after(thrown))
        flipped = ["".join(coin.choices("HT", k=COINS)) for _ in range(times)]
        self._add(flipped=flipped)
        self._say(heads_in(flipped[-1]), thrown + times)

    @action
    def _enter(self, heads: int) -> None:
        _room_after(len(self._throws.real()))
        self._add(real=check_whole("the number of heads", heads, 0, COINS))
        self._say(heads, len(self._throws.real()))

    @action
    def _undo(self, throw: str) -> None:
        """It names its throw, so that a click in an old tab can't take back a newer one."""
        if throw in self._throws.real():
            self._add(undoes=throw)
            self._announce("That throw is taken back.")

    @action
    def _correct(self, heads: int) -> None:
        """Change the last real throw, after a slip of the finger."""
        last = next(reversed(self._throws.real()), None)
        self._add(real=check_whole("the number of heads", heads, 0, COINS), undoes=last)
        self._say(heads, len(self._throws.real()))

    @action
    def _open_upload(self) -> None:
        if self._box is None:
            self._new_box()

    @action
    def _clear_upload(self) -> None:
        self._new_box()
        self._uploaded(None)

    def _new_box(self) -> None:
        from flipkit_widgets.flips import FlipsUpload

        old, self._box = self._box, FlipsUpload()
        self._box.observe(lambda change: self._uploaded(change["new"]), "value")
        self._upload_box = self._box.model_id
        if old:
            old.close()

    def _uploaded(self, flips: Any) -> None:
        upload = Upload() if flips is None else Upload.of(flips)
        if upload != self._throws.upload():
            self._add(upload=upload)

    def _say(self, heads: int, throw: int) -> None:
        self._announce(f"{count_of(heads, 'head')}. That is throw {throw}.")

    def _add(self, **what: Any) -> None:
        self._throws.settle(self._student.author)
        self._throws.add(self._student.author, **what)
        self._save(self._throws.to_data())
        self._show()

    def _show(self) -> None:
        flipped, real, upload = self._throws.flipped(), self._throws.real(), self._throws.upload()
        throws = {"heads": list(map(heads_in, flipped)), "real": list(real.values())}
        results = list(self._throws.results(self._student.author, self._student.nickname))
        sent = [self._deliver(result) for result in results]
        self._shown = {
            "coins": COINS,
            "faces": flipped[-1] if flipped else "",
            "throws": throws,
            "last_real": next(reversed(real), None),
            "upload": [upload.heads, upload.tails],
            "charts": {source: _chart(title, throws[source]) for source, title in _SOURCES.items()},
            "codes": [result.code for result in results],
            "sent": bool(sent) and all(sent),
        }

    def close(self) -> None:
        if box := getattr(self, "_box", None):
            box.close()
        super().close()


def _room_after(throws: int) -> int:
    if throws >= MOST_THROWS:
        raise FlipkitError(f"{MOST_THROWS} throws is the most that one person can add.")
    return MOST_THROWS - throws


def _chart(title: str, throws: list[int]) -> str:
    counts = Counter(throws)
    return charts.bars(
        {heads: counts[heads] for heads in range(COINS + 1)},
        title=title,
        x_label="Heads",
        y_label="Throws",
        y_format=number,
        y_max=None if max(counts.values(), default=0) > 4 else 5,
        x_range=(0, COINS),
        show_values=bool(counts),
        height=9,
    ).html
