"""Saved work, when the lesson is not as it was: reworded, or with interactives that differ."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from contract.test_release_saves import LESSONS, open_lesson, work_of
from flipkit.classroom import Pool, Result
from flipkit.course import load, outline
from flipkit.course.exercises import CodeExercise
from flipkit.course.marking import Markbook, Paper
from flipkit.course.steps import Prediction
from flipkit.course.work import Work
from flipkit_widgets.lessons import Lesson
from support.lessons import commit, new_lesson
from support.widgets import act, open_widget

SAMPLES = Path(__file__).parents[1] / "samples"
DEV = "Dev, who calls the side that's due"


def problems(session):
    cards = session.cards.values()
    children = [open_widget(c._child, settle=0) for c in cards if getattr(c, "_child", None)]
    return [widget._problem for widget in (*cards, *children) if widget._problem]


def last_save(session):
    saves = [card._stored for card in session.cards.values() if card._stored]
    return Work.from_data(max(saves, key=lambda save: save["serial"])["data"])


def renamed(data):
    if isinstance(data, dict) and data:
        first = next(iter(data))
        return {f"{key}_" if key == first else key: value for key, value in data.items()}
    return {"renamed": data}


@pytest.mark.parametrize("name", LESSONS)
def test_a_state_that_does_not_fit_shows_no_error_and_stays_in_the_work(name):
    for key in work_of(name)["states"]:
        work = work_of(name)
        old = work["states"][key]["data"] = renamed(work["states"][key]["data"])
        session = open_lesson(name, deepcopy(work))
        assert not problems(session), key
        kept = session.work.states.get(key) or last_save(session).aside[0].value
        assert kept["data"] == old, key
        if key not in session.work.states:
            assert "set aside" in session.cards[key].view["notice"]


@pytest.mark.parametrize("name", LESSONS)
def test_states_that_are_missing_or_from_other_arguments_show_no_error(name):
    work = work_of(name)
    assert not problems(open_lesson(name, work | {"states": {}}))
    others = {key: state | {"made": "other"} for key, state in work["states"].items()}
    session = open_lesson(name, work | {"states": others})
    assert not problems(session)
    assert {each.step: each.value for each in session.work.aside} == others


@pytest.mark.parametrize("name", LESSONS)
def test_a_prediction_that_does_not_fit_is_set_aside_and_asked_again(name):
    work = work_of(name)
    first = next(iter(work["predictions"]))
    session = open_lesson(name, work | {"predictions": work["predictions"] | {first: "Gone"}})
    assert not problems(session)
    assert "set aside" in session.cards[first].view["notice"]
    assert [each["value"] for each in json.loads(session.work.hand_in())["aside"]] == ["Gone"]


def test_a_state_comes_back_with_its_arguments():
    session = new_lesson(4)._session

    def knockout(streak):
        return open_widget(open_widget(Lesson(4).explore("knockout", streak=streak))._child)

    session.waits_for = lambda step: None
    act(knockout(5), "flip")
    assert knockout(3).view["round"] == 0
    assert knockout(5).view["round"] == 1


@pytest.mark.parametrize("name", LESSONS)
def test_all_old_wording_leads_to_an_id_that_is_still_there(name):
    script = load(int(name[:2]))
    for key, ids in script.entry.old_wording().items():
        step = script.steps[key]
        is_code = isinstance(step, CodeExercise)
        assert set(ids.values()) <= set([m.id for m in step.mistakes] if is_code else step.options)
        for words, id_ in ids.items() if isinstance(step, Prediction) else ():
            sent = Result(f"{script.entry.number}-{key}", "choice", words).value
            assert script.activities[key].shown(sent) == step.options[id_]


@pytest.fixture
def reworded(tmp_path, monkeypatch):
    """Lesson 1, with new words for an option of a prediction and for an exercise's right one."""
    source = (outline.entry(1).folder / "lesson.py").read_text(encoding="utf-8")
    source = source.replace(DEV, "Dev, the patient one").replace("Luck often makes", "Luck makes")
    folder = tmp_path / "teacher" / "01-your-call"
    folder.mkdir(parents=True)
    (folder / "lesson.py").write_text(source, encoding="utf-8")
    (folder / "about.json").write_bytes((outline.entry(1).folder / "about.json").read_bytes())
    monkeypatch.setenv("FLIPKIT_LESSONS", str(tmp_path))


def test_rewording_loses_no_answer_and_splits_no_bar(reworded):
    old = json.loads((SAMPLES / "hand-in-v1.json").read_text(encoding="utf-8"))
    old["predictions"]["system"] = DEV
    old["tries"]["proof"] = ["Luck often makes a gap like that in ten throws."]
    paper = Paper(Work.from_data(old))
    assert paper.is_right("proof")
    assert paper.columns()["Pick the best system: prediction"] == "Dev, the patient one"
    card = open_widget(new_lesson(1).predict("system"), saved=old)
    assert card.view["guess"] == "Dev, the patient one"

    lesson = new_lesson(1)
    commit(open_widget(lesson.predict("system")), "Dev, the patient one")
    pool = Pool()
    pool.read(f"{Result('1-system', 'choice', DEV).code}\n{lesson._session.results()[0].code}")
    assert [group.counts() for group in pool.groups()] == [{"Dev, the patient one": 2}]
    assert [row[-2] for row in pool.tables()["Results"][1:]] == ["Dev, the patient one"] * 2


def test_hand_ins_of_both_formats_are_marked_alike():
    first, second = (Work.from_file((SAMPLES / f"hand-in-v{n}.json").read_bytes()) for n in (1, 2))
    old, new = Paper(first).columns(), Paper(second).columns()
    # A released hand-in isn't marked down for the two questions that it never had.
    assert {name: (old[name], new[name]) for name in new if old[name] != new[name]} == {
        "Out of": (4, 6),
        "Out of jail: mark": ("left out", None),
        "The secret chance: mark": ("left out", None),
    }
    first.author = "ffffffff"
    book = Markbook()
    book.add(first), book.add(second)
    assert {mistake.students for mistake in book.commonest_mistakes(1)} == {2}
