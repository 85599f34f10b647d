"""A tree diagram, with a chance on each branch and at the end of each path."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import prod
from typing import Any

from flipkit.course._diagram import Diagram, Figure, Names, Place, Slot, Sum
from flipkit.course.steps import Mistake
from flipkit.errors import FlipkitError, suggest
from flipkit.markup import Markup, tag

Stage = Mapping[Any, Any] | Callable[..., Mapping[Any, Any]]
Path = tuple[str, ...]

_MOST_ENDS = 18
_WHOLE_PATH = "Whole path"
_ADD_TO_ONE = "The branches from one point must add up to 1, as one of them has to happen."
_HINTS = {
    "Adds along a path": "You added. Each step keeps only a share of the one before, so multiply.",
    "Gives one branch for the whole path": "That is the last branch alone. Use the whole path.",
    "Gives the whole path for one branch": "That is the whole path. A branch is one step.",
    "Ignores what came before": "That fits another branch. What has happened on this path?",
    "Takes branches to be equally likely": "These branches aren't equally likely. Read it again.",
    "Doesn't reduce after a draw": "Nothing is put back. What is left now, out of how many?",
}


class Tree(Diagram):
    """Each stage gives its branches' chances: `{"Rain": 0.3, "Dry": 0.7}`.

    A stage that depends on the last has such a dict for each branch that goes on, or is a function
    of the path so far. The places are "Rain", "Rain, Late" and "end of Rain, Late".
    """

    def __init__(
        self, *stages: Stage, titles: Sequence[str] = (), given: Names = None, blank: Names = None
    ) -> None:
        if len(stages) not in (2, 3):
            raise FlipkitError(
                'a tree has two or three stages, each like {"Win": 0.3, "Lose": 0.7}.'
            )
        if titles and (isinstance(titles, str) or len(titles) != len(stages)):
            raise FlipkitError(f"give a list of {len(stages)} titles, one for each stage.")
        self._stages, self._titles = stages, titles
        self._branches: dict[Path, Figure] = {}
        self._ends = list(self._grow(()))
        if not 2 <= len(self._ends) <= _MOST_ENDS:
            raise FlipkitError(
                f"a tree needs 2 to {_MOST_ENDS} paths, and this has {len(self._ends)}. "
                'Change its branches: "Six" and "Not six" can stand for a whole die.'
            )
        self._check_nothing_is_stray()
        paths = sorted(self._branches, key=len)
        self._forks = list(dict.fromkeys(path[:-1] for path in paths))
        self._sums = [
            Sum(
                tuple(map(_name, self._after(fork))),
                Fraction(1),
                "Branches don't add up to 1",
                _ADD_TO_ONE,
            )
            for fork in self._forks
        ]
        super().__init__([*map(self._branch, paths), *map(self._end, self._ends)], given, blank)

    @staticmethod
    def draws(
        bag: Mapping[Any, int],
        times: int = 2,
        *,
        titles: Sequence[str] = (),
        given: Names = None,
        blank: Names = None,
    ) -> "Tree":
        """Draws from a bag such as `{"Red": 3, "Blue": 2}`, with nothing put back."""
        counts = Counter({str(kind): count for kind, count in bag.items()})
        if not all(isinstance(n, int) and n > 0 for n in bag.values()) or counts.total() < times:
            raise FlipkitError('give a bag with enough to draw, such as {"Red": 3, "Blue": 2}.')
        titles = titles or ("First", "Second", "Third")[:times]
        return Tree(*[_Bag(counts)] * times, titles=titles, given=given, blank=blank)

    def _grow(self, path: Path) -> Iterator[Path]:
        """Notes each branch from here on, and gives each whole path."""
        fork = self._fork(path)
        if not fork:
            yield path
        elif abs((total := float(sum(each.value for each in fork.values()))) - 1) > 1e-9:
            where = f"after {_name(path)}" if path else "of the first stage"
            raise FlipkitError(f"the branches {where} add up to {total:g}. Make that 1.")
        for label, chance in fork.items():
            if chance.value < 0:
                raise FlipkitError(f"the chance of {label} is {chance.text}. Make it 0 to 1.")
            self._branches[(*path, label)] = chance
            yield from self._grow((*path, label))

    def _fork(self, path: Path) -> dict[str, Figure]:
        stage = self._stages[len(path)] if len(path) < len(self._stages) else {}
        fork = (stage(*path) or {}) if callable(stage) else stage
        if not isinstance(fork, Mapping):
            raise FlipkitError('write each stage as a dict, like {"Win": 0.3, "Lose": 0.7}.')
        if path and fork and all(isinstance(each, Mapping) for each in fork.values()):
            fork = {str(label): each for label, each in fork.items()}.get(path[-1], {})
        return {str(label): Figure.of(chance) for label, chance in fork.items()}

    def _check_nothing_is_stray(self) -> None:
        """A mistyped branch would quietly end its path."""
        for depth, stage in enumerate(self._stages):
            known = [path[-1] for path in self._branches if len(path) == depth]
            for label, fork in stage.items() if isinstance(stage, Mapping) else ():
                if isinstance(fork, Mapping) and str(label) not in known:
                    fix = suggest(label, known)
                    raise FlipkitError(f"stage {depth} has no branch {label!r} to follow. {fix}")

    def _after(self, fork: Path) -> list[Path]:
        return [path for path in self._branches if path[:-1] == fork]

    def _along(self, path: Path) -> list[Figure]:
        return [self._branches[step] for step in _steps(path)]

    def _combine(self, parts: Sequence[Fraction]) -> Fraction:
        return prod(parts, start=Fraction(1))

    def _branch(self, path: Path) -> Place:
        *before, label = path
        wrong = [("Doesn't reduce after a draw", each) for each in self._unreduced(path)]
        wrong += [
            ("Ignores what came before", chance.value)
            for other, chance in self._branches.items()
            if (len(other), other[-1]) == (len(path), label)
        ]
        wrong += [
            ("Gives the whole path for one branch", self._product(path).value),
            ("Takes branches to be equally likely", Fraction(1, len(self._after(path[:-1])))),
        ]
        said = f"{label}, after {' then '.join(before)}" if before else label
        hint = "Picture yourself where this branch starts. How likely is this one step?"
        groups = ("branches", f"stage {len(path)}")
        return Place(_name(path), self._branches[path], said, hint, groups, _mistakes(wrong))

    def _end(self, path: Path) -> Place:
        chances = [each.value for each in self._along(path)]
        wrong = [
            ("Adds along a path", sum(chances, Fraction(0))),
            ("Gives one branch for the whole path", chances[-1]),
        ]
        if isinstance(bag := self._stages[0], _Bag):
            shares = [Fraction(bag.counts[label], bag.counts.total()) for label in path]
            wrong.append(("Doesn't reduce after a draw", self._combine(shares)))
        said = f"{_WHOLE_PATH}: {' then '.join(path)}"
        hint, parts = "Multiply the chances along this path.", tuple(map(_name, _steps(path)))
        return Place(
            _end(path), self._product(path), said, hint, ("ends",), _mistakes(wrong), parts
        )

    def _unreduced(self, path: Path) -> list[Fraction]:
        """The chance of a draw, if the top or the bottom of its fraction is left as it began."""
        if not isinstance(bag := self._stages[0], _Bag):
            return []
        *before, label = path
        count, total = bag.counts[label], bag.counts.total()
        tops, bottoms = (count, count - before.count(label)), (total, total - len(before))
        return [Fraction(top, bottom) for top in tops for bottom in bottoms]

    def _product(self, path: Path) -> Figure:
        """Fractions aren't cancelled, so that the ends can be added."""
        along = self._along(path)
        value = self._combine([each.value for each in along])
        written = [re.fullmatch(r"\d+/(\d+)", each.text) for each in along]
        if not all(written):
            return Figure.like(value, along)
        bottom = prod(int(each[1]) for each in written if each)
        return Figure(value, f"{value * bottom}/{bottom}")

    def _rows(self, text: Callable[[str], str]) -> list[list[str]]:
        stages = len(self._stages)
        rows = [[*(self._titles or (f"Stage {n + 1}" for n in range(stages))), _WHOLE_PATH]]
        for path in self._ends:
            steps = [f"{step[-1]}: {text(_name(step))}" for step in _steps(path)]
            rows.append([*steps, *[""] * (stages - len(path)), text(_end(path))])
        return rows

    # The drawing is a CSS grid: a row for each path, and for each stage a column of forks and one
    # of branches. So it stretches to fit a phone, and its words don't shrink.

    def _draw(self, slot: Slot) -> Markup:
        last = 2 * len(self._stages) + 1
        parts = [
            tag("b", "dg-title", title, style=f"grid-area: 1 / {2 * stage}")
            for stage, title in enumerate(self._titles, 1)
        ]
        parts.append(tag("b", "dg-title", _WHOLE_PATH, style=f"grid-area: 1 / {last + 1}"))
        for fork in self._forks:
            parts.append(self._lines(fork))
            for path in self._after(fork):
                label = tag("span", "dg-label", path[-1], aria_hidden="true")
                area = self._area(path, 2 * len(path))
                parts.append(tag("div", "dg-branch", slot(_name(path)), label, style=area))
        for path in self._ends:
            leader = f"{self._area(path, 2 * len(path) + 1)} / {last + 1}"
            parts.append(tag("i", "dg-leader", style=leader))
            parts.append(tag("div", "dg-end", slot(_end(path)), style=self._area(path, last + 1)))
        size = f"--stages: {len(self._stages)}; --paths: {len(self._ends)}"
        return tag("div", "dg-tree", *parts, style=size, role="group", aria_label="Tree diagram")

    def _span(self, path: Path) -> tuple[int, int]:
        """The first row of the paths that begin like this, and how many there are."""
        rows = [row for row, end in enumerate(self._ends) if end[: len(path)] == path]
        return rows[0], len(rows)

    def _area(self, path: Path, column: int) -> str:
        first, rows = self._span(path)
        return f"grid-area: {first + 2} / {column} / span {rows}"

    def _lines(self, fork: Path) -> Markup:
        top, rows = self._span(fork)
        ends = (first - top + count / 2 for first, count in map(self._span, self._after(fork)))
        curves = "".join(f"M0 {rows / 2}C.45 {rows / 2} .4 {y} 1 {y}" for y in ends)
        shape = {"viewBox": f"0 0 1 {rows}", "preserveAspectRatio": "none", "aria_hidden": "true"}
        lines = tag("svg", "", tag("path", d=curves), **shape)
        return tag("div", "dg-fork", lines, style=self._area(fork, 2 * len(fork) + 1))


class _Bag:
    """A stage: one draw from what is left."""

    def __init__(self, counts: Counter[str]) -> None:
        self.counts = counts

    def __call__(self, *drawn: str) -> dict[str, str]:
        left = self.counts - Counter(drawn)
        return {kind: f"{count}/{left.total()}" for kind, count in left.items()}


def _steps(path: Path) -> list[Path]:
    return [path[: length + 1] for length in range(len(path))]


def _name(path: Path) -> str:
    return ", ".join(path)


def _end(path: Path) -> str:
    return f"end of {_name(path)}"


def _mistakes(wrong: list[tuple[str, Fraction]]) -> list[Mistake]:
    return [Mistake(value, name, _HINTS[name]) for name, value in wrong]
