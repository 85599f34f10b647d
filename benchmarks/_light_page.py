"""A page with no browser: it speaks to a real Voila kernel as the widgets' JavaScript does."""

import asyncio
import json
import re
import time
import uuid
from collections.abc import Callable
from http.cookies import SimpleCookie
from typing import Any, Self

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest, HTTPResponse
from tornado.websocket import WebSocketClientConnection, websocket_connect

from flipkit_widgets.kit.jupyter.turning import NOTE

PATIENCE = 240  # seconds


class LightPage:
    """It keeps its own cookies, so each one is a separate browser. It reaches only 127.0.0.1."""

    def __init__(self, port: int) -> None:
        self._host = f"127.0.0.1:{port}"
        self.cookies: dict[str, str] = {}
        self.widgets: dict[str, dict[str, Any]] = {}
        self.replies: dict[str, dict[str, Any]] = {}
        self.heard: list[str] = []
        """The type of each message received."""
        self.events: list[tuple[float, str, Any]] = []
        """When each came, its name and its data."""
        self.everything = b""
        """All that its kernel has sent, if `is_recording`."""
        self.is_recording = False
        self.root = self.kernel = ""
        self.socket: WebSocketClientConnection | None = None
        self._news = asyncio.Event()
        self._has_turned = False

    async def fetch(self, path: str, **options: Any) -> HTTPResponse:
        request = self._request(f"http://{self._host}{path}", **options)
        client = AsyncHTTPClient(force_instance=True)
        response = await client.fetch(request, raise_error=False)
        client.close()
        for line in response.headers.get_list("Set-Cookie"):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        return await self.fetch(response.headers["Location"]) if response.code == 302 else response

    async def open(self, path: str) -> Self:
        response = await self.fetch(path)
        response.rethrow()
        self.kernel, self.root = (
            re.findall(f'"{name}": "([^"]+)"', response.body.decode())[0]
            for name in ("kernelId", "model_id")
        )
        await self.connect(self.kernel)
        await self.fetch_widgets()
        return self

    async def turn_to(self, name: str) -> None:
        """Follow a link to another page, which runs in this one's kernel."""
        headers = {"X-Flipkit-Frame": "1", **self.xsrf_header()}
        frame = await self.fetch(f"/voila/render/{name}.ipynb", headers=headers)
        cells = json.loads(frame.body)["cells"].count(None)
        line = self.widgets[self.root]["_line_id"]
        self.widgets.clear()
        self._has_turned = False
        for turn in ({}, {"page": f"{name}.ipynb", "query": "", "cells": cells}):
            self.tell(line, {"turn": turn})
        await self.until(lambda: self._has_turned)
        self.root = next(name for name, state in self.widgets.items() if "_line_id" in state)

    async def connect(self, kernel: str, **options: Any) -> None:
        url = f"ws://{self._host}/api/kernels/{kernel}/channels?session_id={uuid.uuid4()}"
        self.socket = await websocket_connect(
            self._request(url, **options),
            on_message_callback=self._receive,
            subprotocols=["v1.kernel.websocket.jupyter.org"],
        )

    async def fetch_widgets(self) -> None:
        control = {"comm_id": uuid.uuid4().hex, "target_name": "jupyter.widget.control"}
        self.widgets.clear()
        self.send("comm_open", {**control, "data": {}}, {"version": "1.0.0"})
        self.send("comm_msg", {**control, "data": {"method": "request_states"}})
        await self.until(lambda: self.root in self.widgets)

    def send(self, kind: str, content: Any, metadata: Any = None, channel: str = "shell") -> None:
        assert self.socket
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.write_message(serialize_msg_to_ws_v1(parts, channel), binary=True)

    def set(self, widget: str, **state: Any) -> None:
        self.send("comm_msg", {"comm_id": widget, "data": {"method": "update", "state": state}})

    def tell(self, widget: str, content: object) -> None:
        self.send("comm_msg", {"comm_id": widget, "data": {"method": "custom", "content": content}})

    async def act(self, widget: str, action: str, /, **args: Any) -> Any:
        request = {"id": uuid.uuid4().hex, "action": action, "args": args}
        self.tell(widget, request)
        await self.until(lambda: request["id"] in self.replies)
        reply = self.replies.pop(str(request["id"]))
        if not reply["ok"]:
            raise RuntimeError(self.widgets[widget]["_problem"])
        return reply["value"]

    async def show(self, widget: str) -> str:
        await self.act(widget, "fk:open", stored=None, query={})
        return widget

    async def show_child(self) -> str:
        """Show whatever the class page now holds."""
        return await self.show(self.widgets[self.root]["_showing"]["child"])

    async def until(self, condition: Callable[[], object], patience: float = PATIENCE) -> None:
        async with asyncio.timeout(patience):
            while not condition():
                self._news.clear()
                await self._news.wait()

    def close(self) -> None:
        if self.socket:
            self.socket.close()

    def xsrf_header(self) -> dict[str, str]:
        return {"X-XSRFToken": self.cookies.setdefault("_xsrf", "1234")}

    def _request(self, url: str, headers: Any = None, **options: Any) -> HTTPRequest:
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return HTTPRequest(
            url,
            headers={"Cookie": cookie, **(headers or {})},
            follow_redirects=False,
            connect_timeout=PATIENCE,
            request_timeout=PATIENCE,
            **options,
        )

    def _receive(self, frame: str | bytes | None) -> None:
        if frame is None:
            return
        _, (header, _, _, body, *_) = deserialize_msg_from_ws_v1(frame)
        self.heard.append(json.loads(header)["msg_type"])
        self.everything += body if self.is_recording else b""
        content = json.loads(body)
        data = content.get("data", {})
        if "states" in data:
            self.widgets |= {name: model["state"] for name, model in data["states"].items()}
        elif NOTE in data:
            self._has_turned = "is_done" in data[NOTE]
        elif "state" in data:
            self.widgets.setdefault(content["comm_id"], {}).update(data["state"])
        elif data.get("content", {}).get("event") == "fk:reply":
            self.replies[data["content"]["data"]["id"]] = data["content"]["data"]
        elif event := data.get("content", {}).get("event"):
            self.events.append((time.perf_counter(), event, data["content"]["data"]))
        self._news.set()
