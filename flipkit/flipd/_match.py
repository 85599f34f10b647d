"""A match: deals, one after another, until someone reaches the target."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from flipkit import markup
from flipkit.errors import IllegalMove, RulesError
from flipkit.flipd._deck import deck_of
from flipkit.flipd._rules import Rules
from flipkit.flipd._state import State
from flipkit.seeds import derive, settle
from flipkit.settings import rules_error


@dataclass(frozen=True)
class Match:
    """The score so far. Play `match.deal()` to its end, and `match.after(end)` is the new score."""

    rules: Rules = field(default_factory=Rules)
    players: int = 2
    seed: int | None = None
    points: tuple[tuple[int, ...], ...] = ()
    """What each seat scored in each deal so far."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", self.rules._check_players(self.players))
        object.__setattr__(self, "seed", settle(self.seed))
        deck = deck_of(self.rules)
        if not deck.points(deck.whole):
            raise rules_error(
                self.rules, "no card is worth a point, so no match can end. Raise {points_number}."
            )

    @property
    def target(self) -> int:
        return self.rules.target or (100 if self.players <= 4 else 250)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(deal[seat] for deal in self.points) for seat in range(self.players))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seat that reached the target, or () until one has."""
        return tuple(seat for seat, score in enumerate(self.scores) if score >= self.target)

    def deal(self) -> State:
        """The next deal. The dealer moves left each time."""
        self._check_open()
        played = len(self.points)
        seed = derive(settle(self.seed), "deal", played)
        return self.rules.start(self.players, seed, first=played % self.players)

    def after(self, end: State) -> Match:
        """The match with one more deal scored. A stalled deal scores nothing."""
        self._check_open()
        if not isinstance(end, State) or (end.rules, end.players) != (self.rules, self.players):
            raise RulesError("that is not a deal of this match. Give its last state: record.end.")
        return replace(self, points=(*self.points, end.points))

    def _check_open(self) -> None:
        if self.winners:
            raise IllegalMove("the match is over. Start a new Match.")

    def _repr_html_(self) -> str:
        head = ["Deal", *(f"Player {seat + 1}" for seat in range(self.players))]
        rows = [(number, *points) for number, points in enumerate(self.points, 1)]
        return markup.table(f"First to {self.target}", head, [*rows, ("Total", *self.scores)])
