"""Any game gets a board and printed pages, with nothing more written."""

import json
import re
from dataclasses import dataclass, replace
from html import escape
from random import Random
from types import SimpleNamespace

import pytest

import flipkit
from flipkit import examples, flipd, flipseven, play, random_bot
from flipkit.classroom import printable
from flipkit.game import GAMES as GAMES_BY_NAME
from flipkit.game import Rules, State
from flipkit_widgets import board
from support import folk, toys
from support.widgets import act, open_widget, saved


@dataclass(frozen=True, kw_only=True)
class Bids(Rules):
    """Each has a secret number, and names another in secret. The highest sum wins."""

    def start(self, players=2, seed=None):
        return Bidding(self, players, tuple(Random(seed).sample(range(7000, 8000), players)))


@dataclass(frozen=True)
class Bidding(State):
    rules: Bids
    players: int
    numbers: tuple
    bids: tuple = ()
    player: int = 0
    winners: tuple = ()

    def moves(self):
        return () if self.winners else (9111, 9222)

    def apply(self, move):
        bids = (*self.bids, move)
        sums = [bid + number for bid, number in zip(bids, self.numbers, strict=False)]
        winners = (sums.index(max(sums)),) if len(bids) == self.players else ()
        return replace(self, bids=bids, player=len(bids) % self.players, winners=winners)

    def view(self, seat):
        moves = self.moves() if seat == self.player else ()
        return SimpleNamespace(seat=seat, moves=moves, number=self.numbers[seat])


def press(widget, label=None):
    moves = widget._scene["moves"]
    move = next(move for move in moves if label in (None, move["label"]))
    act(widget, "move", move=move["id"], position=widget._scene["position"])


GAMES = [
    *(examples.pig(goal=12), examples.tricks, examples.coin_chase(goal=3)),
    *(folk.higher_or_lower(goal=1), folk.noughts_and_crosses),
    *(folk.war, folk.go_fish, folk.ship_captain_crew, folk.rock_paper_scissors),
    *(toys.Race(), toys.Lottery(), toys.Script(), Bids()),
]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.title)
def test_a_game_is_played_to_its_end_resumed_replayed_and_printed(rules):
    seats = ["Ada", random_bot][: rules.seats[-1]]
    table = open_widget(board(rules, seats, seed=2, pace="instant"))
    while not table._panel["ending"]:
        press(table)
    again = open_widget(board(rules, seats, seed=2, pace="instant"), saved(table))
    assert again.record == table.record
    won, title = table.record.winners, table._panel["ending"]["title"]
    assert table.names[won[0]] in title if won else (title, len(seats)) == ("Ada loses", 1)
    replay = open_widget(board(table.record))
    act(replay, "seek", at=len(table.record.moves))
    assert replay._scene["winners"] == list(table.record.winners)
    assert f"<h1>{rules.title}</h1>" in printable(rules).html


def test_luck_waits_for_a_press_and_the_page_cannot_pick_it():
    rolls = play(folk.snakes_and_ladders, [random_bot] * 2, seed=5).moves
    table = open_widget(board(folk.snakes_and_ladders, ["Ada", "Ben"], seed=5))
    for n in range(4):
        assert [move["label"] for move in table._scene["moves"]] == ["Roll"]
        act(table, "move", move=repr(rolls[n] % 6 + 1), position=table._scene["position"])
        assert table.record.moves == rolls[: n + 1]
        assert [(p["kind"], p["value"]) for p in table._scene["thrown"]] == [
            ("roll", str(rolls[n]))
        ]


def test_each_throw_of_several_dice_is_one_press():
    table = open_widget(board(folk.ship_captain_crew, ["Ada"], seed=3))
    press(table, "Roll 5 dice")
    assert [int(piece["value"]) for piece in table._scene["thrown"]] == list(table.record.moves)
    assert len(table.record.moves) == 5


def test_a_scene_is_the_same_whatever_the_others_hold():
    def scene(theirs):
        record = play(examples.tricks, [random_bot] * 2, seed=1, max_moves=0)
        for card in (1, 1, 2, 2, 3, *theirs):
            record = record._after(card)
        table = open_widget(board(examples.tricks, ["Ada", "random"]))
        table.record = record
        return table._scene

    assert scene((4, 5, 6, 7, 8)) == scene((3, 9, 9, 10, 10))
    assert scene((4, 5, 6, 7, 8))["hands"] == [[1, 1, 2, 2, 3], [None] * 5]


def test_a_game_in_classes_keeps_its_secrets_behind_a_cover():
    table = open_widget(board(Bids(), ["Ada", "Ben", "Cy"], seed=1))
    numbers = table.record.start.numbers
    for seat in range(2):
        assert not re.search(r"\b[79]\d\d\d\b", json.dumps(table._scene))
        act(table, "lift", position=table._scene["position"])
        assert re.findall(r"\b7\d\d\d\b", json.dumps(table._scene)) == [str(numbers[seat])]
        press(table)


def test_a_board_resumes_its_own_game_when_another_has_taken_its_name(monkeypatch):
    monkeypatch.setitem(GAMES_BY_NAME, "pig", type(examples.pig))
    table = open_widget(board(examples.pig, ["Ada", "Ben"], seed=1))
    press(table)

    @flipkit.new_game
    def pig(turn):
        """Pick the winner."""
        turn.win(turn.choose(0, 1))

    again = open_widget(board(examples.pig, ["Ada", "Ben"], seed=1), saved(table))
    assert again.record == table.record


def test_a_hint_takes_the_winning_move():
    table = open_widget(board(folk.nim(sticks=4), ["Ada", "Ben"]))
    act(table, "hint")
    assert table._advice["move"] == "3"


def test_the_perfect_bot_wins_a_won_game_and_stands_in_at_a_table_too_large_to_solve():
    table = open_widget(board(folk.nim(sticks=13), ["Ada", "perfect"], pace="instant"))
    while not table._panel["ending"]:
        press(table)
    assert table.record.winners == (1,)
    three = open_widget(board(examples.pig(goal=8), ["perfect"] * 3, seed=1, pace="instant"))
    assert three.record.winners


def test_printed_pages_follow_the_settings_and_hold_every_card():
    html = printable(examples.pig(goal=37)).html
    assert "pot make 37." in html
    assert "Dice with 6 sides" in html
    cards = re.findall(r'data-card="([^"]*)"', printable(folk.go_fish, "deck").html)
    assert sorted(cards) == sorted(["A♥", "K♠", "Queen", "Joker"] * 4)


@pytest.mark.parametrize("game", [flipseven, flipd])
def test_every_house_rule_is_printed_in_its_own_words(game):
    for name in game.house.__all__:
        if hasattr(rule := getattr(game.house, name), "numbers"):
            assert escape(rule.text) in printable(game.Rules(house=[rule]), "rules").html, name
