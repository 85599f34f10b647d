"""A default playtest, and lesson 12's tests for one student, as ratios of CPU time to the release.

FLIPKIT_RELEASE names a folder that holds the last release. Each side runs in a new process, and
the two take turns, so that a busy machine slows them alike. Their results must be the same.
"""

import os
from collections import deque
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import flipkit
from flipkit import flipd

RUNS = 5
GOALS = ("minutes", "seat", "skill", "stalls")
WITH_A_CARD = flipd.Rules(lucky=(*flipd.Rules().lucky, flipd.GIFT))
DESIGNS = (
    flipd.Rules(),
    WITH_A_CARD.tweak(mystery=6),
    WITH_A_CARD.tweak(mystery=8, hand_first=True),
)
"""The fewest tests that finish the lesson: the standard game, then two of the student's own."""


def measured(work: Callable[[], object]) -> tuple[float, object]:
    flipkit.playtest(flipd.Rules(), games=2, progress=False)  # so that no import is timed
    start = process_time()
    result = work()
    return process_time() - start, result


def figures(report: Any, names: Any) -> list[list[float]]:
    return [[e.value, e.low, e.high] for e in (report[name].estimate for name in names)]


def default_playtest() -> object:
    def work() -> object:
        report = flipkit.playtest(flipd.Rules(), seed=1, progress=False)
        return figures(report, report), report["skill"].sentence

    return measured(work)


def lesson_12() -> object:
    """The release's workshop ran a whole playtest, with these settings."""
    test: Any
    if (Path(flipkit.__file__).parent / "course").is_dir():
        import_module("flipkit.course").load(12)
        test = import_module("flipkit_lesson_12.brief").reports
    else:

        def test(rules: flipd.Rules, games: int, seed: int) -> Any:
            return flipkit.playtest.steps(
                rules, 4, games, seed, max_moves=1000, seconds_per_move=60
            )

    def work() -> object:
        tests = (test(rules, 500, seed) for seed, rules in enumerate(DESIGNS))
        return [figures(deque(reports, 1)[0], GOALS) for reports in tests]

    return measured(work)


def main() -> None:
    from benchmarks.house import afresh, verdict

    if not (release := os.environ.get("FLIPKIT_RELEASE")):
        print("Set FLIPKIT_RELEASE to a folder that holds the last release, to compare with it.")
        return
    for title, call in ("playtest(flipd.Rules())", "default_playtest"), ("Lesson 12", "lesson_12"):
        runs = [(afresh(call, file=__file__), afresh(call, release, __file__)) for _ in range(RUNS)]
        assert all(now[1] == then[1] for now, then in runs), f"{title} has other results"
        ratio = median(now[0] / then[0] for now, then in runs)
        now, then = (median(run[side][0] for run in runs) for side in (0, 1))
        print(
            f"{title}: {now:.2f} s of CPU beside the release's {then:.2f} s, with the same results."
            f" That is {ratio:.2f} times, and the target is 0.5: {verdict(ratio <= 0.5)}"
        )
