"""One lesson, once its master has been run: steps in order, then a guide and a worksheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from flipkit.activities import Activity
from flipkit.course._worksheet import ON_PAPER, Block, Question, Table, Use, questions_of, resolve
from flipkit.course.core import Plan
from flipkit.course.glossary import Term
from flipkit.course.outline import Entry
from flipkit.course.prose import Text
from flipkit.course.steps import Cell, Step
from flipkit.errors import FlipkitError, suggest

_S = TypeVar("_S", bound=Step)


@dataclass(frozen=True, kw_only=True)
class Guide:
    aims: Sequence[Text] = ()
    materials: Sequence[Text] = ()
    plan: Plan = ()
    """Minutes, the name of the phase, and what happens. `Core` marks those of the core."""
    wrong: Sequence[tuple[Text, Text]] = ()
    """What students will say, and what to do about it."""
    discussion: Sequence[tuple[Text, Text]] = ()
    """A question, and what to listen for."""
    support: Sequence[Text] = ()
    extension: Sequence[Text] = ()
    sources: Sequence[Text] = ()


@dataclass
class Script:
    entry: Entry
    light: bool = False
    """It promises to load no numpy, matplotlib or pandas."""
    teachers_code: list[str] = field(default_factory=list)
    """The cells that students don't get. Of rough work, it has only the imports."""
    code_above: dict[str, int] = field(default_factory=dict)
    """How many of those come before the end of each cell, by its place."""
    parts: list[Cell | Step] = field(default_factory=list)
    steps: dict[str, Step] = field(default_factory=dict)
    activities: dict[str, Activity] = field(default_factory=dict)
    terms: dict[str, Term | None] = field(default_factory=dict)
    """Its changes to the glossary."""
    notes: Guide | None = None
    on_paper: Sequence[Text | Question | Table | Use] = ()

    def step(self, key: str, kind: type[_S]) -> _S:
        step = self.steps.get(key)
        if not isinstance(step, kind):
            keys = [name for name, other in self.steps.items() if isinstance(other, kind)]
            raise FlipkitError(
                f"{self.entry.label.lower()} has no {key!r} to {kind.verb}. {suggest(key, keys)}"
            )
        return step

    def all(self, kind: type[_S]) -> list[_S]:
        return [step for step in self.steps.values() if isinstance(step, kind)]

    def paper(self) -> list[Block]:
        """The worksheet: Markdown, questions and tables, with every figure computed."""
        blocks: list[Block] = []
        for part in self.on_paper or self._all_that_needs_no_computer():
            if isinstance(part, Use):
                blocks += map(resolve, questions_of(self.steps[part.key], part.lines))
            else:
                blocks.append(resolve(part))
        return blocks

    def _all_that_needs_no_computer(self) -> Iterator[Text | Use]:
        for part in self.parts:
            if isinstance(part, ON_PAPER):
                yield Use(part.key, lines=2)
            elif isinstance(part, Cell) and part.kind == "markdown" and not part.notebook_only:
                yield part.source
