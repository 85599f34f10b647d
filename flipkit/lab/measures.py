"""What the lab measures, and how each measure is defined."""

from dataclasses import dataclass
from functools import partial

from flipkit.errors import FlipkitError, suggest
from flipkit.probability import Estimate, percent
from flipkit.probability.formats import Format, number


@dataclass(frozen=True)
class Kind:
    title: str
    format: Format
    more: str
    """What a rise means."""
    less: str
    definition: str

    @property
    def is_share(self) -> bool:
        return self.format is percent

    def text(self, estimate: Estimate) -> str:
        """The value, and its interval if it has any width."""
        if estimate.low == estimate.high:
            return self.format(estimate.value)
        if self.format(estimate.low) == self.format(estimate.high):
            return estimate.text(partial(percent if self.is_share else number, digits=2))
        return estimate.text(self.format)


MEASURES = {
    "turns": Kind(
        "Turns in a game",
        number,
        "Games have more turns",
        "Games have fewer turns",
        "The mean number of turns in a finished game, counting every player's.",
    ),
    "minutes": Kind(
        "Minutes in a game",
        number,
        "Games take longer",
        "Games are quicker",
        "The mean number of moves that players make in a finished game, times an assumed number "
        "of seconds for each. Setting up and scoring are left out. Time a real game to check it.",
    ),
    "seat": Kind(
        "Best seat's wins",
        percent,
        "Where you sit matters more",
        "Where you sit matters less",
        "The share of the wins that goes to the best seat, when every seat has the same bot. "
        "A shared win is split evenly.",
    ),
    "stalls": Kind(
        "Games that stall",
        percent,
        "More games stall",
        "Fewer games stall",
        "The share of games that have no winner at the move limit. The other measures leave "
        "those games out.",
    ),
    "choices": Kind(
        "Real choices a turn",
        number,
        "A turn has more choices",
        "A turn has fewer choices",
        "The way that a turn was played, plus every other move that was passed up along the way, "
        "averaged over turns. Moves that differ only in name count once, so 1 means no choice.",
    ),
    "skill": Kind(
        "Skill against luck",
        percent,
        "Skill counts for more",
        "Luck counts for more",
        "The share of the wins that the game's usual bot takes when the weakest bot on its ladder "
        "has every other seat. The chart also sets each bot against the one just below it.",
    ),
    "lead_changes": Kind(
        "Lead changes",
        number,
        "The lead changes more often",
        "The lead changes less often",
        "The mean number of times in a game that the lead passes from one player to another. "
        "It is read after each round and at the end. Drawing level is not a change.",
    ),
    "comebacks": Kind(
        "Comebacks",
        percent,
        "Comebacks are more common",
        "Comebacks are rarer",
        "The share of games won by a player who was behind after half of the rounds. Games in "
        "which everyone was level at that point are left out.",
    ),
    "settled": Kind(
        "Winner settled by",
        percent,
        "The winner is settled later",
        "The winner is settled earlier",
        "How far through the game's turns the winner takes the lead alone and keeps it, on "
        "average. The lead is read after each round. A shared win is settled only at the end.",
    ),
    "waiting": Kind(
        "Longest wait, in turns",
        number,
        "Waits are longer",
        "Waits are shorter",
        "The most turns in a row that any one player has to watch in a game, averaged over games.",
    ),
    "wasted": Kind(
        "Wasted turns",
        percent,
        "More turns are wasted",
        "Fewer turns are wasted",
        "The share of turns that leave their player no better off, by the measure of who is ahead.",
    ),
}

NEED_STANDING = ("lead_changes", "comebacks", "settled", "wasted")


def kind_of(measure: object) -> Kind:
    if not isinstance(measure, str) or measure not in MEASURES:
        raise FlipkitError(f"there is no measure called {measure!r}. {suggest(measure, MEASURES)}")
    return MEASURES[measure]
