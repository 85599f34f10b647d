"""A class's check in words and tables, which the pages and the commands all show."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from flipkit.course.before_after.change import SECURE, ClassCheck, Finding, Tally
from flipkit.course.before_after.scores import score
from flipkit.course.outline import Entry, written
from flipkit.course.syllabus import all_needed
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.probability import Estimate, percent
from flipkit.probability.formats import rounded
from flipkit.words import count_of, listed

FEWEST_ON_A_PAGE = 5
"""Students can open the pages too, and the marks of one or two would give away the key."""
TITLE = "The check, before and after"
_NOT_VALIDATED = (
    "This check has not been validated. Each misconception has one question, a guess is right one "
    "time in four, and the two forms may not be equally hard. Use it to plan, and not to grade."
)
_INTERVALS = (
    "Brackets hold a 95% interval. Even if nothing changed, about one row in twenty would seem to "
    "have. A change doesn't show what caused it."
)


def for_a_page(check: ClassCheck) -> dict[str, Any] | None:
    if not check.students:
        return None
    told = {"title": TITLE, "who": who(check)}
    if why := _why_hidden(check):
        return told | {"hidden": why}
    advised = next((each.lesson.name for each in check.to_teach()), None)
    rows = [_row(each) for each in check.findings]
    return told | {"advice": advice(check), "page": advised, "rows": rows, "notes": notes(check)}


def must_be_fit_for_a_page(check: ClassCheck) -> None:
    if why := _why_hidden(check):
        raise FlipkitError(why)


def as_text(check: ClassCheck) -> str:
    lines = [f"{TITLE}. {who(check)}"]
    for row in map(_row, check.findings):
        forms = [f"{form} {row[form]['right']}" for form in ("before", "after") if row[form]]
        change = f" Change: {row['change']['text']}." if row["change"] else ""
        lines.append(f"  {row['misconception']} ({row['lesson']})")
        lines.append(f"    Right {', '.join(forms)}.{change}")
    return "\n".join([*lines, advice(check), *notes(check)])


def who(check: ClassCheck) -> str:
    counts = {
        "both forms": check.did_both,
        "only the check before": check.did_before - check.did_both,
        "only the check after": check.did_after - check.did_both,
    }
    return listed(f"{count_of(n, 'student')} did {what}" for what, n in counts.items() if n) + "."


def advice(check: ClassCheck) -> str:
    if not (weak := check.to_teach()):
        return f"At least {percent(SECURE, 0)} got each question right, so no lesson stands out."
    first, weakest = weak[0], min(weak, key=lambda each: each.latest.share.value)
    said = (
        f"Teach next: {_named(first.lesson)}. It is the first in teaching order whose question "
        f"fewer than {percent(SECURE, 0)} got right: {_right(first.latest)}, at their latest try."
    )
    if needed := all_needed(first.lesson, written()):
        numbers = listed(f"lesson {each.number}" for each in needed)
        said += f" It builds on {numbers}, so begin there if the class hasn't had that."
    if weakest is not first:
        said += f" The weakest is {_named(weakest.lesson)}, with {_right(weakest.latest)} right."
    return said


def notes(check: ClassCheck) -> list[str]:
    return [*_on_the_change(check), *_on_names(check), _NOT_VALIDATED]


def class_table(check: ClassCheck) -> list[list[object]]:
    counts = ("right", "chose the misconception", "answered")
    head = [f"{form}: {count}" for form in ("Before", "After") for count in counts]
    rows: list[list[object]] = [
        ["Misconception", "Lesson", *head, "Change (points)", "95% from", "95% to"]
    ]
    for each in check.findings:
        change = _points(each.change) if each.change else [None] * 3
        lesson = each.lesson
        rows.append([lesson.misconception, lesson.number, *each.before, *each.after, *change])
    for note in (who(check), advice(check), *notes(check)):
        rows.append([note])
    return rows


def student_table(check: ClassCheck) -> list[list[object]]:
    def cells(work: Work | None) -> list[object]:
        return [*score(work)] if work else [None] * 3

    counts = ("right", "answered", "out of")
    head: list[object] = [f"{form}: {count}" for form in ("Before", "After") for count in counts]
    rows = ([each.name, *cells(each.before), *cells(each.after)] for each in check.students)
    return [["Name", *head], *rows]


def _why_hidden(check: ClassCheck) -> str:
    if all(not 0 < n < FEWEST_ON_A_PAGE for n in (check.did_before, check.did_after)):
        return ""
    return (
        f"Marks show once each form that is here has {FEWEST_ON_A_PAGE} students, since a student "
        "can open this page too. For a smaller group, use flipkit mark or flipkit pool."
    )


def _on_the_change(check: ClassCheck) -> Iterator[str]:
    if not (check.did_before and check.did_after):
        yield "Add the other form's work as well, to see the change."
        return
    if not check.is_paired:
        yield (
            "Few students could be matched by name, so the forms are compared as two separate "
            "groups. A difference may only reflect who was there."
        )
    elif check.did_both < len(check.students):
        yield "Those who did only one form count in the advice, but not in the change."
    yield f"A question that was left blank isn't counted. {_INTERVALS}"


def _on_names(check: ClassCheck) -> Iterator[str]:
    for form in ("before", "after"):
        names = Counter(each.name for each in check.students if each.name and getattr(each, form))
        if twice := [name for name, count in names.items() if count > 1]:
            yield (
                f"More than one check {form} is signed {listed(twice)}. Each is counted, as "
                "a different student's. If one was a second try, leave it out."
            )


def _row(finding: Finding) -> dict[str, Any]:
    def form(tally: Tally) -> dict[str, Any] | None:
        return {"right": _right(tally), "tempted": tally.tempted} if tally.of else None

    change = None
    if finding.change:
        value, low, high = _points(finding.change)
        text = f"{value:+} points ({low:+} to {high:+})".replace("-", "−").replace("+0", "0")
        change = {"text": text, "value": value, "low": low, "high": high}
    return {
        "misconception": finding.lesson.misconception,
        "lesson": finding.lesson.label,
        "before": form(finding.before),
        "after": form(finding.after),
        "change": change,
    }


def _points(change: Estimate) -> list[int]:
    return [int(rounded(100 * each)) for each in (change.value, change.low, change.high)]


def _right(tally: Tally) -> str:
    return f"{tally.right} of {tally.of}"


def _named(lesson: Entry) -> str:
    return f"“{lesson.title}” ({lesson.label.lower()})"
