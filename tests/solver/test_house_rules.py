"""Flip Seven's solvers under house rules, against published figures and a brute force."""

import asyncio
import pickle
from random import Random

import pytest
from pytest import approx

import flipkit
from flipkit import FlipkitError, flipseven, play, random_bot, simulate
from flipkit.flipseven import Call, Keep, Rules, bots, duel, evaluate, house, solve, win_chances
from flipkit.flipseven.solver.chances import preparing
from flipkit.flipseven.solver.duel import can_duel, duel_async
from flipkit.stepping import finish
from support.brute_force import decisions, every_turn_left, wins

SHORT = Rules(goals={2: 2, 5: 1, 7: 1})
TINY = Rules(coins=2, goals={0: 1, 2: 1})
SMALL = Rules(coins=3, goals={1: 2, 3: 1})


@flipseven.after_scoring
def gamble(turn):
    """After a miss you may roll: a 3 ticks a box of your choice, and a 1 loses a turn."""
    if turn.ticked is None and turn.choose("stay", "roll") == "roll":
        face = turn.roll(3)
        if face == 3:
            turn.tick(turn.pick_box(turn.open_boxes))
        elif face == 1:
            turn.sit_out()


@flipseven.after_throw(each={"nudges": 1})
def nudge(turn):
    """Once a game, turn a miss over."""
    if turn.nudges and turn.misses and turn.choose("no", "yes") == "yes":
        turn.nudges -= 1
        turn.matches += 1


@flipseven.after_scoring
def tails_pays(turn):
    """Tick after calling tails, and go again."""
    if turn.call == "tails" and turn.ticked is not None:
        turn.go_again()


@flipseven.after_scoring(each={"blanks": 0})
def mercy(turn):
    """Three blank turns in a row win."""
    turn.blanks = turn.blanks + 1 if turn.ticked is None else 0
    if turn.blanks == 3:
        turn.win()


@flipseven.before_turn
def one_more_coin(turn):
    """With one box left, you may add a coin."""
    if turn.boxes_left == 1 and turn.choose("no", "yes") == "yes":
        turn.coins += 1


@flipseven.before_game
def head_start(turn):
    """Toss a coin before the game: heads ticks a box of your choice, if you need over two."""
    if turn.toss() == "heads" and turn.boxes_left > 2:
        turn.tick(turn.pick_box(turn.open_boxes))


OWN = {
    "a choice, a die and a lost turn": [gamble],
    "a counter": [nudge],
    "the call matters": [tails_pays],
    "an early end": [mercy],
    "more coins": [one_more_coin],
    "before the game": [head_start],
    "dice": [house.DICE.tweak(sides=3)],
    "unticks and bonus goes": [house.BUST, house.BONUS_TURN.tweak(least=2), house.WILD],
    "several": [house.TOKENS.tweak(tokens=1), gamble, house.EITHER_SIDE],
}
own_rules = pytest.mark.parametrize("rules", OWN.values(), ids=OWN)


@pytest.mark.parametrize(
    ("name", "standard", "short"),
    [
        ("WILD", 23.7819933, 10.0418035),
        ("BONUS_TURN", 18.2741575, 8.6436522),
        ("BUST", 30.7770382, 17.2282327),
        ("ROUND_DOWN", 21.3971441, 8.2363278),
        ("IN_ORDER", 46.4683233, 13.5040180),
        ("EITHER_SIDE", 21.9265657, 7.3557319),
        ("TOKENS", None, 15.8075254),  # benchmarks/house.py checks the standard sheet's
    ],
)
def test_the_gallery_has_its_independent_figures(name, standard, short):
    rule = [getattr(house, name)]
    assert solve(SHORT.tweak(house=rule)).expected_turns == approx(short, abs=1e-6)
    if standard:
        assert solve(Rules(house=rule)).expected_turns == approx(standard, abs=1e-6)


@pytest.mark.parametrize(("name", "first"), [("CATCH_UP", 0.5044565), ("STEAL", 0.5451368)])
def test_rules_between_players_are_a_duel_and_never_a_solo(name, first):
    rules = SHORT.tweak(house=[getattr(house, name)])
    assert can_duel(rules) and duel(rules).first_player_wins == approx(first, abs=1e-6)
    assert flipkit.solve(rules, players=2).first_player_wins == approx(first, abs=1e-6)
    assert win_chances(rules.start(2))[0] == approx(first, abs=1e-6)
    assert "win most often" in flipseven.hint(rules.start(2)).assumes
    for ask in (solve, lambda r: evaluate(bots.steady, r), lambda r: win_chances(r.start(3))):
        with pytest.raises(FlipkitError, match=r"depends on the others'.*simulate"):
            ask(rules)
    large = Rules(house=rules.house)
    assert not can_duel(large)
    with pytest.raises(FlipkitError, match=r"5,040 different sheets.*interval"):
        duel(large)


@own_rules
@pytest.mark.parametrize("p_heads", [0.5, 0.6])
def test_every_move_is_valued_as_the_engine_does(rules, p_heads):
    rules = SMALL.tweak(house=rules, p_heads=p_heads)
    truth, best = every_turn_left(rules), solve(rules)
    assert best.expected_turns == approx(truth[rules.start(1)], abs=1e-8)
    assert best.turns.mean == approx(best.expected_turns)
    assert best.turns.sd == approx(best.sd)
    for state in decisions(truth)[::3]:
        afters = {move: state.apply(move) for move in state.moves()}
        values = {move: truth[after] + after._pause.turns_ended for move, after in afters.items()}
        advice = flipseven.hint(state)
        assert {o.move: o.value for o in advice.options} == approx(values, abs=1e-8)
        assert advice.move == best.bot(state.view(0), None)
        assert values[advice.move] == approx(min(values.values()), abs=1e-8)


@own_rules
def test_evaluate_follows_a_bot_that_minds_its_call(rules):
    def arbitrary(view, rng):
        seen = (view.needs, view.call, view.matches, view.reflips_left, view.moves)
        return Random(repr(seen)).choice(view.moves)

    rules = SMALL.tweak(house=rules)
    mine = evaluate(arbitrary, rules)
    assert mine.expected_turns == approx(every_turn_left(rules, arbitrary)[rules.start(1)])
    assert sum(habit.total for habit in mine.habits) == approx(mine.gap) and mine.gap > 0
    assert "should" in repr(mine.mistakes[0]) and "costliest" in mine._repr_html_()


@own_rules
def test_live_chances_and_the_review_hold_at_a_table_of_two(rules):
    rules = TINY.tweak(house=rules, goals={0: 1, 2: 2} if head_start in rules else TINY.goals)
    best = solve(rules)
    truth = wins(rules, bot=best.bot)
    assert best.seat_odds(2)[0] == approx(truth[rules.start(2)], abs=1e-9)
    for state in list(truth)[:: 1 + len(truth) // 40]:
        assert win_chances(state)[0] == approx(truth[state], abs=1e-5)
    record = play(rules, [best.bot, random_bot], seed=3)
    review = flipseven.review(rules, 2, record.moves)
    for seat in review.seats:
        assert seat.expected - seat.luck - seat.decisions == approx(seat.taken + seat.to_go)
    assert review.seats[0].decisions == 0 and review.seats[record.winners[0]].to_go == 0


@pytest.mark.parametrize(
    "changes",
    [
        {"house": [house.STEAL, house.CATCH_UP]},
        {"house": [house.TEN_ROUNDS.tweak(rounds=2)]},
        {"house": [gamble], "p_heads": 0.7},
        {"house": [house.BONUS_TURN.tweak(least=2)], "equal_turns": True},
    ],
)
def test_a_duel_values_every_position_as_the_engine_does(changes):
    rules = TINY.tweak(**changes)
    truth, solved = wins(rules), asyncio.run(duel_async(rules))
    assert solved.first_player_wins + solved.draws / 2 == approx(truth[rules.start(2)], abs=1e-8)
    for state in list(truth)[::5]:
        assert win_chances(state, duel=solved)[0] == approx(truth[state], abs=1e-8)
    for state in decisions(truth)[::5]:
        values = {move: abs(state.player - truth[state.apply(move)]) for move in state.moves()}
        assert {o.move: o.value for o in solved.advice(state).options} == approx(values, abs=1e-8)


def test_a_long_wait_has_the_geometric_distribution():
    best = solve(Rules(coins=4, goals={4: 1}, reflips=0, house=[house.DICE]))
    p = 1 / 6**4
    assert best.expected_turns == approx(1 / p) and best.tick_chances({4: 1}) == approx({4: p})
    assert best.turns[1000] == approx(p * (1 - p) ** 999)
    assert best.seat_odds(2)[0] == approx(1 / (2 - p), abs=1e-9)


def test_a_sheet_that_the_rules_never_lead_to_has_figures_too():
    best = solve(SHORT.tweak(house=[house.IN_ORDER]))
    assert best.turns_from({2: 1}) == approx(solve(SHORT).turns_from({2: 1}))


def test_a_counter_with_no_end_is_followed_as_far_as_it_matters():
    def streak_rule(most):
        @flipseven.after_scoring(each={"blanks": 0})
        def streak(turn):
            """After two blank turns in a row, you get one more reflip."""
            turn.blanks = min(turn.blanks + 1, most) if turn.ticked is None else 0

        @flipseven.before_turn(each={"blanks": 0})
        def pity(turn):
            """That is the reflip."""
            turn.reflips += turn.blanks >= 2

        return Rules(coins=2, goals={1: 2}, house=[streak + pity])

    capped = streak_rule(3)
    assert solve(streak_rule(10**9)).expected_turns == approx(
        every_turn_left(capped)[capped.start(1)]
    )


def test_a_sheet_that_cannot_be_finished_says_which_box():
    @flipseven.before_scoring
    def no_sevens(turn):
        """Seven matches tick nothing."""
        turn.boxes = [box for box in turn.boxes if box != 7]

    with pytest.raises(FlipkitError, match="never be finished: the boxes for 7 matches"):
        solve(SHORT.tweak(house=[no_sevens]))


def test_a_game_that_can_be_lost_has_a_chance_and_no_average():
    @flipseven.after_scoring
    def sudden_death(turn):
        """Tick nothing, and you lose."""
        if turn.ticked is None:
            turn.lose()

    best = solve(Rules(goals={7: 2}, house=[sudden_death]))
    assert best.chance_to_win == approx(0.75**14) and "Chance to win" in best._repr_html_()
    with pytest.raises(FlipkitError, match="chance_to_win"):
        _ = best.expected_turns


def test_nothing_gives_the_standard_games_figure():
    @flipseven.before_turn
    def second_seat(turn):
        """The second player has one more reflip."""
        turn.reflips += turn.player == 1

    with pytest.raises(FlipkitError, match="depends on the others'"):
        solve(SHORT.tweak(house=[second_seat]))
    wild = SHORT.tweak(house=[house.WILD])
    for ask in (flipseven.turn_tree, lambda rules: flipseven.best_chance(rules, 7)):
        with pytest.raises(FlipkitError, match="only the usual turn"):
            ask(wild)
    with pytest.raises(FlipkitError, match="other rules"):
        solve(SHORT).advice(wild.start(1))
    table = [bots.never_reflip] * 2
    assert wild._batch(table) is None
    easy = simulate(SHORT.tweak(house=[house.ROUND_DOWN], goals={0: 3}), table, games=10, seed=1)
    assert "100" in repr(easy)  # any count ticks a 0, so the first player always wins


def test_a_number_changed_in_the_notebook_is_noticed():
    least = 3

    @flipseven.before_scoring
    def any_box_above(turn):
        """A high count is wild."""
        if turn.matches >= least:
            turn.boxes = turn.open_boxes

    rules = SMALL.tweak(house=[any_box_above])
    assert solve(rules).expected_turns > 3
    least = 0
    assert solve(rules).expected_turns == approx(3)


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (random_bot, "uses chance"),
        (lambda view, rng: view.moves[-view.seat], "different seats"),
        (lambda view, rng: view.moves[-len(view.sheets)], "other players"),
    ],
)
def test_a_bot_with_no_table_is_sent_to_simulate(bot, reason):
    with pytest.raises(FlipkitError, match=f"{reason}.*simulate"):
        evaluate(bot, SMALL.tweak(house=[house.WILD]))


def test_a_bot_that_never_finishes_is_told_where_it_sticks():
    @flipseven.before_scoring
    def tails_only(turn):
        """Only a call of tails can tick a box."""
        if turn.call == "heads":
            turn.boxes = []

    mine = evaluate(
        lambda v, rng: Keep() if v.call else Call("heads"), SMALL.tweak(house=[tails_only])
    )
    assert mine.expected_turns == float("inf") and mine.stuck == (0, 2, 0, 1)
    assert "never finishes" in mine._repr_html_()


@pytest.mark.parametrize("name", ["WILD", "STEAL", "DICE"])
@pytest.mark.parametrize("players", [2, 3])
def test_every_opponent_plays_legally_and_can_go_to_a_worker(name, players):
    rules = SMALL.tweak(house=[getattr(house, name)])
    shares = []
    finish(preparing(rules, players), shares.append)
    assert shares == sorted(shares)
    levels = flipseven.opponents(rules, players)
    for level in levels.values():
        assert play(rules, [pickle.loads(pickle.dumps(level.bot))] * players, seed=1).winners
    assert ("wins most often" in levels["perfect"].description) == (players == 2)
