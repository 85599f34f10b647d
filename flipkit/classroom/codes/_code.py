"""Version 1 of the result code: FLK1, a length, the packed result, and a check.

Codes that students already hold must stay readable, so any change here needs a new version.
A new kind of value does not, as it takes a digit that no earlier code used.
"""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from flipkit.classroom.codes._packing import Packer, Unpacker
from flipkit.classroom.codes._rules_tag import FINGERPRINT_DIGITS, RulesTag
from flipkit.classroom.codes.values import KINDS, MAX_FLIPS, MAX_SEATS, MAX_TALLY, Outcome
from flipkit.errors import FlipkitError

if TYPE_CHECKING:
    from flipkit.classroom.codes.result import Result

VERSION = 1
SYMBOLS = "0123456789ACDEFGHJKMNPQRTVWXY"  # no B, I, L, O, S, U or Z, which look like others
GROUP = 5
LENGTH_SYMBOLS = 2
MAX_GROUPS = 200

_BASE = len(SYMBOLS)
# As in a bank account number, the check is a remainder. This is the largest prime that fits in
# one group, and a prime catches every wrong symbol and every swap of two neighbours.
_PRIME = 20_511_143
_GAMES = ("flip-seven", "flipd")
_SHORT_TALLY = 24  # up to here, listing every count from 0 is shorter than naming each one


def encode(result: Result) -> str:
    too_long = "this result is too long for a code. Tally fewer different things."
    return frame(f"FLK{VERSION}", _pack(result), _check, too_long)


def frame(prefix: str, number: int, check: Callable[[str], str], too_long: str) -> str:
    """A number as a code: the prefix, then the length, the number and a check, in groups."""
    packed = _spell(number)
    groups = -(-(LENGTH_SYMBOLS + len(packed)) // GROUP) + 1
    if groups > MAX_GROUPS:
        raise FlipkitError(too_long)
    body = _spell(groups, LENGTH_SYMBOLS) + packed.zfill((groups - 1) * GROUP - LENGTH_SYMBOLS)
    symbols = body + check(body)
    parts = (symbols[start : start + GROUP] for start in range(0, len(symbols), GROUP))
    return "-".join([prefix, *parts])


def length(first_symbols: str) -> int:
    """How many symbols follow FLK1, going by the first two of them. 0 if it can't be a code."""
    groups = _number(first_symbols) if set(first_symbols) <= set(SYMBOLS) else 0
    return groups * GROUP if 2 < groups <= MAX_GROUPS else 0


def decode(symbols: str, make: type[Result]) -> Result | None:
    """The result that the symbols after FLK1 spell, or None if they are damaged."""
    body, check = symbols[:-GROUP], symbols[-GROUP:]
    try:
        return _unpack(_number(body[LENGTH_SYMBOLS:]), make) if _check(body) == check else None
    except (ValueError, FlipkitError):
        return None


def _check(body: str) -> str:
    return _spell(_number(f"{VERSION}{body}{'0' * GROUP}") % _PRIME, GROUP)


def _spell(number: int, width: int = 0) -> str:
    symbols = []
    while number:
        number, digit = divmod(number, _BASE)
        symbols.append(SYMBOLS[digit])
    return "".join(reversed(symbols)).zfill(width)


def _number(symbols: str) -> int:
    number = 0
    for symbol in symbols:
        number = number * _BASE + SYMBOLS.index(symbol)
    return number


def _pack(result: Result) -> int:
    out = Packer()
    out.text(result.activity)
    out.text(result.nickname)
    out.count(result.attempt)
    _pack_rules(out, result.rules)
    out.digit(list(KINDS).index(result.kind), 8)
    _pack_value(out, result.kind, result.value)
    out.digit(result.made, 2**32)
    out.digit(int(result.author, 16), 2**32)
    return out.number


def _unpack(number: int, make: type[Result]) -> Result:
    source = Unpacker(number)
    activity, nickname, attempt = source.text(), source.text(), source.count()
    rules = _unpack_rules(source)
    kind = dict(enumerate(KINDS)).get(source.digit(8), "")
    value = _unpack_value(source, kind)
    made, author = source.digit(2**32), f"{source.digit(2**32):08x}"
    if source.number:
        raise ValueError("there is more here than a result")
    return make(
        activity, kind, value,
        author=author, nickname=nickname, rules=rules, attempt=attempt, made=made,
    )  # fmt: skip


def _pack_rules(out: Packer, rules: RulesTag | None) -> None:
    if rules is None:
        out.digit(0, 4)
        return
    if rules.game in _GAMES:
        out.digit(1 + _GAMES.index(rules.game), 4)
    else:
        out.digit(3, 4)
        out.text(rules.game)
    out.digit(int(rules.fingerprint, 16), 16**FINGERPRINT_DIGITS)
    out.digit(rules.changes is not None, 2)
    if rules.changes is not None:
        out.text(rules.changes)


def _unpack_rules(source: Unpacker) -> RulesTag | None:
    which = source.digit(4)
    if which == 0:
        return None
    game = source.text() if which == 3 else _GAMES[which - 1]
    fingerprint = f"{source.digit(16**FINGERPRINT_DIGITS):0{FINGERPRINT_DIGITS}x}"
    return RulesTag(game, fingerprint, source.text() if source.digit(2) else None)


def _pack_value(out: Packer, kind: str, value: Any) -> None:
    match kind:
        case "number" | "choice":
            _pack_single(out, value)
        case "tally":
            _pack_tally(out, dict(value))
        case "flips":
            out.count(len(value))
            for flip in value:
                out.digit("TH".index(flip), 2)
        case "game":
            out.count(value.players)
            for seat in range(value.players):
                out.digit(seat in value.winners, 2)
            out.count(value.turns)
            out.count(0 if value.seat is None else value.seat + 1)


def _unpack_value(source: Unpacker, kind: str) -> object:
    match kind:
        case "number" | "choice":
            return _unpack_single(source)
        case "tally":
            return _unpack_tally(source)
        case "flips":
            return "".join("TH"[source.digit(2)] for _ in range(source.count(MAX_FLIPS)))
        case "game":
            players = source.count(MAX_SEATS)
            winners = tuple(seat for seat in range(players) if source.digit(2))
            turns, seat = source.count(), source.count()
            return Outcome(players, winners, turns, seat - 1 if seat else None)
    return None


def _pack_single(out: Packer, value: int | float | str) -> None:
    if isinstance(value, str):
        out.digit(0, 3)
        out.text(value)
    elif isinstance(value, int):
        out.digit(1, 3)
        out.signed(value)
    else:
        out.digit(2, 3)
        out.digit(int.from_bytes(struct.pack(">d", value)), 2**64)


def _unpack_single(source: Unpacker) -> int | float | str:
    match source.digit(3):
        case 0:
            return source.text()
        case 1:
            return source.signed()
        case _:
            return float(struct.unpack(">d", source.digit(2**64).to_bytes(8))[0])


def _pack_tally(out: Packer, counts: dict[Any, int]) -> None:
    short = all(thing in range(_SHORT_TALLY) for thing in counts)
    things = range(max(counts) + 1) if short else counts
    out.digit(short, 2)
    out.count(len(things))
    for thing in things:
        if not short:
            _pack_single(out, thing)
        out.count(counts.get(thing, 0))


def _unpack_tally(source: Unpacker) -> dict[object, int]:
    short, size = source.digit(2), source.count(MAX_TALLY)
    return {i if short else _unpack_single(source): source.count() for i in range(size)}
