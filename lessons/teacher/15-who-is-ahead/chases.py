"""Tries at a comeback, under each of four rules."""

from dataclasses import dataclass, field
from typing import Literal

from flipkit import FlipkitError
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .loops import Loop, comebacks, leads, skill

Name = Literal["plain", "snowball", "second-wind", "free-tick"]
LOOPS: dict[Name, tuple[str, str, Loop]] = {
    "plain": ("No rule", "Everyone gets the usual turn.", Loop()),
    "snowball": ("Snowball", "Whoever is ahead gets an extra reflip.", Loop(ahead="extra")),
    "second-wind": ("Second Wind", "Whoever is behind gets an extra reflip.", Loop("extra")),
    "free-tick": ("Free Tick", "Whoever is behind just ticks their highest box.", Loop("free")),
}
_GAMES = 100


@dataclass
class Tried:
    names: list[Name] = field(default_factory=list)
    """The one on show comes last."""


class Chases(Interactive[Tried]):
    _module = "chases.js"

    def draw(self) -> View:
        tried = self.state.names
        rules: list[View] = []
        for name, (title, words, loop) in LOOPS.items():
            figures = {"comebacks": comebacks(loop), "skill": skill(loop)} if name in tried else {}
            rules.append({"name": name, "title": title, "words": words, **figures})
        games = [leads(LOOPS[name][2], self.rng(n)) for name in tried[-1:] for n in range(_GAMES)]
        return {"rules": rules, "shown": tried[-1] if tried else "", "games": games}

    def is_finished(self) -> bool:
        return len(self.state.names) == len(LOOPS)

    @action
    def choose(self, name: Name) -> None:
        if name not in LOOPS:
            raise FlipkitError("Choose one of the four rules.")
        self.state.names = [*(other for other in self.state.names if other != name), name]
        loop = LOOPS[name][2]
        self.announce(f"Comebacks: {comebacks(loop):.0%}. Expert wins {skill(loop):.0%}.")
