"""What the function of a whole game can do, beyond what a house rule can."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NoReturn, Self

from flipkit.turns.cells import Places
from flipkit.turns.turn import Turn, _listed

_CHANGES = "append extend insert remove pop clear sort reverse __setitem__ __delitem__"


class GameTurn(Turn):
    """One player's turn. Each counter is here by its name: `turn.score += 1`."""

    __slots__ = ()

    def choose(self, *options: Any, ask: str = "", secretly: bool = False) -> Any:
        """Let the player choose. Everyone hears the answer, unless it is chosen `secretly`."""
        step, mine = self._step, {self._me}
        if not (secretly or step.looked_at):
            return self._choose("choice", _listed(options), ask)
        step.looked_at = step.looked_at | mine if secretly else step.looked_at - mine
        # Ask even if there is only one answer, since not asking might tell what is held.
        answer = self._choose("choice", _listed(options), ask, must_ask=True)
        step.looked_at -= mine
        return answer

    def leaders(self, counter: str, fewest: bool = False) -> tuple[int, ...]:
        """The seats that have the most of a counter, or else the `fewest`."""
        most = super().leaders(counter)
        counts = [getattr(self.of(seat), counter) for seat in self.seats]
        return tuple(seat for seat in self.seats if counts[seat] == min(counts)) if fewest else most

    def lose(self) -> NoReturn:
        """End the game at once. Everyone else wins. Someone who is playing alone starts again."""
        step = self._step
        if step.plan.players > 1:
            self.win(self.others)
        step.tell("{name} loses, and starts again.")
        for place, start in enumerate(step.plan.places.start):
            step.cells.set(place, start)
        self.end()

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
