"""The base of the league's pages, each of which follows the league as it changes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import traitlets

from flipkit.errors import FlipkitError
from flipkit.stepping import Steps, finish_async
from flipkit_widgets.kit import Widget


class Watching(Widget):
    _shown: Any = traitlets.Dict().tag(sync=True)
    _look_every = 0.5  # seconds
    _timer: asyncio.TimerHandle | None = None
    _seen: object = None

    def _stamp(self) -> object:
        """It differs whenever the page should."""
        raise NotImplementedError

    def _refreshing(self) -> Steps[None]:
        raise NotImplementedError

    def _opened(self) -> None:
        self._look()

    def _look(self) -> None:
        if self._timer:
            self._timer.cancel()
        with suppress(RuntimeError):  # no event loop is running
            self._timer = asyncio.get_running_loop().call_later(self._look_every, self._look)
        with suppress(FlipkitError):  # the class's file is busy, so try at the next look
            if "refresh" not in self._tasks and self._stamp() != self._seen:
                self._refresh()

    def _refresh(self) -> None:
        self._work(self._catching_up, "refresh")

    def _catching_up(self) -> Steps[None]:
        stamp = self._stamp()
        yield from self._refreshing()
        self._seen = stamp

    def _work(self, steps: Callable[[], Steps[None]], name: str | None = None) -> None:
        """In the background, a little at a time, so that the page still answers."""
        self._spawn(finish_async(steps()), name)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        super().close()
