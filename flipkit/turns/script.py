"""Running a student's function, and saying what is wrong with one that fails."""

import dis
import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from types import AsyncGeneratorType, CoroutineType, GeneratorType
from typing import Any

from flipkit.bots import line_that_raised, place_in_code
from flipkit.endless import Endless, watched
from flipkit.errors import RulesError, suggest
from flipkit.turns._reading import Reading

_MOST_LINES = 300_000  # a fraction of a second, and far more than any rule needs
_ENDLESS = "It never ends. Make sure that each loop stops, or use a `for` loop over a range."
_FIXES = {  # by what Python's own message has in it
    "'method'": "Something on that line needs () after it.",
    "is not callable": "Something on that line needs no () after it.",
    "'NoneType'": "Something on that line can be None. Test it first with `is not None`.",
    "out of range": "That list can be empty, or shorter than you think. Test it first with `if`.",
    "empty": "That list can be empty. Test it first with `if`.",
}


class Script:
    """A function of a turn. `what` names it in errors, and `title` in the log."""

    _kept: tuple[str, str] | None = None

    def __init__(
        self,
        function: Callable[..., object],
        what: str,
        title: str,
        numbers: Mapping[str, Any] | None = None,
        is_strict: bool = True,
    ) -> None:
        self.function, self.what, self.title = function, what, title
        self.numbers, self.is_strict = dict(numbers or {}), is_strict
        reading = Reading(function)
        self.text = " ".join((function.__doc__ or "").split())
        self._may_loop = reading.may_loop
        self.reads_rivals = bool(reading.reads & {"of", "leaders", "fewest"})
        self._outside = reading.outside if is_strict else {}
        if is_strict and reading.fault:
            raise self.went_wrong(*reading.fault)

    def __call__(self, turn: object) -> None:
        before = deepcopy(self._outside) if self._outside else None
        try:
            result = self._watched(turn) if self._may_loop else self.function(turn, **self.numbers)
        except Endless as endless:
            line = place_in_code(*endless.place) if endless.place[1] else line_that_raised(endless)
            raise self.went_wrong(endless, line) from None
        except Exception as error:
            raise self.went_wrong(_problem(error, turn), line_that_raised(error)) from error
        finally:
            if before is not None:
                self._check_nothing_was_kept(before)
        if result is not None:
            self._check_it_ran(result)

    def says(self, words: str) -> bool:
        """Are these very words written in the function?"""
        codes = [getattr(self.function, "__code__", None)]
        for code in codes:
            codes += [each for each in getattr(code, "co_consts", ()) if hasattr(each, "co_code")]
        return any(words in getattr(code, "co_consts", ()) for code in codes)

    def went_wrong(self, problem: object, line: str = "") -> RulesError:
        code = getattr(self.function, "__code__", None)
        line = line or (place_in_code(code.co_filename, code.co_firstlineno) if code else "")
        return RulesError(f"{self.what} went wrong. {problem}" + (f"\n  at {line}" if line else ""))

    def _watched(self, turn: object) -> object:
        return watched(
            lambda: self.function(turn, **self.numbers),
            lambda frame: not frame.f_globals.get("__name__", "").startswith("flipkit."),
            lambda lines, _: lines > _MOST_LINES,
            _ENDLESS,
        )

    def _check_nothing_was_kept(self, before: Mapping[tuple[str, str], Any]) -> None:
        for (name, line), value in self._outside.items():
            if value != before[name, line]:
                self._kept = Reading.keeps(name), line
        if self._kept:  # even if this run changed nothing more
            raise self.went_wrong(*self._kept)

    def _check_it_ran(self, result: object) -> None:
        """Calling a function that has `yield` or `async` runs none of its lines."""
        if isinstance(result, GeneratorType):
            code = result.gi_code
            steps = dis.get_instructions(code)
            where = next((step.positions for step in steps if step.opname == "YIELD_VALUE"), None)
            line = place_in_code(code.co_filename, (where and where.lineno) or code.co_firstlineno)
            fix = "a function that has `yield` in it. Take the word `yield` out."
            if code.co_name == "<genexpr>":
                fix = "a (... for ...) in round brackets. Write a `for` loop."
            raise self.went_wrong(f"Python doesn't run {fix}", line)
        if isinstance(result, CoroutineType | AsyncGeneratorType):
            if isinstance(result, CoroutineType):
                result.close()  # or Python adds a warning of its own
            fix = "Use a plain `def`, with no `await` or `yield`."
            raise self.went_wrong(f"Python doesn't run an `async def`. {fix}")


def _problem(error: Exception, turn: object) -> str:
    if isinstance(error, RulesError):
        return str(error)
    if isinstance(error, RecursionError):
        return "It calls itself without end. Use a loop, or ask for another go: turn.go_again()."
    # Python gives no field for the name that couldn't be set, and only quotes it.
    quoted = re.findall(r"'(\w+)'", str(error)) if isinstance(error, AttributeError) else []
    if type(turn).__name__ in quoted[:2] and quoted[1:]:
        known = [name for name in dir(turn) if name[0] != "_"]
        name = next(word for word in quoted if word != type(turn).__name__)
        if callable(getattr(type(turn), name, None)):
            return f"turn.{name} is something to do, so call it: turn.{name}(...)."
        if name in known:
            return f"turn.{name} can be read here, but not changed. See help(turn) for what can."
        counter = f'For a counter of your own, put each={{"{name}": 0}} in the line with the @.'
        return f"A turn has no {name!r}. {suggest(name, known)} {counter}"
    return f"{type(error).__name__}: {error}{_fix_for(error)}"


def _fix_for(error: Exception) -> str:
    """For the slips that beginners make most."""
    if isinstance(error, NameError):
        name = next(iter(re.findall(r"'(\w+)'", str(error))), "name")
        return f". Check the spelling. A counter or a part of the turn is written turn.{name}."
    for sign, fix in _FIXES.items():
        if isinstance(error, TypeError | IndexError | ValueError) and sign in str(error):
            return f". {fix}"
    return ". Change that line so that it works in every position."
