"""A stalled deal, replayed until its path bends back on itself."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from flipkit import Record, flipd, play
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, Place, View, Whole, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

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


class Stall:
    """A deal whose position after move `again` is the one after move `first`."""

    def __init__(self, record: Record, first: int, again: int) -> None:
        self.seed, self.first, self.again = record.seed, first, again
        self.states, self.log = list(record.replay()), record.log(_NAMES)

    def place_of(self, move: int) -> int:
        """The earliest move that has the same position."""
        if move < self.again:
            return move
        return self.first + (move - self.first) % (self.again - self.first)

    def said(self, move: int) -> str:
        return self.log[self.place_of(move - 1)] if move else ""


@dataclass
class Replay:
    deal: Whole = 0
    move: Whole = 0


class Loop(Interactive[Replay]):
    _module = "loop.js"

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._stall, self._way_out = lru_cache(maxsize=1)(self._find_stall), ""

    def draw(self) -> View:
        stall, move = self._stall(self.state.deal), self.state.move
        views = [stall.states[stall.place_of(move)].view(seat) for seat in range(2)]
        return vars(self.state) | {
            "deck": deck_for_page(_RULES),
            "place": stall.place_of(move),
            "places": _LONGEST,
            "loop": [stall.first, stall.again] if self.is_finished() else None,
            "said": stall.said(move),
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
            "rescue": self._way_out,
        }

    def is_finished(self) -> bool:
        return self.state.move >= self._stall(self.state.deal).again

    @action
    def step(self, moves: int) -> None:
        """A jump stops at the first repeat, so that nobody misses it."""
        stall = self._stall(self.state.deal)
        move = max(0, self.state.move + check_whole("the number of moves", moves, -1, 1000))
        if not self.is_finished():
            move = min(move, stall.again)
        self.state.move, self._way_out = move, ""
        same = f" The position is the same as after move {stall.place_of(move)}."
        self.announce(f"Move {move:,}. {stall.said(move)}{same if self.is_finished() else ''}")

    @action
    def rescue(self) -> None:
        stall = self._stall(self.state.deal)
        start = stall.states[stall.place_of(self.state.move)]
        game = play(_RULES, [flipd.bots.greedy] * 2, stall.seed, 1000, start=start)
        later = count_of(len(game.moves), "move")
        ending = f"{_NAMES[game.winners[0]]} wins" if game.winners else "there is still no winner"
        self._way_out = f"If both switch to their highest cards, {ending} {later} later."
        self.announce(self._way_out)

    @action
    def another(self) -> None:
        self.state, self._way_out = Replay(self.state.deal + 1), ""
        self.announce("A new deal.")

    def _find_stall(self, deal: int) -> Stall:
        bots = [flipd.bots.lowest] * 2
        games = (play(_RULES, bots, self.seed(deal, attempt), _LONGEST) for attempt in count())
        return next(Stall(game, *loop) for game in games if (loop := _loop_in(game)))
