"""How far one student has come in a lesson, and what a class is getting wrong just now."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple

from flipkit.course.core import takes_time
from flipkit.course.drills import Practice
from flipkit.course.exercises import CodeExercise, Exercise, NumberExercise, Verdict
from flipkit.course.marking import as_asked, verdicts
from flipkit.course.script import Script
from flipkit.course.steps import Prediction, Step, Writing
from flipkit.course.work import Work
from flipkit.errors import FlipkitError

STUCK_AFTER = 3
"""Wrong tries at one question."""
IDLE_AFTER = 180
"""Seconds with no key, click or scroll."""

State = Literal["", "out", "begun", "wrong", "stuck", "done", "mended"]
"""Not reached, left out, under way, answered wrongly, often so, done, or done after a slip."""


class Slip(NamedTuple):
    step: str
    mistake: str
    """A known mistake's id, or else empty."""
    answer: str
    """What was answered, if the mistake is not a known one."""


def columns(script: Script) -> list[Step]:
    return list(filter(takes_time, script.steps.values()))


class Progress:
    def __init__(self, script: Script, work: Work) -> None:
        self.work, self._steps = work, columns(script)
        self.tries = {
            step.key: self._tries_at(step) for step in self._steps if isinstance(step, Exercise)
        }
        self.states = {step.key: self._state_of(step) for step in self._steps}

    def wrong_tries(self, key: str) -> int:
        return sum(not verdict.right for _, verdict in self.tries.get(key, ()))

    @cached_property  # the grid asks everyone, whenever anyone answers
    def slips_now(self) -> set[Slip]:
        """Those at any question that is still wrong, and at the furthest one that was tried."""
        tried = [step for step in self._steps if self.tries.get(step.key)]
        return {
            Slip(step.key, verdict.mistake, "" if verdict.mistake else self._figure(step, given))
            for step in tried
            if step is tried[-1] or self.states[step.key] != "mended"
            for given, verdict in self.tries[step.key]
            if not verdict.right
        }

    def _tries_at(self, step: Exercise) -> list[tuple[str, Verdict]]:
        if not isinstance(step, CodeExercise):
            return verdicts(step, self.work)
        if told := self.work.code.get(step.key):  # only the student's own kernel runs their code
            verdict = Verdict(told.get("right") is True, mistake=str(told.get("mistake", "")))
            return [(str(told.get("source", "")), verdict)]
        return []

    def _state_of(self, step: Step) -> State:
        work, key = self.work, step.key
        state: State
        match step:
            case Exercise() if tries := self.tries[key]:
                wrong = self.wrong_tries(key)
                if tries[-1][1].right:
                    return "mended" if wrong else "done"
                return "stuck" if wrong >= STUCK_AFTER else "wrong"
            case Prediction():
                state = "done" if key in work.predictions else ""
            case Writing():
                written = [bool(text.strip()) for text in work.writing.get(key, ())]
                state = "" if not any(written) else "done" if all(written) else "begun"
            case Practice():
                state = "begun" if any(each.tries for each in work.practice.values()) else ""
            case _:
                state = "done" if key in work.explored else ""
        return state or ("out" if key in work.left_out else "")

    def _figure(self, step: Step, given: str) -> str:
        """So that 0.5 and 1/2 are one mistake. With numbers of their own, no two compare."""
        if isinstance(step, NumberExercise) and not step.variant:
            with suppress(FlipkitError):
                return step.asked.figure(as_asked(step, self.work).read(given).value)
        return ""


def commonest_slips(students: Iterable[Progress]) -> list[tuple[Slip, int]]:
    """With how many students made each. Of two as common, one with a name comes first."""
    made = Counter(slip for student in students for slip in student.slips_now)
    return sorted(made.items(), key=lambda pair: (-pair[1], not pair[0].mistake, pair[0]))
