"""Entries, and how two copies of them merge. entries.js does the same in the browser.

An entry is one step, one interactive, one game or one design. Each version of it records how many
changes it has `seen` from each page that wrote to it. A version that has seen all that another has
replaces it. If neither has, both are kept. So copies can merge in any order, any number of times.
"""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from flipkit.errors import FlipkitError

Version = dict[str, Any]
"""`seen`, `at` in Unix milliseconds, and a `value` unless this version deletes the entry."""
Entries = dict[str, list[Version]]

MOST_BYTES = 4_000_000  # a browser keeps about five million characters for a site
_WRITER = re.compile("[0-9a-z]{1,16}")


class Person(NamedTuple):
    """Who is at the keyboard. The id is the author of all their results."""

    id: str = ""
    name: str = ""


def merged(one: Mapping[str, list[Version]], other: Mapping[str, list[Version]]) -> Entries:
    return {name: _merged([*one.get(name, ()), *other.get(name, ())]) for name in {**one, **other}}


def news(kept: Entries, theirs: Entries, is_whole: bool) -> Entries:
    """What a page lacks, when it has sent all its entries or only some of them."""
    names = kept if is_whole else [name for name in theirs if name in kept]
    return {name: kept[name] for name in names if kept[name] != theirs.get(name)}


def name_in(entries: Entries) -> str:
    return str(next(iter(entries.get("me\tname", ())), {}).get("value", ""))


def save_in(entries: Entries, key: str) -> dict[str, Any]:
    """One save, put together from an entry for each part, and for each step in a part."""
    save: dict[str, Any] = {}
    saved = 0
    for name, (version, *_) in sorted(entries.items()):
        match name.split("\t", 2), version:
            case [first, part], {"value": value} if first == key:
                save[part] = value
            case [first, part, step], {"value": value} if first == key:
                steps = save[part] if isinstance(save.get(part), dict) else {}
                save[part] = steps | {step: value}
            case _:
                continue
        saved = max(saved, version["at"] // 1000)
    return save | {"saved": saved}


def checked(entries: Any) -> Entries:
    """Entries from a file or a page, if they are well formed and not too many."""
    if not isinstance(entries, dict) or not all(map(_is_an_entry, entries.values())):
        raise FlipkitError("it is damaged. Use another copy of it.")
    if len(json.dumps(entries, ensure_ascii=False, separators=(",", ":"))) > MOST_BYTES:
        raise FlipkitError(f"it is over {MOST_BYTES // 10**6} MB, more than a browser can keep.")
    return merged(entries, {})


def checked_id(student: object) -> str:
    if not isinstance(student, str) or not re.fullmatch("[0-9a-f]{8}", student):
        raise FlipkitError("it doesn't say whose it is. Use another copy of it.")
    return student


def _merged(versions: list[Version]) -> list[Version]:
    """The one to show comes first: not a deletion, then the longest history, then the latest."""
    kept: list[Version] = []
    for version in sorted(versions, key=_rank, reverse=True):
        is_stale = any(
            _has_seen(other, version) and _is_ahead(other, version) for other in versions
        )
        if not is_stale and not any(other["seen"] == version["seen"] for other in kept):
            kept.append(version)
    return kept


def _has_seen(one: Version, other: Version) -> bool:
    return all(one["seen"].get(writer, 0) >= count for writer, count in other["seen"].items())


def _is_ahead(one: Version, other: Version) -> bool:
    return bool(one["seen"] != other["seen"])


def _rank(version: Version) -> tuple[bool, int, int, str]:
    seen = version["seen"]
    writers = " ".join(f"{writer}:{seen[writer]}" for writer in sorted(seen))
    return "value" in version, sum(seen.values()), version["at"], writers


def _is_an_entry(versions: object) -> bool:
    return isinstance(versions, list) and 0 < len(versions) <= 100 and all(map(_is_whole, versions))


def _is_whole(version: object) -> bool:
    match version:
        case {"seen": dict(seen), "at": int(), **rest} if seen and rest.keys() <= {"value"}:
            return all(_WRITER.fullmatch(w) and type(n) is int and n > 0 for w, n in seen.items())
    return False
