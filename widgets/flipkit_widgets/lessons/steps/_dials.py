"""An interactive made of sliders, options and switches, and a function of their values."""

from typing import Any

import traitlets

from flipkit.course.dials import position_of
from flipkit.course.prose import to_html
from flipkit.errors import FlipkitError, page_words, suggest
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place


class Dials(Interactive):
    _module = "dials.js"

    dials: Any = traitlets.List().tag(sync=True)
    positions: Any = traitlets.Dict().tag(sync=True)
    html = traitlets.Unicode().tag(sync=True)

    def __init__(self, place: Place, **starts: Any) -> None:
        self._dials = place._step.dials
        for name in starts.keys() - self._dials.keys():
            raise FlipkitError(f"there is no {name!r} to set here. {suggest(name, self._dials)}")
        described = [
            {
                "name": name,
                "kind": type(dial).__name__,
                "label": dial.label,
                "stops": list(dial.choices.values()),
            }
            for name, dial in self._dials.items()
        ]
        super().__init__(place, dials=described)
        self._show({name: starts.get(name, dial.start) for name, dial in self._dials.items()})

    def _restore(self, saved: Any) -> None:
        self._show({name: saved[name] for name in self._dials})

    @action
    def _turn(self, positions: dict[str, int]) -> None:
        values = {}
        for name, dial in self._dials.items():
            stops = list(dial.choices)
            values[name] = stops[check_whole(dial.label, positions.get(name), 0, len(stops) - 1)]
        self._show(values)
        self._save(values)
        self._finish()

    def _show(self, values: dict[str, Any]) -> None:
        show = self._place._step.show
        assert show is not None
        self.positions = {name: position_of(self._dials[name], values[name]) for name in values}
        try:
            self.html = to_html(show(**values))
        except FlipkitError as refusal:  # some settings make a game that can't be played
            self.html = to_html(f"**That can't be done:** {page_words(refusal)}")
