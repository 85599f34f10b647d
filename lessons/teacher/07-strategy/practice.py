"""Practice at judging choices. Later lessons use it too, so it must stay light."""

from fractions import Fraction
from math import comb

from flipkit.course import Amount, Drill, Mistake

PLAIN_AVERAGE = "Averages without the chances"
BY_RESULT = "Judges a choice by its result"

# A safe way and a gamble. In a race, `is_race`, the smaller number is the better.
GAMBLES = {
    "coins": {
        "story": """
            In a coin game, keeping your throw leaves you {safe} turns from the end. A reflip leaves
            you {good} with chance {p:decimal}, and {bad} otherwise.
        """,
        "things": "turns",
        "risk, stick": [("the reflip", "keeping")],
        "is_race": True,
    },
    "travel": {
        "story": """
            The main road takes {safe} minutes. A short cut takes {good} with chance {p:decimal},
            and {bad} if its gate is shut.
        """,
        "things": "minutes",
        "risk, stick": [("the short cut", "the main road")],
        "is_race": True,
    },
    "sport": {
        "story": """
            A skater's easy jump always scores {safe} points. A hard jump scores {good} with chance
            {p:decimal}, and {bad} if she stumbles.
        """,
        "things": "points",
        "risk, stick": [("the hard jump", "the easy jump")],
        "is_race": False,
    },
    "loot boxes": {
        "story": """
            A game offers you {safe} gems or a sealed chest. The chest holds {good} with chance
            {p:decimal}, and {bad} otherwise.
        """,
        "things": "gems",
        "risk, stick": [("the chest", "the sure gems")],
        "is_race": False,
    },
}
FUTURES = {
    "low": range(2, 7),
    "safe": range(8, 12),
    "high": range(12, 21),
    "p": [Fraction(tenths, 10) for tenths in (2, 3, 4, 6, 7, 8)],
    "q": lambda p: 1 - p,
    "good": lambda low, high, is_race: low if is_race else high,
    "bad": lambda low, high, is_race: high if is_race else low,
    "mean": lambda p, good, q, bad: p * good + q * bad,
}
THE_SUM = "{p:decimal} × {good} + {q:decimal} × {bad}"

PRICE = Drill(
    "{story} What is the **expected** number of {things} with {risk}?",
    lambda mean: mean,
    title="Price a gamble",
    key="price",
    settings=GAMBLES,
    numbers=FUTURES,
    asks=lambda things: Amount(things, also="left"),
    worked=[
        "It goes badly with chance 1 − {p:decimal} = {q:decimal}.",
        "Multiply each result by its chance, and add: " + THE_SUM + " = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(
            lambda good, bad: Fraction(good + bad, 2),
            PLAIN_AVERAGE,
            "{good} and {bad} aren't equally likely.",
        ),
        Mistake(
            lambda p, good, q, bad: q * good + p * bad,
            "Swaps the chances",
            "Which of the two results has the chance of {p:decimal}?",
        ),
        Mistake(
            lambda p, good, bad: good if p > 0.5 else bad,
            "Gives the likeliest value",
            "That is what usually happens. Include the rest.",
        ),
        Mistake(lambda p, good: p * good, "Leaves out a result", "What if it goes badly?"),
    ],
    hint="There are two results. Multiply each by its chance, and add.",
    practises=["route", "gamble"],
)


def better(mean: float, safe: float, is_race: bool) -> str:
    return "risk" if (mean < safe) == is_race else "stick"


JUDGE = Drill(
    "{story} Last time, {risk} {went}. Which is the better choice **on average**?",
    better,
    title="Judge the choice, not the result",
    key="judge",
    settings=GAMBLES,
    numbers={**FUTURES, "went": ["paid off", "went badly"]},
    only_if=lambda mean, safe: mean != safe,
    options={
        "risk": "{risk:capital}",
        "stick": "{stick:capital}",
        "unknown": Mistake(
            "You can't tell from one try",
            "Thinks that only results can judge a choice",
            "One try tells you little. But you know the chances, so you can work it out.",
        ),
    },
    mistakes=[
        Mistake(
            lambda went: "risk" if went == "paid off" else "stick",
            BY_RESULT,
            "That is how one try turned out. Compare the gamble's expected value with {safe}.",
        ),
        Mistake(
            lambda went: "stick" if went == "paid off" else "risk",
            "Misjudges the gamble",
            "Find the gamble's expected value. Do you want more {things}, or fewer?",
        ),
    ],
    worked=[
        "Ignore how one try went. The gamble averages " + THE_SUM + " = {mean:decimal}.",
        "The other way gives {safe} {things}. **{answer}** is the better choice.",
    ],
    practises=["lucky", "gamble"],
)

# Things to collect, of two kinds. `{need:common}` reads "4 pearls".
COLLECTING = {
    "coins": {"story": "In a coin game", "go": "turn", "common": "Double", "rare": "Triple"},
    "loot boxes": {"story": "In a video game", "go": "chest", "common": "pearl", "rare": "diamond"},
    "beaches": {"story": "On a beach", "go": "dig", "common": "shell", "rare": "fossil"},
    "dice": {"story": "In a dice game", "go": "roll", "common": "star", "rare": "crown"},
}

MANY_WAITS = Drill(
    """
    {story}, each {go} gives a {common} with chance {p}. You need {need:common}. On average, how
    many {go}s will that take?
    """,
    lambda need, wait: need * wait,
    title="Add up the waits",
    key="many-waits",
    settings=COLLECTING,
    numbers={
        "p": [Fraction(*each) for each in ((1, 6), (1, 8), (1, 12), (1, 20), (2, 5), (2, 15))],
        "need": range(3, 9),
        "wait": lambda p: 1 / p,
    },
    asks=lambda go: Amount(f"{go}s", also="goes tries turns"),
    worked=[
        "One {common} takes 1 ÷ ({p}) = {wait:decimal} {go}s, on average.",
        "Then the wait starts again: {need} × {wait:decimal} = **{answer:decimal}** {go}s.",
    ],
    mistakes=[
        Mistake(lambda wait: wait, "Gives the wait for one box", "That gets one. You need {need}."),
        Mistake(
            lambda need, p: need * p,
            "Multiplies by the chance",
            "Could so few {go}s be enough? The wait for one is 1 ÷ its chance.",
        ),
        Mistake(
            lambda need, wait: need + wait,
            "Adds where it should multiply",
            "*Each* of the {need} has a wait of its own.",
        ),
    ],
    hint="How long is the wait for one {common}? You have {need} of those waits.",
    practises=["doubles"],
)

SLOWEST = Drill(
    """
    {story}, you need {need_a:common} and {need_b:rare}. One {go} in {wait_a} gives a {common},
    and one in {wait_b} gives a {rare}. Which set takes longer to collect, on average?
    """,
    lambda all_a, all_b: "a" if all_a > all_b else "b",
    title="Find what holds you up",
    key="slowest",
    settings=COLLECTING,
    numbers={
        "need_a": range(4, 10),
        "wait_a": range(4, 9),
        "need_b": [2, 3],
        "wait_b": [10, 12, 15, 20],
        "all_a": lambda need_a, wait_a: need_a * wait_a,
        "all_b": lambda need_b, wait_b: need_b * wait_b,
    },
    only_if=lambda all_a, all_b: all_a != all_b,
    options={
        "a": Mistake(
            "The {need_a:common}",
            "Looks only at how many are needed",
            "You need more of those, but each comes sooner. Work out both waits.",
        ),
        "b": Mistake(
            "The {need_b:rare}",
            "Looks only at how rare it is",
            "Those are rarer, but you need fewer. Work out both waits.",
        ),
    },
    worked=[
        "The {need_a:common} take {need_a} × {wait_a} = {all_a} {go}s, on average.",
        "The {need_b:rare} take {need_b} × {wait_b} = {all_b}. **{answer}** take longer.",
    ],
    practises=["doubles"],
)

STEER = Drill(
    "{story} What is the probability that you end with **exactly {need}** of them?",
    lambda ways, outcomes: Fraction(ways, outcomes),
    title="Steer down",
    key="steer",
    settings={
        "coins": "You have {have} heads, which is too many. You reflip {back}.",
        "dice": "Your dice show {have} even numbers, which is too many. You reroll {back}.",
        "video games": """
            A lock has {have} lights on, which is too many. You zap {back} of them, and each of
            those is as likely to stay on as to go off.
        """,
    },
    numbers={
        "have": [5, 6, 7],
        "back": [3, 4, 5],
        "more": lambda back: range(1, back),
        "kept": lambda have, back: have - back,
        "need": lambda kept, more: kept + more,
        "ways": lambda back, more: comb(back, more),
        "outcomes": lambda back: 2**back,
    },
    only_if=lambda kept: kept > 0,
    worked=[
        "You leave {kept} alone, so you need exactly {more} of the other {back}.",
        "That happens in {ways} of their {outcomes} outcomes, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda outcomes: Fraction(1, outcomes),
            "Counts only one order",
            "That is one outcome. What other orders are there?",
        ),
        Mistake(
            lambda back, need, outcomes: Fraction(comb(back, need), outcomes) or None,
            "Forgets the kept coins",
            "You left {kept} alone, and that counts towards your {need}.",
        ),
        Mistake(
            lambda back: Fraction(1, back + 1),
            "Takes every count to be equally likely",
            "Some counts can happen in more ways than others. There are {outcomes} outcomes.",
        ),
    ],
    hint="How many do you leave alone? So how many of the {back} must come good?",
    practises=["steer"],
)

DRILLS = [PRICE, MANY_WAITS, JUDGE, SLOWEST, STEER]
