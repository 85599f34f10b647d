"""How a game of Flip Seven moves on, step by step."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from flipkit import game
from flipkit.errors import IllegalMove, RulesError
from flipkit.flipseven import coins, words
from flipkit.flipseven._invariants import INVARIANTS
from flipkit.flipseven._judging import by_rule_of_thumb, prospects
from flipkit.flipseven.moves import CALLS, Call, Keep, Move, Reflip, Toss
from flipkit.flipseven.view import Sheet, SubclassView, View
from flipkit.seeds import draw
from flipkit.settings import check_whole

if TYPE_CHECKING:
    from flipkit.flipseven.rules import Rules


@dataclass(frozen=True, slots=True)
class State(game.State):
    """One moment of a game of Flip Seven. `Rules.start` makes the first."""

    rules: Rules = field(repr=False)
    _seed: int = field(repr=False, compare=False)
    sheets: tuple[Sheet, ...]
    """What each seat still needs: sheets[seat][2] is its Doubles to go."""
    player: int = 0
    call: str | None = None
    matches: int = 0
    misses: int = 0
    reflips_left: int = 0
    winners: tuple[int, ...] = ()
    _tosses: int = field(default=0, repr=False, compare=False)

    @property
    def players(self) -> int:
        return len(self.sheets)

    @property
    def in_air(self) -> int:
        """Coins that have been thrown and have yet to land."""
        return self.rules.coins - self.matches - self.misses if self.call else 0

    def moves(self) -> tuple[Move, ...]:
        if self.winners:
            return ()
        if self.call is None:
            return CALLS
        if self.in_air:
            return tuple(self.chances())
        return coins.choices(self.matches if self.rules.reflip_matches else 0, self.misses)

    def chances(self) -> Mapping[Toss, Fraction]:
        in_air = self.in_air
        return coins.tosses(in_air, self.rules._exact_p_heads) if in_air else {}

    def toss(self) -> State:
        """Let the coins in the air land, as this game's seed decides."""
        if not self.in_air:
            raise IllegalMove("no coins are in the air. Make a Call or a Reflip first.")
        return self.apply(draw(self.chances(), self._seed, self._tosses))

    def apply(self, move: Move) -> State:
        moves = self.moves()
        try:
            move = moves[moves.index(move)]
        except ValueError:
            raise IllegalMove(words.why_not(self, move)) from None
        match move:
            case Call(side):
                return replace(self, call=side, reflips_left=self.rules.reflips)
            case Toss(heads):
                return self._land(heads)
            case Reflip(matches, misses):
                return self._pick_up(matches, misses)
            case Keep():
                return self._score()

    def view(self, seat: int) -> View:
        if seat is not self.player:  # the usual case needs no check
            seat = check_whole("the seat", seat, 0, self.players - 1)
        return (View if type(self) is State else SubclassView)(
            seat=seat,
            player=self.player,
            call=self.call,
            matches=self.matches,
            misses=self.misses,
            reflips_left=self.reflips_left,
            needs=self.sheets[seat],
            sheets=self.sheets,
            winners=self.winners,
            moves=self.moves() if seat == self.player else (),
            rules=self.rules,
        )

    def describe(
        self, move: Move, names: Sequence[str] | None = None, *, neutral: bool = False
    ) -> str:
        return words.describe(self, move, self._names(names), neutral)

    def standing(self) -> list[int]:
        return [-sum(sheet) for sheet in self.sheets]

    def choices(self) -> int:
        """With fair coins, the call is no real choice."""
        return 1 if self.call is None and self.rules.p_heads == 0.5 else len(self.moves())

    def ends_turn(self, after: State) -> bool:
        return after.call is None

    def _prospects(self) -> list[float]:
        return prospects(self, self.player, [False] * self.players)

    def _habit(self) -> Any:
        view = State.view(self, self.player)
        move = by_rule_of_thumb(view)
        return move if move in view.moves else view.moves[0]

    def _matches_after(self, heads: int) -> int:
        return self.matches + (heads if self.call == "heads" else self.in_air - heads)

    def _land(self, heads: int) -> State:
        matches = self._matches_after(heads)
        misses = self.rules.coins - matches
        landed = replace(self, matches=matches, misses=misses, _tosses=self._tosses + 1)
        return landed if self.reflips_left else landed._score()

    def _pick_up(self, matches: int, misses: int) -> State:
        return replace(
            self,
            matches=self.matches - matches,
            misses=self.misses - misses,
            reflips_left=self.reflips_left - 1,
        )

    def _score(self) -> State:
        """Tick a box if there is one for exactly this many matches, and end the turn."""
        sheet = list(self.sheets[self.player])
        if sheet[self.matches]:
            sheet[self.matches] -= 1
        sheets = (*self.sheets[: self.player], tuple(sheet), *self.sheets[self.player + 1 :])
        winners = self._winners_with(sheets)
        player = self.player if winners else (self.player + 1) % self.players
        if type(self) is not State:  # slower, but a subclass keeps its kind and its own fields
            cleared = replace(self, call=None, matches=0, misses=0, reflips_left=0)
            return replace(cleared, sheets=sheets, player=player, winners=winners)
        return State(self.rules, self._seed, sheets, player, winners=winners, _tosses=self._tosses)

    def _winners_with(self, sheets: tuple[Sheet, ...]) -> tuple[int, ...]:
        if self.rules.equal_turns and self.player < self.players - 1:
            return ()  # later seats are still owed their turn
        return tuple(seat for seat, sheet in enumerate(sheets) if not any(sheet))

    def _invariants(self) -> Mapping[str, Callable[[Any, Any, Any], bool]]:
        return INVARIANTS

    @property
    def _is_lost(self) -> bool:
        return False  # only by a house rule, so there is no need to list the moves

    def _setup(self) -> dict[str, Any] | None:
        if self == self.rules.start(self.players, self._seed):
            return None
        if self.call or self.winners:
            raise RulesError("a game can start only between turns. Use a state before the call.")
        return {"sheets": [list(sheet) for sheet in self.sheets], "player": self.player}

    def _set_up(self, sheets: Sequence[Sequence[int]], player: int) -> State:
        """The reverse of `_setup`, called on a new game."""
        checked = tuple(
            tuple(check_whole("a sheet's count", n, 0, most) for n, most in zip(s, b, strict=True))
            for s, b in zip(sheets, self.sheets, strict=True)
        )
        player = check_whole("player", player, 0, self.players - 1)
        return replace(self, sheets=checked, player=player)

    def _repr_html_(self) -> str:
        return words.sheets_html(self.view(self.player))
