"""Practice with trees, "and" and "given". Later lessons use it too, so it must stay light."""

from fractions import Fraction
from math import comb

from flipkit.course import Chance, Drill, Mistake

ADDS = "Adds along a path"
TURNED_ROUND = "Turns the condition around"
AND_FOR_GIVEN = "Gives “and” for “given”"
IGNORES_GIVEN = "Ignores what is given"


def exactly(hits: int, tries: int, p: Fraction) -> Fraction:
    return comb(tries, hits) * p**hits * (1 - p) ** (tries - hits)


def in_hundredths(*numbers: int) -> list[Fraction]:
    return [Fraction(each, 100) for each in numbers]


# Games where too many is as bad as too few. `{n:go}` reads "3 dice", and `{need:hit}` "5 sixes".
EXACT_COUNTS = {
    "coins": {
        "story": "In a coin game, you have {have:hit}, and need **exactly {need}**.",
        "verb": "throw",
        "go": "more coin",
        "hit": "head",
        "p": Fraction(1, 2),
    },
    "dice": {
        "story": """
            In a dice game, each die scores a star with chance {p}. You have {have:hit}, and need
            **exactly {need}**.
        """,
        "verb": "roll",
        "go": "more die",
        "gos": "more dice",
        "hit": "star",
        "p": [Fraction(1, 3), Fraction(2, 3), Fraction(1, 6)],
    },
    "sport": {
        "story": """
            In a shooting game, you must finish on **exactly {need:hit}**. You have {have}. Each
            shot goes in with chance {p}, whatever the others do.
        """,
        "verb": "take",
        "go": "more shot",
        "hit": "basket",
    },
    "gardens": {
        "story": """
            You have {have:hit}, and room for **exactly {need}**. Each seed grows with chance {p},
            whatever the others do.
        """,
        "verb": "sow",
        "go": "seed",
        "hit": "sunflower",
    },
}
GAP = {
    "p": [Fraction(1, 4), Fraction(3, 4), Fraction(2, 5), Fraction(3, 5)],
    "have": [2, 3, 4],
    "need": lambda have, more: have + more,
}

LAND_ON_IT = Drill(
    "{story} You {verb} {n:go}. What is the probability that you end on exactly {need}?",
    lambda more, n, p: exactly(more, n, p),
    title="Multiply along a path, and add the paths",
    key="land-on-it",
    settings=EXACT_COUNTS,
    numbers={
        **GAP,
        "n, more": [(2, 1), (3, 1), (3, 2), (4, 1), (4, 3)],
        "misses": lambda n, more: n - more,
        "path": lambda p, more, misses: " × ".join([str(p)] * more + [str(1 - p)] * misses),
        "one_path": lambda p, more, misses: p**more * (1 - p) ** misses,
        "paths": lambda n, more: comb(n, more),
    },
    worked=[
        "You need {more:hit/hits} and {misses:miss/misses}.",
        "One such path has a chance of {path} = {one_path}.",
        "There are {paths} paths like that. Added up, they make **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda one_path: one_path,
            "Counts only one path",
            "That is one path. In how many orders could it happen?",
        ),
        Mistake(
            lambda more, n, p: sum(exactly(hits, n, p) for hits in range(more, n + 1)),
            "Forgets that you can overshoot",
            "Some of your paths end on more than {need}. Those are no good.",
        ),
        Mistake(
            lambda p, more: p**more if p != Fraction(1, 2) else None,
            "Ignores the tries that must miss",
            "Yes, {more} must work. But the rest must *miss*, and that has a chance too.",
        ),
    ],
    hint="Draw a tree with {n} stages. Which paths end on {need}?",
    practises=["dice-tree", "two-misses", "paths"],
)


def better(more: int, few: int, many: int, p: Fraction) -> str:
    lead = exactly(more, few, p) - exactly(more, many, p)
    return "few" if lead > 0 else "many" if lead < 0 else "same"


HOW_MANY = Drill(
    "{story} Which gives you the better chance?",
    better,
    title="Compare two trees",
    key="how-many",
    settings=EXACT_COUNTS,
    numbers={
        **GAP,
        "more, few, many": [(1, 1, 2), (1, 1, 3), (1, 2, 3), (2, 2, 3), (2, 2, 4), (2, 3, 4)],
        "with_few": lambda more, few, p: exactly(more, few, p),
        "with_many": lambda more, many, p: exactly(more, many, p),
    },
    options={
        "few": Mistake(
            "{verb:capital} {few:go}",
            "Fears overshooting too much",
            "Falling short is as bad as overshooting. Work out both chances.",
        ),
        "many": Mistake(
            "{verb:capital} {many:go}",
            "Thinks that more tries can only help",
            "More tries can take you past {need}. Work out both chances.",
        ),
        "same": Mistake(
            "They are equally good",
            "Doesn't compare the chances",
            "Draw both trees, and add the paths that end on {need}.",
        ),
    },
    worked=[
        "You need exactly {more} more. With {few:go}, the chance is {with_few:percent}.",
        "With {many:go}, it is {with_many:percent}. **{answer}**.",
    ],
    practises=["paths"],
)

# One thing, A, that changes the chance of another, B.
TWO_STAGES = {
    "cards": {
        "story": """
            In one card game, {a:percent} of hands have a joker. You win {if_a:percent} of those
            hands, and {if_not:percent} of the others.
        """,
        "one": "a hand",
        "is_a": "has a joker",
        "so_a": "it has a joker",
        "is_b": "wins",
        "A": "joker",
        "B": "win",
    },
    "weather": {
        "story": """
            In one town, {a:percent} of days start cloudy. It rains on {if_a:percent} of those days,
            and on {if_not:percent} of the others.
        """,
        "one": "a day",
        "is_a": "starts cloudy",
        "so_a": "it started cloudy",
        "is_b": "has rain",
        "A": "cloudy",
        "B": "rain",
    },
    "medical tests": {
        "story": """
            At a clinic, {a:percent} of patients have flu. A test is positive for {if_a:percent} of
            them, and for {if_not:percent} of the others.
        """,
        "one": "a patient",
        "is_a": "has flu",
        "so_a": "they have flu",
        "is_b": "tests positive",
        "A": "flu",
        "B": "positive",
    },
    "loot boxes": {
        "story": """
            In a video game, {a:percent} of chests are golden. There is a gem in {if_a:percent} of
            those, and in {if_not:percent} of the others.
        """,
        "one": "a chest",
        "is_a": "is golden",
        "so_a": "it is golden",
        "is_b": "holds a gem",
        "A": "golden",
        "B": "gem",
    },
}
TREE = {
    "a": in_hundredths(10, 20, 30, 40),
    "if_a": in_hundredths(60, 70, 80, 90),
    "if_not": in_hundredths(10, 20, 30),
    "not_a": lambda a: 1 - a,
    "both": lambda a, if_a: a * if_a,
    "b_only": lambda not_a, if_not: not_a * if_not,
    "b": lambda both, b_only: both + b_only,
}

BOTH = Drill(
    "{story} What is the probability that {one} {is_a} **and** {is_b}?",
    lambda both: both,
    title="Multiply by the “given”",
    key="both",
    settings=TWO_STAGES,
    numbers=TREE,
    worked=[
        "P({A}) = {a:decimal}, and P({B} | {A}) = {if_a:decimal}.",
        "Multiply along that path: {a:decimal} × {if_a:decimal} = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(
            lambda if_a: if_a,
            "Gives “given” for “and”",
            "That is the chance once you know that {one} {is_a}. How likely is that?",
        ),
        Mistake(lambda a, if_a: a + if_a, ADDS, "Both must happen, so *multiply*."),
        Mistake(
            lambda a, if_not: a * if_not,
            "Follows the wrong branch",
            "{if_not:percent} is for the others.",
        ),
        Mistake(lambda b: b, "Adds a path too many", "That is every path to “{B}”. You want one."),
    ],
    hint="Draw the tree, and follow the path through “{A}” to “{B}”.",
    practises=["flip-two", "mini"],
)

# Two things, A and B, that may each be true of something picked at random.
OVERLAPS = {
    "sport": {
        "all": "games that a team played",
        "is_a, is_b": [("was a win", "was at home")],
        "A, B": [("win", "home")],
        "not_A, not_B": [("No win", "Away")],
    },
    "pets": {
        "all": "homes in a village",
        "is_a, is_b": [("has a cat", "has a dog")],
        "A, B": [("cat", "dog")],
        "not_A, not_B": [("No cat", "No dog")],
    },
    "cards": {
        "all": "trading cards in a box",
        "is_a, is_b": [("is shiny", "is rare")],
        "A, B": [("shiny", "rare")],
        "not_A, not_B": [("Plain", "Common")],
    },
}

DIVIDE = Drill(
    """
    You pick one of the {all}, at random. P({A}) is {a:percent}, P({B}) is {b:percent}, and
    P({A} and {B}) is {both:percent}. **Given that yours {is_b}**, what is the probability that it
    {is_a}?
    """,
    lambda both, b: both / b,
    title="Divide by what is given",
    key="divide",
    settings=OVERLAPS,
    numbers={
        "a": in_hundredths(30, 35, 45, 60),
        "b": in_hundredths(20, 25, 40, 50),
        "both": in_hundredths(10, 12, 15, 16, 18),
    },
    worked=[
        "You are given “{B}”, so divide by its chance, which is {b:decimal}.",
        "P({A} | {B}) = {both:decimal} ÷ {b:decimal} = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(lambda both, a: both / a, TURNED_ROUND, "That is P({B} | {A}). Which is given?"),
        Mistake(lambda both: both, AND_FOR_GIVEN, "That is a share of *all* of them. Now divide."),
        Mistake(lambda a: a, IGNORES_GIVEN, "That was the chance before you knew that it {is_b}."),
    ],
    hint="P(A | B) = P(A and B) ÷ P(B), where B is what you are given.",
    practises=["spam", "turned-round"],
)

COUNTS = Drill(
    """
    This table sorts the {total} {all}.

    | | {B:capital} | {not_B} |
    |---|---|---|
    | **{A:capital}** | {both} | {a_only} |
    | **{not_A}** | {b_only} | {neither} |

    You pick one at random. **Given that it {is_b}**, what is the probability that it {is_a}?
    """,
    lambda both, b: Fraction(both, b),
    title="Keep only the cases that fit",
    key="counts",
    settings=OVERLAPS,
    numbers={
        "both": range(4, 19, 2),
        "a_only": range(5, 26, 5),
        "b_only": range(2, 23, 2),
        "neither": range(10, 41, 10),
        "b": lambda both, b_only: both + b_only,
        "total": lambda b, a_only, neither: b + a_only + neither,
    },
    worked=[
        "Keep only the column for “{B}”. It has {both} + {b_only} = {b}.",
        "Of those, {both} are in the row for “{A}”, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda both, a_only: Fraction(both, both + a_only),
            TURNED_ROUND,
            "You kept the row for “{A}”. It is “{B}” that you are given.",
        ),
        Mistake(
            lambda both, total: Fraction(both, total),
            AND_FOR_GIVEN,
            "That is out of all {total}. How many fit what you are given?",
        ),
        Mistake(
            lambda both, a_only, total: Fraction(both + a_only, total),
            IGNORES_GIVEN,
            "That uses the whole table. Keep only the column for “{B}”.",
        ),
    ],
    hint="Cover up the column that doesn't fit what you are given.",
    practises=["spam"],
)

BACKWARDS = Drill(
    "{story} **Given that {one} {is_b}**, what is the probability that {so_a}?",
    lambda both, b: both / b,
    title="Look backwards along a tree",
    key="backwards",
    settings=TWO_STAGES,
    numbers=TREE,
    asks=Chance(),
    worked=[
        "P({A} and {B}) = {a:decimal} × {if_a:decimal} = {both:decimal}.",
        "The other path to “{B}” is {not_a:decimal} × {if_not:decimal} = {b_only:decimal}, so "
        "P({B}) = {b:decimal}.",
        "Divide: {both:decimal} ÷ {b:decimal} is **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(lambda if_a: if_a, TURNED_ROUND, "That is P({B} | {A}). Turn it round."),
        Mistake(lambda both: both, AND_FOR_GIVEN, "That is the “and”. Now divide by P({B})."),
        Mistake(lambda a: a, IGNORES_GIVEN, "That was the chance before you knew anything."),
        Mistake(lambda b: b, "Stops at the total", "That is P({B}). Now divide the “and” by it."),
    ],
    hint="Two paths lead to “{B}”. What share of their total goes through “{A}”?",
    practises=["backwards", "turned-round"],
)

DRILLS = [LAND_ON_IT, BOTH, COUNTS, DIVIDE, HOW_MANY, BACKWARDS]
