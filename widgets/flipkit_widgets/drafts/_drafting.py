"""The base of the rule editor and the odds explorer: a draft, its presets and its undo."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

import traitlets

from flipkit import FlipkitError
from flipkit.errors import page_words
from flipkit.game import Rules
from flipkit.playing.loading import check_version
from flipkit.playing.play import check_rules_value
from flipkit.typed import Misfit, from_data
from flipkit_widgets.drafts._controls import Control, House, Json, controls_for
from flipkit_widgets.drafts._extras import Extras, Preset, Section
from flipkit_widgets.kit import Widget, action, explain

_VERSION = 1
_MOST_UNDOS = 30
_UNDOS_SAVED = 5
_REPLACED = "_replaced"
"""In an undo, beside the rules: all that an opened design took the place of."""

Draft = dict[str, Json]


@dataclass
class SavedDraft:
    version: int
    rules: dict[str, Json]
    """The latest playable rules, where they differ from those that the page began with."""
    draft: Draft
    undos: list[Draft]


@dataclass
class _Replaced:
    rules: dict[str, Json]
    beside: Json


class Drafting(Widget):
    """`rules` is the latest playable set. `playable` says whether that is what is on screen."""

    rules: Any = traitlets.TraitType()
    playable = traitlets.Bool(True, read_only=True)
    _view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, rules: Rules, fields: Sequence[str] = (), presets: bool = True) -> None:
        self._fields, self._has_presets = fields, presets
        self._bring_back: Callable[[Json], None] = lambda beside: None
        self._begin_with(rules)
        super().__init__()
        self._adopt(self._draft, rules)

    def _begin_with(self, rules: Rules) -> None:
        self._given, self._standard, self._extras = rules, type(rules)(), Extras.of(rules)
        self._controls = controls_for(rules, self._extras.stock)
        self._shown = list(self._fields or self._controls)
        self._draft = self._write(rules)
        self._undos: list[Draft] = []
        self._edited: str | None = None
        self._presets = self._make_presets() if self._has_presets else {}

    def _check_game(self, rules: Rules) -> None:
        check_rules_value(rules)
        if type(rules) is not type(self._given):
            raise FlipkitError(
                f"those rules are for {rules.title}, and this editor is for "
                f"{self._given.title}. Open them in a lab for their own game."
            )

    @traitlets.validate("rules", "value")
    def _validate(self, proposal: Any) -> Any:
        self._check_game(proposal.value)
        return proposal.value

    @traitlets.observe("rules", "value")
    def _follow(self, change: Any) -> None:
        if (rules := getattr(self, change.name)) != self._adopted:
            self._load(rules)

    def __setattr__(self, name: str, value: Any) -> None:
        # Setting the same rules again changes no trait, yet must replace an impossible draft.
        super().__setattr__(name, value)
        if name in ("rules", "value") and not self.playable:
            self._load(value)

    def _load(self, rules: Rules) -> None:
        if type(rules) is not type(self._given):
            self._begin_with(rules)
        self._step_to(self._write(rules), None, rules)

    def _replace(self, rules: Rules, beside: Json) -> None:
        """Open another design. Its Undo outlasts a reload, and gives `beside` to `_bring_back`."""
        self._check_game(rules)
        undo = self._draft | {_REPLACED: {"rules": self._stow(self.rules), "beside": beside}}
        self._undos, self._edited = [*self._undos, undo][-_MOST_UNDOS:], None
        self._adopt(self._write(rules), rules)

    def _write(self, rules: Rules) -> Draft:
        return {name: each.write(getattr(rules, name)) for name, each in self._controls.items()}

    def _read(self, draft: Draft) -> Rules:
        return self._given.tweak(**{n: each.read(draft[n]) for n, each in self._controls.items()})

    def _switched(self, name: str, value: Json) -> set[str]:
        """The house rules that this value turns on or off."""
        is_house = isinstance(self._controls[name], House)
        return dict(value).keys() ^ dict(self._draft[name]).keys() if is_house else set()

    def _with(self, name: str, value: Json) -> Draft:
        """The draft with one rule changed, and the settings that come and go with it."""
        draft = self._draft | {name: value}
        for key in self._switched(name, value) & self._extras.brings.keys():
            changes = self._extras.brings[key]
            whole = self._write(self._standard.tweak(**changes if key in dict(value) else {}))
            draft |= {n: whole[n] for n in changes if n in self._shown and n != name}
        return draft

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
        except Exception as error:  # a student's own Rules or function may raise anything
            why_not = page_words if isinstance(error, FlipkitError) else explain
            rules, self._why_not = self.rules, why_not(error)
        self._adopted = rules
        with self.hold_sync(), self.hold_trait_notifications():  # observers see the whole change
            self.set_trait("playable", not self._why_not)
            self.set_trait("rules", rules)
            self._view = self._describe()
            self._adopted_now()

    def _adopted_now(self) -> None:
        """For a subclass to follow each change, before any observer hears of it."""

    def _make_presets(self) -> dict[str, tuple[Preset, Rules]]:
        """A preset that changes a hidden rule is left out."""
        hidden = {n: getattr(self._given, n) for n in self._controls if n not in self._shown}
        standard = Preset("Standard", "The game as it comes.", {})
        presets = {}
        for key, preset in {"standard": standard, **self._extras.presets}.items():
            if not hidden.keys() & preset.changes.keys():
                with suppress(FlipkitError):  # it doesn't go with the hidden rules
                    presets[key] = preset, self._standard.tweak(**preset.changes, **hidden)
        if all(rules != self._given for _, rules in presets.values()):
            starting = Preset("Starting rules", "The rules that this page began with.", {})
            presets["starting"] = starting, self._given
        return presets

    # Actions.

    @action
    def _change(self, name: str, value: Json) -> None:
        try:
            control = self._controls[from_data(Annotated[str, tuple(self._shown)], name)]
            value = control.checked(value)
        except Misfit as error:
            fix = "Use the page's controls."
            raise FlipkitError(f"that is not something this rule can be. {fix}") from error
        if self._switched(name, value):
            self._edited = None  # each switch is an Undo of its own
        self._step_to(self._with(name, value), name)

    @action
    def _reset(self, name: str) -> None:
        if name in self._shown:
            self._step_to(self._with(name, self._write(self._standard)[name]), None)

    @action
    def _preset(self, key: str) -> None:
        if key in self._presets:
            preset, rules = self._presets[key]
            self._load(rules)
            self._announce(f"{preset.name}. {preset.teaser}")

    @action
    def _undo(self) -> None:
        if self._undos:
            self._edited, draft = None, dict(self._undos.pop())
            if replaced := draft.pop(_REPLACED, None):
                self._bring_back(replaced["beside"])
            self._adopt(draft)

    # The page.

    def _describe(self) -> dict[str, Json]:
        sections = list(self._extras.sections)
        placed = {name for section in sections for name in section.fields}
        rest = [name for name in self._controls if name not in placed]
        sections.append(Section("More rules" if placed else "The rules", rest))
        playing = self.playable and self.rules
        return {
            "presets": [
                {"key": key, "name": preset.name, "teaser": preset.teaser, "on": rules == playing}
                for key, (preset, rules) in self._presets.items()
            ],
            "sections": [
                {"title": title, "summary": playing and gist(playing), "note": note}
                | {"fields": some, "cards": list(cards)}
                for title, names, gist, note, cards in sections
                if (some := [self._field(self._controls[n]) for n in names if n in self._shown])
            ],
            "why_not": self._why_not,
            "edited": self._edited,
            "undos": len(self._undos),
        }

    def _field(self, control: Control) -> dict[str, Json]:
        name, value = control.name, self._draft[control.name]
        try:
            changed = control.read(value) != control.read(self._write(self._standard)[name])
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
            name: rules._store(name, value) if control.is_stored_whole else control.write(value)
            for name, control in self._controls.items()
            if (value := getattr(rules, name)) != getattr(self._given, name)
        }

    def _fetch(self, stowed: dict[str, Json]) -> Rules:
        def value(control: Control, stored: Json) -> Any:
            if control.is_stored_whole:
                return self._given._fetch(control.name, stored, self._custom)
            return control.read(control.checked(stored))

        return self._given.tweak(**{n: value(self._controls[n], v) for n, v in stowed.items()})

    def _checked(self, saved: Json) -> Draft:
        """A saved draft. A rule that it lacks is as in the standard game."""
        draft = from_data(dict[Annotated[str, tuple(self._controls)], Any], saved)
        checked = {name: self._controls[name].checked(draft[name]) for name in draft}
        return self._write(self._standard) | checked

    def _snapshot(self) -> SavedDraft:
        older, latest = self._undos[:-_UNDOS_SAVED], self._undos[-_UNDOS_SAVED:]
        undos = [undo for undo in older if _REPLACED in undo] + latest
        return SavedDraft(_VERSION, self._stow(self.rules), self._draft, undos)

    def _carry_on(self, saved: SavedDraft) -> None:
        check_version(saved.version, _VERSION, "design")
        rules = self._fetch(saved.rules)
        whole = self._write(rules)  # first, since the draft may name a card that this shelves
        draft, self._undos, self._edited = self._checked(saved.draft), [], None
        for undo in saved.undos:
            with suppress(FlipkitError):  # it had a card from a file, which is gone
                self._undos.append(self._checked_undo(undo))
        with self.hold_trait_notifications():
            self._adopt(whole, rules)
            self._adopt(draft)

    def _checked_undo(self, saved: Draft) -> Draft:
        draft = dict(saved)
        if (replaced := draft.pop(_REPLACED, None)) is None:
            return self._checked(draft)
        self._write(self._fetch(from_data(_Replaced, replaced).rules))  # which shelves its cards
        return self._checked(draft) | {_REPLACED: replaced}
