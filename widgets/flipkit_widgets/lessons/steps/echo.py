"""Shows a student how their number reads, while they type it."""

from typing import Any

import traitlets


class Echoing(traitlets.HasTraits):
    """For a widget with a box to type a number in. `echoer`, in frame.js, is its other half.

    These are traits and not an action, so that typing never makes the page busy.
    """

    typed = traitlets.Unicode().tag(sync=True)
    echo: Any = traitlets.Dict().tag(sync=True)

    def _echo_of(self, text: str) -> str:
        raise NotImplementedError

    @traitlets.observe("typed")
    def _echo_typed(self, _: object) -> None:
        self.echo = {"of": self.typed, "says": self._echo_of(self.typed)}
