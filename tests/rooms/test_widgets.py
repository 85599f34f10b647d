"""The class page, the projector and tables, with no browser."""

import asyncio
import csv
import io
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from flipkit import flipd, flipseven, play, random_bot
from flipkit.classroom import Pool, Result
from flipkit.classroom.rooms import Position
from flipkit_widgets import ClassPage, Dashboard
from flipkit_widgets.boards.game import Game
from flipkit_widgets.classroom import _table, server
from flipkit_widgets.classroom.games import game_result
from flipkit_widgets.classroom.projector import Projector
from flipkit_widgets.classroom.student import Student
from support.lessons import commit, new_lesson
from support.rooms import class_page, do, join, shown, teach
from support.widgets import open_widget, saved, sent

SAMPLE = Path(__file__).parents[1] / "samples" / "class-browser-saves-v1.json"
pytestmark = pytest.mark.usefixtures("db")


def piles(projector):
    projector._show()
    return {title: count for _, title, count in projector._shown["piles"]}


def everything_sent(widget):
    state = {name: value for name, value in widget.get_state().items() if name != "_sources"}
    del state["layout"], state["_keeping"]  # random names
    return json.dumps([state, [data for _, data, _ in sent(widget)]], sort_keys=True)


def friends(game, people, players):
    pages = [class_page() for _ in range(people)]
    do(pages[0], "open_table", game=game, players=players, level="medium", nickname="Ada")
    tables = [shown(pages[0])]
    for page in pages[1:]:
        do(page, "join", code=tables[0]._table.room.code, nickname="Ben")
        tables.append(shown(page))
    return pages, tables


def deal(table, seed=1, start=None):
    game = Game.begin(table._shared.rules, table._shared.seats, seed, start, match=True)
    table._table.deal(table._secret, Position(0, 0), game.to_data(), game.record.end.player)


def play_out(tables, bot):
    """Every kernel watches, as it does behind a real page, while people move as `bot` would."""

    async def together():
        watchers = [asyncio.create_task(table._watch()) for table in tables]
        while not all(table._panel["ending"] for table in tables):
            await asyncio.sleep(0)
            for table in tables:
                assert not table._problem
                if table._scene.get("moves"):
                    move = table._shared.game.move_by(bot)
                    table._move(repr(move), table._scene["position"])
        for watcher in watchers:
            watcher.cancel()

    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(1) as thread:
        for pause in ("BEAT", "_LOOK_EVERY", "_UNDERSTUDY_WAITS"):
            patch.setattr(_table, pause, 0)
        thread.submit(asyncio.run, asyncio.wait_for(together(), 120)).result()


def test_quick_activities_reach_the_class_including_those_done_before_joining():
    _, projector = teach()
    page = class_page()
    coins = page._child
    do(coins, "flip", times=10)
    assert not coins._shown["sent"]
    assert sum(dict(Result.from_code(*coins._shown["codes"]).value).values()) == 10
    do(page, "join", code=projector._class.room.code, nickname="Ada")
    do(coins, "enter", heads=6)
    do(coins, "correct", heads=2)
    do(coins, "open_upload")
    do(coins._box, "upload", files={"ours.txt": b"HHHHHHT TTTTTTT HH"})
    assert coins._shown["sent"]
    groups = Pool(entry.result for entry in projector._class.entries()).groups()
    counts = {group.activity.key: group.counts() for group in groups}
    assert sum(counts.pop("heads").values()) == 10
    assert counts == {"real": {0: 1, 2: 1, 6: 1}, "sides": {"Heads": 8, "Tails": 8}}


def test_a_reload_keeps_the_throws_and_another_class_starts_afresh():
    page = join(teach()[1], "Ada")
    do(page._child, "flip", times=3)
    again = open_widget(ClassPage(), saved=saved(page))
    assert shown(again, saved(page._child))._shown == page._child._shown
    _, next_week = teach()
    do(again, "join", code=next_week._class.room.code, nickname="Ada")
    assert piles(next_week) == {}


def test_a_lesson_sends_earlier_and_later_predictions_once_the_student_joins():
    _, projector = teach()
    lesson = new_lesson(1)
    start, share = open_widget(lesson.start()), open_widget(lesson.share())
    open_widget(start._panel)
    commit(open_widget(lesson.predict("system")), "hattie")
    assert not share.view["live"]
    do(start._panel, "join", code=projector._class.room.code, nickname="Ada")
    assert share.view["live"]
    lesson._session.share("same", 50)
    assert list(piles(projector).values()) == ["1 person"] * 2


def test_a_game_on_the_play_page_goes_to_the_class_or_gives_a_code():
    _, projector = teach()
    record = play(flipseven.Rules(), [random_bot] * 2, seed=1)
    for browser in (None, saved(join(projector, "Ada"))):
        dashboard = open_widget(Dashboard(), settle=0)
        do(dashboard, "choose", game="flip-seven")
        [finish] = dashboard._board._listeners
        finish(record)
        result = open_widget(dashboard._results, saved=browser)._result
        assert result["sent"] == (browser is not None)
        assert Result.from_code(*result["codes"]).value.winners == record.winners
    assert list(piles(projector).values()) == ["1 game"]
    assert "best play" in projector._chart


def test_a_game_is_compared_with_the_exact_odds_of_its_seats():
    record = play(flipseven.Rules(), [random_bot] * 3, seed=1)
    [group] = Pool([game_result(record, Student())]).groups()
    assert list(group.exact().values()) == pytest.approx(flipseven.solve().seat_odds(3))


def test_what_is_hidden_never_reaches_the_projector():
    page, projector = teach()
    do(projector, "set", names=False, reveal="nothing")
    student = join(projector, "Quixote")
    student._student.send(Result("guess", "choice", "Pangolin"))
    assert piles(projector) == {"guess": "1 person"}
    invitation = do(projector, "invitation", page="http://127.0.0.1/class.ipynb")
    for hidden in ("Quixote", "Pangolin", page._student.teacher, page._student.secret):
        assert hidden not in everything_sent(projector) + json.dumps(invitation)
    do(projector, "set", names=True, reveal="class")
    assert "Quixote" in everything_sent(projector)
    assert "Pangolin" in projector._chart


def test_the_exact_odds_are_a_reveal_of_their_own():
    _, projector = teach()
    do(join(projector, "Ada")._child, "flip", times=128)
    do(projector, "set", reveal="class")
    assert "Exact" not in projector._chart
    do(projector, "set", reveal="exact")
    assert "<td>35</td>" in projector._chart  # of 128 throws, expected to show three heads


def test_an_export_keeps_names_as_text_and_leaves_out_hidden_ones():
    _, projector = teach()
    do(join(projector, "=1+1")._child, "flip", times=1)
    names = []
    for show in (True, False):
        do(projector, "set", names=show)
        do(projector, "export", kind="csv")
        [data] = [buffers for event, _, buffers in sent(projector) if event == "fk:download"][-1]
        names += [row["Nickname"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))]
    assert names == ["'=1+1", ""]


def test_a_student_cannot_open_the_projector_but_the_teachers_key_does():
    page, projector = teach()
    invite = projector._class.room.invite
    student = join(projector, "Ada")
    with pytest.raises(AssertionError, match="not opened in this browser"):
        do(student, "teach", invite=invite)
    with pytest.raises(AssertionError, match="No class has that key"):
        do(student, "use_key", key=student._student.secret)
    assert class_page(saved(page))._showing["view"] == "projector"

    elsewhere, _ = teach()
    do(elsewhere, "use_key", key=do(projector, "key"))
    assert len(elsewhere._home["classes"]) == 2


def test_after_a_class_is_deleted_its_link_says_so_and_students_get_codes():
    _, projector = teach()
    coins = join(projector, "Ada")._child
    do(projector, "delete")
    do(coins, "flip", times=1)
    assert coins._shown["codes"] and not coins._shown["sent"]
    with pytest.raises(AssertionError, match="has gone"):
        class_page(join=projector._class.room.invite)


def test_the_saved_samples_of_a_browser_open_and_a_newer_one_is_refused():
    saves = json.loads(SAMPLE.read_text(encoding="utf-8"))
    page = open_widget(ClassPage(), saved=saves["student"])
    assert [name for _, name, _ in shown(page, saves["projector-pasted"])._shown["entries"]] == [
        "Zoë"
    ]
    do(page, "go_home")
    assert shown(page, saves["class-coins"])._shown["throws"]["real"] == [5]
    with pytest.raises(AssertionError, match="newer flipkit"):
        class_page({**saves["student"], "version": 2})


NUMBERS = st.integers(-(10**15), 10**15)
WORDS = st.text("<ab>&", min_size=1, max_size=60)
VALUES = st.one_of(
    st.tuples(st.just("number"), NUMBERS | st.floats(-1e15, 1e15)),
    st.tuples(st.just("choice"), WORDS),
    st.tuples(
        st.just("tally"), st.dictionaries(NUMBERS | WORDS, st.integers(1, 10**15), min_size=1)
    ),
)


@settings(suppress_health_check=list(HealthCheck))
@example("guess", [("number", 10000000000000.5)])
@given(st.sampled_from(["heads", "sides", "guess"]), st.lists(VALUES, min_size=1, max_size=4))
def test_the_projector_draws_whatever_a_joker_pastes(activity, answers):
    projector = open_widget(Projector(None, lambda: None))
    chat = "\n".join(Result(activity, kind, value).code for kind, value in answers)
    do(projector, "upload", files={"chat": chat.encode()})
    do(projector, "set", reveal="exact")
    assert "fk-chart" in projector._chart
    assert "<a>" not in projector._chart


WITHOUT_SQLITE = """
import sys
sys.modules["sqlite3"] = None
from support.rooms import class_page, do, shown
from support.widgets import saved
page = class_page()
assert page._home["reach"] == "nobody"
do(page._child, "flip", times=1)
chat = {"chat": page._child._shown["codes"][0].encode()}
do(page, "pool_codes")
do(shown(page), "upload", files=chat)
again = type(page)()
do(again, "fk:open", stored={"format": 1, **page._stored}, query={})
assert "Exact" in shown(again, saved(page._child))._chart
assert not {"numpy", "matplotlib", "pandas", "openpyxl"} & set(sys.modules)
"""


def test_codes_pool_and_survive_a_reload_with_no_sqlite_and_no_numpy():
    tests = Path(__file__).parents[1]
    subprocess.run([sys.executable, "-c", WITHOUT_SQLITE], cwd=tests, check=True)


def test_a_hubs_link_opens_for_any_user(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "ada")
    monkeypatch.setenv("JUPYTERHUB_BASE_URL", "/school/")
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/school/user/ada/")
    room = teach()[1]._class.room
    invitation = server.invitation(room, "https://h.example/school/user/ada/voila/class.ipynb")
    assert invitation["reach"] == "hub"
    assert invitation["link"] == (
        f"https://h.example/school/hub/user-redirect/voila/class.ipynb?join={room.invite}"
    )


def test_changing_hidden_cards_changes_nothing_that_a_seat_or_a_watcher_is_sent():
    def seen(their_hand, mystery, seed):
        pages, [ada, _] = friends("flipd", 2, 2)
        hidden = {"hands": [[3, 4], their_hand], "mystery": mystery}
        deal(ada, seed, flipd.position(**hidden, face_up=[[5], [6]], disc=[9], player=0))
        do(ada, "move", move=repr(flipd.Play(4, hand=1)), position="1:0")
        do(ada, "move", move=repr(flipd.Play(1, hand=1)), position="1:1")  # is it in Ben's hand?
        watcher = class_page(join=ada._table.room.invite)._child
        assert (ada._scene["at"], watcher._scene["seat"]) == (1, None)
        assert "record" not in json.dumps(saved(pages[0]))
        return everything_sent(ada), everything_sent(watcher)

    assert seen([1, 2], [[7], [8]], seed=1) == seen([7, 8], [[2], [1]], seed=2)


def test_a_double_click_plays_one_move_and_a_reload_returns_to_the_seat():
    pages, [ada, ben] = friends("flip-seven", 2, 2)
    do(ben, "deal", position="0:0")
    do(ada, "deal", position="0:0")
    for _ in range(2):
        do(ada, "move", move=repr(flipseven.Call("heads")), position="1:0")
    assert ada._scene["position"] == "1:2"  # the call, and the coins landing
    assert class_page(saved(pages[0]))._child._scene == ada._scene
    assert class_page(saved(pages[1]))._child._scene["seat"] == 1


def test_a_seat_whose_page_has_gone_quiet_can_be_given_to_a_bot(monkeypatch):
    _, [ada, ben] = friends("flipd", 2, 2)
    deal(ada)
    later = time.time() + 20
    monkeypatch.setattr(time, "time", lambda: later)
    ben.set_state({"_pulse": 1})
    with pytest.raises(AssertionError, match="still here"):
        do(ada, "replace", seat=1)
    do(ben, "replace", seat=0)
    assert ben._scene["tags"] == ["medium bot", ""]


def test_bots_fill_seats_a_game_counts_once_and_scores_carry_to_the_next_deal():
    _, projector = teach()
    pages, tables = friends("flipd", 2, 3)
    for page in pages:
        do(page, "join", code=projector._class.room.code, nickname=page._person.name)
    deal(tables[0])
    play_out(tables, flipd.bots.greedy)
    points = list(tables[0]._shared.game.record.end.points)
    assert all(table._panel["result"]["sent"] for table in tables)
    assert list(piles(projector).values()) == ["1 game"]
    assert [seat["hand"] for seat in tables[0]._scene["seats"][1:]] == [None, None]
    do(tables[1], "deal", position=tables[1]._panel["position"])
    scores = tables[1]._panel["scores"]
    assert (scores["deal"], scores["totals"]) == (2, points)


def test_bots_keep_moving_without_the_first_kernel_and_there_is_a_rematch():
    _, [ada, ben] = friends("flip-seven", 2, 3)
    deal(ada)
    do(ada, "leave")
    play_out([ben], flipseven.bots.reflip_misses)
    assert ben._scene["tags"] == ["medium bot", "", "medium bot"]
    late = class_page(join=ben._table.room.invite)._child
    do(late, "sit", nickname="Cleo")
    do(ben, "deal", position=ben._panel["position"])
    assert (ben._scene["position"], ben._scene["names"]) == ("2:0", ["Ada", "Ben", "Cleo"])
