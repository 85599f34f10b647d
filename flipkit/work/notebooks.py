"""Finds the work in a saved notebook. It is data in an output, and no cell is ever run."""

import json
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from flipkit.course.work import IN_A_NOTEBOOK, Work
from flipkit.errors import FlipkitError
from flipkit.files import decode

_FIX = (
    "Ask the student to open it in JupyterLab, choose Run All Cells, wait for their answers to "
    "appear, save it, and hand it in again."
)


def works_in_notebook(name: str, content: bytes) -> list[Work | FlipkitError]:
    """One for each lesson in it. Of several copies, which runs on other days leave, the latest."""
    try:
        notebook = json.loads(decode(content))  # another cell's output may hold a NaN
    except (ValueError, RecursionError):
        notebook = None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise FlipkitError("This notebook is damaged, so it can't be read. Download it again.")
    outputs = [each for cell in notebook["cells"] for each in _part(cell, "outputs", list)]
    latest: dict[int, Work] = {}
    for output in outputs:
        if IN_A_NOTEBOOK in (data := _part(output, "data", dict)):
            work = Work.from_file(json.dumps(data[IN_A_NOTEBOOK]).encode())
            if work.saved >= latest.get(work.lesson, work).saved:
                latest[work.lesson] = work
    if not outputs:
        raise FlipkitError(f"This notebook was not run, or its outputs were cleared. {_FIX}")
    if all(work.is_blank for work in latest.values()):
        raise FlipkitError(f"This notebook holds no answers to a lesson. {_FIX}")
    # Nothing makes a student type a name before saving, but a school's platform names the file.
    unnamed = f"(no name) {PureWindowsPath(name).stem}"  # which knows both kinds of slash
    return [replace(w, name=w.name or unnamed) for w in latest.values() if not w.is_blank]


def _part(whole: object, name: str, kind: type) -> Any:
    part = whole.get(name) if isinstance(whole, dict) else None
    return part if isinstance(part, kind) else kind()
