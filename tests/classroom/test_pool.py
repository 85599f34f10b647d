"""Pooling a class's results, on the command line too, and exporting them safely."""

import csv
import io
import json
import re
from fractions import Fraction

import openpyxl
import pytest
from click.testing import CliRunner

from flipkit import flipseven
from flipkit.classroom import Outcome, Pool, Result
from flipkit.cli import main
from flipkit.tables import csv_bytes, xlsx_bytes

NAMES = ["=1+1", "+1", "-1", "@SUM(A1)", "<b>Zoë</b>", "#N/A"]


def guess(value, author="00000001", made=100, **more):
    return Result("guess", "number", value, author=author, made=made, **more)


def counts(pool):
    return [group.counts() for group in pool.groups()]


def test_two_students_with_one_name_and_answer_both_count():
    assert counts(Pool(Result("guess", "number", 3, nickname="Sam") for _ in range(2))) == [{3: 2}]


def test_a_code_pasted_twice_counts_once():
    pool = Pool()
    found = pool.read(f"{guess(3).code} {guess(3).code.lower()} {guess(3, made=200).code}")
    assert (found.new, found.repeats, counts(pool)) == (1, 2, [{3: 1}])


@pytest.mark.parametrize("order", [1, -1])
def test_a_corrected_answer_replaces_the_earlier_in_either_order(order):
    assert counts(Pool([guess(3), guess(4, made=101)][::order])) == [{4: 1}]


def test_a_correction_in_the_same_second_survives_pasting_the_first_again():
    assert counts(Pool([guess(3), guess(4), guess(3)])) == [{4: 1}]


def test_each_attempt_counts():
    games = [Outcome(2, (0,), 30), Outcome(2, (0,), 30), Outcome(2, (), 99)]
    pool = Pool(Result("play", "game", g, author="0" * 8, attempt=i) for i, g in enumerate(games))
    assert counts(pool) == [{"Seat 1": 2, "Stalled": 1}]
    assert pool.groups()[0].people == 1


def test_a_removed_result_stays_out_until_its_author_answers_again():
    pool = Pool([guess(3)])
    pool.remove(guess(3).key)
    pool.read(guess(3).code)
    assert pool.results == ()
    pool.add(guess(4, made=101))
    assert counts(pool) == [{4: 1}]


def test_different_rules_are_kept_apart_each_with_its_own_exact_odds():
    pool = Pool()
    for rules in flipseven.Rules(), flipseven.Rules(p_heads=0.6), flipseven.Rules():
        pool.read(Result("heads", "tally", {7: 1}, rules=rules).code)
    assert counts(pool) == [{7: 2}, {7: 1}]
    assert [group.exact()[7] for group in pool.groups()] == [Fraction(1, 128), Fraction(3, 5) ** 7]


def test_names_stay_text_in_a_workbook():
    sheet = openpyxl.load_workbook(io.BytesIO(xlsx_bytes({"a/b": [NAMES, [-1, "\x07"]]}))).active
    assert [(cell.value, cell.data_type) for cell in sheet[1]] == [(name, "s") for name in NAMES]
    assert sheet["A2"].value == -1


def test_names_stay_text_in_a_csv_file():
    text = csv_bytes([[*NAMES, " =1", -1]]).decode("utf-8-sig")
    assert next(csv.reader([text])) == [f"'{n}" for n in NAMES[:4]] + NAMES[4:] + ["' =1", "-1"]


@pytest.fixture
def chat(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    codes = [Result("heads", "tally", {3: 2, 4: 1}, nickname=name).code for name in NAMES[:2]]
    text = f"09:01 A: {codes[0]}\n09:02 B: {codes[1][:-3]}\n09:03 B: {codes[1]}\n{codes[0]}"
    (tmp_path / "chat.txt").write_text(text, encoding="utf-8")
    return text


def run(*arguments, **more):
    return CliRunner().invoke(main, ["pool", *arguments], **more)


def test_the_command_shows_counts_beside_exact_odds_and_names_typos(chat):
    output = run("chat.txt").output
    assert "2 results from 2 people" in output
    assert ["3", "4", "66.7%", "27.3%"] in [line.split()[:4] for line in output.splitlines()]
    assert "1 repeat" in output
    assert "line 2: this code has a typo" in output


def test_the_command_reads_a_pipe_and_gives_json(chat):
    data = json.loads(run("--json", input=chat).output)
    assert (data["results"], data["repeats"], len(data["problems"])) == (2, 1, 1)
    assert data["groups"][0]["counts"][0] == {"value": 3, "count": 4, "exact": 35 / 128}


@pytest.mark.parametrize(("flags", "name"), [((), "=1+1"), (("--hide-names",), None)])
def test_the_command_exports(chat, flags, name):
    assert run("chat.txt", "--out", "class.xlsx", *flags).exit_code == 0
    book = openpyxl.load_workbook("class.xlsx")
    assert (book["Results"]["C2"].value, book["Counts"]["D2"].value) == (name, 4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt"], "can't read"),
        (["-"], "starts with FLK1"),
        (["chat.txt", "--out", "class.pdf"], ".csv or .xlsx"),
        (["chat.txt", "--out", "chat.txt"], "overwrite"),
    ],
)
def test_a_mistake_exits_with_status_2(chat, arguments, cause):
    result = run(*arguments, input="no codes here")
    assert result.exit_code == 2
    assert cause in result.output


def test_a_pile_names_its_rules_and_its_games_in_plain_words():
    outcome = Outcome(players=2, winners=(0,), turns=1)
    pool = Pool([Result("play", "game", outcome, rules=flipseven.Rules(p_heads=1 / 6))])
    assert not re.search("p_heads|0.1666", pool.groups()[0].title)
    assert "heads" in pool.groups()[0].title
    assert str(outcome) == "seat 1 of 2 won after 1 turn"
