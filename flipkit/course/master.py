"""What a teacher writes a lesson with. See docs/writing-a-lesson.md."""

import inspect
import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from importlib import import_module
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any, Unpack

from flipkit.activities import Activity
from flipkit.course import _drafts as drafts
from flipkit.course._asking import Amount
from flipkit.course._comparing import like
from flipkit.course._diagram import Diagram
from flipkit.course._kernel import in_a_notebook
from flipkit.course._placing import Marking, Placing, Steps, check_names
from flipkit.course._quiet import giving_what_it_shows
from flipkit.course._worksheet import ON_PAPER, Question, Table, Use
from flipkit.course.before_after.question import POOLED, OneTry, one_try_from
from flipkit.course.core import Core, core_phases
from flipkit.course.dials import Slider
from flipkit.course.drills import Drill, Practice, checked, drills_in
from flipkit.course.exercises import ChoiceExercise, CodeExercise, NumberExercise
from flipkit.course.filling import FillExercise, fields_from
from flipkit.course.glossary import Term
from flipkit.course.loading import package_of, running
from flipkit.course.outline import OWN_NUMBERS, About, Entry
from flipkit.course.prose import Text, words
from flipkit.course.script import Guide, Script
from flipkit.course.steps import Cell, Explore, Mistake, Prediction, Reveal, Share, Writing
from flipkit.errors import FlipkitError, suggest
from flipkit.typed import Misfit, from_data, to_data

_PREVIEW = "flipkit_widgets.lessons.preview"  # loaded only in a notebook, and built on this package
_WORKED_OUT = ("core_minutes", "has_rubric")
_NOTES_IN_ROWS = {
    "plan": '(10, "Phase", "What happens")',
    "wrong": '("What they say", "What to do")',
    "discussion": '("A question", "What to listen for")',
}


class Master:
    """A lesson with its answers. Each call adds a step, and in a notebook shows it with its key."""

    def __init__(self, title: str, *, light: bool = False, **about: Any) -> None:
        run = running.get()
        is_previewed = not run and in_a_notebook()
        self._preview = import_module(_PREVIEW).Preview() if is_previewed else None
        known = [each.name for each in fields(About) if each.name not in _WORKED_OUT]
        check_names("Master", about, [*known, "light"])
        about = {"number": run.spare_number if run else OWN_NUMBERS.start, **about, "title": title}
        try:
            described = from_data(About, to_data(about), "Master")
        except Misfit as misfit:
            raise FlipkitError(f"{misfit}. See what Master takes, in the manual.") from None
        folder = run.folder if run else self._preview.folder if self._preview else Path("lesson")
        self._script = Script(Entry(folder=folder, **vars(described)), light)
        self._steps = Steps(self._script, run, self._preview)
        if run:
            if run.script:
                raise FlipkitError("a master makes one lesson. Put this one in a new notebook.")
            run.script = self._script
            self._script.parts += run.parts

    def text(self, markdown: Text, *, notebook_only: bool = False) -> None:
        """Prose with figures in it. Any other can be a Markdown cell."""
        self._script.parts.append(Cell("markdown", markdown, notebook_only, self._steps.place()))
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
        **placing: Unpack[Placing],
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
        step = self._steps.make(Prediction, prompt, placing, **asked)
        old = self._script.entry.old_wording().get(step.key, {}) if options else {}
        labels = {was: by_id[id_] for was, id_ in old.items() if id_ in by_id} | by_id
        title = f"Prediction: {step.title}" if "title" in placing else step.title
        kind, axis = "choice" if by_id else "number", unit.capitalize() or "Prediction"
        self.pool(step.key, title, kind, axis, labels=labels)
        self._steps.add(step)

    def one_try(
        self,
        prompt: Text,
        answer: str,
        options: Mapping[str, str],
        *,
        about: int,
        tempting: Sequence[str] = (),
        worked: Text = "",
        title: str = "",
    ) -> None:
        """A question of the check, on the misconception of the lesson with the number `about`."""
        if not self._script.entry.check:
            raise FlipkitError("one_try is for the check. In a lesson, use predict or choice.")
        placing = {"key": f"q{about}", "title": title, "after": ()}
        asked = one_try_from(answer, options, tempting, worked)
        progress = "How far everyone has got"
        self.pool(POOLED, progress, "tally", "Questions answered", measure=lambda got: [len(got)])
        self._steps.add(self._steps.make(OneTry, prompt, placing, about=about, **asked))

    def reveal(self, content: Any, **placing: Unpack[Placing]) -> None:
        """Prose that would give something away, or a function of the student's work so far."""
        self._steps.add(self._steps.make(Reveal, "", placing, content=content))

    def explore(
        self,
        prompt: Text,
        show: Any,
        *,
        dials: Mapping[str, Any] | None = None,
        notice: Text = "",
        cell: str = "",
        tweak: bool = False,
        **placing: Unpack[Placing],
    ) -> None:
        """A function to `show` of some `dials`, or any ipywidget, or "file:Class" for one's own."""
        if dials and not callable(show):
            raise FlipkitError("dials need a function to show. Give its name, with no brackets.")
        made = {"widget": getattr(show, "widget", show)}  # `interact` gives back its function
        if dials:
            made = {"dials": drafts.dials_from(dials), "show": giving_what_it_shows(show)}
        told = {"notice": notice, "source": words(cell), "is_tweak": tweak}
        self._steps.add(self._steps.make(Explore, prompt, placing, **made, **told))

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
        **marking: Unpack[Marking],
    ) -> None:
        """With no `asks`, the kind of number is worked out from the answer and its `unit`."""

        def marked(answer: Any, mistakes: list[Mistake], **rest: Any) -> dict[str, Any]:
            return drafts.numbers_from(answer, mistakes) | rest

        wanted = {"answer": answer, "asks": asks or unit, "within": within, "rounded": rounded}
        self._steps.ask(NumberExercise, prompt, marking, numbers, marked, wanted)

    def choice(
        self,
        prompt: Text,
        answer: Any,
        options: Mapping[Any, str | Mistake] | Sequence[Any] = (),
        *,
        numbers: drafts.Numbers | None = None,
        **marking: Unpack[Marking],
    ) -> None:
        """The answer is one option's words, or its id. True, False, "Yes" or "No" needs none."""

        def marked(answer: Any, options: Any, mistakes: Any, **rest: Any) -> dict[str, Any]:
            return drafts.choices_from(answer, options, mistakes) | rest

        wanted = {"answer": answer, "options": options}
        self._steps.ask(ChoiceExercise, prompt, marking, numbers, marked, wanted)

    def fill(
        self,
        prompt: Text,
        diagram: Diagram | Callable[..., Diagram],
        *,
        numbers: drafts.Numbers | None = None,
        **marking: Unpack[Marking],
    ) -> None:
        """A `Tree`, a `Grid` or a `Venn` to fill in. With `numbers`, a function that makes one."""
        self._steps.ask(FillExercise, prompt, marking, numbers, fields_from, {"diagram": diagram})

    def code(
        self,
        prompt: Text,
        answer: Callable[..., Any],
        *,
        examples: Sequence[Any] = (),
        check: Callable[[Any], None] | None = None,
        setup: str = "",
        **marking: Unpack[Marking],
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
        self._steps.ask(CodeExercise, prompt, marking | {"notebook_only": True}, None, dict, wanted)

    def write(
        self,
        prompt: Text,
        answer: Text = "",
        *more: tuple[Text, Text],
        **placing: Unpack[Placing],
    ) -> None:
        """A question to answer in words, and what a good answer says. It isn't marked."""
        if not all(isinstance(pair, tuple) and len(pair) == 2 for pair in more):
            raise FlipkitError('write each further question as ("the question", "a good answer").')
        self._steps.add(self._steps.make(Writing, "", placing, questions=((prompt, answer), *more)))

    def exit_ticket(self, *questions: tuple[Text, Text], **placing: Unpack[Placing]) -> None:
        """The closing questions, each with what a good answer says."""
        if not questions or not isinstance(questions[0], tuple):
            raise FlipkitError('write each question as ("the question", "a good answer").')
        usual: Placing = {"key": "exit", "title": "Before you go"}
        self.write(*questions[0], *questions[1:], **(usual | placing))

    def practice(self, *drills: Drill, **placing: Unpack[Placing]) -> None:
        """A worked example, and then endless questions. With no drills, it uses practice.py's."""
        lesson = self._script.entry
        if drills or not lesson.file("practice.py"):
            fix = "give it some drills, as in lesson.practice(Drill(…), Drill(…))."
            checked(drills, fix)
        if "key" in placing:
            raise FlipkitError("a lesson has one practice step, so it takes no key. Remove that.")
        usual: Placing = {"key": "practice", "title": "Keep it sharp"}
        found = {"drills": lambda: drills or drills_in(lesson)}
        self._steps.add(self._steps.make(Practice, "", usual | placing, **found))

    def share(self) -> None:
        """The moment to pool what students have so far. The hand-in offers it again."""
        self._steps.add(
            self._steps.make(Share, "", {"key": "share", "title": "Pool your results", "after": ()})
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

    def define(self, word: str, meaning: str | None, example: str = "") -> None:
        """Add a word to this lesson's glossary. With a meaning of None, take one out."""
        if not all(isinstance(t, str) for t in (word, meaning or "", example)) or not word.strip():
            raise FlipkitError('write it as lesson.define("word", "Its meaning.", "An example.").')
        word = " ".join(word.split())
        self._script.terms[word.lower()] = Term(word, meaning, example) if meaning else None

    def guide(self, **notes: Any) -> None:
        """Notes for the teacher's guide, which has the worked key in any case."""
        check_names("lesson.guide", notes, [each.name for each in fields(Guide)])
        lists: Any = {
            name: [note] if isinstance(note, str) else note for name, note in notes.items()
        }
        for name, shape in _NOTES_IN_ROWS.items():
            size = shape.count(",") + 1
            rows = (row[:3] if isinstance(row, Core) else row for row in lists.get(name, ()))
            if not all(isinstance(row, tuple | list) and len(row) == size for row in rows):
                raise FlipkitError(f"write {name} as a list, with each item like {shape}.")
        self._script.notes = Guide(**lists)
        core = sum(phase.minutes for phase in core_phases(self._script.notes.plan))
        self._script.entry = replace(self._script.entry, core_minutes=core)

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
