"""The class page's quick activities: flip the coins here, or bring real ones."""

from collections import Counter
from typing import Any

import traitlets

from flipkit import flipseven
from flipkit.classroom import Result
from flipkit.errors import FlipkitError
from flipkit.probability import charts
from flipkit.probability.formats import number
from flipkit.seeds import settle, stream
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import Widget, action

COINS = flipseven.Rules().coins
MOST_THROWS = 200
_SOURCES = {"heads": "Your flips", "real": "Your real coins"}


class Coins(Widget):
    _module = "coins.js"
    _shown: Any = traitlets.Dict().tag(sync=True)
    _upload_box = traitlets.Unicode().tag(sync=True)

    def __init__(self, student: Student) -> None:
        self._student = student
        self._box: Any = None
        self._class = ""
        self._start_again()
        super().__init__(storage_key="class-coins")

    def catch_up(self) -> None:
        """The student has joined a class, left one, or changed nickname."""
        if self._is_open:
            with self._guard():
                self._opened()

    def _start_again(self) -> None:
        self._seed = settle(None)
        self._throws: dict[str, list[int]] = {source: [] for source in _SOURCES}
        self._results: dict[str, Result] = {}

    def _restore(self, saved: Any) -> None:
        self._seed, self._class = settle(saved["seed"]), saved["class"]
        self._throws = {source: saved["throws"][source][:MOST_THROWS] for source in _SOURCES}
        self._results = {name: Result.from_code(code) for name, code in saved["codes"].items()}

    def _opened(self) -> None:
        joined = self._student.joined
        if joined and self._class not in ("", joined):  # last week's throws are not this class's
            self._start_again()
        self._class = joined or self._class
        for name, old in self._results.items():
            if old.nickname != self._student.nickname:
                self._results[name] = self._result(old.activity, old.value, old.attempt)
        self._show(*self._results)

    @action
    def _flip(self, times: int) -> None:
        throws = self._room_for("heads")
        for _ in range(min(check_whole("times", times, 1), MOST_THROWS - len(throws))):
            throws.append(self._faces(len(throws)).count("H"))
        self._announce(f"{count_of(throws[-1], 'head')}. That is throw {len(throws)}.")
        self._share("heads", Counter(throws))

    @action
    def _enter(self, heads: int) -> None:
        throws = self._room_for("real")
        throws.append(check_whole("the number of heads", heads, 0, COINS))
        self._announce(f"{count_of(heads, 'head')}. That is throw {len(throws)}.")
        self._share("real", Counter(throws))

    @action
    def _correct(self, heads: int) -> None:
        """Change the last real throw, after a slip of the finger."""
        check_whole("the number of heads", heads, 0, COINS)
        self._throws["real"][-1:] = []
        self._enter(heads)

    @action
    def _open_upload(self) -> None:
        from flipkit_widgets.flips import FlipsUpload

        if self._box is None:
            self._box = FlipsUpload()
            self._box.observe(lambda change: self._uploaded(change["new"]), "value")
            self._upload_box = self._box.model_id

    def _uploaded(self, flips: Any) -> None:
        if flips is None:
            return
        self._share("sides", {"Heads": flips.heads, "Tails": flips.tails})
        throws = Counter(flips.tally if flips.coins == COINS else {})
        for sequence in flips.sequences:
            starts = range(0, len(sequence) - COINS + 1, COINS)
            throws.update(sequence.count("H", start, start + COINS) for start in starts)
        if throws:
            self._share("real", throws, attempt=1)

    def _room_for(self, source: str) -> list[int]:
        if len(self._throws[source]) >= MOST_THROWS:
            raise FlipkitError(f"{MOST_THROWS} throws is the most that one person can add.")
        return self._throws[source]

    def _faces(self, throw: int) -> str:
        return "".join(stream(self._seed, "throw", throw).choices("HT", k=COINS))

    def _share(self, activity: str, tally: Any, attempt: int = 0) -> None:
        name = f"{activity}/{attempt}"
        self._results[name] = self._result(activity, tally, attempt)
        self._show(name)

    def _result(self, activity: str, tally: Any, attempt: int) -> Result:
        author, nickname = self._student.author, self._student.nickname
        return Result(activity, "tally", tally, author=author, nickname=nickname, attempt=attempt)

    def _show(self, *to_send: str) -> None:
        codes = {name: result.code for name, result in self._results.items()}
        self._save(
            {"seed": self._seed, "class": self._class, "throws": self._throws, "codes": codes}
        )
        sent = [self._student.send(self._results[name]) for name in to_send]
        flipped = len(self._throws["heads"])
        self._shown = {
            "coins": COINS,
            "faces": self._faces(flipped - 1) if flipped else "",
            "throws": {source: list(throws) for source, throws in self._throws.items()},
            "charts": {source: self._chart(source) for source in _SOURCES},
            "codes": list(codes.values()),
            "sent": bool(sent) and all(sent),
        }

    def _chart(self, source: str) -> str:
        counts = Counter(self._throws[source])
        return charts.bars(
            {heads: counts[heads] for heads in range(COINS + 1)},
            title=_SOURCES[source],
            x_label="Heads",
            y_label="Throws",
            y_format=number,
            y_max=None if max(counts.values(), default=0) > 4 else 5,
            x_range=(0, COINS),
            show_values=bool(counts),
            height=9,
        ).html

    def close(self) -> None:
        if box := getattr(self, "_box", None):
            box.close()
        super().close()
