"""Advice in the game with no house rules: how its moves are ranked, and why."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from flipkit.errors import FlipkitError
from flipkit.flipseven.moves import Call, Keep, Move, Toss
from flipkit.flipseven.solver import _wording
from flipkit.flipseven.solver._outlook import Outlook
from flipkit.flipseven.solver.sheets import Array
from flipkit.flipseven.view import View
from flipkit.probability import formats
from flipkit.solving.advice import Option

percent = lru_cache(maxsize=4096)(formats.percent)  # a hint words dozens, and the same ones recur


def check_decision(view: View) -> None:
    if view.winners or not (view.moves or view.seat != view.player):
        raise FlipkitError("the game is over, so there is no move to advise. Start a new one.")
    if not view.moves:
        raise FlipkitError(f"it is not seat {view.seat}'s turn. Ask about seat {view.player}.")
    if isinstance(view.moves[0], Toss):
        raise FlipkitError("the coins are in the air. Ask again once they have landed.")
    if view.question and view.question.chances:
        raise FlipkitError("luck moves next. Ask again once it has.")


def rank(
    view: View, outlook: Outlook, gains: Array, value: Callable[[float], float], neutral: bool
) -> tuple[Option, ...]:
    """Every move, with the outlook's own first. `value` turns an expected gain into a figure."""
    best = outlook.move(view)
    most = float(outlook.endings(view, best) @ gains)

    def judge(move: Move) -> Option:
        endings = outlook.endings(view, move)
        gain = float(endings @ gains)
        cost = most - gain if most > gain * (1 + 1e-11) else 0.0
        reason = _prospects(view, move, endings, gains, neutral)
        return Option(move, value(gain), cost, reason, _wording.doing(move).capitalize())

    return tuple(sorted(map(judge, view.moves), key=lambda o: (o.move != best, o.cost)))


def _prospects(view: View, move: Move, endings: Array, gains: Array, neutral: bool) -> str:
    ticks = endings * (np.array(view.needs) > 0)
    if not (most := ticks.max()):
        return "Ticks nothing."
    (likeliest,) = (ticks >= most * (1 - 1e-9)).nonzero()
    box = _wording.a_box(int(likeliest[gains[likeliest].argmax()]), neutral)
    if isinstance(move, Keep):
        return f"Ticks {box} for certain."
    if np.count_nonzero(ticks) == 1:
        return f"Ticks {box} {percent(ticks.sum())} of the time."
    how_often = "every time" if (ticks == endings).all() else f"{percent(ticks.sum())} of the time"
    return f"Ticks a box {how_often}, most often {box} ({percent(most)})."


def explain(
    view: View,
    outlook: Outlook,
    options: tuple[Option, ...],
    amount: Callable[[float], str],
    neutral: bool,
) -> str:
    """Why the first option is the best. `amount` puts a cost into words."""
    best = options[0]
    if isinstance(best.move, Call):
        if view.rules.p_heads == 0.5:
            return "The coins are fair, so heads and tails are equally good."
        if not options[1].cost:
            return "With the boxes that you need, heads and tails are equally good."
        return f"{best.reason} The other call would cost {amount(options[1].cost)}."
    if isinstance(best.move, Keep):
        if len(options) == 1:
            return f"{best.reason} No coin may be reflipped."
        if not options[1].cost:
            return f"{best.reason} No reflip does better."
        return f"{best.reason} Even the best reflip would cost {amount(options[1].cost)}."
    if not view.needs[view.matches]:
        return f"{best.reason} Keeping would tick nothing."
    hopes = outlook.endings(view) * (outlook.gains > outlook.gains[view.matches]) * outlook.gains
    sure, prize = (_wording.a_box(int(n), neutral) for n in (view.matches, hopes.argmax()))
    keep = next(option for option in options if option.move == Keep())
    return (
        f"{best.reason} Keeping would tick {sure}, but {prize} is worth more to you now, "
        f"so keeping would cost {amount(keep.cost)}."
    )
