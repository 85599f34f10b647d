"""A student's League page. Other students' tables never reach it: it reads only their scores."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from flipkit.classroom.league import scoring
from flipkit.classroom.league.entry import Entry, tidy_name
from flipkit.classroom.league.files import SAVE_KEY, SAVE_VERSION
from flipkit.classroom.league.menus import LEAGUE_MENUS, league_bot_from
from flipkit.classroom.league.roll import Roll, member_key
from flipkit.classroom.league.table import tabulating
from flipkit.classroom.rooms import SharedClass
from flipkit.classroom.rooms.rooms import checked_nickname
from flipkit.errors import FlipkitError
from flipkit.files import file_name
from flipkit.playing.loading import check_version
from flipkit.stepping import Steps
from flipkit_widgets.classroom.league._watching import Watching
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import action

_LEADERS = 10  # places shown to all. Below those, only a bot's owner sees it.
_FIRST_CHOICES = {name: next(iter(words)) for name, (_, words) in LEAGUE_MENUS.items()}


class _Trial(NamedTuple):
    table: bytes
    figures: dict[str, float]


class League(Watching):
    """With a `newcomer`, from a notebook, it enters that bot and offers no menus."""

    _module = "league.js"
    _look_every = 1

    def __init__(
        self, student: Student, on_leave: Callable[[], None] | None, newcomer: Entry | None = None
    ) -> None:
        self._student, self._on_leave, self._newcomer = student, on_leave, newcomer
        self._choices = dict(_FIRST_CHOICES)
        self._trial: _Trial | None = None
        self._entry: Entry | None = None
        self._entry_figures: dict[str, float] = {}
        self._best: float | None = None
        self._offered_to: object = None
        """The class that has been offered this entry."""
        super().__init__(storage_key=SAVE_KEY)

    def _catch_up(self, saved: Any) -> bool:
        saved = saved or {}
        check_version(saved.get("version", SAVE_VERSION), SAVE_VERSION, "league entry")
        self._hold(Entry.from_code(saved["code"]) if saved.get("code") else None)
        choices = _checked(_FIRST_CHOICES | saved.get("choices", {}))
        if choices != self._choices:
            self._start_trial(choices)
        self._refresh()
        return True

    def _opened(self) -> None:
        if self._newcomer:
            with self._guard():
                self._take(self._newcomer)
        else:
            self._start_trial(self._choices)
        super()._opened()
        self._show()

    def _person_changed(self) -> None:
        self._show()

    @action
    def _choose(self, choices: dict[str, str]) -> None:
        self._start_trial(_checked(choices))
        self._remember()
        self._show()

    @action
    def _enter(self, name: str, student: str = "") -> None:
        if self._trial is None:
            raise FlipkitError("That bot is still being scored. Try again in a moment.")
        self._sign(student)
        self._take(Entry(self._trial.table, tidy_name(name) or "My bot"))

    @action
    def _enter_code(self, code: str) -> bool:
        self._take(Entry.from_code(code))
        return True

    @action
    def _sign(self, student: str) -> None:
        if student:
            self._name_the_person(checked_nickname(student))
            self._show()

    @action
    def _withdraw(self) -> None:
        if place := self._place():
            Roll(place[0].board).withdraw(member=place[1])
        self._hold(None)
        self._remember()
        self._announce("Your bot is withdrawn.")
        self._show()

    @action
    def _save_file(self) -> None:
        entry = self._signed()
        if entry is None:
            raise FlipkitError("There is no bot to save yet. Enter one first.")
        self._download(file_name(f"{entry.student} {entry.name}", "-bot.txt"), entry.code + "\n")

    @action
    def _leave(self) -> None:
        if self._on_leave:
            self._on_leave()

    def _start_trial(self, choices: dict[str, str]) -> None:
        self._choices, self._trial = choices, None
        if not self._newcomer:
            self._work(self._trying, "trial")

    def _trying(self) -> Steps[None]:
        table = yield from tabulating(league_bot_from(self._choices))
        self._trial = _Trial(table, _figures(table))
        self._show()

    def _take(self, entry: Entry) -> None:
        """It is saved first, so that a fault in the class's file loses nothing."""
        made = max(time.time_ns() // 10**6, self._entry.made + 1 if self._entry else 0)
        self._hold(replace(entry, made=made))
        self._remember()
        self._offer(is_new=True)
        self._announce(f"{entry.name} is entered.")
        self._show()

    def _hold(self, entry: Entry | None) -> None:
        if entry != self._entry:
            self._entry, self._offered_to = entry, None
            self._entry_figures = _figures(entry.table) if entry else {}

    def _signed(self) -> Entry | None:
        name = self._person.name or self._student.nickname
        author = self._person.id or self._student.author
        return self._entry and replace(self._entry, student=tidy_name(name), author=author)

    def _remember(self) -> None:
        code = entry.code if (entry := self._signed()) else ""
        self._save({"version": SAVE_VERSION, "choices": self._choices, "code": code})

    def _place(self) -> tuple[SharedClass, int] | None:
        standing = self._student.standing()
        if standing and standing.member and standing.member.is_in:
            return standing.shared, standing.member.id
        return None

    def _offer(self, is_new: bool = False) -> None:
        """Send the entry to the class, unless it has a later one from another device."""
        place, entry = self._place(), self._signed()
        if place and entry and self._offered_to != place[0].room.invite:
            shared, member = place
            roll = Roll(shared.board)
            there = roll.entry_like(entry, member)
            if is_new or there is None or there.made < entry.made:
                roll.enter(entry, member)
            self._offered_to = shared.room.invite

    def _stamp(self) -> object:
        place = self._place()
        return [place[0].version(), Roll(place[0].board).stamp(), self._offered_to] if place else []

    def _refreshing(self) -> Steps[None]:
        self._offer()
        self._show()
        if self._best is None:
            self._best = yield from scoring.solving()
            self._show()

    def _show(self) -> None:
        entry = self._signed()
        self._shown = {
            "menus": None if self._newcomer else _MENUS,
            "choices": self._choices,
            "trial": self._trial and self._trial.figures | {"is_entered": self._is_entered()},
            "entry": entry and {"name": entry.name, "code": entry.code, **self._entry_figures},
            "student": self._person.name or self._student.nickname,
            "best": self._best,
            "reach": reach(),
            "league": self._league(),
        }

    def _is_entered(self) -> bool:
        return bool(self._trial and self._entry and self._trial.table == self._entry.table)

    def _league(self) -> dict[str, Any] | None:
        if (place := self._place()) is None:
            return None
        roll, me = Roll(place[0].board), member_key(place[1])
        lines = roll.standings()
        return {
            "title": place[0].room.title,
            "count": len(lines),
            "hidden": roll.hidden().get(me),
            "lines": [
                line.in_public() | {"is_me": line.who == me}
                for line in lines
                if line.who == me or line.place <= _LEADERS
            ],
        }


_MENUS = [[name, label, list(words.items())] for name, (label, words) in LEAGUE_MENUS.items()]


def _checked(choices: Any) -> dict[str, str]:
    for name, (_, words) in LEAGUE_MENUS.items():
        if not isinstance(choices, dict) or choices.get(name) not in list(words):
            raise FlipkitError("Choose something from every menu.")
    return {name: choices[name] for name in LEAGUE_MENUS}


def _figures(table: bytes) -> dict[str, float]:
    count, chance = max(scoring.last_boxes(table).items(), key=lambda pair: pair[1])
    return {"turns": scoring.expected_turns(table), "last_box": count, "last_chance": chance}
