"""`flipkit pool`: the class's results, from a saved chat or a form's export."""

import json
from pathlib import Path
from typing import Any

import click

from flipkit.classroom.codes import Found, Group, Pool
from flipkit.classroom.codes.checks import check_in
from flipkit.cli._input import file_or_stdin, with_lessons
from flipkit.course.before_after import report
from flipkit.errors import FlipkitError
from flipkit.probability import percent
from flipkit.words import count_of

_BAR_WIDTH = 30


@click.command()
@click.argument("files", nargs=-1)
@click.option("--out", "-o", metavar="FILE", help="Export the results to a .csv or .xlsx file.")
@click.option("--hide-names", is_flag=True, help="Leave nicknames out of the export and the JSON.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_lessons
def command(files: tuple[str, ...], out: str | None, hide_names: bool, as_json: bool) -> None:
    """Pool the result codes in FILES: a saved chat, or a form's CSV or xlsx export.

    With no file, or with -, it reads what you paste or pipe in.
    """
    if out and Path(out).resolve() in [Path(file).resolve() for file in files]:
        raise FlipkitError(f"the export would overwrite {out}. Give --out another name.")
    pool = Pool()
    found = [(file, pool.read(file_or_stdin(file))) for file in files or ("-",)]
    if not pool.results:
        problems = [f"\n  {problem}" for _, each in found for problem in each.problems]
        advice = "".join(problems) or " A code starts with FLK1: check that this is the right file."
        raise FlipkitError(f"no result could be read.{advice}")
    if out:
        pool.save(out, names=not hide_names)
    if as_json:
        click.echo(json.dumps(_data(pool, found, not hide_names), indent=2))
        return
    for group in pool.groups():
        click.echo(_table(group) + "\n")
    if (check := check_in(pool.results)).students:
        click.echo(report.as_text(check) + "\n")
    for file, each in found:
        click.echo(f"{file}: {each.summary}" if len(found) > 1 else each.summary)
        for problem in each.problems:
            click.echo(f"  {problem}")
    if out:
        click.echo(f"Saved {out}.")


def _table(group: Group) -> str:
    rows = group._rows()
    has_exact = any(exact is not None for *_, exact in rows)
    width = max(len(str(thing)) for thing, *_ in [(group.activity.axis,), *rows])
    tallest = max((count for _, count, _, _ in rows), default=1)
    people = count_of(group.people, "person", "people")
    lines = [
        f"{group.title}: {count_of(len(group.results), 'result')} from {people}",
        f"  {group.activity.axis:<{width}}   Count   Share" + ("   Exact" if has_exact else ""),
    ]
    for thing, count, share, exact in rows:
        chance = "" if exact is None else f" {percent(exact):>7}"
        bar = "#" * round(_BAR_WIDTH * count / tallest)
        lines.append(f"  {thing!s:<{width}} {count:>7,} {percent(share):>7}{chance}  {bar}")
    return "\n".join(lines)


def _data(pool: Pool, found: list[tuple[str, Found]], names: bool) -> dict[str, Any]:
    return {
        "results": len(pool.results),
        "repeats": sum(each.repeats for _, each in found),
        "replaced": sum(each.corrections + each.outdated for _, each in found),
        "groups": [
            {
                "activity": group.activity.key,
                "title": group.activity.title,
                "rules": group.rules.label if group.rules else None,
                "people": group.people,
                "nicknames": [result.nickname for result in group.results] if names else [],
                "counts": [
                    {"value": thing, "count": count, "exact": exact}
                    for thing, count, _, exact in group._rows()
                ],
            }
            for group in pool.groups()
        ],
        "problems": [
            {"file": file, "where": problem.where, "reason": problem.reason}
            | ({"text": problem.text} if names else {})
            for file, each in found
            for problem in each.problems
        ],
    }
