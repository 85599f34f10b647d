"""A game at a table: its record, who is playing, and the score of a match."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any

from flipkit import FlipkitError, Record, RulesError
from flipkit.faces import Face, face_of
from flipkit.game import Move, Rules, State
from flipkit.playing.loading import record_from_data
from flipkit.playing.play import begin, luck_moves
from flipkit.seeds import derive
from flipkit.settings import labels_of
from flipkit.typed import Misfit, from_data, to_data
from flipkit.words import count_of, listed
from flipkit_widgets.boards.seats import Seat, check_seats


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


@dataclass(frozen=True)
class Game:
    record: Record
    seats: tuple[Seat, ...]
    match: Any = None
    """The match as it stood before this deal."""
    real_coins: bool = False
    """Do people flip their own coins, and say how they land?"""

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
        return cls(record, seats, series, real_coins)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def is_over(self) -> bool:
        """Has this game, or this deal of a match, ended?"""
        return bool(self.record.winners) or self.record.stalled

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

    def after(self, move: Move) -> Game:
        """The game after a move and any luck that follows, so that no save falls between them."""
        return replace(self, record=self.record._after(move)).settled()

    def settled(self) -> Game:
        """The game once any coins in the air have landed, unless they are real ones."""
        record = self.record
        is_real = self.real_coins and record.end.player in self.people
        while record.end.chances() and not (is_real or record.stalled):
            record = record._after(luck_moves(record))
        return replace(self, record=record)

    def stalled(self) -> Game:
        return replace(self, record=replace(self.record, stalled=True))

    def taken_back(self) -> Game:
        """The game before its last move, to mend a slip in typing real coins."""
        *_, before, _ = self.record.replay()
        return replace(self, record=replace(self.record, moves=self.record.moves[:-1], end=before))

    def next_deal(self) -> Game:
        match = self._scored
        seed = derive(self.record.seed, "next deal")
        return replace(
            self, record=begin(match.rules, match.players, seed, match.deal()), match=match
        )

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
        return {
            "record": self.record._to_data(),
            "seats": to_data(self.seats),
            "match": to_data(match),
            "real_coins": self.real_coins,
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
        return cls(record, check_seats(face, saved.seats, own), match, saved.real_coins)

    @property
    def _scored(self) -> Any:
        return self.match.after(self.record.end) if self.is_over else self.match


def record_under(rules: Rules, data: Any) -> Record:
    try:
        record = record_from_data(data, face_of(rules).own_parts())
    except RulesError as error:  # its advice is for someone who is writing code
        raise FlipkitError(
            "this game needs a card or a rule that this board doesn't have. "
            "Open it on the board where it was played."
        ) from error
    theirs = record.rules
    if theirs.game != rules.game:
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
