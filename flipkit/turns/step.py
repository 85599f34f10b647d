"""One step of a game whose rules are functions: run until it ends, or needs an answer."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, Self

from flipkit.bots import line_that_raised
from flipkit.errors import RulesError
from flipkit.game import LOST
from flipkit.turns.cells import Cells, Places, Values
from flipkit.turns.question import Question, Target
from flipkit.turns.rule import HouseRule
from flipkit.turns.script import Script
from flipkit.words import listed

if TYPE_CHECKING:
    from flipkit.turns.turn import Turn

PLAYER, DIRECTION, NEXT, WINNERS = range(4)
"""The places that every game has."""


class Waiting(BaseException):
    """Stops a step until its question is answered. A rule's own `except` won't catch it."""


class Done(BaseException):
    """Stops one function early, and lets the step carry on."""


class TurnOver(BaseException):
    """A rule has ended the turn or the game."""


class Forbidden(BaseException):
    """A rule has turned down the move that was being tried."""


class Plan:
    """What stays the same all through a game: the rules, and where each value is kept."""

    def __init__(
        self,
        kind: type[Step],
        rules: Any,
        players: int,
        house: Sequence[HouseRule] = (),
        shared: Mapping[str, Any] | None = None,
        each: Mapping[str, Any] | None = None,
        secret: Iterable[str] = (),
    ) -> None:
        self.kind, self.rules, self.players = kind, rules, players
        shared = {"_player": 0, "_direction": 1, "_next": None, "_winners": (), **(shared or {})}
        each = {"_skips": False, **(each or {})}
        self.scripts: dict[str, list[Script]] = defaultdict(list)
        for rule in house:
            _add_counters(rule, shared, each)
            for moment, script in rule._scripts():
                self.scripts[moment].append(script)
        self.places = Places(players, shared, each)
        self.places.secret = (*secret, *(name for rule in house for name in rule._secret))
        self.turn = kind.turn_kind._with_counters(self.places)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.rules._plan, (self.players,)


def _add_counters(rule: HouseRule, shared: dict[str, Any], each: dict[str, Any]) -> None:
    """Rules that name the same counter share it, so they must agree on what it is."""
    for counters, others, named in ((shared, each, rule._shared), (each, shared, rule._each)):
        for name, start in named:
            if name in others or counters.setdefault(name, start) != start:
                raise RulesError(
                    f"two house rules set up the counter {name!r} in different ways. "
                    f"Rename it in {rule.title}, or give both the same start."
                )


class Step:
    """Each game writes `take`. Students never see this class: they get a `Turn`."""

    turn_kind: ClassVar[type[Turn]]

    moment = ""
    script: Script | None = None
    """The function that is running."""
    question: Question | None = None
    turns_ended = 0
    is_last = False
    """Whether the game carries on without steps from here."""
    is_trial = False
    """Whether this only finds out if a move is allowed."""
    guess: Callable[[Question], Any] | None = None
    """Answers whatever the answers so far don't, in place of waiting."""
    names: Sequence[str] = ()
    """Given only when the log is wanted."""
    neutral = False
    """Whether the log keeps clear of gambling words."""
    looked_at: frozenset[int] = frozenset()
    """The seats whose hidden cards the running function has read."""
    pried = False
    """Whether any function has read the hand of a seat whose turn it isn't."""
    owned_up = False
    """Whether something hidden is meant to show in what happens next."""
    found_nobody: Script | None = None
    """The function that looked for other players, in a game for one."""
    laid: tuple[int, ...] = ()
    """The secret answers that were then shown, each as the number of answers after it."""
    sent_on_by: Script | None = None
    """The function that said who goes next, if one did."""
    noticed: frozenset[str] = frozenset()
    """What rules have asked about that a solver might hope to ignore: "others" or "call"."""
    would_win: tuple[int, ...] = ()
    refusal = ""
    """Why a rule turned down the move that was tried."""

    def __init__(self, plan: Plan, position: Any, answers: Iterable[Any] = ()) -> None:
        self.plan, self.rules = plan, plan.rules
        self.cells = position if isinstance(position, Cells) else Cells(position)
        self.answers = list(answers)[::-1]
        self.log: list[str] = []

    # For each game to write.

    def take(self) -> None:
        """Move the game on a little."""
        raise NotImplementedError

    def end_turn(self) -> None:
        """Give the turn to whoever is next."""
        if not self.cells.has(NEXT, self.player):
            self.fire_once("after_turn")
        if not self.winners:
            seat = self.cells.get(NEXT)
            self.cells.set(NEXT, None)
            self.hand_over(seat)

    def hand_over(self, seat: int | None) -> None:
        if seat == self.player:
            return self.tell("{name} goes again.")
        self.turns_ended += 1
        seat = self.after(self.player) if seat is None else seat
        while self.cells.get(skips := self.plan.places.each["_skips"] + seat):
            self.cells.set(skips, False)
            self.tell("{name} sits out.", seat)
            self.turns_ended += self.plan.players == 1  # alone, a lost turn still counts as one
            seat = self.after(seat)
        return self.cells.set(PLAYER, seat)

    # The table. A game that keeps these somewhere else overrides them.

    @property
    def position(self) -> Any:
        return tuple(self.cells.values)

    @staticmethod
    def values_in(position: Any) -> Values:
        return position  # type: ignore[no-any-return]

    @property
    def player(self) -> int:
        seat: int = self.cells.get(PLAYER)
        return seat

    @property
    def winners(self) -> tuple[int, ...]:
        seats: tuple[int, ...] = self.cells.get(WINNERS)
        return seats

    def after(self, seat: int) -> int:
        direction: int = self.cells.get(DIRECTION)
        return (seat + direction) % self.plan.players

    def goes_next(self, seat: int) -> None:
        self.cells.set(NEXT, seat)
        self.sent_on_by = self.script

    def reverse(self) -> None:
        self.cells.set(DIRECTION, -self.cells.get(DIRECTION))
        self.tell("Play changes direction.")

    def skip(self, seat: int) -> None:
        self.cells.set(self.plan.places.each["_skips"] + seat, True)
        self.tell("{name} will sit out a turn.", seat)

    def declare(self, winners: tuple[int, ...]) -> None:
        self.cells.set(WINNERS, winners)
        self.turns_ended += 1
        if self.plan.players == 1 and winners == LOST:
            self.tell("{name} loses.")
        elif self.names:
            who = listed(self.names[seat] for seat in winners)
            self.log.append(f"{who} wins!" if len(winners) == 1 else f"{who} share the win!")

    def mark(self) -> object:
        """All that a rule can change, so that the log can tell whether it did anything."""
        return self.position

    def copy(self) -> Any:
        """The position, for a trial to change."""
        return self.cells.copy()

    @property
    def may_forbid(self) -> bool:
        return self.is_trial

    def get(self, name: str) -> Any:
        return self.cells.get(self.plan.places.shared[name])

    def set(self, name: str, value: Any) -> None:
        self.cells.set(self.plan.places.shared[name], value)

    # Running.

    def run(self) -> Question | None:
        """Take the step. Gives the question that stopped it, if one did."""
        try:
            try:
                self.take()
            except TurnOver:
                if not self.winners:
                    self.end_turn()
        except Waiting:
            return self.question
        return None

    def ask(self, question: Callable[[], Question]) -> Any:
        """The next answer. The question is only worked out if it has yet to be answered."""
        if self.question is None and not self.is_trial:
            if self.answers:
                self.log.clear()  # what came before was told with an earlier move
                return self.answers.pop()
            if self.guess:
                return self.guess(question())
            self.question = question()
        raise Waiting

    def fire(self, moment: str, seat: int | None = None) -> None:
        """Run the house rules for a moment, in the order that they were listed."""
        for script in self.plan.scripts.get(moment, ()):
            self.moment = moment
            before = self.names and self.mark()
            answers, lines = len(self.answers), len(self.log)
            try:
                self.call(script, seat)
            finally:
                is_news = answers == len(self.answers)  # or else the log said so when it asked
                has_spoken = self.question or len(self.log) > lines
                if self.names and is_news and (has_spoken or self.mark() != before):
                    self.log.insert(lines, f"House rule: {script.title}.")

    def fire_once(self, moment: str, seat: int | None = None) -> None:
        """The same, at a moment when there is no turn left to end."""
        if self.plan.scripts.get(moment):
            with suppress(TurnOver):
                self.fire(moment, seat)

    def call(self, script: Script, seat: int | None = None) -> None:
        self.script, self.looked_at = script, frozenset()
        try:
            script(self.plan.turn(self, self.player if seat is None else seat))
        except Done:
            pass
        except RulesError as error:
            is_empty = isinstance(error.__cause__, IndexError | ValueError)
            if is_empty and self.moment and self.found_nobody is script:
                return  # a house rule that needs another player has nothing to do
            if self.looked_at and script.is_strict:  # its words, or its cause's, may name a card
                raise RulesError(self.without_cards(str(error))) from None
            raise
        finally:
            if self.looked_at:
                self.pried |= self.looked_at != {self.player}
            if self.question:  # a bare `except:` may have swallowed the signal
                raise Waiting

    def without_cards(self, message: str) -> str:
        """An error's message, with ? for every number and card's name in its complaint."""
        who, went_wrong, rest = message.partition(" went wrong. ")
        complaint, at, line = rest.rpartition("\n  at ")
        deck = getattr(self.rules, "deck", None) or getattr(self.rules, "_deck", ())
        names = sorted((card for card in deck if isinstance(card, str)), key=len, reverse=True)
        cards = "|".join([*map(re.escape, names), r"\d+"])
        complaint = re.sub(rf"(?<!\w)({cards})(?!\w)", "?", complaint)
        return who + went_wrong + complaint + at + line

    def finish_with(self, winners: tuple[int, ...]) -> None:
        """The game is over by its usual rules, though a house rule may have the last word."""
        self.would_win = winners
        self.fire_once("at_end")
        if self.would_win and not self.winners:
            self.declare(self.would_win)

    def trial(
        self, moment: str, set_up: Callable[[Self], object] | None = None, **about: Any
    ) -> Self:
        """Try a moment's rules on a copy, whose `refusal` then says if one of them forbade it."""
        trial = type(self)(self.plan, self.copy())
        vars(trial).update(about, is_trial=True)
        if set_up:
            set_up(trial)
        try:
            trial.fire(moment)
        except Forbidden as forbidden:
            assert trial.script
            why = str(forbidden) or trial.script.text
            trial.refusal = f"the house rule {trial.script.title} doesn't allow it. {why}".strip()
            self._last_refusal = trial.script, forbidden
        except (Waiting, TurnOver):  # the rest will be seen to if the move is made
            pass
        self.noticed |= trial.noticed
        return trial

    @property
    def refuser(self) -> str:
        return self._last_refusal[0].title

    def nothing_is_allowed(self, fix: str = "Always leave one.") -> RulesError:
        script, forbidden = self._last_refusal
        problem = f"It forbids every move, so the game can't go on. {fix}"
        return script.went_wrong(problem, line_that_raised(forbidden))

    # The log.

    def tell(self, words: str, seat: int | None = None, **values: object) -> None:
        if self.names:
            name = self.names[self.player if seat is None else seat]
            self.log.append(words.format(name=name, **values))

    def label(self, answer: Any) -> str:
        return self.names[answer.seat] if isinstance(answer, Target) else _in_words(answer)


def _in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)
