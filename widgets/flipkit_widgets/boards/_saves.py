"""The saved game: scrambled, so that a look at the browser's storage shows no card or seed.

This stops a glance, not a programmer: a new kernel must be able to open it, so there is no key.
"""

import base64
import hashlib
import json
import zlib
from collections.abc import Container
from typing import Any

from flipkit import FlipkitError, Record, files
from flipkit.faces import face_of
from flipkit.game import State
from flipkit.playing import record as _record
from flipkit.playing.loading import check_version
from flipkit_widgets.boards.game import Game, record_under
from flipkit_widgets.boards.seats import default_seats, seat_list

FORMAT = "flipkit-game"
VERSION = 1
_CHECK_BYTES = 12
_FIX = "Open a file that came from Download this game, or from Download the record."


def seal(data: object) -> dict[str, Any]:
    packed = zlib.compress(json.dumps(data, separators=(",", ":"), default=repr).encode())
    check = _check(packed)
    text = base64.b64encode(check + _scramble(packed, check)).decode()
    return {"format": FORMAT, "version": VERSION, "sealed": text}


def unseal(save: Any) -> Any:
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise FlipkitError(f"this is not a saved game. {_FIX}")
    check_version(save.get("version"), VERSION, "game")
    try:
        raw = base64.b64decode(save["sealed"])
        check = raw[:_CHECK_BYTES]
        packed = _scramble(raw[_CHECK_BYTES:], check)
        if check != _check(packed):
            raise ValueError("the check fails")
        return files.parse_json(zlib.decompressobj().decompress(packed, files.MAX_BYTES))
    except (KeyError, TypeError, ValueError, zlib.error) as error:
        raise FlipkitError("this saved game is damaged. Open another copy of it.") from error


def game_in_file(data: bytes, current: Game, own_bots: Container[str]) -> Game:
    """The game in a download, or in a saved record, which the current players take over."""
    files.check_size(len(data), "the file")
    try:
        stored = files.parse_json(data)
    except ValueError as error:
        raise FlipkitError(f"this file is cut short, or is not a saved game. {_FIX}") from error
    rules = current.record.rules
    if not isinstance(stored, dict) or stored.get("format") != _record.FORMAT:
        return Game.from_data(unseal(stored), rules, own_bots)
    return taken_over(record_under(rules, stored), current)


def taken_over(record: Record, current: Game) -> Game:
    """A record, as a game for the players who are here, if there are the right number."""
    seats, face = current.seats, face_of(record.rules)
    if len(seats) != record.players:
        seats, _ = seat_list(face, default_seats(face, record.end))
    return Game(record, seats).with_hints(range(len(record.moves))).settled()  # not their moves


def storage_key(game: Game, seed: object, start: State | None, label: object) -> str:
    """Boards made by different lines keep separate saves, so neither loses the other's game."""
    # The page can read the key, so it tells puzzles apart only by what their player sees.
    seen = start and len(game.people) == 1 and repr(start.view(game.people[0]))
    kind = [game.match is None, game.real_coins]
    return f"board:{game.record.rules.fingerprint}:{tag([game.seats, seed, seen, kind, label])}"


def tag(data: object) -> str:
    return _check(json.dumps(data, default=str).encode()).hex()


def _check(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()[:_CHECK_BYTES]


def _scramble(data: bytes, salt: bytes) -> bytes:
    """Its own reverse."""
    noise = hashlib.shake_128(salt).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(noise)).to_bytes(len(data))
