"""The exact figures for one way of playing, which `solve` and `evaluate` both give."""

from functools import cached_property

import numpy as np

from flipkit import markup
from flipkit.errors import FlipkitError
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _waiting, _wording
from flipkit.flipseven.solver._chain import Chain
from flipkit.flipseven.solver._strategy import Strategy
from flipkit.flipseven.solver.sheets import AnySheet, Array, Sheets
from flipkit.probability import Distribution
from flipkit.probability.formats import number, percent

_QUICK_TO_LIST = 20_000  # turns


class Figures:
    """Each figure is worked out when it is first asked for."""

    rules: Rules
    _sheets: Sheets

    @property
    def _strategy(self) -> Strategy:
        raise NotImplementedError

    @cached_property
    def _chain(self) -> Chain:
        return Chain(self._strategy)

    @cached_property
    def _expected(self) -> Array:
        return self._chain.expected

    @property
    def expected_turns(self) -> float:
        """The mean number of turns that it takes to fill a blank sheet."""
        return float(self._expected[-1])

    @property
    def chance_to_win(self) -> float:
        """For one player: 1, unless a house rule can make them lose."""
        return 1.0

    @property
    def sd(self) -> float:
        """The standard deviation of that number."""
        return self._chain.sd

    @cached_property
    def turns(self) -> Distribution[int]:
        """The chance of filling the sheet in exactly each number of turns."""
        return Distribution(dict(enumerate(self._listed.tolist(), start=1)))

    def seat_odds(self, players: int = 2) -> tuple[float, ...]:
        """Each seat's chance to win when all play this way. A shared win is split evenly."""
        players = self.rules._check_players(players)
        rounds, curve = self._outlasting
        return _waiting.race(rounds, [curve] * players, self.rules.equal_turns)

    def turns_from(self, sheet: AnySheet) -> float:
        """The expected turns left, given the boxes left: `view.needs`, or such as {7: 1}."""
        return float(self._expected[self._sheets.find(sheet)])

    def tick_chances(self, sheet: AnySheet) -> dict[int, float]:
        """For each count that a sheet needs, the chance that the next turn ticks it."""
        sheets, at = self._sheets, self._sheets.find(sheet)
        ticks = zip(sheets.counts, self._chain.ticks[:, at], sheets.needs[:, at], strict=True)
        return {count: float(chance) for count, chance, needed in ticks if needed}

    @cached_property
    def _listed(self) -> Array:
        self._check_finishes()
        return _waiting.list_turns(self._chain)

    @cached_property
    def _outlasting(self) -> tuple[Array, Array]:
        """Numbers of turns, and the chance that a blank sheet takes more than each."""
        self._check_finishes()
        if _waiting.can_list(self._chain, _QUICK_TO_LIST):
            tail = np.append(self._listed[::-1].cumsum()[::-1], 0)
            return np.arange(len(tail)), tail
        # Like seats differ only by their chance of a tie, which is tiny if the spread is huge.
        pace = _waiting.pace_of(self._chain) / (4 if self.sd > 100_000 else 1)
        steps = _waiting.unfinished(self._chain, pace)
        rounds, curve = np.transpose([(turns, chances[-1]) for turns, chances in steps])
        return rounds, curve

    def _check_finishes(self) -> None:
        if self._chain.traps.size:
            sheet = _wording.needing(self._sheets.sheet(self._chain.traps[0]))
            raise FlipkitError(
                f"this bot never finishes: it sticks when it needs {sheet}. "
                "Change what it does on that sheet."
            )

    def _figures_html(self, caption: str) -> str:
        rows = [("Expected turns", number(self.expected_turns))]
        if self._chain.traps.size:
            return markup.table(caption, ("Figure", "Value"), rows)
        rows.append(("Standard deviation", number(self.sd)))
        chart = ""
        if _waiting.can_list(self._chain, _QUICK_TO_LIST):
            rows.append(("Half of all sheets are full by turn", number(self.turns.median)))
            rows.append(("99% are full by turn", number(self.turns.quantile(0.99))))
            chart = self.turns.chart(title="Turns to fill the sheet", x_label="Turns").html
        rows.append(("The first of two such players wins", percent(self.seat_odds(2)[0])))
        return markup.table(caption, ("Figure", "Value"), rows) + chart
