"""The practice card: a worked example, a half-worked one, and then as many as are wanted."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from flipkit.course.drills import Practice, Problem
from flipkit.course.outline import entry
from flipkit.course.practising import MOST_TRIES, Bank, Marked, Tutor, in_order, lessons_before
from flipkit.course.prose import to_html
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps.card import StepCard
from flipkit_widgets.lessons.steps.echo import Echoing

_MOST_SHOWN = 10  # past questions
_CHANGED = "The question that you were on has been changed, so it has been set aside."


class PracticeCard(Echoing, StepCard[Practice]):
    """Each action names the question that it is `at`, so a double click or an old tab is safe."""

    _kind = "practice"

    def __init__(self, session: Session, step: Practice) -> None:
        self._bank = Bank(session.script)
        self._before = [each.number for each in lessons_before(session.script.entry)]
        super().__init__(session, step)

    @property
    def _at(self) -> str:
        return "".join(each.key for each in in_order(self._session.work)[-1:])

    def _now(self) -> Marked | None:
        attempt = self._session.work.practice.get(self._at)
        return self._bank.mark(attempt) if attempt else None

    def _echo_of(self, text: str) -> str:
        now = self._now()
        return now.problem.exercise.echo(text) if now else ""

    def _notice(self) -> str:
        return _CHANGED if self._at and not self._now() else ""

    def _contents(self) -> dict[str, Any]:
        example, now = self._bank.example(self._session.seed), self._now()
        begun = [m for m in self._bank.mark_all(self._session.work) if m.tries or m.attempt.help]
        return {
            "at": self._at,
            "before": self._before,
            "example": _asked(example) | _solved(example),
            "question": now and self._question(now),
            "tried": sum(bool(each.tries) for each in begun),
            "solved": sum(each.is_right for each in begun),
            "firstTime": sum(each.is_right_first_time for each in begun),
            "streak": len(list(takewhile(lambda each: each.is_right_first_time, begun[::-1]))),
            "past": [_in_brief(each) for each in begun[-_MOST_SHOWN:]],
        }

    def _question(self, now: Marked) -> dict[str, Any]:
        """The page is sent only the steps that the student has earned or asked for."""
        attempt, problem = now.attempt, now.problem
        is_own = attempt.lesson == self._bank.lesson.number
        is_started = attempt.place == 1 or attempt.help == "start"
        view = _asked(problem) | {
            "place": attempt.place,
            "review": "" if is_own else entry(attempt.lesson).title,
            "tries": [given for given, _ in now.tries],
            "steps": [to_html(step) for step in problem.start if is_started],
            "result": _result(now),
        }
        if now.is_over:
            return view | _solved(problem)
        return view | {"hint": to_html(now.tries[-1][1].hint) if now.tries else ""}

    def _open_question(self, at: str) -> Marked | None:
        self._must_be_open()
        now = self._now()
        return now if now and at == self._at and not now.is_over else None

    @action
    def _answer(self, at: str, given: str) -> str:
        """Returns what is wrong with the way that the answer was written, if anything."""
        if now := self._open_question(at):
            given, tries = str(given).strip(), now.attempt.tries
            try:
                now.problem.exercise.judge(given)
            except FlipkitError as slip:
                return str(slip)
            if given not in tries[-1:]:
                tries[MOST_TRIES - 1 :] = [given]
                self._changed()
        return ""

    @action
    def _help(self, at: str, in_full: bool) -> None:
        if now := self._open_question(at):
            now.attempt.help = "answer" if in_full else "start"
            self._changed()

    @action
    def _next(self, at: str, saves: list[Any], same: bool = False) -> None:
        """`saves` are what the browser holds of earlier lessons."""
        self._must_be_open()
        session = self._session
        if at == self._at and not self._open_question(at):
            tutor = Tutor(self._bank, session.work, _works_in(saves), session.seed)
            tutor.ask(like=session.work.practice.get(at) if same else None)
            self._changed()


def _works_in(saves: list[Any]) -> Iterator[Work]:
    for saved in saves:
        with suppress(FlipkitError):  # its own lesson will say what is wrong with it
            yield Work.from_data(saved)


def _asked(problem: Problem) -> dict[str, Any]:
    exercise = problem.exercise
    return {
        "setting": problem.setting,
        "prompt": to_html(exercise.prompt),
        "options": list(getattr(exercise, "options", {}).items()),
        "unit": getattr(exercise, "unit", ""),
    }


def _solved(problem: Problem) -> dict[str, Any]:
    return {"method": problem.drill.title, "steps": [to_html(step) for step in problem.steps]}


def _result(marked: Marked) -> str:
    if marked.is_right:
        return "first" if marked.is_right_first_time else "right"
    return "shown" if marked.is_over else "open"


def _in_brief(marked: Marked) -> dict[str, Any]:
    asked = _asked(marked.problem)
    words = dict(asked["options"])
    said = [words.get(given, given) for given, _ in marked.tries]
    return {"prompt": asked["prompt"], "said": said, "result": _result(marked)}
