"""Builds the static site: a page for each notebook, over JupyterLite in `jupyter/`."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from flipkit.errors import FlipkitError
from flipkit.hosting.site._downloads import fetch_pyodide, fetch_wheels
from flipkit.hosting.site._folder import check_folder, publish
from flipkit.hosting.site._jupyterlite import build_jupyterlite
from flipkit.hosting.site._offline import write_offline_list
from flipkit.hosting.site._pages import read_notebooks, write_pages
from flipkit.hosting.wheel import write_flipkit_wheel

__all__ = ["build_site"]


def build_site(folder: Path, lessons: Path, say: Callable[[str], object]) -> None:
    """Nothing in `folder` changes until the whole site has been built."""
    check_folder(folder)
    notebooks = read_notebooks(lessons)
    try:
        say("Getting Python for the browser. Only the first build downloads it.")
        pyodide = fetch_pyodide()
        wheels = fetch_wheels()
        say("Building the site.")
        with tempfile.TemporaryDirectory(prefix="flipkit-site-") as temporary:
            work = Path(temporary)
            site = work / "site"
            wheels.append(write_flipkit_wheel(work))
            config = build_jupyterlite(work, site / "jupyter", notebooks, lessons, pyodide, wheels)
            write_pages(site, notebooks, lessons, config)
            write_offline_list(site)
            publish(site, folder)
    except OSError as error:
        raise FlipkitError(
            f"can't write {error.filename or folder}: {error.strerror}. "
            "Choose a folder that you can write to, on a disk with 200 MB free."
        ) from error
