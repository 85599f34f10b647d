"""A real JupyterHub on loopback, with hub/'s settings. Only its accounts are pretend."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page

from flipkit.hosting.server.ports import reserve_port

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 240  # seconds
_PRETEND_ACCOUNTS = """
load_subconfig({config!r})
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root"]
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""


@contextmanager
def hub(folder: Path) -> Iterator[tuple[str, psutil.Process]]:
    """Gives its address and process. Its log, hub.log, and users' homes are in `folder`."""
    ports = [reserve_port() for _ in range(3)]
    config = str(ROOT / "hub" / "jupyterhub_config.py")
    text = _PRETEND_ACCOUNTS.format(config=config, homes=str(folder / "{username}"), ports=ports)
    (folder / "pretend.py").write_text(text, encoding="utf-8")
    log = folder / "hub.log"
    with log.open("wb") as output:
        process = psutil.Popen(
            [sys.executable, "-m", "jupyterhub", "-f", "pretend.py"],
            cwd=folder,
            env={**os.environ, "FLIPKIT_SHARED": str(folder / "shared")},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while b"JupyterHub is now running" not in log.read_bytes():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(log.read_text(encoding="utf-8"))
            time.sleep(0.1)
        yield f"http://127.0.0.1:{ports[0]}/school/", process
    finally:
        with suppress(psutil.Error):
            for each in [process, *process.children(recursive=True)]:
                with suppress(psutil.Error):
                    each.kill()
        process.wait()


def sign_in(page: Page, url: str, name: str) -> None:
    page.set_default_timeout(1000 * PATIENCE)
    page.goto(url)
    page.get_by_label("Username").fill(name)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_selector("body[data-ready]", state="attached")
