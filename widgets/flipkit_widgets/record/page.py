"""The page of a student's record."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import traitlets

from flipkit.faces import Face, sentence
from flipkit.probability import charts
from flipkit.probability.formats import number, percent
from flipkit.words import count_of
from flipkit.work import played
from flipkit.work.played import Played
from flipkit_widgets.kit import Widget, action

_KINDS = {"full": "Full game", "short": "Short game", "changed": "Changed rules"}
_LATELY = 5


class RecordPage(Widget):
    """Games and wins, the ladder, and how the student's choices compare with best play."""

    _module = "page.js"
    _games: Any = traitlets.List().tag(sync=True)

    def __init__(self, faces: Mapping[str, Face], on_leave: Callable[[], None]) -> None:
        self._faces, self._on_leave = faces, on_leave
        super().__init__()

    def show(self, lines: Mapping[str, Any]) -> None:
        self._games = [
            _section(face, played.games_in(lines, game)) for game, face in self._faces.items()
        ]

    @action
    def _leave(self) -> None:
        self._on_leave()


def _section(face: Face, games: Sequence[Played]) -> dict[str, Any]:
    kinds = {label: [g for g in games if g.kind == kind] for kind, label in _KINDS.items()}
    judged = {label: [g for g in some if g.choices.made] for label, some in kinds.items()}
    about = face.levels() if 2 in face.rules.seats else {}
    return {
        "title": face.rules.title,
        "games": len(games),
        "wins": played.wins_in(games),
        "kinds": [
            [label, len(some), played.wins_in(some)] for label, some in kinds.items() if some
        ],
        "unclaimed": sum(each.won is None for each in games),
        "ladder": [
            rung._asdict() | {"name": sentence(rung.level), "about": about[rung.level]}
            for rung in played.ladder(games, about)
        ],
        "choices": [_choices(label, some) for label, some in judged.items() if some],
    }


def _choices(label: str, games: Sequence[Played]) -> dict[str, Any]:
    """Full and short games are kept apart, since a slip costs more on some sheets than others."""
    whole, size = played.together(games), min(_LATELY, len(games) // 2)
    parts = {f"All {len(games)}" if games[1:] else "Your one game": games}
    if size:
        some = count_of(size, "game") if size > 1 else "game"
        parts = {f"First {some}": games[:size], f"Latest {some}": games[-size:], **parts}
    return {
        "title": f"{label}s",
        "made": whole.made,
        "rows": [[name, *_figures(played.together(some))] for name, some in parts.items()],
        "chart": _chart(label, games) if size else None,
    }


def _figures(choices: played.Choices) -> list[str]:
    best = (
        f"{choices.best:,} of {choices.made:,} ({percent(choices.best / choices.made, digits=0)})"
    )
    return [best, number(choices.lost_in_ten, 2)]


def _chart(label: str, games: Sequence[Played]) -> str:
    points = played.trend(games)
    return charts.lines(
        {"You": points},
        title=f"{label}s: turns lost in every 10 choices",
        note="Lower is better, and best play loses none.",
        x_label="Games played",
        y_label="Turns lost",
        y_range=(0, max(1, *(1.1 * lost for _, lost in points))),
        height=9,
    ).html
