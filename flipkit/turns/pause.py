"""A game that is waiting for an answer: where its step began, and the answers since."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from typing import Any

from flipkit.endless import Endless
from flipkit.errors import FlipkitError, IllegalMove, RulesError
from flipkit.turns.cells import Values
from flipkit.turns.question import Question
from flipkit.turns.step import WINNERS, Plan, Step
from flipkit.words import listed

_MOST_STEPS = 1000
_MOST_GUESSES = 50
_NOBODY = -1
_MOST_ANSWERS = 5000  # in a turn: more than one for every card in the largest deck


@dataclass
class Telling:
    """Given to steps whose log is wanted."""

    names: Sequence[str]
    neutral: bool = False
    log: list[str] = field(default_factory=list)


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Pause:
    plan: Plan = field(compare=False)
    position: Any
    answers: tuple[Any, ...]
    question: Question | None = field(compare=False)
    """None once the game is over."""
    shown: Any = field(compare=False)
    """The position as the step had left it when it asked."""
    turns_ended: int = field(compare=False)
    """By the last answer."""
    keepers: tuple[int | None, ...] = field(default=(), compare=False)
    """For each answer that is a secret, the seat that knows it."""
    so_far: int = field(default=0, compare=False)
    """How many answers this turn has had."""
    steps: Sequence[Step] = field(default=(), compare=False)
    """Those since the last answer in which hidden cards played a part."""

    @classmethod
    def reach(
        cls,
        plan: Plan,
        position: Any,
        answers: tuple[Any, ...] = (),
        telling: Telling | None = None,
        keepers: tuple[int | None, ...] = (),
        so_far: int = 0,
    ) -> Pause:
        """Take steps until one asks something, or the game ends."""
        turns_ended, script = 0, None
        steps: tuple[Step, ...] = ()
        for _ in range(_MOST_STEPS):
            step = plan.kind(plan, position, answers)
            if telling:
                step.names, step.neutral = telling.names, telling.neutral
            question = step.run()
            if telling:
                telling.log += step.log
            script = step.script or script
            if step.pried or step.owned_up or step.laid:
                steps += (step,)
            if so_far > _MOST_ANSWERS and not step.turns_ended:
                _check_turn_ends(step)
            if question:
                if len(answers) == 2 or (len(answers) == 1 and not question.chances):
                    _check_asking_ends(plan.kind(plan, position, answers))
                shown, so_far = step.position, 0 if turns_ended else so_far
                return cls(
                    plan, position, answers, question, shown, turns_ended, keepers, so_far, steps
                )
            position, answers, keepers = step.position, (), ()
            turns_ended += step.turns_ended
            if step.winners or step.is_last:
                return cls(plan, position, (), None, position, turns_ended)
        assert script
        raise script.went_wrong(
            "The game goes round and round, and nobody ever gets to choose or roll. "
            "Make sure that a turn has a choice or some luck in it, or that somebody wins."
        )

    @property
    def moves(self) -> tuple[Any, ...]:
        return self.question.moves if self.question else ()

    @property
    def chances(self) -> Mapping[Any, Fraction]:
        return self.question.chances if self.question else {}

    @property
    def values(self) -> tuple[Any, ...]:
        """The row that holds the counters, as it was when the step asked."""
        return self.plan.kind.values_in(self.shown)

    @property
    def winners(self) -> tuple[int, ...]:
        """For a game that keeps them in its row. Empty if a lone player has lost."""
        return won_in(self.values, self.plan.players)

    def masked(self, values: Values, seat: int | None) -> Values:
        """Secret counters are shown once the game is over."""
        return self.plan.places.masked(values, seat) if self.question else values

    def counters_for(self, seat: int | None) -> dict[str, Any]:
        return self.plan.places.counters(self.masked(self.values, seat))

    def after(self, move: Any, telling: Telling | None = None) -> Pause:
        try:
            move = self.moves[self.moves.index(move)]
        except ValueError:
            raise IllegalMove(self.why_not(move)) from None
        asked = self.question
        assert asked
        keeper = _NOBODY if asked.is_blind else asked.seat
        keepers = (*self.keepers, keeper if asked.is_secret else None)
        answers = (*self.answers, move)
        return self.reach(self.plan, self.position, answers, telling, keepers, self.so_far + 1)

    def answers_for(self, seat: int) -> tuple[Any, ...]:
        """The answers so far, with ... for each that is another seat's secret."""
        if not self.answers:
            return ()
        laid, told = self.laid, enumerate(zip(self.answers, self.keepers, strict=True))
        return tuple(a if keeper in (None, seat) or n in laid else ... for n, (a, keeper) in told)

    @property
    def laid(self) -> list[int]:
        """Which of the answers were cards that were picked in secret, and then shown."""
        waiting = (step for step in self.steps if step.question)
        return [len(self.answers) - 1 - later for step in waiting for later in step.laid]

    def describe(self, move: Any, names: Sequence[str], neutral: bool = False) -> str:
        telling = Telling(names, neutral)
        self.after(move, telling)
        return " ".join(telling.log)

    def asked_of(self, seat: int) -> Question | None:
        """What a rule is waiting for, as much of it as this seat may know."""
        question = self.question
        if question is None or question.kind == "move":
            return None
        is_mine = seat == question.seat and not question.chances
        # The chances of a draw from the deck would tell what is missing from it.
        is_from_deck = question.kind == "draw" and "_hand" in self.plan.places.each
        is_open = bool(question.chances) and not question.is_secret and not is_from_deck
        return question if is_mine or is_open else question._replace(moves=(), text="", chances={})

    def default(self) -> tuple[Any, str] | None:
        """For a bot that was written before a rule was: the first move on offer, and that rule."""
        question = self.question
        return (question.moves[0], question.rule) if question and question.rule else None

    def tried(self, move: Any) -> Any:
        """A trial of one of the game's own moves, whose `refusal` says if a rule forbids it."""
        step: Any = self.plan.kind(self.plan, self.position)
        return step.tried(move)

    def why_not(self, move: Any) -> str:
        if not self.question:
            return "the game is over. Start a new one."
        some = listed(map(repr, self.moves[:12]), "or")
        asker = self.question.rule or "the game"
        return f"{move!r} can't be next: {asker} is waiting for one of these. Play {some}."

    def __reduce__(self) -> tuple[Any, ...]:
        if self.question:
            return self.reach, (self.plan, self.position, self.answers, None, self.keepers)
        return Pause, (self.plan, self.position, (), None, self.shown, self.turns_ended)


def won_in(values: Values, players: int) -> tuple[int, ...]:
    seats: tuple[int, ...] = values[WINNERS]
    return () if players in seats else seats  # see LOST


def replay_of(
    plan: Plan,
    guess: Callable[[], Any],
    answers: tuple[Any, ...],
    likeness: Callable[[Pause], int],
    rng: Random,
) -> Pause:
    """Guess at the hidden cards until the answers fit. `likeness` is 2 for a perfect fit."""
    near = None
    for _ in range(_MOST_GUESSES):
        with suppress(IllegalMove, IndexError):
            pause = Pause.reach(plan, guess())
            for answer in answers:
                weights = [*pause.chances.values()] or None
                pause = pause.after(
                    rng.choices(pause.moves, weights)[0] if answer is ... else answer
                )
            if (score := likeness(pause)) == 2:
                return pause
            near = pause if score else near
    if near is None:
        raise FlipkitError("no guess at the hidden cards fits this view. Choose without imagining.")
    return near


def _check_turn_ends(step: Step) -> None:
    """A turn has gone on for thousands of moves. Blame whatever keeps it going."""
    if step.sent_on_by:
        fix = "Put turn.go_again() under an `if` that is sometimes false."
        raise step.sent_on_by.went_wrong(f"The player goes again and again, for ever. {fix}")
    if step.script and "turn" in step.plan.scripts:  # a whole game, which ends its own turns
        raise step.script.went_wrong("A turn never ends. Call turn.end() to pass it on.")


def _check_asking_ends(step: Step) -> None:
    """Answer a step's further questions at random, so no player has to find that they never end."""
    rng, asked = Random(0), 0
    endless = Endless(
        "It asks again and again, for ever. Ask once, or in a loop that ends, "
        "such as: for _ in range(2): ..."
    )

    def guess(question: Question) -> Any:
        nonlocal asked
        asked += 1
        if asked > _MOST_ANSWERS:
            raise endless
        return rng.choice(question.moves)

    step.guess = guess
    try:
        with suppress(Endless):
            step.run()
    except RulesError:  # any other fault shows if a player really answers that way
        if asked > _MOST_ANSWERS:
            raise
