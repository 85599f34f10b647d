"""What a teacher writes a lesson with. See docs/writing-a-lesson.md."""

import inspect
import re
import sys
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from importlib import import_module
from os import PathLike
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, TypedDict, Unpack

from flipkit.activities import Activity
from flipkit.course import _drafts as drafts
from flipkit.course._asking import Amount
from flipkit.course._comparing import like
from flipkit.course._worksheet import ON_PAPER, Question, Table, Use
from flipkit.course.dials import Slider
from flipkit.course.exercises import LEVELS, ChoiceExercise, CodeExercise, NumberExercise
from flipkit.course.loading import package_of, running
from flipkit.course.outline import OWN_NUMBERS, About, Entry
from flipkit.course.prose import Text, words
from flipkit.course.script import Guide, Script
from flipkit.course.steps import Cell, Explore, Mistake, Prediction, Reveal, Share, Step, Writing
from flipkit.errors import FlipkitError, suggest
from flipkit.seeds import derive
from flipkit.typed import Misfit, from_data, to_data

_PREVIEW = "flipkit_widgets.lessons.preview"  # loaded only in a notebook, and built on this package
_TITLES = {
    "predict": "Prediction",
    "explore": "Experiment",
    "exercise": "Question",
    "check": "Program",
    "write": "Explanation",
}


class _Placing(TypedDict, total=False):
    title: str
    key: str
    after: str | Sequence[str]
    notebook_only: bool


class _Marking(_Placing, total=False):
    level: str
    hint: Text
    worked: Text
    mistakes: Sequence[Mistake] | Mapping[Any, str]


class Master:
    """A lesson with its answers. Each call adds a step, and in a notebook shows it with its key."""

    def __init__(self, title: str, *, light: bool = False, **about: Any) -> None:
        self._run = run = running.get()
        self._preview = None
        if not run and "ipykernel" in sys.modules:
            self._preview = import_module(_PREVIEW).Preview()
        known = [each.name for each in fields(About) if each.name != "has_rubric"]
        _check_names("Master", about, [*known, "light"])
        about = {"number": run.spare_number if run else OWN_NUMBERS.start, **about, "title": title}
        try:
            described = from_data(About, to_data(about), "Master")
        except Misfit as misfit:
            raise FlipkitError(f"{misfit}. See what Master takes, in the manual.") from None
        folder = run.folder if run else self._preview.folder if self._preview else Path("lesson")
        self._script = Script(Entry(folder=folder, **vars(described)), light)
        if run:
            if run.script:
                raise FlipkitError("a master makes one lesson. Put this one in a new notebook.")
            run.script = self._script
            self._script.parts += run.parts

    def text(self, markdown: Text, *, notebook_only: bool = False) -> None:
        """Prose with figures in it. Any other can be a Markdown cell."""
        self._script.parts.append(Cell("markdown", markdown, notebook_only, self._place()))
        if self._preview:
            self._preview.show_text(markdown)

    def predict(
        self,
        prompt: Text,
        answer: Any,
        *,
        options: Mapping[Any, str] | Sequence[Any] = (),
        slider: Slider | tuple[float, ...] | None = None,
        unit: str = "",
        reveal: Any = None,
        **placing: Unpack[_Placing],
    ) -> None:
        """A choice, a slider or else a typed number. It is pooled with the class's, not marked.

        Once it is locked in, the student sees the answer, or else `reveal`.
        """
        is_yes_or_no = re.match(r"(?i)\W*(yes|no)\b", str(answer)) and not (slider or unit)
        by_id = drafts.options_from(options or (["Yes", "No"] if is_yes_or_no else []))
        by_id = {id_: str(option) for id_, option in by_id.items()}
        if not (by_id or slider or callable(answer) or re.search(r"\d", str(answer)) or unit):
            raise FlipkitError('give it options=["…", "…"], or an answer with a number in it.')
        truth = answer if callable(answer) else by_id.get(str(answer), str(answer))
        asked = {
            "options": by_id,
            "slider": drafts.dials_from({"your guess": slider})["your guess"] if slider else None,
            "unit": unit,
            "truth": truth,
            "reveal": (lambda _: ["**The answer:**", truth]) if reveal is None else reveal,
        }
        step = self._make(Prediction, prompt, placing, **asked)
        old = self._script.entry.old_wording().get(step.key, {}) if options else {}
        labels = {was: by_id[id_] for was, id_ in old.items() if id_ in by_id} | by_id
        title = f"Prediction: {step.title}" if "title" in placing else step.title
        kind, axis = "choice" if by_id else "number", unit.capitalize() or "Prediction"
        self.pool(step.key, title, kind, axis, labels=labels)
        self._add(step)

    def reveal(self, content: Any, **placing: Unpack[_Placing]) -> None:
        """Prose that would give something away, or a function of the student's work so far."""
        self._add(self._make(Reveal, "", placing, content=content))

    def explore(
        self,
        prompt: Text,
        show: Any,
        *,
        dials: Mapping[str, Any] | None = None,
        notice: Text = "",
        cell: str = "",
        tweak: bool = False,
        **placing: Unpack[_Placing],
    ) -> None:
        """A function to `show` of some `dials`, or any ipywidget, or "file:Class" for one's own."""
        if dials and not callable(show):
            raise FlipkitError("dials need a function to show. Give its name, with no brackets.")
        made = {"widget": show} if not dials else {"dials": drafts.dials_from(dials), "show": show}
        told = {"notice": notice, "source": words(cell), "is_tweak": tweak}
        self._add(self._make(Explore, prompt, placing, **made, **told))

    def number(
        self,
        prompt: Text,
        answer: Any,
        *,
        unit: str = "",
        asks: Amount | None = None,
        within: float | None = None,
        rounded: Sequence[float] = (),
        numbers: drafts.Numbers | None = None,
        **marking: Unpack[_Marking],
    ) -> None:
        """With no `asks`, the kind of number is worked out from the answer and its `unit`."""

        def marked(answer: Any, mistakes: list[Mistake], **rest: Any) -> dict[str, Any]:
            wrong = [replace(each, answer=drafts.number_from(each.answer)) for each in mistakes]
            return {"answer": drafts.number_from(answer), "mistakes": wrong, **rest}

        wanted = {"answer": answer, "asks": asks or unit, "within": within, "rounded": rounded}
        self._ask(NumberExercise, prompt, marking, numbers, marked, wanted)

    def choice(
        self,
        prompt: Text,
        answer: Any,
        options: Mapping[Any, str | Mistake] | Sequence[Any] = (),
        *,
        numbers: drafts.Numbers | None = None,
        **marking: Unpack[_Marking],
    ) -> None:
        """The answer is one option's words, or its id. True, False, "Yes" or "No" needs none."""

        def marked(answer: Any, options: Any, mistakes: Any, **rest: Any) -> dict[str, Any]:
            return drafts.choices_from(answer, options, mistakes) | rest

        wanted = {"answer": answer, "options": options}
        self._ask(ChoiceExercise, prompt, marking, numbers, marked, wanted)

    def code(
        self,
        prompt: Text,
        answer: Callable[..., Any],
        *,
        examples: Sequence[Any] = (),
        check: Callable[[Any], None] | None = None,
        setup: str = "",
        **marking: Unpack[_Marking],
    ) -> None:
        """The student writes the function `answer`, or its lines from `# SOLUTION` to `# END`."""
        if not inspect.isfunction(inspect.unwrap(answer)) or answer.__name__ == "<lambda>":
            raise FlipkitError("the answer must be the name of a function that you made with def.")
        source = textwrap.dedent(inspect.getsource(answer))
        written = re.sub(r"(?s)\A@.*?\n(?=def )", "", source)
        wanted = {
            "solution": answer,
            "written": written,
            "check": check or like(answer, examples),
            "setup": setup,
        }
        self._ask(CodeExercise, prompt, marking | {"notebook_only": True}, None, dict, wanted)

    def write(
        self,
        prompt: Text,
        answer: Text = "",
        *more: tuple[Text, Text],
        **placing: Unpack[_Placing],
    ) -> None:
        """A question to answer in words, and what a good answer says. It isn't marked."""
        if not all(isinstance(pair, tuple) and len(pair) == 2 for pair in more):
            raise FlipkitError('write each further question as ("the question", "a good answer").')
        self._add(self._make(Writing, "", placing, questions=((prompt, answer), *more)))

    def exit_ticket(self, *questions: tuple[Text, Text], **placing: Unpack[_Placing]) -> None:
        """The closing questions, each with what a good answer says."""
        if not questions or not isinstance(questions[0], tuple):
            raise FlipkitError('write each question as ("the question", "a good answer").')
        usual: _Placing = {"key": "exit", "title": "Before you go"}
        self.write(*questions[0], *questions[1:], **(usual | placing))

    def share(self) -> None:
        """The moment to pool what students have so far. The hand-in offers it again."""
        self._add(
            self._make(Share, "", {"key": "share", "title": "Pool your results", "after": ()})
        )

    # Around the steps.

    def pool(self, key: str, title: str, kind: str, axis: str = "", **more: Any) -> None:
        """Name a result that an interactive shares. `more` is passed to `Activity`."""
        lesson = self._script.entry
        title = (
            f"{title}, in “{lesson.title}”"
            if lesson.number in OWN_NUMBERS
            else f"{lesson.label}. {title}"
        )
        self._script.activities[key] = Activity(f"{lesson.number}-{key}", title, kind, axis, **more)

    def guide(self, **notes: Any) -> None:
        """Notes for the teacher's guide, which has the worked key in any case."""
        _check_names("lesson.guide", notes, [each.name for each in fields(Guide)])
        lists: Any = {
            name: [note] if isinstance(note, str) else note for name, note in notes.items()
        }
        self._script.notes = Guide(**lists)

    def worksheet(self, *parts: Text | Question | Table | Use) -> None:
        """By default, it has all the prose and questions that need no computer."""
        keys = [step.key for step in self._script.steps.values() if isinstance(step, ON_PAPER)]
        for key in (part.key for part in parts if isinstance(part, Use) and part.key not in keys):
            raise FlipkitError(f"{key!r} is no question that works on paper. {suggest(key, keys)}")
        has_rubric = any(isinstance(part, Table) and part.is_rubric for part in parts)
        self._script.entry = replace(self._script.entry, has_rubric=has_rubric)
        self._script.on_paper = parts

    def my(self, key: str) -> Any:
        """As in a student's notebook, so that their cells run here too."""
        return self._value("my", key)

    def pooled(self, key: str, codes: str | bytes | Sequence[str] = "") -> Any:
        return self._value("pooled", key, codes)

    def _value(self, kind: str, *args: Any) -> Any:
        session = import_module(_PREVIEW).rehearsal(self._script, self._preview)
        return getattr(import_module("flipkit_widgets.lessons.values"), kind)(session, *args)

    def module(self, name: str) -> ModuleType:
        """One of the Python files in the lesson's own folder."""
        return import_module(f"{package_of(self._script.entry)}.{name}")

    def publish(self, out: str | PathLike[str] = "published") -> None:
        """For the last cell: does what `flipkit publish` does, with the notebook as it is saved."""
        if self._preview:
            self._preview.publish(Path(out))

    def __repr__(self) -> str:
        return f"<Master of “{self._script.entry.title}”>"

    # Making steps.

    def _ask(
        self,
        kind: type[Step],
        prompt: Text,
        marking: Mapping[str, Any],
        numbers: drafts.Numbers | None,
        marked: Callable[..., dict[str, Any]],
        wanted: dict[str, Any],
    ) -> None:
        """An exercise. With `numbers`, each student's seed makes their own version of it."""
        told = {"level": "core", "hint": "", "worked": "", "mistakes": ()}
        _check_names("this step", marking, [*told, *_Placing.__annotations__, *wanted, "numbers"])
        told = {name: marking.get(name, usual) for name, usual in told.items()}
        if told["level"] not in LEVELS:
            raise FlipkitError(f"the level can't be {told['level']!r}. Choose from {LEVELS}.")
        placing = {name: value for name, value in marking.items() if name not in told}
        written = wanted | told | {"mistakes": drafts.mistakes_from(told["mistakes"])}  # type: ignore[arg-type]
        if numbers is None:
            return self._add(self._make(kind, prompt, placing, **marked(**written)))

        def fields_for(seed: int) -> dict[str, Any]:
            drawn = drafts.draw(numbers, Random(derive(seed, key)))
            return marked(**drafts.filled(written | {"prompt": prompt}, drawn))

        key = placing.setdefault("key", self._new_key(kind))
        step: Step = self._make(
            kind,
            **fields_for(0),
            placing=placing,
            variant=lambda seed: replace(step, **fields_for(seed)),
        )
        return self._add(step)

    def _make(
        self, kind: type[Step], prompt: Text, placing: Mapping[str, Any], **made: Any
    ) -> Step:
        _check_names("this step", placing, [*_Placing.__annotations__, *made])
        if not isinstance(prompt, str) and not callable(prompt):
            raise FlipkitError("put the question first, in quotes, and then its answer.")
        key = placing.get("key") or self._new_key(kind)
        steps = {name: step for name, step in self._script.steps.items() if name != key}
        if self._preview is None and len(steps) < len(self._script.steps):
            raise FlipkitError(f"another step has the key {key!r}. Give this one a key of its own.")
        if not re.fullmatch("[a-z][a-z0-9-]{0,27}", str(key)):
            raise FlipkitError(f"a key is up to 28 small letters, digits and hyphens, not {key!r}.")
        notebook_only = bool(placing.get("notebook_only"))
        after = self._after(placing.get("after"), steps, notebook_only)
        title = placing.get("title") or ""
        if not title and kind.is_task:
            title = f"{_TITLES[kind.verb]} {1 + sum(s.verb == kind.verb for s in steps.values())}"
        where: Any = {"after": after, "notebook_only": notebook_only, "place": self._place()}
        return kind(key=key, title=str(title), prompt=prompt, **where, **made)

    def _after(self, after: Any, steps: dict[str, Step], notebook_only: bool) -> tuple[str, ...]:
        """Unless it is told otherwise, a step waits for the last prediction, which it may spoil."""
        tasks = [
            k for k, s in steps.items() if s.is_task and (notebook_only or not s.notebook_only)
        ]
        if after is None:
            return tuple(key for key in tasks if isinstance(steps[key], Prediction))[-1:]
        keys = (after,) if isinstance(after, str) else tuple(after)
        for key in keys if self._preview is None else ():
            if key not in tasks:
                why = (
                    "the dashboard leaves out" if key in steps else "no earlier step has as its key"
                )
                raise FlipkitError(
                    f"this step waits for {key!r}, which {why}. Change or remove its after=."
                )
        return keys

    def _new_key(self, kind: type[Step]) -> str:
        """From the cell's id, so that saved answers outlast rewording and moving the cell."""
        cell = self._run.cell_id if self._run else self._preview and self._preview.cell_id()
        stem = f"{kind.verb}-{derive(0, cell) % 16**6:06x}" if cell else kind.verb
        taken = self._preview.made_by_this_cell() if self._preview and cell else self._script.steps
        keys = (stem if n == 1 and cell else f"{stem}-{n}" for n in range(1, 10**6))
        return next(key for key in keys if key not in taken)

    def _place(self) -> str:
        return self._run.place if self._run else ""

    def _add(self, step: Step) -> None:
        self._script.steps[step.key] = step
        self._script.parts.append(step)
        if self._preview:
            self._preview.show(self._script, step)


def _check_names(what: str, given: Mapping[str, Any], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise FlipkitError(f"{what} takes no {name!r}. {suggest(name, known)}")
