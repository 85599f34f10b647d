"""The base class: a view drawn in JavaScript, and actions that it asks Python to take."""

import asyncio
import inspect
import os
import sys
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, TypeVar
from urllib.parse import parse_qsl

import anywidget
import traitlets
from ipywidgets.widgets.trait_types import TypedTuple

from flipkit.errors import FlipkitError
from flipkit.work.entries import Person
from flipkit_widgets.kit._errors import explain, why_it_does_not_fit
from flipkit_widgets.kit._line import the_line
from flipkit_widgets.kit._uploads import Inbox
from flipkit_widgets.kit.jupyter.pyodide import use_json_messages
from flipkit_widgets.kit.sources import send_source
from flipkit_widgets.kit.work import desk

if sys.platform == "emscripten":
    use_json_messages()

_HERE = Path(__file__).resolve().parent
_SAVE_FORMAT = 1
_UNASKED = ("fk:open", "fk:catch_up", "fk:work", "fk:set")

_Method = TypeVar("_Method", bound=Callable[..., Any])
_Job = Coroutine[Any, Any, object]


def action(method: _Method) -> _Method:
    """Let the page call this method, by its name without the leading underscore."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


def query() -> dict[str, str]:
    """The query string of the Voila page that started this kernel."""
    return dict(parse_qsl(os.environ.get("QUERY_STRING", "")))


class Widget(anywidget.AnyWidget):
    """Subclasses name their JavaScript in `_module`, and mark methods with `@action`."""

    _module: ClassVar[str | Path]
    """From the folder of the file that the class is written in."""
    _actions: ClassVar[dict[str, str]] = {}

    _esm = traitlets.Unicode((_HERE / "loader.js").read_text(encoding="utf-8")).tag(sync=True)
    # A page waits for each view with this class, which is there before loader.js has run.
    _dom_classes: Any = TypedTuple(traitlets.Unicode(), default_value=("fk-ours",)).tag(sync=True)
    _sources: Any = traitlets.Dict().tag(sync=True)
    _line_id = traitlets.Unicode().tag(sync=True)
    _problem = traitlets.Unicode().tag(sync=True)
    _storage_key = traitlets.Unicode().tag(sync=True)
    _keeping: Any = traitlets.Dict().tag(sync=True)
    _stored: Any = traitlets.Any(None).tag(sync=True)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "_module" in vars(cls):
            home = getattr(sys.modules.get(cls.__module__), "__file__", None) or "notebook"
            cls._module = (Path(home).parent / cls._module).resolve()
        cls._actions = {
            name.lstrip("_"): name
            for base in cls.__mro__
            for name, member in vars(base).items()
            if inspect.isfunction(member) and hasattr(member, "is_action")
        }

    def __init__(
        self, *, storage_key: str | None = None, holder: desk.Holder | None = None, **traits: Any
    ) -> None:
        self._holder = holder or desk.Holder()
        traits["_keeping"] = self._holder.describe()
        self._line = the_line()
        traits["_line_id"] = self._line.model_id
        self._query = query()
        self._is_open = False
        self._inbox = Inbox()
        self._tasks: dict[object, asyncio.Task[None]] = {}
        self._waiting: dict[object, _Job] = {}
        sources = {
            "mount": send_source(_HERE / "mount.js"),
            "view": send_source(Path(self._module)),
        }
        super().__init__(_sources=sources, _storage_key=storage_key or "", **traits)
        self._sources = {**sources, "self": self.model_id}
        self._line.parties[self.model_id] = self
        self.on_msg(self._on_page_message)

    # For subclasses to override.

    def _restore(self, saved: Any) -> None:
        """Carry on from what `_save` was last given in this browser."""
        self._catch_up(saved)

    def _opened(self) -> None:
        """Called once, when a page first shows the widget, after any `_restore`."""

    def _catch_up(self, saved: Any) -> bool:
        """Show work that came from another tab, a file or the class. It is None if it was erased.

        Gives whether this was done. If not, what the widget saves later still undoes none of it.
        """
        return False

    def _person_changed(self) -> None:
        """`_person` has a new name, or has turned out to have another id."""

    # For subclasses to call.

    @property
    def _person(self) -> Person:
        """Who is at the keyboard. It is blank until a page has opened the widget."""
        return self._holder.person

    def _name_the_person(self, name: str) -> None:
        """Give the student this name, on every page."""
        self._holder.person = self._person._replace(name=name)
        self._emit("fk:name", name)

    def _save(self, data: object) -> None:
        """Keep JSON data with the student's work, where it outlives the kernel. None forgets it.

        Each field of a dict, and each field of a dict in that, is an entry that merges by itself.
        """
        holder = self._holder
        if not holder.is_catching_up:
            holder.saves += 1
            self._stored = {"data": data, "basis": holder.basis, "serial": holder.saves}

    def _emit(self, event: str, data: object = None) -> None:
        self.send({"event": event, "data": data})

    def _announce(self, text: str) -> None:
        self._emit("fk:announce", text)

    def _download(self, name: str, data: str | bytes, mime: str = "text/plain") -> None:
        content = data.encode("utf-8") if isinstance(data, str) else data
        self.send({"event": "fk:download", "data": {"name": name, "mime": mime}}, [content])

    @contextmanager
    def _guard(self) -> Iterator[None]:
        """Show an error on the page. Raised from a callback, it would be seen by nobody."""
        try:
            yield
        except Exception as error:
            self._problem = explain(error)

    def _spawn(self, job: _Job, name: str | None = None) -> None:
        """Run a coroutine in the background, in place of any other of the same name."""
        self._start(job, name or object())

    def _cancel(self, name: object) -> None:
        if job := self._waiting.pop(name, None):
            job.close()
        task = self._tasks.pop(name, None)
        if task is None or task.done():
            return
        if task.get_loop() is _running_loop():
            task.cancel()
        else:  # JupyterLab runs cells and clicks on different threads
            task.get_loop().call_soon_threadsafe(task.cancel)

    def __repr__(self) -> str:
        """What a saved notebook shows in its place."""
        what = type(self).__name__
        with suppress(Exception):  # it may be only half made
            what = self._in_words()
        return f"<{what}. Run this cell in Jupyter to use it.>"

    def _in_words(self) -> str:
        rules = getattr(self, "rules", None)
        return type(self).__name__ + (f" for {rules.title}" if rules else "")

    def close(self) -> None:
        for name in [*getattr(self, "_tasks", ()), *getattr(self, "_waiting", ())]:
            self._cancel(name)
        if getattr(self, "comm", None) is not None:
            self._line.parties.pop(self.model_id, None)
        super().close()  # type: ignore[no-untyped-call,unused-ignore]

    # The conversation with mount.js.

    def send(self, content: Any, buffers: Any = None) -> None:
        if self._line.pages and isinstance(content, dict) and "event" in content:
            self._line.tell(self._sources["self"], content, buffers)
        else:
            super().send(content, buffers)

    def _resend_traits(self) -> None:
        self.send_state(set(self.keys) - {"_esm", "_sources"})

    def _start(self, job: _Job, name: object) -> None:
        async def guarded() -> None:
            with self._guard():
                await job

        def forget(task: asyncio.Task[None]) -> None:
            job.close()  # it may have been cancelled before it began
            if self._tasks.get(name) is task:
                del self._tasks[name]

        self._cancel(name)
        if loop := _running_loop():
            self._tasks[name] = loop.create_task(guarded())
            self._tasks[name].add_done_callback(forget)
        else:
            self._waiting[name] = job

    def _on_page_message(self, _: object, message: dict[str, Any], buffers: list[Any]) -> None:
        for name in list(self._waiting):
            self._start(self._waiting.pop(name), name)
        result = None
        with self.hold_sync(), self._guard():
            result = self._dispatch(message, buffers)
        if inspect.isawaitable(result):
            self._spawn(self._reply_later(message, result))
        else:
            self._reply(message, result)

    def _dispatch(self, message: dict[str, Any], buffers: list[Any]) -> object:
        name, args = message["action"], message.get("args", {})
        if name == "fk:open":
            return self._open_page(**args)
        if name == "fk:catch_up":
            return self._take_offer(**args)
        if name == "fk:set":
            return self.set_state(args)
        if name == "fk:work":
            if "files" in message:
                args = {**args, "files": self._inbox.take(message["files"])}
            return desk.answer(**args)
        self._problem = ""
        if name == "fk:piece":
            self._inbox.add(args["offset"], bytes(buffers[0]))
            return True
        if name not in self._actions:
            raise FlipkitError(f"This page can't {name!r}. Reload it and try again.")
        if "files" in message:
            args = {**args, "files": self._inbox.take(message["files"])}
        return self._act(name, args)

    def _act(self, name: str, args: dict[str, Any]) -> object:
        return getattr(self, self._actions[name])(**args)

    def _open_page(
        self,
        stored: object,
        query: dict[str, str],
        basis: str = "",
        person: Any = None,
        is_fresh: bool = False,
    ) -> dict[str, Any]:
        """If the save can't be opened, tells the page why, so that the page sets it aside."""
        holder, reply = self._holder, dict[str, Any]()
        if is_fresh and holder.basis:  # the page was reloaded, and this kernel lived on
            holder.stale_saves = holder.saves
            self._take_offer(stored, basis, person, holder.saves)
        elif is_fresh:
            holder.basis, holder.person = basis, Person(**person)
        if not self._is_open:
            self._is_open = True
            self._query = {**self._query, **query}
            try:
                if stored is not None:
                    self._stored = None
                    self._restore(_unwrap(stored))
            except Exception as error:
                reply["misfit"] = why_it_does_not_fit(error)
            with self._guard():
                self._opened()
        return reply | ({"saves": holder.saves, "stale": holder.stale_saves} if basis else {})

    def _take_offer(
        self, stored: object, basis: str, person: Any, after: int, is_behind: bool = True
    ) -> bool:
        """Catch up with the page, unless a save that it has not yet seen is on its way there."""
        holder, was = self._holder, self._person
        holder.person, is_taken = Person(**person), after >= holder.saves
        if is_taken and is_behind:
            holder.is_catching_up, is_taken = True, False
            with suppress(Exception):  # it may be from a newer flipkit, in another tab
                is_taken = self._catch_up(None if stored is None else _unwrap(stored))
            holder.is_catching_up = False
        if is_taken:
            holder.basis = basis
        if holder.person != was:
            self._person_changed()
        return is_taken

    async def _reply_later(self, message: dict[str, Any], pending: Awaitable[object]) -> None:
        result = None
        try:
            with self._guard():
                result = await pending
        finally:
            self._reply(message, result)

    def _reply(self, message: dict[str, Any], result: object) -> None:
        reply = {"id": message.get("id"), "ok": message["action"] in _UNASKED or not self._problem}
        try:
            self._emit("fk:reply", {**reply, "value": result})
        except (TypeError, ValueError) as error:  # the result is not JSON
            self._problem = explain(error)
            self._emit("fk:reply", {**reply, "ok": False})


def _unwrap(stored: object) -> object:
    match stored:
        case {"format": int(version)} if version > _SAVE_FORMAT:
            raise FlipkitError("it is from a newer flipkit. Update flipkit to carry on from it.")
        case {"format": int(), "data": data}:
            return data
    raise FlipkitError("it is damaged.")


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
