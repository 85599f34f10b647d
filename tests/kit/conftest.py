import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
KIT = "widgets/flipkit_widgets/kit"


@pytest.fixture
def check_js(tmp_path):
    """Runs tools/check_js.py on the kit and these files, of which old.js is listed as unchecked."""
    if not (ROOT / "node_modules").is_dir():
        pytest.skip("run `npm ci` first")
    for folder in ("tools", "widgets"):
        (tmp_path / folder).mkdir()
    for name in ("biome.json", "tsconfig.json", "tools/check_js.py"):
        shutil.copy(ROOT / name, tmp_path / name)
    shutil.copytree(ROOT / KIT, tmp_path / KIT)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    older = (ROOT / "tools/unchecked_js.txt").read_text("utf-8").splitlines()
    listed = ["widgets/old.js", *(name for name in older if name.startswith(KIT))]
    (tmp_path / "tools/unchecked_js.txt").write_text("\n".join(listed), encoding="utf-8")
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)

    def run(**files):
        for name, text in files.items():
            (tmp_path / "widgets" / f"{name}.js").write_text(text, encoding="utf-8", newline="\n")
        command = [sys.executable, tmp_path / "tools/check_js.py"]
        ran = subprocess.run(command, capture_output=True, encoding="utf-8")
        return ran.returncode, ran.stdout + ran.stderr

    return run
