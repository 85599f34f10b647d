"""A whole game from one function: `@flipkit.new_game`."""

from __future__ import annotations

import hashlib
import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import Field, dataclass, make_dataclass
from functools import lru_cache
from importlib import import_module
from secrets import token_hex
from typing import Any, ClassVar, Self, overload

from flipkit import game, markup
from flipkit.bots import random_bot
from flipkit.errors import RulesError
from flipkit.settings import check_whole, setting
from flipkit.turns._deck import DeckTurn
from flipkit.turns._game_turn import GameTurn
from flipkit.turns._state import State
from flipkit.turns.ahead import look_ahead
from flipkit.turns.pause import Pause
from flipkit.turns.rule import Function, HouseRule, arguments_of, named_counters, plain
from flipkit.turns.script import Script
from flipkit.turns.step import Plan, Step
from flipkit.words import listed

_MOST_CARDS = 1000
_SMALL_WORDS = ("a", "and", "in", "of", "or", "the", "to")
_MADE: dict[str, type[NewGame]] = {}
"""Each game's class, so that rules that come back from a worker are the very same game's."""


class _Step(Step):
    turn_kind = GameTurn

    def take(self) -> None:
        self.call(self.plan.scripts["turn"][0])

    def label(self, answer: Any) -> str:
        if type(answer) is not tuple:
            return super().label(answer)
        if "" in answer or None in answer:  # such as a grid
            return " ".join(str(item or "_") for item in answer)
        return listed(answer) or "none"


class _StepWithCards(_Step):
    turn_kind = DeckTurn

    def take(self) -> None:
        if not self.get("_undealt"):
            return super().take()
        self.script = self.plan.scripts["turn"][0]
        # A card to a step, since a step is run again from its start after each answer.
        left = self.get("_undealt")
        DeckTurn(self, self.plan.players - 1 - (left - 1) // self.rules._dealt).deal()
        return self.set("_undealt", left - 1)


@dataclass(frozen=True, kw_only=True)
class NewGame(game.Rules):
    """The rules of a game that `new_game` made. Its settings are its fields."""

    _function: ClassVar[HouseRule]
    """The function and its counters, kept as a house rule's are."""
    _deck: ClassVar[tuple[Any, ...]]
    _recipe: ClassVar[tuple[Any, ...]]
    _lowest_leads: ClassVar[bool]

    seconds_per_move = 3
    _is_one_function = True

    def start(self, players: int = 2, seed: int | None = None) -> State:
        plan = self._plan(self._check_players(players))
        return State(Pause.reach(plan, plan.places.start))

    def ladder(self, players: int = 2) -> dict[str, game.Bot]:
        """The perfect bot is here if the game is quickly solved for so many players."""
        bots = {"random": random_bot, "look-ahead": look_ahead}
        players = min(max(players, self.seats[0]), self.seats[-1])
        perfect = import_module("flipkit.solving.solve").perfect_bot(self, players)
        return bots | {"perfect": perfect} if perfect else dict(bots)

    def _ladder_for(self, players: int) -> dict[str, game.Bot]:
        return self.ladder(players)

    def _usual_bot_for(self, players: int) -> game.Bot:
        return list(self.ladder(players).values())[-1]

    def __call__(self, **changes: Any) -> Self:
        """`pig(goal=50)` is `pig.tweak(goal=50)`."""
        return self.tweak(**changes)

    @property
    def text(self) -> str:
        """The rules as they are printed: the docstring, with each {setting} filled in."""
        text = inspect.cleandoc(type(self).__doc__ or "").strip()
        for name in self._values():
            text = text.replace(f"{{{name}}}", self._show(name))
        return text

    @property
    def source(self) -> str:
        return self._function.source

    @property
    def fingerprint(self) -> str:
        """It changes with the code, so that a game saved before an edit isn't carried on after."""
        text = repr((super().fingerprint, self._function._tag, self._recipe[2]))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def _check_players(self, players: object) -> int:
        count = super()._check_players(players)
        if self._deck and count * self._dealt > len(self._deck):
            raise RulesError(
                f"{len(self._deck)} cards are too few to deal {self._dealt} each to {count} "
                "players. Deal fewer, or use a bigger deck."
            )
        return count

    @property
    def _dealt(self) -> int:
        """How many cards each player starts with."""
        return check_whole("deal", getattr(self, "deal", 0), 0)

    def _starts(self, counters: Iterable[tuple[str, Any]]) -> dict[str, Any]:
        """A counter starts at the setting of the same name, if there is one."""
        settings = self._values()
        return {name: settings.get(name, start) for name, start in counters}

    def _repr_html_(self) -> str:
        words = markup.tag("p", "", markup.tag("b", "", f"{self.title}."), " ", self.text)
        settings = super()._repr_html_() if self._values() else ""
        return markup.join([words, settings, markup.tag("pre", "", self.source)])

    def _plan(self, players: int) -> Plan:
        return _plan_for(self, players)

    def __reduce__(self) -> tuple[Any, ...]:
        return _made_again, (*self._recipe, self._values())


@lru_cache(maxsize=32)
def _plan_for(rules: NewGame, players: int) -> Plan:
    function, deck = rules._function, rules._deck
    shared, each = rules._starts(function._shared), rules._starts(function._each)
    if deck:
        shared |= {"_deck": deck, "_undealt": rules._dealt * players}
        each |= {"_hand": ()}
    kind = _StepWithCards if deck else _Step
    plan = Plan(kind, rules, players, (), shared, each, function._secret)
    ((_, play),) = function._parts
    plan.scripts["turn"] = [Script(play, f"the game {function.name!r}", "")]
    return plan


@overload
def new_game(function: Function, /) -> Any: ...


@overload
def new_game(
    *,
    each: Mapping[str, Any] = ...,
    shared: Mapping[str, Any] = ...,
    secret: Mapping[str, Any] = ...,
    deck: Iterable[Any] = ...,
    players: int | Iterable[int] = ...,
    title: str = ...,
    lowest_leads: bool = ...,
    **settings: Any,
) -> Callable[[Function], Any]: ...


def new_game(
    function: Any = None,
    /,
    *,
    each: Any = None,
    shared: Any = None,
    secret: Any = None,
    deck: Any = (),
    players: Any = range(1, 9),
    title: str = "",
    lowest_leads: bool = False,
    **settings: Any,
) -> Any:
    """Make a game's rules from a function of a turn. Its docstring is the rules as printed.

    The function is called again and again, for the same player until it calls `turn.end()`.
    `each` and `shared` are counters, with their starts. The first in `each` says who is ahead:
    whoever has most, unless `lowest_leads`. Any other argument is a setting, which the function
    reads from `turn.rules`. With a `deck`, the setting `deal` is the size of the starting hands.
    `secret` is like `each`, for counters that only their owners see.
    """
    about = {"each": each or {}, "shared": shared or {}, "deck": deck, "players": players}
    about |= {"secret": secret or {}, "title": str(title), "lowest_leads": bool(lowest_leads)}

    def make(function: Function) -> Any:
        rules = _class_for(token_hex(8), function, about, settings)()
        rules.start(rules._usual_players)  # so that a fault in its first lines is told at once
        return rules

    return make if function is None else make(function)


def _class_for(
    token: str, function: Function, about: dict[str, Any], settings: dict[str, Any]
) -> type[NewGame]:
    if arguments_of(function):
        raise RulesError(
            f"{function.__name__} must take just the turn. Put a setting in the line with the @, "
            "as in goal=100, and read it as turn.rules.goal."
        )
    name = function.__name__.strip("_").replace("_", "-")
    if name in ("flipd", "flip-seven"):
        raise RulesError(f"there is a game called {name} already. Rename your function.")
    each, shared = named_counters(about["each"]), named_counters(about["shared"])
    secret = named_counters(about["secret"])
    about = about | {"deck": _deck_of(about["deck"]), "players": _seats_for(about["players"])}
    told = {key: start for key, start in each + shared if f"{{{key}}}" in (function.__doc__ or "")}
    settings = {key: start for key, start in told.items() if type(start) is int} | settings
    counters = each + secret, shared, (), tuple(dict(secret))
    most = "fewest" if about["lowest_leads"] else "most"
    fields = [(key, Any, _setting_for(key, value)) for key, value in settings.items()]
    members = {
        "__doc__": function.__doc__ or " ",
        "__module__": function.__module__,
        "game": name,
        "title": about["title"] or _title_of(name),
        "_lowest_leads": about["lowest_leads"],
        "seats": about["players"],
        "ahead": f"the {most} {each[0][0].replace('_', ' ')}" if each else "the lead",
        "_function": HouseRule(function.__name__, name, (("turn", function),), *counters),
        "_deck": about["deck"],
        "_recipe": (token, function, about, {key: field.default for key, _, field in fields}),
    }
    title = name.title().replace("-", "")
    namesake = game.GAMES.get(name)
    _MADE[token] = make_dataclass(
        title, fields, bases=(NewGame,), namespace=members, frozen=True, kw_only=True
    )
    if namesake and function.__module__ == "flipkit.examples":  # a student's own keeps the name
        game.GAMES[name] = namesake
    return _MADE[token]


def _title_of(name: str) -> str:
    first, *rest = name.split("-")
    return " ".join([first.title(), *(w if w in _SMALL_WORDS else w.title() for w in rest)])


def _made_again(token: str, function: Any, about: Any, settings: Any, values: Any) -> NewGame:
    return (_MADE.get(token) or _class_for(token, function, about, settings))(**values)


def _setting_for(name: str, value: Any) -> Any:
    if hasattr(NewGame, name) or name in ("game", "title") or name[0] == "_":
        raise RulesError(f"a setting can't be called {name!r}. Give it another name.")
    if isinstance(value, Field):  # made by `setting`, with a label and limits
        return value
    if not isinstance(value, int | float | str):
        raise RulesError(
            f"the setting {name} is {value!r}. Make it a number, a word, or True or False. "
            "Counters go in each={...} or shared={...}."
        )
    is_count = type(value) is int and value > 0
    return setting(value, name.replace("_", " ").capitalize(), 1 if is_count else None)


def _deck_of(deck: object) -> tuple[Any, ...]:
    cards = plain("the deck", list(deck)) if isinstance(deck, Iterable) else None
    if (
        cards is None
        or len(cards) > _MOST_CARDS
        or not all(isinstance(c, int | str) for c in cards)
    ):
        raise RulesError(
            f"deck must be a list of up to {_MOST_CARDS:,} numbers or words, such as [1, 2, 3] * 4."
        )
    return DeckTurn._in_order(cards)


def _seats_for(players: Any) -> range:
    counts = list(players) if isinstance(players, Iterable) else [players]
    counts = [check_whole("players", count, 1, 8) for count in counts or [None]]
    return range(min(counts), max(counts) + 1)
