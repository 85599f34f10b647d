"""What the testers had to ask, and which part of the student's rules should have told them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from flipkit.classroom.codes.values import tidy
from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .rulebook import PARTS

_LONGEST, _MOST = 140, 30


@dataclass(frozen=True)
class Asked:
    question: str
    part: Annotated[str, tuple(PARTS)]


@dataclass
class Log:
    asked: list[Asked] = field(default_factory=list)
    asked_nothing: bool = False


class Questions(Interactive[Log]):
    _module = "questions.js"

    def draw(self) -> View:
        parts = [
            {"id": part, "name": name, "asked": [a.question for a in self._about(part)]}
            for part, name in PARTS.items()
        ]
        return {"parts": parts, "askedNothing": self.state.asked_nothing, "longest": _LONGEST}

    def is_finished(self) -> bool:
        return bool(self.state.asked) or self.state.asked_nothing

    def value(self) -> list[str]:
        return [each.question for each in self.state.asked]

    @action
    def add(self, question: str, part: str) -> bool:
        asked = Asked(tidy(str(question))[:_LONGEST], part)
        if not asked.question:
            raise FlipkitError("Type their question first, and then tap a part of your rules.")
        if part not in PARTS:
            raise FlipkitError("Your rules have no such part. Tap one of the four.")
        if asked not in self.state.asked:
            if len(self.state.asked) >= _MOST:
                raise FlipkitError(f"The log holds {_MOST} questions. Remove one to add another.")
            self._keep([*self.state.asked, asked])
        return True

    @action
    def remove(self, question: str, part: str) -> None:
        self._keep([each for each in self.state.asked if each != Asked(question, part)])

    @action
    def nothing(self) -> None:
        self.state.asked_nothing = not self.state.asked

    def _about(self, part: str) -> list[Asked]:
        return [each for each in self.state.asked if each.part == part]

    def _keep(self, asked: list[Asked]) -> None:
        """The class is sent the counts, and never the words."""
        self.state = Log(asked)
        self.share("questions", dict(Counter(PARTS[each.part] for each in asked)) or None)
        self.announce(f"Your log has {count_of(len(asked), 'question')}.")
