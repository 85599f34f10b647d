"""A house rule: a small function, the moment at which it acts, and its counters and numbers."""

from __future__ import annotations

import hashlib
import inspect
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property
from importlib import import_module
from numbers import Integral, Real
from textwrap import dedent
from types import FunctionType
from typing import Any, overload

from flipkit.bots import place_in_code
from flipkit.errors import RulesError, suggest
from flipkit.markup import join, tag
from flipkit.settings import check_whole
from flipkit.turns._reading import always_goes_again
from flipkit.turns.script import Script

Function = Callable[..., object]
Named = tuple[tuple[str, Any], ...]
LARGEST_NUMBER = 1000
_GALLERY_LIMITS = {
    ("catch_up", "extra"): (0, 20),
    ("dice", "sides"): (2, 20),
    ("teams", "teams"): (1, 8),
    ("ten_rounds", "rounds"): (1, LARGEST_NUMBER),
}


@dataclass(frozen=True, repr=False)
class HouseRule:
    """Made by a decorator such as `@flipseven.after_scoring`. `one + other` joins two into one."""

    name: str
    _game: str
    """The package of the game that it is for."""
    _parts: tuple[tuple[str, Function], ...]
    """Each function, with its moment."""
    _each: Named = ()
    _shared: Named = ()
    _arguments: Named = ()
    _secret: tuple[str, ...] = ()
    """The counters in `_each` that only their owners see."""

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").strip().title()

    @property
    def text(self) -> str:
        """The rule as it is printed: its docstring, with each {number} filled in."""
        text = " ".join(" ".join(part.__doc__ or "" for part in self._functions).split())
        for name, value in self.numbers.items():
            text = text.replace(f"{{{name}}}", str(value))
        return text

    @property
    def numbers(self) -> dict[str, Any]:
        """What `tweak` can change: its arguments, and the start of any counter in its text."""
        text = "".join(part.__doc__ or "" for _, part in self._parts)
        told = {name: start for name, start in self._each + self._shared if f"{{{name}}}" in text}
        return dict(self._arguments) | told

    @property
    def source(self) -> str:
        """Its code, to copy and change. Empty if Python has not kept it."""
        with suppress(OSError, TypeError):
            pieces = [dedent(inspect.getsource(part)) for part in self._functions]
            if names := [part.__name__ for part in self._functions[1:]]:
                pieces.append(f"{self.name} = {' + '.join([self.name, *names])}\n")
            return "\n\n".join(pieces)
        return ""

    def tweak(self, /, **changes: Any) -> HouseRule:
        """This rule with some of its numbers changed."""
        checked = {name: self._checked(name, value) for name, value in changes.items()}

        def changed(named: Named) -> Named:
            return tuple((name, checked.get(name, value)) for name, value in named)

        counters = {"_each": changed(self._each), "_shared": changed(self._shared)}
        return replace(self, _arguments=changed(self._arguments), **counters)  # type: ignore[arg-type]

    def __add__(self, other: HouseRule) -> HouseRule:
        if not isinstance(other, HouseRule) or other._game != self._game:
            raise RulesError(f"{other!r} is not a house rule for the same game, so can't be added.")
        return replace(
            self,
            _parts=self._parts + other._parts,
            _each=self._each + other._each,
            _shared=self._shared + other._shared,
            _arguments=self._arguments + other._arguments,
            _secret=self._secret + other._secret,
        )

    @property
    def _has_secrets(self) -> bool:
        return bool(self._secret) or any("secretly" in repr(_compiled(f)) for f in self._functions)

    @property
    def _open_counters(self) -> Named:
        """Those for a score sheet."""
        return tuple(named for named in self._each + self._shared if named[0] not in self._secret)

    def _limits(self, name: str) -> tuple[int, int]:
        """The least and the most that a whole number may be tweaked to."""
        old = self.numbers[name]
        usual = -LARGEST_NUMBER if old < 0 else 0, max(LARGEST_NUMBER, old)
        return _GALLERY_LIMITS.get((self.name, name), usual) if self._is_from_gallery else usual

    @property
    def _functions(self) -> list[Function]:
        """Each only once, though it may act at several moments."""
        return list(dict.fromkeys(part for _, part in self._parts))

    def _checked(self, name: str, value: Any) -> Any:
        if name not in self.numbers:
            fix = suggest(name, self.numbers) if self.numbers else "It has none to change."
            raise RulesError(f"the house rule {self.title} has no number {name!r}. {fix}")
        old = self.numbers[name]
        if type(old) is int:
            return check_whole(f"{self.title}'s {name}", value, *self._limits(name))
        if not isinstance(value, int | float if type(old) is float else type(old)):
            raise RulesError(f"{self.title}'s {name} is {value!r}. Make it something like {old!r}.")
        return value

    @property
    def _summary(self) -> str:
        """Its title, with any numbers that were tweaked."""
        listed = gallery(self._game)[self.name].numbers if self._is_from_gallery else {}
        told = [
            f"{name} {value}" for name, value in self.numbers.items() if listed.get(name) != value
        ]
        return f"{self.title} ({', '.join(told)})" if told else self.title

    def _scripts(self) -> list[tuple[str, Script]]:
        scripts = []
        for moment, part in self._parts:
            wanted = inspect.signature(part).parameters
            numbers = {name: value for name, value in self._arguments if name in wanted}
            script = Script(part, f"the house rule {self.name!r}", self.title, numbers)
            script.text = self.text
            scripts.append((moment, script))
        return scripts

    @property
    def _is_from_gallery(self) -> bool:
        listed = gallery(self._game).get(self.name)
        return listed is not None and listed._parts == self._parts

    def _to_data(self) -> dict[str, Any]:
        """Code is never stored. A tag made from it tells one version of a rule from the next."""
        stored = {"name": self.name} | self.numbers
        return stored if self._is_from_gallery else stored | {"custom": self._tag}

    @cached_property
    def _tag(self) -> str:
        code = self.source or repr([_compiled(part) for _, part in self._parts])
        return hashlib.sha256(code.encode()).hexdigest()[:8]

    def __reduce__(self) -> tuple[Any, ...]:
        if self._is_from_gallery:
            return rule_from_data, (self._to_data(), self._game)
        return HouseRule, tuple(getattr(self, field.name) for field in fields(self))

    def __repr__(self) -> str:
        numbers = "".join(f", {name}={value!r}" for name, value in self.numbers.items())
        return f"HouseRule({self.name!r}{numbers})"

    def _repr_html_(self) -> str:
        words = tag("p", "", tag("b", "", f"{self.title}."), " ", self.text)
        start = f"from flipkit import {self._game.rpartition('.')[2]}\n\n\n"
        return join([words, tag("pre", "", self.source and start + self.source)])


class Moment:
    """A decorator that makes a function into a house rule, which acts at this moment.

    `each={"tokens": 10}` gives every player a counter, and `shared={"pot": 0}` gives the table one.
    `secret={"mission": 0}` gives every player one that nobody else sees.
    """

    def __init__(self, game: str, name: str, when: str, every_turn: bool = False) -> None:
        self._game, self._name, self._every_turn = game, name, every_turn
        self.__doc__ = f"Makes a house rule that acts {when}"

    @overload
    def __call__(self, function: Function) -> HouseRule: ...

    @overload
    def __call__(
        self,
        *,
        each: Mapping[str, Any] = ...,
        shared: Mapping[str, Any] = ...,
        secret: Mapping[str, Any] = ...,
    ) -> Callable[[Function], HouseRule]: ...

    def __call__(self, function: Any = None, **counters: Any) -> Any:
        for name in counters.keys() - {"each", "shared", "secret"}:
            raise RulesError(
                f"@{self._name} takes counters, as each={{...}} or shared={{...}}, and not "
                f"{name!r}. A number to tweak goes in the function: def my_rule(turn, {name}=3)."
            )
        if function is None:
            return lambda function: self(function, **counters)
        each, shared = (named_counters(counters.get(whose, {})) for whose in ("each", "shared"))
        hidden = named_counters(counters.get("secret", {}))
        each, secret = each + hidden, tuple(dict(hidden))
        if isinstance(function, HouseRule):  # one @ line above another
            parts = ((self._name, function._functions[0]),)
            return function + HouseRule(function.name, self._game, parts, each, shared, (), secret)
        arguments = arguments_of(function)
        parts = ((self._name, function),)
        rule = HouseRule(function.__name__, self._game, parts, each, shared, arguments, secret)
        ((_, script),) = rule._scripts()  # so that a fault that shows in the code is told at once
        if self._every_turn and (line := always_goes_again(function)):
            fix = "Put turn.go_again() under an `if`."
            raise script.went_wrong(f"The player always goes again, so no turn ends. {fix}", line)
        return rule

    def __repr__(self) -> str:
        return f"<decorator {self._name}>"


def arguments_of(function: object) -> Named:
    """The numbers that a function takes after the turn, with their defaults."""
    fix = "Write it as def my_rule(turn): or, with a number to tweak, def my_rule(turn, least=5):"
    if not isinstance(function, FunctionType):
        raise RulesError(f"{function!r} is not a plain function. {fix}")
    wanted = list(inspect.signature(function).parameters.values())
    defaults = tuple((each.name, each.default) for each in wanted[1:])
    if not wanted or any(default is inspect.Parameter.empty for _, default in defaults):
        raise RulesError(f"{function.__name__} has the wrong arguments. {fix}{_at(function)}")
    for name, default in defaults:
        if name in ("name", "custom") or not isinstance(default, int | float | str):
            raise RulesError(
                f"{function.__name__} can't take {name}={default!r}. Give it a number, a word or "
                "True or False, under another name than `name` or `custom`. To remember "
                f'something, put each={{"used": 0}} in the line with the @.{_at(function)}'
            )
    if not (function.__doc__ or "").strip():  # it can still be played
        warnings.warn(
            f"{function.__name__} has no docstring, so players can't read the rule. Write it on "
            f'the line under the def, """in three quote marks""".{_at(function)}',
            stacklevel=3,
        )
    return defaults


def _at(function: object) -> str:
    """Where a function was written, for the end of a message."""
    code = getattr(function, "__code__", None)
    return f"\n  at {place_in_code(code.co_filename, code.co_firstlineno)}" if code else ""


def named_counters(counters: object) -> Named:
    if not isinstance(counters, Mapping):
        raise RulesError(f'counters are {counters!r}. Give each its start, as in {{"score": 0}}.')
    for name in counters:
        if not str(name).isidentifier() or str(name)[0] == "_":
            raise RulesError(f"a counter can't be called {name!r}. Use one word, such as score.")
    return tuple((name, plain(name, start)) for name, start in counters.items())


def plain(name: str, value: Any) -> Any:
    """A value that a counter can hold. It can't change behind the game's back."""
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Real):  # one of NumPy's numbers, or a Fraction
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, list | tuple | range):
        return tuple(plain(name, each) for each in value)
    raise RulesError(f"{name} can't hold {value!r}. Give it a number, a word, or a list of them.")


def check_house(house: object, game: str) -> tuple[HouseRule, ...]:
    short = game.rpartition(".")[2]
    if not isinstance(house, list | tuple):
        raise RulesError(f"house is {house!r}. Give a list of house rules, in square brackets.")
    for rule in house:
        if not isinstance(rule, HouseRule):
            raise RulesError(
                f"{getattr(rule, '__name__', rule)!r} is not a house rule. Take one from "
                f"{short}.house, or put a line such as @{short}.before_turn above your function."
                + _at(rule)
            )
        if rule._game != game:
            raise RulesError(
                f"{rule.title} is a rule for the other game. Take one from {short}.house, or "
                f"start its @ line with {short}.{_at(rule._functions[0])}"
            )
        if [other.name for other in house].count(rule.name) > 1:
            raise RulesError(f"two house rules are called {rule.title}. Drop one, or rename it.")
    return tuple(house)


def gallery(game: str) -> dict[str, HouseRule]:
    module = import_module(f"{game}.house")
    listed = (getattr(module, name) for name in module.__all__)
    return {rule.name: rule for rule in listed if isinstance(rule, HouseRule)}


def rule_from_data(stored: Any, game: str, using: Sequence[Any] = ()) -> HouseRule:
    numbers = {"name": stored} if isinstance(stored, str) else stored
    if not isinstance(numbers, dict) or not isinstance(numbers.get("name"), str):
        raise RulesError(f'the house rule {stored!r} has no name. Add one, as in name = "teams".')
    numbers = dict(numbers)
    name, is_custom = numbers.pop("name"), numbers.pop("custom", None) is not None
    own = {rule.name: rule for rule in using if isinstance(rule, HouseRule)}
    known = own if is_custom else own | gallery(game)
    if rule := known.get(name) or known.get(name.lower().replace("-", "_").replace(" ", "_")):
        return rule.tweak(**numbers)
    if not is_custom:
        raise RulesError(f"there is no house rule {name!r}. {suggest(name, known)}")
    need = f"these rules need the house rule {name!r}, and code is never stored in a file"
    raise RulesError(
        f"{need}. Define it in a notebook, and load the file there with using=[{name}].",
        on_page=f"{need}. Open them in the notebook where it was written.",
    )


def _compiled(function: Any) -> object:
    code = getattr(function, "__code__", function)
    constants = [_compiled(each) if hasattr(each, "co_code") else each for each in code.co_consts]
    return code.co_code, code.co_names, constants
