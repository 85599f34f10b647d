"""What a master shows its teacher in a notebook: each step as students get it, and its key."""

import os
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType
from typing import Any, cast

from IPython.core.getipython import get_ipython
from IPython.display import HTML, display

from flipkit.classroom.publishing import publish
from flipkit.course.before_after.question import OneTry
from flipkit.course.cells import read_cells
from flipkit.course.drills import Practice
from flipkit.course.exercises import CodeExercise, Exercise
from flipkit.course.filling import FillExercise
from flipkit.course.guide import key_of
from flipkit.course.prose import Text, to_html
from flipkit.course.proving import prove_step
from flipkit.course.script import Script
from flipkit.course.steps import Explore, Prediction, Reveal, Step, Writing
from flipkit.errors import FlipkitError
from flipkit.markup import Markup, tag
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps import questions
from flipkit_widgets.lessons.steps.explore import ExploreCard
from flipkit_widgets.lessons.steps.fill import FillCard
from flipkit_widgets.lessons.steps.one_try import OneTryCard
from flipkit_widgets.lessons.steps.practice import PracticeCard

_KEY_STYLE = "border-left: 4px solid #f7c043; padding: 0.3rem 0.8rem"


class _Rehearsal(Session):
    """Nothing is shut or saved, and a question has the numbers that its key shows."""

    def __init__(self, script: Script) -> None:
        super().__init__(script)
        self.storage_key, self.teachers_seed = "", 0

    def waits_for(self, step: Step) -> None:
        return None


def rehearsal(script: Script, preview: "Preview | None") -> Session:
    """Where a master's `my` and `pooled` look: at what its teacher has tried, or at blank work."""
    return (preview and preview._session) or _Rehearsal(script)


class Preview:
    def __init__(self) -> None:
        self._shell = cast(Any, get_ipython())
        self._shell.set_custom_exc((Exception,), _tell_briefly)
        self._first_cell = self._cell_text()
        self._session: Session | None = None
        self._ran: dict[str, str] = {}
        """The text of each cell that made a step, by id."""
        self._latest: tuple[object, set[str]] = (None, set())
        notebook = self._notebook()
        self.folder = notebook.with_suffix("") if notebook else Path("lesson")

    def cell_id(self) -> str:
        """JupyterLab says which cell is running. Other programs may not."""
        return str(self._message().get("metadata", {}).get("cellId", ""))

    def made_by_this_cell(self) -> set[str]:
        """The keys of its steps so far. Running it again makes the same steps afresh."""
        if self._latest[0] != (run := self._message().get("header", {}).get("msg_id")):
            self._latest = (run, set())
        return self._latest[1]

    def show_text(self, markdown: Text) -> None:
        display(HTML(to_html(markdown)))

    def show(self, script: Script, step: Step) -> None:
        self.made_by_this_cell().add(step.key)
        self._ran[self.cell_id() or self._cell_text()] = self._cell_text()
        prove_step(script, step)
        if self._session is None:
            self._session = _Rehearsal(script)
        work = self._session.work
        for answers in (work.predictions, work.tries, work.writing, work.states):
            answers.pop(step.key, None)
        work.practice.clear()
        if card := _card(self._session, step):
            display(card)
        if key := key_of(step):
            parts = tag("b", "", "Key, which students don't get"), Markup(to_html(key))
            display(HTML(str(tag("div", "", *parts, style=_KEY_STYLE))))

    def publish(self, out: Path) -> None:
        notebook = self._notebook()
        if not notebook and not self.cell_id():  # it is being run by a program, such as nbclient
            print("Not published, as this notebook's file isn't known here. Use: flipkit publish")
            return
        saved = {cell.text for cell in read_cells(notebook)} if notebook else set()
        if not notebook or not saved >= set(self._ran.values()):
            raise FlipkitError(
                "the saved notebook is not the one that was run. Save it, and Run All Cells."
            )
        (made,) = publish([notebook], out)
        paths = made.notebook, *(made.lesson.folder / f"{n}.html" for n in ("guide", "worksheet"))
        links = (
            tag("li", "", tag("a", "", label, href=path.as_posix()))
            for label, path in zip(
                ("The students' notebook", "Guide", "Worksheet"), paths, strict=True
            )
        )
        command = tag("code", "", f'flipkit play --lessons "{out.resolve()}"')
        when = datetime.fromtimestamp(notebook.stat().st_mtime)
        news = f"The keys work. {notebook.name} is published, as it was saved at {when:%H:%M}. "
        news += f"{made.note} " if made.note else ""
        if (out / "binder").is_dir():
            news += "Binder's copy is the old one until you run flipkit publish --binder. "
        told = tag("p", "", news, "Serve it with ", command)
        display(HTML(str(tag("div", "", told, tag("ul", "", *links)))))

    def _notebook(self) -> Path | None:
        """The saved notebook that holds this master. Only JupyterLab names it, so look for it."""
        named = Path(os.environ.get("JPY_SESSION_NAME", "")).name
        holding = []
        for path in sorted(Path().glob("*.ipynb"), key=lambda each: each.name != named):
            with suppress(FlipkitError):
                texts = {cell.text for cell in read_cells(path)}
                if self._first_cell in texts and (named or texts >= set(self._ran.values())):
                    holding.append(path)
        if len(holding) == 1 or any(path.name == named for path in holding):
            return holding[0]
        return None

    def _message(self) -> Any:
        return self._shell.get_parent() if hasattr(self._shell, "get_parent") else {}

    def _cell_text(self) -> str:
        return str(self._message().get("content", {}).get("code", "")).strip("\n")


def _tell_briefly(
    shell: Any, kind: type, error: Any, trace: TracebackType, tb_offset: int | None = None
) -> None:
    """An error that passed through flipkit is told in a line or two, without our frames."""
    frames = traceback.extract_tb(trace)
    if any(Path(frame.filename).parent.parts[-2:] == ("flipkit", "course") for frame in frames):
        theirs = [frame.line for frame in frames if "ipykernel_" in frame.filename]
        what = f"{kind.__name__}: {error}\n    {theirs[-1] if theirs else ''}"
        told = f"To mend in this cell: {error if isinstance(error, FlipkitError) else what}"
        error._render_traceback_ = lambda: [told]
    shell.showtraceback((kind, error, trace), tb_offset=tb_offset)


def _card(session: Session, step: Step) -> object:
    match step:
        case OneTry():
            return OneTryCard(session, step)
        case Prediction():
            return questions.PredictionCard(session, step)
        case Reveal():
            return questions.RevealCard(session, step)
        case Explore():
            return ExploreCard(session, step, (), {})
        case CodeExercise():
            stub = f"{to_html(step.prompt)}{tag('pre', '', step.function(solved=False))}"
            return HTML(f"{tag('h3', '', step.title)}{stub}")
        case FillExercise():
            return FillCard(session, step)
        case Exercise():
            return questions.ExerciseCard(session, step)
        case Practice():
            return PracticeCard(session, step)
        case Writing():
            return questions.WritingCard(session, step)
    return None
