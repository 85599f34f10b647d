"""Each of FLIP'D's house rules does what its words say, alone and with others."""

from flipkit import flipd
from flipkit.flipd import Lucky, Mystery, Play, Run, Target, house
from support.house import after, deal, hand


def one(number):
    return Play(number, hand=1)


def test_a_ten_plays_on_anything_and_flips_the_disc():
    state = deal(house.TEN_CLEARS, hands=[[9, 10], [1]], disc=[3])
    assert state.moves() == (one(10),)
    view = state.apply(one(10)).view(0)
    assert (view.disc, view.gone, view.player) == ((), (3, 10), 0)
    blind = deal(house.TEN_CLEARS, hands=[[9], [1]], mystery=[[10], []], disc=[3])
    assert blind.apply(Mystery(0)).view(0).gone == (3, 10)


def test_a_two_plays_on_anything_and_anything_plays_on_it():
    state = deal(house.TWO_RESETS, hands=[[2, 5], [9, 9]], disc=[0])
    assert state.moves() == (one(2),)
    assert after(state, one(2), one(9)).view(0).disc == (0, 2, 9)


def test_any_number_of_eights_skips_one_player():
    state = deal(house.EIGHT_SKIPS, hands=[[7, 8, 8], [1], [1], [1]])
    assert [state.apply(move).player for move in (one(7), one(8), Play(8, hand=2))] == [1, 2, 2]
    backwards = deal(house.EIGHT_SKIPS, hands=[[7, 8], [1], [1]], direction=-1)
    assert backwards.apply(one(8)).player == 1
    assert deal(house.EIGHT_SKIPS, hands=[[8, 9], [1], [1]], disc=[3]).apply(one(8)).player == 1


def test_a_seven_swaps_hands_with_the_player_picked():
    state = deal(house.SEVEN_SWAPS, hands=[[7, 9, 9], [1], [2, 3]]).apply(one(7))
    assert state.moves() == (Target(1), Target(2))
    state = state.apply(Target(2))
    assert [hand(state, seat) for seat in range(3)] == [[2, 3], [1], [9, 9]]
    assert deal(house.SEVEN_SWAPS, hands=[[7], [1]]).apply(one(7)).winners == (0,)


def test_the_draw_pile_tops_a_hand_up_to_three_while_it_lasts():
    state = deal(house.DRAW_PILE, hands=[[5, 6], [1, 2, 3, 4, 5]])
    assert after(state, one(6), one(5)).view(0).hand_sizes == (3, 4)
    few = flipd.Rules(decks=1, highest=4, copies=1, lucky=[], hand=2, face_up=0, mystery=0)
    state = flipd.position([[3, 4], [0, 1]], rules=few.tweak(house=[house.DRAW_PILE]))
    state = after(state, one(4), one(1))
    assert (hand(state, 0), hand(state, 1)) == ([2, 3], [0])


def test_runs_go_down_by_one_from_a_number_that_plays():
    def runs(top):
        state = deal(house.RUNS, hands=[[1, 4, 5, 7], [1]], face_up=[[6], []], disc=[top])
        return {move.numbers for move in state.moves() if isinstance(move, Run)}

    assert runs(7) == {(7, 6, 5), (7, 6, 5, 4), (6, 5, 4)}
    assert (runs(6), runs(5)) == ({(6, 5, 4)}, set())
    state = deal(house.RUNS, hands=[[1, 5, 7], [1]], face_up=[[6], []])
    assert "House rule: Runs." in state.describe(Run((7, 6, 5)))
    view = state.apply(Run((7, 6, 5))).view(0)
    assert (view.disc, view.hand, view.face_up[0]) == ((7, 6, 5), (1,), ())


def test_a_last_lucky_card_comes_back_with_the_pile():
    rule, lucky = house.NO_LUCKY_FINISH, Lucky("free-flip")
    state = deal(rule, hands=[["free-flip"], [1]], disc=[4, 3]).apply(lucky)
    assert (hand(state), state.winners, state.player) == ([3, 4, "free-flip"], (), 1)
    blind = deal(rule, hands=[[], [1]], mystery=[["sit-out"], []], disc=[3])
    assert hand(blind.apply(Mystery(0))) == [3, "sit-out"]
    assert hand(deal(rule, hands=[[9, "free-flip"], [1]], disc=[3]).apply(lucky)) == [9]


def test_each_player_may_swap_before_play():
    state = flipd.Rules(house=[house.SWAP_FIRST]).start(2, seed=1)
    was = state.view(0)
    taken, laid = was.face_up[0][-1], was.hand[0]
    state = after(state, "swap", taken, laid, "done")
    now = state.view(0)
    assert now.face_up[0].count(laid) == was.face_up[0].count(laid) + 1
    assert now.hand.count(taken) == was.hand.count(taken) + 1
    assert (state.player, now.hand_sizes) == (1, (12, 12))
    assert state.apply("done").player == 0 and state.apply("done").view(0).question is None


def test_a_flip_shows_one_mystery_card_to_its_owner_alone():
    state = deal(house.PEEK, hands=[[3, 5], [1]], mystery=[[9, 2], [4]], disc=[3, 3, 3])
    assert "9" not in state.describe(one(3))
    state = state.apply(one(3))
    assert (state.view(0).peeked, state.view(1).peeked) == ({0: 9}, {})
    assert state.apply(Mystery(0)).view(0).peeked == {}
    lucky = deal(house.PEEK, hands=[["free-flip"], [1]], mystery=[[9], [4]], disc=[3])
    assert lucky.apply(Lucky("free-flip")).view(0).peeked == {0: 9}


def test_a_team_wins_together_and_scores_the_other_teams_cards():
    state = deal(house.TEAMS, hands=[[1], [2, 2], [3], [4]]).apply(one(1))
    assert (state.winners, state.points) == ((0, 2), (3, 0, 3, 0))


def test_draw_two_is_for_the_next_player():
    state = deal(lucky=[house.DRAW_TWO], hands=[[1, "draw-two"], [2], [3]])
    assert state.apply(Lucky("draw-two")).view(0).hand_sizes == (1, 3, 1)


def test_the_ordinary_pack_is_fifty_two_cards_and_two_jokers():
    assert sorted(house.ORDINARY_PACK.deck.values()) == [2, *[4] * 13]


def test_rules_combine():
    both = deal(house.RUNS, house.TEN_CLEARS, house.EIGHT_SKIPS, hands=[[1, 7, 8, 9], [1], [1]])
    assert both.apply(Run((9, 8, 7))).player == 2
    state = deal(house.SEVEN_SWAPS, house.DRAW_PILE, hands=[[7, 9, 9], [1]]).apply(one(7))
    assert state.view(0).hand_sizes == (3, 2) and 1 in hand(state)


def test_the_later_rule_has_the_last_word():
    @flipd.before_play
    def nothing_on_nought(turn):
        """Nothing plays on a 0."""
        if turn.top == 0:
            turn.plays = False

    def hand_after(*rules):
        return hand(deal(*rules, hands=[[9, 10], [1]], disc=[0]).apply(one(10)))

    assert hand_after(nothing_on_nought, house.TEN_CLEARS) == [9]
    assert hand_after(house.TEN_CLEARS, nothing_on_nought) == [0, 9, 10]
