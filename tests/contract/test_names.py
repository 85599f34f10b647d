"""An underscore means "this folder only", and Tab offers just the public names."""

import ast
import json
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PINNED = Path(__file__).with_name("surface.txt").read_text("utf-8")
SHIPPED = ("flipkit", "widgets", "lessons", "hub", "binder")
PUBLIC = (
    "flipkit",
    "flipkit.classroom",
    "flipkit.flipd",
    "flipkit.flipd.bots",
    "flipkit.flipseven",
    "flipkit.flipseven.bots",
    "flipkit.game",
    "flipkit.probability",
    "flipkit_widgets",
    "flipkit_widgets.lessons",
)


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def private_imports(source, folder):
    """Each private module or name that code in `folder` takes from another folder."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            paths = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = list(folder[: len(folder) + 1 - node.level]) if node.level else []
            start += node.module.split(".") if node.module else []
            paths = [[*start, alias.name] for alias in node.names]
        else:
            continue
        for path in paths:
            if path[0] in ("flipkit", "flipkit_widgets", "lessons") and any(
                is_private(part) and folder_of(path[:place]) != folder
                for place, part in enumerate(path)
            ):
                yield ".".join(path)


def folder_of(module):
    is_package = any(base.joinpath(*module).is_dir() for base in (ROOT, ROOT / "widgets"))
    return tuple(module if is_package else module[:-1])


def code_in(path):
    text = path.read_text("utf-8")
    if path.suffix == ".py":
        return text
    cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    return re.sub(r"(?m)^[%!].*", "", "\n".join("".join(cell["source"]) for cell in cells))


def test_no_shipped_code_imports_another_folders_private_module_or_name():
    found = [
        f"{path.relative_to(ROOT)}: {name}"
        for top in SHIPPED
        for path in (*(ROOT / top).rglob("*.py"), *(ROOT / top).glob("*.ipynb"))
        for name in private_imports(
            code_in(path), path.relative_to(ROOT / top if top == "widgets" else ROOT).parts[:-1]
        )
    ]
    assert found == []


@pytest.mark.parametrize(
    ("line", "is_allowed"),
    [
        ("from flipkit.lab._study import Study", True),
        ("from flipkit.lab.check import _Search", True),
        ("from flipkit.flipd._view import View", False),
        ("from flipkit.flipd import _view", False),
        ("def f():\n    import flipkit.flipd._view", False),
        ("from flipkit.game import _GAMES", False),
        ("from ..game import _GAMES", False),
    ],
)
def test_the_search_knows_a_private_import(line, is_allowed):
    assert (not list(private_imports(line, ("flipkit", "lab")))) == is_allowed


@pytest.mark.parametrize("name", PUBLIC)
def test_dir_lists_the_public_names_and_nothing_else(name):
    pinned = set(re.findall(rf"(?m)^{re.escape(name)}\.(\w+)(?:$|\()", PINNED))
    assert set(dir(import_module(name))) == pinned


@pytest.mark.parametrize("use_jedi", [True, False])
def test_tab_offers_names_that_are_not_loaded_yet(use_jedi):
    from IPython.core.completer import IPCompleter, provisionalcompleter

    module = import_module("flipkit.classroom")
    completer = IPCompleter(namespace={"classroom": module}, use_jedi=use_jedi)
    completer.custom_completers = None
    with provisionalcompleter():
        offered = {each.text.rpartition(".")[2] for each in completer.completions("classroom.", 10)}
    assert {name for name in offered if not name.startswith("__")} == set(module.__all__)
