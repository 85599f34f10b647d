"""Results that replace earlier ones. The later stands, in whichever order the two arrive."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from flipkit.classroom.codes.result import Result
from flipkit.classroom.codes.values import TAKEN_BACK


def following(earlier: Result | None, result: Result) -> Result:
    """The result, dated after the earlier one even if both were made in the same second."""
    if earlier is None or earlier.made < result.made:
        return result
    return replace(result, made=earlier.made + 1)


def taken_back(result: Result) -> Result:
    """What to keep and send in a result's place, so that it counts no more."""
    if is_taken_back(result):
        return result
    nothing = replace(result, kind=TAKEN_BACK, value=None, nickname="", made=None)  # type: ignore[arg-type]
    return following(result, nothing)


def is_taken_back(result: Result) -> bool:
    return result.kind == TAKEN_BACK


def signed(results: Iterable[Result], author: str, nickname: str) -> Iterator[Result]:
    """What must change for all these results to be this student's, and to count once."""
    latest = {result.key: result for result in results}
    for old in list(latest.values()):
        if is_taken_back(old):
            continue
        new = replace(old, author=author, nickname=nickname)
        if new.key != old.key:
            yield taken_back(old)
            rival = latest.get(new.key)
            if rival and rival.made > old.made and not is_taken_back(rival):
                continue
            new = latest[new.key] = following(rival, new)
        if new != old:
            yield new
