"""Reads the numbers and small sums in a line of text. Nothing that is typed is ever run."""

import math
import re
from collections.abc import Container
from dataclasses import dataclass, replace
from fractions import Fraction

from flipkit.course._numbers import Reading
from flipkit.errors import FlipkitError

UNREADABLE = "I can't read that as a number. Write it like 12, 0.25, 25% or 1/4."
SEVERAL = "That looks like more than one answer. Give just one."
_TOO_BIG = "I can't read a number of that size. Check your powers."
_MOST_BITS = 600

_NUMBER = (
    r"(?:\d+ )?\d+⁄\d+|\d+ \d{1,2}/\d+(?![.,]?\d)"
    r"|(?:[1-9]\d{0,2}(?:[ ']\d{3})+(?![\d/])|\d+|(?<![\w%)])[.,]\d+)(?:[.,]\d+)*(?:e[-+]?\d+)?"
)
_TOKEN = re.compile(rf"(?P<number>{_NUMBER})|(?P<word>[^\W\d_]+(?:'[a-z]+)?)|\S")
_JOINING = {"in": "in", "of": "of", "over": "÷", "x": "*", "times": "*", "to": ":", "or": "="}
"""Words that are signs when they stand between two numbers."""
_BREAKS = ("=", ",", ";")


@dataclass
class _Token:
    text: str
    is_number: bool = False
    label: str = ""


def read_sums(
    text: str, fillers: Container[str], decimal_mark: str = "."
) -> tuple[list[Reading], list[str]]:
    """Each number or sum in text that is `in_figures`, and the other words, but for fillers."""
    tokens, words = _tokens(text, fillers)
    parser, readings = _Parser(tokens, decimal_mark), []
    while parser.tokens:
        if not parser.take(*_BREAKS):
            readings.append(parser.answer())
    return readings, words


def _tokens(text: str, fillers: Container[str]) -> tuple[list[_Token], list[str]]:
    tokens: list[_Token] = []
    words: list[str] = []
    between: list[str] = []  # the words since the last token
    for found in [*_TOKEN.finditer(text), None]:
        if found and found["word"]:
            between.append(found[0])
            continue
        token = _Token(found[0], bool(found["number"])) if found else _Token("=")
        last = tokens[-1] if tokens else _Token("=")
        ends, starts = last.is_number or last.text in "%)", token.is_number or token.text in "(√"
        if token.is_number and token.text == last.text and not between:  # "5 5" may be 55
            raise FlipkitError(SEVERAL)
        joints = [word for word in between if word in _JOINING] if ends and starts else []
        if starts and tokens and last.text in (*_BREAKS, "(") and between[:1] == ["or"]:
            del between[0]  # "55, or 55%"
        said = [word for word in between if word not in fillers and word not in joints[-1:]]
        words += said
        last.label = last.label or next(iter(said), "")
        if joints:
            tokens.append(_Token(_JOINING[joints[-1]]))
        elif between and ends and starts:
            tokens.append(_Token("="))
        if token.text == ")" and last.text == "(":  # it held only words, as in P(heads)
            label = tokens.pop().label
            while tokens and tokens[-1].text in _JOINING.values():
                tokens.pop()
            if tokens:
                tokens[-1].label = tokens[-1].label or label
        elif token.text not in ":#" or (ends and not between):
            tokens.append(token)
        between = []
    return tokens, words


class _Parser:
    """Each method reads one level of a sum, from the loosest to the tightest."""

    def __init__(self, tokens: list[_Token], decimal_mark: str) -> None:
        self.tokens, self.decimal_mark = tokens, decimal_mark
        self.label = ""

    def take(self, *signs: str) -> str:
        return self._next().text if self.tokens and self.tokens[0].text in signs else ""

    def answer(self) -> Reading:
        top = replace(self._sum(), label=self.label)
        joint = self.take("in", "of", ":")
        if not joint:
            return top
        bottom = self._sum()
        whole = _divided(top, bottom)
        if top.value == 1:  # "1 in 11" may be rounded, where 1/11 is exact
            whole = replace(whole, step=bottom.step, inverted=True)
        return replace(whole, joint=":" if joint == ":" else "in", label=top.label)

    def _sum(self) -> Reading:
        left = self._product()
        while sign := self.take("+", "-"):
            right = self._product()
            left = _added(left, right) if sign == "+" else _less(left, right)
        return left

    def _product(self) -> Reading:
        left = self._fraction()
        # "Half of 8" multiplies, but "3 of 8" is left for `answer`.
        while sign := self.take("*", "÷", "of" if left.is_share or left.value < 1 else "*"):
            right = self._fraction()
            left = _divided(left, right) if sign == "÷" else _multiplied(left, right)
        return left

    def _fraction(self) -> Reading:
        """A slash binds tightly, so that 1 ÷ 7/128 is 128/7."""
        top = self._power()
        if self.take("/"):
            top = _divided(top, self._power())
            if self.take("/"):
                raise FlipkitError("Which is divided by which? Add brackets, as in (1/2)/(3/4).")
        return replace(top.scaled(Fraction(1, 100)), is_share=True) if self.take("%") else top

    def _power(self) -> Reading:
        if sign := self.take("-", "+"):
            return self._power().scaled(-1 if sign == "-" else 1)
        base = self._atom()
        return _raised(base, self._power().value) if self.take("^") else base

    def _atom(self) -> Reading:
        if self.take("√"):
            return _raised(self._atom(), Fraction(1, 2))
        if self.take("("):
            inside = self.answer()
            if not self.take(")"):
                raise FlipkitError(UNREADABLE)
            if self.tokens and self.tokens[0].text == "(":
                self.tokens.insert(0, _Token("*"))
            return inside
        if not self.tokens or not self.tokens[0].is_number:
            raise FlipkitError(UNREADABLE)
        return _number(self._next().text, self.decimal_mark)

    def _next(self) -> _Token:
        self.label = self.tokens[0].label
        return self.tokens.pop(0)


def _number(text: str, decimal_mark: str) -> Reading:
    if mixed := re.fullmatch(r"(?:(\d+) )?(\d+)[⁄/](\d+)", text):
        whole, top, bottom = (Fraction(each or 0) for each in mixed.groups())
        part = _divided(Reading(top), Reading(bottom))
        return Reading(whole + part.value, is_share=not whole)
    digits, _, exponent = re.sub("[ ']", "", text).partition("e")
    if abs(int(exponent or 0)) > 99:
        raise FlipkitError(_TOO_BIG)
    scale = Fraction(10) ** int(exponent or 0)
    for point in (decimal_mark, ".", ","):
        comma = "," if point == "." else "."
        if re.fullmatch(rf"(\d*|[1-9]\d{{0,2}}([{comma}]\d{{3}})+)([{point}]\d+)?", digits):
            ones, _, decimals = digits.replace(comma, "").partition(point)
            step = scale / 10 ** len(decimals)
            return Reading(int(ones + decimals) * step, step, is_rough=bool(decimals))
    raise FlipkitError(SEVERAL)


def _result(value: Fraction, *operands: Reading) -> Reading:
    if _bits(value) > _MOST_BITS:
        raise FlipkitError(_TOO_BIG)
    return Reading(value, is_rough=any(each.is_rough for each in operands))


def _added(left: Reading, right: Reading) -> Reading:
    total = _result(left.value + right.value, left, right)
    return replace(total, is_share=left.is_share and right.is_share)


def _multiplied(left: Reading, right: Reading) -> Reading:
    product = _result(left.value * right.value, left, right)
    return replace(product, is_share=left.is_share and right.is_share)


def _less(left: Reading, right: Reading) -> Reading:
    """A dash between two plain numbers may also be a range, a score or odds."""
    result = _added(left, right.scaled(-1))
    if not (left.step and right.step):
        return result
    if 0 < left.value < right.value:
        raise FlipkitError("That looks like a range. Give just one number.")
    return replace(result, joint="-", halves=(left.value, right.value))


def _divided(top: Reading, bottom: Reading) -> Reading:
    if not bottom.value:
        raise FlipkitError("Nothing can be divided by zero. Check the bottom of your fraction.")
    result = _result(top.value / bottom.value, top, bottom)
    result = replace(result, joint="/", halves=(top.value, bottom.value))
    if top.value == 1 and bottom.is_rough and bottom.value > 1:
        return replace(result, step=bottom.step, inverted=True)
    return result


def _raised(base: Reading, power: Fraction) -> Reading:
    if _bits(base.value) * abs(power) > _MOST_BITS:
        raise FlipkitError(_TOO_BIG)
    if power.denominator > 2 or (power.denominator == 2 and base.value < 0):
        raise FlipkitError("I can't read that power. Work it out, and give the result.")
    if power < 0:
        return _result(_divided(Reading(Fraction(1)), _raised(base, -power)).value, base)
    value = base.value**power.numerator
    if power.denominator == 1:
        return _result(value, base)
    root = Fraction(math.isqrt(value.numerator * value.denominator * 10**24), 10**12)
    root /= value.denominator
    return Reading(root, is_rough=base.is_rough or root**2 != value)


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
