"""What a game's Rules need in order to have a `house` field."""

from collections.abc import Mapping, Sequence
from dataclasses import field, fields
from typing import TYPE_CHECKING, Any, ClassVar

from flipkit import game
from flipkit.settings import Setting
from flipkit.turns.rule import HouseRule, check_house, rule_from_data
from flipkit.turns.step import Plan
from flipkit.words import listed


def house_field() -> tuple[HouseRule, ...]:
    return field(default=(), metadata={"setting": Setting("House rules")})


class Housed(game.Rules):
    """With no house rules, these rules are shown and stored as if there were no such field."""

    _package: ClassVar[str]
    """Where the game's decorators and its gallery are."""

    if TYPE_CHECKING:
        house: tuple[HouseRule, ...] = ()

    def _plan(self, players: int) -> Plan:
        raise NotImplementedError

    def _check_house(self) -> None:
        object.__setattr__(self, "house", check_house(self.house, self._package))
        if self.house:
            self._plan(self.seats[0])  # which finds counters that clash

    def _why_not_modelled(self, model: type[game.Rules] | None = None) -> str:
        reason = super()._why_not_modelled(model)
        if reason or not self.house:
            return reason
        rules = "rules" if self.house[1:] else "rule"
        titles = listed(rule.title for rule in self.house)
        return f"{self.title} is played differently with the house {rules} {titles}"

    def _own_rule(self) -> list[tuple[str, str]]:
        unwritten = "Its designer has not written it down. Ask them."
        sections = [(f"House rule: {rule.title}", rule.text or unwritten) for rule in self.house]
        if sections:
            order = " Where two meet, take them in this order." if self.house[1:] else ""
            heading, text = sections.pop()
            sections.append((heading, f"{text} House rules override anything below.{order}"))
        return super()._own_rule() + sections

    def _acting_at(self, *moments: str) -> list[HouseRule]:
        return [rule for rule in self.house if any(when in moments for when, _ in rule._parts)]

    def _unless(self, text: str, *moments: str) -> str:
        """A paragraph of How to play, with a pointer to the house rules that act in its part."""
        titles = listed(rule.title for rule in self._acting_at(*moments))
        return f"{text} But see {titles}, above." if titles else text

    @property
    def _version(self) -> int:
        return 2 if self.house else 1

    def _to_data(self, only: Mapping[str, Any] | None = None) -> dict[str, Any]:
        return {k: v for k, v in super()._to_data(only).items() if k != "house" or v}

    def _store(self, name: str, value: Any) -> Any:
        return [rule._to_data() for rule in value] if name == "house" else value

    @classmethod
    def _fetch(cls, name: str, stored: Any, using: Sequence[Any]) -> Any:
        if name == "house" and isinstance(stored, list):
            return [rule_from_data(rule, cls._package, using) for rule in stored]
        return stored

    def _show(self, name: str) -> str:
        if name != "house":
            return super()._show(name)
        return ", ".join(rule._summary for rule in self.house) or "none"

    def __repr__(self) -> str:
        shown = (each.name for each in fields(self) if each.name != "house" or self.house)
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in shown)
        return f"{type(self).__qualname__}({values})"
