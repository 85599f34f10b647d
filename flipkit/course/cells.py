"""A master's cells, from a notebook or from text in jupytext's percent format."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flipkit.errors import FlipkitError
from flipkit.files import decode, parse_json, read_bytes

MAY_RAISE = "raises-exception"
"""Jupyter's own tag for a cell whose error is meant."""
_MARKER = re.compile(r"^# %%(?: +(.*))?\n", re.MULTILINE)
_FOR_STUDENTS = re.compile(r"\A\s*# ?for students\W*?(\n|\Z)", re.IGNORECASE)
_FOR_TEACHERS = re.compile(r"\W*for teachers?\b", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_SOLUTION = re.compile(
    r"^( *)#+ ?(?:BEGIN )?SOLUTION:? ?([^\n]*)\n.*?(?:^ *#+ ?END\b[^\n]*|\Z)", re.M | re.DOTALL
)
_STUB = re.compile(r"^( *)\S.*?# ?STUB: ?(.*)", re.MULTILINE)
_SOLVED_LINE = re.compile(r"^( *)([\w, ]+= ?)?[^#\s].*# ?SOLUTION$", re.MULTILINE)
_MAGIC = re.compile(r"^( *)(?=[%!][%a-zA-Z])", re.MULTILINE)
_HIDDEN_MAGIC = re.compile(r"^( *)# (?=[%!][%a-zA-Z])", re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """One cell, as its author wrote it."""

    kind: str
    """ "markdown", "code" or "raw"."""
    text: str
    tags: tuple[str, ...] = ()
    id: str = ""

    @property
    def is_for_students(self) -> bool:
        if self.kind == "markdown":
            return not self.is_scratch
        return self.kind == "code" and bool(
            "student" in self.tags or _FOR_STUDENTS.match(self.text)
        )

    @property
    def is_scratch(self) -> bool:
        """Whether it is the teacher's own rough work, or a note."""
        return "teacher" in self.tags or bool(_FOR_TEACHERS.match(self.text))

    @property
    def for_students(self) -> str:
        if self.kind != "code":
            return _COMMENT.sub("", self.text)
        return with_gaps(_FOR_STUDENTS.sub("", self.text))

    @property
    def python(self) -> str:
        """Without the lines that only a notebook can run, such as `%matplotlib inline`."""
        return _MAGIC.sub(r"\1pass  # ", self.text)


def with_gaps(code: str) -> str:
    """Without the lines that are marked as a solution, in our way, or otter's or nbgrader's."""
    if "SOLUTION" not in code and "STUB" not in code:
        return code
    code = _SOLVED_LINE.sub(r"\1\2...  # your code here", _STUB.sub(r"\1\2", code))
    return _SOLUTION.sub(lambda gap: f"{gap[1]}...  # {gap[2] or 'your code here'}", code)


def read_cells(path: Path) -> list[Source]:
    content = read_bytes(path)
    if path.suffix.lower() == ".py":
        return from_text(decode(content))
    try:
        return [_from_notebook(cell) for cell in parse_json(content)["cells"]]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise FlipkitError(
            f"{path.name} is not a notebook, or is damaged. Open it in JupyterLab and save it."
        ) from None


def _from_notebook(cell: Any) -> Source:
    if cell["cell_type"] not in ("markdown", "code", "raw"):
        raise ValueError
    text = "".join(cell["source"]).replace("\r\n", "\n").strip("\n")
    tags = tuple(map(str, cell.get("metadata", {}).get("tags", ())))
    for name, pictures in cell.get("attachments", {}).items():  # pasted into the Markdown
        for mime, data in pictures.items():
            inside = f"data:{mime};base64,{''.join(''.join(data).split())}"
            for spelling in (name, quote(name)):
                text = text.replace(f"attachment:{spelling}", inside)
    return Source(cell["cell_type"], text, tags, str(cell.get("id", "")))


def from_text(text: str) -> list[Source]:
    first, *rest = _MARKER.split(re.sub("\r\n?", "\n", text))
    pairs = [("", first)] if first.strip() else []
    return [_from_text(*pair) for pair in [*pairs, *zip(rest[::2], rest[1::2], strict=True)]]


def _from_text(marker: str | None, text: str) -> Source:
    marker, text = marker or "", text.strip("\n")
    kind = next((each for each in ("markdown", "raw") if f"[{each}]" in marker), "code")
    tags = re.findall('"([^"]*)"', "".join(re.findall(r"tags=\[.*?\]", marker)))
    cell_id = "".join(re.findall('id="([^"]*)"', marker))
    text = _HIDDEN_MAGIC.sub(r"\1", text) if kind == "code" else re.sub("(?m)^# ?", "", text)
    return Source(kind, text, tuple(tags), cell_id)


def to_text(cells: Iterable[Source]) -> str:
    return "\n\n".join(map(_to_text, cells)) + "\n"


def _to_text(cell: Source) -> str:
    marker, text = ["# %%"], _MAGIC.sub(r"\1# ", cell.text)
    if cell.kind != "code":
        marker.append(f"[{cell.kind}]")
        text = "\n".join(f"# {line}" if line else "#" for line in cell.text.split("\n"))
    marker += [f"id={json.dumps(cell.id)}"] if cell.id else []
    marker += [f"tags={json.dumps(cell.tags)}"] if cell.tags else []
    return " ".join(marker) + "\n" + _MARKER.sub(lambda line: "#" + line[0][2:], f"{text}\n")[:-1]


def to_notebook(cells: Iterable[Source], title: str) -> str:
    """The text of an .ipynb file."""
    document = {
        "cells": [_to_notebook(cell, index) for index, cell in enumerate(cells)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
            "title": title,
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(document, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def _to_notebook(cell: Source, index: int) -> dict[str, Any]:
    return {
        "cell_type": cell.kind,
        "id": cell.id or f"cell-{index}",
        "metadata": {"tags": list(cell.tags)} if cell.tags else {},
        "source": cell.text.splitlines(keepends=True),
        **({"execution_count": None, "outputs": []} if cell.kind == "code" else {}),
    }
