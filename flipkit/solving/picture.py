"""A picture of a solved game: a map of the best moves, or a list of them if no map would do."""

from itertools import combinations
from typing import Any

import numpy as np

from flipkit import markup
from flipkit.probability.charts import Chart, regions
from flipkit.probability.formats import number, percent
from flipkit.solving.graph import Array, groups, pair
from flipkit.solving.solved import Solved, label_of

_TITLE = "The best move"
_MOST_MOVES = 12  # colours, with their hatchings
_MOST_STEPS = 250  # along an axis
_MOST_ROWS = 15
_SAMPLE = 4_000


def picture(solved: Solved) -> Chart:
    graph = solved.play.graph
    nodes = np.flatnonzero((graph.owner == 0) & (np.diff(graph.first) > 1))
    if not nodes.size:
        return Chart(_TITLE, markup.tag("p", "", "The first player never has a choice to make."))
    facts = solved.listing.facts(nodes)
    facts = {n.replace("_", " "): f for n, f in facts.items() if len(set(f.tolist())) > 1}
    return _map(solved, nodes, facts) or _list(solved, nodes, facts)


def _map(solved: Solved, nodes: Array, facts: dict[str, Array]) -> Chart | None:
    """The two numbers that best foretell the move are the axes. Each panel fixes all the rest."""
    codes = {name: _numbered(fact) for name, fact in facts.items()}
    numbers = [n for n, f in facts.items() if f.dtype != object and codes[n].max() < _MOST_STEPS]
    if not numbers or len(facts) > 5:
        return None
    own = [name for name in numbers if not name.startswith("their ")]
    numbers = own if len(own) > 1 else numbers
    sample = np.random.default_rng(0).permutation(len(nodes))[:_SAMPLE]
    moves = _numbered(np.array([str(solved.move(n)) for n in nodes[sample].tolist()], object))
    axes = max(
        combinations(numbers, min(2, len(numbers))),
        key=lambda two: _foretold(moves, *(codes[name][sample] for name in two)),
    )
    x = min(axes, key=lambda name: not name.startswith("your "))
    y = next((name for name in axes if name != x), "")
    rest = [name for name in facts if name not in axes]
    panels = {}
    for some in _slices(solved.play.met[nodes], [codes[name] for name in rest]):
        held = ", ".join(f"{name}: {_shown(facts[name][some[0]])}" for name in rest)
        ys = facts[y][some].tolist() if y else [""] * len(some)
        places = zip(facts[x][some].tolist(), ys, strict=True)
        best = (_best_move(solved, node) for node in nodes[some].tolist())
        panels[label_of(held)] = dict(zip(places, best, strict=True))
    if len({move for cells in panels.values() for move in cells.values()}) > _MOST_MOVES:
        return None
    note = "For the first player." if solved.play.graph.players == 2 else ""
    return regions(
        panels, title=_TITLE, note=note, x_label=label_of(x), y_label=label_of(y), plain=_ANY
    )


_ANY = "Makes no difference"


def _best_move(solved: Solved, node: int) -> str:
    values = solved.play.options(node)
    return _ANY if values.min() >= values.max() - 1e-12 else label_of(solved.move(node))


def _numbered(values: Array) -> Array:
    if values.dtype != object:
        return np.unique(values, return_inverse=True)[1]
    known: dict[Any, int] = {}
    return np.array([known.setdefault(value, len(known)) for value in values.tolist()])


def _foretold(moves: Array, *facts: Array) -> int:
    """How many of the moves are the commonest one in their part of a coarse grid."""
    part = np.zeros(len(moves), int)
    for fact in facts:
        part = part * 12 + fact * 12 // (fact.max() + 1)
    return sum(int(np.bincount(moves[some]).max()) for some in groups(part))


def _slices(met: Array, rest: list[Array]) -> list[Array]:
    """Up to three sets of nodes, each alike in the rest of the facts: early, midway and late."""
    key = np.zeros(len(met), int)
    for codes in rest:
        key = _numbered(pair(key, codes, codes.max() + 1))
    slices = groups(key)
    if len(slices) <= 3:
        return slices
    if len(rest) == 1:
        return [slices[at] for at in sorted({0, len(slices) // 2, len(slices) * 5 // 6})]
    return sorted(slices, key=lambda some: -met[some].sum() * len(some))[:3]


def _list(solved: Solved, nodes: Array, facts: dict[str, Array]) -> Chart:
    """The choices that best play meets most often."""
    play, rows = solved.play, []
    counts_turns, met = play.graph.counts_turns, play.met[nodes]
    for at in np.argsort(-met, kind="stable")[:_MOST_ROWS].tolist():
        node = nodes.item(at)
        figure = (number if counts_turns else percent)(solved.figure(node))
        rows.append([*(_shown(f[at]) for f in facts.values()), _best_move(solved, node), figure])
    chance = "Chance to win (a draw is half)" if play.endings[2] else "Chance to win"
    head = [*map(label_of, facts), "Best move", "Turns to go" if counts_turns else chance]
    table = markup.table(
        f"{_TITLE} for the first player, in the positions that come up most", head, rows
    )
    return Chart(_TITLE, markup.tag("div", "", table, style="overflow-x:auto"))


def _shown(value: Any) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_shown, value)) or "none"
    return "·" if value is None or not str(value).strip() else str(value)
