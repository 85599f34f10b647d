"""What `flipkit site` puts in a site and in its folder. Nothing here downloads anything."""

import ast
import json
import shutil
import zipfile

import pytest
from click.testing import CliRunner

from flipkit.cli import _site, main
from flipkit.course import Question, load, outline, written
from flipkit.course.exercises import CodeExercise
from flipkit.course.steps import Explore, Prediction, Writing
from flipkit.hosting._answers import _blank_answers
from flipkit.hosting.site import _downloads
from flipkit.hosting.site._folder import MANIFEST, publish
from flipkit.hosting.site._pages import read_notebooks
from flipkit.hosting.wheel import write_flipkit_wheel
from support.servers import ROOT, write_notebook


def refusal(*arguments):
    done = CliRunner().invoke(main, ["site", *map(str, arguments)])
    assert done.exit_code == 2, done.output
    return done.output


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(folder.name.encode())
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in files}


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    with zipfile.ZipFile(write_flipkit_wheel(folder)) as wheel:
        wheel.extractall(folder)
    return folder / "flipkit" / "_lessons"


def test_the_wheel_has_no_guide_or_key(unpacked):
    names = set(contents(unpacked))
    assert not [name for name in names if "guide" in name or name.endswith(".ipynb")]
    for lesson in written():
        needed = {path.name for path in lesson.folder.iterdir() if path.is_file()}
        needed -= {"guide.md", "guide.html", "worksheet.html"}
        assert {f"teacher/{lesson.name}/{name}" for name in needed} <= names


SOLUTIONS_THAT_LESSONS_RUN = {13: {"any", "just-one"}, 14: {"kind"}}


@pytest.mark.parametrize("number", [lesson.number for lesson in written()])
def test_a_lesson_keeps_its_steps_and_loses_the_teachers_notes(number, unpacked, monkeypatch):
    whole = load(number)
    stubs = [step.function(solved=False) for step in whole.all(CodeExercise)]
    monkeypatch.setattr(outline, "lessons_dir", lambda: unpacked)
    students = load(number)

    assert students is not whole
    assert list(students.steps) == list(whole.steps)
    assert students.notes is None
    assert not any(step.truth for step in students.all(Prediction))
    assert not any(step.notice for step in students.all(Explore))
    assert not any(good for step in students.all(Writing) for _, good in step.questions)
    assert not any(part.answer for part in students.on_paper if isinstance(part, Question))
    for step, stub in zip(students.all(CodeExercise), stubs, strict=True):
        names = {}
        exec(stub, names)
        assert step.is_untouched(names[step.solution.__name__]), "the stub counts as a try"
    kept = {step.key for step in students.all(CodeExercise) if not step.is_untouched(step.solution)}
    assert kept == SOLUTIONS_THAT_LESSONS_RUN.get(number, set())


def test_questions_that_are_unpacked_into_a_step_still_load():
    (call,) = ast.parse("lesson.write(*first, *others)").body
    _blank_answers(call.value)
    assert ast.unparse(call) == "lesson.write(*first, *others)"


def test_saved_output_is_not_published(tmp_path):
    write_notebook(tmp_path / "mine.ipynb", ["print(answer)"])
    notebook = json.loads((tmp_path / "mine.ipynb").read_bytes())
    notebook["cells"][0]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "42"}]
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    assert read_notebooks(tmp_path)["mine"].cells[0].outputs == []


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"nbformat": 4, "cells": 3}', "\0"])
def test_a_broken_notebook_is_named(tmp_path, text):
    (tmp_path / "bad.ipynb").write_text(text, encoding="utf-8")
    assert "bad.ipynb is not a notebook" in refusal(tmp_path / "out", "--lessons", tmp_path)


@pytest.mark.parametrize("manifest", [None, "", "[]", '{"format": 1}'])
def test_a_folder_that_is_not_its_own_is_left_alone(tmp_path, manifest):
    folder = fill(tmp_path / "mine", "index.html")
    if manifest is not None:
        (folder / MANIFEST).write_text(manifest, encoding="utf-8")
    assert "left alone" in refusal(folder)
    assert "Name a new folder" in refusal(folder / "index.html")
    assert contents(folder) == {"index.html": "mine"}


def test_a_newer_site_is_refused(tmp_path):
    (tmp_path / MANIFEST).write_text('{"format": 2}', encoding="utf-8")
    assert "newer flipkit" in refusal(tmp_path)


def test_a_rebuild_replaces_only_what_it_made(tmp_path):
    folder = fill(tmp_path / "old", "index.html", "play.html", "jupyter/a.js", "CNAME", ".git/HEAD")
    shutil.copy(ROOT / "tests" / "samples" / "site-manifest-v1.json", folder / MANIFEST)
    publish(fill(tmp_path / "new", "index.html", "jupyter/b.js"), folder)
    kept = {"CNAME": "old", ".git/HEAD": "old"}
    assert contents(folder) == {"index.html": "new", "jupyter/b.js": "new", **kept}

    with pytest.raises(_site.FlipkitError, match="Move that file"):
        publish(fill(tmp_path / "clash", "index.html", "CNAME"), folder)
    assert contents(folder)["index.html"] == "new"


def test_missing_tools_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    assert "Install Node.js" in refusal(tmp_path / "out")
    monkeypatch.setattr(_site, "find_spec", lambda name: None)
    assert '".[site]"' in refusal(tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_download_is_kept_only_if_it_finished(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_CACHE", str(tmp_path))

    def client(status):
        script = f"import sys; open(sys.argv[-1] + '/{status}.tgz', 'w'); sys.exit({status})"
        monkeypatch.setattr(
            _downloads, "_program", lambda _: [_downloads.sys.executable, "-c", script]
        )

    client(1)
    assert "Check the network" in refusal(tmp_path / "out")
    client(0)
    assert _downloads.fetch_pyodide().name == "0.tgz"
    client(1)
    assert _downloads.fetch_pyodide().name == "0.tgz"
