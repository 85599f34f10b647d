"""A class's results, each counted once, and kept apart by activity and by rules."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from os import PathLike
from typing import Any, Literal, Self

from flipkit import markup
from flipkit.activities import Activity
from flipkit.classroom.codes._catalogue import activity_for
from flipkit.classroom.codes._finding import Problem
from flipkit.classroom.codes._rules_tag import RulesTag
from flipkit.classroom.codes.corrections import is_taken_back
from flipkit.classroom.codes.result import Key, Result, find_results
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution
from flipkit.tables import save_tables
from flipkit.words import count_of

Fate = Literal["new", "repeat", "correction", "outdated", "taken back"]


@dataclass(frozen=True)
class Found:
    """What became of the codes in one text."""

    new: int
    repeats: int
    corrections: int
    outdated: int
    problems: tuple[Problem, ...]
    taken_back: int = 0

    @classmethod
    def adding(
        cls, add: Callable[[Result], Fate], results: list[Result], problems: list[Problem]
    ) -> Self:
        fates = Counter(map(add, results))
        counts = fates["new"], fates["repeat"], fates["correction"], fates["outdated"]
        return cls(*counts, tuple(problems), fates["taken back"])

    @property
    def summary(self) -> str:
        parts = [
            (self.new, count_of(self.new, "new result")),
            (self.corrections, count_of(self.corrections, "corrected answer")),
            (self.taken_back, f"{count_of(self.taken_back, 'result')} taken back"),
            (self.repeats, f"{count_of(self.repeats, 'repeat')} (counted once)"),
            (self.outdated, f"{count_of(self.outdated, 'older answer')} (left out)"),
            (len(self.problems), count_of(len(self.problems), "unreadable code")),
        ]
        found = ", ".join(words for count, words in parts if count)
        return f"Found {found}." if found else "Found no codes. A code starts with FLK1."


@dataclass(frozen=True)
class Group:
    """The results that belong in one chart."""

    activity: Activity
    rules: RulesTag | None
    results: tuple[Result, ...]

    @property
    def title(self) -> str:
        return self.activity.title + (f" ({self.rules.in_words})" if self.rules else "")

    @property
    def people(self) -> int:
        return len({result.author for result in self.results})

    def counts(self) -> dict[Any, int]:
        """How often each thing happened, over the whole class."""
        counts: Counter[Any] = Counter()
        for result in self.results:
            counts.update(self.activity.observations(result.value))
        return dict(sorted(counts.items(), key=lambda pair: (isinstance(pair[0], str), pair[0])))

    def counts_as_asked(self) -> dict[Any, int]:
        """With every option of a question, in its order, even those that nobody chose."""
        options = () if self.activity.measure else self.activity.labels.values()
        return dict.fromkeys(options, 0) | self.counts()

    def exact(self) -> Distribution[Any] | None:
        """What the rules say should happen, where that is known."""
        if self.activity.exact is None:
            return None
        rules = self.rules.rebuild() if self.rules else None
        if self.rules and rules is None:
            return None
        try:
            return self.activity.exact(rules)
        except FlipkitError:  # rules too large to solve still have results worth showing
            return None

    def _rows(self) -> list[tuple[Any, int, float, float | None]]:
        """Each thing that happened, with its count, its share and its exact chance."""
        counts, exact = self.counts_as_asked(), self.exact()
        total = sum(counts.values())
        return [
            (thing, count, count / total, None if exact is None else float(exact[thing]))
            for thing, count in counts.items()
        ]


class Pool:
    """The class's results. A repeat counts once, and a correction replaces the earlier answer."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._standing: dict[Key, Result] = {}
        self._latest: dict[Key, Result] = {}  # with those that were removed
        self._seen: set[Result] = set()
        for result in results:
            self.add(result)

    @property
    def results(self) -> tuple[Result, ...]:
        return tuple(self._standing.values())

    def add(self, result: Result) -> Fate:
        if result in self._seen:
            return "repeat"
        self._seen.add(result)
        earlier = self._latest.get(result.key)
        if earlier and result.made < earlier.made:
            return "outdated"
        self._latest[result.key] = result
        if earlier and (result.value, result.nickname) == (earlier.value, earlier.nickname):
            return "repeat"
        if is_taken_back(result):
            self.remove(result.key)
            return "taken back"
        self._standing[result.key] = result
        return "correction" if earlier else "new"

    def read(self, source: str | bytes) -> Found:
        """Add every code in a pasted text, or in the bytes of a text, CSV or xlsx file."""
        return Found.adding(self.add, *find_results(source))

    def remove(self, key: Key) -> None:
        """Drop a result. Reading its code again won't bring it back, but a new answer counts."""
        self._standing.pop(key, None)

    def groups(self) -> list[Group]:
        """A group for each activity under each set of rules, in order of first arrival."""
        together: dict[tuple[str, str, str], list[Result]] = {}
        for result in self.results:
            activity, rules, _, _ = result.key
            together.setdefault((activity, result.kind, rules), []).append(result)
        return [
            Group(activity_for(activity, kind), results[0].rules, tuple(results))
            for (activity, kind, _), results in together.items()
        ]

    def tables(self, names: bool = True) -> dict[str, list[list[object]]]:
        """Rows for a spreadsheet: every result, and then the class's counts."""
        results: list[list[object]] = [
            ["Activity", "Rules", "Nickname", "Author", "Attempt", "Time (UTC)", "Value", "Count"]
        ]
        counts: list[list[object]] = [["Activity", "Rules", "Value", "Count", "Share", "Exact"]]
        for group in self.groups():
            about = [group.activity.title, group.rules.label if group.rules else ""]
            counts += [[*about, *row] for row in group._rows()]
            for result in group.results:
                time = f"{datetime.fromtimestamp(result.made, UTC):%Y-%m-%d %H:%M:%S}"
                who = [result.nickname if names else "", result.author, result.attempt + 1, time]
                values = result.value if result.kind == "tally" else [(result.value, 1)]
                results += [[*about, *who, group.activity.shown(v), n] for v, n in values]
        return {"Results": results, "Counts": counts}

    def save(self, path: str | PathLike[str], names: bool = True) -> None:
        """Export to .xlsx, or just the results to .csv."""
        save_tables(path, self.tables(names))

    def __repr__(self) -> str:
        return f"<Pool of {count_of(len(self._standing), 'result')}>"

    def _repr_html_(self) -> str:
        rows = [(group.title, group.people, len(group.results)) for group in self.groups()]
        return markup.table("The class's results", ("Activity", "People", "Results"), rows)
