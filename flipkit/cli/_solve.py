"""`flipkit solve`: the exact figures for a game of Flip Seven."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

import flipkit
from flipkit import flipseven
from flipkit.errors import FlipkitError
from flipkit.probability.formats import number, percent
from flipkit.solving.limits import TooLarge, Unsolvable
from flipkit.words import count_of

if TYPE_CHECKING:
    from flipkit.flipseven import Solution


@click.command()
@click.option("--rules", "path", metavar="FILE", help="A TOML rules file.  [default: the rulebook]")
@click.option("--players", default=2, show_default=True, help="How many seats to give odds for.")
@click.option("--duel", is_flag=True, help="Also solve two players who both play to win.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
def command(path: str | None, players: int, duel: bool, as_json: bool) -> None:
    """Work out the exact odds of Flip Seven, with any house rules."""
    rules = flipseven.Rules() if path is None else flipkit.load_rules(path)
    estimate = f"flipkit playtest {rules.game}" + (f" --rules {path}" if path else "")
    if not isinstance(rules, flipseven.Rules):
        raise FlipkitError(
            f"{path} is for {rules.title}, and only Flip Seven can be solved by this command. "
            f"Try: {estimate}"
        )
    rules._check_players(players)
    if duel and players != 2:
        raise FlipkitError("a duel is for two players. Leave out --players or --duel.")
    figures = {"rules": rules._to_data(), "players": players}
    try:
        figures |= _solved(rules, players, duel)
    except Unsolvable as why:
        raise FlipkitError(f"{why.fault}. To estimate the odds, try: {estimate}") from None
    click.echo(json.dumps(figures, indent=2) if as_json else "\n".join(_lines(rules, figures)))


def _solved(rules: flipseven.Rules, players: int, duel: bool) -> dict[str, Any]:
    figures = _duel(rules) if duel else {}
    try:
        best = flipkit.solve(rules, 1) if players == 1 else flipseven.solve(rules)
        if players == 1 and best.chance_to_win < 1:
            return {"chance_to_win": best.chance_to_win}
        return _figures(best, players) | figures
    except Unsolvable as why:
        if players != 2 or not rules.house or isinstance(why, TooLarge):
            raise
    return figures or _duel(rules)


def _duel(rules: flipseven.Rules) -> dict[str, Any]:
    solved = flipseven.duel(rules)
    draws = {"draws": solved.draws} if solved.draws else {}
    return {"first_player_wins": solved.first_player_wins, **draws}


def _figures(best: "Solution", players: int) -> dict[str, Any]:
    median: int | None
    nearly_all: int | None
    try:
        median, nearly_all = best.turns.median, best.turns.quantile(0.99)
    except FlipkitError:  # the tail is too long to list
        median = nearly_all = None
    return {
        "expected_turns": best.expected_turns,
        "sd": best.sd,
        "median": median,
        "percentile_99": nearly_all,
        "seat_odds": best.seat_odds(players),
    }


def _lines(rules: flipseven.Rules, figures: dict[str, Any]) -> Iterator[str]:
    changes = "; ".join(f"{name}: {rules._show(name)}" for name in rules.changes())
    aim = "for the fewest turns" if "expected_turns" in figures else "to win"
    yield f"{rules.title} ({changes or 'standard rules'}), played {aim}"
    if "expected_turns" in figures:
        yield from _fewest_turns(figures)
    if "chance_to_win" in figures:
        yield f"\nBest play wins {percent(figures['chance_to_win'], 2)} of games."
    if "first_player_wins" in figures:
        yield f"\nWhen both play to win, Player 1 wins {percent(figures['first_player_wins'], 2)}."
    if "draws" in figures:
        yield f"Neither wins outright in {percent(figures['draws'], 2)}."


def _fewest_turns(figures: dict[str, Any]) -> Iterator[str]:
    yield ""
    yield f"Expected turns       {number(figures['expected_turns'], 4)}"
    yield f"Standard deviation   {number(figures['sd'], 4)}"
    if figures["median"] is not None:
        yield f"Half finish by turn  {number(figures['median'])}"
        yield f"99% finish by turn   {number(figures['percentile_99'])}"
    yield ""
    yield f"Chance to win, with {count_of(figures['players'], 'player')}:"
    for seat, chance in enumerate(figures["seat_odds"], start=1):
        yield f"  Player {seat}  {percent(chance, 2):>7}"
