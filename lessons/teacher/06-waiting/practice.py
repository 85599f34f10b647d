"""Practice with expected values and waits. Later lessons use it too, so it must stay light."""

from fractions import Fraction

from flipkit.course import Amount, Chance, Drill, Mistake

ADDS = "Adds the chances of the tries"

WORTH = Drill(
    """
    {story}

    | {things:capital} | {low} | {middle} | {high} |
    |---|---|---|---|
    | Chance | {p_low:decimal} | {p_middle:decimal} | {p_high:decimal} |

    What is the **expected** number of {things}?
    """,
    lambda low_share, middle_share, high_share: low_share + middle_share + high_share,
    title="Multiply each value by its chance, and add",
    key="worth",
    settings={
        "cards": {"story": "You draw a card from a prize deck, and score it.", "things": "points"},
        "loot boxes": {"story": "You open a chest in a video game.", "things": "gems"},
        "sport": {
            "story": "A batter faces the next ball.",
            "things": "runs",
            "low": 0,
            "middle": [1, 2],
            "high": [4, 6],
        },
        "travel": {
            "story": "This is how late your train may be.",
            "things": "minutes",
            "middle": [4, 5, 10],
            "high": [20, 30, 40],
        },
    },
    numbers={
        "low": [0, 1],
        "middle": [2, 3, 5],
        "high": [10, 20, 50],
        "p_middle": [Fraction(tenths, 10) for tenths in (2, 3, 4)],
        "p_high": [Fraction(1, 20), Fraction(1, 10), Fraction(3, 20)],
        "p_low": lambda p_middle, p_high: 1 - p_middle - p_high,
        "low_share": lambda low, p_low: low * p_low,
        "middle_share": lambda middle, p_middle: middle * p_middle,
        "high_share": lambda high, p_high: high * p_high,
    },
    asks=lambda things: Amount(things, also="late per go chest ball"),
    worked=[
        "Multiply each value by its chance: {low} × {p_low:decimal} = {low_share:decimal}, and "
        "{middle} × {p_middle:decimal} = {middle_share:decimal}.",
        "The last is {high} × {p_high:decimal} = {high_share:decimal}. Add all three, and the "
        "expected value is **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(
            lambda low, middle, high: Fraction(low + middle + high, 3),
            "Averages without the chances",
            "Those three values aren't equally likely.",
            id="averages-without-chances",
        ),
        Mistake(lambda low: low, "Gives the likeliest value", "That is the *likeliest* value."),
        Mistake(
            lambda low_share, middle_share, high_share: (low_share + middle_share + high_share) / 3,
            "Divides again",
            "The chances have already done the sharing out, so there is no need to divide.",
            id="divides-again",
        ),
    ],
    hint="Multiply down each column, and add the three results.",
    practises=["price", "prize"],
)

# Tries that each work with chance `p`, whatever went before. `{n:go}` reads "3 rolls".
TRIES = {
    "cards": {
        "story": "Each pack of cards has a {p} chance of holding a shiny one.",
        "go": "pack",
        "hit": "shiny card",
    },
    "dice": {
        "story": "You roll a fair die with {sides} faces. It has a star on {stars:face/faces}.",
        "go": "roll",
        "hit": "star",
        "stars, sides": [(1, 4), (1, 6), (2, 6), (1, 8), (3, 8), (3, 10), (5, 12), (3, 20)],
        "p": lambda stars, sides: Fraction(stars, sides),
    },
    "loot boxes": {
        "story": "Each chest in a game has a {p} chance of holding a dragon egg.",
        "go": "chest",
        "hit": "dragon egg",
    },
    "sport": {
        "story": "Each of an archer's shots has a {p} chance of a bullseye, whatever went before.",
        "go": "shot",
        "hit": "bullseye",
    },
    "weather": {
        "story": "Each day has a {p} chance of a storm, whatever the other days do.",
        "go": "day",
        "hit": "storm",
    },
}
CHANCES = {
    "p": [Fraction(*each) for each in ((1, 3), (1, 4), (1, 5), (2, 5), (1, 10), (3, 10), (3, 20))],
    "miss": lambda p: 1 - p,
    "wait": lambda p: 1 / p,
}


def in_goes(go: str) -> Amount:
    return Amount(f"{go}s", also="goes tries turns more")


AT_LEAST_ONE = Drill(
    "{story} What is the probability of **at least one** {hit} in {n:go}?",
    lambda none: 1 - none,
    title="Find the chance of none first",
    key="at-least-one",
    settings=TRIES,
    numbers={**CHANCES, "n": [3, 4, 5, 6], "none": lambda miss, n: miss**n},
    asks=Chance(),
    worked=[
        "Each {go} misses with chance 1 − {p} = {miss}.",
        "For all {n} to miss, multiply {n} of those together. That is {none:decimal}.",
        "Anything else has at least one {hit}. Take that from 1, to get **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(
            lambda n, p: n * p,
            ADDS,
            "Adding would soon pass 100%. Find the chance that every {go} misses.",
            id="adds-chances",
        ),
        Mistake(
            lambda none: none,
            "Gives the chance of no hits",
            "That is the chance of missing every time. Take it away from 1.",
            id="no-hits",
        ),
        Mistake(lambda p: p, "Gives the chance of one try", "That is for one {go}. You have {n}."),
    ],
    hint="What is the opposite of at least one? Find the chance of that.",
    practises=["kicks", "at-least-one"],
)

WAIT = Drill(
    "{story} On average, how many {go}s does it take to get a {hit}?",
    lambda wait: wait,
    title="Turn the chance upside down",
    key="wait",
    settings=TRIES,
    numbers={**CHANCES, "top": lambda p: p.numerator, "bottom": lambda p: p.denominator},
    asks=in_goes,
    worked=[
        "The chance is {p}, so in {bottom:go} you expect {top:hit}.",
        "The expected wait is 1 ÷ ({p}), which is **{answer:decimal}** {go}s.",
    ],
    mistakes=[
        Mistake(
            lambda p: p, "Gives the chance for the wait", "That is the chance. How many {go}s?"
        ),
        Mistake(
            lambda top, bottom: bottom if top > 1 else None,
            "Ignores the top of the fraction",
            "In {bottom:go} you expect {top} of them.",
        ),
        Mistake(
            lambda wait: wait - 1,
            "Leaves out the try that hits",
            "That counts only the misses. The {go} that works counts too.",
            id="counts-only-misses",
        ),
    ],
    hint="If each try works with chance *p*, the expected wait is 1 ÷ *p*.",
    practises=["super"],
)

STILL_WAITING = Drill(
    """
    {story} You have had {missed:go} with no {hit}. On average, how many **more** will it take to
    get one?
    """,
    lambda wait: wait,
    title="Forget the misses so far",
    key="still-waiting",
    settings=TRIES,
    numbers={**CHANCES, "missed": range(2, 10)},
    asks=in_goes,
    worked=[
        "The misses so far change nothing. The next {go} still has a chance of {p}.",
        "So the wait starts afresh: 1 ÷ ({p}) is **{answer:decimal}** more {go}s.",
    ],
    mistakes=[
        Mistake(
            lambda wait, missed: wait - missed if wait > missed else 1,
            "Thinks that a hit is due",
            "Does the next {go} know about the last {missed}?",
        ),
        Mistake(
            lambda wait, missed: wait + missed,
            "Counts the misses so far",
            "That is the whole wait. How many are still to come?",
        ),
    ],
    hint="What would you tell someone who was just starting?",
    practises=["super"],
)

EXACT_WAIT = Drill(
    "{story} What is the probability that it takes **exactly {n:go}** to get a {hit}?",
    lambda miss, n, p: miss ** (n - 1) * p,
    title="Misses, and then a hit",
    key="exact-wait",
    settings=TRIES,
    numbers={
        **CHANCES,
        "n": [2, 3, 4],
        "misses": lambda n: n - 1,
        "path": lambda miss, misses, p: " × ".join(map(str, [*[miss] * misses, p])),
    },
    worked=[
        "It takes {misses:miss/misses} and then a hit. A miss has chance {miss}.",
        "Multiply along that path: {path} = **{answer}**.",
    ],
    mistakes=[
        Mistake(lambda p: p, "Forgets the misses before the hit", "What must happen before it?"),
        Mistake(lambda p, n: p**n, "Makes every throw a hit", "That is a hit every time."),
        Mistake(
            lambda miss, n: 1 - miss**n,
            "Confuses exactly with at most",
            "That includes the shorter waits as well.",
        ),
    ],
    hint="Write down what must happen each time, and multiply the chances.",
    practises=["third"],
)

DRILLS = [WORTH, AT_LEAST_ONE, WAIT, STILL_WAITING, EXACT_WAIT]
