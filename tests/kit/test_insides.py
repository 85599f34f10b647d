"""An upgrade of Jupyter's parts can break kit/jupyter/, and nothing else."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
JUPYTER = ROOT / "widgets/flipkit_widgets/kit/jupyter"
INSIDES = re.compile(
    r"""
    widget_?[mM]anager | \b(get_model|has_model|create_view|_handle_comm_msg|_anywidget_id)\b
    | \.comm\.\w | \b_(property_lock|states_to_send|holding_sync|handle_msg)\b
    | [lL]umino | \blm(-\w|[A-Z]) | \.jp-\w | data-jp- | \.jp[A-Z] | \.jupyter-widgets
    | jupyterapp | rendermime | sessionContext | connectionStatus | serverSettings
    | getElementById\("jupyter-config-data | \bpageConfig\b | Failed\ to\ initialize\ model
    | voila_heartbeat | vnd\.voila | @voila-dashboards
    | (import|from|import_module)[\ ("]+(voila\b|\w*pyodide\w*[.\ "]|anywidget\._)
    """,
    re.VERBOSE,
)


def sources(*folders):
    kinds = (".py", ".js", ".css", ".html", ".j2")
    return [path for top in folders for path in top.rglob("*") if path.suffix in kinds]


def uses(text):
    lines = (line for line in text.splitlines() if "kit.jupyter import" not in line)
    return [line.strip() for line in lines if INSIDES.search(line)]


@pytest.mark.parametrize(
    "line",
    [
        "model.widget_manager.kernel",
        "view.luminoWidget",
        'el.dataset.lmSuppressShortcuts = "true"',
        ".jp-OutputArea { margin: 0 }",
        "await window.jupyterapp.restored",
        "from voila.tornado.handler import TornadoVoilaHandler",
        "from anywidget._util import put_buffers",
        'import_module("pyodide.ffi")',
        "import pyodide_kernel.comm",
    ],
)
def test_the_search_finds_what_it_is_for(line):
    assert uses(line) == [line]


def test_the_insides_are_used_in_one_folder():
    found = {
        path.relative_to(ROOT).as_posix(): uses(path.read_text("utf-8"))
        for path in sources(ROOT / "flipkit", ROOT / "widgets", ROOT / "lessons")
        if JUPYTER not in path.parents
    }
    assert len(found) > 100
    assert {name: lines for name, lines in found.items() if lines} == {}


def test_each_file_there_names_the_versions_that_it_leans_on():
    texts = {path.name: path.read_text("utf-8") for path in sources(JUPYTER)}
    silent = [name for name, text in texts.items() if not re.search(r"[Ll]eans on .*\d", text)]
    assert silent == ["__init__.py"]


def test_no_script_changes_every_object():
    scripts = sources(ROOT / "flipkit", ROOT / "widgets", ROOT / "lessons")
    assert [path for path in scripts if "Object.prototype" in path.read_text("utf-8")] == []
