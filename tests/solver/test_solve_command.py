import json

import pytest
from click.testing import CliRunner
from pytest import approx

from flipkit.cli import main


def run(*arguments):
    return CliRunner().invoke(main, ["solve", *map(str, arguments)])


@pytest.fixture
def rules_file(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "rules.toml").write_bytes(text.encode(encoding))
        return tmp_path / "rules.toml"

    return write


def test_the_standard_game_as_text_and_as_json():
    assert "24.1239" in run().output and "Player 2   43.11%" in run().output
    figures = json.loads(run("--players", 3, "--json").stdout)
    assert figures["expected_turns"] == approx(24.123912026937248)
    assert figures["seat_odds"] == approx([0.4222771, 0.3256153, 0.2521076])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_from_notepad(rules_file, encoding):
    path = rules_file('# Zoë\r\ngame = "flip-seven"\r\n[goals]\r\n7 = 1\r\n', encoding)
    figures = json.loads(run("--rules", path, "--duel", "--json").stdout)
    assert figures["expected_turns"] == approx(16384 / 2187)
    assert figures["first_player_wins"] == approx(0.5357574964848, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "key", "figure"),
    [("bust", "expected_turns", 17.2282327), ("steal", "first_player_wins", 0.5451368)],
)
def test_house_rules_get_whichever_answer_is_exact(rules_file, name, key, figure):
    path = rules_file(f'game = "flip-seven"\nhouse = ["{name}"]\n[goals]\n2 = 2\n5 = 1\n7 = 1')
    figures = json.loads(run("--rules", path, "--json").stdout)
    assert figures[key] == approx(figure, abs=1e-6)
    assert ("expected_turns" in figures) == (name == "bust")
    assert name.title() in run("--rules", path).output


def test_a_tail_too_long_to_list_still_gives_the_other_figures(rules_file):
    path = rules_file('game = "flip-seven"\ncoins = 20\nreflips = 0\n[goals]\n20 = 1')
    assert "1,048,576" in run("--rules", path).output
    assert json.loads(run("--rules", path, "--json").stdout)["median"] is None


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ('game = "flip-seven"\nreflip = 2', [], "Did you mean 'reflips'"),
        ('game = "flip-seven"\nhouse = ["steal"]', [], "a duel stops at"),
        ('game = "flip-seven"\nhouse = ["steal"]', ["--players", 3], "flipkit playtest flip-seven"),
        ('game = "flipd"', [], "only Flip Seven can be solved"),
        ('game = "flip-seven"', ["--players", 8], "1 to 7 players"),
        ('game = "flip-seven"', ["--players", 3, "--duel"], "two players"),
        ('game = "flip-seven"\nequal_turns = true', ["--duel"], "equal_turns"),
        ('game = "flip-seven"\n[goals]\n2 = 100\n3 = 100\n4 = 100', [], "1,000,000"),
    ],
)
def test_a_mistake_exits_with_status_2_and_the_fix(rules_file, text, flags, message):
    result = run("--rules", rules_file(text), *flags)
    assert result.exit_code == 2 and message in result.output
