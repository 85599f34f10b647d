"""Tests for a student's function. Those for simulations look at what comes out, never at how."""

import math
import time
from collections import Counter
from collections.abc import Callable, Mapping
from functools import wraps
from numbers import Real
from typing import Any

from flipkit.probability import Distribution, percent
from flipkit.probability.formats import number

FALSE_ALARM = 1e-9
"""At most this often, one of these tests fails a correct simulation."""
_PATIENCE = 20  # more seconds, for a slow computer to make the fewest draws that can be judged


class Miss(Exception):
    """The function is wrong. The message is a hint, or the id of a listed `Mistake`."""


def plainly(function: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, but giving lists and numbers in place of NumPy's or pandas' own."""

    @wraps(function)
    def plain(*args: Any, **named: Any) -> Any:
        return _plain(function(*args, **named))

    return plain


def _plain(value: Any) -> Any:
    value = value.tolist() if hasattr(value, "tolist") else value
    return [_plain(item) for item in value] if isinstance(value, list) else value


def expect(function: Callable[..., Any], *args: Any, gives: Any, otherwise: str = "") -> None:
    """`function(*args)` must give this. Numbers need only be very close."""
    call = f"{function.__name__}({', '.join(map(repr, args))})"
    got = _returned(function(*args))
    if isinstance(got, tuple) and isinstance(gives, list) and list(got) == gives:
        return
    both_numbers = isinstance(got, Real) and isinstance(gives, Real)
    if not (math.isclose(got, gives, rel_tol=1e-6) if both_numbers else got == gives):
        raise Miss(otherwise or f"`{call}` gave `{got!r:.80}`, but it should give `{gives!r}`.")


def expect_like(
    draw: Callable[[], Any],
    exact: Distribution[Any],
    *,
    draws: int = 4000,
    unlike: Mapping[str, Distribution[Any]] | None = None,
) -> None:
    """Calls of `draw` must look like draws from `exact`. `unlike` names the usual wrong ones."""
    counts = sample(draw, draws)
    complaint = _misfit(counts, exact)
    if complaint:
        fitting = (name for name, wrong in (unlike or {}).items() if not _misfit(counts, wrong))
        raise Miss(next(fitting, complaint))


def expect_share(
    got: Any, chance: float, trials: int, *, unlike: Mapping[str, float] | None = None
) -> None:
    """`got` must be a believable share of successes in this many independent trials."""

    def fits(p: float) -> bool:
        return _surprise(float(got), float(p), trials) <= math.log(2 / FALSE_ALARM)

    if not isinstance(_returned(got), Real) or not 0 <= float(got) <= 1:
        raise Miss(f"It gave `{got!r:.80}`, but a share is a number from 0 to 1.")
    if not fits(chance):
        complaint = f"It gave {number(got)}, which is further off than luck can explain."
        raise Miss(next((name for name, p in (unlike or {}).items() if fits(p)), complaint))


def expect_mean(
    got: Any, mean: float, sd: float, trials: int, *, unlike: Mapping[str, float] | None = None
) -> None:
    """`got` must be a believable mean of this many draws. Use 1,000 trials or more."""
    if not isinstance(_returned(got), Real):
        raise Miss(f"It gave `{got!r:.80}`, but a mean is a number.")
    margin = 7 * sd / math.sqrt(trials)  # a normal curve would need 6.1, but waits are skewed
    if not abs(got - mean) <= margin:
        complaint = f"It gave {number(got)}, which is further off than luck can explain."
        near = (name for name, wrong in (unlike or {}).items() if abs(got - wrong) <= margin)
        raise Miss(next(near, complaint))


def _returned(value: Any) -> Any:
    if value is None or value is Ellipsis:
        raise Miss("Your function gives nothing back yet. Finish it with `return`, not `print`.")
    return value


def sample(
    draw: Callable[[], Any], draws: int, fewest: int = 200, seconds: float = 2
) -> Counter[Any]:
    counts: Counter[Any] = Counter()
    deadline = time.process_time() + seconds
    for done in range(draws):
        value = _returned(draw())
        if isinstance(value, list | set | dict):
            raise Miss(f"It gave `{value!r:.80}`, but it should give back a single value.")
        counts[value] += 1
        late = time.process_time() - deadline
        if late > 0 and done >= fewest:
            break
        if late > _PATIENCE:
            raise Miss("It is too slow to test. Does each call do just one trial?")
    return counts


def _misfit(counts: Counter[Any], exact: Distribution[Any]) -> str:
    """Why these counts can't have come from `exact`, or nothing if they could have."""
    draws = counts.total()
    for value in counts:
        if not exact[value]:
            return f"It gave `{value!r:.80}`, which can't happen here."
    events, seen, chance = [], 0, 0.0
    for value, p in exact.items():
        seen, chance = seen + counts[value], chance + float(p)
        events += [
            (f"`{value!r}`", counts[value], float(p)),
            (f"`{value!r}` or less", seen, chance),
        ]
    limit = math.log(2 * len(events) / FALSE_ALARM)
    for event, hits, p in events:
        if _surprise(hits / draws, p, draws) <= limit:
            continue
        if len(counts) == 1:
            return (
                f"It gave the same result {draws:,} times running. Each call needs fresh luck, "
                "so if you set a seed, set it outside the function."
            )
        how = "often" if hits / draws > p else "seldom"
        return f"In {draws:,} calls it gave {event} {percent(hits / draws)} of the time: too {how}."
    return ""


def _surprise(share: float, chance: float, trials: int) -> float:
    """A share this far to one side has a chance of at most exp(-surprise): Chernoff's bound."""
    chance = min(max(chance, 1e-15), 1 - 1e-15)
    sides = ((share, chance), (1 - share, 1 - chance))
    return trials * sum(seen * math.log(seen / p) for seen, p in sides if seen > 0)
