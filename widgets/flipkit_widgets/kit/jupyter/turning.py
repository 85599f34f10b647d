"""Runs the next page in the kernel of the last, which is far quicker than starting a new one.

The browser gives only a page's name, and the code is read from that notebook. The kernel must seem
new to it, so one that can't be made so says no. The page's half is turning.js.
Leans on the event loops of Python 3.11 to 3.14, and on ipywidgets 8.1, IPython 9 and Voila 0.5.
"""

import asyncio
import gc
import json
import os
import sys
import threading
from pathlib import Path
from typing import Any

import psutil
from IPython.display import publish_display_data
from ipywidgets.widgets.widget import _instances

from flipkit.lazy import uncollected
from flipkit_widgets.kit.sources import Lasting

NOTE = "application/vnd.flipkit.turn+json"
_MOST_GROWTH = 16e6  # bytes. Python seldom gives memory back, and a whole class has to fit.
_REMEMBERS = ("flipkit_widgets.", "flipkit_lesson_", "flipkit_master_", "flipkit_served_")
_STAYS = ("flipkit_widgets.kit", "flipkit_widgets.pages")
_OF_A_PAGE = ("__main__", "flipkit")
_UNDER_THE_KERNEL = ("ipykernel", "IPython", "zmq", "concurrent")


class Turner:
    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._folder = Path(shell.starting_dir)
        self._environment = dict(os.environ)
        self._path = list(sys.path)
        self._size = _size()

    def hear(self, message: dict[str, Any]) -> None:
        """Clearing is a message of its own, so that cancelled tasks end before the next page."""
        self._clear()
        if "page" not in message:
            return
        cells = self._code_of(message["page"])
        gc.collect()
        if cells is None or len(cells) != message["cells"] or not self._is_as_new():
            return
        query = str(message["query"])
        for name in ("SCRIPT_NAME", "VOILA_REQUEST_URL"):
            os.environ[name] = f"{os.environ[name].partition('?')[0].rpartition('/')[0]}/"
            os.environ[name] += message["page"]
        os.environ["VOILA_REQUEST_URL"] += query and f"?{query}"
        os.environ["QUERY_STRING"] = query
        self._run(cells)

    def _code_of(self, page: object) -> list[str] | None:
        """As with the server, a page is a notebook that is directly in the folder."""
        for path in self._folder.glob("[!.]*.ipynb"):
            if path.name == page and path.is_file():
                cells = json.loads(path.read_bytes()).get("cells", ())
                code = [
                    "".join(cell["source"])
                    for cell in cells
                    if cell["cell_type"] == "code"
                    and "notebook-only" not in cell["metadata"].get("tags", ())
                ]
                return None if any(map(self._awaits, code)) else code
        return None

    def _awaits(self, code: str) -> bool:
        if "await" not in code and "async" not in code:
            return False
        plain = self._shell.transform_cell(code)
        return bool(self._shell.should_run_async(code, transformed_cell=plain))

    def _run(self, cells: list[str]) -> None:
        self._shell._showtraceback = lambda *_: None  # it would show the notebook's code
        try:
            for number, code in enumerate(cells):
                _note(cell=number)
                result = self._shell.run_cell(code)
                if error := result.error_before_exec or result.error_in_exec:
                    _note(error=f"{type(error).__name__}: {error}")
                    break
        finally:
            del self._shell._showtraceback
        _note(is_done=True)

    def _clear(self) -> None:
        with uncollected():
            for widget in list(_instances.values()):
                if not isinstance(widget, Lasting):
                    widget.close()
            _cancel_what_is_to_come()
            _forget_modules(self._folder)
            self._shell.reset(new_session=False)
        os.chdir(self._folder)
        sys.path[:] = self._path
        for name in os.environ.keys() - self._environment.keys():
            del os.environ[name]
        os.environ.update(self._environment)
        if random := sys.modules.get("random"):
            random.seed()
        if random := sys.modules.get("numpy.random"):
            random.seed()

    def _is_as_new(self) -> bool:
        has_threads = any(map(_is_a_pages, threading.enumerate()))
        return not has_threads and _size() - self._size < _MOST_GROWTH


def _forget_modules(folder: Path) -> None:
    """Widgets and lessons are imported afresh. The engine remembers only what it has cached."""
    for name, module in list(sys.modules.items()):
        if not hasattr(module, "__dict__") or name.startswith(_STAYS):
            continue
        file = vars(module).get("__file__") or ""
        is_a_neighbour = file.startswith(os.path.join(folder, name.partition(".")[0]))
        if name.startswith("flipkit."):
            for value in list(vars(module).values()):
                if hasattr(type(value), "cache_clear"):
                    value.cache_clear()
        elif name.startswith(_REMEMBERS) or (is_a_neighbour and name != "flipkit"):
            package, _, last = name.rpartition(".")
            getattr(sys.modules.get(package), "__dict__", {}).pop(last, None)
            del sys.modules[name]


def _cancel_what_is_to_come() -> None:
    """The tasks and timers that flipkit or a notebook started. asyncio has no list of timers."""
    for task in asyncio.all_tasks():
        frame = getattr(task.get_coro(), "cr_frame", None)
        if frame and frame.f_globals.get("__name__", "").startswith(_OF_A_PAGE):
            task.cancel()
    for timer in list(getattr(asyncio.get_running_loop(), "_scheduled", ())):
        callback = getattr(timer._callback, "func", timer._callback)
        if (getattr(callback, "__module__", None) or "").startswith(_OF_A_PAGE):
            timer.cancel()


def _is_a_pages(thread: threading.Thread) -> bool:
    work = getattr(thread, "_target", None) or type(thread)
    home = getattr(work, "__module__", None) or ""
    return thread is not threading.main_thread() and not home.startswith(_UNDER_THE_KERNEL)


def _size() -> int:
    return int(psutil.Process().memory_info().rss)


def _note(**news: object) -> None:
    """Sent as output, so that it keeps its place among the cells' own."""
    publish_display_data({NOTE: news})  # type: ignore[no-untyped-call,unused-ignore]
