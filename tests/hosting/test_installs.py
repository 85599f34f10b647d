"""flipkit as a teacher installs it: far from the checkout, on a machine that isn't UTF-8."""

from pathlib import Path

import pytest

from support.browser import visit
from support.installs import ASCII_LOCALE, PYTHONS, clone, install, need_python, run, uv
from support.servers import ROOT, Server
from support.students import open_first_lesson, take_five_throws

PINS = ("-c", ROOT / "constraints.txt")
# The suite runs on one Python. These read and write files, or look at bytecode.
TESTS_TO_REPEAT = (
    "engine/test_records.py",
    "engine/test_rules.py",
    "classroom/test_read_flips.py",
    "classroom/test_pool.py",
    "lessons/test_code_checks.py",
    "lessons/test_marking.py",
)


class InstalledServer(Server):
    def __init__(self, folder, programs):
        self.python = programs / "flipkit"
        super().__init__(folder, env=ASCII_LOCALE)

    def add_lessons(self):
        """It serves the ones that it came with."""

    def kernel_settings(self):
        commands = [kernel.cmdline() for kernel in self.kernels().values()]
        assert commands
        return [Path(words[words.index("-f") + 1]).read_text("utf-8") for words in commands]

    def command(self, program, port):
        return ["play", "--no-browser", f"--port={port}"]


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "A Teacher"
    folder.mkdir()
    return folder


def check_commands(programs, home, page):
    encoding = "import locale; print(locale.getpreferredencoding())"
    assert "utf" not in run(programs / "python", "-c", encoding, cwd=home, env=ASCII_LOCALE).lower()

    run(programs / "flipkit", "lessons", "mine", cwd=home, env=ASCII_LOCALE)
    copied = {path.name: path.read_bytes() for path in (home / "mine").iterdir()}
    assert copied == {path.name: path.read_bytes() for path in (ROOT / "lessons").glob("*.ipynb")}

    server = InstalledServer(home, programs)
    try:
        visit(page, server.url("course"))
        open_first_lesson(page)
        take_five_throws(page)
        assert all("curve_secretkey" in keys for keys in server.kernel_settings()), "unencrypted"
    finally:
        page.goto("about:blank")
        server.stop()


def test_from_a_wheel_on_the_oldest_python(tmp_path, home, page):
    python = need_python(PYTHONS[0])
    uv("build", "--out-dir", tmp_path, clone(tmp_path / "repo"), cwd=home)  # by way of an sdist
    (wheel,) = tmp_path.glob("*.whl")
    check_commands(install(tmp_path / "env", python, *PINS, wheel), home, page)


@pytest.mark.parametrize("resolution", ["highest", "lowest-direct"])
def test_without_the_pins(tmp_path, home, page, resolution):
    """The newest versions that pyproject.toml allows, and the oldest."""
    wanted = (f"--resolution={resolution}", "-r", ROOT / "pyproject.toml")
    programs = install(tmp_path / "env", need_python(PYTHONS[0]), *wanted)
    uv("pip", "install", "--python", programs.parent, "--no-deps", ROOT, cwd=home)
    check_commands(programs, home, page)


def test_from_a_git_url_on_the_newest_python(tmp_path, home, page):
    python = need_python(PYTHONS[-1])
    repo = clone(tmp_path / "repo")
    programs = install(tmp_path / "env", python, *PINS, f"git+{repo.as_uri()}")
    check_commands(programs, home, page)

    uv("pip", "install", "--python", programs.parent, *PINS, "pytest", "playwright", cwd=home)
    tests = [repo / "tests" / name for name in TESTS_TO_REPEAT]
    run(programs / "pytest", "-q", "-m", "not browser", *tests, cwd=home, env=ASCII_LOCALE)
