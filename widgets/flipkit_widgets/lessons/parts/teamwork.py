"""Results that several students get together, and that the class must count once."""

from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from flipkit.errors import FlipkitError
from flipkit_widgets.lessons.interactive import Interactive, action

Who = Literal["", "me", "other", "alone"]
"""Whose screen sends the result. "alone" is the team's only screen, and "" is no answer yet."""


@dataclass(kw_only=True)
class Team:
    who: Who = ""


T = TypeVar("T", bound=Team)


class Teamwork(Interactive[T]):
    """Everyone in a team may enter its result, but only one of them sends it.

    The pool can't tell partners by their figures, since two pairs often get the same. So the page
    (teamwork.js) asks who did something that only one of them did, such as start the first game.
    Until that is answered, nothing is sent. The view must hold the state's `who`.
    """

    def share_result(self) -> None:
        """`share` what the team has found so far."""
        raise NotImplementedError

    def share(self, key: str, value: object, rules: Any = None, attempt: int = 0) -> None:
        super().share(key, value if self.state.who in ("me", "alone") else None, rules, attempt)

    @action
    def say_who(self, who: Who) -> None:
        if who not in ("me", "other", "alone"):
            raise FlipkitError("That isn't one of the answers. Choose one of the three.")
        self.state.who = who
        self.share_result()
