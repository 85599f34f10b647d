from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipkit import FlipkitError
from flipkit.course import Amount, Chance, Count, Margin, Master, Position, Time


def exercise(answer, **more):
    lesson = Master("Numbers")
    lesson.number("", answer, key="q", **more)
    return lesson._script.steps["q"]


MEGA = Fraction(1, 128)
RIGHT = {
    MEGA: "1/128|0.78%|0,0078|.0078|0.00781|0,78 %|1 in 128|1 out of 128|2/256|(1/2)^7|1/2^7|1/2⁷"
    "|7.8e-3"
    "|2^-7|7.8125×10^-3|7.8 x 10⁻³|1-127/128|about 0.78 percent| 1 / 128 |１／１２８|0.0078125.",
    Fraction(1, 2): "0.5|½|50%|0,50|1 in 2|3/6",
    Fraction(7, 2): "3.5|3½|3 1/2|3,5 matches|3 point five|three and a half|seven halves",
    Fraction(2187, 16384): "2,187/16,384|13%|13.3%|0.1335|0.1334|1 in 7.5|1/7.49",
    5040: "5040|5,040|5.040|5 040|5,040.0|5040 sheets",
    24.123912: "24|24.1|24,12|~24.124|24.1 turns",
    Fraction(127, 128): "1-1/128|1 − 2^-7|100% - 0.78%",
    -4: "-2^2|minus four",
    24: "2 dozen|two dozen",
    -1.5: "-1.5|−1,5|-3/2",
}
WRONG = {
    MEGA: "1/127|1/129|1 in 127|0.0079|0.8|7.8%|0|128|0.01|1/7",
    Fraction(1, 2): "0.49|0.51|5%|1|0|0.5%",
    2: "2 dozen|2 thousand",
    1: "1 half",
    3: "3 point five",
    4: "-2^2",
    5040: "5041|5,000|5040.4|504",
    24.123912: "25|24.2|241|-24.1",
    Fraction(2187, 16384): "1/7|1/8|14%",
}


def pairs(table):
    return [(answer, text) for answer, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(("answer", "text"), pairs(RIGHT))
def test_any_usual_way_to_write_the_answer_is_right(answer, text):
    assert exercise(answer).judge(text).right


@pytest.mark.parametrize(("answer", "text"), pairs(WRONG))
def test_a_different_number_is_wrong(answer, text):
    assert not exercise(answer).judge(text).right


@pytest.mark.parametrize(
    ("answer", "text", "advice"),
    [
        (MEGA, "0.008", "too rounded"),
        (Fraction(255, 256), "100%", "too rounded"),
        (MEGA, "0.78", "% sign"),
        (MEGA, "1/0", "zero"),
        (MEGA, "", "can't read"),
        (MEGA, "len('abc')", "can't read"),
        (MEGA, "9^9^9^9", "can't read"),
        (MEGA, "1e999999999", "can't read"),
        (MEGA, "(10^90)^90", "can't read"),
        (MEGA, "0^-1", "zero"),
        (34, "3 4", "more than one"),
    ],
)
def test_a_slip_of_the_pen_gets_advice_instead_of_a_mark(answer, text, advice):
    with pytest.raises(FlipkitError, match=advice):
        exercise(answer).judge(text)


def test_an_author_may_set_the_tolerance():
    marks = [exercise(100, within=5).judge(text).right for text in ("94", "95", "105", "106")]
    assert marks == [False, True, True, False]


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("600", 600),
        ("2.5 minutes", 150),
        ("2 mins 30", 150),
        ("10:00", 600),
        ("1h 5m", 3900),
        ("half an hour", 1800),
        ("1 hour, 2 minutes and 3 seconds", 3723),
        ("90s", 90),
    ],
)
def test_a_time_may_be_converted(text, seconds):
    assert Time("seconds", converts=True).read(text).value == seconds


def test_an_answer_and_a_unit_are_enough_to_declare_a_question():
    assert exercise(9, unit="minutes").judge("9:00").right
    assert exercise(0.5).judge("50:50").right
    assert exercise(55, unit="heads").judge("fifty-five heads").right
    with pytest.raises(FlipkitError, match="asks for heads"):
        exercise(55, unit="heads").judge("55 tails")


KINDS = [Amount(), Chance(), Count("heads", of=100), Margin(), Position("move"), Time()]
PIECES = [*"0123456789.,/%^e -+'½⁷():√×±=⁄#", " ", "50", "e99", "^99"] + [
    f" {word} "
    for word in "in of or and a point half third two twenty hundred k min s heads x".split()  # noqa: SIM905
]


@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=90))
def test_any_text_is_a_number_or_a_plain_question(text):
    for kind in KINDS:
        assert kind.echo(text) or not text.strip()
        try:
            exercise(MEGA, asks=kind).judge(text)
        except FlipkitError as question:
            assert str(question).endswith((".", "?"))
