"""An interactive made of sliders, options and switches, and a function of their values."""

from typing import Any

from flipkit.course.dials import position_of
from flipkit.course.prose import to_html
from flipkit.errors import FlipkitError, page_words, suggest
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, Place, View, action


class Dials(Interactive[dict[str, Any]]):
    """The state is each dial's value, which may be any of that dial's choices."""

    _module = "dials.js"

    def __init__(self, place: Place, **starts: Any) -> None:
        self.dials, self.starts = place._step.dials, starts
        for name, value in starts.items():
            if name not in self.dials:
                raise FlipkitError(f"there is no {name!r} to set here. {suggest(name, self.dials)}")
            position_of(self.dials[name], value)
        self.controls = [
            {
                "name": name,
                "kind": type(d).__name__,
                "label": d.label,
                "stops": [*d.choices.values()],
            }
            for name, d in self.dials.items()
        ]
        super().__init__(place)

    def start(self) -> dict[str, Any]:
        return {name: self.starts.get(name, dial.start) for name, dial in self.dials.items()}

    def draw(self) -> View:
        values = {name: self.state[name] for name in self.dials}
        positions = {name: position_of(self.dials[name], values[name]) for name in values}
        show = self.place._step.show
        assert show is not None
        try:
            html = to_html(show(**values))
        except FlipkitError as refusal:  # some settings make a game that can't be played
            html = to_html(f"**That can't be done:** {page_words(refusal)}")
        return {"dials": self.controls, "positions": positions, "html": html}

    @action
    def turn(self, positions: dict[str, int]) -> None:
        for name, dial in self.dials.items():
            stops = list(dial.choices)
            position = check_whole(dial.label, positions.get(name), 0, len(stops) - 1)
            self.state[name] = stops[position]
