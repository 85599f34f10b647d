"""Practice with runs, switches and false alarms. Later lessons use it too, so keep it light."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from random import Random

from flipkit.course import Count, Drill, Mistake

ALTERNATING = "Thinks that random means alternating"

# Things with some equally likely results.
AT_RANDOM = {
    "coins": {
        "story": "You flip a fair coin {n} times.",
        "go, result": [("flip", "side")],
        "kinds": 2,
    },
    "sport": {
        "story": "Two evenly matched players have {n} games of table tennis.",
        "go, result": [("game", "winner")],
        "kinds": 2,
    },
    "dice": {
        "story": "You roll a fair die with {kinds} faces {n} times.",
        "go, result": [("roll", "number")],
        "kinds": [4, 6],
    },
    "music": {
        "story": "A radio plays {n} songs. For each, it picks one of {kinds} bands at random.",
        "go, result": [("song", "band")],
        "kinds": [3, 4, 5],
    },
}

SWITCHES = Drill(
    "{story} A switch is a change of {result} from one {go} to the next. How many do you expect?",
    lambda gaps, chance: gaps * chance,
    title="Count the chances to switch",
    key="switches",
    settings=AT_RANDOM,
    numbers={
        "lots": range(4, 16),
        "gaps": lambda kinds, lots: kinds * lots,
        "n": lambda gaps: gaps + 1,
        "chance": lambda kinds: Fraction(kinds - 1, kinds),
    },
    asks=Count("switches", also="changes swaps"),
    worked=[
        "The first {go} can't be a switch. That leaves **{gaps}** that can.",
        "Each repeats the last {result} 1 time in {kinds}. So a switch has a chance of {chance}.",
        "Expect {chance} × {gaps} = **{answer}** switches.",
    ],
    mistakes=[
        Mistake(lambda gaps: gaps, ALTERNATING, "That is a switch every time. Can't it repeat?"),
        Mistake(
            lambda n, chance: n * chance,
            "Counts flips instead of gaps",
            "Nearly. Can the first {go} be a switch?",
        ),
        Mistake(
            lambda kinds, lots: lots if kinds > 2 else None,
            "Counts the repeats",
            "That is how often the {result} stays the same. How often does it change?",
        ),
    ],
    hint="How many {go}s follow another? What is the chance that each is different?",
    practises=["switches"],
)

# Things that go one of two ways, written as letters.
LISTS = {
    "coins": {"what": "a fair coin's heads (H) and tails (T)", "two": "HT"},
    "sport": {"what": "wins (W) and losses (L) against an equal team", "two": "WL"},
    "dice": {"what": "a fair die's odd (O) and even (E) rolls", "two": "OE"},
}


def with_switches(rng: Random, two: Sequence[str], length: int, switches: int) -> str:
    """A list such as "H T T H", which changes letter this many times."""
    changes, side, letters = rng.sample(range(1, length), switches), rng.randrange(2), []
    for at in range(length):
        if at in changes:
            side = 1 - side
        letters.append(two[side])
    return " ".join(letters)


LONGEST = Drill(
    "Here are {what}. How long is the longest run?\n\n**{letters}**",
    lambda runs: max(map(len, runs)),
    title="Cut the list into runs",
    key="longest",
    settings=LISTS,
    numbers={
        "letters": lambda rng, two: with_switches(rng, two, 14, 5),
        "runs": lambda letters: ["".join(run) for _, run in groupby(letters.split())],
        "pieces": lambda runs: ", ".join(runs),
        "best": lambda runs: max(runs, key=len)[0],
    },
    asks=Count("in a row", also="flips games rolls heads tails wins losses odds evens"),
    worked=["Cut wherever the letter changes: {pieces}.", "The longest piece has **{answer}**."],
    mistakes=[
        Mistake(
            lambda letters, best: letters.count(best),
            "Counts all of one side",
            "That is every {best}. A run ends as soon as the letter changes.",
        ),
        Mistake(
            lambda runs, best: max(len(run) for run in runs if best not in run),
            "Looks at only one side",
            "Look at the runs of {best} too.",
        ),
    ],
    hint="Draw a line wherever the letter changes. Which piece is longest?",
    practises=["spot"],
)

FORGERY = Drill(
    """
    One of these lists shows {what}. A person made the other up. Which is likelier to be the
    **fake**?

    A: **{a}**

    B: **{b}**
    """,
    lambda in_a, in_b: "a" if in_a > in_b else "b",
    title="Look for too many switches",
    key="forgery",
    settings=LISTS,
    numbers={
        "in_a, in_b": [(7, 13), (8, 13), (7, 12), (13, 7), (13, 8), (12, 7)],
        "a": lambda rng, two, in_a: with_switches(rng, two, 16, in_a),
        "b": lambda rng, two, in_b: with_switches(rng, two, 16, in_b),
    },
    options={
        "a": Mistake(
            "List A", ALTERNATING, "Real luck comes in clumps. Count each one's switches."
        ),
        "b": Mistake(
            "List B", ALTERNATING, "Real luck comes in clumps. Count each one's switches."
        ),
    },
    worked=[
        "Each list has 15 chances to switch, so luck makes about 7 or 8 switches.",
        "A has {in_a}, and B has {in_b}. People tend to switch too often, so suspect **{answer}**.",
    ],
)

FALSE_ALARMS = Drill(
    "{story} How many false alarms would you expect?",
    lambda rate, n: rate * n,
    title="Multiply the rate by the innocent",
    key="false-alarms",
    settings={
        "coins": """
            A detective accuses {rate:percent} of honest sheets of flips. It checks {n} sheets, and
            all of them are honest.
        """,
        "medical tests": """
            A test wrongly says “ill” for {rate:percent} of healthy people. It is given to {n}
            people, who are all healthy.
        """,
        "video games": """
            A cheat detector flags {rate:percent} of honest players. It checks {n} players, and
            nobody is cheating.
        """,
    },
    numbers={"rate": [Fraction(k, 100) for k in (2, 3, 4, 5, 6, 8)], "n": range(200, 1000, 100)},
    asks=lambda n: Count("false alarms", of=n, also="sheets people players"),
    worked=[
        "Each of the {n} has a chance of {rate:percent}, or {rate:decimal}, of setting it off.",
        "Expect {rate:decimal} × {n} = **{answer}** false alarms.",
    ],
    mistakes=[
        Mistake(
            0, "Takes rare for impossible", "A false alarm is rare, but there are {n} chances."
        ),
        Mistake(
            lambda rate: 100 * rate,
            "Ignores the number of trials",
            "That is how many in 100. How many hundreds are there?",
        ),
        Mistake(
            lambda rate, n: (1 - rate) * n,
            "Gives the other side's count",
            "That is how many pass. How many set it off?",
        ),
    ],
    hint="Find {rate:percent} of {n}.",
)

VERDICT = Drill(
    """
    {story} A computer copies this {tries} times, using pure luck. {as_odd} of its results are at
    least as odd. What can you fairly say?
    """,
    lambda share: "suspicious" if share < Fraction(1, 20) else "ordinary",
    title="Ask how often luck alone does it",
    key="verdict",
    settings={
        "coins": "A sheet of coin flips has short runs. Was it made up?",
        "dice": "A player rolls a lot of sixes. Is the die loaded?",
        "sport": "A fan picks the winner of many close games. Does she know something?",
        "loot boxes": "A streamer finds a lot of rare gems. Has he tampered with the game?",
    },
    numbers={
        "tries": [200, 400, 500],
        "share": [Fraction(k, 100) for k in (1, 2, 3, 25, 32, 40)],
        "as_odd": lambda tries, share: int(tries * share),
        "often": lambda share: "seldom" if share < Fraction(1, 20) else "often",
    },
    options={
        "ordinary": Mistake(
            "Luck often does this, so it shows little",
            "Misses rare evidence",
            "Is {as_odd} out of {tries} common? Work out the share.",
        ),
        "suspicious": Mistake(
            "It's suspicious, but luck could have done it",
            "Finds a pattern in luck",
            "Is {as_odd} out of {tries} rare? Work out the share.",
        ),
        "proof": Mistake(
            "It can't have been luck",
            "Takes rare for impossible",
            "The computer had only luck, and it did this {as_odd} times.",
        ),
    },
    worked=[
        "{as_odd} ÷ {tries} = {share:percent}, so luck alone {often} does this.",
        "Only a rare result is evidence, and even that isn't proof. **{answer}**.",
    ],
    practises=["accused"],
)

ALIKE = Drill(
    "{story} What is the probability that every {go} has **the same {result}**?",
    lambda crowd: Fraction(1, crowd),
    title="Follow a crowd",
    key="alike",
    settings=AT_RANDOM,
    numbers={
        "n": lambda kinds: range(3, 8) if kinds == 2 else range(3, 5),
        "crowd": lambda kinds, n: kinds ** (n - 1),
        "left": lambda kinds, n, crowd: ", then ".join(str(crowd // kinds**k) for k in range(1, n)),
    },
    worked=[
        "Picture {crowd} tries at this. The first {go} can be anything, so all are still in.",
        "After that, 1 in {kinds} copy it each time. That leaves {left}.",
        "One of the {crowd} is left, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda kinds, n: Fraction(1, kinds**n),
            "Counts only one side",
            "That is for one {result} that you name first. Any {result} will do.",
        ),
        Mistake(
            lambda kinds: Fraction(1, kinds),
            "Gives the chance of one repeat",
            "That is for two {go}s alike. Each extra {go} makes it rarer.",
        ),
        Mistake(
            lambda n, kinds: Fraction(1, n) if n not in (kinds, kinds ** (n - 1)) else None,
            "Divides by the number of flips",
            "Picture a crowd trying it. Each extra {go} keeps only 1 in {kinds} of them.",
        ),
    ],
    hint="The first {go} can be anything. How often does the second copy it? And then the third?",
    practises=["robots", "five"],
)

DRILLS = [SWITCHES, LONGEST, FORGERY, FALSE_ALARMS, VERDICT, ALIKE]
