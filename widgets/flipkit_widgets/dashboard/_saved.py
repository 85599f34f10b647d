"""What the Play page keeps with a student's work."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from flipkit.playing.loading import check_version
from flipkit.typed import from_data

VERSION = 4
SHORT = "short"
AGAINST = "against "


class Slot(NamedTuple):
    """Where a game is saved. Each link's seed and rules code have a save of their own."""

    game: str
    seed: int | None = None
    code: str = ""
    """A rules code, or SHORT, or AGAINST and a bot's level."""

    def __str__(self) -> str:
        return f"{self.game}/{'' if self.seed is None else self.seed}/{self.code}"

    @classmethod
    def named(cls, name: str) -> Self:
        game, seed, code = name.rsplit("/", 2)
        return cls(game, int(seed) if seed else None, code)

    @property
    def level(self) -> str:
        return self.code.removeprefix(AGAINST) if self.code.startswith(AGAINST) else ""

    @property
    def kind(self) -> str:
        """Which rules it has, as a record calls them."""
        if self.code == SHORT:
            return "short"
        return "changed" if self.code and not self.level else "full"


@dataclass
class Saved:
    """Each item of these dicts is an entry of its own, so those of two tabs or devices merge."""

    version: int = VERSION
    open: str | None = None
    unfinished: dict[str, int] = field(default_factory=dict)
    """When each slot was last opened."""
    first_games: dict[str, int] = field(default_factory=dict)
    """The steps done in each guided game. A game that is here is not offered again."""
    played: dict[str, Any] = field(default_factory=dict)
    """The record's lines, by their games' ids."""


def read(saved: Any, seed: int | None) -> Saved:
    """A save of any version. The first had no seeds, and its open game takes the link's."""
    if "version" not in saved:
        slots = [[game, None] for game in saved["unfinished"]]
        saved = saved | {"version": 1, "open": [saved["open"], seed], "unfinished": slots}
    check_version(saved["version"], VERSION, "list of games")
    if saved["version"] < 3:
        names = [str(Slot(*slot)) for slot in saved["unfinished"]]
        shown = saved["open"] and str(Slot(*saved["open"]))
        saved = saved | {"open": shown, "unfinished": {n: at for at, n in enumerate(names)}}
    save: Saved = from_data(Saved, saved | {"version": VERSION, "played": {}})
    for name in filter(None, [save.open, *save.unfinished]):
        Slot.named(name)  # to fail now, if it is going to
    save.played = dict(saved.get("played", {}))  # each line is checked as it is read
    return save
