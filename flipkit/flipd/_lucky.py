"""What a Lucky Card is: a name, a count, points and a small function."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, fields
from typing import TYPE_CHECKING, Any

from flipkit.errors import RulesError, suggest
from flipkit.settings import check_whole

if TYPE_CHECKING:
    from flipkit.flipd._turn import Turn


@dataclass(frozen=True)
class LuckyCard:
    """A kind of Lucky Card. `effect(turn)` says what it does, and its docstring tells players."""

    name: str
    effect: Callable[[Turn], object]
    _: KW_ONLY
    count: int = 2
    """How many there are in each deck."""
    points: int = 3
    """What it is worth to the winner when a loser is left holding it."""
    title: str = ""
    """The name printed on the card. By default, "free-flip" becomes "Free Flip"."""

    def __post_init__(self) -> None:
        name = self.name
        if not isinstance(name, str) or not name.strip() or name.isdecimal():
            raise RulesError(f'a Lucky Card is named {name!r}. Use words, such as "swap".')
        if not takes(self.effect, 1):
            raise RulesError(
                f"the effect of {name!r} is {self.effect!r}. "
                "Give a function of one argument: def effect(turn): ..."
            )
        title = str(self.title) or name.replace("-", " ").replace("_", " ").title()
        object.__setattr__(self, "title", title)
        for field, most in (("count", 2000), ("points", 1000)):
            called, label = f"the {field} of {name!r}", f"the {field} of {title}"
            value = check_whole(called, getattr(self, field), 0, most, label)
            object.__setattr__(self, field, value)

    @property
    def text(self) -> str:
        """What the card does, for players."""
        return " ".join((self.effect.__doc__ or "").split())

    def tweak(self, **changes: Any) -> LuckyCard:
        """This card with its count, points or anything else changed."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        for name in changes.keys() - values.keys():
            raise RulesError(f"a Lucky Card has no {name!r}. {suggest(name, values)}")
        if "name" in changes:
            values["title"] = ""
        return LuckyCard(**(values | changes))

    def __repr__(self) -> str:
        return f"LuckyCard({self.name!r}, count={self.count}, points={self.points})"


def takes(function: Any, arguments: int) -> bool:
    """Can it be called with this many arguments?"""
    try:
        inspect.signature(function).bind(*range(arguments))
    except TypeError:
        return False
    except ValueError:  # some built-in functions don't say
        return True
    return True
