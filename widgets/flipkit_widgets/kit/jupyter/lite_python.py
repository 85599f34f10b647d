"""Gives a built JupyterLite a Pyodide that has flipkit in it, and asks no other host for anything.

Its own build would fetch Pyodide from a CDN, and every package at the start. Here Python comes in
packs: gzipped files, named by their content, which lite/worker.js opens.
Leans on JupyterLite 0.8 and Pyodide 314.
"""

import gzip
import hashlib
import io
import json
import re
import tarfile
import zipfile
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION

from flipkit_widgets.kit.jupyter import LITE

__all__ = ["EXTENSIONS", "PYODIDE_PYTHON_VERSION", "PYODIDE_VERSION", "add_python"]

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_RUNTIME = {
    "loader": "pyodide.mjs",
    "glue": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "library": "python_stdlib.zip",
}
# Every page imports these. Any other package, unless it is tiny, waits until it is imported.
_AT_THE_START = {
    *("anywidget", "flipkit", "ipython", "ipywidgets", "micropip", "mistune"),
    *("platformdirs", "psygnal", "pygments", "traitlets"),
}
_TINY = 50_000
_OTHER_LANGUAGES = re.compile(r"pygments/lexers/(?!(__init__|_mapping|python)\.py)")
# Thousands of files that nothing here reads.
_BALLAST = re.compile(
    r"jedi/third_party/(django-stubs|typeshed/stubs)/|numpy/.*(tests/|\.pyi$)"
    r"|[^/]+\.data/|anywidget/(lab|nb)extension/|hypothesis/extra/hypofuzz/frontend/"
)
_SETTINGS = {
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    # A notebook's widgets must all be drawn, to read the work that the browser has saved.
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
}


def add_python(output: Path, pyodide: Path, wheels: list[Path]) -> dict[str, Any]:
    """Gives the settings of the JupyterLite in `output`, with addresses relative to it."""
    folder = output / "pyodide"
    folder.mkdir()
    kernels_own = (output / "extensions" / _KERNEL / "static" / "pypi").glob("[ip]*.whl")
    packages = {path.name.split("-")[0].lower(): path for path in sorted([*wheels, *kernels_own])}
    first, later = _share_out(packages)

    with tarfile.open(pyodide) as archive:
        start = {part: _pack(folder, part, _member(archive, n)) for part, n in _RUNTIME.items()}
        info = json.loads(_member(archive, "pyodide-lock.json"))["info"]
    start["packages"] = _pack(folder, "packages", _zipped(first))
    packs = {name: _pack(folder, name, _zipped(files)) for name, files in later.items()}
    options = {
        "lockFileContents": {"info": info, "packages": {}},
        # The kernel installs nothing that is named here.
        "packages": [name.replace("_", "-") for name in packages],
        "start": start,
        "later": {module: packs[name] for name in later for module in _modules(later[name])},
    }
    worker = _write(folder, "worker", ".js", (LITE / "worker.js").read_bytes())
    return _configure(output, {"pyodideUrl": f"./pyodide/{worker}", "loadPyodideOptions": options})


def _share_out(packages: dict[str, Path]) -> tuple[dict[str, bytes], dict[str, dict[str, bytes]]]:
    """The files that every page needs, and the rest of each package."""
    first = {"_when_needed.py": (LITE / "when_needed.py").read_bytes()}
    later: dict[str, dict[str, bytes]] = {}
    for name, path in packages.items():
        can_wait = name not in _AT_THE_START and path.stat().st_size > _TINY
        with zipfile.ZipFile(path) as wheel:
            for file in wheel.namelist():
                if file.endswith("/") or _BALLAST.match(file):
                    continue
                # With its metadata there, a package counts as installed.
                waits = can_wait and not file.endswith(".dist-info/METADATA")
                is_later = waits or _OTHER_LANGUAGES.match(file)
                (later.setdefault(name, {}) if is_later else first)[file] = wheel.read(file)
    return first, later


def _modules(files: dict[str, bytes]) -> list[str]:
    """The names under which these files are imported."""
    if any(map(_OTHER_LANGUAGES.match, files)):
        return ["pygments.lexers"]
    tops = {file.split("/")[0].removesuffix(".py") for file in files}
    return sorted(filter(str.isidentifier, tops))


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    member = archive.extractfile(f"package/{name}")
    assert member is not None
    return member.read()


def _zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed, as gzip does better with all the files at once. It holds no dates."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


def _pack(folder: Path, name: str, content: bytes) -> dict[str, Any]:
    packed = gzip.compress(content, compresslevel=6, mtime=0)
    # Not ".gz", which some hosts have the browser unzip.
    return {"file": _write(folder, name, ".bin", packed), "size": len(packed)}


def _write(folder: Path, name: str, suffix: str, content: bytes) -> str:
    """Each version has its own address, so no browser's cache can hold a stale one."""
    file = f"{name}-{hashlib.sha256(content).hexdigest()[:12]}{suffix}"
    (folder / file).write_bytes(content)
    return file


def _configure(output: Path, kernel: dict[str, Any]) -> dict[str, Any]:
    path = output / "jupyter-lite.json"
    document = json.loads(path.read_bytes())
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
        "litePluginSettings": {f"{_KERNEL}:kernel": {**kernel, "disablePyPIFallback": True}},
        "settingsOverrides": _SETTINGS,
    }
    path.write_text(json.dumps(document, indent=1), encoding="utf-8")
    return config
