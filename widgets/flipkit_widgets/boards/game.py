"""A game at a table: its record, who is playing, and the score of a match."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from flipkit import FlipkitError, Record, RulesError
from flipkit.faces import Face, face_of
from flipkit.game import Bot, Move, Rules, State
from flipkit.playing.loading import record_from_data
from flipkit.playing.play import MAX_MOVES, begin, bot_moves
from flipkit.seeds import derive, draw
from flipkit.settings import labels_of
from flipkit.typed import Misfit, from_data, to_data
from flipkit.words import count_of, listed
from flipkit_widgets.boards._house import question_in
from flipkit_widgets.boards.scenes import move_named
from flipkit_widgets.boards.seats import Seat, check_seats, with_name


@dataclass
class _SavedMatch:
    seed: int
    points: tuple[tuple[int, ...], ...]


@dataclass
class Saved:
    record: dict[str, Any]
    seats: list[tuple[str, str | None]]
    match: _SavedMatch | None
    real_coins: bool
    settings: dict[str, Any] = field(default_factory=dict)
    puzzle: str | None = None
    hinted: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Game:
    record: Record
    seats: tuple[Seat, ...]
    match: Any = None
    """The match as it stood before this deal."""
    real_coins: bool = False
    """Do people flip their own coins, and say how they land?"""
    draws: int | None = field(default=None, compare=False)
    """How many of its moves were luck's, once they have been counted."""
    hinted: frozenset[int] = field(default=frozenset(), compare=False)
    """The places in the record of the moves that a person had help with."""

    @classmethod
    def begin(
        cls,
        rules: Rules,
        seats: tuple[Seat, ...],
        seed: int | None = None,
        start: State | None = None,
        *,
        match: bool = False,
        real_coins: bool = False,
    ) -> Game:
        record = begin(rules, len(seats), seed, start)
        series = face_of(rules).match(record.players, record.seed) if match else None
        return cls(record, seats, series, real_coins).settled()

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def is_over(self) -> bool:
        """Has this game, or this deal of a match, ended?"""
        return bool(self.record._won_by) or self.record.stalled

    @property
    def bot_to_move(self) -> str | None:
        return None if self.is_over else self.seats[self.record.end.player].bot

    @property
    def has_next_deal(self) -> bool:
        return self.is_over and self.match is not None and not self._scored.winners

    @property
    def is_unfinished(self) -> bool:
        """Is there play that a new game would throw away?"""
        if self.is_over:
            return self.has_next_deal
        return bool(self.record.moves or (self.match and self.match.points))

    @property
    def can_take_back(self) -> bool:
        """Only where every throw is real and everyone is a person, so that nobody gains by it."""
        is_all_real = self.real_coins and len(self.people) == len(self.seats)
        steps = zip(self.record.replay(), self.record.moves, strict=False)
        return is_all_real and any(not self._is_drawn(state) for state, _ in steps)

    def named(self, text: object) -> Move:
        """The move that a page asks for. Where the board draws the luck, a page can't pick it."""
        end = self.record.end
        if self._is_drawn(end):
            outcome: Move = draw(end.chances(), self.record.seed, self._draws)
            return outcome
        return move_named(end, text)

    def move_by(self, bot: Bot) -> Move:
        """What a bot does next. If luck is waiting for it, that is luck's move."""
        return self.named(None) if self._is_drawn(self.record.end) else bot_moves(self.record, bot)

    def after(self, move: Move) -> Game:
        """The game after a move and any luck that follows, so that no save falls between them."""
        draws = self._draws + bool(self.record.end.chances())
        return replace(self, record=self.record._after(move), draws=draws).settled(self.record.end)

    def settled(self, before: State | None = None) -> Game:
        """The game once luck has had its say. It follows from the seed, so it is never redone."""
        record, draws = self.record, self._draws
        limit = len(record.moves) + MAX_MOVES
        waits = face_of(record.rules).waits_for_luck
        while self._is_drawn(record.end) and not (record.stalled or waits(before, record.end)):
            before = record.end
            record = record._after(draw(record.end.chances(), record.seed, draws))
            draws += 1
            if len(record.moves) == limit and not record._won_by:
                record = replace(record, stalled=True)
        for seat in {record.end.player, *self.people}:
            record.end.view(seat)  # a rule that fails on being looked at must refuse the move
        return replace(self, record=record, draws=draws)

    def _is_drawn(self, state: State) -> bool:
        """Is luck next, of a kind that the board draws and nobody throws for real?"""
        if not state.chances():
            return False
        if not (self.real_coins and state.player in self.people):
            return True
        asked = question_in(state)
        return asked is not None and asked.kind not in ("roll", "coin")

    @property
    def _draws(self) -> int:
        if self.draws is not None:
            return self.draws
        steps = zip(self.record.replay(), self.record.moves, strict=False)
        return sum(bool(state.chances()) for state, _ in steps)

    def stalled(self) -> Game:
        return replace(self, record=replace(self.record, stalled=True))

    def taken_back(self) -> Game:
        """The game before the last thing that a person entered, to mend a slip."""
        states = list(self.record.replay())[:-1]
        at = max(n for n, state in enumerate(states) if not self._is_drawn(state))
        record = replace(self.record, moves=self.record.moves[:at], end=states[at])
        return replace(self, record=record, draws=None)

    def next_deal(self) -> Game:
        match = self._scored
        record = begin(
            match.rules, match.players, derive(self.record.seed, "next deal"), match.deal()
        )
        return replace(self, record=record, match=match, draws=0, hinted=frozenset()).settled()

    def continues(self, earlier: Game) -> bool:
        """Is this that game, as it was or further on?"""
        record = replace(self.record, moves=self.record.moves[: len(earlier.record.moves)])
        return replace(self, record=replace(record, stalled=earlier.record.stalled)) == earlier

    def has_only_bots_moved_since(self, earlier: Game) -> bool:
        since = list(self.record.replay())[len(earlier.record.moves) : -1]
        return self.continues(earlier) and all(state.player not in self.people for state in since)

    def with_hints(self, places: Iterable[int]) -> Game:
        return replace(self, hinted=self.hinted.union(places))

    def with_name(self, name: str) -> Game:
        """The game with the student's name on the first person who has none."""
        return replace(self, seats=with_name(self.seats, name))

    def scores(self) -> dict[str, Any] | None:
        """The score of the match, for the page."""
        if self.match is None:
            return None
        return {
            "deal": len(self.match.points) + 1,
            "target": self.match.target,
            "totals": list(self._scored.scores),
            "gains": list(self.record.end.points),
        }

    def ending(self, face: Face) -> dict[str, Any] | None:
        """How it ended, for the page."""
        record = self.record
        if record.stalled:
            moves = count_of(len(record.moves), "move")
            return {"title": "Stalled", "text": f"Nobody had won after {moves}.", "cheer": False}
        if record.end._is_lost:
            _, text = face.ending(record.end, self.names, False)
            return {"title": f"{self.names[0]} loses", "text": text, "cheer": False}
        if not record.winners:
            return None
        who = listed(self.names[seat] for seat in record.winners)
        verb = "wins" if len(record.winners) == 1 else "share"
        cheer = not self.people or any(seat in self.people for seat in record.winners)
        prize, text = face.ending(record.end, self.names, bool(self.match and self._scored.winners))
        prize = prize or ("the win" if record.winners[1:] else "")
        return {"title": f"{who} {verb} {prize}".rstrip() + "!", "text": text, "cheer": cheer}

    def to_data(self) -> dict[str, Any]:
        match = self.match and {"seed": self.match.seed, "points": self.match.points}
        hinted = {"hinted": sorted(self.hinted)} if self.hinted else {}
        return {
            "record": self.record._to_data(),
            "seats": to_data(self.seats),
            "match": to_data(match),
            "real_coins": self.real_coins,
            **hinted,
        }

    @classmethod
    def from_data(cls, data: Any, rules: Rules, own: Container[str] = ()) -> Game:
        """The reverse of `to_data`. It refuses a game that was played under other rules."""
        face, damaged = face_of(rules), "this saved game is damaged. Open another copy of it."
        try:
            saved = from_data(Saved, data)
        except Misfit as error:
            raise FlipkitError(damaged) from error
        record = record_under(rules, saved.record)
        match = face.match(record.players, record.seed) if saved.match else None
        if match and saved.match:
            match = replace(match, seed=saved.match.seed, points=saved.match.points)
        rows = [saved.seats, *(match.points if match else ())]
        if any(len(row) != record.players for row in rows) or (match and match.winners):
            raise FlipkitError(damaged)
        seats = check_seats(face, saved.seats, own)
        return cls(record, seats, match, saved.real_coins).with_hints(saved.hinted)

    @property
    def _scored(self) -> Any:
        return self.match.after(self.record.end) if self.is_over else self.match


def record_under(rules: Rules, data: Any) -> Record:
    _check_own_rules(rules, data)
    try:
        own = [*face_of(rules).own_parts(), *getattr(rules, "house", ())]
        record = record_from_data(data, own)
    except RulesError as error:  # its advice is for someone who is writing code
        raise FlipkitError(
            "this game needs a card or a rule that this board doesn't have. "
            "Open it on the board where it was played."
        ) from error
    theirs = record.rules
    if theirs._name != rules._name:
        raise FlipkitError(f"this is a game of {theirs.title}. Open it on that game's board.")
    if theirs._own_code() != rules._own_code():
        raise FlipkitError(
            "this game was played under other rules, which differ in their code. "
            "Open it on a board with those rules."
        )
    if theirs.fingerprint != rules.fingerprint:
        differences = [
            f"{label}: {theirs._show(name)}, not {rules._show(name)}"
            for name, label in labels_of(rules).items()
            if theirs._store(name, getattr(theirs, name))
            != rules._store(name, getattr(rules, name))
        ]
        raise FlipkitError(
            f"this game was played under other rules ({'; '.join(differences)}). "
            "Open it on a board with those rules."
        )
    return record


def _check_own_rules(rules: Rules, data: Any) -> None:
    """A save has only the name of a student's own house rule, and a tag made from its code."""
    mine = {rule.name: rule._to_data() for rule in getattr(rules, "house", ())}
    match data:
        case {"rules": {"house": list(theirs)}}:
            own = [rule for rule in theirs if isinstance(rule, dict) and "custom" in rule]
        case _:
            return
    for rule in own:
        name = str(rule.get("name"))[:60]
        if name not in mine:
            raise FlipkitError(
                f"this game needs the house rule {name}, which this board doesn't have. "
                "Open it in the notebook where that rule was written, on a board that has it."
            )
        if mine[name].get("custom") != rule["custom"]:
            raise FlipkitError(
                f"the house rule {name} has been edited since this game was played. "
                "Change it back to open the game, or start a new one."
            )
