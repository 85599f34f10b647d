"""A control for each kind of rule. A draft holds what the controls show, as JSON."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import Field, fields
from functools import lru_cache
from typing import Annotated, Any

from flipkit.bots import name_of
from flipkit.errors import RulesError
from flipkit.game import Rules
from flipkit.settings import setting_of
from flipkit.turns.rule import HouseRule
from flipkit.typed import from_data, to_data
from flipkit.words import count_of

Json = Any


class Control:
    """A rule that only code can change: it is shown, and kept. Subclasses can be edited."""

    kind = "fixed"
    shape: Any = None
    """The type of what a draft holds for it. With none, a key of its shelf."""
    is_stored_whole = False
    """Is it saved as in a rules file? A card from a file may have a title of its own."""

    def __init__(self, rule: Field[Any], stock: Iterable[Any]) -> None:
        self.name, self.setting = rule.name, setting_of(rule)
        self.shelf: dict[str, Any] = {}
        """Every card, function or other object seen here. A draft holds only their keys."""
        for thing in stock:
            self._key(thing)

    def write(self, value: Any) -> Json:
        """A rule's value, for a draft."""
        return self._key(value)

    def read(self, drafted: Json) -> Any:
        """The reverse of `write`."""
        return self.shelf[drafted]

    def checked(self, drafted: Json) -> Json:
        """Raises Misfit for the wrong shape. Whether it is playable is for the Rules to say."""
        return to_data(from_data(self.shape or Annotated[str, tuple(self.shelf)], drafted))

    def describe(self, drafted: Json) -> dict[str, Json]:
        """What the page needs to draw it, beside its kind, label and value."""
        return {"text": name_of(self.read(drafted)) if callable(self.read(drafted)) else drafted}

    def span(self, value: Any) -> tuple[float, float] | None:
        """A range around this value that is worth sweeping, if it is a number."""
        return None

    def alternatives(self, value: Any) -> list[Any]:
        """The values that are worth sweeping, if it is not."""
        return []

    def _key(self, thing: Any) -> str:
        for key, kept in self.shelf.items():
            if self._same(kept, thing):
                return key
        stem = getattr(thing, "name", None) or (name_of(thing) if callable(thing) else str(thing))
        keys = (stem, *(f"{stem} ({n})" for n in range(2, len(self.shelf) + 2)))
        key = next(key for key in keys if key not in self.shelf)
        self.shelf[key] = thing
        return key

    def _same(self, one: Any, other: Any) -> bool:
        return bool(one == other)


class Text(Control):
    kind = "text"
    shape: Any = str

    def write(self, value: Any) -> Json:
        return value

    def read(self, drafted: Json) -> Any:
        return drafted

    def describe(self, drafted: Json) -> dict[str, Json]:
        return {}


class Switch(Text):
    kind = "switch"
    shape = bool

    def alternatives(self, value: Any) -> list[Any]:
        return [False, True]


class Number(Text):
    kind = "number"
    shape = float | None

    def __init__(self, rule: Field[Any], stock: Iterable[Any]) -> None:
        super().__init__(rule, stock)
        self.optional = rule.default is None

    def read(self, drafted: Json) -> Any:
        if drafted is None and not self.optional:
            raise RulesError(f"“{self.setting.label}” is empty. Type a number.")
        return drafted

    def describe(self, drafted: Json) -> dict[str, Json]:
        return {"low": self.setting.low, "high": self.setting.high, "optional": self.optional}

    def span(self, value: Any) -> tuple[float, float] | None:
        if value is None:
            return None
        reach = min(max(abs(value) * 2 // 3, 2), 8)
        return self._within_limits(value - reach, value + max(reach // 2, 2))

    def _within_limits(self, low: float, high: float) -> tuple[float, float]:
        least, most = self.setting.low, self.setting.high
        return low if least is None else max(low, least), high if most is None else min(high, most)


class Decimal(Number):
    kind = "decimal"

    def span(self, value: Any) -> tuple[float, float] | None:
        if (self.setting.low, self.setting.high) == (0, 1):
            return 0.1, 0.9
        reach = abs(value) / 2 or 1
        return self._within_limits(value - reach, value + reach)


class Function(Control):
    """A choice among the built-in functions, and any that came from a cell."""

    kind = "choice"

    def describe(self, drafted: Json) -> dict[str, Json]:
        options = [[key, key.strip("<>").replace("_", " ").capitalize()] for key in self.shelf]
        return {"options": options, "hint": " ".join((self.read(drafted).__doc__ or "").split())}

    def alternatives(self, value: Any) -> list[Any]:
        return list(self.shelf.values())


class Boxes(Control):
    """How many of each count, as on Flip Seven's sheet."""

    kind = "boxes"
    shape = list[float]

    def write(self, value: Any) -> Json:
        return [value.get(count, 0) for count in range(max(value) + 1)]

    def read(self, drafted: Json) -> Any:
        return {count: boxes for count, boxes in enumerate(drafted) if boxes}

    def describe(self, drafted: Json) -> dict[str, Json]:
        return {}

    def alternatives(self, value: Any) -> list[Any]:
        """These boxes and half as many, each with and without the highest counts."""
        sheets = [dict(sorted(value.items())[: len(value) - cut]) for cut in range(3)]
        halves = [{count: -(-boxes // 2) for count, boxes in sheet.items()} for sheet in sheets]
        return [_Sheet(sheet) for sheet in sheets[: len(value)] + halves[: len(value)]]


class _Sheet(dict[int, int]):
    def __str__(self) -> str:
        """Its label on a chart."""
        return f"{count_of(sum(self.values()), 'box', 'boxes')} up to {max(self)}"


class Cards(Control):
    """A row of [key, count, points] for each Lucky Card. One with a count of 0 is left out."""

    kind = "cards"
    shape = list[tuple[str, float, float]]
    is_stored_whole = True

    def write(self, value: Any) -> Json:
        rows = {self._key(card): [card.count, card.points] for card in value}
        rest = {key: [0, card.points] for key, card in self.shelf.items() if key not in rows}
        return [[key, *numbers] for key, numbers in (rows | rest).items()]

    def read(self, drafted: Json) -> Any:
        return [self.shelf[key].tweak(count=n, points=points) for key, n, points in drafted if n]

    def checked(self, drafted: Json) -> Json:
        """With a row for each card on the shelf, which may have changed since it was saved."""
        rows = {row[0]: row for row in super().checked(drafted) if row[1] or row[0] in self.shelf}
        from_data(list[Annotated[str, tuple(self.shelf)]], list(rows))
        return [*rows.values(), *(row for row in self.write(()) if row[0] not in rows)]

    def describe(self, drafted: Json) -> dict[str, Json]:
        cards = self.shelf.items()
        return {"cards": {k: [c.name, c.title, c.text, _source(c.effect)] for k, c in cards}}

    def alternatives(self, value: Any) -> list[Any]:
        """These cards, none, and these with each one left out."""
        return [value, (), *(tuple(c for c in value if c != card) for card in value)][:8]

    def _same(self, one: Any, other: Any) -> bool:
        return (one.name, one.title, one.effect) == (other.name, other.title, other.effect)


class House(Control):
    """A row of [key, numbers] for each house rule that is switched on, in the order they act."""

    kind = "house"
    shape = list[tuple[str, dict[str, bool | float | str | None]]]
    is_stored_whole = True

    def write(self, value: Any) -> Json:
        return [[self._key(rule), rule.numbers] for rule in value]

    def read(self, drafted: Json) -> Any:
        return [self._rule(key, numbers) for key, numbers in drafted]

    def checked(self, drafted: Json) -> Json:
        """With just the numbers that each rule has now, as its cell may have been edited."""
        rows = dict(super().checked(drafted))
        from_data(list[Annotated[str, tuple(self.shelf)]], list(rows))
        return [
            [key, {name: rows[key].get(name, n) for name, n in self.shelf[key].numbers.items()}]
            for key in rows
        ]

    def describe(self, drafted: Json) -> dict[str, Json]:
        tweaked = dict(self.shelf)
        for key, numbers in drafted:
            with suppress(RulesError):
                tweaked[key] = self._rule(key, numbers)
        rules = [
            {
                "key": key,
                "title": rule.title,
                "text": tweaked[key].text,
                "source": _source(rule),
                "numbers": rule.numbers,
                "boxes": [self._box(rule, name, n) for name, n in self._numbers(rule)],
                "is_own": not rule._is_from_gallery,
            }
            for key, rule in self.shelf.items()
        ]
        return {"rules": sorted(rules, key=lambda rule: not rule["is_own"])}

    def alternatives(self, value: Any) -> list[Any]:
        """These rules, none, and these with each one left out."""
        return [value, (), *(tuple(r for r in value if r != rule) for rule in value)][:8]

    def _rule(self, key: str, numbers: dict[str, Json]) -> HouseRule:
        rule: HouseRule = self.shelf[key]
        for name, number in numbers.items():
            if number is None and rule.numbers[name] is not None:
                raise RulesError(f"“{rule.title}: {name}” is empty. Type a number.")
        return rule.tweak(**{name: numbers[name] for name, _ in self._numbers(rule)})

    def _box(self, rule: HouseRule, name: str, usual: Any) -> dict[str, Json]:
        low, high = rule._limits(name) if type(usual) is int else (None, None)
        label = f"{rule.title}: {name.replace('_', ' ')}"
        kind = _KINDS[type(usual)].kind
        return {"name": name, "kind": kind, "label": label, "low": low, "high": high}

    def _numbers(self, rule: HouseRule) -> list[tuple[str, Any]]:
        """Those that have a control. A counter may start as a list."""
        return [(name, n) for name, n in rule.numbers.items() if type(n) in _KINDS]

    def _same(self, one: Any, other: Any) -> bool:
        return (one.name, one._parts) == (other.name, other._parts)


_KINDS: dict[type, type[Control]] = {bool: Switch, int: Number, float: Decimal, str: Text}


@lru_cache(maxsize=128)
def _source(rule: Any) -> str:
    """Finding it is slow, and the page is drawn at each move of a slider."""
    with suppress(OSError, TypeError):
        return rule.source if isinstance(rule, HouseRule) else inspect.getsource(rule)
    return ""


def controls_for(rules: Rules, stock: Mapping[str, Iterable[Any]]) -> dict[str, Control]:
    """A control for each field. `stock` has the built-in choices for a field, if it has any."""
    found = {}
    for rule in fields(rules):
        choices = list(stock.get(rule.name, ()))
        kind = _kind(rule, getattr(rules, rule.name), choices)
        found[rule.name] = kind(rule, choices)
    return found


def _kind(rule: Field[Any], value: Any, stock: list[Any]) -> Callable[..., Control]:
    if stock and isinstance(stock[0], HouseRule):
        return House
    if stock and hasattr(stock[0], "effect"):
        return Cards
    if callable(value):
        return Function
    if isinstance(value, Mapping) and value and all(map(_is_count, [*value, *value.values()])):
        return Boxes
    if rule.default is None and setting_of(rule).low is not None:
        return Number
    return _KINDS.get(type(value), Control)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= 100
