"""A fresh solve: its time, how it grows with the sheets, and icepool on the same question."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

import numpy as np

from flipkit import flipseven
from flipkit.flipseven import Rules, Solution
from flipkit.flipseven.solver.sheets import count_sheets

PEER_RULES = Rules(reflips=0, goals={2: 3, 3: 3, 4: 2, 5: 2, 6: 2, 7: 1})
SIZES = [
    Rules(),
    Rules(goals={2: 9, 3: 7, 4: 6, 5: 5, 6: 4, 7: 2}),
    Rules(goals={2: 13, 3: 11, 4: 9, 5: 9, 6: 5, 7: 4}),
]


def seconds(work: Callable[[], object], runs: int = 7) -> float:
    """The median CPU time."""
    times = []
    for _ in range(runs):
        start = process_time()
        work()
        times.append(process_time() - start)
    return median(times)


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def growth() -> None:
    print("A fresh solve      CPU ms   µs a sheet   peak MB   bytes a sheet")
    for rules in SIZES:
        fresh, sheets = partial(Solution, rules), count_sheets(rules)  # `solve` would remember it
        time, memory = seconds(fresh, 3 if sheets > 100_000 else 7), peak_megabytes(fresh)
        print(
            f"{sheets:>7,} sheets {time * 1e3:>10.1f} {time / sheets * 1e6:>12.2f} "
            f"{memory:>9.1f} {memory / sheets * 1e6:>15.0f}"
        )


def beside_icepool() -> None:
    try:
        import icepool
    except ImportError:
        print('icepool is not installed. Install the "peers" extra to compare with it.')
        return
    counts = list(PEER_RULES.goals)
    matches = PEER_RULES.coins @ icepool.Die([0, 1])

    def tick(sheet: tuple[int, ...], count: int) -> tuple[int, ...]:
        return tuple(max(0, left - (n == count)) for n, left in zip(counts, sheet, strict=True))

    def turn(sheet: tuple[int, ...]) -> object:
        return matches.map(partial(tick, sheet))

    start = process_time()
    blank = icepool.Die([tuple(PEER_RULES.goals.values())])
    answer = float(blank.mean_time_to_absorb(turn, star=False))
    theirs, ours = process_time() - start, seconds(partial(Solution, PEER_RULES))
    if abs(answer - Solution(PEER_RULES).expected_turns) > 1e-9:
        raise SystemExit(f"icepool disagrees: it gives {answer} turns.")
    print(
        f"3,3,2,2,2,1 without reflips: {ours * 1e3:.1f} ms, and icepool {theirs:.1f} s for the "
        f"same answer: {theirs / ours:,.0f} times as fast"
    )


def built_on_it() -> None:
    rules, games, bot = Rules(), 100_000, flipseven.bots.steady
    state, seating = rules.start(7).apply(flipseven.Call("heads")).toss(), np.zeros((games, 2), int)
    jobs: dict[str, Callable[[], object]] = {
        "Solve, list the turns and give seat odds": lambda: Solution(rules).seat_odds(2),
        "Evaluate a bot": lambda: flipseven.evaluate(bot).gap,
        "A hint and seven seats' chances": lambda: (
            flipseven.hint(state),
            flipseven.win_chances(state),
        ),
        f"Tabulate a bot and play {games:,} two-player games": lambda: rules._batch([bot]).play(
            range(games), seating
        ),
    }
    for name, job in jobs.items():
        print(f"{name}: {seconds(job, 3) * 1e3:,.1f} ms")


def main() -> None:
    growth()
    built_on_it()
    beside_icepool()
