"""Carries all requests and events between a kernel and its pages, once each and in order.

Bad Wi-Fi loses messages, so both ends number what they send, and keep it until it is known to have
arrived. After a break the page says hello, and each end sends again what the other missed.
The page's end is line.js.
"""

from collections import deque
from dataclasses import dataclass
from threading import RLock
from typing import Any, Protocol
from weakref import WeakValueDictionary

from flipkit_widgets.kit.jupyter.outputs import voilas_shell
from flipkit_widgets.kit.sources import Lasting

Message = dict[str, Any]
_MOST_KEPT = 500  # reached only when a page has gone and its kernel lives on


class Party(Protocol):
    def _on_page_message(self, _: object, message: Message, buffers: list[Any]) -> None: ...

    def _resend_traits(self) -> None: ...


@dataclass
class _Page:
    heard: int
    """The number of the last event that it is known to have."""
    asked: int = 0
    """The number of its last request that was taken."""


class Line(Lasting):
    def __init__(self) -> None:
        super().__init__()
        self.parties: WeakValueDictionary[str, Party] = WeakValueDictionary()
        self.pages: dict[str, _Page] = {}
        self._told = 0
        self._kept: deque[tuple[Message, list[Any] | None]] = deque(maxlen=_MOST_KEPT)
        self._lock = RLock()  # JupyterLab runs cells and clicks on different threads
        self._turner = None
        if shell := voilas_shell():
            from flipkit_widgets.kit.jupyter.turning import Turner

            self._turner = Turner(shell)
        self.on_msg(self._hear)

    def tell(self, sender: str, event: Message, buffers: list[Any] | None = None) -> None:
        with self._lock:
            numbered = {**event, "from": sender, "number": self._told + 1}
            self.send(numbered, buffers)  # first, since it may not be JSON
            self._told += 1
            self._kept.append((numbered, buffers))

    def _hear(self, _: object, message: Message, buffers: list[Any]) -> None:
        if "turn" in message:
            if self._turner:
                self._turner.hear(message["turn"])
            return
        with self._lock:
            page = self.pages.setdefault(message["page"], _Page(self._told))
            page.heard = max(page.heard, message["heard"])
            heard_by_all = min(each.heard for each in self.pages.values())
            while self._kept and self._kept[0][0]["number"] <= heard_by_all:
                self._kept.popleft()
        if "hello" in message:
            self._welcome(page, message["hello"])
        elif message["number"] == page.asked + 1:  # or else it is a repeat, or one is missing
            page.asked += 1
            if party := self.parties.get(message["to"]):
                party._on_page_message(party, message, buffers)
            else:
                self.tell(message["to"], {"event": "fk:reply", "data": {"id": message["id"]}})

    def _welcome(self, page: _Page, hello: str) -> None:
        for party in list(self.parties.values()):
            party._resend_traits()
        with self._lock:
            missed = [each for each in self._kept if each[0]["number"] > page.heard]
            told = self._told - len(missed)
            welcome = {"welcome": hello, "asked": page.asked, "told": told}
            self.send({**welcome, "is_whole": told == page.heard})
            for event, buffers in missed:
                self.send(event, buffers)


_line: Line | None = None


def the_line() -> Line:
    global _line
    if _line is None or _line.comm is None:
        _line = Line()
    return _line
