"""One browser's place at a shared table. It is sent that seat's view, and nothing more."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import traitlets

from flipkit.classroom.rooms import SharedTable
from flipkit.settings import labels_of
from flipkit.typed import to_data
from flipkit_widgets.boards.game import Game
from flipkit_widgets.boards.scenes import Showing
from flipkit_widgets.boards.settings import PACES
from flipkit_widgets.classroom._shared_game import SharedGame
from flipkit_widgets.classroom.games import game_result
from flipkit_widgets.classroom.server import invitation
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import action

BEAT = PACES["normal"]
_LOOK_EVERY = 0.04  # seconds
_LOOK_AT_SEATS_EVERY = 2.0
_PAUSE_AFTER_A_FAULT = 2.0
_UNDERSTUDY_WAITS = 0.5  # longer than the kernel before it, to move a bot


class Table(Showing):
    _module = "table.js"
    _panel: Any = traitlets.Dict().tag(sync=True)
    _guide: Any = traitlets.List().tag(sync=True)
    _pulse = traitlets.Float().tag(sync=True, echo_update=False)
    """The page sets this now and then. A kernel outlives its page, so it can't vouch for it."""

    def __init__(
        self,
        table: SharedTable,
        student: Student,
        on_rename: Callable[[], None],
        on_leave: Callable[[], None],
        on_play: Callable[[Game], None] | None = None,
    ) -> None:
        """`on_play` hears of this seat's game as it goes, in place of the class's projector."""
        self._on_play = on_play
        self._table, self._student = table, student
        self._on_rename, self._on_leave = on_rename, on_leave
        self._secret = student.secret_at(table.room)
        self._shared = SharedGame(table, self._secret)
        self._position, self._since, self._linger = "", 0.0, 1.0
        self._reports: dict[int, dict[str, Any]] = {}
        super().__init__(self._shared.rules)

    def _opened(self) -> None:
        self._spawn(self._watch(), name="watch")
        self._table.still_here(self._secret)
        self._shared.catch_up()
        self._show()
        if self._student.nickname and not self._shared.now.deal and self._panel["can_sit"]:
            self._sit(self._student.nickname)

    @traitlets.observe("_pulse")
    def _on_pulse(self, _: object) -> None:
        with self._guard():
            self._table.still_here(self._secret)

    @action
    def _invitation(self, page: str) -> dict[str, Any]:
        return invitation(self._table.room, page)

    @action
    def _sit(self, nickname: str) -> None:
        self._table.sit(self._secret, nickname)
        self._refresh()
        seat = self._shared.now.my_seat
        if seat is not None:
            self._student.nickname = self._shared.now.places[seat].name
            self._on_rename()

    @action
    def _leave(self) -> None:
        if self._table.version() is not None:
            self._table.leave(self._secret)
        self._on_leave()

    @action
    def _replace(self, seat: int) -> None:
        self._table.replace(self._secret, seat)
        self._refresh()

    @action
    def _deal(self, position: str) -> None:
        self._refresh()
        if position == self._position:
            self._shared.deal()
            self._show()

    @action
    def _move(self, move: str, position: str) -> None:
        self._refresh()
        game = self._shared.game
        # Asked out of turn, even "that is not legal" would tell a player about another's hand.
        if game and position == self._position and self._is_my_turn:
            self._shared.play(game.named(move))
            self._show()

    @property
    def _is_my_turn(self) -> bool:
        now = self._shared.now
        return now.turn is not None and now.turn == now.my_seat and not now.places[now.turn].is_bot

    async def _watch(self) -> None:
        looked = time.monotonic()
        while self._table.version() is not None:
            pause = _PAUSE_AFTER_A_FAULT
            with self._guard():
                is_due = time.monotonic() - looked > _LOOK_AT_SEATS_EVERY
                if is_due or self._table.version() != self._shared.now.version:
                    looked = time.monotonic()
                    self._refresh()
                await self._move_a_bot()
                pause = _LOOK_EVERY
            await asyncio.sleep(pause)
        self._problem = "This table has been closed. Leave it, and open another."

    async def _move_a_bot(self) -> None:
        """Every kernel at the table is ready to, in seat order. The store takes the first."""
        game, now = self._shared.game, self._shared.now
        if not (game and game.bot_to_move and game.people):
            return
        here = [seat for seat in game.people if not now.places[seat].has_left]
        rank = here.index(now.my_seat) if now.my_seat in here else len(here)
        if time.monotonic() < self._since + BEAT * self._linger + rank * _UNDERSTUDY_WAITS:
            return
        bot = await self._face.bot(game.bot_to_move, len(game.seats))
        if self._shared.now is now:
            self._shared.play(game.move_by(bot), for_a_bot=True)
            self._show()

    def _refresh(self) -> None:
        before = self._shared.now
        self._shared.catch_up()
        if self._shared.now != before or not self._position:
            self._show()

    def _show(self) -> None:
        game, now = self._shared.game, self._shared.now
        position = f"{now.deal}:{len(game.record.moves) if game else 0}"  # as its scene has it
        if position != self._position:
            self._position, self._since = position, time.monotonic()
        with self.hold_sync():
            if game:
                scene = self._scenes.of(
                    self._face,
                    game.record,
                    now.my_seat,
                    game.names,
                    tags=[seat.tag for seat in game.seats],
                    deal=now.deal,
                    playable=self._is_my_turn,
                )
                self._scene, self._linger = scene, scene["linger"]
            self._guide = to_data(self._face.how_to(len(now.places)))
            self._panel = self._panel_now()
        if game and self._on_play and now.my_seat is not None:
            self._on_play(game)

    def _panel_now(self) -> dict[str, Any]:
        shared, game, now = self._shared, self._shared.game, self._shared.now
        is_free = now.turn is None and any(place.is_bot for place in now.places)
        return {
            "title": shared.rules.title,
            "is_hosted": self._on_play is not None,
            "keys": self._face.keys,
            "changes": [
                f"{labels_of(shared.rules)[name]}: {shared.rules._show(name)}"
                for name in shared.rules.changes()
            ],
            "position": self._position,
            "nickname": self._student.nickname,
            "seat": now.my_seat,
            "can_sit": now.my_seat is None and is_free,
            "seats": [
                {"name": seat.name, "tag": seat.tag, "has_left": place.has_left}
                for seat, place in zip(shared.seats, now.places, strict=True)
            ],
            "scores": game and game.scores(),
            "ending": game and game.ending(self._face),
            "has_next_deal": game and game.has_next_deal,
            "result": self._report(),
        }

    def _report(self) -> dict[str, Any] | None:
        game, now = self._shared.game, self._shared.now
        if not (game and game.is_over) or now.my_seat is None or self._on_play:
            return None
        if now.deal not in self._reports:
            result = game_result(game.record, self._student, at_a_table=True)
            self._reports = {now.deal: {"code": result.code, "sent": self._student.send(result)}}
        return self._reports[now.deal]
