"""Lesson 12's cards, its workshop and its brief."""

import json
import re
from itertools import product

import pytest
from flipkit_lesson_12 import brief
from flipkit_lesson_12 import workshop as _workshop
from flipkit_lesson_12.rulebook import printed

from flipkit import flipd, play, playtest, random_bot
from flipkit.classroom.arcade.menu_card import MENUS, NAME, menu_card
from flipkit.course import load
from flipkit.course.prose import to_html
from flipkit.typed import Misfit
from flipkit_widgets.lessons import Lesson
from support.lessons import interactive, new_lesson
from support.students_cells import students_cells
from support.widgets import act, open_widget


def beside(widget, key, **options):
    """Another interactive of the same student's."""
    assert Lesson(12, seed=1)._session is widget.place._session
    return open_widget(open_widget(Lesson(12, seed=1).explore(key, **options))._child)


@pytest.fixture
def short_tests(monkeypatch):
    monkeypatch.setattr(_workshop, "_GAMES", 50)


def test_every_card_on_the_menus_can_be_played():
    for seed, picks in enumerate(product(*MENUS.values())):
        card = menu_card({"title": "Mine", **dict(zip(MENUS, picks, strict=True))})
        rules = flipd.Rules(lucky=[card.tweak(count=30)], hand=3, face_up=1, mystery=1)
        game = play(rules, [random_bot] * 4, seed, max_moves=60)
        assert any(getattr(move, "name", "") == NAME for move in game.moves)


@pytest.mark.parametrize(
    ("who", "what", "hands"),
    [
        ("next", "give", [(3, 8), (1, 5, 6, 10), (2,)]),
        ("fewest", "pile", [(3, 8, 10), (1, 5, 6), (2, 2, 6, 9)]),
        ("most", "take", [(0, 3, 8, 10), (1, 5, 6), (2,)]),
        ("fewest", "swap", [(2,), (1, 5, 6), (3, 8, 10)]),
    ],
)
def test_a_card_does_what_it_says(who, what, hands):
    maker = interactive(12, "card")
    act(maker, "choose", menu="who", pick=who)
    act(maker, "choose", menu="what", pick=what)
    act(maker, "try_it")
    assert [tuple(seat["hand"]) for seat in maker.view["seats"][:3]] == hands


def test_the_brief_can_be_met_and_the_standard_game_misses_it():
    def met(rules, games):
        report = playtest(rules, 4, games, 2, seconds_per_move=brief.COUNTING_MOVES)
        return [each["met"] for each in brief.readings(brief.figures_of(report), pace=5)]

    assert all(met(flipd.Rules(mystery=8, hand_first=True), 300))
    assert not met(flipd.Rules(), 20)[0]


def test_leaving_out_the_expert_changes_no_figure_and_no_interval():
    rules = flipd.Rules(mystery=6, lucky=[flipd.SIT_OUT, flipd.GIFT])
    whole = playtest(rules, 4, 60, 3, seconds_per_move=brief.COUNTING_MOVES, max_moves=1000)
    *_, test = brief.reports(rules, 60, 3)
    assert brief.figures_of(test) == brief.figures_of(whole)
    assert len(brief.figures_of(test)) == len(brief.GOALS)


@pytest.mark.usefixtures("short_tests")
def test_a_design_outlives_a_new_card_and_a_new_kernel():
    maker = interactive(12, "card")
    act(maker, "keep")
    coded = [flipd.LuckyCard("nap", lambda turn: turn.skip(turn.player))]
    workshop = beside(maker, "workshop", cards=coded)
    act(workshop.editor, "change", name="mystery", value=6)
    act(workshop, "test", settle=120)
    act(maker, "choose", menu="what", pick="swap")
    act(maker, "keep")
    assert workshop.view["untested"] == ["Your card does something new"]
    assert workshop.editor.rules.mystery == 6
    assert {"nap", NAME} <= workshop.editor.rules.deck.keys()

    stored = json.loads(json.dumps(maker.place._session.work.to_data()))
    lesson = new_lesson(12, seed=1)
    again = open_widget(lesson.explore("workshop", cards=coded), saved=stored)._child
    assert again.editor.rules == workshop.editor.rules
    assert again.view | {"child": ""} == workshop.view | {"child": ""}


@pytest.mark.usefixtures("short_tests")
def test_the_workshop_goes_at_the_pace_of_the_latest_timed_game():
    workshop = interactive(12, "workshop")
    act(workshop, "test", settle=120)
    at_five = workshop.view["diary"][0]["readings"][0]["at"][0]
    watch = beside(workshop, "peers")
    with pytest.raises(AssertionError, match="Check the time and the moves"):
        act(watch, "record", seconds=600, moves=2)
    act(watch, "record", seconds=600, moves=60)
    assert workshop.view["diary"][0]["readings"][0]["at"][0] == pytest.approx(2 * at_five, abs=0.01)


def test_rules_with_too_few_cards_for_four_are_refused_with_the_reason():
    workshop = interactive(12, "workshop")
    act(workshop.editor, "change", name="decks", value=1)
    with pytest.raises(AssertionError, match="dealing to 4 players takes 80 cards"):
        act(workshop, "test")


@pytest.mark.parametrize("title", ["Free Flip", "free  FLIP", "FreeFlip", "Turn Around", "Gift"])
def test_a_card_with_a_stock_name_is_listed_as_the_students_own(title):
    maker = interactive(12, "card")
    act(maker, "choose", menu="title", pick=title)
    act(maker, "keep")
    own = " ".join(title.split())
    assert beside(maker, "workshop").view["untested"] == [f"{own} (yours) cards in a deck: 0 → 1"]


def test_two_invented_cards_with_one_title_are_both_listed():
    maker = interactive(12, "card")
    act(maker, "keep")
    coded = [flipd.LuckyCard("banana-skin", lambda turn: turn.skip(turn.player), count=3)]
    changes = beside(maker, "workshop", cards=coded).view["untested"]
    assert [change.rpartition(": ")[2] for change in changes] == ["0 → 3", "0 → 1"]


def test_saying_who_dealt_leaves_the_workshops_pace_alone():
    workshop = interactive(12, "workshop")
    act(beside(workshop, "pace"), "say_who", who="me")
    assert workshop._pace == flipd.Rules().seconds_per_move


@pytest.mark.usefixtures("short_tests")
def test_a_diary_saved_in_words_reads_the_same_and_sees_no_change_in_the_same_rules():
    words = {
        "Decks shuffled together": "4",
        "Highest number": "10",
        "Copies of each number in a deck": "4",
        "Cards in hand": "12",
        "Face-Up cards": "4",
        "Mystery cards": "4",
        "Which numbers play": "equal or lower",
        "Cards of a kind that flip the Disc": "4",
        "The hand must be played first": "no",
        "A player may pick up on purpose": "no",
        "Free Flip cards in a deck": "2",
        "Sit This One Out cards in a deck": "2",
        "Turn Around cards in a deck": "2",
    }
    other = words | {
        "Which numbers play": "within two",
        "The hand must be played first": "yes",
        "Gift (yours) cards in a deck": "1",
        "Your card": "You go again.",
    }
    workshop = interactive(12, "workshop")
    entries = [
        {"number": number, "rules": rules, "games": 500, "figures": {}}
        for number, rules in enumerate([other, words])
    ]
    workshop._restore({"rules": workshop.state.rules, "diary": entries})
    assert workshop.view["untested"] == []
    act(workshop, "test", settle=120)
    assert [entry["changes"] for entry in workshop.view["diary"][1:]] == [
        [
            "Which numbers play: within two → equal or lower",
            "The hand must be played first: yes → no",
            "Gift (yours) cards in a deck: 1 → 0",
        ],
        [],
    ]


def test_a_test_that_is_stopped_is_written_down_if_it_got_far_enough():
    workshop = interactive(12, "workshop")
    steps = workshop._steps = workshop._test_all(flipd.Rules())
    while not workshop._report or workshop._report.games < 50:
        next(steps)
    act(workshop, "stop")
    (entry,) = workshop.view["diary"]
    assert 50 <= entry["games"] < 500
    assert workshop.view["running"] == {}


def test_code_gets_the_students_design_as_rules_even_with_its_cell_unrun():
    maker = interactive(12, "card")
    act(maker, "keep")
    workshop = beside(maker, "workshop", cards=[])
    workshop.editor.rules = workshop.editor.rules.tweak(mystery=7)
    maker.place._session.cards.pop("workshop").close()
    design = Lesson(12).my("workshop")
    assert (design.mystery, design.lucky[-1]) == (7, Lesson(12).my("card"))
    assert "You have changed: ['lucky', 'mystery']" in students_cells(12)


def test_the_rubric_is_the_worksheets_and_marks_of_another_shape_do_not_fit():
    rubric = interactive(12, "rubric")
    assert [row[0] for row in rubric.view["rows"]][:2] == ["The order", "Testing"]
    assert rubric.upgrade([3, 0, 1, 2, 3]) == [3, 0, 1, 2, 3]
    for marks in ([1, 2], [4, 0, 0, 0, 0]):
        with pytest.raises(Misfit):
            rubric.upgrade(marks)


def test_the_coded_card_adds_minutes_and_a_blank_one_adds_nothing():
    steps = load(12).steps

    def verdict(effect):
        card = flipd.LuckyCard("mine", effect, count=6)
        return to_html(steps["card-test"].widget(card)[0])

    said = verdict(steps["landslide"].solution)
    assert float(re.search(r"([\d.]+) minutes longer", said)[1]) > 1.5
    assert "more than luck explains" in said
    assert "Luck alone could do that" in verdict(lambda turn: None)


def test_testers_get_the_students_own_words_as_text():
    publish = interactive(12, "publish")
    with pytest.raises(AssertionError, match="Write your rules"):
        act(publish, "show_rules", name="Zap")
    writing = open_widget(Lesson(12, seed=1).write("own-rules"))
    act(writing, "write", texts=["Deal <b>six</b>.\n\nAda starts.", "", " ", "Go out."])
    act(publish, "show_rules", name="Zap")
    sheet = [["Setting up", ["Deal <b>six</b>.", "Ada starts."]], ["Winning", ["Go out."]]]
    assert (publish.view["title"], publish.view["sheet"]) == ("Zap", sheet)
    assert "<p>Deal &lt;b&gt;six&lt;/b&gt;.</p><p>Ada starts.</p>" in printed("Zap", sheet)


def test_the_class_gets_the_counts_of_the_testers_questions_and_never_their_words():
    log = interactive(12, "questions")
    with pytest.raises(AssertionError, match="Type their question first"):
        act(log, "add", question="  ", part="turn")
    asked = [("Who starts?", "setup"), ("Can I pass?", "turn"), ("Is 0 low?", "turn")]
    for question, part in [*asked, asked[-1]]:  # as after a double click
        act(log, "add", question=question, part=part)
    assert Lesson(12).pooled("questions") == [{"Setting up": 1, "Your turn": 2}]
    for question, part in asked:
        act(log, "remove", question=question, part=part)
    assert Lesson(12).pooled("questions") == []
    assert not log.is_finished()
    act(log, "nothing")
    assert log.is_finished()
