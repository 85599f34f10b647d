"""Each ruling: a position in which the engine shows it, and the sentence that tells players.

The sentence must be on the rule sheet and in the boards' How to play. A ruling with a switch is
listed both ways, and neither sentence may appear under the other setting.
"""

import html
import re
from fractions import Fraction

import pytest

from flipkit import RulesError, flipd, flipseven, play
from flipkit.classroom import printable
from flipkit.faces import face_of
from flipkit.flipd import Lucky, Mystery, Play, Target
from flipkit.flipseven import Call, Keep, Reflip, Toss

RULINGS = []
CARDS, COINS = flipd.Rules(), flipseven.Rules()
HEADS = Call("heads")


def ruling(rules, sentence, *, not_under=None):
    def add(shown_by):
        RULINGS.append(pytest.param(rules, sentence, not_under, shown_by, id=shown_by.__name__))
        return shown_by

    return add


def switch(standard, changed, off, on):
    """For a function that is true under the changed rules, and false under the standard ones."""

    def add(behaves):
        for rules, other, sentence in ((standard, changed, off), (changed, standard, on)):

            def shown_by(rules):
                return behaves(rules) == (rules is changed)

            shown_by.__name__ = f"{behaves.__name__}-{'on' if rules is changed else 'off'}"
            ruling(rules, sentence, not_under=other)(shown_by)
        return behaves

    return add


def after(state, *moves):
    for move in moves:
        state = state.apply(move)
    return state


def at(rules, hands, *moves, **position):
    """The view of whoever is to move, after these moves."""
    state = after(flipd.position(hands, rules=rules, **position), *moves)
    return state.view(state.player)


def can_seat(rules, players):
    try:
        return rules.start(players).players == players
    except RulesError:
        return False


# Flip Seven.


@ruling(COINS, "for 1 to 7 players")
def one_to_seven_play(rules):
    return [n for n in range(10) if can_seat(rules, n)] == [1, 2, 3, 4, 5, 6, 7]


@ruling(COINS, "who take turns. The youngest player goes first.")
def the_first_seat_starts(rules):
    start = rules.start(3)
    return (start.player, after(start, HEADS, Toss(3), Keep()).player) == (0, 1)


@switch(COINS, COINS.tweak(coins=9), "flip 7 coins", "flip 9 coins")
def nine_coins(rules):
    return Toss(9) in after(rules.start(), HEADS).moves()


@ruling(COINS.tweak(p_heads=0.6), "each lands heads 60% of the time", not_under=COINS)
def biased_coins(rules):
    return after(rules.start(), HEADS).chances()[Toss(7)] == Fraction(3, 5) ** 7


@switch(
    COINS,
    COINS.tweak(goals={0: 2}),
    "6 × Double (2 matches), 5 × Triple (3 matches), 4 × Quadruple (4 matches), 3 × Jackpot "
    "(5 matches), 2 × Super Jackpot (6 matches) and 1 × Mega Jackpot (7 matches), in any order",
    "You need 2 × Zero (0 matches)",
)
def another_sheet(rules):
    return rules.start().sheets[0] != (0, 0, 6, 5, 4, 3, 2, 1)


@ruling(COINS, "Each turn, call heads or tails")
def the_call_is_made_each_turn(rules):
    return after(rules.start(1), HEADS, Toss(3), Keep()).moves() == (HEADS, Call("tails"))


@ruling(COINS, "Your call stays the same, and the new result stands even if it is worse.")
def a_reflip_stands(rules):
    end = after(rules.start(), Call("tails"), Toss(3), Reflip(matches=2), Toss(2))
    return end.sheets[0] == (0, 0, 5, 5, 4, 3, 2, 1)


@ruling(COINS, "flip them again together")
def reflipped_coins_are_one_toss(rules):
    return Toss(3) in after(rules.start(), HEADS, Toss(3), Reflip(misses=3)).chances()


@switch(COINS, COINS.tweak(reflips=2), "once a turn", "up to twice a turn")
def a_second_reflip(rules):
    return after(rules.start(), HEADS, Toss(3), Reflip(misses=1), Toss(0)).player == 0


@ruling(COINS.tweak(reflips=2), "Keep what you have, which ends your turn.")
def keeping_ends_the_turn(rules):
    return after(rules.start(), HEADS, Toss(3), Keep()).player == 1


@switch(COINS, COINS.tweak(reflips=0), "flip them again", "the first flip stands")
def no_reflips(rules):
    return after(rules.start(), HEADS, Toss(3)).player == 1


@switch(COINS, COINS.tweak(reflip_matches=False), "any coins, even matches", "any of the misses")
def matches_stay_down(rules):
    return Reflip(matches=1) not in after(rules.start(), HEADS, Toss(3)).moves()


@ruling(COINS, "Your exact number of matches ticks one box.")
def the_exact_count_ticks(rules):
    return after(rules.start(), HEADS, Toss(5), Keep()).sheets[0] == (0, 0, 6, 5, 4, 2, 2, 1)


@ruling(COINS, "A number with no empty box ticks nothing.")
def a_full_or_missing_box_ticks_nothing(rules):
    mega = after(rules.start(1), HEADS, Toss(7), Keep())
    return after(mega, HEADS, Toss(7), Keep(), HEADS, Toss(1), Keep()).sheets == mega.sheets


@switch(
    COINS.tweak(goals={3: 1}),
    COINS.tweak(goals={3: 1}, equal_turns=True),
    "The first full sheet wins at once.",
    "the round is played out, and all full sheets share the win",
)
def equal_turns(rules):
    full = after(rules.start(), HEADS, Toss(3), Keep())
    return not full.winners and after(full, HEADS, Toss(3), Keep()).winners == (0, 1)


# FLIP'D.

NO_LUCKY = CARDS.tweak(lucky=[])
THREE = [[1, 1], [2, 2], [3, 3]]


@switch(CARDS, CARDS.tweak(decks=1), "for 2 to 8 players", "for 2 players")
def too_few_cards_for_more_than_two(rules):
    assert not can_seat(rules, 1) and not can_seat(rules, 9)
    return not can_seat(rules, 3) and not can_seat(rules, 8)


@ruling(
    CARDS,
    "200 cards, in 4 decks shuffled together: 16 of each number from 0 to 10, "
    "8 of Free Flip (2 in each deck)",
)
@ruling(CARDS, "The standard deck is assumed")
def the_deck(rules):
    unseen = at(rules, [[1], [2]]).unseen
    return (sum(unseen.values()), unseen[0], unseen[10], unseen["free-flip"]) == (199, 16, 16, 8)


@switch(
    CARDS,
    CARDS.tweak(hand=5, face_up=1, mystery=0),
    "4 Mystery cards face down, unseen, 4 cards face up and a hand of 12, with no swapping",
    "Deal each player 1 card face up and a hand of 5, with no swapping",
)
def a_smaller_deal(rules):
    view = rules.start().view(0)
    return (len(view.hand), len(view.face_up[0]), view.mystery_sizes[0]) != (12, 4, 4)


@ruling(CARDS, "The player on the dealer's left goes first, and play goes to the left.")
def play_goes_left(rules):
    return rules.start(3).player == 0 and at(rules, THREE, Play(1, 1)).player == 1


@ruling(CARDS, "The dealer moves left for each deal.")
@ruling(CARDS, "A deal that goes on for ever is stalled: nobody scores.")
def the_deal_moves_left_and_a_stall_scores_nothing(rules):
    match = flipd.Match(rules, 3, seed=1)
    record = play(rules, [flipd.bots.lowest] * 3, max_moves=5, start=match.deal())
    match = match.after(record.end)
    return record.stalled and match.scores == (0, 0, 0) and match.deal().player == 1


@ruling(CARDS, "until a number comes, to start the Disc")
@ruling(CARDS, "Any Lucky Card passed over is out of play.", not_under=NO_LUCKY)
def the_starter_is_a_number(rules):
    views = [rules.start(2, seed).view(0) for seed in range(40)]
    return any(view.gone for view in views) and all(len(view.disc) == 1 for view in views)


@ruling(NO_LUCKY.tweak(decks=1, hand=14), "If none comes, the Disc starts empty.")
def no_starter(rules):
    return rules.start().view(0).disc == ()


@ruling(CARDS, "The dealer's card counts too.")
def the_starter_counts(rules):
    return at(rules, [[5, 5, 5, 1], [2]], Play(5, 3), disc=[5]).disc == ()


@switch(
    CARDS,
    CARDS.tweak(beats=flipd.equal_or_higher),
    "equal to the top card or lower",
    "equal to the top card or higher",
)
def higher_plays(rules):
    return at(rules, [[4, 5, 6], [2]], disc=[5]).moves != (Play(4, 1), Play(5, 1))


@ruling(CARDS, "Any number plays on an empty Disc, and 0 has no special power.")
def zero_is_only_low(rules):
    zero = at(rules, [[0, 1], [2]], Play(0, 1), disc=[5])
    return at(rules, [[10], [2]]).plays(10) and (zero.player, zero.disc) == (1, (5, 0))


@ruling(CARDS, "Play one or more cards of one number into the Disc. You may hold some back.")
@ruling(CARDS, "Nobody passes or draws.")
def multiples_and_nothing_else(rules):
    return at(rules, [[3, 3], [2]]).moves == (Play(3, 1), Play(3, 2))


@switch(
    CARDS,
    CARDS.tweak(hand_first=True),
    "You may mix cards from your hand with your Face-Up cards.",
    "Your Face-Up cards must wait until your hand is empty.",
)
def face_up_cards_wait(rules):
    return Play(3, 1, 1) not in at(rules, [[3], [2]], face_up=[[3], []]).moves


@switch(
    CARDS,
    CARDS.tweak(hand_first=True),
    "on any turn even with cards in your hand",
    "on any turn while your hand is empty",
)
def mystery_cards_wait(rules):
    return Mystery(0) not in at(rules, [[3], [2]], mystery=[[3], []]).moves


@ruling(
    CARDS,
    "Once you have played your Face-Up cards, you may play one Mystery card by itself, "
    "without looking",
    not_under=CARDS.tweak(mystery=0),
)
def mystery_cards_unlock(rules):
    hidden = {"face_up": [[3], []], "mystery": [[3, 3], []]}
    flipped = at(rules, [[], [2, 2]], Play(3, 0, 1), Play(2, 1), **hidden)
    return Mystery(0) not in at(rules, [[], [2]], **hidden).moves and flipped.moves == (
        Mystery(0),
        Mystery(1),
    )


@ruling(CARDS, "you pick it up with the pile, even if it was your last card")
def a_last_mystery_card_that_fails_is_no_win(rules):
    view = at(rules, [[], [2]], Mystery(0), mystery=[[9], []], disc=[4])
    return not view.winners and view.known[0] == (4, 9)


@switch(
    CARDS, CARDS.tweak(flip_at=3), "When 4 or more of one number", "When 3 or more of one number"
)
def three_flip(rules):
    return at(rules, [[5, 5, 1], [2]], Play(5, 2), disc=[5]).disc == ()


@ruling(CARDS, "the pile leaves play, and you go again with any card")
def a_flip_keeps_the_lead(rules):
    view = at(rules, [[5, 5, 5, 9], [2]], Play(5, 3), disc=[6, 5, 5])
    return (view.player, len(view.gone), view.plays(9)) == (0, 6, True)


@ruling(CARDS, "Put in one number that doesn't play, and pick up the whole pile with it.")
@ruling(CARDS, "The next player leads.")
def picking_up(rules):
    view = at(rules, [[9, 9], [2]], Play(9, 1), disc=[5, 4])
    is_single = at(rules, [[9, 9], [2]], disc=[4]).moves == (Play(9, 1),)
    return is_single and (view.player, view.disc, view.hand_sizes[0]) == (1, (), 4)


@switch(
    CARDS,
    CARDS.tweak(free_pickup=True),
    "only if no number in your hand or Face-Up plays",
    "even if you hold a card that plays",
)
def picking_up_on_purpose(rules):
    return Play(9, 1) in at(rules, [[9], [2]], face_up=[[1], []], disc=[4]).moves


@ruling(CARDS.tweak(hand_first=True), "(or Face-Up, once your hand is empty)", not_under=CARDS)
def a_waiting_face_up_card_doesnt_forbid_a_pickup(rules):
    return Play(9, 1) in at(rules, [[9], [2]], face_up=[[1], []], disc=[4]).moves


@ruling(CARDS, "You needn't try a Lucky Card or a Mystery card first.", not_under=NO_LUCKY)
def nothing_else_forbids_a_pickup(rules):
    return Play(9, 1) in at(rules, [[9, "free-flip"], [2]], mystery=[[1], []], disc=[4]).moves


@ruling(CARDS, "one Lucky Card by itself, whatever is in the Disc", not_under=NO_LUCKY)
def lucky_cards_always_play(rules):
    view = at(rules, [[0, "sit-out", "sit-out"], [2]], face_up=[["free-flip"], []], disc=[0])
    return set(view.moves) == {Play(0, 1), Lucky("sit-out"), Lucky("free-flip", face_up=True)}


@ruling(CARDS, "It then leaves play. Unless it says otherwise, the pile stays and your turn ends.")
def a_lucky_card_leaves_the_pile(rules):
    view = at(rules, [[1, "sit-out"], [2], [3]], Lucky("sit-out"), Target(2), disc=[4])
    return (view.disc, view.gone, view.player) == ((4,), ("sit-out",), 1)


@ruling(CARDS, "If it is your last card, you win and it has no effect.", not_under=NO_LUCKY)
@ruling(CARDS, "that wins the deal at once")
def a_last_lucky_card_does_nothing(rules):
    view = at(rules, [["sit-out"], [2]], Lucky("sit-out"))
    return (view.winners, view.aiming, view.sitting_out) == ((0,), None, set())


@ruling(CARDS, "Flip the Disc, then lead again with any card. You may play it on an empty Disc.")
def free_flip(rules):
    views = [at(rules, [[1, "free-flip"], [2]], Lucky("free-flip"), disc=d) for d in ([], [4])]
    return all((view.player, view.disc) == (0, ()) for view in views)


@ruling(
    CARDS,
    "if it is a Mystery card on an empty Disc, the next player leads",
    not_under=CARDS.tweak(mystery=0),
)
def a_mystery_free_flip_on_an_empty_disc(rules):
    hidden = [["free-flip"], []]
    return [
        at(rules, [[1], [2]], Mystery(0), mystery=hidden, disc=d).player for d in ([], [4])
    ] == [1, 0]


@ruling(CARDS, "Pick a player to lose their next turn.")
def sitting_out(rules):
    view = at(rules, [[1, "sit-out"], [2], [3]], Lucky("sit-out"), Target(1))
    return (view.player, view.sitting_out) == (2, set())


@ruling(CARDS, "It must be another player, who isn't already due to sit out.")
def whom_to_sit_out(rules):
    return at(rules, [[1, "sit-out"], [2], [3]], Lucky("sit-out"), sitting_out=[1]).moves == (
        Target(2),
    )


@ruling(CARDS, "With nobody to pick, it does nothing.")
def nobody_to_sit_out(rules):
    view = at(rules, [[1, "sit-out"], [2]], Lucky("sit-out"), sitting_out=[1])
    return (view.aiming, view.sitting_out, view.gone) == (None, set(), ("sit-out",))


@ruling(CARDS, "It never counts as one of their cards.")
def a_sit_out_scores_nothing(rules):
    moves = Lucky("sit-out"), Target(2), Play(2, 1)
    return at(rules, [[1, "sit-out"], [2], [3]], *moves).points == (0, 2, 0)


TURNING = [[5, "turn-around"], [4, 4], [3, 3], [9, 9, 9, 9, 1]]


@ruling(CARDS, "Reverse the direction of play. Whoever played before you goes again.")
def turn_around(rules):
    view = at(rules, TURNING, Lucky("turn-around"), last_mover=2)
    return (view.player, view.direction) == (2, -1)


@ruling(CARDS, "That is never you, so with two players your opponent is next.")
def turn_around_with_two(rules):
    moves = Play(2, 1), Lucky("free-flip"), Lucky("turn-around")
    return at(rules, [[2, 2], [1, "free-flip", "turn-around"]], *moves).player == 0


@ruling(CARDS, "If they are due to sit out, they lose this turn.")
def turn_around_to_someone_sitting_out(rules):
    view = at(rules, TURNING, Lucky("turn-around"), last_mover=2, sitting_out=[2])
    return (view.player, view.sitting_out) == (1, set())


@ruling(CARDS, "If nobody else has played, your neighbour in the new direction is next.")
def turn_around_first(rules):
    return at(rules, TURNING, Lucky("turn-around")).player == 3


@ruling(
    CARDS,
    "The direction lasts through flips and pickups, until the next deal.",
    not_under=CARDS.tweak(lucky=[flipd.FREE_FLIP]),
)
def direction_lasts(rules):
    view = at(
        rules,
        [[5, "turn-around"], [4, 4], [3, 3], [9, 9, 9, 9, 1, 1]],
        Lucky("turn-around"),
        Play(9, 4),
        Play(1, 1),
        Play(3, 1),
    )
    return (view.player, view.direction, rules.start(4).view(0).direction) == (1, -1, 1)


@switch(
    CARDS,
    CARDS.tweak(points_zero=7, points_number=5),
    "in hand or on the table: 2 for a 0, 1 for any other number and 3 for a Lucky Card",
    "in hand or on the table: 7 for a 0, 5 for any other number and 3 for a Lucky Card",
)
def other_points(rules):
    view = at(rules, [[1], [0]], Play(1, 1), face_up=[[], [9]], mystery=[[], ["sit-out"]])
    return {6: False, 15: True}[view.points[0]]


@switch(CARDS, CARDS.tweak(target=30), "The first to 100 points", "The first to 30 points")
def another_target(rules):
    return flipd.Match(rules, 4).target != 100


@ruling(CARDS, "Everyone sees each card played or picked up, and how many you hold.")
def what_is_public(rules):
    view = at(rules, [[9, 8], [2]], Play(9, 1), disc=[4])
    return (view.seat, view.known[0], view.hand_sizes[0]) == (1, (4, 9), 3)


def printed(rules):
    return html.unescape(re.sub("<.*?>", "", printable(rules, "rules").html))


def on_the_board(rules, players=2):
    return " ".join(text for _, text in face_of(rules).how_to(players))


@pytest.mark.parametrize(("rules", "sentence", "not_under", "shown_by"), RULINGS)
def test_the_engine_and_the_words_agree(rules, sentence, not_under, shown_by):
    assert shown_by(rules)
    for words in (printed, on_the_board):
        assert sentence in words(rules)
        assert not_under is None or sentence not in words(not_under)


def test_a_larger_table_plays_to_250():
    assert flipd.Match(CARDS, 5).target == 250
    assert "(250 with 5 or more players)" in printed(CARDS)
    assert "The first to 250 points" in on_the_board(CARDS, 5)


def test_both_counts_of_a_lucky_card_say_what_they_count():
    sheet = printed(CARDS.tweak(decks=2, lucky=[flipd.SWAP.tweak(count=3)]))
    assert "3 × Swap in each deck" in sheet
    assert "in 2 decks shuffled together" in sheet
    assert "6 of Swap (3 in each deck)" in sheet
