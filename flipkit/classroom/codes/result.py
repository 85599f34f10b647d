"""One student's answer to one activity."""

import re
import time
from dataclasses import dataclass
from typing import Any

from flipkit.activities import new_author
from flipkit.classroom.codes._code import encode
from flipkit.classroom.codes._finding import Problem, find
from flipkit.classroom.codes._rules_tag import RulesTag
from flipkit.classroom.codes.values import standard_form, tidy, whole
from flipkit.errors import FlipkitError
from flipkit.game import Rules

MAX_NICKNAME = 24
SHARED_GAMES = 10**14
"""From here up, a game's attempt names a game at a table, which all its players may send."""

Key = tuple[str, str, str, int]


@dataclass(frozen=True, init=False)
class Result:
    """A number, choice, tally, sequence of flips or game, ready to pool with the class.

    >>> result = Result("heads", "tally", {3: 4, 4: 6}, nickname="Zoë")
    >>> Result.from_code(result.code) == result
    True
    """

    activity: str
    kind: str
    value: Any
    author: str
    nickname: str
    rules: RulesTag | None
    attempt: int
    """Each of an author's attempts counts. Sending the same one again corrects it."""
    made: int
    """When, in Unix seconds. Of two answers with one key, the later stands."""

    def __init__(
        self,
        activity: str,
        kind: str,
        value: object,
        *,
        author: str | None = None,
        nickname: str = "",
        rules: Rules | RulesTag | None = None,
        attempt: int = 0,
        made: int | None = None,
    ) -> None:
        author = new_author() if author is None else author
        if not re.fullmatch("[a-z0-9-]{1,32}", str(activity)):
            raise FlipkitError(
                f"{activity!r} can't name an activity. Use 1 to 32 of a-z, 0-9 and the hyphen."
            )
        if not re.fullmatch("[0-9a-f]{8}", str(author)):
            raise FlipkitError(
                f"{author!r} isn't an author's id, which is 8 hex digits. A name goes in nickname."
            )
        if not isinstance(rules, Rules | RulesTag | None):
            raise FlipkitError("a result's rules must be a game's Rules, or None.")
        vars(self).update(
            activity=str(activity),
            kind=kind,
            value=standard_form(kind, value),
            author=str(author),
            nickname=tidy(str(nickname))[:MAX_NICKNAME].strip(),
            rules=RulesTag.of(rules) if isinstance(rules, Rules) else rules,
            attempt=whole(attempt, "the attempt"),
            made=whole(int(time.time()) if made is None else made, "the time", 0, 2**32 - 1),
        )

    @property
    def key(self) -> Key:
        """What a corrected answer has in common with the one that it replaces."""
        author = "" if self.kind == "game" and self.attempt >= SHARED_GAMES else self.author
        return (self.activity, self.rules.id if self.rules else "", author, self.attempt)

    @property
    def code(self) -> str:
        """This result as a line of text to paste into a chat or a form."""
        return encode(self)

    @staticmethod
    def from_code(code: str) -> "Result":
        """The result in a text that holds exactly one code."""
        results, problems = find_results(code)
        if problems:
            raise FlipkitError(problems[0].reason)
        if len(results) != 1:
            raise FlipkitError(
                f"this text holds {len(results)} codes, not one. A code starts with FLK1, "
                "and Pool.read takes any number of them."
            )
        return results[0]


def find_results(source: str | bytes) -> tuple[list[Result], list[Problem]]:
    return find(source, Result)
