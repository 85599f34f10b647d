"""The explorer's four questions, each answered with a chart and a plain sentence."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from math import isclose, isfinite
from typing import Any, TypedDict

from flipkit import flipseven
from flipkit.errors import FlipkitError, page_words
from flipkit.flipseven import Rules, bots
from flipkit.flipseven.solver.turn import Turn
from flipkit.probability import charts
from flipkit.probability.formats import gap, number, one_in, percent
from flipkit.words import count_of

STANDARD = Rules()
HEIGHT = 9.5
UNKNOWN = "?"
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
    """This page offers its own simulation, so a solver's refusal is given without its advice."""
    fault = getattr(why, "fault", "")
    words = why if isinstance(why, str) else f"{fault}." if fault else page_words(why)
    return words[:1].upper() + words[1:]


def headlines(rules: Rules, players: int) -> list[dict[str, str]]:
    """The figures at the top, each beside the standard game's."""

    def figures(of: Rules) -> list[str]:
        best, found = flipseven.solve(of), [UNKNOWN, UNKNOWN]
        with suppress(FlipkitError):  # its panel says why
            found[0] = number(best.expected_turns)
        with suppress(FlipkitError):
            found[1] = percent(best.seat_odds(players)[0])
        return found

    return _headlines(rules, figures(rules), figures(STANDARD))


def blank(rules: Rules, says: str) -> dict[str, Any]:
    """The answers that need the solver, while there are none."""
    panels = dict.fromkeys(("length", "seats", "skill"), Panel(chart="", says=says))
    return {"headlines": _headlines(rules, [UNKNOWN] * 2, [""] * 2), **panels}


def _headlines(rules: Rules, yours: list[str], usual: list[str]) -> list[dict[str, str]]:
    labels = f"{'turn' if yours[0] == '1' else 'turns'} on average", "first seat's chance"
    figures = zip(labels, yours, usual, strict=True)
    return [*({"label": a, "value": b, "standard": c} for a, b, c in figures), boxes(rules)]


def boxes(rules: Rules) -> dict[str, str]:
    yours, standard = (number(sum(each.goals.values())) for each in (rules, STANDARD))
    label = f"{'box' if yours == '1' else 'boxes'} to tick"
    return {"label": label, "value": yours, "standard": standard}


def or_why_not(draw: Callable[..., Panel], *args: Any) -> Panel:
    try:
        return draw(*args)
    except FlipkitError as error:
        return {"chart": "", "says": sentence(error)}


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


def seat_chart(odds: Mapping[int, Any], x_label: str) -> str:
    standard = dict(enumerate(flipseven.solve(STANDARD).seat_odds(len(odds)), start=1))
    return charts.grouped_bars(
        {"Your rules": odds, "Standard": standard},
        title="Is going first fair?",
        x_label=x_label,
        y_label="Chance to win",
        references={"fair": 1 / len(odds)},
        height=HEIGHT,
    ).html


def seats(rules: Rules, players: int) -> Panel:
    odds = dict(enumerate(flipseven.solve(rules).seat_odds(players), start=1))
    chart = seat_chart(odds, "Seat, if all play for the fewest turns")
    first, last = percent(odds[1]), percent(odds[players])
    if rules.equal_turns:
        says = f"Yes: every seat has a {first} share of the wins, when a tie is split evenly."
    elif first == last:
        says = f"Very nearly: games are so long that every seat wins about {first} of them."
    else:
        says = f"The first seat wins {first} of games, and the last seat wins {last}."
    return {"chart": chart, "says": says}


def one_turn(rules: Rules) -> Panel:
    """With no house rules, every turn is like the first."""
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


def first_turn(rules: Rules, aimed: Mapping[int, float]) -> Panel:
    plain = _aimed_chances(rules.tweak(goals={0: 1}, equal_turns=False, house=()))
    chart = charts.bars(
        aimed,
        title="What can the first turn do?",
        x_label="The box that you aim for",
        y_label="Chance",
        name="Best aim",
        outline={box: plain[box] for box in aimed},
        outline_name="No house rules",
        height=HEIGHT,
    )
    hardest = min(reversed(list(aimed)), key=aimed.__getitem__)
    box, chance = count_of(hardest, "match", "matches"), aimed[hardest]
    says = f"The box for {box} can't be the first one ticked."
    if all(isclose(aimed[each], plain[each]) for each in aimed):
        says = "These house rules make no difference to the first tick."
    elif chance:
        says = f"The hardest box is {box}. Aiming for it works {percent(chance)} of the time."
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
