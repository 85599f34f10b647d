"""Writes a page for each notebook. It is the dashboard's page, with the kernel in the browser."""

import copy
import json
import re
import shutil
from pathlib import Path
from typing import Any

import jinja2
import nbformat
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from flipkit.errors import FlipkitError
from flipkit.files import read_bytes
from flipkit.hosting.server.pages import frame
from flipkit.hosting.site._jupyterlite import APPS
from flipkit.hosting.site._offline import digest
from flipkit_widgets.kit.jupyter import LITE

_BROWSER = Path(__file__).with_name("browser")
_LINK_TO_A_NOTEBOOK = re.compile(r'(href="[^"/:]+)\.ipynb(?=["?#])')


def read_notebooks(lessons: Path) -> dict[str, Any]:
    """The notebooks directly in a folder, by name, without any output that was saved in them."""
    notebooks = {path.stem: _read(path) for path in sorted(lessons.glob("[!.]*.ipynb"))}
    if not notebooks:
        raise FlipkitError(f"{lessons} has no notebooks. `flipkit lessons DIR` makes some.")
    return notebooks


def write_pages(site: Path, notebooks: dict[str, Any], lessons: Path, config: Any) -> None:
    scripts = _copy_scripts(site, config)
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(_BROWSER), autoescape=True)
    templates.filters["prose"] = _prose
    template = templates.get_template("page.html.j2", globals={"scripts": scripts})
    home = next((name for name in ("index", "course") if name in notebooks), min(notebooks))
    for name, original in notebooks.items():
        notebook = copy.deepcopy(original)
        frame(notebook, name, lessons)
        html = template.render(
            name=name,
            page=notebook.metadata.flipkit,
            cells=notebook.cells,
            opening=_opening(notebook.cells),
            is_home=name == home,
            config=config,
        )
        (site / f"{name}.html").write_text(html, encoding="utf-8")
    if home != "index":
        shutil.copyfile(site / f"{home}.html", site / "index.html")
    (site / ".nojekyll").touch()  # or GitHub Pages would drop some of JupyterLite's files

    for app in APPS:
        names = ["app.js", "offline.js", *(["notebook.js"] if app == "notebooks" else [])]
        tags = "".join(f'<script type="module" src="../../{scripts}/{n}"></script>' for n in names)
        page = site / "jupyter" / app / "index.html"
        html = page.read_text(encoding="utf-8").replace("</head>", f"{tags}</head>", 1)
        page.write_text(html, encoding="utf-8")


def _copy_scripts(site: Path, config: Any) -> str:
    """Gives their folder, whose name changes with them, and with the Python that they start."""
    paths = sorted([*_BROWSER.glob("*.js"), *LITE.glob("*.js"), LITE / "fresh_start.py"])
    paths.remove(LITE / "worker.js")  # it is kept with Python
    content = b"".join(path.read_bytes() for path in paths) + json.dumps(config).encode()
    folder = f"flipkit/{digest(content)}"
    (site / folder).mkdir(parents=True)
    for path in paths:
        # A service worker looks after only what is beside it or below.
        is_for_all = path.name == "service-worker.js"
        shutil.copyfile(path, site / ("" if is_for_all else folder) / path.name)
    return folder


def _opening(cells: list[Any]) -> range:
    """The places of the prose between a lesson's start and its first step, which spoils nothing."""
    code = [place for place, cell in enumerate(cells) if cell.cell_type == "code"]
    is_lesson = len(code) > 1 and ".start()" in cells[code[0]].source
    return range(code[0] + 1, code[1]) if is_lesson else range(0)


def _read(path: Path) -> Any:
    content = read_bytes(path)
    try:
        notebook = nbformat.reads(content.decode("utf-8-sig"), as_version=4)
        for cell in notebook.cells:
            cell.source = str(cell.source)
            if cell.cell_type == "code":
                cell.outputs, cell.execution_count = [], None
        notebook.metadata.pop("widgets", None)
    except Exception as error:  # nbformat raises many kinds
        raise FlipkitError(
            f"{path} is not a notebook that Jupyter can open. Mend it, or move it out of there."
        ) from error
    return notebook


def _prose(markdown: str) -> str:
    return _LINK_TO_A_NOTEBOOK.sub(r"\1.html", markdown2html_mistune(markdown))
