"""The detective catches fakes, and is honest about real coins."""

from itertools import product
from random import Random

import pytest
from flipkit_lesson_2 import detective
from flipkit_lesson_2.detective import CLUES, RARE, alarms, innocent, make_flips, scores

from flipkit.probability import Distribution, Estimate
from flipkit.probability.runs import longest_run
from support.lessons import interactive
from support.widgets import act

TEN_FLIPS = ["".join(flips) for flips in product("HT", repeat=10)]


def counted(measure):
    return dict(Distribution.from_samples(map(measure, TEN_FLIPS)))


def test_the_chances_of_runs_agree_with_a_count_of_every_sheet():
    assert dict(detective.longest_runs(10)) == counted(longest_run)


def test_the_mind_reader_has_no_edge_over_a_coin():
    assert counted(lambda flips: sum(detective.guessed(flips))) == dict(Distribution.binomial(10))


def test_real_coins_are_accused_no_more_often_than_the_clues_admit():
    admitted = [1 - clue.of_a_coin.chance(innocent(clue)) for clue in CLUES]
    for clue, chance in zip(CLUES, admitted, strict=True):
        assert 0 < chance <= RARE * (clue.low + clue.high)
    seen = Estimate.share(detective.accused(0.5, 2000), 2000)
    assert max(admitted) < seen.value < sum(admitted) < 0.1


@pytest.mark.parametrize(
    ("flips", "clue"),
    [
        ("HT" * 50, "switches"),
        ("H" * 100, "run"),
        ("HHTT" * 25, "run"),
        ("HHHHHHTTHTHTT" * 7 + "HTTTHHTHT", "habits"),
        ("".join("".join(Random(row).sample("HT" * 5, 10)) for row in range(10)), "wobble"),
    ],
)
def test_each_kind_of_fake_trips_its_clue(flips, clue):
    assert clue in alarms(scores(flips))


def test_most_fakes_that_switch_too_often_are_caught():
    rng = Random(1)
    assert sum(bool(alarms(scores(make_flips(rng, 0.65)))) for _ in range(200)) > 160


def test_a_sheet_must_be_full_to_be_sealed_and_then_stays_as_it_is():
    sheet = interactive(2, "fake")
    with pytest.raises(AssertionError, match="Fill in all 100"):
        act(sheet, "seal", flips="HT")
    assert sheet.view["flips"] == sheet.so_far["fake"]["flips"] == "HT"
    with pytest.raises(AssertionError, match="H or T"):
        act(sheet, "write", flips="HX")
    act(sheet, "seal", flips="HT" * 50)
    act(sheet, "write", flips="H")
    assert sheet.view["flips"] == "HT" * 50


def test_undoing_a_row_does_not_flip_it_again():
    sheet = interactive(2, "real")
    assert act(sheet, "flip_row", flips="") == act(sheet, "flip_row", flips="") != ""


def test_the_trial_asks_for_sheets_that_are_missing():
    with pytest.raises(AssertionError, match="seal both"):
        act(interactive(2, "trial"), "next")


def test_a_rematch_keeps_the_score():
    rematch = interactive(2, "rematch")
    for flips in ("HT" * 50, make_flips(Random(1))):
        act(rematch, "seal", flips=flips)
        act(rematch, "again")
    assert (rematch.view["passes"], rematch.view["flips"], rematch.view["case"]) == (
        [False, True],
        "",
        {},
    )
