"""A rule editor for any game, made from the fields of its Rules."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

import traitlets

from flipkit import FlipkitError, flipd
from flipkit.errors import page_words
from flipkit.game import Rules
from flipkit.playing.loading import check_version
from flipkit.playing.play import check_rules_value
from flipkit.settings import check_names
from flipkit_widgets.kit import Widget, action, explain
from flipkit_widgets.lab._controls import Control, Json, controls_for
from flipkit_widgets.lab._games import Section, extras_of

_VERSION = 1
_MOST_UNDOS = 30

Draft = dict[str, Json]


class RuleEditor(Widget):
    """Change rules with no code. `rules` is the latest playable set, and can be observed or set.

    `fields` names the rules to show. With `remember`, the browser keeps the design; a text keeps
    it apart from other editors'.
    """

    _module = "editor/editor.js"
    rules: Any = traitlets.Any()
    playable = traitlets.Bool(True, read_only=True)
    _view: Any = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        fields: Sequence[str] | None = None,
        presets: bool = True,
        remember: bool | str = False,
    ) -> None:
        rules = flipd.Rules() if rules is None else rules
        check_rules_value(rules)
        if isinstance(fields, str):
            fields = [fields]
        check_names(type(rules), (), dict.fromkeys(fields or ()))
        self._given, self._extras = rules, extras_of(rules)
        self._controls = controls_for(rules, self._extras.stock)
        self._shown = list(fields or self._controls)
        self._standard = type(rules)()
        self._draft = self._write(rules)
        self._undos: list[Draft] = []
        self._edited: str | None = None
        self._why_not = ""
        self._adopted = rules
        self._presets = self._make_presets() if presets else {}
        self._tag = _tag([rules.title, self._draft, self._shown])
        super().__init__(storage_key=f"editor:{self._tag}:{remember}" if remember else None)
        self._adopt(self._draft, rules)

    @traitlets.validate("rules")
    def _check_game(self, proposal: Any) -> Any:
        check_rules_value(proposal.value)
        if type(proposal.value) is not type(self._given):
            raise FlipkitError(
                f"those rules are for {proposal.value.title}, and this editor is for "
                f"{self._given.title}. Open them in a lab for their own game."
            )
        return proposal.value

    @traitlets.observe("rules")
    def _follow(self, change: Any) -> None:
        if change.new is not self._adopted:
            self._load(change.new)

    def __setattr__(self, name: str, value: Any) -> None:
        # Setting the same rules again changes no trait, yet must replace an impossible draft.
        super().__setattr__(name, value)
        if name == "rules" and not self.playable:
            self._load(value)

    def _load(self, rules: Rules) -> None:
        self._step_to(self._write(rules), None, rules)

    # Drafts.

    def _write(self, rules: Rules) -> Draft:
        return {name: each.write(getattr(rules, name)) for name, each in self._controls.items()}

    def _read(self, draft: Draft) -> Rules:
        return self._given.tweak(**{n: each.read(draft[n]) for n, each in self._controls.items()})

    def _step_to(self, draft: Draft, edited: str | None, rules: Rules | None = None) -> None:
        """One Undo takes back a whole drag, or a run of clicks on one rule."""
        if draft != self._draft and (edited is None or edited != self._edited):
            self._undos = [*self._undos, self._draft][-_MOST_UNDOS:]
        self._edited = edited
        self._adopt(draft, rules)

    def _adopt(self, draft: Draft, rules: Rules | None = None) -> None:
        self._draft, self._why_not = draft, ""
        try:
            rules = rules or self._read(draft)
        except FlipkitError as error:
            rules, self._why_not = self.rules, page_words(error)
        except Exception as error:  # a student's own Rules or function may raise anything
            rules, self._why_not = self.rules, explain(error)
        self._adopted = rules
        with self.hold_trait_notifications():  # observers see the whole change at once
            self.set_trait("playable", not self._why_not)
            if not self._why_not:
                self.rules = rules
            self._view = self._describe()
            self._save(self._snapshot())

    def _make_presets(self) -> dict[str, tuple[str, Rules]]:
        """Each one's teaser and rules. A preset that changes a hidden rule is left out."""
        hidden = {n: getattr(self._given, n) for n in self._controls if n not in self._shown}
        found = {"Standard": ("The game as it comes.", hidden)}
        for name, teaser, changes in self._extras.presets:
            if not hidden.keys() & changes.keys():
                found[name] = teaser, {**changes, **hidden}
        presets = {}
        for name, (teaser, changes) in found.items():
            try:
                presets[name] = teaser, self._standard.tweak(**changes)
            except FlipkitError:
                continue  # it doesn't go with the hidden rules
        if all(rules != self._given for _, rules in presets.values()):
            presets["Starting rules"] = "The rules that this page began with.", self._given
        return presets

    # Actions.

    @action
    def _change(self, name: str, value: Json) -> None:
        if name not in self._shown or not self._controls[name].fits(value):
            raise FlipkitError("that is not something this rule can be. Use the page's controls.")
        self._step_to(self._draft | {name: value}, name)

    @action
    def _reset(self, name: str) -> None:
        if name in self._shown:
            self._step_to(self._draft | {name: self._write(self._standard)[name]}, None)

    @action
    def _preset(self, name: str) -> None:
        if name in self._presets:
            self._load(self._presets[name][1])
            self._announce(f"{name}. {self._presets[name][0]}")

    @action
    def _undo(self) -> None:
        if self._undos:
            self._edited = None
            self._adopt(self._undos.pop())

    # The page.

    def _describe(self) -> dict[str, Json]:
        sections = list(self._extras.sections)
        placed = {name for section in sections for name in section.fields}
        rest = [name for name in self._controls if name not in placed]
        sections.append(Section("More rules" if placed else "The rules", rest, lambda rules: ""))
        return {
            "presets": [
                {"name": name, "teaser": teaser, "on": self.playable and rules == self.rules}
                for name, (teaser, rules) in self._presets.items()
            ],
            "sections": [
                {
                    "title": title,
                    "summary": gist(self.rules) * self.playable,
                    "note": note,
                    "fields": shown,
                }
                for title, names, gist, note in sections
                if (shown := [self._field(self._controls[n]) for n in names if n in self._shown])
            ],
            "why_not": self._why_not,
            "edited": self._edited,
            "can_undo": bool(self._undos),
        }

    def _field(self, control: Control) -> dict[str, Json]:
        name, value = control.name, self._draft[control.name]
        try:
            changed = control.write(control.read(value)) != self._write(self._standard)[name]
        except FlipkitError:
            changed = True
        return {
            "name": name,
            "kind": control.kind,
            "label": control.setting.label,
            "value": value,
            "standard": self._standard._show(name) if changed else None,
            "reach": self._draft.get(self._extras.reach.get(name, "")),
            **control.describe(value),
        }

    # Saving.

    @property
    def _custom(self) -> list[Any]:
        """Everything that a file, a code or a save may name."""
        return [thing for each in self._controls.values() for thing in each.shelf.values()]

    def _stow(self, rules: Rules) -> dict[str, Json]:
        """Rules as JSON, for this editor to `_fetch`."""
        return {
            name: control.write(value) if control.kind != "cards" else rules._store(name, value)
            for name, control in self._controls.items()
            if (value := getattr(rules, name)) != getattr(self._given, name)
        }

    def _fetch(self, stowed: dict[str, Json]) -> Rules:
        def value(control: Control, stored: Json) -> Any:
            if control.kind == "cards":  # one from a file may have a name and title of its own
                return self._given._fetch(control.name, stored, self._custom)
            return control.read(stored)

        return self._given.tweak(**{n: value(self._controls[n], v) for n, v in stowed.items()})

    def _snapshot(self) -> dict[str, Json]:
        return {
            "version": _VERSION,
            "rules": self._stow(self.rules),
            "draft": self._draft,
            "undos": self._undos[-5:],
        }

    def _restore(self, saved: Any) -> None:
        def mended(draft: Draft) -> Draft:
            usable = {n for n in self._shown if n in draft and self._controls[n].fits(draft[n])}
            return {n: draft[n] if n in usable else whole[n] for n in self._controls}

        try:
            check_version(saved["version"], _VERSION, "design")
            rules = self._fetch(saved["rules"])
            whole = self._write(rules)
            draft, self._undos = mended(saved["draft"]), list(map(mended, saved["undos"]))
        except (KeyError, TypeError, AttributeError) as error:
            raise FlipkitError("the saved design can't be read, so this is a fresh one.") from error
        self._adopt(whole, rules)
        self._adopt(draft)


def _tag(data: Json) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]
