"""Exercises, and how each kind marks an answer."""

import ast
import dis
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from types import CodeType
from typing import Any

from flipkit.course._asking import Amount, Position, asked_for
from flipkit.course._checks import Miss, plainly
from flipkit.course._numbers import Number, Reading, exactly
from flipkit.course.cells import with_gaps
from flipkit.course.prose import Text, words
from flipkit.course.steps import Mistake, Step
from flipkit.errors import FlipkitError
from flipkit.probability.formats import fraction, number

LEVELS = ("easy", "core", "stretch")
_AGAIN = "Have another go."


@dataclass(frozen=True)
class Verdict:
    right: bool
    hint: str = ""
    mistake: str = ""
    """The id of the misconception, if the answer is a known one."""


@dataclass(frozen=True, kw_only=True)
class Exercise(Step):
    verb = "exercise"

    level: str
    hint: Text
    worked: Text
    mistakes: Sequence[Mistake]

    def judge(self, given: Any) -> Verdict:
        """Raises FlipkitError with a question about an unclear answer, which is not a try."""
        raise NotImplementedError

    def judge_each(self, tries: Sequence[str]) -> list[tuple[str, Verdict]]:
        """Each try that is clear, up to the first that is right."""
        judged = []
        for given in tries:
            with suppress(FlipkitError):
                judged.append((given, self.judge(given)))
                if judged[-1][1].right:
                    break
        return judged

    def echo(self, given: str) -> str:
        """How an answer reads, with no word on whether it is right."""
        return ""

    def _wrong(self, is_it: Callable[[Mistake], bool], hint: str = "") -> Verdict:
        for mistake in self.mistakes:
            if is_it(mistake):
                return Verdict(False, words(mistake.hint) or words(self.hint) or _AGAIN, mistake.id)
        return Verdict(False, hint or words(self.hint) or _AGAIN)


@dataclass(frozen=True, kw_only=True)
class ChoiceExercise(Exercise):
    options: Mapping[str, str]
    """The words of each, by id. `answer`, and each mistake's, is an id."""
    answer: str

    @property
    def key_text(self) -> str:
        return self.options[self.answer]

    def judge(self, given: str) -> Verdict:
        if given not in self.options:
            raise FlipkitError("Choose one of the answers first.")
        return Verdict(True) if given == self.answer else self._wrong(lambda m: m.answer == given)


@dataclass(frozen=True, kw_only=True)
class NumberExercise(Exercise):
    answer: Number | Callable[[], Number]
    asks: Amount | str = ""
    """The kind of number that is wanted, or just its unit."""
    within: float | None = None
    rounded: Sequence[float] = ()
    """What the worked method gives with rounded figures. Estimates in whole numbers are right, as
    is anything within 1%. A rougher result is asked about."""

    @cached_property
    def value(self) -> Number:
        return computed(self.answer)

    @cached_property
    def asked(self) -> Amount:
        return asked_for(self.value, self.asks) if isinstance(self.asks, str) else self.asks

    @property
    def unit(self) -> str:
        """What goes after the number."""
        asks = self.asks
        return asks if isinstance(asks, str) else "" if isinstance(asks, Position) else asks.unit

    @property
    def key_text(self) -> str:
        return f"{shown(self.value)} {self.unit}".strip()

    def read(self, given: str) -> Reading:
        return self.asked.read(given, words(self.prompt))

    def echo(self, given: str) -> str:
        return self.asked.echo(given, words(self.prompt))

    def judge(self, given: str) -> Verdict:
        readings = self.asked.readings(given, words(self.prompt))
        if any(map(self._is_right, readings)):
            return Verdict(True)
        for other, question in self._second_thoughts(given, readings[0]):
            if self._is_right(other):
                raise FlipkitError(question)
        verdict = self._wrong(
            lambda mistake: any(
                each.means(computed(mistake.answer), self.within) for each in readings
            )
        )
        if not verdict.mistake and (question := self._doubt(readings[0])):
            raise FlipkitError(question)
        return verdict

    def _is_right(self, reading: Reading) -> bool:
        is_working = reading.is_rough and not reading.step  # a sum, with rounded figures in it
        if is_working and exactly(self.value).denominator > 1 and reading.is_near(self.value, 0.02):
            return True
        is_decimal = reading.is_rough or bool(reading.step)
        return reading.means(self.value, self.within) or any(
            reading.means(each)
            for each in self.rounded
            if isinstance(each, int)
            or (is_decimal and Reading(exactly(each)).is_near(self.value, 0.01))
        )

    def _second_thoughts(self, given: str, reading: Reading) -> Iterator[tuple[Reading, str]]:
        yield from self.asked.second_thoughts(reading)
        bracketed = re.sub(r"\d+/\d+(?= ?(\^|\*\*|[²³⁴-⁹]))", r"(\g<0>)", given)
        if bracketed != given:
            with suppress(FlipkitError):
                question = "Is the power of the whole fraction? If so, put that in brackets."
                yield self.read(bracketed), question

    def _doubt(self, reading: Reading) -> str:
        """What to ask about a number that isn't right, but may come from right thinking."""
        target = exactly(self.value)
        is_near = target.denominator > 1 and (reading.inverted or reading.is_near(target, 0.1))
        if reading.value.denominator == 1 and not reading.step:  # "3 + 6" is as rough as "9"
            reading = replace(reading, step=Fraction(1))
        if is_near and reading.is_rounding_of(target):
            return "That is too rounded to tell. Give another digit, or a fraction."
        ends = [target, *map(exactly, self.rounded)]
        is_among = min(ends) < reading.value < max(ends) or any(map(reading.means, self.rounded))
        if is_among and (reading.step or reading.is_rough):
            return "That may have been rounded on the way. Keep more digits until the end."
        return self.asked.doubt(reading)


@dataclass(frozen=True, kw_only=True)
class CodeExercise(Exercise):
    verb = "check"

    solution: Callable[..., Any]
    check: Callable[[Any], None]
    written: str
    """The solution's source."""
    setup: str = ""

    def judge(self, given: Callable[..., Any]) -> Verdict:
        """Errors in the student's own code are left for the caller to show."""
        try:
            # A print would come thousands of times over.
            with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
                self.check(plainly(given))
        except Miss as miss:
            message = str(miss)
            return self._wrong(lambda mistake: mistake.id == message, message)
        return Verdict(True)

    def function(self, solved: bool) -> str:
        """The solution as the key shows it, or with the gaps that a student fills."""
        source = self.written
        if not solved and not re.search(r"(?m)# (SOLUTION|STUB:)|[ (]\.\.\.\)?$", source):
            return _without_its_body(source)
        if solved:
            return re.sub(r"^ *# (SOLUTION.*|END)\n|  # STUB: .*", "", source, flags=re.M).strip()
        return with_gaps(source).strip()

    def is_untouched(self, function: object) -> bool:
        module = compile(self.function(solved=False), "<stub>", "exec")
        stub = next(const for const in module.co_consts if isinstance(const, CodeType))
        code = getattr(function, "__code__", None)
        return code is not None and _gist(code) == _gist(stub)

    def cell(self, solved: bool = False) -> str:
        call = f'lesson.check("{self.key}", {self.solution.__name__})'
        return "\n\n\n".join(filter(None, [words(self.setup), self.function(solved), call]))


def computed(answer: Number | Callable[[], Number]) -> Number:
    return answer() if callable(answer) else answer


def typed(step: Exercise, answer: Any) -> str:
    """A key or a mistake, as a student would give it."""
    if not isinstance(step, NumberExercise):
        return str(answer)
    value = computed(answer)
    if not isinstance(value, int | float | Fraction):
        raise FlipkitError(f"its answer works out as {value!r}, but must be a number.")
    is_short = isinstance(value, int | Fraction) and len(str(value)) < 40
    return str(value) if is_short else f"{float(value):.12g}"


def shown(value: Number) -> str:
    if isinstance(value, Fraction) and value.denominator > 1 and fraction(value) != number(value):
        return f"{fraction(value)} ({number(value)})"
    return number(value)


def _without_its_body(source: str) -> str:
    (function,) = ast.parse(source).body
    assert isinstance(function, ast.FunctionDef)
    told = ast.get_docstring(function) and ast.get_source_segment(source, function.body[0])
    lines = [f"def {function.name}({ast.unparse(function.args)}):", told, "...  # your code here"]
    return "\n    ".join(filter(None, lines))


def _gist(code: CodeType) -> object:
    """What a function does. The bytecode itself varies with the imports around it."""
    skipped = ("PUSH_NULL", "NOP")
    return [
        (step.opname.replace("LOAD_METHOD", "LOAD_ATTR"), _operand(step))
        for step in dis.get_instructions(code)
        if step.opname not in skipped
    ]


def _operand(step: Any) -> object:
    if isinstance(step.argval, CodeType):
        return _gist(step.argval)
    return None if "JUMP" in step.opname or step.opname == "FOR_ITER" else step.argval
