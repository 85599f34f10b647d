"""What a question asks for. That decides how a student's text is read, and when to ask again.

Nothing here knows the answer, so an echo can't give it away.
"""

import re
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction

from flipkit.course._number_words import in_figures
from flipkit.course._numbers import Number, Reading
from flipkit.course._sums import SEVERAL, UNREADABLE, read_sums
from flipkit.errors import FlipkitError

LONGEST = 80

_FILLERS = """
    a about after all altogether always an and ans answer approx approximately are around as at
    average be by chance definitely each er erm every exactly expect expected for get gives got
    guess has have he hmm i i'd i'm id idk im in is it it's its just like likelihood lol long makes
    maybe me mean my n nearly number obviously odds of ok on only p perhaps please pr prob
    probability probably reckon roughly row same say she should so still sure take takes that that's
    thats the them then there therefore these they think this those time times to total uh um value
    was we when which will would x y yes you
"""
_HEDGES = """
    above against below between but cannot double either except fewer higher least less lower more
    most neither never no none nor not or other over than triple twice under unless without
"""
_FILLER_SET, _HEDGE_SET = frozenset(_FILLERS.split()), frozenset(_HEDGES.split())
_SECONDS = {"h": 3600, "hr": 3600, "hour": 3600, "m": 60, "min": 60, "minute": 60}
_SECONDS |= {"s": 1, "sec": 1, "second": 1}


class _OtherTerms(FlipkitError):
    """A number in other terms than those asked for. It may back an answer up, but isn't one."""

    def __init__(self, question: str, converted: Reading) -> None:
        super().__init__(question)
        self.converted = converted


@dataclass(frozen=True)
class Amount:
    """A plain number, perhaps with a unit. The other kinds of question build on it."""

    unit: str = ""
    _: KW_ONLY
    also: str = ""
    """Other words that may follow the number, with spaces between."""
    never: str = ""
    """Words of the question that would make it the answer to something else."""

    def read(self, text: str, prompt: str = "") -> Reading:
        """Raises FlipkitError with a question for the student, if the text is unclear."""
        return self.readings(text, prompt)[0]

    def readings(self, text: str, prompt: str = "") -> list[Reading]:
        """The likeliest first. "1,234" has two, as the comma may be a decimal point."""
        if len(text) > LONGEST:
            raise FlipkitError("I can't read that much. Give just the number.")
        found, questions = [], []
        for decimal_mark in ".,":
            try:
                parts, words = read_sums(self._in_figures(text), _FILLER_SET, decimal_mark)
                if not parts:
                    raise FlipkitError(UNREADABLE)
                self._check_words(words, parts, prompt)
                found.append(self._agreed(parts))
            except FlipkitError as question:
                questions.append(question)
        if not found:
            raise questions[0]
        return found

    def echo(self, text: str, prompt: str = "") -> str:
        """How the text reads, or what is unclear in it, to show while the student types."""
        try:
            return f"Read as {self.said(self.read(text, prompt).value)}" if text.strip() else ""
        except FlipkitError as question:
            return str(question)

    def figure(self, value: Fraction) -> str:
        return _decimal(value)

    def said(self, value: Fraction) -> str:
        unit = _singular(self.unit) if value == 1 else self.unit
        return f"{self.figure(value)} {unit}".strip()

    def second_thoughts(self, reading: Reading) -> Iterator[tuple[Reading, str]]:
        """What else the student might have meant, each with the question that would settle it."""
        yield from ()

    def doubt(self, reading: Reading) -> str:
        """What to ask about a number that can't answer this kind of question at all."""
        return ""

    def _in_figures(self, text: str) -> str:
        return in_figures(text)

    def _meaning(self, part: Reading) -> Reading:
        if part.joint == ":":
            raise FlipkitError("That looks like a ratio or a range. Give just one number.")
        if self.unit and (part.joint == "in" or (part.is_share and part.step)):
            raise FlipkitError(f"That is a share. How many {self.unit}?")
        return part

    def _wanted(self) -> str:
        return self.unit

    def _own_words(self) -> set[str]:
        return _stems(f"{self.unit} {self.also}")

    def _takes_any_label(self) -> bool:
        return not self.unit

    def _check_words(self, words: list[str], parts: list[Reading], prompt: str) -> None:
        """A word that might change the meaning is never passed over."""
        labels = {part.label for part in parts}
        own, never, known = self._own_words(), _stems(self.never), _stems(prompt)
        for word in words:
            stem = _singular(word)
            if stem in own:
                continue
            if word in _HEDGE_SET or word.endswith("n't"):
                raise FlipkitError(f"Give just one number, without “{word}”.")
            if self.unit and (stem in never or word in labels):
                wanted = self._wanted()
                raise FlipkitError(f"The question asks for {wanted}, but you wrote “{word}”.")
            is_noun = word in labels and stem != word and self._takes_any_label()
            if stem in never or not (stem in known or is_noun):
                raise FlipkitError(f"I can't read “{word}” here. Give just the number.")

    def _agreed(self, parts: list[Reading]) -> Reading:
        """The most exact of several ways to write one number, as in "2/15 = 0.13"."""
        answers, asides = [], []
        for part in parts:
            try:
                answers.append(self._meaning(part))
            except _OtherTerms as aside:
                asides.append(aside)
        if not answers:
            raise asides[0]
        best = min(answers, key=lambda each: (each.inverted, each.step))
        if not all(self._agree(each, best) for each in answers + [a.converted for a in asides]):
            raise FlipkitError(SEVERAL)
        return best

    def _agree(self, rough: Reading, best: Reading) -> bool:
        is_rounded = rough.is_rounding_of(best.value) and rough.is_near(best.value, 0.05)
        return is_rounded or rough.means(best.value)


@dataclass(frozen=True)
class Count(Amount):
    """How many, perhaps `of` a total."""

    of: int | None = None

    def second_thoughts(self, reading: Reading) -> Iterator[tuple[Reading, str]]:
        is_score = reading.joint == "-" and sum(reading.halves) == self.of  # "26-14"
        if is_score or (reading.halves and reading.value.denominator > 1):
            yield Reading(reading.halves[0]), f"Give just one number. {self._how_many()}"

    def doubt(self, reading: Reading) -> str:
        return f"That is a share. {self._how_many()}" if 0 < reading.value < 1 else ""

    def _meaning(self, part: Reading) -> Reading:
        if part.joint in ("/", "in") and part.halves[1] == self.of and not part.is_share:
            return Reading(part.halves[0])
        if self.of and (part.is_share or part.joint == "in"):
            count = part.scaled(self.of)
            if self.of == 100 and part.is_share:
                return count
            raise _OtherTerms(f"That is a share. {self._how_many()}", count)
        return super()._meaning(part)

    def _agree(self, rough: Reading, best: Reading) -> bool:
        return rough.value == best.value

    def _how_many(self) -> str:
        return f"How many {self.unit}{f', out of {self.of:,}' if self.of else ''}?"


@dataclass(frozen=True)
class Chance(Amount):
    """A probability, or any other share of a whole."""

    def figure(self, value: Fraction) -> str:
        return f"{_decimal(100 * value)}%" if 0 <= value <= 1 else _decimal(value)

    def said(self, value: Fraction) -> str:
        if not 0 <= value <= 1:
            return f"{_decimal(value)}, which isn't between 0 and 1"
        return f"{_decimal(value)}, or {_decimal(100 * value).removeprefix('about ')}%"

    def second_thoughts(self, reading: Reading) -> Iterator[tuple[Reading, str]]:
        if not reading.is_share:
            yield reading.scaled(Fraction(1, 100)), _PERCENT_SIGN
        if reading.joint == "/" and sum(reading.halves) == 100:  # "40/60"
            yield Reading(reading.halves[0] / 100), _ODDS

    def doubt(self, reading: Reading) -> str:
        if reading.value < 0 or (reading.value > 1 and reading.halves):
            return "That isn't between 0 and 1. Give a fraction, a decimal or a percentage."
        return _PERCENT_SIGN if 1 < reading.value <= 100 and not reading.is_share else ""

    def _meaning(self, part: Reading) -> Reading:
        is_odds = part.joint == ":" or (part.joint == "-" and min(part.halves) >= 1)
        if not is_odds:
            return part
        if part.halves[0] != part.halves[1]:
            raise FlipkitError(_ODDS)
        return Reading(Fraction(1, 2), is_share=True)

    def _own_words(self) -> set[str]:
        return super()._own_words() | _stems("ways outcomes chances likely games throws tries")

    def _takes_any_label(self) -> bool:
        return False


_PERCENT_SIGN = "If that is a percentage, put a % sign after it."
_ODDS = "Odds can be read in two ways. Give a fraction of the whole, a decimal or a percentage."


@dataclass(frozen=True)
class Margin(Chance):
    """How far a share may be out, to each side."""

    def said(self, value: Fraction) -> str:
        return f"{self.figure(value)} to each side"

    def _in_figures(self, text: str) -> str:
        text = re.sub(r"±|\b(each|either|both) (way|side)s?\b", " ", in_figures(text))
        return re.sub(r"(%|percentage)? ?(?<![a-z])(points?|pts?|pp)\b", "%", text)


@dataclass(frozen=True)
class Position(Amount):
    """A place in an order, such as `Position("move")` for a move's number."""

    def said(self, value: Fraction) -> str:
        return f"{self.unit} {self.figure(value)}".strip()

    def _in_figures(self, text: str) -> str:
        return in_figures(text, ordinals_count=True)

    def _wanted(self) -> str:
        return f"the number of a {self.unit}"


@dataclass(frozen=True)
class Time(Amount):
    """In hours, minutes or seconds. Unless it `converts`, that is the student's job."""

    unit: str = "minutes"
    converts: bool = False

    def _in_figures(self, text: str) -> str:
        """A time in several parts becomes one number: "2:30" and "2 mins 30" are 2.5 minutes."""
        size = _SECONDS[_singular(self.unit)]

        def joined(found: re.Match[str]) -> str:
            hours, minutes, seconds = (int(each or 0) for each in found.groups())
            return f" {3600 * hours + 60 * minutes + seconds}⁄{size} "

        h, m, s = r" ?h(?:ou)?r?s?", r" ?m(?:in|inute)?s?", r" ?s(?:ec|econd)?s?"
        then, sixtieths = r",? ?(?:and )?", r"([0-5]?\d)"
        text = in_figures(text)
        for pattern in (
            r"(\d+):([0-5]\d)()(?!:)" if size == 3600 else r"(?:(\d+):)?(\d+):([0-5]\d)",
            rf"(\d+){h}{then}{sixtieths}(?:{m}(?:{then}{sixtieths}(?:{s})?)?)?",
            rf"()(\d+){m}{then}{sixtieths}(?:{s})?",
        ):
            text = re.sub(rf"(?<![\d.,:⁄/]){pattern}(?![\w⁄/]|[.,:]\d)", joined, text)
        return text

    def _meaning(self, part: Reading) -> Reading:
        part, size = super()._meaning(part), _SECONDS[_singular(self.unit)]
        scale = Fraction(_SECONDS.get(_singular(part.label), size), size)
        if scale != 1 and not self.converts:
            raise _OtherTerms(f"How many {self.unit} is that?", part.scaled(scale))
        return part.scaled(scale)

    def _own_words(self) -> set[str]:
        return super()._own_words() | set(_SECONDS)

    def _check_words(self, words: list[str], parts: list[Reading], prompt: str) -> None:
        super()._check_words(words, parts, prompt)
        for word in set(words) - {part.label for part in parts}:  # as in "seconds: 9"
            if _SECONDS.get(_singular(word)) not in (None, _SECONDS[_singular(self.unit)]):
                raise FlipkitError(f"Give just the time, in {self.unit}.")


def asked_for(answer: Number, unit: str = "") -> Amount:
    """What a question most likely asks for, when its author gives only the answer."""
    if _singular(unit) in ("hour", "minute", "second"):
        return Time(unit)
    return Chance() if 0 < answer < 1 and not unit else Amount(unit)


def _singular(word: str) -> str:
    return re.sub(r"'s$|(?<=ch|sh|ss)es$|(?<=x)es$|(?<=[^s])s$", "", word)


def _stems(text: str) -> set[str]:
    return {_singular(word) for word in re.findall(r"[^\W\d_]+(?:'[a-z]+)?", text.lower())}


def _decimal(value: Fraction) -> str:
    """Every digit if there are few, and no thousands' comma, which could be a decimal point."""
    exact = Context(prec=12).divide(value.numerator, value.denominator).normalize()
    if exact == value and abs(exact.adjusted()) < 12:
        return f"{exact:f}"
    rough = Context(prec=4, rounding=ROUND_HALF_UP).plus(exact)
    return f"about {rough:f}" if abs(rough.adjusted()) < 12 else f"about {rough:e}"
