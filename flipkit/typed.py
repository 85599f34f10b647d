"""Typed values as JSON data and back, so that what a browser saved is checked before it is used.

A type is made of dataclasses, lists, tuples, dicts with text keys, unions, `Literal`, `Any` and
JSON's plain values. `Annotated[int, range(8)]` and `Annotated[str, re.compile("[HT]*")]` narrow it.
"""

import math
import re
from collections.abc import Sized
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from flipkit.errors import FlipkitError

Whole = Annotated[int, range(2**53)]
"""0, 1, 2 and so on, as far as JavaScript can count."""
Count = Whole


@dataclass(frozen=True)
class Length:
    """`Annotated[list[int], Length(4)]` is a list of just four."""

    items: int

    def __contains__(self, value: Sized) -> bool:
        return len(value) == self.items


class Misfit(FlipkitError):
    """Data that is not of the type that was wanted."""


def to_data(value: Any) -> Any:
    """A copy in JSON's own types. A field that is None by default is left out while it is None."""
    if isinstance(value, (str, int, float)):  # most values are, so they are asked about first
        return value
    if is_dataclass(value):
        held = ((field, getattr(value, field.name)) for field in fields(value))
        return {f.name: to_data(v) for f, v in held if v is not None or f.default is not None}
    if isinstance(value, dict):
        return {key: to_data(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [to_data(each) for each in value]
    return value


def from_data(kind: Any, data: Any, where: str = "it") -> Any:
    """A new value of that type. Raises `Misfit`, which says where the data is wrong."""
    if kind is type(data) and kind in (bool, int, str):
        return data
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        return _one_of(parts, data, where)
    if origin is Annotated:
        value = from_data(parts[0], data, where)
        if all(_is_within(limit, value) for limit in parts[1:]):
            return value
    elif is_dataclass(kind) and isinstance(data, dict):
        return _filled_in(kind, data, where)
    elif origin is dict and isinstance(data, dict):
        key, each = parts
        return {from_data(key, k, where): from_data(each, v, repr(k)) for k, v in data.items()}
    elif origin in (list, tuple) and isinstance(data, list):
        is_any_length = origin is list or parts[-1] is ...
        kinds = parts[:1] * len(data) if is_any_length else parts
        if len(kinds) == len(data):
            return origin(from_data(k, v, where) for k, v in zip(kinds, data, strict=True))
    elif _is_plain(origin, parts, data):
        return to_data(data)
    raise Misfit(f"{where} can't be {data!r:.40}")


def _one_of(kinds: tuple[Any, ...], data: Any, where: str) -> Any:
    misfits = []
    for kind in kinds:
        try:
            return from_data(kind, data, where)
        except Misfit as misfit:
            misfits.append(misfit)
    raise misfits[0]


def _filled_in(kind: Any, data: dict[str, Any], where: str) -> Any:
    """A missing field takes its default. An unknown one is refused, or its value would be lost."""
    kinds = _kinds_of_fields(kind)
    for name in data.keys() - kinds.keys():
        raise Misfit(f"{where} has no place for {name!r:.40}")
    for field in fields(kind):
        if field.name not in data and field.default is field.default_factory is MISSING:
            raise Misfit(f"{where} lacks {field.name!r}")
    return kind(**{name: from_data(kinds[name], data[name], repr(name)) for name in data})


@cache
def _kinds_of_fields(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in fields(kind)}


def _is_within(limit: Any, value: Any) -> bool:
    return bool(limit.fullmatch(value)) if isinstance(limit, re.Pattern) else value in limit


def _is_plain(kind: Any, choices: tuple[Any, ...], data: Any) -> bool:
    if kind is Literal:
        return any(type(data) is type(choice) and data == choice for choice in choices)
    if kind is float:  # JSON doesn't tell 2.0 from 2
        return type(data) is int or (isinstance(data, float) and math.isfinite(data))
    return kind is Any or (kind is NoneType and data is None)
