"""Twenty rules of the kinds that students propose, each in ten lines or fewer."""

import pytest

from flipkit import flipd, flipseven, play
from flipkit.flipd import Lucky, Mystery, Play, Run
from flipkit.flipseven import Call, Toss
from support.house import SHORT, SMALL, after, deal, hand, seven, ticks, turns


@flipseven.after_scoring(each={"streak": 0})
def hot_streak(turn):
    """Three ticks in a row earn a free one."""
    turn.streak = turn.streak + 1 if turn.ticked else 0
    if turn.streak == 3:
        turn.streak = 0
        turn.tick(turn.pick_box(turn.open_boxes))


@flipseven.after_scoring
def double_or_nothing(turn):
    """After a tick you may toss: heads ticks it again, and tails rubs it out."""
    if turn.ticked and turn.wants("Double or nothing?"):
        (turn.tick if turn.toss() == "heads" else turn.untick)(turn.ticked)


@flipseven.after_scoring
def zero_hero(turn):
    """With no matches, swap sheets with anyone."""
    if turn.matches == 0:
        other = turn.of(turn.pick_target(turn.others))
        turn.needs, other.needs = other.needs, turn.needs


@flipseven.before_move(each={"last": ""})
def keep_them_guessing(turn):
    """Never make the same call twice running."""
    if isinstance(turn.move, Call):
        if turn.call == turn.last:
            turn.forbid()
        turn.last = turn.call


@flipseven.before_scoring(each={"used": False})
def change_of_heart(turn):
    """Once a game, change your call after the coins land."""
    if not turn.used and turn.wants("Change your call?"):
        turn.used = True
        turn.call = "tails" if turn.call == "heads" else "heads"


@flipseven.before_scoring(each={"jinxes": 1})
def jinx(turn):
    """Once a game, make the player before you throw two matches again."""
    rival = turn.of(turn.others[0])
    if rival.jinxes and rival.wants("Jinx it?"):
        rival.jinxes -= 1
        turn.rethrow(matches=2)


@flipseven.before_turn
def handicap(turn):
    """Whoever leads alone throws an extra coin."""
    if turn.fewest("boxes_left") == (turn.player,):
        turn.coins += 1


@flipseven.before_game(each={"lucky": 0})
def lucky_number(turn):
    """Pick a lucky number."""
    turn.lucky = turn.choose(range(8), ask="Your lucky number?")


@flipseven.after_scoring
def lucky_again(turn):
    """Throw it, and go again."""
    if turn.matches == turn.lucky:
        turn.go_again()


@flipseven.after_turn
def all_play(turn):
    """Everyone scores your throw."""
    for seat in turn.others:
        turn.of(seat).tick(turn.matches)


@flipseven.before_turn
def back_seat(turn):
    """The next player calls for you."""
    turn.call = turn.of(turn.others[0]).choose("heads", "tails")


@flipd.before_play
def see_through(turn):
    """3s always play, and are invisible."""
    under = [card for card in turn.disc if card != 3]
    turn.plays = turn.number == 3 or not under or turn.number <= under[-1]


@flipd.after_play
def pairs_reverse(turn):
    """A pair reverses play."""
    if len(turn.numbers) == 2:
        turn.reverse()


@flipd.before_pick_up
def mercy(turn):
    """You only ever pick up the top two cards."""
    turn.picks_up = 2


@flipd.before_turn(each={"passes": 1})
def one_pass(turn):
    """Once a game, you may pass."""
    if turn.passes and turn.wants("Pass?"):
        turn.end(passes=0)


@flipd.after_pick_up(each={"strikes": 0})
def three_strikes(turn, most=3):
    """Pick up {most} times, and you lose."""
    turn.strikes += 1
    if turn.strikes == most:
        turn.lose()


@flipd.when_offered
def daredevil(turn):
    """Play a Mystery card whenever you like, and 9s and 6s together."""
    turn.offer_mystery()
    turn.offer([9, 6])


@flipd.at_end
def big_finish(turn):
    """Go out on a 0 for double points. Go out on a 10, and you draw two and play on."""
    if turn.number == 0:
        turn.points *= 2
    if turn.number == 10:
        turn.draw(2)


@flipd.after_lucky
@flipd.after_flip
def show_one(turn):
    """A flip or a Lucky Card turns one of your Mystery cards Face-Up."""
    turn.reveal_mystery()


@flipd.after_play
def shove(turn):
    """Play a 4 from the table, and the next player takes it."""
    if turn.number == 4 and turn.from_face_up:
        turn.pick_up_top(turn.others[0])


@flipd.after_turn(shared={"clock": 0})
def time_up(turn, limit=30):
    """After {limit} turns, the fewest cards win."""
    turn.clock += 1
    if turn.clock == limit:
        turn.win(turn.fewest("cards_left"))


LUCKY = lucky_number + lucky_again
SEVEN = [hot_streak, double_or_nothing, zero_hero, keep_them_guessing, change_of_heart, jinx]
SEVEN += [handicap, LUCKY, all_play, back_seat]
FLIPD = [see_through, pairs_reverse, mercy, one_pass, three_strikes, daredevil, big_finish]
FLIPD += [show_one, shove, time_up]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rule", SEVEN + FLIPD, ids=lambda rule: rule.name)
def test_it_is_short_and_stock_bots_play_it(rule):
    assert len([line for line in rule.source.splitlines() if line]) <= 10
    bots = [flipseven.bots.steady] * 2 if rule in SEVEN else [flipd.bots.greedy, flipd.bots.expert]
    base = SHORT.tweak(goals={2: 1, 4: 2}) if rule in SEVEN else SMALL
    record = play(base.tweak(house=[rule]), bots, 1)
    assert record.winners and all(record.log())


def test_the_flip_seven_rules_do_what_they_say():
    assert ticks(turns(seven(hot_streak, players=1), 2, 3, 4).apply(7)) == [2, 3, 4, 7]
    asked = turns(seven(double_or_nothing), 3).apply("yes")
    assert (ticks(asked.apply("heads")), ticks(asked.apply("tails"))) == ([3, 3], [])
    assert ticks(turns(seven(zero_hero), 5, 0), seat=1) == [5]
    assert turns(seven(keep_them_guessing), 2, 2).moves() == (Call("tails"),)
    assert ticks(turns(seven(change_of_heart), 1).apply("yes")) == [6]
    jinxed = turns(seven(jinx), 7).apply("yes")
    assert jinxed.chances()[1] == 0.5 and ticks(jinxed.apply(1)) == [6]
    assert turns(seven(handicap), 2, 0).apply(Call("heads")).in_air == 8
    assert turns(after(seven(LUCKY), 3, 4), 3).player == 0
    assert turns(seven(all_play, goals={2: 1, 3: 1}), 2).sheets == ((0, 0, 0, 1, 0, 0, 0, 0),) * 2
    assert after(seven(back_seat), "tails", Toss(2)).matches == 5


def test_a_last_box_that_is_ticked_after_the_turn_wins_at_once():
    @flipseven.after_turn
    def gift(turn):
        """The next player ticks a Double."""
        turn.of(turn.others[0]).tick(2)

    assert turns(seven(gift, goals={2: 1}), 0).winners == (1,)


def test_the_flipd_rules_do_what_they_say():
    def one(rule, number, disc=(), rest=(1,)):
        return deal(rule, hands=[[number, *rest], [1], [1, 1]], disc=disc).apply(Play(number, 1))

    assert one(see_through, 8, [9, 3]).view(0).disc == (9, 3, 8)
    assert deal(pairs_reverse, hands=[[1, 5, 5], [1], [1]]).apply(Play(5, 2)).player == 2
    spared = one(mercy, 9, [5, 4, 3], rest=[8])
    assert (hand(spared), spared.view(0).disc) == ([3, 4, 8, 9], (5,))
    assert deal(one_pass, hands=[[1], [1]]).apply("yes").view(0).counters == {"passes": (0, 1)}
    assert one(three_strikes.tweak(most=1), 9, [0]).winners == (1, 2)
    bold = deal(daredevil, hands=[[6], [1]], face_up=[[9], []], mystery=[[2], []])
    assert {Mystery(0), Run((9, 6))} <= set(bold.moves())
    assert one(big_finish, 0, rest=[]).points == (6, 0, 0)
    assert one(big_finish, 10, rest=[]).view(0).cards_left == (2, 1, 2)
    lucky = deal(show_one, hands=[["turn-around"], [1]], mystery=[[7, 2], []])
    assert lucky.apply(Lucky("turn-around")).view(1).face_up[0] == (7,)
    shoved = deal(shove, hands=[[1], [1]], face_up=[[4], []], disc=[6]).apply(Play(4, face_up=1))
    assert (hand(shoved, 1), shoved.view(0).disc) == ([1, 4], (6,))
    assert one(time_up.tweak(limit=1), 5, rest=[2, 3]).winners == (1,)
