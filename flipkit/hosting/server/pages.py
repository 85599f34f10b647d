"""The frame around each notebook: its title, header and style."""

import re
from html import escape
from pathlib import Path
from typing import Any

from tornado import web

from flipkit_widgets.kit.jupyter import SHARE, voila
from flipkit_widgets.pages import PAGES, theme_css

_TEMPLATE = SHARE / "voila" / "templates" / "flipkit"
_MATHS = re.compile(r"\$|\\begin|Math\(|Latex\(|Markdown\(")

BUSY = ("flipkit is busy", "A lot is happening at once. Wait a moment, then try again.")
TRY_AGAIN = ("Try again", "")


def prepare_page(request: Any, notebook: Any, cwd: str) -> None:
    """Voila's prelaunch hook. It leaves what the template needs in the notebook's metadata."""
    # Reading the token sets its cookie, without which a closing page can't stop its kernel.
    _ = request.xsrf_token

    frame(notebook, Path(request.path_args[0]).stem, Path(request.contents_manager.root_dir, cwd))
    if keeps_its_kernel(request):
        raise web.Finish(_without_code(notebook, request.contents_manager))


def keeps_its_kernel(request: Any) -> bool:
    """Whether an open page is asking for what it needs to turn into this one."""
    return "X-Flipkit-Frame" in request.request.headers


def _without_code(notebook: Any, contents_manager: Any) -> dict[str, Any]:
    """It is empty if the page needs a load of its own, for its scripts or its kind of kernel."""
    page = notebook.metadata["flipkit"]
    cells = [
        voila.prose(cell, contents_manager) if cell.cell_type == "markdown" else None
        for cell in notebook.cells
        if cell.cell_type != "raw"
    ]
    has_scripts = page["has_maths"] or any("<script" in html.lower() for html in cells if html)
    if has_scripts or notebook.metadata.kernelspec.name != "python3":
        return {}
    return {"title": page["title"], "width": page["width"], "cells": cells}


def frame(notebook: Any, name: str, folder: Path) -> None:
    """Make a page of the notebook called `name`, which has its neighbours in `folder`."""
    width = notebook.metadata.get("flipkit", {}).get("width")
    notebook.cells = [
        cell for cell in notebook.cells if "notebook-only" not in cell.metadata.get("tags", ())
    ]
    title = _title(notebook) or PAGES.get(name, name)
    notebook.metadata["flipkit"] = {
        "title": _in_a_tab(title),
        "head": _head(title),
        "width": width or ("wide" if name in PAGES else "reading"),
        "has_maths": any(_MATHS.search(cell.source) for cell in notebook.cells),
        "links": [
            {"page": page, "name": label, "current": page == name}
            for page, label in PAGES.items()
            if (folder / f"{page}.ipynb").is_file()
        ],
    }


def message_page(
    title: str, text: str, link: tuple[str, str] | None = ("Back to flipkit", "/")
) -> str:
    """A whole page that says one thing, such as "not found". A link is its words and address."""
    onward = (
        f'<p><a class="fk-button fk-primary" href="{link[1]}">{link[0]}</a></p>' if link else ""
    )
    return f"""<!DOCTYPE html><html lang="en"><head>{_head(title)}</head><body class="fk fk-page">
<main class="fk-message fk-card fk-stack"><h1>{escape(title)}</h1><p>{escape(text)}</p>
{onward}</main></body></html>"""


def _title(notebook: Any) -> str:
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    heading = re.search(r"^# +(.+)", prose, re.MULTILINE)
    return str(notebook.metadata.get("title") or (heading[1].strip() if heading else ""))


def _in_a_tab(title: str) -> str:
    return title if "flipkit" in title else f"{title} · flipkit"


def _head(title: str) -> str:
    """Everything is inline, so the page is drawn before a second request is made."""
    css = theme_css() + _read("page.css") + _read("prose.css") + _read("ipywidgets.css")
    return f"""{_read("head.html")}
<title>{escape(_in_a_tab(title))}</title>
<style>{css}</style>"""


def _read(name: str) -> str:
    return (_TEMPLATE / name).read_text(encoding="utf-8")
