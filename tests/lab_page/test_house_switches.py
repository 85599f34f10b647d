"""House rules in the editor and the Lab, and games that are nothing but a function."""

import pytest

from flipkit import examples, flipd, flipseven
from flipkit.flipseven.house import BONUS_TURN, DICE, STEAL, TEN_ROUNDS, WILD
from flipkit_widgets import Lab, RuleEditor
from support.widgets import act, open_widget, saved

SHORT = flipseven.Rules(goals={2: 2, 5: 1})


@flipseven.before_turn
def wild(turn, extra=1, polite=True):
    """Add {extra} to your reflips."""
    turn.reflips += extra


def switches(editor):
    fields = (field for section in editor._view["sections"] for field in section["fields"])
    return {rule["key"]: rule for field in fields for rule in field.get("rules", ())}


def run(lab, tool, **options):
    act(lab, "go", game=lab._design.game, tool=tool, settle=0)
    act(lab, "start_run", options=options, settle=120)
    assert lab._result["state"] == "done", lab._result["error"]
    return lab.report


def test_switches_keep_their_order_and_print_their_numbers():
    editor = open_widget(RuleEditor(SHORT))
    act(editor, "change", name="house", value=[["wild", {}]])
    act(editor, "change", name="house", value=[["wild", {}], ["bonus_turn", {"least": 6}]])
    assert editor.rules.house == (WILD, BONUS_TURN.tweak(least=6))
    assert "6 or more" in switches(editor)["bonus_turn"]["text"]
    assert "def bonus_turn(" in switches(editor)["bonus_turn"]["source"]
    act(editor, "undo")
    assert editor.rules.house == (WILD,)


@pytest.mark.parametrize(("sides", "why"), [(None, "is empty"), (1, "2 to 20"), ("6", "whole")])
def test_a_bad_number_is_explained_and_outlasts_a_reload(sides, why):
    editor = open_widget(RuleEditor(SHORT.tweak(house=[DICE]), remember=True))
    act(editor, "change", name="house", value=[["dice", {"sides": sides}]])
    again = open_widget(RuleEditor(SHORT.tweak(house=[DICE]), remember=True), saved(editor))
    assert why in again._view["why_not"] and again.rules.house == (DICE,)


def test_a_students_rule_is_kept_beside_the_gallerys_of_the_same_name():
    rules = SHORT.tweak(house=[wild])
    lab = open_widget(Lab(rules, tools=["share"]), settle=0)
    editor = lab._design.editor
    assert [key for key, rule in switches(editor).items() if rule["is_own"]] == ["wild (2)"]
    act(editor, "change", name="reflips", value=2)
    assert lab.rules == rules.tweak(reflips=2) and lab._view["form"]["needs_notebook"]
    act(editor, "preset", key="standard")
    act(editor, "change", name="house", value=[["wild (2)", {"extra": 3, "polite": False}]])
    again = open_widget(Lab(rules), saved(lab), settle=0)
    assert again.rules == flipseven.Rules(house=[wild.tweak(extra=3, polite=False)])


def test_the_switch_for_ordinary_cards_brings_the_pack_and_takes_it_away():
    editor = open_widget(RuleEditor(flipd.Rules(flip_at=3)))
    act(editor, "change", name="house", value=[["ordinary_cards", {}]])
    assert sum(editor.rules.deck.values()) == 54
    assert editor.rules == flipd.house.ORDINARY_PACK.tweak(flip_at=3)
    act(editor, "reset", name="house")
    assert editor.rules == flipd.Rules(flip_at=3)


def test_the_tabs_obey_house_rules():
    lab = open_widget(Lab(SHORT.tweak(house=[TEN_ROUNDS.tweak(rounds=3)]), seed=1), settle=0)
    assert run(lab, "playtest", games=5)["turns"].estimate.value == pytest.approx(6)
    axes = [{"name": "ten_rounds.rounds", "span": [1, 2]}]
    grid = run(lab, "sweep", axes=axes, measure="turns", games=2)
    assert [turns.value for turns in grid.values().values()] == pytest.approx([2, 4])
    assert "Only Yours has the house rule" in str(run(lab, "compare", against=0, games=2))
    lab.rules = flipseven.Rules(house=[STEAL])
    assert "best" not in run(lab, "bots", contest="match", seats=["best", "random"], games=2).names


@pytest.mark.parametrize("name", ["pig", "tricks"])
def test_a_short_game_has_every_tab_with_nothing_more_written(name):
    rules = getattr(examples, name)
    rules = rules(goal=10) if name == "pig" else rules
    lab = open_widget(Lab(rules, seed=1), settle=0)
    assert run(lab, "playtest", games=2).rules == rules
    for tool in lab._view["tools"]:
        act(lab, "go", game=rules.game, tool=tool, settle=0)
        assert bool(lab._stage) == (tool == "play")
    assert len(lab._view["tools"]) == 8
    act(lab, "open_code", text=lab._view["form"]["code"], settle=0)
    assert lab.rules == rules
