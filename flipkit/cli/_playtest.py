"""`flipkit playtest`: the design report for a game or a variant."""

import json
import sys
from math import isfinite
from typing import Any

import click

from flipkit import files
from flipkit.game import game_named
from flipkit.lab.playtest import Playtest, playtest
from flipkit.playing.loading import rules_from_toml
from flipkit.probability import Estimate
from flipkit.settings import USUAL_TABLE


@click.command()
@click.argument("game")
@click.option("--rules", "rules_file", metavar="FILE", help="A TOML file of changed rules.")
@click.option("--players", type=int, metavar="N", help="Seats at the table: usually 2.")
@click.option("--games", default=1000, show_default=True, metavar="N", help="Games to play.")
@click.option("--seed", type=int, metavar="N", help="Play the same games as an earlier report.")
@click.option("--workers", default=1, metavar="N", help="Processes to use: -1 for every core.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    game: str,
    rules_file: str | None,
    players: int | None,
    games: int,
    seed: int | None,
    workers: int,
    as_json: bool,
) -> None:
    """Measure the length, fairness, choices, skill and drama of GAME: flip-seven or flipd."""
    rules = game_named(game)()
    if rules_file is not None:
        rules = rules_from_toml(files.decode(files.read_bytes(rules_file)), game=game)
    players = USUAL_TABLE if players is None else players
    report = playtest(rules, players, games, seed, workers, progress=sys.stderr.isatty())
    click.echo(json.dumps(_data(report), indent=2) if as_json else str(report))


def _data(report: Playtest) -> dict[str, Any]:
    study = report._found.study
    return {
        "game": report.rules.game,
        "rules": report.rules._to_data(),
        "players": report.players,
        "games": report.games,
        "seed": report.seed,
        "finished": report.finished,
        "bot": study.bot_name,
        "ahead": report.rules.ahead,
        "seconds_per_move": study.seconds_per_move,
        "seats": [_figure(seat) for seat in report.seats],
        "measures": {
            name: _figure(measure.estimate) | {"sentence": measure.sentence}
            for name, measure in report.measures.items()
        },
    }


def _figure(estimate: Estimate) -> dict[str, Any]:
    high = estimate.high if isfinite(estimate.high) else None  # JSON has no infinity
    return {"value": estimate.value, "low": estimate.low, "high": high, "exact": estimate.exact}
