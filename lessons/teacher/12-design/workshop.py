"""The rule editor beside the brief: change something, test it, and compare it with before."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

import traitlets

from flipkit import flipd, playtest
from flipkit.errors import FlipkitError
from flipkit.flipd.stock import CARDS
from flipkit.probability import formats
from flipkit.settings import setting_of
from flipkit_widgets.kit import action
from flipkit_widgets.lab import RuleEditor
from flipkit_widgets.lessons.restoring import Interactive, Place

from . import brief
from .menu_card import NAME, menu_card

_STANDARD = flipd.Rules()
_SCORING = ("points_number", "points_zero", "target", "house")  # the brief is about one deal
_FIELDS = [field.name for field in fields(_STANDARD) if field.name not in _SCORING]
_GAMES, _MAX_MOVES = 500, 1000
_FEWEST_GAMES = 50
_TESTS_TO_FINISH, _TESTS_KEPT = 2, 30


def workshop_of(place: Place) -> "Workshop | None":
    """The lesson's workshop, if it is open."""
    return getattr(place._session.cards.get("workshop"), "_child", None)


class Workshop(Interactive):
    """`cards` are Lucky Cards written in code. The one from the menus joins them."""

    _module = "workshop.js"

    goals: Any = traitlets.List().tag(sync=True)
    editor = traitlets.Unicode().tag(sync=True)
    view: Any = traitlets.Dict().tag(sync=True)
    running: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place, cards: Sequence[flipd.LuckyCard] = ()) -> None:
        self._coded = flipd.Rules(lucky=cards).lucky  # type: ignore[arg-type]
        super().__init__(place, goals=[goal._asdict() for goal in brief.GOALS])
        self._editor: RuleEditor | None = None
        self._diary: list[dict[str, Any]] = []
        self._edit(_STANDARD.tweak(lucky=[*_STANDARD.lucky, *self._own_cards]))

    def _restore(self, saved: Any) -> None:
        self._diary = saved["diary"]
        rules = flipd.Rules._from_data(saved["rules"], self._own_cards)
        assert isinstance(rules, flipd.Rules)
        self._edit(rules)

    def close(self) -> None:
        if editor := getattr(self, "_editor", None):
            editor.close()
        super().close()

    @property
    def _own_cards(self) -> list[flipd.LuckyCard]:
        kept = (self._so_far.get("card") or {}).get("kept")
        return [*self._coded, *([menu_card(kept)] if kept else [])]

    @property
    def _pace(self) -> float:
        """Seconds a move, in the student's latest timed game."""
        watches = (self._so_far.get(key) or {} for key in ("peers", "pace"))
        timed = next((watch for watch in watches if "moves" in watch), None)
        return float(timed["seconds"] / timed["moves"] if timed else _STANDARD.seconds_per_move)

    def _playable(self) -> flipd.Rules:
        assert self._editor
        if not self._editor.playable:
            raise FlipkitError("Those rules can't be played yet. The editor says what to mend.")
        rules: flipd.Rules = self._editor.rules
        rules._check_players(brief.PLAYERS)
        return rules

    def _edit(self, rules: flipd.Rules) -> None:
        """A new editor, so that no earlier form of the student's card stays on its shelf."""
        old, self._rules = self._editor, rules
        everything = [*rules.lucky, *(c for c in self._own_cards if c.name not in rules.deck)]
        self._editor = RuleEditor(_STANDARD.tweak(lucky=everything), fields=_FIELDS, presets=False)
        self._editor.rules = rules
        self._editor._undos.clear()
        self._editor.observe(self._edited, "rules")
        self.editor = self._editor.model_id
        if old:
            old.close()
        self._show()

    def _edited(self, change: Any) -> None:
        self._rules = change.new
        self._keep()

    def _take_the_new_card(self) -> None:
        count = next((card.count for card in self._rules.lucky if card.name == NAME), 1)
        others = [card for card in self._rules.lucky if card.name != NAME]
        self._edit(self._rules.tweak(lucky=[*others, self._own_cards[-1].tweak(count=count)]))
        self._keep()

    def _keep(self) -> None:
        self._show()
        self._save({"rules": self._rules._to_data(), "diary": self._diary})

    def _show(self) -> None:
        pace, tested = self._pace, [entry["rules"] for entry in self._diary]
        self.view = {
            "pace": formats.number(pace, 1),
            "games": _GAMES,
            "untested": _changes(tested[-1] if tested else _told(_STANDARD), _told(self._rules)),
            "testsToGo": max(0, _TESTS_TO_FINISH - self._tests),
            "diary": [
                {
                    "number": entry["number"],
                    "changes": _changes(before, entry["rules"]),
                    "games": entry["games"],
                    "readings": brief.readings(entry["figures"], pace),
                }
                for before, entry in zip(tested[:1] + tested, self._diary, strict=False)
            ],
        }

    @property
    def _tests(self) -> int:
        return int(self._diary[-1]["number"]) if self._diary else 0

    @action
    def _test(self) -> None:
        rules = self._playable()
        self._is_stopped = False
        self._spawn(self._test_all([rules] if self._diary else [_STANDARD, rules]), "test")

    @action
    def _stop(self) -> None:
        self._is_stopped = True

    async def _test_all(self, designs: list[flipd.Rules]) -> None:
        try:
            for rules in designs:
                await self._test_one(rules)
        finally:
            self.running = {}

    async def _test_one(self, rules: flipd.Rules) -> None:
        number = self._tests + 1 if self._diary else 0
        limits: dict[str, Any] = {
            "max_moves": _MAX_MOVES,
            "seconds_per_move": brief.COUNTING_MOVES,
        }
        latest, drawn = None, 0.0
        for report in playtest.steps(rules, brief.PLAYERS, _GAMES, self._seed(number), **limits):
            if self._is_stopped:
                break
            latest = report
            if time.monotonic() > drawn + 0.4:
                drawn, so_far = time.monotonic(), brief.figures_of(report)
                readings = brief.readings(so_far, self._pace)
                self.running = {"number": number, "done": report.progress, "readings": readings}
            await asyncio.sleep(0.005)
        if latest and latest.games >= _FEWEST_GAMES:
            entry = {"number": number, "rules": _told(rules), "games": latest.games}
            self._write_down({**entry, "figures": brief.figures_of(latest)})

    def _write_down(self, entry: dict[str, Any]) -> None:
        self._diary = [*self._diary, entry][-_TESTS_KEPT:]
        self._keep()
        readings = zip(brief.GOALS, self.view["diary"][-1]["readings"], strict=True)
        said = (
            f"{g.title}: {r['text']}, {'met' if r['met'] else 'missed'}." for g, r in readings if r
        )
        self._announce(" ".join(said))
        if entry["number"] and (length := entry["figures"].get("minutes")):
            self._share("lengths", formats.rounded(length[0] * self._pace / 60, 1))
        if self._tests >= _TESTS_TO_FINISH:
            self._finish()


def _told(rules: flipd.Rules) -> dict[str, str]:
    """The rules in words, so that the diary outlives any card that it mentions."""
    labels = {field.name: setting_of(field).label for field in fields(rules)}
    told = {labels[name]: rules._show(name) for name in _FIELDS if name != "lucky"}
    told |= {f"{title} cards in a deck": str(card.count) for title, card in _titled(rules).items()}
    text = "".join(card.text for card in rules.lucky if card.name == NAME)
    return told | ({"Your card": text} if text else {})


def _titled(rules: flipd.Rules) -> dict[str, flipd.LuckyCard]:
    """Each card under a title of its own. A student's card may share one with any other."""
    stock = [*CARDS.values()]
    taken = {_letters(card.title) for card in stock}
    titled = {}
    for card in rules.lucky:
        title = card.title
        if not any((card.name, title) == (each.name, each.title) for each in stock):
            while _letters(title) in taken:
                title += " (yours)"
        taken.add(_letters(title))
        titled[title] = card
    return titled


def _letters(title: str) -> str:
    """What a reader goes by: "FREE-flip" and "Free Flip" look like one card."""
    return "".join(filter(str.isalnum, title.casefold())) or title


def _changes(before: dict[str, str], after: dict[str, str]) -> list[str]:
    changed = [label for label in before | after if before.get(label) != after.get(label)]
    return [
        "Your card does something new"
        if label == "Your card"
        else f"{label}: {before.get(label, 0)} → {after.get(label, 0)}"
        for label in changed
        if label != "Your card" or label in before.keys() & after.keys()
    ]
