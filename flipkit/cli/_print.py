"""`flipkit print`: worksheets, score sheets, and a design's rules and cards."""

import re
from collections.abc import Sequence
from pathlib import Path

import click

from flipkit import files
from flipkit.classroom.codes.rules_code import rules_from_code
from flipkit.classroom.printing import printable
from flipkit.classroom.printing.versions import Batch, in_versions
from flipkit.cli._input import with_lessons
from flipkit.course.outline import name_for, written
from flipkit.errors import FlipkitError
from flipkit.faces import offered
from flipkit.game import Rules
from flipkit.playing.loading import rules_from_toml
from flipkit.seeds import settle
from flipkit.served import games_in
from flipkit.words import listed

_SHORT_FOR = {"score-sheet": ("flip-seven", "score")}
_CHOICES = "a lesson's number or name, worksheets, rubric, score-sheet, flip-seven or flipd"


@click.command("print")
@click.argument("what", required=False)
@click.option("--rules", "rules_file", metavar="FILE", help="A variant, as a TOML rules file.")
@click.option("--code", metavar="CODE", help="A variant, as a code from the lab.")
@click.option(
    "--game",
    "game_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A new game, as a Python file of yours.",
)
@click.option(
    "--only", metavar="PART", help="Only a game's rules, deck or score, or a lesson's practice."
)
@click.option("--paper", default="a4", show_default=True, help="a4 or letter.")
@click.option("--name", default="", help="The title of your game.")
@click.option("--card-size", default="medium", show_default=True, help="small, medium or large.")
@click.option("--neutral", is_flag=True, help="Name Flip Seven's boxes by number.")
@click.option("--versions", type=int, help="Worksheets with practice: this many, with keys.")
@click.option("--seed", type=int, help="To get the same versions again.")
@click.option("-o", "--output", metavar="FILE", type=click.Path(path_type=Path), help="An .html.")
@with_lessons
def command(
    what: str | None,
    rules_file: str | None,
    code: str | None,
    game_file: Path | None,
    only: str | None,
    paper: str,
    name: str,
    card_size: str,
    neutral: bool,
    versions: int | None,
    seed: int | None,
    output: Path | None,
) -> None:
    """Write print-ready pages to an HTML file.

    WHAT is a lesson's number or name, worksheets (all of them), rubric, score-sheet, flip-seven or
    flipd. It can be left out when --game, --rules or --code gives the game.
    """
    own = games_in(game_file.resolve()) if game_file else ()
    subject, part = _subject((what or "").lower(), rules_file, code, own)
    part = only or part
    if versions is None and seed is None and part != "practice":
        pages = printable(
            subject, part, paper=paper, name=name, card_size=card_size, neutral=neutral
        )
    elif isinstance(subject, int | str) and part in (None, "worksheet", "practice"):
        count = 1 if versions is None else versions
        batch = Batch(count, settle(seed), part == "practice", has_every_answer=True)
        pages = in_versions(subject if isinstance(subject, int) else None, batch, paper)
        click.echo(f"The keys are the last pages. For these numbers again: --seed {batch.seed}")
    else:
        raise FlipkitError("only worksheets have versions. Give a lesson, as in: 3 --versions 4")
    path = output or Path(pages._file_name)
    pages.save(path)
    click.echo(f"Wrote {path}. Open it in a browser, and print it at 100% scale.")


def _subject(
    what: str, file: str | None, code: str | None, own: Sequence[Rules]
) -> tuple[Rules | int | str, str | None]:
    """The first two arguments of `printable`. `own` holds the games in the file from --game."""
    games = {rules.game.lower(): rules for rules in [*(f.rules for f in offered().values()), *own]}
    if own and not what:
        if own[1:]:
            raise FlipkitError(f"say which game to print: {listed((r.game for r in own), 'or')}.")
        what = own[0].game.lower()
    if what in games:
        return _variant(file, code, games[what].game) or games[what], None
    if what in _SHORT_FOR:
        usual, part = _SHORT_FOR[what]
        return _variant(file, code, None) or games[usual], part
    if not what:
        if variant := _variant(file, code, None):
            return variant, None
        raise FlipkitError(f"say what to print: {_CHOICES}.")
    name = name_for(Path(what).name.removesuffix(".ipynb"))
    what = next((str(lesson.number) for lesson in written() if lesson.name == name), what)
    if not re.fullmatch(r"[0-9]{1,4}|worksheets|rubric", what):
        raise FlipkitError(
            f"there is no {what!r} to print. Choose {_CHOICES}. A lesson of yours needs --lessons."
        )
    if file is not None or code is not None:
        raise FlipkitError("a lesson's pages follow the lesson. Leave out --rules and --code.")
    if what == "rubric":
        return "worksheets", "rubric"
    return int(what) if what.isdecimal() else what, None


def _variant(file: str | None, code: str | None, game: str | None) -> Rules | None:
    if file is not None and code is not None:
        raise FlipkitError("--rules and --code each give a variant. Use one of them.")
    if file is not None:
        return rules_from_toml(files.decode(files.read_bytes(file)), game=game)
    if code is None:
        return None
    rules: Rules = rules_from_code(code)
    if game and rules.game != game:
        raise FlipkitError(f"that code is for {rules.game}. Print {rules.game}, or use another.")
    return rules
