"""The teacher's view. Each tab is a widget of its own, which is made when it is first chosen."""

from collections.abc import Callable
from typing import Any

import traitlets

from flipkit.classroom.rooms import TaughtClass
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom.teaching import Teaching
from flipkit_widgets.kit import Widget, action

_LIVE_TABS = ("Room", "Wall")
_TABS = ("Gradebook", "Arcade", "League")


class TeachersView(Teaching):
    _module = "view.js"
    _shown: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, taught: TaughtClass | None, on_leave: Callable[[], None], key: str) -> None:
        self._on_leave = on_leave
        self._tabs = (*_LIVE_TABS, *_TABS) if taught else _TABS
        self._made: dict[str, Widget] = {}
        super().__init__(taught, key)

    def _opened(self) -> None:
        asked = self._query.get("tab", "")
        self._choose(asked if asked in self._tabs else self._tabs[0])

    @action
    def _choose(self, tab: str) -> None:
        if tab not in self._tabs:
            raise FlipkitError(f"Choose a tab from: {', '.join(self._tabs)}.")
        if tab not in self._made:
            self._made[tab] = self._make(tab)
        room = self._class.room
        self._shown = {
            "title": room.title if room else "",
            "invite": room.invite if room else "",
            "tabs": self._tabs,
            "tab": tab,
            "child": self._made[tab].model_id,
        }

    def _make(self, tab: str) -> Widget:
        if tab == "Room":
            from flipkit_widgets.classroom.teacher._room import RoomTab

            return RoomTab(self._live)
        if tab == "Wall":
            from flipkit_widgets.classroom.projector import Projector

            return Projector(self._live, None, self._teachers_key)
        if tab == "Gradebook":
            from flipkit_widgets.gradebook import Gradebook

            return Gradebook(self._taught)
        if tab == "Arcade":
            from flipkit_widgets.classroom.arcade import ArcadeDesk

            return ArcadeDesk(self._taught)
        from flipkit_widgets.classroom.league import LeagueDesk

        return LeagueDesk(self._taught)

    @action
    def _leave(self) -> None:
        self._on_leave()

    def close(self) -> None:
        for child in getattr(self, "_made", {}).values():
            child.close()
        super().close()
