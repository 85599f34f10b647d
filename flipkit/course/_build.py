"""The files that are built from a lesson's source and kept in the repository."""

from pathlib import Path

from flipkit.course._guide import guide
from flipkit.course._notebook import notebook
from flipkit.course._script import Script
from flipkit.paths import lessons_dir


def built_files(script: Script) -> dict[Path, str]:
    return {
        lessons_dir() / f"{script.entry.name}.ipynb": notebook(script),
        script.entry.folder / "guide.md": guide(script),
    }
