"""The rules code: FLR and its version, a length, the rules that were changed, and a check.

It is spelled like a result code. Codes that students already hold must stay readable, so any
change here, even to the order of the words, needs a new version. Version 2 has more words, and is
written only for rules that have house rules.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, unquote

from flipkit.classroom.codes._code import (
    _PRIME,
    GROUP,
    LENGTH_SYMBOLS,
    MAX_GROUPS,
    _number,
    _spell,
    frame,
)
from flipkit.classroom.codes._finding import _Folding
from flipkit.classroom.codes._packing import Packer, Unpacker
from flipkit.errors import FlipkitError
from flipkit.files import check_depth, check_size
from flipkit.game import Rules
from flipkit.playing.loading import check_version
from flipkit.playing.play import check_rules_value

VERSION = 2

# A word in this list takes one digit. Any other is spelled out, so any game can have a code.
_WORDS = (
    "flip-seven", "coins", "p_heads", "goals", "reflips", "reflip_matches", "equal_turns",
    "flipd", "decks", "highest", "copies", "lucky", "hand", "face_up", "mystery", "beats",
    "flip_at", "hand_first", "free_pickup", "points_number", "points_zero", "target",
    "free-flip", "sit-out", "turn-around", "swap", "gift", "hot-potato",
    "equal_or_lower", "equal_or_higher", "within_two",
    "name", "count", "points", "title", "effect", "custom", *map(str, range(21)),
)  # fmt: skip
_HOUSE_WORDS = (
    "house", "wild", "bonus_turn", "bust", "round_down", "in_order", "either_side", "tokens",
    "catch_up", "steal", "ten_rounds", "teams", "dice", "ten_clears", "two_resets", "eight_skips",
    "seven_swaps", "draw_pile", "runs", "no_lucky_finish", "swap_first", "peek", "ordinary_cards",
    "least", "extra", "rounds", "sides", "number", "draw-two", "Joker",
)  # fmt: skip
_VOCABULARIES = {1: _WORDS, 2: _WORDS + _HOUSE_WORDS}
Words = tuple[str, ...]
_CONSTANTS = (False, True, None)
_CONSTANT, _WHOLE, _DECIMAL, _WORD, _LIST, _TABLE, _CARD = _KINDS = range(7)
_CARD_KEYS = ["name", "count", "points"]

_START = re.compile(r"F[\W_]{0,3}[L1I][\W_]{0,3}R[\W_]{0,3}([0-9IL])")
_QUERY = re.compile(r"\?(\S+)")
_MOST_STARTS = 20
_LONGEST = 20 * GROUP * MAX_GROUPS  # letters to look through, however they are spaced


def rules_code(rules: Rules) -> str:
    """A short code for these rules, to paste in a chat. `rules_from_code` reads it."""
    check_rules_value(rules)
    if not hasattr(rules, "game"):
        raise FlipkitError('a code names its game. Give the Rules class a game = "its-name".')
    changes = rules._to_data(only=rules.changes())
    out, version = Packer(), rules._version
    _pack_word(out, changes.pop("game"), _VOCABULARIES[version])
    _pack_table(out, changes, _VOCABULARIES[version])
    too_long = "these rules are too long for a code. Share them as a rules file."
    return frame(f"FLR{version}", out.number, partial(_check, version=version), too_long)


def rules_from_code(code: str, using: Sequence[Any] = ()) -> Any:
    """The rules in a code, or in a link or message that holds one.

    `using` holds any custom Lucky Cards or functions that the rules name.
    """
    if not isinstance(code, str):
        raise FlipkitError(f'{code!r} is not a rules code. Give it in quotes: "FLR1-…".')
    check_size(len(code), "this text")
    text = unicodedata.normalize("NFKC", unquote(code)).upper()
    versions = []
    for start, _ in zip(_START.finditer(text), range(_MOST_STARTS), strict=False):
        versions.append(int(start[1].translate(_Folding())))
        symbols = text[start.end() :][:_LONGEST].translate(_Folding()).replace(" ", "")
        if versions[-1] in _VOCABULARIES and (stored := _decode(symbols, versions[-1])):
            return Rules._from_data(stored, using)
    if versions:
        check_version(versions[0] or VERSION, VERSION, "rules code")
        raise FlipkitError("this code has a typo or is cut short. Copy and paste it again.")
    what = "that is a result code" if "FLK" in text else "there is no rules code here"
    raise FlipkitError(f"{what}. Paste a code that starts with FLR, or its link.")


def link_in(text: str) -> dict[str, str]:
    """The rules, name and players in a pasted link. Anything else is taken for a code."""
    check_size(len(text), "this text")
    for found, _ in zip(_QUERY.finditer(text), range(_MOST_STARTS), strict=False):
        query = dict(parse_qsl(found[1]))
        if "urlpath" in query:  # a link to Binder holds the page's own link
            query = dict(parse_qsl(query["urlpath"].partition("?")[2]))
        if "rules" in query:
            return query
    return {"rules": text}


def data_code(letter: str, data: Any, words: Words, too_long: str) -> str:
    """Any JSON data as a code that starts FL, this letter and 1. `words` adds to the rules' own."""
    out = Packer()
    _pack(out, data, _VOCABULARIES[2] + words)
    return frame(f"FL{letter}1", out.number, partial(_check, letter=letter), too_long)


def data_after(letter: str, text: str, words: Words) -> Any:
    """The data in the text that follows such a code's first four letters. None if it is damaged."""
    source = _opened(text[:_LONGEST].translate(_Folding()).replace(" ", ""), 1, letter)
    if source is None:
        return None
    try:
        data = _unpack(source, _VOCABULARIES[2] + words)
        check_depth(data)
    except (ValueError, RecursionError):
        return None
    return None if source.number else data


def _opened(symbols: str, version: int, letter: str = "R") -> Unpacker | None:
    """What the symbols hold, if their length and their check are right."""
    size = _number(symbols[:LENGTH_SYMBOLS]) * GROUP
    body, check = symbols[: size - GROUP], symbols[size - GROUP : size]
    is_whole = GROUP < size <= min(len(symbols), MAX_GROUPS * GROUP)
    if is_whole and _check(body, version, letter) == check:
        return Unpacker(_number(body[LENGTH_SYMBOLS:]))
    return None


def _decode(symbols: str, version: int) -> dict[str, Any] | None:
    source, words = _opened(symbols, version), _VOCABULARIES[version]
    if source is None:
        return None
    try:
        game, changes = _unpack_word(source, words), _unpack_table(source, words)
        check_depth(changes)
    except (ValueError, RecursionError):
        return None
    return None if source.number else changes | {"game": game}


def _check(body: str, version: int = 1, letter: str = "R") -> str:
    return _spell(_number(f"{letter}{version}{body}{'0' * GROUP}") % _PRIME, GROUP)


def _pack(out: Packer, value: Any, words: Words) -> None:
    def kind(which: int) -> None:
        out.digit(which, len(_KINDS))

    match value:
        case bool() | None:
            kind(_CONSTANT)
            out.digit(_CONSTANTS.index(value), len(_CONSTANTS))
        case int():
            kind(_WHOLE)
            out.signed(value)
        case float():
            kind(_DECIMAL)
            out.text(repr(value))
        case str():
            kind(_WORD)
            _pack_word(out, value, words)
        case list() | tuple():
            kind(_LIST)
            out.count(len(value))
            for item in value:
                _pack(out, item, words)
        case dict() if list(value) == _CARD_KEYS:
            kind(_CARD)
            for item in value.values():
                _pack(out, item, words)
        case dict():
            kind(_TABLE)
            _pack_table(out, value, words)
        case _:
            raise FlipkitError(f"a code can't hold {value!r}. Share the notebook instead.")


def _unpack(source: Unpacker, words: Words) -> Any:
    kind = source.digit(len(_KINDS))
    if kind == _CONSTANT:
        return _CONSTANTS[source.digit(len(_CONSTANTS))]
    if kind == _WHOLE:
        return source.signed()
    if kind == _DECIMAL:
        return float(source.text())
    if kind == _WORD:
        return _unpack_word(source, words)
    if kind == _LIST:
        return [_unpack(source, words) for _ in range(_unpack_size(source))]
    if kind == _CARD:
        return {key: _unpack(source, words) for key in _CARD_KEYS}
    return _unpack_table(source, words)


def _pack_table(out: Packer, table: dict[Any, Any], words: Words = _WORDS) -> None:
    out.count(len(table))
    for key, value in table.items():
        _pack_word(out, str(key), words)
        _pack(out, value, words)


def _unpack_table(source: Unpacker, words: Words) -> dict[str, Any]:
    return {
        _unpack_word(source, words): _unpack(source, words) for _ in range(_unpack_size(source))
    }


def _unpack_size(source: Unpacker) -> int:
    return source.count(GROUP * MAX_GROUPS)


def _pack_word(out: Packer, word: str, words: Words = _WORDS) -> None:
    out.digit(words.index(word) if word in words else len(words), len(words) + 1)
    if word not in words:
        out.text(word)


def _unpack_word(source: Unpacker, words: Words) -> str:
    place = source.digit(len(words) + 1)
    return words[place] if place < len(words) else source.text()
