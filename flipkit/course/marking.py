"""Marks students' work. Answers are judged afresh, and no student's code is ever run.

Nothing here gives out a right answer, since students can open the marking page too.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from fractions import Fraction
from typing import TypeVar

from flipkit.course._asking import LONGEST
from flipkit.course._numbers import Reading
from flipkit.course.drills import Practice
from flipkit.course.exercises import CodeExercise, Exercise, NumberExercise, Verdict
from flipkit.course.first_release import was_added_later
from flipkit.course.loading import load
from flipkit.course.practising import practice_summary
from flipkit.course.prose import one_line
from flipkit.course.steps import Prediction, Writing
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.words import count_of, listed

MOST_TRIES = 20
_SHARED = ("Name", "Mark", "Out of", "Right first time", "Note", "Saved (UTC)", "Browser id")
_E = TypeVar("_E", bound=Exercise)


def as_asked(step: _E, work: Work) -> _E:
    """With the numbers that this student was given."""
    return step.for_seed(work.seeds.get(step.key, work.own_seed))


def verdicts(step: Exercise, work: Work) -> list[tuple[str, Verdict]]:
    """Each try at a number or a choice, up to the first that is right."""
    return as_asked(step, work).judge_each(work.tries.get(step.key, [])[:MOST_TRIES])


@dataclass(frozen=True)
class CommonMistake:
    exercise: str
    mistake: str
    students: int


class Paper:
    """One student's marked work."""

    def __init__(self, work: Work) -> None:
        self.work = work
        exercises = load(work.lesson).all(Exercise)
        self.coding = [step for step in exercises if isinstance(step, CodeExercise)]
        self.tries = {
            step.key: verdicts(step, work) for step in exercises if step not in self.coding
        }
        begun = {*work.predictions, *work.tries, *work.code, *work.writing, *work.explored}
        steps = load(work.lesson).steps
        self.left_out = {
            key: steps[key].title
            for key in work.left_out
            if key in steps.keys() - begun and steps[key].is_task
        }
        """Titles by key. A step that the student did all the same is marked."""
        self.not_given = {*self.left_out}
        if work.was_in_format_1:
            untried = self.tries.keys() - begun
            self.not_given |= {key for key in untried if was_added_later(work.lesson, key)}
        self.out_of = len(self.tries.keys() - self.not_given)
        self.right = sum(self.is_right(key) for key in self.tries)
        self.right_first_time = sum(tries[0][1].right for tries in self.tries.values() if tries)
        self.practice = practice_summary(work)
        """It is no part of the mark."""

    def is_right(self, key: str) -> bool:
        return any(verdict.right for _, verdict in self.tries[key])

    def note(self) -> str:
        """Warns of answers that couldn't be marked, which would otherwise pass for blanks."""
        steps = load(self.work.lesson).steps
        unread = []
        for key, given in self.work.tries.items():
            marked = [text for text, _ in self.tries.get(key, [])]
            left = [text for text in given if text not in marked]
            if left and not (key in self.tries and self.is_right(key)):
                title = steps[key].title if key in steps else key
                unread.append(f"“{left[-1][:LONGEST]}” in {title}")
        advice = "It is unclear, or from another version of the lesson, or the file was edited."
        notes = [f"Could not mark {listed(unread)}. {advice}"] if unread else []
        if changed := self.practice.unmarked:
            notes.append(f"Not counted: {count_of(changed, 'practice question')}, since changed.")
        if self.left_out:
            notes.append(f"Left out: {listed([f'“{each}”' for each in self.left_out.values()])}.")
        return " ".join(notes)

    def claim(self, key: str) -> str:
        """What the student's own kernel said of a coding exercise."""
        if key not in self.work.code:
            return ""
        return "passed" if self.work.code[key].get("right") is True else "not passed"

    def mistakes(self) -> set[tuple[str, str | Fraction]]:
        """Each exercise's key with a mistake's id or else its value, even if later put right."""
        script = load(self.work.lesson)

        def value(key: str, given: str) -> Fraction:
            return as_asked(script.step(key, NumberExercise), self.work).read(given).value

        made = {
            (key, verdict.mistake or value(key, given))
            for key, tries in self.tries.items()
            for given, verdict in tries
            if not verdict.right
        }
        for step in self.coding:
            reported = self.work.code.get(step.key, {}).get("mistake")
            made |= {(step.key, each.id) for each in step.mistakes if each.id == reported}
        return made

    def columns(self) -> dict[str, object]:
        work, script = self.work, load(self.work.lesson)
        row: dict[str, object] = {
            "Name": work.name,
            "Mark": self.right,
            "Out of": self.out_of,
            "Right first time": self.right_first_time,
            "Note": self.note(),
        }
        for key, tries in self.tries.items():
            title = script.steps[key].title
            untried = "left out" if key in self.not_given else None
            row[f"{title}: mark"] = int(self.is_right(key)) if tries else untried
            row[f"{title}: tries"] = len(tries)
        for step in self.coding:
            row[f"{step.title}: self-reported"] = self.claim(step.key)
            row[f"{step.title}: code"] = work.code.get(step.key, {}).get("source", "")
        for prediction in script.all(Prediction):
            guess = work.predictions.get(prediction.key)
            row[f"{prediction.title}: prediction"] = prediction.options.get(str(guess), guess)
        row |= self.writing()
        if script.all(Practice):
            mistakes = (f"{name} ({times})" for name, times in self.practice.mistakes.most_common())
            row["Practice: tried"] = self.practice.tried
            row["Practice: right first time"] = self.practice.right_first_time
            row["Practice: mistakes"] = "; ".join(mistakes)
        row["Saved (UTC)"] = f"{datetime.fromtimestamp(work.saved, UTC):%Y-%m-%d %H:%M}"
        row["Browser id"] = work.author
        return row

    def writing(self) -> dict[str, str]:
        """Each question that is answered in words, and what the student wrote."""
        written = {}
        for step in load(self.work.lesson).all(Writing):
            texts = iter(self.work.writing.get(step.key, []))
            for question, _ in step.questions:
                written[one_line(question).replace("*", "")] = next(texts, "")
        return written


class Markbook:
    """A batch of hand-ins, for any lessons. Of one student's files, the latest stands."""

    def __init__(self) -> None:
        self._papers: dict[tuple[int, str, str], Paper] = {}

    def add(self, work: Work) -> bool:
        """Returns whether this is a student that the lesson didn't have."""
        return self.put(Paper(work))

    def put(self, paper: Paper) -> bool:
        """The same, for work that is already marked."""
        work = paper.work
        # Two students may share a name, or a browser, but not both.
        key = (work.lesson, work.name.casefold(), work.author)
        earlier = self._papers.get(key)
        if earlier is None or work.saved >= earlier.work.saved:
            self._papers[key] = paper
        return earlier is None

    def lessons(self) -> list[int]:
        return sorted({lesson for lesson, _, _ in self._papers})

    def papers(self, lesson: int) -> list[Paper]:
        return [self._papers[key] for key in sorted(self._papers) if key[0] == lesson]

    def table(self, lesson: int) -> list[list[object]]:
        rows = [paper.columns() for paper in self.papers(lesson)]
        if not rows:
            raise FlipkitError(f"there are no hand-ins for lesson {lesson}. Add some first.")
        return [list(rows[0]), *(list(row.values()) for row in rows)]

    def sheets(self) -> dict[str, list[list[object]]]:
        return {load(lesson).entry.name: self.table(lesson) for lesson in self.lessons()}

    def one_table(self) -> list[list[object]]:
        """With several lessons, each row names its own, and so does each question's column."""
        if len(self.lessons()) == 1:
            return self.table(self.lessons()[0])
        rows: list[dict[str, object]] = []
        for lesson in self.lessons():
            name = load(lesson).entry.name
            for paper in self.papers(lesson):
                cells = paper.columns().items()
                named = {head if head in _SHARED else f"{name}, {head}": v for head, v in cells}
                rows.append({"Lesson": name, **named})
        heads = list(dict.fromkeys(["Lesson", *_SHARED, *(head for row in rows for head in row)]))
        return [list(heads), *([row.get(head) for head in heads] for row in rows)]

    def commonest_mistakes(self, lesson: int) -> list[CommonMistake]:
        script, papers = load(lesson), [paper.mistakes() for paper in self.papers(lesson)]
        everyones = set().union(*papers)

        def usual_form(key: str, mistake: str | Fraction) -> str | Fraction:
            if isinstance(mistake, str):
                return mistake
            others = [each for at, each in everyones if at == key and isinstance(each, Fraction)]
            return _unrounded(mistake, others)

        def name(key: str, mistake: str | Fraction) -> str:
            if isinstance(mistake, str):
                known = script.step(key, Exercise).mistakes
                return next((each.name for each in known if each.id == mistake), mistake)
            return f"Answered {script.step(key, NumberExercise).asked.figure(mistake)}"

        alike = ({(key, usual_form(key, mistake)) for key, mistake in paper} for paper in papers)
        made = Counter(each for paper in alike for each in sorted(paper, key=str)).most_common()
        return [CommonMistake(script.steps[key].title, name(key, m), n) for (key, m), n in made]


def _unrounded(value: Fraction, others: list[Fraction]) -> Fraction:
    """The fraction that a decimal stands for, so that 0.33 and 1/3 are one mistake."""
    places = next((n for n in range(9) if (value * 10**n).denominator == 1), 0)
    if not places:
        return value
    reading = Reading(value, Fraction(1, 10**places))
    return min(filter(reading.means, others), key=lambda each: (each.denominator, each))
