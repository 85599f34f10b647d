"""Rules files, records and codes that were typed by hand, or that no game could have made."""

import json
import tomllib
from pathlib import Path

import pytest

import flipkit
from flipkit import FlipkitError, flipd, flipseven
from flipkit.classroom import rules_from_code
from flipkit.classroom.codes import rules_code

RECORD = Path(__file__).parents[1] / "samples" / "record-v1-flipd.json"


@pytest.fixture
def read(tmp_path):
    def read(text, opener=flipkit.load_rules):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        return opener(tmp_path / "file")

    return read


TOO_MUCH = {
    "dotted": "a." * 20_000 + "a = 1",
    "spaced": "a . " * 3000 + "a = 1",
    "quoted": '"=,#".' * 3000 + "a = 1",
    "table": "[" + "a." * 3000 + "a]",
    "inline": "x = {" + "a." * 3000 + "a = 1}",
    "after a string": 'x = """\n#"""\ny = {z = \'"\', ' + "a." * 3000 + "a = 1}",
    "endless": "".join(f"key{n} = 1\n" for n in range(50_000)),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_that_would_swamp_the_parser_never_reaches_it(read, monkeypatch, name):
    monkeypatch.setattr(tomllib, "loads", lambda text: pytest.fail("it was parsed"))
    with pytest.raises(FlipkitError, match=r"nested more than 20 deep|far longer"):
        read(TOO_MUCH[name])


@pytest.mark.parametrize("depth", [30, 300, 30_000])
def test_deep_nesting_is_refused_in_a_short_message(read, depth):
    nested = "[" * depth + "]" * depth
    record = json.dumps(json.loads(RECORD.read_bytes()) | {"version": "?"}).replace('"?"', nested)
    for text, opener in (
        (f'game = "flipd"\nhand = {nested}', flipkit.load_rules),
        (record, flipkit.load),
    ):
        with pytest.raises(FlipkitError, match="nested more than 20 deep") as refusal:
            read(text, opener)
        assert len(str(refusal.value)) < 250


def test_a_deeply_nested_code_is_refused():
    out = rules_code.Packer()
    rules_code._pack_word(out, "flipd")
    rules_code._pack_table(out, {"hand": json.loads("[" * 40 + "]" * 40)})
    with pytest.raises(FlipkitError, match="Copy and paste it again"):
        rules_from_code(rules_code.frame("FLR1", out.number, rules_code._check, ""))


def test_a_number_too_long_to_print_is_refused(read):
    with pytest.raises(FlipkitError, match="thousands of digits"):
        read('game = "flipd"\nhand = 0x' + "f" * 5000)


def test_dots_and_brackets_in_a_comment_count_for_nothing(read):
    assert read('game = "flipd"\nhand = 6 # ' + "[a." * 100_000) == flipd.Rules(hand=6)


@pytest.mark.parametrize(
    "text",
    [
        '```toml\ngame = "flip-seven"\np_heads = 0.6\nequal_turns = true\ngoals.2 = 3\n```\n',
        'version = "1"\ngame = "flip-seven"\np_heads = "0.6"\nequal_turns = "True"\ngoals.2 = "3"',
        'game = "Flip Seven."\np_heads = 0.6\nequal_turns = true\ngoals.2 = 3',
    ],
)
def test_slips_with_only_one_meaning_are_forgiven(read, text):
    assert read(text) == flipseven.Rules(p_heads=0.6, equal_turns=True, goals={2: 3})


def test_the_real_mistake_is_named_and_not_the_slip(read):
    with pytest.raises(FlipkitError, match="no rule 'hnad'"):
        read('game = "FLIP\'D"\nhnad = "6"')
