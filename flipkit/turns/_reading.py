"""What a function's code shows before it is run: loops, luck of its own, and state of its own."""

import dis
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

from flipkit.bots import place_in_code

_LUCKY_MODULES = ("random", "_random", "secrets", "numpy.random", "uuid", "time", "datetime")
_USE_TURN = (
    "It uses `{}`, so a game couldn't be replayed or solved. Get luck from the turn: "
    "turn.roll(6), turn.toss(), turn.chance(0.3) or turn.draw_from([...])."
)
_READS = ("LOAD_ATTR", "LOAD_METHOD")
_INPUT = 'It uses `input`, which no board or bot can answer. Ask with turn.choose("a", "b").'
_CATCHES_ALL = "A bare `except:` would catch the game's own signals. Write `except Exception:`."


class Reading:
    """It follows the function into the student's other functions, but not into libraries."""

    def __init__(self, function: Any) -> None:
        self.may_loop = False
        self.fault: tuple[str, str] | None = None
        """A problem, and its line."""
        self.outside: dict[tuple[str, str], Any] = {}
        """The lists, dicts and sets that it can reach, by (name, line). It must not change them."""
        self.reads: set[str] = set()
        """Every name that follows a dot."""
        self._seen: set[object] = set()
        self._follow(function.func if isinstance(function, partial) else function)

    @staticmethod
    def keeps(name: str) -> str:
        return (
            f"It keeps something in `{name}`, but a rule is run many times over, for hints, "
            'replays and odds. Keep it in a counter: put each={"used": 0} or shared={"used": 0} '
            "in the line with the @, and change turn.used."
        )

    def _follow(self, function: Any) -> None:
        if not isinstance(function, FunctionType):
            self.may_loop = True  # there is no telling
        elif function not in self._seen and not str(function.__module__).startswith("flipkit."):
            self._seen.add(function)
            names = _names_in_reach(function)
            code = function.__code__
            steps = list(_instructions(code))
            for step, line in steps:
                self._read(step, line, function, names)
            for (step, line), (following, _) in pairwise(steps):
                if following.opname == "POP_TOP":  # which throws away what this step gave
                    self._read_unused(step, line)
            for default in (
                *(function.__defaults__ or ()),
                *(function.__kwdefaults__ or {}).values(),
            ):
                if isinstance(default, list | dict | set):
                    line = place_in_code(code.co_filename, code.co_firstlineno)
                    self._watch(f"a default of {function.__name__}", default, line)

    def _read_unused(self, step: dis.Instruction, line: str) -> None:
        if step.opname == "PUSH_EXC_INFO":
            self.fault = _CATCHES_ALL, line
        elif step.opname in _READS and line.endswith(name := f".{step.argval}"):
            self.fault = f"This line does nothing. Put () after it, as in turn{name}().", line

    def _read(
        self, step: dis.Instruction, line: str, function: FunctionType, names: dict[str, Any]
    ) -> None:
        does, name = step.opname, str(step.argval)
        is_outer = name in function.__code__.co_freevars
        self.may_loop |= "BACKWARD" in does
        if does in _READS:
            self.reads.add(name)
        if does == "STORE_GLOBAL" or (does == "STORE_DEREF" and is_outer):
            self.fault = self.keeps(name), line
        elif (does == "IMPORT_NAME" and name in _LUCKY_MODULES) or (
            does in (*_READS, "IMPORT_FROM") and name in ("random", "urandom")
        ):
            self.fault = _USE_TURN.format(name), line
        elif does == "LOAD_GLOBAL" and name == "input":
            self.fault = _INPUT, line
        elif name in names and (does == "LOAD_GLOBAL" or (does == "LOAD_DEREF" and is_outer)):
            self._meet(name, names[name], line, function)

    def _meet(self, name: str, value: Any, line: str, function: FunctionType) -> None:
        if _home_of(value).startswith(tuple(f"{module}." for module in _LUCKY_MODULES)):
            self.fault = _USE_TURN.format(name), line
        elif isinstance(value, Iterator):  # taking its next item changes it
            self.fault = self.keeps(name), line
        elif isinstance(value, FunctionType):
            if vars(value):
                self._watch(name, vars(value), line)
            if value.__globals__ is function.__globals__:
                self._follow(value)
            else:
                self.may_loop = True
        elif isinstance(value, list | dict | set | deque):
            self._watch(name, value, line)
        elif isinstance(value, SimpleNamespace) or _home_of(value) == f"{function.__module__}.":
            self.may_loop = True
            if isinstance(value, type):
                self._watch(name, _Attributes(value), line)
            elif hasattr(value, "__dict__"):
                self._watch(name, vars(value), line)

    def _watch(self, name: str, value: Any, line: str) -> None:
        from copy import deepcopy

        with suppress(Exception):  # what doesn't equal its own copy can't be watched
            if deepcopy(value) == value:
                self.outside[name, line] = value


class _Attributes:
    """A class's plain values, so that they can be watched as a dict's are."""

    def __init__(self, kind: type) -> None:
        self.kind = kind

    def __deepcopy__(self, memo: object) -> dict[str, str]:
        kept = vars(self.kind).items()
        return {name: repr(value) for name, value in kept if name[0] != "_"}

    def __eq__(self, other: object) -> bool:
        return self.__deepcopy__(None) == other


def always_goes_again(function: FunctionType) -> str:
    """The line of a `turn.go_again()` that no `if` or choice stands in front of, if any."""
    steps = list(_instructions(function.__code__))
    read = {step.argval: line for step, line in steps if step.opname in _READS}
    is_plain = not any("JUMP" in step.opname for step, _ in steps)
    may_stop = any(name == "of" or name.startswith(("pick_", "choose")) for name in read)
    return read.get("go_again", "") if is_plain and not may_stop else ""


def _home_of(value: Any) -> str:
    """The module that something comes from, with a dot after it."""
    if isinstance(value, ModuleType):
        return f"{value.__name__}."
    owner = getattr(value, "__self__", value)  # random.random is a method of a generator
    home = getattr(owner, "__module__", None) or getattr(owner, "__name__", None)
    return f"{home or type(owner).__module__}."


def _names_in_reach(function: FunctionType) -> dict[str, Any]:
    names = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            names[name] = cell.cell_contents
    return names


def _instructions(code: CodeType) -> Iterator[tuple[dis.Instruction, str]]:
    for step in dis.get_instructions(code):
        line = (step.positions and step.positions.lineno) or code.co_firstlineno
        yield step, place_in_code(code.co_filename, line)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)
