"""The after-game review of Flip Seven: how much was luck, and how much was decisions."""

from collections.abc import Sequence
from typing import Any

from flipkit import Record, flipseven
from flipkit.probability import charts
from flipkit.probability.formats import number, percent
from flipkit.words import listed


def review_page(
    record: Record, names: Sequence[str], duel: flipseven.Duel | None, neutral: bool
) -> dict[str, Any]:
    start = record.start
    assert isinstance(start, flipseven.State)
    review = flipseven.review(
        start.rules, record.players, record.moves, duel=duel, start=start, neutral=neutral
    )
    return {
        "assumes": review.assumes,
        "chart": _chart(review, names) if record.players > 1 else None,
        "seats": [
            {
                "name": name,
                "summary": review.summary(seat, name),
                "luck": _signed(review.seats[seat].luck),
                "decisions": _signed(review.seats[seat].decisions),
                "turns": [_row(turn, neutral) for turn in review.turns if turn.seat == seat],
            }
            for seat, name in enumerate(names)
        ],
    }


def _chart(review: flipseven.Review, names: Sequence[str]) -> str:
    chances = [review.start, *(turn.chances for turn in review.turns)]
    lines = {
        name: [(turn, each[seat]) for turn, each in enumerate(chances)]
        for seat, name in enumerate(names)
    }
    return charts.lines(
        lines,
        title="Chance to win, turn by turn",
        x_label="Turns played",
        y_label="Chance to win",
        y_format=percent,
        y_range=(0, 1),
        height=9,
    ).html


def _row(turn: Any, neutral: bool) -> list[str]:
    result = listed(flipseven.box_name(box, neutral) for box in turn.boxes) or "No tick"
    better = " ".join(str(slip) for slip in turn.slips)
    return [str(turn.number), result, _signed(turn.luck), _signed(turn.decisions), better]


def _signed(turns: float) -> str:
    sign = "+" if turns > 0 else "\N{MINUS SIGN}"
    return sign + number(abs(turns), 2) if abs(turns) >= 0.005 else "0"
