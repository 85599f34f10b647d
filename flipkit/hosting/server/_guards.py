"""What keeps a guest on the local network to their own pages."""

import hmac
import json
from collections.abc import Container
from ipaddress import ip_address
from typing import Any

from jupyter_server.auth.identity import IdentityProvider
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from tornado import web

from flipkit.classroom.rooms.secrets import as_typed
from flipkit.hosting.server._handlers import Handler
from flipkit.hosting.server._kernel_handlers import Page
from flipkit.hosting.server._messages import PromptConnection
from flipkit.hosting.server._places import FULL, Places
from flipkit.hosting.server.pages import message_page
from flipkit_widgets.classroom.server import VISITOR
from flipkit_widgets.kit.audience import LINK

MOST_PAGES_EACH = 6
KEPT_FOR_THIS_COMPUTER = 2  # so that a full class can't shut out its own projector
_MOST_PARTS = 100
_WIDGET_MESSAGES = ("comm_msg", "comm_close", "comm_info_request", "kernel_info_request")

_NO_TOKEN = ("You need the join link", "Scan the QR code, or type the whole address that is shown.")
_TOO_MANY = ("That's a lot of tabs", "Close one of your other flipkit tabs, then try again.")


class Guests(IdentityProvider):
    """The token lets a browser in. A signed cookie then tells it from every other browser."""

    def get_token(self, handler: web.RequestHandler) -> str | None:
        given = handler.request.path if isinstance(handler, Door) else super().get_token(handler)
        return self.token if hmac.compare_digest(as_typed(given), self.token) else None

    def is_token_authenticated(self, handler: web.RequestHandler) -> bool:
        return False  # the whole class has the token, so it excuses nobody from the origin checks


class Pages(Places):
    """Shares out the places among the browsers."""

    def refusal(
        self, owner: str, is_local: bool, running: Container[str]
    ) -> tuple[str, str] | None:
        if refusal := super().refusal(owner, is_local, running):
            return refusal
        if not is_local and len(self.owners) >= self.most - KEPT_FOR_THIS_COMPUTER:
            return FULL
        return _TOO_MANY if list(self.owners.values()).count(owner) >= MOST_PAGES_EACH else None


class NeedsToken(Handler):
    def get_login_url(self) -> str:
        raise web.HTTPError(403)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 403:
            self.finish(message_page(*_NO_TOKEN, link=None))
        else:
            super().write_error(status_code, **kwargs)


class Door(NeedsToken):
    """The token is the whole path, which makes an address short enough to type."""

    @web.authenticated
    def get(self) -> None:
        page = "voila/render/class.ipynb" if "class.ipynb" in self.notebooks else ""
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(f"{self.base_url}{page}{query}")


class GuestPage(NeedsToken, Page):
    @property
    def is_local(self) -> bool:
        return ip_address(self._visitor).is_loopback

    @property
    def _visitor(self) -> str:
        return self.request.remote_ip or ""

    @property
    def environment(self) -> dict[str, str]:
        return {LINK: self.settings["link"], VISITOR: self._visitor}


class OwnKernelOnly:
    """Mixed into each handler that has a kernel's id in its address."""

    async def prepare(self: Any, *args: Any, **kwargs: Any) -> None:
        await super().prepare(*args, **kwargs)  # type: ignore[misc]
        kernel_id = self.path_kwargs.get("kernel_id") or self.path_args[0]
        owner = self.settings["pages"].owners.get(kernel_id)
        if self.current_user is None or owner != self.current_user.username:
            raise web.HTTPError(404)

    def get_login_url(self) -> str:
        raise web.HTTPError(403)


class WidgetsOnly(PromptConnection):
    """Voila refuses to run code. This also refuses to make widgets or restart a kernel."""

    def handle_incoming_message(self, incoming_msg: Any) -> None:
        if self.subprotocol and is_for_a_widget(incoming_msg):
            super().handle_incoming_message(incoming_msg)


def is_for_a_widget(frame: bytes | str) -> bool:
    # A frame starts with its number of parts, and the reader believes any number at all.
    if not isinstance(frame, bytes) or int.from_bytes(frame[:8], "little") > _MOST_PARTS:
        return False
    try:
        channel, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(frame)
        kind = json.loads(header)["msg_type"]
        if kind == "comm_open":  # how a page asks for the widgets that are already there
            return bool(json.loads(content)["target_name"] == "jupyter.widget.control")
    except (ValueError, TypeError, LookupError, RecursionError):
        return False
    return channel in ("shell", "control") and kind in _WIDGET_MESSAGES
