"""Two bots play each deal twice, swapping cards in between."""

import asyncio
from typing import Any

import traitlets

from flipkit import Record, flipd, play, random_bot
from flipkit.errors import FlipkitError
from flipkit.game import Bot
from flipkit.settings import check_whole
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.restoring import Interactive, Place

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


class Swap(Interactive):
    """A deal's result is a letter: how many of its games the first bot won, or "s" for a stall."""

    _module = "swap.js"

    deck: Any = traitlets.Dict().tag(sync=True)
    view: Any = traitlets.Dict().tag(sync=True)
    deal: Any = traitlets.Dict().tag(sync=True)
    progress: Any = traitlets.Float(None, allow_none=True).tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place, deck=deck_for_page(_RULES))
        self._restore({"match": 0, "results": [""] * len(_MATCHES)})

    def _restore(self, saved: Any) -> None:
        self._match, self._results = saved["match"], list(saved["results"])
        self._count()
        self._look_at(len(self._results[self._match]) - 1)

    def _both_games(self, deal: int) -> list[Record]:
        bots = list(_MATCHES[self._match].values())
        return [play(_RULES, seats, self._seed(deal), _MAX_MOVES) for seats in (bots, bots[::-1])]

    def _count(self) -> None:
        self.view = {
            "matches": [list(match) for match in _MATCHES],
            "match": self._match,
            "results": self._results[self._match],
            "goal": DEALS_TO_FINISH,
            "most": _MOST_DEALS,
        }

    def _look_at(self, deal: int) -> None:
        if deal < 0:
            self.deal = {}
            return
        games = self._both_games(deal)
        views = [_RULES.start(2, games[0].seed).view(seat) for seat in range(2)]
        self.deal = {
            "number": deal,
            "hands": [[view.hand, view.face_up[view.seat]] for view in views],
            "games": [
                {
                    "winner": game.winners[0] if game.winners else None,
                    "left": [state.view(0).cards_left for state in game.replay()],
                }
                for game in games
            ],
        }

    @action
    def _choose(self, match: int) -> None:
        self._stop()
        match = check_whole("the match", match, 0, len(_MATCHES) - 1)
        self._restore({"match": match, "results": self._results})
        self._keep()

    @action
    def _example(self, result: str) -> None:
        """The next deal that went this way."""
        results = self._results[self._match]
        if result not in _BINS or result not in results:
            raise FlipkitError("No deal has gone that way yet.")
        later = results.find(result, self.deal["number"] + 1)
        self._look_at(later if later >= 0 else results.find(result))
        self._announce(f"Showing deal {self.deal['number'] + 1}.")

    @action
    def _play(self, deals: int) -> None:
        deals = check_whole("the number of deals", deals, 1, _MOST_DEALS)
        self._spawn(self._play_on(min(deals, _MOST_DEALS - len(self.view["results"]))), "deals")

    async def _play_on(self, deals: int) -> None:
        for done in range(deals):
            self.progress = done / deals if deals > 1 else None
            first, second = self._both_games(len(self._results[self._match]))
            wins = (first.winners == (0,)) + (second.winners == (1,))
            self._results[self._match] += "s" if first.stalled or second.stalled else str(wins)
            self._count()
            await asyncio.sleep(0.02)
        self._settle()

    @action
    def _stop(self) -> None:
        self._cancel("deals")
        self._settle()

    def _settle(self) -> None:
        results, (one, other) = self._results[self._match], _MATCHES[self._match]
        self.progress = None
        self._look_at(len(results) - 1)
        self._keep()
        both, split, neither = map(results.count, _BINS)
        self._announce(f"Won both games: {one} {both}, {other} {neither}. One each: {split}.")
        if len(self._results[0]) >= DEALS_TO_FINISH:
            self._finish()

    def _keep(self) -> None:
        self._save({"match": self._match, "results": list(self._results)})
