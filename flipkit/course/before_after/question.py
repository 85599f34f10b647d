"""A question of the check."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from flipkit.course.prose import Text, words
from flipkit.course.steps import Prediction
from flipkit.errors import FlipkitError

POOLED = "answers"
"""The key of a form's one result, which holds all of a student's answers."""


@dataclass(frozen=True, kw_only=True)
class OneTry(Prediction):
    """It is locked in as a prediction is. It has a key, of which students are told nothing."""

    about: int
    """The number of the lesson that takes on its misconception."""
    answer: str
    tempting: Sequence[str]
    """The options that a student with the misconception would choose."""


def one_try_from(
    answer: str, options: Mapping[str, str], tempting: Sequence[str], worked: Text
) -> dict[str, Any]:
    """A `OneTry`'s fields."""
    if not isinstance(options, Mapping) or not {answer, *tempting} <= options.keys():
        raise FlipkitError(
            'write options={"a": "…", "b": "…"}, and use those ids for the answer and for tempting.'
        )
    if answer in tempting:
        raise FlipkitError(f"{answer!r} is the answer, so it can't be tempting. Take it out.")
    lures = "; ".join(f"“{options[id_]}”" for id_ in tempting)
    truth = f"Answer: **{options[answer]}**. {words(worked)}"
    truth += f" The misconception picks: {lures}." if lures else ""
    return {
        "answer": answer,
        "options": options,
        "tempting": tempting,
        "truth": truth,
        "reveal": "",
    }


def as_pooled(answers: Mapping[str, object]) -> dict[str, int]:
    """A tally, so that one result code carries the whole form."""
    return {f"{key}:{option}": 1 for key, option in answers.items()}


def from_pooled(tally: Sequence[tuple[object, int]]) -> dict[str, str | int | float]:
    pairs = (str(thing).partition(":") for thing, _ in tally)
    return {key: option for key, _, option in pairs}
