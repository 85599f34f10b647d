# %% [markdown]
# **For teachers.** Coins never make up for a streak, and yet the share of heads settles. How?

# %%
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb

from flipkit.course import (
    Core,
    Count,
    Master,
    Miss,
    Mistake,
    Options,
    Question,
    Slider,
    Table,
    Tree,
    Use,
    count_of,
    expect,
    number,
)
from flipkit.course.kerrich import HEADS_AFTER
from flipkit.probability import Distribution, charts, percent

lesson = Master(
    "Are tails due?",
    number=4,
    teaser="Five heads in a row. Go hunting for streaks, and see what comes next.",
    misconception="The gambler's fallacy",
    minutes=85,
    unit="How luck behaves",
    order=40,
    needs=[3],
    paths=["Ages 12 to 13", "Ages 14 to 16", "Ages 16 to 18 and college"],
    standards={
        "Common Core": "HSS-CP.A.2",
        "GCSE (England)": "P2 in part, P5, P8 in part",
        "AP Statistics": "2.7",
    },
    light=True,
)

# %%
HALF = Fraction(1, 2)
LAST = max(HEADS_AFTER)


def gap(tosses):
    """Between Kerrich's heads and his tails."""
    return abs(2 * HEADS_AFTER[tosses] - tosses)


@cache
def chance_of_a_wider_gap():
    """That a fair coin, starting from Kerrich's first 100 tosses, ends with a wider gap."""
    early, rest = HEADS_AFTER[100], LAST - 100
    close = range((LAST - gap(100)) // 2 - early, (LAST + gap(100)) // 2 - early + 1)
    return 1 - Fraction(sum(comb(rest, heads) for heads in close), 2**rest)


# %% [markdown]
# Heads. Heads. Heads. Heads. Heads.
#
# It is a fair coin, and everyone is watching. "It *has* to be tails now," says Dev. "Coins come
# out half and half in the end, so tails has some catching up to do."
#
# "No way," says Stella. "Heads is on a roll."

# %%
lesson.predict(
    "A fair coin lands heads five times in a row. What is the chance that the next flip is tails?",
    "50%. The coin has no memory.",
    title="The sixth flip",
    key="next",
    slider=Slider("Chance of tails", 0, 1, start=0, step=0.05, show=percent),
    reveal=lambda guess: (
        f"You say **{percent(guess)}**. We needn't argue: we can catch some streaks, and look."
    ),
)

# %% [markdown]
# ## Set a trap
#
# Five heads in a row takes a while with one coin, so start with two. If Dev is right, the flip
# straight after two heads should be tails more often than not.

# %%
lesson.explore(
    """
    Flip a real coin, and enter **every** flip. Whenever you get two heads in a row, the trap
    catches the next flip. Then it starts looking again.
    """,
    "streaks:Trap",
    title="Catch eight streaks",
    key="trap",
    after="next",
    notice="It takes about 56 flips. Some results will favour Dev, and others Stella.",
)
lesson.pool(
    "after-two",
    "The flip after two heads",
    "tally",
    "Next flip",
    exact=lambda _: Distribution.uniform(["Heads", "Tails"]),
)

# %% [markdown] tags=["notebook-only"]
# ### The trap in Python
#
# This loop walks along your own flips, counting heads in a row. Will it catch what the card caught?
# Run it, and then set the trap for a streak of 1 or 3.

# %%
# For students
in_a_row = 0
for flip in lesson.my("trap") or "THHTHHHTTHHH":
    if in_a_row == 2:
        print("Caught", flip)
        in_a_row = 0
    elif flip == "H":
        in_a_row += 1
    else:
        in_a_row = 0

# %% [markdown]
# Whose side is your coin on? Eight catches can't settle it, so ask the class.

# %%
lesson.share()

# %% [markdown] tags=["notebook-only"]
# This adds up every student's catches. If Dev is right, which number should be bigger? Run it again
# as more come in.

# %%
# For students
from collections import Counter

catches = Counter()
for tally in lesson.pooled("after-two"):
    catches.update(tally)
print("Heads:", catches["Heads"], "Tails:", catches["Tails"])
print("Your chance for tails was:", lesson.my("next"))

# %% [markdown]
# ## The knockout
#
# Here is a quick way to get five heads in a row: start with a *lot* of coins.

# %%
lesson.explore(
    "Flip until only the streaks are left, and see what they do next. Then run more crowds.",
    "streaks:Knockout",
    title="A thousand coins",
    key="knockout",
    cell='lesson.explore("knockout", streak=5)',
    after="next",
    notice="About half go out in every round. The round after the streak is just like the others.",
)


# %%
def after_the_knockout(you):
    seen = you.get("knockout") or {"heads": 0, "tails": 0}
    streaks = seen["heads"] + seen["tails"]
    found = streaks and (
        f"You caught {count_of(streaks, 'streak')}, and tails came next "
        f"{percent(seen['tails'] / streaks)} of the time."
    )
    opening = "You said 50%, and you were right." if you["next"] == HALF else ""
    return [
        f"{opening or 'You said ' + percent(you['next']) + '.'} {found or ''}",
        """
        For a fair coin the chance is **exactly one half**, after five heads or after fifty. A coin
        is a lump of metal, with nowhere to keep a memory. We say that its flips are
        **independent**: knowing one doesn't change the chances for another. The feeling that tails
        is due is so common that it has a name, the *gambler's fallacy*.

        But Dev has a good question. "If tails never has to catch up, how *does* a coin come out
        half and half?"
        """,
    ]


lesson.reveal(after_the_knockout, key="verdict", after="knockout")

# %% [markdown] tags=["notebook-only"]
# ### The knockout in Python
#
# `random.choices("HT", k=10)` flips ten coins. Look for a line here that remembers the streak: is
# there one? Then find how big a crowd you need for a streak of 15.

# %%
# For students
import random

standing = 1024
for streak in range(6):
    flips = random.choices("HT", k=standing)
    print("After", streak, "in a row:", flips.count("H"), "heads and", flips.count("T"), "tails")
    standing = flips.count("H")

# %%
lesson.text(f"""
    ## The man who tossed a coin {LAST:,} times

    In 1940, a South African mathematician called John Kerrich was visiting Denmark when Germany
    invaded. He was shut in a camp, with a great deal of time to fill. So he tossed a coin, wrote
    down the result, and tossed it again.
""")

# %%
lesson.predict(
    f"""
    After 100 tosses, Kerrich had {HEADS_AFTER[100]} heads and {100 - HEADS_AFTER[100]} tails: a
    gap of {gap(100)}. What do you think the gap between the two sides was after {LAST:,} tosses?
    """,
    f"It was {gap(LAST)}, as he had {HEADS_AFTER[LAST]:,} heads.",
    title="What happened to the gap?",
    key="gap",
    options={
        "none": "0, or very nearly",
        "same": f"Still around {gap(100)}",
        "40": "Around 40",
        "over-100": "More than 100",
    },
    reveal="Hold that thought. Flip your own coin alongside his, and find out.",
    after="knockout",
)

# %%
lesson.explore(
    f"""
    Both charts show the very same flips. Start slowly, and get to 100 before you go on to {LAST:,}.
    Which chart settles down?
    """,
    "long_run:LongRun",
    title="Keep Kerrich company",
    key="long-run",
    after="gap",
    notice="""
        The share is squeezed towards 50% while the gap has more and more room to wander. A few
        coins end with a small gap by luck: have those students try another.
    """,
)


# %%
def after_the_long_run(you):
    mine = you.get("long-run") or {"flips": 0}
    rows = [(f"Kerrich, {n:,}", n, HEADS_AFTER[n]) for n in (10, 100, 1_000, 5_000, LAST)]
    if mine["flips"] == LAST:
        rows.append((f"You, {LAST:,}", LAST, mine["heads"]))
    table = "\n".join(
        f"| {who} | {heads:,} | {percent(heads / n)} | {abs(2 * heads - n)} |"
        for who, n, heads in rows
    )
    return [
        f"""
        Kerrich's gap wandered, and ended far wider: **{gap(LAST)}**, up from {gap(100)}, with heads
        now in front. Yet his share of heads went from {percent(HEADS_AFTER[100] / 100)} to
        **{percent(HEADS_AFTER[LAST] / LAST)}**, much nearer to half.
        """,
        f"| Tosses | Heads | Share | Gap |\n|---|--:|--:|--:|\n{table}",
        f"""
        A gap can shrink for a while, by luck. But from where Kerrich stood at 100 tosses, a fair
        coin ends with a *wider* gap {percent(chance_of_a_wider_gap(), 0)} of the time. The share
        settles because the number of flips grows much faster than the gap does.

        > The coin owes nothing. A streak just gets **watered down**, like a drop of ink in a bath.

        *Counts from J. E. Kerrich, An Experimental Introduction to the Theory of Probability
        (1946).*
        """,
    ]


lesson.reveal(after_the_long_run, key="his-counts", after="long-run")

# %% [markdown] tags=["notebook-only"]
# ### Share and gap in Python
#
# The two charts come from two small sums. Work out both for these ten flips before you run it. Then
# add `* 10` after the flips. Which of the two changes?


# %%
# For students
def share_and_gap(flips):
    heads = flips.count("H")
    tails = flips.count("T")
    share = round(heads / len(flips), 3)
    print(len(flips), "flips: share", share, "gap", abs(heads - tails))


share_and_gap("HHTHHHTHTH")

# %% [markdown] tags=["notebook-only"]
# Now for the coin that you flipped beside Kerrich's. `coin[:100]` is its first 100 flips. Can you
# find a length at which its gap was 0?

# %%
# For students
coin = lesson.my("long-run") or "".join(random.choices("HT", k=10000))
for length in [10, 100, 1000, 10000]:
    share_and_gap(coin[:length])

# %% [markdown] tags=["notebook-only"]
# Let's cheat, and give five coins a head start of 40 heads each. Will more flips close the gap?
# Will they mend the share? Decide, and then choose `more`.

# %%
# For students
from ipywidgets import interact


@interact(start=(0, 60), more=[20, 200, 2000, 20000])
def head_start(start=40, more=20):
    for _ in range(5):
        flips = ["H"] * start + random.choices("HT", k=more)
        share_and_gap(flips)


# %%
def true_leads(flips):
    return list(accumulate(1 if each == "H" else -1 for each in flips))


LEAD_MISTAKES = [
    Mistake(
        lambda flips: list(accumulate(int(each == "H") for each in flips)),
        "Counts only the heads",
        "Your lead never goes down. A tail takes 1 off it.",
        id="only-heads",
    ),
    Mistake(
        lambda flips: true_leads(flips)[-1:],
        "Keeps only the last lead",
        "That is the lead at the end. Put `found.append(lead)` *inside* the loop.",
        id="only-the-last",
    ),
    Mistake(
        lambda flips: [1 if each == "H" else -1 for each in flips],
        "Starts again at each flip",
        "Your lead forgets the earlier flips. Set it to 0 once, and then use `+=` and `-=`.",
        id="starts-again",
    ),
]


def check_leads(function):
    for mistake in LEAD_MISTAKES:
        if function("HHTH") == mistake.answer("HHTH"):
            raise Miss(mistake.id)
    for example in ("HHTH", "TTTHT", "H"):
        expect(function, example, gives=true_leads(example))


def leads(flips):
    """A list of heads minus tails, after each flip."""
    found = []
    # SOLUTION: keep track of the lead, and append it after each flip
    lead = 0
    for flip in flips:
        if flip == "H":
            lead += 1
        else:
            lead -= 1
        found.append(lead)
    # END
    return found


lesson.code(
    """
    A head puts heads one further in front, and a tail takes one off. Follow the lead flip by flip,
    so that `leads("HTTT")` gives `[1, 0, -1, -2]`. `found.append(lead)` adds one to the list.
    """,
    leads,
    title="Follow the lead",
    key="leads",
    check=check_leads,
    mistakes=LEAD_MISTAKES,
    hint="Start with `lead = 0`. For each flip, add 1 or take 1 away, and then append `lead`.",
    worked="Each step is up or down by one, and nothing in it pulls the lead back to 0.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Draw three coins with your function. If tails were due, every line would be pulled down to 0. Are
# they? Run it a few times, and then try 2,000 flips.

# %%
# For students
from flipkit.probability import charts

paths = {}
for name in ["First coin", "Second coin", "Third coin"]:
    flips = "H" * 40 + "".join(random.choices("HT", k=300))
    paths[name] = dict(enumerate(leads(flips), start=1))
charts.lines(paths, title="Heads minus tails, after a head start", x_label="Flips")

# %% [markdown]
# ## Over to you

# %%
lesson.reveal(
    """
    **Worked example.** A fair die starts with 2 sixes in a row. You will roll it 48 more times.

    - Two sixes was a 1 in 36 chance, but it has *already happened*. The next roll is still **1/6**.
    - To expect a count, multiply the chance by the goes that are left: 1/6 × 48 = 8. With the first
      2, that makes **10 sixes** in all.
    - As a share of all 50 rolls, that is 10 ÷ 50 = **20%**. It began at 100%.
    """,
    key="die",
    after="long-run",
)

# %%
lesson.number(
    f"After 200 tosses, Kerrich had {HEADS_AFTER[200]} heads. What share of his tosses were heads?",
    Fraction(HEADS_AFTER[200], 200),
    title="Kerrich's notebook",
    key="share-of-heads",
    level="easy",
    mistakes=[
        Mistake(
            HALF,
            "Gives the probability for what happened",
            "That is the *chance* of heads. What share did he really get?",
        ),
        Mistake(
            HEADS_AFTER[200] / (200 - HEADS_AFTER[200]),
            "Divides heads by tails",
            "That compares heads with tails. Compare heads with *all* of the tosses.",
        ),
        Mistake(HEADS_AFTER[200] / 100, "Reads a count as a percentage", "Out of how many?"),
    ],
    hint="Divide the number of heads by the number of tosses.",
    worked=f"""
        {HEADS_AFTER[200]} ÷ 200 = {percent(HEADS_AFTER[200] / 200)}. A share found by experiment is
        called a *relative frequency*.
    """,
    after="long-run",
)

# %%
lesson.choice(
    """
    "Six heads in a row has a chance of only 1 in 64," says Dev. "So after five, another head is
    really unlikely." Where has he gone wrong?
    """,
    "b",
    title="Dev tries again",
    key="six",
    level="core",
    options={
        "a": Mistake(
            "Nowhere: the chance of another head is 1 in 64.",
            "Gives the chance of the whole run",
            "In the knockout, did only 1 in 64 of the last coins standing land heads?",
        ),
        "b": "1 in 64 was before any flips. Five are already done.",
        "c": Mistake(
            "Six heads in a row really has a chance of 1 in 12.",
            "Adds where chances multiply",
            "His 1 in 64 is right: each flip halves the crowd. But *when* is it right?",
        ),
        "d": Mistake(
            "A streak makes another head more likely, not less.",
            "Thinks that heads is hot",
            "That is Stella's idea, and it needs a memory too. What did the knockout show?",
        ),
    },
    worked="""
        Five heads and then a tail is 1 in 64 as well. After five heads, those two equally likely
        endings are the only ones left.
    """,
    after="knockout",
)

# %%
lesson.number(
    """
    A fair coin starts with 10 heads in a row. You flip it 90 more times. How many heads would you
    expect in all 100 flips?
    """,
    10 + Distribution.binomial(90).mean,
    title="A head start",
    key="head-start",
    level="core",
    asks=Count("heads", of=100, also="h", never="tails"),
    mistakes=[
        Mistake(
            50,
            "Thinks that luck evens itself out",
            "That would need only 40 heads in the next 90. Why would the coin hold back?",
        ),
        Mistake(45, "Forgets the flips already made", "That is for the next 90. And the first 10?"),
        Mistake(60, "Counts the first flips twice", "Only 90 flips are still to come."),
    ],
    hint="The first 10 are fixed. How many heads do you expect in the other 90?",
    worked="10 + 45 = 55, or 55%. After 1,000 flips you would expect 505, which is only 50.5%.",
    after="long-run",
)

# %%
SIXTY = {flips: Distribution.binomial(flips).at_least(flips * 6 // 10) for flips in (10, 100)}
lesson.choice(
    "You win a prize if **at least 60%** of your flips are heads. How many flips should you take?",
    "a",
    title="Pick your game",
    key="short-or-long",
    level="stretch",
    options={
        "a": "10 flips, since a short run often strays from half.",
        "b": Mistake(
            "100 flips, since the gap has more time to grow.",
            "Confuses the gap with the share",
            "The gap does tend to grow. But is the prize for a big gap, or for a big share?",
        ),
        "c": Mistake(
            "Either, since 60% is 60% however many you take.",
            "Ignores the number of trials",
            "Look at the shaded part of the share chart. Where is it wide enough to reach 60%?",
        ),
    },
    worked=f"""
        With 10 flips you win {percent(SIXTY[10], 0)} of the time, and with 100 only
        {percent(SIXTY[100], 0)}. If you need luck, keep it short.
    """,
    after="long-run",
)


# %%
# The usual mistakes in the next coding question, and its check.
def keeps_the_streak(flips, streak):
    return [flips[at - 1] for at in range(streak, len(flips)) if "T" not in flips[at - streak : at]]


def looks_one_back(flips, streak):
    return [flips[at] for at in range(streak, len(flips)) if flips[at - 1] == "H"]


def check_after_heads(function):
    usual = {"keeps-the-streak": keeps_the_streak, "looks-one-back": looks_one_back}
    for name, wrong in usual.items():
        if function("THTHHHTTHHT", 2) == wrong("THTHHHTTHHT", 2):
            raise Miss(name)
    expect(function, "THTHHHTTHHT", 2, gives=["H", "T", "T"])
    expect(function, "HHHHTHH", 3, gives=["H", "T"])
    expect(function, "TTTT", 1, gives=[])


# %%
def after_heads(flips, streak):
    """The flips that come straight after this many heads in a row."""
    found = []
    for at in range(streak, len(flips)):
        before = flips[at - streak : at]
        # SOLUTION: if before is all heads, keep flips[at]
        if before == "H" * streak:
            found.append(flips[at])
        # END
    return found


lesson.code(
    """
    Collect every flip that comes straight after a streak of heads. `"H" * 3` is `"HHH"`, and
    `found.append(flip)` adds a flip to the list. This trap doesn't start again after a catch, so
    `after_heads("HHHT", 2)` gives `["H", "T"]`.
    """,
    after_heads,
    title="Build a trap",
    key="after",
    level="core",
    check=check_after_heads,
    mistakes=[
        Mistake(
            keeps_the_streak,
            "Collects the streak itself",
            "You only ever catch heads. Collect the flip *after* the streak: `flips[at]`.",
            id="keeps-the-streak",
        ),
        Mistake(
            looks_one_back,
            "Looks one flip back",
            "One head isn't enough. *All* of `before` has to be heads.",
            id="looks-one-back",
        ),
    ],
    hint='If `before == "H" * streak`, append `flips[at]`.',
    worked="It catches the flip after each streak, and no others.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Set your trap on 200,000 flips. Try a few lengths of `streak`, and compare.

# %%
# For students
flips = "".join(random.choices("HT", k=200_000))
caught = after_heads(flips, streak=5)
print("Heads:", caught.count("H"), "Tails:", caught.count("T"))

# %% [markdown]
# ## Test for a memory
#
# You can test for independence with numbers. Half of all first flips are heads, and half *of those*
# are followed by heads. So two heads has a chance of 0.5 × 0.5 = 0.25.
#
# > A and B are independent when P(A and B) = P(A) × P(B)
#
# P(A) is short for "the probability of A". Let's build a coin that fails the test. Its **tree
# diagram** has a chance on each branch, and you multiply along a path to get the path's chance.


# %%
def coin_with_a_memory(repeats):
    same = Fraction(str(repeats))
    after = {
        "Heads": {"Heads": same, "Tails": 1 - same},
        "Tails": {"Heads": 1 - same, "Tails": same},
    }
    second = HALF * after["Heads"]["Heads"] + HALF * after["Tails"]["Heads"]
    both, product = HALF * same, HALF * second
    if both == product:
        verdict = "**They agree, so the flips are independent.** It acts like a real coin."
    else:
        whose = (
            "Stella's coin, which gets on a roll"
            if both > product
            else "Dev's coin, which evens up"
        )
        verdict = f"**They differ, so the flips are not independent.** This is {whose}."
    forks = {last: {side: float(p) for side, p in fork.items()} for last, fork in after.items()}
    return [
        Tree({"Heads": 0.5, "Tails": 0.5}, forks, titles=["First", "Second"]),
        f"""
        - The first flip is heads with a chance of 0.5.
        - The second is heads on two paths, which add up to {number(second)}.
        - The test says that both are heads with 0.5 × {number(second)} = **{number(product)}**.
        - The top path says **{number(both)}**.

        {verdict}
        """,
    ]


lesson.explore(
    """
    This robot coin remembers its last flip, and you choose how often it repeats it. Find the only
    setting that passes the test. What is special about its branches?
    """,
    coin_with_a_memory,
    title="A coin with a memory",
    key="robot-coin",
    dials={
        "repeats": Slider("It repeats its last flip", 0.1, 0.9, start=0.2, step=0.1, show=percent)
    },
    cell='lesson.explore("robot-coin", repeats=0.2)',
    after="knockout",
    notice="""
        Only 50% passes, and then both second forks are the same. At every setting the coin lands
        heads half of the time, so counting heads could never find its memory.
    """,
)

# %%
CHEST = {"Gem": 0.3, "Empty": 0.7}
lesson.fill(
    """
    In a video game, a chest holds a gem with probability 0.3. Chests are independent. You open two.
    Finish the tree. Is a gem *due* after an empty chest?
    """,
    Tree(CHEST, CHEST, titles=["First chest", "Second chest"], given="stage 1"),
    title="Two chests",
    key="chests",
    mistakes=[
        Mistake(
            ("Empty, Gem", due),
            "Thinks that luck evens itself out",
            "That makes a gem likelier after an empty chest. But chests are independent.",
        )
        for due in (0.6, 0.7)
    ],
    worked="""
        Both second forks are 0.3 and 0.7, so nothing is due. That is what independence looks like.
        Two gems is 0.3 × 0.3 = 0.09, and the four paths add up to 1.
    """,
    after="knockout",
)

# %%
lesson.choice(
    """
    In one town, it rains on 40% of Saturdays and on 40% of Sundays. It rains on **both** days in
    28% of weekends. Are a wet Saturday and a wet Sunday independent?
    """,
    "product",
    title="Does the weather remember?",
    key="weekend",
    options={
        "same": Mistake(
            "Yes, because both days have the same chance.",
            "Takes equal chances for independence",
            "The robot coin's two flips had the same chance too. Use the test.",
        ),
        "always": Mistake(
            "Yes, because one day can't change the next.",
            "Takes everything to be independent",
            "That is true of coins. Is it true of clouds? Use the test.",
        ),
        "sum": Mistake(
            "No. If they were, both would be wet in 80% of weekends.",
            "Adds where chances multiply",
            "Could *both* days be wet more often than Saturday is? Multiply along the path.",
        ),
        "product": "No. If they were, both would be wet in 16% of weekends.",
    },
    worked="0.4 × 0.4 = 0.16, and 0.28 is far more. Rain hangs about, so here Stella is right!",
    after="knockout",
)

# %% [markdown]
# ## Change the game
#
# Suppose a game has no coins. It has a bag of counters, half marked H and half marked T, and you
# draw them out without looking.

# %%
lesson.number(
    """
    A bag holds five H and five T counters. You draw three, and keep them out. All three are H.
    What is the probability that the next one is T?
    """,
    Fraction(5, 10 - 3),
    title="Out of the bag",
    key="bag",
    level="stretch",
    mistakes=[
        Mistake(
            HALF,
            "Takes everything to be independent",
            "That would be right for a coin. But is the bag the same as it was at the start?",
        ),
        Mistake(Fraction(2, 7), "Gives the other side's chance", "That is the chance of an H."),
        Mistake(Fraction(5, 8), "Miscounts what is left", "How many counters are still inside?"),
    ],
    hint="Draw the bag as it is now. How many counters are in it, and how many say T?",
    worked="Two H and five T are left, so it is 5/7. This time, tails really is more likely!",
    after="knockout",
)


# %%
def from_the_bag(each, put_back):
    tails = {heads: Fraction(each, 2 * each - (0 if put_back else heads)) for heads in range(6)}
    why = (
        "The bag is the same for every draw, so the draws are independent."
        if put_back
        else "The bag *does* have a memory: it is missing the counters that you took."
    )
    return [
        f"After five H in a row, the chance of T is **{tails[5]}**, or {percent(tails[5])}. {why}",
        charts.bars(
            tails,
            title="The chance that T comes next",
            x_label="H drawn in a row, from a full bag",
            y_max=1,
            height=11,
        ),
    ]


lesson.explore(
    "Can you make T *certain* after five H? Then find two ways to make the bag act like a coin.",
    from_the_bag,
    title="Make Dev right",
    key="memory-game",
    dials={
        "each": Options("Counters of each kind", {n: str(n) for n in (5, 10, 26, 500)}, start=10),
        "put_back": Options("After a draw", {False: "Keep it out", True: "Put it back"}, False),
    },
    cell='lesson.explore("memory-game", each=10, put_back=False)',
    tweak=True,
    after="knockout",
    notice="""
        Five of each makes T certain. Putting counters back makes the draws independent, and a huge
        bag makes them very nearly so. 26 of each is the red and black of a pack of cards.
    """,
)

# %% [markdown]
# ## In your own words

# %%
lesson.exit_ticket(
    (
        'After three bad coin throws, a friend says, "I\'m due a good one." Are they?',
        "No. Throws are independent, so the next has the same chances as any other.",
    ),
    (
        "A coin never makes up for a streak. So why does its share of heads get close to half?",
        "The streak is watered down: it becomes a tiny part of a very large number of flips.",
    ),
    after="long-run",
)

# %%
lesson.practice()

# %%
lesson.guide(
    aims=[
        "Explain what it means for flips to be independent, and spot the gambler's fallacy.",
        "Fill in a tree for independent events, and test whether P(A and B) = P(A) × P(B).",
        "Know that relative frequency settles, although the gap between counts tends to grow.",
        "Recognise a case where the past does matter: drawing without putting back.",
    ],
    materials=[
        "One coin for each student.",
        "A device for each student, or the worksheet.",
        "The Class page on the projector, to pool the flips after two heads.",
    ],
    plan=[
        Core(3, "Predict", "Act out the five heads. Students commit to a chance.", ["next"]),
        Core(10, "Play", "Everyone catches eight streaks. Who is with Dev? Stella?", ["trap"]),
        Core(
            12, "Explore", "The knockout, then Kerrich's long run.", ["knockout", "gap", "long-run"]
        ),
        Core(6, "Questions", "Two, after the worked example.", ["six", "head-start"]),
        (7, "More questions", "Kerrich's share, and a short game or a long one."),
        (18, "Independence", "The coin with a memory, a tree to fill in, and the test."),
        (10, "Tweak a rule", "The bag, where the past does matter."),
        Core(4, "Discuss", "Show the pooled catches. Collect everyone's last share and last gap."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "Fresh questions, in class or at home."),
    ],
    wrong=[
        (
            '"I know it\'s 50%, but it still has to even out."',
            "Many can recite the first half. Use *A head start*, and ask which flips would do it.",
        ),
        (
            '"Six of my eight were tails, so Dev is right."',
            f"A fair coin gives six or more {percent(Distribution.binomial(8).at_least(6), 0)} of "
            "the time. Find someone with six heads, and then look at the pooled chart.",
        ),
        (
            '"My gap went back to zero, so it did catch up."',
            "It will cross zero now and then. Ask whether it stayed, and have them try more coins.",
        ),
        (
            '"After fifty heads I would bet on heads."',
            "Good: they doubt that the coin is fair. Today we are told that it is. See lesson 9.",
        ),
    ],
    discussion=[
        (
            "How can the gap grow while the share gets closer to half?",
            f"{gap(100)} is a lot out of 100, but {gap(LAST)} is very little out of {LAST:,}.",
        ),
        (
            "Five heads is rare. Why were you almost sure to see it in the knockout?",
            "Something that happens 1 time in 32 is common among a thousand tries.",
        ),
        (
            "Where might feeling *due* cost somebody money?",
            "Lotteries, prize boxes in games, or playing on to win back a loss.",
        ),
    ],
    support=[
        "Play the knockout for real: all stand and flip, and tails sit down.",
        "Work out the share and the gap together for 7 heads in 10, and then 55 in 100.",
        "Do *Out of the bag* with real counters.",
    ],
    extension=[
        "The notebook follows the share and the gap in Python, after a head start of 40 heads.",
        "Draw the tree for two draws from the bag. Does it pass the test for independence?",
        "Read the edge of the shaded gap at 100, 2,500 and 10,000 flips. What is the rule?",
        "In the notebook, try `streak=9` in the knockout. Why does the result wobble more?",
    ],
    sources=[
        "J. E. Kerrich, *An Experimental Introduction to the Theory of Probability* (1946). The "
        "counts are from public copies of his table. Those disagree at 2,000 and 6,000 tosses, "
        "which are left out.",
    ],
)

# %%
ON_PAPER = (10, 100, 1_000, 5_000, LAST)
lesson.worksheet(
    "You need one coin. Answer the first question before you read on.",
    Use("next"),
    """
    Flip until you get **two heads in a row**. Write down the **next** flip, and then start
    looking again. Catch eight.
    """,
    Table("The flip after two heads", ["Catch", *map(str, range(1, 9))], [["H or T", *[""] * 8]]),
    Question(
        "How many of your catches were tails? What share of the whole class's were? Are tails due?",
        "Answers vary, but the class's share should be near half. Tails are not due.",
    ),
    f"""
    John Kerrich tossed a coin {LAST:,} times, and published the counts in *An Experimental
    Introduction to the Theory of Probability* (1946). The **gap** is the difference between his
    heads and his tails.
    """,
    Table(
        "Kerrich's tosses",
        ["Tosses", *(f"{n:,}" for n in ON_PAPER)],
        [
            ["Heads", *(f"{HEADS_AFTER[n]:,}" for n in ON_PAPER)],
            *([name, *[""] * len(ON_PAPER)] for name in ("Tails", "Gap", "Heads ÷ tosses")),
        ],
    ),
    Question(
        "Fill in the table. From start to finish, what happens to the gap? And to the share?",
        f"The gaps are {', '.join(str(gap(n)) for n in ON_PAPER)}: they tend to grow. "
        f"The shares are {', '.join(percent(HEADS_AFTER[n] / n) for n in ON_PAPER)}: they settle.",
    ),
    Use("share-of-heads"),
    Use("short-or-long"),
    """
    **Worked example.** A fair die starts with 2 sixes. In 48 more rolls you expect 1/6 × 48 = 8
    more, which makes 10 in all.
    """,
    Use("head-start"),
    """
    Events are **independent** if knowing one doesn't change the chance of the other. Then
    P(A and B) = P(A) × P(B), so two sixes is 1/6 × 1/6 = 1/36. On a tree, multiply along each path.
    """,
    Use("chests"),
    Use("weekend"),
    Use("bag"),
    Use("exit"),
)
