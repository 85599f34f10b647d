"""The work that has come in, by who signed it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from flipkit.classroom.gradebook.names import UNNAMED, standard
from flipkit.course.marking import Paper
from flipkit.course.work import Work
from flipkit.seeds import derive


def key_for(*parts: str | int) -> str:
    """Keys outlast what is deleted from a browser's storage, so they hold no name."""
    return f"{derive(0, *parts):012x}"


def signed_by(work: Work) -> str:
    """Two students may share a name, or a browser, but not both."""
    return key_for("file", work.name.casefold(), work.author)


@dataclass
class Signature:
    """One name from one browser, or one member of a live class."""

    key: str
    name: str
    browser: str
    is_member: bool = False
    papers: dict[int, Paper] = field(default_factory=dict)
    """By lesson."""

    @property
    def typed(self) -> str:
        return "" if self.name.startswith(UNNAMED) else standard(self.name)


def signatures_of(papers: Iterable[Paper]) -> list[Signature]:
    found: dict[str, Signature] = {}
    for paper in sorted(papers, key=lambda each: each.work.saved):
        work, key = paper.work, signed_by(paper.work)
        signature = found.setdefault(key, Signature(key, work.name, work.author))
        signature.papers[work.lesson] = paper
    return list(found.values())


Group = list[Signature]


def grouped(signatures: Iterable[Signature]) -> list[Group]:
    """Those that are plainly one student's. In each group, the name to go by comes first."""
    by_browser: list[Group] = []
    for each in sorted(signatures, key=lambda s: (not s.is_member, -len(s.typed), s.key)):
        homes = [group for group in by_browser if _is_short_for(each, group[0])]
        if len(homes) == 1:
            homes[0].append(each)
        else:
            by_browser.append([each])
    by_name: dict[str, list[Group]] = {}
    for group in by_browser:
        by_name.setdefault(standard(group[0].name) or group[0].key, []).append(group)
    return [group for namesakes in by_name.values() for group in _joined(namesakes)]


def _is_short_for(one: Signature, other: Signature) -> bool:
    """ "Ada" may have become "Ada L", but "Adam" is someone else at her computer."""
    if one.browser != other.browser or one.is_member:
        return False
    short, long = one.typed.split(), other.typed.split()
    if len(short) > 1 and len(short[-1]) == 1 and short[-1].isalpha():  # an initial
        return other.typed.startswith(one.typed)
    return long[: len(short)] == short


def _joined(namesakes: list[Group]) -> list[Group]:
    """Binder forgets a browser each week. But if a lesson came twice, there may be two Sams."""
    lessons = [n for group in namesakes for n in {n for each in group for n in each.papers}]
    members = sum(group[0].is_member for group in namesakes)
    if members > 1 or len(lessons) > len(set(lessons)):
        return namesakes
    return [[each for group in namesakes for each in group]]
