"""The figures of `Figures`, for one way of playing under house rules."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from flipkit import markup
from flipkit.errors import FlipkitError
from flipkit.flipseven.solver import _waiting
from flipkit.flipseven.solver._house import HouseGame, between_players
from flipkit.flipseven.solver.figures import Figures
from flipkit.flipseven.solver.sheets import AnySheet, Array, check_sheet
from flipkit.probability.formats import number, percent
from flipkit.solving import limits
from flipkit.solving.best import Play
from flipkit.solving.lengths import outlasting
from flipkit.solving.solved import found
from flipkit.turns.cells import Values
from flipkit.turns.pause import Pause
from flipkit.turns.step import PLAYER


class HouseFigures(Figures):
    def __init__(self, game: HouseGame, play: Play) -> None:
        self.rules, self._game, self._play = game.rules, game, play
        self._live_curve = lru_cache(maxsize=256)(lambda node: outlasting(play, node, 1e-6))

    def _from(self, start: Values) -> "HouseFigures":
        """The same way of playing, from a sheet that the rules never lead to."""
        raise NotImplementedError

    @property
    def chance_to_win(self) -> float:
        return self._play.endings[0]

    @property
    def expected_turns(self) -> float:
        self._check_counts_turns()
        return self._play.mean_turns

    @cached_property
    def sd(self) -> float:
        self._check_counts_turns()
        return self._play.chain.sd(-self._play.values[self._play.layers.stops])

    def seat_odds(self, players: int = 2) -> tuple[float, ...]:
        if (players := self.rules._check_players(players)) == 1:
            return (self.chance_to_win,)
        self._check_is_a_race()
        return self._race([self._curve] * players)

    def turns_from(self, sheet: AnySheet) -> float:
        if not any(check_sheet(self.rules, sheet)):
            return 0.0
        figures, node = self._at(sheet)
        figures._check_counts_turns()
        return figures._play.figure(figures._play.values[node])

    def tick_chances(self, sheet: AnySheet) -> dict[int, float]:
        needs = check_sheet(self.rules, sheet)
        if not any(needs):
            return {}
        figures, node = self._at(sheet)
        play = figures._play
        if not play.layers.is_by_turns:
            raise limits.refusal(
                "one turn can go round in circles here, so its ticks aren't listed"
            )
        each = figures._game.ticks(play, node, np.array([node]))[0, :-1]
        return {box: float(p) for box, p in zip(self.rules.goals, each, strict=True) if needs[box]}

    def _at(self, sheet: AnySheet) -> tuple["HouseFigures", int]:
        start = self._game.start_with(check_sheet(self.rules, sheet))
        node = self._game.find(start)
        return (self._from(start), 0) if node is None else (self, node)

    def _live_chances(self, pause: Pause) -> tuple[float, ...]:
        """Each seat's chance to win from here, if all play this way."""
        game, mover = self._game, pause.position[PLAYER]
        if pause.plan.players == 1:
            return (1.0 if self._play.graph.counts_turns else game.solved.figure(game.node(pause)),)
        self._check_is_a_race()
        if game.is_dealing(pause):
            nodes = [found(game.find(*moment)) for moment in game.dealt(pause)]
            nodes += [0] * (pause.plan.players - len(nodes))
            return self._race([self._live_curve(node) for node in nodes])
        curves = []
        for seat in range(pause.plan.players):
            node, sits_out = (game.node(pause), 0) if seat == mover else game.waiting(pause, seat)
            is_done = node is None and self.rules.equal_turns
            curve = np.zeros(1) if is_done else self._live_curve(found(node))
            curves.append(np.append(np.ones((seat < mover) + sits_out), curve))
        return self._race(curves)

    def _race(self, curves: Sequence[Array]) -> tuple[float, ...]:
        rounds = np.arange(max(map(len, curves)) + 1)
        padded = [np.pad(curve, (0, len(rounds) - len(curve))) for curve in curves]
        return _waiting.race(rounds, padded, self.rules.equal_turns)

    @cached_property
    def _curve(self) -> Array:
        self._check_counts_turns()
        if self.expected_turns == np.inf:
            raise FlipkitError(
                "this bot may never finish. Change what it does where it is `stuck`."
            )
        return outlasting(self._play, 0, 1e-14)

    @cached_property
    def _listed(self) -> Array:
        if len(self._curve) > _waiting.MAX_LISTED_TURNS:
            raise _waiting.too_long_to_list(self.expected_turns)
        chances = -np.diff(self._curve, append=0)
        return np.where(chances > 1e-14 * self._curve, chances, 0)  # less is a rounding error

    def _check_counts_turns(self) -> None:
        if not self._play.graph.counts_turns:
            fault = (
                "no way of playing is sure to win under these house rules, so a game has no "
                f"average length. The best chance is {percent(self._game.play.endings[0], 2)}"
            )
            raise limits.Unsolvable(
                f"{fault}. Ask for chance_to_win.", on_page=f"{fault}.", fault=fault
            )

    def _check_is_a_race(self) -> None:
        """The players must be separate runners, who are stopped only by the first to finish."""
        if not self._game.is_own:
            raise between_players(self.rules)
        self._check_counts_turns()
        is_out_of_order = self.rules.equal_turns and "order" in self._game.positions.noticed
        if is_out_of_order or self._fills_a_sheet_unnoticed:
            raise limits.refusal(
                "under these house rules, when a game ends depends on the other players' turns, "
                "so the seats' chances can't be worked out from one player's",
                "For two players and a short sheet, use flipseven.duel(rules)",
            )

    @cached_property
    def _fills_a_sheet_unnoticed(self) -> bool:
        stops = self._play.layers.stops
        going = stops[self._play.graph.degree(stops) > 0]
        return not self._game.needs(going).any(axis=0).all()

    def _figures_html(self, caption: str) -> str:
        rows: list[tuple[str, Any]] = []
        chart = ""
        if self.chance_to_win < 1:
            rows.append(("Chance to win", percent(self.chance_to_win)))
        with suppress(FlipkitError):
            rows.append(("Expected turns", number(self.expected_turns)))
            rows.append(("Standard deviation", number(self.sd)))
            rows.append(("Half of all games are won by turn", number(self.turns.median)))
            rows.append(("99% are won by turn", number(self.turns.quantile(0.99))))
            chart = self.turns.chart(title="Turns to win", x_label="Turns").html
        with suppress(FlipkitError):
            rows.append(("The first of two such players wins", percent(self.seat_odds(2)[0])))
        return markup.table(caption, ("Figure", "Value"), rows) + chart
