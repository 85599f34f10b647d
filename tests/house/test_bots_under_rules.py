"""Stock bots play legally under any rule, and make its choices sensibly."""

from random import Random

import pytest

from flipkit import BotError, examples, flipd, flipseven, look_ahead, play, random_bot
from flipkit.bots import KeptLegal
from flipkit.flipd import Mystery, Play, Run, Target
from flipkit.flipd.expert import hint
from flipkit.flipseven import Call, Keep, house
from flipkit.flipseven.solver.opponents import any_box, rare_boxes_first, timid
from support.house import GALLERY, SMALL, after, cell, deal, rules_in, seven, turns

pytestmark = pytest.mark.filterwarnings("error")  # a bot that falls back on the default warns
SEVEN_BOTS = [
    *(getattr(flipseven.bots, name) for name in dir(flipseven.bots)),
    *map(KeptLegal, [timid, any_box, rare_boxes_first]),
]
FLIPD_BOTS = [*(getattr(flipd.bots, name) for name in dir(flipd.bots)), lambda v, rng: hint(v)[0]]


def choices(state):
    """What the stock bots do here."""
    bots = FLIPD_BOTS if isinstance(state, flipd.State) else SEVEN_BOTS
    return {bot(state.view(state.player), Random(0)) for bot in bots}


@pytest.mark.parametrize(("base", "rule"), GALLERY, ids=lambda x: getattr(x, "name", ""))
def test_stock_bots_finish_a_game_under_each_gallery_rule(base, rule):
    bots = FLIPD_BOTS if base is SMALL else SEVEN_BOTS
    base = base.tweak(goals={1: 2, 3: 1}) if rule is house.DICE else base
    assert play(base.tweak(house=[rule]), bots, 1).winners


def test_bots_take_the_rarest_box():
    assert choices(turns(seven(house.WILD), 7)) == {7}
    assert choices(turns(seven(house.ROUND_DOWN, goals={1: 1, 3: 1, 4: 1}), 4)) == {1}


def test_bots_steal_from_the_leader():
    state = turns(seven(house.STEAL, players=3, goals={2: 1, 5: 1, 7: 1}), 2, 2, 2, 0, 0, 7, 2)
    assert choices(state) == {Target(2)}


@pytest.mark.parametrize("flip", [1, -1])
@pytest.mark.parametrize(
    ("game", "good", "bad"),
    [
        ("flipseven", "turn.tick(7)", "pass"),
        ("flipseven", "turn.reflips = 2", "turn.reflips = 0"),
        ("flipseven", "turn.skip(1)", "turn.sit_out()"),
        ("flipseven", "turn.chance(0.9) and turn.win()", "turn.chance(0.1) and turn.win()"),
        ("flipseven", "turn.n += 3", "turn.n += 1"),
        ("flipd", "turn.of(1).draw(3)", "turn.draw(3)"),
        ("flipd", "turn.discard([turn.pick_card(turn.hand())])", "pass"),
        ("flipd", "pass", "turn.lose()"),
    ],
)
def test_bots_take_the_plainly_better_answer(game, good, bad, flip):
    rules = rules_in(f"""
        @{game}.before_turn(each={{"n": 0}})
        def offer(turn):
            "Choose."
            if turn.player == 0:
                if turn.choose({["good", "bad"][::flip]}) == "good":
                    {good}
                else:
                    {bad}
    """)
    state = deal(*rules, hands=[[2, 5, 9], [1, 4]]) if game == "flipd" else seven(*rules)
    assert choices(state) == {"good"}


def test_bots_learn_that_a_counter_is_bad_to_have():
    @flipseven.after_turn(each={"strikes": 0})
    def strikes(turn):
        """Take one strike or two. Whoever gets six loses."""
        turn.strikes += turn.choose(2, 1)
        if turn.strikes >= 6:
            turn.lose()

    assert choices(turns(seven(strikes), 0)) == {1}


def test_bots_stop_a_question_that_could_go_on_for_ever():
    @flipseven.before_turn
    def dither(turn):
        """Think for as long as you like."""
        while turn.choose("think", "play") == "think":
            pass

    assert choices(seven(dither)) == {"play"}


def test_bots_swap_for_the_smaller_hand_play_runs_and_use_a_peek():
    swaps = deal(flipd.house.SEVEN_SWAPS, hands=[[1, 4, 7, 9], [1, 2, 3, 5, 6], [2]])
    assert choices(swaps.apply(Play(7, hand=1))) == {Target(2)}
    assert choices(deal(flipd.house.RUNS, hands=[[5, 6, 7], [1]])) == {Run((7, 6, 5))}
    state = deal(flipd.house.PEEK, hands=[[3, 9], [5, 0]], mystery=[[4, 8], []], disc=[3, 3, 3])
    assert choices(after(state, Play(3, 1), Play(9, 1), Play(5, 1))) == {Mystery(0)}
    state = deal(flipd.house.PEEK, hands=[[3, 9], [5, 0]], mystery=[[8, 4], []], disc=[3, 3, 3])
    assert choices(after(state, Play(3, 1), Play(9, 1), Play(5, 1))) == {Mystery(1)}


def test_a_choice_does_not_depend_on_hidden_cards():
    def choice(one, other):
        state = deal(flipd.house.SEVEN_SWAPS, hands=[[1, 4, 7, 9], one, other])
        return choices(state.apply(Play(7, hand=1)))

    assert choice([0, 0, 0], [8, 9, 10]) == choice([8, 9, 10], [0, 0, 0])


def twin_of(bot):
    """The same bot, but for making a rule's choices at random."""

    def twin(view, rng):
        is_new = view.question or any(isinstance(move, Run) for move in view.moves)
        return (random_bot if is_new else bot)(view, rng)

    return twin


def test_a_bot_fills_a_sheet_sooner_than_a_random_chooser():
    rules = flipseven.Rules(goals={2: 3, 3: 3, 6: 2}, house=[house.ROUND_DOWN])

    def calls(bot):
        return sum(isinstance(m, Call) for n in range(20) for m in play(rules, [bot], n).moves)

    assert calls(flipseven.bots.steady) < 0.9 * calls(twin_of(flipseven.bots.steady))


def test_a_bot_beats_a_random_chooser_at_flipd():
    rules, bot = SMALL.tweak(house=[flipd.house.SWAP_FIRST, flipd.house.RUNS]), flipd.bots.greedy
    games = [(play(rules, [bot, twin_of(bot)][::s], n), s < 0) for n in range(30) for s in (1, -1)]
    assert sum(record.winners == (seat,) for record, seat in games) >= 35


def test_an_older_bot_gets_the_first_answer_and_a_warning():
    def old(view, rng):
        return Call("heads") if view.call is None else Keep()

    rules = flipseven.Rules(goals={2: 1, 3: 1}, house=[house.ROUND_DOWN])
    with pytest.warns(UserWarning, match="old has no answer to Round Down.*first move"):
        record = play(rules, [old], 1)
    assert [move for move in record.moves if isinstance(move, int)] == [2]
    with pytest.raises(BotError):  # where no rule has a say, a mistake is still its own
        play(rules, [lambda view, rng: Keep()], 1)


def test_a_new_games_ladder_has_the_perfect_bot_where_there_is_one():
    assert list(examples.pig(goal=10).ladder()) == ["random", "look-ahead", "perfect"]
    assert list(examples.pig(goal=10).ladder(3)) == ["random", "look-ahead"]
    assert list(examples.tricks.ladder()) == ["random", "look-ahead"]


def test_look_ahead_holds_at_twenty_in_pig():
    """A roll risks a sixth of the pot to gain 20/6."""

    def choice(*rolls):
        state = after(examples.pig.start(2), *[step for n in rolls for step in (n, "roll")][:-1])
        return look_ahead(state.view(0), Random(0))

    assert (choice(6, 6, 5, 2), choice(6, 6, 5, 4)) == ("roll", "hold")


NIM = """
    @flipkit.new_game(shared={"left": 13})
    def nim(turn):
        "Take up to three. The last stick wins."
        turn.left -= turn.choose(range(1, min(turn.left, 3) + 1))
        turn.end() if turn.left else turn.win()
"""


@pytest.mark.parametrize("name", ["pig", "tricks", "nim"])
def test_look_ahead_beats_random(name):
    game = cell(NIM)["nim"] if name == "nim" else getattr(examples, name)
    wins = [play(game, [random_bot, look_ahead], seed).winners for seed in range(80)]
    assert wins.count((1,)) > 1.4 * wins.count((0,))
