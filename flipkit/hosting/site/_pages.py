"""Writes a page for each notebook. It is the dashboard's page, with the kernel in the browser."""

import copy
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
    templates = jinja2.Environment(loader=jinja2.FileSystemLoader(_BROWSER), autoescape=True)
    templates.filters["prose"] = _prose
    template = templates.get_template("page.html.j2")
    for name, original in notebooks.items():
        notebook = copy.deepcopy(original)
        frame(notebook, name, lessons)
        html = template.render(
            name=name, page=notebook.metadata.flipkit, cells=notebook.cells, config=config
        )
        (site / f"{name}.html").write_text(html, encoding="utf-8")
    if "index" not in notebooks:
        home = "course" if "course" in notebooks else min(notebooks)
        shutil.copyfile(site / f"{home}.html", site / "index.html")
    unwanted = shutil.ignore_patterns("*.j2", "__py*")
    for scripts in (_BROWSER, LITE):
        shutil.copytree(scripts, site / "flipkit", ignore=unwanted, dirs_exist_ok=True)
    (site / ".nojekyll").touch()  # or GitHub Pages would drop some of JupyterLite's files

    editor = site / "jupyter" / "notebooks" / "index.html"
    script = '<script type="module" src="../../flipkit/notebook.js"></script></head>'
    html = editor.read_text(encoding="utf-8").replace("</head>", script, 1)
    editor.write_text(html, encoding="utf-8")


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
