"""One chart for each measure."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

from flipkit.lab._study import Findings
from flipkit.lab._watching import QUARTERS
from flipkit.playing.simulate import seat_name, win_chart
from flipkit.playing.tally import Sums
from flipkit.probability import Distribution, Estimate, charts, percent
from flipkit.probability.charts import Chart
from flipkit.probability.formats import rounded

_HEIGHT = 8
_GAP_ROWS = 4


def _spread(counts: Mapping[int, int], title: str, x_label: str) -> Chart:
    shares = Distribution.from_counts(counts)
    return charts.bars(shares, title=title, x_label=x_label, y_label="Games", height=_HEIGHT)


def _counted(key: str, title: str, x_label: str, found: Findings) -> Chart:
    return _spread(found.watched.count(key), title, x_label)


def _minutes(found: Findings) -> Chart:
    minutes = Counter[int]()
    for moves, games in found.watched.count("moves").items():
        minutes[int(rounded(moves * found.study.seconds_per_move / 60))] += games
    return _spread(minutes, "How long games take", "Minutes, to the nearest one")


def _seat(found: Findings) -> Chart:
    shares = {seat_name(seat): share for seat, share in enumerate(found.seats())}
    fair = {"fair": 1 / len(shares)}
    return charts.intervals(shares, title="Each seat's wins", x_format=percent, markers=fair)


def _stalls(found: Findings) -> Chart:
    stalled = found.watched["stalls"].share()
    finished = Estimate(1 - stalled.value, 1 - stalled.high, 1 - stalled.low, stalled.n)
    rows = {
        "Won or lost" if found.watched["lost"].amount else "With a winner": finished,
        "Stalled": stalled,
    }
    return charts.intervals(rows, title="How games end", x_format=percent, x_range=(0, 1))


def _skill(found: Findings) -> Chart:
    steps = {" v ".join(match): found.ladder_step(match) for match in found.matches}
    return win_chart("Wins for the first bot named", steps, found.study.players)


def _comebacks(found: Findings) -> Chart:
    """Neighbouring gaps are put together, so that each row rests on a fair number of games."""
    watched = found.watched
    gaps = sorted(
        key[1] for key in watched.sums if isinstance(key, tuple) and key[0] == "comebacks"
    )
    rows, group, sums = {}, list[int](), Sums()
    left = watched["comebacks"].trials
    enough = left / _GAP_ROWS
    for gap in gaps:
        group, sums = [*group, gap], sums.plus(watched["comebacks", gap])
        left -= watched["comebacks", gap].trials
        if not left or (sums.trials >= enough and left >= enough / 3):
            span = f"{group[0]} to {gap}" if len(group) > 1 else gap
            rows[f"Lead of {span}"] = sums.share()
            group, sums = [], Sums()
    title = "Comebacks, by the lead at halfway"
    return charts.intervals(rows, title=title, x_format=percent, x_range=(0, 1))


def _settled(found: Findings) -> Chart:
    when = found.watched.count("settled")
    curve = {
        point / 100: Estimate.share(sum(n for at, n in when.items() if at <= point), when.total())
        for point in range(0, 101, 10)
    }
    return charts.lines(
        {"Settled": curve},
        title="Games that are settled by each point",
        x_label="Way through the game",
        x_format=percent,
        y_format=percent,
        y_range=(0, 1),
        height=_HEIGHT,
    )


def _wasted(found: Findings) -> Chart:
    quarters = [found.watched["wasted", quarter] for quarter in range(QUARTERS)]
    names = "First", "Second", "Third", "Last"
    shares = {name: each.share() for name, each in zip(names, quarters, strict=True) if each.trials}
    title = "When turns are wasted"
    return charts.bars(shares, title=title, x_label="Quarter of the game", height=_HEIGHT)


PICTURES: dict[str, Callable[[Findings], Chart]] = {
    "turns": partial(_counted, "turns", "How many turns games last", "Turns"),
    "minutes": _minutes,
    "seat": _seat,
    "stalls": _stalls,
    "choices": partial(_counted, "choices", "How much choice games offer", "Choices a turn"),
    "skill": _skill,
    "lead_changes": partial(_counted, "lead_changes", "How often the lead changes", "Changes"),
    "comebacks": _comebacks,
    "settled": _settled,
    "waiting": partial(_counted, "waiting", "Each game's longest wait", "Turns"),
    "wasted": _wasted,
}
