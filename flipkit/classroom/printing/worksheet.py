"""A lesson's worksheet. Nothing here reads a question's answer."""

from collections.abc import Iterable
from itertools import count

from flipkit.classroom.printing._document import Printable, heading, page, ruled
from flipkit.course import Question, Table
from flipkit.course.loading import load
from flipkit.course.outline import Entry, entry, written
from flipkit.course.prose import cell_to_html, to_html
from flipkit.course.script import Script
from flipkit.errors import FlipkitError
from flipkit.markup import Markup, join, tag

_SHORT_OPTIONS = 70  # letters that fit on one line
_SHORT_LABEL = 24


def lesson_pages(number: int | None, rubric_only: bool) -> tuple[str, list[Markup]]:
    """A title and the pages, for one lesson or (with None) for all."""
    lessons = written() if number is None else [entry(number)]
    if rubric_only:
        if not (marked := [lesson for lesson in lessons if lesson.has_rubric]):
            others = "".join(f" Lesson {e.number} has one." for e in written() if e.has_rubric)
            which = "the course" if number is None else f"lesson {number}"
            raise FlipkitError(f"{which} has no rubric.{others}")
        return "Rubric", [_rubric(lesson) for lesson in marked]
    title = "Worksheets" if number is None else f"{lessons[0].label} worksheet"
    return title, [worksheet_page(load(lesson.number)) for lesson in lessons]


def worksheet_of(script: Script) -> Printable:
    return Printable(f"{script.entry.label} worksheet", "a4", (worksheet_page(script),))


def worksheet_page(script: Script) -> Markup:
    title = heading(script.entry.label, script.entry.title, "Name", "Class", "Date")
    return page("worksheet", title, *drawn(script.paper()))


def drawn(blocks: Iterable[str | Question | Table], first: int = 1) -> list[Markup]:
    """Its questions are numbered from `first`."""
    numbers, parts = count(first), []
    for block in blocks:
        if isinstance(block, Question):
            parts.append(_question(next(numbers), block))
        else:
            parts.append(_table(block) if isinstance(block, Table) else _cell(block))
    return parts


def _rubric(lesson: Entry) -> Markup:
    tables = [b for b in load(lesson.number).paper() if isinstance(b, Table) and b.is_rubric]
    title = heading(lesson.label, lesson.title, "Designers", "Game", "Marked by")
    notes = (join([tag("h2", "", words), ruled(4)]) for words in ("What works", "What to try next"))
    return page("worksheet", title, *map(_table, tables), *notes)


def _cell(markdown: str) -> Markup:
    return tag("div", "prose", Markup(cell_to_html(markdown)))


def _prose(markdown: object) -> Markup:
    return tag("div", "prose", Markup(to_html(markdown)))


def _inline(text: object) -> Markup | str:
    """Only bold, code and maths count as Markdown here, so that "1." or "#" stays as it is."""
    words = str(text)
    return Markup(to_html(words)) if "**" in words or "`" in words or "$" in words else words


def _question(number: int, question: Question) -> Markup:
    layout = "options across" if sum(map(len, question.options)) <= _SHORT_OPTIONS else "options"
    options = [tag("li", "", _inline(option)) for option in question.options]
    space = ruled(question.lines)
    if question.box:
        space = tag("div", "drawing", style=f"--lines: {question.lines}")
    if drawing := getattr(question, "blank", ""):
        space = Markup(drawing)
    ticks = tag("ul", layout, *options) if options else ""
    body = tag("div", "", _prose(question.text), ticks, space)
    return tag("div", "question", tag("b", "number", number), body)


def _table(table: Table) -> Markup:
    def cell(text: str) -> Markup:
        return tag("td", "" if text else "empty", _inline(text))

    head = tag("tr", "", *(tag("th", "", _inline(name), scope="col") for name in table.head))
    rows = (
        tag("tr", "", tag("th", "", _inline(first), scope="row"), *map(cell, rest))
        for first, *rest in table.rows
    )
    parts = tag("caption", "", table.caption), tag("thead", "", head), tag("tbody", "", *rows)
    kind = "rubric" if table.is_rubric else "to-fill"
    if all(len(str(row[0])) <= _SHORT_LABEL for row in (table.head, *table.rows)):
        return tag(
            "table", f"{kind} short-labels", *parts, style=f"--columns: {len(table.head) - 1}"
        )
    return tag("table", kind, *parts)
