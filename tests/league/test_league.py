"""Scores, codes, files and the final, with no page. Fixed figures were computed independently."""

import base64
import io
import json
import subprocess
import sys
import zipfile
import zlib
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from flipkit import FlipkitError, flipseven, play, simulate
from flipkit.classroom.league import final, scoring
from flipkit.classroom.league.entry import Entry
from flipkit.classroom.league.files import entries_in_file, entries_in_text
from flipkit.classroom.league.standings import Line, ranked
from flipkit.classroom.league.table import MOVES, RULES, SHEETS, SIZE, bot_from_table, checked
from flipkit.flipseven.solver.evaluate import racing
from flipkit.flipseven.solver.tabulate import options
from flipkit.flipseven.solver.turn import Turn
from flipkit.stepping import finish
from support.league import table_of

SAMPLES = Path(__file__).parents[1] / "samples"
BEST, NIA, MAX = 24.123912026937248, 137.3560122992109, 520.1992053769897
LEVEL = RULES.tweak(equal_turns=True)


def test_scores_are_the_known_ones():
    scores = [
        scoring.expected_turns(table_of(n)) for n in ("best", "never_reflip", "reflip_misses")
    ]
    assert scores == pytest.approx([BEST, NIA, MAX], rel=1e-12)
    assert finish(scoring.solving()) == pytest.approx(BEST, rel=1e-12)


def test_any_legal_table_scores_as_the_solver_says():
    rng = Random(1)
    menus = [[0, 1], *map(list, MOVES)]
    table = checked(bytes(rng.choice(menu) for _ in SHEETS[1:] for menu in menus))
    assert Entry.from_code(Entry(table).code).table == table
    exact = flipseven.evaluate(bot_from_table(table)).expected_turns
    assert scoring.expected_turns(table) == pytest.approx(exact, rel=1e-12)


def test_a_score_and_the_last_box_agree_with_real_games():
    turns, last = [], Counter()
    for seed in range(300):
        record = play(RULES, [flipseven.bots.steady], seed)
        turns.append(sum(isinstance(move, flipseven.Call) for move in record.moves))
        last[list(record.replay())[-2].sheets[0].index(1)] += 1 / 300
    assert sum(turns) / 300 == pytest.approx(scoring.expected_turns(table_of("steady")), abs=1.2)
    assert last[7] == pytest.approx(scoring.last_boxes(table_of("steady"))[7], abs=0.08)


@pytest.mark.parametrize("rules", [RULES, RULES.tweak(coins=9, reflip_matches=False)])
def test_moves_are_numbered_as_the_solver_numbers_them(rules):
    for matches in range(rules.coins + 1):
        for move, number in options(rules, matches).items():
            assert Turn(rules).move(matches, number) == move


def test_equal_scores_share_a_place_and_unequal_ones_never_look_equal():
    scores = [30.0, 25.0 + 1e-14, 27.12341, 25.0, 27.12344]
    lines = ranked(Line(str(n), "", "", turns) for n, turns in enumerate(scores))
    assert [(line.place, line.is_tied, line.score) for line in lines] == [
        (1, True, "25.00"),
        (1, True, "25.00"),
        (3, False, "27.12341"),
        (4, False, "27.12344"),
        (5, False, "30.00"),
    ]


def forged(body, header=b'["a", "b", "c", 1]'):
    letters = base64.b32encode(zlib.compress(header + b"\n" + body)).decode()
    return f"FLB1-{letters.rstrip('=')}-END"


def test_bad_codes_are_refused_with_the_cause_and_the_rest_are_read():
    good = Entry(table_of("steady"), "Steady", "Ada", "0000000a", 5).code
    bad = {
        good[:200]: "cut short",
        good[:99] + ("A" if good[99] != "A" else "B") + good[100:]: "damaged",
        good.replace("FLB1", "FLB2"): "newer flipkit",
        forged(bytes(100)): "doesn't cover every sheet",
        forged(bytes(SIZE)): "illegal with 1 match",
        forged(b"\2" * SIZE): "neither heads nor tails",
        forged(bytes(20_000_000)): "damaged",
        forged(bytes(SIZE), b"[" * 900): "damaged",
        forged(bytes(SIZE), b'["a", "b", "c", NaN]'): "damaged",
    }
    wrapped = "\r\n".join(good[at : at + 61] for at in range(0, len(good), 61)).lower()
    *refused, (_, entry) = entries_in_text("\n".join([*bad, f"Ada (9:41): here! {wrapped} ok?"]))
    for (_, cause), words in zip(refused, bad.values(), strict=True):
        assert isinstance(cause, FlipkitError) and words in str(cause)
    assert entry == Entry(table_of("steady"), "Steady", "Ada", "0000000a", 5)


def test_the_saved_samples_open():
    code = Entry.from_code((SAMPLES / "league-bot-v1.txt").read_text("utf-8"))
    ((_, work),) = entries_in_file("a.json", (SAMPLES / "league-work-v1.json").read_bytes())
    assert (code.name, code.student, code.table) == ("Max", "Ada", table_of("reflip_misses"))
    assert (work.name, work.student) == ("Flipper", "Zed")
    assert scoring.expected_turns(work.table) == pytest.approx(MAX)


def test_a_zip_gives_each_students_bot_or_the_reason():
    nameless = Entry(table_of("steady"), "my_bot").code
    notebook = json.dumps({"cells": [{"outputs": [{"data": {"text/plain": [nameless]}}]}]})
    files = {
        "Zed/work.json": (SAMPLES / "league-work-v1.json").read_bytes(),
        "one/lesson.ipynb": notebook,
        "two/lesson.ipynb": notebook,
        "idle.json": (SAMPLES / "student-work-v1.json").read_bytes(),
        "cut.json": (SAMPLES / "league-work-v1.json").read_bytes()[:300],
        "bot.py": "raise SystemExit",
        "inner.zip": b"PK\3\4",
        "__MACOSX/._work.json": b"",
    }
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    zed, one, two, *bad = (found for _, found in entries_in_file("all.zip", packed.getvalue()))
    assert (zed.student, one.student) == ("Zed", "lesson") and one.author != two.author
    causes = ["has not entered a bot", "damaged", "holds no bot", "inside another zip"]
    assert all(words in str(cause) for cause, words in zip(bad, causes, strict=True))


def test_chances_to_win_agree_with_known_odds_and_with_simulation():
    best, steady = flipseven.solve().bot, bot_from_table(table_of("steady"))
    ((first, _),) = finish(racing([best, best], RULES, [RULES.start(2, 0).sheets]))
    assert first == pytest.approx(0.5688964, abs=1e-6)
    ((chance, _),) = finish(racing([best, steady], LEVEL, [LEVEL.start(2, 0).sheets]))
    games = simulate(LEVEL, [best, steady], 10_000, seed=1, progress=False)
    assert (games.bot_wins[0] - games.shared / 2) / 10_000 == pytest.approx(chance, abs=0.015)


def test_the_final_is_the_game_that_the_engine_plays():
    bots = [bot_from_table(table_of(name)) for name in ("best", "steady", "reflip_misses")]
    race, record = finish(final.running(bots, 7)), play(LEVEL, bots, 7)
    assert race.winners == record.winners
    assert tuple(throw.needs for throw in race.rounds[-1][1]) == record.end.sheets
    needs = [list(sheet) for sheet in record.start.sheets]
    for _, throws in race.rounds:
        for sheet, throw in zip(needs, throws, strict=True):
            matches = throw.last.count(throw.call)
            assert all(throw.first[n] == throw.last[n] for n in range(7) if n not in throw.again)
            assert throw.is_a_tick == (sheet[matches] > 0)
            sheet[matches] -= throw.is_a_tick
            assert tuple(sheet) == throw.needs
    assert len(race.chances) == len(race.rounds) + 1
    assert [sum(each) for each in race.chances] == pytest.approx([1] * len(race.chances))


def test_bots_that_tie_for_the_last_lanes_are_drawn_by_lot():
    lines = ranked(Line(str(n), "", "", 30.0 if n else 25.0) for n in range(7))
    tables = dict.fromkeys("0123456", table_of("steady"))
    draws = [final.draw(lines, tables, seed) for seed in range(12)]
    assert {(final.keys_of(each)[0], each["by_lot"]) for each in draws} == {("0", 6)}
    assert {who for each in draws for who in final.keys_of(each)} == set(tables)
    assert final.keys_of(final.draw(lines[:1], tables)) == ["0", final.BEST_PLAY]


def test_a_students_page_builds_and_scores_a_bot_without_numpy():
    code = """
import sys
from support.rooms import class_page
from support.widgets import act, open_widget
act(page := class_page(), "visit", corner="league")
act(open_widget(page._child, settle=60), "enter", name="Light")
assert page._child._shown["best"] and "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=SAMPLES.parent, check=True)


def test_a_final_between_bots_that_dodge_their_boxes_is_stopped(monkeypatch):
    def dodge(view, rng):
        if view.call is None:
            return flipseven.Call("tails")
        return (
            flipseven.Reflip(view.matches, view.misses)
            if view.needs[view.matches]
            else flipseven.Keep()
        )

    monkeypatch.setattr(final, "LONGEST", 60)
    race = finish(final.running([dodge, dodge], 1))
    assert race.winners == () and race.chances[0] == pytest.approx((0.5, 0.5))
    assert all(any(throw.is_a_tick for throw in throws) for _, throws in race.rounds[30:])
