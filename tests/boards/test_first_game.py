"""The guided first game, the short game, and how the Play page offers them."""

import pytest

from flipkit import flipd, flipseven, play
from flipkit.classroom import rules_code
from flipkit.faces import offered
from flipkit_widgets import Dashboard
from flipkit_widgets.first_game.guide import FirstGame
from support.widgets import act, open_widget, saved

GAMES = ["flip-seven", "flipd"]


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(FirstGame, "_beat", 0)


def learn(game, save=None, how="choose"):
    home = open_widget(Dashboard(), save)
    act(home, how, game=game, way="first")
    return home, open_widget(home._page)


def do_as_asked(guide):
    act(guide, "move", move=guide._guide["move"], position=guide._scene["position"])


def offers(home):
    return [game for game, poster in home._games.items() if poster["is_offered"]]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_a_newcomer_presses_they_are_put_right_or_go_on_to_win(game):
    face = offered()[game]
    for done in range(len(face.part("first_game").SCRIPT.steps)):
        for offer in FirstGame(face, print, done)._scene["moves"]:
            guide = FirstGame(face, print, done)
            before = guide._scene
            act(guide, "move", move=offer["id"], position=before["position"])
            if guide.steps_done == done:
                assert guide._scene == before and guide._guide["slip"] and guide._guide["task"]
                assert offer["id"] != guide._guide["move"]
                continue
            while "task" in guide._guide:
                assert not guide._guide["slip"]
                do_as_asked(guide)
            assert guide._scene["winners"] == [0] and guide._guide["last_word"]


def test_the_words_of_flip_seven_are_true_of_the_table_whichever_side_is_called():
    _, guide = learn("flip-seven")
    seen = []
    while "task" in guide._guide:
        state = guide._record.end
        seen.append((state.matches, [n for n, left in enumerate(state.sheets[0]) if left]))
        move = guide._guide["move"].replace("heads", "tails")
        act(guide, "move", move=move, position=guide._scene["position"])
    assert seen == [(0, [2, 4, 6]), (4, [2, 4, 6]), (0, [2, 6]), (5, [2, 6]), (0, [2]), (3, [2])]
    assert sum(guide._record.end.sheets[1]) == 1


def test_the_words_of_flipd_are_true_of_the_table():
    _, guide = learn("flipd")
    discs = []
    while "task" in guide._guide:
        discs.append(guide._record.end.view(0).disc)
        do_as_asked(guide)
    assert discs == [(5,), (5, 4, 2), (), (6, 6, 6), (6,), (), (9, 9, 7)]


def test_a_double_click_is_one_move():
    _, guide = learn("flip-seven")
    press = {"move": guide._guide["move"], "position": guide._scene["position"]}
    act(guide, "move", **press)
    act(guide, "move", **press)
    assert guide._guide["step"] == 2 and not guide._guide["slip"]


@pytest.mark.parametrize(
    ("action", "how"), [("decline", {}), ("choose", {}), ("choose", {"way": "first"})]
)
def test_it_is_offered_once_and_can_be_found_again(action, how):
    home = open_widget(Dashboard())
    assert offers(home) == GAMES
    act(home, action, game="flipd", **how)
    act(home, "leave")
    tomorrow = open_widget(Dashboard(), saved(home))
    assert offers(home) == offers(tomorrow) == ["flip-seven"]
    assert tomorrow._games["flipd"]["can_learn"]


def test_a_reload_keeps_the_step_and_asking_again_begins_at_the_top():
    home, guide = learn("flipd")
    do_as_asked(guide)
    do_as_asked(guide)
    _, reloaded = learn("flipd", saved(home), how="go")
    assert reloaded._guide["step"] == 3 and reloaded._scene == guide._scene
    assert learn("flipd", saved(home))[1]._guide["step"] == 1


@pytest.mark.parametrize("game", GAMES)
def test_it_leads_to_a_short_game_and_is_no_win_on_the_record(game):
    home, guide = learn(game)
    while "task" in guide._guide:
        do_as_asked(guide)
    act(guide, "leave", way="short")
    table = open_widget(home._board)
    assert table._panel["title"].endswith(": short game") and table._panel["scores"] is None
    assert guide.comm is None and saved(home)["played"] == {}


@pytest.mark.parametrize("game", GAMES)
def test_a_short_game_takes_about_half_the_moves_or_fewer(game):
    face = offered()[game]
    bot = flipd.bots.greedy if game == "flipd" else flipseven.opponents()["medium"].bot
    full, short = (
        sum(len(play(rules, [bot, bot], seed).moves) for seed in range(30))
        for rules in (face.rules, face.part("short").SHORT)
    )
    assert short < 0.55 * full


def test_a_short_game_and_a_full_one_wait_side_by_side():
    home = open_widget(Dashboard())
    keys = set()
    for way in ("", "short", "against hard"):
        act(home, "choose", game="flip-seven", way=way)
        table = open_widget(home._board)
        act(table, "move", move="Call('heads')", position=table._position)
        keys.add(table._storage_key)
        act(table, "leave")
    poster = open_widget(Dashboard(), saved(home))._games["flip-seven"]
    assert len(keys) == 3 and poster["unfinished"] and poster["short"]["unfinished"]
    assert [rung["name"] for rung in poster["ladder"] if rung["unfinished"]] == ["Hard"]
    assert not poster["has_other"]


@pytest.mark.parametrize("name", ["puzzles", "record"])
def test_a_page_takes_the_place_of_a_board_and_gives_way_to_the_games(name):
    home = open_widget(Dashboard())
    act(home, "choose", game="flipd")
    table = home._board
    act(home, "go", game="", way=name)
    page = open_widget(home._page)
    assert table.comm is None and home._showing["child"] == page.model_id
    act(page, "leave")
    assert page.comm is None and not home._showing and saved(home)["open"] is None


def test_a_link_that_changes_the_rules_offers_only_those_rules():
    home = open_widget(Dashboard(), query={"rules": rules_code(flipd.Rules(flip_at=3))})
    poster = home._games["flipd"]
    assert not (poster["can_learn"] or poster["short"] or poster["ladder"])
    assert offers(home) == ["flip-seven"]
