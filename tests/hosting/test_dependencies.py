"""What flipkit imports is declared, and the pins install in a school with no compiler."""

import ast
import re
import runpy
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.installs import PYTHONS
from support.servers import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NEEDS = [Requirement(line) for line in PROJECT["dependencies"]]
EXTRA_OF_FOLDER = {
    "flipkit/hosting/site/": "site",
    "widgets/flipkit_widgets/kit/jupyter/lite_python.py": "site",
}

# Python's name for each machine, and uv's.
MACHINES = {
    "win-amd64": "x86_64-pc-windows-msvc",
    "win-arm64": "aarch64-pc-windows-msvc",
    "macosx-x86_64": "x86_64-apple-darwin",
    "macosx-arm64": "aarch64-apple-darwin",
    "linux-x86_64": "x86_64-manylinux_2_28",
    "linux-aarch64": "aarch64-manylinux_2_28",
}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Import(names):
                yield from (alias.name.partition(".")[0] for alias in names)
            case ast.ImportFrom(module, level=0):
                yield module.partition(".")[0]


def test_every_import_is_declared():
    homes = packages_distributions()
    ours = {"flipkit", "flipkit_widgets", *sys.stdlib_module_names}
    undeclared = set()
    for path in [*ROOT.glob("flipkit/**/*.py"), *ROOT.glob("widgets/**/*.py")]:
        declared = {need.name for need in NEEDS if not need.marker}
        for folder, extra in EXTRA_OF_FOLDER.items():
            if path.is_relative_to(ROOT / folder):
                declared |= {Requirement(x).name for x in PROJECT["optional-dependencies"][extra]}
        for module in set(imported(path)) - ours:
            if not declared & set(map(canonicalize_name, homes.get(module, ()))):
                undeclared.add(f"{module}, in {path.relative_to(ROOT)}")
    assert not undeclared


def allows(name, version):
    return all(version in need.specifier for need in NEEDS if need.name == name and not need.marker)


@pytest.mark.parametrize("name", ["anywidget", "ipywidgets", "jupyter-server", "voila"])
def test_what_we_reach_inside_is_capped_at_the_pinned_minor_version(name):
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8")
    major, minor = re.search(rf"^{name}==(\d+)\.(\d+)", pins, re.MULTILINE).groups()
    assert not allows(name, f"{major}.{int(minor) + 1}")


@pytest.mark.parametrize(
    ("name", "version"),
    [("jupyter-server", "2.19"), ("jupyter-client", "8.9"), ("ipykernel", "7.2")],
)
def test_a_version_that_cannot_encrypt_a_kernels_messages_is_refused(name, version):
    assert not allows(name, version)


@pytest.mark.parametrize("machine", MACHINES)
def test_the_pins_have_wheels_except_where_start_py_says_so(machine, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "11.0")
    known_gaps = runpy.run_path(str(ROOT / "start.py")).get("NO_WHEELS", ())
    resolve = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=site"]
    resolve += ["-c", "constraints.txt", "--only-binary=:all:", "--quiet"]
    for python in PYTHONS:
        target = [f"--python-platform={MACHINES[machine]}", f"--python-version={python}"]
        for source in (["--offline"], []):  # uv's cache is far quicker, when it is enough
            command = [*resolve, *target, *source]
            done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
            if done.returncode == 0:
                break
        if (machine, python) in known_gaps:
            assert "no usable wheels" in done.stderr, f"Python {python} has its wheels after all"
        else:
            assert done.returncode == 0, f"Python {python}: {done.stderr}"


def test_no_list_of_packages_names_a_host():
    for name in ("constraints.txt", "pyproject.toml", "package.json", ".npmrc", ".ci/run"):
        assert "://" not in (ROOT / name).read_text(encoding="utf-8"), name
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text(encoding="utf-8")
