"""Keeps any page of a student's in step with their teacher. Its half is kit/work/follower.js."""

import asyncio
import time
from contextlib import suppress
from typing import Any

from flipkit.classroom.pace import Pace
from flipkit.classroom.rooms import Noticeboard, TaughtClass, database
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit.telling import tell

HERE = "here"
"""The kind of note that says which page a student is on, and when they last touched it."""
_LOOK_EVERY = 0.2  # seconds
_QUIET_AFTER = 150  # seconds with no word from the page, which a kernel can outlive
_timer: asyncio.TimerHandle | None = None


def follow(member: Any, carrier: str, page: str, idle: float | None) -> dict[str, Any]:
    """Gives the teacher's orders, and sends any change to them by way of the `carrier` widget.

    The page asks again every few seconds. `idle` is None if it is out of sight.
    """
    if _timer:
        _timer.cancel()
    student = Student()
    student.restore(member)
    standing = student.standing()
    if not (standing and standing.member and standing.member.is_in):
        return {"orders": {}}
    shared = standing.shared
    if idle is not None:
        here = {"page": str(page)[:80], "touched": time.time() - min(max(float(idle), 0), 1e6)}
        shared.board.pin(HERE, "", here, standing.member.id)
    orders = _orders(shared.board)
    _look_again(carrier, shared.board, orders, time.monotonic() + _QUIET_AFTER)
    is_teacher = TaughtClass.of(database(), student.teacher, shared.room.invite) is not None
    return {"orders": orders, "isTeacher": is_teacher}


def _orders(board: Noticeboard) -> dict[str, Any]:
    pace = Pace(board)
    return {"pause": pace.pause, "sending": pace.sending}


def _look_again(carrier: str, board: Noticeboard, told: Any, until: float) -> None:
    global _timer

    def look() -> None:
        orders = told
        with suppress(FlipkitError):
            orders = _orders(board)
        if time.monotonic() < until and (orders == told or tell(carrier, "fk:orders", orders)):
            _look_again(carrier, board, orders, until)

    with suppress(RuntimeError):  # no event loop is running
        _timer = asyncio.get_running_loop().call_later(_LOOK_EVERY, look)
