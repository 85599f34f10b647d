"""Each puzzle's answer is checked by other means than found it."""

import re
import subprocess
import sys
from fractions import Fraction
from functools import cache, reduce
from itertools import permutations
from random import Random

import pytest

from flipkit import FlipkitError, flipd, flipseven
from flipkit.flipd import Mystery
from flipkit.flipseven import Keep, Reflip
from flipkit.puzzles import finding
from flipkit.puzzles._proof import is_sure, wins_with
from flipkit.stepping import finish

ENDINGS = ["1", "2", "3", "4", "5", "6", "11", "2027-03-14"]


@cache
def find(game, name):
    return finish(finding(game, name))


def end_of(line):
    return reduce(lambda state, move: state.apply(move), line.moves, line.start)


def test_flip_sevens_answers_and_figures_are_the_full_solvers():
    solution, answers = flipseven.solve(), set()
    for number in range(1, 61):
        puzzle = find("flip-seven", str(number))
        costs = {o.move: o.cost for o in solution.advice(end_of(puzzle.setting)).options}
        assert set(puzzle.best) == {move for move, cost in costs.items() if cost < 1e-9}
        assert costs[puzzle.obvious] > 0.1
        for move in costs.keys() - set(puzzle.best):
            (said,) = re.findall(r"([\d.]+) turns sooner", puzzle.judge(move).words[0])
            assert float(said) == pytest.approx(costs[move], abs=0.0051)
        totals = []
        for _, working, total in puzzle.explain().sums:  # as a student with a calculator would
            terms = re.findall(r"([\d.]+)% × ([\d.]+)", working)
            totals.append(float(total.split()[0]))
            assert sum(float(p) * float(n) / 100 for p, n in terms) == pytest.approx(
                totals[-1], abs=0.02
            )
        assert totals[0] - totals[-1] == pytest.approx(costs[puzzle.obvious], abs=0.011)
        assert "Jackpot" not in repr([puzzle.explain(True), puzzle.judge(puzzle.obvious, True)])
        answers.add(type(puzzle.best[0]))
    assert answers == {Keep, Reflip}  # or "never keep" would solve them all


def every_deal_that_fits(view):
    """Built from the view alone."""
    sizes = [view.mystery_sizes[0], view.mystery_sizes[1], view.hand_sizes[1]]
    pool = [card for card, copies in view.unseen.items() for _ in range(min(copies, sum(sizes)))]
    for cards in dict.fromkeys(permutations(pool, sum(sizes))):
        hidden = iter(cards)
        mine, theirs, hand = ([next(hidden) for _ in range(size)] for size in sizes)
        yield flipd.position(
            [view.hand, hand], view.face_up, [mine, theirs], view.disc, 0, view.rules, last_mover=1
        )


def always_wins(games, rival_turns):
    """Games are filed under the log that both players read, and one move must do for each file."""
    some = games[0]
    if some.winners:
        return all(game.winners == (0,) for game in games)
    if some.player == 0:
        return any(all_win(games, rival_turns, move) for move in some.moves())
    return all_win(games, rival_turns, None)


def all_win(games, rival_turns, my_move):
    files = {}
    for game in games:
        for move in [my_move] if my_move else game.moves():
            after = game.apply(move)
            left = rival_turns - bool(my_move and after.player == 1 and not after.winners)
            if left < 0:
                return False
            files.setdefault((game.describe(move), left), []).append(after)
    return all(always_wins(file, left) for (_, left), file in files.items())


def rival_wins(state, moves_left):
    """Plain minimax, with every card showing."""
    if state.winners or not moves_left:
        return state.winners == (1,)
    ends = (rival_wins(state.apply(move), moves_left - 1) for move in state.moves())
    return any(ends) if state.player == 1 else all(ends)


@pytest.mark.parametrize("name", ENDINGS)
def test_an_endings_answer_wins_for_every_deal_that_fits_and_each_other_move_can_lose(name):
    puzzle = find("flipd", name)
    view = puzzle.setting.start.view(0)
    deals = list(every_deal_that_fits(view))
    assert all(deal.view(0) == view for deal in deals)
    (best,) = puzzle.best
    assert all_win(deals, 2, best)
    assert puzzle.obvious == flipd.bots.greedy(view, Random(1)) != best

    told = puzzle.explain()
    assert f"all {len(deals)} ways" in " ".join(told.words)
    assert told.line.start in deals and told.line.moves[0] == best
    assert end_of(told.line).winners == (0,)
    for move in set(view.moves) - {best}:
        line = puzzle.judge(move).line
        assert line.start in deals and line.moves[0] == move and end_of(line).winners == (1,)
        assert rival_wins(line.start.apply(move), 11)


def test_those_endings_include_each_kind():
    views = [find("flipd", name).setting.start.view(0) for name in ENDINGS]
    assert {(v.mystery_sizes[0], v.hand_sizes[1]) for v in views} == {(0, 0), (1, 0), (0, 1)}


def test_the_risk_of_a_wrong_move_is_counted_from_the_unseen_cards():
    views = {name: find("flipd", name).setting.start.view(0) for name in ENDINGS}
    checked = 0
    for name, view in views.items():
        if view.mystery_sizes[0] or view.hand_sizes[1]:
            continue
        puzzle = find("flipd", name)
        deals = zip(view.unseen.values(), every_deal_that_fits(view), strict=True)
        bad = sum(copies for copies, deal in deals if rival_wins(deal.apply(puzzle.obvious), 7))
        chance = Fraction(bad, sum(view.unseen.values()))
        words = puzzle.judge(puzzle.obvious).words[0]
        said = 100 if "whatever" in words else float(re.search(r"([\d.]+)%", words)[1])
        assert said == pytest.approx(100 * chance, abs=0.06)
        checked += said < 100
    assert checked


def test_a_win_that_takes_a_lucky_guess_is_not_a_proof():
    # Either Mystery card could be the 0 that flips the Disc. Someone who saw them would know which.
    worlds = [
        flipd.position([[], [0]], mystery=[cards, []], disc=[0, 0, 0]) for cards in ([0, 9], [9, 0])
    ]
    assert wins_with(Mystery(0), worlds[:1], 0) and wins_with(Mystery(1), worlds[1:], 0)
    assert not is_sure(worlds, 0)


def test_everybody_gets_these_very_puzzles_without_numpy():
    """A name's puzzle must never change: classes share them, and results are saved under them."""
    code = """
import random, sys
from flipkit.puzzles import GAMES, finding
from flipkit.stepping import finish
random.Random._randbelow = random.Random.getrandbits = None  # these may differ between versions
for game in GAMES:
    for name in ("2027-03-14", "1"):
        puzzle = finish(finding(game, name))
        start = puzzle.setting.start.view(0)
        print(start.needs if game != "flipd" else (start.hand, start.disc), puzzle.best)
assert "numpy" not in sys.modules
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert run.stdout.splitlines() == [
        "(0, 0, 1, 0, 0, 0, 0, 1) (Reflip(matches=0, misses=3),)",
        "(0, 0, 0, 2, 0, 0, 0, 1) (Reflip(matches=0, misses=3),)",
        "((9, 9, 10, 10, 'free-flip'), (10, 9)) (Mystery(0),)",
        "((2, 7, 7, 'turn-around'), (10,)) (Play(2, hand=1),)",
    ], run.stderr


def test_an_unknown_game_is_refused_with_the_choices():
    with pytest.raises(FlipkitError, match="Choose flip-seven or flipd"):
        finding("chess", "1")
