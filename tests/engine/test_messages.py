"""A faulty card or bot is explained at its line, and a page's messages hold no Python."""

import pickle
import re

import pytest

from flipkit import (
    BotError,
    FlipkitError,
    RulesError,
    check_rules,
    errors,
    flipd,
    flipseven,
    play,
    simulate,
)
from flipkit.classroom import printable, rules_code, rules_from_code
from flipkit.flipd import Lucky, LuckyCard, Target
from flipkit_widgets import RuleEditor


def with_card(effect, count=1):
    return flipd.Rules(lucky=[LuckyCard("mine", effect, count=count)])


def holding(effect, **position):
    return flipd.position([["mine", 1], [2], [3]], rules=with_card(effect), **position)


def after_a_pick(turn):
    turn.pick_target(turn.others)
    turn.skip(turn.last_mover)


USES_OF_LAST_MOVER = [
    lambda turn: turn.skip(turn.last_mover),
    lambda turn: turn.pick_up(turn.last_mover),
    lambda turn: turn.goes_next(turn.last_mover),
    lambda turn: turn.pick_target([turn.last_mover]),
    lambda turn: turn.swap_hands(turn.player, turn.last_mover),
    lambda turn: turn.give([], to=turn.last_mover),
    lambda turn: turn.give([], to=turn.player, giver=turn.last_mover),
    lambda turn: turn.hand(turn.last_mover),
    lambda turn: turn.cards_left(seat=turn.last_mover),
]


@pytest.mark.parametrize("effect", USES_OF_LAST_MOVER)
def test_nobody_is_not_me(effect):
    said = r"(?s)if turn.last_mover is not None.*test_messages.py: lambda turn: turn\."
    with pytest.raises(RulesError, match=said):
        holding(effect).apply(Lucky("mine"))
    holding(effect, last_mover=2).apply(Lucky("mine"))


def test_a_seat_left_out_is_still_the_players_own():
    def effect(turn):
        assert turn.hand(None) == (1,)
        if turn.last_mover is None:
            turn.give(turn.hand(), to=1)

    assert holding(effect).apply(Lucky("mine")).winners == (0,)


def with_yield(turn):
    turn.flip()
    yield turn.reverse()


async def with_async(turn):
    turn.flip()


async def with_both(turn):
    yield turn.flip()


def for_ever(turn):
    while True:
        turn.skip(turn.pick_target(turn.others))


@pytest.mark.parametrize(
    ("effect", "fix", "line"),
    [
        (with_yield, "Take the word `yield` out", "yield turn.reverse()"),
        (with_async, "plain `def`", "async def with_async"),
        (with_both, "plain `def`", "async def with_both"),
        (lambda turn: (turn.skip(s) for s in turn.others), "`for` loop", "for s in turn.others"),
        (for_ever, "a loop that ends", "turn.skip(turn.pick_target(turn.others))"),
        (USES_OF_LAST_MOVER[0], "is not None", "turn.skip(turn.last_mover)"),
        (after_a_pick, "is not None", "turn.skip(turn.last_mover)"),
    ],
)
def test_a_faulty_card_is_explained_and_check_rules_finds_it(effect, fix, line):
    with pytest.raises(RulesError) as caught:
        holding(effect).apply(Lucky("mine")).apply(Target(1))
    check = check_rules(with_card(effect), games=2, seed=1)
    assert not check
    for text in (str(caught.value), str(check)):
        assert fix in text
        assert line in text.rpartition("test_messages.py")[2]


def test_a_card_may_pick_until_the_player_stops_it():
    def effect(turn):
        while (seat := turn.pick_target(range(3))) != turn.player:
            turn.skip(seat)

    state = holding(effect).apply(Lucky("mine"))
    for seat in (2, 2, 2, 0):
        state = state.apply(Target(seat))
    assert (state.player, state.view(0).sitting_out) == (1, {2})


def test_a_bare_except_doesnt_swallow_a_pick():
    def effect(turn):
        try:  # noqa: SIM105
            turn.skip(turn.pick_target(turn.others))
        except:  # noqa: E722
            pass

    assert holding(effect).apply(Lucky("mine")).moves() == (Target(1), Target(2))


def test_the_log_tells_of_every_lucky_card_that_the_dealer_passed_over():
    titles = {card.name: card.title for card in flipd.Rules().lucky}
    told = 0
    for seed in range(60):
        record = play(flipd.Rules(), [flipd.bots.greedy] * 2, seed, max_moves=1)
        (line,), gone = record.log(), record.start.view(0).gone
        assert ("dealer passed over" in line) == bool(gone)
        assert all(titles[card] in line.partition("out of play")[0] for card in gone)
        told += bool(gone)
    assert told


def test_a_bot_error_has_fields_that_survive_pickling():
    def clumsy(view, rng):
        return view.hand[99]

    with pytest.raises(BotError) as caught:
        play(flipd.Rules(), [clumsy, clumsy], seed=4321)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.bot, error.seed, str(error)) == ("clumsy", 4321, str(caught.value))
    assert error.problem.startswith("raised IndexError")
    assert error.line.endswith("return view.hand[99]")
    assert "hand=" in error.position
    assert error.position in str(error)
    assert error.line in errors.page_words(error)
    assert not re.search("hand=|4321", errors.page_words(error))
    bare = pickle.loads(pickle.dumps(BotError("text")))
    assert (str(bare), errors.page_words(bare), bare.seed) == ("text", "text", None)


@pytest.mark.parametrize(
    ("mistake", "in_code", "on_page"),
    [
        (lambda: flipd.Rules(flip_at=1), "flip_at", "“Cards of a kind that flip the Disc”"),
        (lambda: flipd.Rules(face_up=1.5), "face_up", "“Face-Up cards”"),
        (lambda: flipd.Rules(target=0), "target", "“Points to win a match”"),
        (lambda: flipd.Rules(hand=0, face_up=0, mystery=0), "face_up", "“Cards in hand”"),
        (lambda: flipd.Rules(decks=50), "copies", "“Highest number”"),
        (lambda: flipd.Rules(hand=99), "decks", "“Decks shuffled together”"),
        (lambda: flipd.SIT_OUT.tweak(count=-1), "'sit-out'", "Sit This One Out"),
        (
            lambda: flipd.Match(flipd.Rules(lucky=[], points_zero=0, points_number=0)),
            "points_number",
            "“Points for a number card”",
        ),
        (lambda: rules_from_code(rules_code(with_card(for_ever))), "using=", "notebook"),
        (lambda: flipseven.Rules(p_heads=1), "p_heads", "“Chance of heads”"),
        (lambda: flipseven.Rules(goals={}), "{2: 6", "Add at least one"),
        (lambda: flipseven.Rules(goals={1: 500}), "goals[1]", "boxes for 1 match can't"),
        (
            lambda: flipseven.solve(flipseven.Rules(goals={2: 100, 3: 100, 4: 100})),
            "flipkit.simulate",
            "the Lab",
        ),
    ],
)
def test_a_notebook_gets_the_name_and_a_page_gets_the_label(mistake, in_code, on_page):
    with pytest.raises(FlipkitError) as caught:
        mistake()
    assert in_code in str(caught.value)
    assert on_page in errors.page_words(caught.value)
    assert not re.search(r"[_{=\[]|[a-z]\.[a-z]", errors.page_words(caught.value))


def test_the_rule_editor_names_the_control():
    editor = RuleEditor()
    editor._change("flip_at", 1)
    assert editor._view["why_not"].startswith("“Cards of a kind that flip the Disc” can't be 1.")


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(1 / 6, "1/6"), (0.6, "0.6"), (0.1 + 0.2, "0.3"), (2**-0.5, "about 0.707107")],
)
def test_a_rule_sheet_writes_a_chance_as_people_do(chance, shown):
    assert f"<b>{shown}</b>" in printable(flipseven.Rules(p_heads=chance), "rules").html


def test_one_of_anything_is_singular():
    one = flipseven.Rules(coins=1, goals={1: 1}, p_heads=0.6)
    least = flipd.Rules(decks=1, hand=1, face_up=1, mystery=1, target=1)
    texts = [printable(one).html, printable(least).html]
    texts.append(str(simulate(one, [flipseven.bots.steady], 1, seed=1, max_moves=1)))
    for mistake in (
        lambda: one.start().apply(flipseven.Call("heads")).apply(flipseven.Keep()),
        lambda: flipseven.solve(one).turns_from({1: 2}),
    ):
        with pytest.raises(FlipkitError) as caught:
            mistake()
        texts.append(str(caught.value))
    plural = (
        r"(?<![\d.,])1\s+(?:boxes|turns|heads|matches|moves|players|coins|cards|points)|the 1 coin"
    )
    assert re.findall(plural, " ".join(texts)) == []
