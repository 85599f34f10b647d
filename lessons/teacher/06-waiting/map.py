"""A sheet with two boxes left, drawn as a Markov chain that a counter walks through."""

from dataclasses import dataclass
from functools import cache

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability import Distribution, percent
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, Place, View, Whole, action

_PAIRS = ((2, 7), (3, 4), (2, 6))


@dataclass
class Stop:
    """A place on the map."""

    needs: tuple[int, ...]
    turns_left: float
    exits: Distribution[int] | None  # where one turn leads, by number


@cache
def stops_for(first: int, second: int, reflips: int) -> list[Stop]:
    best = flipseven.solve(flipseven.Rules(goals={first: 1, second: 1}, reflips=reflips))
    places, stops = [(first, second), (second,), (first,), ()], []
    for needs in places[:-1]:
        sheet = dict.fromkeys(needs, 1)
        ticks = best.tick_chances(sheet)
        exits = {tuple(box for box in needs if box != count): p for count, p in ticks.items()}
        exits[needs] = 1 - sum(ticks.values())  # a turn that ticks nothing leads back here
        numbered = Distribution({places.index(to): chance for to, chance in exits.items()})
        stops.append(Stop(needs, best.turns_from(sheet), numbered))
    return [*stops, Stop((), 0, None)]


def _names(boxes: tuple[int, ...], between: str = " and ") -> str:
    return between.join(map(flipseven.box_name, boxes))


@dataclass
class Walks:
    pair: Whole = 0
    walk: Whole = 0
    turn: Whole = 0
    finished: Whole = 0


class SheetMap(Interactive[Walks]):
    _module = "map.js"
    goal = 2

    def __init__(self, place: Place, boxes: tuple[int, int] = _PAIRS[0], reflips: int = 0) -> None:
        if not isinstance(boxes, tuple | list) or len(boxes) != 2 or boxes[0] == boxes[1]:
            raise FlipkitError("The map needs two different boxes, such as boxes=(2, 7).")
        flipseven.Rules(goals=dict.fromkeys(boxes, 1), reflips=reflips)  # refuses what can't be
        super().__init__(place)
        self.pairs = list(dict.fromkeys([(boxes[0], boxes[1]), *_PAIRS]))
        self.reflips = reflips

    def stops(self) -> list[Stop]:
        return stops_for(*self.pairs[self.state.pair], self.reflips)

    def path(self) -> list[int]:
        stops, luck, path = self.stops(), self.rng(self.state.walk), [0]
        while exits := stops[path[-1]].exits:
            path.append(exits.sample(luck))
        return path

    def draw(self) -> View:
        return {
            **vars(self.state),
            "pairs": [_names(pair, " + ") for pair in self.pairs],
            "places": [self.describe(stop) for stop in self.stops()],
            "arrows": [
                {"from": at, "to": to, "chance": float(chance), "label": percent(chance)}
                for at, stop in enumerate(self.stops())
                if stop.exits
                for to, chance in stop.exits.items()
            ],
            "path": self.path(),
            "toGo": max(0, self.goal - self.state.finished),
        }

    def describe(self, stop: Stop) -> View:
        return {
            "needs": _names(stop.needs),
            "boxes": [[count, count not in stop.needs] for count in self.pairs[self.state.pair]],
            "left": number(stop.turns_left, 1) if stop.needs and self.state.finished else "",
        }

    def is_finished(self) -> bool:
        return self.state.finished >= self.goal

    @action
    def reach(self, turn: int) -> None:
        path = self.path()
        turn = check_whole("turn", turn, 0, len(path) - 1)
        if self.state.turn < turn == len(path) - 1:
            self.state.finished += 1
        self.state.turn = turn
        needs = _names(self.stops()[path[turn]].needs) or "nothing"
        self.announce(f"After {count_of(turn, 'turn')}, you need {needs}.")

    @action
    def start_over(self, pair: int) -> None:
        self.state.pair = check_whole("pair", pair, 0, len(self.pairs) - 1)
        self.state.walk += 1
        self.state.turn = 0
