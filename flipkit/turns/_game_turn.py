"""What the function of a whole game can do, beyond what a house rule can."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Self

from flipkit.errors import RulesError
from flipkit.settings import check_whole
from flipkit.turns.cells import Places
from flipkit.turns.turn import Turn, _listed
from flipkit.words import count_of

_MOST_THROWN = 100
_CHANGES = "append extend insert remove pop clear sort reverse __setitem__ __delitem__"


class GameTurn(Turn):
    """One player's turn. Each counter is here by its name: `turn.score += 1`."""

    __slots__ = ()

    def choose(self, *options: Any, ask: str = "", secretly: bool = False) -> Any:
        """Let the player choose. Everyone hears the answer, unless it is chosen `secretly`."""
        step, mine, offered = self._step, {self._me}, _listed(options)
        if not offered:
            raise RulesError("There is nothing to choose from. Check for that on the line before.")
        if secretly:
            self._notice("hidden cards")
        if not (secretly or step.looked_at):
            if step.names and len(set(offered)) == 1:  # they aren't asked, so the log must say
                step.tell("{name} must choose {what}.", self._me, what=step.label(offered[0]))
            return self._choose("choice", offered, ask)
        step.looked_at = step.looked_at | mine if secretly else step.looked_at - mine
        # Ask even if there is only one answer, since not asking might tell what is held.
        answer = self._choose("choice", offered, ask, must_ask=True)
        step.looked_at -= mine
        return answer

    def wants(self, ask: str) -> bool:
        """Ask the player a question whose answer is yes or no."""
        return bool(self.choose("no", "yes", ask=ask) == "yes")

    def roll_dice(self, dice: int, sides: int = 6, secretly: bool = False) -> list[int]:
        """Roll several dice at once."""
        return self._throw(dice, partial(self.roll, sides, secretly), "Roll", "die", "dice")

    def toss_coins(self, coins: int) -> list[str]:
        """Toss several coins at once."""
        return self._throw(coins, self.toss, "Toss", "coin", "coins")

    def _throw(self, count: int, one: Callable[[], Any], verb: str, *nouns: str) -> list[Any]:
        """Luck takes them one by one. Words on the first show where a throw begins."""
        step, thrown = self._step, list[Any]()
        try:
            for _ in range(check_whole(f"the number of {nouns[1]}", count, 0, _MOST_THROWN)):
                thrown.append(one())
        finally:
            if step.question and not thrown:
                step.question = step.question._replace(text=f"{verb} {count_of(count, *nouns)}")
        return thrown

    @classmethod
    def _with_counters(cls, places: Places) -> type[Self]:
        kind = super()._with_counters(places)
        for name, place in (places.shared | places.each).items():
            if name[0] != "_" and isinstance(places.start[place], tuple):
                setattr(kind, name, _as_a_list(getattr(kind, name)))
        return kind


def _as_a_list(counter: Any) -> property:
    def read(turn: Turn) -> Any:
        value = counter.fget(turn)
        return Kept(value, partial(counter.fset, turn)) if isinstance(value, tuple) else value

    return property(read, counter.fset)


class Kept(list[Any]):
    """A counter's list. The game holds a tuple, so each change is written back to it."""

    def __init__(self, items: Iterable[Any], keep: Callable[[Any], None]) -> None:
        super().__init__(items)
        self._keep = keep

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __add__(self, other: Iterable[Any]) -> list[Any]:
        return [*self, *other]


def _writing_back(name: str) -> Callable[..., Any]:
    def change(kept: Kept, *args: Any, **options: Any) -> Any:
        result = getattr(list, name)(kept, *args, **options)
        kept._keep(kept)
        return result

    return change


for _name in _CHANGES.split():
    setattr(Kept, _name, _writing_back(_name))
