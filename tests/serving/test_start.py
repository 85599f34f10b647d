"""start.py and the pins. The commands that start.py would run are recorded, and not run."""

import ast
import importlib.util
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from flipkit import paths
from support.servers import ROOT


@pytest.fixture
def start(tmp_path, monkeypatch):
    for name in ("start.py", "constraints.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv").mkdir()
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.ran, module.failing = [], set()

    def call(command, **options):
        module.ran.append(" ".join(command[1:]))
        return int(bool(module.failing & set(command)))

    monkeypatch.setattr(subprocess, "call", call)
    return module


def installs(start):
    return [line.split()[-1] for line in start.ran if line.startswith("-m pip install")]


def test_it_installs_again_only_when_something_is_new(start):
    for arguments in (["install"], ["install"], ["test"], ["test"], ["install"]):
        start.main(arguments)
    assert installs(start) == [".", ".[test]"]
    (start.ROOT / "constraints.txt").write_text("voila==0.5.99", encoding="utf-8")
    start.main(["install"])
    assert installs(start) == [".", ".[test]", "."]


def test_a_site_needs_only_its_own_extra(start):
    for arguments in (["install"], ["site", "out"], ["site", "out"], ["test"], ["site", "out"]):
        assert start.main(arguments) == 0
    assert installs(start) == [".", ".[site]", ".[test]"]
    assert start.ran[-1] == "-m flipkit site out"


def test_a_failed_install_is_tried_again(start):
    start.failing = {"install"}
    with pytest.raises(SystemExit, match="The install failed"):
        start.main(["install"])
    start.failing = set()
    start.main(["install"])
    assert installs(start) == [".", "."]


def test_with_no_browser_it_tries_a_download_and_then_says_so(start, capsys):
    start.failing = {"support.browser"}
    start.main(["test", "-k", "coins"])
    assert any(line.startswith("-m playwright install") for line in start.ran)
    assert start.ran[-1].endswith("-k coins")
    assert "THE BROWSER TESTS ARE SKIPPED" in capsys.readouterr().out


def test_failing_tests_and_unknown_commands_fail(start):
    assert start.main(["tset"]) == 2
    assert not start.ran
    start.failing = {"pytest"}
    assert start.main(["test"]) == 1
    assert not any("playwright" in line for line in start.ran)


def test_an_old_python_gets_a_plain_message(monkeypatch):
    tree = ast.parse((ROOT / "start.py").read_text(encoding="utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", (3, 9, 6))
        exec(compile(tree, "start.py", "exec"), {})


def test_every_dependency_is_pinned_and_no_pin_is_a_url():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    assert not [line for line in lines if "://" in line]
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            name = canonicalize_name(wanted.name)
            if name == "flipkit":  # one extra that includes others
                continue
            versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == name]
            assert versions, f"{name} has no pin: see docs/hosting.md"
            holds = any if wanted.marker else all  # other machines may have a pin of their own
            assert holds(version in wanted.specifier for version in versions), name


def test_the_folders_follow_the_checkout_and_the_environment(tmp_path, monkeypatch):
    assert paths.lessons_dir() == ROOT / "lessons"
    monkeypatch.setattr(paths, "_PACKAGE", tmp_path / "flipkit")
    assert paths.lessons_dir() == tmp_path / "flipkit" / "_lessons"
    monkeypatch.setenv("FLIPKIT_DATA", str(tmp_path))
    monkeypatch.delenv("FLIPKIT_CACHE")
    assert paths.data_dir() == tmp_path
    assert "flipkit" in paths.cache_dir().parts
