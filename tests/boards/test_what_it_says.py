"""A board says only what is true of the game on it, and in a player's words."""

import json
from dataclasses import dataclass, replace

import pytest

from flipkit import flipd, flipseven
from flipkit_widgets import board
from support.widgets import act, open_widget, saved


def opened(*args, **options):
    return open_widget(board(*args, pace="instant", **options))


@dataclass(frozen=True)
class SecondStarts(flipseven.Rules):
    """The second seat starts."""

    def start(self, players=2, seed=None):
        return replace(super().start(players, seed), player=1)


@dataclass(frozen=True)
class SameDeal(flipd.Rules):
    """Every deal is the same."""

    def start(self, players=2, seed=None):
        return super().start(players, 1)


def test_flip_sevens_coach_gives_no_figure_for_rules_that_it_cannot_solve():
    table = opened(SecondStarts(coins=3, goals={2: 1}), ["Ada", "perfect"], seed=1, coach=True)
    while not table._scene["moves"]:
        act(table, "play_again", position=table._scene["position"])
    act(table, "hint")
    assert "move" not in table._advice
    assert "seats" not in table._chances
    for words in (
        table._advice["why_not"],
        table._chances["problem"],
        act(table, "review")["why_not"],
    ):
        assert "SecondStarts changes how Flip Seven is played" in words
    assert "fewest turns" not in str(table._panel["bots"])
    assert table._panel["is_variant"]


def test_flipds_coach_gives_no_figure_for_rules_that_it_does_not_know():
    table = opened(SameDeal(), coach=True)
    act(table, "hint")
    assert "mystery" not in table._scene["tracker"]
    assert "SameDeal changes how FLIP'D is played" in table._advice["why_not"]


def test_a_sheet_too_big_for_the_coach_is_explained_with_no_code():
    table = opened(flipseven.Rules(coins=20, goals=dict.fromkeys(range(21), 100)), coach=True)
    act(table, "hint")
    for words in table._advice["why_not"], table._chances["problem"]:
        assert "1,000,000" in words
        assert "flipkit." not in words


def test_the_lucky_cards_that_the_dealer_passed_over_are_shown():
    rules = flipd.Rules()
    titles = {card.name: card.title for card in rules.lucky}
    tables = [board(rules, seed=seed) for seed in range(40)]
    assert any(table.record.start.view(0).gone for table in tables)
    for table in tables:
        scene, seen = table._scene, list(table.record.start.view(0).gone)
        assert scene["passed_over"] == seen
        assert bool(scene["opening"]) == bool(seen)
        assert all(titles[card] in scene["opening"] for card in seen)


def a_save_of(rules):
    return json.dumps(saved(opened(rules))).encode()


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"[1, 2]",
        lambda: b"not a game",
        lambda: a_save_of(flipd.Rules(flip_at=3, face_up=2)),
        lambda: a_save_of(flipd.Rules(lucky=[flipd.LuckyCard("nap", lambda turn: None)])),
        lambda: a_save_of(SameDeal()),
    ],
)
def test_a_refused_file_is_explained_with_no_code(make):
    table = opened(flipd.Rules())
    with pytest.raises(AssertionError, match="Open"):
        act(table, "open_file", files={"game.json": make()})
    assert not any(code in table._problem for code in ("_", "()", "=", "{"))


def test_a_replay_has_no_cover_and_shows_no_covered_hand():
    table = opened(flipd.position([[5, 1], [4, 2]]), ["Ada", "Bo"])
    act(table, "lift", position=table._scene["position"])
    act(table, "move", move=repr(flipd.Play(5, hand=1)), position=table._scene["position"])
    for at in (0, 1):
        act(table, "seek", at=at)
        assert not table._scene["covered"]
        assert [seat["hand"] for seat in table._scene["seats"]] == [None, None]
    act(table, "seek", at=None)
    assert table._scene["covered"]
