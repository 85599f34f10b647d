"""A game at a table: its record, who is playing, and the score of a FLIP'D match."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Any

from flipkit import FlipkitError, Record, RulesError, flipd
from flipkit.game import Move, Rules, State
from flipkit.playing.loading import record_from_data
from flipkit.playing.play import begin, luck_moves
from flipkit.seeds import derive
from flipkit.settings import labels_of
from flipkit.words import count_of, listed
from flipkit_widgets.boards.seats import Seat, check_seats


@dataclass(frozen=True)
class Game:
    record: Record
    seats: tuple[Seat, ...]
    match: flipd.Match | None = None
    """The FLIP'D match as it stood before this deal."""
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
        return cls(record, seats, _new_match(record) if match else None, real_coins)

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

    def ending(self) -> dict[str, Any] | None:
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
        if not isinstance(record.end, flipd.State):
            prize = "" if len(record.winners) == 1 else " the win"
            return {"title": f"{who} {verb}{prize}!", "text": self._margin(), "cheer": cheer}
        prize = "match" if self.match and self._scored.winners else "deal"
        points = count_of(max(record.end.points), "point")
        text = f"Out of cards, and {points} for what the others still held."
        return {"title": f"{who} {verb} the {prize}!", "text": text, "cheer": cheer}

    def to_data(self) -> dict[str, Any]:
        match = self.match and {"seed": self.match.seed, "points": self.match.points}
        return {
            "record": self.record._to_data(),
            "seats": self.seats,
            "match": match,
            "real_coins": self.real_coins,
        }

    @classmethod
    def from_data(cls, data: Any, rules: Rules, own: Container[str] = ()) -> Game:
        """The reverse of `to_data`. It refuses a game that was played under other rules."""
        try:
            record = record_under(rules, data["record"])
            seats = check_seats(rules, data["seats"], own)
            if len(seats) != record.players:
                raise ValueError("it has the wrong number of seats")
            match = _new_match(record) if data["match"] else None
            if match:
                points = tuple(tuple(map(int, deal)) for deal in data["match"]["points"])
                match = replace(match, seed=data["match"]["seed"], points=points)
            game = cls(record, seats, match, bool(data["real_coins"]))
            game.scores()  # fail now, while the game on the table is still whole
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise FlipkitError("this saved game is damaged. Open another copy of it.") from error
        return game

    @property
    def _scored(self) -> flipd.Match:
        assert self.match
        return self.match.after(self.record.end) if self.is_over else self.match

    def _margin(self) -> str:
        left = [
            (sum(sheet), name)
            for sheet, name in zip(self.record.end.sheets, self.names, strict=True)
        ]
        boxes, name = min((pair for pair in left if pair[0]), default=(0, ""))
        if not boxes:
            return "Every box is ticked."
        return f"{name} still had {count_of(boxes, 'box', 'boxes')} to tick."


def record_under(rules: Rules, data: Any) -> Record:
    try:
        record = record_from_data(data, _custom_parts(rules))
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


def _custom_parts(rules: Rules) -> Sequence[Any]:
    return [*rules.lucky, rules.beats] if isinstance(rules, flipd.Rules) else []


def _new_match(record: Record) -> flipd.Match | None:
    if not isinstance(record.rules, flipd.Rules):
        return None
    try:
        return flipd.Match(record.rules, record.players, record.seed)
    except RulesError:  # no card is worth a point, so each deal stands alone
        return None
