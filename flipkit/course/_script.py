"""One lesson as its author writes it: steps in order, then a guide and a worksheet."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypedDict, TypeVar, Unpack

from flipkit.activities import Activity
from flipkit.course._asking import Amount
from flipkit.course._worksheet import Block, Question, Table, Use, questions_of, resolve
from flipkit.course.dials import Dial, Slider
from flipkit.course.exercises import ChoiceExercise, CodeExercise, NumberExercise
from flipkit.course.outline import entry
from flipkit.course.prose import Text, words
from flipkit.course.steps import (
    Cell,
    Explore,
    Mistake,
    Prediction,
    Reveal,
    Share,
    Step,
    Writing,
)
from flipkit.errors import FlipkitError, suggest

_S = TypeVar("_S", bound=Step)
_O = TypeVar("_O", bound=str | Mistake)
_F = TypeVar("_F", bound=Callable[..., Any])


def _words_of(option: str | Mistake) -> str:
    return option if isinstance(option, str) else str(option.answer)


def _by_id(options: Mapping[str, _O] | Sequence[_O]) -> dict[str, _O]:
    """In a list, each option's words are its id. They suit a draft, which nobody has answered."""
    if isinstance(options, Mapping):
        return {str(id_): option for id_, option in options.items()}
    return {_words_of(option): option for option in options}


class _Placing(TypedDict, total=False):
    after: str | Sequence[str]
    notebook_only: bool


class _Marking(_Placing):
    level: str
    hint: Text
    worked: Text
    mistakes: Sequence[Mistake]


@dataclass(frozen=True, kw_only=True)
class Guide:
    aims: Sequence[Text] = ()
    materials: Sequence[Text] = ()
    plan: Sequence[tuple[int, str, Text]] = ()
    """Minutes, the name of the phase, and what happens."""
    wrong: Sequence[tuple[Text, Text]] = ()
    """What students will say, and what to do about it."""
    discussion: Sequence[tuple[Text, Text]] = ()
    """A question, and what to listen for."""
    support: Sequence[Text] = ()
    extension: Sequence[Text] = ()
    sources: Sequence[Text] = ()


class Script:
    """A light lesson promises to load no numpy, matplotlib or pandas."""

    def __init__(self, number: int, *, light: bool = False, setup: str = "") -> None:
        self.entry = entry(number)
        self.light = light
        self.setup = words(setup)
        self.parts: list[Cell | Step] = []
        self.steps: dict[str, Step] = {}
        self.activities: dict[str, Activity] = {}
        self.notes: Guide | None = None
        self._paper: Sequence[Text | Question | Table | Use] = ()

    # Plain cells.

    def text(self, markdown: Text, *, notebook_only: bool = False) -> None:
        """Prose that gives nothing away."""
        self.parts.append(Cell("markdown", markdown, notebook_only))

    def code(self, source: Text, *, notebook_only: bool = True) -> None:
        self.parts.append(Cell("code", source, notebook_only))

    # Steps.

    def predict(
        self,
        key: str,
        title: str,
        prompt: Text,
        *,
        reveal: Any,
        truth: Text,
        options: Mapping[str, str] | Sequence[str] = (),
        slider: Slider | None = None,
        unit: str = "",
        **placing: Unpack[_Placing],
    ) -> None:
        """A choice, a slider or else a typed number. It is pooled with the class's."""
        by_id = _by_id(options)
        asked = {"options": by_id, "slider": slider, "unit": unit}
        self._add(Prediction, key, title, prompt, reveal=reveal, truth=truth, **asked, **placing)
        axis = unit.capitalize() or "Prediction"
        old = self.entry.old_wording().get(key, {}) if options else {}
        labels = {was: by_id[id_] for was, id_ in old.items() if id_ in by_id} | by_id
        kind = "choice" if options else "number"
        self.pool(key, f"Prediction: {title}", kind, axis, labels=labels)

    def reveal(self, key: str, content: Any, **placing: Unpack[_Placing]) -> None:
        """Prose that would give something away, or a function of the student's work so far."""
        self._add(Reveal, key, "", "", content=content, **placing)

    def explore(
        self,
        key: str,
        title: str,
        prompt: Text,
        *,
        notice: Text,
        widget: str = "",
        dials: Mapping[str, Dial] | None = None,
        show: Callable[..., Any] | None = None,
        cell: str = "",
        tweak: bool = False,
        **placing: Unpack[_Placing],
    ) -> None:
        """Either a `widget`, as "package:Class", or `dials` and a function to `show` of them."""
        made = {"widget": widget, "dials": dials or {}, "show": show, "source": words(cell)}
        self._add(Explore, key, title, prompt, notice=notice, is_tweak=tweak, **made, **placing)

    def number(
        self,
        key: str,
        title: str,
        prompt: Text,
        *,
        answer: Any,
        unit: str = "",
        asks: Amount | None = None,
        within: float | None = None,
        rounded: Sequence[float] = (),
        **marking: Unpack[_Marking],
    ) -> None:
        """With no `asks`, the kind of number is worked out from the answer and its `unit`."""
        wanted = {"answer": answer, "asks": asks or unit, "within": within, "rounded": rounded}
        self._add(NumberExercise, key, title, prompt, **wanted, **marking)

    def choice(
        self,
        key: str,
        title: str,
        prompt: Text,
        *,
        options: Mapping[str, str | Mistake] | Sequence[str | Mistake],
        level: str,
        worked: Text,
        **placing: Unpack[_Placing],
    ) -> None:
        """The options in the order shown: one string, which is right, among `Mistake`s."""
        by_id = _by_id(options)
        right = [id_ for id_, option in by_id.items() if isinstance(option, str)]
        if len(right) != 1:
            raise self._mistake(f"{key!r} needs one right option. Make each other one a Mistake.")
        marking = {
            "options": {id_: _words_of(option) for id_, option in by_id.items()},
            "answer": right[0],
            "mistakes": [replace(m, answer=i) for i, m in by_id.items() if isinstance(m, Mistake)],
        }
        told = {"level": level, "worked": worked, "hint": ""}
        self._add(ChoiceExercise, key, title, prompt, **marking, **told, **placing)

    def coding(
        self,
        key: str,
        title: str,
        prompt: Text,
        *,
        check: Callable[[Any], None],
        setup: str = "",
        **marking: Unpack[_Marking],
    ) -> Callable[[_F], _F]:
        """Decorates the solution, in which `# SOLUTION` and `# STUB:` mark the student's gaps."""

        def add(solution: _F) -> _F:
            code = {"solution": solution, "check": check, "setup": setup, "notebook_only": True}
            self._add(CodeExercise, key, title, prompt, **{**marking, **code})
            return solution

        return add

    def write(
        self, key: str, title: str, *questions: tuple[Text, Text], **placing: Unpack[_Placing]
    ) -> None:
        """Free text. Each question comes with what a good answer says."""
        self._add(Writing, key, title, "", questions=questions, **placing)

    def exit_ticket(self, *questions: tuple[Text, Text], **placing: Unpack[_Placing]) -> None:
        self.write("exit", "Before you go", *questions, **placing)

    def share(self) -> None:
        """The moment to pool what students have so far. The hand-in offers it again."""
        self._add(Share, "share", "Pool your results", "")

    # Around the steps.

    def pool(self, key: str, title: str, kind: str, axis: str = "", **more: Any) -> None:
        """Name a result that an interactive shares. `more` is passed to `Activity`."""
        number = self.entry.number
        title = f"Lesson {number}. {title}"
        self.activities[key] = Activity(f"{number}-{key}", title, kind, axis, **more)

    def guide(self, **notes: Any) -> None:
        self.notes = Guide(**notes)

    def worksheet(self, *parts: Text | Question | Table | Use) -> None:
        self._paper = parts

    # For those who read a script.

    def step(self, key: str, kind: type[_S]) -> _S:
        step = self.steps.get(key)
        if not isinstance(step, kind):
            keys = [name for name, other in self.steps.items() if isinstance(other, kind)]
            raise FlipkitError(
                f"lesson {self.entry.number} has no {key!r} to {kind.verb}. {suggest(key, keys)}"
            )
        return step

    def all(self, kind: type[_S]) -> list[_S]:
        return [step for step in self.steps.values() if isinstance(step, kind)]

    def paper(self) -> list[Block]:
        """The worksheet: Markdown, questions and tables, with every figure computed."""
        blocks: list[Block] = []
        for part in self._paper:
            if isinstance(part, Use):
                blocks += map(resolve, questions_of(self.steps[part.key], part.lines))
            else:
                blocks.append(resolve(part))
        return blocks

    def _mistake(self, what: str) -> FlipkitError:
        return FlipkitError(f"lessons/teacher/{self.entry.name}/lesson.py: {what}")

    def _add(self, kind: type[Step], key: str, title: str, prompt: Text, **fields: Any) -> None:
        after = fields.pop("after", ())
        after = (after,) if isinstance(after, str) else tuple(after)
        if key in self.steps or not re.fullmatch("[a-z][a-z0-9-]{0,28}", key):
            raise self._mistake(f"{key!r} must be a new key, of a-z, 0-9 and hyphens.")
        for earlier in after:
            if earlier not in self.steps or not self.steps[earlier].is_task:
                raise self._mistake(f"{key!r} waits for {earlier!r}, which is not an earlier task.")
            if self.steps[earlier].notebook_only and not fields.get("notebook_only"):
                raise self._mistake(f"{key!r} waits for {earlier!r}, which Voila leaves out.")
        self.steps[key] = kind(key=key, title=title, prompt=prompt, after=after, **fields)
        self.parts.append(self.steps[key])
