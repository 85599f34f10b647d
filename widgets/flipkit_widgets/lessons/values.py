"""A student's own work, and the class's results, as plain values for their code."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from types import SimpleNamespace
from typing import Any

from flipkit.classroom import Pool, Result
from flipkit.course.exercises import CodeExercise, Exercise
from flipkit.course.filling import FillExercise
from flipkit.course.marking import as_asked
from flipkit.course.proving import maker_of
from flipkit.course.steps import Explore, Prediction, Step, Writing
from flipkit.course.work import Work
from flipkit.errors import FlipkitError, suggest
from flipkit.typed import from_data
from flipkit.work.entries import Entries, save_in
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit.audience import audience
from flipkit_widgets.lessons.session import NotYet, Session
from flipkit_widgets.lessons.steps.dials import Dials


def my(session: Session, key: str) -> Any:
    tasks = {name: step for name, step in session.script.steps.items() if step.is_task}
    if not isinstance(key, str) or key not in tasks:
        raise FlipkitError(f"this lesson has no step called {key!r}. {suggest(key, tasks)}")
    step, known = tasks[key], _as_last_known(session)
    work = known.work
    parts = work.predictions, work.tries, work.code, work.writing, work.states, work.explored
    if not any(key in part for part in parts):
        _note(session, f"You haven't done “{step.title}” yet. Do it, then run this cell again.")
    elif isinstance(step, Explore) and not known.is_done(step):
        _note(session, f"“{step.title}” isn't finished. Finish it, then run this cell again.")
    if isinstance(step, Explore):
        return deepcopy(_explored(session, known, step))
    return _answer(work, step)


def pooled(session: Session, key: str, codes: str | bytes | Sequence[str] = "") -> list[Any]:
    script, known = session.script, _as_last_known(session)
    if not isinstance(key, str) or key not in script.activities:
        raise FlipkitError(f"this lesson pools no {key!r}. {suggest(key, script.activities)}")
    activity, step = script.activities[key], script.steps.get(key)
    if isinstance(step, Prediction) and not (codes or known.is_done(step)):
        _note(session, f"Make your own prediction in “{step.title}”, then run this cell again.")
        return []
    live = _in_the_class(session)
    pool = Pool(known.results() if live is None else live)
    if codes:
        found = pool.read(codes if isinstance(codes, str | bytes) else "\n".join(map(str, codes)))
        if found.problems or not (found.new or found.repeats or found.corrections):
            print(found.summary)
    elif live is None:
        _note(session, "This is only your own work. Join a class, or paste in the class's codes.")
    wanted = activity.key, activity.kind
    groups = [g.results for g in pool.groups() if (g.activity.key, g.results[0].kind) == wanted]
    # Results under different rules don't belong in one list.
    same_rules = max(groups, key=len, default=())
    return [dict(r.value) if r.kind == "tally" else activity.shown(r.value) for r in same_rules]


def _note(session: Session, words: str) -> None:
    if not session.is_open and session.storage_key:
        words += " If you have already, your saved work was still on its way: just run it again."
    print(words)


def _answer(work: Work, step: Step) -> Any:
    match step:
        case Prediction():
            guess = work.predictions.get(step.key)
            return step.options.get(str(guess), guess)
        case Writing():
            texts = [*work.writing.get(step.key, []), *[""] * len(step.questions)]
            return texts[0] if len(step.questions) == 1 else texts[: len(step.questions)]
        case CodeExercise():
            return work.code.get(step.key, {}).get("source", "")
        case FillExercise() if tries := work.tries.get(step.key):
            return as_asked(step, work).texts(tries[-1])
        case Exercise() if tries := work.tries.get(step.key):
            asked: Any = as_asked(step, work)
            if options := getattr(asked, "options", None):
                return options.get(tries[-1])
            with suppress(FlipkitError):
                number = asked.read(tries[-1]).value
                return int(number) if number.denominator == 1 else float(number)
    return None


def _explored(session: Session, known: Session, step: Explore) -> Any:
    card: Any = session.cards.get(step.key)
    if card is not None and card._child is not None:
        return _value_of(card._child)
    args, options = (card._args, card._options) if card else ((), {})
    state = known.work.states.get(step.key, {})
    if card and state.get("made") != card._made:
        state = {}
    maker = Dials if step.dials else maker_of(session.script, step)
    if hasattr(maker, "is_finished"):  # a stand-in for its card, so that nothing is drawn or saved
        seed = state.get("seed", known.seed)
        args = SimpleNamespace(_session=known, _step=step, _key=step.key, seed=seed), *args
    elif not callable(maker):
        return _value_of(maker)
    made = None
    try:
        made = maker(*args, **options)
        with suppress(Exception):  # a state that doesn't fit is as good as none
            made.state = from_data(made._state_type, made.upgrade(state["data"]))
        return _value_of(made)
    except NotYet:
        return None
    finally:
        if hasattr(made, "model_id"):
            made.close()  # type: ignore[union-attr]


def _value_of(widget: Any) -> Any:
    """A Lab or a board has `rules`, `interactive(...)` has `kwargs`, and a slider has a `value`."""
    if hasattr(widget, "is_finished"):
        return widget.value()
    names = ("value", "rules", "kwargs")
    return next((getattr(widget, name) for name in names if hasattr(widget, name)), None)


def _as_last_known(session: Session) -> Session:
    """Under Run All Cells, the browser's save arrives only once the cells have run."""
    if found := _in_the_folder(session):
        with suppress(FlipkitError):
            copy = Session(session.script)
            copy.teachers_seed = session.teachers_seed
            saved = save_in(found[1], session.storage_key) | {"author": found[0]}
            copy.work = Work.from_data(saved)
            copy.work.code |= session.work.code
            return copy
    return session


def _in_the_class(session: Session) -> list[Result] | None:
    student = session.sharing.student
    if found := _in_the_folder(session):
        student = Student()
        student.restore(save_in(found[1], "student"))
    standing = student and student.standing()
    if standing and standing.member and standing.member.is_in:
        return standing.shared.results()
    return None


def _in_the_folder(session: Session) -> tuple[str, Entries] | None:
    """Only until a browser has spoken, and only if there is no doubt whose work it is."""
    has_folder = sys.platform != "emscripten" and audience()["kind"] in ("hub", "plain")
    if session.is_open or not session.storage_key or not has_folder:
        return None
    from flipkit.work import folder

    with suppress(OSError):
        return folder.latest() if folder.students() == 1 else None
    return None
