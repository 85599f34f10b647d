"""Two games on the real board: a usual one, whose choices are noted, and one with a house rule."""

from dataclasses import dataclass, field
from functools import cached_property

from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit_widgets import board
from flipkit_widgets.boards import Board
from flipkit_widgets.lessons.interactive import Interactive, View, action

from .best import RULES, Choice, choices_in

_SEATS = ["", "medium"]
_FEWEST_TURNS = 5
_SHORT_SHEET = dict.fromkeys(RULES.goals, 1)


@dataclass
class Played:
    choices: list[Choice] = field(default_factory=list)
    is_over: bool = False
    is_stopped: bool = False


class WholeGame(Interactive[Played]):
    """The board saves the game. This keeps the choices, until the first game has ended."""

    _module = "game.js"

    @cached_property
    def table(self) -> Board:
        table = board(RULES, _SEATS, seed=self.seed(), pace="fast", remember="lesson-14")
        table.observe(self._note, "record")
        return table

    def draw(self) -> View:
        may_stop = len(self.state.choices) >= _FEWEST_TURNS and not self.is_finished()
        return {"child": self.table.model_id, "mayStop": may_stop}

    def is_finished(self) -> bool:
        return self.state.is_over or self.state.is_stopped

    def value(self) -> list[dict[str, object]]:
        return [
            {"matches": each.matches, "had_a_box": each.has_a_box, "kept": each.kept}
            for each in self.state.choices
        ]

    def close(self) -> None:
        if "table" in vars(self):
            self.table.close()
        super().close()

    @action
    def move_on(self) -> None:
        if len(self.state.choices) < _FEWEST_TURNS:
            raise FlipkitError(f"Play at least {_FEWEST_TURNS} turns first.")
        self.state.is_stopped = True
        self._pool()

    def _note(self, _: object) -> None:
        record = self.table.record
        choices = choices_in(record)
        is_further = len(choices) > len(self.state.choices) or record.winners
        if is_further and not self.state.is_over:
            with self.changing():
                self.state.choices, self.state.is_over = choices, bool(record.winners)
                if self.state.is_over:
                    self._pool()

    def _pool(self) -> None:
        kept = [each.kept for each in self.state.choices if each.has_a_box]
        if kept:
            self.share("in-hand", {"Kept it": kept.count(True), "Reflipped": kept.count(False)})


@flipseven.before_turn
def two_calls(turn: flipseven.Turn, coins: int = 7, reflips: int = 1) -> None:
    """Heads is as usual. Call tails, and your coins are {coins} and your reflips are {reflips}."""
    turn.call = turn.choose("heads", "tails", ask="Heads or tails?")
    if turn.call == "tails":
        turn.coins = coins
        turn.reflips = reflips


@dataclass
class Tried:
    is_begun: bool = False


class OwnGame(Interactive[Tried]):
    _module = "own_game.js"
    table: Board | None = None

    def draw(self) -> View:
        return {"child": self.table.model_id if self.table else ""}

    def is_finished(self) -> bool:
        return self.state.is_begun

    def close(self) -> None:
        if self.table:
            self.table.close()
        super().close()

    @action
    def set_up(self) -> None:
        rule = two_calls.tweak(**self.so_far.get("design", {}))
        rules, old = RULES.tweak(goals=_SHORT_SHEET, house=[rule]), self.table
        self.table = board(rules, _SEATS, pace="fast", remember="lesson-14-own")
        self.state.is_begun = True
        if old:
            old.close()
