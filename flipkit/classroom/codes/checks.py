"""The check before and after, from a class's results in place of its hand-ins."""

from collections.abc import Iterable

from flipkit.classroom.codes.result import Result
from flipkit.course.before_after.change import ClassCheck
from flipkit.course.before_after.question import POOLED, from_pooled
from flipkit.course.outline import checks
from flipkit.course.work import Work


def forms_by_activity() -> dict[str, int]:
    return {f"{form.number}-{POOLED}": form.number for form in checks()}


def check_in(results: Iterable[Result]) -> ClassCheck:
    forms = forms_by_activity()
    return ClassCheck(
        Work(number, result.nickname, result.author, predictions=from_pooled(result.value))
        for result in results
        if (number := forms.get(result.activity)) and result.kind == "tally"
    )
