"""A whole class at once: pooled results, and the class's own flips."""

from typing import TYPE_CHECKING

from flipkit.lazy import lazy_exports

if TYPE_CHECKING:
    from flipkit.classroom.codes import Outcome, Pool, Result
    from flipkit.classroom.codes.rules_code import rules_code, rules_from_code
    from flipkit.classroom.flips import Ambiguous, Flips, read_flips
    from flipkit.classroom.printing import printable

__all__ = [
    "Ambiguous",
    "Flips",
    "Outcome",
    "Pool",
    "Result",
    "printable",
    "read_flips",
    "rules_code",
    "rules_from_code",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "Ambiguous": ".flips",
        "Flips": ".flips",
        "read_flips": ".flips",
        "Outcome": ".codes",
        "Pool": ".codes",
        "Result": ".codes",
        "printable": ".printing",
        "rules_code": ".codes.rules_code",
        "rules_from_code": ".codes.rules_code",
    },
)
