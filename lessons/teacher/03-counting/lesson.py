# %% [markdown]
# **For teachers.** Every way that seven coins can land is sorted into piles, which turn out
# unequal.

# %%
from fractions import Fraction
from itertools import product
from math import comb
from operator import add

from flipkit import FlipkitError, flipseven
from flipkit.course import (
    Core,
    Grid,
    Master,
    Miss,
    Mistake,
    Question,
    Slider,
    Table,
    Use,
    count_of,
    expect,
)
from flipkit.probability import Distribution, charts, one_in, percent

lesson = Master(
    "Is a Mega Jackpot as likely as a Triple?",
    number=3,
    teaser="Sort every way that seven coins can land, and see what piles up.",
    misconception="All results are equally likely",
    minutes=100,
    unit="How luck behaves",
    order=30,
    paths=["Ages 12 to 13", "Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={
        "Common Core": "7.SP.C.7, 7.SP.C.8 in part, HSS-CP.B.9 (+) in part",
        "GCSE (England)": "P4 in part, P6 in part, P7",
        "AP Statistics": "2.10",
    },
    light=True,
)

# %%
# The figures that the lesson quotes are worked out from these rules.
RULES = flipseven.Rules()
COINS = RULES.coins
FLIP = Distribution.binomial(COINS, Fraction(str(RULES.p_heads)))
ALL = 2**COINS
WAYS = [int(chance * ALL) for chance in FLIP.values()]
TRIPLE = WAYS[3]

# %% [markdown]
# In Flip Seven you throw seven coins. Today we call heads and throw just once, so three heads is a
# **Triple**, and all seven is a **Mega Jackpot**.
#
# Sam has a theory: "You can get 0, 1, 2, 3, 4, 5, 6 or 7 heads. That's eight results, so each has a
# chance of 1 in 8. A Mega Jackpot is as easy as a Triple."

# %%
lesson.predict(
    "You throw seven fair coins once. How does the chance of three heads compare with seven?",
    f"A Triple is {TRIPLE} times as likely: {FLIP[3]} against {FLIP[7]}.",
    title="Is Sam right?",
    key="times",
    options={
        "1": "Sam is right: they are equally likely",
        "2": "A Triple is about twice as likely",
        "7": "A Triple is about 7 times as likely",
        "35": "A Triple is about 35 times as likely",
        "100": "A Triple is about 100 times as likely",
    },
    reveal="Locked in. Let's see what real coins have to say.",
)

# %% [markdown]
# ## Put it to the test

# %%
lesson.explore(
    """
    Throw seven coins, count the heads, and tap that number. If Sam is right, you would expect
    about two throws on each pile. Sharing coins? Take turns, and record only your own throws.
    """,
    "piles:FirstFlips",
    title="Sixteen throws",
    key="throws",
    after="times",
    notice=f"""
        Piles grow in the middle. Only {percent(1 - (1 - FLIP[7]) ** 16, 0)} of students get a Mega
        Jackpot in sixteen throws. Pooled, the class's throws make a clear hill.
    """,
)
lesson.pool("tally", "Heads in seven coins", "tally", "Heads", exact=lambda _: FLIP)

# %% [markdown] tags=["notebook-only"]
# ### Your piles in Python
#
# A `Counter` sorts a list into piles. Which of your rows will be longest? Run the cell to fetch
# your throws, and then draw them with something other than `"#"`.

# %%
# For students
from collections import Counter

my_throws = lesson.my("throws")
piles = Counter(my_throws)
for heads in range(8):
    print(heads, "#" * piles[heads])

# %%
lesson.share()

# %% [markdown] tags=["notebook-only"]
# `update` adds each student's tally to the piles. Will the class bear out your prediction? Then
# compare two other piles.

# %%
# For students
piles = Counter()
for tally in lesson.pooled("tally"):
    piles.update(tally)
print("Triples:", piles[3], "Mega Jackpots:", piles[7])
print("You predicted:", lesson.my("times"))

# %% [markdown]
# ## Slow it down
#
# Throwing gives us a rough idea. To get the *exact* chances, we need to look closer. So line the
# coins up, first to seventh, and write down how each one lands. A list like that is called an
# **outcome**.

# %%
SAME = f"""
    Each coin has to land one particular way, and the coins don't care whether that makes a
    pattern. There are 2 × 2 × 2 × 2 × 2 × 2 × 2 = **{ALL} outcomes**, and each has the same chance:
    {one_in(FLIP[7])}.

    So all heads is just as likely as any other outcome. Does that make Sam right?
"""
lesson.predict(
    "Which of these are you more likely to throw, in exactly this order?",
    f"They are equally likely: each is one of the {ALL} outcomes.",
    title="Two exact outcomes",
    key="order",
    options={
        "all-heads": "H H H H H H H",
        "mixed": "T H T T H H T",
        "equal": "They are equally likely",
    },
    reveal={
        "all-heads": ["In fact, **they are equally likely**.", SAME],
        "mixed": ["It looks more ordinary, but **they are equally likely**.", SAME],
        "equal": ["**Yes**, odd as it feels.", SAME],
    },
    after="throws",
)

# %%
lesson.explore(
    """
    Here is every outcome, once each. The score sheet only cares how many heads there are, so sort
    them that way. When they have landed, pick a pile.
    """,
    "piles:Piles",
    title=f"Sort all {ALL}",
    key="piles",
    cell=f'lesson.explore("piles", coins={COINS})',
    after="order",
    notice=f"The piles hold {', '.join(map(str, WAYS))}. The Mega Jackpot is all alone.",
)


# %%
def after_sorting(you):
    said, throws = int(you["times"]), you.get("throws")
    opening = {TRIPLE: "You called it!", 1: "You sided with Sam, but look at those piles."}
    return [
        f"""
        {opening.get(said, f"You said about {said} times.")} There are **{TRIPLE} ways** to get a
        Triple, and only **one** way to get a Mega Jackpot. A Triple is {TRIPLE} times as likely.

        Sam counted *piles*. But it is the *outcomes* that are equally likely, so count those.

        > When outcomes are equally likely:
        > probability = the outcomes that you want ÷ all the outcomes
        """,
        throws
        and charts.bars(
            {heads: throws.count(heads) / len(throws) for heads in FLIP},
            name=f"Your {count_of(len(throws), 'throw')}",
            outline=FLIP,
            outline_name=f"All {ALL} outcomes",
            title="Your throws, beside the piles",
            note="A few throws make a lumpy copy. Your whole class's should fit better.",
            x_label="Heads",
            height=10,
        ),
    ]


lesson.reveal(after_sorting, key="verdict", after="piles")

# %% [markdown] tags=["notebook-only"]
# ### Every outcome in Python
#
# `product` lists every outcome, once each. How many lines will three coins print? How many would
# four? Change `repeat` to check.

# %%
# For students
from itertools import product

for outcome in product("HT", repeat=3):
    print(outcome, "goes on pile", outcome.count("H"))

# %% [markdown] tags=["notebook-only"]
# Put `product` and `Counter` together, and you have the whole sorting machine. Work out the piles
# from the list above before you run it. Then try 7 coins.


# %%
# For students
def sort_outcomes(coins):
    piles = Counter()
    for outcome in product("HT", repeat=coins):
        piles[outcome.count("H")] += 1
    return piles


for heads, size in sorted(sort_outcomes(3).items()):
    print("Pile", heads, "holds", size)

# %% [markdown]
# ## A short cut
#
# Nobody wants to sort outcomes by hand. Is there a way to know the size of each pile without
# making it? When a problem is too big, mathematicians start with a tiny one.

# %%
lesson.explore(
    """
    Add a coin, and every outcome splits in two: one copy gains a tail, and the other gains a head.
    Watch where they go, and work up to seven coins.
    """,
    "triangle:Triangle",
    title="One coin at a time",
    key="grow",
    after="piles",
    notice="Each pile is fed by two piles of the row before. Let students discover that.",
)

# %%
lesson.reveal(
    f"""
    **Each number is the sum of the two above it**, and you have seen why: the last coin is either
    a head or a tail. Adding alone took you to {", ".join(map(str, WAYS))}.

    This is **Pascal's triangle**. Blaise Pascal used it on games of chance in 1654, though it was
    known in India, Persia and China centuries before.
    """,
    key="pascal",
    after="grow",
)

# %% [markdown] tags=["notebook-only"]
# Here is the short cut in Python, with no outcomes listed at all. What will each row add up to? Add
# `sum(row)` to the `print`, and see.

# %%
# For students
row = [1]
for coins in range(1, 8):
    next_row = [1]
    for at in range(1, coins):
        next_row.append(row[at - 1] + row[at])
    next_row.append(1)
    row = next_row
    print(row)

# %% [markdown]
# ## Count on it

# %%
lesson.reveal(
    """
    **Worked example.** Three coins have 2 × 2 × 2 = 8 outcomes. Here they are, in their piles.

    | 0 heads | 1 head | 2 heads | 3 heads |
    |---|---|---|---|
    | TTT | HTT, THT, TTH | THH, HTH, HHT | HHH |

    Exactly two heads has a probability of **3/8**. For two *or fewer*, add up the piles:
    1 + 3 + 3 = 7 outcomes, so **7/8**. And see how the middle piles pair off: swap every H and T
    in one, and you get the other.
    """,
    key="three-coins",
    after="piles",
)

# %%
lesson.number(
    "You throw two fair coins. What is the probability of one head and one tail, in any order?",
    Distribution.binomial(2)[1],
    title="Just two coins",
    key="two",
    level="easy",
    mistakes=[
        Mistake(
            Fraction(1, 3),
            "Takes every result to be equally likely",
            "That is Sam's way: three piles, so 1 in 3. List the *outcomes*, starting with H H.",
        ),
        Mistake(Fraction(1, 4), "Counts only one order", "That is H T. Is there another way?"),
    ],
    hint="List every outcome for a first coin and a second. How many have just one head?",
    worked="The outcomes are HH, HT, TH and TT. Two of the four have one head: 2/4 = 1/2.",
    after="piles",
)

# %%
lesson.number(
    "You throw seven fair coins. What is the probability of **five or more** heads?",
    FLIP.at_least(5),
    title="Five or more",
    key="big",
    level="core",
    mistakes=[
        Mistake(
            Fraction(3, 8),
            "Takes every result to be equally likely",
            "That is three of the eight piles, but they are small ones. Count their outcomes.",
        ),
        Mistake(FLIP[5], "Reads “or more” as “exactly”", "That is exactly five. What else counts?"),
        Mistake(FLIP.at_least(6), "Leaves out the boundary", "Five itself counts too."),
        Mistake(Fraction(5, 7), "Gives a share of the coins", "Count outcomes, not coins."),
    ],
    hint=f"Add up the outcomes in piles 5, 6 and 7. That is how many out of {ALL}?",
    worked=f"{' + '.join(map(str, WAYS[5:]))} = {sum(WAYS[5:])} outcomes: {FLIP.at_least(5)}.",
    after="piles",
)

# %%
lesson.choice(
    "With seven coins, there are as many ways to get 2 heads as to get 5 heads. Why?",
    "c",
    title="Twin piles",
    key="mirror",
    level="core",
    options={
        "a": Mistake(
            "Every number of heads has the same number of ways.",
            "Takes every result to be equally likely",
            "Does it? Compare pile 2 with pile 3.",
        ),
        "b": Mistake(
            "It's a coincidence, which happens only for this pair.",
            "Misses the symmetry",
            "Compare piles 1 and 6, and then 3 and 4. What does each pair add up to?",
        ),
        "c": "Turn every coin over, and 2 heads become 5 heads.",
    },
    worked="Turning the coins over pairs each outcome in pile 2 with exactly one in pile 5.",
    after="piles",
)

# %%
EIGHT = Distribution.binomial(8)
lesson.number(
    "You throw **eight** fair coins. What is the probability of exactly four heads?",
    EIGHT[4],
    title="Flip Eight",
    key="eight",
    level="stretch",
    mistakes=[
        Mistake(
            Fraction(1, 2),
            "Expects half heads half of the time",
            "Four is the biggest pile, but does it hold half of the outcomes? Build the next row.",
        ),
        Mistake(
            Fraction(1, 9),
            "Takes every result to be equally likely",
            "There are nine piles, but they aren't the same size. Build the next row.",
        ),
        Mistake(
            Fraction(comb(8, 4), ALL),
            "Forgets that the outcomes double",
            "You have the right number of ways. How many outcomes do *eight* coins have?",
        ),
        Mistake(comb(8, 4), "Gives a count for a probability", "That many ways, out of how many?"),
    ],
    hint="Which two piles of the seven-coin row feed this one? And what happens to the total?",
    worked=f"""
        {WAYS[3]} + {WAYS[4]} = {comb(8, 4)} ways out of {2 * ALL}, which is {EIGHT[4]} or
        {percent(EIGHT[4])}. Even the likeliest result usually doesn't happen!
    """,
    after="grow",
)


# %%
# The usual mistakes in the next coding question, and its check.
def counts_or_more(coins, heads):
    return sum(comb(coins, more) for more in range(heads, coins + 1))


def counts_everything(coins, heads):
    return 2**coins


def check_ways(ways):
    usual = {"counts-or-more": counts_or_more, "counts-everything": counts_everything}
    for name, wrong in usual.items():
        if ways(4, 2) == wrong(4, 2):
            raise Miss(name)
    for coins, heads in ((4, 2), (2, 1), (7, 3), (7, 7), (5, 0)):
        expect(ways, coins, heads, gives=comb(coins, heads))


# %%
def ways(coins, heads):
    """How many outcomes of this many coins have exactly this many heads."""
    found = 0
    for outcome in product("HT", repeat=coins):
        # SOLUTION: count this outcome if it belongs in the pile
        if outcome.count("H") == heads:
            found += 1
        # END
    return found


lesson.code(
    """
    `sort_outcomes` made every pile. Now count just one of them, with an `if` in place of the
    `Counter`. `outcome.count("H")` counts the heads in an outcome.
    """,
    ways,
    title="Make the computer count",
    key="ways",
    level="core",
    setup="from itertools import product",
    check=check_ways,
    mistakes=[
        Mistake(
            counts_or_more,
            "Reads “exactly” as “or more”",
            "You are counting outcomes with too many heads as well. Compare with `==`.",
            id="counts-or-more",
        ),
        Mistake(
            counts_everything,
            "Counts them all",
            "That is every outcome. Add 1 only *if* it has the right number of heads.",
            id="counts-everything",
        ),
    ],
    hint='If `outcome.count("H") == heads`, add 1 to `found`.',
    worked="It sorts through every outcome, just as you did, and counts one pile.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Make a whole row with your function. Each extra coin doubles the work, so stay below 20. Then
# see how flipkit does it: `binomial` is the name for these chances.

# %%
# For students
coins = 4
for heads in range(coins + 1):
    print(heads, "heads:", ways(coins, heads), "of", 2**coins)

# %%
# For students
from flipkit.probability import Distribution

Distribution.binomial(coins)

# %% [markdown]
# ## From coins to dice

# %%
SPINNER, FACES = range(1, 4), range(1, 7)
lesson.reveal(
    lambda _: [
        """
        **Worked example.** Two fair spinners are numbered 1 to 3, and you add them. To miss no
        outcome, draw a grid: a row for each first number, and a column for each second.
        """,
        Grid(SPINNER, SPINNER, add, titles=["First", "Second"], tap=lambda a, b: a + b == 3),
        """
        The grid is the **sample space**: all 3 × 3 = 9 equally likely outcomes. Two of them make a
        total of 3, as 1 + 2 and 2 + 1 are different squares. So its probability is **2/9**.
        """,
    ],
    key="spinners",
    after="piles",
)

# %%
GAPS = [f"{a}, {b}" for a, b in product(FACES, FACES) if a + b == 7 or a + b >= 11]
lesson.fill(
    "You roll a red die and a blue die, and add them. Finish the grid of totals.",
    Grid(FACES, FACES, add, titles=["Red", "Blue"], blank=GAPS),
    title="Every roll of two dice",
    key="grid",
    level="easy",
    mistakes=[
        Mistake(("6, 6", 36), "Multiplies the dice", "That is 6 × 6. *Add* the two dice."),
        Mistake(("1, 6", 6), "Multiplies the dice", "That is 1 × 6. *Add* the two dice."),
    ],
    hint="Add the red number, at the start of the row, to the blue one at the top of the column.",
    worked="Each total has a diagonal of its own. Those are the piles, and they aren't all alike.",
    after="piles",
)


# %%
def squares(total):
    return sum(a + b == total for a, b in product(FACES, FACES))


lesson.number(
    "Count squares in the grid. What is the probability that two fair dice add up to **{total}**?",
    lambda total: Fraction(squares(total), 36),
    numbers={"total": [5, 6, 8, 9]},
    title="Read the grid",
    key="total",
    mistakes=[
        Mistake(
            Fraction(1, 11),
            "Takes every result to be equally likely",
            "That is Sam's way: eleven totals, so 1 in 11. Count the *squares*.",
        ),
        Mistake(
            lambda total: Fraction((squares(total) + 1) // 2, 36),
            "Counts only one order",
            "Swap the red and the blue, and you are on another square. Count both.",
        ),
        Mistake(
            lambda total: Fraction(squares(total), 12),
            "Adds where it should multiply",
            "Are there only 6 + 6 outcomes? Count all the squares in the grid.",
        ),
    ],
    hint="How many squares hold {total}? How many squares are there in all?",
    worked=lambda total: f"{squares(total)} of the 36 squares hold {total}: {squares(total)}/36.",
    after="piles",
)

# %% [markdown] tags=["notebook-only"]
# ### The grid in Python
#
# One loop makes the rows, and another makes the columns. These dice have four sides. Which total
# will fill the most squares? Then give them six sides.

# %%
# For students
die = [1, 2, 3, 4]
for first in die:
    for second in die:
        print(first + second, end="\t")
    print()

# %% [markdown] tags=["notebook-only"]
# The sorting machine needs only two changes: `die` for `"HT"`, and `sum` for `count`. One die gives
# flat piles. What shape will two make? And five? Move the slider.

# %%
# For students
from ipywidgets import interact


@interact(dice=(1, 5))
def dice_piles(dice=1):
    piles = Counter()
    for outcome in product(die, repeat=dice):
        piles[sum(outcome)] += 1
    return Distribution(piles).chart("The piles for dice", x_label="Total")


# %%
DIE = Distribution.uniform(range(1, 7))
DICE_MISTAKES = [
    Mistake(
        lambda dice, total: DIE.sum_of(dice)[total] * 6**dice,
        "Gives a count for a probability",
        "That is the number of ways. Divide it by the number of outcomes.",
        id="count-for-probability",
    ),
    Mistake(
        lambda dice, total: 1 / len(DIE.sum_of(dice)),
        "Takes every result to be equally likely",
        "That is Sam's way: one total out of all the totals. Count the *outcomes*.",
        id="equally-likely",
    ),
    Mistake(
        lambda dice, total: (DIE - 1).sum_of(dice)[total],
        "Numbers the faces from 0",
        "Your dice go from 0 to 5. Use `[1, 2, 3, 4, 5, 6]`.",
        id="faces-from-0",
    ),
    Mistake(
        lambda dice, total: Distribution.uniform(range(1, 5)).sum_of(dice)[total],
        "Keeps the four-sided dice",
        "Your dice still have four sides. Use `[1, 2, 3, 4, 5, 6]`.",
        id="four-sides",
    ),
]


def check_dice(function):
    for mistake in DICE_MISTAKES:
        if function(2, 4) in (mistake.answer(2, 4), float(mistake.answer(2, 4))):
            raise Miss(mistake.id)
    for case in ((2, 4), (1, 6), (3, 10), (2, 13)):
        expect(function, *case, gives=float(DIE.sum_of(case[0])[case[1]]))


def dice_chance(dice, total):
    """The probability that this many six-sided dice add up to this total."""
    # SOLUTION: count the outcomes that you want, and all the outcomes
    wanted = 0
    outcomes = 0
    for outcome in product([1, 2, 3, 4, 5, 6], repeat=dice):
        outcomes += 1
        if sum(outcome) == total:
            wanted += 1
    return wanted / outcomes
    # END


lesson.code(
    """
    Go through every outcome of some six-sided dice, and return the outcomes that you want ÷ all the
    outcomes. `dice_chance(1, 6)` should give one sixth.
    """,
    dice_chance,
    title="Any dice, any total",
    key="dice",
    check=check_dice,
    mistakes=DICE_MISTAKES,
    hint="Start from `ways`. Swap the coin for a die, test `sum(outcome)`, and divide at the end.",
    worked="One method does for coins and dice alike: list the outcomes, and count.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# With three dice, is a total of 9 as likely as a total of 10? Decide, and then ask your function.

# %%
# For students
for total in [9, 10]:
    print(total, dice_chance(3, total))

# %% [markdown]
# ## When you can't count
#
# Counting works for fair coins and dice, because their sides are all alike. A drawing pin has two
# ways to land, but nothing makes those equally likely. So drop it, and use the shares that you get.
#
# **Worked example.** Say that a pin lands point up 24 times in 40 drops, and point down 16 times.
# Your *model* is 24/40 = **0.6** for up and 16/40 = **0.4** for down. The chances add up to 1.
#
# If the next 40 drops give 22 ups, that small gap could well be luck. If the next 400 give only
# 100, suspect the model.

# %%
CUP = {"Side": 38, "Rim": 9, "Base": 3}
TOSSES = sum(CUP.values())
lesson.fill(
    f"""
    Sam tosses a paper cup {TOSSES} times. It lands on its side {CUP["Side"]} times, on its rim
    {CUP["Rim"]} times and on its base {CUP["Base"]} times. Make a model: estimate each chance.
    """,
    Grid(["Chance"], CUP, [[times / TOSSES for times in CUP.values()]]),
    title="Model a paper cup",
    key="cup",
    mistakes=[
        Mistake((f"Chance, {way}", wrong), name, hint)
        for way, times in CUP.items()
        for wrong, name, hint in [
            (
                "1/3",
                "Takes every result to be equally likely",
                "Did it land each way equally often?",
            ),
            (times / 100, "Reads a count as a percentage", f"There were {TOSSES} tosses, not 100."),
        ]
    ],
    hint="Divide the number of times that it landed this way by the number of tosses.",
    worked=f"Each count is divided by {TOSSES}. Try a real cup. Is its model the same?",
    after="piles",
)

# %%
lesson.choice(
    f"""
    "Three ways to land, so 1 in 3 each," says Sam. That predicts about {round(TOSSES / 3)} landings
    on its side, and he got {CUP["Side"]}. What best explains the gap?
    """,
    "shape",
    title="Sam's last stand",
    key="misfit",
    options={
        "luck": Mistake(
            "Luck. Results never match a model exactly.",
            "Blames luck for a huge gap",
            "Luck might move it by five or so. Could it more than double it?",
        ),
        "shape": "His model is wrong. The cup's shape favours its side.",
        "due": Mistake(
            "He stopped too soon. The other two ways would catch up.",
            "Takes every result to be equally likely",
            "Why should they? Are the three ways alike, as the faces of a die are?",
        ),
    },
    worked="Luck makes small gaps. One this big says that the three ways aren't equally likely.",
    after="piles",
)

# %% [markdown]
# ## Design your own jackpot
#
# Flip Seven's designer chose seven coins. You don't have to.

# %%
lesson.predict(
    "With **twice as many coins**, how much rarer is it to get all heads?",
    f"{ALL} times as rare, since each of the seven extra coins halves the chance.",
    title="Flip Fourteen",
    key="double",
    options={
        "2": "Twice as rare",
        "7": "7 times as rare",
        "14": "14 times as rare",
        "over-100": "Over 100 times as rare",
    },
    reveal=lambda guess: (
        f"{'Yes.' if guess == 'over-100' else 'It is far worse than that.'} *Each* extra coin "
        f"doubles the outcomes, and only one of them is all heads. Seven more coins make it "
        f"**{ALL} times** as rare: {one_in(Distribution.binomial(14)[14])}."
    ),
    after="grow",
)


# %%
def prize(coins, spare):
    flip = Distribution.binomial(coins)
    need = coins - spare
    chance = flip.at_least(need)
    heads = f"{need} or more heads" if spare else count_of(need, "head")
    return [
        f"With {count_of(coins, 'coin')}, a prize for **{heads}** is won by "
        f"{int(chance * 2**coins):,} of the {2**coins:,} outcomes. That is **{one_in(chance)}**.",
        charts.bars(
            flip,
            title=f"The piles for {count_of(coins, 'coin')}",
            x_label="Heads",
            name="No prize",
            highlight=set(range(need, coins + 1)),
            highlight_name="Wins the prize",
            height=11,
        ),
    ]


lesson.explore(
    "You want a prize that is won about **once in 50 throws**. How close can you get?",
    prize,
    title="Set the prize",
    key="prize",
    dials={
        "coins": Slider("Coins", 5, 14, start=COINS),
        "spare": Slider("Tails allowed", 0, 3, start=0),
    },
    cell=f'lesson.explore("prize", coins={COINS}, spare=0)',
    tweak=True,
    after="double",
    notice=f"""
        Nine coins with one tail allowed gives {one_in(Distribution.binomial(9).at_least(8))}, and
        twelve with two gives {one_in(Distribution.binomial(12).at_least(10))}.
    """,
)


# %%
def first_flip_ticks(rules=RULES):
    if rules.house:
        raise FlipkitError("This card counts plain coins. Take the house rules out.")
    flip = Distribution.binomial(rules.coins, Fraction(str(rules.p_heads)))
    boxes = set(rules.goals)
    return [
        f"Calling heads, a first flip ticks a box **{percent(flip.chance(boxes))}** of the time. "
        f"The rarest box is **{one_in(min(flip[box] for box in boxes))}**.",
        charts.bars(
            flip,
            title=f"Your sheet, with {count_of(rules.coins, 'coin')}",
            x_label="Heads",
            name="No box",
            highlight=boxes,
            highlight_name="Ticks a box",
            height=11,
        ),
    ]


lesson.explore(
    """
    Now design a whole sheet. In the cell, `goals={3: 2, 7: 1}` asks for two Triples and one Mega
    Jackpot. Change the rules and run it again. Can you make exactly half of first flips tick a box?
    """,
    first_flip_ticks,
    title="Your own sheet",
    key="own-sheet",
    cell="""
        rules = flipseven.Rules(coins=7, goals={3: 2, 7: 1})
        lesson.explore("own-sheet", rules)
    """,
    tweak=True,
    notebook_only=True,
    after="double",
    notice="With seven coins, boxes for 4, 5, 6 and 7 do it. So do boxes for 1, 3, 5 and 7.",
)

# %% [markdown]
# ## In your own words

# %%
lesson.exit_ticket(
    (
        'Sam still says, "Eight results, so 1 in 8 each." Explain what Sam has missed.',
        f"""
        The results aren't equally likely, but the {ALL} outcomes are. {TRIPLE} of them give three
        heads, and only one gives seven.
        """,
    ),
    (
        "With two dice, why is a total of 7 more likely than a total of 12?",
        "Six of the 36 outcomes make 7 (1 + 6, 2 + 5 and so on), but only 6 + 6 makes 12.",
    ),
    after="piles",
)

# %%
lesson.practice()

# %%
lesson.guide(
    aims=[
        "Tell an outcome from a result that several outcomes share.",
        "List equally likely outcomes in an orderly way, and count them to find a probability.",
        "Fill in the sample space of two dice, and read a probability from it.",
        "Make a model from observed shares when the outcomes are not equally likely.",
        "Build Pascal's triangle, and explain why its rule works.",
    ],
    materials=[
        "Seven coins and a cup for each pair. Coins that all look different help with order.",
        "A device for each student, or the worksheet.",
        "The Class page on the projector, to pool the throws.",
        "If you have them, a few paper cups to toss.",
    ],
    plan=[
        Core(3, "Predict", "Read out Sam's theory as if you believed it.", ["times"]),
        Core(10, "Play", "Sixteen throws each. Ask to hear of any Mega Jackpot.", ["throws"]),
        Core(7, "Explore", "Two exact outcomes, and then sort them all.", ["order", "piles"]),
        (8, "A short cut", "Grow Pascal's triangle, one coin at a time."),
        Core(3, "Question", "Two coins, after the worked example.", ["two"]),
        (12, "More counting", "Several piles, twin piles and eight coins."),
        Core(8, "Dice", "Students finish the grid, and read a chance from it.", ["grid", "total"]),
        (15, "Paper cups", "Model Sam's cup. Then pairs toss a real one, and compare models."),
        (10, "Tweak a rule", "Predict for fourteen coins, and then set a prize."),
        Core(4, "Discuss", "Show the pooled throws under the exact outline, then the predictions."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (15, "Practice", "Fresh questions, in class or at home."),
    ],
    wrong=[
        (
            '"HT and TH are the same thing."',
            "Use two different coins. Lay out both ways, and ask if they look the same.",
        ),
        (
            '"A mixed-up order is more likely than all heads."',
            "Have them write one mixed order down and try to throw exactly that.",
        ),
        (
            '"Three and four are likeliest, so I will nearly always get one."',
            f"Pick both piles on screen. Together they hold {percent(FLIP.chance({3, 4}), 0)}.",
        ),
        (
            '"My piles don\'t match, so the counting is wrong."',
            "Compare one student's sixteen throws with the class's hundreds.",
        ),
    ],
    discussion=[
        (
            "All heads is as likely as any other outcome. Why is it still a surprise?",
            "We notice the pile, not the order, and it is the only outcome in its pile.",
        ),
        (
            "Why does each row of the triangle add up to twice the row before?",
            "Every outcome splits in two, so every number is used twice in the next row.",
        ),
        (
            f"The score sheet asks for {RULES.goals[3]} Triples and {RULES.goals[7]} Mega Jackpot. "
            "With no reflips, which would take longer?",
            f"In {ALL} throws you expect {TRIPLE} Triples, but only one Mega Jackpot.",
        ),
    ],
    support=[
        "Lay out all eight outcomes of three coins with counters, and push them into piles.",
        "In the notebook, sort with `coins=3` first.",
        f"Accept answers as “so many out of {ALL}”, and leave out *Flip Eight*.",
    ],
    extension=[
        "The notebook sorts the outcomes with `product` and `Counter`, for coins and then dice.",
        f"Choosing 3 of 7 coins can be done in (7 × 6 × 5) ÷ (3 × 2 × 1) = {TRIPLE} ways. Why?",
        "With coins that land heads 70% of the time, which step of today's argument fails?",
        "Show that an even number of heads is exactly as likely as an odd number.",
    ],
)

# %%
lesson.worksheet(
    """
    In Flip Seven, three heads is a **Triple** and seven is a **Mega Jackpot**. Sam says, "There are
    eight results, from 0 to 7 heads, so each has a chance of 1 in 8." Answer the first question
    before you read on.
    """,
    Use("times"),
    "Throw seven coins sixteen times, and keep a tally. Then add up the class's.",
    Table(
        "Number of heads",
        ["Heads", *map(str, FLIP)],
        [[who, *[""] * len(FLIP)] for who in ("Me", "My class")],
    ),
    Question(
        """
        An **outcome** says how each coin lands, in order. Two coins have four: HH, HT, TH, TT. List
        every outcome of three coins, in piles for 0, 1, 2 and 3 heads.
        """,
        "TTT. HTT, THT, TTH. HHT, HTH, THH. HHH.",
        lines=3,
        box=True,
    ),
    Table(
        "How many outcomes are in each pile?",
        ["Heads", *map(str, FLIP), "Total"],
        [
            [
                f"{coins} coin{'s' * (coins > 1)}",
                *(
                    "–" if heads > coins else str(comb(coins, heads)) if coins == 1 else ""
                    for heads in FLIP
                ),
                str(2**coins) if coins == 1 else "",
            ]
            for coins in range(1, COINS + 1)
        ],
    ),
    Question(
        "Fill in the next two rows. How does each row come from the last? Finish the table.",
        "Add the number above to the one on its left. The missing rows are "
        + "; ".join(", ".join(str(comb(n, k)) for k in range(n + 1)) for n in range(2, 8))
        + ". The totals double.",
    ),
    """
    **When outcomes are equally likely, probability = the outcomes that you want ÷ all the
    outcomes.** With four coins, 4 of the 16 outcomes have one head, so its probability is 4/16.
    """,
    Use("two"),
    Use("big"),
    Use("eight"),
    Use("grid"),
    Use("total"),
    Use("exit"),
)
