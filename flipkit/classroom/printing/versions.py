"""Worksheets in several versions, each with its own practice questions, and then their keys."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from flipkit.classroom.printing._document import PAPERS, Printable, heading, page
from flipkit.classroom.printing.printable import one_of
from flipkit.classroom.printing.worksheet import drawn, worksheet_page
from flipkit.course import Question
from flipkit.course.drills import Practice, Problem
from flipkit.course.loading import load
from flipkit.course.outline import entry, written
from flipkit.course.practising import Bank, for_paper
from flipkit.course.prose import to_html, words
from flipkit.course.script import Script
from flipkit.errors import FlipkitError
from flipkit.markup import Markup, join, tag
from flipkit.seeds import derive
from flipkit.words import count_of

MOST_VERSIONS = 8


@dataclass(frozen=True)
class Batch:
    """What to print. No sheet shows the seed, so a student can't make its key."""

    versions: int
    seed: int
    is_practice_only: bool = False
    has_every_answer: bool = False
    """The keys also answer the lesson's own questions, which is for a teacher's eyes only."""


def in_versions(lesson: int | None, batch: Batch, paper: str = "a4") -> Printable:
    """For one lesson, or (with None) for all."""
    if not 1 <= batch.versions <= MOST_VERSIONS:
        raise FlipkitError(f"can't print {batch.versions} versions. Choose 1 to {MOST_VERSIONS}.")
    lessons = written() if lesson is None else [entry(lesson)]
    pairs = [pair for each in lessons for pair in _versions_of(load(each.number), batch)]
    if not pairs:
        raise FlipkitError(
            "this lesson has no practice, so its versions would all be the same. "
            "Print it without versions, or add lesson.practice(…) to its master."
        )
    what = "Worksheets" if lesson is None else f"{lessons[0].label} worksheet"
    pages = (*(sheet for sheet, _ in pairs), *(key for _, key in pairs))
    title = f"{what} in {count_of(batch.versions, 'version')}"
    return Printable(title, one_of("paper", paper, PAPERS), pages)


def _versions_of(script: Script, batch: Batch) -> Iterator[tuple[Markup, Markup]]:
    """Each sheet, with its key."""
    lesson, bank = script.entry, Bank(script)
    shared = [] if batch.is_practice_only else script.paper()
    asked = [block for block in shared if isinstance(block, Question)]
    if not script.all(Practice):
        if asked and batch.versions == 1 and batch.has_every_answer:  # its key is still of use
            answers = _answers(asked, [], has_every_answer=True)
            title = heading(f"Key · {lesson.label}", lesson.title)
            yield worksheet_page(script), page("worksheet key", title, *answers)
        return
    example = bank.example(batch.seed)
    versions = for_paper(bank, batch.seed, batch.versions)
    for letter, problems in zip(ascii_uppercase, versions, strict=False):
        # The batch's number tells this printing's keys from those of another.
        label = f"{lesson.label} · Version {letter} · Batch {derive(batch.seed, 'batch') % 1000}"
        questions = [_question(each, is_started=each is problems[0]) for each in problems]
        sheet = page(
            "worksheet",
            heading(label, lesson.title, "Name", "Class", "Date"),
            *drawn(shared),
            tag("h2", "", "Practice") if shared else "",
            _example(example),
            *drawn(questions, first=len(asked) + 1),
        )
        answers = _answers(asked, problems, batch.has_every_answer)
        yield sheet, page("worksheet key", heading(f"Key · {label}", lesson.title), *answers)


def _question(problem: Problem, is_started: bool) -> Question:
    options = list(getattr(problem.exercise, "options", {}).values())
    text = words(problem.exercise.prompt)
    if is_started:
        text += "\n\n*It has been started for you.* " + "\n\n".join(problem.start)
    return Question(text, lines=0 if options else 1 if is_started else 2, options=options)


def _example(problem: Problem) -> Markup:
    options = " / ".join(getattr(problem.exercise, "options", {}).values())
    prompt = to_html([f"**Worked example.** {words(problem.exercise.prompt)}", options])
    steps = tag("ol", "", *(tag("li", "", Markup(to_html(step))) for step in problem.steps))
    return tag("div", "prose framed", Markup(prompt), steps)


def _answers(
    asked: Sequence[Question], problems: Sequence[Problem], has_every_answer: bool
) -> Iterator[Markup]:
    if has_every_answer:
        for number, question in enumerate(asked, 1):
            diagram = getattr(question, "solved", "")
            yield _answer(number, to_html(question.answer or "Answers vary."), diagram)
    elif asked:
        told = f"Up to question {len(asked)}, all versions are the same. Your guide answers those."
        yield tag("div", "prose", told)
    for number, problem in enumerate(problems, len(asked) + 1):
        key = tag("p", "", tag("b", "", problem.exercise.key_text))
        yield _answer(number, key, to_html(problem.exercise.worked))


def _answer(number: int, *html: str) -> Markup:
    body = tag("div", "prose", join(map(Markup, html)))
    return tag("div", "question", tag("b", "number", number), body)
