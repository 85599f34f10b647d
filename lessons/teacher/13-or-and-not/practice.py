"""Practice at or, and and not. Later lessons use it too, so it must stay light."""

from fractions import Fraction

from flipkit.course import Chance, Count, Drill, Mistake

ADDS = "Adds chances that overlap"
NOT_FROM_ONE = "Forgets to take it from 1"
AND_FOR_OR = "Reads “or” as “and”"
LEAVES_OUT_BOTH = "Leaves out “both”"

TENTHS = [Fraction(tenths, 10) for tenths in (1, 2, 3, 4, 6, 7, 8, 9)]

# Two overlapping groups: `a` are in the first, `b` are in the second, and `both` are in both.
GROUPS = {
    "cards": {
        "story": "A deck has {total} cards: {a} are red and {b} have a star. That includes {both} "
        "red ones with a star.",
        "one": "card",
        "either": "is red or has a star",
        "neither": "are not red and have no star",
    },
    "pets": {
        "story": "A street has {total} homes: {a} have a cat and {b} have a dog. That includes "
        "{both} with both.",
        "one": "home",
        "either": "has a cat or a dog",
        "neither": "have neither a cat nor a dog",
    },
    "sport": {
        "story": "A club has {total} members: {a} swim and {b} run. That includes {both} who do "
        "both.",
        "one": "member",
        "either": "swims or runs",
        "neither": "neither swim nor run",
    },
    "medicine": {
        "story": "A nurse sees {total} patients: {a} have a cough and {b} have a fever. That "
        "includes {both} with both.",
        "one": "patient",
        "either": "has a cough or a fever",
        "neither": "have neither a cough nor a fever",
    },
}
SIZES = {
    "total": [30, 40, 50],
    "both": range(2, 7),
    "a": lambda both: range(both + 2, 16),
    "b": lambda both: range(both + 2, 15),
    "added": lambda a, b: a + b,
    "inside": lambda a, b, both: a + b - both,
}
TWICE = "Adding the two groups gives {a} + {b} = {added}, but that counts {both} of them twice."
ONCE = "Take those off once: {added} − {both} = {inside} are in one group or both."

EITHER = Drill(
    "{story} You pick a {one} at random. What is the probability that this {one} **{either}**?",
    lambda inside, total: Fraction(inside, total),
    title="Add, and take off the overlap",
    key="either",
    settings=GROUPS,
    numbers=SIZES,
    worked=[TWICE, ONCE, "That is {inside} of the {total}, so the probability is **{answer}**."],
    mistakes=[
        Mistake(
            lambda added, total: Fraction(added, total),
            ADDS,
            "How many times have you counted the {both} that are in both groups?",
        ),
        Mistake(
            lambda inside, both, total: Fraction(inside - both, total),
            LEAVES_OUT_BOTH,
            "“Or” includes both. Take the {both} off once, and not twice.",
        ),
        Mistake(
            lambda both, total: Fraction(both, total), AND_FOR_OR, "That is both. Either will do."
        ),
        Mistake(lambda inside: inside, "Gives a count for a probability", "Out of how many?"),
    ],
    hint="Draw a Venn diagram, with {both} in the middle. How many are inside the circles?",
    practises=["grid"],
)

NEITHER = Drill(
    "{story} How many **{neither}**?",
    lambda inside, total: total - inside,
    title="Count what is outside the circles",
    key="neither",
    settings=GROUPS,
    numbers=SIZES,
    asks=lambda one: Count(f"{one}s"),
    worked=[TWICE, ONCE, "The rest are in neither: {total} − {inside} = **{answer}**."],
    mistakes=[
        Mistake(
            lambda added, total: total - added,
            "Counts the overlap twice",
            "You have taken away the {both} in the middle twice.",
        ),
        Mistake(lambda inside: inside, "Stops early", "Those are inside the circles. Who is left?"),
        Mistake(
            lambda both, total: total - both,
            "Reads “neither” as “not both”",
            "Take away those in just one group, too.",
        ),
    ],
    hint="Draw a Venn diagram, with {both} in the middle. All four parts add up to {total}.",
    practises=["venn", "beach"],
)

CAN_ADD = Drill(
    "{story} Can you just add the chances of **{low} or less** and **{high} or more**, to find the "
    "chance of one or the other?",
    lambda low, high: "Yes" if low < high else "No",
    title="Ask whether both can happen",
    key="can-add",
    settings={
        "dice": "You roll one ten-sided die, numbered 1 to 10.",
        "cards": "You draw one card from ten, numbered 1 to 10.",
        "sport": "A judge gives a dive a whole number of points, from 1 to 10.",
    },
    numbers={
        "low": range(3, 9),
        "high": range(3, 9),
        "shared": lambda low, high: (
            "No number is in both, so the events are mutually exclusive"
            if low < high
            else f"The number {high} is in both, so adding would count it twice"
        ),
    },
    worked=[
        "The first event runs from 1 to {low}, and the second from {high} to 10.",
        "{shared}. **{answer}**.",
    ],
    mistakes=[
        Mistake("Yes", ADDS, "Is there a number that would be counted twice?"),
        Mistake("No", "Never adds", "List both events. Is any number on both lists?"),
    ],
    practises=["exclusive"],
)

PATH = Drill(
    "{story} The two are independent. What is the probability that **{wanted}**?",
    lambda p, fails: p * fails,
    title="Multiply along the path",
    key="path",
    settings={
        "coins": {
            "story": "A bent gold coin lands heads with probability {p:decimal}, and a bent silver "
            "one with probability {q:decimal}.",
            "wanted": "the gold lands heads and the silver doesn't",
        },
        "travel": {
            "story": "Your bus is on time with probability {p:decimal}, and your train with "
            "probability {q:decimal}.",
            "wanted": "the bus is on time and the train isn't",
        },
        "sport": {
            "story": "Your school wins at netball with probability {p:decimal}, and at hockey with "
            "probability {q:decimal}.",
            "wanted": "it wins at netball but not at hockey",
        },
    },
    numbers={"p": TENTHS, "q": TENTHS, "fails": lambda q: 1 - q},
    asks=Chance(),
    worked=[
        "The second thing does *not* happen with probability 1 − {q:decimal} = {fails:decimal}.",
        "For *and*, multiply along the path: {p:decimal} × {fails:decimal} = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(lambda p, q: p * q, "Misses the “not”", "That is both. The second must *fail*."),
        Mistake(
            lambda p, fails: p + fails,
            "Adds along a path",
            "Needing two things is harder than needing one. Should the chance go up?",
        ),
        Mistake(
            lambda p, q: p - q if p > q else None,
            "Subtracts for “and not”",
            "Find the chance that the second fails. You want that share of {p:decimal}.",
        ),
    ],
    hint="Draw a tree. Which two branches make this path?",
    practises=["tree"],
)

AT_LEAST_ONE = Drill(
    "{story} What is the probability of **at least one** {hit}?",
    lambda none: 1 - none,
    title="Find the chance of none first",
    key="at-least-one",
    settings={
        "coins": {
            "story": "A bent coin lands heads {p:percent} of the time. You flip it {n} times.",
            "hit": "head",
        },
        "loot boxes": {
            "story": "Each chest has its own {p:percent} chance of a gem. You open {n}.",
            "hit": "gem",
        },
        "weather": {
            "story": "You camp for {n} nights. Each has a {p:percent} chance of a storm, whatever "
            "the others do.",
            "hit": "storm",
        },
        "medical tests": {
            "story": "A healthy person has {n} independent tests. Each has a {p:percent} chance of "
            "a false alarm.",
            "hit": "false alarm",
            "p": TENTHS[:2],
        },
    },
    numbers={
        "n": [2, 3],
        "p": TENTHS[:6],
        "miss": lambda p: 1 - p,
        "misses": lambda miss, n: " × ".join([str(float(miss))] * n),
        "none": lambda miss, n: miss**n,
    },
    asks=Chance(),
    worked=[
        "Each time, the chance of no {hit} is 1 − {p:decimal} = {miss:decimal}.",
        "For none at all, multiply: {misses} = {none:decimal}.",
        "Anything else has at least one: 1 − {none:decimal} = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(lambda n, p: n * p, ADDS, "It could happen more than once. Start with *none*."),
        Mistake(lambda none: none, NOT_FROM_ONE, "That is the chance of none."),
        Mistake(lambda n, p: p**n, AND_FOR_OR, "That is every time. Once is enough."),
    ],
    hint="Only one path of the tree has no {hit}. What is its chance?",
    practises=["cup"],
)

DRILLS = [EITHER, CAN_ADD, NEITHER, PATH, AT_LEAST_ONE]
