"""`flipkit play`: serve the dashboard."""

import threading
import webbrowser
from pathlib import Path

import click

from flipkit.course.outline import use_lessons
from flipkit.errors import FlipkitError
from flipkit.hosting.server import DEFAULT_PAGES
from flipkit.paths import lessons_dir
from flipkit.served import serve

DEFAULT_PORT = 8866


@click.command("play")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="Where to listen. If it is busy, the next free port is used.",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option(
    "--lessons",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Serve the notebooks in this folder, such as your own edited copies.",
)
@click.option(
    "--game",
    "games",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Add the games in this Python file of yours. It can be given more than once.",
)
@click.option("--lan", is_flag=True, help="Let in other devices that have the join link.")
@click.option(
    "--max-pages",
    type=click.IntRange(3),
    help=f"With --lan: the most pages open at once.  [default: {DEFAULT_PAGES}]",
)
@click.option("--address", help="With --lan: this computer's address, if the link's is wrong.")
@click.option("--new-token", is_flag=True, help="With --lan: end all earlier join links.")
def command(
    port: int,
    no_browser: bool,
    folder: Path | None,
    games: tuple[Path, ...],
    lan: bool,
    max_pages: int | None,
    address: str | None,
    new_token: bool,
) -> None:
    """Open the games and lessons in your browser."""
    # Voila takes a second to import, which `flipkit --help` should not pay.
    from flipkit.hosting.server.lan import LanServer
    from flipkit.hosting.server.server import Server

    if not lan and (max_pages or address or new_token):
        raise FlipkitError("--max-pages, --address and --new-token go with --lan. Add it.")

    for rules in serve(games):
        click.echo(f"Added {rules.title}, for {rules._for_players()}.")

    def ready(bound: int) -> None:
        url = server.url(bound)
        if port not in (0, bound):
            click.echo(f"Port {port} is busy, so this is on port {bound}.")
        guests = server.welcome(bound)
        click.echo("\n".join([f"flipkit is running at {url}", *guests, "Press Ctrl+C to stop."]))
        if not no_browser:  # in a thread, since some browsers don't return until they are closed
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    use_lessons(folder)
    folder = folder or lessons_dir()
    most = max_pages or DEFAULT_PAGES
    server = LanServer(folder, most, address, new_token) if lan else Server(folder)
    server.run(port, ready)
