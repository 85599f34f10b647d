"""`flipkit.solve`, on games whose answers are known."""

import pickle
import subprocess
import sys
from dataclasses import dataclass, replace
from fractions import Fraction
from types import SimpleNamespace

import cloudpickle
import pytest
from pytest import approx

import flipkit
from flipkit import FlipkitError, examples, flipd, flipseven, play, random_bot, solve
from flipkit.game import Rules, State
from flipkit.solving import limits
from flipkit.solving.solve import perfect_bot
from support.brute_force import decisions, every_turn_left, wins


@dataclass(frozen=True, kw_only=True)
class Nim(Rules):
    """Take one to three. With `slips`, a coin then puts one back on heads."""

    game = "solver-nim"
    seats = range(1, 4)
    heap: int = 10
    slips: bool = False
    is_secret: bool = False

    def start(self, players=2, seed=None):
        return Heap(self, players, [self.heap])


@dataclass(frozen=True)
class Heap(State):
    rules: Nim
    players: int
    left: list  # so that it can't be hashed
    player: int = 0
    tossing: bool = False
    winners: tuple = ()

    def chances(self):
        return dict.fromkeys(("heads", "tails"), Fraction(1, 2)) if self.tossing else {}

    def moves(self):
        return () if self.winners else tuple(self.chances()) or (1, 2, 3)

    def apply(self, move):
        left = self.left[0] + (move == "heads") - (0 if self.tossing else move)
        if left <= 0:
            return replace(self, left=[0], winners=(self.player,))
        if self.rules.slips and not self.tossing:
            return replace(self, left=[left], tossing=True)
        return replace(self, left=[left], tossing=False, player=(self.player + 1) % self.players)

    def view(self, seat):
        left = None if self.rules.is_secret else self.left[0]
        return SimpleNamespace(seat=seat, left=left, moves=self.moves())


@flipkit.new_game(shared={"grid": (None,) * 9}, players=2)
def noughts(turn):
    """Three in a row wins."""
    grid = list(turn.grid)
    grid[turn.choose([at for at in range(9) if grid[at] is None])] = mark = "XO"[turn.player]
    turn.grid = grid
    lines = (
        grid[:3],
        grid[3:6],
        grid[6:],
        grid[::3],
        grid[1::3],
        grid[2::3],
        grid[::4],
        grid[2:7:2],
    )
    if [mark] * 3 in lines:
        turn.win()
    if None not in grid:
        turn.win(turn.seats)
    turn.end()


@flipkit.new_game(shared={"rope": 0}, players=2)
def tug(turn):
    """Pull gently for one step, half of the time. Or heave: two steps on a 3, one back on a 1."""
    if turn.choose("pull", "heave") == "pull":
        steps = turn.roll(2) - 1
    else:
        steps = (-1, 0, 2)[turn.roll(3) - 1]
    turn.rope += -steps if turn.player else steps
    if abs(turn.rope) >= 4:
        turn.win(0 if turn.rope > 0 else 1)
    turn.end()


@pytest.mark.parametrize(("goal", "first"), [(20, 0.6155585), (50, 0.5461508)])
def test_pig_has_its_independent_figures(goal, first):
    best = solve(examples.pig(goal=goal), players=2)  # benchmarks/house.py checks Pig to 100
    assert best.first_player_wins == approx(first, abs=1e-6) and best.draws == 0
    assert best.second_player_wins == approx(1 - first, abs=1e-6)
    if goal == 50:
        assert all(words in best._repr_html_() for words in ("Hold", "Roll", "Your score", "Pot"))


@pytest.mark.parametrize("rules", [tug, examples.pig(goal=8), examples.coin_chase(goal=4, coins=3)])
def test_a_game_with_circles_is_valued_as_the_engine_does(rules):
    truth, best = wins(rules), solve(rules, 2)
    assert best.first_player_wins == approx(truth[rules.start(2)], abs=1e-8)
    for state in decisions(truth):
        values = {move: abs(state.player - truth[state.apply(move)]) for move in state.moves()}
        advice = best.advice(state)
        assert {o.move: o.value for o in advice.options} == approx(values, abs=1e-8)
        assert advice.move == best.bot(state.view(state.player), None)
        assert values[advice.move] == approx(max(values.values()), abs=1e-8)


def test_one_player_takes_the_fewest_turns():
    rules = examples.pig(goal=20)
    assert solve(rules, 1).expected_turns == approx(every_turn_left(rules)[rules.start(1)])
    assert solve(Nim(), 1).expected_turns == 4
    assert solve(Nim(heap=4, slips=True), 1).expected_turns == approx(2)


def test_one_player_who_can_lose_has_a_chance_to_win():
    @flipkit.new_game(each={"doors": 0}, players=1)
    def doors(turn):
        """Get through two doors. Roll a four- or six-sided die at each: a 1 loses."""
        if turn.roll(turn.choose(4, 6)) == 1:
            turn.lose()
        turn.doors += 1
        if turn.doors == 2:
            turn.win()
        turn.end()

    best = solve(doors)
    assert best.chance_to_win == approx(25 / 36) and best.expected_turns == approx(11 / 6)
    assert best.advice(doors.start(1)).cost(4) == approx((5 / 6 - 3 / 4) * 5 / 6)


@pytest.mark.parametrize("heap", range(1, 10))
def test_nim_is_lost_on_a_multiple_of_four(heap):
    best = solve(Nim(heap=heap), 2)
    assert best.first_player_wins == (heap % 4 > 0)
    if heap % 4:
        assert best.advice(Nim(heap=heap).start(2)).move == heap % 4 or heap < 4


def test_noughts_and_crosses_is_a_draw_that_the_bot_never_loses():
    best = solve(noughts)
    assert (best.first_player_wins, best.draws, best.expected_turns) == approx((0, 1, 9))
    assert all(1 in play(noughts, [random_bot, best.bot], seed=s).winners for s in range(20))
    assert "come up most" in best.picture().html


def test_a_player_who_would_lose_stalls_for_ever_and_one_who_can_win_gets_on_with_it():
    @flipkit.new_game(players=2, prize=True)
    def dare(turn):
        """Pass, or open the box."""
        if turn.choose("pass", "open") == "open":
            turn.win() if turn.rules.prize else turn.lose()
        turn.end()

    assert play(dare, [solve(dare).bot] * 2).moves == ("open",)
    assert solve(dare(prize=False)).draws == 1


def test_flip_seven_is_a_game_like_any_other():
    short = flipseven.Rules(goals={2: 2, 5: 1, 7: 1})
    assert solve(short, 2).first_player_wins == approx(0.5391710, abs=1e-6)
    assert solve(short, 1).expected_turns == approx(10.113854, abs=1e-6)
    assert "Reflip misses" in solve(short, 1).picture().html
    fair = flipseven.Rules(coins=2, goals={0: 1, 2: 1}, equal_turns=True)
    best = solve(fair, 2)
    assert best.first_player_wins + best.draws / 2 == approx(wins(fair)[fair.start(2)])


@pytest.mark.parametrize(
    ("rules", "players", "reason"),
    [
        (flipd.Rules(), 2, "nothing hidden"),
        (examples.tricks, 2, "nothing hidden"),
        (Nim(is_secret=True), 2, "add it to view"),
        (Nim(), 3, "one or two players"),
        (examples.pig(goal=5000), 2, "stop at 20,000,000 moves"),
    ],
)
def test_what_cannot_be_solved_is_sent_to_simulate(rules, players, reason):
    with pytest.raises(FlipkitError, match=f"{reason}.*simulate"):
        solve(rules, players, progress=False)
    assert perfect_bot(rules, players) is None


def test_a_class_game_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "FULL", limits.FULL._replace(states=300))
    with pytest.raises(FlipkitError, match="stop at 300 positions"):
        solve(Nim(heap=500))


def test_a_huge_class_game_is_refused_long_before_the_limit(monkeypatch):
    moves, apply = [], Heap.apply

    def wander(heap, move):
        moves.append(move)
        assert len(moves) < 100_000
        return replace(apply(heap, move), left=[heap.left[0] * 2 % 1_000_000_007 + move + 3])

    monkeypatch.setattr(Heap, "apply", wander)
    with pytest.raises(FlipkitError, match="stop at 2,200,000 positions"):
        solve(Nim(heap=77), progress=False)


def test_the_quick_bot_does_not_depend_on_what_was_solved_earlier(monkeypatch):
    monkeypatch.setattr(limits, "QUICK", limits.QUICK._replace(moves=100))
    solve(examples.pig(goal=9), 2)
    assert perfect_bot(examples.pig(goal=9), 2) is None and perfect_bot(Nim(), 2)


def test_progress_rises_and_an_interrupt_leaves_nothing_behind():
    def stop(share):
        if share > 0.3:
            raise KeyboardInterrupt

    rules, shares = examples.pig(goal=12), []
    with pytest.raises(KeyboardInterrupt):
        solve(rules, 2, progress=stop)
    best = solve(rules, 2, progress=shares.append)
    assert len(shares) > 10 and shares == sorted(shares) and shares[-1] == 1
    assert best.first_player_wins == approx(wins(rules)[rules.start(2)])


def test_the_bot_goes_to_a_worker_and_knows_its_own_game():
    rules = examples.pig(goal=20)
    bot = pickle.loads(cloudpickle.dumps(solve(rules, 2).bot))
    assert play(rules, [bot, bot], seed=1).winners
    for other, players in ((rules(goal=30), 2), (rules, 3)):
        with pytest.raises(FlipkitError, match="same rules and the same number of players"):
            play(other, [bot] * players, seed=1)


def test_numpy_waits_until_something_is_solved():
    code = "import sys, flipkit, flipkit.solving.limits; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
