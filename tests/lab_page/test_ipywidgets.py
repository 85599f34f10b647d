"""The editor, the explorer, the lab and the upload box work as any ipywidget does."""

import pytest
from IPython.core.completer import Completer
from ipywidgets import ValueWidget, interactive, link

from flipkit import FlipkitError, flipd, flipseven
from flipkit_widgets import FlipsUpload, Lab, OddsExplorer, RuleEditor
from support.widgets import act, open_widget

SHORT = flipseven.Rules(goals={2: 2, 5: 1})
KINDS = [OddsExplorer, Lab, RuleEditor]


def click(widget, **change):
    editor = widget._design.editor if isinstance(widget, Lab) else widget
    for name, value in change.items():
        act(editor, "change", name=name, value=value, settle=0)


@pytest.mark.parametrize("kind", KINDS)
def test_an_observer_hears_once_of_each_playable_change(kind):
    widget, seen = kind(SHORT), []
    widget.observe(lambda change: seen.append(change.new), "rules")
    click(widget, reflips=2)
    click(widget, coins=3)  # too few for the box of 5
    widget.rules = SHORT
    assert seen == [SHORT.tweak(reflips=2), SHORT]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("trait", ["rules", "value"])
def test_a_link_works_both_ways(kind, trait):
    editor, other = RuleEditor(SHORT), kind(flipseven.Rules(goals={1: 1}))
    link((editor, trait), (other, "rules"))
    assert other.rules == SHORT
    click(editor, reflips=2)
    assert other.rules == SHORT.tweak(reflips=2)
    click(other, coins=6)
    assert editor.rules == editor.value == SHORT.tweak(reflips=2, coins=6)
    assert editor._draft["coins"] == 6


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("wrong", [flipd.Rules(), None])
def test_other_rules_are_refused_and_change_nothing(kind, wrong):
    widget = kind(SHORT)
    with pytest.raises(FlipkitError):
        widget.rules = wrong
    assert widget.rules == SHORT


def test_a_lab_of_both_games_turns_to_the_game_that_it_is_given():
    lab = open_widget(Lab(), settle=0)
    lab.rules = SHORT
    assert (lab._view["game"], lab._design.rules) == ("flip-seven", SHORT)


def test_interactive_calls_a_function_with_the_rules_and_the_flips():
    editor, box, calls = RuleEditor(SHORT), FlipsUpload(), []
    assert isinstance(editor, ValueWidget) and isinstance(box, ValueWidget)
    interactive(lambda rules, flips: calls.append((rules, flips)), rules=editor, flips=box)
    click(editor, reflips=0)
    act(box, "type", text="H T H")
    assert calls[-2] == (SHORT.tweak(reflips=0), None)
    assert (calls[-1][0], calls[-1][1].heads) == (SHORT.tweak(reflips=0), 2)


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (OddsExplorer, ["rules", "playable"]),
        (Lab, ["rules", "players", "report"]),
        (RuleEditor, ["rules", "value", "playable"]),
        (FlipsUpload, ["value"]),
    ],
)
def test_tab_completion_shows_the_traits(kind, names):
    widget = kind()
    offered = Completer({"widget": widget}).attr_matches("widget.")
    for name in names:
        assert name in dir(widget) and widget.has_trait(name) and f"widget.{name}" in offered
