"""The cards of a lesson, with lesson 1 as the example."""

import json
from pathlib import Path

import pytest

from flipkit import FlipkitError, flipseven
from flipkit.classroom import Pool
from flipkit.course.work import Work
from flipkit.probability import Distribution
from support.lessons import commit, interactive, new_lesson
from support.widgets import act, open_widget, saved, sent

DEV = "Dev, who calls the side that's due"
SAMPLE = Path(__file__).parents[1] / "samples" / "hand-in-v1.json"


def first_throw(lesson, saved=None, query=None):
    card = open_widget(lesson.explore("throws"), saved=saved, query=query)
    act(open_widget(card._child), "call", call="H")
    return card


def flips(lesson, query=None):
    card = first_throw(lesson, query=query)
    for _ in range(4):
        act(card._child, "call", call="H")
    return [throw["sides"] for throw in card._child.view["latest"]]


def test_a_shut_step_sends_nothing_and_takes_no_answer():
    lesson = new_lesson(1)
    race, streak = open_widget(lesson.explore("race")), open_widget(lesson.exercise("streak"))
    assert set(race.view) == set(streak.view) == {"kind", "key", "shut"}
    assert race._child is None
    with pytest.raises(AssertionError, match="Pick the best system"):
        act(streak, "answer", given="1/2")
    commit(open_widget(lesson.predict("system")), DEV)
    assert race.view["child"] == race._child.model_id
    assert streak.view["shut"]["key"] == "race"


def test_a_prediction_is_final_and_its_reply_speaks_to_it():
    card = open_widget(new_lesson(1).predict("system"))
    assert "Choose one" in act(card, "commit", given="")
    commit(card, DEV)
    commit(card, "Hattie, who always calls heads")
    assert card.view["guess"] == DEV
    assert "Dev" in card.view["reply"]


def test_a_slip_is_no_try_and_a_usual_mistake_gets_its_hint():
    card = open_widget(new_lesson(1).exercise("count"))
    assert "can't read" in act(card, "answer", given="lots?")
    act(card, "answer", given="2")
    assert (card.view["tries"], card.view["done"]) == (["2"], False)
    assert "What did you call?" in card.view["reply"]
    act(card, "answer", given="5")
    assert card.view["done"]


def test_the_right_answer_counts_after_any_number_of_wrong_ones():
    card = open_widget(new_lesson(1).exercise("count"))
    for given in [*range(10, 40), 5]:
        act(card, "answer", given=str(given))
    assert card.view["done"]
    assert card.view["tries"][0] == "10"


def test_students_get_different_flips_unless_the_teacher_sets_a_seed():
    assert flips(new_lesson(1)) != flips(new_lesson(1))
    assert flips(new_lesson(1, seed=7)) == flips(new_lesson(1), query={"seed": "7"})
    assert flips(new_lesson(1), {"seed": "monday"}) == flips(new_lesson(1), {"seed": "monday"})
    assert flips(new_lesson(1, seed=7)) != flips(new_lesson(1, seed=8))


def test_a_new_kernel_carries_on_with_the_same_luck():
    before = first_throw(new_lesson(1))
    stored = saved(before)
    act(before._child, "call", call="H")
    assert (
        first_throw(new_lesson(1), saved=stored)._child.view["latest"]
        == before._child.view["latest"]
    )


def test_a_save_from_a_newer_flipkit_is_refused_with_the_reason():
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))
    assert open_widget(new_lesson(1).start(), saved=data).view["name"] == "Zoë"
    stored = {"format": 1, "data": {**data, "format": 3}}
    reply = act(new_lesson(1).start(), "fk:open", stored=stored, query={})
    assert "newer flipkit" in reply["misfit"]


def test_an_error_in_a_students_function_is_shown_with_its_line():
    typed = {}
    exec(compile("def throw(call):\n    return coins", "<cell>", "exec"), typed)
    card = open_widget(new_lesson(1).check("throw", typed["throw"]))
    assert "NameError" in card.view["error"]
    assert "line 2" in card.view["error"]
    assert saved(card)["code"]["throw"]["right"] is False


def test_one_copy_pools_predictions_and_results_beside_the_exact_odds():
    lesson = new_lesson(1)
    share = open_widget(lesson.share())
    commit(open_widget(lesson.predict("system")), DEV)
    tally = open_widget(open_widget(lesson.explore("pairs"))._child)
    for call, matches in (("H", 3), ("H", 3), ("T", 7)):
        act(tally, "record", call=call, matches=matches)
    act(tally, "undo")
    act(share, "rename", name="Zoë")
    pool = Pool()
    pool.read("\n".join(share.view["codes"]))
    prediction, heads = pool.groups()
    assert (prediction.counts(), heads.counts()) == ({DEV: 1}, {3: 2})
    assert heads.exact() == Distribution.binomial(7)
    assert {result.nickname for result in pool.results} == {"Zoë"}


def test_results_go_through_the_seam_for_live_classes():
    lesson, received = new_lesson(1), []
    lesson._session.sharing.send = lambda result: not received.append(result)
    share = open_widget(lesson.share())
    commit(open_widget(lesson.predict("system")), DEV)
    assert [(result.activity, result.value) for result in received] == [("1-system", "dev")]
    assert share.view["live"]


def test_the_hand_in_needs_a_name_and_opens_again():
    lesson = new_lesson(1)
    act(open_widget(lesson.exercise("count")), "answer", given="5")
    card = open_widget(lesson.hand_in())
    with pytest.raises(AssertionError, match="name"):
        act(card, "hand_in", name=" ")
    act(card, "hand_in", name="Zoë / B")
    ((about, content),) = [(data, b) for event, data, b in sent(card) if event == "fk:download"]
    assert about["name"] == "lesson-01-Zoë-B.json"
    assert Work.from_file(content[0]).tries == {"count": ["5"]}


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: new_lesson(97), "Choose a number from 1"),
        (lambda: new_lesson(1).predict("sytem"), "Did you mean 'system'"),
        (lambda: new_lesson(1).check("throw", 3), "no brackets"),
        (lambda: new_lesson(1).exercise("throw"), "lesson.check"),
    ],
)
def test_a_mistyped_call_names_the_fix(call, message):
    with pytest.raises(FlipkitError, match=message):
        call()


@pytest.mark.parametrize(("p_heads", "expected"), [(0.5, [3.5] * 4), (0.9, [6.3, 0.7, 6.3, 0.7])])
def test_the_race_follows_the_rules_in_force(p_heads, expected):
    race = interactive(1, "race", rules=flipseven.Rules(p_heads=p_heads))
    for move in ("sprint", "go_on", "go_on", "go_on"):
        act(race, move)
    averages = [runner["average"] for runner in race.view["runners"]]
    assert averages == pytest.approx(expected, abs=0.07)


def test_typing_is_echoed_and_neither_that_nor_a_question_costs_a_try():
    lesson = new_lesson(1)
    lesson._session.waits_for = lambda step: None
    card = open_widget(lesson.exercise("majority"))
    card.typed = "160 out of 280"
    assert card.echo == {"of": "160 out of 280", "says": "Read as 160 throws"}
    assert "more than one" in act(card, "answer", given="140 or 160")
    assert not lesson._session.work.tries
