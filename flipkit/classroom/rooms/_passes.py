"""A pass carries the teacher's key to their phone in a QR code, and works once.

The class keeps the key scrambled with the pass, and never the pass, so the file gives neither away.
"""

import hashlib
import time

from flipkit.classroom.rooms._database import Database
from flipkit.classroom.rooms._notes import Noticeboard
from flipkit.classroom.rooms.rooms import Room
from flipkit.classroom.rooms.secrets import digest, new_code
from flipkit.errors import FlipkitError

LASTS = 180  # seconds


def new_pass(db: Database, room: Room, key: str) -> str:
    """It ends any earlier one."""
    word = new_code(20)
    kept = {"of": digest(word), "key": _scrambled(key.encode(), word).hex(), "at": time.time()}
    Noticeboard(db, room.invite).pin("pass", "", kept)
    return word


def use_pass(db: Database, room: Room, word: str) -> str:
    """Gives the teacher's key."""
    board = Noticeboard(db, room.invite)
    kept = board.value("pass", "")
    is_good = kept and kept["of"] == digest(word) and abs(time.time() - kept["at"]) < LASTS
    # Only one of two kernels that have come this far can take the note down.
    if not (is_good and board.take("pass", "") == kept):
        raise FlipkitError(
            "That QR code has been used, or is too old. On your computer, show a new one."
        )
    return _scrambled(bytes.fromhex(kept["key"]), word).decode()


def _scrambled(key: bytes, word: str) -> bytes:
    """Doing it twice gives the key back."""
    pad = hashlib.shake_256(word.encode()).digest(len(key))
    return bytes(a ^ b for a, b in zip(key, pad, strict=True))
