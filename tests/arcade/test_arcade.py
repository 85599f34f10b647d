"""The arcade as a class uses it, live and from codes."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from flipkit import flipd, flipseven
from flipkit.classroom.arcade import menu_game
from flipkit.classroom.arcade.catalogue import Listing
from flipkit.classroom.arcade.entries import Design, Feedback, Played, code_of, entry_in, tidy_tip
from flipkit.classroom.arcade.findings import findings
from flipkit.classroom.arcade.recipes import recipe_for
from flipkit.typed import to_data
from flipkit_widgets import Lab
from flipkit_widgets.classroom.arcade import Arcade, ArcadeDesk
from flipkit_widgets.lessons import Lesson
from support.arcade import (
    QUICK,
    all_it_was_sent,
    arcade,
    ask,
    desk,
    finish_on_the_board,
    play_and_rate,
    posters,
    send,
    show,
    student,
)
from support.lessons import interactive
from support.rooms import do
from support.widgets import act, open_widget, saved

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def short_playtests(monkeypatch):
    monkeypatch.setattr("flipkit.classroom.arcade.trial.PLAYTEST_GAMES", 10)


@pytest.fixture
def pages(taught):
    return [arcade(student(name, taught)) for name in ("Ada", "Ben", "Cleo")]


def seen_by_the_designer(page):
    page._look()
    return page._findings


def test_a_design_is_played_rated_and_set_beside_the_bots(pages):
    ada, ben, cleo = pages
    design = send(ada)
    assert [(p["title"], p["by"], p["is_mine"]) for p in posters(ben)] == [
        ("Quickie", "Ada", False)
    ]
    with pytest.raises(AssertionError, match="once you have played it"):
        ask(ben, "rate", design=design, answers=[4, 2, 1])
    record = play_and_rate(ben, design, tip="More coins!")
    found = seen_by_the_designer(ada)
    calls = sum(isinstance(move, flipseven.Call) for move in record.moves)
    assert (found["people"]["turns"], found["bots"]["games"]) == ([calls], 10)
    assert [share[0] for share in found["people"]["shares"]] == [
        n in record.winners for n in (0, 1)
    ]
    assert ["Brilliant", 1] in found["answers"][0][1]
    assert found["tips"] == ["More coins!"]
    assert "only 1 game" in found["length"]
    assert "Ben" not in all_it_was_sent(ada)

    posters(cleo)
    ask(cleo, "open", design=design)
    assert "More coins" not in all_it_was_sent(cleo)
    assert (posters(cleo)[0]["ratings"], posters(cleo)[0]["stars"]) == (1, None)


def test_new_rules_start_afresh_and_a_new_title_does_not(pages):
    ada, ben, _ = pages
    design = send(ada)
    posters(ben)
    play_and_rate(ben, design)
    assert send(ada, title="Renamed") == design
    send(ada, QUICK.tweak(reflips=2), "Renamed")
    send(ada, players=3, title="For three")
    assert sorted((p["title"], p["games"]) for p in posters(ben)) == [
        ("For three", 0),
        ("Renamed", 0),
        ("Renamed", 1),
    ]


def test_a_game_and_a_rating_count_once_through_reloads_undos_and_second_thoughts(pages):
    ada, ben, _ = pages
    design = send(ada)
    posters(ben)
    ask(ben, "play_bots", design=design)
    board = ben._child
    ask(ben, "play_bots", design=design)
    assert ben._child is board
    finish_on_the_board(ben)
    for fun in (0, 0, 3):
        ask(ben, "rate", design=design, answers=[fun, 1, 1])
    reloaded = arcade(ben._student, saved(ben))
    open_widget(reloaded._child, saved(board), settle=0)
    assert reloaded._view["open"]["is_over"]
    found = seen_by_the_designer(ada)
    assert (found["people"]["games"], found["ratings"]) == (1, 1)
    assert ["Fun", 1] in found["answers"][0][1]

    do(board, "new_game", seats=[["Ben", None], ["Dev", None]], kind={"real_coins": True})
    finish_on_the_board(ben)
    assert seen_by_the_designer(ada)["people"]["games"] == 2
    do(board, "take_back", position=board._position)
    assert seen_by_the_designer(ada)["people"]["games"] == 1


def test_classmates_find_one_table_and_its_game_counts_once(pages, taught):
    ada, ben, cleo = pages
    saves = {"states": {"workshop": {"data": {"design": to_data(menu_game.Design())}}}}
    (offer,) = ask(ada, "find_saved", saves={"lesson-17": saves, "lab:True": None, "lesson-12": 7})
    ask(ada, "send_design", place=0, title=offer["title"], players=2)
    design = posters(ben)[0]["id"]
    ask(ben, "play_together", design=design)
    posters(cleo)
    (lobby,) = cleo._view["lobbies"]
    assert (lobby["names"], lobby["free"]) == (["Ben"], 1)
    ask(cleo, "play_together", design=design, invite=lobby["invite"])
    with pytest.raises(AssertionError, match="filled up"):
        ask(ada, "play_together", design=design, invite=lobby["invite"])
    ben = arcade(ben._student, saved(ben))  # a reload
    tables = [open_widget(page._child, settle=0) for page in (ben, cleo)]
    do(tables[0], "deal", position=tables[0]._position)
    while not all(table._panel["ending"] for table in tables):
        for table in tables:
            table._refresh()
            if moves := table._scene["moves"]:
                do(table, "move", move=moves[0]["id"], position=table._position)
    ask(ada, "open", design=design)
    assert seen_by_the_designer(ada)["people"]["games"] == 1
    teacher = desk(taught)
    ask(teacher, "open", design=design)
    assert [game["by"] for game in teacher._view["open"]["games"]] == ["Ben and Cleo"]


def test_the_teacher_hides_each_thing_and_shows_it_again(pages, taught):
    ada, ben, cleo = pages
    design = send(ada, title="Rude title")
    posters(ben)
    play_and_rate(ben, design, tip="Rude tip")
    teacher = desk(taught)
    ask(teacher, "open", design=design)
    view = teacher._view
    assert [(tip["by"], tip["text"]) for tip in view["tips"]] == [("Ben", "Rude tip")]

    def as_students_see_it():
        found, (poster,) = seen_by_the_designer(ada), posters(cleo)
        return poster["title"], len(found["tips"]), found["ratings"], found["people"]["games"]

    for thing, expected in [
        (view["posters"][0]["name"], ("Untitled game", 1, 1, 1)),
        (view["tips"][0]["thing"], ("Rude title", 0, 1, 1)),
        (view["open"]["ratings"][0]["thing"], ("Rude title", 0, 0, 1)),
        (view["open"]["games"][0]["thing"], ("Rude title", 1, 1, 0)),
    ]:
        ask(teacher, "hide", thing=thing, is_hidden=True)
        ask(ben, "rate", design=design, answers=[0, 0, 0], tip=f"Rude again {thing}")
        assert as_students_see_it() == expected
        ask(teacher, "hide", thing=thing, is_hidden=False)
        assert as_students_see_it() == ("Rude title", 1, 1, 1)

    ask(cleo, "play_bots", design=design)
    ask(teacher, "hide", thing=view["posters"][0]["whole"], is_hidden=True)
    assert (posters(cleo), cleo._child) == ([], None)
    with pytest.raises(AssertionError, match="hidden this game"):
        send(ada, title="Innocent")
    ask(teacher, "hide", thing=view["posters"][0]["whole"], is_hidden=False)
    assert [(p["title"], p["games"]) for p in posters(cleo)] == [("Innocent", 1)]

    taught.remove_member(ben._class.member)
    assert posters(cleo)[0]["games"] == 0


def test_a_students_page_can_change_and_read_nothing_of_anyone_elses(pages, taught):
    ada, ben, cleo = pages
    design = send(ada)
    posters(ben)
    play_and_rate(ben, design, tip="Private words")
    code, before = ada._view["open"]["design_code"], taught.board.notes("arcade")
    forged = code_of(replace(entry_in(code), title="Forged", at=2**39))
    cleo = arcade(cleo._student, {"version": 1, "codes": {design: code}, "place": [design, "X"]})
    odd = [design, forged, None, -1, {"a": []}]
    for name, method in Arcade._actions.items():
        function = getattr(Arcade, method).__code__
        names = function.co_varnames[1 : function.co_argcount]
        for values in product(odd, repeat=min(len(names), 2)):
            try:
                ask(cleo, name, **dict(zip(names, [*values, 2], strict=False)))
            except AssertionError:
                continue
    assert taught.board.notes("arcade") == before
    assert "hide" not in Arcade._actions
    assert not any(word in all_it_was_sent(cleo) for word in ("Private words", "Ben"))


def test_with_no_server_it_all_goes_round_as_codes():
    ada, ben, teacher = arcade(student("Ada")), arcade(student("Ben")), desk(None)
    design = send(ada)
    code = ada._view["open"]["design_code"]
    send(ada, QUICK.tweak(reflips=0), "Rude")
    endless = Design(
        1, "Eve", 1, "For ever", 2, 1, recipe_for(QUICK.tweak(coins=20, goals={20: 9}))
    )
    chat = f"Ada: {code.lower()} thanks\nDev: {code[:-7]}\n{code_of(endless)}\nFLD2-00000"
    outcome = ask(teacher, "add_text", text=f"{chat}\n{json.dumps(saved(ada))}")
    assert outcome["said"] == "Added 2 designs."
    causes = ["(Dev): this code has a typo", "never end", "newer"]
    for why, words in zip(outcome["refused"], causes, strict=True):
        assert words in why
    rude = next(poster for poster in posters(teacher) if poster["title"] == "Rude")
    ask(teacher, "hide", thing=rude["whole"], is_hidden=True)

    teacher = desk(None, saved(teacher))
    ask(ben, "add_text", text=ask(teacher, "hand_out", with_feedback=False))
    assert [poster["title"] for poster in posters(ben)] == ["Quickie"]
    feedback = []
    play_and_rate(ben, design, (0, 0, 0))
    for answers in ([1, 0, 0], [4, 2, 1]):
        ask(ben, "open", design=design)
        ask(ben, "rate", design=design, answers=answers, tip="Nice 🎲")
        feedback.append(ben._view["open"]["feedback_code"])
    ask(teacher, "add_text", text="\n".join([*feedback[::-1], *feedback]))
    handed_out = ask(teacher, "hand_out", with_feedback=True)
    assert ask(teacher, "add_text", text=handed_out)["said"] == "Nothing new was added."
    assert teacher._view["tips"][0]["by"] == "Ben"
    ask(ada, "add_text", text=handed_out)
    ask(ada, "open", design=design)
    found = ada._findings
    assert (found["people"]["games"], found["ratings"], found["tips"]) == (1, 1, ["Nice 🎲"])
    assert ["Brilliant", 1] in found["answers"][0][1]


def test_a_bad_note_in_the_class_spoils_nothing(pages, taught):
    ada, ben, _ = pages
    send(ada)
    huge = Design(1, "", 1, "Huge", 2, 1, recipe_for(flipd.Rules(decks=30)))
    odd = replace(huge, title="Odd", recipe={"game": "menu-game", "menus": {"goal": "x"}})
    for key, value in enumerate([{"not": "a code"}, "FLD1-00000", code_of(huge), code_of(odd)]):
        taught.board.pin("arcade", str(key), value)
    assert [poster["title"] for poster in posters(ben)] == ["Quickie"]
    faults = {poster["title"]: poster.get("fault", "") for poster in posters(desk(taught))}
    assert "1,500 cards" in faults["Huge"]
    assert "goal" in faults["Odd"] or "moves" in faults["Odd"]


def test_the_labs_button_sends_at_once_or_once_the_student_has_joined(taught):
    lab = open_widget(Lab())
    lab.rules = QUICK
    act(lab, "rename", name="From the lab")
    act(lab, "send_to_class")
    sender = open_widget(lab._child, settle=0)
    parcel = show(sender._parcel)
    assert entry_in(parcel._outcome["code"]).title == "From the lab"
    at_home = arcade(sender._student, saved(parcel))
    assert [poster["is_mine"] for poster in posters(at_home)] == [True]
    act(sender, "join", code=taught.room.code, nickname="Ada")
    parcel.post()  # the task that joining began ended with that action's event loop
    ask(parcel, "fk:set")
    assert [(p["title"], p["by"]) for p in posters(desk(taught))] == [("From the lab", "Ada")]
    offers = ask(at_home, "find_saved", saves={lab._storage_key: saved(lab)})
    assert lab._storage_key in at_home._view["saves"]
    assert [(offer["source"], offer["title"]) for offer in offers] == [("Lab", "From the lab")]


def test_lesson_12s_saved_design_goes_with_its_card():
    browser = json.loads((SAMPLES / "release-1" / "12-design.json").read_text("utf-8"))
    ada = arcade(student("Ada"))
    (offer,) = ask(ada, "find_saved", saves={"lesson-12": browser["flipkit:lesson-12"]["data"]})
    ask(ada, "send_design", place=0, title="Mine", players=offer["players"])
    ben = arcade(student("Ben"))
    ask(ben, "add_text", text=ada._view["open"]["design_code"])
    (poster,) = posters(ben)
    assert (poster["players"], poster["twists"]) == (4, offer["twists"])
    assert "player" in poster["twists"][0] or "rival" in poster["twists"][0]


@pytest.mark.parametrize(
    ("turns", "length", "fairness"),
    [
        ([90] * 4, "With only 4 games", "With only 4 games"),
        ([10, 30, 20, 25, 15], "Luck alone", "Going 1st wins more"),
        ([40, 41, 42, 43, 44, 45], "run longer", "Going 1st wins more"),
    ],
)
def test_few_games_prove_nothing(turns, length, fairness):
    design = Design(1, "", 1, "", 2, 1, {})
    games = tuple(Played(n, each, (0,), 0) for n, each in enumerate(turns))
    bots = [Played(n, 15 + n % 11, (n % 2,), 2) for n in range(100)]
    found = findings(Listing(design, (Feedback(design.id, 2, games=games),)), [*bots, None])
    assert length in found["length"]
    assert fairness in found["fairness"]
    assert found["bots"]["unfinished"] == 1


def test_the_fullest_feedback_fits_in_a_code():
    games = tuple(Played(2**32 - n, 1999, tuple(range(8)), 7) for n in range(1, 13))
    fullest = Feedback(
        2**48 - 1, 2**48 - 1, "🎲" * 24, 2**33, games, (4, 2, 2), tidy_tip("🎲" * 200)
    )
    assert entry_in(code_of(fullest)) == fullest


def test_the_first_codes_and_save_still_open():
    save = json.loads((SAMPLES / "arcade-save-v1.json").read_text("utf-8"))
    from_codes = desk(None)
    ask(from_codes, "add_text", text=(SAMPLES / "arcade-codes-v1.txt").read_text("utf-8"))
    for teacher in (from_codes, desk(None, save)):
        found = [(p["title"], p["by"], p["players"], p["twists"][0]) for p in posters(teacher)]
        assert found == [
            ("Gold", "Cleo", 2, "On your turn, pick one move. The first to 9 wins."),
            ("Bananas", "Ben", 4, "Banana: The next player picks up the pile. You go again."),
            ("Quickie", "Ada", 2, "Coins: 3."),
        ]
        ask(teacher, "open", design=posters(teacher)[2]["id"])
        assert teacher._findings["people"]["turns"] == [7]
        assert teacher._view["open"]["ratings"][0]["text"] == "Fun · Yes · Too short"
    assert teacher._view["hidden"] == [teacher._view["tips"][0]["thing"]]
    with pytest.raises(AssertionError, match="newer flipkit"):
        open_widget(ArcadeDesk(None), save | {"version": 2}, settle=0)


@pytest.mark.parametrize(
    ("number", "key", "args"), [(12, "publish", {"name": "Zap"}), (17, "workshop", {})]
)
def test_a_lessons_button_sends_its_design(number, key, args):
    step = interactive(number, "card" if number == 12 else key)
    if number == 12:
        act(step, "keep")
        for each in ("workshop", key):
            step = open_widget(open_widget(Lesson(12, seed=1).explore(each))._child)
    assert step.place._session.storage_key in arcade(student("Ada"))._view["saves"]
    act(step, "send_to_class", **args)
    sender = open_widget(step._made if number == 12 else step._table, settle=0)
    assert step.view["child"] == sender.model_id
    design = entry_in(show(sender._parcel)._outcome["code"])
    assert (design.title, design.players) == {12: ("Zap", 4), 17: ("Dragon's Gold", 2)}[number]
    assert "menus" in design.recipe
