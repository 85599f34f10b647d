"""Exact answers with house rules and for new games, each as a ratio of CPU times in one run.

FLIPKIT_RELEASE may name a folder that holds the last release, to compare the plain game with it.
"""

import json
import os
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from time import process_time
from typing import Any

import numpy as np

import flipkit
from flipkit import flipseven

ROOT = Path(__file__).parent.parent
FEWEST_TURNS = {  # from an independent value iteration
    "WILD": 23.7819933,
    "BONUS_TURN": 18.2741575,
    "BUST": 30.7770382,
    "ROUND_DOWN": 21.3971441,
    "IN_ORDER": 46.4683233,
    "EITHER_SIDE": 21.9265657,
    "DICE": None,
    "TOKENS": 32.5090397,
}
PIG = 0.5305927


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    start = process_time()
    result = work()
    return process_time() - start, result


def quickest(work: Callable[[], object], runs: int = 7) -> float:
    return min(timed(work)[0] for _ in range(runs))


def afresh(call: str, folder: Path | str = ROOT, file: str = __file__) -> Any:
    """Run one of a file's functions in a new process, with the flipkit that a folder holds."""
    code = f"import json, runpy; print(json.dumps(runpy.run_path({file!r})[{call!r}]()))"
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, check=True)
    return json.loads(done.stdout)


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def gallery() -> None:
    plain = quickest(lambda: flipseven.Solution(flipseven.Rules()))
    print(f"The plain solve takes {plain * 1e3:.1f} ms. With no counters, the target is 100 times.")
    for name, known in FEWEST_TURNS.items():
        rules = flipseven.Rules(house=(getattr(flipseven.house, name),))
        seconds, best = timed(lambda rules=rules: flipkit.solve(rules, 1, progress=False))  # type: ignore[misc]
        assert known is None or abs(best.expected_turns - known) < 1e-6, name
        note = "has counters" if name == "TOKENS" else verdict(seconds <= 100 * plain)
        print(f"  {name:<12} {seconds:6.2f} s {seconds / plain:6.0f} times   {note}")


def pig_by_hand(goal: int = 100) -> float:
    """Value iteration on wins[pot, mine, theirs]. A sweep goes down the pots, using new values."""
    wins = np.ones((goal + 6, goal, goal))
    for pot in range(goal):
        wins[pot, : goal - pot] = 0.5
    change = 1.0
    while change > 1e-10:
        before, passed = wins[0].copy(), 1 - wins[0].T
        for pot in reversed(range(goal)):
            going = goal - pot
            roll = (passed[:going] + wins[pot + 2 : pot + 7, :going].sum(axis=0)) / 6
            wins[pot, :going] = np.maximum(roll, passed[pot:]) if pot else roll
        change = abs(wins[0] - before).max()
    return float(wins[0, 0, 0])


def pig_whole_array(goal: int = 100) -> float:
    """The textbook's value iteration: every position is worked out from the last sweep's values."""
    pots, mine = np.ogrid[:goal, :goal]
    is_won, banked = (pots + mine >= goal)[..., None], np.minimum(pots + mine, goal - 1)
    wins, change = np.ones((goal + 6, goal, goal)), 1.0
    wins[:goal] = np.where(is_won, 1, 0.5)
    while change > 1e-10:
        passed = 1 - wins[0].T
        best = (passed + sum(wins[face : goal + face] for face in range(2, 7))) / 6
        best[1:] = np.maximum(best[1:], passed[banked[1:]])
        best = np.where(is_won, 1, best)
        change, wins[:goal] = abs(best - wins[:goal]).max(), best
    return float(wins[0, 0, 0])


def pig_in_short_form() -> tuple[float, float, float]:
    from flipkit.examples import pig

    seconds, best = timed(lambda: flipkit.solve(pig, players=2, progress=False))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, best.first_player_wins, peak / (1e6 if sys.platform == "darwin" else 1e3)


def pig() -> None:
    seconds, wins, megabytes = afresh("pig_in_short_form")
    assert abs(wins - PIG) < 1e-6
    print(f"Pig to 100: {seconds:.1f} s, {megabytes:.0f} MB of 450: {verdict(megabytes < 450)}")
    (plain, one), (tuned, other) = timed(pig_whole_array), timed(pig_by_hand)
    assert max(abs(one - PIG), abs(other - PIG)) < 1e-6
    ratio = seconds / plain
    print(f"  {ratio:.1f} times NumPy value iteration's {plain:.2f} s: {verdict(ratio <= 3)}")
    print(f"  {seconds / tuned:.1f} times one whose sweeps are ordered for Pig ({tuned:.2f} s)")


def plain_games() -> dict[str, float]:
    rules, cards, steady = flipseven.Rules(), flipkit.flipd.Rules(), flipseven.bots.steady
    state = rules.start(2, 0).apply(flipseven.Call("heads")).toss()
    work: dict[str, Callable[[], object]] = {
        "solve": lambda: flipseven.Solution(rules),
        "evaluate": lambda: flipseven.evaluate(steady).expected_turns,
        "hint": lambda: [flipseven.hint(state) for _ in range(100)],
        "win_chances": lambda: [flipseven.win_chances(state) for _ in range(100)],
        "play Flip Seven": lambda: [flipkit.play(rules, [steady] * 2, s) for s in range(40)],
        "play FLIP'D": lambda: [
            flipkit.play(cards, [flipkit.flipd.bots.greedy] * 3, s) for s in range(20)
        ],
    }
    return {name: quickest(each, 5) for name, each in work.items()}


def no_house_rules() -> None:
    if not (release := os.environ.get("FLIPKIT_RELEASE")):
        print("Set FLIPKIT_RELEASE to a folder that holds the last release, to compare with it.")
        return
    runs = [(afresh("plain_games"), afresh("plain_games", release)) for _ in range(3)]
    print("With no house rules, beside the release (5% is noise):")
    for name in runs[0][0]:
        now, then = (min(run[side][name] for run in runs) for side in (0, 1))
        print(f"  {name:<16} {now / then:5.2f} times   {verdict(now <= 1.05 * then)}")


def main() -> None:
    pig()
    no_house_rules()
    gallery()
