"""Scored entries in order. Equal scores share a place."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from itertools import pairwise

from flipkit.classroom.league.scoring import is_level
from flipkit.probability.formats import number


@dataclass(frozen=True)
class Line:
    """An entry without its table."""

    who: str
    """The teacher's key to it, which may hold the student's id."""
    name: str
    student: str
    turns: float
    place: int = 0
    is_tied: bool = False
    score: str = ""
    """With enough decimals to tell it from its neighbours."""

    def in_public(self) -> dict[str, object]:
        """All that a classmate, or the wall, may be sent."""
        return asdict(self) | {"who": None}


def ranked(lines: Iterable[Line]) -> list[Line]:
    placed: list[Line] = []
    for place, line in enumerate(sorted(lines, key=lambda line: line.turns), start=1):
        if placed and is_level(line.turns, placed[-1].turns):
            placed.append(replace(line, place=placed[-1].place, turns=placed[-1].turns))
        else:
            placed.append(replace(line, place=place))
    sharing = Counter(line.place for line in placed)
    digits = dict.fromkeys((line.turns for line in placed), 2)
    for better, worse in pairwise(list(digits)):
        enough = next(n for n in range(2, 16) if number(better, n) != number(worse, n))
        digits[better], digits[worse] = max(digits[better], enough), enough
    return [
        replace(line, is_tied=sharing[line.place] > 1, score=number(line.turns, digits[line.turns]))
        for line in sorted(placed, key=lambda line: (line.place, line.who))
    ]
