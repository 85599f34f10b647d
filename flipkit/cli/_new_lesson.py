"""`flipkit new-lesson`: a short master to start from."""

from dataclasses import replace
from pathlib import Path
from secrets import token_hex

import click

from flipkit.course.cells import read_cells, to_notebook
from flipkit.errors import FlipkitError
from flipkit.files import write_bytes
from flipkit.paths import lessons_dir


@click.command("new-lesson")
@click.argument("path", metavar="DIR/NAME", type=click.Path(path_type=Path))
def command(path: Path) -> None:
    """Write DIR/NAME.ipynb, a short master that runs as it is."""
    if path.name in ("", ".."):
        raise FlipkitError("give the lesson a name, as in: flipkit new-lesson my-lessons/dice")
    path = path if path.suffix == ".ipynb" else path.with_name(f"{path.name}.ipynb")
    if path.exists():
        raise FlipkitError(f"{path} is already there, and was left as it is. Choose another name.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fix = "Choose a folder that you can write to."
        raise FlipkitError(f"can't make {path.parent}: {error.strerror}. {fix}") from error
    example = read_cells(lessons_dir() / "teacher" / "example.py")
    cells = [replace(cell, id=token_hex(4)) for cell in example]  # answers are saved under these
    write_bytes(path, to_notebook(cells, path.stem).encode("utf-8"))
    click.echo(f'Wrote {path}. Edit it with: jupyter lab "{path}"')
    click.echo(f'Then run its last cell, or: flipkit publish "{path}" --out published')
