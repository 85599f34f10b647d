"""The order of the course: its units, what each lesson needs, its paths and its standards."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from flipkit.course import outline, written
from flipkit.course.outline import Entry
from flipkit.course.syllabus import all_needed, following, in_order, standards_of, units
from flipkit_widgets.lessons import Course
from flipkit_widgets.lessons.course_page import _course
from support.lessons import new_lesson
from support.widgets import open_widget

PATHS = sorted({path for lesson in written() for path in lesson.paths})
SAMPLES = Path(__file__).parents[1] / "samples"


def numbers(lessons):
    return [lesson.number for lesson in lessons]


@pytest.mark.parametrize("path", ["the whole course", *PATHS])
def test_no_path_skips_a_lesson_that_it_needs(path):
    taught = set()
    for lesson in in_order(written()):
        if path in lesson.paths or path not in PATHS:
            assert set(lesson.needs) <= taught, f"{lesson.label} needs {lesson.needs}"
            taught.add(lesson.number)


def test_each_lesson_has_a_place_of_its_own_and_each_path_ends_with_the_project():
    orders = [lesson.order for lesson in in_order(written())]
    assert orders == sorted(set(orders)), "a unit's lessons must come together"
    assert all(lesson.unit and lesson.paths for lesson in written())
    assert len(PATHS) == 4
    for path in PATHS:
        assert numbers(each for each in in_order(written()) if path in each.paths)[-1] == 12


def test_the_manual_has_the_same_paths_and_needs():
    manual = (Path(__file__).parents[2] / "docs/teaching.md").read_text("utf-8")
    for path in PATHS:
        on_it = numbers(each for each in in_order(written()) if path in each.paths)
        assert f"| {path} | {', '.join(map(str, on_it))} |" in manual
    rows = re.findall(r"(?m)^\|[^|]*\| (\d+) \|[^|]+\|[^|]+\|([\d, ]*)\|$", manual)
    needs = [(str(e.number), ", ".join(map(str, e.needs))) for e in in_order(written())]
    assert [(number, needed.strip()) for number, needed in rows] == needs


def test_standards_are_written_one_way():
    shapes = {
        "Common Core": r"(7\.SP|HSS-[A-Z]{2})\.[A-C]\.\d( \(\+\))?",
        "GCSE (England)": r"P[1-8]|P9 \(Higher\)",
    }
    for lesson in written():
        for framework in lesson.standards:
            for code, _ in standards_of(lesson, framework):
                assert re.fullmatch(shapes.get(framework, "[^a-su-z]+|.* to .*"), code), lesson.name


def lesson(number, **about):
    return Entry(folder=Path(f"{number:02}-x"), title=f"No. {number}", number=number, **about)


ONE = lesson(1, unit="Start", order=10, paths=("Short",))
NINE = lesson(9, unit="Start", order=20, needs=(1,))
TWO = lesson(2, unit="End", order=30, needs=(9,), paths=("Short",))
COPY, EXTRA = replace(ONE, number=300, copy_of=1), lesson(200)
ALL = [COPY, ONE, TWO, NINE, EXTRA]


def test_teaching_order_is_not_number_order_and_a_teachers_own_lessons_find_a_place():
    found = {unit: numbers(members) for unit, members in units(ALL).items()}
    assert found == {"Start": [1, 300, 9], "End": [2], "More lessons": [200]}
    assert numbers(all_needed(TWO, ALL)) == [1, 9]


def test_next_follows_the_order_and_the_path():
    assert [following(each, ALL) for each in ALL] == [NINE, NINE, None, TWO, None]
    assert following(ONE, ALL, "Short") == TWO


def test_a_lessons_cards_say_where_it_comes_and_what_is_next():
    tenth = new_lesson(10)
    assert "Lesson 10 · Working out chances" in open_widget(tenth.start()).view["about"]
    assert open_widget(tenth.hand_in()).view["next"][""]["page"] == "06-waiting"
    assert open_widget(new_lesson(12).hand_in()).view["next"][""] is None


def test_a_version_of_a_lesson_from_before_there_were_units_keeps_its_place(tmp_path, monkeypatch):
    (tmp_path / "teacher/mine").mkdir(parents=True)
    (tmp_path / "teacher/mine/about.json").write_text('{"format": 1, "title": "Mine", "number": 4}')
    monkeypatch.setenv("FLIPKIT_LESSONS", str(tmp_path))
    fourth = Course()._course["lessons"][3]
    assert (fourth["title"], list(fourth["needs"])) == ("Mine", [3])


def test_a_published_lesson_of_format_2_opens_in_its_unit(monkeypatch):
    monkeypatch.setenv("FLIPKIT_LESSONS", str(SAMPLES / "published-v2"))
    assert following(outline.entry(3), written()).title == "Is seven lucky?"
    assert outline.entry("dice").core_minutes == 30


def test_the_course_page_runs_no_lesson_and_marks_what_is_taught_in_part(monkeypatch):
    monkeypatch.setattr(_course, "load", lambda number: pytest.fail(f"ran lesson {number}"))
    course = Course()._course
    assert course["units"][0] == ("How luck behaves", [1, 2, 3, 4])
    assert [each["when"] for each in course["checks"]] == ["before", "after"]
    third = dict(zip(course["frameworks"], course["lessons"][2]["standards"], strict=True))
    assert ("HSS-CP.B.9 (+)", True) in third["Common Core"]
