"""From the choices on a tab to the engine's ever better reports."""

from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from typing import Any

import flipkit
from flipkit import FlipkitError
from flipkit.lab.house import house_numbers
from flipkit.settings import check_whole, labels_of
from flipkit_widgets.drafts import Json
from flipkit_widgets.lab._design import Design

MOST_GAMES = 100_000
_MAX_MOVES = 2000  # as in a playtest: hours at a table

Reports = Generator[Any, None, None]
Options = Mapping[str, Json]


def _playtest(design: Design, options: Options, **common: Any) -> Reports:
    return flipkit.playtest.steps(design.rules, design.players, **common)


def _compare(design: Design, options: Options, **common: Any) -> Reports:
    place = check_whole("the design to compare with", options["against"], 0, len(design.pins))
    before = [design.standard, *design.pins][place]
    names = f"Pin {place}" if place else "Standard", "Yours"
    return flipkit.compare.steps(before, design.rules, design.players, names=names, **common)


def _bots(design: Design, options: Options, **common: Any) -> Reports:
    players = 2 if options["contest"] == "tournament" else design.players
    known = design.bots(design.rules, players)

    def stand_in(name: str) -> str:
        """Some rules have no perfect bot. The report names the one that played in its place."""
        if name not in known | design.bot_notes:
            raise FlipkitError(f"there is no {name} bot for these rules. Choose another.")
        return name if name in known else list(design.rules._ladder_for(players))[-1]

    if options["contest"] == "tournament":
        entrants = {design.bot_label(k): known[k] for k in map(stand_in, options["entrants"])}
        if len(entrants) < 2:
            raise FlipkitError("a tournament needs two bots or more. Pick some more.")
        return flipkit.tournament.steps(design.rules, entrants, max_moves=_MAX_MOVES, **common)
    seats = [stand_in(name) for name in options["seats"][: design.players]]
    told = [design.bot_label(key) for key in seats]
    names = [f"{n} {told[:i].count(n) + 1}" if n in told[:i] else n for i, n in enumerate(told)]
    seated = {name: known[key] for name, key in zip(names, seats, strict=True)}
    return flipkit.simulate.steps(design.rules, seated, max_moves=_MAX_MOVES, **common)


def _sweep(design: Design, options: Options, **common: Any) -> Reports:
    ranges, measure = _ranges(design, options["axes"]), options["measure"]
    return flipkit.sweep.steps(
        design.rules, ranges, measure=measure, players=design.players, **common
    )


def _tune(design: Design, options: Options, **common: Any) -> Reports:
    from flipkit.lab.brief import read_brief

    ranges, brief = _ranges(design, options["axes"]), str(options["brief"])
    players = design.players
    with suppress(FlipkitError):  # the search itself will say what is wrong
        players = read_brief(brief).players or players
    return flipkit.tune.steps(design.rules, brief, ranges, players=players, **common)


def _check(design: Design, options: Options, **common: Any) -> Reports:
    return flipkit.check_rules.steps(design.rules, **common)


EXPERIMENTS: dict[str, Callable[..., Reports]] = {
    "playtest": _playtest,
    "compare": _compare,
    "bots": _bots,
    "sweep": _sweep,
    "tune": _tune,
    "check": _check,
}


def experiment(tool: str, design: Design, options: Options, seed: int | None) -> Reports:
    games = check_whole("games", options["games"], 1, MOST_GAMES)
    return EXPERIMENTS[tool](design, options, games=games, seed=seed)


def axes_of(design: Design) -> list[dict[str, Json]]:
    """The rules that can be varied, those that matter most first."""
    rules, seats = design.rules, design.rules.seats
    axes = []
    for name, control in design.editor._controls.items():
        value = getattr(rules, name)
        span, count = control.span(value), len(_distinct(control.alternatives(value)))
        if span or count > 1:
            axis = {"name": name, "label": control.setting.label, "span": span, "count": count}
            axes.append(axis | {"step": "any" if control.kind == "decimal" else 1})
    for name, (label, value) in house_numbers(rules).items():
        if type(value) in (int, float):
            reach = max(abs(value) // 2, 2) if type(value) is int else abs(value) / 2 or 1
            span = max(value - reach, min(value, 1 if type(value) is int else 0)), value + reach
            step = 1 if type(value) is int else "any"
            axes.append({"name": name, "label": label, "span": span, "step": step})
    table = max(seats[0], min(2, seats[-1] - 1)), min(seats[-1], max(seats[0] + 1, 5))
    if seats[1:] or not axes:
        axes.append({"name": "players", "label": "Players", "span": table, "step": 1})
    first = list(design.extras.levers)
    return sorted(axes, key=lambda a: first.index(a["name"]) if a["name"] in first else len(first))


def _ranges(design: Design, chosen: list[Json]) -> dict[str, Any]:
    axes = {axis["name"]: axis for axis in axes_of(design)}
    ranges: dict[str, Any] = {}
    for choice in chosen:
        if (axis := axes.get(name := choice["name"])) is None:
            label = labels_of(design.rules).get(name, name)
            raise FlipkitError(f"“{label}” can't be varied in these rules. Choose another rule.")
        if not axis["span"]:
            ranges[name] = design.editor._controls[name].alternatives(getattr(design.rules, name))
            continue
        ends = choice.get("span") or axis["span"]
        if any(type(end) not in (int, float) for end in ends):
            raise FlipkitError(f"“{axis['label']}” has no range. Type a number at each end.")
        if axis["step"] == 1:
            ranges[name] = tuple(check_whole(f"“{axis['label']}”", end, None) for end in ends)
        else:
            ranges[name] = tuple(map(float, ends))
    return ranges


def _distinct(values: list[Any]) -> list[Any]:
    return [value for place, value in enumerate(values) if value not in values[:place]]
