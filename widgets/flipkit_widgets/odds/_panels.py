"""The explorer's four questions, each answered with a chart and a plain sentence."""

from collections.abc import Mapping
from functools import lru_cache
from math import isfinite
from typing import TypedDict

from flipkit import flipseven
from flipkit.errors import FlipkitError, page_words
from flipkit.flipseven import Rules, bots
from flipkit.flipseven.solver.turn import Turn
from flipkit.probability import charts
from flipkit.probability.formats import gap, number, one_in, percent
from flipkit.words import count_of

STANDARD = Rules()
HEIGHT = 9.5
BEST = "Best play"
SIMPLE_BOTS = {
    "Steer to the nearest box": bots.steady,
    "Never reflip": bots.never_reflip,
    "Reflip every miss": bots.reflip_misses,
}


class Panel(TypedDict):
    chart: str
    says: str


def sentence(why: FlipkitError | str) -> str:
    words = why if isinstance(why, str) else page_words(why)
    return words[:1].upper() + words[1:]


def headlines(rules: Rules, players: int) -> list[dict[str, str]]:
    """The figures at the top, each beside the standard game's."""

    def figures(of: Rules) -> list[str]:
        best = flipseven.solve(of)
        first_seat = best.seat_odds(players)[0]
        return [number(best.expected_turns), percent(first_seat), number(sum(of.goals.values()))]

    turns, _, boxes = yours = figures(rules)
    labels = (
        f"{'turn' if turns == '1' else 'turns'} on average",
        "first seat's chance",
        f"{'box' if boxes == '1' else 'boxes'} to tick",
    )
    return [
        {"label": label, "value": value, "standard": standard}
        for label, value, standard in zip(labels, yours, figures(STANDARD), strict=True)
    ]


def length(rules: Rules) -> Panel:
    best, standard = flipseven.solve(rules), flipseven.solve(STANDARD)
    mean = best.expected_turns
    try:
        turns = best.turns
    except FlipkitError:
        says = f"A sheet takes {number(mean)} turns on average: too long to chart turn by turn."
        return {"chart": "", "says": says}
    # Beside a far longer game, the standard one is a spike that would flatten everything else.
    is_comparable = (
        rules != STANDARD and best.sd < 4 * standard.sd and mean < 4 * standard.expected_turns
    )
    chart = charts.bars(
        turns,
        title="How long is a game?",
        x_label="Turns for one player to fill the sheet",
        y_label="Chance",
        name="Your rules",
        outline=standard.turns if is_comparable else None,
        outline_name="Standard",
        markers={f"average {number(mean)}": mean},
        show_values=False,
        height=HEIGHT,
    )
    says = (
        f"With best play, at least half of all sheets are full within "
        f"{count_of(turns.median, 'turn')}, and 99 in 100 within {turns.quantile(0.99):,}."
    )
    return {"chart": chart.html, "says": says}


def seats(rules: Rules, players: int) -> Panel:
    def by_seat(of: Rules) -> dict[int, float]:
        return dict(enumerate(flipseven.solve(of).seat_odds(players), start=1))

    odds = by_seat(rules)
    chart = charts.grouped_bars(
        {"Your rules": odds, "Standard": by_seat(STANDARD)},
        title="Is going first fair?",
        x_label="Seat, if all play for the fewest turns",
        y_label="Chance to win",
        references={"fair": 1 / players},
        height=HEIGHT,
    )
    first, last = percent(odds[1]), percent(odds[players])
    if rules.equal_turns:
        says = f"Yes: every seat has a {first} share of the wins, when a tie is split evenly."
    elif first == last:
        says = f"Very nearly: games are so long that every seat wins about {first} of them."
    else:
        says = f"The first seat wins {first} of games, and the last seat wins {last}."
    return {"chart": chart.html, "says": says}


def one_turn(rules: Rules) -> Panel:
    any_sheet = rules.tweak(goals={0: 1}, equal_turns=False)
    aimed = _aimed_chances(any_sheet)
    chart = charts.bars(
        aimed,
        title="What can one turn do?",
        x_label="The number of matches that you aim for",
        y_label="Chance",
        name="Best aim",
        outline=_aimed_chances(any_sheet.tweak(reflips=0)),
        outline_name="No reflip",
        height=HEIGHT,
    )
    hardest = min(reversed(list(rules.goals)), key=aimed.__getitem__)
    which = "hardest box" if len(rules.goals) > 1 else "only goal"
    says = (
        f"The {which} is {count_of(hardest, 'match', 'matches')}. Aiming for it works "
        f"{percent(aimed[hardest])} of the time: {one_in(aimed[hardest])}."
    )
    return {"chart": chart.html, "says": says}


@lru_cache(maxsize=64)
def _aimed_chances(rules: Rules) -> dict[int, float]:
    """What `best_chance` gives, in floats, since its fractions are slow with many coins."""
    return dict(enumerate(Turn(rules).best_chances.tolist()))


def skill(rules: Rules, known: Mapping[str, float]) -> Panel:
    """Best play beside the simple bots, of which only the `known` ones are worked out yet."""
    best = flipseven.solve(rules).expected_turns
    chart = charts.intervals(
        {BEST: best} | {name: known.get(name) for name in SIMPLE_BOTS},
        title="Does skill matter?",
        x_label="Average turns (fewer is better; log scale)",
        x_format=lambda turns: number(turns) if isfinite(turns) else "never finishes",
        log_x=True,
        highlight={BEST},
    )
    if len(known) < len(SIMPLE_BOTS):
        return {"chart": chart.html, "says": ""}
    name = min(known, key=known.__getitem__)
    if not isfinite(known[name]):
        says = "None of these simple plans ever fills the sheet."
    elif known[name] < best * 1.001:
        says = f"Little skill is needed: “{name}” is as quick as best play."
    else:
        extra = gap(known[name], best)
        how_much = {"0": "a little", "1": "1 turn"}.get(extra, f"{extra} turns")
        says = f"The best of these, “{name}”, is {how_much} slower than best play."
    return {"chart": chart.html, "says": says}
