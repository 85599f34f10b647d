"""Steps that a teacher's link leaves out, cells that are deleted, and the code that is shown."""

import pytest

from flipkit.course import load, written
from flipkit.course.cells import Source
from flipkit.course.exercises import CodeExercise
from flipkit.course.loading import Run, run_master
from flipkit.course.marking import Paper
from flipkit.course.steps import Explore, Reveal
from flipkit.course.work import Work
from flipkit_widgets.lessons import Course, Lesson
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps._code import code_of
from support.lessons import commit, new_lesson
from support.widgets import act, open_widget, saved, sent

TOTALS = "def totals(dice):\n    return 3.5 * dice"
MASTER = (
    'from flipkit.course import Master\nlesson = Master("Dice")',
    'lesson.predict("Likelier?", "Seven", options=["Seven", "Two"], key="guess", title="Guess")',
    TOTALS,
    'lesson.explore("Roll.", totals, dials={"dice": (1, 4)}, key="roll", title="Roll")',
    "lesson.reveal(lambda you: f\"You said {you['guess']}. Seven wins.\", key='so', after='roll')",
    'lesson.number("6 × 6?", 36, key="pairs", title="Pairs", after="roll")',
    'lesson.explore("Look.", lambda: "A die", key="look", notice="Secret")',
    "# For students\nsides = 6",
    "def double(n):\n    return 2 * n\nlesson.code('Double it.', double, key='double')",
    "# For students\ndouble(sides)",
    'lesson.explore("Again.", lambda: "A die", key="again", notice="Secret")',
    'lesson.predict("How many?", "6", key="last", after=())',
    "lesson.text('It is six.')",
)
SHOWN = ("guess", "roll", "so", "pairs", "look", "again", "last")


@pytest.fixture
def page_of(tmp_path):
    """Runs the cells of these steps in a new kernel, and gives their cards by key."""
    script = run_master([Source("code", text) for text in MASTER], Run("dice", tmp_path, 100))

    def page_of(keys=SHOWN, unrun=(), **query):
        lesson = Lesson.__new__(Lesson)
        lesson._session, lesson._step = Session(script), script.step
        start = open_widget(lesson.start(), query=query)
        act(start, "fk:set", _cells={"keys": list(unrun)})
        cards = {key: getattr(lesson, script.steps[key].verb)(key) for key in keys}
        cards |= {"start": start, "end": lesson.hand_in()}
        return {key: open_widget(card, query=query) for key, card in cards.items()}

    return page_of


def waits(cards):
    return {key: card.view["shut"]["key"] for key, card in cards.items() if "shut" in card.view}


def to_do(cards):
    return [step["key"] for step in cards["end"].view["progress"]]


def without(key):
    return [each for each in SHOWN if each != key]


@pytest.mark.parametrize("how", [{"skip": "roll,no-such-step"}, {"keys": without("roll")}])
def test_a_missing_step_holds_nothing_up_and_passes_on_what_it_waited_for(page_of, how):
    cards = page_of(**how)
    assert to_do(cards) == ["guess", "pairs", "look", "again", "last"]
    assert waits(cards)["so"] == waits(cards)["pairs"] == "guess"
    commit(cards["guess"], "Two")
    assert not waits(cards)
    assert cards["so"].view["html"].strip() == "<p>You said Two. Seven wins.</p>"


@pytest.mark.parametrize("how", [{"skip": "guess"}, {"keys": without("guess")}])
def test_a_reveal_does_without_a_missing_prediction_that_it_quotes(page_of, how):
    cards = page_of(**how)
    assert waits(cards) == {"so": "roll", "pairs": "roll"}
    act(open_widget(cards["roll"]._child), "turn", positions={"dice": 1})
    assert cards["so"].view["html"].strip() == "<p>Seven wins.</p>"


def test_a_cell_that_is_not_yet_run_holds_the_rest_until_it_is_deleted(page_of):
    cards = page_of(without("guess"), unrun=SHOWN)
    assert waits(cards)["roll"] == "guess"
    act(cards["start"], "fk:set", _cells={"keys": without("guess")})
    assert waits(cards)["pairs"] == "roll"
    act(cards["start"], "fk:set", _cells={"keys": without("roll")[1:]})  # it had been run
    assert not waits(cards)


def test_unlock_all_opens_everything_but_only_in_the_lesson_that_the_link_names(page_of):
    assert waits(page_of(unlock="all", lesson="3"))
    cards = page_of(unlock="all", lesson="100")
    assert not waits(cards)
    assert not cards["end"].view["waits"]
    commit(cards["guess"], "Seven")
    assert "You said Seven" in cards["so"].view["html"]


def test_closing_words_wait_for_a_last_prediction(page_of):
    cards = page_of()
    assert cards["end"].view["waits"]["key"] == "last"
    commit(cards["last"], "4")
    assert not cards["end"].view["waits"]


def test_the_marks_say_what_was_left_out_and_the_work_remembers_it():
    lesson, link = new_lesson(1), {"skip": "streak,pairs"}
    card = open_widget(lesson.exercise("count"), query=link)
    act(card, "answer", given="5")
    lesson = new_lesson(1)
    assert open_widget(lesson.exercise("streak"), saved=saved(card)).view["leftOut"]
    end = open_widget(lesson.hand_in())
    act(end, "fk:set", _cells={"keys": [key for key in load(1).steps if key != "proof"]})
    act(end, "hand_in", name="Zoë")
    [content] = [buffers[0] for event, _, buffers in sent(end) if event == "fk:download"]
    row = Paper(Work.from_file(content)).columns()
    assert (row["Mark"], row["Out of"]) == (1, 4)
    assert row["After a streak: mark"] == row["Theo's proof: mark"] == "left out"
    assert row["Four or more: mark"] is None
    assert row["Note"].startswith("Left out: “Ten throws each”, “After a streak”")

    start = open_widget(lesson.start())
    act(start, "bring_back")
    assert "left_out" not in saved(start)
    assert "streak" in [step["key"] for step in start.view["progress"]]


def test_an_interactive_that_needs_a_missing_one_can_be_skipped():
    lesson, link = new_lesson(2), {"skip": "fool,fake,longest,real"}
    trial, later = (
        open_widget(card, query=link)
        for card in (lesson.explore("trial"), lesson.predict("honest"))
    )
    assert "shut" in later.view
    act(trial, "carry_on")
    assert "shut" not in later.view


def test_the_code_is_the_students_cells_or_the_function_or_the_steps_own_cell(page_of):
    cards = page_of()
    assert "code" not in cards["roll"].view
    commit(cards["guess"], "Two")
    shown = [cards[key].view["code"] for key in ("look", "roll", "again")]
    assert shown == ["sides = 6", TOTALS, 'lesson.explore("again")']


@pytest.mark.parametrize("number", [each.number for each in written()])
def test_each_lesson_shows_code_with_no_solution_and_reads_without_its_predictions(number):
    script = load(number)
    for step in script.all(Explore):
        code = code_of(script, step)
        assert code, step.key
        assert not [
            e.key for e in script.all(CodeExercise) if f"def {e.solution.__name__}(" in code
        ]
    steps = act(Course(), "steps", number=number)
    lesson, link = new_lesson(number), {"skip": ",".join(step["key"] for step in steps)}
    for step in script.all(Reveal):
        assert open_widget(lesson.reveal(step.key), query=link).view["html"], step.key
