"""Practice at counting equally likely outcomes. Later lessons use it too, so it must stay light."""

from fractions import Fraction
from math import comb

from flipkit.course import Chance, Count, Drill, Mistake

EQUALLY_LIKELY = "Takes every result to be equally likely"
COUNT_FOR_CHANCE = "Gives a count for a probability"

# Things that each go one of two ways. `{n:go}` reads "3 coins", and `{k:hit}` reads "1 head".
FIFTY_FIFTY = {
    "coins": {
        "story": "You throw {n} fair coins.",
        "go": "coin",
        "hit": "head",
    },
    "sport": {
        "story": "Two evenly matched teams play {n} games, with no draws. You support one of them.",
        "go": "game",
        "hit": "win",
    },
    "quiz": {
        "story": "You guess all {n} answers in a true-or-false quiz.",
        "go": "question",
        "hit": "right answer",
    },
    "animals": {
        "story": "A cat has {n} kittens. Each is as likely to be a girl as a boy.",
        "go": "kitten",
        "hit": "girl",
    },
    "loot boxes": {
        "story": "You open {n} chests in a game. Each is as likely to hold a gem as to be empty.",
        "go": "chest",
        "hit": "gem",
    },
}
PILES = {
    "outcomes": lambda n: 2**n,
    "piles": lambda n: n + 1,
    "row": lambda n: ", ".join(str(comb(n, k)) for k in range(n + 1)),
}
ALL_OUTCOMES = "Each {go} doubles the outcomes, so {n:go} have **{outcomes}**, all equally likely."
THE_ROW = "In Pascal's triangle, the piles for 0 to {n:hit} hold {row}."

EXACTLY = Drill(
    "{story} What is the probability of **exactly {k:hit}**?",
    lambda ways, outcomes: Fraction(ways, outcomes),
    title="Count the outcomes in one pile",
    key="exactly",
    settings=FIFTY_FIFTY,
    numbers={
        "n": [3, 4, 5, 6],
        "k": lambda n: range(1, n),
        "ways": lambda n, k: comb(n, k),
        **PILES,
    },
    worked=[
        ALL_OUTCOMES,
        THE_ROW,
        "The pile for {k:hit} holds {ways} of the {outcomes}, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda piles: Fraction(1, piles),
            EQUALLY_LIKELY,
            "There are {piles} piles, but they aren't the same size. Count the *outcomes*.",
        ),
        Mistake(
            lambda outcomes: Fraction(1, outcomes),
            "Counts only one order",
            "That is one outcome. In how many orders can you get {k:hit}?",
        ),
        Mistake(
            lambda k, n: Fraction(k, n),
            "Gives a share of the goes",
            "That is {k} of the {n:go}. Count outcomes instead: how many are there in all?",
        ),
        Mistake(lambda ways: ways, COUNT_FOR_CHANCE, "That many outcomes, out of how many?"),
    ],
    hint="How many outcomes are there? Build Pascal's triangle to see how many give {k:hit}.",
    practises=["two", "eight"],
)

HOW_MANY = Drill(
    "{story} How many different outcomes are there?",
    lambda a, b, c: a * b * c,
    title="Multiply the choices",
    key="how-many",
    settings={
        "coins": {
            "story": "You flip a coin, roll a die with {b} faces, and spin a wheel of {c} colours.",
            "first, second, third": [("side", "face", "colour")],
            "a": 2,
            "b": [4, 6, 8, 10, 12],
        },
        "food": {
            "story": """
                A meal deal is a sandwich, a snack and a drink. A machine picks yours from
                {a} sandwiches, {b} snacks and {c} drinks.
            """,
            "first, second, third": [("sandwich", "snack", "drink")],
            "firsts": "sandwiches",
        },
        "video games": {
            "story": "A game makes a random hero from one of {a} hats, {b} capes and {c} pets.",
            "first, second, third": [("hat", "cape", "pet")],
        },
    },
    numbers={"a": range(2, 6), "b": range(3, 7), "c": range(3, 8), "pairs": lambda a, b: a * b},
    asks=Count("outcomes", also="ways meals heroes combinations"),
    worked=[
        "Each of the {a:first} can go with any of the {b:second}: {a} × {b} = {pairs} pairs.",
        "Each pair can go with any of the {c:third}: {pairs} × {c} = **{answer}** outcomes.",
    ],
    mistakes=[
        Mistake(
            lambda a, b, c: a + b + c,
            "Adds where it should multiply",
            "Pick just one {first}. How many outcomes can you make with that one alone?",
        ),
        Mistake(
            lambda pairs, c: pairs + c,
            "Adds where it should multiply",
            "Yes, there are {pairs} pairs. Now *each* of them can go with any {third}.",
        ),
        Mistake(lambda pairs: pairs, "Stops early", "That leaves out the {third}."),
    ],
    hint="Start with a {first} and a {second}. How many pairs are there?",
)

TOTAL = Drill(
    "{story} What is the probability that they add up to **{total}**?",
    lambda ways, squares: Fraction(ways, squares),
    title="Draw a grid of pairs",
    key="total",
    settings={
        "dice": {
            "story": "You roll two fair dice, each numbered 1 to {top}.",
            "top": [4, 6, 8],
        },
        "spinners": "You spin two fair spinners, each numbered 1 to {top}.",
        "cards": "You and a friend each hold cards numbered 1 to {top}, and play one at random.",
    },
    numbers={
        "top": [3, 4, 5, 6],
        "total": lambda top: range(3, 2 * top),
        "firsts": lambda top, total: [a for a in range(1, top + 1) if 1 <= total - a <= top],
        "pairs": lambda firsts, total: ", ".join(f"{a} + {total - a}" for a in firsts),
        "ways": lambda firsts: len(firsts),
        "squares": lambda top: top * top,
        "totals": lambda top: 2 * top - 1,
    },
    worked=[
        "A grid of the first number by the second has {top} × {top} = **{squares}** squares.",
        "These make {total}: {pairs}.",
        "That is {ways} of the {squares} squares, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda totals: Fraction(1, totals),
            EQUALLY_LIKELY,
            "There are {totals} totals, but some can be made in more ways. Count *pairs*.",
        ),
        Mistake(
            lambda ways, squares: Fraction((ways + 1) // 2, squares),
            "Counts only one order",
            "Swap the two numbers round, and you are on another square. Count both.",
        ),
        Mistake(
            lambda ways, top: Fraction(ways, 2 * top),
            "Adds where it should multiply",
            "Are there only {top} + {top} pairs? Each first number goes with every second one.",
        ),
        Mistake(lambda ways: ways, COUNT_FOR_CHANCE, "That many pairs, out of how many?"),
    ],
    hint="Draw a grid, with a row for each first number and a column for each second.",
    practises=["grid", "total"],
)

OR_MORE = Drill(
    "{story} What is the probability of **{k} or more** {hit}s?",
    lambda ways, outcomes: Fraction(ways, outcomes),
    title="Add up several piles",
    key="or-more",
    settings=FIFTY_FIFTY,
    numbers={
        "n": [3, 4, 5, 6, 7],
        "k": lambda n: range(2, n),
        "sizes": lambda n, k: [comb(n, more) for more in range(k, n + 1)],
        "sum": lambda sizes: " + ".join(map(str, sizes)),
        "ways": lambda sizes: sum(sizes),
        **PILES,
    },
    worked=[
        ALL_OUTCOMES,
        THE_ROW,
        "The piles from {k} up hold {sum} = {ways} outcomes.",
        "That is {ways} of the {outcomes}, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda sizes, piles: Fraction(len(sizes), piles),
            EQUALLY_LIKELY,
            "You counted piles, but they aren't the same size. Count the outcomes in them.",
        ),
        Mistake(
            lambda sizes, outcomes: Fraction(sizes[0], outcomes),
            "Reads “or more” as “exactly”",
            "That is exactly {k}. What else counts?",
        ),
        Mistake(
            lambda sizes, outcomes: Fraction(sum(sizes[1:]), outcomes),
            "Leaves out the boundary",
            "{k} itself counts too.",
        ),
    ],
    hint="Write out the row of Pascal's triangle for {n:go}. Which piles do you want?",
    practises=["big"],
)

ORDER = Drill(
    "{story} Here are two ways that it could go, in order. {letters}. Which is more likely?",
    "same",
    title="Tell an outcome from a pile",
    key="order",
    settings={
        "coins": FIFTY_FIFTY["coins"] | {"two": "HT", "letters": "H is heads, and T is tails"},
        "sport": FIFTY_FIFTY["sport"] | {"two": "WL", "letters": "W is a win, and L is a loss"},
        "animals": FIFTY_FIFTY["animals"] | {"two": "GB", "letters": "G is a girl, and B is a boy"},
    },
    numbers={
        "n": [4, 5, 6],
        "neat": lambda n, two: " ".join(two[0] * n),
        "mixed": lambda n, two, rng: " ".join(rng.sample((two * n)[:n], n)),
        **PILES,
    },
    options={
        "neat": Mistake(
            "{neat}", "Thinks that runs are likelier", "How many outcomes are exactly {neat}?"
        ),
        "mixed": Mistake(
            "{mixed}",
            "Takes an outcome for its pile",
            "Its *pile* is bigger. But how many outcomes are exactly {mixed}, in that order?",
        ),
        "same": "They are equally likely",
    },
    worked=[
        ALL_OUTCOMES,
        "{neat} is one of those outcomes, and {mixed} is one too. **{answer}**.",
    ],
)

TWINS = Drill(
    "{story} The probability of exactly {k:hit} is {chance}. What is it for **exactly {twin}**?",
    lambda chance: chance,
    title="Find the twin pile",
    key="twins",
    settings=FIFTY_FIFTY,
    numbers={
        "n": range(7, 11),
        "k": [1, 2, 3],
        "twin": lambda n, k: n - k,
        "chance": lambda n, k: Fraction(comb(n, k), 2**n),
    },
    asks=Chance(),
    worked=[
        "Exactly {twin:hit} in {n:go} means that {k} went the other way.",
        "Each {go} is as likely to go one way as the other, so these piles are twins.",
        "Twin piles are the same size, so the probability is **{answer}** again.",
    ],
    mistakes=[
        Mistake(
            lambda chance: 1 - chance,
            "Takes two piles for all of them",
            "That is the chance of *anything* but {k}. You want just the pile for {twin}.",
        ),
        Mistake(
            lambda n: Fraction(1, n + 1),
            EQUALLY_LIKELY,
            "The piles aren't all the same size. But two of them are: {k} + {twin} = {n}.",
        ),
        Mistake(
            lambda twin, n: Fraction(twin, n),
            "Gives a share of the goes",
            "That is {twin} of the {n:go}. Think of the piles: which one is this one's twin?",
        ),
    ],
    hint="You needn't count. If there are {twin:hit}, how many went the other way?",
    practises=["mirror"],
)

MODEL = Drill(
    "{story} Use these results to estimate the probability of **{wanted}**.",
    lambda a, goes: Fraction(a, goes),
    title="Use the shares when you can't count",
    key="model",
    settings={
        "sport": {
            "story": "A team has had {b} wins, {a} draws and {c} losses.",
            "wanted": "a draw",
        },
        "weather": {
            "story": "A town's diary lists {b} sunny days, {c} cloudy ones and {a} wet ones.",
            "wanted": "a wet day",
        },
        "loot boxes": {
            "story": "A game's chests have given you {b} potions, {c} swords and {a} gems.",
            "wanted": "a gem",
        },
    },
    numbers={
        "goes": [40, 50, 80],
        "a": range(4, 13),
        "c": range(10, 17),
        "b": lambda goes, a, c: goes - a - c,
    },
    worked=[
        "Nothing makes the three results equally likely, so use their shares.",
        "There were {goes} in all, and {a} ÷ {goes} = **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(
            Fraction(1, 3), EQUALLY_LIKELY, "There are three results. Were they equally common?"
        ),
        Mistake(
            lambda a, b, c: Fraction(a, b + c),
            "Divides hits by misses",
            "That compares the {a} with the rest. Compare it with *all* of the results.",
        ),
    ],
    hint="Add up all the results. What share of them were {wanted}?",
    practises=["cup", "misfit"],
)

DRILLS = [EXACTLY, HOW_MANY, TOTAL, ORDER, MODEL, OR_MORE, TWINS]
