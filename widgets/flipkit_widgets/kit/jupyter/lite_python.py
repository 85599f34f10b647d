"""Gives a built JupyterLite a Pyodide that has flipkit in it, and asks no other host for anything.

Its own build would fetch Pyodide from a CDN. Leans on JupyterLite 0.8 and Pyodide 314's lock file.
"""

import hashlib
import io
import json
import re
import tarfile
import zipfile
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

__all__ = ["EXTENSIONS", "PYODIDE_PYTHON_VERSION", "PYODIDE_VERSION", "add_python"]

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_LOCK = "pyodide-lock.json"
# Thousands of files that nothing here reads, which every visit would spend seconds unpacking.
_BALLAST = re.compile(r"jedi/third_party/(django-stubs|typeshed/stubs)/|numpy/.*(tests/|\.pyi$)")
_SETTINGS = {
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    # A notebook's widgets must all be drawn, to read the work that the browser has saved.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
}


def add_python(output: Path, pyodide: Path, wheels: list[Path]) -> dict[str, Any]:
    """Gives the settings of the JupyterLite in `output`, with addresses relative to it."""
    kernels_own = (output / "extensions" / _KERNEL / "static" / "pypi").glob("[ip]*.whl")
    return _configure(output, _add_pyodide(output / "pyodide", pyodide, [*wheels, *kernels_own]))


def _add_pyodide(folder: Path, archive: Path, wheels: list[Path]) -> list[str]:
    """Pyodide, with a list of packages that is just these wheels. Gives their names."""
    folder.mkdir()
    with tarfile.open(archive) as files:
        for name in (*_RUNTIME, _LOCK):
            member = files.extractfile(f"package/{name}")
            assert member is not None
            (folder / name).write_bytes(member.read())
    packages = {entry["name"]: entry for entry in (_add_wheel(folder, path) for path in wheels)}
    info = json.loads((folder / _LOCK).read_bytes())["info"]
    _write_json(folder / _LOCK, {"info": info, "packages": packages})
    return sorted(packages)


def _add_wheel(folder: Path, wheel: Path) -> dict[str, Any]:
    name, version = wheel.name.split("-")[:2]
    content = _slimmed(wheel)
    digest = hashlib.sha256(content).hexdigest()
    # Each version has its own address, so no browser's cache can hold a stale one.
    place = f"{digest[:8]}/{wheel.name}"
    (folder / place).parent.mkdir()
    (folder / place).write_bytes(content)
    return {
        "name": name.lower().replace("_", "-"),
        "version": version,
        "file_name": place,
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "depends": [],
        "imports": [],
    }


def _slimmed(wheel: Path) -> bytes:
    with zipfile.ZipFile(wheel) as whole:
        kept = [member for member in whole.infolist() if not _BALLAST.match(member.filename)]
        if len(kept) == len(whole.infolist()):
            return wheel.read_bytes()
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as slim:
            for member in kept:
                slim.writestr(member, whole.read(member))
    return content.getvalue()


def _configure(output: Path, packages: list[str]) -> dict[str, Any]:
    path = output / "jupyter-lite.json"
    document = json.loads(path.read_bytes())
    kernel = {
        "pyodideUrl": "./pyodide/pyodide.mjs",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": packages},
    }
    config: dict[str, Any] = document["jupyter-config-data"]
    config |= {
        "appUrl": "./tree",
        # It asks for icons that JupyterLite doesn't have, each time a cell runs.
        "disabledExtensions": [
            *config.get("disabledExtensions", ()),
            "@jupyter-notebook/notebook-extension:tab-icon",
        ],
        "exposeAppInBrowser": True,
        "faviconUrl": "./notebooks/favicon.ico",
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
        "settingsOverrides": _SETTINGS,
    }
    _write_json(path, document)
    return config


def _write_json(path: Path, data: object) -> None:
    path.write_text(json.dumps(data, indent=1), encoding="utf-8")
