"""tools/check_js.py, run on a small project of its own."""

import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MOST_UNCHECKED = 124  # lower it as files go, and never raise it

GOOD = "/** @param {number} count */\nexport const double = (count) => count * 2;\n"
LINT_FAULT = GOOD.replace("count * 2", "count == 2")
TYPE_FAULT = GOOD.replace("count * 2", "count.length")


@pytest.mark.parametrize("old", [LINT_FAULT, TYPE_FAULT], ids=["lint", "type"])
def test_a_fault_in_a_listed_file_is_left_alone(check_js, old):
    status, said = check_js(old=old, new=GOOD)
    assert status == 0, said


@pytest.mark.parametrize(
    ("new", "named"),
    [(LINT_FAULT, "noDoubleEquals"), (TYPE_FAULT, "TS2339"), (GOOD.replace(" * ", "*"), "format")],
    ids=["lint", "type", "format"],
)
def test_a_fault_in_a_new_file_is_caught(check_js, new, named):
    status, said = check_js(old=GOOD, new=new)
    assert status == 1 and named in said and "new.js" in said


def test_a_listed_file_that_has_gone_must_leave_the_list(check_js):
    status, said = check_js(new=GOOD)
    assert status == 1 and "widgets/old.js has moved or gone" in said


def test_the_list_of_unchecked_files_cannot_grow():
    listed = runpy.run_path(str(ROOT / "tools/check_js.py"))["unchecked"]()
    assert len(listed) <= MOST_UNCHECKED, "A new file must pass the checks."
