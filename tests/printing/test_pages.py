"""What is on the printed pages."""

import re
from collections import Counter
from dataclasses import replace
from html import escape, unescape

import pytest
from click.testing import CliRunner

from flipkit import FlipkitError, flipd, flipseven
from flipkit.classroom import printable, rules_code
from flipkit.cli import main
from flipkit.course import Question, Script, load, written


def freeze(turn):
    """Nobody <script>moves</script>."""


INVENTED = flipd.Rules(
    decks=2, highest=9, hand=5, points_zero=7, beats=lambda card, top: card != top
).tweak(lucky=[flipd.SWAP, flipd.LuckyCard("<i>ice</i>", freeze, count=3, points=11)])


def words(pages):
    return " ".join(unescape(re.sub("<.*?>", " ", pages.html.partition("<main>")[2])).split())


@pytest.mark.parametrize("size", ["small", "medium", "large"])
@pytest.mark.parametrize("rules", [flipd.Rules(), INVENTED])
def test_the_printed_deck_is_the_engines_deck(rules, size):
    cards = re.findall('data-card="(.*?)"', printable(rules, card_size=size).html)
    assert Counter(map(unescape, cards)) == {str(card): n for card, n in rules.deck.items()}


def test_an_invented_game_is_printed_from_its_rules_and_its_text_stays_text():
    pages = printable(INVENTED, name="</title><script>x</script>")
    assert "<script>" not in pages.html and "<i>ice" not in pages.html
    text = words(pages)
    assert text.count("Nobody <script>moves</script>.") == 6 + 1  # each card, and the rule sheet
    for said in ("a hand of 5", "On 9, play 0 to 8", "7 points", "11 points", "assumed"):
        assert said in text
    assert "lambda" not in text
    assert escape(pages.html) in pages._repr_html_()


def test_a_six_cant_be_taken_for_a_nine():
    assert set(re.findall("<u>(.*?)</u>", printable(flipd.Rules()).html)) == {"6", "9"}


@pytest.mark.parametrize(
    ("rules", "copies"),
    [(flipseven.Rules(), 14), (flipseven.Rules(coins=20, goals=dict.fromkeys(range(21), 100)), 2)],
)
def test_the_score_sheet_has_every_box(rules, copies):
    assert printable(rules, "score").html.count("<i></i>") == copies * sum(rules.goals.values())


def test_neutral_names_have_no_gambling_words():
    assert "Jackpot" in words(printable(flipseven.Rules()))
    assert "jackpot" not in words(printable(flipseven.Rules(), neutral=True)).lower()


@pytest.mark.parametrize(
    ("chance", "how"),
    [(0.7, "10 sides: 1 to 7 is heads"), (1 / 3, "6 sides: 1 to 2 is"), (0.51, "below 0.51 is")],
)
def test_biased_coins_get_a_stand_in_with_the_same_chance(chance, how):
    assert how in words(printable(flipseven.Rules(p_heads=chance), "rules"))


@pytest.mark.parametrize("number", [lesson.number for lesson in written()])
def test_a_worksheet_has_every_question_and_doesnt_depend_on_any_answer(number, monkeypatch):
    blocks = load(number).paper()
    questions = sum(isinstance(block, Question) for block in blocks)
    html = printable(number).html
    assert re.findall(r'class="number">(\d+)', html) == [str(n + 1) for n in range(questions)]
    other = [replace(b, answer="SECRET") if isinstance(b, Question) else b for b in blocks]
    monkeypatch.setattr(Script, "paper", lambda script: other)
    assert printable(number).html == html


def test_the_rubric_prints_alone():
    html = printable(12, "rubric").html
    assert 'class="rubric' in html and 'class="question"' not in html


def flipkit_print(*arguments):
    return CliRunner().invoke(main, ["print", *arguments])


def test_the_command_writes_what_the_function_gives(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rules = flipd.Rules(decks=1, hand=6)
    (tmp_path / "short.toml").write_text(rules.to_toml(), encoding="utf-16")
    for arguments, name, pages in [
        (["1", "--paper", "Letter"], "lesson-1-worksheet-letter", printable(1, paper="letter")),
        (["score-sheet"], "flip-seven-score-sheet-a4", printable(flipseven.Rules(), "score")),
        (["--rules", "short.toml", "--name", "../Z"], "z-a4", printable(rules, name="../Z")),
        (
            ["flipd", "--code", rules_code(rules), "--only", "deck", "-o", "cards.html"],
            "cards",
            printable(rules, "deck"),
        ),
    ]:
        assert f"Wrote {name}.html" in flipkit_print(*arguments).output
        assert (tmp_path / f"{name}.html").read_text(encoding="utf-8") == pages.html


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "say what to print"),
        (["97"], "lesson"),
        (["chess"], "no 'chess' to print"),
        (["1", "--paper", "a5"], "no paper called"),
        (["1", "--only", "rubric"], "has no rubric"),
        (["1", "--code", "x"], "Leave out"),
        (["flip-seven", "--only", "deck"], "rules, score"),
        (["flip-seven", "--code", rules_code(flipd.Rules())], "that code is for flipd"),
        (["--rules", "missing.toml"], "can't read"),
        (["flipd", "-o", "game.pdf"], "must end in .html"),
        (["flipd", "-o", "nowhere/game.html"], "can't write"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = flipkit_print(*arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.output


def test_only_games_and_lessons_can_be_printed():
    with pytest.raises(FlipkitError, match="nothing to print"):
        printable("flipd")
