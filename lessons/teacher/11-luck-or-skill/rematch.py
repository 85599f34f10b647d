"""A real deal, played twice with the hands swapped."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from flipkit import flipd
from flipkit.errors import FlipkitError
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import View, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.parts.teamwork import Team, Teamwork

_RULES = flipd.Rules()
_HAND = 6
_PACK = [*range(1, 11)] * 4  # the aces to tens of an ordinary pack
_OUTCOMES = ("One person won both", "One hand won both")
_MOST_DEALS = 30


@dataclass
class Rematches(Team):
    played: list[Annotated[int, range(len(_OUTCOMES))]] = field(default_factory=list)
    skipped: bool = False


class Rematch(Teamwork[Rematches]):
    """It deals the hands, so that a pair can find the same cards again."""

    _module = "rematch.js"

    def upgrade(self, saved: object) -> object:
        return {"played": saved, "who": "alone"} if isinstance(saved, list) else saved

    def draw(self) -> View:
        played = self.state.played
        return {
            "who": self.state.who,
            "deck": deck_for_page(_RULES),
            "hands": self._hands(len(played)),
            "outcomes": [[name, played.count(index)] for index, name in enumerate(_OUTCOMES)],
        }

    def is_finished(self) -> bool:
        return bool(self.state.played) or self.state.skipped

    def value(self) -> dict[str, object]:
        """The two "hands" of the first deal, and the "results" of every deal in words."""
        return {"hands": self._hands(0), "results": [_OUTCOMES[n] for n in self.state.played]}

    def share_result(self) -> None:
        self.share("rematches", Counter(_OUTCOMES[each] for each in self.state.played) or None)

    @action
    def record(self, outcome: int) -> None:
        if len(self.state.played) >= _MOST_DEALS:
            raise FlipkitError(f"The tally is full at {_MOST_DEALS} deals. Time to pool them!")
        self.state.played.append(check_whole("the outcome", outcome, 0, 1))
        self.share_result()
        self.announce(f"{_OUTCOMES[outcome]}. Here is a new deal.")

    @action
    def undo(self) -> None:
        del self.state.played[-1:]
        self.share_result()

    @action
    def skip(self) -> None:
        self.state.skipped = True

    def _hands(self, deal: int) -> list[list[int]]:
        cards = self.rng(deal).sample(_PACK, 2 * _HAND)
        return [sorted(cards[:_HAND]), sorted(cards[_HAND:])]
