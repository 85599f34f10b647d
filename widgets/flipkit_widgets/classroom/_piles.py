"""A class's results, in a pile for each activity, as the projector draws them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from flipkit.classroom.codes import Group, Pool, Result
from flipkit.classroom.rooms import Entry, Member
from flipkit.course.loading import lesson_activity, load
from flipkit.course.steps import Prediction
from flipkit.probability import charts
from flipkit.probability.formats import number
from flipkit.words import count_of

_MOST_ROWS = 300


def entry_id(result: Result) -> str:
    return "/".join(map(str, result.key))


def pile_id(result: Result) -> str:
    return "/".join([*result.key[:2], result.kind])


@dataclass(frozen=True)
class Pile:
    group: Group
    members: set[int | None]

    @property
    def id(self) -> str:
        return pile_id(self.group.results[0])

    @property
    def is_prediction(self) -> bool:
        """A choice or a number that no lesson here knows of may be one too."""
        activity = self.group.activity
        lesson, _, key = activity.key.partition("-")
        if lesson_activity(activity.key, activity.kind):
            return isinstance(load(int(lesson)).steps.get(key), Prediction)
        return activity.kind in ("choice", "number")

    @property
    def count(self) -> str:
        if self.group.activity.kind == "game":
            return count_of(len(self.group.results), "game")
        return count_of(self.group.people, "person", "people")

    def rows(self, names: bool, values: bool) -> list[list[str]]:
        """The latest results, newest first."""
        shown = self.group.activity.shown
        return [
            [
                entry_id(result),
                result.nickname if names else "",
                _words(result, shown) if values else "",
            ]
            for result in self.group.results[: -_MOST_ROWS - 1 : -1]
        ]


class Piles:
    """It remembers each pile's exact odds, which may have taken a while to work out."""

    def __init__(self) -> None:
        self._exact: dict[str, Mapping[Any, Any] | None] = {}

    def update(self, entries: list[Entry]) -> dict[str, Pile]:
        senders = {entry.result.key: entry.member for entry in entries}
        groups = Pool(entry.result for entry in entries).groups()
        piles = [Pile(group, {senders[each.key] for each in group.results}) for group in groups]
        return {pile.id: pile for pile in piles}

    def chart(self, pile: Pile, with_exact: bool) -> str:
        group, counts = pile.group, pile.group.counts_as_asked()
        if with_exact and pile.id not in self._exact:
            self._exact[pile.id] = group.exact()
        exact = self._exact[pile.id] if with_exact else None
        total, is_game = sum(counts.values()), group.activity.kind == "game"
        expected = exact and {value: total * float(chance) for value, chance in exact.items()}
        if expected and not any(isinstance(value, int | float) for value in expected):
            counts = dict.fromkeys(expected, 0) | counts  # so that the bars keep their places
        return charts.bars(
            counts,
            title=group.title,
            x_label=group.activity.axis,
            y_label=f"How many, out of {total:,}",
            y_format=number,
            name="Our class",
            outline=expected,
            outline_name="Exact odds, with best play" if is_game else "Exact odds",
            y_max=None if max([*counts.values(), *(expected or {}).values(), 0]) > 4 else 5,
            height=12,
        ).html


def people(
    members: list[Member], entries: list[Entry], pile: Pile | None, names: bool
) -> list[dict[str, Any]]:
    """Each member, who is "in", has "left" or is "out", then whoever's codes were "pasted"."""
    authors = {result.author for result in pile.group.results} if pile else set()
    senders = pile.members if pile else set()
    known = {member.student for member in members}
    pasted = {r.author: r.nickname for r, member in entries if not member and r.author not in known}
    rows: list[tuple[int | str, str, str, bool]] = [
        (m.id, m.nickname, m.place, m.id in senders or m.student in authors) for m in members
    ]
    rows += [(author, name, "pasted", author in authors) for author, name in pasted.items()]
    return [
        {"id": who, "name": name if names else "", "place": place, "has_sent": has_sent}
        for who, name, place, has_sent in rows
    ]


def _words(result: Result, shown: Callable[[Any], Any]) -> str:
    value = shown(result.value)
    if result.kind == "tally":
        value = ", ".join(f"{thing} × {times:,}" for thing, times in value)
    text = number(value) if result.kind == "number" else str(value)
    return text if len(text) <= 80 else f"{text[:79]}…"
