"""Builds JupyterLite around the notebooks."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import nbformat
from jupyter_core.paths import jupyter_path

from flipkit.course.beside import files_named
from flipkit.errors import FlipkitError
from flipkit.hosting.site._downloads import run
from flipkit_widgets.kit.jupyter.lite_python import EXTENSIONS, add_python

APPS = ("notebooks", "repl", "tree", "edit")


def build_jupyterlite(
    work: Path,
    output: Path,
    notebooks: dict[str, Any],
    lessons: Path,
    pyodide: Path,
    wheels: list[Path],
) -> dict[str, Any]:
    """Gives JupyterLite's settings, in which addresses are relative to `output`."""
    source = work / "lite"
    (source / "files").mkdir(parents=True)
    for name, notebook in notebooks.items():
        nbformat.write(_for_the_browser(notebook), source / "files" / f"{name}.ipynb")
        for file, path in files_named("\n".join(c.source for c in notebook.cells), lessons).items():
            (source / "files" / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, source / "files" / file)
    build = {
        "output_dir": str(output),
        "apps": APPS,
        "federated_extensions": [str(_extension(name)) for name in EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
    }
    settings = json.dumps({"LiteBuildConfig": build})
    (source / "jupyter_lite_config.json").write_text(settings, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "-m", "jupyterlite_core", "build"]
    run(command, source, "JupyterLite could not be built. Install the `site` extra again.")
    return add_python(output, pyodide, wheels)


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
