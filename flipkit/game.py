"""What every game offers: Rules, State, View and Bot. Playing and the lab use nothing else."""

from __future__ import annotations

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from fractions import Fraction
from importlib import import_module
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self

from flipkit import markup
from flipkit.bots import random_bot
from flipkit.errors import RulesError, suggest
from flipkit.settings import check_names, check_setting, in_figures, setting, setting_of, whole
from flipkit.story import Story
from flipkit.words import count_of

__all__ = ["Bot", "Move", "Rules", "State", "View", "setting"]
__dir__ = __all__.copy  # what Tab offers

Move = Hashable
"""Any hashable value. Records store its repr, so that must tell it from the other moves."""


class View(Protocol):
    """What one seat may know, and nothing more."""

    @property
    def seat(self) -> int: ...

    @property
    def moves(self) -> Sequence[Any]:
        """The legal moves, or none when it is another seat's turn."""


Bot = Callable[[Any, Random], Move]
"""A function `bot(view, rng)` that returns one of `view.moves`."""

Player = Callable[[Any], Any]
"""A bot in its seat. Given a view, it gives a move that has been checked to be legal."""

Note = Callable[[int, int | None, Sequence[float] | None], object] | None
"""For the lab. Of each move, it is told the seat; the `choices`, unless luck moved; and the new
`standing`, if a turn or the game has ended."""

LOST = (1,)
"""Where () would mean "not over" or "stalled", a lone player's loss is a win for an empty seat."""

_NO_CHANCES: Mapping[Any, Fraction] = MappingProxyType({})
GAMES: dict[str, type[Rules]] = {}
_SUBCLASSES: dict[tuple[str, str], type[Rules]] = {}
"""Those that have no `game` of their own, by (game, the class's name)."""


class State(ABC):
    """One moment of a game. It never changes: `apply` gives the next one."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        # A shortcut must never skip a subclass's own `apply`.
        if definer(cls, "apply") not in definer(cls, "_apply_listed").__mro__:
            cls._apply_listed = State._apply_listed  # type: ignore[method-assign]

    if TYPE_CHECKING:  # a game may hold these as fields or as properties

        @property
        def rules(self) -> Rules: ...

        @property
        def players(self) -> int:
            """How many seats there are."""

        @property
        def player(self) -> int:
            """The seat whose turn it is."""

        @property
        def winners(self) -> tuple[int, ...]:
            """The seats that won, or () until the end."""

    @abstractmethod
    def moves(self) -> Sequence[Any]:
        """Everything that may happen next: the player's choices, or the outcomes of chance."""

    @abstractmethod
    def apply(self, move: Any) -> Self:
        """The state after a move. Raises IllegalMove if it isn't one of `moves()`."""

    @abstractmethod
    def view(self, seat: int) -> View:
        """What that seat may know."""

    def chances(self) -> Mapping[Any, Fraction]:
        """The chance of each outcome when luck moves next. Empty when a player does."""
        return _NO_CHANCES

    def describe(self, move: Any, names: Sequence[str] | None = None) -> str:
        """What a move does here, in plain words that every seat may read."""
        return f"{self._names(names)[self.player]}: {move}."

    def standing(self) -> Sequence[float]:
        """For the lab: a score for each seat, highest for whoever is ahead. Empty if unknown."""
        return ()

    def choices(self) -> int:
        """For the lab: how many of the player's moves really differ."""
        return len(self.moves())

    def ends_turn(self, after: Self) -> bool:
        """For the lab: did the move from this state to `after` finish a turn?"""
        return after.player != self.player

    @property
    def _is_lost(self) -> bool:
        """Someone who plays alone can lose. Then there are no moves, and no winners."""
        return self.players == 1 and not self.winners and not self.moves()

    @property
    def _is_over(self) -> bool:
        return bool(self.winners) or self._is_lost

    def _apply_listed(self, move: Any) -> Self:
        """`apply`, for a move taken from `moves()`. A game may save time by not checking it."""
        return self.apply(move)

    def _play_on(self, players: Sequence[Player], played: list[Any], most: int, note: Note) -> Self:
        """The state after up to `most` moves, which it adds to `played`. It may stop at any point.

        A game can save time here, by not making the states in between.
        """
        return self

    def _opening(self, names: Sequence[str] | None = None) -> str:
        """What everyone saw before the first move that the table doesn't show, if anything."""
        return ""

    def _default(self) -> tuple[Any, str] | None:
        """If a house rule has a say here: the move for a bot that can't cope, and that rule."""
        return None

    def _prospects(self) -> Sequence[float]:
        """For looking ahead: how well each seat stands, more finely than `standing` says."""
        return self.standing()

    def _habit(self) -> Any:
        """For looking ahead: the move that a plain bot makes here. None if a rule is asking."""
        return None

    @property
    def _paused(self) -> Any:
        """The `Pause` of a game whose rules are functions, or else None."""
        return None

    def _names(self, names: Sequence[str] | None = None) -> Sequence[str]:
        return names or [f"Player {seat + 1}" for seat in range(self.players)]

    def _invariants(self) -> Mapping[str, Callable[[Any, Any, Any], bool]]:
        """What this game promises of every (state, move, next state), for `check_rules`."""
        return {}

    def _setup(self) -> dict[str, Any] | None:
        """What a record must hold to begin here, or None if `Rules.start` is enough."""
        return None


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    """A game's rules: a frozen, hashable value that is checked when it is made."""

    game: ClassVar[str]
    """The game's name in files and on the command line."""
    title: ClassVar[str]
    seats: ClassVar[range] = range(2, 9)
    """The numbers of players that the game allows."""
    ahead: ClassVar[str] = "the highest score"
    """For the lab: what the player who is ahead has, by `State.standing`."""
    seconds_per_move: ClassVar[float] = 5
    """For the lab: the time that a person is assumed to take over one move."""
    _hooks: ClassVar[tuple[str, ...]] = ("start", "_begin")
    """The members by which a subclass can change how the game is played."""
    _is_one_function: ClassVar[bool] = False
    """Whether `new_game` made it."""

    def __init_subclass__(cls) -> None:
        if not hasattr(cls, "game"):
            if "start" in vars(cls) and not hasattr(cls, "title"):
                cls.title = cls.__name__
            return
        if cls._standard_class() is cls:  # so that a record or a rules file can find its game
            GAMES[cls.game] = cls
            cls.title = vars(cls).get("title", cls.game.replace("-", " ").title())
        else:
            _SUBCLASSES[cls.game, cls.__name__] = cls

    def __new__(cls, *unnamed: object, **settings: object) -> Self:
        check_names(cls, unnamed, settings)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, check_setting(field, getattr(self, field.name)))

    @abstractmethod
    def start(self, players: int = 2, seed: int | None = None) -> State:
        """A new game. The same seed gives the same luck; no seed gives fresh luck."""

    def tweak(self, **changes: Any) -> Self:
        """These rules with some of them changed."""
        return type(self)(**(self._values() | changes))

    def changes(self) -> dict[str, Any]:
        """The rules that differ from the standard game."""
        standard = self._standard_values()
        return {name: value for name, value in self._values().items() if value != standard[name]}

    def to_toml(self) -> str:
        """The text of a rules file, which `flipkit.load_rules` reads."""
        import tomli_w

        stored = {name: value for name, value in self._to_data().items() if value is not None}
        return tomli_w.dumps({"version": self._version, **stored})

    @property
    def fingerprint(self) -> str:
        """A short tag that tells these rules from others, on any machine and in any release."""
        # Only changes count, so that a switch added later leaves today's tags as they are.
        text = json.dumps(self._to_data(only=self.changes()), sort_keys=True, default=repr)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def ladder(self) -> Mapping[str, Bot]:
        """For the lab: bots by name, from the weakest up."""
        return {"random": random_bot}

    def usual_bot(self) -> Bot:
        """For the lab: the bot that stands in for people in a playtest."""
        return list(self.ladder().values())[-1]

    def _ladder_for(self, players: int) -> Mapping[str, Bot]:
        """`ladder`, where it depends on the number of players."""
        return self.ladder()

    def _usual_bot_for(self, players: int) -> Bot:
        return self.usual_bot()

    def exact(self, bot: Bot, players: int) -> Mapping[str, Any]:
        """For the lab: what is known without simulating, when this bot plays every seat.

        "turns" is the mean length of a game, and "seats" is each seat's share of the wins.
        """
        return {}

    def _why_not_modelled(self, model: type[Rules] | None = None) -> str:
        """Why what was worked out for a class of rules may not hold for these, or "" if it does.

        Whatever gives a figure without playing the game must ask this first. By default the
        class is the game as it was first written.
        """
        return self._what_a_subclass_changes(model)

    def _what_a_subclass_changes(self, model: type[Rules] | None = None) -> str:
        kind = type(self)
        model = model or [c for c in _lineage(kind) if c.start is not Rules.start][-1]
        hooks = [hook for hook in self._hooks if hasattr(model, hook)]
        if all(getattr(kind, hook) is getattr(model, hook) for hook in hooks):
            return ""
        title = getattr(model, "title", model.__name__)
        return f"{kind.__name__} changes how {title} is played, with code of its own"

    def _own_code(self) -> str:
        """The name of this class, if `game` and the settings don't say all that it is."""
        standard = self._standard_class()
        is_plain = len(fields(self)) == len(fields(standard)) and self.seats == standard.seats
        return (
            "" if is_plain and not self._what_a_subclass_changes(standard) else type(self).__name__
        )

    def _own_rule(self) -> list[tuple[str, str]]:
        """A section of How to play for what a subclass changes, which only its docstring tells."""
        if not self._what_a_subclass_changes():
            return []
        kind = type(self)
        text = " ".join((kind.__doc__ or "").split())
        if not text or text.startswith(f"{kind.__name__}("):  # dataclass makes one up
            text = "Its designer has changed the game in a way that isn't written here. Ask them."
        return [("This game's own rule", f"{text} That overrides anything below.")]

    @classmethod
    def _standard_class(cls) -> type[Rules]:
        """The class that `game` names."""
        name = getattr(cls, "game", None)
        named = [c for c in _lineage(cls) if name and vars(c).get("game") == name]
        return named[-1] if named else cls

    def _standard_values(self) -> dict[str, Any]:
        kind, standard = type(self), self._standard_class()
        return kind()._values() | ({} if kind is standard else standard()._values())

    def _batch(self, bots: Sequence[Bot]) -> Any:
        """A way to play many games at once, or None if these bots need the engine.

        Its `play(seeds, seating, max_moves)` gives `winners[game, seat]` and `moves[game]`,
        for the very games that `play` would give.
        """
        return None

    def _stories(
        self, batch: Any, seeds: Sequence[int], players: int, max_moves: int
    ) -> Iterable[Story]:
        """Games turn by turn, from the `_batch` of a single bot."""
        raise NotImplementedError

    @property
    def _version(self) -> int:
        """The oldest version of the rules file, and of the record, that can hold these rules."""
        return 1

    def _values(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def _check_players(self, players: object) -> int:
        count = whole(players)
        if count is None or count not in self.seats:
            least = f"{self.seats[0]} to " if self.seats[1:] else ""
            raise RulesError(
                f"{self.title} can't be played by {players!r}. "
                f"Choose {least}{count_of(self.seats[-1], 'player')}."
            )
        return count

    def _table_sizes(self) -> list[int]:
        """The numbers of players that these rules allow."""
        sizes = []
        for players in self.seats:
            with suppress(RulesError):  # too few cards for so many, say
                sizes.append(self._check_players(players))
        return sizes

    @property
    def _usual_players(self) -> int:
        """Two, or the nearest number that these rules allow."""
        return min(self._table_sizes() or self.seats, key=lambda players: abs(players - 2))

    @property
    def _name(self) -> str:
        """Its `game`, or its class's name if it was given none."""
        return getattr(self, "game", type(self).__name__)

    def _for_players(self) -> str:
        """Such as "2 to 8 players"."""
        *fewer, most = self._table_sizes()
        least = f"{fewer[0]} {'to' if fewer[1:] else 'or'} " if fewer else ""
        return least + count_of(most, "player")

    def _to_data(self, only: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """The rules as plain values that JSON and TOML can hold."""
        values = self._values() if only is None else only
        named = {"game": self._name} | ({"class": own} if (own := self._own_code()) else {})
        return named | {name: self._store(name, values[name]) for name in values}

    @staticmethod
    def _from_data(data: Mapping[str, Any], using: Sequence[Any] = ()) -> Rules:
        """The reverse of `_to_data`. `using` holds the custom cards and functions it names."""
        values = dict(data)
        name = values.pop("game", None)
        given = next((r for r in using if isinstance(r, Rules) and r._name == name), None)
        if given and json.loads(json.dumps(given._to_data(), default=repr)) == data:
            return given  # JSON would have made lists of its tuples
        cls = given._standard_class() if given else game_named(name)
        left_out = {}
        if "class" in values:  # what isn't listed is as in the standard game
            left_out, cls = cls()._values(), _subclass_named(cls, values.pop("class"))
        check_names(cls, (), values)
        return cls(**left_out | {name: cls._fetch(name, values[name], using) for name in values})

    def _store(self, name: str, value: Any) -> Any:
        return value

    @classmethod
    def _fetch(cls, name: str, stored: Any, using: Sequence[Any]) -> Any:
        return stored

    def _begin(self, players: int, seed: int, setup: Any) -> State:
        """The first state of a recorded game, from what `State._setup` gave."""
        return self.start(players, seed)

    def _show(self, name: str) -> str:
        """One rule's value, for people."""
        value = getattr(self, name)
        if isinstance(value, float):
            return in_figures(value)
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    def _repr_html_(self) -> str:
        changed = self.changes()
        rows = [
            (setting_of(field).label, field.name, self._show(field.name))
            + (("changed",) if field.name in changed else ("",))
            for field in fields(self)
        ]
        return markup.table(f"{self.title} rules", ("Rule", "Name", "Value", "Note"), rows)


RULES_VERSION = 2


def definer(kind: type, name: str) -> type[Any]:
    """The class from which `kind` gets this member."""
    return next(base for base in kind.__mro__ if name in vars(base))


def _lineage(kind: type[Rules]) -> list[type[Rules]]:
    """This class of rules and those that it is built on, nearest first."""
    return [base for base in kind.__mro__ if issubclass(base, Rules) and base is not Rules]


def _subclass_named(standard: type[Rules], name: object) -> type[Rules]:
    if found := _SUBCLASSES.get((standard.game, str(name))):
        return found
    need = f"these rules need the class {str(name)!r}, and code is never stored in a file or a code"
    raise RulesError(
        f"{need}. Run the cell that defines it, then open them again.",
        on_page=f"{need}. Open them in the notebook where it was written.",
    )


def known_games() -> dict[str, type[Rules]]:
    """flipkit's own two are loaded only when they are wanted."""
    stock = (import_module(f"flipkit.{name}").Rules for name in ("flipd", "flipseven"))
    return {rules.game: rules for rules in stock} | GAMES


def game_named(name: object) -> type[Rules]:
    import_module("flipkit.served").look_for(name)
    games = known_games()
    if isinstance(name, str) and name in games:
        return games[name]
    if name is None:
        raise RulesError('the rules don\'t say which game they are for. Add game = "flip-seven".')
    raise RulesError(f"there is no game called {name!r}. {suggest(name, games)}")
