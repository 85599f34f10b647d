"""The piles hold every outcome once, and their sizes are the triangle's."""

from collections import Counter

import pytest

from support.lessons import interactive
from support.widgets import act


def sorted_piles(**options):
    piles = interactive(3, "piles", **options)
    for outcome in piles.view["outcomes"][:3]:
        act(piles, "pile", heads=outcome.count("H"))
    act(piles, "sort")
    return piles


def test_an_outcome_goes_only_on_its_own_pile():
    piles = interactive(3, "piles")
    act(piles, "pile", heads=7 - piles.view["outcomes"][0].count("H"))
    assert piles.view["placed"] == 0
    with pytest.raises(AssertionError, match="by hand"):
        act(piles, "sort")


def test_chosen_piles_add_up():
    piles = sorted_piles()
    assert len(set(piles.view["outcomes"])) == 128
    for heads in (7, 5, 1, 6, 1):
        act(piles, "pile", heads=heads)
    assert piles.view["message"] == "5 or 6 or 7 heads: 21 + 7 + 1 = 29 of the 128 ways, or 22.7%."


def test_fewer_coins_have_no_names_from_the_sheet():
    piles = sorted_piles(coins=3)
    act(piles, "pile", heads=2)
    assert piles.view["message"] == "2 heads: 3 of the 8 ways, or 37.5%."


def test_the_triangle_grows_on_right_answers_and_counts_the_piles():
    triangle = interactive(3, "grow")
    for guess in ("", "", "5"):
        act(triangle, "add", guess=guess)
    assert (len(triangle.view["rows"]), bool(triangle.view["hint"])) == (3, True)
    for guess in (" 6", "10", "15", ""):
        act(triangle, "add", guess=guess)
        piles = Counter(outcome.count("H") for outcome in triangle.view["outcomes"])
        assert triangle.view["rows"][-1] == [piles[heads] for heads in sorted(piles)]
    assert triangle.view["rows"][-1] == [1, 7, 21, 35, 35, 21, 7, 1]


def test_the_tally_refuses_a_count_that_cannot_happen_and_can_undo():
    tally = interactive(3, "throws")
    with pytest.raises(AssertionError, match="8"):
        act(tally, "record", matches=8)
    for matches in (0, 7):
        act(tally, "record", matches=matches)
    act(tally, "undo")
    assert tally.view["throws"] == [0]


@pytest.mark.parametrize(
    ("guess", "rows"), [("6 ways", 4), ("six", 4), ("3+3", 4), ("6/16", 4), ("5", 3), ("6 or 7", 3)]
)
def test_the_triangle_reads_a_guess_as_an_exercise_does(guess, rows):
    triangle = interactive(3, "grow")
    for given in ("", "", guess):
        act(triangle, "add", guess=given)
    assert len(triangle.view["rows"]) == rows
    assert ("Not yet" in triangle.view["hint"]) == (guess == "5")
