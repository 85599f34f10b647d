"""A teacher writes drills, a student practises, and the teacher marks and prints."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from flipkit import FlipkitError
from flipkit.classroom.publishing import publish
from flipkit.cli import main
from flipkit.course import Drill, Mistake, load, loading
from flipkit.course._drafts import filled
from flipkit.course.exercises import typed
from flipkit.course.marking import Paper
from flipkit.course.practising import MOST_KEPT, Bank, Tutor, practice_summary
from flipkit.course.work import Work
from flipkit_widgets import PrintPage
from flipkit_widgets.lessons import Marking
from support.browser import check_access, overflows, reload, stored, visit
from support.lessons import card_of, new_lesson
from support.widgets import act, open_widget, saved

SAMPLES = Path(__file__).parents[1] / "samples"
DRILL = """Drill(
    "{story}: what is {a} SIGN {b}?", lambda a, b: a SIGN b, title="Use SIGN", key="KEY",
    settings={"coins": "Coins", "weather": "Rain"}, practises="KEY-exercise",
    numbers={"a": range(20, 60), "b": range(3, 10)},
    worked=["Start from {a}.", "It comes to {answer}."],
    mistakes=[Mistake(lambda a: a, "Forgets the second", "What about the {b}?")],
)"""
OPENING = "# %%\nfrom flipkit.course import Drill, Master, Mistake\n"
SUMS, TIMES = 101, 102


def drill(key, sign):
    return DRILL.replace("KEY", key).replace("SIGN", sign)


def write_times(home, drills):
    master = f"""lesson = Master("Times", number={TIMES}, needs=[{SUMS}])
lesson.number("2 × 3?", 6, key="times-exercise")
lesson.practice({drills})"""
    (home / "times.py").write_text(OPENING + master, encoding="utf-8")
    publish([home / "times.py"], home / "out")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A teacher's two lessons. The first keeps its drills in a file, for the second to review."""
    monkeypatch.setenv("FLIPKIT_LESSONS", str(tmp_path / "out"))
    drills = {"add": "+", "take": "-", "rest": "%"}
    exercises = "".join(f'\nlesson.number("1?", 1, key="{key}-exercise")' for key in drills)
    master = f'lesson = Master("Sums", number={SUMS}){exercises}\nlesson.practice()'
    (tmp_path / "sums.py").write_text(OPENING + master, encoding="utf-8")
    (tmp_path / "sums").mkdir()
    listed = ", ".join(drill(*each) for each in drills.items())
    (tmp_path / "sums/practice.py").write_text(f"{OPENING}DRILLS = [{listed}]", encoding="utf-8")
    publish([tmp_path / "sums.py"], tmp_path / "out")
    write_times(tmp_path, drill("times", "*"))
    return tmp_path


class Student:
    """Reads the card, and does its sums."""

    def __init__(self, number=TIMES, work=None, **options):
        self.lesson = new_lesson(number, **options)
        self.card = open_widget(self.lesson.practice(), saved=work)

    def press(self, action, **args):
        act(self.card, action, at=self.card.view["at"], **args)
        return self.card.view["question"]

    def next(self, *saves, same=False):
        return self.press("next", saves=saves, same=same)

    def answer(self, is_right=True):
        asked = re.search(r"what is ((\d+) . \d+)", self.card.view["question"]["prompt"])
        return self.press("answer", given=str(eval(asked[1])) if is_right else asked[2])

    def do(self, count, *saves):
        return [self.next(*saves) and self.answer() for _ in range(count)]

    def summary(self):
        return practice_summary(Work.from_data(saved(self.card)))


def test_an_example_then_a_half_worked_one_then_no_steps_until_they_are_earned(home):
    student = Student()
    example = student.card.view["example"]
    assert "Coins" in example["prompt"] and len(example["steps"]) == 2
    assert saved(student.card) is None

    half = student.next()
    assert "Rain" in half["prompt"] and ["Start" in step for step in half["steps"]] == [True]
    assert "What about the" in student.answer(is_right=False)["hint"]
    assert len(student.answer()["steps"]) == 2

    assert student.next()["steps"] == []
    assert len(student.press("help", in_full=False)["steps"]) == 1
    assert student.press("help", in_full=True)["result"] == "shown"
    assert student.answer()["tries"] == [], "copying the worked answer earns nothing"

    student.next()
    student.press("help", in_full=False)
    student.answer()
    student.do(1)
    summary = student.summary()
    assert (summary.tried, summary.right, summary.right_first_time) == (3, 3, 1)
    assert summary.mistakes == {"Forgets the second": 1}


def test_a_double_click_an_unclear_answer_and_a_reload_change_nothing(home):
    student = Student()
    student.do(1)
    was_at = student.card.view["at"]
    question = student.next()
    act(student.card, "next", at=was_at, saves=[])
    act(student.card, "answer", at=was_at, given="1")
    assert "can't read" in act(student.card, "answer", at=student.card.view["at"], given="dunno")
    assert student.next() == question
    assert Student(work=saved(student.card)).card.view["question"] == question


def test_two_devices_that_went_different_ways_keep_both_questions(home):
    one, other = Student(seed=1), Student(seed=2)
    one.do(2), other.do(1)
    both = saved(one.card)
    both["practice"] |= saved(other.card)["practice"]
    together = Student(work=both)
    together.do(1)
    assert together.summary().right == 4


def test_a_seed_gives_a_class_the_same_questions_and_starting_again_gives_new_ones(home):
    def prompts(student):
        return [each["prompt"] for each in student.do(3)]

    assert prompts(Student(seed=5)) == prompts(Student(seed=5))
    student = Student()
    before = prompts(student)
    act(open_widget(student.lesson.start()), "start_again")
    assert student.card.view["tried"] == 0 and prompts(student) != before


def test_a_lesson_is_finished_without_it(home):
    lesson = new_lesson(TIMES)
    act(open_widget(lesson.exercise("times-exercise")), "answer", given="6")
    assert [step["done"] for step in open_widget(lesson.start()).view["progress"]] == [True]


@pytest.mark.parametrize("seed", range(3))
def test_review_begins_with_what_went_wrong_and_runs_no_other_master(home, seed, monkeypatch):
    card = open_widget(new_lesson(SUMS).exercise("take-exercise"))
    act(card, "answer", given="2")  # and gave up
    earlier = Student(SUMS)
    earlier.do(2)
    assert "%" in earlier.next()["prompt"]
    earlier.press("help", in_full=True)

    for save, sign in ((saved(card), "-"), (saved(earlier.card), "%")):
        student = Student(seed=seed)
        with monkeypatch.context() as patch:
            loading._load.cache_clear()
            patch.setattr(loading, "run_master", None)
            asked = student.do(7, save, {"flipkit": "damaged"})
        assert [each["review"] for each in asked] == ["", "", "", "Sums", "", "", "Sums"]
        assert sign in asked[3]["prompt"] and sign not in asked[6]["prompt"]


def test_rewording_keeps_old_tries_and_a_new_key_sets_them_aside(home):
    student = Student()
    student.do(2)
    work = saved(student.card)
    write_times(home, drill("times", "*").replace("{story}:", "{story}, again:"))
    assert practice_summary(Work.from_data(work)).right == 2

    write_times(home, drill("times", "+"))
    paper = Paper(Work.from_data(work))
    assert paper.practice.tried == 0 and "2 practice questions" in paper.note()
    returning = Student(work=work)
    assert "changed" in returning.card.view["notice"]
    assert returning.do(1)[0]["result"] == "first"


def test_the_work_stops_growing(home):
    bank, work = Bank(load(TIMES)), Work(TIMES)
    for _ in range(MOST_KEPT + 5):
        last = Tutor(bank, work, [], seed=1).ask()
    assert (len(work.practice), last.place) == (MOST_KEPT, MOST_KEPT + 5)
    student = Student()
    student.next()
    for given in range(20):
        student.press("answer", given=str(given))
    assert len(student.answer()["tries"]) == 6 and student.summary().right == 1


def test_the_sample_is_marked_apart_from_the_lesson_and_reads_well_with_no_kernel(home):
    sample = (SAMPLES / "hand-in-practice-v2.json").read_bytes()
    row = Paper(Work.from_file(sample)).columns()
    assert (row["Mark"], row["Out of"], row["Note"]) == (0, 1, "")
    assert (row["Practice: tried"], row["Practice: right first time"]) == (4, 3)
    assert row["Practice: mistakes"] == "Forgets the second (1)"
    page = open_widget(Marking())
    act(page, "add", files={"ada.json": sample})
    assert page._report["students"][0]["practice"] == [4, 3]
    still = repr(Student(work=json.loads(sample)).card)
    assert "Worked example" in still and "3 of 4" in still and "Right in the end" in still


def chances(answer, *mistakes, **more):
    wrong = [Mistake(each, f"Mistake {n}", "A hint") for n, each in enumerate(mistakes)]
    more = {"worked": ["First.", "{answer}"], "numbers": {"n": range(1, 6)}} | more
    return Drill("{n}?", answer, title="Chances", key="chances", mistakes=wrong, **more)


@pytest.mark.parametrize(
    ("mistakes", "unfair"),
    [
        ([lambda n: Fraction(n, 11)], 3),  # it is the key
        ([lambda n: 0.274 if n == 1 else 0.9], 1),  # as 0.27, it is the key
        ([lambda n: Fraction(300, 11) if n == 2 else 0.9], 2),  # it is the key, without its % sign
        ([0.8, lambda n: Fraction(n, 5) - Fraction(1, 1000)], 4),  # as 0.80, it is the other
        ([lambda n: Fraction(1, 20 * (5 - n))], 5),  # it can't be worked out
    ],
)
def test_numbers_that_would_muddle_a_mistake_are_never_drawn(mistakes, unfair):
    muddling = chances("3/11", *mistakes)
    drawn = {muddling.draw("", seed).numbers["n"] for seed in range(30)}
    assert drawn == {1, 2, 3, 4, 5} - {unfair}


def test_a_choice_whose_answer_varies_has_each_answer():
    odd = Drill(
        "Is {n} odd?",
        lambda n: "Yes" if n % 2 else "No",
        title="Odd",
        key="odd",
        numbers={"n": range(9)},
        worked=["Halve it.", "{answer}."],
        mistakes={"Yes": "It halves.", "No": "One is left."},
    )
    asked = [odd.draw("", seed).exercise for seed in range(12)]
    hints = {(each.answer, each.judge(each.mistakes[0].answer).hint) for each in asked}
    assert hints == {("No", "It halves."), ("Yes", "One is left.")}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: chances(1, worked="{answer}"), "two steps or more"),
        (lambda: chances(1, worked=["{answer}", "{answer}"]), "in no other"),
        (lambda: chances(0.5, 0.5), "“Mistake 0” reads as the key"),
        (lambda: chances(1, only_if=lambda n: n > 9), "only_if is never true"),
        (lambda: chances(lambda m: m), "'m' is not one of the question's numbers"),
        (lambda: chances(1, numbers={"n": lambda n: n}), "worked out from itself"),
    ],
)
def test_a_faulty_drill_is_explained(make, message):
    with pytest.raises(FlipkitError, match=message):
        make().draw("", 0)


def test_a_faulty_step_is_not_published(home):
    for drills, message in {
        "": "give it some drills",
        f"*[{drill('times', '*')}] * 2": "two drills have the key",
        drill("other", "*"): "practises 'other-exercise'",
    }.items():
        with pytest.raises(FlipkitError, match=message):
            write_times(home, drills)


def test_numbers_are_written_as_people_write_them():
    numbers = {
        "p": Fraction(3, 11),
        "q": 0.1 + 0.2,
        "n": 1,
        "big": 25000,
        "it": "die",
        "its": "dice",
    }
    written = {
        "{p} {p:decimal} {p:percent} {p:.1f}": "3/11 about 0.273 about 27.3% 0.3",
        "{q} {q:decimal} {q:percent}": "0.3 0.3 30%",
        "{n:it} {big:it} {n:miss/misses} {big} {it:capital}": "1 die 25,000 dice 1 miss 25,000 Die",
    }
    assert {text: filled(text, numbers) for text in written} == written
    assert filled("{moves:move}", {"moves": 90, "move": "step"}) == "90 steps"


def sheets_and_keys(html):
    pages = re.findall(r'<section class="page worksheet( key)?">(.*?)</section>', html, re.S)
    return ([page for is_key, page in pages if bool(is_key) == wanted] for wanted in (False, True))


def test_each_version_has_other_numbers_and_its_own_key(home):
    def printed(*options):
        command = ["print", "sums", "-o", str(home / "out.html"), *options]
        assert CliRunner().invoke(main, command).exit_code == 0
        return (home / "out.html").read_text(encoding="utf-8")

    html = printed("--versions", "3", "--seed", "7")
    asked = set()
    for letter, sheet, key in zip("ABC", *sheets_and_keys(html), strict=True):
        assert f"Version {letter}" in sheet and f"Version {letter}" in key
        sums = re.findall(r"what is (\d+ . \d+)", sheet)[1:]
        assert re.findall(r"<b>(\d+)</b>", key) == [str(eval(each)) for each in sums]
        assert sheet.count("It comes to") == 1, "only the example is answered"
        assert re.findall(r'number">(\d)', sheet) == re.findall(r'number">(\d)', key) == [*"123456"]
        asked |= set(sums)
    assert len(asked) == 9
    assert printed("--versions", "3", "--seed", "7") == html != printed("--versions", "3")
    assert "1?" in html and "1?" not in printed("--only", "practice")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["3", "--versions", "0"], "Choose 1 to 8"),
        (["flipd", "--versions", "2"], "only worksheets"),
    ],
)
def test_versions_that_cant_be_printed_are_explained(arguments, message):
    assert message in CliRunner().invoke(main, ["print", *arguments]).output


def test_a_sheet_with_no_practice_has_a_key_only_from_the_command(tmp_path):
    CliRunner().invoke(main, ["print", "98", "--versions", "1", "-o", str(tmp_path / "a.html")])
    (sheet,), (key,) = sheets_and_keys((tmp_path / "a.html").read_text(encoding="utf-8"))
    assert sheet.count('class="number"') == key.count('class="number"') > 0
    with pytest.raises(AssertionError, match="no practice"):
        act(open_widget(PrintPage()), "choose", changes={"lesson": "98", "versions": 1})


def test_the_print_page_keeps_its_numbers_and_shows_a_student_no_key_that_matters(home):
    def desk():
        page = open_widget(PrintPage())
        act(page, "choose", changes={"lesson": str(SUMS), "versions": 2})
        return page

    teachers, students = desk(), desk()
    assert students._html != teachers._html == open_widget(PrintPage(), saved(teachers))._html
    _, keys = sheets_and_keys(students._html)
    assert [re.findall(r'number">(\d)', key) for key in keys] == [[*"456"]] * 2
    sample = json.loads((SAMPLES / "print-choices-v3.json").read_text(encoding="utf-8"))
    assert "Version C" in open_widget(PrintPage(), sample)._html


def test_a_student_practises_by_keyboard_in_two_tabs(page, server):
    def answer():
        work = Work.from_data(stored(page, "lesson-3"))
        asked = Bank(load(3)).mark_all(work)[-1].problem.exercise
        expect(card.get_by_role("textbox")).to_be_focused()
        page.keyboard.type(typed(asked, asked.answer))
        page.keyboard.press("Enter")
        expect(card.get_by_role("button", name="Next question")).to_be_focused()

    visit(page, server.url("03-counting", unlock="all"))
    card = card_of(page, "practice")
    for _ in Bank(load(3)).example(0).steps[1:]:
        card.get_by_role("button", name="Next step").press("Enter")
    card.get_by_role("button", name="My turn").press("Enter")
    expect(card).to_contain_text("You finish it")
    answer()
    check_access(page)

    other = card_of(visit(page.context.new_page(), page.url), "practice")
    other.get_by_role("button", name="Another like this").dblclick()
    expect(card).to_contain_text("Question 2")
    page.set_viewport_size({"width": 390, "height": 844})
    card.get_by_role("button", name="Give me a start").click()
    card.get_by_role("button", name="Show me the rest").click()
    expect(other).to_contain_text("Here's how")
    reload(page)
    expect(card).to_contain_text("1 solved, 1 first time")
    assert not overflows(page)
