"""Invent a game from menus, then play it, solve it and mend it."""

import re
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

import flipkit
from flipkit import FlipkitError
from flipkit.classroom.arcade import menu_game as menus
from flipkit.classroom.arcade.menu_game import Design, Move
from flipkit.settings import check_whole
from flipkit.typed import Misfit, from_data, to_data
from flipkit_widgets import board
from flipkit_widgets.kit import Widget
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

from .verdict import LEAST_SHARE, Verdict, verdict_on

_TO_FINISH, _VERSIONS_KEPT = 3, 8
_MENUS = {
    "goal": [[goal, f"First to {goal}"] for goal in menus.GOALS],
    "needs": [[n, f"On {menus.roll_words(n)}" if n > 1 else "Always"] for n in menus.ROLLS],
    "prize": [
        [name, re.sub("(up to )?N", "points", each.words)] for name, each in menus.PRIZES.items()
    ],
    "amount": [[amount, str(amount)] for amount in menus.AMOUNTS],
    "flop": [[name, each.words] for name, each in menus.FLOPS.items()],
}


@dataclass
class Version:
    number: Whole
    design: Design
    verdict: Verdict
    first_player_wins: float


@dataclass
class Bench:
    design: Design = field(default_factory=Design)
    versions: list[Version] = field(default_factory=list)
    shuffles: Whole = 0


class Workshop(Interactive[Bench]):
    _module = "workshop.js"
    _table: Widget | None = None
    _on_table: Design | None = None

    def draw(self) -> View:
        design, versions = self.state.design, self.state.versions
        solved = next((each for each in versions if each.design == design), None)
        is_on_table = self._on_table == design
        return {
            "design": design,
            "menus": _MENUS,
            "counted": [name for name, each in menus.PRIZES.items() if "N" in each.words],
            "rules": design.rules,
            "source": design.source,
            "least": LEAST_SHARE,
            "solved": solved,
            "map": _solved(design).picture().html if solved else "",
            "versions": versions[::-1],
            "child": self._table.model_id if self._table and is_on_table else "",
        }

    def is_finished(self) -> bool:
        return any(v.verdict.passes or v.number >= _TO_FINISH for v in self.state.versions)

    def value(self) -> Any:
        """The game as it stands."""
        return self.state.design.game

    def close(self) -> None:
        self._clear_table()
        super().close()

    @action
    def change(self, part: str, to: Any, move: int | None = None) -> None:
        """Set one part of the game, or of one of its moves."""
        if part in ("title", "name"):
            to = " ".join(str(to).split())
            if not menus.WORDS.fullmatch(to):
                raise FlipkitError("Give it a name of 1 to 20 letters, numbers and spaces.")
        data = to_data(self.state.design)
        changed = data if move is None else data["moves"][check_whole("the move", move, 0, 2)]
        changed[part] = to
        try:
            design = from_data(Design, data)
        except Misfit:
            raise FlipkitError("That isn't on the menu. Choose one of its options.") from None
        if len({each.name.lower() for each in design.moves}) < len(design.moves):
            raise FlipkitError(f"You have a move called {to} already. Choose another name.")
        self.state.design = design

    @action
    def shuffle(self) -> None:
        """New moves under the same names. The first one scores, so that someone can win."""
        self.state.shuffles += 1
        rng, moves = self.rng(self.state.shuffles), self.state.design.moves
        for place, prize in enumerate(["score", *rng.sample(list(menus.PRIZES), 2)]):
            needs, flop = rng.randint(2 if place else 1, 5), rng.choice(list(menus.FLOPS))
            amount = 1 if prize == "again" else needs + rng.randint(0, 2)
            moves[place] = Move(moves[place].name, needs, prize, amount, flop)
        self.announce(" ".join(self.state.design.rules))

    @action
    def go_back(self, number: int) -> None:
        for version in self.state.versions:
            if version.number == number:
                self.state.design = deepcopy(version.design)

    @action
    def solve(self) -> None:
        design, versions = self.state.design, self.state.versions
        if any(each.design == design for each in versions):
            return
        best, number = _solved(design), versions[-1].number + 1 if versions else 1
        verdict = verdict_on(best)
        verdict.shares = {move.name: verdict.shares.get(move.name, 0.0) for move in design.moves}
        version = Version(number, deepcopy(design), verdict, best.first_player_wins)
        self.state.versions = [*versions, version][-_VERSIONS_KEPT:]
        self._clear_table()
        self.announce(verdict.words)
        if number == 1:
            self.share("first-drafts", "Passed" if verdict.passes else "Needed mending")

    @action
    def play(self, against_a_friend: bool) -> None:
        seats = ["", "Friend" if against_a_friend else "perfect"]
        self._lay(board(self.state.design.game, seats, pace="fast", remember=False))

    @action
    def send_to_class(self) -> None:
        from flipkit_widgets.classroom.arcade import SendToClass

        self._lay(SendToClass(self.state.design.game, 2, self.state.design.title))

    def _lay(self, widget: Widget) -> None:
        self._clear_table()
        self._table, self._on_table = widget, deepcopy(self.state.design)

    def _clear_table(self) -> None:
        if self._table:
            self._table.close()
        self._table = None


def _solved(design: Design) -> Any:
    return flipkit.solve(design.game, progress=False)
