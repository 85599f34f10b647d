"""One student's practice: how it is marked, and what to ask them next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from flipkit.course.drills import Drill, Practice, Problem, drills_in, is_elsewhere
from flipkit.course.exercises import Verdict
from flipkit.course.loading import load
from flipkit.course.outline import Entry, written
from flipkit.course.script import Script
from flipkit.course.work import Attempt, Work
from flipkit.seeds import derive, stream

MOST_KEPT = 100
"""Questions in one lesson. Past that, the oldest are forgotten."""
MOST_TRIES = 6
_REVIEW_EVERY = 3
_NOT_AGAIN_FOR = 2  # questions


@dataclass(frozen=True)
class Marked:
    attempt: Attempt
    problem: Problem
    tries: Sequence[tuple[str, Verdict]]

    @property
    def is_right(self) -> bool:
        return any(verdict.right for _, verdict in self.tries)

    @property
    def is_right_first_time(self) -> bool:
        return self.is_right and len(self.tries) == 1 and not self.attempt.help

    @property
    def is_over(self) -> bool:
        return self.is_right or self.attempt.help == "answer"

    @property
    def was_hard(self) -> bool:
        return bool(self.tries or self.attempt.help) and not self.is_right_first_time


class Bank:
    """The drills that one lesson's practice can use. No other lesson's master is run."""

    def __init__(self, script: Script) -> None:
        self.lesson = script.entry
        self._script = script
        self._drills: dict[int, dict[str, Drill]] = {}
        self._problems: dict[tuple[object, ...], Problem | None] = {}
        self._judged: dict[tuple[object, ...], list[tuple[str, Verdict]]] = {}
        """Marking every try again at each click would be slow."""

    def drills(self, lesson: int) -> dict[str, Drill]:
        if lesson not in self._drills:
            if lesson == self.lesson.number:
                found = [each for step in self._script.all(Practice) for each in step.drills()]
            else:
                found = [each for e in written() if e.number == lesson for each in drills_in(e)]
            self._drills[lesson] = {each.key: each for each in found}
        return self._drills[lesson]

    def mark(self, attempt: Attempt) -> Marked | None:
        """None if its drill has changed, so that its tries were at some other question."""
        asked = attempt.lesson, attempt.drill, attempt.setting, attempt.seed, attempt.tag
        if asked not in self._problems:
            drill = self.drills(attempt.lesson).get(attempt.drill)
            made = drill.again(attempt.setting, attempt.seed) if drill else None
            self._problems[asked] = made if made and made.tag == attempt.tag else None
        if (problem := self._problems[asked]) is None:
            return None
        tries = attempt.tries[:MOST_TRIES]
        if (*asked, *tries) not in self._judged:
            self._judged[*asked, *tries] = problem.exercise.judge_each(tries)
        return Marked(attempt, problem, self._judged[*asked, *tries])

    def mark_all(self, work: Work) -> list[Marked]:
        return [marked for marked in map(self.mark, in_order(work)) if marked]

    def example(self, seed: int) -> Problem:
        """The lesson's first drill, with coins or cards if it has them, as those are familiar."""
        drill = next(iter(self.drills(self.lesson.number).values()))
        return drill.draw(min(drill.settings, key=is_elsewhere), derive(seed, "example"))


def in_order(work: Work) -> list[Attempt]:
    return sorted(work.practice.values(), key=lambda each: (each.place, each.tag))[-MOST_KEPT:]


@dataclass(frozen=True)
class Summary:
    tried: int
    right: int
    right_first_time: int
    """With no help asked for."""
    mistakes: Counter[str]
    """The name of each known mistake, with the number of questions in which it was made."""
    unmarked: int
    """Questions that were tried before their drill changed. No other figure counts them."""


def practice_summary(work: Work) -> Summary:
    """One student's practice in one lesson, review included, judged afresh."""
    bank = Bank(load(work.lesson))
    attempts = [each for each in in_order(work) if each.tries]
    marked = [each for each in map(bank.mark, attempts) if each and each.tries]
    return Summary(
        tried=len(marked),
        right=sum(each.is_right for each in marked),
        right_first_time=sum(each.is_right_first_time for each in marked),
        mistakes=Counter(name for each in marked for name in _mistakes_in(each)),
        unmarked=len(attempts) - len(marked),
    )


def _mistakes_in(marked: Marked) -> list[str]:
    made = {verdict.mistake for _, verdict in marked.tries}
    return sorted({each.name for each in marked.problem.exercise.mistakes if each.id in made})


def lessons_before(lesson: Entry) -> list[Entry]:
    """In teaching order. A lesson that isn't published yet comes last."""
    lessons = written()
    numbers = [each.number for each in lessons]
    number = lesson.copy_of or lesson.number
    return lessons[: numbers.index(number)] if number in numbers else lessons


class _Choice(NamedTuple):
    lesson: int
    drill: Drill


class Tutor:
    """Chooses a student's next question. `earlier` is their work on other lessons."""

    def __init__(self, bank: Bank, work: Work, earlier: Iterable[Work], seed: int) -> None:
        self._bank, self._work, self._seed = bank, work, seed
        self._works = {each.lesson: each for each in (*earlier, work) if not each.is_blank}
        self._asked = in_order(work)
        self._place = self._asked[-1].place + 1 if self._asked else 1
        self._rng = stream(seed, "practice", self._place)
        self._settings = [each.setting for each in self._asked]
        self._latest = {
            (each.lesson, each.drill): each
            for other in self._works.values()
            for each in in_order(other)
            if each.tries or each.help
        }

    def ask(self, like: Attempt | None = None) -> Attempt:
        """Adds a question to the work. With `like`, it is another of the same drill."""
        bank = self._bank
        if like and (same := bank.drills(like.lesson).get(like.drill)):
            lesson, drill = like.lesson, same
        else:
            lesson, drill = self._choose()
        seen = [bank.example(self._seed).tag, *(each.tag for each in self._asked)]
        setting = _next_setting(drill, self._settings, self._rng)
        problem = drill.draw(setting, self._rng.getrandbits(48), seen)
        new = Attempt(self._place, lesson, drill.key, problem.setting, problem.seed, problem.tag)
        kept = [*self._asked, new][-MOST_KEPT:]
        self._work.practice = {each.key: each for each in kept}
        return new

    def _choose(self) -> _Choice:
        own = self._choices([self._bank.lesson.number])
        if not self._asked:  # the half-worked one follows the example
            return own[0]
        review = self._to_review() if self._place % _REVIEW_EVERY == 1 else []
        self._rng.shuffle(review)
        choices = review or own
        recent = [each.drill for each in self._asked[-_NOT_AGAIN_FOR:]]
        if _is_time_to_travel(self._settings):
            choices = [c for c in choices if any(map(is_elsewhere, c.drill.settings))] or choices
        return max([c for c in choices if c.drill.key not in recent] or choices, key=self._urgency)

    def _choices(self, lessons: Iterable[int]) -> list[_Choice]:
        return [_Choice(n, drill) for n in lessons for drill in self._bank.drills(n).values()]

    def _to_review(self) -> list[_Choice]:
        """From earlier lessons that this one builds on, or that the student has worked on."""
        lesson = self._bank.lesson
        needed, earlier = set(lesson.needs), lessons_before(lesson)
        for each in reversed(earlier):
            needed |= set(each.needs if each.number in needed else ())
        known = (needed | self._works.keys()) - {lesson.number}
        return self._choices(each.number for each in earlier if each.number in known)

    def _urgency(self, choice: _Choice) -> float:
        """What went wrong comes first, and then what is untried. Each asking makes it wait."""
        lesson, drill = choice
        times = sum((each.lesson, each.drill) == (lesson, drill.key) for each in self._asked)
        missed = self._works[lesson].found_hard() if lesson in self._works else set()
        latest = self._latest.get((lesson, drill.key))
        if latest and (marked := self._bank.mark(latest)):
            need = 3.0 if marked.was_hard else 0.0
        else:
            need = 3.0 if missed & set(drill.practises) else 1.5 if missed else 1.0
        return need - times


def _is_time_to_travel(used: Sequence[str]) -> bool:
    """Keeps at least half of the settings outside coins and cards."""
    return 2 * sum(map(is_elsewhere, used)) <= len(used)


def _next_setting(drill: Drill, used: Sequence[str], rng: Random) -> str:
    fitting = [each for each in drill.settings if is_elsewhere(each) == _is_time_to_travel(used)]
    return min(fitting or drill.settings, key=lambda each: (used.count(each), rng.random()))


def for_paper(bank: Bank, seed: int, versions: int) -> list[list[Problem]]:
    """A question of each drill, for each version. Only their numbers differ, to keep them fair."""
    rng, seen = stream(seed, "paper"), [bank.example(seed).tag]
    drills = list(bank.drills(bank.lesson.number).values())
    settings: list[str] = []
    for drill in drills:
        settings.append(_next_setting(drill, settings, rng))

    def fresh(drill: Drill, setting: str) -> Problem:
        problem = drill.draw(setting, rng.getrandbits(48), seen)
        seen.append(problem.tag)
        return problem

    return [list(map(fresh, drills, settings)) for _ in range(versions)]
