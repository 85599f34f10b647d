"""Builds JupyterLite, with a Pyodide that has flipkit in it and asks no other host for anything."""

import hashlib
import io
import json
import re
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import Any

import nbformat
from jupyter_core.paths import jupyter_path

from flipkit.errors import FlipkitError
from flipkit.hosting.site._downloads import run

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_LOCK = "pyodide-lock.json"
# Thousands of files that nothing here reads, which every visit would spend seconds unpacking.
_BALLAST = re.compile(r"jedi/third_party/(django-stubs|typeshed/stubs)/|numpy/.*(tests/|\.pyi$)")
_SETTINGS = {
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    # A notebook's widgets must all be drawn, to read the work that the browser has saved.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
}


def build_jupyterlite(
    work: Path, output: Path, notebooks: dict[str, Any], pyodide: Path, wheels: list[Path]
) -> dict[str, Any]:
    """Gives JupyterLite's settings, in which addresses are relative to `output`."""
    source = work / "lite"
    (source / "files").mkdir(parents=True)
    for name, notebook in notebooks.items():
        nbformat.write(_for_the_browser(notebook), source / "files" / f"{name}.ipynb")
    build = {
        "output_dir": str(output),
        "apps": ["notebooks", "repl", "tree", "edit"],
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    _write_json(source / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    command = [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"]
    run(command, source, "JupyterLite could not be built. Install the `site` extra again.")

    kernels_own = (output / "extensions" / _KERNEL / "static" / "pypi").glob("[ip]*.whl")
    packages = _add_pyodide(output / "pyodide", pyodide, [*wheels, *kernels_own])
    return _configure(output, packages)


def _for_the_browser(notebook: Any) -> Any:
    kernelspec = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    # A notebook here runs itself, so it needn't say how to.
    cells = [cell for cell in notebook.cells if "Run ▸ Run All Cells" not in cell.source]
    metadata = {**notebook.metadata, "kernelspec": kernelspec}
    return nbformat.from_dict({**notebook, "cells": cells, "metadata": metadata})


def _extension(name: str) -> Path:
    for folder in jupyter_path("labextensions"):
        if Path(folder, name, "package.json").is_file():
            return Path(folder, name)
    raise FlipkitError(f"Jupyter's {name} extension is missing. Install the `site` extra again.")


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
