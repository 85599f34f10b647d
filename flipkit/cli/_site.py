"""`flipkit site`: the games, lab and lessons as plain files, for any static host."""

from importlib.util import find_spec
from pathlib import Path

import click

from flipkit.course.outline import use_lessons
from flipkit.errors import FlipkitError
from flipkit.paths import lessons_dir


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--lessons",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Use the notebooks in this folder, such as your own edited copies.",
)
def command(folder: Path, lessons: Path | None) -> None:
    """Build a website in DIR that runs in students' browsers, with no server."""
    if not all(map(find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip"))):
        raise FlipkitError(
            "building a site needs flipkit's `site` extra. In the folder that flipkit came in, "
            'run `python3 start.py site DIR`, or else: python -m pip install ".[site]"'
        )
    from flipkit.hosting.site import build_site

    use_lessons(lessons)
    build_site(folder, lessons or lessons_dir(), say=click.echo)
    click.echo(f"The site is in {folder}. Upload that folder to any static host, or try it with:")
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')
