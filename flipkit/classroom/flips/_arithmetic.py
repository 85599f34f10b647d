"""Rows and columns that only sum up the others, found by adding up."""

import re
from collections.abc import Collection, Sequence
from statistics import mode

from flipkit.classroom.flips.cells import mark, stem, whole_number

_EVERYONE = re.compile(r"\b(class|all|every\w+|overall|(al)?together|combined|both|total|sum)\b")
_FEW_BITS = re.compile("[ 01]{0,5}")  # these add up by chance too often to ask about
_LONGEST = 300  # in a longer list, only the last lines are tried


def summaries(
    labels: Sequence[str], lines: Sequence[Sequence[str]], known: Collection[int] = ()
) -> dict[int, tuple[str, bool]]:
    """Why a row or column seems to sum up others, and if that is sure. The `known` ones do."""
    found = dict.fromkeys(known, ("a total, or not observed", True))
    if len(lines) < 3 or not lines[0]:
        return found
    values = [[whole_number(cell) or 0 for cell in line] for line in lines]
    stems, last = list(map(stem, labels)), len(lines) - 1
    usual, named = mode(stems), 3 * stems.count("") <= len(stems)
    numbered = "#" in usual and 2 * stems.count(usual) > len(stems)
    for index in range(0 if last < _LONGEST else last - 2, last + 1):
        label, at_end = stems[index], index > last - 3 or index == 0
        odd = numbered or bool(_EVERYONE.search(label)) if label else named
        odd |= label in ("max", "min") and {"max", "min"} <= set(stems)
        is_data = (label == usual and numbered) or not (odd or at_end or max(values[index]) > 7)
        if index in known or is_data or _FEW_BITS.fullmatch("".join(map(mark, lines[index]))):
            continue
        above = [i for i in range(index) or range(1, last + 1) if not found.get(i, (0, 0))[1]]
        since = max((i for i in found if i < index), default=-1)  # for a subtotal
        after_total = len(above) > 1 and since == index - 1 >= 0
        same_size = sum(values[index]) == sum(sum(values[i]) for i in above)  # "Fair coin, 15, 15"
        if (at_end and odd) or (after_total and (same_size or index > last - 2)):
            found[index] = "a kind of total", same_size
        may_be_mean = named and index == last and stems.count(label) == 1
        for others in (above, [i for i in above if i > since]):
            verdict = _verdict(lines[index], [values[i] for i in others], odd, at_end, may_be_mean)
            if verdict and (verdict[1] or not found.get(index, (0, 0))[1]):
                found[index] = verdict
    return found


def _verdict(
    line: Sequence[str], others: list[list[int]], odd: bool, at_end: bool, may_be_mean: bool
) -> tuple[str, bool] | None:
    """An `odd` line's label is unlike the rest. Small numbers often add up by chance."""
    pairs = [(cell, sum(rest)) for cell, *rest in zip(line, *others, strict=True) if cell]
    if len(others) < 2 or not pairs:
        return None
    numbers = [whole_number(cell) or 0 for cell, _ in pairs]
    sums = [whole_number(cell) == total for cell, total in pairs]
    means = [_is_mean(cell, total / len(others), odd or any(sums)) for cell, total in pairs]
    agree, large = sum(map(min, sums, numbers)), max(numbers) > 7
    if agree and all(map(max, sums, means)) and (odd or at_end or large):
        sure = agree > 3 or (large and agree * len(others) > 3 and (at_end or agree > 1))
        return "the sum of the others", odd or sure
    rounded = any(re.search(r"[.,]0*[1-9]", cell) for cell, _ in pairs)
    if all(means) and (odd or rounded or may_be_mean):
        return "the mean of the others", odd or rounded
    if large and at_end and (2 * agree > len(pairs) or sum(numbers) == sum(t for _, t in pairs)):
        return "as large as all the others together", odd
    return None


def _is_mean(cell: str, mean: float, roughly: bool) -> bool:
    number = re.fullmatch(r"(\d{1,12})(?:[.,](\d{1,9})\d*)?%?", cell)
    digits = (number and number[2]) or ("" if roughly else "000")
    return bool(number and abs(float(f"{number[1]}.{digits}") - mean) < 0.51 / 10 ** len(digits))
