"""Puts each signature on a student's line. What isn't certain is left as a question."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from flipkit.classroom.gradebook.names import UNNAMED, nearness, standard
from flipkit.classroom.gradebook.roster import Student
from flipkit.classroom.gradebook.signatures import Group, Signature, grouped, key_for
from flipkit.course.marking import Paper

MOST_SUGGESTED = 4


@dataclass(eq=False)
class Line:
    """One student in the gradebook."""

    key: str
    student: Student
    is_listed: bool
    """Whether they are on the roster."""
    signatures: list[Signature] = field(default_factory=list)
    is_in_doubt: bool = False
    might_be: list["Line"] = field(default_factory=list)

    @cached_property
    def papers(self) -> dict[int, Paper]:
        """By lesson. The latest counts."""
        papers = (paper for each in self.signatures for paper in each.papers.values())
        return {p.work.lesson: p for p in sorted(papers, key=lambda each: each.work.saved)}

    @property
    def label(self) -> str:
        """The name, with whatever tells it from a namesake's."""
        student = self.student
        if self.is_listed:
            more = student.email or student.login or student.sis_id or student.id or student.section
        else:
            more = f"browser {self.signatures[0].browser[:4]}"
        return f"{student.name} ({more})" if more else student.name


def matched(
    students: list[Student], signatures: Iterable[Signature], answers: Mapping[str, str]
) -> list[Line]:
    """The roster's lines, and then the others.

    `answers` has the key of the line that the teacher chose for a signature. Its own key means
    "nobody else's".
    """
    listed, groups = _listed(students), grouped(signatures)
    lines = {line.key: line for line in listed}
    everyone = {each.key: each for group in groups for each in group}
    answers = {key: to for key, to in answers.items() if to in lines or to in everyone}
    exact = _by_name(listed)
    chosen: dict[str, str] = {}
    for group in groups:
        home = _home(group, exact, answers)
        for each in group:
            named = exact.get(each.typed, set())
            chosen[each.key] = answers.get(each.key, min(named) if len(named) == 1 else home)
    for key, signature in everyone.items():
        if (home := _followed(key, chosen)) not in lines:
            lines[home] = Line(home, Student(everyone[home].name or UNNAMED), is_listed=False)
        lines[home].signatures.append(signature)
    others = sorted(list(lines.values())[len(listed) :], key=lambda e: e.student.name.casefold())
    for line in others:
        if line.key not in answers:
            line.might_be = _near(line, listed) if listed else _earlier_namesakes(line, others)
            line.is_in_doubt = bool(listed or line.might_be)
    return [*listed, *others]


def _listed(students: list[Student]) -> list[Line]:
    """A key follows the name, so that answers outlast a fresh copy of the roster."""
    names, seen = Counter(standard(each.name) for each in students), Counter[str]()
    lines = []
    for student in students:
        name = standard(student.name)
        ids = (student.id, student.sis_id, student.email) if names[name] > 1 else ()
        seen[key := key_for("roster", name, *ids)] += 1
        lines.append(Line(key_for(key, seen[key]), student, is_listed=True))
    return lines


def _by_name(listed: list[Line]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for line in listed:
        for name in filter(None, map(standard, (*_names(line.student), line.student.email))):
            found.setdefault(name, set()).add(line.key)
    return found


def _names(student: Student) -> list[str]:
    names = [student.name, student.nickname]
    if student.nickname and student.filed_as:  # "Bill", with William's last name
        names.append(f"{student.nickname} {student.filed_as.partition(',')[0]}")
    return names


def _home(group: Group, exact: Mapping[str, set[str]], answers: Mapping[str, str]) -> str:
    """Where a group's signatures go, but for any that the teacher has put elsewhere."""
    named = {key for each in group for key in exact.get(each.typed, ())}
    if len(named) == 1:
        return named.pop()
    first = group[0].key
    told = {answers[each.key] for each in group if answers.get(each.key, each.key) != each.key}
    if len(told) == 1 and (exact or first in answers):  # last week's answer holds for this week
        return told.pop()
    settled = [each.key for each in group if exact and answers.get(each.key) == each.key]
    return next(iter(settled or [each.key for each in group if each.key not in answers]), first)


def _followed(key: str, chosen: Mapping[str, str]) -> str:
    """A signature may have been put with another, which has since been put somewhere itself."""
    passed = []
    while key in chosen and key not in passed:
        passed.append(key)
        key = chosen[key]
    return min(passed[passed.index(key) :]) if key in passed else key


def _near(line: Line, listed: list[Line]) -> list[Line]:
    def score(other: Line) -> int:
        student = other.student
        ids = {student.id, student.sis_id, student.login, student.email.partition("@")[0]} - {""}
        if any(each.typed in map(standard, ids) for each in line.signatures):
            return 3
        return max(nearness(s.name, name) for s in line.signatures for name in _names(student))

    scores = {other: score(other) for other in listed}
    best = max(scores.values())
    return [other for other in listed if scores[other] == best > 0][:MOST_SUGGESTED]


def _earlier_namesakes(line: Line, lines: list[Line]) -> list[Line]:
    name = line.signatures[0].typed
    earlier = lines[: lines.index(line)]
    return [each for each in earlier if name and each.signatures[0].typed == name][:MOST_SUGGESTED]


def likely(lines: Iterable[Line]) -> dict[Line, Line]:
    """Each name that is the only one near a student with no work yet, and is near no other."""
    asked = [line for line in lines if line.might_be]
    wanted = Counter(other for line in asked for other in line.might_be)
    return {
        line: other
        for line in asked
        for other in line.might_be
        if len(line.might_be) == wanted[other] == 1 and other.is_listed and not other.signatures
    }
