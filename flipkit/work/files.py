"""The work file: one student's id and entries, as JSON. Pages write it, in file.js."""

import json
from typing import Any

from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.files import check_size, decode, parse_json
from flipkit.work.entries import Entries, checked, checked_id, name_in

KIND = "student-work"
FORMAT = 1


def to_file(student: str, entries: Entries) -> bytes:
    data = {"flipkit": KIND, "format": FORMAT, "student": student, "entries": entries}
    return json.dumps(data).encode("ascii")


def from_file(content: bytes) -> dict[str, Any]:
    """Whose work a file holds, and its `entries`. A hand-in gives its lesson's `saves` instead."""
    check_size(len(content), "it")
    try:
        data = parse_json(content)
        json.dumps(data, allow_nan=False)
    except ValueError:
        is_ours = '"flipkit"' in decode(content[:200])
        data = {"flipkit": KIND} if is_ours else None
    match data:
        case {"flipkit": "lesson-work"}:
            return _from_hand_in(data)
        case {"flipkit": "student-work", "format": int(version)} if version > FORMAT:
            raise FlipkitError("it is from a newer flipkit. Update flipkit, and open it again.")
        case {"flipkit": "student-work"}:
            entries = checked(data.get("entries") if data.get("format") == FORMAT else None)
            student = checked_id(data.get("student"))
            return {"student": student, "name": name_in(entries), "entries": entries}
    raise FlipkitError("it is not a student's work. Choose a file from Save my work, or a hand-in.")


def _from_hand_in(data: dict[str, Any]) -> dict[str, Any]:
    work = Work.from_data(data)
    saves = {f"lesson-{work.lesson}": work.to_data()}
    return {"student": checked_id(work.author), "name": work.name, "saves": saves}
