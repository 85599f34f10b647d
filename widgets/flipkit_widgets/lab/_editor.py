"""A rule editor for any game, made from the fields of its Rules."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

import traitlets
from ipywidgets import ValueWidget

from flipkit.faces import offered
from flipkit.game import Rules
from flipkit.playing.loading import check_version
from flipkit.playing.play import check_rules_value
from flipkit.settings import check_names
from flipkit.typed import from_data, to_data
from flipkit_widgets.drafts import Drafting, Extras, SavedDraft

_VERSION = 2


def standard_games() -> list[Rules]:
    return sorted((face.rules for face in offered().values()), key=lambda r: Extras.of(r).place)


class RuleEditor(Drafting, ValueWidget):  # type: ignore[misc,unused-ignore]
    """Change rules with no code. `rules`, or `value`, is the latest playable set.

    `fields` names the rules to show. With `remember`, the browser keeps the design; a text keeps
    it apart from other editors'.
    """

    _module = "editor/editor.js"
    value: Any = traitlets.TraitType()

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        fields: Sequence[str] | None = None,
        presets: bool = True,
        remember: bool | str = False,
    ) -> None:
        rules = standard_games()[0] if rules is None else rules
        check_rules_value(rules)
        fields = [fields] if isinstance(fields, str) else list(fields or ())
        check_names(type(rules), (), dict.fromkeys(fields))
        super().__init__(rules, fields, presets)
        self._tag, self._blank = self._make_tag(), self._snapshot()
        self._storage_key = f"editor:{self._tag}:{remember}" if remember else ""

    def forget_undos(self) -> None:
        """Make the rules on show the earliest that Undo can go back to."""
        self._undos = []
        self._adopt(self._draft)

    def _adopted_now(self) -> None:
        self.set_trait("value", self.rules)
        if self._storage_key:  # this deep in a save, a design is one entry, and merges whole
            self._save({"version": _VERSION, "designs": {"own": to_data(self._snapshot())}})

    def _restore(self, saved: Any) -> None:
        found = from_data(dict[str, Any], saved)
        check_version(found.get("version"), _VERSION, "design")
        self._carry_on(from_data(SavedDraft, found.get("designs", {}).get("own", found)))

    def _catch_up(self, saved: Any) -> bool:
        if saved is None:
            self._carry_on(self._blank)
        else:
            self._restore(saved)
        return True

    def _make_tag(self) -> str:
        """Saves are found by it, so what flipkit adds to a game counts only once it is used."""
        draft = {n: v for n, v in self._draft.items() if v or self._controls[n].kind != "house"}
        for name in draft:
            if self._controls[name].kind == "cards":
                draft[name] = [r for r in draft[name] if r[1] or r[0] not in self._extras.added]
        told = [self.rules.title, draft, [name for name in self._shown if name in draft]]
        return hashlib.sha256(json.dumps(told).encode()).hexdigest()[:12]
