"""What a lesson's notebook calls."""

from collections.abc import Callable, Sequence
from typing import Any

from IPython.utils.capture import capture_output

from flipkit.course.before_after.question import OneTry
from flipkit.course.drills import Practice
from flipkit.course.exercises import CodeExercise, Exercise
from flipkit.course.filling import FillExercise
from flipkit.course.loading import load
from flipkit.course.outline import entry
from flipkit.course.steps import Explore, Prediction, Reveal, Writing
from flipkit.errors import FlipkitError
from flipkit.seeds import settle
from flipkit_widgets.kit import Widget
from flipkit_widgets.lessons import values
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps.explore import ExploreCard
from flipkit_widgets.lessons.steps.fill import FillCard
from flipkit_widgets.lessons.steps.one_try import OneTryCard
from flipkit_widgets.lessons.steps.overview import HandInCard, ShareCard, StartCard
from flipkit_widgets.lessons.steps.practice import PracticeCard
from flipkit_widgets.lessons.steps.questions import (
    CodeCard,
    ExerciseCard,
    PredictionCard,
    RevealCard,
    WritingCard,
)

_sessions: dict[int, Session] = {}  # so that running the first cell again loses nothing


class Lesson:
    """A lesson, by number or name. Students get different flips, unless they all use one `seed`."""

    def __init__(self, number: int | str, seed: int | None = None) -> None:
        number = entry(number).number
        if number not in _sessions:
            with capture_output():  # whatever the master's own cells would display
                _sessions[number] = Session(load(number))
        self._session = _sessions[number]
        self._session.teachers_seed = None if seed is None else settle(seed)
        self._step = self._session.script.step

    def start(self) -> Widget:
        """The student's name and progress."""
        return StartCard(self._session)

    def predict(self, key: str) -> Widget:
        """A question to commit to before its answer appears."""
        step = self._step(key, Prediction)
        return (OneTryCard if isinstance(step, OneTry) else PredictionCard)(self._session, step)

    def reveal(self, key: str) -> Widget:
        """Prose that appears once it can spoil nothing."""
        return RevealCard(self._session, self._step(key, Reveal))

    def explore(self, key: str, *args: Any, **options: Any) -> Widget:
        """An interactive, which is given any further arguments."""
        return ExploreCard(self._session, self._step(key, Explore), args, options)

    def exercise(self, key: str) -> Widget:
        """A question that marks itself."""
        step = self._step(key, Exercise)
        if isinstance(step, CodeExercise):
            raise FlipkitError(f'{key!r} needs code. Use lesson.check("{key}", your_function).')
        if isinstance(step, FillExercise):
            return FillCard(self._session, step)
        return ExerciseCard(self._session, step)

    def check(self, key: str, function: Callable[..., Any]) -> Widget:
        """Test the function that a student wrote for a coding exercise."""
        return CodeCard(self._session, self._step(key, CodeExercise), function)

    def write(self, key: str) -> Widget:
        """Questions to answer in words."""
        return WritingCard(self._session, self._step(key, Writing))

    def exit_ticket(self) -> Widget:
        return self.write("exit")

    def practice(self) -> Widget:
        """A worked example, and then as many questions as you like."""
        return PracticeCard(self._session, self._step("practice", Practice))

    def share(self) -> Widget:
        """The student's predictions and results, to pool with the class."""
        return ShareCard(self._session)

    def hand_in(self) -> Widget:
        """The file for the teacher."""
        return HandInCard(self._session)

    def my(self, key: str) -> Any:
        """A copy of your own guess, answer, flips or design from one step, for code to use."""
        return values.my(self._session, key)

    def pooled(self, key: str, codes: str | bytes | Sequence[str] = "") -> list[Any]:
        """The class's results, with no names: from the class you joined, and any pasted `codes`."""
        return values.pooled(self._session, key, codes)

    def __repr__(self) -> str:
        lesson = self._session.script.entry
        return f"<{lesson.label}: {lesson.title}>"
