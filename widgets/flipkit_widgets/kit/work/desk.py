"""What the bar at the top of a page asks of Python. Any widget can pass its requests on."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from secrets import token_hex
from typing import Any

from flipkit.errors import FlipkitError, page_words
from flipkit.work.entries import Person, checked, checked_id, news
from flipkit_widgets.kit.audience import audience

_KERNEL = token_hex(4)
_CLASS = "flipkit_widgets.classroom.keeping"  # loaded only in a class, and built on this toolkit
_FOLLOWING = "flipkit_widgets.classroom.following"


@dataclass
class Holder:
    """One copy of a save in this kernel. A widget has its own, and a lesson's cards share one."""

    token: str = field(default_factory=lambda: token_hex(4))
    person: Person = field(default_factory=Person)
    basis: str = ""
    """The page's name for the entries that this copy last caught up with."""
    saves: int = 0
    stale_saves: int = 0
    """How many of them were for a page that has since been reloaded."""
    is_catching_up: bool = False

    def describe(self) -> dict[str, str]:
        home = "site" if sys.platform == "emscripten" else audience()["kind"]
        # A hub's users may share a browser, and must not meet each other's work in it.
        user = os.environ.get("JUPYTERHUB_USER", "") if home == "hub" else ""
        return {"holder": self.token, "kernel": _KERNEL, "home": home, "user": user}


def answer(request: str, **args: Any) -> dict[str, Any]:
    """A failure is told in the bar, and not by the widget that happened to carry the request."""
    try:
        return _REQUESTS[request](**args)
    except (FlipkitError, OSError) as error:
        return {"problem": page_words(error)}


def _follow(**args: Any) -> dict[str, Any]:
    return dict(import_module(_FOLLOWING).follow(**args))


def _read(files: list[Any]) -> dict[str, Any]:
    from flipkit.work.files import from_file

    try:
        return from_file(files[0].data)
    except FlipkitError as error:
        problem = (
            f"{files[0].name[:60]} wasn't opened, and nothing has changed: {page_words(error)}"
        )
        raise FlipkitError(problem) from error


def _keep(student: str, entries: Any, is_whole: bool, member: Any = None) -> dict[str, Any]:
    """Merge a page's entries into the class's copy or the folder's, and give what it lacks."""
    student, entries = checked_id(student), checked(entries)
    if _in_a_class():
        kept, about = import_module(_CLASS).keep(member, student, entries)
    else:
        kept, about = _folder().keep(student, entries), {}
    return {"entries": news(kept, entries, is_whole), **about}


def _find(code: str = "") -> dict[str, Any]:
    """The work that a personal code leads to, or else the latest in the user's folder."""
    found = import_module(_CLASS).find(code) if _in_a_class() else _folder().latest()
    return {"student": found[0], "entries": found[1]} if found else {}


def _forget(student: str | None = None) -> dict[str, Any]:
    _folder().forget(student)
    return {}


def _in_a_class() -> bool:
    return audience()["kind"] == "lan"


def _folder() -> Any:
    if _in_a_class():  # the folder is the teacher's
        raise FlipkitError("a class's pages can't use the server's folder.")
    return import_module("flipkit.work.folder")


_REQUESTS: dict[str, Callable[..., dict[str, Any]]] = {
    "read": _read,
    "keep": _keep,
    "find": _find,
    "forget": _forget,
    "follow": _follow,
}
