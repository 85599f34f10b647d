"""The game at a shared table, as one kernel follows it. The rules come from the engine."""

from dataclasses import replace

from flipkit.classroom.arcade.recipes import rules_from
from flipkit.classroom.rooms import SharedTable, Snapshot
from flipkit.faces import face_of
from flipkit.game import Move
from flipkit_widgets.boards.game import Game
from flipkit_widgets.boards.scenes import move_named
from flipkit_widgets.boards.seats import Seat, check_seats


class SharedGame:
    def __init__(self, table: SharedTable, secret: str) -> None:
        self.table, self.secret = table, secret
        self.now: Snapshot = table.look(secret)
        self.rules = rules_from(self.now.rules)
        self.game: Game | None = None
        """None until the first deal."""
        self._deal = 0
        self._follow()

    @property
    def seats(self) -> tuple[Seat, ...]:
        level = self.now.level
        pairs = [(place.name, level if place.is_bot else None) for place in self.now.places]
        return check_seats(face_of(self.rules), pairs, ())

    def catch_up(self) -> None:
        self.now = self.table.look(self.secret)
        self._follow()

    def deal(self) -> None:
        """The first deal, the next of a match, or a rematch."""
        game = self.game
        if game is not None and not game.is_over:
            return
        if game is not None and game.has_next_deal:
            game = game.next_deal()
        else:
            game = Game.begin(self.rules, self.seats, match=True)
        self.table.deal(self.secret, self.now.position, game.to_data(), game.record.end.player)
        self.catch_up()

    def play(self, move: Move, *, for_a_bot: bool = False) -> None:
        """Nothing happens if another kernel has moved since this one last caught up."""
        assert self.game
        after, at = self.game.after(move), self.now.position
        moves = [repr(each) for each in after.record.moves[at.moves :]]
        turn = None if after.is_over else after.record.end.player
        self.table.play(None if for_a_bot else self.secret, at, moves, turn)
        self.catch_up()

    def _follow(self) -> None:
        """Only the moves that are new are played through."""
        now, game = self.now, self.game
        if not now.deal:
            return
        if game is None or now.deal != self._deal:
            game = Game.from_data(now.opening, self.rules)
        record = game.record
        for text in now.moves[len(record.moves) :]:
            record = record._after(move_named(record.end, text))
        self.game, self._deal = replace(game, record=record, seats=self.seats), now.deal
