"""What Flip Seven tells the lab: its bots, its exact figures, and its games played in batches."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from flipkit.bots import KeptLegal, random_bot
from flipkit.errors import FlipkitError
from flipkit.flipseven.bots import steady
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver.batch import Batch
from flipkit.flipseven.solver.chances import finding_coach
from flipkit.flipseven.solver.duel import HouseDuel, dueling
from flipkit.flipseven.solver.evaluate import evaluate
from flipkit.flipseven.solver.figures import Figures
from flipkit.flipseven.solver.sheets import count_sheets
from flipkit.flipseven.solver.solve import solving as solving_alone
from flipkit.game import Bot
from flipkit.solving.limits import Unsolvable, too_large
from flipkit.stepping import Steps, finish
from flipkit.story import Story

_QUICK_TO_SOLVE = 50_000  # sheets: a sweep solves every setting, so each must be quick
_QUICK_TO_DUEL = 600
_STEADY_IF_LEGAL = KeptLegal(steady)
batch_of = Batch.of


def ladder(rules: Rules, players: int = 2) -> dict[str, Bot]:
    if rules._what_a_subclass_changes():
        return {"random": random_bot, "steady": _STEADY_IF_LEGAL}
    bots: dict[str, Bot] = {"random": random_bot, "steady": steady}
    best = _best_play(rules, players)
    return bots | {"best": best} if best else bots


def exact(rules: Rules, bot: Bot, players: int) -> dict[str, Any]:
    if count_sheets(rules) > _QUICK_TO_SOLVE:
        return {}
    known: dict[str, Any] = {}
    try:
        if rules.house:
            _under_house_rules(rules, bot, players, known)
        else:
            figures = evaluate(bot, rules)
            known["seats"] = figures.seat_odds(players)
            known["turns"] = _mean_length(figures, players)
    except FlipkitError as error:  # the bot uses chance, say: simulation will do
        if rules.house and isinstance(error, Unsolvable):
            known["why_not"] = error.fault
    return known


def _under_house_rules(rules: Rules, bot: Bot, players: int, known: dict[str, Any]) -> None:
    best: Any = finish(finding_coach(rules, players, quick=True))
    if (isinstance(best, HouseDuel) or not best._game.is_own) and bot is not best.bot:
        raise Unsolvable("under these house rules, only the best bot's figures can be worked out")
    if isinstance(best, HouseDuel):
        share = best.first_player_wins + best.draws / 2
        known["seats"] = share, 1 - share
    else:
        figures = best if bot is best.bot else evaluate(bot, rules)
        known["seats"] = figures.seat_odds(players)
    if "lost turns" in best._game.positions.noticed:
        raise Unsolvable("a playtest doesn't count a turn that is sat out, and the solver does")
    is_duel = isinstance(best, HouseDuel)
    known["turns"] = best.expected_turns if is_duel else _mean_length(figures, players)


def solving(rules: Rules, players: int, quick: bool) -> Steps[Any]:
    """For `flipkit.solve`. None leaves the game to the solver that takes any game."""
    if rules._what_a_subclass_changes() or (players == 2 and rules.equal_turns and not rules.house):
        return None
    most = _QUICK_TO_DUEL if players == 2 else _QUICK_TO_SOLVE
    if quick and not rules.house and count_sheets(rules) > most:
        raise too_large(most, "sheets, when they are wanted at once")
    if players == 2:
        return (yield from dueling(rules, quick))
    return (yield from solving_alone(rules, quick, is_alone=True))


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


def _best_play(rules: Rules, players: int) -> Bot | None:
    if count_sheets(rules) > _QUICK_TO_SOLVE:
        return None
    try:
        return finish(finding_coach(rules, players, quick=True)).bot
    except FlipkitError:
        return None


def _mean_length(figures: Figures, players: int) -> float:
    """Add up, over every turn of every round, the chance that the game gets that far."""
    going = np.append(figures._listed[::-1].cumsum()[::-1], 0)  # a sheet outlasts each round
    before, after = going[:-1], going[1:]
    if figures.rules.equal_turns:
        return float(players * (before**players).sum())
    return float(sum((after**seat * before ** (players - seat)).sum() for seat in range(players)))
