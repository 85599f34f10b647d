"""The rules of Flip Seven that a designer can change."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar

from flipkit.errors import RulesError
from flipkit.flipseven.goals import Goals, check_goals
from flipkit.flipseven.house_state import HouseState
from flipkit.flipseven.state import State
from flipkit.flipseven.step import plan_for
from flipkit.game import Bot, setting
from flipkit.seeds import settle
from flipkit.story import Story
from flipkit.turns.housed import Housed, house_field
from flipkit.turns.pause import Pause
from flipkit.turns.rule import HouseRule
from flipkit.turns.step import Plan

_STANDARD_SHEET: Mapping[int, int] = Goals({2: 6, 3: 5, 4: 4, 5: 3, 6: 2, 7: 1})


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Housed):
    """Flip Seven. With no arguments, the rulebook's game."""

    game = "flip-seven"
    title = "Flip Seven"
    seats = range(1, 8)
    ahead = "the fewest boxes left"
    _package = "flipkit.flipseven"
    _hooks = ("start", "_begin", "_exact_p_heads")
    _analyst: ClassVar[Any]
    """Gives whatever works out this game's odds. The package sets it: rules know no solver."""

    coins: int = setting(7, "Coins", 1, 20)
    p_heads: float = setting(0.5, "Chance of heads", 0, 1)
    goals: Mapping[int, int] = setting(_STANDARD_SHEET, "Boxes for each count of matches")
    reflips: int = setting(1, "Reflips in a turn", 0, 5)
    reflip_matches: bool = setting(True, "Coins that match may be reflipped")
    equal_turns: bool = setting(False, "The last round is played out")
    house: tuple[HouseRule, ...] = house_field()

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < self.p_heads < 1:
            fault = "the coins always land the same way. Choose a chance above 0 and below 1."
            raise RulesError(
                f"with p_heads={self.p_heads:g} {fault}",
                on_page=f"with “Chance of heads” at {self.p_heads:g}, {fault}",
            )
        object.__setattr__(self, "goals", check_goals(self.goals, self.coins))
        self._check_house()

    def start(self, players: int = 2, seed: int | None = None) -> State:
        """A new game with blank sheets. Seat 0 calls first."""
        if self.house:
            plan = self._plan(self._check_players(players))
            return HouseState.at(Pause.reach(plan, plan.places.start), settle(seed))
        blank = tuple(self.goals.get(matches, 0) for matches in range(self.coins + 1))
        return State(self, settle(seed), (blank,) * self._check_players(players))

    def ladder(self) -> dict[str, Bot]:
        return dict(self._analyst().ladder(self))

    def _ladder_for(self, players: int) -> dict[str, Bot]:
        is_own = self.house and type(self).ladder is Rules.ladder  # the best bot may be a duel's
        return dict(self._analyst().ladder(self, players)) if is_own else self.ladder()

    def _usual_bot_for(self, players: int) -> Bot:
        is_own = type(self).usual_bot is Housed.usual_bot
        return list(self._ladder_for(players).values())[-1] if is_own else self.usual_bot()

    def exact(self, bot: Bot, players: int) -> dict[str, Any]:
        return dict(self._analyst().exact(self, bot, players))

    def _stories(
        self, batch: Any, seeds: Sequence[int], players: int, max_moves: int
    ) -> Iterable[Story]:
        yield from self._analyst().stories(self, batch, seeds, players, max_moves)

    @cached_property
    def _exact_p_heads(self) -> Fraction:
        """The fraction that the designer meant: 0.6 is 3/5, and 1/3 is a third."""
        simple = Fraction(self.p_heads).limit_denominator(10**6)
        return simple if float(simple) == self.p_heads else Fraction(repr(self.p_heads))

    def _batch(self, bots: Sequence[Bot]) -> Any:
        """A fast player of many games between these bots, or None if they don't fit in tables."""
        return self._analyst().batch_of(self, bots)

    def _plan(self, players: int) -> Plan:
        return plan_for(self, players)

    def _store(self, name: str, value: Any) -> Any:
        if name == "goals":
            return {str(key): boxes for key, boxes in value.items()}
        return super()._store(name, value)

    @classmethod
    def _fetch(cls, name: str, stored: Any, using: Sequence[Any]) -> Any:
        if name != "goals" or not isinstance(stored, dict):
            return super()._fetch(name, stored, using)
        for key in stored:
            if key in cls()._values():
                raise RulesError(f"{key} is inside [goals]. Move it above the [goals] line.")
        goals = {int(k) if k.isdecimal() and len(k) < 9 else k: v for k, v in stored.items()}
        if len(goals) < len(stored):
            raise RulesError("[goals] lists one count twice. Keep one line for each count.")
        return goals

    def _begin(self, players: int, seed: int, setup: Any) -> State:
        state = self.start(players, seed)
        return state if setup is None else state._set_up(**setup)

    def _show(self, name: str) -> str:
        if name == "goals":
            return ", ".join(f"{boxes} of {matches}" for matches, boxes in self.goals.items())
        return super()._show(name)
