"""The lessons' own words, for figures that a student can put into them."""

import re
from itertools import product

import pytest
from flipkit_lesson_9.studies import BARTOS

from flipkit import FlipkitError
from flipkit.course import load
from flipkit.course.prose import to_html

PLURALS = "heads|tails|matches|coins|throws|turns|tries|deals|streaks|low ones"
ODD = re.compile(rf"(?<![\d.,/])(?<!in )\b1 ({PLURALS})\b|\b0 of 0\b")


def odd_wording(content):
    return ODD.search(" ".join(re.sub("<[^>]+>", "", to_html(content)).split()))


@pytest.mark.parametrize("lesson", [1, 3, 6, 10])
def test_dials_at_their_lowest_read_well(lesson):
    for step in (each for each in load(lesson).steps.values() if getattr(each, "dials", None)):
        for values in product(*(list(dial.choices)[:2] for dial in step.dials.values())):
            try:
                shown = step.show(**dict(zip(step.dials, values, strict=True)))
            except FlipkitError:
                continue
            assert not odd_wording(shown), (step.key, values)


@pytest.mark.parametrize(
    ("lesson", "story", "you"),
    [
        (4, "after_the_knockout", {"next": 0.5, "knockout": {"heads": 1, "tails": 0}}),
        (5, "after_trying", {"riley": 0.5}),
        (5, "after_trying", {"riley": 0.5, "be-riley": [4]}),
        (11, "after_the_swap", {"upsets": 20, "swap": {"results": ["210"]}}),
        (11, "after_the_flips", {}),
        (11, "after_the_flips", {"shuffle": {"found": {"50": [0, 1]}}}),
    ],
)
def test_a_story_reads_well_with_one_result_or_none(lesson, story, you):
    contents = [getattr(step, "content", None) for step in load(lesson).steps.values()]
    (tell,) = (each for each in contents if getattr(each, "__name__", "") == story)
    assert not odd_wording(tell(you))


def test_bartos_total_is_that_of_the_public_data():
    assert (BARTOS.hits, BARTOS.flips) == (178_079, 350_757)
