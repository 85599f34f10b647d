"""The explorer's answers where a race can't be worked out from one player's sheet."""

from typing import Any

from flipkit import flipseven
from flipkit.lab.playtest import Playtest
from flipkit.probability import Distribution, Estimate, charts
from flipkit.probability.formats import Format, number, percent
from flipkit.words import count_of
from flipkit_widgets.odds import _panels
from flipkit_widgets.odds._panels import HEIGHT, STANDARD, Panel


def from_duel(rules: flipseven.Rules, duel: Any) -> dict[str, Any]:
    """Exact, for two players who both play to win."""
    turns, draws = duel.expected_turns, duel.draws
    odds = {1: duel.first_player_wins + draws / 2, 2: duel.second_player_wins + draws / 2}
    lasts = f"When both play to win, a game lasts {number(turns)} turns on average, counting both."
    wins = f"The first seat wins {percent(odds[1])} of games, and the second {percent(odds[2])}."
    return {
        "headlines": _headlines(rules, 2, Estimate.exactly(turns), Estimate.exactly(odds[1])),
        "length": {"chart": "", "says": f"{lasts} Only a simulation can chart the spread."},
        "seats": {
            "chart": _panels.seat_chart(odds, "Seat, if both play to win"),
            "says": wins + (" A tie counts half to each." if draws > 1e-9 else ""),
        },
    }


def from_playtest(test: Playtest) -> dict[str, Any]:
    """Estimates, each with its interval. There are none until a game has ended."""
    if "turns" not in test.measures:
        stalled = {"chart": "", "says": f"None of {count_of(test.games, 'game')} has ended."}
        return dict.fromkeys(("length", "seats", "skill"), stalled)
    rules: Any = test.rules
    how = f"Simulated: {count_of(test.games, 'game')} by the {test._found.study.bot_name} bot."
    if test["stalls"].estimate.value:
        how += f" {test['stalls'].sentence}"
    odds = dict(enumerate(test.seats, start=1))
    seats = _panels.seat_chart(odds, "Seat, with 95% intervals")
    skill = test.measures.get("skill")
    return {
        "headlines": _headlines(rules, test.players, test["turns"].estimate, odds[1]),
        "length": _length(test, how),
        "seats": {"chart": seats, "says": f"{test['seat'].sentence} {how}"},
        "skill": {"chart": skill.chart().html, "says": f"Simulated. {skill.sentence}"}
        if skill
        else {"chart": "", "says": "No game between different bots has ended."},
    }


def _length(test: Playtest, how: str) -> Panel:
    mean = test["turns"].estimate.value
    chart = charts.bars(
        Distribution.from_counts(test._found.watched.count("turns")),
        title="How long is a game?",
        x_label="Turns, counting every player's",
        y_label="Games",
        markers={f"average {number(mean)}": mean},
        show_values=False,
        height=HEIGHT,
    )
    return {"chart": chart.html, "says": f"{test['turns'].sentence} {how}"}


def _headlines(
    rules: flipseven.Rules, players: int, turns: Estimate, first: Estimate
) -> list[dict[str, str]]:
    def figure(found: Estimate, label: str, standard: float, write: Format) -> dict[str, str]:
        value, _, interval = found.text(write).partition(" ")
        shown = {"value": value, "label": label, "standard": write(standard)}
        return shown | {"interval": "" if found.exact else interval}

    usual = STANDARD.exact(flipseven.solve(STANDARD).bot, players)
    return [
        figure(turns, f"turns in a game of {players}", usual["turns"], number),
        figure(first, "first seat's chance", usual["seats"][0], percent),
        _panels.boxes(rules),
    ]
