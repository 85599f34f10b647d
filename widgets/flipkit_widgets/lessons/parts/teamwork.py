"""Results that several students get together, and that the class must count once."""

from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive

ALONE = "alone"
_SENDS = {"me": True, "other": False, ALONE: True}


class Teamwork(Interactive):
    """Everyone in a team may enter its result, but only one of them sends it.

    The pool can't tell partners by their figures, since two pairs often get the same. So the page
    (teamwork.js) asks who did something that only one of them did, such as start the first game.
    Until that is answered, nothing is sent.
    """

    who = traitlets.Unicode().tag(sync=True)
    """The answer: "me", "other", "alone" for the team's only screen, or nothing yet."""

    def _settle(self) -> None:
        """Save the state, with `who` in it, and `_share` the result."""
        raise NotImplementedError

    def _share(self, key: str, value: object, rules: Any = None, attempt: int = 0) -> None:
        super()._share(key, value if _SENDS.get(self.who) else None, rules, attempt)

    @action
    def _say_who(self, who: str) -> None:
        if who not in _SENDS:
            raise FlipkitError("That isn't one of the answers. Choose one of the three.")
        self.who = who
        self._settle()
