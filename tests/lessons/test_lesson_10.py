"""The counting in lesson 10's interactives."""

from fractions import Fraction

import pytest

from flipkit import flipd
from flipkit.course import load
from support.lessons import interactive
from support.students_cells import students_cells
from support.widgets import act


@pytest.mark.parametrize("top", [0, 4, 10])
def test_the_tracker_agrees_with_the_engine_after_every_card(top):
    tracker = interactive(10, "tracker", top=top)
    order = tracker._shuffled(0)
    for shown in range(0, len(order) - 1, 5):
        hidden = [order[-1:], order[-2:-1]]
        rules = flipd.Rules(decks=1)
        table = flipd.position([[], []], None, hidden, [top], rules=rules, gone=order[:shown])
        view = tracker.view
        assert Fraction(view["good"], view["unseen"]) == table.view(0).mystery_chance()
        assert not view["mystery"]
        act(tracker, "see", cards=5)


def test_with_one_card_unseen_the_chance_tells_the_truth():
    tracker = interactive(10, "tracker")
    for _ in range(4):
        act(tracker, "see", cards=100)
        act(tracker, "turn")
        assert (tracker.view["good"], tracker.view["unseen"]) == (
            tracker.view["mystery"]["plays"],
            1,
        )
        act(tracker, "deal")


def test_the_rows_differ_only_when_the_first_card_stays_out():
    pairs = interactive(10, "many", real=False)
    act(pairs, "simulate", deals=10_000)
    shares = [[n / 10_000 for n in table] for table in pairs.view["tables"]]
    assert shares[0] == pytest.approx([0.2, 0.3, 0.3, 0.2], abs=0.02)
    assert shares[1] == pytest.approx([0.25] * 4, abs=0.02)


def test_real_deals_are_pooled_under_the_names_of_the_exact_chances():
    pairs = interactive(10, "real")
    for cell in (0, 1, 2, 3, 3):
        act(pairs, "record", cell=cell)
    act(pairs, "undo")
    (result,) = pairs.place._session.results()
    exact = load(10).activities["two-cards"].exact(None)
    assert dict(result.value) == dict.fromkeys(exact, 1)


def test_the_mystery_card_itself_cannot_be_crossed_off():
    stack = interactive(10, "stack")
    with pytest.raises(AssertionError, match="One card must stay unseen"):
        for column in [*range(12)] * 6:
            act(stack, "cross_off", column=column)
    assert stack.view["unseen"] == 1


def test_targets_that_were_saved_as_words_stay_hit():
    stack = interactive(10, "stack")
    stack._restore({"seen": [], "hit": ["60% or more"]})
    assert [words for words, is_hit in stack.view["targets"] if is_hit] == ["60% or more"]


def test_code_gets_the_students_own_table_and_seen_cards():
    pairs = interactive(10, "real")
    for cell in (0, 1, 1, 2):
        act(pairs, "record", cell=cell)
    assert pairs.value() == [[1, 2], [1, 0]]
    printed = students_cells(10)
    assert "You: the 2nd played in 1 of 3" in printed
    assert "The class: the 2nd played in 1 of 3" in printed

    stack = interactive(10, "stack")
    for column in (7, 7):
        act(stack, "cross_off", column=column)
    assert "7: 2, 8: 4" in students_cells(10)
