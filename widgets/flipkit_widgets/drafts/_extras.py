"""What a game's presets.py tells the Lab and Odds. A game with none gets by on its Rules alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flipkit.faces import face_of
from flipkit.game import Bot, Rules


class Section(NamedTuple):
    title: str
    fields: Sequence[str]
    summary: Callable[[Any], str] = lambda rules: ""
    """The gist of these rules, for when the section is folded."""
    note: str = ""
    cards: Sequence[str] = ()
    """Cards that have a switch here too."""


class Preset(NamedTuple):
    name: str
    teaser: str
    changes: Mapping[str, Any]


@dataclass(frozen=True)
class Extras:
    sections: Sequence[Section] = ()
    presets: Mapping[str, Preset] = field(default_factory=dict)
    stock: Mapping[str, Iterable[Any]] = field(default_factory=dict)
    """The built-in choices for a field."""
    added: Sequence[str] = ()
    """Stock cards that are newer than some saves, and so must not change a storage key."""
    brings: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """For a house rule, the other settings that its switch changes."""
    reach: Mapping[str, str] = field(default_factory=dict)
    """For a field of boxes, the field that holds the highest count there can be."""
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """Bots beside those on the game's ladder."""
    levers: Sequence[str] = ()
    """The rules that Sweep and Tune start with."""
    brief: str = "about five minutes, no seat above 57%"
    place: int = 9
    """Where it comes among the Lab's games."""

    @staticmethod
    def of(rules: Rules) -> "Extras":
        return getattr(face_of(rules).part("presets"), "EXTRAS", Extras())
