"""`flipkit links`: where each lesson is on Binder, for a README or a class's notice board."""

import re
from urllib.parse import quote, unquote

import click

from flipkit.cli._input import with_lessons
from flipkit.course.outline import homes, published
from flipkit.errors import FlipkitError
from flipkit_widgets.pages import PAGES

_BINDER = "https://mybinder.org"
_ADDRESS = re.compile(
    r"(?:(?:https?|ssh|git)://)?(?:[^@/\s]+@)?(?P<host>[a-z\d-]+(?:\.[a-z\d-]+)+)(?P<port>:\d+(?=/))?"
    r"[:/](?P<path>[\w.~-]+(?:/[^\s?#]+))(?:[?#]\S*)?",
    re.IGNORECASE,
)


@click.command("links")
@click.argument("repository", metavar="REPO_URL")
@click.option("--ref", help="A branch, tag or commit. By default, the one in the URL, or HEAD.")
@with_lessons
def command(repository: str, ref: str | None) -> None:
    """Print a Binder badge and each lesson's links, as Markdown, for your copy of flipkit."""
    launch = launch_url(repository, ref)
    click.echo(f"[![Open on Binder]({_BINDER}/badge_logo.svg)]({_page(launch, 'course')})\n")
    click.echo("| | Without code | With code |\n|---|---|---|")
    titles = {name: PAGES[name] for name in ("course", *PAGES)}
    titles |= {lesson.name: lesson.listed for lesson in published()}
    for name, title in titles.items():
        if any((home / f"{name}.ipynb").is_file() for home in homes()):
            notebook = f"{launch}?urlpath={quote(f'lab/tree/lessons/{name}.ipynb', safe='')}"
            words = title.replace("|", r"\|")
            click.echo(f"| {words} | [Page]({_page(launch, name)}) | [Notebook]({notebook}) |")


def launch_url(repository: str, ref: str | None = None) -> str:
    """Any name or password in the address is dropped, since these links are for sharing."""
    found = _ADDRESS.fullmatch(repository.strip().rstrip("/"))
    if not found:
        raise FlipkitError(
            "that is not the address of a repository. Give the one for your public copy of "
            "flipkit, such as https://github.com/OWNER/REPO."
        )
    host = found["host"].lower().removeprefix("www.")
    if host == "github.com":
        owner, name, *rest = found["path"].split("/")
        repo, page = f"gh/{owner}/{name.removesuffix('.git')}", "/".join(rest)
    else:
        path, _, page = found["path"].partition("/-/")
        if host == "gitlab.com":
            repo = f"gl/{quote(path.removesuffix('.git'), safe='')}"
        else:
            repo = "git/" + quote(f"https://{host}{found['port'] or ''}/{path}", safe="")
    return f"{_BINDER}/v2/{repo}/{quote(ref or _ref_of(page), safe='')}"


def _ref_of(page: str) -> str:
    """The branch in the address of one of a repository's pages, such as "tree/main"."""
    kind, _, ref = page.partition("/")
    if kind not in ("tree", "blob", "commit") or not ref:
        return "HEAD"
    if "/" in ref:
        raise FlipkitError(
            f"{ref!r} could be a branch, or a folder in one. Name the branch with --ref."
        )
    return unquote(ref)


def _page(launch: str, name: str) -> str:
    return f"{launch}?urlpath={quote(f'voila/render/lessons/{name}.ipynb', safe='')}"
