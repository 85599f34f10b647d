"""Known flips, laid out in many ways: the result is right or a question, and never wrong."""

import csv
import io
import random
from collections import Counter

import pytest

from flipkit.classroom import Ambiguous, read_flips

NAMES = ["Imani", "Joss", "Kenji", "Lupe", "Mirek", "Nour", "Oona", "Pavel", "Quinn", "Rhea"]
SUM_LABELS = ["", "Total", "Whole class", "Everyone", "Σ", "Gesamt", "Room 12"]
MEAN_LABELS = ["", "Average", "Typical", "Moyenne"]
SPELLINGS = [("H", "T"), ("Heads", "Tails"), ("head", "tail")]
SENTENCES = ["{h} heads, {t} tails", "heads: {h} tails: {t}", "{h}H {t}T", "{h} heads out of {n}"]


def with_summaries(rng, rows):
    """Rows of a label and numbers, perhaps with their sum or their mean."""
    columns = list(zip(*(row[1:] for row in rows), strict=True))
    total = [rng.choice(SUM_LABELS), *map(sum, columns)]
    mean = [
        rng.choice(MEAN_LABELS),
        *(f"{sum(c) / len(c):.{rng.choice([1, 2, 3])}f}" for c in columns),
    ]
    endings = [[], [], [total], [[], total], [mean], [total, mean]]
    return rows + rng.choice(endings) if rng.random() < 0.9 else [total, *rows]


def turned(rows):
    return [list(column) for column in zip(*filter(None, rows), strict=True)]


def labels(rng, people):
    return rng.choice([NAMES, [f"Group {n}" for n in range(1, 11)]])[: len(people)]


def one_column(rng, people):
    flips, (h, t) = "".join(people), rng.choice([*SPELLINGS, (1, 0)])
    columns = [["Toss", *range(1, len(flips) + 1)]]
    columns += [["Result (1=H)" if h == 1 else "Result", *(h if f == "H" else t for f in flips)]]
    running = [flips[:n].count("H") for n in range(1, len(flips) + 1)]
    extras = [[rng.choice(["Heads so far", "Heads", "Score"]), *running]]
    extras += [["Started", *rng.choices("HT", k=len(flips))]]
    columns += rng.sample(extras, rng.randint(0, 2))
    return turned(columns) + rng.choice([[], [[], ["", flips.count("H")]], [["Total", len(flips)]]])


def tick_columns(rng, people):
    flips, (tick, blank) = "".join(people), rng.choice([("x", ""), (1, ""), (1, 0), ("✓", "")])
    rows = [[n, *((tick, blank) if f == "H" else (blank, tick))] for n, f in enumerate(flips, 1)]
    total = [rng.choice(SUM_LABELS), flips.count("H"), flips.count("T")]
    return [["Toss", *rng.choice(SPELLINGS)], *rows, *rng.choice([[], [total]])]


def person_a_row(rng, people):
    rows = [["Name", *(f"Flip {n + 1}" for n in range(len(people[0]))), "Heads"]]
    rows += [[name, *flips, flips.count("H")] for name, flips in zip(NAMES, people, strict=False)]
    return rng.choice([rows, [row[:-1] for row in rows]])


def both_sides(rng, people):
    named = zip(labels(rng, people), people, strict=True)
    width = rng.choice([3, 4])
    rows = [[name, flips.count("H"), flips.count("T"), len(flips)][:width] for name, flips in named]
    header = ["Name", *rng.choice(SPELLINGS), rng.choice(["Total", "Flips", "Both"])][:width]
    rows = [header, *with_summaries(rng, rows)]
    return rng.choice([rows, turned(rows)])


def rounds(rng, people):
    header = rng.choice([["Heads", "Tails"] * 2, ["Heads 1", "Tails 1", "Heads 2", "Tails 2"]])
    rows = [
        [name, *(half.count(side) for half in (flips[:3], flips[3:]) for side in "HT")]
        for name, flips in zip(NAMES, people, strict=False)
    ]
    return [["Name", *header], *with_summaries(rng, rows)]


def heads_only(rng, people):
    n = len(people[0])
    rows = [[name, f.count("H")] for name, f in zip(labels(rng, people), people, strict=True)]
    top = rng.choice([
        [["Name", f"Heads ({n} flips)"]], [["Name", f"Heads out of {n}"]],
        [[f"We each tossed a coin {n} times"], ["Name", "Heads"]],
        [["Flips each:", n], [], ["Name", "Number of heads"]],
    ])  # fmt: skip
    return top + with_summaries(rng, rows)


def throws_across(rng, people):
    heads, width = [flips.count("H") for flips in people], 3 if len(people) % 3 == 0 else 2
    rows = [[NAMES[n], *heads[n : n + width]] for n in range(0, len(heads), width)]
    header = ["Name", *(f"Throw {n + 1}" for n in range(width))]
    if rng.random() < 0.5:
        header, rows = [*header, rng.choice(["Total", "Score"])], [[*r, sum(r[1:])] for r in rows]
    return [[f"Heads in {len(people[0])} coins"], header, *with_summaries(rng, rows)]


def tally(rng, people):
    keys = range(len(people[0]) + 1)
    tallies = [Counter(flips.count("H") for flips in people[n::2]) for n in (0, 1)]
    rows = [[f"Group {n}", *(each[key] for key in keys)] for n, each in enumerate(tallies, 1)]
    rows += rng.choice(
        [[], [[rng.choice(SUM_LABELS), *(sum(t[k] for t in tallies) for k in keys)]]]
    )
    rows = [["Heads", *keys], *rows]
    return [[f"{len(people[0])} coins"], *rng.choice([rows, turned(rows)])]


def in_words(rng, people):
    form = rng.choice(SENTENCES)
    named = zip(NAMES, people, strict=False)
    return "\n".join(
        f"{name}: " + form.format(h=f.count("H"), t=f.count("T"), n=len(f)) for name, f in named
    )


def saved(rng, rows):
    if isinstance(rows, str):
        return rows.encode()
    rows = rng.choice([[], [["Period 4 coin lab"], []]]) + rows
    margin, text = [""] * rng.choice([0, 0, 1]), io.StringIO()
    csv.writer(text, delimiter=rng.choice(",;\t")).writerows(margin + row for row in rows)
    return text.getvalue().encode()


def results(data, **options):
    """The flips and heads that each way of answering the questions leads to."""
    try:
        flips = read_flips(data, **options)
    except Ambiguous as doubt:
        answers = [options | {doubt.option: choice} for choice in doubt.choices]
        return [result for answer in answers for result in results(data, **answer)] + ["asked"]
    return [(flips.flips, flips.heads)]


SINGLE_FLIPS = [one_column, tick_columns, person_a_row]
COUNTS = [both_sides, rounds, heads_only, throws_across, tally, in_words]


@pytest.mark.parametrize("layout", SINGLE_FLIPS + COUNTS)
def test_known_flips_are_read_rightly_or_asked_about(layout):
    asked = 0
    for seed in range(80):
        rng = random.Random(seed)
        size = rng.choice([5, 7, 10, 20])
        people = ["".join(rng.choices("HT", k=size)) for _ in range(rng.choice([4, 6, 8, 9]))]
        data = saved(rng, layout(rng, people))
        found = results(data)
        assert (size * len(people), "".join(people).count("H")) in found, data.decode()
        asked += "asked" in found
    assert asked < 30  # a reader that always asked would never be wrong
