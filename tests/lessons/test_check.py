"""The check before and after: its questions, a student's one try, and what the teacher is told."""

import csv
import io
import json
import re
from collections import Counter
from itertools import permutations, product
from math import comb
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook
from playwright.sync_api import expect

from flipkit.classroom import Pool
from flipkit.classroom.codes.checks import check_in
from flipkit.classroom.printing import printable
from flipkit.classroom.publishing import prepare
from flipkit.cli import main
from flipkit.course import load, score
from flipkit.course.before_after import report
from flipkit.course.before_after.change import ClassCheck, paired_change
from flipkit.course.before_after.scores import students_in
from flipkit.course.cells import from_text
from flipkit.course.loading import Run, run_master
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.hosting.wheel import write_flipkit_wheel
from flipkit.paths import lessons_dir
from flipkit_widgets.classroom.projector import Projector
from flipkit_widgets.lessons import Marking
from support.browser import check_access, overflows, visit
from support.lessons import card_of, new_lesson
from support.widgets import act, open_widget, saved, sent

BEFORE, AFTER = 98, 99
both_forms = pytest.mark.parametrize("form", [BEFORE, AFTER])


def key_words(form, lesson):
    question = load(form).steps[f"q{lesson}"]
    return question.options[question.answer]


def share(happens, trials=4000):
    rng = Random(1)
    return sum(happens(rng) for _ in range(trials)) / trials


def stretch(length):
    return lambda rng: bool(re.search("a{5}|b{5}", "".join(rng.choices("ab", k=length))))


def any_of(*chances):
    return lambda rng: any(rng.random() < chance for chance in chances)


def lopsided(games, wins):
    return lambda rng: not games - wins < sum(rng.choices([0, 1], k=games)) < wins


def best_wins(people):
    return lambda rng: rng.choices(range(people), [2] + [1] * (people - 1)) == [0]


@pytest.mark.parametrize(
    ("form", "lesson", "happens"),
    [
        (BEFORE, 2, stretch(50)),
        (AFTER, 2, stretch(40)),
        (BEFORE, 13, any_of(0.3, 0.4)),
        (AFTER, 13, any_of(0.5, 0.3)),
        (BEFORE, 6, any_of(*[1 / 20] * 20)),
        (AFTER, 6, any_of(*[1 / 50] * 50)),
        (BEFORE, 8, lopsided(10, 7)),
        (AFTER, 8, lopsided(12, 8)),
        (BEFORE, 11, best_wins(10)),
        (AFTER, 11, best_wins(9)),
    ],
)
def test_a_chance_is_what_acting_out_the_question_gives(form, lesson, happens):
    question, seen = load(form).steps[f"q{lesson}"], 100 * share(happens)
    gaps = {
        id_: abs(int(re.search(r"\d+", text)[0]) - seen) for id_, text in question.options.items()
    }
    assert min(gaps, key=gaps.get) == question.answer
    assert gaps[question.answer] < 4


@pytest.mark.parametrize(("form", "rare", "wanted"), [(BEFORE, 20, 3), (AFTER, 25, 4)])
def test_the_one_who_needs_more_easy_things_wins_the_race(form, rare, wanted):
    def wins(rng):
        got = 0
        while got < wanted:
            if rng.randrange(rare) == 0:
                return False
            got += rng.randrange(2)
        return True

    assert share(wins) > 0.7
    assert key_words(form, 15) in ("Raj, by a long way", "Uma, by a long way")


@pytest.mark.parametrize(("form", "things"), [(BEFORE, "xxxooo"), (AFTER, "xxxxoooo")])
def test_the_third_draw_is_what_listing_every_order_gives(form, things):
    thirds = [order[2] for order in permutations(things, 3) if order[:2] == ("x", "x")]
    assert key_words(form, 10) == f"1 in {len(thirds) / thirds.count('x'):g}"


@pytest.mark.parametrize(
    ("lesson", "before", "after"),
    [
        (1, "Asha 20, Ben 20", "Kofi 30, Lena 30"),
        (3, "4 times", "3 times"),
        (4, "Exactly 1 in 4", "Exactly 1 in 5"),
        (5, "Keep", "Keep"),
        (7, "Ivy", "Mei"),
        (9, "The report doesn't", "The report doesn't"),
        (12, "Star", "Ship"),
        (14, "3 cars", "3 towers"),
    ],
)
def test_the_other_keys_are_what_working_on_paper_gives(lesson, before, after):
    assert key_words(BEFORE, lesson).startswith(before)
    assert key_words(AFTER, lesson).startswith(after)


def test_the_forms_are_twins_in_new_settings():
    before, after = (load(form).steps for form in (BEFORE, AFTER))
    assert list(before) == list(after)
    assert sorted(question.about for question in before.values()) == list(range(1, 16))
    for one, twin in zip(before.values(), after.values(), strict=True):
        assert len(one.tempting) == len(twin.tempting) > 0
        assert one.title != twin.title
        assert one.answer != twin.answer
        assert not re.search(r"(?i)\b(coins?|cards?|flips?)\b", one.prompt + twin.prompt)


@both_forms
def test_neither_place_nor_length_gives_the_answer_away(form):
    questions = load(form).steps.values()
    assert all(len(set(each.options.values())) == 4 for each in questions)
    assert sorted(Counter(each.answer for each in questions).values()) == [3, 4, 4, 4]
    for extreme in (max, min):
        by_length_alone = 0
        for each in questions:
            lengths = [len(text) for text in each.options.values()]
            if len(each.options[each.answer]) == extreme(lengths):
                by_length_alone += 1 / lengths.count(extreme(lengths))
        assert by_length_alone <= len(questions) / 3, extreme


@both_forms
def test_its_files_are_built_and_only_the_guide_has_the_key(form):
    master = load(form).entry.folder / "lesson.py"
    for path, content in prepare(master, lessons_dir()).files.items():
        if path.suffix != ".html":
            assert path.read_bytes() == content, f"run: flipkit publish {master} --out lessons"
    assert master.with_name("guide.md").read_text("utf-8").count("\nAnswer: **") == 15
    sheet = printable(form).html
    assert sheet.count('class="question"') == 15
    assert "Answer:" not in sheet
    assert "misconception" not in sheet


@both_forms
def test_it_is_in_the_wheel_for_binder_and_the_static_site(form, wheel):
    master = wheel.read(f"flipkit/_lessons/teacher/{load(form).entry.name}/lesson.py").decode()
    script = run_master(from_text(master), Run("lesson.py", Path("lesson"), form))
    keys = [(key, step.answer) for key, step in script.steps.items()]
    assert keys == [(key, step.answer) for key, step in load(form).steps.items()]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    with ZipFile(write_flipkit_wheel(tmp_path_factory.mktemp("wheel"))) as archive:
        yield archive


def test_a_student_has_one_try_and_is_told_nothing():
    def view_after(option):
        lesson = new_lesson(BEFORE)
        start, card = open_widget(lesson.start()), open_widget(lesson.predict("q4"))
        assert "Choose one" in act(card, "commit", given="")
        act(card, "commit", given=option)
        act(card, "commit", given="a")
        with pytest.raises(AssertionError, match="one try"):
            act(start, "start_again")
        return card

    right, wrong = view_after("b").view, view_after("c")
    assert {name for name in right if right[name] != wrong.view[name]} == {"guess"}
    second_tab = open_widget(new_lesson(BEFORE).predict("q4"), saved=saved(wrong))
    act(second_tab, "commit", given="b")
    assert second_tab.view["guess"] == "A bit over 1 in 4"


def work(form, name, author="", right=(), tempted=(), **more):
    """Right on the questions for some lessons, and tempted on others."""
    steps = load(form).steps
    chosen = {f"q{n}": steps[f"q{n}"].answer for n in right}
    chosen |= {f"q{n}": steps[f"q{n}"].tempting[0] for n in tempted}
    return Work(
        form, name, author or f"{Random(name).getrandbits(32):08x}", predictions=chosen, **more
    )


def test_a_score_is_out_of_the_questions_that_were_given():
    assert score(work(BEFORE, "Ada", right=[1, 2], tempted=[3])) == (2, 3, 15)
    assert score(work(AFTER, "Ada", right=[1], left_out=["q1", "q5", "q6"])) == (1, 1, 13)
    assert score(Work(AFTER, predictions={"q1": "z", "q2": 3, "other": "a"})) == (0, 0, 15)
    with pytest.raises(FlipkitError, match="not a check"):
        score(Work(1))


@pytest.mark.parametrize(
    ("befores", "afters", "pairs"),
    [
        (["Ada 1"], ["ada 2"], 1),  # on another computer
        (["Ada 1"], ["Ada_L 1"], 1),
        (["Ada 1"], ["Ben 1"], 0),  # who didn't press Not you?
        (["Sam 1", "Sam 2"], ["Sam 1", "Sam 2"], 2),
        (["Sam 1", "Sam 2"], ["Sam 3"], 0),
        ([" 1"], [" 2"], 0),
    ],
)
def test_two_forms_are_paired_only_when_they_are_surely_one_students(befores, afters, pairs):
    forms = [(BEFORE, who) for who in befores] + [(AFTER, who) for who in afters]
    students = students_in(work(form, *who.split(" "), right=[1]) for form, who in forms)
    assert sum(bool(each.before and each.after) for each in students) == pairs
    assert len(students) == len(forms) - pairs


@pytest.mark.parametrize("students", [3, 8, 30])
def test_the_interval_catches_the_true_change_about_as_often_as_it_says(students):
    for up, down in product([0.02, 0.1, 0.3, 0.6], [0.02, 0.1, 0.3]):
        caught = 0
        for gained in range(students + 1):
            for lost in range(students + 1 - gained):
                ways = comb(students, gained) * comb(students - gained, lost)
                chance = (
                    ways * up**gained * down**lost * (1 - up - down) ** (students - gained - lost)
                )
                caught += chance * (up - down in paired_change(gained, lost, students))
        assert caught > 0.92, (up, down)
    assert paired_change(0, 0, students).margin > 0


def a_class():
    """Ten did both forms. Six got over the gambler's fallacy, and nobody learnt lesson 6."""
    works = [work(BEFORE, "Absent later", right=[3], tempted=[4, 6])]
    for n in range(10):
        for form, knows in ((BEFORE, n < 2), (AFTER, n < 8)):
            right, tempted = ([3, 4], [6]) if knows else ([3], [4, 6])
            works.append(work(form, f"=Pupil {n}", right=right, tempted=tempted))
    return works


def test_the_change_is_for_those_who_did_both_forms():
    told = report.for_a_page(ClassCheck(a_class()))
    assert told["who"] == "10 students did both forms and 1 student did only the check before."
    fallacy = told["rows"][1]
    assert fallacy["before"] == {"right": "2 of 10", "tempted": 8}
    assert fallacy["after"] == {"right": "8 of 10", "tempted": 2}
    assert fallacy["change"]["text"] == "+60 points (+13 to +87)"  # 6/12 ± 1.96 × √(5/144)
    assert told["page"] == "06-waiting"
    assert "not been validated" in told["notes"][-1]


def test_with_only_the_check_before_the_advice_starts_with_what_other_lessons_need():
    works = [
        work(BEFORE, f"P{n}", right=[4] * (n < 3), tempted=[8, 4][: 1 + (n >= 3)]) for n in range(6)
    ]
    told = report.for_a_page(ClassCheck(works))
    assert told["page"] == "04-tails-due"
    assert re.search(r"3 of 6.*builds on lesson 3.*weakest.*lesson 8", told["advice"])
    assert not any(row["change"] or row["after"] for row in told["rows"])


def test_students_who_cannot_be_matched_are_compared_as_two_groups():
    works = [work(BEFORE, f"A{n}", tempted=[4]) for n in range(5)]
    works += [work(AFTER, f"B{n}", right=[4]) for n in range(5)]
    told = report.for_a_page(ClassCheck(works))
    assert told["rows"][0]["change"]["text"] == "+100 points (+39 to +100)"  # Newcombe's
    assert "two separate groups" in told["notes"][0]
    assert told["page"] is None


def files_of(works):
    return {f"{place}.json": each.hand_in().encode() for place, each in enumerate(works)}


def test_a_student_who_marks_their_own_hand_in_learns_nothing():
    def shown(**answers):
        page = open_widget(Marking())
        act(page, "add", files=files_of([work(BEFORE, "Ada", **answers)]))
        with pytest.raises(AssertionError, match="5 students"):
            act(page, "save_check", by_student=True)
        act(page, "export", form="csv")
        act(page, "export", form="xlsx")
        table, book = (buffers[0] for event, _, buffers in sent(page) if event == "fk:download")
        sheets = [list(sheet.values) for sheet in load_workbook(io.BytesIO(book))]
        return page._term, page._report, table, sheets

    assert shown(right=[4]) == shown(tempted=[4])


def test_the_command_marks_checks_beside_lessons(tmp_path):
    for name, content in files_of([*a_class(), Work(1, "Ada")]).items():
        (tmp_path / name).write_bytes(content)
    out = tmp_path / "marks.xlsx"
    said = CliRunner().invoke(main, ["mark", str(tmp_path), "-o", str(out)]).output
    assert "Right before 2 of 10, after 8 of 10. Change: +60 points" in said
    book = load_workbook(out)
    assert book.sheetnames == ["Gradebook", "01-your-call", "Check, scores", "Check, class"]
    assert ("=Pupil 5", 1, 3, 15, 2, 3, 15) in book["Check, scores"].values

    CliRunner().invoke(main, ["mark", str(tmp_path / "0.json"), "-o", str(out.with_suffix(".csv"))])
    rows = list(csv.reader(out.with_suffix(".csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["Absent later", "1", "3", "15", "", "", ""]


def code_from(each):
    """As the student's page makes it."""
    lesson = new_lesson(each.lesson)
    open_widget(
        lesson.start(), saved=json.loads(Work(each.lesson, each.name, each.author).hand_in())
    )
    for key, option in each.predictions.items():
        act(open_widget(lesson.predict(key)), "commit", given=option)
    (code,) = open_widget(lesson.hand_in()).view["codes"]
    return code


def test_result_codes_tell_the_same_story_and_the_projector_shows_only_progress():
    chat, pool = "\n".join(map(code_from, a_class())), Pool()
    pool.read(chat)
    wanted = report.for_a_page(ClassCheck(a_class()))
    assert report.for_a_page(check_in(pool.results)) == wanted
    assert "+60 points" in CliRunner().invoke(main, ["pool"], input=chat).output

    projector = open_widget(Projector(None, lambda: None))
    act(projector, "upload", files={"chat.txt": chat.encode()})
    assert "Questions answered" in projector._chart
    assert "fallacy" not in str([projector._shown, projector._chart, sent(projector)])
    assert act(projector, "check") == wanted


def test_a_student_takes_the_check_and_the_teacher_marks_it(page, server, tmp_path):
    visit(page, server.url("course"))
    page.get_by_role("button", name="Ages 12 to 13").click()
    page.get_by_role("link", name="What do you think?").click()
    fete = card_of(page, "q4")
    fete.get_by_label("A bit over").check()
    fete.get_by_role("button", name="Lock it in").dblclick()
    expect(fete).to_have_attribute("data-state", "done")
    expect(card_of(page, "q9")).to_have_attribute("data-state", "out")
    expect(page.get_by_role("button", name="Start again")).to_have_count(0)
    hand_in = card_of(page, ":handIn")
    hand_in.get_by_label("Your name").fill("Zoë")
    with page.expect_download() as download:
        hand_in.get_by_role("button", name="Download my hand-in").click()
    download.value.save_as(tmp_path / "zoe.json")
    for name, content in files_of(a_class()).items():
        (tmp_path / name).write_bytes(content)

    visit(page, server.url("course"))
    page.locator(".gb-files input").set_input_files(list(tmp_path.glob("*.json")))
    expect(page.locator(".gb-report")).to_contain_text("2 students did only the check before")
    expect(page.locator(".gb-report tr", has_text="fallacy")).to_contain_text("+60 points")
    check_access(page)
    page.set_viewport_size({"width": 390, "height": 844})
    assert not overflows(page)
