"""Cards that ask something, and the prose that waits for their answers."""

from collections.abc import Callable
from typing import Any

from flipkit.bots import place_in_code
from flipkit.course.dials import position_of
from flipkit.course.exercises import CodeExercise, Exercise, Verdict
from flipkit.course.marking import MOST_TRIES, verdicts
from flipkit.course.prose import to_html
from flipkit.course.steps import Prediction, Reveal, Writing
from flipkit.course.students_code import source_of, stoppable
from flipkit.endless import Endless
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import action, explain
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps._quoting import told
from flipkit_widgets.lessons.steps.card import StepCard
from flipkit_widgets.lessons.steps.echo import Echoing

_LONGEST_TEXT = 4000
_ENDLESS_FIX = "Make sure that something inside this loop can bring it to an end."


class PredictionCard(Echoing, StepCard[Prediction]):
    _kind = "predict"

    def _echo_of(self, text: str) -> str:
        return "" if self._session.waits_for(self._step) else self._step.echo(text)

    def _contents(self) -> dict[str, Any]:
        step = self._step
        asked: dict[str, Any] = {"options": list(step.options.items()), "unit": step.unit}
        if slider := step.slider:
            asked["slider"] = {
                "label": slider.label,
                "stops": list(slider.choices.items()),
                "start": position_of(slider, slider.start),
            }
        guess = self._session.work.predictions.get(step.key)
        if guess is None:
            return asked
        if step.options:
            shown = step.options[str(guess)]
        else:
            shown = slider.show(guess) if slider else f"{guess:,.10g}"
        return {**asked, "guess": shown, "reply": to_html(step.reply_to(guess))}

    @action
    def _commit(self, given: object) -> str:
        """Returns what is wrong with the way that the guess was written, if anything."""
        self._must_be_open()
        if not self._session.is_done(self._step):
            try:
                guess = self._step.read(given)
            except FlipkitError as slip:
                return str(slip)
            self._session.work.predictions[self._key] = guess
            try:
                self._session.share(self._key, guess)
            finally:
                self._changed()
        return ""


class RevealCard(StepCard[Reveal]):
    _kind = "reveal"

    def _view_to_save(self) -> dict[str, Any]:
        """Quoting an interactive makes it, which must wait for the student's work to arrive."""
        session = self._session
        if callable(self._step.content) and not (session.is_open or session.waits_for(self._step)):
            return {}
        return super()._view_to_save()

    def _contents(self) -> dict[str, Any]:
        content = self._step.content
        if not callable(content):
            return {"html": to_html(content)}
        session = self._session
        try:
            return {"html": to_html(told(session, content, session.so_far()))}
        except Exception:  # a state whose own cell wasn't run has had nothing to check it
            return {"html": to_html(told(session, content, session.so_far(with_states=False)))}

    def _depends_on(self, key: str) -> bool:
        return self._session.route.unlocks(self._key) or super()._depends_on(key)


class ExerciseCard(Echoing, StepCard[Exercise]):
    _kind = "exercise"

    def _describe(self) -> dict[str, Any]:
        self._step = self._step.for_seed(self._seed)
        return super()._describe()

    @property
    def _seed(self) -> int:
        """Once a question is tried, no other seed changes its numbers."""
        return self._session.work.seeds.get(self._key, self._session.seed)

    def _echo_of(self, text: str) -> str:
        return "" if self._session.waits_for(self._step) else self._step.echo(text)

    def _contents(self) -> dict[str, Any]:
        step, tries = self._step, verdicts(self._step, self._session.work)
        asked = {
            "level": step.level,
            "options": list(getattr(step, "options", {}).items()),
            "unit": getattr(step, "unit", ""),
            "tries": [given for given, _ in tries],
        }
        if not tries:
            return asked
        last = tries[-1][1]
        return {**asked, "reply": to_html(step.worked if last.right else last.hint)}

    def _has_misfit(self) -> bool:
        """A try that can't be marked stays where it is, so that the teacher is told of it."""
        work = self._session.work
        return bool(work.tries.get(self._key)) and not verdicts(self._step, work)

    @action
    def _answer(self, given: str) -> str:
        """Returns what is wrong with the way that the answer was written, if anything."""
        self._must_be_open()
        if not self._session.is_done(self._step):
            given = str(given).strip()
            try:
                self._step.judge(given)
            except FlipkitError as slip:
                return str(slip)
            tries = self._session.work.tries.setdefault(self._key, [])
            if self._step.variant:
                self._session.work.seeds[self._key] = self._seed
            if given not in tries[-1:]:
                tries[MOST_TRIES - 1 :] = [given]
                self._changed()
        return ""


class CodeCard(StepCard[CodeExercise]):
    _kind = "check"

    def __init__(self, session: Session, step: CodeExercise, function: Callable[..., Any]) -> None:
        if not callable(function):
            name = step.solution.__name__
            raise FlipkitError(f"give lesson.check the function itself: {name}, with no brackets.")
        self._verdict: Verdict | None = None
        self._checked: dict[str, str | bool] = {}
        self._error = ""
        if not step.is_untouched(function):
            source = source_of(function, step.solution.__name__)  # before any value is changed
            try:
                self._verdict = step.judge(stoppable(function))
            except Endless as endless:
                self._verdict = Verdict(False)
                self._error = f"{endless} {_ENDLESS_FIX}\nAt {place_in_code(*endless.place)}"
            except Exception as error:
                self._verdict, self._error = Verdict(False), explain(error)
            self._checked = session.work.code[step.key] = {
                "right": self._verdict.right,
                "mistake": self._verdict.mistake,
                "source": source,
            }
        super().__init__(session, step)

    def _opened(self) -> None:
        super()._opened()
        if self._verdict:
            self._changed()

    def _forget(self) -> None:
        super()._forget()
        self._verdict, self._error = None, ""

    def _follow_the_work(self) -> None:
        if self._session.work.code.get(self._key) != self._checked:
            self._verdict, self._error = None, ""

    def _contents(self) -> dict[str, Any]:
        step, verdict = self._step, self._verdict
        told = {"level": step.level, "hint": to_html(step.hint), "error": self._error}
        if verdict is None:
            return {**told, "earlier": self._session.work.code.get(step.key, {}).get("source")}
        reply = to_html(step.worked if verdict.right else verdict.hint)
        return {**told, "tried": True, "reply": reply}


class WritingCard(StepCard[Writing]):
    _kind = "write"

    def _contents(self) -> dict[str, Any]:
        return {
            "questions": [to_html(question) for question, _ in self._step.questions],
            "texts": self._session.work.writing.get(self._key, []),
            "longest": _LONGEST_TEXT,
            "draft": self._draft_key,
        }

    @action
    def _write(self, texts: list[str]) -> bool:
        self._must_be_open()
        if len(texts) != len(self._step.questions):
            raise FlipkitError("The questions have changed. Reload the page and try again.")
        self._session.work.writing[self._key] = [str(text)[:_LONGEST_TEXT] for text in texts]
        self._changed()
        return True
