"""A brief in a student's own words is read rightly, or refused with advice that works."""

import ast
import re
from itertools import product
from math import inf
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipkit import FlipkitError, flipd, flipseven, tune
from flipkit.lab.brief import read_brief

ROOT = Path(__file__).parents[2]


def read(brief):
    return [(goal.measure, goal.low, goal.high) for goal in read_brief(brief)]


def cases(goals):
    return [(words, goal) for goal, briefs in goals.items() for words in briefs.split(" | ")]


@pytest.mark.parametrize(
    ("brief", "goal"),
    cases(
        {
            ("minutes", -inf, 5): "over in 5 minutes | game is over in five minutes | "
            "It's all over within 5 mins! | done by 5 minutes | over by 5 min | done in 5m | "
            "finishes inside five minutes | over in under 5 minutes | over in 5 minutes or less | "
            "no more than 5 minutes | shouldn't take more than 5 minutes | 5 minutes tops | "
            "can't go over 5 minutes | doesnt last longer than 5 minutes | 5 mins max | "
            "must not exceed 300 seconds | quicker than 5 minutes | five minutes at the most | "
            "I don’t want a game with more than 5 minutes | 5 minutes and under | "
            "a time limit of 5 minutes | nothing over 5 minutes | over before 5 minutes | "
            "over in no more than 5 minutes | fits in 5 minutes | most games under 5 minutes",
            ("minutes", 5, inf): "over 5 minutes | lasts over five minutes | min 5 min | "
            "not over in 5 minutes | isn't over before 5 minutes | no less than 5 minutes | "
            "never under 5 minutes | 5 minutes or more | 5+ minutes | five minutes minimum | "
            "won't finish within 5 minutes | can't be quicker than 5 minutes | 5 minutes plus | "
            "ends after at least 5 minutes",
            ("minutes", 9, 11): "minutes=10 | ten-ish minutes | 10 minutes or so | ~10 min | "
            "over in about ten minutes | a snappy ten-minute game | 600s | "
            "10 minutes give or take 1 | 10 ± 1 minutes | the game is over after ten minutes | "
            "a ten minute game for our maths club | between nine and eleven minutes",
            ("minutes", 0.5, 2): "30 seconds to 2 minutes | 30s-2min | 30 to 120 seconds | "
            "between half a minute and two minutes | over in 30 secs to 2 mins | "
            "more than 30 seconds but less than 2 minutes | at most 2 minutes and at least 30 s",
            ("minutes", -inf, 2.5): "under two and a half minutes | under 2½ minutes | "
            "within 2 minutes 30 seconds | under 2 minutes and 30 seconds | < two point five mins",
            ("minutes", -inf, 90): "under an hour and a half | within 1 hr 30 min",
            ("minutes", -inf, 45): "within three quarters of an hour | under 3/4 hour",
            ("turns", -inf, 120): "done by turn 120 | over in a hundred and twenty turns | "
            "fewer than ten dozen turns | no games with over 120 turns",
            ("turns", 30, 40): "at least 30 turns but no more than 40 | thirty or forty turns",
            ("seat", -inf, 0.55): "nobody wins more than 55% | first player wins at most 55% | "
            "going first shouldn't win over 55 percent of the time",
            ("seat", -inf, 0.03): "it is fair | 50/50 | no first player advantage | balanced",
            ("skill", 0.6, inf): "rewards skill | skill matters | it should reward skill | "
            "the better player wins at least 60% of the time",
            ("stalls", -inf, 0.01): "it ends | always finishes | never gets stuck | doesn't stall",
            ("comebacks", 0.25, inf): "comebacks in at least 1 in 4 games | "
            "comebacks in over a quarter of games",
            ("lead_changes", 2, inf): "the lead changes at least twice | min 2 lead changes",
            ("settled", 0.5, inf): "not decided until halfway",
        }
    ),
)
def test_a_students_own_words_are_read(brief, goal):
    assert read(brief) == [pytest.approx(goal)]


def test_a_negation_turns_every_limit_round():
    limits = dict.fromkeys(["over", "more than", "longer than", "above", "slower than"], True)
    limits |= dict.fromkeys(["under", "less than", "over in", "done by", "within"], False)
    verbs = dict.fromkeys(["", "it is", "games should be"], False)
    verbs |= dict.fromkeys(["not", "it isn't", "it must never be", "games cannot be"], True)
    for limit, verb in product(limits, verbs):
        wanted = (8, inf) if limits[limit] != verbs[verb] else (-inf, 8)
        assert read(f"{verb} {limit} eight turns") == [("turns", *wanted)], (verb, limit)


@pytest.mark.parametrize(
    ("brief", "goals"),
    [
        ("ten minutes, no seat above 52%", [("minutes", 9, 11), ("seat", -inf, 0.52)]),
        ("A fair ten-minute game.", [("seat", -inf, 0.03), ("minutes", 9, 11)]),
        ("twenty-five turns or less and no stalls", [("turns", -inf, 25), ("stalls", -inf, 0.01)]),
        ("between 8 and 12 mins; seat <= 52,5%", [("minutes", 8, 12), ("seat", -inf, 0.525)]),
        ("no longer than half an hour", [("minutes", -inf, 30)]),
        ("at least two lead changes", [("lead_changes", 2, inf)]),
        ("comebacks 25-40%", [("comebacks", 0.25, 0.4)]),
        ("3+ choices a turn", [("choices", 3, inf)]),
        ("wasted turns under ten percent", [("wasted", -inf, 0.1)]),
        ("no one waits more than 4 turns", [("waiting", -inf, 4)]),
        ("not settled before 70%, skill over .8", [("settled", 0.7, inf), ("skill", 0.8, inf)]),
        ("under 90 seconds", [("minutes", -inf, 1.5)]),
        ("ten minutes and it ends", [("minutes", 9, 11), ("stalls", -inf, 0.01)]),
        ("no waiting and under 40 turns", [("waiting", -inf, 0.01), ("turns", -inf, 40)]),
        ("10min", [("minutes", 9, 11)]),
    ],
)
def test_briefs_are_read(brief, goals):
    assert read(brief) == [pytest.approx(goal) for goal in goals]


@pytest.mark.parametrize(
    "brief",
    [
        "",
        "fun",
        "ten minutes, lots of fun",
        "print('ten')",
        "no seat below 48%",
        "no seat above 152%",
        "12 to 8 minutes",
        "-5 minutes",
        "3 comebacks",
        "wait under 30 seconds",
        "ten minutes 40 turns",
        "ten minutes no stalls",
        "9" * 400 + " turns",
        "avoid games over 10 minutes",
        "over 10 minutes is too long",
        "over 10 minutes is no fun",
        "hardly ever over 10 minutes",
        "anything but 10 minutes",
        "not 10 minutes",
        "over 10 minutes is dull",
        "rarely under 10 minutes",
        "undr 10 minutes",
        "at leats 10 minutes",
        "10 seconds per move",
        "first player loses over 40%",
        "an unfair game of 10 minutes",
        "not between 5 and 10 minutes",
        "never not under 10 minutes",
        "under 5 or over 10 minutes",
        "within 2 minutes of 10",
        "10 turns each",
        "30 seconds a turn",
        "90% of games over in 10 minutes",
        "not fair",
        "fair is not needed",
        "it never ends",
        "doesn't reward skill",
        "no skill",
        "ten minutes, quick",
        "settled in the last 20%",
        "last player wins under 40%",
        "luck under 30%",
        "2 to 4 players",
        "at least 3 players",
        "3 players, 4 players",
    ],
)
def test_a_brief_that_is_unclear_is_refused_and_never_guessed_at(brief):
    with pytest.raises(FlipkitError) as refusal:
        read_brief(brief)
    for suggestion in suggestions(str(refusal.value)):
        read_brief(suggestion)


@pytest.mark.parametrize(
    ("brief", "goal"),
    cases(
        {
            ("minutes", -inf, 10): "under 10 minutes if possible | strictly under ten minutes | "
            "less than 10 minutes including setup | "
            "something under 10 minutes for my little brother | "
            "a maximum of up to 10 minutes | under ten minutes before the bell | "
            "under 10 minutes because lunch is noisy | anything under 10 minutes would be great | "
            "10 minutes or slightly less | "
            "no boring games over 10 minutes | under 10 minutes in the last lesson",
            ("minutes", 9, 11): "10 minutes or thereabouts | ten minutes from start to finish | "
            "10 minutes of fun | ten lovely minutes thanks | circa 10 minutes",
            ("seat", -inf, 0.55): "each seat at most 55% | no single seat above 55% | "
            "seat advantage capped under 55% | no seat winning above 55%",
            ("choices", 3, inf): "at least 3 meaningful choices | at least 3 choices per player",
            ("lead_changes", 2, inf): "at least 2 exciting lead changes",
            ("stalls", -inf, 0.01): "no stalls whatsoever | absolutely no stalling",
        }
    ),
)
def test_a_word_that_changes_nothing_is_skipped(brief, goal):
    assert read(brief) == [pytest.approx(goal)]


def test_the_report_shows_what_was_skipped():
    report = first_report("strictly under 5 minutes so that nobody is bored, no stalls whatsoever")
    assert "skipped “strictly”, “so that nobody is bored” and “whatsoever”" in report._repr_html_()


WORDS = "no seat over to 0 ten 52 % . , - < minutes fair ² ٣ and players half / in hundred"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS.split())))
def test_any_words_give_goals_or_a_plain_error(words):
    try:
        assert all(goal.low <= goal.high for goal in read_brief(" ".join(words)))
    except FlipkitError as error:
        assert str(error).endswith(".")


def suggestions(text):
    return re.findall(r'"([^"]+)"', text)


def test_every_suggestion_in_the_labs_messages_is_accepted():
    offered = []
    for name in ("brief.py", "_goals.py"):
        tree = ast.parse((ROOT / "flipkit" / "lab" / name).read_text(encoding="utf-8"))
        docstrings = [node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)]
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and node not in docstrings:
                offered += suggestions(str(node.value))
    assert len(offered) > 20
    for brief in offered:
        read_brief(brief)


def first_report(brief="", **arguments):
    return next(tune.steps(flipseven.Rules(), brief, reflips=(1, 2), seed=1, **arguments))


def test_every_brief_in_the_manual_means_what_its_arguments_do():
    manual = (ROOT / "docs" / "lab.md").read_text(encoding="utf-8")
    table = manual.partition("| Write |")[2].partition("\n\n")[0]
    rows = [row.split("|")[1:3] for row in table.splitlines()[2:]]
    assert len(rows) > 10
    for briefs, argument in rows:
        name, _, value = argument.strip(" `").partition("=")
        for brief in briefs.split(";"):
            report = first_report(brief)
            if name == "players":
                assert report._ranges.players == int(value)
            elif name:
                assert report.goals == first_report(**{name: ast.literal_eval(value)}).goals


def test_lesson_twelves_order_can_be_pasted_in_whole():
    lesson = (ROOT / "lessons" / "teacher" / "12-design" / "lesson.py").read_text(encoding="utf-8")
    order = re.search(r"for \*\*four players\*\*", lesson)[0] + ". "
    order += " ".join(re.findall(r"^# (\d\. .*)", lesson, re.MULTILINE))
    assert read_brief(order).players == 4
    assert read(order) == [
        ("minutes", 9, 11),
        ("seat", -inf, 0.03),
        ("skill", 0.6, inf),
        ("stalls", -inf, 0.01),
    ]


@pytest.mark.parametrize(
    "brief", ["4 players", "players=4", "ten minutes for four people", "a fair 4-player game"]
)
def test_a_brief_sets_the_number_of_players(brief):
    search = tune(flipd.Rules(), brief, hand=[3], games=2, seed=1)
    assert [finalist.players for finalist in search.finalists] == [4]


@pytest.mark.parametrize("players", [3, [2, 3]])
def test_a_brief_never_overrules_the_players_argument_in_silence(players):
    with pytest.raises(FlipkitError, match="Drop one"):
        first_report("4 players", players=players)


def test_the_report_shows_how_each_goal_was_read():
    report = first_report("Over in 5 minutes and no stalls, 3 players")
    for shown in " ".join(str(report).split()), report._repr_html_():
        assert "“Over in 5 minutes” → Minutes in a game: at most 5" in shown
        assert "“no stalls” → Games that stall: at most 1%; 3 players" in shown
