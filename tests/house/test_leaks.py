"""No rule gives away a hidden card: it is stopped, or else `check_rules` finds it."""

import gc
from random import Random

import pytest

from flipkit import RulesError, check_rules, examples, flipd, flipseven, play, random_bot
from flipkit.flipd import Play, house
from flipkit.turns.secrets import NO_LEAKS
from support.house import GALLERY, SHORT, SMALL, cell, deal, rules_in

RIVAL = "turn.hand(turn.others[0])"


def rule(moment, body):
    return rules_in(f'@flipd.{moment}(each={{"n": 0}})\ndef spy(turn):\n    "Spy."\n    {body}')


@pytest.mark.parametrize(
    ("moment", "body"),
    [
        ("after_play", f"turn.n = {RIVAL}[0]"),
        ("after_play", "turn.n = turn.hand()[0]"),
        ("after_play", f"turn.say({RIVAL})"),
        ("after_play", f"turn.choose({RIVAL})"),
        ("after_play", f"turn.pick_card({RIVAL})"),
        ("after_play", f"turn.wants(str({RIVAL}))"),
        ("before_play", f"turn.forbid(str({RIVAL}))"),
        ("before_play", f"turn.plays = turn.number in {RIVAL}"),
        ("when_offered", f"turn.offer({RIVAL}[:1])"),
        ("after_play", f"raise ValueError({RIVAL})"),
        ("after_play", f"{{}}[{RIVAL}[0]]"),
        ("after_play", f"turn.skip({RIVAL}[0])"),
        ("after_play", f"getattr(turn, {RIVAL}[1])"),
    ],
)
def test_an_open_leak_is_stopped_and_the_error_tells_nothing(moment, body):
    with pytest.raises(RulesError, match="line 4 of its cell") as caught:
        deal(*rule(moment, body), hands=[[5, 6], [9, "sit-out"]]).apply(Play(5, hand=1))
    complaint = str(caught.value).partition("\n")[0]
    assert "9" not in complaint and "sit-out" not in complaint and not caught.value.__cause__


@pytest.mark.parametrize(
    "body",
    [
        f"if 7 in {RIVAL}: turn.skip(turn.others[0])",
        "if 7 in turn.hand(): turn.reverse()",
        "turn.pick_target(s for s in turn.others if 7 in turn.hand(s))",
        f"turn.roll(2 + {RIVAL}.count(7))",
        f"turn.chance(0.5 if 7 in {RIVAL} else 0.25)",
        f"turn.draw({RIVAL}.count(7))",
        f"if 7 in {RIVAL}: turn.of(turn.others[0]).wants('Jump in?')",
    ],
)
def test_check_rules_finds_a_quiet_leak(body):
    check = check_rules(SMALL.tweak(house=rule("after_play", body)), 3, games=4, seed=1)
    assert check.broken == NO_LEAKS and "turn.show_hand()" in str(check)


@pytest.mark.parametrize(
    "body",
    [
        "turn.show_hand()\n    if 7 in turn.hand(): turn.n += 1",
        "turn.discard([card for card in turn.hand() if card == 7])",
        "turn.draw(1)\n    turn.discard([turn.pick_card(turn.hand())])",
        f"if {RIVAL}: turn.give([turn.draw_from({RIVAL})], turn.player, turn.others[0])",
    ],
)
def test_a_rule_that_shows_its_cards_is_no_leak(body):
    assert check_rules(SMALL.tweak(house=rule("after_pick_up", body)), 2, games=1, seed=1)


@pytest.mark.parametrize("base", [SHORT, SMALL], ids=["flipseven", "flipd"])
def test_the_whole_gallery_at_once_passes(base):
    rules = [each for game, each in GALLERY if game is base]
    assert check_rules(base.tweak(house=rules), 3, games=2, seed=1)


def test_check_rules_reports_a_rule_that_fails_before_anyone_moves():
    check = check_rules(SMALL.tweak(house=rule("before_game", "turn.say(turn.hand())")), games=1)
    assert not check and "turn.say(turn.hand())" in str(check) and check._repr_html_()


def test_check_rules_finds_a_rare_fault_in_flip_seven():
    @flipseven.after_scoring
    def shaky(turn):
        """It fails on six matches."""
        turn.untick(1 // (turn.matches - 6))

    assert "ZeroDivisionError" in check_rules(SHORT.tweak(house=[shaky]), games=5, seed=1).error


def card_game(body):
    return cell(f"""
        @flipkit.new_game(each={{"n": 0}}, deck=[1, 2, 3, 4, 5, 6] * 2, deal=3, players=2)
        def cards(turn):
            "Play your cards."
            if not turn.hand_size:
                turn.win()
            {body}
            turn.end()
    """)["cards"]


@pytest.mark.parametrize(
    ("body", "is_sound"),
    [
        ("turn.n += turn.play_card() + turn.draw()", True),
        ("turn.play_card([1, 2, 3]) or turn.deal(1) or turn.play_card()", True),
        ("held = turn.hand; turn.play_card(); turn.n = held[0]", False),
        ("held = turn.hand; turn.play_card(); turn.say(held)", False),
        ("turn.play_card(); 6 in turn.of(turn.others[0]).hand and turn.go_again()", False),
    ],
)
def test_check_rules_looks_for_leaks_in_new_games(body, is_sound):
    check = check_rules(card_game(body), games=4, seed=1)
    assert check.broken == (None if is_sound else NO_LEAKS)


def test_the_chances_of_a_draw_do_not_tell_what_is_in_other_hands():
    game = card_game("turn.n += turn.draw(); turn.play_card()")
    questions = [s.view(0).question for s in play(game, [random_bot] * 2, 1).replay()]
    draws = [question for question in questions if question and question.kind == "draw"]
    assert draws and not any(draw.chances or draw.moves for draw in draws)


def test_an_imagined_trick_has_the_cards_that_were_played():
    state = [*play(examples.tricks, [random_bot] * 4, 1, 23).replay()][-1]
    view = state.view(state.player)
    twins = [view.imagine(Random(seed)) for seed in range(5)]
    assert ... not in view._answers and len(view._answers) == 3
    assert all(twin.view(view.seat) == view for twin in twins) and len(set(twins)) == 5


def test_the_draw_pile_cannot_be_foreseen_even_when_every_hand_is_known():
    state = deal(house.DRAW_PILE, hands=[[5, 6], []], face_up=[[], [1]])
    twins = (state.view(0).imagine(Random(seed)) for seed in range(5))
    assert len({twin.apply(Play(6, hand=1)).view(0).hand for twin in twins}) > 1


def test_a_view_holds_no_path_to_the_hidden_cards():
    state = SMALL.tweak(house=[house.SWAP_FIRST]).start(2, 1).apply("swap")
    seen, waiting = set(), [state.view(1)]
    while waiting:
        thing = waiting.pop()
        assert not isinstance(thing, flipd.State | type(state._layout) | type(state._paused))
        if id(thing) not in seen and not callable(thing):
            seen.add(id(thing))
            waiting += gc.get_referents(thing)
    assert len(seen) > 20
