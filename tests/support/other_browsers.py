"""WebKit, which is Safari's engine, and Firefox, driven by the WebDriver standards."""

import itertools
import json
import os
import re
import shutil
import socket
import socketserver
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil
import pytest
import websocket

from flipkit.hosting.server.ports import reserve_port
from support.installs import need
from support.servers import wait_for

_PATIENCE = 120

# Where to click: the middle of the first element that matches, has these words and is uncovered.
_AIM = """(selector, words) => {
  const all = [...document.querySelectorAll(selector)];
  const target = all.find((each) => each.textContent.includes(words));
  if (!target || target.disabled) return null;
  target.scrollIntoView({ block: "center", behavior: "instant" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return target.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""


class _Browser:
    """A subclass has `open(url)`, `_evaluate(expression)` and `_perform(actions)`."""

    def call(self, function, *arguments):
        return json.loads(
            self._evaluate(f"JSON.stringify(({function})(...{json.dumps(arguments)}))")
        )

    def visit(self, url):
        self.open(url)
        self.wait_for("body[data-ready]")

    def texts(self, selector):
        return self.call(
            "(all) => [...document.querySelectorAll(all)].map((x) => x.textContent)", selector
        )

    def wait_for(self, selector, words=""):
        wait_for(lambda: any(words in text for text in self.texts(selector)), f"{selector} {words}")

    def click(self, selector, words=""):
        spots = [None]

        def still_spot():
            spots.append(self.call(_AIM, selector, words))
            return spots[-1] == spots[-2] and spots[-1]

        move = {"type": "pointerMove", **wait_for(still_spot, f"{selector} {words}")}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform([{"type": "pointer", "id": "mouse", "actions": [move, *presses]}])

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform([{"type": "key", "id": "keyboard", "actions": keys}])


class _WebKit(_Browser):
    def __init__(self, port, program):
        self._port, self._path = port, "/session"
        options = {"binary": str(program), "args": ["--automation"]}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        self._path += "/" + self._post("", capabilities=wanted)["sessionId"]

    def _post(self, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)
        connection.request("POST", self._path + path, json.dumps(body))
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        connection.close()
        assert reply.status == 200, value
        return value

    def open(self, url):
        self._post("/url", url=url)

    def _evaluate(self, expression):
        return self._post("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._post("/actions", actions=actions)


class _Firefox(_Browser):
    def __init__(self, connection):
        self._connection, self._ids = connection, itertools.count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        number = next(self._ids)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv())).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _evaluate(self, expression):
        where = {"target": {"context": self._tab}, "awaitPromise": False}
        return self._send("script.evaluate", expression=expression, **where)["result"]["value"]

    def _perform(self, actions):
        self._send("input.performActions", context=self._tab, actions=actions)


@contextmanager
def dead_end_proxy():
    """A proxy that passes nothing on. Its `asked` lists what a browser wanted from the outside."""

    class Refuse(socketserver.StreamRequestHandler):
        def handle(self):
            proxy.asked.append(self.rfile.readline().decode(errors="replace").strip())

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Refuse) as proxy:
        proxy.asked, proxy.port, proxy.daemon_threads = [], proxy.server_address[1], True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


@contextmanager
def _running(folder, *command, **env):
    """Runs a program with `folder` for its home. Gives a function that reads its output."""
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("wb") as output:
        process = psutil.Popen(
            command,
            env={"PATH": os.environ["PATH"], "HOME": str(folder), **env},
            stdout=output,
            stderr=subprocess.STDOUT,
        )

    def read():
        text = log.read_text(encoding="utf-8", errors="replace")
        assert process.poll() is None, f"{command[0]} stopped:\n{text}"
        return text

    try:
        yield read
    finally:
        with suppress(psutil.Error):
            family = [*process.children(recursive=True), process]
            for member in family:
                with suppress(psutil.Error):
                    member.terminate()
            for member in psutil.wait_procs(family, timeout=3)[1]:
                member.kill()


@contextmanager
def webkit(folder, proxy):
    driver, screen = need("WebKitWebDriver"), need("Xvfb")
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not program:
        pytest.skip("THIS TEST DID NOT RUN: it needs WebKitGTK's MiniBrowser")
    port = reserve_port()
    with ExitStack() as stack:
        options = ("-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24")
        said = stack.enter_context(_running(folder, screen, *options))
        display = wait_for(lambda: re.search(r"^(\d+)\n", said(), re.MULTILINE), "Xvfb")[1]
        outside = f"http://127.0.0.1:{proxy.port}"
        env = {
            "DISPLAY": f":{display}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
            "NO_AT_BRIDGE": "1",
            "GIO_USE_PROXY_RESOLVER": "environment",
            "http_proxy": outside,
            "https_proxy": outside,
            "no_proxy": "127.0.0.1",
        }
        said = stack.enter_context(_running(folder, driver, f"--port={port}", **env))

        def is_listening():
            said()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        wait_for(is_listening, "WebKit's driver")
        yield _WebKit(port, program)


# Under WebDriver, Firefox turns off most of its calls home. These are the rest.
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.allow_hijacking_localhost": True,
    "network.proxy.failover_direct": False,
    "network.proxy.no_proxies_on": "127.0.0.1",
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


@contextmanager
def firefox(folder, proxy):
    program = shutil.which("firefox-esr") or need("firefox")
    settings = {**_QUIET_FIREFOX, "network.proxy.type": 1}
    for kind in ("http", "ssl"):
        settings |= {f"network.proxy.{kind}": "127.0.0.1", f"network.proxy.{kind}_port": proxy.port}
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in settings.items()]
    (folder / "user.js").write_text("".join(lines), encoding="utf-8")
    options = ("--headless", "--no-remote", "--profile", str(folder), "--remote-debugging-port=0")
    # Without this variable, Firefox ignores the setting for services.settings.server.
    with _running(
        folder, program, *options, "about:blank", MOZ_REMOTE_SETTINGS_DEVTOOLS="1"
    ) as said:
        address = wait_for(lambda: re.search(r"(ws://\S+)\s", said()), "Firefox")[1]
        connection = websocket.create_connection(
            f"{address}/session", _PATIENCE, suppress_origin=True, http_no_proxy=["127.0.0.1"]
        )
        try:
            yield _Firefox(connection)
        finally:
            connection.shutdown()
