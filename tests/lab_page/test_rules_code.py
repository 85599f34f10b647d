"""Rules as a short code."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flipkit import FlipkitError, flipd, flipseven
from flipkit.classroom import Result, rules_code, rules_from_code
from flipkit.classroom.codes._code import SYMBOLS
from support.toys import Race

SAMPLE = Path(__file__).parents[1] / "samples" / "rules-codes-v1.txt"
SHORT = flipd.Rules(hand=6, flip_at=3)
VARIANTS = [
    flipseven.Rules(),
    SHORT,
    flipseven.Rules(coins=9, p_heads=1 / 3, goals={0: 1, 9: 100}, equal_turns=True),
    flipd.Rules(
        lucky=[flipd.GIFT.tweak(count=5, points=0), flipd.SWAP.tweak(name="zap", title="Zäp ⚡")],
        beats=flipd.within_two,
        target=30,
    ),
]


def test_saved_codes_still_open_and_are_still_what_is_written():
    codes = SAMPLE.read_text(encoding="utf-8").split()
    assert [rules_from_code(code) for code in codes] == VARIANTS
    assert [rules_code(rules) for rules in VARIANTS] == codes
    assert len(rules_code(SHORT)) <= 22


@given(
    st.builds(
        flipseven.Rules,
        coins=st.integers(7, 20),
        p_heads=st.floats(1e-9, 0.999),
        goals=st.dictionaries(st.integers(0, 7), st.integers(1, 100), min_size=1),
        reflip_matches=st.booleans(),
    )
    | st.builds(
        flipd.Rules,
        hand=st.integers(0, 40),
        lucky=st.lists(st.sampled_from([flipd.SWAP, flipd.SIT_OUT, flipd.GIFT]), unique=True),
        target=st.none() | st.integers(1, 10**6),
    )
)
def test_any_rules_come_back(rules):
    assert rules_from_code(rules_code(rules)) == rules


@pytest.mark.parametrize(
    "spoil",
    [
        str.lower,
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", "–\r\n"),
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: f"Fir 1st try “{code}” and tell me what you think",
        lambda code: f"http://127.0.0.1/lab.ipynb?rules={code.replace('-', '%2D')}&name=Zap",
    ],
)
def test_a_code_survives_being_typed_or_pasted(spoil):
    assert rules_from_code(spoil(rules_code(SHORT))) == SHORT


def test_every_wrong_symbol_and_every_cut_is_caught():
    code = rules_code(SHORT)
    places = [at for at in range(5, len(code)) if code[at] != "-"]
    wrong = [code[:at] + s + code[at + 1 :] for at in places for s in SYMBOLS if s != code[at]]
    for text in wrong + [code[:at] for at in places]:
        with pytest.raises(FlipkitError, match="typo or is cut short"):
            rules_from_code(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rules code"),
        (None, "in quotes"),
        ("FLR3-03AAA-AAAAA", "newer flipkit"),
        pytest.param(
            Result("1-heads", "number", 3, author="0" * 8).code, "a result code", id="result code"
        ),
    ],
)
def test_other_text_is_refused_with_the_reason(text, message):
    with pytest.raises(FlipkitError, match=message):
        rules_from_code(text)


def test_a_code_names_a_custom_card_and_asks_for_it():
    mine = flipd.LuckyCard("mine", lambda turn: turn.reverse())
    code = rules_code(flipd.Rules(lucky=[mine]))
    with pytest.raises(FlipkitError, match="'mine'"):
        rules_from_code(code)
    assert rules_from_code(code, using=[mine]).lucky == (mine,)


def test_a_game_needs_a_name_to_have_a_code():
    with pytest.raises(FlipkitError, match="names its game"):
        rules_code(Race())
