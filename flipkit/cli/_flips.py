"""`flipkit flips`: count the flips in a class's own file."""

import json
import re
from typing import Any

import click

from flipkit.classroom.flips import Ambiguous, Flips, read_flips
from flipkit.cli._input import file_or_stdin
from flipkit.errors import FlipkitError
from flipkit.words import count_of

_MOST_SKIPPED_SHOWN = 50


@click.command()
@click.argument("file")
@click.option("--column", metavar="C", help="A column's header or letter, each-row or each-column.")
@click.option("--sheet", metavar="S", help="A sheet's name, or each-sheet.")
@click.option(
    "--one", type=click.Choice(["heads", "tails"], case_sensitive=False), help="What 1 means."
)
@click.option("--coins", type=int, metavar="N", help="What each count of heads is out of.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(file: str, as_json: bool, **options: Any) -> None:
    """Count the coin flips in FILE: CSV, TSV, xlsx or typed text. With -, read what is piped in."""
    try:
        flips = read_flips(file_or_stdin(file), **options)
    except Ambiguous as doubt:
        raise FlipkitError(_question(doubt)) from doubt
    click.echo(json.dumps(_data(flips), indent=2) if as_json else _report(flips))


def _question(doubt: Ambiguous) -> str:
    flags = {f"--{doubt.option} {_quoted(value)}": about for value, about in doubt.choices.items()}
    width = max(map(len, flags))
    lines = [f"  {flag:<{width}}   {about}" for flag, about in flags.items()]
    return "\n".join([f"{doubt.question} Add one of these:", *lines])


def _quoted(value: str) -> str:
    return value if re.fullmatch(r"[\w-]+", value) else json.dumps(value, ensure_ascii=False)


def _report(flips: Flips) -> str:
    lines = [str(flips), *(note for note in flips.notes if note != flips._assumed)]
    if flips._assumed:
        lines.insert(1, "If that is wrong, add --coins and the right number.")
    for heads, throws in (flips.tally or {}).items():
        lines.append(f"  {count_of(heads, 'head')}: {count_of(throws, 'throw')}")
    if flips.skipped:
        lines.append(f"Skipped {count_of(len(flips.skipped), 'cell')}:")
        lines += [f"  {line}" for line in flips._skipped_lines(_MOST_SKIPPED_SHOWN)]
    return "\n".join(lines)


def _data(flips: Flips) -> dict[str, Any]:
    return {
        "flips": flips.flips,
        "heads": flips.heads,
        "tails": flips.tails,
        "longest_run": flips.longest_run,
        "sequences": len(flips.sequences),
        "tally": flips.tally,
        "coins": flips.coins,
        "assumed": flips._assumed or None,
        "skipped": [cell._asdict() for cell in flips.skipped],
        "notes": flips.notes,
    }
