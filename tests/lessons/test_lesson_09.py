from fractions import Fraction
from random import Random
from statistics import pstdev

import pytest
from flipkit_lesson_9.studies import BARTOS, KERRICH, chance_between, p_value
from flipkit_lesson_9.suspects import beliefs
from flipkit_lesson_9.trial import fair_heads

from flipkit.probability import Distribution
from flipkit_widgets.lessons import Lesson
from support.lessons import interactive, new_lesson
from support.students_cells import students_cells
from support.widgets import act, open_widget


@pytest.mark.parametrize("flips", [1, 2, 7, 50, 301])
def test_p_values_agree_with_exact_fractions(flips):
    fair = Distribution.binomial(flips)
    for hits in range(0, flips + 1, 1 + flips // 50):
        far = {heads for heads in fair if abs(2 * heads - flips) >= abs(2 * hits - flips)}
        assert p_value(hits, flips) == pytest.approx(float(fair.chance(far)), rel=1e-9, abs=0)


def test_chances_for_a_bent_coin_agree_with_exact_fractions():
    exact = Distribution.binomial(50, Fraction(3, 5)).chance(range(18, 33))
    assert chance_between(18, 32, 50, 0.6) == pytest.approx(float(exact))


def test_p_values_of_large_studies():
    assert p_value(KERRICH.hits, KERRICH.flips) == pytest.approx(0.1835, abs=1e-4)
    assert 1e-20 < p_value(BARTOS.hits, BARTOS.flips) < 1e-18
    assert p_value(5 * 10**11 + 980_000, 10**12) == pytest.approx(0.05, abs=1e-4)


@pytest.mark.parametrize("flips", [100, 10**12])
def test_the_fair_coin_has_the_right_spread(flips):
    luck = Random(1)
    spread = pstdev([fair_heads(flips, luck) for _ in range(2000)], mu=flips / 2)
    assert spread == pytest.approx(flips**0.5 / 2, rel=0.06)


def test_only_a_students_own_real_flips_are_pooled():
    evidence = interactive(9, "evidence")
    results, box = evidence.place._session.results, open_widget(evidence.upload)
    act(evidence, "stand_in")
    act(box, "type", text="HT" * 500)
    assert evidence.view["flips"] == 1000
    assert not results()
    act(box, "type", text="HHHT")
    assert [dict(result.value) for result in results()] == [{"Heads": 3, "Tails": 1}]


def test_the_trial_hears_the_latest_evidence():
    evidence = interactive(9, "evidence")
    act(evidence, "stand_in")
    trial = open_widget(open_widget(Lesson(9, seed=1).explore("trial"))._child)
    act(trial, "repeat", times=1000)
    act(open_widget(evidence.upload), "type", text="H" * 10)
    assert trial.view["verdicts"] == {"Yours": {"p": "0.0020", "significant": True}}


def test_bayes_rule():
    assert beliefs((1, 1, 1), "HH")["Heads-heavy"] == Fraction(9, 14)
    assert beliefs((1, 98, 1), "HT")["Fair"] == Fraction(98 * 4, 98 * 4 + 6)


def test_the_coin_stays_secret_until_it_is_unmasked():
    suspects = interactive(9, "suspects")
    with pytest.raises(AssertionError, match="at least 5"):
        act(suspects, "look")
    for _ in range(5):
        act(suspects, "flip")
    assert suspects.view["kind"] is None
    assert suspects.value() == suspects.view["sides"]
    act(suspects, "look")
    assert suspects.view["kind"] in {each["name"] for each in suspects.view["suspects"]}


def test_code_gets_the_students_own_flips_until_the_class_loses_them():
    evidence = interactive(9, "evidence")
    box = open_widget(evidence.upload)
    act(box, "type", text="HHHHHHHHHT")
    assert Lesson(9).my("evidence") == {"heads": 9, "flips": 10, "sides": "HHHHHHHHHT"}
    assert "In the class: 9 heads in 10  Alarm? True" in students_cells(9)
    act(box, "clear")
    assert Lesson(9).pooled("flips") == []


def test_flips_can_be_taken_back_after_a_reload_has_emptied_the_box():
    evidence = interactive(9, "evidence")
    act(open_widget(evidence.upload), "type", text="HHHT")
    assert not evidence.view["canTakeBack"]  # the box has its own Clear

    stored = evidence.place._session.work.to_data() | {"predictions": {"found": "top"}}
    again = open_widget(open_widget(new_lesson(9).explore("evidence"), saved=stored)._child)
    assert again.view["canTakeBack"]
    assert Lesson(9).pooled("flips") == [{"Heads": 3, "Tails": 1}]
    act(again, "take_back")
    assert Lesson(9).pooled("flips") == []
    assert (again.view["flips"], again.view["taken_back"]) == (4, True)

    act(open_widget(again.upload), "type", text="HT")
    assert Lesson(9).pooled("flips") == [{"Heads": 1, "Tails": 1}]
    assert not again.view["taken_back"]
