"""The rule editor, with no browser."""

from dataclasses import fields

import pytest

from flipkit import FlipkitError, flipd, flipseven
from flipkit_widgets import RuleEditor
from support.toys import Race
from support.widgets import act, open_widget, saved

MINE = flipd.LuckyCard("mine", lambda turn: turn.reverse(), count=1)
CUSTOM = flipd.Rules(lucky=[flipd.FREE_FLIP, MINE], beats=lambda card, top: card != top)


def shown(editor):
    return {f["name"]: f for section in editor._view["sections"] for f in section["fields"]}


@pytest.mark.parametrize("rules", [flipd.Rules(), flipseven.Rules(), Race()])
def test_every_field_of_any_game_has_a_control(rules):
    controls = shown(RuleEditor(rules))
    assert controls.keys() == {field.name for field in fields(rules)}
    assert all(c["kind"] != "fixed" and c["standard"] is None for c in controls.values())


def test_a_third_game_can_be_edited_and_its_own_checks_are_shown():
    editor = open_widget(RuleEditor(Race()))
    act(editor, "change", name="p", value=0.25)
    act(editor, "change", name="colour", value="__import__('os')")
    act(editor, "change", name="warm_up", value=13)
    assert editor._view["why_not"] == "13 is unlucky."
    assert editor.rules == Race(p=0.25, colour="__import__('os')")


def test_impossible_rules_are_explained_and_nothing_is_lost():
    editor, seen = open_widget(RuleEditor()), []
    editor.observe(lambda change: seen.append(change.new), "rules")
    act(editor, "change", name="hand", value=150)
    act(editor, "change", name="flip_at", value=3)
    assert not editor.playable and seen == []
    assert "there are only 200" in editor._view["why_not"]
    act(editor, "change", name="decks", value=8)
    assert editor.playable and seen == [flipd.Rules(hand=150, flip_at=3, decks=8)]


@pytest.mark.parametrize("value", [None, -1, 2.5, 1e30])
def test_a_bad_number_is_explained_in_place(value):
    editor = open_widget(RuleEditor())
    act(editor, "change", name="hand", value=value)
    assert "hand" in editor._view["why_not"] and editor.rules == flipd.Rules()


@pytest.mark.parametrize(
    ("name", "value"), [("beats", "lambda a, b: 1"), ("hand", "6"), ("lucky", [["x", 1, 1]])]
)
def test_typed_code_and_wrong_shapes_are_refused(name, value):
    editor = open_widget(RuleEditor())
    with pytest.raises(AssertionError, match="not something this rule can be"):
        act(editor, "change", name=name, value=value)
    assert editor.playable and editor.rules == flipd.Rules()


def test_custom_cards_and_functions_outlast_presets_edits_and_a_reload():
    editor = open_widget(RuleEditor(CUSTOM, remember=True))
    act(editor, "preset", key="standard")
    assert editor.rules == flipd.Rules()
    act(editor, "change", name="lucky", value=[["mine", 4, 9]])
    act(editor, "change", name="beats", value="<lambda>")
    wanted = CUSTOM.tweak(lucky=[MINE.tweak(count=4, points=9)])
    assert editor.rules == wanted
    assert open_widget(RuleEditor(CUSTOM, remember=True), saved(editor)).rules == wanted


def test_a_renamed_card_and_an_impossible_draft_survive_a_reload():
    editor = open_widget(RuleEditor(remember=True))
    editor.rules = renamed = flipd.Rules(lucky=[flipd.SWAP.tweak(name="zap")])
    act(editor, "change", name="hand", value=500)
    again = open_widget(RuleEditor(remember=True), saved(editor))
    assert (again.rules, again.playable, shown(again)["hand"]["value"]) == (renamed, False, 500)
    act(again, "undo")
    assert (again.rules, again.playable) == (renamed, True)


def test_setting_the_rules_replaces_an_impossible_draft():
    editor = open_widget(RuleEditor())
    act(editor, "change", name="hand", value=500)
    editor.rules = flipd.Rules()
    assert editor.playable and shown(editor)["hand"]["value"] == 12
    with pytest.raises(FlipkitError, match="this editor is for FLIP'D"):
        editor.rules = flipseven.Rules()


def test_one_undo_takes_back_a_run_of_clicks():
    editor = open_widget(RuleEditor())
    act(editor, "change", name="flip_at", value=3)
    for hand in (11, 10, 9):
        act(editor, "change", name="hand", value=hand)
    act(editor, "undo")
    assert editor.rules == flipd.Rules(flip_at=3)
    act(editor, "reset", name="flip_at")
    assert editor.rules == flipd.Rules()


@pytest.mark.parametrize("rules", [flipd.Rules(), flipseven.Rules()])
def test_each_preset_is_a_different_game(rules):
    editor, games = open_widget(RuleEditor(rules)), set()
    for preset in editor._view["presets"]:
        act(editor, "preset", key=preset["key"])
        assert [p["name"] for p in editor._view["presets"] if p["on"]] == [preset["name"]]
        games.add(editor.rules)
    assert len(games) == len(editor._view["presets"]) > 5


def test_hidden_rules_stay_as_they_were_given():
    editor = open_widget(RuleEditor(flipd.Rules(decks=2, hand=5), fields=["hand", "beats"]))
    assert list(shown(editor)) == ["hand", "beats"]
    assert [p["name"] for p in editor._view["presets"]] == [
        "Standard",
        "Tightrope",
        "Starting rules",
    ]
    act(editor, "preset", key="tightrope")
    assert editor.rules == flipd.Rules(decks=2, beats=flipd.within_two)
    with pytest.raises(FlipkitError, match="Did you mean 'hand'"):
        RuleEditor(fields=["hands"])
