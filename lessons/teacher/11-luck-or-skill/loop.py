"""A stalled deal, replayed until its path bends back on itself."""

from itertools import count
from typing import Any

import traitlets

from flipkit import Record, flipd, play
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.parts.flipd import deck_for_page
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipd.Rules()
_NAMES = ("Lou", "Lola")
_LONGEST = 18  # moves until a repeat: any more, and the path won't fit on a phone


def _position(state: flipd.State) -> tuple[object, ...]:
    """All that can affect how two of these bots play on. They remember nothing."""
    view = state.view(0)
    hands = view.hand, state.view(1).hand
    turn = view.player, view.sitting_out, view.aiming
    return hands, view.face_up, view.mystery_sizes, view.disc, turn


def _loop_in(record: Record) -> tuple[int, int] | None:
    """The first two moves after which the position is the same."""
    seen: dict[object, int] = {}
    for move, state in enumerate(record.replay()):
        if (first := seen.setdefault(_position(state), move)) != move:
            return first, move
    return None


class Loop(Interactive):
    _module = "loop.js"

    deck: Any = traitlets.Dict().tag(sync=True)
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place, deck=deck_for_page(_RULES))
        self._restore({"deal": 0, "move": 0})

    def _restore(self, saved: Any) -> None:
        self._deal, self._move = saved["deal"], saved["move"]
        for attempt in count():
            seed = self._seed(self._deal, attempt)
            self._record = play(_RULES, [flipd.bots.lowest] * 2, seed, _LONGEST)
            if loop := _loop_in(self._record):
                self._first, self._again = loop
                break
        self._states, self._log = list(self._record.replay()), self._record.log(_NAMES)
        self._show()

    def _place_of(self, move: int) -> int:
        """The earliest move that has the same position."""
        if move < self._again:
            return move
        return self._first + (move - self._first) % (self._again - self._first)

    def _show(self, rescue: str = "") -> None:
        place = self._place_of(self._move)
        views = [self._states[place].view(seat) for seat in range(2)]
        self.view = {
            "deal": self._deal,
            "move": self._move,
            "place": place,
            "places": _LONGEST,
            "loop": [self._first, self._again] if self._move >= self._again else None,
            "said": self._log[self._place_of(self._move - 1)] if self._move else "",
            "disc": views[0].disc,
            "player": views[0].player,
            "seats": [
                {
                    "name": _NAMES[view.seat],
                    "hand": view.hand,
                    "table": [*view.face_up[view.seat], *[None] * view.mystery_sizes[view.seat]],
                }
                for view in views
            ],
            "rescue": rescue,
        }

    @action
    def _step(self, moves: int) -> None:
        """A jump stops at the first repeat, so that nobody misses it."""
        move = max(0, self._move + check_whole("the number of moves", moves, -1, 1000))
        self._move = min(move, self._again) if self._move < self._again else move
        self._show()
        self._save({"deal": self._deal, "move": self._move})
        same = f" The position is the same as after move {self.view['place']}."
        self._announce(f"Move {self._move:,}. {self.view['said']}{same * bool(self.view['loop'])}")
        if self.view["loop"]:
            self._finish()

    @action
    def _rescue(self) -> None:
        start = self._states[self._place_of(self._move)]
        game = play(_RULES, [flipd.bots.greedy] * 2, self._record.seed, 1000, start=start)
        later = count_of(len(game.moves), "move")
        ending = f"{_NAMES[game.winners[0]]} wins" if game.winners else "there is still no winner"
        self._show(f"If both switch to their highest cards, {ending} {later} later.")
        self._announce(self.view["rescue"])

    @action
    def _another(self) -> None:
        state = {"deal": self._deal + 1, "move": 0}
        self._restore(state)
        self._save(state)
        self._announce("A new deal.")
