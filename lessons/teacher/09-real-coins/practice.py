"""Practice at weighing evidence. Later lessons use it too, so it must stay light."""

from fractions import Fraction
from math import comb, erfc, sqrt
from random import Random

from flipkit.course import Chance, Count, Drill, Mistake

NULL_IS_TRUE = "Reads the p-value as the chance that the null is true"


def upper_end(hits: int, n: int) -> float:
    """How often 50–50 luck gives this many or more. The normal curve does for big studies."""
    if n > 500:
        return erfc((hits - 0.5 - n / 2) / sqrt(n / 2)) / 2
    return float(Fraction(sum(comb(n, k) for k in range(hits, n + 1)), 2**n))


def in_one_end(rng: Random, hits: int, n: int, repeats: int) -> int:
    chance = upper_end(hits, n)
    return sum(rng.random() < chance for _ in range(repeats))


FIFTY_FIFTY = {
    "coins": {"story": "A coin gives {hits:,} heads in {n:,} flips.", "null": "the coin is fair"},
    "taste tests": {
        "story": "In a blind tasting, {hits:,} of {n:,} people prefer a new cola to the old one.",
        "null": "the colas are equally liked",
    },
    "sport": {
        "story": "The side that kicks first wins {hits:,} of {n:,} shoot-outs in a football game.",
        "null": "kicking first makes no difference",
    },
    "medical tests": {
        "story": "Of {n:,} patients who try two creams, {hits:,} do better with the new one.",
        "null": "the creams are equally good",
    },
}

PILE = Drill(
    """
    {story} A computer supposes that {null}, and repeats the whole test {repeats} times. It gets
    {hits} or more in {high} of them, and {mirror} or fewer in {low}. Estimate the p-value.
    """,
    lambda far, repeats: Fraction(far, repeats),
    title="Count both ends of the pile",
    key="pile",
    settings=FIFTY_FIFTY,
    numbers={
        "n": [30, 40, 60, 80],
        "gap": range(4, 9),
        "half": lambda n: n // 2,
        "hits": lambda half, gap: half + gap,
        "mirror": lambda half, gap: half - gap,
        "repeats": [100, 200, 500],
        "high": in_one_end,
        "low": in_one_end,
        "far": lambda high, low: high + low,
        "verdict": lambda far, repeats: "significant" if 20 * far < repeats else "not significant",
    },
    only_if=lambda high, low, far, repeats: min(high, low) > 1 and 20 * far != repeats,
    asks=Chance(),
    worked=[
        "{hits} is {gap} from half, and so is {mirror}. Both ends count.",
        "So {high} + {low} = {far} repeats were at least as far from half.",
        "The p-value is about {far} ÷ {repeats} = **{answer:decimal}**, which is {verdict}.",
    ],
    mistakes=[
        Mistake(
            lambda high, repeats: Fraction(high, repeats),
            "Counts only one side",
            "{mirror} is just as far from half as {hits} is.",
        ),
        Mistake(
            lambda hits, n: Fraction(hits, n),
            "Gives the share of heads",
            "That is the result itself. A p-value is a share of the *repeats*.",
        ),
        Mistake(
            lambda far, repeats: 1 - Fraction(far, repeats),
            "Counts the middle",
            "Those are the ordinary repeats. Count the ones that are as far from half.",
        ),
    ],
    hint="How many repeats were at least as far from {half} as the real result? Out of how many?",
    practises=["dots"],
)

MEANING = Drill(
    "{story} The p-value is about {p:decimal}. What does that mean?",
    "if",
    title="Start from “if”",
    key="meaning",
    settings=FIFTY_FIFTY,
    numbers={
        "n, hits": [(20, 15), (30, 20), (40, 27), (50, 32), (60, 38), (80, 50), (100, 61)],
        "p": lambda hits, n: Fraction(round(200 * upper_end(hits, n)), 100),
        "rest": lambda p: 1 - p,
    },
    options={
        "if": "If {null}, {p:percent} of such tests are at least this lopsided",
        "null": Mistake(
            "Given this result, the chance that {null} is {p:percent}",
            NULL_IS_TRUE,
            "We *supposed* that {null}, to get the p-value. So it can't say how likely that is.",
        ),
        "size": Mistake(
            "The true chance is {p:percent} away from a half, one way or the other",
            "Reads the p-value as the size of the effect",
            "A bigger study of the same thing tends to give a smaller p-value. Is it a size?",
        ),
        "again": Mistake(
            "If the test is run again, the chance that it agrees is {rest:percent}",
            "Reads the p-value as the chance of repeating the result",
            "That depends on what is really going on. What does the pile of repeats count?",
        ),
    },
    worked=[
        "A p-value starts by supposing that {null}.",
        "Then it says how often luck would go this far from half. **{answer}**.",
    ],
    practises=["meaning"],
)

REPORT = Drill(
    "{story} The p-value is {p_text}. Which report is best?",
    lambda p, share: "unsure" if p >= 0.05 else "large" if share > 0.6 else "small",
    title="Ask how sure, and how much",
    key="report",
    settings=FIFTY_FIFTY,
    numbers={
        "n, hits": [
            *[(10, 7), (12, 9), (15, 10), (20, 13)],
            *[(40, 30), (50, 38), (60, 48), (100, 72)],
            *[(40_000, 20_320), (50_000, 25_500), (80_000, 40_480), (200_000, 101_000)],
        ],
        "share": lambda hits, n: Fraction(hits, n),
        "p": lambda hits, n: 2 * upper_end(hits, n),
        "p_text": lambda p: "under 0.001" if p < 0.001 else f"{p:.2g}",
        "how_sure": lambda p: "is hard to blame on luck" if p < 0.05 else "could easily be luck",
    },
    options={
        "large": "Strong evidence of a big effect",
        "small": "Strong evidence of a tiny effect",
        "unsure": "Too little evidence to say",
        "none": Mistake(
            "Proof that {null}",
            "Takes no proof of bias for proof of fairness",
            "No test proves that. A small effect could always be hiding.",
        ),
    },
    mistakes=[
        Mistake(
            "large",
            "Takes significant to mean large",
            "That needs two things: a p-value below 0.05, *and* a share that is far from half.",
        ),
        Mistake(
            "small",
            "Reads the p-value as the size of the effect",
            "The p-value says how sure. For how much, work out {hits:,} out of {n:,}.",
        ),
        Mistake("unsure", "Misreads the p-value", "The *smaller* the p-value, the surer you are."),
    ],
    worked=[
        "How sure? The p-value is {p_text}, so this {how_sure}.",
        "How much? The share is {share:percent}, against 50%. **{answer}**.",
    ],
    practises=["two"],
)

# Tests that look for something in a crowd. A `case` has it, and the `other`s don't.
SEARCHES = {
    "coins": {
        "story": "A mint tests {total:,} coins, of which {cases} are bent.",
        "things, odd, plain, flagged": [("coins", "bent", "fair", "rejected")],
    },
    "medical tests": {
        "story": "A clinic tests {total:,} people, of whom {cases} are ill.",
        "things, odd, plain, flagged": [("people", "ill", "well", "called back")],
    },
    "email": {
        "story": "A filter tests {total:,} emails, of which {cases} are spam.",
        "things, odd, plain, flagged": [("emails", "spam", "real", "blocked")],
    },
    "video games": {
        "story": "A game tests {total:,} players, of whom {cases} are cheating.",
        "things, odd, plain, flagged": [("players", "cheating", "honest", "banned")],
    },
}
COUNTS = {
    "total": [500, 1000, 2000],
    "cases": [20, 40, 60, 100],
    "power": [Fraction(k, 10) for k in (6, 7, 8, 9)],
    "alarm": [Fraction(1, 20), Fraction(1, 10)],
    "others": lambda total, cases: total - cases,
    "caught": lambda cases, power: int(cases * power),
    "false": lambda others, alarm: int(others * alarm),
    "alarms": lambda caught, false: caught + false,
}
THE_TEST = (
    "{story} Of the {odd} {things}, {power:percent} get {flagged}. "
    "So do {alarm:percent} of the {plain} ones."
)
BOTH_ROWS = [
    "Of the {cases} {odd} {things}, {power:percent} is {caught}.",
    "That leaves {others:,} {plain} ones, and {alarm:percent} of those is {false}.",
]

ALARMS = Drill(
    THE_TEST + " About how many get {flagged} in all?",
    lambda alarms: alarms,
    title="Count the true alarms and the false ones",
    key="alarms",
    settings=SEARCHES,
    numbers=COUNTS,
    asks=lambda things, total: Count(things, of=total, also="alarms"),
    worked=[*BOTH_ROWS, "In all, that is {caught} + {false} = **{answer}**."],
    mistakes=[
        Mistake(
            lambda caught: caught,
            "Forgets the false alarms",
            "Some {plain} {things} get {flagged} too.",
        ),
        Mistake(
            lambda false: false,
            "Counts only the false alarms",
            "Add the {odd} {things} that are caught.",
        ),
        Mistake(
            lambda caught, total, alarm: caught + total * alarm,
            "Takes false alarms from everyone",
            "Take {alarm:percent} of just the {plain} {things}. How many of those are there?",
        ),
    ],
    hint="Split them into {odd} and {plain}. How many of each get {flagged}?",
    practises=["alarms", "screening"],
)

DETECTIVE = Drill(
    THE_TEST + " Pick one that got {flagged}. What is the probability that this one is {odd}?",
    lambda caught, alarms: Fraction(caught, alarms),
    title="Make a table, and keep one column",
    key="detective",
    settings=SEARCHES,
    numbers=COUNTS,
    asks=Chance(),
    worked=[
        *BOTH_ROWS,
        "So {alarms} get {flagged}, and {caught} of those are {odd}. "
        "That is {caught}/{alarms}, or **{answer:percent}**.",
    ],
    mistakes=[
        Mistake(
            lambda power: power,
            "Reverses the condition",
            "That is the chance of getting {flagged}, if {odd}. Which of those do you *know*?",
        ),
        Mistake(
            lambda alarm: 1 - alarm,
            NULL_IS_TRUE,
            "Only {alarm:percent} of the {plain} ones get {flagged}, but there are a lot of them.",
        ),
        Mistake(
            lambda cases, total: Fraction(cases, total),
            "Ignores the evidence",
            "That was the chance before the test.",
        ),
    ],
    hint="How many get {flagged} in all? How many of those are {odd}?",
    practises=["positive", "trick"],
)

DRILLS = [PILE, MEANING, REPORT, ALARMS, DETECTIVE]
