"""The league's pages, at the level of their messages, and once in a browser."""

import json
import random
import sys
from pathlib import Path

import pytest

from flipkit import FlipkitError
from flipkit.classroom.league.entry import Entry
from flipkit.classroom.league.menus import LEAGUE_MENUS
from flipkit.flipseven import Call, Keep, Reflip
from flipkit.playing import timed
from flipkit_widgets import enter_league
from flipkit_widgets.classroom.league import Final, League, LeagueDesk
from support.browser import check_access, expect, visit
from support.league import table_of
from support.rooms import class_page, hear, join, teach
from support.widgets import act, open_widget, saved, sent

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def wall(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_DATA", str(tmp_path))
    return teach()[1]


def look(widget):
    """As when its timer goes off."""
    widget._refresh()
    act(widget, "fk:set")
    return widget._shown


def entered(wall, nickname, bot):
    page = join(wall, nickname)
    return open_widget(League(page._student, None, Entry(table_of(bot), f"{nickname}bot")))


def places(lines):
    return [(line["place"], line["student"], line["score"]) for line in lines]


def everything_sent(widget):
    return json.dumps([widget.get_state(), sent(widget)], default=str)


def test_a_class_is_ranked_and_no_table_reaches_a_classmate_or_the_wall(wall):
    bots = {"Ada": "never_reflip", "Ben": "best", "Cy": "never_reflip"}
    ada, ben, _ = (entered(wall, name, bot) for name, bot in bots.items())
    desk = open_widget(LeagueDesk(wall._class))
    right = [(1, "Ben", "24.12"), (2, "Ada", "137.36"), (2, "Cy", "137.36")]
    assert places(look(ada)["league"]["lines"]) == places(desk._shown["lines"]) == right
    act(desk, "present", what="final")
    assert wall._class.board.value("setting", "wall") == {"show": "league"}
    final = open_widget(Final(wall._class))
    assert final._shown["lanes"][0]["student"] == "Ben" and final._race["chances"][0][0] > 0.9
    bens = ben._shown["entry"]["code"][300:400]
    assert bens in everything_sent(ben) and bens not in everything_sent(ada)
    assert "FLB1" not in everything_sent(final)
    assert set(ada._actions) == {
        *("choose", "enter", "enter_code", "sign", "withdraw", "save_file", "leave")
    }
    act(desk, "stop_presenting")
    assert wall._class.board.value("setting", "wall") is None


def test_what_the_teacher_hides_stays_hidden_even_in_a_final_under_way(wall):
    ada, rude, gone = (entered(wall, name, "steady") for name in ("Ada", "Rude", "Gone"))
    desk = open_widget(LeagueDesk(wall._class))
    who = {line["student"]: line["who"] for line in desk._shown["lines"]}
    act(desk, "present", what="final")
    final = open_widget(Final(wall._class))
    race = final._race
    act(desk, "hide", who=who["Rude"], what="name")
    act(desk, "hide", who=who["Gone"], what="entry")
    for page in (rude, gone):
        code = page._shown["entry"]["code"]
        act(page, "withdraw")
        act(page, "enter_code", code=code)
    assert look(ada)["league"]["count"] == look(final)["count"] == 2
    assert final._race is race and look(gone)["league"]["hidden"] == "entry"
    for page in (ada, final):
        assert "Rude" not in json.dumps(page._shown)
        assert "Gone" not in json.dumps(page._shown)
    wall._class.remove_member(1)
    assert [line["student"] for line in look(desk)["lines"]] == ["Rude", "Gone"]


def test_the_desk_scores_afresh_whatever_a_note_claims(wall):
    ada, _, _ = (entered(wall, name, "never_reflip") for name in ("Ada", "Liar", "Junk"))
    board = wall._class.board
    board.pin("league-score", "", board.value("league-score", "", 2) | {"turns": 21.0}, 2)
    board.pin("league-bot", "", {"version": 1, "code": "import os"}, 3)
    board.pin("league-score", "again", ["nonsense"], 3)
    ((_, student, cause),) = open_widget(LeagueDesk(wall._class))._shown["refused"]
    assert student == "Junk" and "not a bot's code" in cause
    assert places(look(ada)["league"]["lines"]) == [(1, "Ada", "137.36"), (1, "Liar", "137.36")]


def test_a_bot_made_at_home_goes_in_on_joining_and_an_older_copy_does_not_undo_it(wall):
    home = open_widget(League(class_page()._student, None, Entry(table_of("never_reflip"), "Old")))
    older = saved(home)
    act(home, "enter_code", code=Entry(table_of("steady"), "New").code)
    student = join(wall, "Ada")._student
    for work in (saved(home), older):
        page = League(student, None)
        page._start_trial = lambda choices: None  # the menus take a while, and play no part here
        open_widget(page, saved=work)
    desk = open_widget(LeagueDesk(wall._class))
    stale = Entry(table_of("never_reflip"), "Old", "Ada", student.author, 1).code.encode()
    assert act(desk, "add_files", files={"ada.txt": stale})["older"] == 1
    assert [line["name"] for line in look(desk)["lines"]] == ["New"]
    hear(page, None)
    assert page._shown["entry"] is None


@pytest.mark.parametrize("choices", [None, [], {"aim": "top"}, {name: [] for name in LEAGUE_MENUS}])
def test_choices_that_no_menu_offers_are_refused(choices):
    with pytest.raises(AssertionError, match="Choose something from every menu"):
        act(League(class_page()._student, None), "choose", choices=choices)


def test_with_no_class_the_browser_keeps_the_league_and_a_saved_one_opens():
    desk = open_widget(
        LeagueDesk(None), saved=json.loads((SAMPLES / "league-desk-v1.json").read_bytes())
    )
    code = Entry(table_of("best"), "=1+1", "Ben", "0000000b", 1).code
    report = act(desk, "add_codes", files={"codes": f"{code} {code} FLB1-AAAA".encode()})
    assert (report["added"], report["older"], report["refused"]) == (1, 1, 1)
    again = open_widget(LeagueDesk(None), saved=saved(desk))
    assert places(again._shown["lines"]) == [(1, "Ben", "24.12"), (2, "Ada", "520.20")]
    assert again._shown["hidden"] == {"file-0000000a": "name"} and again._roll.final["seed"] == "1"
    act(again, "export")
    (csv,) = next(buffers for event, _, buffers in sent(again) if event == "fk:download")
    assert b"""1,"Ben","'=1+1",24.1239""" in csv


def spins(view, rng):
    while True:
        pass


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view, rng: rng.choice(view.moves), "uses chance"),
        (lambda view, rng: random.choice(view.moves), "uses chance"),
        (lambda view, rng: view.moves[len(view.sheets) % 2], "looks at the other players"),
        (lambda view, rng: {}[7], "raised KeyError: 7\n  See line .* of test_league_pages.py"),
        (lambda view, rng: Reflip(9) if view.call else Call("heads"), "can't be played"),
        (lambda view, rng: None, "returned nothing"),
        (lambda view, rng: sys.exit(), "tried to end the program"),
        (lambda view: Keep(), "takes two arguments"),
        (spins, "Check that this loop ends: line .*while True"),
        ("my_bot", "not a bot"),
    ],
)
def test_a_bot_with_no_table_is_refused_with_the_cause(bot, cause, monkeypatch):
    if bot is spins:
        monkeypatch.setattr(timed, "PATIENCE", 0.05)
    with pytest.raises(FlipkitError, match=cause):
        enter_league(bot)


def test_a_bot_from_a_notebook_goes_to_the_class_and_into_the_saved_notebook(wall):
    def nia(view, rng):
        return Keep() if view.call else Call("heads")

    cell = open_widget(enter_league(nia), saved=saved(join(wall, "Ada")))
    line = open_widget(cell._league)._shown["league"]["lines"][0]
    assert (line["name"], line["student"], line["score"]) == ("nia", "Ada", "137.36")
    output = cell._repr_mimebundle_()[0]["text/plain"]
    assert Entry.from_code(output).table == table_of("never_reflip")


def test_from_the_menus_by_way_of_a_work_file_to_a_final(server, new_page):
    student = visit(new_page(), server.url("class"))
    student.get_by_role("button", name="Bot league").click()
    expect(student.locator(".lg-trial")).to_contain_text("520.20")
    student.get_by_label("My target is").select_option("nearest")
    student.get_by_label("Bot's name").fill("<i>Flip</i>")
    student.get_by_label("Your name").fill("Ada")
    student.get_by_role("button", name="Enter the league").dblclick()
    expect(student.locator(".lg-entry")).to_contain_text("<i>Flip</i>")
    score = student.locator(".lg-trial strong").first.inner_text()
    assert float(score) < 40
    check_access(student)
    with student.expect_download() as download:
        student.get_by_role("button", name="Save my work").click()

    teacher = visit(new_page(), server.url("class", show="files", tab="League"))
    teacher.locator(".lg-drop input").set_input_files(download.value.path())
    expect(teacher.locator(".lg-line").last).to_contain_text(f"<i>Flip</i> Ada{score}")
    teacher.get_by_role("button", name="Run the final").click()
    teacher.get_by_role("button", name="Skip to the end").click()
    expect(teacher.locator(".lg-won").first.locator(".lg-done")).to_have_count(21)
    expect(teacher.locator(".lg-call")).to_contain_text("partly luck")
    check_access(teacher)
