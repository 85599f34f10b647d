"""How many pages and connections this system lets one server hold.

A server that runs out can't recover: ZeroMQ, which carries each kernel's messages, aborts the
whole process. So flipkit asks the system for enough, and then stays inside what it is given.
"""

import os
import selectors
import sys
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import zmq

_SELECT_TAKES = 512
_CONNECTIONS_EACH = 6  # that a browser may open
_FEWEST_CONNECTIONS = 24
_FEW_FILES = 1000


@dataclass(frozen=True)
class Limit:
    """Something that the system rations, and how much of it each thing takes."""

    advice: str
    granted: int
    server: int
    page: int
    turn: int
    """The extra for one page that is starting and one that is connecting."""
    connection: int

    def needed(self, pages: int, turns: int, connections: int) -> int:
        return self.server + pages * self.page + turns * self.turn + connections * self.connection


@dataclass(frozen=True)
class Capacity:
    pages: int
    turns: int
    """How many pages may start at once."""
    connections: int
    """Besides each page's own."""
    advice: str = ""
    """Why there are fewer pages than were wanted."""


def claim(pages: int, context: "zmq.Context[Any]") -> Capacity:
    """Ask for room for this many pages, before `context` has made a socket."""
    # Thirty kernels that start at once are all late, and may time out.
    turns = min(max(4, os.cpu_count() or 1), 8)
    wanted = (pages, turns, _FEWEST_CONNECTIONS + pages * _CONNECTIONS_EACH)
    limits = []
    if (files := raise_open_files(_open_files(0).needed(*wanted))) is not None:
        limits.append(_open_files(files))
        turns = 2 if files < _FEW_FILES else turns if files > 2 * _FEW_FILES else 4
    if issubclass(selectors.DefaultSelector, selectors.SelectSelector):  # as on Windows
        limits.append(_watched_sockets(_SELECT_TAKES))
        turns = min(turns, 4)
    enough = max(_zmq_sockets(0).needed(*wanted), int(context.get(zmq.MAX_SOCKETS)))
    context.set(zmq.MAX_SOCKETS, min(enough, int(context.get(zmq.SOCKET_LIMIT))))
    limits.append(_zmq_sockets(int(context.get(zmq.MAX_SOCKETS))))
    return _within(limits, pages, turns)


def _within(limits: list[Limit], pages: int, turns: int) -> Capacity:
    advice = ""
    for limit in limits:
        fit = (limit.granted - limit.needed(0, turns, _FEWEST_CONNECTIONS)) // limit.page
        if fit < pages:
            pages, advice = max(fit, 0), limit.advice
    left = [limit.granted - limit.needed(pages, turns, 0) for limit in limits if limit.connection]
    return Capacity(pages, turns, min(left, default=pages * _CONNECTIONS_EACH), advice)


def raise_open_files(wanted: int) -> int | None:
    """Gives the limit that is then in force, or None where there is none."""
    try:
        resource = import_module("resource")
    except ImportError:  # Windows
        return None
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return None
    if hard != resource.RLIM_INFINITY:
        wanted = min(wanted, hard)
    # macOS calls its hard limit unlimited, and then refuses numbers past one that it doesn't name.
    while wanted > soft:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            break
        wanted = wanted * 9 // 10
    return int(resource.getrlimit(resource.RLIMIT_NOFILE)[0])


# A page has one WebSocket, and six ZeroMQ sockets to its kernel.


def _open_files(granted: int) -> Limit:
    each = 2 if sys.platform == "linux" else 3  # files for a ZeroMQ socket
    advice = (
        f"This computer lets a program open only {granted} files. "
        "Ask whoever manages it to raise the hard limit (ulimit -Hn) to 4096 or more."
    )
    return Limit(advice, granted, server=24, page=1 + 6 * each, turn=12 * each, connection=1)


def _watched_sockets(granted: int) -> Limit:
    advice = f"Windows lets a server watch only {granted} sockets."
    # One of the six is only ever written to.
    return Limit(advice, granted, server=8, page=6, turn=5, connection=1)


def _zmq_sockets(granted: int) -> Limit:
    advice = f"ZeroMQ, which talks to the kernels, has only {granted} sockets on this computer."
    return Limit(advice, granted, server=8, page=6, turn=4, connection=0)
