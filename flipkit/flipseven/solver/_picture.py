"""What a bot does with its first throw, on each sheet of one game."""

from collections.abc import Iterator
from random import Random
from typing import Any

from flipkit.flipseven.moves import Keep, Reflip, Toss
from flipkit.flipseven.rules import Rules
from flipkit.game import Bot
from flipkit.probability.charts import Chart, regions
from flipkit.seeds import draw
from flipkit.words import listed

_MOST_MOVES = 5_000


def picture(rules: Rules, bot: Bot, players: int) -> Chart:
    cells: dict[tuple[int, str], str] = {}
    for state in _first_throws(rules, bot, players):
        sheet = " ".join(str(state.sheets[0][box]) for box in rules.goals)
        if (0, sheet) not in cells:
            for matches, choice in (_choice(state, toss, bot) for toss in state.moves()):
                cells[matches, sheet] = choice
    rows = dict(reversed(cells.items()))
    return regions(
        {"": rows or {(0, ""): _NO_CHOICE}},
        title="The best move after the first throw",
        note="Each row is a sheet from one game, which runs from the top down.",
        x_label="Matches",
        y_label=f"Boxes left for {listed(rules.goals)} matches",
        plain=_NO_CHOICE,
    )


_NO_CHOICE = "No reflip on offer"


def _first_throws(rules: Rules, bot: Bot, players: int) -> Iterator[Any]:
    """Each moment of one game at which the first player has all of the coins in the air."""
    state: Any = rules.start(players, seed=0)
    for step in range(_MOST_MOVES):
        if not state.moves():  # it is won, or a player alone has lost
            return
        if isinstance(state.moves()[0], Toss) and not (
            state.player or state.matches or state.misses
        ):
            yield state
        chances = state.chances()
        move = draw(chances, 0, step) if chances else bot(state.view(state.player), Random(0))
        state = state.apply(move)


def _choice(state: Any, toss: Toss, bot: Bot) -> tuple[int, str]:
    matches = state.in_air - toss.heads if state.call == "tails" else toss.heads
    after = state.apply(toss)
    if Keep() not in after.moves() and not any(isinstance(m, Reflip) for m in after.moves()):
        return matches, _NO_CHOICE
    move = bot(after.view(after.player), Random(0))
    if not isinstance(move, Reflip):
        return matches, "Keep"
    kinds = [name for name in ("matches", "misses") if getattr(move, name)]
    return matches, f"Reflip {listed(kinds)}"
