"""Turns the short forms that a teacher writes into what steps are made of."""

import inspect
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from numbers import Real
from random import Random
from typing import Any

from flipkit.course._asking import Amount
from flipkit.course._numbers import Number, exactly
from flipkit.course.dials import Dial, Options, Slider, Switch, position_of
from flipkit.course.steps import Mistake
from flipkit.errors import FlipkitError, suggest
from flipkit.probability.formats import number, one_in, percent
from flipkit.words import count_of

Numbers = Mapping[str, Sequence[Any]] | Callable[[Random], Mapping[str, Any]]


def number_from(answer: Any) -> Any:
    """A function is left until it is needed."""
    if isinstance(answer, str):
        try:
            return Amount().read(answer, "").value
        except FlipkitError:
            answer = repr(answer)
    elif callable(answer):
        return answer
    elif isinstance(answer, Real) and not isinstance(answer, bool) and math.isfinite(answer):
        return answer if isinstance(answer, int | Fraction) else float(answer)
    raise FlipkitError(
        f'the answer must be a number, such as 12, 0.25 or "1/6", and it is {answer}. '
        "For an answer in words, use lesson.choice or lesson.write."
    )


def numbers_from(answer: Any, mistakes: Sequence[Mistake]) -> dict[str, Any]:
    """A number question's `answer` and `mistakes`."""
    wrong = [replace(each, answer=number_from(each.answer)) for each in mistakes]
    return {"answer": number_from(answer), "mistakes": wrong}


def mistakes_from(mistakes: Sequence[Mistake] | Mapping[Any, str]) -> list[Mistake]:
    """A dict gives the hint for each wrong answer."""
    if isinstance(mistakes, Mapping):
        return [
            Mistake(wrong, hint if callable(wrong) else f"Answered {wrong}", hint)
            for wrong, hint in mistakes.items()
        ]
    if isinstance(mistakes, Mistake) or not all(isinstance(each, Mistake) for each in mistakes):
        raise FlipkitError('write mistakes as {a wrong answer: "its hint"}, or a list of Mistakes.')
    return list(mistakes)


def options_from(options: Mapping[Any, Any] | Sequence[Any]) -> dict[str, Any]:
    """Each option by id. In a list, the ids come from the words, so the order may change."""
    if isinstance(options, str):
        raise FlipkitError('write the options as a list, such as ["Heads", "Tails"].')
    if isinstance(options, Mapping):
        return {str(id_): option for id_, option in options.items()}
    by_id = {re.sub(r"\s+", " ", words_of(option))[:60].strip(): option for option in options}
    if len(by_id) < len(options):
        raise FlipkitError("two options are the same, or begin alike for 60 letters. Change one.")
    return by_id


def words_of(option: object) -> str:
    return str(option.answer if isinstance(option, Mistake) else option)


def choices_from(answer: object, options: Any, hints: Sequence[Mistake]) -> dict[str, Any]:
    """A choice's `options`, `answer` and `mistakes`."""
    if str(answer) in ("True", "False") and not options:
        answer, options = str(answer), ["True", "False"]
    elif str(answer).capitalize() in ("Yes", "No") and not options:
        answer, options = str(answer).capitalize(), ["Yes", "No"]
    by_id = options_from(options)
    words = {id_: words_of(option) for id_, option in by_id.items()}
    if len(words) < 2:
        raise FlipkitError('a choice needs options, such as options=["Seven", "Twelve"].')
    if not any(str(answer) in pair for pair in words.items()):
        fix = suggest(answer, words.values())
        raise FlipkitError(f"the answer {str(answer)!r} is not one of the options. {fix}")
    right = next(id_ for id_, text in words.items() if str(answer) in (id_, text))
    told = {words_of(hint): hint for hint in hints}
    if strays := told.keys() - words.values():
        raise FlipkitError(f"the mistake {min(strays)!r} is not an option. Copy an option's words.")
    mistakes = [
        replace(o if isinstance(o, Mistake) else told.get(words[i], _plain(words[i])), answer=i)
        for i, o in by_id.items()
        if i != right or isinstance(o, Mistake) or words[i] in told
    ]
    return {"options": words, "answer": right, "mistakes": mistakes}


def _plain(option: str) -> Mistake:
    return Mistake(option, f"Chose “{option}”", "")


def dials_from(dials: Mapping[str, Any]) -> dict[str, Dial]:
    """The short forms are those of ipywidgets' `interact`."""
    made = {name: _dial(name.replace("_", " ").capitalize(), each) for name, each in dials.items()}
    for dial in made.values():
        position_of(dial, dial.start)
    return made


def _dial(label: str, short: Any) -> Dial:
    match short:
        case Slider() | Options() | Switch():
            return short
        case bool():
            return Switch(label, short)
        case range() if short and short.step > 0:
            return Slider(label, short[0], short[-1], short[0], short.step)
        case tuple((int() | float() as low, int() | float() as high, *rest)) if low < high:
            is_whole = isinstance(low, int) and isinstance(high, int)
            step = rest[0] if rest else 1 if is_whole else (high - low) / 20
            if step > 0 and (high - low) / step <= 1000:
                return Slider(label, low, high, low, step)
        case list([first, *_]):
            return Options(label, {each: str(each) for each in short}, first)
    raise FlipkitError(
        f"the dial {label!r} can't be {short!r}. Give (lowest, highest), or "
        "(lowest, highest, step) with up to 1,000 steps, or a list of choices, or True or False."
    )


def draw(numbers: Numbers, rng: Random) -> Mapping[str, Any]:
    if callable(numbers):
        return numbers(rng)
    if not all(isinstance(each, Sequence) and each for each in numbers.values()):
        raise FlipkitError('give each number its choices, as in numbers={"rolls": [30, 60, 90]}.')
    return {name: rng.choice(choices) for name, choices in numbers.items()}


def filled(part: Any, numbers: Mapping[str, Any]) -> Any:
    """With each {name} in its words replaced, and each function called with those that it names."""
    match part:
        case str():
            return re.sub(r"\{(\w+)(?::([^{}]*))?\}", lambda gap: _gap(gap, numbers), part)
        case Mistake():
            return replace(part, **filled({"answer": part.answer, "hint": part.hint}, numbers))
        case dict():
            return {key: filled(each, numbers) for key, each in part.items()}
        case list() | tuple():
            return [filled(each, numbers) for each in part]
        case _ if inspect.isfunction(part):
            return part(*(named(name, numbers) for name in inspect.signature(part).parameters))
    return part


def _gap(gap: re.Match[str], numbers: Mapping[str, Any]) -> str:
    is_latex = "$" in gap.string and re.search(r"(\\[a-zA-Z]+|[}^_])$", gap.string[: gap.start()])
    if not gap[1].isidentifier() or (is_latex and gap[1] not in numbers):
        return gap[0]
    value = written(named(gap[1], numbers), gap[2] or "", numbers)
    return f"{{{value}}}" if is_latex else value


def written(value: Any, form: str, numbers: Mapping[str, Any]) -> str:
    """What {value:form} shows. The form is one of ours, a noun to count, or one of Python's."""
    if form in _FORMS:
        return _FORMS[form](value)
    if re.fullmatch(r"[^\W\d][\w '-]*/[\w '-]+", form):  # {dice:die/dice}
        return count_of(_countable(value), *form.split("/"))
    if form[1:] and isinstance(noun := numbers.get(form), str):  # {count:thing}
        plural = numbers.get(f"{form}s")  # which may be the count itself, as in {moves:move}
        return count_of(_countable(value), noun, plural if isinstance(plural, str) else None)
    if not form and isinstance(value, float):
        return f"{value:.12g}"  # not 0.30000000000000004
    if isinstance(value, Fraction) and value.denominator == 1:
        value = int(value)
    if isinstance(value, Fraction) and form:
        value = float(value)
    return format(value, form or ("," if type(value) is int and abs(value) >= 10**4 else ""))


def _countable(value: Number) -> float:
    return float(value) if value % 1 else int(value)


def _decimal(value: Number, write: Callable[..., str] = number, scale: int = 1) -> str:
    """In full if it soon ends, and otherwise rounded, with a word to say so."""
    exact = exactly(value)
    for decimals in range(5 if scale == 1 else 3):
        if (exact * scale * 10**decimals).denominator == 1:
            return write(exact, decimals)
    return f"about {write(exact)}"


_FORMS: dict[str, Callable[[Any], str]] = {
    "decimal": _decimal,
    "percent": lambda chance: _decimal(chance, percent, 100),
    "one_in": one_in,
    "capital": lambda words: f"{str(words)[:1].upper()}{str(words)[1:]}",
}


def named(name: str, numbers: Mapping[str, Any]) -> Any:
    if name not in numbers:
        raise FlipkitError(
            f"{name!r} is not one of the question's numbers. {suggest(name, numbers)}"
        )
    return numbers[name]
