"""Reads a class list, as Google Classroom, Canvas or a spreadsheet saves it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from statistics import mode

from flipkit.classroom.codes.values import tidy
from flipkit.classroom.gradebook.names import first_name_first, standard
from flipkit.errors import FlipkitError
from flipkit.files import check_size, decode
from flipkit.words import count_of, listed
from flipkit.workbook import Row, check_cells, column_letter, is_workbook, plain_text, read_workbook

MOST_STUDENTS = 1000
_LONGEST = 100
_HEADER_WITHIN = 20  # rows
_SEPARATORS = "\t;|,"  # the comma is last, as it also turns up in names
_HEADINGS = {
    "name": "(full|display|sortable)?names?|(students?|pupils?|learners?|child)(full)?(names?)?"
    "|(whatis)?your(full)?name|nameof(student|pupil)|(last|sur)(name)?(first|fore)(name)?|first(name)?last(name)?"
    "|élèves?|schüler(in)?|alumnos?|estudiantes?|nombrecompleto|nomcomplet",
    "first": "(students?|pupils?|legal)?(first|given|fore)(names?)?|prénom|vorname|nombres?",
    "last": "(students?|pupils?|legal)?(last|family|sur)(names?)?|nom|nachname|apellidos?",
    "nickname": "nicknames?|preferred(first)?name|(also)?knownas|goesby",
    "email": "(students?|pupils?|school)?e?mail(address)?",
    "id": "(students?|pupils?|school|user|candidate|admission)?id(number)?"
    "|(student|pupil|candidate|admission)(number|no)",
    "sis_id": "sis(user)?id",
    "login": "(sis)?login(id)?|username",
    "section": "sections?|class|period|group|form",
}
_NOT_STUDENTS = re.compile(
    r"points( possible)?|(due )?date|(class |overall )?average|total:?( \d+)?|muted"
    r"|test student|student test|open classroom"
)
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_JSON_OR_HTML = re.compile(r'\s*(\{\s*"|\[\s*[{"]|<(!doctype|\?xml|html|table))', re.IGNORECASE)
_FIX = "Put each student on a row, under the heading Name, or First name and Last name."

Columns = dict[str, int]


@dataclass(frozen=True)
class Student:
    """Ids are text, so that they keep their leading zeros."""

    name: str
    filed_as: str = ""
    """ "Lovelace, Ada", if the roster tells which is the last name."""
    nickname: str = ""
    email: str = ""
    id: str = ""
    sis_id: str = ""
    login: str = ""
    section: str = ""


@dataclass
class Roster:
    students: list[Student] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was assumed, and what was left out."""
    is_from_canvas: bool = False
    """Then `id` is Canvas's own. Any other id would be some other student's, to Canvas."""


def read_roster(content: bytes) -> Roster:
    check_size(len(content), "it")
    sheets = _sheets(content)
    filled = {name: rows for name, raw in sheets.items() if (rows := _tidied(raw))}
    if not filled:
        raise FlipkitError(f"it is empty. {_FIX}")
    chosen = next((name for name in filled if _header(filled[name])), next(iter(filled)))
    roster = _roster_in(filled[chosen])
    if not is_workbook(content) and _is_an_old_encoding(content):
        roster.notes.append(
            "It was read as Western European text. If any name looks wrong, save it as .xlsx or "
            "as CSV UTF-8."
        )
    if len(filled) > 1:
        roster.notes.append(f"Only the sheet “{tidy(chosen)}” was read.")
    return roster


def _sheets(content: bytes) -> dict[str, list[Row]]:
    if is_workbook(content):
        return read_workbook(content, with_zeros=True)
    return {"": _rows(plain_text(content))}


def _is_an_old_encoding(content: bytes) -> bool:
    """Nothing in such a file says which alphabet it uses."""
    return not content.isascii() and decode(content) == content.decode("cp1252", "replace")


def _rows(text: str) -> list[Row]:
    if _JSON_OR_HTML.match(text):
        raise FlipkitError("it is not a table. Save the class list as .csv or .xlsx.")
    check_cells(max(map(text.count, _SEPARATORS)), text.count("\n"))
    if declared := re.match(r'"?sep=([^\n"])"?.*', text, re.IGNORECASE):  # as Excel allows
        return _split(text[declared.end() :], declared[1])
    lines = [line for line in text.split("\n") if line.strip()]
    sample = "\n".join(lines[:200])
    separator = max(_SEPARATORS, key=lambda each: _fit(_split(sample, each)))
    rows = _split(text, separator)
    cells = [cell.strip() for row in rows for cell in row.cells]
    if len(lines) == 1 and len(cells) > 2 and all(map(_is_a_whole_name, cells)):
        return [Row(number, [cell]) for number, cell in enumerate(cells, 1)]
    if separator == "," and _is_one_column(_tidied(rows), lines):
        return [Row(number, [", ".join(filter(None, cells))]) for number, cells in rows]
    return rows


def _split(text: str, separator: str) -> list[Row]:
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        rows = list(reader)
    except (csv.Error, ValueError):  # a stray quotation mark mustn't swallow the rows after it
        alone = (csv.reader([line[:10_000]], delimiter=separator) for line in text.split("\n"))
        rows = [next(each, []) for each in alone]
    return [Row(*row) for row in enumerate(rows, 1)]


def _fit(rows: list[Row]) -> tuple[int, int]:
    """How well a separator suits: the headings that it finds, and then the rows that it splits."""
    header = _header(_tidied(rows))
    return len(header[1]) if header else 0, sum(len(row.cells) > 1 for row in rows)


def _is_one_column(rows: list[Row], lines: list[str]) -> bool:
    """Whether the commas are those of "Lovelace, Ada", which nobody put in quotation marks."""
    if header := _header(rows):
        return len(rows[header[0]].cells) == 1
    is_names = all(_is_a_name(cell) for row in rows for cell in row.cells if cell)
    is_spaced = all(", " in line for line in lines if "," in line)
    return is_names and is_spaced and all(len(row.cells) <= 3 for row in rows)


def _tidied(rows: Iterable[Row]) -> list[Row]:
    tidied = (Row(number, [_text(cell) for cell in cells]) for number, cells in rows)
    return [row for row in tidied if any(row.cells) and not row.cells[0].startswith(("# ", "```"))]


def _text(cell: str) -> str:
    """Without what keeps a cell as text in a spreadsheet: '007 or ="007"."""
    text = tidy(cell[: 4 * _LONGEST].replace("\ufeff", "").replace("\u200b", ""))
    return re.sub(r"""^="(.*)"$|^'(?=[\d=+\-@])""", r"\1", text)[:_LONGEST]


def _header(rows: list[Row]) -> tuple[int, Columns] | None:
    """Its place, and what each column holds. A title such as "Students" may be above it."""
    found = [(place, _headings(row.cells)) for place, row in enumerate(rows[:_HEADER_WITHIN])]
    named = [each for each in found if each[1].keys() & {"name", "first", "last"}]
    roles = [each for each in named if _at(rows[each[0]], each[1].get("name", 0)) == "Student"]
    if len({tuple(rows[place].cells) for place, _ in roles}) > 1:  # it is beside each name
        named = [each for each in named if each not in roles or len(each[1]) > 1]

    def rank(place: int, columns: Columns) -> tuple[int, bool]:
        cells = [cell.casefold() for cell in rows[place].cells if cell]
        return len(columns), len(cells) > 1 or "name" in cells[0]

    return max(named, key=lambda each: rank(*each), default=None)


def _headings(cells: list[str]) -> Columns:
    columns: Columns = {}
    for column, cell in enumerate(cells):
        letters = re.sub(r"\(.*\)|[\W_]", "", cell.casefold().replace("#", "no"))
        for kind, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, letters):
                columns.setdefault(kind, column)
    halves = columns.keys() & {"first", "last"}
    if "name" in columns and len(halves) == 1 and cells[columns["name"]].casefold() == "name":
        columns["first" if "last" in halves else "last"] = columns.pop("name")  # "Name, Surname"
    return columns


def _roster_in(rows: list[Row]) -> Roster:
    roster = Roster()
    if header := _header(rows):
        columns, rows = header[1], rows[header[0] + 1 :]
        roster.is_from_canvas = "id" in columns and _is_canvas(columns, rows)
    else:
        columns, rows = _guessed(rows, roster.notes)
    nameless = []
    for row in rows:
        student = _student({kind: _at(row, column) for kind, column in columns.items()})
        if not _is_a_name(student.name):
            nameless += [row.number] if _seems_a_student(student) else []
        elif not (_is_no_student(student, row, columns) or _is_repeated(student, roster.students)):
            roster.students.append(student)
        if len(roster.students) > MOST_STUDENTS:
            raise FlipkitError(
                f"it lists over {MOST_STUDENTS:,} students. Give one class at a time."
            )
    if not roster.students:
        raise FlipkitError(f"it has no students' names. {_FIX}")
    if nameless:
        which = f"{count_of(len(nameless), 'row')} with no name, from row {nameless[0]}"
        roster.notes.append(f"Left out: {which}.")
    names = Counter(student.name for student in roster.students)
    if twice := [name for name, count in names.items() if count > 1]:
        roster.notes.append(f"More than one student is called {listed(twice)}.")
    return roster


def _is_canvas(columns: Columns, rows: list[Row]) -> bool:
    has_points = any("Points Possible" in row.cells for row in rows[:3])
    return has_points or {"section", "login", "sis_id"} <= columns.keys()


def _guessed(rows: list[Row], notes: list[str]) -> tuple[Columns, list[Row]]:
    """With no headings, the names are the first column of words, or the first two."""
    average = [place for place, row in enumerate(rows) if "Class average" in row.cells]
    if average and _EMAIL.fullmatch(_at(rows[-1], 2)):  # Classroom's "Copy all grades to Sheets"
        return {"last": 0, "first": 1, "email": 2}, rows[average[0] + 1 :]
    if titles := _titles(rows):
        notes.append(f"{listed(f'“{max(row.cells)}”' for row in titles)}: left out, as a title.")
        rows = rows[len(titles) :]
    width = min(max(len(row.cells) for row in rows), 50)
    cells = [[_at(row, column) for row in rows] for column in range(width)]

    def mostly(column: int, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(c)) for c in cells[column]) > len(rows)

    def is_varied(column: int) -> bool:  # not a class's name, or a grade
        return len(rows) < 3 or 3 * len(set(cells[column])) > len(rows)

    words = [n for n in range(width) if mostly(n, _could_be_a_name) and is_varied(n)]
    if not words:
        raise FlipkitError(f"it has no column of names. {_FIX}")
    emails = [n for n in range(width) if mostly(n, _EMAIL.fullmatch)]
    columns = {"email": emails[0]} if emails else {}
    left = words[0]
    if left + 1 in words and not mostly(left, re.compile("[ ,]").search):
        columns |= {"half": left, "other half": left + 1}
        where = f"columns {column_letter(left)} and {column_letter(left + 1)}, in either order"
    else:
        columns["name"], where = left, f"column {column_letter(left)}"
    first = _student({kind: _at(rows[0], column) for kind, column in columns.items()}).name
    notes.append(f"It has no headings, so the names are from {where}. The first is “{first}”.")
    return columns, rows


def _titles(rows: list[Row]) -> list[Row]:
    """Lone cells above a table, or a line or two that stand apart above a list."""
    widths = [sum(map(bool, row.cells)) for row in rows]
    if mode(reversed(widths)) > 1:
        return rows[: next(place for place, width in enumerate(widths) if width > 1)]
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    return rows[: gaps[0]] if len(gaps) == 1 and gaps[0] <= 2 < len(rows) - gaps[0] else []


def _student(cells: dict[str, str]) -> Student:
    first, last, name = (cells.pop(kind, "") for kind in ("first", "last", "name"))
    if "half" in cells:
        one, other = cells.pop("half"), cells.pop("other half")
        return Student(f"{one} {other}".strip(), nickname=f"{other} {one}".strip(), **cells)
    if first and last:
        return Student(f"{first} {last}", f"{last}, {first}", **cells)
    name = name or first or last
    is_turned = "," in name and not name.startswith(("=", "+", "-", "@"))
    return Student(first_name_first(name), name, **cells) if is_turned else Student(name, **cells)


def _at(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _is_a_name(text: str) -> bool:
    return any(map(str.isalpha, text)) or bool(re.match(r"[=+@]|-\d+[^\d.,]", text))


def _could_be_a_name(text: str) -> bool:
    return sum(map(str.isalpha, text)) > 1 and not re.search(r"[@\d\ufffd]", text)


def _is_a_whole_name(text: str) -> bool:
    return " " in text and _could_be_a_name(text) and not _headings([text])


def _seems_a_student(student: Student) -> bool:
    return bool(student.name or student.id or student.sis_id or "@" in student.email)


def _is_no_student(student: Student, row: Row, columns: Columns) -> bool:
    """The platforms' own rows, and the headings again where two lists were joined."""
    return bool(_NOT_STUDENTS.fullmatch(standard(student.name))) or _headings(row.cells) == columns


def _is_repeated(student: Student, others: list[Student]) -> bool:
    """Only an id tells one student who is listed twice from two who share a name."""
    ids = (student.id, student.sis_id, student.email)
    return any(ids) and any(
        (student.name, *ids) == (o.name, o.id, o.sis_id, o.email) for o in others
    )
