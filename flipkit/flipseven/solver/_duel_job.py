"""Getting a duel's table, from the disk or by solving it, in steps that can be stopped."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from flipkit.flipseven.rules import Rules
from flipkit.flipseven.solver import _pairs
from flipkit.flipseven.solver._cache import CacheFile
from flipkit.flipseven.solver.sheets import Array, count_sheets, sheets_in_words
from flipkit.flipseven.solver.solve import solve
from flipkit.solving.limits import Unsolvable, check_progress
from flipkit.stepping import Progress, Steps

MAX_DUEL_SHEETS = 12_000


def why_no_duel(rules: Rules) -> str:
    if rules.equal_turns:
        return (
            "a duel can't be solved with equal_turns. "
            "Switch it off, or use flipseven.solve(rules).seat_odds(2)."
        )
    if count_sheets(rules) > MAX_DUEL_SHEETS:
        return (
            f"these goals make {sheets_in_words(rules)}, and a duel stops at "
            f"{MAX_DUEL_SHEETS:,}. Use fewer boxes, or flipseven.solve(rules).seat_odds(2)."
        )
    return ""


_unsaved: dict[str, Array] = {}
"""The last table that could not be written, by its path, so that it isn't solved again."""


def get_table(rules: Rules, progress: Progress) -> Steps[Array]:
    if problem := why_no_duel(rules):
        raise Unsolvable(problem, fault=problem.partition(". ")[0])
    check_progress(progress)
    file = CacheFile(rules)
    table = file.open()
    if table is None:
        table = _unsaved.get(str(file.path))
    if table is None:
        table = yield from _solve(rules, file, progress)
    if callable(progress):
        progress(1.0)
    return table


def _solve(rules: Rules, file: CacheFile, progress: Progress) -> Steps[Array]:
    _unsaved.clear()
    solo = solve(rules)
    table = np.empty((solo._sheets.size,) * 2, "<f4")
    with _reporter(progress) as report:
        for share in _pairs.fill(table, solo):
            report(share)
            yield share
            if (saved := file.open()) is not None:  # another kernel got there first
                return saved
    if sys.platform != "emscripten":  # a browser's files are in memory, so it would only be a copy
        yield from file.save(table)
    if (saved := file.open()) is not None:
        return saved
    _unsaved[str(file.path)] = table
    return table


@contextmanager
def _reporter(progress: Progress) -> Iterator[Callable[[float], object]]:
    if callable(progress):
        yield progress
    elif progress is False:
        yield lambda share: None
    else:
        from tqdm.auto import tqdm

        layout = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left"
        delay = 0 if progress else 0.5
        with tqdm(desc="Solving the duel", total=1000, bar_format=layout, delay=delay) as bar:
            yield lambda share: bar.update(int(share * 1000) - bar.n)
