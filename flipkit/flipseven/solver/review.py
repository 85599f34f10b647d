"""After the game: how much was luck, and how much was decisions?

Before each step, a player has some number of turns to go, if they play as well as they can from
there. A move can only raise that number, and a toss raises or lowers it by nothing on average.
Adding up those two kinds of change accounts for every turn of the game.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import frexp, ldexp
from typing import Any, cast

from flipkit import markup
from flipkit.errors import FlipkitError
from flipkit.flipseven.moves import Move, Toss
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _wording
from flipkit.flipseven.solver._house import between_players
from flipkit.flipseven.solver.chances import hint, win_chances
from flipkit.flipseven.solver.duel import Duel
from flipkit.flipseven.solver.sheets import check_followed
from flipkit.flipseven.solver.solve import HouseSolution, Solution, solving
from flipkit.flipseven.state import State
from flipkit.probability.formats import number, percent, rounded
from flipkit.settings import check_whole
from flipkit.stepping import finish
from flipkit.words import count_of

_Step = tuple[State, Move, State]


@dataclass(frozen=True, repr=False)
class Slip:
    """A move that takes more turns than the best one."""

    call: str | None
    """None when the move is the call itself."""
    matches: int
    move: Move
    better: Move
    cost: float
    """In expected turns."""
    reason: str
    """Why `better` is quicker."""

    def __repr__(self) -> str:
        when = f" with {count_of(self.matches, 'match', 'matches')}" if self.call else ""
        return (
            f"Choosing to {_wording.doing(self.move)}{when} cost {_wording.turns(self.cost)}. "
            f"It was quicker to {_wording.doing(self.better)}."
        )


@dataclass(frozen=True)
class ReviewedTurn:
    seat: int
    number: int
    """Counts this seat's turns from 1."""
    matches: int
    ticked: bool
    luck: float
    """The turns that the coins saved. Bad luck is negative."""
    decisions: float
    """The turns that the moves saved, beside best play: never above 0."""
    chance_luck: float
    """What the coins did to this seat's chance to win."""
    chance_decisions: float
    """What the moves did to it."""
    chances: tuple[float, ...]
    """Every seat's chance to win afterwards."""
    slips: tuple[Slip, ...]
    boxes: tuple[int, ...] = ()
    """The boxes that it ticked. Under house rules they may be several, or not its matches."""

    def _story(self) -> str:
        ending = (
            f"{count_of(self.matches, 'match', 'matches')}, {'a' if self.ticked else 'no'} tick"
        )
        opening = f"Player {self.seat + 1}, turn {self.number}: {ending}."
        return " ".join([opening, *map(repr, self.slips)])


@dataclass(frozen=True)
class SeatReview:
    """One seat's game in turns: expected - luck - decisions == taken + to_go."""

    seat: int
    expected: float
    luck: float
    decisions: float
    taken: int
    to_go: float


@dataclass(frozen=True, repr=False)
class Review:
    """A game taken apart into luck and decisions. `review` makes one."""

    turns: tuple[ReviewedTurn, ...]
    seats: tuple[SeatReview, ...]
    start: tuple[float, ...]
    """Every seat's chance to win before the first move."""
    assumes: str

    def summary(self, seat: int, name: str | None = None) -> str:
        """One seat's game in a few sentences."""
        own = self.seats[check_whole("the seat", seat, 0, len(self.seats) - 1)]
        to_go = f", with about {number(own.to_go)} still to go" if own.to_go else ""
        luck = f"{'saved' if own.luck >= 0 else 'cost'} {_wording.turns(rounded(abs(own.luck), 2))}"
        lost = rounded(-own.decisions, 2) or -own.decisions  # as in the table, unless that is 0
        decisions = _wording.turns(lost) if lost else "nothing"
        return (
            f"{name or f'Player {seat + 1}'} took {count_of(own.taken, 'turn')}{to_go}, where best "
            f"play averages {number(own.expected)}. Luck {luck}, and decisions cost {decisions}."
        )

    def __repr__(self) -> str:
        return "\n".join(self.summary(each.seat) for each in self.seats)

    def _repr_html_(self) -> str:
        head = ("Turn", "Luck", "Decisions", "Chance to win")
        rows = [
            (
                turn._story(),
                f"{rounded(turn.luck, 2):+z.2f}",
                number(turn.decisions, 2),
                percent(turn.chances[turn.seat]),
            )
            for turn in self.turns
        ]
        summaries = "".join(_wording.paragraph(self.summary(each.seat)) for each in self.seats)
        table = markup.table("Turns saved by luck and by decisions", head, rows)
        return summaries + table + _wording.paragraph(self.assumes)


def review(
    rules: Rules,
    players: int,
    moves: Iterable[Move],
    *,
    duel: Duel | None = None,
    start: State | None = None,
    neutral: bool = False,
) -> Review:
    """Separate luck from decisions in each completed turn. `moves` includes the tosses.

    The game begins at `start`, or else with blank sheets. A solved `duel` measures the chances to
    win against perfect play.
    """
    best = finish(solving(check_followed(rules), is_alone=players == 1))
    if isinstance(best, HouseSolution) and players != 1 and not best._game.is_own:
        raise between_players(best.rules)
    state = best.rules.start(players, seed=0) if start is None else start
    if not isinstance(state, State) or (state.rules, state.players) != (best.rules, players):
        raise FlipkitError(
            "start is not from this game. Give a state with these rules and players."
        )
    if state.call and state != best.rules.start(players, seed=0):  # a rule may make the call
        raise FlipkitError("a review starts between turns. Give a state before the call.")
    moves, at = iter(moves), cast(Any, state)
    while isinstance(best, HouseSolution) and best._game.is_dealing(at._pause):
        if (move := next(moves, None)) is None:
            raise FlipkitError("the first turn hasn't begun, so there is nothing to review yet.")
        state = at = at.apply(move)
    judge, opening = _Judge(best, duel, neutral), win_chances(state, duel=duel)
    expected = [judge.to_go(state, seat) for seat in range(players)]
    turns: list[ReviewedTurn] = []
    taken, to_go = [0] * players, list(expected)
    for steps in _turns(state, moves):
        seat = steps[0][0].player
        used, left = judge.after(*steps[-1][:2])
        turns.append(judge.turn(steps, taken[seat] + 1, to_go[seat] - left - used))
        taken[seat], to_go[seat] = taken[seat] + used, left

    def totals(seat: int) -> SeatReview:
        own = [turn for turn in turns if turn.seat == seat]
        luck, decisions = sum(t.luck for t in own), sum(t.decisions for t in own)
        return SeatReview(seat, expected[seat], luck, decisions, taken[seat], to_go[seat])

    assumes = "Turns are measured against fewest-turns play. " + opening.assumes.replace(
        "This assumes", "The chances to win assume"
    )
    return Review(tuple(turns), tuple(map(totals, range(players))), opening.seats, assumes)


def _turns(state: State, moves: Iterable[Move]) -> Iterator[list[_Step]]:
    steps: list[_Step] = []
    for move in moves:
        steps.append((state, move, state := state.apply(move)))
        if steps[-1][0].ends_turn(state):
            yield steps
            steps = []


class _Judge:
    def __init__(self, best: Solution, duel: Duel | None, neutral: bool) -> None:
        self._best, self._duel, self._neutral = best, duel, neutral
        self._magnitude = frexp(best.expected_turns)[1]

    def to_go(self, state: State, seat: int) -> float:
        return _rounded(self._best._to_go(state, seat), self._magnitude)

    def after(self, state: State, move: Move) -> tuple[int, float]:
        used, to_go = self._best._after(state, move)
        return used, _rounded(to_go, self._magnitude)

    def turn(self, steps: list[_Step], number: int, saved: float) -> ReviewedTurn:
        first, (last, final_move, end) = steps[0][0], steps[-1]
        seat = first.player
        choices = [step for step in steps if not step[0].chances()]
        slips = tuple(filter(None, (self._slip(state, move) for state, move, _ in choices)))
        decisions = 0.0 - sum(slip.cost for slip in slips)
        chances = self._chances(end)
        chance_decisions = sum(self._swing(*step) for step in choices)
        matches = last.matches
        if isinstance(final_move, Toss):
            matches += last.in_air - final_move.heads if last.call == "tails" else final_move.heads
        sheets = enumerate(zip(first.sheets[seat], end.sheets[seat], strict=True))
        boxes = tuple(box for box, (was, now) in sheets for _ in range(was - now))
        return ReviewedTurn(
            seat=seat,
            number=number,
            matches=matches,
            ticked=bool(boxes),
            luck=saved - decisions,
            decisions=decisions,
            chance_luck=chances[seat] - self._chances(first)[seat] - chance_decisions,
            chance_decisions=chance_decisions,
            chances=chances,
            slips=slips,
            boxes=boxes,
        )

    def _slip(self, state: State, move: Move) -> Slip | None:
        advice = self._best.advice(state, neutral=self._neutral)
        cost = _rounded(advice.cost(move), self._magnitude)
        return (
            Slip(state.call, state.matches, move, advice.move, cost, advice.reason)
            if cost
            else None
        )

    def _swing(self, state: State, move: Move, after: State) -> float:
        """What a move did to the mover's chance. The move that was assumed does nothing."""
        if move == hint(state, duel=self._duel).move:
            return 0.0
        return self._chances(after)[state.player] - self._chances(state)[state.player]

    def _chances(self, state: State) -> tuple[float, ...]:
        return win_chances(state, duel=self._duel).seats


def _rounded(amount: float, magnitude: int) -> float:
    """Drop a float's last few bits, so that sums of such amounts have no rounding error."""
    return ldexp(round(ldexp(amount, 38 - magnitude)), magnitude - 38)
