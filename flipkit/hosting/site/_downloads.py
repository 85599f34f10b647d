"""Fetches Pyodide and the browser's wheels with the user's own npm and pip, and keeps them."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from flipkit.errors import FlipkitError
from flipkit.paths import cache_dir
from flipkit_widgets.kit.jupyter.lite_python import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

_PLATFORM = "pyemscripten_2026_0_wasm32"
_BROWSER = {
    "python_version": PYODIDE_PYTHON_VERSION,
    "python_full_version": f"{PYODIDE_PYTHON_VERSION}.0",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "extra": "",
}
# These serve pages, start processes, hold only JavaScript, or have no wheel for the browser.
_LEFT_OUT = {
    *("click", "jupyterlab", "voila", "joblib", "psutil"),
    *("ipykernel", "jinja2", "jupyter-client", "jupyter-core", "jupyter-server", "nbconvert"),
    *("nbformat", "packaging", "pyzmq", "tornado"),
    *("jupyterlab-widgets", "widgetsnbextension", "matplotlib", "pandas"),
}
# NumPy's wheels for the browser begin at this version. The kernel itself needs micropip.
_OWN_VERSIONS = {"numpy": ">=2.6.0rc1,<2.7", "micropip": ">=0.11.1,<0.12"}


def fetch_pyodide() -> Path:
    """Pyodide's npm archive."""
    package = f"pyodide@{PYODIDE_VERSION}"
    (archive,) = _fetch("npm", ["pack", package, "--ignore-scripts", "--pack-destination"])
    return archive


def fetch_wheels() -> list[Path]:
    target = ["--platform", _PLATFORM, "--python-version", PYODIDE_PYTHON_VERSION]
    options = ["--no-deps", "--only-binary", ":all:", "--disable-pip-version-check", *target]
    return _fetch("pip", ["download", *requirements(), *options, "--dest"])


def requirements() -> list[str]:
    """What flipkit needs in a browser, at the versions here, whose JavaScript the site gets."""
    versions = dict(_OWN_VERSIONS)
    waiting = ["flipkit"]
    while waiting:
        for need in map(Requirement, metadata.requires(waiting.pop()) or ()):
            name = canonicalize_name(need.name)
            is_needed = need.marker is None or need.marker.evaluate(_BROWSER)
            if is_needed and name not in versions and name not in _LEFT_OUT:
                versions[name] = f"=={metadata.version(name)}"
                waiting.append(name)
    return sorted(name + version for name, version in versions.items())


def run(command: list[str], folder: Path, failure: str) -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last_words = "\n".join(done.stdout.strip().splitlines()[-8:])
        raise FlipkitError(f"{failure} It ended with:\n{last_words}")


def _fetch(client: str, arguments: list[str]) -> list[Path]:
    """The files that a client puts in the folder that follows its arguments."""
    key = hashlib.sha256(" ".join(arguments).encode()).hexdigest()[:16]
    kept = cache_dir() / "site" / f"{client}-{key}"
    if not any(kept.glob("*")):
        command = [*_program(client), *arguments]
        kept.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as temporary:
            draft = Path(temporary, "files")  # so that half a download is never kept
            draft.mkdir()
            failure = f"{client} could not download the site's Python. Check the network."
            run([*command, str(draft)], draft.parent, failure)
            kept.rmdir()
            draft.rename(kept)
    return sorted(kept.iterdir())


def _program(client: str) -> list[str]:
    if client == "pip":
        return [sys.executable, "-m", "pip"]
    if path := shutil.which(client):
        return [path]
    raise FlipkitError(
        "the first build needs npm, to fetch Python for the browser. "
        "Install Node.js, which includes it, and try again."
    )
