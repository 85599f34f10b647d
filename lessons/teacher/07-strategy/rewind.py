"""One decision, replayed again and again with new luck."""

from dataclasses import dataclass, field
from functools import cache
from random import Random

from flipkit import flipseven
from flipkit.probability import Distribution
from flipkit.probability.formats import number
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_RULES = flipseven.Rules(goals={5: 1, 7: 1})
_MATCHES = 5
_MOVES: dict[str, flipseven.Keep | flipseven.Reflip] = {
    "Ana": flipseven.Keep(),
    "Ben": flipseven.Reflip(misses=_RULES.coins - _MATCHES),
}
_TILES = 60
_ENOUGH = 1_000


@cache
def _this_turn(name: str) -> Distribution[int]:
    return flipseven.reflip_outcomes(_RULES, _MATCHES, _MOVES[name])


@cache
def _next_tick(needs: frozenset[int]) -> Distribution[int]:
    """The box that best play ticks in a turn, or 0 for none."""
    ticks = flipseven.solve(_RULES).tick_chances(dict.fromkeys(needs, 1))
    return Distribution({0: 1 - sum(ticks.values()), **ticks})


def future(name: str, luck: Random) -> tuple[int, int]:
    """The count that this turn ends on, and the turns that best play then needs."""
    count = _this_turn(name).sample(luck)
    needs, turns = frozenset(_RULES.goals) - {count}, 0
    while needs:
        needs, turns = needs - {_next_tick(needs).sample(luck)}, turns + 1
    return count, turns


@dataclass
class Replays:
    played: Whole = 0
    totals: dict[str, Whole] = field(default_factory=lambda: dict.fromkeys(_MOVES, 0))
    wins: dict[str, Whole] = field(default_factory=lambda: dict.fromkeys(_MOVES, 0))


class Rewind(Interactive[Replays]):
    _module = "rewind.js"

    def draw(self) -> View:
        played = self.state.played
        latest = [self._replay_number(index) for index in range(played)[-_TILES:]]
        ends = {name: count for name, (count, _) in latest[-1].items()} if latest else {}
        return {
            "played": played,
            "totals": {name: self.state.totals[name] for name in _MOVES},
            "wins": {name: self.state.wins[name] for name in _MOVES},
            "turns": [[turns for _, turns in each.values()] for each in latest],
            "sides": {n: ("H" * ends.get(n, _MATCHES)).ljust(_RULES.coins, "T") for n in _MOVES},
            "ticks": {
                name: f"a {flipseven.box_name(count)}" if count in _RULES.goals else "nothing"
                for name, count in ends.items()
            },
            "tiles": _TILES,
            "enough": _ENOUGH,
        }

    def is_finished(self) -> bool:
        return self.state.played >= _ENOUGH

    @action
    def replay(self, times: int) -> None:
        state = self.state
        for _ in range(check_whole("times", times, 1, _ENOUGH)):
            taken = {name: turns for name, (_, turns) in self._replay_number(state.played).items()}
            for name, turns in taken.items():
                state.totals[name] += turns
                state.wins[name] += turns < max(taken.values())
            state.played += 1
        averages = (f"{name} {number(state.totals[name] / state.played, 1)}" for name in _MOVES)
        self.announce(f"Average turns still needed: {', '.join(averages)}.")

    def _replay_number(self, index: int) -> dict[str, tuple[int, int]]:
        luck = self.rng(index)
        return {name: future(name, luck) for name in _MOVES}
