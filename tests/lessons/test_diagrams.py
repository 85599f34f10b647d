"""A student fills in trees, grids and Venn diagrams. The numbers here were worked out on paper."""

import json
import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from flipkit import FlipkitError
from flipkit.cli import main
from flipkit.course import Grid, Master, Tree, Venn, load
from flipkit.course.marking import Markbook, Paper
from flipkit.course.work import Work
from flipkit_widgets.lessons import Lesson, _lesson
from support.browser import check_access, overflows, visit
from support.lessons import card_of, do_fill
from support.servers import ROOT, write_notebook
from support.widgets import act, open_widget, saved

MASTER = [
    'from flipkit.course import Grid, Master, Tree, Venn\nlesson = Master("Fill", number=150)',
    """lesson.fill(
        "It rains on 30% of days. The bus is late on 40% of wet days, and 10% of dry ones.",
        Tree(
            {"Rain": 0.3, "Dry": 0.7},
            {"Rain": {"Late": 0.4, "On time": 0.6}, "Dry": {"Late": 0.1, "On time": 0.9}},
            titles=["Weather", "Bus"], given=["Rain", "Rain, Late"],
        ),
        key="bus", worked="The ends make 1.", mistakes={("Dry", 0.3): "That one is for rain."})""",
    'lesson.fill("Draw three.", Tree.draws({"Red": 3, "Blue": 2}, 3, given="stage 1"), key="bag")',
    """lesson.fill(
        "Tap each way to make 4 or less.",
        Grid(range(1, 7), range(1, 7), titles=["Red", "Blue"], tap=lambda a, b: a + b <= 4),
        key="dice", mistakes={(lambda a, b: a + b < 4): "Four itself counts."})""",
    """lesson.fill(
        "Of 1,000 people, 10 are ill. The test finds 9 of them, and 99 others.",
        Grid(["Ill", "Well"], ["Positive", "Negative"], [[9, 1], [99, 891]], totals=True,
             given=["column Positive", "Total, Total"]), key="test")""",
    """lesson.fill(
        "Of 30 students, 18 have a cat, 12 a dog and {both} have both.",
        lambda both: Venn({"Cat": 18, "Dog": 12}, both=both, total=30),
        numbers={"both": [4, 5, 7]}, key="pets")""",
]
BUS = {
    "Dry": "70%",
    "Rain, On time": "3/5",
    "Dry, Late": ".1",
    "Dry, On time": "0,9",
    "end of Rain, Late": "0.3 x 0.4",
    "end of Rain, On time": "18%",
    "end of Dry, Late": "7 in 100",
    "end of Dry, On time": "0.63",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    home = tmp_path_factory.mktemp("fill")
    write_notebook(home / "fill.ipynb", MASTER)
    result = CliRunner().invoke(main, ["publish", f"{home}/fill.ipynb", "--out", f"{home}/out"])
    assert result.exit_code == 0, result.output
    return home / "out"


@pytest.fixture
def lesson(course, monkeypatch):
    monkeypatch.setenv("FLIPKIT_LESSONS", str(course))
    _lesson._sessions.clear()
    yield Lesson("fill")
    _lesson._sessions.clear()


def fill(lesson, key, typed):
    card = open_widget(lesson.exercise(key))
    act(card, "fill", typed=typed)
    return card


def step_of(diagram, **marking):
    master = Master("One step")
    master.fill("Fill it in.", diagram, key="it", **marking)
    return master._script.steps["it"]


def test_blanks_are_read_as_students_type_and_nothing_is_sent_early(lesson):
    card = open_widget(lesson.exercise("bus"))
    drawn = re.sub(r"(?s)<style>.*</style>|<svg.*?</svg>", "", card.view["drawing"])
    sent = json.dumps(card.view | {"drawing": drawn})
    assert set(re.findall(r"0\.\d+", sent)) == {"0.3", "0.4"}
    assert "ends make" not in sent
    act(card, "fill", typed=BUS)
    assert card.view["done"]
    assert "ends make" in card.view["reply"]
    assert lesson.my("bus") == BUS


@pytest.mark.parametrize(
    ("key", "typed", "hint"),
    [
        ("bus", {"Dry": "30%"}, "That one is for rain"),
        ("bus", {"Dry": "0.6"}, "must add up to 1"),
        ("bus", {"end of Rain, Late": "0.7"}, "You added"),
        ("bus", {"end of Dry, On time": "1.6"}, "You added"),
        ("bus", {"Dry, Late": "0.4"}, "What has happened on this path"),
        ("bus", {"Rain, On time": "0.5", "end of Rain, On time": "0.15"}, "The method is right"),
        ("bag", {"Red, Red": "3/5"}, "Nothing is put back"),
        ("bag", {"Red, Red": "2/5"}, "Nothing is put back"),
        ("bag", {"end of Red, Red, Red": "27/125"}, "Nothing is put back"),
        ("test", {"Well, Negative": "990"}, "a whole row or column"),
        ("test", {"Ill, Negative": "2"}, "must add up to its total"),
        ("pets", {"Cat only": "18"}, "the whole circle"),
        ("pets", {"neither": "0"}, "the overlap went twice"),
    ],
)
def test_a_usual_mistake_gets_a_hint_aimed_at_it(lesson, key, typed, hint):
    box = fill(lesson, key, typed).view["boxes"][list(typed)[-1]]
    assert not box["isRight"]
    assert hint in box["hint"]


def test_each_blank_is_marked_alone_and_an_unclear_one_is_asked_about(lesson):
    card = open_widget(lesson.exercise("bus"))
    typed = {"Dry": "0.7", "Dry, Late": "0.2", "Dry, On time": "90", "Rain, On time": "<b>"}
    asked = act(card, "fill", typed=typed | {"Rain": "9", "no such place": "1"})
    assert asked.keys() == {"Dry, On time", "Rain, On time"}
    assert "% sign" in asked["Dry, On time"]
    marks = {name: box["isRight"] for name, box in card.view["boxes"].items()}
    assert marks == {"Dry": True, "Dry, Late": False}


def test_checking_as_you_go_or_twice_is_still_right_first_time(lesson):
    for typed in ({"Dry": "70%"}, {"Dry": "70%"}, {}, BUS, BUS):
        card = fill(lesson, "bus", typed)
    paper = Paper(Work.from_data(saved(card) or lesson._session.work.to_data()))
    assert (paper.right, paper.right_first_time, paper.out_of, paper.note()) == (1, 1, 5, "")


@pytest.mark.parametrize(
    ("cells", "reply"),
    [
        ("11 12 21", "Four itself counts"),
        ("11 12 13 22", "the other way round"),
        ("11 66", "Have another go"),
        ("11 12 13 21 22 31", None),
    ],
)
def test_only_the_cells_that_were_tapped_are_marked(lesson, cells, reply):
    tapped = {f"{a}, {b}": "tapped" for a, b in cells.split()}
    view = fill(lesson, "dice", tapped).view
    assert view["boxes"].keys() == tapped.keys()
    assert view["done"] if reply is None else reply in view["reply"]


def test_a_hand_in_from_an_earlier_day_is_marked_and_its_mistakes_named(lesson):
    book = Markbook()
    book.add(Work.from_file((ROOT / "tests/samples/hand-in-diagrams-v2.json").read_bytes()))
    (paper,) = book.papers(150)
    assert (paper.right, paper.right_first_time) == (2, 1)
    assert [each.mistake for each in book.commonest_mistakes(150)] == ["Adds along a path"]


def test_a_saved_notebook_shows_the_students_own_numbers(lesson):
    text = fill(lesson, "test", {"Ill, Negative": "1", "Ill, Total": "11"})._bundle()["text/plain"]
    assert "Ill 9 1 ✓ 11 ✗" in text
    assert "Well 99 … …" in text


def test_the_worksheet_is_blank_and_the_keys_are_filled_in(course, lesson):
    worksheet, guide = (
        (course / f"teacher/fill/{name}.html").read_text("utf-8") for name in ("worksheet", "guide")
    )
    assert worksheet.count('class="dg-tree"') == 2
    for answer in (">0.63<", ">6/60<", ">891<"):
        assert answer in guide
        assert answer in "".join(question.solved for question in load("fill").paper())
        assert answer not in worksheet


def test_a_path_may_stop_early_and_a_sixth_needs_no_quotes():
    roll = {"Six": 1 / 6, "Other": 5 / 6}
    step = step_of(Tree(roll, {"Other": roll}, blank="ends"))
    ends = {"end of Six": "0.17", "end of Other, Six": "14%", "end of Other, Other": "25/36"}
    assert step.judge(json.dumps(ends)).right


def test_a_venn_diagram_may_hold_chances():
    step = step_of(Venn({"Wind": "50%", "Rain": "40%"}, both="30%"))
    assert step.texts(step.answer) == {
        "Wind only": "20%",
        "both": "30%",
        "Rain only": "10%",
        "neither": "40%",
    }
    assert step.judge('{"both": "0.2"}').mistake == "Takes events to be independent"


COIN = {"H": 0.5, "T": 0.5}


@pytest.mark.parametrize(
    ("make", "fix"),
    [
        (lambda: Tree(COIN), "two or three stages"),
        (lambda: Tree(COIN, {"H": 0.5, "T": 0.6}), "after H add up to 1.1"),
        (lambda: Tree(COIN, {"Heads": COIN}), "no branch 'Heads'"),
        (lambda: Tree(COIN, {"H": "lots", "T": 0.5}), "not 'lots'"),
        (lambda: Tree(COIN, COIN, given="branch"), "Did you mean 'branches'"),
        (lambda: Tree(COIN, COIN, blank=[]), "nothing to fill in"),
        (lambda: Tree.draws({"Red": 1}), "enough to draw"),
        (lambda: Grid("ab", "cd", [[1, 2]]), "2 lists of 2 numbers"),
        (lambda: Grid("ab", "cd", tap=lambda a, b: False), "nothing to fill in"),
        (lambda: Venn({"A": 3, "B": 4}, both=5, total=9), "the smaller set"),
        (lambda: Venn({"A": 3, "B": 4}, both=1), "the circles hold 6"),
        (lambda: [1, 2], "a Tree, a Grid or a Venn"),
    ],
)
def test_an_authors_slip_names_its_fix(make, fix):
    with pytest.raises(FlipkitError, match=re.escape(fix)):
        step_of(make())


def test_a_student_fills_each_in_on_a_phone(course, lesson, serve, new_page):
    page = visit(new_page(width=390), serve("--lessons", str(course)).url("fill"))
    bus = card_of(page, "bus")
    bus.get_by_role("textbox", name="Dry", exact=True).press_sequentially("0.7\n0.6")
    page.reload()
    expect(bus.get_by_role("textbox", name="On time, after Rain")).to_have_value("0.6")
    card_of(page, "dice").get_by_role("button", name="Red: 1, Blue: 1").press("ArrowDown")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Red: 2, Blue: 1", pressed=True)).to_be_focused()
    for key in ("bus", "bag", "dice", "test"):
        do_fill(card_of(page, key), load("fill").steps[key])
    check_access(page)
    assert not overflows(page)
    assert page.locator(".ls-diagram").evaluate_all(
        "(all) => all.every((each) => each.scrollWidth <= each.clientWidth)"
    )
