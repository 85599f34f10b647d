# %% [markdown]
# **For teachers.** A reflip can spoil a good throw, so students grow trees to choose what goes
# back.

# %%
from fractions import Fraction
from functools import cache
from itertools import product

from flipkit import flipseven
from flipkit.course import (
    Core,
    Master,
    Miss,
    Mistake,
    Question,
    Slider,
    Switch,
    Table,
    Tree,
    Use,
    count_of,
    expect,
    number,
)
from flipkit.probability import Distribution, charts, percent

lesson = Master(
    "Which coins go back?",
    number=5,
    teaser="You get one reflip. Pick your coins and watch the tree of chances grow.",
    misconception="A reflip can only help",
    minutes=90,
    unit="Working out chances",
    order=60,
    needs=[13],
    paths=["Ages 14 to 16", "Ages 16 to 18 and college"],
    standards={
        "Common Core": "HSS-CP.A.3 in part, HSS-CP.A.5 in part, HSS-CP.B.6, HSS-CP.B.8 (+)",
        "GCSE (England)": "P8 in part, P9 (Higher) in part",
        "AP Statistics": "2.6",
    },
)

# %%
# The figures that the lesson quotes are worked out from these rules.
RULES = flipseven.Rules()
MINI = flipseven.Rules(coins=3, goals={3: 1})
FIRST = Distribution.binomial(RULES.coins)


def after(matches, rules=RULES, *, heads=0, tails=0):
    """The exact chance of each count, once these coins have gone back. The call is heads."""
    return flipseven.reflip_outcomes(rules, matches, flipseven.Reflip(heads, tails))


def rileys_chance():
    return after(4, tails=3).chance({4, 5})


@cache
def best(aim, rules=RULES):
    return flipseven.best_chance(rules, aim)


def two_then_three():
    return Distribution.binomial(MINI.coins)[2] * after(2, MINI, tails=1)[3]


# %% [markdown]
# In Flip Seven you throw seven coins, and may **reflip** any of them once. Today you call heads, so
# each head is a match. Your final count ticks the box for *exactly* that number.
#
# Riley still needs a **Quadruple** (4) and a **Jackpot** (5), and throws **H H H H T T T**. "I
# always reflip my misses," says Riley. "My heads are safe, so I've got nothing to lose."

# %%
lesson.predict(
    "Riley reflips the three tails. What is the chance that Riley ticks a box this turn?",
    lambda: f"{percent(rileys_chance())}. Keeping the coins would tick a box for certain.",
    title="Nothing to lose?",
    key="riley",
    slider=Slider("Chance of ticking a box", 0, 1, start=0, step=0.05, show=percent),
    reveal=lambda guess: f"You say **{percent(guess)}**. Take Riley's seat, and see.",
)

# %%
lesson.explore(
    """
    Lay four real coins heads up, and leave them there. Throw three more, and tap the **total**
    number of heads. Sharing coins? Take turns, and record only your own throws.
    """,
    "picker:RileysReflip",
    title="Be Riley, sixteen times",
    key="be-riley",
    after="riley",
    notice="The count never falls, and yet about half of the reflips overshoot and tick nothing.",
)
lesson.pool("tally", "Riley's reflip", "tally", "Matches", exact=lambda _: after(4, tails=3))


# %%
def after_trying(you):
    throws = you.get("be-riley") or []
    ticked = sum(count in (4, 5) for count in throws)
    tries = count_of(len(throws), "try", "tries")
    yours = f", and ticked a box in {ticked} of {tries}" if throws else ""
    return f"""
        You predicted {percent(you["riley"])}{yours}.
        The exact chance is **{rileys_chance()}**. But Riley *already had* a Quadruple. Keeping it
        would have ticked a box every time!

        Reflipping misses never takes the count down, but **up isn't always better**. So which
        coins should go back? We need a way to see every future at once.
    """


lesson.reveal(after_trying, key="verdict", after="be-riley")

# %% [markdown] tags=["notebook-only"]
# ### Your reflips in Python
#
# This counts how many of your own tries ticked a box. What if Riley needed a 5 or a 6 instead: more
# ticks, or fewer? Change `needs`, and see.

# %%
# For students
needs = [4, 5]
my_tries = lesson.my("be-riley")
ticked = 0
for count in my_tries:
    if count in needs:
        ticked += 1
print("Tries:", len(my_tries), "Ticks:", ticked)
print("You predicted a chance of:", lesson.my("riley"))

# %%
lesson.share()

# %% [markdown] tags=["notebook-only"]
# Here are the whole class's tries. Which two counts will be commonest? Does Riley need both?

# %%
# For students
from collections import Counter

everyone = Counter()
for tally in lesson.pooled("tally"):
    everyone.update(tally)
for count in [4, 5, 6, 7]:
    print("Ended on", count, ":", everyone[count])

# %% [markdown]
# ## Grow a tree
#
# Each try splits the future in two. A **tree diagram** draws all of those futures. Remember its two
# rules: **multiply along a path**, and **add the paths** that end where you want to be.


# %%
def two_darts(_):
    hit = Fraction(3, 5)
    dart, one_way = {"Hit": float(hit), "Miss": float(1 - hit)}, hit * (1 - hit)
    return [
        f"""
        Here is one done. You have two darts, and each hits with chance {number(hit)}. You need
        *exactly* one hit.
        """,
        Tree(dart, dart, titles=["First dart", "Second dart"]),
        f"""
        Hit and then miss is {number(hit)} × {number(1 - hit)} = {number(one_way)}. Miss and then
        hit is the same. Add those two paths, and you have **{number(2 * one_way)}**.
        """,
    ]


lesson.reveal(two_darts, key="darts", after="be-riley")

# %%
ROLL = {"Six": Fraction(1, 6), "Other": Fraction(5, 6)}

lesson.fill(
    "Your turn. In a dice game you pick up two dice, and roll them again. Finish the tree.",
    Tree(ROLL, ROLL, titles=["First die", "Second die"], given=["Six", "Six, Six", "Six, Other"]),
    title="Grow your own",
    key="dice-tree",
    level="easy",
    worked=f"""
        If you need exactly one more six, two paths will do. Together they have a chance of
        {2 * ROLL["Six"] * ROLL["Other"] * 36}/36. The top path overshoots, just as Riley did.
    """,
    after="be-riley",
)

# %%
lesson.explore(
    """
    Back to coins. Tap some to pick them up, and watch the tree. The thick gold paths end on a
    starred box. When you think that no other choice gives a better chance, reflip.
    """,
    "picker:Picker",
    title="Four puzzles",
    key="tree",
    after="be-riley",
    notice=lambda: (
        f"""
        Puzzle 1: both tails ({after(5, tails=2)[7]}). Puzzle 2: one tail or two
        ({after(3, tails=1)[4]}). Puzzle 3: all five heads ({after(5, heads=5)[2]}). Puzzle 4: two
        heads or three ({after(4, heads=2).chance({2, 3, 6})}). A puzzle is solved by the best
        choice, whether or not the coins oblige.
        """
    ),
)

# %%
lesson.reveal(
    """
    Did you spot it? Most paths end near the **middle**, where about half of the coins that you
    picked up land heads. So choose coins that put the middle near a box that you need. Sometimes
    that means picking up coins that already match!
    """,
    key="middle",
    after="tree",
)

# %% [markdown] tags=["notebook-only"]
# ### A tree in Python
#
# `product` walks down every path of a tree, and this one is Riley's. How many paths will there be?
# Then pick up a head as well: keep 3 and throw 4.

# %%
# For students
from itertools import product

kept = 4
thrown = 3
for path in product("HT", repeat=thrown):
    print(path, "ends on", kept + path.count("H"))

# %%
lesson.number(
    "You have five heads, and reflip both tails. What is the probability of ending on seven?",
    lambda: after(5, tails=2)[7],
    title="So close",
    key="two-misses",
    level="easy",
    mistakes=[
        Mistake(
            Fraction(1, 2), "Counts one coin only", "That is for one coin. Both must be heads."
        ),
        Mistake(1, "Adds along a path", "½ + ½ would make it certain. Along a path, *multiply*."),
        Mistake(
            Fraction(1, 3),
            "Takes every result to be equally likely",
            "You can end on 5, 6 or 7, but how many *paths* does the tree have?",
        ),
        Mistake(FIRST[7], "Ignores what is given", "Five heads are already lying on the table."),
    ],
    hint="Draw a tree that forks twice. Which path ends on seven?",
    worked="Only heads and then heads will do: ½ × ½ = 1/4.",
    after="be-riley",
)

# %%
lesson.number(
    "You have three heads, and reflip three of your tails. What is the chance of ending on five?",
    lambda: after(3, tails=3)[5],
    title="More than one way",
    key="paths",
    level="core",
    mistakes=[
        Mistake(Fraction(1, 8), "Counts only one path", "That is H H T. Which other paths work?"),
        Mistake(
            Fraction(1, 4),
            "Ignores the coin that must miss",
            "Two coins must land heads, but the third must land tails. And which one is the third?",
        ),
        Mistake(Fraction(1, 2), "Forgets that you can overshoot", "H H H makes six. Is that five?"),
        Mistake(Fraction(2, 3), "Gives a share of the coins", "Count paths, not coins."),
    ],
    hint="You need two heads from three coins. List the eight paths.",
    worked="HHT, HTH and THH each have a chance of 1/8. Added up, that is 3/8.",
    after="be-riley",
)


# %%
# The usual mistakes in the next coding question, and its check.
def forgets_the_kept_coins(kept, thrown, need):
    return Distribution.binomial(thrown)[need] if thrown else int(need == 0)


def allows_overshooting(kept, thrown, need):
    return Distribution.binomial(thrown).at_least(need - kept) if thrown else int(kept >= need)


def check_chance(chance):
    usual = {
        "forgets-the-kept-coins": forgets_the_kept_coins,
        "allows-overshooting": allows_overshooting,
    }
    for name, wrong in usual.items():
        if chance(3, 4, 4) == wrong(3, 4, 4):
            raise Miss(name)
    for kept, thrown, need in ((3, 4, 4), (5, 2, 7), (3, 3, 5), (0, 5, 2), (4, 2, 2)):
        expect(chance, kept, thrown, need, gives=float(after(kept, tails=thrown)[need]))


# %%
def chance(kept, thrown, need):
    """Keep some heads and throw some coins. What is the chance of ending on `need` heads?"""
    one_path = Fraction(1, 2) ** thrown
    total = 0
    for path in product("HT", repeat=thrown):
        # SOLUTION: add this path if it ends on the right number
        if kept + path.count("H") == need:
            total += one_path
        # END
    return total


lesson.code(
    """
    You have listed a tree's paths with `product`. Each has the same chance, `one_path`. Now add up
    the paths that end on the right number.
    """,
    chance,
    title="Grow the tree in code",
    key="chance",
    level="core",
    setup="from fractions import Fraction\nfrom itertools import product",
    check=check_chance,
    mistakes=[
        Mistake(
            forgets_the_kept_coins,
            "Forgets the kept coins",
            "The heads that stayed on the table count too. Add `kept` to the new ones.",
            id="forgets-the-kept-coins",
        ),
        Mistake(
            allows_overshooting,
            "Allows too many",
            "A box needs an exact count. Use `==`.",
            id="allows-overshooting",
        ),
    ],
    hint='If `kept + path.count("H") == need`, add `one_path` to `total`.',
    worked="It multiplies along each path, and adds the ones that tick the box.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# You have one head, and need four. How many tails would you reflip? Let your function try them all.

# %%
# For students
for thrown in range(7):
    print("Reflip", thrown, ":", chance(kept=1, thrown=thrown, need=4))

# %% [markdown] tags=["notebook-only"]
# Compare it with flipkit, which gives the chance of every count. Change `misses`.

# %%
# For students
flipseven.reflip_outcomes(flipseven.Rules(), matches=1, move=flipseven.Reflip(misses=3))

# %% [markdown]
# ## What is a reflip worth?

# %%
GUESSES = {
    str(times): f"About {percent(times * FIRST[7], digits)}: {words}"
    for times, digits, words in (
        (2, 1, "twice as likely"),
        (4, 0, "4 times as likely"),
        (8, 0, "8 times as likely"),
        (17, 0, "17 times as likely"),
        (50, 0, "50 times as likely"),
    )
}
lesson.predict(
    f"""
    With no reflip, the chance of a Mega Jackpot is {FIRST[7]}, or {percent(FIRST[7])}. What is it
    if you throw, and then reflip all of your misses?
    """,
    lambda: f"{best(7)}, or {percent(best(7))}: {number(best(7) / FIRST[7])} times as high.",
    title="Going for all seven",
    key="mega",
    options=GUESSES,
    reveal="To find out, we need a tree for the *whole turn*: the first flip, and then the reflip.",
    after="be-riley",
)

# %%
lesson.explore(
    """
    The big rectangle is every turn that you could have, cut into strips by the first flip. Open
    all eight strips. Which one holds the most gold?
    """,
    "whole_turn:WholeTurn",
    title="The whole turn",
    key="turn",
    after="mega",
    notice="""
        The tallest strips are thin, and the widest are low. More Mega Jackpots start from five
        matches than from six or seven.
    """,
)


# %%
def after_the_turn(you):
    times = best(7) / FIRST[7]
    is_right = int(you["mega"]) == round(times)
    return f"""
        {"You were right!" if is_right else "Surprised?"} One reflip
        takes the chance to **{percent(best(7))}**, about {round(times)} times what it was. It is so
        strong because *each coin* gets a second try, while the heads stay safe.

        The height of the gold is a **conditional probability**: a chance *given* what has already
        happened. We write P(Mega Jackpot | six at first) = {after(6, tails=1)[7]}, and read the bar
        as "given". The *area* of the gold in a strip is the chance that both things happen.

        > P(A and B) = P(A) × P(B | A)

        So P(six at first and a Mega Jackpot) = {FIRST[6]} × {after(6, tails=1)[7]} =
        {FIRST[6] * after(6, tails=1)[7]}.
    """


lesson.reveal(after_the_turn, key="given", after="turn")

# %%
TWO_COINS = flipseven.Rules(coins=2, goals={2: 1})
STARTS = {"No heads": 0, "One head": 1, "Two heads": 2}


def reflip_from(start):
    """The second stage of a two-coin turn. With two heads there is nothing to reflip."""
    heads = STARTS[start]
    if heads == 2:
        return {}
    win = after(heads, TWO_COINS, tails=2 - heads)[2]
    return {"Win": win, "Lose": 1 - win}


lesson.fill(
    """
    Now you draw a whole turn, with only **two** coins. You throw both, and then reflip any tails
    once. You win if you end on two heads.
    """,
    Tree(
        {start: Distribution.binomial(2)[heads] for start, heads in STARTS.items()},
        reflip_from,
        titles=["First flip", "Reflip"],
        given=["No heads", "Two heads", "end of Two heads", "end of No heads, Lose"],
    ),
    title="Flip Two",
    key="flip-two",
    mistakes=[
        Mistake(
            ("One head", "1/4"), "Counts only one path", "One head can be H T, or it can be T H."
        ),
        Mistake(
            ("No heads, Win", "1/2"),
            "Counts one coin only",
            "After no heads, *both* coins go back, and both must land heads.",
        ),
    ],
    worked=lambda: (
        "Each reflip branch is a “given”, and each whole path is an “and”. The three paths that "
        f"end on two heads add up to {best(2, TWO_COINS)}."
    ),
    after="turn",
)

# %%
lesson.number(
    """
    In a game with only **three** coins, you want three heads, and you reflip any tails once. What
    is the probability that you throw exactly two heads at first **and** then end on three?
    """,
    two_then_three,
    title="Flip Three",
    key="mini",
    level="core",
    mistakes=[
        Mistake(
            Fraction(1, 2),
            "Gives “given” for “and”",
            "That is the chance once you *have* two heads. How likely are you to get them?",
        ),
        Mistake(Fraction(3, 8), "Stops at the first flip", "That gets two heads. And the reflip?"),
        Mistake(Fraction(7, 8), "Adds along a path", "Both must happen, so *multiply*."),
        Mistake(Fraction(1, 16), "Counts only one path", "Two heads can come in three orders."),
    ],
    hint="Find the chance of two heads from three coins. Multiply it by the reflip's chance.",
    worked="P(two at first) × P(three | two at first) = 3/8 × 1/2 = 3/16.",
    after="turn",
)

# %% [markdown]
# ## Look backwards
#
# Sometimes you know how things ended, and wonder how they began.


# %%
def the_late_bus(_):
    wet, late_if_wet, late_if_dry = Fraction(1, 5), Fraction(3, 5), Fraction(1, 20)
    both, dry_and_late = wet * late_if_wet, (1 - wet) * late_if_dry
    late = both + dry_and_late

    def bus(chance):
        return {"Late": float(chance), "On time": float(1 - chance)}

    return [
        "Your bus is late today. What is the chance that it is raining?",
        Tree(
            {"Rain": float(wet), "Dry": float(1 - wet)},
            {"Rain": bus(late_if_wet), "Dry": bus(late_if_dry)},
            titles=["Weather", "Bus"],
        ),
        f"""
        Picture 100 days. The bus is late on {100 * both} wet ones and {100 * dry_and_late} dry
        ones. Today is one of those {100 * late}, so forget all the rest. It rains on {100 * both}
        of the {100 * late}. That is a rule: divide the "and" by whatever you are given.

        > P(A | B) = P(A and B) ÷ P(B)

        So P(rain | late) = {number(both)} ÷ {number(late)} = **{number(both / late)}**. That is not
        the same as P(late | rain), which is {number(late_if_wet)}.
        """,
    ]


lesson.reveal(the_late_bus, key="divide", after="turn")

# %%
SPAM, PRIZE, SPAM_AND_PRIZE = Fraction(30, 100), Fraction(20, 100), Fraction(18, 100)

lesson.number(
    f"""
    Of all your messages, {percent(SPAM)} are spam, {percent(PRIZE)} say "prize", and
    {percent(SPAM_AND_PRIZE)} are both. A new one says "prize". What is the chance that it is spam?
    """,
    SPAM_AND_PRIZE / PRIZE,
    title="You have won a prize",
    key="spam",
    mistakes=[
        Mistake(
            SPAM_AND_PRIZE / SPAM,
            "Turns the condition around",
            "That is P(prize | spam). Which of the two do you already know?",
        ),
        Mistake(
            SPAM_AND_PRIZE,
            "Gives “and” for “given”",
            'That is a share of *all* messages. Keep only the ones that say "prize".',
        ),
        Mistake(SPAM, "Ignores what is given", "That was the chance before you read it."),
    ],
    hint='Picture 100 messages. How many say "prize"? How many of *those* are spam?',
    worked=f"""
        P(spam | prize) = {number(SPAM_AND_PRIZE)} ÷ {number(PRIZE)} =
        {number(SPAM_AND_PRIZE / PRIZE)}. One word takes the chance from {percent(SPAM)} to
        {percent(SPAM_AND_PRIZE / PRIZE)}, which is how a spam filter works.
    """,
    after="turn",
)

# %% [markdown] tags=["notebook-only"]
# ### "Given" in Python
#
# This plays one turn: a first flip, and then a reflip of the misses. It gives both counts. Can the
# second ever be the smaller? Run it a few times.

# %%
# For students
import random


def play_turn():
    first = random.choices("HT", k=7).count("H")
    extra = random.choices("HT", k=7 - first).count("H")
    return first, first + extra


play_turn()

# %% [markdown] tags=["notebook-only"]
# Keep 10,000 turns in a list. About how many will end on 7? Then count those that end on 6.

# %%
# For students
turns = []
finals = []
for _ in range(10000):
    first, final = play_turn()
    turns.append((first, final))
    finals.append(final)
print("Ended on 7:", finals.count(7), "of", len(finals))

# %% [markdown] tags=["notebook-only"]
# "Given" is a filter. The `if` throws away every turn with another start, and then we divide by
# *what is left*. As you slide `start` up, which line will keep on rising?

# %%
# For students
from ipywidgets import interact


@interact(start=(0, 7))
def given_a_start(start=3):
    left = []
    for first, final in turns:
        if first == start:
            left.append(final)
    print("P(this start and 7) is about", left.count(7) / len(turns))
    print("P(7 | this start) is about", round(left.count(7) / len(left), 3))


# %%
lesson.choice(
    """
    "If I start with six matches, I get a Mega Jackpot half of the time," says Riley. "So half of
    my Mega Jackpots start with six." Is that right?
    """,
    "c",
    title="Given what?",
    key="turned-round",
    level="core",
    options={
        "a": Mistake(
            "Yes, because those are two ways to say the same thing.",
            "Turns the condition around",
            "Half of strip 6 is gold. But is half of all the gold in strip 6?",
        ),
        "b": Mistake(
            "No. Nearly all start with six, as it is so close.",
            "Ignores how rare the start is",
            "Six is a good start, but how often do you get it? Compare the gold in strips 5 and 6.",
        ),
        "c": "No. Six is a rare start, so most begin with fewer.",
    },
    worked=lambda: (
        f"Starting with six and then succeeding has a chance of {FIRST[6] * after(6, tails=1)[7]}. "
        f"That is only {percent(FIRST[6] * after(6, tails=1)[7] / best(7))} of all Mega Jackpots."
    ),
    after="turn",
)

# %%
lesson.number(
    """
    A friend throws three coins, reflips any tails once, and ends on three heads. Given that, what
    is the probability that their first flip had exactly two heads?
    """,
    lambda: two_then_three() / best(3, MINI),
    title="Looking backwards",
    key="backwards",
    level="stretch",
    rounded=[0.19 / 0.42, 0.188 / 0.422],
    mistakes=[
        Mistake(
            Fraction(1, 2),
            "Turns the condition around",
            "That is P(three at the end | two at first). You need it the other way round.",
        ),
        Mistake(
            two_then_three,
            "Gives “and” for “given”",
            "That is a share of *all* turns. What share is it of the turns that end on three?",
        ),
        Mistake(
            Fraction(3, 8),
            "Ignores what is given",
            "That is before you knew how it ended. A happy ending makes good starts more likely.",
        ),
        Mistake(lambda: best(3, MINI), "Stops at the total", "That is P(B). Now divide."),
    ],
    hint="Draw the tree. Four paths end on three heads. What share of their total starts with 2?",
    worked="""
        Starts of 0, 1, 2 and 3 heads give 1/64, 6/64, 12/64 and 8/64, which make 27/64. So
        P(two at first | three at the end) = 12/64 ÷ 27/64 = 4/9.
    """,
    after="turn",
)

# %%
SOME_TURNS = [(5, 7), (5, 6), (4, 7), (5, 5), (6, 7), (5, 7), (4, 4), (2, 7)]
GIVEN_MISTAKES = [
    Mistake(
        lambda turns, start, end: turns.count((start, end)) / [a for a, _ in turns].count(start),
        "Turns the condition around",
        "You kept the turns with the right *start*. It is the *end* that is given.",
        id="turned-around",
    ),
    Mistake(
        lambda turns, start, end: turns.count((start, end)) / len(turns),
        "Gives “and” for “given”",
        "That is a share of *all* the turns. Divide by the number that got past the filter.",
        id="and-for-given",
    ),
    Mistake(
        lambda turns, start, end: [a for a, _ in turns].count(start) / len(turns),
        "Ignores what is given",
        "That uses every turn, however it ended. Keep only those where `final == end`.",
        id="ignores-given",
    ),
]


def check_looking_back(function):
    for mistake in GIVEN_MISTAKES:
        if function(list(SOME_TURNS), 4, 7) == mistake.answer(SOME_TURNS, 4, 7):
            raise Miss(mistake.id)
    expect(function, list(SOME_TURNS), 4, 7, gives=1 / 5)
    expect(function, list(SOME_TURNS), 5, 7, gives=2 / 5)
    expect(function, [(2, 4), (3, 4), (2, 2)], 2, 4, gives=1 / 2)


def looking_back(turns, start, end):
    """Of the turns that ended on `end`, the share that began with `start`."""
    # SOLUTION: filter the turns, then return a share of what is left
    given = 0
    both = 0
    for first, final in turns:
        if final == end:
            given += 1
            if first == start:
                both += 1
    return both / given
    # END


lesson.code(
    """
    `given_a_start` knew how a turn began, and asked how it ended. Write the filter that goes the
    other way. Each turn is a pair, `(first, final)`.
    """,
    looking_back,
    title="Turn the filter round",
    key="filter",
    check=check_looking_back,
    mistakes=GIVEN_MISTAKES,
    hint="Collect `first` from each turn where `final == end`. What share of those equal `start`?",
    worked="Whatever is given goes in the `if`, and you divide by what gets through.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Where do most Mega Jackpots begin? Choose a start, and then run it. Try an ending of 5 too.

# %%
# For students
ending = 7
for start in range(8):
    print("Began with", start, ":", looking_back(turns, start, ending))

# %% [markdown]
# ## Rewrite the rule


# %%
def under_new_rules(reflips, matches_too):
    rules = RULES.tweak(reflips=reflips, reflip_matches=matches_too)
    return [
        f"Aiming for one box, the best chance of a Double is **{percent(best(2, rules))}**, and of "
        f"a Mega Jackpot **{percent(best(7, rules))}**.",
        charts.grouped_bars(
            {
                name: {aim: best(aim, each) for aim in RULES.goals}
                for name, each in (("Your rules", rules), ("Standard", RULES))
            },
            title="The best chance of each box in one turn",
            x_label="Matches that you aim for",
            y_max=1,
            height=12,
        ),
    ]


lesson.explore(
    """
    How many reflips does it take for a Mega Jackpot to be more likely than not? And which boxes
    suffer if you may only pick up misses?
    """,
    under_new_rules,
    title="Your house rule",
    key="rule",
    dials={
        "reflips": Slider("Reflips in a turn", 0, 5, start=RULES.reflips),
        "matches_too": Switch("Matches may go back too", start=RULES.reflip_matches),
    },
    cell='lesson.explore("rule", reflips=1, matches_too=True)',
    tweak=True,
    after="turn",
    notice=lambda: (
        f"Three reflips give {percent(best(7, RULES.tweak(reflips=3)))}. With misses only, "
        f"a Double falls from {percent(best(2))} to "
        f"{percent(best(2, RULES.tweak(reflip_matches=False)))}, and the Mega Jackpot is unchanged."
    ),
)


# %%
def one_turn(rules):
    """The best chance of each box, aiming for that box alone. It follows house rules."""
    alone = {box: flipseven.solve(rules.tweak(goals={box: 1})) for box in rules.goals}
    return {box: each.tick_chances({box: 1}).get(box, 0) for box, each in alone.items()}


def under_a_house_rule(rules=RULES):
    yours = one_turn(rules)
    hardest = min(yours, key=yours.get)
    return [
        f"Your hardest box is the {flipseven.box_name(hardest)}, at **{percent(yours[hardest])}**.",
        charts.grouped_bars(
            {"Your rules": yours, "Standard": one_turn(RULES)},
            title="The best chance of each box in one turn",
            x_label="Matches that you aim for",
            y_max=1,
            height=12,
        ),
    ]


lesson.explore(
    """
    Some rules have no dial, so this one is written in the cell. Which boxes will suffer most if
    only one coin may go back? Change `most`, and run the cell again. Does a second reflip mend it?
    """,
    under_a_house_rule,
    title="A rule in Python",
    key="own-rule",
    cell='''
        @flipseven.before_move
        def small_reflips(turn, most=3):
            """You may reflip no more than {most} of the coins."""
            if turn.reflipping > most:
                turn.forbid()


        rules = flipseven.Rules(reflips=1, house=[small_reflips])
        lesson.explore("own-rule", rules)
    ''',
    tweak=True,
    notebook_only=True,
    after="turn",
    notice="A limit hurts the boxes far from the middle, which need many coins to change.",
)

# %% [markdown]
# ## Back to Riley

# %%
lesson.exit_ticket(
    (
        'Riley says, "Reflipping my misses can only help." Reply, with an example.',
        "It hurts if the throw ticks a box and a higher count wouldn't: 4 heads, needing only a 4.",
    ),
    (
        "You made the best possible reflip, and ticked nothing. Was it a mistake? Explain.",
        "No. A choice is judged by its chances, and even the best one often fails.",
    ),
    after="be-riley",
)

# %%
lesson.practice(after="turn")

# %%
lesson.guide(
    aims=[
        "Fill in a tree diagram: multiply along a path, and add the paths.",
        "Compare choices by their probabilities, not by how one try turned out.",
        "Tell P(A and B), P(B | A) and P(A | B) apart, and use P(A | B) = P(A and B) ÷ P(B).",
    ],
    materials=[
        "Seven coins for each pair.",
        "A device for each student, or the worksheet.",
        "The Class page on the projector, to pool Riley's reflips.",
    ],
    plan=[
        Core(3, "Predict", "Lay out Riley's coins, and draw the two boxes.", ["riley"]),
        Core(10, "Play", "Sixteen reflips each. What else could Riley have done?", ["be-riley"]),
        Core(
            19,
            "Trees",
            "Read the darts tree together. Students fill in their own, and then choose reflips.",
            ["dice-tree", "tree", "two-misses", "paths"],
        ),
        Core(3, "Discuss", "Set Riley's tree beside the pooled chart. Share answers to puzzle 3."),
        (17, "And", "A second period: the whole turn, then *Flip Two* and *Flip Three*."),
        (18, "Given", "Work through the late bus on the board, and then the three questions."),
        (5, "House rule", "Who can make a Mega Jackpot more likely than not?"),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "In class or at home."),
    ],
    wrong=[
        (
            '"Six is better than four, so it should count."',
            "Point to the sheet. A box needs an exact count, like the last throw in darts.",
        ),
        (
            '"More coins give me more chances."',
            "In puzzle 2, pick up the tails one at a time, and read out the fraction each time.",
        ),
        (
            '"It worked, so it was the right choice."',
            "Have them press Reflip ten times with that choice, and ten with a neighbour's.",
        ),
        (
            '"Two tries, so it is 2 in 128."',
            "That is about right if all seven go back. Ask what happens to the heads in a reflip.",
        ),
        (
            '"Late given rain is the same as rain given late."',
            "Nearly every footballer has two legs. Is nearly everyone with two legs a footballer?",
        ),
    ],
    discussion=[
        (
            "When can reflipping your misses really do no harm?",
            "When the throw ticks nothing as it lies, or every count in reach ticks a box. "
            "Even then, another reflip might be better.",
        ),
        (
            "Why does it make no difference *which* two tails you pick up?",
            "The coins are alike. Only the heads kept and the number thrown matter.",
        ),
        (
            "Are the first flip and the final count independent?",
            "No: the gold has different heights. The reflipped coins are independent of the first "
            "flip, but the kept ones carry it forward.",
        ),
    ],
    support=[
        "Draw the two-coin tree on paper, and walk real coins down it.",
        "Count paths (“3 out of 8”) before multiplying any fractions.",
        "For “given”, picture 100 cases, and cross out those that don't fit what you know.",
        "Leave out *Flip Three* and *Looking backwards*.",
    ],
    extension=[
        "The notebook shows “given” as an `if` that filters 10,000 turns, and has a rule to edit.",
        lambda: f"Explain why the chance of a Mega Jackpot, {best(7)}, is exactly (3/4)⁷.",
        "In free play, find a throw and a sheet where keeping and reflipping are both certain.",
        "Why is a Double exactly as easy to aim for as a Jackpot? Which rule would break the tie?",
    ],
)

# %%
lesson.worksheet(
    """
    You throw seven coins, and may then **reflip** any of them once. The final number of heads ticks
    the box for *exactly* that number. Riley needs a 4 or a 5, and has thrown H H H H T T T.
    """,
    Use("riley"),
    "Lay four coins heads up, and throw three more. Tally the total heads, sixteen times.",
    Table("Riley's reflip", ["Total heads", *"01234567"], [["Tally", *[""] * 8]]),
    """
    In a **tree diagram**, multiply along a path, and add the paths that you want. If a dart hits
    with chance 0.6, exactly one of two hits with chance 0.6 × 0.4 + 0.4 × 0.6 = 0.48.
    """,
    Use("dice-tree"),
    Question(
        """
        Draw a tree for Riley's three coins, and write the total heads at the end of each path. What
        is Riley's exact chance? What would you do with that throw?
        """,
        "Of 8 paths, one ends on 4 and three on 5: 4/8 = 1/2. Keeping ticks a box for certain.",
        lines=6,
        box=True,
    ),
    Use("two-misses"),
    Use("paths"),
    Question(
        """
        You have three heads, and need a Double: exactly two. Find your chance if you reflip one
        head, two heads, or all three. Which is best?
        """,
        lambda: (
            ", ".join(str(after(3, heads=heads)[2]) for heads in (1, 2, 3))
            + ". One head and two heads are equally good."
        ),
    ),
    """
    P(B | A) is the chance of B **given** A. P(A and B) = P(A) × P(B | A), and
    P(A | B) = P(A and B) ÷ P(B). If 16% of days have a late bus, and 12% have rain and a late bus,
    then P(rain | late) = 0.12 ÷ 0.16 = 0.75.
    """,
    Use("mini", lines=2),
    Use("spam"),
    Use("backwards", lines=3),
    Use("exit"),
)
