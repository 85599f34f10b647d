"""Quick Pig on the real board, with a note of what each of the student's holds gave up."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any

import flipkit
from flipkit_widgets import board
from flipkit_widgets.boards import Board
from flipkit_widgets.lessons.interactive import Interactive, View, Whole

_CAUTION, _HOLDS_KEPT = 8, 50


@flipkit.new_game(each={"score": 0}, shared={"pot": 0}, goal=20, bust=1, players=2)
def quick_pig(turn: Any) -> None:
    """Roll as often as you dare, adding each roll to the pot. Roll {bust} or less, and you lose the
    pot and your turn. Hold to bank it. You win as soon as your score and the pot make {goal}."""
    if turn.pot and turn.choose("roll", "hold") == "hold":
        turn.score += turn.pot
        turn.end(pot=0)
    face = turn.roll(6)
    if face <= turn.rules.bust:
        turn.end(pot=0)
    turn.pot += face
    if turn.score + turn.pot >= turn.rules.goal:
        turn.score += turn.pot
        turn.win()


def solved(**settings: int) -> Any:
    return flipkit.solve(quick_pig(**settings), progress=False)


def percy(view: Any, rng: Random) -> str:
    """Holds once the pot is worth keeping."""
    return "hold" if view.pot >= _CAUTION else "roll"


percy.__name__ = "Percy"  # as the board shows it


@dataclass
class Hold:
    """The pot that was banked, and the chance to win after each move."""

    pot: Whole
    hold: float
    roll: float


@dataclass
class Played:
    games: Whole = 0
    rolls: Whole = 0
    holds: list[Hold] = field(default_factory=list)


class PlayPig(Interactive[Played]):
    _module = "pig.js"

    @cached_property
    def table(self) -> Board:
        table = board(quick_pig, ["", percy], seed=self.seed(), pace="fast", remember="lesson-17")
        table.on_finish(self._note)
        return table

    def draw(self) -> View:
        return {"child": self.table.model_id}

    def is_finished(self) -> bool:
        return self.state.games > 0

    def value(self) -> list[int]:
        """The pots at which the student held."""
        return [hold.pot for hold in self.state.holds]

    def close(self) -> None:
        if "table" in vars(self):
            self.table.close()
        super().close()

    def _note(self, record: flipkit.Record) -> None:
        with self.changing():
            played = self.state
            played.games += 1
            for state, move in zip(record.replay(), record.moves, strict=False):
                if self.table.names[state.player] == percy.__name__:
                    continue
                played.rolls += move == "roll"
                if move == "hold" and len(played.holds) < _HOLDS_KEPT:
                    chances = {each.move: each.value for each in solved().advice(state).options}
                    played.holds.append(Hold(state.view(state.player).pot, **chances))
            self.share("choices", {"Roll": played.rolls, "Hold": len(played.holds)})
