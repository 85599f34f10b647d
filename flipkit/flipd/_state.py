"""One moment of a deal of FLIP'D."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from fractions import Fraction
from operator import attrgetter
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self

from flipkit import game
from flipkit.errors import IllegalMove, RulesError
from flipkit.flipd import _layouts, words
from flipkit.flipd._invariants import INVARIANTS, WHATEVER_THE_HOUSE
from flipkit.flipd._judging import habit, prospects
from flipkit.flipd._legal import choices_among, legal_moves
from flipkit.flipd._paused import PausedView, go_on, plan_of, position_at
from flipkit.flipd._referee import carry_out, change
from flipkit.flipd._table import Layout
from flipkit.flipd._view import View, spread, table_html, view_of
from flipkit.flipd.moves import Lucky, Move, Mystery, Play
from flipkit.settings import check_whole
from flipkit.turns.pause import Pause, Telling

if TYPE_CHECKING:
    from flipkit.flipd._rules import Rules

_NO_CHANCES: Mapping[Any, Fraction] = MappingProxyType({})


class State(game.State):
    """A deal, hidden cards and all. `Rules.start` and `position` make the first."""

    __slots__ = ("_began", "_is_listing", "_is_usual", "_layout", "_moves", "_table")

    _began: tuple[Layout, str] | None
    """For an opening position with house rules: the cards before the rules had a say."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._table = table = layout.table
        if layout.pause:
            self._is_usual, self._moves = False, layout.pause.moves
        else:
            self._is_usual = type(self) is State
            seat = table.player
            self._moves = legal_moves(table, table.known[seat] + layout.secret[seat])

    @property
    def rules(self) -> Rules:
        return self._table.deck.rules

    @property
    def players(self) -> int:
        return len(self._table.known)

    # These are read at every move, and attrgetter is quicker than a method.
    player: int = property(attrgetter("_table.player"))  # type: ignore[assignment]
    winners: tuple[int, ...] = property(attrgetter("_table.winners"))  # type: ignore[assignment]

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat scores for this deal: all 0 until it ends."""
        return self.view(0).points

    def moves(self) -> tuple[Move, ...]:
        return self._moves

    def chances(self) -> Mapping[Any, Fraction]:
        return self._layout.pause.chances if self._layout.pause else _NO_CHANCES

    def apply(self, move: Move) -> State:
        moves = self._moves if type(self) is State else self._own_moves()
        try:
            move = moves[moves.index(move)]
        except ValueError:
            raise IllegalMove(self._why_not(move)) from None
        return State._apply_listed(self, move)

    def _apply_listed(self, move: Move) -> State:
        if type(self) is State:
            return State(carry_out(self._layout, move))
        return self._with(carry_out(self._layout, move))

    def _play_on(
        self, players: Sequence[game.Player], played: list[Any], most: int, note: game.Note
    ) -> State:
        """`view` and `apply`, again and again, until the deal ends or a Lucky Card asks."""
        if not self._is_usual:
            return self
        layout, table = self._layout.copy(), self._table
        moves, seat = self._moves, table.player
        for _ in range(most):
            move = players[seat](view_of(seat, moves, table, layout.secret[seat]))
            played.append(move)
            layout.table = table.copy()  # a bot may keep its view, which holds the old one
            layout = change(layout, move)
            table = layout.table
            if note:
                has_ended = table.player != seat or table.sat_out or table.winners
                note(seat, choices_among(moves), table.standing() if has_ended else None)
            if layout.pause or table.winners:
                break
            seat = table.player
            moves = legal_moves(table, table.known[seat] + layout.secret[seat])
        return State(layout)

    def _with(self, layout: Layout) -> Self:
        """A state of this very kind, with the cards laid out so."""
        state = copy(self)
        State.__init__(state, layout)
        state._is_listing, state._began = False, None
        return state

    def _own_moves(self) -> tuple[Move, ...]:
        """A subclass's `moves()`. While that runs, a view that it asks for has the usual ones."""
        if getattr(self, "_is_listing", False):
            return self._moves
        self._is_listing = True
        try:
            return tuple(self.moves())
        finally:
            self._is_listing = False

    def view(self, seat: int) -> View:
        table = self._table
        if seat is table.player and self._is_usual:  # the usual case, kept quick
            return view_of(seat, self._moves, table, self._layout.secret[seat])
        seat = check_whole("the seat", seat, 0, self.players - 1)
        own = self._moves if type(self) is State or seat != table.player else self._own_moves()
        moves = own if seat == table.player else ()
        if pause := self._layout.pause:
            return PausedView(seat, () if pause.chances else moves, self._layout, pause)
        return View(seat, moves, table, self._layout.secret[seat])

    def describe(self, move: Move, names: Sequence[str] | None = None) -> str:
        self.apply(move)  # which refuses an illegal one
        layout, telling = self._layout, Telling(self._names(names))
        if layout.pause:
            return layout.pause.describe(move, telling.names)
        Pause.reach(plan_of(self._table), position_at(layout, "move"), (move,), telling)
        return " ".join(telling.log)

    def _opening(self, names: Sequence[str] | None = None) -> str:
        if not (began := getattr(self, "_began", None)):
            return words.opening(self._table)
        telling = Telling(self._names(names))
        go_on(began[0], began[1], telling)
        return " ".join([words.opening(began[0].table), *telling.log]).strip()

    def _default(self) -> tuple[Any, str] | None:
        """A bot has always had to pick a Lucky Card's target for itself."""
        pause = self._layout.pause
        return pause.default() if pause and not self.view(self.player).aiming else None

    @property
    def _paused(self) -> Pause | None:
        return self._layout.pause

    def _prospects(self) -> list[float]:
        return prospects(self._layout)

    def _habit(self) -> Any:
        pause = self._layout.pause
        is_asking = pause and pause.asked_of(self.player)
        return None if is_asking else habit(self._table, self.moves())

    def _shown_to(self, seat: int) -> object:
        """The cards that this seat has seen, wherever they are now."""
        view, pause = self.view(seat), self._layout.pause
        assert pause
        step: Any = pause.plan.kind(pause.plan, pause.shown)
        is_turning = step.get("_blind") and step.get("_phase") == "move"  # it is yet to land
        turned = (step.get("_numbers"), step.get("_lucky")) if is_turning else None
        return view.known, view.face_up, view.disc, view.gone, view.hand, view.peeked, turned

    def _why_not(self, move: Any) -> str:
        view, pause = self.view(self.player), self._layout.pause
        if pause and pause.question and pause.question.rule and not view.aiming:
            if view.question or not isinstance(move, Play | Lucky | Mystery):
                return pause.why_not(move)
            cleared = self._table.copy()
            cleared.disc = ""
            if move in legal_moves(cleared, self._layout.hand(self.player)):
                step: Any = pause.plan.kind(pause.plan, pause.position)
                return step.tried(move).refusal or words.why_not(view, move)
        return words.why_not(view, move)

    def standing(self) -> list[int]:
        return self._table.standing()

    def choices(self) -> int:
        """Nobody can tell one Mystery card from another, so together they are one choice."""
        return sum(not (isinstance(move, Mystery) and move.place) for move in self.moves())

    def ends_turn(self, after: State) -> bool:
        """Leading again after a flip is part of the turn. Moving again after a skip is not."""
        if self.rules.house and after._layout.pause:
            return bool(after._layout.pause.turns_ended)
        return after.player != self.player or bool(after._table.sat_out)

    def _invariants(self) -> Mapping[str, Callable[[Any, Any, Any], bool]]:
        return WHATEVER_THE_HOUSE if self.rules.house else INVARIANTS

    def _setup(self) -> dict[str, Any]:
        if not self.rules.house:
            return _layouts.to_data(self._layout)
        if not (began := getattr(self, "_began", None)):
            raise RulesError("with house rules, a game starts from rules.start() or a position().")
        return _layouts.to_data(began[0]) | {"phase": began[1]}

    def __eq__(self, other: object) -> bool:
        is_alike = type(other) is type(self)
        return isinstance(other, State) and is_alike and self._layout == other._layout

    def __hash__(self) -> int:
        return hash(self._layout)

    def __repr__(self) -> str:
        cards, layout = self._table.deck.cards, self._layout
        hands = [list(cards(layout.hand(seat))) for seat in range(self.players)]
        return (
            f"State(hands={hands}, face_up={[list(cards(row)) for row in self._table.face_up]}, "
            f"mystery={[list(cards(row)) for row in layout.mystery]}, "
            f"disc={list(cards(self._table.disc))}, player={self.player})"
        )

    def _repr_html_(self) -> str:
        hands = [self.view(seat).hand for seat in range(self.players)]
        mystery = map(self._table.deck.cards, self._layout.mystery)
        return table_html(self.view(0), [*map(spread, hands)], [*map(spread, mystery)])
