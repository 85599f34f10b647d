"""Tune the FLIP'D expert's weights, and write them to flipkit/flipd/weights.py.

    python tools/tune_expert.py [ROUNDS]

The method is policy gradient (REINFORCE). The learner picks moves at random, favouring those that
score well, and plays each deal several times against greedy. Its weights move towards the choices
of the tries that did better than that deal's average. Tuning uses only negative seeds, so every
other seed is a fair test.
"""

import sys
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from flipkit import flipd, play
from flipkit.flipd.expert import worth_weighing
from flipkit.flipd.features import Reading
from flipkit.flipd.moves import Move
from flipkit.flipd.weights import WEIGHTS

Features = NDArray[np.float64]
"""A number for each name in weights.py. To learn a new feature, first add its name there."""

# A score is a sum of weights times features. With these for weights, it is the features themselves.
EACH_ALONE: dict[str, Any] = dict(zip(WEIGHTS, np.eye(len(WEIGHTS)), strict=True))
FIRST_GUESS = {"clears a number": 3, "awkward top": 3, "picks up": -3}
DEALS, TRIES = 64, 4
TABLES = (  # mostly the standard game for two, with enough of the rest to learn every feature
    *[(flipd.Rules(), 2)] * 13,
    (flipd.Rules(), 3),
    (flipd.Rules(), 4),
    (flipd.Rules(lucky=(*flipd.Rules().lucky, flipd.GIFT, flipd.HOT_POTATO)), 2),
)


def try_deal(weights: Features, deal: int, rng: Random) -> tuple[float, Features]:
    """How well one try went, and the direction that makes its choices likelier."""
    slope = np.zeros_like(weights)

    def learner(view: flipd.View, _: Random) -> Move:
        reading = Reading(view)
        moves = worth_weighing(reading)
        if len(moves) == 1:
            return moves[0]
        options = np.array([reading.score(move, EACH_ALONE) for move in moves])
        odds = np.exp(options @ weights)
        [chosen] = rng.choices(range(len(moves)), odds.tolist())
        slope[:] += options[chosen] - odds @ options / odds.sum()
        return moves[chosen]

    rules, players = TABLES[deal % len(TABLES)]
    seat = deal // len(TABLES) % players
    bots = [learner if s == seat else flipd.bots.greedy for s in range(players)]
    record = play(rules, bots, seed=-1 - deal, max_moves=400)
    return float(seat in record.winners), slope


def gradient(weights: Features, deals: range, rng: Random) -> tuple[float, Features]:
    total = np.zeros_like(weights)
    won = 0.0
    for deal in deals:
        tries = [try_deal(weights, deal, rng) for _ in range(TRIES)]
        average = sum(result for result, _ in tries) / TRIES
        won += average / len(deals)
        for result, slope in tries:
            total += (result - average) * slope
    return won, total


def tune(rounds: int) -> dict[str, float]:
    weights = np.array([FIRST_GUESS.get(name, 0) for name in WEIGHTS], dtype=float)
    drift, size = np.zeros_like(weights), np.zeros_like(weights)
    rng = Random(0)
    for done in range(1, rounds + 1):
        won, slopes = gradient(weights, range(done * DEALS, (done + 1) * DEALS), rng)
        step = 0.3 * (1 - done / rounds) + 0.03
        drift = 0.8 * drift + 0.2 * slopes  # Adam: a step of even size in the recent direction
        size = 0.98 * size + 0.02 * slopes**2
        weights += step * drift / ((size / (1 - 0.98**done)) ** 0.5 + 1e-6)
        print(f"round {done}: won {won:.0%}", flush=True)
    return dict(zip(WEIGHTS, weights.tolist(), strict=True))


def main() -> None:
    weights = tune(int(sys.argv[1]) if sys.argv[1:] else 400)
    lines = [f'    "{name}": {weight:.2f},\n' for name, weight in sorted(weights.items())]
    Path(flipd.__file__).with_name("weights.py").write_text(
        '"""What each feature of a move is worth to the expert. Written by tools/tune_expert.py."""'
        f"\n\nWEIGHTS = {{\n{''.join(lines)}}}\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
