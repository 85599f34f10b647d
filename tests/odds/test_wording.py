"""The explorer's words agree with its figures."""

from flipkit import Distribution, flipseven
from flipkit.probability import Estimate
from flipkit_widgets.odds import _panels


def test_one_of_a_thing_is_singular():
    sure = flipseven.Rules(coins=1, reflips=0, p_heads=0.9999, goals={1: 1})
    turns, _, boxes = (f"{each['value']} {each['label']}" for each in _panels.headlines(sure, 2))
    assert (turns, boxes) == ("1 turn on average", "1 box to tick")
    assert "Shares of 1 result<" in Distribution.from_samples([3]).chart().html
    assert "from 1 trial<" in Estimate.share(1, 1)._repr_html_()


def test_the_gap_to_best_play_is_the_gap_between_the_figures_on_the_chart():
    panel = _panels.skill(flipseven.Rules(), dict.fromkeys(_panels.SIMPLE_BOTS, 25.16))
    assert "24.1" in panel["chart"] and "25.2" in panel["chart"]
    assert "is 1.1 turns slower" in panel["says"]
