"""Play the page's part to a widget, with no browser."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor


def sent(widget):
    """What it has sent to the page since this was first called, as (event, data, buffers)."""
    if "_test_sent" not in vars(widget):
        widget._test_sent = []
        widget.send = lambda message, buffers=None: widget._test_sent.append(
            (message["event"], json.loads(json.dumps(message["data"])), buffers)
        )
    return widget._test_sent


def act(widget, action, /, settle=10, files=None, **args):
    """Take an action, let its background tasks run for up to `settle` seconds, give its result.

    `files` is {name: bytes}, for an upload. Tasks that have not finished by then are cancelled.
    """
    messages = sent(widget)
    start = len(messages)
    message = {"action": action, "args": json.loads(json.dumps(args)), "id": "test"}

    async def converse():
        if files is not None:
            piece = {"action": "fk:piece", "args": {"offset": 0}}
            widget._on_page_message(widget, piece, [b"".join(files.values())])
            message["files"] = [(name, len(data)) for name, data in files.items()]
        if files is None or not widget._problem:
            widget._on_page_message(widget, message, [])
        loop = asyncio.get_running_loop()
        deadline = loop.time() + settle
        while widget._tasks and loop.time() < deadline:
            await asyncio.wait(widget._tasks.values(), timeout=deadline - loop.time())

    # On its own thread, since Playwright may already be running an event loop on this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, converse()).result()
    assert not widget._problem, widget._problem
    replies = (data for event, data, _ in messages[start:] if event == "fk:reply")
    return next((reply["value"] for reply in replies if reply["id"] == "test"), None)


def open_widget(widget, saved=None, query=None, settle=10):
    """Show the widget in a browser that holds `saved`."""
    stored = None if saved is None else {"format": 1, "data": saved}
    reply = act(widget, "fk:open", settle=settle, stored=stored, query=query or {})
    assert "misfit" not in reply, reply["misfit"]
    return widget


def saved(widget):
    """What the browser would now hold for it."""
    return json.loads(json.dumps(widget._stored))["data"] if widget._stored else None
