"""An exercise in which a student fills in a diagram. Each blank is marked by itself.

A try is a JSON object, with what was typed in each blank by its place's name.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from flipkit.course._asking import Amount, Chance, Count
from flipkit.course._diagram import Diagram, Figure, Place
from flipkit.course._grid import Grid
from flipkit.course._numbers import Reading
from flipkit.course.exercises import Exercise, NumberExercise, Verdict
from flipkit.course.prose import Text, words
from flipkit.course.steps import Mistake
from flipkit.errors import FlipkitError, suggest
from flipkit.markup import Markup

Texts = Mapping[str, str]

TAPPED = "tapped"
UNFINISHED = "Left some of it blank"
_FOLLOWS = "The method is right, but a number that it uses isn't. Mend that first."
_ONE_ORDER = (
    "Counts one order only",
    "Is there another cell with the same two, the other way round?",
)
_OPPOSITE = "Marks the opposite event", "Those are the cells where it doesn't happen."


@dataclass(frozen=True, kw_only=True)
class FillExercise(Exercise):
    diagram: Diagram
    answer: str
    """The try that is right. Each mistake's `answer` is a try too."""

    @property
    def is_tapped(self) -> bool:
        return self.diagram._is_tapped

    @property
    def labels(self) -> dict[str, str]:
        """What a student is told that each blank is."""
        return {name: self.diagram._places[name].label for name in self.diagram._blanks}

    def drawing(self, solved: bool = False) -> Markup:
        return self.diagram._html(self.diagram._blanks, solved)

    def rows(self, filled: Texts) -> list[list[str]]:
        """As a plain table, headings first, with these words in its blanks."""

        def text(name: str) -> str:
            given = self.diagram._places[name].figure.text
            if self.is_tapped:
                return f"{given} {filled[name]}" if name in filled else given
            return filled.get(name, "…") if name in self.diagram._blanks else given

        return self.diagram._rows(text)

    def key_rows(self) -> list[list[str]]:
        right = self.texts(self.answer)
        shown = {n: "✓" if self.is_tapped else self.diagram._places[n].figure.text for n in right}
        return self.rows({name: f"**{text}**" for name, text in shown.items()})

    @property
    def key_text(self) -> str:
        return self.said(self.answer)

    def said(self, given: str) -> str:
        """A try, in one line."""
        texts, labels = self.texts(given), self.labels
        told = (
            f"({name})" if self.is_tapped else f"{labels[name]} = {texts[name]}" for name in texts
        )
        return "; ".join(told)

    def one_of_each_mistake(self) -> list[Mistake]:
        """The same one may be made at many places."""
        return list({each.id: each for each in reversed(self.mistakes)}.values())[::-1]

    def texts(self, given: str) -> dict[str, str]:
        """What a try has for the blanks that there are now."""
        try:
            held = json.loads(given)
        except (ValueError, RecursionError):
            held = None
        held = held if isinstance(held, dict) else {}
        return {
            n: held[n] for n in self.diagram._blanks if isinstance(held.get(n), str) and held[n]
        }

    @cached_property
    def _asks(self) -> Amount:
        if self.diagram._holds_chances:
            return Chance()
        has_parts = any(each.figure.value % 1 for each in self.diagram._places.values())
        return Amount() if has_parts else _Whole()

    def echo(self, given: str) -> str:
        return self._asks.echo(given, words(self.prompt))

    @cached_property
    def _questions(self) -> dict[str, NumberExercise]:
        """Each blank, as a question of its own."""
        return {name: self._question(name) for name in self.diagram._blanks}

    def _question(self, name: str) -> NumberExercise:
        place = self.diagram._places[name]
        mistakes = [
            replace(each, answer=Figure.of(wrong[name]).value)
            for each in self.mistakes
            if name in (wrong := json.loads(each.answer))
        ]
        return NumberExercise(
            key=self.key,
            prompt=f"{words(self.prompt)} {place.label}",
            answer=place.figure.value,
            asks=self._asks,
            level=self.level,
            hint=self.hint or place.hint,
            worked="",
            mistakes=mistakes,
        )

    def unclear(self, texts: Texts) -> dict[str, str]:
        """The question to ask about each blank that can't be marked as it stands."""
        questions = {}
        for name in () if self.is_tapped else texts:
            try:
                self._questions[name].judge(texts[name])
            except FlipkitError as question:
                questions[name] = str(question)
        return questions

    def marks(self, texts: Texts) -> dict[str, Verdict]:
        """For each blank that is filled in. A cell that wasn't tapped has none: that would tell."""
        if self.is_tapped:
            return {name: Verdict(bool(self.diagram._places[name].figure.value)) for name in texts}
        marks, read = {}, {}
        for name, text in texts.items():
            with suppress(FlipkitError):
                blank = self._questions[name]
                marks[name] = blank.judge(text)
                if not marks[name].right:
                    read[name] = blank.read(text)
        filled = marks.keys() | (self.diagram._places.keys() - self.diagram._blanks)
        values = {name: self.diagram._places[name].figure.value for name in filled}
        values |= {name: reading.value for name, reading in read.items()}
        for name, reading in read.items():
            marks[name] = self._beside_the_rest(name, reading, marks[name], values)
        return marks

    def _beside_the_rest(
        self, name: str, reading: Reading, alone: Verdict, values: Mapping[str, Fraction]
    ) -> Verdict:
        """A wrong number may make more sense beside the student's others."""
        diagram, parts = self.diagram, self.diagram._places[name].parts
        has_parts = parts and values.keys() >= set(parts)
        if has_parts and reading.means(diagram._combine([values[part] for part in parts])):
            return Verdict(False, _FOLLOWS)
        for each in () if alone.mistake else diagram._sums:
            if name in each.parts and values.keys() >= set(each.parts):
                total = sum((values[part] for part in each.parts), Fraction(0))
                if not Reading(total).is_near(each.total, 0.01 if diagram._holds_chances else 0):
                    return Verdict(False, each.hint, each.name)
        return alone

    def judge(self, given: str) -> Verdict:
        marks = self.marks(self.texts(given))
        if not marks:
            raise FlipkitError(
                "Tap some cells first." if self.is_tapped else "Fill in a box first."
            )
        wrong = [name for name, mark in marks.items() if not mark.right]
        if not wrong and marks.keys() == self.texts(self.answer).keys():
            return Verdict(True)
        if self.is_tapped:
            verdict = self._wrong(lambda each: self.texts(each.answer).keys() == marks.keys())
            name = "Tapped a cell outside the event" if wrong else "Missed some cells"
        elif wrong:
            verdict = next((marks[n] for n in wrong if marks[n].mistake), marks[wrong[0]])
            name = f"Wrong at “{self.labels[wrong[0]]}”"
        else:
            return Verdict(False, "", UNFINISHED)
        return replace(verdict, mistake=verdict.mistake or name)


class _Whole(Count):
    def _how_many(self) -> str:
        return "This box takes a whole number."


def as_a_try(texts: Texts) -> str:
    return json.dumps(texts, ensure_ascii=False)


def fields_from(diagram: Any, mistakes: Sequence[Mistake], **rest: Text) -> dict[str, Any]:
    """A `FillExercise`'s, with the author's own mistakes before the usual ones."""
    if not isinstance(diagram, Diagram):
        raise FlipkitError("give it a Tree, a Grid or a Venn to fill in, after the question.")
    places = [diagram._places[name] for name in diagram._blanks]
    if isinstance(diagram, Grid) and diagram._is_tapped:
        right = {place.name: TAPPED for place in places if place.figure.value}
        wrong = _wrong_taps(diagram, list(right), mistakes)
    else:
        right = {place.name: _typed(place.figure) for place in places}
        wrong = _wrong_numbers(places, mistakes)
    if not right:
        raise FlipkitError("it has nothing to fill in. Change its given=, blank= or tap=.")
    firsts: dict[str, Mistake] = {}
    for each in wrong:
        firsts.setdefault(each.answer, each)
    return {"diagram": diagram, "answer": as_a_try(right), "mistakes": [*firsts.values()], **rest}


def _typed(figure: Figure) -> str:
    """As it is written, unless that is rounded."""
    return (
        figure.text
        if Figure.of(figure.text).value == figure.value
        else f"{float(figure.value):.12g}"
    )


def _wrong_numbers(places: Sequence[Place], own: Sequence[Mistake]) -> Iterator[Mistake]:
    def at(place: Place, mistake: Mistake, value: Fraction) -> Mistake:
        text = _typed(Figure.like(value, [place.figure]))
        return replace(mistake, answer=as_a_try({place.name: text}))

    blanks = {place.name: place for place in places}
    for each in own:
        if not isinstance(each.answer, tuple | list) or len(each.answer) != 2:
            raise FlipkitError('write each mistake as {("its place", a wrong number): "a hint"}.')
        name, value = each.answer
        if name not in blanks:
            raise FlipkitError(
                f"the mistake at {name!r} is not at a blank. {suggest(name, blanks)}"
            )
        if each.name == f"Answered {(name, value)}":
            each = Mistake(value, f"Answered {value} at “{blanks[name].label}”", each.hint)
        yield at(blanks[name], each, Figure.of(value).value)
    for place in places:
        for each in place.mistakes:
            if not Reading(each.answer).is_near(place.figure.value, 0.05):  # or it may be rounding
                yield at(place, each, each.answer)


def _wrong_taps(grid: Grid, right: list[str], own: Sequence[Mistake]) -> Iterator[Mistake]:
    def tapping(names: Sequence[str]) -> str:
        return as_a_try(dict.fromkeys(names, TAPPED))

    for each in own:
        if not callable(each.answer) or not (names := grid._event(each.answer)):
            raise FlipkitError(
                "give each mistake as a function that picks some cells, as tap= does."
            )
        yield replace(each, answer=tapping(names))
    usual = [([name for name in grid._places if name not in right], _OPPOSITE)]
    down, across = grid._down, grid._across
    if down == across and set(right) == set(grid._event(lambda a, b: f"{b}, {a}" in right)):
        upper = grid._event(lambda a, b: down.index(str(a)) <= down.index(str(b)))
        lower = grid._event(lambda a, b: down.index(str(a)) >= down.index(str(b)))
        usual += [([name for name in right if name in half], _ONE_ORDER) for half in (upper, lower)]
    for names, told in usual:
        if names and names != right:
            yield Mistake(tapping(names), *told)
