"""Lint the JavaScript with Biome, and check its source's types with tsc. Run `npm ci` first.

python tools/check_js.py [--fix] [FILE...]

`--fix` lets Biome format the files, and mend what it safely can.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
UNCHECKED = ROOT / "tools" / "unchecked_js.txt"


def unchecked() -> set[str]:
    lines = UNCHECKED.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def every_file() -> set[str]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.js", "*.ts"]
    names = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").splitlines()
    return {name for name in names if (ROOT / name).exists()}


def program(name: str) -> str:
    found = shutil.which(name, path=ROOT / "node_modules" / ".bin")
    return found or sys.exit(f"{name} is not installed. Run `npm ci` in {ROOT}.")


def passes_biome(files: list[str], fix: bool) -> bool:
    flags = ["--error-on-warnings", *(["--write"] if fix else [])]
    return subprocess.call([program("biome"), "check", *flags, *files], cwd=ROOT) == 0


def passes_tsc(left_out: set[str]) -> bool:
    """tsc has to read the older files to know what they export, so drop what it says of them."""
    command = [program("tsc"), "--checkJs", "--pretty", "false"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    reports = re.findall(r"^\S.*(?:\n .*)*", ran.stdout + ran.stderr, re.MULTILINE)
    faults = [report for report in reports if report.partition("(")[0] not in left_out]
    print(*faults, sep="\n")
    return not faults and (ran.returncode == 0 or bool(reports))


def main(arguments: list[str]) -> int:
    named = {
        Path(name).resolve().relative_to(ROOT).as_posix() for name in arguments if name != "--fix"
    }
    everything, older = every_file(), unchecked()
    files = (named or everything) - older
    gone = sorted(older - everything)
    for name in gone:
        print(f"{name} has moved or gone. Change its line in {UNCHECKED.name}.")
    is_tidy = not files or passes_biome(sorted(files), "--fix" in arguments)
    is_typed = passes_tsc(everything - files)
    return 0 if is_tidy and is_typed and not gone else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
