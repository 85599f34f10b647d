"""A student's record: what counts, that it counts once, and that luck is taken out."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from flipkit import flipd, flipseven
from flipkit.classroom import rules_code
from flipkit.flipseven import Call, Keep, Reflip, Toss
from flipkit.flipseven.solver.choices import costs
from flipkit.work import played
from flipkit.work.played import Choices, Played
from flipkit_widgets import Dashboard
from support.boards import play_to_the_end, take_turn, wait_for_a_choice
from support.browser import check_access, press, reload, stored, visit
from support.widgets import act, open_widget, saved

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/dashboard-save-v4.json").read_bytes())
WINS, LOSES = "3", "22"  # seeds of the short game of Flip Seven, for someone who plays their best


def best(view, rng):
    return flipseven.solve(view.rules).bot(view, rng)


def sit_down(game="flip-seven", way="short", home=None, table=None, **link):
    home = open_widget(Dashboard(), home, link)
    act(home, "go", game=game, way=way)
    board = open_widget(home._board, table)
    act(board, "set", pace="instant")
    return home, board


def play_on(table, bot=best, moves=1000):
    for _ in range(moves):
        state = table.record.end
        if state.winners:
            return
        move = Toss(state.in_air // 2) if state.chances() else bot(state.view(state.player), None)
        act(table, "move", move=repr(move), position=table._position)


def only_game(home, game="flip-seven"):
    [found] = played.games_in(saved(home)["played"], game)
    return found


def poster(home, game="flip-seven"):
    act(home, "leave")
    return open_widget(Dashboard(), saved(home))._games[game]


def beaten(poster):
    return [rung["name"] for rung in poster["ladder"] if rung["is_beaten"]]


def test_a_win_is_on_the_home_page_and_climbs_the_ladder():
    home, table = sit_down(seed=WINS)
    play_on(table)
    assert table.record.winners == (0,)
    shown = poster(home)
    assert (shown["games"], shown["wins"], beaten(shown)) == (1, 1, ["Medium"])
    assert [rung["name"] for rung in shown["ladder"] if rung["is_next"]] == ["Hard"]
    assert home._games["flip-seven"] == shown and home._games["flipd"]["games"] == 0


def test_best_play_loses_no_turns_even_when_it_loses_the_game():
    home, table = sit_down(seed=LOSES)
    play_on(table)
    game = only_game(home)
    assert game.won is False and game.choices.best == game.choices.made > 2
    assert game.choices.turns_lost == 0 and not beaten(poster(home))


def test_what_choices_cost_is_what_the_review_says():
    home, table = sit_down(way="", seed="3")
    play_on(table, flipseven.bots.reflip_misses)
    review = flipseven.review(table.rules, 2, table.record.moves)
    turns = [turn for turn in review.turns if turn.seat == 0]
    made, found, lost = only_game(home).choices
    assert (made, found) == (len(turns), sum(not turn.slips for turn in turns))
    assert lost == pytest.approx(-review.seats[0].decisions, abs=0.001) and lost > 1


def test_a_choice_costs_the_same_however_the_coins_then_land():
    called = flipseven.position([{7: 1}]).apply(Call("heads"))
    six = called.apply(Toss(6))
    wasteful = Reflip(matches=1, misses=1)  # one chance in four, where one in two was on offer
    wait = flipseven.solve().turns_from(six.sheets[0])
    for heads in (0, 2):
        steps = [(called, Toss(6)), (six, wasteful), (six.apply(wasteful), Toss(heads))]
        assert costs(steps) == [pytest.approx(wait / 4)]
    assert costs([(six, Keep()), (six, Reflip(misses=1))]) == [pytest.approx(wait / 2), 0]


def test_a_hint_is_remembered_through_a_reload_and_earns_no_credit():
    unaided, table = sit_down(seed=WINS)
    play_on(table)
    home, table = sit_down(seed=WINS)
    play_on(table, moves=1)
    act(table, "hint")
    home, table = sit_down(home=saved(home), table=saved(table), seed=WINS)
    play_on(table)
    assert only_game(home).hints == 1
    assert only_game(home).choices.made == only_game(unaided).choices.made - 1
    shown = poster(home)
    assert shown["wins"] == 1 and not beaten(shown) and shown["ladder"][1]["had_hints"]


def test_a_game_that_is_finished_again_from_an_earlier_copy_keeps_its_first_result():
    home, table = sit_down(seed=WINS)
    play_on(table, moves=1)
    copy = saved(table)
    play_on(
        table, lambda view, rng: Reflip(view.matches, view.misses) if view.call else Call("heads")
    )
    first = only_game(home)
    act(table, "open_file", files={"game.json": json.dumps(copy).encode()})
    play_on(table)
    assert table.record.winners == (0,) and first.won is False and only_game(home) == first


def test_with_real_coins_a_win_is_taken_back_with_the_move_and_climbs_no_ladder():
    home, table = sit_down()
    table._holder.person = table._person._replace(name="ada")
    act(table, "new_game", seats=[["Ada", None], ["Bo", None]], kind={"real_coins": True})
    for count in range(2, 7):
        for move in [Call("heads"), Toss(count), Keep(), Call("heads"), Toss(0), Keep()]:
            if not table.record.winners:
                act(table, "move", move=repr(move), position=table._position)
    assert only_game(home)[3:] == (True, "", 0, Choices())
    act(table, "take_back", position=table._position)
    assert saved(home)["played"] == {}
    act(table, "move", move="Keep()", position=table._position)
    assert only_game(home).won

    home, table = sit_down()
    act(table, "new_game", seats=[["Ada", None], ["", "easy"]], kind={"real_coins": True})
    play_on(table)
    assert only_game(home).rung == "" and only_game(home).choices.made


@pytest.mark.parametrize("seats", [[["Bo", None], ["Cy", None]], [["Ada", None]]])
def test_nobody_is_given_a_win_with_no_rival_or_no_seat_of_their_own(seats):
    home, table = sit_down()
    act(table, "new_game", seats=seats, kind={})
    play_on(table)
    assert only_game(home).won is None


def test_a_game_of_bots_alone_is_nobodys():
    home, table = sit_down()
    act(table, "new_game", seats=[["", "easy"], ["", "easy"]], kind={})
    assert table.record.winners and saved(home)["played"] == {}


def test_changed_rules_count_as_a_game_and_no_more():
    home, table = sit_down(way="", rules=rules_code(flipseven.Rules(goals={3: 1})))
    play_on(table)
    game = only_game(home)
    assert (game.kind, game.rung, game.choices.made) == ("changed", "", 0)


def test_each_deal_of_a_match_is_a_game_with_its_own_hints():
    home, table = sit_down("flipd", way="", seed="1")
    act(table, "hint")
    winners = []
    for _ in range(2):
        play_on(table, lambda view, _: flipd.bots.greedy(view, Random(0)))
        winners.append(table.record.winners == (0,))
        act(table, "play_again", position=table._position)
    games = played.games_in(saved(home)["played"], "flipd")
    assert [(game.won, game.hints) for game in games] == [(winners[0], 1), (winners[1], 0)]


def test_a_rung_deals_a_new_game_against_its_bot_once_the_last_is_over():
    home, table = sit_down("flipd", way="against easy")
    act(table, "new_game", seats=[["", "hard"], ["", "hard"]], kind={})
    assert table.record.winners
    act(home, "leave")
    act(home, "choose", game="flipd", way="against easy")
    again = open_widget(home._board, saved(table))
    assert not again.record.moves and again._scene["tags"] == ["", "easy bot"]


def test_the_sample_opens_and_a_damaged_line_costs_no_other():
    save = SAMPLE["data"] | {"open": None}
    bad = {"a": "junk", "b": ["flip-seven", "full", 1, True, "hard", 0, 1, 2, 0.0], "c": []}
    home = open_widget(Dashboard(), save | {"played": save["played"] | bad})
    assert beaten(home._games["flip-seven"]) == ["Easy"]
    act(home, "choose", game="", way="record")
    seven, cards = open_widget(home._page)._games
    assert (seven["games"], seven["wins"], cards["games"], cards["unclaimed"]) == (3, 2, 1, 1)
    assert seven["choices"][0]["rows"] == [
        ["First game", "15 of 20 (75%)", "0.75"],
        ["Latest game", "18 of 20 (90%)", "0.25"],
        ["All 2", "33 of 40 (83%)", "0.50"],
    ]
    act(home, "leave")
    assert len(saved(home)["played"]) == 7


def test_a_year_of_games_is_small_and_is_not_sent_again_with_each_move():
    game = Played("flip-seven", "full", 1798180000, False, "medium", 0, Choices(24, 17, 1.23456))
    lines = {played.game_id(n): game._replace(at=game.at + n).to_line() for n in range(1000)}
    assert len(lines) == 1000 and len(json.dumps(lines, separators=(",", ":"))) < 80_000
    home, table = sit_down(way="", home=SAMPLE["data"] | {"open": None, "played": lines})
    play_on(table, moves=1)
    saves = home._holder.saves
    play_on(table, moves=4)
    assert home._holder.saves == saves
    points = played.trend(played.games_in(lines, "flip-seven"))
    assert len(points) == 16 and points[-1] == (1000, pytest.approx(12.35 / 24))


@pytest.mark.browser
def test_a_newcomer_learns_wins_and_keeps_one_record_across_tabs(page, server):
    page.context.add_init_script(
        'addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation())'
    )
    visit(page, server.url("play", seed=WINS))
    page.get_by_role("button", name="Show me how").first.click()
    wait_for_a_choice(page)
    take_turn(page)
    reload(page)
    expect(page.locator(".fg-task")).to_have_text("Press Keep 4 to tick it.")
    check_access(page)
    page.go_back()
    expect(page.get_by_role("button", name="Show me how")).to_have_count(1)

    # A sleeping tab hears nothing of the other's game, and then finishes one of its own.
    tiny = rules_code(flipseven.Rules(coins=1, goals={0: 1, 1: 1}))
    other = visit(page.context.new_page(), server.url("play", seed=LOSES, rules=tiny))
    other.evaluate("window.asleep = true")
    for tab, start in (page, "Short game of Flip Seven"), (other, "Play Flip Seven"):
        for name in (start, "Options", "Instant", "Close"):
            press(tab, name)
        play_to_the_end(tab)
        press(tab, "Games")
    expect(page.locator(".db-standing")).to_have_text(re.compile("wins? in 2 games"))
    press(page, "Your record")
    expect(page.get_by_text("Short game: won 1 of 1.")).to_be_visible()
    check_access(page)
    assert len(stored(page, "dashboard")["played"]) == 2
