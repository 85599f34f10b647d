"""binder/, as far as it can be tried without Docker."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from support.browser import run_in_lab, visit
from support.installs import clone, install, need, need_python, run
from support.servers import ROOT, LabServer
from support.students import open_first_lesson, save_work, take_five_throws

RUNTIME = (ROOT / "binder" / "runtime.txt").read_text(encoding="utf-8").strip()
VERSION = RUNTIME.removeprefix("python-")

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Binder runs only on Linux")


class BinderServer(LabServer):
    """The server in a home folder that postBuild has prepared."""

    def __init__(self, home, programs, env):
        self.python, self.env = programs / "python", env
        super().__init__(home)

    def add_lessons(self):
        """They are there."""

    def environment(self):
        return self.env

    def command(self, program, port):
        return [part for part in super().command(program, port) if "--config" not in part]


def test_repo2docker_accepts_it(tmp_path):
    user = ("--user-id", "1000", "--user-name", "jovyan")
    dockerfile = run(sys.executable, "-m", "repo2docker", "--no-build", *user, ROOT, cwd=tmp_path)
    assert f"conda environment for python={VERSION}" in dockerfile
    copy, pip = (
        dockerfile.index("src/ ${REPO_DIR}"),
        dockerfile.index('-r "binder/requirements.txt"'),
    )
    assert copy < pip < dockerfile.index("RUN ./binder/postBuild")


def test_post_build_will_not_empty_a_checkout(tmp_path):
    (tmp_path / "tests").mkdir()
    command = [need("bash"), ROOT / "binder" / "postBuild"]
    done = subprocess.run(command, cwd=tmp_path, env={"HOME": tmp_path}, capture_output=True)
    assert b"only for repo2docker" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["tests"]


def test_its_steps_give_a_lesson_in_voila_and_in_jupyterlab(tmp_path, page):
    python = need_python(VERSION)
    home = clone(tmp_path / "jovyan")
    programs = install(tmp_path / "env", python, "-r", "binder/requirements.txt", cwd=home)
    env = {
        "HOME": str(home),
        "BINDER_REQUEST": "v2/gh/school/flipkit/HEAD",
        "REPO_DIR": str(home),
        "PATH": f"{programs}{os.pathsep}{os.defpath}",
        "FLIPKIT_CACHE": str(home / ".cache"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "jupyter/lab/user-settings"),
    }
    run(home / "binder" / "postBuild", cwd=home, env=env)

    assert len(list((home / ".cache").glob("duel-*.table"))) == 1
    assert {path.suffix for path in (home / "lessons").glob("[!.]*")} == {".ipynb"}
    assert not (home / ".git").exists()
    where = run(programs / "python", "-c", "import flipkit; print(flipkit)", cwd=home, env=env)
    assert "site-packages" in where

    server = BinderServer(home, programs, env)
    try:
        visit(page, server.url("course"))
        open_first_lesson(page)
        notice = page.locator(".fk-binder")
        expect(notice).to_contain_text("Before you leave, press Save my work")
        take_five_throws(page)  # an interactive, though its folder has gone from here
        expect(notice).to_contain_text("isn't in a file yet")
        save_work(page)
        expect(notice).to_contain_text("Before you leave")

        page.goto(f"{server.base}lab")
        expect(page.locator(".jp-Notebook h1")).to_contain_text("Questions about luck")
        run_in_lab(page, server, name="01-your-call")
        lesson = page.locator('.ls-step[data-step="throws"]')
        expect(lesson).to_have_attribute("data-state", "done")  # the same work, in both
        page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(0)")
        page.get_by_role("radio").first.check()
        page.get_by_role("button", name="Lock it in").first.click()
        expect(page.locator('.ls-step[data-step=":start"]')).to_contain_text("2 of")
    finally:
        server.stop()


def test_the_manual_warns_when_a_session_ends():
    manual = " ".join((ROOT / "docs" / "binder.md").read_text(encoding="utf-8").split())
    assert "session ends soon after its last kernel, and at six hours" in manual
