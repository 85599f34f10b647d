"""`flipkit lessons`: a copy of the notebooks to keep, change and hand out."""

from pathlib import Path

import click

from flipkit.course.copying import copy_lessons
from flipkit.words import count_of


@click.command("lessons")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--teacher", is_flag=True, help="Add the guides, keys and masters, in DIR/teacher.")
def command(folder: Path, teacher: bool) -> None:
    """Copy the student notebooks to DIR. A file that is already there is never replaced."""
    copied = copy_lessons(folder, teacher)
    click.echo(f"Copied {count_of(len(copied.new), 'file')} to {folder}.")
    if copied.same:
        click.echo(f"Already there: {count_of(len(copied.same), 'file')}.")
    for name in copied.changed:
        click.echo(f"Kept your changed {name}. For a fresh copy, rename it and run this again.")
    if teacher:
        click.echo(f"The answers are in {folder / 'teacher'}. Don't hand that folder out.")
    click.echo(f'Open the course with: jupyter lab "{folder / "course.ipynb"}"')
