"""Which rules can go to a classmate's kernel, and that a shared table plays all of them."""

import json
from dataclasses import dataclass, fields
from random import Random

import pytest

import flipkit
from flipkit import FlipkitError, flipd, flipseven
from flipkit.classroom.arcade import menu_game, trial
from flipkit.classroom.arcade.entries import Design, code_of, entry_in
from flipkit.classroom.arcade.menu_card import menu_card
from flipkit.classroom.arcade.recipes import recipe_for, rules_from
from flipkit.classroom.rooms import SharedTable, database
from flipkit.faces import face_of
from flipkit.flipd.stock import BEATS, CARDS
from flipkit.game import GAMES
from flipkit.served import served
from flipkit.stepping import finish
from flipkit.turns.rule import gallery
from flipkit_widgets.classroom._table import Table
from support.arcade import student

SEVEN = flipseven.Rules(goals={3: 1, 4: 1, 5: 1})
CARDS_GAME = flipd.Rules(decks=1, hand=3, face_up=1, mystery=1, flip_at=2)
BANANA = menu_card({"title": "Banana 🍌", "who": "pick", "what": "swap", "then": "again"})


def variants():
    for base in (SEVEN, CARDS_GAME):
        for name, rule in gallery(base._package).items():
            yield f"{base.game} {name}", base.tweak(house=[rule])
        yield f"{base.game} gallery", base.tweak(house=[*gallery(base._package).values()])
        for field in fields(base):
            if isinstance(value := getattr(base, field.name), bool):
                yield field.name, base.tweak(**{field.name: not value})
    for name, beats in BEATS.items():
        yield name, CARDS_GAME.tweak(beats=beats)
    yield "stock cards", CARDS_GAME.tweak(lucky=[card.tweak(count=4) for card in CARDS.values()])
    yield "menu card", CARDS_GAME.tweak(lucky=[BANANA.tweak(count=20)])
    yield "bent coins", SEVEN.tweak(p_heads=1 / 3, reflips=3, coins=5)
    yield "menu game", menu_game.Design(goal=8).game


@pytest.mark.parametrize("rules", [pytest.param(rules, id=name) for name, rules in variants()])
def test_it_travels_in_a_code_and_two_kernels_agree_at_a_table(rules, monkeypatch):
    monkeypatch.setattr("flipkit.playing.play.settle", lambda seed: 5 if seed is None else seed)
    database().run("PRAGMA synchronous = OFF")
    players = 2
    recipe = entry_in(code_of(Design(1, "", 1, "", players, 1, recipe_for(rules)))).recipe
    assert rules_from(recipe)._values() == rules._values()
    shared = SharedTable.open(
        database(), "host", rules, players, face_of(rules).usual_level, recipe
    )
    tables = [Table(shared, student(f"P{n}"), lambda: None, lambda: None) for n in range(players)]
    for table in tables:
        table._sit(table._student.nickname)
    tables[0]._deal(tables[0]._position)
    rng = Random(1)
    for _ in range(12):
        if (turn := shared.look("").turn) is None:
            break
        table = tables[turn]
        table._refresh()
        json.dumps(table._scene)
        table._move(rng.choice(table._scene["moves"])["id"], table._position)
    for table in tables:
        table._refresh()
        table.close()
    records = [table._shared.game.record for table in tables]
    assert records[0].moves
    assert all(record == records[0] for record in records)


@flipseven.after_turn
def my_rule(turn):
    """Nothing happens."""


@flipkit.new_game(each={"score": 0})
def my_race(turn):
    """The first player wins."""
    turn.win()


@dataclass(frozen=True, kw_only=True)
class Longer(flipseven.Rules):
    laps: int = 2


@pytest.mark.parametrize(
    ("rules", "part"),
    [
        (SEVEN.tweak(house=[my_rule]), "the house rule My Rule"),
        (flipd.Rules(lucky=[flipd.LuckyCard("my-card", lambda turn: None)]), "Lucky Card My Card"),
        (flipd.Rules(beats=lambda card, top: True), "which numbers play"),
        (my_race, "the game My Race"),
        (Longer(), "the game Longer"),
    ],
)
def test_a_students_python_is_refused_by_name(rules, part):
    with pytest.raises(FlipkitError, match=f"{part} is written in Python"):
        recipe_for(rules)


@pytest.mark.parametrize("name", ['a");print("', 'a"""', "a\\", "a\nb", "{turn}", 7])
def test_a_moves_name_can_only_be_words(name):
    recipe = recipe_for(menu_game.Design().game)
    recipe["menus"]["moves"][0]["name"] = name
    with pytest.raises(FlipkitError, match="'name' can't be"):
        rules_from(recipe)


def test_a_move_that_would_hang_a_kernel_is_stopped_in_the_middle(monkeypatch):
    def ponders_for_ever(view, rng):
        while True:
            view.moves.index(view.moves[0]), (lambda: None)()

    monkeypatch.setattr(trial, "_WORK_FOR_A_MOVE", 10_000)
    with pytest.raises(FlipkitError, match="hold up everyone's page"):
        finish(trial.trying(CARDS_GAME, 2, ponders_for_ever))


def test_a_game_that_the_teacher_serves_travels_even_beside_its_namesake(tmp_path, monkeypatch):
    source = menu_game.Design(title="Served", goal=9).source
    (tmp_path / "game.py").write_text(f"import flipkit\n{source}\n")
    monkeypatch.setenv("FLIPKIT_GAMES", str(tmp_path / "game.py"))
    monkeypatch.setitem(GAMES, "my-game", None)
    rules = served()[0].tweak(goal=11)
    recipe = recipe_for(rules)
    assert menu_game.Design(title="From menus").game.game == rules.game
    assert rules_from(recipe) == rules
