"""Builds a lesson's guide for the teacher, with its worked key, as Markdown."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from flipkit.course._numbers import Number
from flipkit.course._script import Guide, Script
from flipkit.course._worksheet import Question
from flipkit.course.exercises import (
    ChoiceExercise,
    CodeExercise,
    Exercise,
    NumberExercise,
    computed,
)
from flipkit.course.prose import Text, one_line, words
from flipkit.course.steps import Explore, Mistake, Prediction, Step, Writing
from flipkit.probability.formats import fraction, number


def guide(script: Script) -> str:
    return "\n\n".join(filter(None, _sections(script))) + "\n"


def worked(step: Step) -> str:
    """What the teacher needs to know about one step."""
    match step:
        case Prediction():
            return words(step.truth)
        case Explore():
            return words(step.notice)
        case NumberExercise():
            answer = f"{_shown(step.value)} {step.unit}".strip()
            return f"Answer: **{answer}**. {words(step.worked)}"
        case ChoiceExercise():
            return f"Answer: **{step.options[step.answer]}** {words(step.worked)}"
        case CodeExercise():
            return words(step.worked)
        case Writing():
            return "\n\n".join(f"*{one_line(q)}* {words(good)}" for q, good in step.questions)
    return ""


def _sections(script: Script) -> Iterator[str]:
    lesson, notes = script.entry, script.notes or Guide()
    yield f"# Lesson {lesson.number}: {lesson.title}"
    yield f"Teacher's guide, for {lesson.minutes} minutes. It holds the answers."
    yield f"**The misconception:** {lesson.misconception}." if lesson.misconception else ""
    yield _bullets("Aims", notes.aims)
    yield _bullets("Materials", notes.materials)
    if notes.plan:
        yield "## Plan"
        yield _table(("Minutes", "Phase", "What happens"), _timed(notes.plan))
    if notes.wrong:
        yield "## What students will get wrong"
        yield _table(("You will hear", "What to do"), notes.wrong)
    yield _bullets(
        "Discussion", [f"**{one_line(ask)}** {one_line(hear)}" for ask, hear in notes.discussion]
    )
    yield _bullets("Support", notes.support)
    yield _bullets("Extension", notes.extension)
    yield "## Worked key"
    for step in script.steps.values():
        yield from _key(step)
    yield "## Worksheet answers"
    questions = [block for block in script.paper() if isinstance(block, Question)]
    yield "\n".join(
        f"{index}. {one_line(question.answer) or 'Answers vary.'}"
        for index, question in enumerate(questions, 1)
    )
    yield _bullets("Sources", notes.sources)


def _key(step: Step) -> Iterator[str]:
    if not step.is_task:
        return
    kind = step.level if isinstance(step, Exercise) else step.verb
    yield f"### {step.title} ({kind}{', notebook only' if step.notebook_only else ''})"
    yield "\n".join(f"> {line}".rstrip() for line in words(step.prompt).splitlines())
    if isinstance(step, CodeExercise):
        yield f"```python\n{step.function(solved=True)}\n```"
    yield worked(step)
    if isinstance(step, Exercise) and step.mistakes:
        rows = [(_wrong_answer(step, each), each.name, each.hint) for each in step.mistakes]
        yield _table(("Wrong answer", "Behind it", "The hint given"), rows)


def _wrong_answer(step: Exercise, mistake: Mistake) -> str:
    if isinstance(step, NumberExercise):
        return _shown(computed(mistake.answer))
    return step.options[mistake.answer] if isinstance(step, ChoiceExercise) else "(code)"


def _shown(value: Number) -> str:
    if isinstance(value, Fraction) and value.denominator > 1 and fraction(value) != number(value):
        return f"{fraction(value)} ({number(value)})"
    return number(value)


def _timed(plan: Sequence[tuple[int, str, Text]]) -> Iterator[tuple[Text, ...]]:
    start = 0
    for minutes, phase, what in plan:
        yield f"{start} to {start + minutes}", phase, what
        start += minutes


def _bullets(heading: str, items: Sequence[Text]) -> str:
    lines = "\n".join(f"- {one_line(item)}" for item in items)
    return f"## {heading}\n\n{lines}" if items else ""


def _table(head: Sequence[str], rows: Iterable[Sequence[Text]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    cells = ([one_line(cell).replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
