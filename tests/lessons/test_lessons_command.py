from click.testing import CliRunner

from flipkit.cli import main
from flipkit.course import written

SOLUTION = 'if random.choice([\\"heads\\", \\"tails\\"]) == call:'


def run(*words):
    return CliRunner().invoke(main, ["lessons", *map(str, words)])


def test_the_students_copy_is_notebooks_with_no_key(tmp_path):
    assert run(tmp_path / "new" / "course").exit_code == 0
    files = list((tmp_path / "new" / "course").rglob("*"))
    assert {file.suffix for file in files} == {".ipynb"}
    assert {"course", *(lesson.name for lesson in written())} <= {file.stem for file in files}
    everything = "".join(file.read_text(encoding="utf-8") for file in files)
    assert SOLUTION not in everything
    assert "Luck often makes a gap" not in everything


def test_the_teachers_copy_adds_guides_and_keys(tmp_path):
    assert run(tmp_path, "--teacher").exit_code == 0
    teacher = tmp_path / "teacher"
    assert SOLUTION in (teacher / "01-your-call-key.ipynb").read_text(encoding="utf-8")
    assert "<h2>Worked key</h2>" in (teacher / "01-your-call-guide.html").read_text("utf-8")


def test_a_changed_file_is_kept_and_a_missing_one_comes_back(tmp_path):
    run(tmp_path)
    (tmp_path / "01-your-call.ipynb").write_text("mine", encoding="utf-8")
    (tmp_path / "course.ipynb").unlink()
    result = run(tmp_path)
    assert "Copied 1 file " in result.output
    assert "Kept your changed 01-your-call.ipynb" in result.output
    assert (tmp_path / "01-your-call.ipynb").read_text(encoding="utf-8") == "mine"


def test_a_folder_that_cannot_be_made_is_a_plain_mistake(tmp_path):
    (tmp_path / "file").touch()
    result = run(tmp_path / "file")
    assert result.exit_code == 2
    assert "Choose a folder" in result.output
