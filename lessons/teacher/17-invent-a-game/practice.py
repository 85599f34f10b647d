"""Practice at finding out whether a choice is real."""

from fractions import Fraction

from flipkit.course import Amount, Drill, Mistake

FORGETS_THE_RISK = "Forgets what is at risk"
POINTS = Amount("points")

DARES = {
    "coins": {"story": "In a coin game", "go": "throw"},
    "quiz": {"story": "In a quiz", "go": "question"},
    "video games": {"story": "In a dungeon game", "go": "door"},
    "sport": {"story": "In a skateboard contest", "go": "trick"},
}
ONE_MORE = (
    "One more {go} has a 1 in {odds} chance of losing all your points. Otherwise it adds {gain}."
)

PUSH = Drill(
    "{story}, you have {pot} points. " + ONE_MORE + " How many do you **expect** to have after it?",
    lambda total, odds: Fraction(total, odds),
    title="Average over all the futures",
    key="push",
    settings=DARES,
    numbers={
        "odds": [3, 4, 5],
        "top": lambda odds: range(3 * odds, 8 * odds, odds),
        "gain": [2, 3, 4, 5],
        "pot": lambda top, gain: top - gain,
        "good": lambda odds: odds - 1,
        "total": lambda good, top: good * top,
    },
    asks=POINTS,
    worked=[
        "Imagine {odds} tries. One leaves 0, and {good} leave {pot} + {gain} = **{top}** each.",
        "Together they make {good} × {top} = **{total}**.",
        "On average that is {total} ÷ {odds} = **{answer}**.",
    ],
    mistakes=[
        Mistake(lambda top: top, "Leaves out the losses", "That is if it works. Does it always?"),
        Mistake(
            lambda pot, gain, good, odds: pot + Fraction(gain * good, odds),
            FORGETS_THE_RISK,
            "When it fails, you lose the {pot} as well.",
        ),
    ],
    hint="Imagine {odds} tries. What do you have after each one?",
    practises=["futures", "expected"],
)

DOMINANT = Drill(
    """
    {story} These are your chances to win.

    | | {one} | {two} | {three} |
    |---|---|---|---|
    | {a} | {a1}% | {a2}% | {a3}% |
    | {b} | {b1}% | {b2}% | {b3}% |

    Is there a dominant strategy?
    """,
    lambda gaps: "a" if min(gaps) > 0 else "b" if max(gaps) < 0 else "none",
    title="Compare them in every column",
    key="dominant",
    settings={
        "cards": {
            "story": "You see your rival's deck of cards, and then pick yours.",
            "one, two, three, a, b": [("Fire", "Water", "Earth", "Dragons", "Wizards")],
        },
        "weather": {
            "story": "You see the weather, and then pick a boat to race.",
            "one, two, three, a, b": [("Calm", "Breeze", "Gale", "Gull", "Otter")],
        },
        "sport": {
            "story": "You see the tennis court, and then pick a plan.",
            "one, two, three, a, b": [("Grass", "Clay", "Hard", "Attack", "Defend")],
        },
    },
    numbers={
        "gaps": [
            (5, 10, 20),
            (15, 5, 5),
            (-10, -5, -20),
            (-5, -15, -5),
            (25, -5, 20),
            (-20, -25, 5),
            (-5, 10, 25),
        ],
        "b1": range(35, 70, 5),
        "b2": range(35, 70, 5),
        "b3": range(35, 70, 5),
        "a1": lambda b1, gaps: b1 + gaps[0],
        "a2": lambda b2, gaps: b2 + gaps[1],
        "a3": lambda b3, gaps: b3 + gaps[2],
        "better": lambda gaps: sum(gap > 0 for gap in gaps),
    },
    options={
        "a": Mistake("Yes: {a}", "Takes usually best for always best", "Is it *never* beaten?"),
        "b": Mistake("Yes: {b}", "Takes usually best for always best", "Is it *never* beaten?"),
        "none": Mistake("No", "Misses a dominant strategy", "When would you pick each one?"),
    },
    worked=[
        "The top row is better in **{better}** of the 3 columns.",
        "A dominant strategy is never beaten, in any column. So the answer is **{answer}**.",
    ],
    practises=["cars"],
)

GAMBLES = {
    "cards": {"story": "In a card game", "safe": "Sticking", "risky": "Twisting"},
    "sport": {"story": "In a basketball game", "safe": "A lay-up", "risky": "A trick shot"},
    "racing": {"story": "In a racing game", "safe": "The main road", "risky": "The short cut"},
}

BALANCE = Drill(
    "{story}, there are two moves. {safe} always scores {sure}. {risky} works with probability "
    "{chance}, or else scores nothing. What prize gives it the **same expected value**?",
    lambda prize: prize,
    title="Make the gamble as good as the sure thing",
    key="balance",
    settings=GAMBLES,
    numbers={
        "works, tries": [(1, 3), (2, 3), (1, 4), (3, 4), (2, 5), (1, 6)],
        "size": [2, 3, 4],
        "chance": lambda works, tries: Fraction(works, tries),
        "sure": lambda works, size: works * size,
        "prize": lambda tries, size: tries * size,
        "total": lambda sure, tries: sure * tries,
    },
    asks=POINTS,
    worked=[
        "In {tries} turns, the safe move scores {tries} × {sure} = **{total}**.",
        "A gamble needs that from {works:success/successes}: {total} ÷ {works} = **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda sure, chance: sure * chance,
            "Multiplies where it should divide",
            "Would anyone gamble for *less* than {sure}?",
        ),
        Mistake(lambda sure: sure, FORGETS_THE_RISK, "Then why take the risk?"),
        Mistake(lambda sure: 2 * sure, "Takes all luck to be 50–50", "Does it work half the time?"),
    ],
    hint="Imagine {tries} turns of each move.",
    practises=["jo"],
)

LAST_TURN = Drill(
    "{story}, it is your last turn, and you need {need} to win. {safe} always scores {sure}. "
    "{risky} scores {prize} with probability {chance}, or else nothing. Which is better?",
    lambda need, sure: "safe" if need <= sure else "risky",
    title="Play to win, and not for points",
    key="last-turn",
    settings=GAMBLES,
    numbers={
        "sure": [2, 3, 4],
        "prize": [6, 7, 8, 9],
        "chance": [Fraction(1, 2), Fraction(1, 3), Fraction(1, 4), Fraction(2, 3)],
        "over": [-1, 0, 1, 2],
        "need": lambda sure, over: sure + over,
        "enough": lambda need, sure: "always enough" if need <= sure else "never enough",
    },
    options={
        "safe": Mistake("{safe}", "Plays safe when safe can't win", "Can {sure} ever win?"),
        "risky": Mistake("{risky}", "Plays for points, and not to win", "Do you need {prize}?"),
    },
    worked=[
        "You need {need}, so the sure {sure} is **{enough}**.",
        "The gamble wins with probability {chance}. The better move is: **{answer}**.",
    ],
)

TIPPING = Drill(
    "{story}, you can stop whenever you like. " + ONE_MORE + " With how many points does going on "
    "neither gain nor lose, on average?",
    lambda good, gain: good * gain,
    title="Balance the gains against the loss",
    key="tipping",
    settings=DARES,
    numbers={"odds": [3, 4, 5, 6, 10], "gain": range(2, 8), "good": lambda odds: odds - 1},
    asks=POINTS,
    worked=[
        "Imagine {odds} tries. In **{good}** of them you gain {gain}, and in one you lose the lot.",
        "They balance when the lot is {good} × {gain} = **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda odds, gain: odds * gain,
            "Counts the loss as a gain too",
            "How many of the {odds} tries gain anything?",
        ),
        Mistake(
            lambda gain: gain, "Takes all luck to be 50–50", "You gain more often than you lose."
        ),
    ],
    hint="Imagine {odds} tries. What do the good ones gain, all together?",
    practises=["tipping"],
)

DRILLS = [PUSH, DOMINANT, BALANCE, LAST_TURN, TIPPING]
