"""The answers under house rules. They take seconds, so each is shown as it is found."""

import asyncio
from collections.abc import Callable
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.flipseven import Rules
from flipkit.flipseven.solver.duel import duel_async
from flipkit.flipseven.solver.solve import solving
from flipkit.lab.playtest import Playtest, playtest
from flipkit.solving.limits import BetweenPlayers, TooLarge, Unsolvable
from flipkit.stepping import Steps, finish_async
from flipkit_widgets.odds import _estimates, _panels
from flipkit_widgets.odds._first_turn import aimed_chances

SIMULATED_GAMES = 500

Answers = dict[str, Any]


class HouseOdds:
    def __init__(self, rules: Rules, players: int, show: Callable[[Answers], None]) -> None:
        self.rules, self._players, self._show = rules, players, show
        self._found = _panels.blank(rules, "Working it out…")
        self._found["turn"] = self._found["length"]
        self._progress(0)

    async def work_out(self, patient: bool) -> None:
        """Unless it is `patient`, it gives up on rules that would take long."""
        try:
            aimed = await finish_async(aimed_chances(self.rules, self._players))
            self._found["turn"] = _panels.first_turn(self.rules, aimed)
        except FlipkitError as error:
            self._found["turn"] = {"chart": "", "says": _panels.sentence(error)}
        try:
            await finish_async(solving(self.rules, quick=not patient), self._progress)
        except BetweenPlayers as error:
            await self._duel(error)
        except FlipkitError as error:
            self._say_why_not(error, can_wait=not patient)
        else:
            await self._draw_solved(patient)

    async def simulate(self) -> None:
        """Estimate whatever has no exact answer."""
        gaps = {name for name in ("length", "seats", "skill") if not self._found[name]["chart"]}
        if any(figure["value"] == _panels.UNKNOWN for figure in self._found["headlines"]):
            gaps.add("headlines")

        def games() -> Steps[Playtest]:
            for test in playtest.steps(self.rules, self._players, SIMULATED_GAMES):
                yield test
            return test

        def draw(test: Playtest) -> None:
            found = _estimates.from_playtest(test)
            self._found |= {name: found[name] for name in gaps & found.keys()}
            says = (
                "Simulated figures are estimates. Their 95% intervals show how far to trust them."
            )
            self._tell(says, done=None if test.finished else test.progress)

        self._tell("Simulating…", done=0)
        try:
            draw(await finish_async(games(), draw))
        except FlipkitError as error:
            self._tell(_panels.sentence(error))

    async def _draw_solved(self, patient: bool) -> None:
        rules, found = self.rules, self._found
        found["length"] = _panels.or_why_not(_panels.length, rules)
        await asyncio.sleep(0.01)
        found["seats"] = _panels.or_why_not(_panels.seats, rules, self._players)
        found["skill"] = {**_panels.or_why_not(_panels.skill, rules, {}), "offer": patient}
        found["headlines"] = _panels.headlines(rules, self._players)
        if all(found[name]["chart"] for name in ("length", "seats", "skill")):
            self._tell("")
        else:
            self._tell("Some of these have no exact answer.", "simulate")

    async def _duel(self, why: Unsolvable) -> None:
        if self._players != 2:
            return self._say_why_not(why)
        try:
            duel = await duel_async(self.rules, progress=self._progress)
            self._found |= _estimates.from_duel(self.rules, duel)
        except FlipkitError as error:
            return self._say_why_not(why, error)
        says = "The simple plans are timed alone, and these rules need other players."
        self._found["skill"] = {"chart": "", "says": says}
        return self._tell("These odds are exact, for two players who play to win.", "simulate")

    def _say_why_not(self, *errors: FlipkitError, can_wait: bool = False) -> None:
        self._found |= _panels.blank(self.rules, "There is no exact answer to show.")
        if not isinstance(errors[-1], Unsolvable):  # a rule is broken, so no game can be played
            self._tell(_panels.sentence(errors[-1]))
        elif can_wait and isinstance(errors[-1], TooLarge):
            self._tell("These rules take too long to solve as you slide.", "solve", "simulate")
        else:
            self._tell(" ".join(map(_panels.sentence, errors)), "simulate")

    def _progress(self, done: float) -> None:
        self._tell("Working out the exact odds…", done=done)

    def _tell(self, says: str, *offers: str, done: float | None = None) -> None:
        """`says` goes above the panels, with a button for each offer, or the share `done`."""
        status = {"says": says, "offers": offers, "done": done} if says else None
        self._show(self._found | {"status": status})
