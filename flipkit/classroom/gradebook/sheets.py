"""The gradebook as tables, for a spreadsheet or for Canvas."""

import codecs
from collections.abc import Iterator

from flipkit.classroom.gradebook.book import Book, Column
from flipkit.classroom.gradebook.matching import Line
from flipkit.course.before_after import report
from flipkit.errors import FlipkitError
from flipkit.tables import csv_bytes

Table = list[list[object]]

_IDS = {
    "id": "ID",
    "sis_id": "SIS User ID",
    "login": "Login",
    "email": "Email",
    "section": "Section",
}


def term_table(book: Book) -> Table:
    """A row for each student. A blank mark is missing work."""
    students = book.roster.students
    ids = {key: head for key, head in _IDS.items() if any(getattr(s, key) for s in students)}
    head = [
        "Name",
        *ids.values(),
        *(f"{column.heading} (out of {column.out_of})" for column in book.columns),
        *("Total", "Total out of", "Practice: right first time", "Practice: tried"),
        *("Missing", "Note"),
    ]
    rows = (
        [
            line.student.name,
            *(getattr(line.student, key) for key in ids),
            *(_mark(book, line, column) for column in book.columns),
            *book.total(line),
            *book.practice(line),
            "; ".join(column.short for column in book.missing(line)),
            " ".join(filter(None, [book.note(line), *_shortened(book, line)])),
        ]
        for line in book.lines
    )
    return [list(head), *rows]


def answers_table(book: Book) -> Table:
    """A row for each student in each lesson, or else the scores in the check."""
    if book.lessons:
        return book.markbook(with_earlier=True).one_table()
    return report.student_table(book.check)


def workbook(book: Book, with_check: bool = True) -> dict[str, Table]:
    """The term, and then every answer to each lesson."""
    sheets = {"Gradebook": term_table(book), **book.markbook(with_earlier=True).sheets()}
    if with_check and book.check.students:
        sheets["Check, scores"] = report.student_table(book.check)
        sheets["Check, class"] = report.class_table(book.check)
    return sheets


def canvas_table(book: Book) -> Table:
    """Canvas's five columns, then an assignment for each lesson that counts."""
    lessons = [column for column in book.counted if column.out_of]
    if not lessons:
        raise FlipkitError("Canvas gets only lessons that count, and there are none yet. Add one.")
    rows: Table = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *(c.heading for c in lessons)],
        ["Points Possible", "", "", "", "", *(column.out_of for column in lessons)],
    ]
    for line in book.lines:
        student, is_canvas = line.student, book.roster.is_from_canvas
        ids = (student.id, student.sis_id) if is_canvas else ("", student.sis_id or student.id)
        who = [student.filed_as or student.name, *ids, student.login or student.email]
        rows.append([*who, student.section, *(_scaled(book, line, each) for each in lessons)])
    return rows


def canvas_csv(book: Book) -> bytes:
    """A strict reader of CSV refuses a byte order mark that comes before a quotation mark."""
    return csv_bytes(canvas_table(book)).removeprefix(codecs.BOM_UTF8)


def _mark(book: Book, line: Line, column: Column) -> int | str | None:
    if (score := book.score(line, column)) is None:
        return None
    return "done" if column.is_hidden else score.right


def _scaled(book: Book, line: Line, column: Column) -> float | None:
    """An assignment has one number of points, though a student may have had fewer questions."""
    if not (score := book.score(line, column)) or not score.out_of:
        return None
    points = round(score.right * column.out_of / score.out_of, 2)
    return int(points) if points.is_integer() else points


def _shortened(book: Book, line: Line) -> Iterator[str]:
    for column in book.columns:
        if (score := book.score(line, column)) and score.out_of != column.out_of:
            yield f"{column.short} was out of {score.out_of}."
