"""`flipkit publish`: from a teacher's masters to lessons that can be served."""

from pathlib import Path

import click

from flipkit.classroom.publishing import publish
from flipkit.hosting.binder import has_binder, write_binder


@click.command("publish")
@click.argument(
    "masters",
    metavar="MASTER...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option(
    "--out",
    metavar="DIR",
    default="published",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to publish to. Lessons that are already there stay.",
)
@click.option("--binder", is_flag=True, help="Add what Binder needs to launch the folder.")
def command(masters: tuple[Path, ...], out: Path, binder: bool) -> None:
    """Check each master's keys, and write its student notebook, guide and worksheet."""
    for each in publish(masters, out):
        click.echo(f"{each.lesson.title}\n  For students: {each.notebook}")
        click.echo(f"  Guide:        {each.lesson.folder / 'guide.html'}")
        click.echo(f"  Worksheet:    {each.lesson.folder / 'worksheet.html'}")
        if note := each.note:
            click.echo(f"  {note}")
    click.echo(f'Serve them with: flipkit play --lessons "{out}"')
    if binder or has_binder(out):
        write_binder(out)
        click.echo(
            "For Binder, put that folder in a public git repository, which will leave out "
            f'teacher/. Then: flipkit links REPO_URL --lessons "{out}"'
        )
