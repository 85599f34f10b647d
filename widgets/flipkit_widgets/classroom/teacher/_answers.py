"""What one student said at one step, in the words that they saw."""

from typing import Any

from flipkit.classroom.progress import Progress
from flipkit.course.drills import Practice
from flipkit.course.exercises import CodeExercise, Exercise, Verdict
from flipkit.course.filling import FillExercise
from flipkit.course.marking import as_asked
from flipkit.course.practising import practice_summary
from flipkit.course.prose import one_line
from flipkit.course.steps import Prediction, Step, Writing


def questions_of(step: Writing) -> list[str]:
    return [one_line(question).replace("*", "") for question, _ in step.questions]


def answers_to(step: Step, progress: Progress) -> list[dict[str, Any]]:
    """Each has its `text`, and perhaps a `note`, `isRight`, `isCode`, or a written `part`."""
    work = progress.work
    match step:
        case Exercise():
            asked = as_asked(step, work)
            return [_try_at(asked, *each) for each in progress.tries[step.key]]
        case Prediction() if (guess := work.predictions.get(step.key)) is not None:
            return [{"text": step.options.get(str(guess), f"{guess} {step.unit}".strip())}]
        case Writing():
            written = zip(questions_of(step), work.writing.get(step.key, ()), strict=False)
            return [
                {"text": text, "note": question, "part": part}
                for part, (question, text) in enumerate(written)
                if text.strip()
            ]
        case Practice() if work.practice:
            done = practice_summary(work)
            text = f"{done.right_first_time} of {done.tried} right first time"
            return [{"text": text, "note": "; ".join(done.mistakes)}]
    return [{"text": "Done"}] if step.key in work.explored else []


def _try_at(step: Exercise, given: str, verdict: Verdict) -> dict[str, Any]:
    if isinstance(step, FillExercise):
        given = step.said(given)
    note = next((each.name for each in step.mistakes if each.id == verdict.mistake), "")
    if step.variant and not verdict.right and (key := getattr(step, "key_text", "")):
        note = f"{note}. With their numbers, the answer is {key}".removeprefix(". ")
    return {
        "text": getattr(step, "options", {}).get(given, given),
        "note": note,
        "isRight": verdict.right,
        "isCode": isinstance(step, CodeExercise),
    }
