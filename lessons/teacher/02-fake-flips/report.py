"""What the detective has to say about a sheet."""

from functools import cache, lru_cache
from typing import Any

from flipkit.probability import percent

from . import detective
from .detective import CLUES, FLIPS, ROW, Clue

# Each clue's title, how it is measured, and the charges for too low and too high a score.
_WORDS = {
    "run": (
        "Longest run",
        "The most flips in a row that landed the same way.",
        "no long runs",
        "too long a run",
    ),
    "switches": (
        "Switches",
        "How many times a flip is different from the one before.",
        "too few switches",
        "too many switches",
    ),
    "wobble": (
        "Wobble",
        f"How far each row is from {ROW // 2} heads, added up.",
        "rows too even",
        "rows too lopsided",
    ),
    "habits": (
        "Habits",
        f"I learn your habits, and guess each flip before I look. How many of {FLIPS} do I get?",
        "too hard to guess",
        "too easy to guess",
    ),
}


@lru_cache(maxsize=8)
def report(label: str, flips: str) -> dict[str, Any]:
    findings = [_finding(clue, clue.measure(flips)) for clue in CLUES]
    return {
        "label": label,
        "flips": flips,
        "guessed": detective.guessed(flips),
        "findings": findings,
        "charges": [each["charge"] for each in findings if each["charge"]],
    }


def verdict(sheet: dict[str, Any]) -> str:
    charges = ", ".join(sheet["charges"])
    return f"{sheet['label']}: " + (f"accused, for {charges}." if charges else "passed.")


def case(sheets: list[dict[str, Any]]) -> dict[str, Any]:
    return {"sheets": sheets, "clues": clues()}


@cache
def clues() -> list[dict[str, Any]]:
    """Each clue, with the scores that real coins get."""
    described = []
    for clue in CLUES:
        innocent = detective.innocent(clue)
        likely = {score: float(p) for score, p in clue.of_a_coin.items() if p > 0.0002}
        described.append(
            {
                "name": clue.name,
                "title": _WORDS[clue.name][0],
                "how": _WORDS[clue.name][1],
                "bars": [[score, p, score in innocent] for score, p in likely.items()],
            }
        )
    return described


def _finding(clue: Clue, score: int) -> dict[str, Any]:
    or_less, or_more = clue.of_a_coin.at_most(score), clue.of_a_coin.at_least(score)
    is_low = or_less < or_more
    is_innocent = score in detective.innocent(clue)
    return {
        "score": score,
        "charge": "" if is_innocent else _WORDS[clue.name][2 if is_low else 3],
        "odds": f"Real coins score {score} or {'less' if is_low else 'more'} on "
        f"{percent(min(or_less, or_more))} of sheets.",
    }
