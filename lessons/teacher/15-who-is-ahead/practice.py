"""Practice at judging a lead, and the rules that change one."""

from fractions import Fraction

from flipkit.course import Amount, Chance, Drill, Mistake

COUNTS_WHAT_IS_LEFT = "Counts what is left, not how hard it is"
MIXES_THE_LOOPS = "Mixes up the two loops"

HUNTS = {
    "coins": {"story": "In a coin game,", "thing": "tick", "go": "turn"},
    "loot boxes": {"story": "In a video game,", "thing": "gem", "go": "chest"},
    "sport": {"story": "At shooting practice,", "thing": "goal", "go": "shot"},
    "fishing": {"story": "In a fishing contest,", "thing": "bite", "go": "cast"},
}

HOW_FAR = Drill(
    "{story} you need **{left} more {thing}s**. You get one from 1 {go} in {rare}. "
    "How many {go}s will you need, on average?",
    lambda left, rare: left * rare,
    title="Count the goes, not the things",
    key="how-far",
    settings=HUNTS,
    numbers={"left": range(2, 8), "rare": [3, 4, 5, 6, 8, 10, 12]},
    asks=Amount("goes", also="turns chests shots casts"),
    worked=[
        "One {thing} takes **{rare:go}**, on average.",
        "You need {left} of those waits: {left} × {rare} = **{answer}**.",
    ],
    mistakes=[
        Mistake(lambda left: left, COUNTS_WHAT_IS_LEFT, "That would need a {thing} every time."),
        Mistake(lambda rare: rare, "Waits for only one", "That is for one. You need {left}."),
        Mistake(
            lambda left, rare: left + rare,
            "Adds where it should multiply",
            "*Each* {thing} takes {rare:go}.",
        ),
    ],
    hint="How long does one {thing} take, on average?",
    practises=["rubies"],
)

WHO_LEADS = Drill(
    "{story} Ada needs {few:thing}, and gets one from 1 {go} in {slow}. Bo needs {many:thing}, and "
    "gets one from 1 {go} in {quick}. They take turns. Who is more likely to finish first?",
    lambda ada, bo: "ada" if ada < bo else "bo",
    title="Compare the goes that each one needs",
    key="who-leads",
    settings=HUNTS,
    numbers={
        "few": [1, 2],
        "many": [3, 4, 5],
        "slow": [4, 5, 15, 20, 30],
        "quick": [2, 3, 4],
        "ada": lambda few, slow: few * slow,
        "bo": lambda many, quick: many * quick,
    },
    # Averages that are close don't settle who is the favourite.
    only_if=lambda ada, bo, slow, quick: slow > quick and max(ada, bo) >= 2 * min(ada, bo),
    options={
        "ada": Mistake("Ada", COUNTS_WHAT_IS_LEFT, "She needs fewer. But how many {go}s is that?"),
        "bo": Mistake("Bo", "Looks only at the chances", "His come sooner, but he needs {many}."),
        "same": Mistake(
            "Neither, as it is all luck", "Takes all luck to be 50–50", "Work out each one's {go}s."
        ),
    },
    worked=[
        "On average, Ada needs {few} × {slow} = {ada:go}.",
        "Bo needs {many} × {quick} = {bo:go}.",
        "That is a wide gap, so the favourite is **{answer}**.",
    ],
    practises=["pearl", "wrong-way"],
)

WHICH_LOOP = Drill(
    "{story} {who} {gets}. What kind of rule is that?",
    lambda side, helps: "none" if not side else "positive" if side == helps else "negative",
    title="Ask what happens to the gap",
    key="which-loop",
    settings={
        "cards": {
            "story": "In a card game, after each round,",
            "gets, helps": [("gets a bonus card", 1), ("must give up their best card", -1)],
        },
        "racing": {
            "story": "In a racing game, after each lap,",
            "gets, helps": [("gets a speed boost", 1), ("is slowed by mud", -1)],
        },
        "quiz": {
            "story": "In a quiz, after each round,",
            "gets, helps": [("is given a clue", 1), ("gets less time to think", -1)],
        },
    },
    numbers={
        "who, side": [
            ("the leader", 1),
            ("whoever is last", -1),
            ("a player picked at random", 0),
        ],
        "effect": lambda helps: "helps" if helps > 0 else "holds back",
        "gap": lambda side, helps: {
            1: "That makes a lead grow.",
            -1: "That makes a lead shrink.",
            0: "That takes no notice of the score.",
        }[side * helps],
    },
    options={
        "positive": Mistake("Positive feedback", MIXES_THE_LOOPS, "Does it keep widening the gap?"),
        "negative": Mistake("Negative feedback", MIXES_THE_LOOPS, "Does it keep closing the gap?"),
        "none": Mistake(
            "Not a feedback loop", "Misses a loop", "Does the score decide who it happens to?"
        ),
    },
    worked=["The rule {effect} {who}.", "{gap} So the answer is: **{answer}**."],
    practises=["loop"],
)

CONTESTS = {
    "cards": {"story": "A club plays {games} games of cards.", "game": "game"},
    "sport": {"story": "A league plays {games} basketball games.", "game": "game"},
    "racing": {"story": "Two friends have {games} kart races.", "game": "race"},
}

COMEBACK_RATE = Drill(
    "{story} Whoever leads at halfway goes on to win {held} of them. The rest are comebacks. What "
    "is the **comeback rate**?",
    lambda back, games: Fraction(back, games),
    title="Divide the comebacks by the games",
    key="comeback-rate",
    settings=CONTESTS,
    numbers={
        "games": [20, 25, 40, 50],
        "back": range(3, 10),
        "held": lambda games, back: games - back,
    },
    asks=Chance(),
    worked=[
        "There are {games} − {held} = **{back}** comebacks.",
        "{back} ÷ {games} = **{answer:percent}**.",
    ],
    mistakes=[
        Mistake(
            lambda held, games: Fraction(held, games),
            "Gives the opposite event",
            "That is how often the leader holds on.",
        ),
        Mistake(
            lambda back, held: Fraction(back, held),
            "Divides hits by misses",
            "Divide by *all* of the {game}s.",
        ),
    ],
    hint="How many comebacks were there, and out of how many {game}s?",
    practises=["club", "new-rate"],
)

COST = Drill(
    "{story} An expert beats a beginner {old}% of the time. With a catch-up rule, that falls to "
    "{new}%. In {games} {game}s, how many **more** should the beginner expect to win?",
    lambda drop, games: drop * games // 100,
    title="Turn the change into wins",
    key="cost",
    settings={
        "cards": {"story": "A card game has no draws.", "game": "game"},
        "racing": {"story": "A racing game has no draws.", "game": "race"},
        "sport": {"story": "A club plays table tennis.", "game": "game"},
    },
    numbers={
        "old": [75, 80, 85, 90],
        "drop": [5, 10, 15, 20],
        "games": [40, 60, 200, 300],
        "new": lambda old, drop: old - drop,
        "was": lambda old: 100 - old,
        "now": lambda new: 100 - new,
    },
    asks=Amount("wins", also="games races more"),
    worked=[
        "The beginner's share rises from {was}% to {now}%. That is {drop} more in every 100.",
        "{drop}% of {games} is **{answer}**.",
    ],
    mistakes=[
        Mistake(lambda drop: drop, "Forgets the number of games", "That is in 100 {game}s."),
        Mistake(
            lambda now, games: now * games // 100,
            "Gives the total for the change",
            "That is all of the beginner's wins. How many were there without the rule?",
        ),
    ],
    hint="How many would the beginner win with the rule, and how many without it?",
)

DRILLS = [HOW_FAR, WHO_LEADS, WHICH_LOOP, COMEBACK_RATE, COST]
