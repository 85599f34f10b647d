"""Computer opponents for any rules, from easy to perfect."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from flipkit.bots import KeptLegal
from flipkit.flipseven.moves import Keep, Move, Reflip
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver._chain import RAREST
from flipkit.flipseven.solver._outlook import Outlook
from flipkit.flipseven.solver.chances import check_duel, finding_coach
from flipkit.flipseven.solver.duel import Duel, DuelBot, can_duel, dueling
from flipkit.flipseven.solver.sheets import check_game
from flipkit.flipseven.solver.solve import SMALL, can_solve, solve
from flipkit.flipseven.solver.turn import Turn
from flipkit.flipseven.view import View
from flipkit.game import Bot
from flipkit.solving.limits import Unsolvable
from flipkit.stepping import finish

_PERFECT = "Watches your sheet too, and always makes the move that wins most often."
_AS_HARD = "Plays as hard does: playing to win is not solved for this game."
_SAFEST = "Gives itself the best chance of winning."


@dataclass(frozen=True)
class Opponent:
    level: str
    description: str
    bot: Bot


def opponents(
    rules: Rules | None = None, players: int = 2, *, duel: Duel | None = None
) -> dict[str, Opponent]:
    """The "easy", "medium", "hard" and "perfect" opponents, each described for this game."""
    rules = check_game(rules)
    players, duel = rules._check_players(players), check_duel(duel)
    if rules._what_a_subclass_changes():
        return _rules_of_thumb()
    if rules.house:
        return _under_house_rules(rules, players, duel)
    quickest: Bot = fewest_turns if can_solve(rules) else rare_boxes_first
    hard = Opponent("hard", _DESCRIPTIONS[quickest], quickest)
    if can_duel(rules, players):
        perfect = Opponent("perfect", _PERFECT, DuelBot(rules, duel))
    else:
        perfect = Opponent("perfect", f"{_AS_HARD} {hard.description}", quickest)
    easy = Opponent("easy", _DESCRIPTIONS[timid], timid)
    medium = Opponent("medium", _DESCRIPTIONS[any_box], any_box)
    return {opponent.level: opponent for opponent in (easy, medium, hard, perfect)}


def _rules_of_thumb() -> dict[str, Opponent]:
    """For a game that the solvers don't model, where no bot can be called the best."""
    bots = {"easy": timid, "medium": any_box, "hard": rare_boxes_first, "perfect": rare_boxes_first}
    warning = "This game is not solved, so it plays as if the rules were the usual ones."
    return {
        level: Opponent(level, f"{warning} {_DESCRIPTIONS[bot]}", KeptLegal(bot))
        for level, bot in bots.items()
    }


def _under_house_rules(rules: Rules, players: int, duel: Duel | None) -> dict[str, Opponent]:
    levels = _rules_of_thumb()
    for level, bot in (("easy", timid), ("medium", any_box)):
        levels[level] = Opponent(level, _DESCRIPTIONS[bot], KeptLegal(bot))
    try:
        coach = finish(finding_coach(rules, players))
    except Unsolvable:
        return levels
    if isinstance(coach, Duel):
        duel = duel or coach
        levels["hard"] = Opponent("hard", _DESCRIPTIONS[rare_boxes_first], levels["hard"].bot)
    else:
        text = _DESCRIPTIONS[fewest_turns] if coach.chance_to_win == 1 else _SAFEST
        levels["hard"] = Opponent("hard", text, coach.bot)
        levels["perfect"] = Opponent("perfect", f"{_AS_HARD} {text}", coach.bot)
        if duel is None and players == 2:
            with suppress(Unsolvable):
                duel = finish(dueling(rules, quick=True))
    if duel and players == 2:
        levels["perfect"] = Opponent("perfect", _PERFECT, duel.bot)
    return levels


def timid(view: View, rng: Random) -> Move:
    if view.call is None:
        return any_box(view, rng)
    if view.needs[view.matches]:
        return Keep()
    a_few = max(1, view.rules.coins // 3)
    if any(view.needs[view.matches :]):
        return Reflip(misses=min(a_few, view.misses))
    return Reflip(matches=min(a_few, view.matches)) if view.rules.reflip_matches else Keep()


def any_box(view: View, rng: Random) -> Move:
    return _outlook(view.rules, _open_boxes(view), rare_first=False).move(view)


def rare_boxes_first(view: View, rng: Random) -> Move:
    return _outlook(view.rules, view.needs, rare_first=True).move(view)


def fewest_turns(view: View, rng: Random) -> Move:
    best = solve(view.rules)
    if best._sheets.size <= SMALL:  # then a table of every sheet is soon made, and quicker to use
        return best._strategy(view)
    return best._outlook(best._sheets.number(view.needs)).move(view)


_DESCRIPTIONS: dict[Bot, str] = {
    timid: "Keeps any tick. Otherwise it reflips just a few coins, and hopes.",
    any_box: "Gives itself the best chance of ticking some box, whichever it is.",
    rare_boxes_first: "Goes for the boxes that will take it longest.",
    fewest_turns: "Fills its sheet in the fewest turns possible, on average.",
}


def _open_boxes(view: View) -> tuple[int, ...]:
    return tuple(min(boxes, 1) for boxes in view.needs)


@lru_cache(maxsize=512)
def _outlook(rules: Rules, weights: tuple[int, ...], rare_first: bool) -> Outlook:
    turn, gains = _turn(rules), np.array(weights, float)
    if rare_first:
        waits = gains / turn.best_chances.clip(min=RAREST)
        gains = (waits / waits.max()) ** 2
    return Outlook(turn, gains)


_turn = lru_cache(maxsize=8)(Turn)
