"""Builds a lesson's guide for the teacher, with its worked key, as Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from flipkit.course._worksheet import Question
from flipkit.course.before_after.question import OneTry
from flipkit.course.core import Core, Plan, check_core, core_phases, takes_time
from flipkit.course.drills import Practice
from flipkit.course.exercises import (
    ChoiceExercise,
    CodeExercise,
    Exercise,
    NumberExercise,
    computed,
    shown,
)
from flipkit.course.filling import FillExercise
from flipkit.course.glossary import glossary, used_in
from flipkit.course.outline import PERIOD, Entry
from flipkit.course.prose import Text, one_line, to_html, words
from flipkit.course.script import Guide, Script
from flipkit.course.steps import Cell, Explore, Mistake, Prediction, Reveal, Step, Writing
from flipkit.markup import tag
from flipkit.words import count_of, listed

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{title}
<style>
body {{ max-width: 48rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui; }}
h2 {{ margin-top: 2rem; border-bottom: 2px solid #f7c043; }}
h2, h3 {{ break-after: avoid; }}
table {{ width: 100%; border-collapse: collapse; }}
table + table {{ margin-top: 1.5rem; }}
th, td {{ padding: 0.4rem; border-bottom: 1px solid #ccc; text-align: left; vertical-align: top; }}
blockquote, pre {{ margin: 0; padding: 0.1rem 1rem; background: #f4f1ea; white-space: pre-wrap; }}
</style>
{body}</html>
"""


def as_a_page(title: str, markdown: str) -> str:
    return _PAGE.format(title=tag("title", "", f"Guide: {title}"), body=to_html(markdown))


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
            return f"Answer: **{step.key_text}**. {words(step.worked)}".strip()
        case ChoiceExercise():
            return f"Answer: **{step.key_text}** {words(step.worked)}".strip()
        case FillExercise():
            head, *rows = step.key_rows()
            return f"{words(step.worked)}\n\n{_table(head, rows)}".strip()
        case CodeExercise():
            return words(step.worked)
        case Practice():
            return step.samples()
        case Writing():
            return "\n\n".join(f"*{one_line(q)}* {words(good)}" for q, good in step.questions)
    return ""


def _sections(script: Script) -> Iterator[str]:
    lesson, notes = script.entry, script.notes or Guide()
    yield f"# {lesson.label}: {lesson.title}"
    yield f"Teacher's guide. It holds the answers. {_length(lesson)}"
    yield _place(lesson)
    yield f"**The misconception:** {lesson.misconception}." if lesson.misconception else ""
    yield _bullets("Aims", notes.aims)
    yield _bullets("Materials", notes.materials)
    yield from _plans(script, notes.plan)
    if notes.wrong:
        yield "## What students will get wrong"
        yield _table(("You will hear", "What to do"), notes.wrong)
    yield _bullets(
        "Discussion", [f"**{one_line(ask)}** {one_line(hear)}" for ask, hear in notes.discussion]
    )
    yield _bullets("Support", notes.support)
    yield _bullets("Extension", notes.extension)
    yield _bullets("Words", _words(script))
    yield "## Worked key"
    for step in script.steps.values():
        yield from _key(step)
    yield "## Worksheet answers"
    questions = [block for block in script.paper() if isinstance(block, Question)]
    yield "\n".join(
        f"{index}. {one_line(question.answer) or 'Answers vary.'}"
        for index, question in enumerate(questions, 1)
    )
    yield _bullets("Standards", [f"{name}: {codes}" for name, codes in lesson.standards.items()])
    yield _bullets("Sources", notes.sources)


def _length(lesson: Entry) -> str:
    if lesson.check:
        return f"Allow about {lesson.minutes} minutes."
    periods = f"{count_of(lesson.periods, 'period')} of {PERIOD}"
    core = f" Its core takes {lesson.core_minutes}." if lesson.core_minutes else ""
    return f"The whole lesson takes about {lesson.minutes} minutes, so allow {periods}.{core}"


def _place(lesson: Entry) -> str:
    unit = f"**Unit:** {lesson.unit}. " if lesson.unit else ""
    needs = listed([f"lesson {number}" for number in lesson.needs]) if lesson.needs else ""
    return (unit + (f"**Teach first:** {needs}." if needs else "")).strip()


def _plans(script: Script, plan: Plan) -> Iterator[str]:
    check_core(plan, script.steps)
    if core := core_phases(plan):
        yield f"## The core, in {script.entry.core_minutes} minutes"
        yield "For a link with only these steps, press **Copy the core** on the Course page."
        titles = ([script.steps[key].title for key in phase.keys] for phase in core)
        rows = zip(_timed(core), titles, strict=True)
        head = ("Minutes", "Phase", "What happens", "Steps")
        yield _table(head, ((*row, "; ".join(filter(None, steps))) for row, steps in rows))
    if len(plan) > len(core):
        yield "## Plan for the whole lesson" if core else "## Plan"
        yield _table(("Minutes", "Phase", "What happens"), _timed(plan, mark=" (core)"))


def _words(script: Script) -> list[str]:
    """Those of the glossary that the lesson uses."""
    texts = [part.source for part in script.parts if isinstance(part, Cell) and part.kind != "code"]
    texts += [step.prompt for step in script.steps.values()]
    texts += [step.content for step in script.all(Reveal) if isinstance(step.content, str)]
    used = used_in(map(words, texts), glossary(script.terms))
    return [f"**{term.word}:** {term.meaning}" for term in used]


def _key(step: Step) -> Iterator[str]:
    if not takes_time(step):
        return
    kind = step.level if isinstance(step, Exercise) else step.verb
    if isinstance(step, OneTry):
        kind = f"for lesson {step.about}"
    yield f"### {step.title} ({kind}{', notebook only' if step.notebook_only else ''})"
    yield "\n".join(f"> {line}".rstrip() for line in words(step.prompt).splitlines())
    yield key_of(step)


def key_of(step: Step) -> str:
    parts = [worked(step)]
    if isinstance(step, CodeExercise):
        parts.insert(0, f"```python\n{step.function(solved=True)}\n```")
    if isinstance(step, Exercise) and any(each.hint for each in step.mistakes):
        mistakes = step.one_of_each_mistake() if isinstance(step, FillExercise) else step.mistakes
        rows = [(_wrong_answer(step, each), each.name, each.hint) for each in mistakes]
        parts.append(_table(("Wrong answer", "Behind it", "The hint given"), rows))
    if step.variant:
        parts.append("Each student gets their own numbers. These are the worksheet's.")
    return "\n\n".join(filter(None, parts))


def _wrong_answer(step: Exercise, mistake: Mistake) -> str:
    if isinstance(step, FillExercise):
        return step.said(mistake.answer)
    if isinstance(step, NumberExercise):
        return shown(computed(mistake.answer))
    return step.options[mistake.answer] if isinstance(step, ChoiceExercise) else "(code)"


def _timed(plan: Plan, mark: str = "") -> Iterator[tuple[Text, ...]]:
    start = 0
    for row in plan:
        minutes, phase, what = row[:3]
        name = phase + mark if isinstance(row, Core) else phase
        yield f"{start} to {start + minutes}", name, what
        start += minutes


def _bullets(heading: str, items: Sequence[Text]) -> str:
    lines = "\n".join(f"- {one_line(item)}" for item in items)
    return f"## {heading}\n\n{lines}" if items else ""


def _table(head: Sequence[str], rows: Iterable[Sequence[Text]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    cells = ([one_line(cell).replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)
