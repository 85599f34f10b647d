"""Small helpers for plain English."""

from collections.abc import Iterable


def count_of(number: float, thing: str, things: str | None = None) -> str:
    """count_of(1, "card") is "1 card", and count_of(2, "miss", "misses") is "2 misses"."""
    figure = f"{number:,g}" if isinstance(number, float) and number < 1e6 else f"{number:,}"
    return f"{figure} {thing if figure == '1' else things or thing + 's'}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """listed("abc") is "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
