"""Sends JavaScript and CSS files to the browser: each file once, however many widgets use it."""

import re
from os.path import join, normpath
from pathlib import Path
from typing import Any

import ipywidgets
import traitlets

_IMPORT = re.compile(
    r"""^(?:import|export)\s(?:[\w\s{},*$]*?from\s*)?["']((?:\.|flipkit_widgets/)[^"']+)["']""",
    re.MULTILINE,
)
_PACKAGES = Path(__file__).resolve().parents[2]


class Unseen(ipywidgets.Widget):  # type: ignore[misc]
    """A widget that has a model in the page, and is never drawn."""

    _model_name = traitlets.Unicode("WidgetModel").tag(sync=True)
    _model_module = traitlets.Unicode("@jupyter-widgets/base").tag(sync=True)
    _model_module_version = traitlets.Unicode("2.0.0").tag(sync=True)


class Lasting(Unseen):
    """One that holds nothing of a page's own, and so stays when the kernel turns to the next."""


class _Source(Lasting):
    """One file. `imports` maps each path that it imports to that file's model."""

    name = traitlets.Unicode().tag(sync=True)
    text = traitlets.Unicode().tag(sync=True)
    imports: Any = traitlets.Dict().tag(sync=True)


_sent: dict[Path, _Source] = {}


def send_source(path: Path, importers: tuple[Path, ...] = ()) -> str:
    """Send a file and all that it imports, and give the id of its model."""
    if path in _sent and _sent[path].comm is not None:
        return str(_sent[path].model_id)
    if path in importers:
        raise ImportError(f"{path.name} and {importers[-1].name} import each other.")
    text = path.read_text(encoding="utf-8")
    imports = {
        relative: send_source(_find(relative, path), (*importers, path))
        for relative in _IMPORT.findall(text)
    }
    _sent[path] = _Source(name=f"{path.parent.name}/{path.name}", text=text, imports=imports)
    return str(_sent[path].model_id)


def _find(imported: str, importer: Path) -> Path:
    """A file that may be anywhere, such as a lesson's, imports "flipkit_widgets/kit/kit.js"."""
    return Path(normpath(join(importer.parent if imported[0] == "." else _PACKAGES, imported)))
