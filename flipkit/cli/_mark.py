"""`flipkit mark`: the gradebook, from whatever students handed in."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from flipkit.classroom.gradebook import sheets
from flipkit.classroom.gradebook.book import Book
from flipkit.classroom.gradebook.matching import Line
from flipkit.classroom.gradebook.names import standard
from flipkit.classroom.gradebook.roster import read_roster
from flipkit.classroom.gradebook.saved import Marker, Refused, Saved
from flipkit.course.before_after import report
from flipkit.course.outline import use_lessons
from flipkit.errors import FlipkitError
from flipkit.files import read_bytes, write_bytes
from flipkit.tables import save_tables
from flipkit.words import count_of, listed
from flipkit.work.hand_ins import MOST_UNPACKED

_ENDINGS = (".ipynb", ".json", ".zip")


@click.command("mark")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option(
    "--lessons",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that your own lessons were published to.",
)
@click.option(
    "--roster",
    metavar="FILE",
    type=Path,
    help="Your class list, from Google Classroom, Canvas or a spreadsheet.",
)
@click.option(
    "--match",
    "matches",
    metavar="SIGNED=STUDENT",
    multiple=True,
    help='Whose work a name is, as in "Ace=Ada Lovelace". "Ace=" is nobody on the roster.',
)
@click.option(
    "--layout",
    type=click.Choice(["term", "answers", "canvas"]),
    help="For a .csv file. term, the default with a roster: a row for each student. answers, the "
    "default without: a row for each student in each lesson. canvas: for Canvas to import.",
)
@click.option("--out", "-o", metavar="FILE", required=True, type=Path, help="A .csv or .xlsx file.")
def command(
    files: tuple[Path, ...],
    lessons: Path | None,
    roster: Path | None,
    matches: tuple[str, ...],
    layout: str | None,
    out: Path,
) -> None:
    """Make a gradebook from hand-ins, saved notebooks and work files: loose, in a folder or a zip.

    Nothing in them is run. A file that can't be read is listed, and the rest are marked.
    """
    _check_out(out, [*files, *filter(None, [roster])], layout)
    use_lessons(lessons)
    saved, marker = Saved(), Marker()
    _, refused = marker.read(saved, (each for file in files for each in _files(file)))
    if not saved.works:
        raise FlipkitError(f"no hand-in could be read.{_reasons(refused)}")
    if roster:
        refused += _add_roster(saved, roster)
    signatures, _ = marker.signatures(saved)

    def build() -> Book:
        return Book(signatures, saved.roster, saved.answers, saved.uncounted)

    for match in matches:
        saved.answers |= _matched(build(), match)
    if saved.roster.students and _can_ask():
        saved.answers |= _asked(build())
    book = build()
    _write(book, out, layout or ("term" if roster or saved.roster.students else "answers"), refused)
    _say(*_summary(book), *_doubts(book))
    if refused:
        click.echo(f"Not read:{_reasons(refused)}")
    click.echo(f"Saved {out}.")


def _check_out(out: Path, files: list[Path], layout: str | None) -> None:
    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise FlipkitError(f"can't tell what to save {out} as. End its name in .csv or .xlsx.")
    if out.resolve() in [file.resolve() for file in files]:
        raise FlipkitError(f"the marks would overwrite {out}. Give --out another name.")
    if layout == "canvas" and out.suffix.lower() != ".csv":
        raise FlipkitError("Canvas imports only CSV. End the name of --out in .csv.")


def _add_roster(saved: Saved, path: Path) -> Refused:
    try:
        saved.roster = read_roster(read_bytes(path))
    except FlipkitError as reason:
        return [(str(path), f"The marks were made without this roster: {reason}")]
    _say(f"Roster: {count_of(len(saved.roster.students), 'student')}.", *saved.roster.notes)
    return []


def _matched(book: Book, match: str) -> dict[str, str]:
    """A name may hold an equals sign, so each one is tried."""
    for place in (place for place, letter in enumerate(match) if letter == "="):
        signed, whose = standard(match[:place]), match[place + 1 :]
        keys = [
            each.key
            for line in book.lines
            for each in line.signatures
            if signed in (standard(each.name), standard(book.called(line)))
        ]
        if keys and not whose.strip():
            return dict.fromkeys(keys, keys[0])
        if keys:
            return dict.fromkeys(keys, _student(book, whose).key)
    if "=" not in match:
        raise FlipkitError(f'--match {match!r} has no "=". Write it like "Ace=Ada Lovelace".')
    _say(f"No work has the name in --match {shlex.quote(match)}, so it changed nothing.")
    return {}


def _student(book: Book, name: str) -> Line:
    def names(line: Line) -> set[str]:
        student = line.student
        ids = (student.email, student.login, student.sis_id, student.id)
        return {standard(each) for each in (student.name, line.label, *ids) if each}

    lines = [line for line in book.lines if line.is_listed] or book.lines
    found = [line for line in lines if standard(name) in names(line)]
    if len(found) > 1:
        choices = listed((f'"{line.label}"' for line in found), "or")
        raise FlipkitError(_printable(f"--match names more than one student. Write {choices}."))
    if not found:
        raise FlipkitError(f"--match names {name!r}, who is not in the class. Check the spelling.")
    return found[0]


def _can_ask() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _asked(book: Book) -> dict[str, str]:
    answers, flags = {}, []
    for line in (line for line in book.lines if line.might_be):
        choices = (f"  {n}  {book.called(each)}" for n, each in enumerate(line.might_be, 1))
        _say(f"Who is “{book.called(line)}”?", *choices, "  0  None of these, or not sure")
        if number := click.prompt("Number", 0, type=click.IntRange(0, len(line.might_be))):
            answers[line.key] = line.might_be[number - 1].key
            flags.append(_flag(book, line, line.might_be[number - 1]))
    if flags:
        _say("To give the same answers next time, add:", *(f"  {flag}" for flag in flags))
    return answers


def _flag(book: Book, line: Line, whose: Line) -> str:
    match = f"{book.called(line)}={book.called(whose)}"
    is_plain = not set(match) & set('"$`\\!%')  # then Windows reads it too
    return f'--match "{match}"' if is_plain else f"--match {shlex.quote(match)}"


def _write(book: Book, out: Path, layout: str, refused: Refused) -> None:
    if layout == "canvas":
        write_bytes(out, sheets.canvas_csv(book))
    elif out.suffix.lower() == ".xlsx":
        unread = {"Not read": [("File", "Why"), *refused]} if refused else {}
        save_tables(out, {**sheets.workbook(book), **unread})
    elif layout == "term":
        save_tables(out, {"Gradebook": sheets.term_table(book)})
    else:
        save_tables(out, {"Marks": sheets.answers_table(book)})
        if len(book.columns) > 1:
            _say("For a row for each student, with every lesson and check, add --layout term.")


def _summary(book: Book) -> Iterator[str]:
    for column in book.columns:
        done = sum(column.lesson.number in line.papers for line in book.lines)
        if not column.lesson.check:
            yield f"{column.lesson.title}: {count_of(done, 'student')}"
        absent = [book.called(e) for e in book.lines if e.is_listed and column in book.missing(e)]
        if absent:
            yield f"  Missing from {column.short}: {listed(absent)}"
    if book.check.students:
        yield from report.as_text(book.check).splitlines()


def _doubts(book: Book) -> Iterator[str]:
    if doubts := [line for line in book.lines if line.is_in_doubt]:
        yield "These names have rows of their own, until you say whose they are with --match:"
    for line in doubts:
        yield f"  {book.called(line)}: {book.note(line)}"
        yield from (f"    {_flag(book, line, each)}" for each in line.might_be)


def _say(*lines: str) -> None:
    for line in lines:
        click.echo(_printable(line))


def _reasons(refused: Refused) -> str:
    return "".join(f"\n  {_printable(name)}: {_printable(why)}" for name, why in refused)


def _files(path: Path) -> Iterator[tuple[str, bytes | FlipkitError]]:
    if path.is_dir():
        inside = [
            each
            for each in sorted(path.rglob("*"))
            if each.suffix.lower() in _ENDINGS
            and each.is_file()
            and not any(part.startswith(".") for part in each.relative_to(path).parts)
        ]
        if not inside:
            yield str(path), FlipkitError("This folder has no hand-ins, notebooks or zips in it.")
        for each in inside:
            yield from _files(each)
        return
    if path.suffix.lower() in (".csv", ".xlsx"):
        yield (
            str(path),
            FlipkitError("This is not a hand-in. If it is a roster, give it to --roster."),
        )
        return
    try:
        content = read_bytes(path, MOST_UNPACKED if path.suffix.lower() == ".zip" else None)
    except FlipkitError as reason:
        yield str(path), reason
    else:
        yield str(path), content


def _printable(text: str) -> str:
    """A name in a zip may hold characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
