"""A Venn diagram of two sets, with a count or a chance in each of its four regions."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from flipkit.course._diagram import Diagram, Figure, Names, Place, Slot, Sum
from flipkit.course.steps import Mistake
from flipkit.errors import FlipkitError
from flipkit.markup import Markup, tag

_TWICE = "Counts the overlap twice"
_WHOLE_CIRCLE = "That is the whole circle. Some of it is in the overlap already."
_TAKEN_TWICE = "You took away both circles, so the overlap went twice."
_ADDED = "Adds for “and”", "The overlap is a part of each circle, so it can't be bigger than one."
_MULTIPLIED = "Takes events to be independent", "Multiplying works only for independent events."


class Venn(Diagram):
    """`sets` has each whole circle's size: `{"Cat": 12, "Dog": 15}`. For chances, `total` is 1.

    The places are "Cat only", "both", "Dog only" and "neither".
    """

    def __init__(
        self,
        sets: Mapping[str, Any],
        *,
        both: Any,
        total: Any = 1,
        given: Names = None,
        blank: Names = None,
    ) -> None:
        if not isinstance(sets, Mapping) or len(sets) != 2:
            raise FlipkitError('give two sets with their sizes, such as {"Cat": 12, "Dog": 15}.')
        self._sets = left, right = [str(name) for name in sets]
        figures = [Figure.of(each) for each in (*sets.values(), both)]
        self._total = Figure.of(total)
        a, b, overlap, whole = (each.value for each in (*figures, self._total))
        if not 0 <= overlap <= min(a, b):
            raise FlipkitError("both= must be from 0 to the smaller set, as each set includes it.")
        if (either := a + b - overlap) > whole:
            raise FlipkitError(f"the circles hold {float(either):g}. Give at least that as total=.")
        self._holds_chances = whole == 1

        def region(name: str, value: Fraction, label: str, hint: str, *wrong: Mistake) -> Place:
            return Place(name, Figure.like(value, figures), label, hint, mistakes=wrong)

        def only(name: str, size: Fraction) -> Place:
            hint, twice = (
                "Take the overlap from the whole circle.",
                Mistake(size, _TWICE, _WHOLE_CIRCLE),
            )
            return region(f"{name} only", size - overlap, f"{name} only", hint, twice)

        in_both = [Mistake(a + b, *_ADDED), *[Mistake(a * b, *_MULTIPLIED)] * self._holds_chances]
        outside = Mistake(whole - a - b, _TWICE, _TAKEN_TWICE)
        places = [
            only(left, a),
            region(
                "both", overlap, f"Both {left} and {right}", "What is in both at once?", *in_both
            ),
            only(right, b),
            region(
                "neither", whole - either, "Neither", "What is left, outside the circles?", outside
            ),
        ]
        told = f"The four regions must add up to {self._total.text}, with nothing counted twice."
        self._sums = [Sum(tuple(p.name for p in places), whole, "Regions don't add up", told)]
        super().__init__(places, given, blank)

    def _rows(self, text: Callable[[str], str]) -> list[list[str]]:
        return [[place.label for place in self._places.values()], [*map(text, self._places)]]

    def _draw(self, slot: Slot) -> Markup:
        circles = (tag("circle", cx=x, cy=108, r=76) for x in (108, 192))
        picture = tag("svg", "", *circles, viewBox="0 0 300 210", aria_hidden="true")
        names = tag("div", "dg-sets", *(tag("b", "", name) for name in self._sets))
        spots = ((24, 51), (50, 51), (76, 51), (87, 89))
        regions = (
            tag("div", "dg-region", slot(name), style=f"left: {x}%; top: {y}%")
            for name, (x, y) in zip(self._places, spots, strict=True)
        )
        total = "" if self._holds_chances else tag("span", "dg-all", f"{self._total.text} in all")
        parts = picture, names, total, *regions
        return tag("div", "dg-venn", *parts, role="group", aria_label="Venn diagram")
