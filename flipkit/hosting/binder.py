"""Makes a folder of published lessons into a repository that Binder can launch."""

import re
import sys
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from flipkit.course.outline import use_lessons
from flipkit.errors import FlipkitError
from flipkit.hosting.wheel import write_flipkit_wheel

_WHEELS = "flipkit-*.whl"
_POST_BUILD = """#!/usr/bin/env bash
set -euo pipefail

# This deletes files, so it must never run in the teacher's own folder.
[[ "${REPO_DIR:-}" -ef . ]] || { echo "postBuild is only for repo2docker to run." >&2; exit 1; }

mkdir -p "$HOME/.jupyter"
cp binder/jupyter_server_config.py "$HOME/.jupyter/"

# Students get this folder as their own. What marks their answers was installed with flipkit.
rm -rf teacher .git binder/flipkit-*.whl
mkdir .lessons
for each in *; do [[ "$each" == binder ]] || mv -- "$each" .lessons/; done
mv .lessons lessons

# Solved now, the standard duel is ready for every student.
python -c "from flipkit import flipseven; flipseven.duel(flipseven.Rules(), progress=False)"
"""
_SERVER_CONFIG = """from flipkit.hosting.server.config import configure

c = get_config()
configure(c)
c.LabApp.default_url = "/lab/tree/lessons/course.ipynb"
"""


def has_binder(folder: Path) -> bool:
    return any((folder / "binder").glob(_WHEELS))


def write_binder(folder: Path) -> None:
    """flipkit is on no package index, so the folder gets the installed copy, as a wheel."""
    binder = folder / "binder"
    if (binder / "postBuild").exists() and not has_binder(folder):
        raise FlipkitError(f"{binder} was not made by this command. Move it, and publish again.")
    use_lessons(folder)
    try:
        binder.mkdir(exist_ok=True)
        wheel = write_flipkit_wheel(binder, for_a_browser=False)
        for older in set(binder.glob(_WHEELS)) - {wheel}:
            older.unlink()
        added = [line for line in _lines(binder / "requirements.txt") if "flipkit-" not in line]
        ours = ["-c flipkit-pins.txt", f"./binder/{wheel.name}"]
        files = {
            binder / "requirements.txt": [*ours, *added],
            binder / "flipkit-pins.txt": _pins(),
            binder / "runtime.txt": ["python-{}.{}".format(*sys.version_info)],
            binder / "postBuild": _POST_BUILD.splitlines(),
            binder / "jupyter_server_config.py": _SERVER_CONFIG.splitlines(),
            folder / ".gitignore": [*dict.fromkeys([*_lines(folder / ".gitignore"), "/teacher/"])],
        }
        for path, lines in files.items():
            path.write_bytes("\n".join([*lines, ""]).encode())
        (binder / "postBuild").chmod(0o755)
    except OSError as error:
        fix = "Choose a folder that you can write to."
        raise FlipkitError(f"can't write in {binder}: {error.strerror}. {fix}") from error


def _lines(path: Path) -> list[str]:
    return (
        path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        if path.is_file()
        else []
    )


def _pins() -> list[str]:
    """Binder gets the versions that the lessons were tried with here."""
    pins = set()
    for need in metadata.requires("flipkit") or ():
        name = re.split(r"[^\w.-]", need)[0]
        with suppress(metadata.PackageNotFoundError):
            pins |= set() if ";" in need else {f"{name}=={metadata.version(name)}"}
    return sorted(pins)
