"""Flip Seven puzzles: a few boxes are left and the coins have landed. Which go back?"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from flipkit import flipseven
from flipkit.flipseven import Keep, Reflip, Toss, box_name
from flipkit.flipseven.moves import Move
from flipkit.flipseven.view import Sheet
from flipkit.flipseven.words import handful
from flipkit.probability.formats import number, percent
from flipkit.puzzles._puzzle import Explanation, Line, pick
from flipkit.puzzles._worth import HEADS, RULES, endings_after, savings, worth
from flipkit.stepping import Steps
from flipkit.words import listed

__all__ = ["RULES", "search"]

_TIE = 1e-9
_CLEAR = 0.05  # turns. A move that is nearer than this to the best is too close to call wrong.
_COSTLY = 0.15  # turns that the obvious move must lose


class Trap(NamedTuple):
    """A habit that goes wrong. `move` gives what it would do, if it applies to a throw."""

    move: Callable[["Throw"], Move | None]
    lesson: int
    moral: str


@dataclass(frozen=True)
class Throw:
    """A `Puzzle`, if it `is_worth_asking`."""

    sheet: Sheet
    matches: int
    trap: Trap

    others = ()
    task = "Which move fills your sheet in the fewest turns, on average?"

    @property
    def setting(self) -> Line:
        boxes = {count: boxes for count, boxes in enumerate(self.sheet) if boxes}
        return Line(flipseven.position([boxes], rules=RULES), (HEADS, Toss(self.matches)))

    @property
    def lesson(self) -> int:
        return self.trap.lesson

    @property
    def obvious(self) -> Move | None:
        return self.trap.move(self)

    @cached_property
    def saved(self) -> dict[int, float]:
        return savings(self.sheet)

    @cached_property
    def worths(self) -> dict[Move, float]:
        return {move: worth(ends, self.saved) for move, ends in endings_after(self.matches).items()}

    @cached_property
    def best(self) -> tuple[Move, ...]:
        most = max(self.worths.values())
        return tuple(move for move, each in self.worths.items() if most - each < _TIE)

    def cost(self, move: Move) -> float:
        return self.worths[self.best[0]] - self.worths[move]

    def chance_to_tick(self, move: Move) -> float:
        return worth(endings_after(self.matches)[move], dict.fromkeys(self.saved, 1.0))

    def is_worth_asking(self) -> bool:
        if self.obvious is None or self.cost(self.obvious) < _COSTLY:
            return False
        return all(move in self.best or self.cost(move) > _CLEAR for move in self.worths)

    def judge(self, move: Move, neutral: bool = False) -> Explanation:
        lost = f"On average, the best move fills the sheet {_turns(self.cost(move))} sooner."
        return Explanation([f"{self._prospects(move, neutral)} {lost}"])

    def explain(self, neutral: bool = False) -> Explanation:
        assert self.obvious
        saves = [f"{_box(count, neutral)} saves {_turns(n)}" for count, n in self.saved.items()]
        words = [
            f"{listed(map(_doing, self.best), 'or').capitalize()}. {self.trap.moral}",
            f"A tick shortens the rest of the game. With this sheet, {listed(saves)}, on average. "
            "Multiply each saving by its chance, and add up:",
        ]
        sums = [self._sum("Best", move, neutral) for move in self.best]
        return Explanation(words, [*sums, self._sum("Tempting", self.obvious, neutral)])

    def _ticks(self, move: Move) -> dict[int, float]:
        endings = endings_after(self.matches)[move]
        return {count: endings[count] for count in self.saved if count in endings}

    def _prospects(self, move: Move, neutral: bool) -> str:
        ticks = [
            f"{_box(count, neutral)} {'for certain' if p == 1 else f'{percent(p)} of the time'}"
            for count, p in self._ticks(move).items()
        ]
        return f"If you {_doing(move)}, you tick {listed(ticks) or 'nothing'}."

    def _sum(self, label: str, move: Move, neutral: bool) -> tuple[str, str, str]:
        terms = [
            f"{percent(p)} × {number(self.saved[count], 2)} ({box_name(count, neutral)})"
            for count, p in self._ticks(move).items()
        ]
        return f"{label}: {_doing(move)}", " + ".join(terms), f"{_turns(self.worths[move])} saved"


def _take_the_tick(throw: Throw) -> Move | None:
    return Keep() if throw.sheet[throw.matches] else None


def _just_enough(throw: Throw) -> Move | None:
    """Reflip only as many coins as have to change, to reach the nearest box."""
    gap = min((count - throw.matches for count in throw.saved), key=abs)
    move = Reflip(matches=max(0, -gap), misses=max(0, gap))
    if not gap or throw.chance_to_tick(move) >= throw.chance_to_tick(throw.best[0]):
        return None
    return move if sum(_coins(throw.best[0])) > abs(gap) else None


def _likeliest(throw: Throw) -> Move | None:
    """With nothing to keep, go for the best chance of any tick."""
    move = max(throw.worths, key=lambda move: (throw.chance_to_tick(move), throw.worths[move]))
    is_tempting = sum(_coins(move)) <= 3 and throw.matches < RULES.coins - 1
    return move if is_tempting and not throw.sheet[throw.matches] else None


def _go_for_more(throw: Throw) -> Move | None:
    """Reflip every miss, since a bigger box is open."""
    misses = RULES.coins - throw.matches
    is_tempting = misses <= 4 and max(throw.saved) >= max(throw.matches + 1, RULES.coins - 1)
    return Reflip(misses=misses) if is_tempting and throw.best == (Keep(),) else None


_TRAPS = (
    Trap(
        _take_the_tick,
        7,
        "A sure tick is tempting, but that box is likely to come anyway, "
        "while you wait for a harder one.",
    ),
    Trap(
        _just_enough,
        5,
        "It is tempting to reflip only the coins that have to change, but then every one "
        "must land your way. With more coins, there are more ways to succeed.",
    ),
    Trap(
        _likeliest,
        7,
        "Another move ticks a box more often, but not all ticks are equal. "
        "Go for the box that would keep you waiting longest.",
    ),
    Trap(
        _go_for_more,
        7,
        "A bigger box is tempting, but it is too unlikely from here to pay for the sure tick "
        "that you would give up.",
    ),
)


def search(rng: Random) -> Steps[Throw]:
    """Choose a trap, then try sheets and throws until one springs it."""
    trap = pick(rng, _TRAPS)
    while True:
        boxes = Counter(pick(rng, list(RULES.goals)) for _ in range(pick(rng, range(2, 8))))
        sheet = tuple(min(boxes[n], RULES.goals.get(n, 0)) for n in range(RULES.coins + 1))
        throw = Throw(sheet, pick(rng, range(1, RULES.coins)), trap)
        if len(boxes) in (2, 3) and throw.is_worth_asking():
            return throw
        yield


def _coins(move: Move) -> tuple[int, int]:
    return (move.matches, move.misses) if isinstance(move, Reflip) else (0, 0)


def _doing(move: Move) -> str:
    return "keep the coins" if move == Keep() else f"reflip {handful(*_coins(move))}"


def _box(count: int, neutral: bool) -> str:
    return f"a {box_name(count, neutral)}"


def _turns(turns: float) -> str:
    return f"{number(turns, 2)} turns"
