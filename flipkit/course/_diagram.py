"""What trees, grids and Venn diagrams share: named places, each of them given or blank."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

from flipkit.course._drafts import number_from
from flipkit.course._numbers import exactly
from flipkit.course.steps import Mistake
from flipkit.errors import FlipkitError, suggest
from flipkit.markup import Markup, tag
from flipkit.probability.formats import number

Names = str | Sequence[str] | None


@dataclass(frozen=True)
class Figure:
    """A number, and how it is written. 2/4 stays 2/4, since that shows where it came from."""

    value: Fraction
    text: str

    @classmethod
    def of(cls, given: object) -> "Figure":
        try:
            read = number_from(None if callable(given) else given)
        except FlipkitError:
            raise FlipkitError(
                f'a diagram holds numbers, such as 12, 0.25 or "1/6", and not {given!r}.'
            ) from None
        if not isinstance(read, float):
            return cls(Fraction(read), f"{given:,}" if type(given) is int else str(given).strip())
        simple = Fraction(read).limit_denominator(1000)  # 1 / 6, with no quotes, is still a sixth
        value = simple if abs(simple - read) < 1e-12 else exactly(read)
        return cls(
            value, str(value) if value == simple and 10**6 % value.denominator else _dot(value)
        )

    @classmethod
    def like(cls, value: Fraction, others: Iterable["Figure"]) -> "Figure":
        """Written in the way of those that it was worked out from."""
        texts = [each.text for each in others]
        if any("/" in text for text in texts):
            return cls(value, str(value))
        is_percent = all(text.endswith("%") for text in texts)
        return cls(value, f"{_dot(100 * value)}%" if is_percent else _dot(value))


def _dot(value: Fraction) -> str:
    return (
        f"{float(value):,.6f}".rstrip("0").rstrip(".")
        if 10**6 % value.denominator == 0
        else number(value)
    )


@dataclass(frozen=True)
class Place:
    name: str
    """What an author calls it. A student's answer is saved under this."""
    figure: Figure
    label: str
    """What a student is told that it is."""
    hint: str = ""
    groups: tuple[str, ...] = ()
    mistakes: Sequence[Mistake] = ()
    parts: tuple[str, ...] = ()
    """The places that it is worked out from."""


@dataclass(frozen=True)
class Sum:
    """Places that must add up to a total, and what to say if a student's don't."""

    parts: tuple[str, ...]
    total: Fraction
    name: str
    hint: str


Slot = Callable[[str], Markup]
"""Draws the place of that name."""


class Diagram:
    """Shown by itself, it has every number in. In `lesson.fill`, it has its blanks."""

    _holds_chances = True
    _is_tapped = False
    _sums: Sequence[Sum] = ()

    def __init__(self, places: Sequence[Place], given: Names, blank: Names) -> None:
        self._places = {place.name: place for place in places}
        if len(self._places) < len(places):
            raise FlipkitError("two parts of this diagram have the same name. Rename one.")
        if given is not None and blank is not None:
            raise FlipkitError("say what is given= or what is blank=. The rest is the other.")
        named = self._named((given if blank is None else blank) or ())
        self._blanks = [name for name in self._places if (name in named) == (blank is not None)]

    def _draw(self, slot: Slot) -> Markup:
        raise NotImplementedError

    def _rows(self, text: Callable[[str], str]) -> list[list[str]]:
        """As a plain table, headings first, for where there can be no drawing."""
        raise NotImplementedError

    def _combine(self, parts: Sequence[Fraction]) -> Fraction:
        return sum(parts, Fraction(0))

    def _named(self, names: str | Sequence[str]) -> set[str]:
        known: dict[str, set[str]] = {}
        for place in self._places.values():
            for name in (*place.groups, place.name):
                known.setdefault(name, set()).add(place.name)
        wanted = [names] if isinstance(names, str) else [str(name) for name in names]
        for name in wanted:
            if name not in known:
                raise FlipkitError(f"this diagram has no place {name!r}. {suggest(name, known)}")
        return {place for name in wanted for place in known[name]}

    def _slot(self, place: Place, is_blank: bool, is_solved: bool) -> Markup:
        if not is_blank:
            label = tag("span", "dg-unseen", f"{place.label}: ")
            return tag("span", "dg-given", label, place.figure.text)
        text = place.figure.text if is_solved else ""
        return tag("span", "dg-blank", text, data_place=place.name, data_label=place.label)

    def _html(self, blanks: Sequence[str], is_solved: bool) -> Markup:
        drawn = self._draw(lambda name: self._slot(self._places[name], name in blanks, is_solved))
        return tag("div", "dg", tag("style", "", _style()), drawn)

    def _repr_html_(self) -> str:
        return str(self._html((), is_solved=True))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}, with the places {list(self._places)}>"


@cache
def _style() -> Markup:
    css = Path(__file__).with_name("diagram.css").read_text(encoding="utf-8")
    return Markup(" ".join(css.split()))
