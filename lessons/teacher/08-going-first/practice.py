"""Practice with margins and intervals. Later lessons use it too, so it must stay light."""

from fractions import Fraction

from flipkit.course import Chance, Count, Drill, Margin, Mistake

NO_ROOT = "Forgets the square root"
RULE = "Use the 1 ÷ √*n* rule."
CLOSE_ENOUGH = 0.0015  # so that a percentage with one decimal is right

# Studies of a share that is near a half.
STUDIES = {
    "coins": {
        "story": "Equal bots play {n:,} rounds of a coin game. The starter wins {rate:percent}.",
        "plan": "You want to find how often the starter wins a coin game",
        "trials": "rounds",
        "more, less": [("The starter has the edge", "The second player has the edge")],
        "level": "The game is fair",
    },
    "polls": {
        "story": "A poll asks {n:,} people, picked at random. {rate:percent} want a later bus.",
        "plan": "You want to find the share of a city that wants a later bus",
        "trials": "people",
        "more, less": [("Most people want it", "Most people don't want it")],
        "level": "Exactly half want it",
    },
    "sport": {
        "story": "In {n:,} tennis tie-breaks, the player who served first won {rate:percent}.",
        "plan": "You want to find how often the first server wins a tennis tie-break",
        "trials": "tie-breaks",
        "more, less": [("The first server has the edge", "The other player has the edge")],
        "level": "Serving first makes no difference",
    },
    "medical tests": {
        "story": "A new cream is tried on {n:,} patients. It clears the rash in {rate:percent}.",
        "plan": "You want to find how often a new cream clears a rash",
        "trials": "patients",
        "more, less": [("It works for most patients", "It fails for most patients")],
        "level": "It works for exactly half",
    },
}
RESULTS = {
    "root": [10, 20, 25, 40, 50, 100],
    "n": lambda root: root * root,
    "rate": [Fraction(hundredths, 100) for hundredths in range(42, 60) if hundredths != 50],
    "margin": lambda root: Fraction(1, root),
    "low": lambda rate, margin: rate - margin,
    "high": lambda rate, margin: rate + margin,
}
THE_MARGIN = "√{n:,} = {root}, so the margin is 1/{root}, or {margin:percent}."


def is_possible(rate: Fraction, n: int) -> bool:
    """Nobody can win part of a game."""
    return (rate * n).denominator == 1


END = Drill(
    "{story} What is the **{end} end** of the 95% interval? " + RULE,
    lambda end, low, high: low if end == "low" else high,
    title="Go one margin to each side",
    key="end",
    settings=STUDIES,
    numbers={**RESULTS, "end, sign, step": [("low", "−", -1), ("high", "+", 1)]},
    only_if=is_possible,
    asks=Chance(),
    within=CLOSE_ENOUGH,
    worked=[
        THE_MARGIN,
        "The {end} end is {rate:percent} {sign} {margin:percent} = **{answer:percent}**.",
    ],
    mistakes=[
        Mistake(
            lambda margin: margin,
            "Stops at the margin",
            "That is the margin. Now go that far from {rate:percent}.",
        ),
        Mistake(
            lambda rate, step, margin: rate - step * margin,
            "Gives the wrong end",
            "That is the other end.",
        ),
        Mistake(
            lambda rate, step, margin: rate + step * margin / 2,
            "Halves the margin",
            "The whole margin goes to *each* side.",
        ),
    ],
    hint="Find 1 ÷ √{n:,} as a percentage. Then go that far from {rate:percent}.",
    practises=["poll"],
)

MARGIN = Drill(
    "{story} What is the **margin of error**? " + RULE,
    lambda margin: margin,
    title="Divide 1 by the square root",
    key="margin",
    settings=STUDIES,
    numbers={**RESULTS, "root": [10, 15, 20, 25, 30, 40, 50]},
    only_if=is_possible,
    asks=Margin(),
    within=CLOSE_ENOUGH,
    worked=[
        "The margin depends on the number of {trials}, and √{n:,} = {root}.",
        "So it is 1/{root}, which is **{answer:percent}** to each side.",
    ],
    mistakes=[
        Mistake(lambda n: Fraction(1, n), NO_ROOT, "Take the square root of {n:,} first."),
        Mistake(lambda root: root, "Forgets to divide", "That is √{n:,}. Now divide 1 by it."),
        Mistake(
            lambda margin: 2 * margin,
            "Gives the whole width",
            "That is the whole width. The margin is one side.",
        ),
    ],
    hint="*n* is the number of {trials}. If you answer in percentage points, add a % sign.",
    practises=["margin", "pattern"],
)

CLAIM = Drill(
    "{story} What does that show? " + RULE,
    lambda low, high: "more" if low > 0.5 else "less" if high < 0.5 else "unknown",
    title="See whether 50% is inside",
    key="claim",
    settings=STUDIES,
    numbers={
        **RESULTS,
        "root": [10, 20, 25, 50],
        "where": lambda low, high: "is inside" if low < 0.5 < high else "is ruled out",
    },
    only_if=lambda rate, n, low, high: is_possible(rate, n) and 0.5 not in (low, high),
    options={
        "more": Mistake("{more}", "Trusts a small sample", "Is the whole interval above 50%?"),
        "less": Mistake("{less}", "Trusts a small sample", "Is the whole interval below 50%?"),
        "level": Mistake(
            "{level}",
            "Takes no proof of bias for proof of fairness",
            "Work out the interval. Is 50% the only share in it?",
        ),
        "unknown": Mistake(
            "It is too close to tell",
            "Distrusts a big sample",
            "Work out the interval. Is 50% inside it?",
        ),
    },
    worked=[
        THE_MARGIN,
        "The interval is {low:percent} to {high:percent}, so 50% {where}. **{answer}**.",
    ],
    practises=["claim"],
)

HOW_MANY = Drill(
    """
    {plan}. With {n:,} {trials}, the margin of error is {margin:percent}. How many {trials} would
    cut it to **{wanted:percent}**?
    """,
    lambda new_root: new_root * new_root,
    title="Square the number",
    key="how-many",
    settings=STUDIES,
    numbers={
        **RESULTS,
        "root, times": [
            (5, 2),
            (5, 4),
            (5, 5),
            (10, 2),
            (10, 4),
            (20, 2),
            (20, 5),
            (25, 2),
            (25, 4),
        ],
        "new_root": lambda root, times: root * times,
        "wanted": lambda new_root: Fraction(1, new_root),
    },
    asks=lambda trials: Count(trials, also="games"),
    worked=[
        "{wanted:percent} is 1/{new_root}, so the square root of the number must be {new_root}.",
        "{new_root} × {new_root} = **{answer:,}** {trials}.",
    ],
    mistakes=[
        Mistake(
            lambda n, times: n * times,
            "Thinks that the margin falls in step with games",
            "Try it: what is 1 ÷ the square root of your answer?",
        ),
        Mistake(lambda new_root: new_root, "Forgets to square", "That is its square root."),
    ],
    hint="Write {wanted:percent} as 1 over something. What number has that as its square root?",
    practises=["more"],
)

MISSES = Drill(
    """
    {plan}. So do a lot of others. In all there are {studies} studies of {n:,} {trials}, and each
    makes its own {confidence}% confidence interval. How many should **miss** the truth?
    """,
    lambda studies, missing: Fraction(studies * missing, 100),
    title="The level says how often it misses",
    key="misses",
    settings=STUDIES,
    numbers={
        "n": [50, 100, 500, 1000],
        "studies": [40, 60, 120, 200, 300],
        "confidence": [80, 90, 95],
        "missing": lambda confidence: 100 - confidence,
    },
    asks=lambda studies: Count("studies", also="study intervals nets miss misses", of=studies),
    worked=[
        "The size of a study sets its width. The level sets how often it misses: {missing}%.",
        "{missing}% of {studies} is **{answer}**.",
    ],
    mistakes=[
        Mistake(0, "Thinks that an interval is sure", "Would it be called {confidence}% then?"),
        Mistake(
            lambda studies, confidence: Fraction(studies * confidence, 100),
            "Counts the catches",
            "That many should catch it. How many don't?",
        ),
        Mistake(
            lambda missing: missing,
            "Gives a share for a count",
            "That is how many in 100. There are {studies} studies.",
        ),
    ],
    hint="About {confidence}% of them catch the truth.",
)

DEAD_HEATS = Drill(
    "{story} The rest split evenly. What is {who} chance, all told?",
    lambda ties, half: ties + half,
    title="Split the rest, and add the dead heats",
    key="dead-heats",
    settings={
        "cards": {
            "story": "The starter wins the {ties:percent} of card races that are dead heats.",
            "who": "the starter's",
        },
        "dice": {
            "story": "The defender wins the {ties:percent} of dice battles that are ties.",
            "who": "the defender's",
        },
        "sport": {
            "story": "The champion keeps the cup in the {ties:percent} of finals that are draws.",
            "who": "the champion's",
        },
    },
    numbers={
        "ties": [Fraction(hundredths, 100) for hundredths in range(4, 42, 2)],
        "rest": lambda ties: 1 - ties,
        "half": lambda rest: rest / 2,
    },
    worked=[
        "The other {rest:percent} split evenly, so each side gets {half:percent}.",
        "Add the {ties:percent}, and it comes to **{answer:percent}**.",
    ],
    mistakes=[
        Mistake(
            lambda ties: Fraction(1, 2) + ties,
            "Adds the dead heats to a half",
            "Only the *rest* split evenly, and they are less than 100%.",
        ),
        Mistake(lambda half: half, "Leaves out the dead heats", "Who gets the {ties:percent}?"),
        Mistake(Fraction(1, 2), "Splits the dead heats", "The {ties:percent} all go one way."),
    ],
    hint="Picture 100 of them. Set the {ties:percent} aside, and share out the others.",
    practises=["starter"],
)

DRILLS = [END, MARGIN, CLAIM, HOW_MANY, MISSES, DEAD_HEATS]
