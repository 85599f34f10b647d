"""What the page shows of a sheet, and of its flips."""

from bisect import bisect_left
from typing import Any

from flipkit.classroom.flips import Flips
from flipkit.classroom.flips.cells import shortened
from flipkit.classroom.flips.read import Account
from flipkit.classroom.flips.reading import ROLES, Reading
from flipkit.probability import charts, percent
from flipkit.probability.formats import number
from flipkit.words import count_of
from flipkit.workbook import Cell

_ROWS, _COLUMNS = 40, 20  # at a time, so that a big sheet is as quick as a small one
_SEQUENCES = 4
_COINS = 60
_SKIPPED = 500


def sheet_preview(account: Account, name: str, corner: Cell) -> dict[str, Any]:
    """A window on a sheet from this corner on, with what became of each cell. No empty rows."""
    sheet, reading = account.sheets[name], account.readings.get(name, Reading())
    left_out, numbers = account.left_out.get(name, {}), list(sheet.lines)
    width = max((len(line.marks) for line in sheet.lines.values()), default=0)
    start = max(0, min(bisect_left(numbers, corner[0]), len(numbers) - _ROWS))
    left = max(0, min(corner[1], width - _COLUMNS))
    columns = range(left, min(width, left + _COLUMNS))

    def shown(cell: Cell) -> list[str]:
        text = shortened(sheet.text(cell), 60 if width == 1 else 24)
        if use := reading.counted.get(cell):
            return [text, use.role, f"counted as {ROLES[use.role]}"]
        reason = left_out.get(cell) or (cell in reading.skipped and reading.skipped[cell].reason)
        role = "out" if reason and reason != "a heading" else ""  # a heading did its job
        return [text, role, f"left out: {reason}" if reason else ""]

    rows = numbers[start : start + _ROWS]
    return {
        "name": name,
        "names": [each for each in account.sheets if account.sheets[each].lines],
        "columns": list(columns),
        "rows": [[row, [shown((row, column)) for column in columns]] for row in rows],
        "earlier": numbers[max(0, start - _ROWS)] if start else None,
        "height": numbers[-1] if numbers else 0,
        "width": width,
    }


def flips_preview(flips: Flips) -> dict[str, Any]:
    share = percent(flips.heads / flips.flips)
    counts = {"flip": flips.flips, "head": flips.heads, "tail": flips.tails}
    figures = [[f"{n:,}", thing if n == 1 else f"{thing}s"] for thing, n in counts.items()]
    figures[1][1] += f" ({share})"
    if flips.longest_run:
        figures.append([f"{flips.longest_run:,}", "longest run"])
    shown = flips.sequences[:_SEQUENCES]
    coins = [sequence[: _COINS // min(2, len(shown))] for sequence in shown]
    unseen = flips.flips - sum(map(len, coins))
    return {
        "figures": figures,
        "assumed": flips._assumed,
        "coins": coins,
        "more": f"and {count_of(unseen, 'more flip')}" if coins and unseen else "",
        "chart": _tally_chart(flips),
        "notes": [note for note in flips.notes if note != flips._assumed][:60],
        "skippedTitle": f"{count_of(len(flips.skipped), 'cell')} skipped",
        "skipped": flips._skipped_lines(_SKIPPED),
    }


def _tally_chart(flips: Flips) -> str:
    if not flips.tally or not flips.coins:
        return ""
    throws = {heads: flips.tally.get(heads, 0) for heads in range(min(flips.coins, 50) + 1)}
    return charts.bars(
        throws | dict(flips.tally),
        title=f"Heads in each throw of {flips.coins} coins",
        x_label="Heads",
        y_label="Throws",
        y_format=number,
        height=9,
    ).html
