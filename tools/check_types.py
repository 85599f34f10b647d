"""Run mypy on the source, and on the interactives in each lesson's folder."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COPIES = Path(".mypy_cache") / "lessons"


def copy_lessons() -> dict[str, str]:
    """ "01-your-call" is no name for a package, so copy each under the name that it runs as."""
    shutil.rmtree(ROOT / COPIES, ignore_errors=True)
    homes = {}
    for source in sorted(ROOT.glob("lessons/teacher/*/lesson.py")):
        copy = COPIES / f"flipkit_lesson_{int(source.parent.name.partition('-')[0])}"
        shutil.copytree(source.parent, ROOT / copy, ignore=shutil.ignore_patterns(source.name))
        (ROOT / copy / "__init__.py").touch()
        homes[f"{copy}/"] = f"{source.parent.relative_to(ROOT)}/"
    return homes


def main() -> int:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    homes = copy_lessons()
    command = [sys.executable, "-m", "mypy", *settings["tool"]["mypy"]["files"], *homes]
    ran = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    report = ran.stdout
    for copy, home in homes.items():
        report = report.replace(copy, home)
    print(report, end="")
    return ran.returncode


if __name__ == "__main__":
    sys.exit(main())
