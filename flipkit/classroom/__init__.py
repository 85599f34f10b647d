"""A whole class at once: pooled results, and the class's own flips."""

from typing import TYPE_CHECKING

from flipkit.lazy import export_imports

if TYPE_CHECKING:
    from flipkit.classroom.codes import Outcome, Pool, Result
    from flipkit.classroom.codes.rules_code import rules_code, rules_from_code
    from flipkit.classroom.flips import Ambiguous, Flips, read_flips
    from flipkit.classroom.printing import printable

export_imports(__name__)
