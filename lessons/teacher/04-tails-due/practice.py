"""Practice with independence, and with its lack. Later lessons use it too, so keep it light."""

from fractions import Fraction

from flipkit.course import Chance, Count, Drill, Mistake

DUE = "Thinks that luck evens itself out"
ADDS = "Adds where chances multiply"
ALWAYS_INDEPENDENT = "Takes everything to be independent"

# Things with no memory. One go in `odds` is a hit.
NO_MEMORY = {
    "coins": {"story": "You are flipping a fair coin.", "go, hit": [("flip", "head")], "odds": 2},
    "dice": {
        "story": "You are rolling a fair die, numbered 1 to {odds}.",
        "go, hit": [("roll", "four")],
        "odds": [4, 6],
    },
    "loot boxes": {
        "story": "Each chest in a game holds a gem with probability {p}, whatever the others held.",
        "go, hit": [("chest", "gem")],
        "odds": [3, 4, 5],
    },
    "spinners": {
        "story": "A fair prize wheel has {odds} equal slices, and one of them wins.",
        "go, hit": [("spin", "win")],
        "odds": [3, 4, 5],
    },
}

HEAD_START = Drill(
    """
    {story} You start with {start:hit} in a row, and there are {more:go} still to come. How many
    {hit}s would you expect **in all {n:go}**?
    """,
    lambda start, to_come: start + to_come,
    title="Keep what has happened, and expect the rest",
    key="head-start",
    settings=NO_MEMORY,
    numbers={
        "p": lambda odds: Fraction(1, odds),
        "start": [3, 4, 5, 6],
        "to_come": [8, 10, 12, 15, 20],
        "more": lambda odds, to_come: odds * to_come,
        "n": lambda start, more: start + more,
    },
    asks=lambda hit, n: Count(f"{hit}s", of=n),
    worked=[
        "The streak changes nothing. Each {go} still has a chance of {p}.",
        "In the next {more:go}, expect {p} × {more} = {to_come:hit}.",
        "The first {start} still count: {start} + {to_come} = **{answer}** {hit}s.",
    ],
    mistakes=[
        Mistake(
            lambda p, n: p * n,
            DUE,
            "That is {p} of all {n}. Why would the later {go}s make up for the streak?",
        ),
        Mistake(
            lambda to_come: to_come,
            "Forgets the flips already made",
            "That is for the next {more}. And the first {start}?",
        ),
        Mistake(
            lambda start, p, n: start + p * n,
            "Counts the first flips twice",
            "Only {more:go} are still to come.",
        ),
    ],
    hint="The first {start} are fixed. How many {hit}s do you expect in the other {more}?",
    practises=["head-start", "share-of-heads"],
)

FINISH = Drill(
    """
    {story} You want {n:hit} in a row, and you already have the first {done}. What is the
    probability that you finish the run?
    """,
    lambda p, left: p**left,
    title="Count only what is still to come",
    key="finish",
    settings=NO_MEMORY,
    numbers={
        "p": lambda odds: Fraction(1, odds),
        "done": [2, 3, 4],
        "left": [1, 2, 3],
        "n": lambda done, left: done + left,
        "working": lambda p, left: " × ".join([str(p)] * left) + " = " if left > 1 else "still ",
    },
    worked=[
        "The first {done} have already happened. That leaves {left:go}, with no memory of them.",
        "So the probability is {working}**{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda p, n: p**n,
            "Gives the chance of the whole run",
            "That was the chance before you began. How many {go}s are left?",
        ),
        Mistake(
            lambda p, left: p * left if left > 1 else None,
            ADDS,
            "Should needing more {hit}s make it *likelier*? Multiply.",
        ),
        Mistake(
            lambda p, left: p if left > 1 else None,
            "Stops early",
            "That is for the next {go}. You need {left} more.",
        ),
    ],
    hint="Forget the {done} that you have. What must happen from here?",
    practises=["six"],
)

TENTHS = [Fraction(k, 10) for k in (2, 3, 4, 6, 7, 8)]
TWO_EVENTS = {
    "coins": """
        A trick machine throws two coins. The first lands heads with probability {a:decimal}, and
        the second with probability {b:decimal}.
    """,
    "sport": """
        A netball player takes two shots. She scores the first with probability {a:decimal}, and the
        second with probability {b:decimal}.
    """,
    "weather": """
        The probability of rain tomorrow is {a:decimal} where you live, and {b:decimal} where your
        cousin lives.
    """,
    "medical tests": """
        A patient has two tests. The first is positive with probability {a:decimal}, and the second
        with probability {b:decimal}.
    """,
}
TWO_CHANCES = {"a": TENTHS, "b": TENTHS, "product": lambda a, b: a * b}

BOTH = Drill(
    "{story} These are independent. What is the probability that **both** happen?",
    lambda product: product,
    title="Multiply along the path",
    key="both",
    settings=TWO_EVENTS,
    numbers=TWO_CHANCES,
    worked=[
        "They are independent, so the second chance is {b:decimal} whatever the first does.",
        "Multiply along the path: {a:decimal} × {b:decimal} = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(
            lambda a, b: a + b, ADDS, "Can *both* be likelier than just one of them? Multiply."
        ),
        Mistake(
            lambda a, b: (a + b) / 2,
            "Averages the chances",
            "Both must happen, so it is rarer than either. Multiply.",
        ),
    ],
    hint="Draw a tree. Which path has both? Multiply along it.",
    practises=["chests"],
)

INDEPENDENT = Drill(
    "{story} The probability that **both** happen is {both:decimal}. Are they independent?",
    lambda both, product: "Yes" if both == product else "No",
    title="Test whether the chances multiply",
    key="independent",
    settings=TWO_EVENTS,
    numbers={
        **TWO_CHANCES,
        "hundredths": [0, 0, 0, -3, 2, 4],
        "both": lambda product, hundredths: product + Fraction(hundredths, 100),
        "agrees": lambda hundredths: "differs from" if hundredths else "is the same as",
    },
    worked=[
        "If they are independent, both happen with {a:decimal} × {b:decimal} = {product:decimal}.",
        "That {agrees} the real chance, {both:decimal}. **{answer}**.",
    ],
    mistakes=[
        Mistake("Yes", ALWAYS_INDEPENDENT, "Multiply the two chances. Do you get {both:decimal}?"),
        Mistake(
            "No", "Judges by the story", "Go by the numbers. What is {a:decimal} × {b:decimal}?"
        ),
    ],
    practises=["weekend"],
)

KEPT_OUT = Drill(
    """
    {story} You take {taken} at random, and keep them. All of them are {first}. What is the
    probability that the next is **{second}**?
    """,
    lambda wanted, left: Fraction(wanted, left),
    title="Count what is left",
    key="kept-out",
    settings={
        "cards": {
            "story": "A pile has {others} red cards and {wanted} black.",
            "first, second": [("red", "black")],
        },
        "food": {
            "story": "A bag has {others} lemon sweets and {wanted} cherry.",
            "first, second": [("lemon", "cherry")],
        },
        "loot boxes": {
            "story": "A game has just {total} sealed boxes: {others} common and {wanted} rare.",
            "first, second": [("common", "rare")],
        },
    },
    numbers={
        "others": range(5, 10),
        "wanted": range(2, 7),
        "taken": [2, 3, 4],
        "total": lambda others, wanted: others + wanted,
        "left": lambda total, taken: total - taken,
    },
    asks=Chance(),
    worked=[
        "Nothing goes back, so this time the past matters. {total} − {taken} = {left} are left.",
        "All {wanted} {second} ones are still there, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda wanted, total: Fraction(wanted, total),
            ALWAYS_INDEPENDENT,
            "That was the chance at the start. Are there still {total} to choose from?",
        ),
        Mistake(
            lambda wanted, left: 1 - Fraction(wanted, left),
            "Gives the other side's chance",
            "That is the chance of another {first} one.",
        ),
    ],
    hint="How many are left? How many of those are {second}?",
    practises=["bag"],
)

SHORT_OR_LONG = Drill(
    "{story} You win a prize if **{low}% to {high}%** of {what}. Which gives the better chance?",
    lambda low, high: "long" if low < 50 < high else "short",
    title="A share settles in a long run",
    key="short-or-long",
    settings={
        "coins": {"story": "You flip a fair coin.", "what": "your flips are heads", "go": "flip"},
        "dice": {"story": "You roll a fair die.", "what": "your rolls are even", "go": "roll"},
        "quiz": {
            "story": "You guess every answer in a true-or-false quiz.",
            "what": "your answers are right",
            "go": "question",
        },
    },
    numbers={
        "low, high": [(60, 100), (70, 100), (0, 30), (0, 40), (40, 60), (45, 55), (30, 70)],
        "few": [10, 20],
        "many": [100, 200, 300],
        "needs": lambda low, high: "stay near" if low < 50 < high else "stray from",
    },
    options={
        "short": Mistake(
            "{few:go}", "Trusts a small sample", "You need to stay near half. When does it settle?"
        ),
        "long": Mistake(
            "{many:go}",
            "Confuses the gap with the share",
            "You need a share that is far from half. When does luck have most room?",
        ),
        "same": Mistake(
            "It makes no difference",
            "Ignores the number of trials",
            "Does a share swing as widely after {many:go} as after {few}?",
        ),
    },
    worked=[
        "The share swings widely in a short run, and settles near 50% in a long one.",
        "You need it to {needs} 50%, so choose **{answer}**.",
    ],
    practises=["short-or-long"],
)

DRILLS = [HEAD_START, FINISH, BOTH, INDEPENDENT, KEPT_OUT, SHORT_OR_LONG]
