"""The values to try for some rules, and the games that they make."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import islice
from math import isfinite
from numbers import Real
from typing import Any

from flipkit.bots import name_of
from flipkit.errors import FlipkitError, RulesError, page_words
from flipkit.game import Rules
from flipkit.lab.house import full_name, house_numbers, with_numbers
from flipkit.playing.play import check_rules_value
from flipkit.settings import check_names, labels_of, table_for, whole
from flipkit.turns.rule import HouseRule

MAX_VALUES = 2000
_STEPS_IN_A_SPAN = 8

Setting = tuple[Any, ...]
"""A key for each field that is varied, in order."""


@dataclass(frozen=True)
class Ranges:
    rules: Rules
    players: Any
    """The number of players, unless "players" is one of the fields."""
    values: dict[str, dict[Any, Any]]
    """For each field, its values by their keys. A number is its own key."""

    @classmethod
    def of(cls, rules: Rules, players: Any, given: Any, named: Mapping[str, Any]) -> "Ranges":
        check_rules_value(rules)
        if not isinstance(given, Mapping | None):
            raise FlipkitError(
                f"{given!r} doesn't say what to try. Name each rule and its values, "
                f"like {fields(rules)[0].name}=[...]."
            )
        ranges = {full_name(rules, n): each for n, each in {**(given or {}), **named}.items()}
        if isinstance(players, Iterable) and not isinstance(players, str):
            ranges["players"] = players
        others = ("players", *house_numbers(rules))
        check_names(type(rules), (), {name: None for name in ranges if name not in others})
        values = {name: _keyed(name, each) for name, each in ranges.items()}
        return cls(rules, table_for(rules, players), values)

    def changes(self, setting: Setting) -> dict[str, Any]:
        return {n: self.values[n][key] for n, key in zip(self.values, setting, strict=True)}

    def table(self, setting: Setting) -> tuple[Rules, int]:
        """The rules and the number of players. Raises RulesError if that can't be played."""
        changes = self.changes(setting)
        players = changes.pop("players", self.players)
        numbers = {name: changes.pop(name) for name in house_numbers(self.rules) if name in changes}
        rules = with_numbers(self.rules.tweak(**changes), numbers)
        return rules, rules._check_players(players)

    def playable(
        self, settings: Iterable[Setting], refused: dict[Setting, str]
    ) -> dict[Setting, tuple[Rules, int]]:
        """Those that can be played. The rest go into `refused`, with the reason."""
        tables = {}
        for setting in settings:
            try:
                tables[setting] = self.table(setting)
            except RulesError as why:
                refused[setting] = str(why)
        return tables

    def none_playable(self, refused: Mapping[Setting, str]) -> RulesError:
        setting, why = next(iter(refused.items()))
        lead = f"none of these can be played. With {self.words(setting)}: "
        return RulesError(lead + why, on_page=lead + self.why_not(setting))

    def why_not(self, setting: Setting) -> str:
        """Why a setting can't be played, with the rules' labels for their names in code."""
        try:
            self.table(setting)
        except RulesError as why:
            return page_words(why)
        return ""

    def words(self, setting: Setting) -> str:
        return "; ".join(
            f"{label} = {key}" for label, key in zip(self.labels, setting, strict=True)
        )

    @property
    def labels(self) -> list[str]:
        labels = labels_of(self.rules) | {
            n: each.label for n, each in house_numbers(self.rules).items()
        }
        return [labels.get(name, "Players") for name in self.values]


def _keyed(name: str, given: Any) -> dict[Any, Any]:
    keyed: dict[Any, Any] = {}
    for value in _listed(name, given):
        value = value.item() if hasattr(value, "item") else value  # NumPy's numbers print badly
        value = [value] if isinstance(value, HouseRule) else value  # each is tried alone
        if value not in keyed.values():
            key = _key(value)
            keyed[f"{key} ({len(keyed) + 1})" if key in keyed else key] = value
    return keyed


def _listed(name: str, given: Any) -> Sequence[Any]:
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        raise FlipkitError(
            f"{name} is {given!r}. Give a list of values to try, such as [{given!r}, ...], "
            "or a (low, high) pair."
        )
    if isinstance(given, tuple) and len(given) == 2 and all(map(is_number, given)):
        given = _span(*sorted(given))
    values = list(islice(given, MAX_VALUES + 1))
    if not 0 < len(values) <= MAX_VALUES:
        problem = "too many values" if values else "no values"
        raise FlipkitError(
            f"{name} has {problem} to try. Give from 1 to {MAX_VALUES:,}.",
            on_page=f"a range has {problem} to try. Give it from 1 to {MAX_VALUES:,}.",
        )
    return values


def _span(low: Any, high: Any) -> Iterable[float]:
    if whole(low) is not None and whole(high) is not None:
        return range(low, high + 1)
    steps = range(_STEPS_IN_A_SPAN + 1)
    return [float(f"{low + (high - low) * step / _STEPS_IN_A_SPAN:.10g}") for step in steps]


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)


def _key(value: Any) -> object:
    if value is None or isinstance(value, Real | str):
        return value
    if isinstance(value, list | tuple):
        return ", ".join(map(_title, value)) or "none"
    return name_of(value) if callable(value) else str(value)


def _title(item: Any) -> str:
    return item._summary if isinstance(item, HouseRule) else str(getattr(item, "title", item))
