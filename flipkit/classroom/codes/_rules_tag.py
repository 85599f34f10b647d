"""Which rules a result was made under, in a form small enough for a code."""

import json
from dataclasses import dataclass
from importlib import import_module
from typing import Self

from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.game import Rules
from flipkit.settings import labels_of

FINGERPRINT_DIGITS = 6
_LONGEST_CHANGES = {1: 160, 2: 400}
"""By the version of the rules, since house rules take more room."""
_TITLES = {"flip-seven": "Flip Seven", "flipd": "FLIP'D"}
_PACKAGES = {"flip-seven": "flipkit.flipseven", "flipd": "flipkit.flipd"}


@dataclass(frozen=True)
class RulesTag:
    game: str
    fingerprint: str
    changes: str | None
    """The inside of a JSON object: empty for the standard game, None if too long to carry."""

    @classmethod
    def of(cls, rules: Rules) -> Self:
        stored = rules._to_data(only=rules.changes())
        del stored["game"]
        changes = json.dumps(stored, separators=(",", ":"), sort_keys=True)[1:-1]
        fingerprint = rules.fingerprint[:FINGERPRINT_DIGITS]
        fits = len(changes) <= _LONGEST_CHANGES[rules._version]
        return cls(rules.game, fingerprint, changes if fits else None)

    @property
    def id(self) -> str:
        return f"{self.game}:{self.fingerprint}"

    @property
    def label(self) -> str:
        """The rules by their names in code, for a spreadsheet: "Flip Seven, reflips = 2"."""
        title = _TITLES.get(self.game, self.game)
        changes = self._changes()
        if changes is None:
            return tidy(f"{title}, changed rules {self.fingerprint}")
        shown = [f"{name} = {_show(value)}" for name, value in changes.items()]
        return tidy(", ".join([title, *(shown or ["standard rules"])]))

    @property
    def in_words(self) -> str:
        """The rules for a page, as their editor labels them."""
        rules = self.rebuild()
        if rules is None or not self.changes:
            return self.label
        labels = labels_of(rules)
        changes = "; ".join(f"{labels[name]}: {rules._show(name)}" for name in rules.changes())
        return tidy(f"{rules.title}. {changes}")

    def rebuild(self) -> Rules | None:
        """The rules themselves, or None if they need more than a code holds (a custom card)."""
        changes = self._changes()
        if changes is None:
            return None
        if self.game in _PACKAGES:
            import_module(_PACKAGES[self.game])  # a game is known once it has been imported
        try:
            rules = Rules._from_data(changes | {"game": self.game})
        except FlipkitError:
            return None
        return rules if rules.fingerprint.startswith(self.fingerprint) else None

    def _changes(self) -> dict[str, object] | None:
        if self.changes is None or len(self.changes) > max(_LONGEST_CHANGES.values()):
            return None
        try:
            return dict(json.loads(f"{{{self.changes}}}"))
        except ValueError:
            return None


def _show(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
