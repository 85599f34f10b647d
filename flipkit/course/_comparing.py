"""The check for a coding question that has none: does it do what the teacher's function does?"""

import inspect
import math
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import accumulate, product
from typing import Any

from flipkit.course._checks import FALSE_ALARM, Miss, expect, plainly, sample
from flipkit.errors import FlipkitError

_DRAWS = 20_000
_USUAL = ((2, 3, 1, 6), (0.5, 0.25), ("HHTH", "TTTHT", "H"), ([3, 1, 3, 6], [2], [5, 5, 4]))


def like(solution: Callable[..., Any], examples: Sequence[Any]) -> Callable[[Any], None]:
    """Each example is a tuple of arguments, or a single one."""
    right = plainly(solution)

    def check(function: Callable[..., Any]) -> None:
        given = [each if isinstance(each, tuple) else (each,) for each in examples]
        cases = given or _examples_for(right)
        lucky = [args for args in cases if _is_lucky(right, args)]
        for args in cases:
            if args not in lucky:
                expect(function, *deepcopy(args), gives=right(*deepcopy(args)))
        for args in lucky[:3]:
            _expect_the_same_luck(function, right, args)

    return check


def _examples_for(solution: Callable[..., Any]) -> list[tuple[Any, ...]]:
    """The first kind of usual argument that it takes without complaint."""
    wanted = [p for p in inspect.signature(solution).parameters.values() if p.default is p.empty]
    for kinds in product(_USUAL, repeat=min(len(wanted), 4)):
        cases = [
            tuple(kind[(turn + place) % len(kind)] for place, kind in enumerate(kinds))
            for turn in range(4 if kinds else 1)
        ]
        with suppress(Exception):
            for args in cases:
                solution(*deepcopy(args))
            return cases
    raise FlipkitError(
        f"flipkit can't tell what to test {solution.__name__} with. Add some arguments for it, "
        "as in examples=[(2, 3), (7, 0)]."
    )


def _is_lucky(solution: Callable[..., Any], args: tuple[Any, ...]) -> bool:
    return len(sample(lambda: repr(solution(*deepcopy(args))), 2000, fewest=0, seconds=0.1)) > 1


def _expect_the_same_luck(function: Any, solution: Any, args: tuple[Any, ...]) -> None:
    """Two samples of one thing climb alike, by the Dvoretzky-Kiefer-Wolfowitz inequality."""
    theirs, ours = (
        sample(lambda each=each: _in_order(each(*deepcopy(args))), _DRAWS, fewest=20, seconds=0.5)  # type: ignore[misc]
        for each in (function, solution)
    )
    values = sorted(theirs | ours)
    climbs = zip(_climb(theirs, values), _climb(ours, values), strict=True)
    slack = sum(math.sqrt(math.log(4 / FALSE_ALARM) / 2 / c.total()) for c in (theirs, ours))
    if max(abs(one - other) for one, other in climbs) > slack:
        call = f"{function.__name__}({', '.join(map(repr, args))})"
        raise Miss(f"Over many calls, the results of `{call}` are too far off to be just luck.")


def _in_order(value: Any) -> tuple[str, float] | None:
    if value is None or value is Ellipsis:
        return None
    with suppress(TypeError):
        return "", float(value + 0)
    return repr(list(value) if isinstance(value, tuple) else value), 0


def _climb(counts: Counter[Any], values: list[Any]) -> list[float]:
    total = counts.total()
    return [so_far / total for so_far in accumulate(counts[value] for value in values)]
