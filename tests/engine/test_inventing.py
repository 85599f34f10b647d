"""Students' own Lucky Cards, `check_rules`, and the expert bot."""

import itertools

import pytest

from flipkit import RulesError, flipd, flipseven, load, play, random_bot
from flipkit.flipd import Lucky, LuckyCard, Rules, Target, bots, position
from flipkit.flipd.expert import hint
from flipkit.lab.check import check_rules

EXAMPLES = Rules(lucky=[flipd.SWAP, flipd.GIFT, flipd.HOT_POTATO])


def with_card(effect, **more):
    return Rules(lucky=[LuckyCard("mine", effect, count=4)], **more)


def test_swap_trades_hands_in_the_open():
    state = position([["swap", 9, 8], [1], [2]], rules=EXAMPLES).apply(Lucky("swap"))
    view = state.apply(Target(2)).view(1)
    assert (view.known, view.player) == (((2,), (), (8, 9)), 1)


def test_giving_away_the_last_card_wins():
    state = position([["gift", 9], [1]], rules=EXAMPLES).apply(Lucky("gift")).apply(Target(1))
    assert (state.winners, state.points) == ((0,), (2, 0))


def test_hot_potato_hands_the_pile_to_the_leader():
    state = position([["hot-potato", 9], [1, 1], [2]], disc=[5, 3], rules=EXAMPLES)
    state = state.apply(Lucky("hot-potato"))
    assert state.moves() == (Target(2),)
    assert state.apply(Target(2)).view(2).hand == (2, 3, 5)


def test_a_card_may_pick_twice_and_acts_only_once():
    def meddle(turn):
        """Make two others swap."""
        turn.reverse()
        first = turn.pick_target(turn.others)
        turn.swap_hands(first, turn.pick_target(set(turn.others) - {first}))

    rules = with_card(meddle)
    state = position([["mine", 9], [1], [2], [3]], rules=rules).apply(Lucky("mine"))
    state = state.apply(Target(3))
    assert state.moves() == (Target(1), Target(2))
    view = state.apply(Target(1)).view(1)
    assert (view.hand, view.direction, rules.lucky[0].text) == ((3,), -1, "Make two others swap.")


def test_a_card_that_goes_wrong_names_its_line():
    def careless(turn):
        turn.give([10], to=turn.others[0])

    with pytest.raises(
        RulesError, match=r"(?s)'mine' went wrong.*no 10 in hand.*turn.give\(\[10\]"
    ):
        position([["mine", 9], [1]], rules=with_card(careless)).apply(Lucky("mine"))


def test_a_record_names_its_custom_code_and_asks_for_it(tmp_path):
    def near(card, top):
        return card <= top + 1

    rules = with_card(lambda turn: turn.flip(), beats=near)
    record = play(rules, [bots.expert, random_bot], seed=1)
    record.save(tmp_path / "game.json")
    with pytest.raises(RulesError, match=r"custom Lucky Card 'mine'.*using="):
        load(tmp_path / "game.json")
    with pytest.raises(RulesError, match="custom beats function 'near'"):
        load(tmp_path / "game.json", using=rules.lucky)
    assert load(tmp_path / "game.json", using=[*rules.lucky, near]) == record


def test_a_custom_card_with_a_stock_name_is_not_mistaken_for_it(tmp_path):
    rules = Rules(lucky=[LuckyCard("sit-out", lambda turn: turn.flip())])
    play(rules, [bots.greedy] * 2, seed=1).save(tmp_path / "game.json")
    with pytest.raises(RulesError, match="custom Lucky Card 'sit-out'"):
        load(tmp_path / "game.json")


@pytest.mark.parametrize("rules", [Rules(), EXAMPLES, flipseven.Rules(reflips=2)])
def test_sound_rules_pass_the_check(rules):
    check = check_rules(rules, games=5, seed=1)
    assert check and check.games >= 5
    assert str(check).startswith("No fault found")


def gives_blindly(turn):
    turn.give([turn.hand()[-1]], to=turn.others[0])


def peeks(turn):
    turn.skip(turn.pick_target(seat for seat in turn.others if 0 in turn.hand(seat)))


def remembers(turn, calls=itertools.count()):  # noqa: B008
    if next(calls) % 2:
        turn.reverse()


@pytest.mark.parametrize(
    ("effect", "promise"),
    [(gives_blindly, "can be made"), (peeks, "hidden cards"), (remembers, "same result")],
)
def test_the_check_shows_the_shortest_game_that_breaks_a_promise(effect, promise):
    check = check_rules(with_card(effect, hand=1), seed=1)
    assert not check
    assert promise in check.broken
    assert (check.record.moves, check.move.name) == ((), "mine")
    assert "takes 1 move" in check._repr_html_()


def test_the_expert_beats_greedy_on_seeds_it_was_not_tuned_on():
    won = 0
    for seed, seat in itertools.product(range(400), range(2)):
        seated = [bots.expert, bots.greedy][:: 1 - 2 * seat]
        won += play(Rules(), seated, seed).winners == (seat,)
    assert won / 800 >= 0.63


def test_a_hint_gives_a_reason():
    move, reason = hint(position([[4, 9], [1]], disc=[4, 4, 4]).view(0))
    assert move == flipd.Play(4, hand=1)
    assert "flips the Disc" in reason


def test_the_expert_plays_from_hand_while_the_face_up_twin_is_locked():
    view = position([[3], [1]], face_up=[[3], []], rules=Rules(hand_first=True)).view(0)
    assert hint(view)[0] == flipd.Play(3, hand=1)
