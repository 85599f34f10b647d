"""Turn Hypothesis loose on a variant, to find a game in which something goes wrong."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import isclose
from random import Random
from typing import Any

from flipkit.errors import FlipkitError, IllegalMove, RulesError
from flipkit.game import Rules, State
from flipkit.playing import report
from flipkit.playing.play import check_rules_value
from flipkit.playing.record import Record
from flipkit.playing.report import Report, Row
from flipkit.playing.stepwise import Stepwise
from flipkit.seeds import draw, settle, stream
from flipkit.settings import check_whole
from flipkit.turns.secrets import HOW_TO_MEND, NO_LEAKS
from flipkit.words import count_of

_LONGEST = 200
_DRAWN_AT_ONCE = 25
_OPENING_DEALS = 300
_MOVES_IN_AN_OPENING = 40


def _has_a_move(before: State, move: Any, after: State) -> bool:
    return bool(after.moves()) != after._is_over


def _chances_add_up(before: State, move: Any, after: State) -> bool:
    return not after.chances() or isclose(sum(after.chances().values()), 1)


def _replays(before: State, move: Any, after: State) -> bool:
    return before.apply(move) == after


def _refuses(before: State, move: Any, after: State) -> bool:
    for stale in [move for move in before.moves() if move not in after.moves()][:3]:
        try:
            after.apply(stale)
        except IllegalMove:
            continue
        return False
    return True


INVARIANTS: dict[str, Callable[[Any, Any, Any], bool]] = {
    "there is a move to make until the game ends, and none after": _has_a_move,
    "the chances add up to 1": _chances_add_up,
    "the same move in the same position always has the same result": _replays,
    "a move that is not listed is refused": _refuses,
}
_STARTS = "a game can start"
_APPLIES = "every listed move can be made"


@dataclass(frozen=True, repr=False)
class Check(Report):
    """What `check_rules` found. It is true when nothing broke."""

    rules: Rules
    invariants: tuple[str, ...]
    """The promises that were tested."""
    games: int
    broken: str | None = None
    """The promise that was broken, if one was."""
    record: Record | None = None
    """The shortest game found, up to the position in which it breaks."""
    move: Any = None
    """The move that then breaks it."""
    error: str = ""

    def __bool__(self) -> bool:
        return self.broken is None

    def _verdict(self) -> str:
        if self.broken == _STARTS:
            return f"With these rules, a game can't start: {self.error}"
        if self.record is None:
            promises = count_of(len(self.invariants), "promise")
            held = f"{promises} held in {count_of(self.games, 'random game')}"
            return f"No fault found{'' if self.finished else ' so far'}: {held}."
        length = count_of(len(self.record.moves) + 1, "move")
        return (
            f'These rules break the promise that "{self.broken}". The shortest game found takes '
            f"{length} ({count_of(self.record.players, 'player')}, seed {self.record.seed})."
        )

    def _steps(self) -> list[tuple[int, str]]:
        if self.record is None:
            return []
        last = f"Player {self.record.end.player + 1} plays {self.move!r}. {self.error}".strip()
        return list(enumerate([*self.record.log(), last], 1))

    def _rows(self) -> Iterator[Row]:
        """A row for each promise."""
        yield "promise", "games", "broken"
        yield from ((text, self.games, text == self.broken) for text in self.invariants)

    def __str__(self) -> str:
        return "\n".join([self._verdict(), *(f"  {n}. {line}" for n, line in self._steps())])

    def _repr_html_(self) -> str:
        held = [("Promises that held",), *((f"✓ {text}",) for text in self.invariants)]
        rows: Sequence[Row] = held if self else [("Move", "What happened"), *self._steps()]
        return report.page(
            f"Check of {report.variant(self.rules)}",
            self._facts(count_of(self.games, "random game")),
            report.verdict(self._verdict()),
            report.card(report.table("What the check found", rows)),
            notes=["Random games can find a fault, but can't prove that there is none."],
        )


@Stepwise
def check_rules(
    rules: Rules, players: int | None = None, games: int = 100, seed: int | None = None
) -> Generator[Check, None, None]:
    """Play random games, testing the game's invariants after every move.

    Without `players`, the three smallest tables that the rules allow are tried. Interrupt it, and
    you get what it has found so far. `check_rules.steps(...)` gives that after every game.
    """
    check_rules_value(rules)
    games, seed = check_whole("games", games, 1), settle(seed)
    tables = rules._table_sizes()[:3] if players is None else [rules._check_players(players)]
    is_slow = bool(getattr(rules, "house", ())) or rules._is_one_function
    deals = min(_OPENING_DEALS, 3 * games) if is_slow else _OPENING_DEALS
    try:
        promises = INVARIANTS | dict(rules.start(tables[0], 0)._invariants())
        for deal in range(deals):  # a house rule may act before anyone moves
            rules.start(tables[deal % len(tables)], deal)
    except RulesError as error:
        yield Check(seed, 1, rules, (_STARTS,), 1, _STARTS, error=str(error))
        return
    search = _Search(rules, tables, promises, Random(seed))

    def so_far(progress: float) -> Check:
        return Check(seed, progress, rules, (_APPLIES, *promises), search.played, *(shortest or ()))

    shortest = search.first_turns(deals)
    limit = len(shortest[1].moves) if shortest else _LONGEST
    while limit:
        tries = games * min(_LONGEST // limit, 5)  # short games are cheap
        for tried, game in enumerate(search.games(tries)):
            if fault := search.play(*game, limit):
                break
            yield so_far(tried / tries)
        else:
            break
        shortest, limit = fault, len(fault[1].moves)  # now look for one a move shorter
    yield so_far(1)


Fault = tuple[str, Record, Any, str]
Opening = tuple[int, int, list[int]]
"""The number of players, the seed, and which of the legal moves to make first."""


@dataclass
class _Search:
    rules: Rules
    tables: list[int]
    promises: dict[str, Callable[[Any, Any, Any], bool]]
    rng: Random
    played: int = 0

    def first_turns(self, deals: int) -> Fault | None:
        """Try each way to begin many deals. Random games seldom play a rare card that early."""
        for seed in range(deals):
            start = self.rules.start(self.tables[seed % len(self.tables)], seed)
            waiting = [(Record(start, seed, (), start), move) for move in start.moves()]
            for record, move in islice(waiting, _MOVES_IN_AN_OPENING):  # it grows on the way
                try:
                    after = record.end.apply(move)
                    goes_on = after.player == start.player and not after.chances()
                    onwards = after.moves() if goes_on else ()
                except Exception as error:
                    self.played += 1
                    return _APPLIES, record, move, _explain(error)
                so_far = Record(start, seed, (*record.moves, move), after)
                waiting += [(so_far, each) for each in onwards]
        return None

    def games(self, count: int) -> Iterator[Opening]:
        """Drawn a few at a time, so that a page can answer its Stop button in between."""
        for first in range(0, count, _DRAWN_AT_ONCE):
            yield from self._draw(min(_DRAWN_AT_ONCE, count - first))

    def _draw(self, count: int) -> list[Opening]:
        try:
            import hypothesis
            from hypothesis import strategies as st
        except ImportError as error:
            raise FlipkitError(
                "check_rules needs Hypothesis. Run it on Binder or a laptop."
            ) from error

        drawn: list[Opening] = []

        @hypothesis.seed(self.rng.getrandbits(32))
        @hypothesis.settings(
            max_examples=count,
            phases=[hypothesis.Phase.generate],
            database=None,
            deadline=None,
            derandomize=False,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(
            st.sampled_from(self.tables), st.integers(0, 9999), st.lists(st.integers(-9, 40))
        )
        def collect(players: int, seed: int, opening: list[int]) -> None:
            # The games are played outside Hypothesis: a card that uses `random` would fail flakily.
            drawn.append((players, seed, opening))

        collect()
        return drawn

    def play(self, players: int, seed: int, opening: list[int], limit: int) -> Fault | None:
        """Play the opening that Hypothesis chose, and carry on at random."""
        self.played += 1
        start = state = self.rules.start(players, seed)
        rng, moves = stream(seed, "check"), list[Any]()
        while len(moves) < limit and (legal := state.moves()):
            step = len(moves)
            if chances := state.chances():
                move = draw(chances, seed, step)
            else:
                move = (
                    legal[opening[step] % len(legal)] if step < len(opening) else rng.choice(legal)
                )
            try:
                after = state.apply(move)
                broken = [
                    text for text, holds in self.promises.items() if not holds(state, move, after)
                ]
            except Exception as error:
                return _APPLIES, Record(start, seed, tuple(moves), state), move, _explain(error)
            if broken:
                advice = HOW_TO_MEND if broken[0] == NO_LEAKS else ""
                return broken[0], Record(start, seed, tuple(moves), state), move, advice
            moves.append(move)
            state = after
        return None


def _explain(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
