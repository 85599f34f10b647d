"""Practice at judging choices. Later lessons use it too, so it must stay light."""

from fractions import Fraction
from math import comb
from random import Random

from flipkit.course import Chance, Count, Drill, Mistake

MORE_IS_DEEPER = "Takes more options for more depth"
EQUALLY_LIKELY = "Takes every result to be equally likely"

# Options that score differently in two situations.
CHOICES = {
    "cards": {"thing": "card", "first": "attack", "second": "defence", "when": "rounds reward"},
    "racing": {"thing": "tyre", "first": "sun", "second": "rain", "when": "races are run in"},
    "video games": {"thing": "hero", "first": "caves", "second": "woods", "when": "quests are in"},
    "sport": {"thing": "boot", "first": "grass", "second": "mud", "when": "matches are on"},
}
STORY = """
    In a game, {when} either {first} or {second}. You are told which, and then pick a {thing}.
    A higher score is better.

    | {thing:capital} | {first:capital} | {second:capital} |
    |---|---|---|
    | A | {a1} | {a2} |
    | B | {b1} | {b2} |
"""


def scores(kind: str, rng: Random) -> list[int]:
    """A's and B's in the first situation, and then in the second."""
    first, second = rng.sample(range(1, 10), 2), rng.sample(range(1, 10), 2)
    if kind == "meaningless":
        return [first[0], first[0], second[0], second[0]]
    is_same_winner = (first[0] > first[1]) == (second[0] > second[1])
    return first + (second if is_same_winner == (kind == "obvious") else second[::-1])


def winner(a: int, b: int) -> str:
    return "they tie" if a == b else "A is better" if a > b else "B is better"


KIND = Drill(
    STORY + "\n    What kind of choice is this?",
    lambda kind: kind,
    title="Find the best option in each situation",
    key="kind",
    settings=CHOICES,
    numbers={
        "kind": ["meaningless", "obvious", "obvious", "trade-off", "trade-off"],
        "scores": scores,
        "a1": lambda scores: scores[0],
        "b1": lambda scores: scores[1],
        "a2": lambda scores: scores[2],
        "b2": lambda scores: scores[3],
        "one": lambda a1, b1: winner(a1, b1),
        "two": lambda a2, b2: winner(a2, b2),
        "so": lambda kind: {
            "meaningless": "It never matters which you pick",
            "obvious": "The same one is best every time",
            "trade-off": "The best one depends on what you are told",
        }[kind],
    },
    options={
        "meaningless": Mistake(
            "Meaningless", "Misses that a choice matters", "Do A and B always score the same?"
        ),
        "obvious": Mistake(
            "Obvious", "Takes a choice to be obvious", "Does the same {thing} win both columns?"
        ),
        "blind": Mistake(
            "Blind", "Ignores what you have seen", "What are you told before you pick?"
        ),
        "trade-off": Mistake(
            "A trade-off", "Takes any difference for a trade-off", "Does each {thing} win a column?"
        ),
    },
    worked=[
        "For {first}, it is {a1} against {b1}, so {one}.",
        "For {second}, it is {a2} against {b2}, so {two}.",
        "{so}. **{answer}**.",
    ],
    practises=["spells"],
)

DIFFERENT = Drill(
    "{story} How many really different options do you have, counting taking nothing?",
    lambda a, b: (a + 1) * (b + 1),
    title="Stack the twins",
    key="different",
    settings={
        "coins": {
            "story": "You may pick up any of {a} heads and {b} tails. The coins are all alike.",
            "first, second": [("heads", "tails")],
        },
        "video games": {
            "story": "You may pack any of {a} identical potions and {b} identical bombs.",
            "first, second": [("potions", "bombs")],
        },
        "food": {
            "story": "You may take any of {a} identical toffees and {b} identical mints.",
            "first, second": [("toffees", "mints")],
        },
    },
    numbers={
        "a": range(2, 7),
        "b": range(2, 6),
        "rows": lambda a: a + 1,
        "columns": lambda b: b + 1,
    },
    asks=Count("options", also="moves ways choices"),
    worked=[
        "Only *how many* matters. You can take from 0 to {a} {first}, which is {rows} options.",
        "You can take from 0 to {b} {second}, which is {columns} options.",
        "Each goes with each, in a grid: {rows} × {columns} = **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda a, b: 2 ** (a + b),
            MORE_IS_DEEPER,
            "Many of those are twins. It doesn't matter *which* {first} you take.",
        ),
        Mistake(
            lambda a, b: a * b, "Leaves out none", "You could take no {first}, or no {second}."
        ),
        Mistake(
            lambda rows, columns: rows + columns,
            "Adds where it should multiply",
            "Each number of {first} can go with each number of {second}.",
        ),
    ],
    hint="Draw a grid, with a row for each number of {first}. Start from 0.",
)

GAMBLE = Drill(
    "{story} You want to end with **exactly {target}** in all. What is the probability of that?",
    lambda ways, outcomes: Fraction(ways, outcomes),
    title="List how the gamble can end",
    key="gamble",
    settings={
        "coins": "You keep {have} heads, and reflip {n} tails.",
        "dice": "You have {have} points, and roll {n} dice. Each even number adds a point.",
        "quiz": "You have {have} marks, and guess {n} true-or-false questions, for a mark each.",
    },
    numbers={
        "have": [2, 3, 4],
        "n": [2, 3, 4],
        "gain": lambda n: range(n + 1),
        "target": lambda have, gain: have + gain,
        "outcomes": lambda n: 2**n,
        "ways": lambda n, gain: comb(n, gain),
        "row": lambda n: ", ".join(str(comb(n, k)) for k in range(n + 1)),
    },
    asks=Chance(),
    worked=[
        "You have {have} already, so you need to gain {gain} from your {n} goes.",
        "They have {outcomes} outcomes. The piles for gaining 0 to {n} hold {row}.",
        "Your pile has {ways} of the {outcomes}, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda n: Fraction(1, n + 1),
            EQUALLY_LIKELY,
            "The endings aren't equally likely. List the outcomes.",
        ),
        Mistake(
            lambda have, n, target: Fraction(comb(have + n, target), 2 ** (have + n)),
            "Starts again from nothing",
            "Your {have} are safe. Only {n} goes are left to luck.",
        ),
    ],
    hint="How many must you gain? List every way that the {n} goes can turn out.",
    practises=["chase"],
)

LATE = Drill(
    "{story} What is the probability that you can win?",
    lambda ways, outcomes: Fraction(2 * ways, outcomes),
    title="Count what either option would win",
    key="late",
    settings={
        "coins": {
            "story": "You throw {n} coins, look, and *then* call heads or tails. You win if your "
            "call matches exactly {k}.",
            "first, second": [("heads", "tails")],
        },
        "dice": {
            "story": "You roll {n} dice, look, and *then* say odd or even. You win if that is true "
            "of exactly {k}.",
            "first, second": [("odd", "even")],
        },
        "video games": {
            "story": "A game drops {n} gems, each as likely to be red as blue. You look, and "
            "*then* pick a colour. You win if you have exactly {k} of it.",
            "first, second": [("red", "blue")],
        },
    },
    numbers={
        "n": [3, 4, 5, 6],
        "k": lambda n: range(1, n + 1),
        "outcomes": lambda n: 2**n,
        "ways": lambda n, k: comb(n, k),
    },
    only_if=lambda n, k: 2 * k != n,
    asks=Chance(),
    worked=[
        "There are {outcomes} outcomes. Picking {first} wins in {ways} of them.",
        "Picking {second} wins in another {ways}, and you get to see which to pick.",
        "That is {ways} + {ways} of the {outcomes}, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda ways, outcomes: Fraction(ways, outcomes),
            "Ignores what you have seen",
            "That is for always picking {first}. When would you pick {second}?",
        ),
        Mistake(
            lambda n: Fraction(2, n + 1),
            EQUALLY_LIKELY,
            "Two piles win, but piles aren't all one size. Count their outcomes.",
        ),
    ],
    hint="Write out the row of Pascal's triangle for {n}. Which two piles can you use?",
    practises=["six", "either"],
)

MEND = Drill(
    "{story} Which change makes it a real choice?",
    "cost",
    title="Give each option a cost",
    key="mend",
    settings={
        "cards": {
            "story": "In a card game, everyone picks the Giant, the strongest of {n} cards.",
            "things": "cards",
            "cost": "Make the Giant slow, so that it is weak in short rounds.",
        },
        "farming": {
            "story": "In a farming game, everyone grows melons, which pay the most of {n} crops.",
            "things": "crops",
            "cost": "Make melons wilt in dry weather, and show players a forecast.",
        },
        "sport": {
            "story": "In a golf game, everyone uses the driver, the longest of {n} clubs.",
            "things": "clubs",
            "cost": "Make the driver hard to aim, and make some holes narrow.",
        },
    },
    numbers={"n": [3, 4, 5], "more": [10, 20, 50]},
    options={
        "more": Mistake(
            "Add {more} more {things}, none of them quite as good.",
            MORE_IS_DEEPER,
            "Which one will everyone pick now?",
        ),
        "same": Mistake(
            "Make all {n} {things} work in exactly the same way.",
            "Takes equal options for a real choice",
            "Would it then matter which you picked?",
        ),
        "hide": Mistake(
            "Jumble the {things}, and hide which is which.",
            "Takes a guess for a real choice",
            "What would a player have to go on?",
        ),
        "cost": "{cost}",
    },
    worked=[
        "More {things} leave it obvious. Equal ones make it meaningless, and hidden ones blind.",
        "The best option must depend on something that players can see. **{answer}**",
    ],
    practises=["spells"],
)

DRILLS = [KIND, MEND, DIFFERENT, GAMBLE, LATE]
