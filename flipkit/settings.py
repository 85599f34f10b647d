"""The fields of a game's Rules: their labels and limits, from which checks and editors follow."""

from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from fractions import Fraction
from math import isfinite
from numbers import Integral, Real
from typing import Any, TypeVar

from flipkit.errors import RulesError, suggest

T = TypeVar("T")


@dataclass(frozen=True)
class Setting:
    label: str
    low: float | None = None
    high: float | None = None


class _Usual(int):
    """A default that can be told from the same number when it is asked for."""


USUAL_TABLE: int = _Usual(2)


def table_for(rules: Any, players: T) -> T | int:
    """By default two play, unless the game is for another number."""
    if players is not USUAL_TABLE:
        return players
    return int(min(rules.seats, key=lambda seats: abs(seats - USUAL_TABLE)))


def setting(default: T, label: str, low: float | None = None, high: float | None = None) -> T:
    """A field of Rules, with a label for editors and the least and most that it may be."""
    return field(default=default, metadata={"setting": Setting(label, low, high)})


def setting_of(rule: Field[Any]) -> Setting:
    found: Setting = rule.metadata.get("setting", Setting(rule.name.replace("_", " ").capitalize()))
    return found


def labels_of(rules: Any) -> dict[str, str]:
    """What people call each rule, by its name in code."""
    return {rule.name: setting_of(rule).label for rule in fields(rules)}


def in_figures(value: float) -> str:
    """A setting as its designer would write it: 0.6, or 1/6 for 0.16666666666666666."""
    if not isfinite(value):
        return str(value)
    short, simple = f"{value:.6g}", Fraction(value).limit_denominator(1000)
    if float(short) == value:
        return short
    if float(simple) == value:
        return str(simple)
    typed = f"{value:.12g}"  # this drops a sum's rounding error, as in 0.1 + 0.2
    return typed if len(typed) <= 10 else f"about {short}"


def whole(value: object) -> int | None:
    """The value as an int if it is one (NumPy's count, True and 2.0 don't), else None."""
    if type(value) is int:
        return value
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None


def rules_error(rules: Any, template: str, *values: object) -> RulesError:
    """{hand} in the template is that rule's name in code, and its label on a page."""
    labels = labels_of(rules)
    return RulesError(
        template.format(*values, **{name: name for name in labels}),
        on_page=template.format(*values, **{name: f"“{text}”" for name, text in labels.items()}),
    )


def check_whole(
    name: str, value: object, low: float | None, high: float | None = None, label: str = ""
) -> int:
    """`label` is what a page calls the value, if not `name` in plain words."""
    number = whole(value)
    if number is None:
        raise _wrong(name, label, f"is {value!r}. Make it a whole number{_span(low, high)}.")
    _check_span(name, label, number, low, high)
    return number


def check_setting(rule: Field[Any], value: Any) -> Any:
    """Check a value against the type of its default and its limits. Games check the rest."""
    limits = setting_of(rule)
    name, label = rule.name, f"“{limits.label}”"
    if isinstance(rule.default, bool):
        if not isinstance(value, bool):
            raise RulesError(
                f"{name} is {value!r}. It is a switch: make it True or False.",
                on_page=f"{label} is {value!r}. It is a switch: make it true or false.",
            )
    elif isinstance(rule.default, int):
        return check_whole(name, value, limits.low, limits.high, label)
    elif isinstance(rule.default, float):
        if isinstance(value, bool) or not isinstance(value, Real):
            raise _wrong(name, label, f"is {value!r}. Make it a number such as {rule.default:g}.")
        _check_span(name, label, value, limits.low, limits.high)
        return float(value)
    return value


def check_names(rules: Any, unnamed: tuple[object, ...], named: Mapping[str, object]) -> None:
    known = [rule.name for rule in fields(rules)]
    if unnamed:
        raise RulesError(f"{unnamed[0]!r} has no name. Name each rule: {', '.join(known)}.")
    for name in named:
        if name not in known:
            raise RulesError(f"{rules.title} has no rule {name!r}. {suggest(name, known)}")


def _check_span(name: str, label: str, value: Any, low: float | None, high: float | None) -> None:
    if not ((low is None or value >= low) and (high is None or value <= high)):
        raise _wrong(name, label, f"can't be {value}. Choose a number{_span(low, high)}.")


def _wrong(name: str, label: str, complaint: str) -> RulesError:
    label = label or name.replace("_", " ")
    return RulesError(f"{name} {complaint}", on_page=f"{label} {complaint}")


def _span(low: float | None, high: float | None) -> str:
    if high is None:
        return "" if low is None else f" of {low} or more"
    return f" up to {high}" if low is None else f" from {low} to {high}"
