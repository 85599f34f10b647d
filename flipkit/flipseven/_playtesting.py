"""What Flip Seven tells the lab: its bots, its exact figures, and its games played in batches."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from flipkit.bots import KeptLegal, random_bot
from flipkit.errors import FlipkitError
from flipkit.flipseven.bots import steady
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver.batch import Batch
from flipkit.flipseven.solver.evaluate import evaluate
from flipkit.flipseven.solver.figures import Figures
from flipkit.flipseven.solver.sheets import count_sheets
from flipkit.flipseven.solver.solve import solve
from flipkit.game import Bot
from flipkit.story import Story

_QUICK_TO_SOLVE = 50_000  # sheets: a sweep solves every setting, so each must be quick
_STEADY_IF_LEGAL = KeptLegal(steady)
batch_of = Batch.of


def ladder(rules: Rules) -> dict[str, Bot]:
    if rules._why_not_modelled():
        return {"random": random_bot, "steady": _STEADY_IF_LEGAL}
    bots: dict[str, Bot] = {"random": random_bot, "steady": steady}
    best = _best_play(rules)
    return bots | {"best": best} if best else bots


def exact(rules: Rules, bot: Bot, players: int) -> dict[str, Any]:
    if count_sheets(rules) > _QUICK_TO_SOLVE:
        return {}
    known: dict[str, Any] = {}
    try:
        figures = evaluate(bot, rules)
        known["seats"] = figures.seat_odds(players)
        known["turns"] = _mean_length(figures, players)
    except FlipkitError:  # the bot uses chance, say, or the tail is too long: simulation will do
        pass
    return known


def stories(
    rules: Rules, batch: Any, seeds: Sequence[int], players: int, max_moves: int
) -> Iterator[Story]:
    games = batch.play(seeds, np.zeros((len(seeds), players), int), max_moves, trace=True)
    idle_calls = games.turns if rules.p_heads == 0.5 else 0  # as in State.choices
    alternatives = (games.options - games.decisions - idle_calls).tolist()
    for game, (turns, won) in enumerate(zip(games.turns.tolist(), games.winners, strict=True)):
        if winners := tuple(won.nonzero()[0].tolist()):
            movers = [turn % players for turn in range(turns)]
            standings = (-games.trace[game, : turns + 1]).tolist()
            yield Story(winners, movers, standings, int(games.decisions[game]), alternatives[game])
        else:
            yield Story()


def _best_play(rules: Rules) -> Bot | None:
    try:
        return solve(rules).bot if count_sheets(rules) <= _QUICK_TO_SOLVE else None
    except FlipkitError:
        return None


def _mean_length(figures: Figures, players: int) -> float:
    """Add up, over every turn of every round, the chance that the game gets that far."""
    going = np.append(figures._listed[::-1].cumsum()[::-1], 0)  # a sheet outlasts each round
    before, after = going[:-1], going[1:]
    if figures.rules.equal_turns:
        return float(players * (before**players).sum())
    return float(sum((after**seat * before ** (players - seat)).sum() for seat in range(players)))
