"""`flipkit mark`: a spreadsheet of marks, from whatever students handed in."""

from collections.abc import Iterator
from pathlib import Path

import click

from flipkit.course.before_after import report
from flipkit.course.before_after.markbook import MarkbookWithCheck
from flipkit.course.outline import entry, use_lessons
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit.files import read_bytes
from flipkit.tables import save_tables
from flipkit.words import count_of
from flipkit.work.hand_ins import MOST_UNPACKED, read_hand_ins

_ENDINGS = (".ipynb", ".json", ".zip")


@click.command("mark")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)
@click.option(
    "--lessons",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder that your own lessons were published to.",
)
@click.option("--out", "-o", metavar="FILE", required=True, type=Path, help="A .csv or .xlsx file.")
def command(files: tuple[Path, ...], lessons: Path | None, out: Path) -> None:
    """Mark hand-ins, saved notebooks and work files: loose, in a folder or in a zip.

    Nothing in them is run. A file that can't be read is listed, and the rest are marked.
    """
    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise FlipkitError(f"can't tell what to save {out} as. End its name in .csv or .xlsx.")
    if out.resolve() in [file.resolve() for file in files]:
        raise FlipkitError(f"the marks would overwrite {out}. Give --out another name.")
    use_lessons(lessons)
    book = MarkbookWithCheck()
    _, refused = book.add_all(each for file in files for each in _read(file))
    left_out = "".join(f"\n  {_printable(name)}: {_printable(why)}" for name, why in refused)
    check = book.check()
    if not (book.lessons() or check.students):
        raise FlipkitError(f"no hand-in could be read.{left_out}")
    sheets = book.sheets()
    if check.students:
        sheets["Check, scores"] = report.student_table(check)
        sheets["Check, class"] = report.class_table(check)
    if out.suffix.lower() == ".csv":
        sheets = {"Marks": book.one_table()} if book.lessons() else sheets
    elif refused:
        sheets["Not read"] = [[name, why] for name, why in [("File", "Why"), *refused]]
    save_tables(out, sheets)
    for lesson in book.lessons():
        click.echo(f"{entry(lesson).title}: {count_of(len(book.papers(lesson)), 'student')}")
    if check.students:
        click.echo("\n".join(map(_printable, report.as_text(check).splitlines())))
        if book.lessons() and out.suffix.lower() == ".csv":
            click.echo("A CSV file holds one table. For the check's scores too, save as .xlsx.")
    if refused:
        click.echo(f"Not read:{left_out}")
    click.echo(f"Saved {out}.")


def _read(path: Path) -> Iterator[tuple[str, Work | FlipkitError]]:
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
            yield from _read(each)
        return
    try:
        content = read_bytes(path, MOST_UNPACKED if path.suffix.lower() == ".zip" else None)
    except FlipkitError as reason:
        yield str(path), reason
    else:
        yield from read_hand_ins(str(path), content)


def _printable(text: str) -> str:
    """A name in a zip may hold characters that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
