"""Practice with expected counts and long-run shares. Later lessons use it too, so keep it light."""

from fractions import Fraction

from flipkit.course import Chance, Count, Drill, Mistake

EQUALLY_LIKELY = "Takes every result to be equally likely"
OTHER_SIDE = "Gives the other side's chance"
DUE = "Thinks that luck evens itself out"

EXPECTED = Drill(
    "{story} How many {hit}s would you expect in {n:go}?",
    lambda p, n: p * n,
    title="Multiply the probability by the goes",
    key="expected",
    settings={
        "coins": {
            "story": "A bent coin lands heads with probability {p}.",
            "go, hit": [("throw", "head")],
        },
        "sport": {
            "story": "A netball player scores with probability {p} on each shot.",
            "go, hit": [("shot", "goal")],
        },
        "weather": {
            "story": "In one town, the probability that a day is wet is {p}.",
            "go, hit": [("day", "wet day")],
        },
        "loot boxes": {
            "story": "A chest in a video game holds a gem with probability {p}.",
            "go, hit": [("chest", "gem")],
        },
    },
    numbers={
        "top, bottom": [(2, 3), (3, 4), (2, 5), (3, 5), (4, 5), (3, 8), (3, 10), (7, 10)],
        "lots": [6, 8, 12, 15, 20, 30],
        "p": lambda top, bottom: Fraction(top, bottom),
        "n": lambda bottom, lots: bottom * lots,
    },
    asks=lambda hit, n: Count(f"{hit}s", of=n),
    worked=[
        "In the long run, you get {top:hit} in every {bottom:go}.",
        "{n:go} make {n} ÷ {bottom} = {lots} lots of {bottom}.",
        "So {p} × {n} is {top} × {lots}. Expect about **{answer}** {hit}s.",
    ],
    mistakes=[
        Mistake(
            lambda p: p,
            "Gives a probability for a count",
            "That is the probability. How many of the {n:go} does it come to?",
        ),
        Mistake(lambda n: Fraction(n, 2), EQUALLY_LIKELY, "That is half. Is the chance a half?"),
        Mistake(lambda lots: lots, "Stops early", "That is 1/{bottom} of {n}. You want {p} of it."),
    ],
    hint="Multiply the probability by the number of {go}s.",
    practises=["escapes", "majority"],
)

# Things whose chances nobody has been told.
RECORDS = {
    "coins": {
        "story": "You throw a bent coin {n} times, and get {k} heads.",
        "go, hit": [("throw", "head")],
    },
    "sport": {
        "story": "A goalkeeper has faced {n} penalties, and made {k} saves.",
        "go, gos, hit": [("penalty", "penalties", "save")],
    },
    "medical tests": {
        "story": "A clinic does {n} allergy tests, and gets {k} positive results.",
        "go, hit": [("test", "positive result")],
    },
    "loot boxes": {
        "story": "You open {n} chests in a video game, and find a gem in {k} of them.",
        "go, hit": [("chest", "gem")],
    },
}
RECORDED = {
    "n": [40, 60, 80, 120, 200],
    "share": [Fraction(twentieths, 20) for twentieths in (2, 3, 4, 5, 6, 7, 8)],
    "k": lambda n, share: int(n * share),
}

ESTIMATE = Drill(
    "{story} Estimate the probability of a {hit}.",
    lambda share: share,
    title="Use the share so far",
    key="estimate",
    settings=RECORDS,
    numbers=RECORDED,
    asks=Chance(),
    worked=[
        "The best estimate is the share so far: {k:hit} in {n:go}.",
        "{k} ÷ {n} = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(Fraction(1, 2), EQUALLY_LIKELY, "It happens or it doesn't. But equally often?"),
        Mistake(
            lambda k, n: Fraction(k, n - k),
            "Divides hits by misses",
            "That compares the {k} with the rest. Compare it with *all* {n}.",
        ),
        Mistake(lambda share: 1 - share, OTHER_SIDE, "That is the chance of *no* {hit}."),
    ],
    hint="Divide the number of {hit}s by all {n:go}.",
    practises=["gems"],
)

STREAK = Drill(
    "{story} You have just had {streak:hit} in a row. What is the probability of another?",
    lambda p: p,
    title="Forget the streak",
    key="streak",
    settings={
        "cards": {
            "story": """
                A pile of {total} cards has {good:hit} in it. You pick a card, put it back and
                shuffle, again and again.
            """,
            "thing, hit": [("card", "heart")],
        },
        "dice": {
            "story": "A fair die has {total} faces, and {good} of them show a skull.",
            "thing, hit": [("face", "skull")],
            "total": [6, 8, 10, 12],
        },
        "spinners": {
            "story": "A fair prize wheel has {total} equal slices, and {good} of them win.",
            "thing, hit": [("slice", "win")],
        },
    },
    numbers={
        "total": [5, 7, 8, 9, 10],
        "good": [2, 3, 4],
        "streak": [2, 3, 4],
        "p": lambda good, total: Fraction(good, total),
    },
    worked=[
        "The streak changes nothing. There are still {total:thing}, all equally likely.",
        "{good} of them give a {hit}, so the probability is still **{answer}**.",
    ],
    mistakes=[
        Mistake(0, DUE, "A 0 means impossible. What would stop another {hit}?"),
        Mistake(lambda p: p / 2, DUE, "That is less than before. What has changed?"),
        Mistake(
            lambda p, streak: p ** (streak + 1),
            "Gives the chance of the whole run",
            "That is for the whole streak, before it starts. Only one go is left.",
        ),
        Mistake(Fraction(1, 2), EQUALLY_LIKELY, "Are half of the {thing}s {hit}s? Count them."),
    ],
    hint="A friend walks in now, and hasn't seen the streak. What would they say?",
    practises=["streak"],
)

BEST_CALL = Drill(
    "{story} The last {streak} results were all {last}. Which call is likelier to match the next?",
    lambda reds, blues: "either" if reds == blues else "red" if reds > blues else "blue",
    title="Look at the chances, and not the past",
    key="best-call",
    settings={
        "cards": """
            A pile has {reds} red cards and {blues} blue. You pick one, put it back and shuffle,
            again and again.
        """,
        "dice": "A fair die has {reds} red faces and {blues} blue.",
        "spinners": "A fair spinner has equal slices: {reds} are red and {blues} are blue.",
    },
    numbers={
        "reds, blues": [(3, 3), (4, 4), (5, 5), (6, 6), (4, 2), (2, 4), (5, 3), (3, 5), (7, 5)],
        "streak": [3, 4, 5],
        "last": ["red", "blue"],
        "total": lambda reds, blues: reds + blues,
    },
    options={
        "red": Mistake("Red", "Calls by the past", "Forget the streak. Are there more reds?"),
        "blue": Mistake("Blue", "Calls by the past", "Forget the streak. Are there more blues?"),
        "either": Mistake(
            "It makes no difference", EQUALLY_LIKELY, "Are there as many reds as blues?"
        ),
    },
    worked=[
        "No colour is hot or due. The chances are: red {reds}/{total}, and blue {blues}/{total}.",
        "A call matters only if those differ. **{answer}**.",
    ],
)

EVIDENCE = Drill(
    """
    {story} {small} got {few_hits:hit} in {few:go}. {big} got {many_hits:hit} in {many:go}. Whose
    share is the better guide to the probability of a {hit}?
    """,
    "more-goes",
    title="Ask how many goes there were",
    key="evidence",
    settings={
        "coins": RECORDS["coins"] | {"story": "Two friends test the same bent coin."},
        "dice": {
            "story": "Two friends test the same home-made die.",
            "go, hit": [("roll", "four")],
        },
        "loot boxes": RECORDS["loot boxes"] | {"story": "Two friends play the same video game."},
    },
    numbers={
        "small, big": [("Asha", "Ben"), ("Ben", "Asha"), ("Kit", "Noor"), ("Noor", "Kit")],
        "few": [5, 10],
        "few_hits": [2, 3, 4],
        "many": [200, 400, 500],
        "share": [Fraction(k, 100) for k in (24, 27, 32, 35)],
        "many_hits": lambda many, share: int(many * share),
    },
    options={
        "few-goes": Mistake(
            "{small}'s",
            "Trusts a small sample",
            "How far would one more lucky {go} move {small}'s share? And {big}'s?",
        ),
        "more-goes": "{big}'s",
        "same": Mistake(
            "They are equally good",
            "Ignores the number of trials",
            "Both are honest. But whose share could luck push further?",
        ),
    },
    worked=[
        "In {few:go}, luck can push a share a long way. In {many}, it has far less room.",
        "So trust the share from more {go}s: **{answer}**.",
    ],
    practises=["proof"],
)

FORECAST = Drill(
    "{story} How many {hit}s would you expect in the **next {more:go}**?",
    lambda share, more: share * more,
    title="Estimate the probability, and then multiply",
    key="forecast",
    settings=RECORDS,
    numbers={**RECORDED, "more": [100, 300, 400, 500]},
    asks=lambda hit, more: Count(f"{hit}s", of=more),
    worked=[
        "So far, the share is {k} ÷ {n} = {share:decimal}. Use that as the probability.",
        "{share:decimal} × {more} = **{answer}** {hit}s, or thereabouts.",
    ],
    mistakes=[
        Mistake(lambda k: k, "Ignores the number of trials", "That was in {n}. Now it is {more}."),
        Mistake(lambda more: more // 2, EQUALLY_LIKELY, "That is half. What was the share so far?"),
        Mistake(
            lambda share: share,
            "Gives a probability for a count",
            "That is the probability. How many of the {more:go} does it come to?",
        ),
    ],
    hint="First find the share of {hit}s so far. Then multiply it by {more}.",
)

DRILLS = [EXPECTED, ESTIMATE, STREAK, BEST_CALL, EVIDENCE, FORECAST]
