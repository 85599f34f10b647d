"""Clean environments, outside the checkout, and the other programs that hosting tests need."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from support.servers import ROOT

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PYTHONS = [line.rpartition(" ")[2] for line in _PROJECT["classifiers"] if "Python :: 3." in line]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
_NOT_COMMITTED = (
    *(".git", ".venv", "__pycache__", ".*_cache", ".hypothesis"),
    *("dist", "_site", "node_modules"),
)


def need(program):
    return shutil.which(program) or pytest.skip(f"THIS TEST DID NOT RUN: it needs {program}")


def need_python(version):
    if version == "{}.{}".format(*sys.version_info):
        return sys.executable
    for folder in os.get_exec_path():  # the first may be a version manager's empty stand-in
        path = shutil.which(f"python{version}", path=folder)
        if path and subprocess.run([path, "-V"], capture_output=True).returncode == 0:
            return path
    return pytest.skip(f"THIS TEST DID NOT RUN: it needs python{version} on the PATH")


def run(*command, cwd, env=None):
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=900,
    )
    assert done.returncode == 0, done.stdout[-6000:]
    return done.stdout


def uv(*arguments, cwd):
    return run(sys.executable, "-m", "uv", *arguments, cwd=cwd)


def clone(folder):
    """The checkout as it stands, committed to a repository of its own."""
    git = [need("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*_NOT_COMMITTED))
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        run(*git, *step, cwd=folder)
    return folder


def install(folder, python, *requirements, cwd=ROOT):
    """Make an environment with only these in it, and give its folder of programs."""
    uv("venv", "--python", python, folder, cwd=cwd)
    uv("pip", "install", "--python", folder, *requirements, cwd=cwd)
    return folder / ("Scripts" if os.name == "nt" else "bin")
