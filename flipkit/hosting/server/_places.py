"""The places for pages: who has each, whose turn it is to start, and the kernel that fills it."""

import asyncio
import uuid
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado import web

FULL = ("The room is full", "Too many pages are open just now. Wait a moment, then try again.")


@dataclass
class Arrival:
    """A page that is loading."""

    environment: dict[str, str]
    kernel_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    has_gone: bool = False


arriving: ContextVar[Arrival] = ContextVar("arriving")


class Places:
    def __init__(self, most: int, turns: int = 4) -> None:
        self.most = most
        self.owners: dict[str, str] = {}
        self.loading: dict[str, Arrival] = {}
        self.websockets: Counter[str] = Counter()
        self.turns_to_start = asyncio.Semaphore(turns)
        self.turns_to_connect = asyncio.Semaphore(turns)

    def refusal(
        self, owner: str, is_local: bool, running: Container[str]
    ) -> tuple[str, str] | None:
        self.owners = {k: o for k, o in self.owners.items() if k in running or k in self.loading}
        return FULL if len(self.owners) >= self.most else None

    @contextmanager
    def held_for(self, arrival: Arrival, owner: str) -> Iterator[None]:
        self.owners[arrival.kernel_id] = owner
        self.loading[arrival.kernel_id] = arrival
        arriving.set(arrival)
        try:
            yield
        finally:
            del self.loading[arrival.kernel_id]


class Kernels(AsyncMappingKernelManager):
    """Starts each kernel under the id that its page has set aside."""

    is_closing = False
    starting = 0

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        page = arriving.get()
        if page.has_gone or self.is_closing:
            raise web.HTTPError(503)
        options |= {"kernel_id": page.kernel_id, "env": options["env"] | page.environment}
        self.starting += 1
        try:
            return await super().start_kernel(**options)
        finally:
            self.starting -= 1

    async def kill_all(self) -> None:
        """Jupyter interrupts a kernel first, and one that is starting prints a traceback for it."""
        self.is_closing = True
        while self.starting:  # it is on no list yet, so it would outlive the server
            await asyncio.sleep(0.01)
        for kernel_id in self.list_kernel_ids():
            await self._kill(kernel_id)
        with suppress(web.HTTPError):  # a page may have stopped its own kernel just now
            await self.shutdown_all(now=True)

    async def _kill(self, kernel_id: str) -> None:
        with suppress(OSError, web.HTTPError):
            kernel: Any = self.get_kernel(kernel_id)
            await kernel.provisioner.kill()

    def notify_disconnect(self, kernel_id: str) -> None:
        """A page that was only being read still gets the full time to come back."""
        super().notify_disconnect(kernel_id)  # type: ignore[no-untyped-call]
        if kernel_id in self:
            kernel: Any = self.get_kernel(kernel_id)
            kernel.last_activity = datetime.now(UTC)
