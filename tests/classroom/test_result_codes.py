"""A result survives the trip through a chat, and a damaged code is never misread."""

import contextlib
import textwrap
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipkit import flipseven
from flipkit.classroom import Outcome, Pool, Result
from flipkit.classroom.codes import _code, find_results
from flipkit.errors import FlipkitError
from flipkit.tables import xlsx_bytes

SAMPLE = Path(__file__).parents[1] / "samples" / "result-codes-v1.txt"
WHO = {"author": "0123abcd", "nickname": "Zoë", "made": 1_800_000_000}
RESULT = Result("heads", "tally", {2: 1, 3: 4, 4: 5}, rules=flipseven.Rules(), **WHO)
EACH_KIND = [
    RESULT,
    Result("guess", "number", 24, **WHO),
    Result("guess", "number", Fraction(1, 128), attempt=1, **WHO),
    Result("vote", "choice", "Tails are due", **WHO),
    Result("calls", "tally", {"hit": 3, -2: 1, 500: 2}, **WHO),
    Result("runs", "flips", "HTTTHHT", **WHO),
    Result("play", "game", Outcome(3, (1,), 41, 2), rules=flipseven.Rules(p_heads=0.6), **WHO),
]

words = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=15)
values = st.one_of(
    st.tuples(st.just("number"), st.integers(-(10**15), 10**15) | st.floats(-1e9, 1e9)),
    st.tuples(st.just("choice"), words),
    st.tuples(st.just("flips"), st.text("HT", min_size=1, max_size=1000)),
    st.tuples(
        st.just("tally"),
        st.dictionaries(st.integers(-5, 40) | words, st.integers(1, 10**6), min_size=1, max_size=6),
    ),
)


@given(values, st.text(max_size=40), st.integers(0, 2**32 - 1))
def test_any_result_comes_back_from_its_code(kind_and_value, nickname, number):
    result = Result("a-1", *kind_and_value, nickname=nickname, author=f"{number:08x}", made=number)
    assert Result.from_code(result.code) == result


def test_codes_saved_in_format_1_still_read():
    assert find_results(SAMPLE.read_bytes()) == (EACH_KIND, [])


def test_a_code_is_short():
    assert len(Result("guess", "number", 24, **WHO).code) <= 52
    assert len(RESULT.code) <= 72


@pytest.mark.parametrize(
    "mangle",
    [
        str.lower,
        " ".join,
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", " – "),
        lambda code: "\r\n> ".join(textwrap.wrap(code, 7, break_on_hyphens=False)),
        lambda code: code.translate(str.maketrans("01258V", "OlZSBU")),
        lambda code: code.translate(str.maketrans("ACEHKMPTX", "АСЕНКМРТХ")),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),  # full width
        "\u200b".join,
        lambda code: f"mine is{code}thanks",
        lambda code: f"ß ﬁ 🎲 **`{code}`**",
    ],
)
def test_a_code_is_found_however_the_chat_treats_it(mangle):
    for result in EACH_KIND:
        assert find_results(f"Hi all\n{mangle(result.code)}\nbye") == ([result], [])


def typos(code):
    for i, letter in enumerate(code):
        if letter != "-":
            yield code[:i] + code[i + 1 :]
            yield from (code[:i] + other + code[i + 1 :] for other in "07AX" if other != letter)
            if i + 1 < len(code) and code[i + 1] not in ("-", letter) and i >= 4:
                yield code[:i] + code[i + 1] + letter + code[i + 2 :]


def test_every_typo_is_reported_once_with_its_line_and_spares_the_next_code():
    for typo in typos(RESULT.code):
        results, problems = find_results(f"hello\n\nZoë: {typo}\n{EACH_KIND[1].code}")
        assert results == [EACH_KIND[1]], typo
        assert [problem.where for problem in problems] == ["line 3"], typo
        assert problems[0].text.startswith("Zoë: ")


@pytest.mark.parametrize("length", [4, 6, 20, -1])
def test_a_code_that_is_cut_short_is_reported(length):
    with pytest.raises(FlipkitError, match="cut short"):
        Result.from_code(RESULT.code[:length])


def test_ordinary_chat_holds_no_codes():
    chat = "if I kill 2 birds, folk 1 and 2 of kinds, 123e4567-e89b-12d3-a456-426614174000"
    assert find_results(chat) == ([], [])


def test_a_newer_format_is_refused_with_the_reason(monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(_code, "VERSION", 2)
        code = RESULT.code
    with pytest.raises(FlipkitError, match=r"format 2.*Upgrade"):
        Result.from_code(code)


def test_a_forms_workbook_names_the_cell_of_a_typo():
    rows = [["Name", "Code"], ["Zoë", RESULT.code.replace("-", "\n")], ["Bo", RESULT.code[:-2]]]
    results, problems = find_results(xlsx_bytes({"Form": rows}))
    assert results == [RESULT]
    assert [problem.where for problem in problems] == ["Form!B3"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_forms_csv_is_read_in_any_common_encoding(encoding):
    assert find_results(f'Name;Code\r\nZoë;"{RESULT.code}"'.encode(encoding)) == ([RESULT], [])


def test_a_code_carries_the_rules_that_were_changed():
    rules = flipseven.Rules(reflips=2, p_heads=0.6)
    tag = Result.from_code(Result("a", "number", 1, rules=rules).code).rules
    assert tag.rebuild() == rules
    assert tag.label == "Flip Seven, p_heads = 0.6, reflips = 2"


@pytest.mark.parametrize(
    ("activity", "kind", "value", "cause"),
    [
        ("Lesson 1", "number", 1, "name an activity"),
        ("a", "numbr", 1, "Did you mean 'number'"),
        ("a", "number", float("nan"), "between"),
        ("a", "choice", " ", "1 to 60"),
        ("a", "tally", {3: -1}, "whole number"),
        ("a", "tally", [0, 0], "1 to 200"),
        ("a", "flips", "HTX", "H or T"),
        ("a", "game", 3, "Outcome"),
    ],
)
def test_a_bad_result_is_refused_when_it_is_made(activity, kind, value, cause):
    with pytest.raises(FlipkitError, match=cause):
        Result(activity, kind, value)


@pytest.mark.parametrize("text", ["x" * 20_000_001, "FLK1-0A " * 3000], ids=["long", "damaged"])
def test_text_past_the_limits_is_refused(text):
    with pytest.raises(FlipkitError, match="limit"):
        find_results(text)


@given(st.lists(st.binary() | st.sampled_from([b"FLK1-", b"PK\x03\x04", RESULT.code.encode()])))
def test_any_bytes_give_results_or_a_flipkit_error(pieces):
    with contextlib.suppress(FlipkitError):
        assert Pool().read(b"".join(pieces)).new <= 1


@given(st.sampled_from(EACH_KIND), st.integers(0, 400), st.integers(1, 255))
def test_any_contents_with_a_right_check_are_shown_or_reported(result, place, noise):
    with pytest.MonkeyPatch.context() as patch:
        number = _code._pack(result) ^ noise << place
        patch.setattr(_code, "_pack", lambda _: number)
        code = result.code
    pool = Pool()
    found = pool.read(code)
    assert found.new + len(found.problems) == 1
    assert (len(pool.tables()["Results"]) > 1) == bool(found.new)
