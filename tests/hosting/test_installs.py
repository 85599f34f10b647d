"""flipkit as a teacher installs it: far from the checkout, on a machine that isn't UTF-8."""

import os
from pathlib import Path

import pytest

from support import teachers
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
    def __init__(self, folder, programs, *flags):
        self.python = programs / "flipkit"
        super().__init__(folder, *flags, env=ASCII_LOCALE)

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


def check_a_teachers_own_lessons(programs, home, page):
    def flipkit(*words):
        run(programs / "flipkit", *words, cwd=home, env=ASCII_LOCALE)

    teachers.write_and_publish(flipkit, home)
    server = InstalledServer(home, programs, "--lessons", "my-course")
    try:
        teachers.answer_both(page, server, home)
    finally:
        page.goto("about:blank")
        server.stop()
    marks = teachers.marks(flipkit, home)
    dice, three = marks["dice"], marks["03-counting"]
    assert (dice["Mark"], dice["Out of"], dice["Right first time"]) == ("2", "2", "1")
    assert (three["Mark"], three["03-counting, Three coins: mark"]) == ("2", "1")


def check_them_on_binder(programs, repo):
    """repo2docker's steps, in place of the flipkit that was there."""
    python = programs / "python"
    assert (repo / ".gitignore").read_text("utf-8") == "/teacher/\n"
    wanted = ("--reinstall-package=flipkit", "-r", "binder/requirements.txt")
    uv("pip", "install", "--python", python, *wanted, cwd=repo)
    env = {"HOME": str(repo), "REPO_DIR": str(repo), "PATH": f"{programs}{os.pathsep}{os.defpath}"}
    run(repo / "binder/postBuild", cwd=repo, env=env)
    assert {path.suffix for path in (repo / "lessons").iterdir()} == {".ipynb"}
    assert (repo / "lessons/dice.ipynb").is_file()
    keys = (
        "from flipkit.course import load; import flipkit.hosting.server.config; "
        "print(load(3).steps['two'].value, load(3).notes, [*load('dice').steps.values()][2].value)"
    )
    assert run(python, "-c", keys, cwd=repo).split() == ["3/8", "None", "1/6"]


def test_from_a_wheel_on_the_oldest_python(tmp_path, home, page):
    python = need_python(PYTHONS[0])
    uv("build", "--out-dir", tmp_path, clone(tmp_path / "repo"), cwd=home)  # by way of an sdist
    (wheel,) = tmp_path.glob("*.whl")
    programs = install(tmp_path / "env", python, *PINS, wheel)
    check_commands(programs, home, page)
    check_a_teachers_own_lessons(programs, home, page)
    if os.name != "nt":
        check_them_on_binder(programs, home / "my-course")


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
