"""No game is thrown away unawares, and Carry on means the game that was left."""

import json
from pathlib import Path

import pytest

from flipkit import flipd, flipseven
from flipkit_widgets import Dashboard, board
from support.widgets import act, open_widget, saved

SAMPLES = Path(__file__).parents[1] / "samples"


def move(table):
    act(table, "move", move=table._scene["moves"][0]["id"], position=table._scene["position"])


def new_game(table):
    act(table, "new_game", seats=[["Ada", None], ["", "easy"]], kind={"match": True})


@pytest.mark.parametrize("rules", [flipseven.Rules(), flipd.Rules()])
def test_a_replaced_game_can_be_brought_back_until_someone_plays_on(rules):
    table = open_widget(board(rules, seed=1, pace="instant"))
    assert not table._panel["is_unfinished"]
    move(table)
    assert table._panel["is_unfinished"]
    record = table.record
    for _ in range(2):  # a double click
        new_game(table)
    act(table, "bring_back")
    assert (table.record, table.names) == (record, ["Player 1", "Pixel"])
    assert open_widget(board(rules, seed=1), saved(table)).record == record
    new_game(table)
    move(table)
    assert not table._panel["can_bring_back"]


def test_a_game_that_a_file_replaced_can_be_brought_back():
    table = open_widget(board(flipd.Rules(), seed=1, pace="instant"))
    move(table)
    record = table.record
    act(table, "open_file", files={"game.json": (SAMPLES / "board-game-v1.json").read_bytes()})
    act(table, "bring_back")
    assert table.record == record


def test_a_match_is_unfinished_between_its_deals():
    rules = flipd.Rules(hand=2, face_up=0, mystery=0, target=200)
    table = open_widget(board(rules, seed=1, pace="instant"))
    while table._scene["moves"]:
        move(table)
    assert table._panel["is_unfinished"]
    act(table, "play_again", position=table._scene["position"], settle=0)
    assert not table.record.moves
    assert table._panel["is_unfinished"]


class Browser:
    """Keeps each widget's save under its key, from one visit to the next."""

    def __init__(self):
        self.widgets = {}

    def show(self, widget, **query):
        before = self.widgets.get(widget._storage_key)
        self.widgets[widget._storage_key] = widget
        return open_widget(widget, before and saved(before), query)

    def visit(self, seed):
        return self.show(Dashboard(), **({} if seed is None else {"seed": seed}))

    def choose(self, dashboard, **how):
        act(dashboard, "choose", game="flip-seven", **how)
        return self.show(dashboard._board)


@pytest.mark.parametrize(("first", "then"), [(None, "7"), ("7", None), ("7", "8")])
def test_carry_on_is_offered_only_for_the_game_that_it_opens(first, then):
    browser = Browser()
    left = browser.choose(browser.visit(first))
    move(left)
    act(left, "leave")

    dashboard = browser.visit(then)
    assert not dashboard._games["flip-seven"]["unfinished"]
    assert dashboard._games["flip-seven"]["has_other"]
    fresh = browser.choose(dashboard)
    assert not fresh.record.moves
    act(fresh, "leave")
    assert browser.choose(dashboard, way="other").record == left.record
    act(dashboard._board, "leave")
    assert browser.visit(first)._games["flip-seven"]["unfinished"]


def test_a_link_with_a_seed_does_not_take_the_place_of_the_game_on_the_table():
    browser = Browser()
    left = browser.choose(browser.visit(None))
    move(left)
    dashboard = browser.visit("7")
    assert not dashboard._showing
    assert browser.choose(dashboard, way="other").record == left.record


def test_a_link_with_no_seed_opens_the_game_on_the_table():
    browser = Browser()
    left = browser.choose(browser.visit("7"))
    move(left)
    assert browser.show(browser.visit(None)._board).record == left.record


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_the_dashboards_samples_open(version):
    stored = json.loads((SAMPLES / f"dashboard-save-v{version}.json").read_text(encoding="utf-8"))
    dashboard = open_widget(Dashboard(), stored["data"], {"seed": "7"})
    assert (dashboard._showing["game"], dashboard._board.record.seed) == ("flipd", 7)
    assert open_widget(Dashboard(), stored["data"])._games["flip-seven"]["unfinished"]
