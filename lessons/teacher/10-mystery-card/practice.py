"""Practice at draws that are not put back. Later lessons use it too, so it must stay light."""

from fractions import Fraction

from flipkit.course import Drill, Mistake

AS_COINS = "Treats cards as coins"
KEEPS_THE_TOTAL = "Keeps the seen cards in the total"

# A heap of two sorts of thing: `good` of them are `this`, and `bad` are `that`.
HEAPS = {
    "cards": {
        "story": "A shuffled pile has {good} low cards and {bad} high ones.",
        "thing, this, that": [("card", "low", "high")],
    },
    "food": {
        "story": "A bag has {good} red sweets and {bad} green ones.",
        "thing, this, that": [("sweet", "red", "green")],
    },
    "loot boxes": {
        "story": "A game's prize machine holds {good} rare pets and {bad} common ones.",
        "thing, this, that": [("pet", "rare", "common")],
    },
    "sport": {
        "story": "The hat for a cup draw holds {good} local teams and {bad} visiting ones.",
        "thing, this, that": [("team", "local", "visiting")],
    },
}
SIZES = {
    "good": range(3, 8),
    "bad": range(3, 9),
    "total": lambda good, bad: good + bad,
    "fewer": lambda total: total - 1,
    "pairs": lambda total: total * (total - 1),
}

WHAT_IS_LEFT = Drill(
    """
    {story} Some are drawn at random, and stay out: {good_out} {this} and {bad_out} {that}. What is
    the probability that the next {thing} is **{this}**?
    """,
    lambda good_left, left: Fraction(good_left, left),
    title="Count what is left",
    key="left",
    settings=HEAPS,
    numbers={
        **SIZES,
        "good": range(5, 11),
        "bad": range(6, 13),
        "good_out": [1, 2, 3],
        "bad_out": [1, 2, 3, 4],
        "out": lambda good_out, bad_out: good_out + bad_out,
        "good_left": lambda good, good_out: good - good_out,
        "left": lambda total, out: total - out,
    },
    worked=[
        "There were {total}, and {out} have gone. That leaves **{left}**.",
        "Of the {this} ones, {good} − {good_out} = {good_left} are left.",
        "So it is {good_left} out of {left}: **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda good, total: Fraction(good, total),
            AS_COINS,
            "That was the chance at the start. What has gone since?",
        ),
        Mistake(
            lambda good_left, total: Fraction(good_left, total),
            KEEPS_THE_TOTAL,
            "Yes, {good_left} are {this}. But out of how many, now?",
        ),
        Mistake(
            lambda good_left, left: Fraction(good_left, left - good_left),
            "Divides by the other part, not the whole",
            "That compares {this} with {that}. Divide by *all* that are left.",
        ),
    ],
    hint="How many are left in all? How many of those are {this}?",
    practises=["count"],
)

# Two-way tables. The question is about the first row and the first column.
TABLES = {
    "cards": {
        "story": "You pick one of these cards at random.",
        "row, other_row, column, other_column": [("Seen", "Unseen", "Plays", "Too high")],
        "fact, event": [("it has been seen", "it plays")],
    },
    "weather": {
        "story": "You pick one of these school days at random.",
        "row, other_row, column, other_column": [("Wet", "Dry", "Bus late", "On time")],
        "fact, event": [("it was wet", "the bus was late")],
    },
    "sport": {
        "story": "You pick one of these penalty kicks at random.",
        "row, other_row, column, other_column": [("Left", "Right", "Saved", "Scored")],
        "fact, event": [("it went left", "it was saved")],
    },
    "medical tests": {
        "story": "You pick one of the people in this trial at random.",
        "row, other_row, column, other_column": [("Vitamin", "No vitamin", "Cold", "No cold")],
        "fact, event": [("they took the vitamin", "they caught a cold")],
    },
}
TABLE = """

| Count | {column} | {other_column} | Total |
|---|---|---|---|
| **{row}** | {a} | {b} | {top} |
| **{other_row}** | {c} | {d} | {bottom} |
"""
MARGINS = {
    "top": lambda a, b: a + b,
    "bottom": lambda c, d: c + d,
    "total": lambda top, bottom: top + bottom,
}

ONE_ROW = Drill(
    "{story} **Given that {fact}**, what is the probability that {event}?" + TABLE,
    lambda a, top: Fraction(a, top),
    title="Keep only the row that you are given",
    key="row",
    settings=TABLES,
    numbers={
        "a": range(3, 13),
        "b": range(8, 25),
        "c": range(4, 16),
        "d": range(20, 41),
        **MARGINS,
    },
    worked=[
        "You know that {fact}, so cover up all but the row for {row}. It holds {top}.",
        "In {a} of those, {event}. So it is {a} out of {top}: **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda a, c: Fraction(a, a + c),
            "Reverses the condition",
            "That uses the column. You are given that {fact}, so use that row.",
        ),
        Mistake(
            lambda a, total: Fraction(a, total),
            "Divides by the whole table",
            "Could it be any of the {total}? You know that {fact}.",
        ),
        Mistake(
            lambda a, b: Fraction(a, b),
            "Divides by the other part, not the whole",
            "Divide by the *total* of that row.",
        ),
    ],
    hint="Which row are you given? Use only that one.",
    practises=["table", "late"],
)

COMPARE_ROWS = Drill(
    "{story} Are “{fact}” and “{event}” **independent**?" + TABLE,
    lambda share, other_share: "Yes" if share == other_share else "No",
    title="Compare the shares in the two rows",
    key="independent",
    settings=TABLES,
    numbers={
        **MARGINS,
        "top, bottom": [(20, 40), (20, 60), (30, 50), (40, 10), (50, 20), (60, 30)],
        "share": [Fraction(k, 10) for k in (2, 3, 4, 6)],
        "shift": [0, 0, Fraction(-1, 10), Fraction(2, 10)],
        "other_share": lambda share, shift: share + shift,
        "a": lambda top, share: int(top * share),
        "b": lambda top, a: top - a,
        "c": lambda bottom, other_share: int(bottom * other_share),
        "d": lambda bottom, c: bottom - c,
        "so": lambda shift: "changes the chance" if shift else "makes no difference",
    },
    mistakes=[
        Mistake("No", "Compares counts, not chances", "Turn each row's count into a share first."),
        Mistake("Yes", "Skips the test", "Work out {a}/{top} and {c}/{bottom}. Are they equal?"),
    ],
    worked=[
        "In the first row, the chance that {event} is {a}/{top} = {share:percent}.",
        "In the second, it is {c}/{bottom} = {other_share:percent}.",
        "Knowing the row {so}. Independent? **{answer}**.",
    ],
    practises=["chests"],
)

PRODUCT = Drill(
    "{story} The chance of both is {both:decimal}. Are the two events **independent**?",
    lambda both, product: "Yes" if both == product else "No",
    title="Multiply, and compare",
    key="product",
    settings={
        "weather": "A day is windy with chance {p:decimal}, and wet with chance {q:decimal}.",
        "school": "A student sings with chance {p:decimal}, and swims with chance {q:decimal}.",
        "loot boxes": "A box has a gem with chance {p:decimal}, and a key with chance {q:decimal}.",
    },
    numbers={
        "p": [Fraction(k, 10) for k in (3, 4, 5, 6)],
        "q": [Fraction(k, 10) for k in (2, 3, 4)],
        "shift": [0, 0, Fraction(-1, 25), Fraction(3, 50)],
        "product": lambda p, q: p * q,
        "both": lambda product, shift: product + shift,
        "so": lambda shift: "is different" if shift else "is the same",
    },
    mistakes=[
        Mistake(
            "No",
            "Takes independent to mean never together",
            "Independent events can happen together. How often would they?",
        ),
        Mistake("Yes", "Skips the test", "If they were, what would the chance of both be?"),
    ],
    worked=[
        "If they were, the chance of both would be {p:decimal} × {q:decimal} = {product:decimal}.",
        "The real chance, {both:decimal}, {so}. Independent? **{answer}**.",
    ],
    practises=["product"],
)

BOTH = Drill(
    "{story} Two are drawn at random, and the first stays out. How likely is it that **both** are "
    "{this}?",
    lambda ways, pairs: Fraction(ways, pairs),
    title="Take one off the top and the bottom",
    key="both",
    settings=HEAPS,
    numbers={**SIZES, "rest": lambda good: good - 1, "ways": lambda good, rest: good * rest},
    rounded=lambda good, total: [round(good / total, 2) * round((good - 1) / (total - 1), 2)],
    worked=[
        "The first is {this} with probability {good}/{total}.",
        "Given that, {rest} of the {fewer} left are {this}.",
        "Multiply along the path: {good}/{total} × {rest}/{fewer} = **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda good, total: Fraction(good, total) ** 2,
            AS_COINS,
            "That puts the first {thing} back. What is left once it is out?",
        ),
        Mistake(
            lambda ways, total: Fraction(ways, total**2),
            KEEPS_THE_TOTAL,
            "Yes, {rest} {this} ones are left. Out of how many?",
        ),
        Mistake(
            lambda rest, fewer: Fraction(rest, fewer),
            "Gives only the conditional chance",
            "That is just the second draw. The first has to be {this} too.",
        ),
    ],
    hint="Draw a tree. On the second branch, there is one {thing} fewer.",
    practises=["both", "tree-out"],
)

ONE_OF_EACH = Drill(
    "{story} Two are drawn at random, and the first {fate}. How likely is **one of each** sort?",
    lambda path: 2 * path,
    title="Add two paths of the tree",
    key="one-of-each",
    settings=HEAPS,
    numbers={
        **SIZES,
        "fate, gone": [("stays out", 1), ("is mixed back in before the second", 0)],
        "second": lambda total, gone: total - gone,
        "path": lambda good, bad, total, second: Fraction(good * bad, total * second),
    },
    only_if=lambda good, bad: good != bad,
    rounded=lambda path: [2 * round(float(path), 2)],
    worked=[
        "The first {fate}, so the second draw is out of {second}.",
        "{this:capital} then {that} is {good}/{total} × {bad}/{second} = {path}.",
        "{that:capital} then {this} comes to the same. Add the two paths: **{answer}**.",
    ],
    mistakes=[
        Mistake(lambda path: path, "Counts only one order", "Either sort could come first."),
        Mistake(
            lambda good, bad, total, gone: Fraction(2 * good * bad, total * (total - 1 + gone)),
            "Mixes up with and without replacement",
            "The first {fate}. So how many are there for the second draw?",
        ),
    ],
    hint="Draw a tree. Which two paths have one of each?",
    practises=["tree-back", "burnt"],
)

DRILLS = [WHAT_IS_LEFT, ONE_ROW, COMPARE_ROWS, PRODUCT, BOTH, ONE_OF_EACH]
