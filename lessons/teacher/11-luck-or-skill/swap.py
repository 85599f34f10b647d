"""Two bots play each deal twice, swapping cards in between."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from flipkit import Record, flipd, play, random_bot
from flipkit.errors import FlipkitError
from flipkit.game import Bot
from flipkit.settings import check_whole
from flipkit.stepping import Steps
from flipkit.typed import Length
from flipkit_widgets.lessons.interactive import Interactive, View, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

DEALS_TO_FINISH = 50
_MOST_DEALS = 100
_MAX_MOVES = 1000
_RULES = flipd.Rules()
_MATCHES: list[dict[str, Bot]] = [
    {"Expert": flipd.bots.expert, "Greedy": flipd.bots.greedy},
    {"Greedy": flipd.bots.greedy, "Dizzy": random_bot},
    {"Greedy": flipd.bots.greedy, "Twin": flipd.bots.greedy},
]
_BINS = "210"


@dataclass
class Matches:
    match: Annotated[int, range(len(_MATCHES))] = 0
    results: Annotated[list[Annotated[str, re.compile("[210s]*")]], Length(len(_MATCHES))] = field(
        default_factory=lambda: [""] * len(_MATCHES)
    )
    """A letter for each deal: how many of its games the first bot won, or "s" for a stall."""


class Swap(Interactive[Matches]):
    _module = "swap.js"
    _on_show: int | None = None  # a deal's number, or None for the latest
    _progress: float | None = None

    @property
    def _results(self) -> str:
        return self.state.results[self.state.match]

    def draw(self) -> View:
        deal = len(self._results) - 1 if self._on_show is None else self._on_show
        return {
            "deck": deck_for_page(_RULES),
            "matches": [list(match) for match in _MATCHES],
            "match": self.state.match,
            "results": self._results,
            "goal": DEALS_TO_FINISH,
            "most": _MOST_DEALS,
            "deal": _picture(self.state.match, deal, self.seed(deal)) if deal >= 0 else {},
            "progress": self._progress,
        }

    def is_finished(self) -> bool:
        return len(self.state.results[0]) >= DEALS_TO_FINISH

    def value(self) -> list[int | None]:
        """For each deal of Expert against Greedy, the games that Expert won. None is a stall."""
        return [None if result == "s" else int(result) for result in self.state.results[0]]

    @action
    def choose(self, match: int) -> None:
        self.stop()
        self.state.match = check_whole("the match", match, 0, len(_MATCHES) - 1)
        self._on_show = None

    @action
    def example(self, result: str) -> None:
        """The next deal that went this way."""
        if result not in _BINS or result not in self._results:
            raise FlipkitError("No deal has gone that way yet.")
        later = self._results.find(result, self.view["deal"]["number"] + 1)
        self._on_show = later if later >= 0 else self._results.find(result)
        self.announce(f"Showing deal {self._on_show + 1}.")

    @action
    def play(self, deals: int) -> None:
        deals = check_whole("the number of deals", deals, 1, _MOST_DEALS)
        self.stop()
        self.run(self._playing(min(deals, _MOST_DEALS - len(self._results))))

    def _playing(self, deals: int) -> Steps[None]:
        match, (one, other) = self.state.match, _MATCHES[self.state.match]
        self._on_show = self.view["deal"].get("number", -1)  # it holds still until the end
        try:
            for done in range(deals):
                self._progress = done / deals if deals > 1 else None
                yield
                first, second = _both_games(match, self.seed(len(self._results)))
                wins = (first.winners == (0,)) + (second.winners == (1,))
                self.state.results[match] += "s" if first.stalled or second.stalled else str(wins)
        finally:
            self._on_show = self._progress = None
            both, split, neither = map(self._results.count, _BINS)
            self.announce(f"Won both games: {one} {both}, {other} {neither}. One each: {split}.")


@lru_cache(maxsize=1)
def _both_games(match: int, seed: int) -> list[Record]:
    bots = list(_MATCHES[match].values())
    return [play(_RULES, seats, seed, _MAX_MOVES) for seats in (bots, bots[::-1])]


@lru_cache(maxsize=1)
def _picture(match: int, deal: int, seed: int) -> View:
    views = [_RULES.start(2, seed).view(seat) for seat in range(2)]
    return {
        "number": deal,
        "hands": [[view.hand, view.face_up[view.seat]] for view in views],
        "games": [
            {
                "winner": game.winners[0] if game.winners else None,
                "left": [state.view(0).cards_left for state in game.replay()],
            }
            for game in _both_games(match, seed)
        ],
    }
