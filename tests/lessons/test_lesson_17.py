"""Lesson 17's Pig, and the games that its menus make."""

import re
from importlib import import_module

import pytest

import flipkit
from flipkit import FlipkitError
from flipkit.classroom.arcade import menu_game as menus
from flipkit.course import load
from flipkit.course.loading import package_of
from flipkit.typed import Misfit, from_data, to_data
from support.lessons import interactive
from support.widgets import act


def module(name):
    return import_module(f"{package_of(load(17).entry)}.{name}")


def after(state, *moves):
    for move in moves:
        state = state.apply(move)
    return state


def test_quick_pig_has_no_real_choice_until_it_is_mended():
    solved = module("pig").solved
    assert solved().dominant == "roll"
    assert solved(bust=3).move_shares["hold"] > 0.25


def test_a_hold_is_noted_with_what_it_gave_up():
    playing, pig = interactive(17, "pig"), module("pig")
    assert not playing.is_finished()
    for seed in range(3):
        playing._note(flipkit.play(pig.quick_pig, [pig.percy] * 2, seed))
    assert playing.is_finished() and min(playing.value()) >= 8
    assert all(hold.roll > hold.hold for hold in playing.state.holds)


@pytest.mark.parametrize(
    ("prize", "flop", "roll", "scores"),
    [
        ("score", "nothing", 4, (8, 2)),
        ("score", "nothing", 3, (5, 2)),
        ("again", "slip", 6, (8, 2)),
        ("again", "slip", 1, (3, 2)),
        ("steal", "crash", 4, (7, 0)),
        ("steal", "crash", 2, (0, 2)),
        ("knock", "gift", 5, (5, 0)),
        ("knock", "gift", 3, (5, 4)),
        ("double", "nothing", 4, (10, 2)),
        ("swap", "nothing", 4, (2, 5)),
    ],
)
def test_each_menu_does_what_it_says(prize, flop, roll, scores):
    moves = [menus.Move("Five", 1, "score", 5), menus.Move("Two", 1, "score", 2)]
    game = menus.Design(moves=[*moves, menus.Move("Try", 4, prize, 3, flop)]).game
    state = after(game.start(2), "Five", "Two", "Try", roll)
    assert tuple(state.view(seat).score for seat in range(2)) == scores
    assert state.player == (0 if (prize, roll) == ("again", 6) else 1)


def test_the_code_on_show_is_the_game():
    workshop = interactive(17, "workshop")
    act(workshop, "change", part="name", to="  Zoë's   go! ", move=0)
    names = {"flipkit": flipkit}
    exec(workshop.view["source"], names)
    assert names["my_game"].start(2).moves() == ("Zoë's go!", "Grab", "Mug")
    assert workshop.value().source.strip() == workshop.view["source"]


@pytest.mark.parametrize("name", ['say "hi"', "back\\", "{goal}", "<b>", "", "x" * 21, "grab"])
def test_a_name_that_would_not_do_is_refused(name):
    workshop = interactive(17, "workshop")
    with pytest.raises(FlipkitError, match="name"):
        workshop.change("name", name, 0)
    assert workshop.state.design.moves[0].name == "Sneak"


@pytest.mark.parametrize("title", ['a"b', "a\nb", "a\n"])
def test_nor_does_a_save_bring_one_in(title):
    design = menus.Design
    with pytest.raises(Misfit):
        from_data(design, to_data(design()) | {"title": title})


def test_the_first_draft_fails_and_can_be_mended_and_got_back():
    workshop = interactive(17, "workshop")

    def verdict(*changes):
        for move, part, to in changes:
            act(workshop, "change", part=part, to=to, move=move)
        act(workshop, "solve")
        return workshop.view["solved"]["verdict"]

    assert not verdict()["passes"] and not verdict()["passes"]
    assert len(workshop.view["versions"]) == 1 and not workshop.is_finished()
    assert verdict((0, "amount", 3))["passes"]
    assert re.match("“Always Sneak”", verdict((0, "amount", 8), (0, "prize", "again"))["words"])
    assert "for ever" in verdict((0, "prize", "swap"), (1, "prize", "knock"))["words"]
    act(workshop, "go_back", number=2)
    assert workshop.view["solved"]["verdict"]["passes"]


@pytest.mark.parametrize(
    ("needs", "prize", "dominant"), [(4, 3, "Walk"), (4, 6, None), (1, 4, "Leap")]
)
def test_only_the_bigger_prize_mends_jos_game(needs, prize, dominant):
    moves = [("Crawl", 1, "score", 1), ("Walk", 1, "score", 3), ("Leap", needs, "score", prize)]
    game = menus.Design(moves=[menus.Move(*move) for move in moves]).game
    assert flipkit.solve(game, progress=False).dominant == dominant


def test_a_students_game_with_no_floor_is_told_so_and_not_solved():
    def own_game(turn):
        """Walk, or trip your rival."""
        if turn.choose("walk", "trip") == "walk":
            turn.score += 2
        else:
            turn.of(turn.others[0]).score -= 3
        if turn.score >= turn.rules.goal:
            turn.win()
        turn.end()

    assert "below 0" in load(17).steps["own-game"].judge(own_game).hint
