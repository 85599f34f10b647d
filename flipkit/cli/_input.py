"""What several commands take: a FILE that may be piped or pasted in, and --lessons."""

from pathlib import Path

import click

from flipkit.files import MAX_BYTES, read_bytes


def _use_lessons(_context: object, _option: object, folder: Path | None) -> None:
    if folder:
        from flipkit.course.outline import use_lessons

        use_lessons(folder)


with_lessons = click.option(
    "--lessons",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    callback=_use_lessons,
    expose_value=False,
    help="The folder that your own lessons were published to.",
)


def file_or_stdin(file: str) -> bytes:
    if file != "-":
        return read_bytes(file)
    with click.open_file("-", "rb") as stdin:
        if stdin.isatty():
            click.echo("Paste the text, then press Ctrl+D (Windows: Ctrl+Z, Enter).", err=True)
        return bytes(stdin.read(MAX_BYTES + 1))
