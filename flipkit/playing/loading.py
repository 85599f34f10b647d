"""Opening what users saved: game records (JSON) and rules files (TOML)."""

import os
from collections.abc import Sequence
from typing import Any

from flipkit import files
from flipkit.errors import FlipkitError, RulesError
from flipkit.game import RULES_VERSION, Rules, State
from flipkit.playing._toml import as_meant, parse_toml
from flipkit.playing.record import FORMAT, VERSION, Record
from flipkit.settings import whole


def load(path: str | os.PathLike[str], using: Sequence[Any] = ()) -> Record:
    """Open a saved record. `using` holds any custom Lucky Cards or functions that it names."""
    return record_from_json(files.read_bytes(path), using)


def load_rules(path: str | os.PathLike[str], using: Sequence[Any] = ()) -> Any:
    """Open a rules file. `using` holds any custom Lucky Cards or functions that it names."""
    return rules_from_toml(files.decode(files.read_bytes(path)), using)


def check_version(version: object, newest: int, what: str) -> None:
    number = whole(version)
    if number is None or number < 1:
        raise FlipkitError(f"this {what} is damaged: its version is {version!r}. Use another copy.")
    if number > newest:
        raise FlipkitError(
            f"this {what} was saved by a newer flipkit (version {number} of its format; "
            f"this one reads up to {newest}). Update flipkit to open it."
        )


def rules_from_toml(text: str, using: Sequence[Any] = (), game: str | None = None) -> Rules:
    """`game` is the game that the file must be for, and is assumed if the file doesn't say."""
    data = parse_toml(text)
    try:
        return _rules_in(dict(data), using, game)
    except FlipkitError:
        return _rules_in(as_meant(data), using, game)


def _rules_in(data: dict[str, Any], using: Sequence[Any], game: str | None) -> Rules:
    check_version(data.pop("version", RULES_VERSION), RULES_VERSION, "rules file")
    if game and data.setdefault("game", game) != game:
        raise RulesError(f"these rules are for {data['game']!r}. Give a file for {game!r}.")
    return Rules._from_data(data, using)


def record_from_json(data: bytes, using: Sequence[Any] = ()) -> Record:
    files.check_size(len(data), "the record")
    try:
        stored = files.parse_json(data)
    except ValueError as error:
        raise _damaged(f"it is cut short, or is not JSON ({error})") from error
    return record_from_data(stored, using)


def record_from_data(stored: Any, using: Sequence[Any] = ()) -> Record:
    """Rebuild a record by playing it through, so that only a legal game can be opened."""
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise FlipkitError(
            "this is not a flipkit record. Open a file made by record.save().",
            on_page="this is not a saved game. Open a file that was downloaded from a board.",
        )
    check_version(stored.get("version"), VERSION, "record")
    shape = {"rules": dict, "players": int, "seed": int, "moves": list, "stalled": bool}
    for key, kind in shape.items():
        if type(stored.get(key)) is not kind:
            raise _damaged(f"its {key!r} entry is missing or of the wrong kind")

    rules = Rules._from_data(stored["rules"], using)
    try:
        start = rules._begin(stored["players"], stored["seed"], stored.get("setup"))
    except (TypeError, ValueError, RulesError) as error:
        raise _damaged(f"its opening position can't be set up ({error})") from error
    moves, end = _play_through(start, stored["moves"])
    agrees = start.players == stored["players"] and list(end.winners) == stored.get("winners")
    if not agrees or (end._is_over and stored["stalled"]):
        raise _damaged("its moves don't lead to the result that it states")
    return Record(start, stored["seed"], moves, end, stored["stalled"])


def _play_through(state: State, written: list[Any]) -> tuple[tuple[Any, ...], State]:
    moves = []
    for number, text in enumerate(written, 1):
        found = [move for move in state.moves() if repr(move) == text]
        if not found:
            raise _damaged(f"move {number}, {str(text)[:60]}, is not legal at that point")
        moves.append(found[0])
        state = state.apply(found[0])
    return tuple(moves), state


def _damaged(reason: str) -> FlipkitError:
    return FlipkitError(f"this record is damaged: {reason}. Open another copy of it.")
