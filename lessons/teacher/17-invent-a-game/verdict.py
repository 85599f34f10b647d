"""What the solver makes of a game, in a designer's words."""

from dataclasses import dataclass
from typing import Any

from flipkit.probability import percent

LEAST_SHARE = 0.1


@dataclass
class Verdict:
    shares: dict[str, float]
    """How much of the time each move is the one best move."""
    words: str
    passes: bool


def verdict_on(best: Any) -> Verdict:
    """`best` is what `flipkit.solve` gives."""
    shares = {str(move): share for move, share in best.move_shares.items()}
    rare = sorted(
        (move for move in shares if round(shares[move], 2) < LEAST_SHARE), key=shares.__getitem__
    )
    if best.draws > 0.001:
        words = "Perfect players can go on for ever. Make scoring easier, or setbacks smaller."
    elif len(shares) < 2:
        words = "Nobody ever has a choice to make. Offer at least two moves."
    elif best.dominant is not None:
        words = (
            f"“Always {best.dominant}” is a dominant strategy. Nobody needs to think! "
            "Weaken that move, or strengthen the others."
        )
    elif rare:
        share = shares[rare[0]]
        often = (
            f"best only {percent(share, 0)} of the time" if share >= 0.005 else "next to useless"
        )
        words = f"No move is dominant, but {rare[0]} is {often}. Give it a job to do."
    else:
        return Verdict(shares, "Every move has its moment. Now find out whether it is fun!", True)
    return Verdict(shares, words, False)
