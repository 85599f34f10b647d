"""The first six lessons' Python works on a student's own flips, and follows the rules given."""

from fractions import Fraction

import pytest

from flipkit.course import load
from flipkit.course.prose import to_html, words
from flipkit.course.steps import Cell
from flipkit_widgets.lessons import Lesson
from support.lessons import interactive
from support.widgets import act


def run_the_cell_with(text, number, **names):
    cells = [words(part.source) for part in load(number).parts if isinstance(part, Cell)]
    (source,) = (cell for cell in cells if text in cell)
    exec(source, names := {"lesson": Lesson(number), **names})
    return names


def test_a_pairs_throws_are_averaged_by_call(capsys):
    tally = interactive(1, "pairs")
    for call, matches in (("H", 2), ("T", 6), ("H", 5)):
        act(tally, "record", call=call, matches=matches)
    run_the_cell_with('lesson.my("pairs")', 1)
    assert "heads [2, 5] average 3.5\ntails [6] average 6.0" in capsys.readouterr().out
    run_the_cell_with("lesson.pooled(call)", 1)
    assert "heads 2 throws, average 3.5" in capsys.readouterr().out


def test_a_sealed_sheet_is_a_string():
    act(interactive(2, "fake"), "seal", flips="HHHT" * 25)
    assert run_the_cell_with("in [fake, real]", 2, coin_sheet=lambda n: "")["fake"] == "HHHT" * 25


def test_the_trap_in_python_catches_what_the_card_does(capsys):
    trap = interactive(4, "trap")
    for side in "HHHHTHHTTHHH":
        act(trap, "record", side=side)
    run_the_cell_with("in_a_row", 4)
    assert capsys.readouterr().out.endswith("Caught H\nCaught T\nCaught H\n")
    assert trap.view["caught"] == "HTH"


def test_the_long_run_is_the_coin_on_the_card():
    coin = interactive(4, "long-run")
    act(coin, "flip", times=100)
    flips = Lesson(4).my("long-run")
    assert (len(flips), flips.count("H")) == (100, coin.view["heads"])


def test_only_finished_waits_are_given():
    tally = interactive(6, "waits")
    for hit in (False, False, True, True, False):
        act(tally, "record", hit=hit)
    assert Lesson(6).my("waits") == [3, 1]
    act(interactive(6, "room"), "reach", throws=50)
    assert max(Lesson(6).my("room")) <= 50


@pytest.mark.parametrize(
    ("number", "key", "old", "new", "figure"),
    [
        (3, "own-sheet", "coins=7, goals={3: 2, 7: 1}", "coins=4, goals={2: 1}", "37.5%"),
        (5, "own-rule", "most=3", "most=1", "3.5%"),  # 1/128 + 7/128 × 1/2
        (6, "pity", "limit=100", "limit=25", f"{128 * (1 - (127 / 128) ** 25):.1f}"),
    ],
)
def test_the_card_follows_the_rule_in_its_cell(number, key, old, new, figure):
    step = load(number).steps[key]
    names = {}
    *making, _ = step.source.replace(old, new).split("\n")
    exec("\n".join(["from flipkit import flipseven", *making]), names)
    assert f"<strong>{figure}</strong>" in to_html(step.widget(names["rules"]))


@pytest.mark.parametrize(
    ("number", "key", "function"),
    [
        (1, "invent", lambda last: last[3]),
        (1, "invent", lambda last: "tails" if "tails" not in last else "heads"),
        (2, "clue", lambda sheet: "HHHHHH" in sheet),
        (2, "clue", lambda sheet: sheet.count("T") / 100),
        (4, "leads", lambda f: [2 * f[: n + 1].count("H") - n - 1 for n in range(len(f))]),
        (6, "at-least-one", lambda chance, tries: 1 - (1 - Fraction(chance)) ** tries),
    ],
)
def test_other_right_answers_pass(number, key, function):
    assert load(number).steps[key].judge(function).right
