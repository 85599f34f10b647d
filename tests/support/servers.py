"""Real servers for tests: `flipkit play`, and JupyterLab set up as it is on Binder."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import nbformat
import psutil

ROOT = Path(__file__).resolve().parents[2]


def wait_for(condition, what, timeout=120):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def play_after(*lines):
    """A `program` for `Server` that runs these lines first, and keeps `--lan` to 127.0.0.1."""
    on_loopback = "from flipkit.hosting.server.lan import LanServer; LanServer.ip = '127.0.0.1'"
    as_the_command_does = "import sys; sys.modules['rfc3987_syntax'] = None"
    play = "from flipkit.cli import main; main()"
    return ("-c", "\n".join([as_the_command_does, *lines, on_loopback, play]))


def write_notebook(path, cells):
    """A cell is code, or markdown if it starts with "md:", or a ready-made nbformat cell."""

    def cell(text):
        if not isinstance(text, str):
            return text
        if text.startswith("md:"):
            return nbformat.v4.new_markdown_cell(text.removeprefix("md:"))
        return nbformat.v4.new_code_cell(text)

    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=[cell(text) for text in cells], metadata={"kernelspec": kernelspec}
    )
    nbformat.write(notebook, path)


class Server:
    """`flipkit play` on its own copy of lessons/, with all its files under `folder`."""

    pages = "voila/render/"
    address = re.compile(r"(http://[\d.]+:(\d+)/)\S*")

    python = sys.executable

    def __init__(self, folder, *flags, data=None, port=0, env=None, program=("-m", "flipkit")):
        self.folder = Path(folder)
        self.lessons = self.folder / "lessons"
        self.data = Path(data or self.folder / "data")
        self.add_lessons()
        self._log = self.folder / "server.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [self.python, *self.command(program, port), *flags],
                cwd=self.folder,
                env={**os.environ, **self.environment(), **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            found = wait_for(self._find_address, "the server to start")
        except BaseException:
            self.kill()
            raise
        self.printed_url, self.base, self.port = found[0], found[1], int(found[2])

    def add_lessons(self):
        shutil.copytree(ROOT / "lessons", self.lessons, dirs_exist_ok=True)
        write_notebook(self.lessons / "zz-blank.ipynb", ["md:# Blank"])

    def command(self, program, port):
        return [*program, "play", "--no-browser", f"--port={port}", f"--lessons={self.lessons}"]

    def environment(self):
        return {
            "FLIPKIT_DATA": str(self.data),
            "FLIPKIT_CACHE": os.environ.get("FLIPKIT_CACHE", str(self.folder / "cache")),
            "IPYTHONDIR": str(self.folder / "ipython"),
            "JUPYTER_CONFIG_DIR": str(self.folder / "jupyter"),
            "JUPYTER_DATA_DIR": str(self.folder / "jupyter"),
            "PYTHONUNBUFFERED": "1",
        }

    def _find_address(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log()}"
        return self.address.search(self.log())

    def log(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def url(self, page, /, **query):
        return f"{self.base}{self.pages}{page}.ipynb{'?' if query else ''}{urlencode(query)}"

    def write(self, *cells):
        """Add a notebook of these cells, and give its name."""
        name = f"zz-{secrets.token_hex(4)}"
        write_notebook(self.lessons / f"{name}.ipynb", cells)
        return name

    def notebook(self, *cells, **query):
        """Add a notebook of these cells, and give its address."""
        return self.url(self.write(*cells), **query)

    def kernels(self):
        """This server's live kernels, as {id: process}."""
        found = {}
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.Error):
                if match := re.search(r"kernel-([\w-]+)\.json", " ".join(child.cmdline())):
                    found[match[1]] = child
        return found

    def stop(self):
        self._end(self.process.terminate)

    def kill(self):
        """End it with no chance to tidy up, as a power cut would."""
        self._end(self.process.kill)

    def _end(self, signal):
        if self.process.poll() is not None:
            return
        kernels = self.kernels().values()
        signal()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(30)
        for process in (self.process, *kernels):
            with suppress(psutil.Error):
                process.kill()
        self.process.wait()


class LabServer(Server):
    """JupyterLab and Voila's server extension, with Binder's settings, under a URL prefix."""

    pages = "voila/render/lessons/"
    address = re.compile(r"(http://127\.0\.0\.1:([1-9]\d*)/user/ada/)lab")

    def command(self, program, port):
        # Otherwise JupyterLab asks whether it may fetch news, in a box that covers the page.
        settings = self.folder / "jupyter/lab/user-settings/@jupyterlab/apputils-extension"
        settings.mkdir(parents=True, exist_ok=True)
        quiet = json.dumps({"fetchNews": "false", "checkForUpdates": False})
        (settings / "notification.jupyterlab-settings").write_text(quiet, encoding="utf-8")
        return [
            *("-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
            f"--port={port}",
            f"--config={ROOT / 'binder' / 'jupyter_server_config.py'}",
            "--ServerApp.base_url=/user/ada/",
            "--IdentityProvider.token=",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            "--ServerApp.jpserver_extensions=jupyter_lsp=False",
        ]

    def lab_url(self, page):
        return f"{self.base}lab/tree/lessons/{page}.ipynb?reset"
