"""The teacher's view. Each tab is a widget of its own, which is made when it is chosen."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import traitlets

from flipkit.classroom.rooms import TaughtClass
from flipkit_widgets.kit import Widget, action

_TABS = {
    "Gradebook": "gradebook.Gradebook",
    "Arcade": "classroom.arcade.ArcadeDesk",
    "League": "classroom.league.LeagueDesk",
}


class TeachersView(Widget):
    _module = "view.js"
    _shown: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, taught: TaughtClass | None, on_leave: Callable[[], None]) -> None:
        self._class, self._on_leave = taught, on_leave
        super().__init__(_shown={"tabs": list(_TABS)})

    @action
    def _choose(self, tab: str) -> None:
        module, _, name = _TABS[tab].rpartition(".")
        child = getattr(import_module(f"flipkit_widgets.{module}"), name)(self._class)
        self._shown = {"tabs": list(_TABS), "child": child.model_id}

    @action
    def _leave(self) -> None:
        self._on_leave()
