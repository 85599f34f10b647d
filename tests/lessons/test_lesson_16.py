"""Lesson 16's experiments, and the claims that its words make about them."""

from collections import Counter
from importlib import import_module

import pytest

from flipkit.course import load
from flipkit.course.loading import package_of
from support.lessons import interactive
from support.widgets import act


def module(name):
    return import_module(f"{package_of(load(16).entry)}.{name}")


def test_planting_changes_one_card_and_a_price_only_adds_some():
    deal = module("planting").deal
    for seed in range(20):
        plain, planted, priced = deal(None, seed), deal("sit-out", seed), deal(None, seed, price=3)
        for other in (planted, priced):
            assert other.view(1).hand == plain.view(1).hand
            assert (other.player, other.view(0).disc) == (plain.player, plain.view(0).disc)
        hand = Counter(plain.view(0).hand)
        assert Counter(planted.view(0).hand) - hand == {"sit-out": 1}
        assert (len(planted.view(0).hand), len(priced.view(0).hand)) == (5, 8)
        assert not hand - Counter(priced.view(0).hand)


def test_nobody_can_bid_chips_that_they_lack_or_change_a_sealed_bid():
    auction = interactive(16, "auction")
    act(auction, "bid", lot=1, chips=-1)
    for lot, chips in ((0, 8), (3, 10), (4, 5), (2, 1)):
        act(auction, "bid", lot=lot, chips=chips)
    assert "sam" not in auction.view["lots"][0]
    act(auction, "seal")
    act(auction, "bid", lot=0, chips=-1)
    assert [lot["bid"] for lot in auction.view["lots"]] == [8, 0, 0, 10, 2]
    assert [lot["buyer"] for lot in auction.view["lots"]] == ["Sam", "Sam", "Sam", "You", "Sam"]


def test_the_deal_on_show_goes_both_ways_and_ends_as_its_label_says():
    one_deal = interactive(16, "one-deal")
    for lot in range(5):
        act(one_deal, "plant", lot=lot)
        last = one_deal.view["moves"][-1]
        assert (last["left"], last["seat"] == 0) == (0, one_deal.view["lots"][lot]["won"])
    assert {lot["won"] for lot in one_deal.view["lots"]} == {True, False}


def test_the_dull_cards_beat_the_exciting_one():
    trial = interactive(16, "trial")
    act(trial, "play", settle=60)
    won = trial.value()
    assert won["An ordinary card"] == pytest.approx(50, abs=7)
    assert min(won["A plain 0"], won["Turn Around"]) > won["Sit This One Out"] + 8


def test_every_card_on_the_menus_can_be_played():
    own, planting = module("own_card"), module("planting")
    for power in own.POWERS:
        for ending in own.ENDINGS:
            card = own.Design("Mine", power, ending).card
            rules = planting.RULES.tweak(lucky=[card])
            starts = [planting.deal(card.name, seed, rules, price=seed % 11) for seed in range(22)]
            assert sum(bool(planting.played(start).winners) for start in starts) >= 20


def test_one_price_is_too_much_for_one_card_and_too_little_for_another():
    own = interactive(16, "own")
    act(own, "change", part="price", to=6)
    act(own, "change", part="ending", to="again")
    for power in ("nothing", "swap"):
        act(own, "change", part="power", to=power)
        act(own, "test", settle=60)
    assert [test["verdict"] for test in own.view["tests"]] == ["Too cheap", "Too dear"]
