"""What a rule's function can look at and do, in any game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from numbers import Real
from typing import TYPE_CHECKING, Any, NoReturn, Self

from flipkit.errors import RulesError, suggest
from flipkit.game import LOST
from flipkit.settings import check_whole
from flipkit.turns.cells import Places
from flipkit.turns.question import Kind, Question, Target
from flipkit.turns.rule import plain
from flipkit.turns.step import Done, Forbidden, Step, TurnOver
from flipkit.words import listed

_MOST_OUTCOMES = 1000


class Turn:
    """One player's turn. Each counter is here by its name: `turn.score += 1`."""

    __slots__ = ("_me", "_step")

    def __init__(self, step: Step, seat: int) -> None:
        self._step: Any = step
        self._me = seat

    # Who is playing.

    @property
    def rules(self) -> Any:
        return self._step.rules

    @property
    def player(self) -> int:
        """This player's seat, counting from 0."""
        self._notice("others")
        return self._me

    @property
    def seats(self) -> range:
        """Every seat."""
        self._notice("others")
        return range(self._step.plan.players)

    @property
    def others(self) -> tuple[int, ...]:
        """The other seats, starting with the next in the direction of play."""
        seats = [self._me]
        for _ in self.seats[1:]:
            seats.append(self._step.after(seats[-1]))
        if len(seats) == 1:
            self._step.found_nobody = self._step.script
        return tuple(seats[1:])

    def of(self, seat: int) -> Self:
        """The same turn from another seat: `turn.of(seat).score`, `turn.of(seat).choose(...)`."""
        self._notice("others")
        return type(self)(self._step, self._seat(seat))

    def leaders(self, counter: str) -> tuple[int, ...]:
        """The seats that have the most of a counter, as in `turn.win(*turn.leaders("score"))`."""
        counts = self._by_seat(counter)
        return tuple(seat for seat in self.seats if counts[seat] == max(counts))

    def fewest(self, counter: str) -> tuple[int, ...]:
        """The seats that have the least of a counter, or of "boxes_left" or "cards_left"."""
        counts = self._by_seat(counter)
        return tuple(seat for seat in self.seats if counts[seat] == min(counts))

    def is_at(self, moment: str) -> bool:
        """For a rule with several @ lines: is it acting at this one?"""
        known = [name for name, scripts in self._step.plan.scripts.items() if scripts]
        if moment not in known:
            raise RulesError(f"It has no @ line for {moment!r}. {suggest(moment, known)}")
        return bool(self._step.moment == moment)

    # Choices.

    def choose(self, *options: Any, ask: str = "", secretly: bool = False) -> Any:
        """Let the player choose among words or numbers. With only one, they aren't asked."""
        if secretly:
            self._notice_a_secret()
        return self._choose("choice", _listed(options), ask, secretly=secretly)

    def wants(self, ask: str) -> bool:
        """Ask the player a question whose answer is yes or no."""
        return bool(self._choose("choice", ("no", "yes"), ask) == "yes")

    def pick_target(self, seats: Iterable[int]) -> int:
        """Let the player pick one of these seats. With none to pick from, the rule stops here."""
        targets = tuple(map(Target, sorted({self._seat(seat) for seat in seats})))
        seat: int = self._choose("seat", targets, "Pick a player").seat
        return seat

    # Luck.

    def roll(self, sides: int = 6, secretly: bool = False) -> int:
        """Roll a die."""
        faces = range(1, check_whole("the number of sides", sides, 1, _MOST_OUTCOMES) + 1)
        if secretly:
            self._notice_a_secret()
        words = "{name} rolls in secret." if secretly else "{name} rolls {what}."
        face: int = self._luck("roll", evenly(faces), words, secretly)
        return face

    def toss(self) -> str:
        """Toss a fair coin, for "heads" or "tails"."""
        return str(self._luck("coin", evenly(("heads", "tails")), "{name} tosses {what}."))

    def chance(self, chance: float) -> bool:
        """True with this chance, from 0 to 1."""
        if not isinstance(chance, Real) or not 0 <= float(chance) <= 1:
            raise RulesError(f"a chance can't be {chance!r}. Give one from 0 to 1, such as 0.25.")
        exact = Fraction(chance).limit_denominator(10**9)
        if exact in (0, 1):
            return bool(exact)
        words = f"A chance of {exact}: {{what}}."
        return bool(self._luck("chance", {"yes": exact, "no": 1 - exact}, words) == "yes")

    def draw_from(self, *things: Any, secretly: bool = False) -> Any:
        """One of these at random, as from a bag. Name a thing twice to double its chance."""
        if not (bag := _listed(things)):
            raise RulesError("there is nothing to draw from. Check for that first.")
        if secretly:
            self._notice_a_secret()
        words = "{name} draws in secret." if secretly else "{name} draws {what}."
        return self._luck("draw", evenly(bag), words, bool(secretly or self._step.looked_at))

    # What happens next.

    def forbid(self, why: str = "") -> NoReturn:
        """Don't offer the move that the player is about to make."""
        if not self._step.may_forbid:
            raise RulesError(
                "It is too late to forbid a move here. Do it in a rule that acts before the move, "
                "and before any choice or luck."
            )
        self._check_only_own_cards_count("forbidding a move")
        raise Forbidden(str(why))

    def go_again(self) -> None:
        """The player has another go, as part of the same turn."""
        self._step.goes_next(self._me)

    def goes_next(self, seat: int) -> None:
        """Give the next turn to a seat."""
        self._notice("others")
        self._step.goes_next(self._seat(seat))

    def sit_out(self) -> None:
        """This player loses their next turn. Lost turns don't stack."""
        self._step.skip(self._me)

    def skip(self, seat: int) -> None:
        """Make a seat lose its next turn."""
        self._notice("others")
        self._step.skip(self._seat(seat))

    def reverse(self) -> None:
        """Reverse the direction of play."""
        self._notice("others")
        self._step.reverse()

    def end(self, **counters: Any) -> NoReturn:
        """End the turn at once, first setting any counters: `turn.end(pot=0)`."""
        for name, value in counters.items():
            setattr(self, name, value)
        raise TurnOver

    def win(self, *seats: int | Iterable[int]) -> NoReturn:
        """End the game at once. The player wins, or else these seats share the win."""
        winners = {self.of(seat)._me for seat in _listed(seats)} if seats else {self._me}
        if not winners:
            raise RulesError("somebody has to win. For a draw, use turn.win(turn.seats).")
        self._step.declare(tuple(sorted(winners)))
        raise TurnOver

    def lose(self) -> NoReturn:
        """End the game at once. Everyone else wins, if there is anyone else."""
        if self._step.plan.players > 1:
            self.win(self.others)
        self._notice("others")
        self._step.declare(LOST)
        raise TurnOver

    def say(self, text: object) -> None:
        """Add a sentence to the log."""
        self._check_nothing_leaks("turn.say")
        self._step.tell("{text}", text=text)

    # How those are done.

    def _seat(self, seat: Any) -> int:
        if type(seat) is int and 0 <= seat < self._step.plan.players:  # the usual case, kept quick
            return seat
        return check_whole("The seat", seat, 0, self._step.plan.players - 1)

    def _by_seat(self, name: str) -> list[Any]:
        known = [*self._step.plan.places.each, "boxes_left", "cards_left", "hand_size"]
        known = [each for each in known if each[0] != "_" and hasattr(type(self), each)]
        if name not in known:
            fix = suggest(name, known) if known else f'Put each={{"{name}": 0}} in the @ line.'
            raise RulesError(f"Players have no counter {name!r}. {fix}")
        counts = [getattr(self.of(seat), name) for seat in self.seats]
        return [count() if callable(count) else count for count in counts]

    def _only_in(self, what: str, *moments: str) -> None:
        if self._step.moment not in moments:
            marked = listed((f"@{moment}" for moment in moments), "or")
            raise RulesError(f"{what} only in a rule that is marked {marked}. Mark yours so.")

    def _notice(self, what: str) -> None:
        if what not in self._step.noticed:
            self._step.noticed |= {what}

    def _notice_a_secret(self) -> None:
        self._notice("others")  # one player's solution would have to see the others' secrets
        self._notice("hidden cards")

    def _reveal(self) -> None:
        self._step.looked_at, self._step.owned_up = frozenset(), True

    def _choose(
        self,
        kind: Kind,
        options: tuple[Any, ...],
        text: str,
        must_ask: bool = False,
        secretly: bool = False,
    ) -> Any:
        step = self._step
        if not options:
            raise Done
        if step.looked_at - {self._me} and kind != "seat":
            self._check_nothing_leaks("a choice for another player")
        moves = tuple(dict.fromkeys(options))
        is_secret = secretly or kind == "card" or (bool(step.looked_at) and kind != "seat")
        if len(moves) == 1 and not (must_ask or is_secret):  # not asking might tell what is held
            return moves[0]
        title = step.script.title
        answer = step.ask(lambda: Question(self._me, moves, kind, str(text), title, {}, is_secret))
        if step.names:
            secret = "picks a card" if kind == "card" else "chooses in secret"
            told = f"{'picks' if kind == 'seat' else 'chooses'} {step.label(answer)}"
            asked = f"{text} " if str(text).endswith("?") and not is_secret else ""
            what = secret if is_secret else told
            step.tell("{asked}{name} {what}.", self._me, asked=asked, what=what)
        return answer

    def _luck(
        self, kind: Kind, chances: Mapping[Any, Fraction], words: str, secret: bool = False
    ) -> Any:
        step, title = self._step, self._step.script.title
        about = kind, "", title, chances, secret, secret and bool(step.looked_at - {self._me})
        answer = step.ask(lambda: Question(self._me, (*chances,), *about))
        step.tell(words, self._me, what="a card" if secret else answer)
        return answer

    def _check_nothing_leaks(self, what: str) -> None:
        if self._step.looked_at:
            raise RulesError(
                f"It has looked at hidden cards, so {what} could give them away. Do that before "
                "looking, or first let everyone see the hand with turn.show_hand(). If everyone is "
                "meant to learn just that much, put turn.reveal() on the line before."
            )

    def _check_only_own_cards_count(self, what: str) -> None:
        """For whatever changes the moves that the player is offered."""
        if self._step.looked_at - {self._step.player}:
            raise RulesError(
                f"It has looked at another player's hand, so {what} could give it away. "
                "Go by what the player can see: their own hand, and the cards on the table."
            )

    if TYPE_CHECKING:  # for the counters

        def __getattr__(self, name: str) -> Any: ...

        def __setattr__(self, name: str, value: Any) -> None: ...

    @classmethod
    def _with_counters(cls, places: Places) -> type[Self]:
        """This kind of turn, with a property for each counter."""
        counters = {
            name: _secret(name, place)
            if name in places.secret
            else _counter(name, place, name in places.each)
            for name, place in (places.shared | places.each).items()
            if name[0] != "_"
        }
        for name in counters.keys() & dir(cls):
            raise RulesError(f"a turn has a {name!r} already. Give the counter another name.")
        return type("Turn", (cls,), {"__slots__": (), **counters}) if counters else cls


def _counter(name: str, place: int, is_each: bool) -> property:
    def read(turn: Turn) -> Any:
        if not is_each:
            turn._notice("others")
        return turn._step.cells.get(place + turn._me * is_each)

    def write(turn: Turn, value: Any) -> None:
        turn._check_nothing_leaks(f"the counter {name}")
        step, value = turn._step, plain(name, value)
        if step.names and value != read(turn):
            whose = "{name}'s {counter}" if is_each else "The {counter}"
            words, told = name.replace("_", " "), step.label(value)
            step.tell(f"{whose}: {{value}}.", turn._me, counter=words, value=told)
        step.cells.set(place + turn._me * is_each, value)

    return property(read, write)


def _secret(name: str, place: int) -> property:
    """The log never tells it. A rule may act on it, and everyone sees what the rule does."""

    def read(turn: Turn) -> Any:
        turn._notice_a_secret()
        turn._step.owned_up = True
        return turn._step.cells.get(place + turn._me)

    def write(turn: Turn, value: Any) -> None:
        turn._notice_a_secret()
        if turn._step.looked_at - {turn._me}:
            turn._check_nothing_leaks(f"the counter {name}")
        turn._step.cells.set(place + turn._me, plain(name, value))

    return property(read, write)


def _listed(given: tuple[Any, ...]) -> tuple[Any, ...]:
    """The options, whether they came one by one or as a list."""
    if len(given) == 1 and isinstance(given[0], Iterable) and not isinstance(given[0], str):
        given = tuple(given[0])
    if len(given) > _MOST_OUTCOMES:
        raise RulesError(f"that is over {_MOST_OUTCOMES:,} things to choose from. Offer fewer.")
    return tuple(plain("a choice", each) for each in given)


@lru_cache(maxsize=256)
def evenly(things: Iterable[Any]) -> Mapping[Any, Fraction]:
    counts = Counter(things)
    return {thing: Fraction(count, counts.total()) for thing, count in counts.items()}
