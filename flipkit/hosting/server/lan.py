"""`flipkit play --lan`: the same pages, for every device that has the token."""

import re
import secrets
from pathlib import Path
from typing import Any

from traitlets.config import Config

from flipkit.classroom.rooms import Database
from flipkit.classroom.rooms.secrets import new_code
from flipkit.errors import FlipkitError
from flipkit.hosting.server import _guards
from flipkit.hosting.server._address import own_addresses
from flipkit.hosting.server._handlers import Home
from flipkit.hosting.server._kernel_handlers import Page
from flipkit.hosting.server.server import Server
from flipkit.paths import data_dir
from flipkit_widgets.kit.jupyter.voila import Voila

_A_CLASS = 30


class LanServer(Server):
    ip = "0.0.0.0"
    places = _guards.Pages

    def __init__(self, folder: Path, most_pages: int, address: str | None, new_token: bool) -> None:
        super().__init__(folder)
        if address and not re.fullmatch(r"[A-Za-z0-9.-]+", address):
            raise FlipkitError(f"{address!r} is not an address. Give one such as 192.168.1.20.")
        self.addresses = [address] if address else own_addresses()
        self.token, self._cookie_secret = _keys(new_token)
        self.most_pages = most_pages

    def url(self, port: int) -> str:
        return f"http://127.0.0.1:{port}/?token={self.token.lower()}"

    def link(self, port: int) -> str:
        """For other devices. With no network, it works on this computer alone."""
        return f"http://{next(iter(self.addresses), '127.0.0.1')}:{port}/{self.token.lower()}"

    def welcome(self, port: int) -> list[str]:
        if not self.addresses:
            return ["This computer is on no network, so nobody can join. Connect, and start again."]
        lines = [f"Others on this network can join at {self.link(port)}"]
        if others := self.addresses[1:]:
            lines.append(f"If they can't, start again with --address {' or '.join(others)}")
        if self.capacity.advice:
            lines.append(self._shortage())
        return lines

    def _shortage(self) -> str:
        pages = self.capacity.pages
        guests = max(pages - _guards.KEPT_FOR_THIS_COMPUTER, 0)
        room = f"There is room for {pages} open pages, not {self.most_pages}"
        if guests >= _A_CLASS:
            return f"{room}. {self.capacity.advice}"
        return (
            f"{room}: {guests} for students, which is too few for a class of {_A_CLASS}.\n"
            f"{self.capacity.advice}\nUntil then, have students share a device."
        )

    def config(self) -> Config:
        config = super().config()
        config.Voila.token = self.token
        config.Voila.cookie_secret = self._cookie_secret.encode()
        config.Voila.identity_provider_class = _guards.Guests
        config.Voila.kernel_websocket_connection_class = _guards.WidgetsOnly
        config.IdentityProvider.cookie_options = {"samesite": "Lax"}
        return config

    def settings(self, port: int) -> dict[str, Any]:
        # Any Host will do: a page that reached us under a name of its own would have no cookie.
        ours = {"allow_remote_access": True, "link": self.link(port)}
        return super().settings(port) | ours

    def routes(self, voila: Voila) -> list[tuple[Any, ...]]:
        *known, anything_else = (
            (pattern, _guarded(pattern, handler), *options)
            for pattern, handler, *options in super().routes(voila)
        )
        return [*known, (r"/[\w-]+/?", _guards.Door), anything_else]


def _guarded(pattern: str, handler: type) -> type:
    if handler is Page:
        return _guards.GuestPage
    if handler is Home:
        return type("GuestHome", (_guards.NeedsToken, Home), {})
    if "/api/" in pattern:
        return type(f"Own{handler.__name__}", (_guards.OwnKernelOnly, handler), {})
    return handler  # Voila's own scripts, which are no secret


def _keys(renew: bool) -> tuple[str, str]:
    """The token, and what signs cookies. Both are kept, so that links outlive a restart."""
    db = Database(data_dir())
    with db.transaction():
        if renew:
            db.run("DELETE FROM server_keys")
        fresh = ("token", new_code(10), "cookie", secrets.token_hex(32))
        db.run("INSERT OR IGNORE INTO server_keys VALUES (?, ?), (?, ?)", *fresh)
        keys = dict(db.run("SELECT name, value FROM server_keys"))
    db.close()
    return keys["token"], keys["cookie"]
