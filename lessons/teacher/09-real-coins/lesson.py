# %% [markdown]
# **For teachers.** Students put real flips on trial, and tell a sure effect from a large one.

# %%
import math
import random
from bisect import bisect_left
from fractions import Fraction
from functools import cache

from flipkit import flipseven
from flipkit.course import (
    Core,
    Count,
    Grid,
    Master,
    Miss,
    Mistake,
    Options,
    Question,
    Slider,
    Table,
    Use,
    expect,
    expect_share,
    number,
)
from flipkit.probability import Distribution, Estimate, charts, one_in, percent

lesson = Master(
    "Are real coins fair?",
    number=9,
    teaser="Put your class's flips on trial, beside those of some very patient researchers.",
    misconception="Significant means large",
    minutes=100,
    unit="Weighing evidence",
    order=130,
    needs=[5, 8],
    paths=["Ages 16 to 18 and college"],
    standards={
        "Common Core": "HSS-IC.A.2, HSS-IC.B.3 in part, HSS-IC.B.6",
        "GCSE (England)": "P9 (Higher) in part",
        "AP Statistics": "3.5 to 3.8 in part",
    },
    light=True,
)

# %%
# The rules in force, and the figures that the lesson quotes.
studies = lesson.module("studies")  # the published counts, and the test that they are put to
KERRICH, BERKELEY, BARTOS = studies.KERRICH, studies.BERKELEY, studies.BARTOS
p_value, p_value_text = studies.p_value, studies.p_value_text

RULES = flipseven.Rules()
LEVEL = 0.05
SAME_SIDE = BARTOS.hits / BARTOS.flips
EXTRA_WINS = round(1000 * SAME_SIDE - 500)
FAR = next(gap for gap in range(25) if p_value(25 + gap, 50) < LEVEL)
TEN = Distribution.binomial(10)


def p_of(study):
    return p_value_text(p_value(study.hits, study.flips))


@cache
def caught(p_heads, flips):
    """The chance that this many flips of such a coin give a significant result."""
    few = bisect_left(range(flips // 2), LEVEL, key=lambda heads: p_value(heads, flips))
    return 1 - studies.chance_between(few, flips - few, flips, p_heads)


# %% [markdown]
# Every sum in Flip Seven assumes that a coin is exactly 50–50. So does every referee who starts
# a match with one. But a coin is a lump of metal, thrown by a thumb. Has anyone *checked*?
#
# They have. Today the coin goes on trial, and you bring the first evidence.

# %%
lesson.predict(
    f"In a 2023 study, 48 people flipped coins **{BARTOS.flips:,}** times. What did they find?",
    f"Coins favour the side that started on top: {percent(SAME_SIDE)} landed that way.",
    title="The biggest test",
    key="found",
    options={
        "fair": "Coins are 50–50, however you look at it",
        "heads": "Coins favour heads",
        "top": "Coins favour the side that started on top",
        "underneath": "Coins favour the side that started underneath",
    },
    reveal="Their evidence will be heard, after yours.",
)

# %% [markdown]
# ## Collect the evidence
#
# Flip one real coin **50 times**. Start it heads up every time, spin it well, and catch it in
# your hand. Write down every result, even the dull ones.

# %%
lesson.explore(
    "Type your flips as H and T. If your class has put all its flips in one file, choose that.",
    "evidence:Evidence",
    title="Enter your flips",
    key="evidence",
    after="found",
    notice="""
        A student's own flips (up to 100) are offered to the pool. A bigger file is not, so that it
        isn't counted many times. Nor are flips that the computer made.
    """,
)
lesson.pool(
    "flips",
    "Real flips, started heads up",
    "tally",
    "Side",
    exact=lambda _: Distribution.uniform(["Heads", "Tails"]),
)

# %%
lesson.share()

# %% [markdown]
# ## The trial
#
# You probably didn't get exactly half heads. But a fair coin seldom does either. So, as in court,
# we start by **presuming that the coin is fair**. That is called the *null hypothesis*.
#
# Then we let a perfectly fair coin repeat the whole experiment, again and again. If it often
# lands as far from half as the real result did, the evidence is weak.

# %%
lesson.explore(
    """
    Try your own flips first, and then *Bartoš*: that is the big 2023 study. Each dot is one whole
    repeat of the experiment, with a fair coin. Would the real result look at home in the pile? The
    share of dots in the shaded ends estimates a number called the **p-value**.
    """,
    "trial:Trial",
    title="Hear the cases",
    key="trial",
    after="evidence",
    notice=f"""
        The exact p-values are {p_of(KERRICH)} for Kerrich, and {p_of(BERKELEY[0])} and
        {p_of(BERKELEY[1])} for Berkeley. No dot gets near Bartoš's result. Even with fair coins,
        expect about one student in a class to get a significant result.
    """,
)


# %%
def the_verdict(you):
    own, yours = you.get("evidence"), ""
    if own:
        p = p_value(own["heads"], own["flips"])
        yours = f"Your own p-value was **{p_value_text(p)}**. " + (
            "That is significant. But fair coins raise a false alarm up to 1 time in 20, so check "
            "with fresh flips."
            if p < LEVEL
            else "That is not significant. But *not proven* is different from *proven fair*."
        )
    opening = "You called it." if you["found"] == "top" else "Here is the surprise."
    return [
        f"""
        > A **p-value** is how often chance alone would give a result at least this extreme, *if*
        > the null hypothesis were true. Below {LEVEL}, the custom is to call it **significant**.
        """,
        yours,
        f"""
        And the big study? {opening} Heads and tails came out level, but **coins favour the side
        that started on top**. A flipped coin wobbles, and so spends longer that way up. Persi
        Diaconis, Susan Holmes and Richard Montgomery had predicted it from physics in 2007.
        """,
    ]


lesson.reveal(the_verdict, key="verdict", after="trial")

# %% [markdown] tags=["notebook-only"]
# Each dot in that pile was made like this. `random.random()` is a number from 0 to 1. How far from
# 25 do you expect it to stray? Run it ten times. Then bend the coin, with `p_heads=0.6`. Could you
# tell from one run?

# %%
# For students
import random


def count_heads(flips, p_heads):
    heads = 0
    for flip in range(flips):
        if random.random() < p_heads:
            heads += 1
    return heads


count_heads(flips=50, p_heads=0.5)

# %% [markdown] tags=["notebook-only"]
# Here is a quick test that needs no pile. A fair coin strays more than √flips from half only about
# 1 time in 20, so that is when the alarm rings. `abs` drops a minus sign. Will 30 heads in 50 ring
# it? Raise `heads` until it does.

# %%
# For students
from math import sqrt


def looks_bent(heads, flips):
    gap = abs(heads - flips / 2)
    return gap > sqrt(flips)


looks_bent(heads=30, flips=50)

# %% [markdown] tags=["notebook-only"]
# Try it on your own flips, and on everyone's. If all of the class's coins are fair, how many alarms
# do you expect? Run this again when more people have sent theirs.

# %%
# For students
mine = lesson.my("evidence")
print("You:", mine["heads"], "heads in", mine["flips"], mine["sides"])
print("Alarm?", looks_bent(mine["heads"], mine["flips"]))

for tally in lesson.pooled("flips"):
    heads = tally.get("Heads", 0)
    flips = sum(tally.values())
    print("In the class:", heads, "heads in", flips, " Alarm?", looks_bent(heads, flips))

# %% [markdown]
# ## Read the evidence
#
# **One done for you.** Jo gets 28 heads in 40 flips, which is 8 from half. A fair coin repeats her
# experiment 1,000 times. It gets 28 or more heads in 9 of them, and 12 or fewer in 8. Both ends are
# as far from half, so her p-value is about (9 + 8) ÷ 1,000 = **0.017**. *If* her coin is fair, she
# has seen something that happens in under 2% of tests.

# %%
lesson.number(
    """
    Raj gets 31 heads in 50 flips. A fair coin repeats his experiment 200 times. It gets 31 or more
    heads in 13 of them, and 19 or fewer in 11. Estimate his p-value.
    """,
    Fraction(13 + 11, 200),
    title="Read the pile",
    key="dots",
    level="easy",
    mistakes=[
        Mistake(Fraction(13, 200), "Counts only one side", "19 heads is just as far from half."),
        Mistake(Fraction(31, 50), "Gives the share of heads", "A p-value is a share of *repeats*."),
    ],
    hint="How many repeats were at least as far from 25 as Raj's result? Out of how many?",
    worked="(13 + 11) ÷ 200 = 0.12. Luck does this quite often, so it is not significant.",
    after="trial",
)

# %%
lesson.choice(
    "A test of a coin gives a p-value of 0.03. What does that mean?",
    "b",
    title="Say it properly",
    key="meaning",
    level="core",
    options={
        "a": Mistake(
            "There is a 3% chance that the coin is fair.",
            "Reads the p-value as the chance that the null is true",
            "Every dot in the pile came from a fair coin. We *assumed* that, to get the 3%.",
        ),
        "b": "A fair coin is at least this lopsided in 3% of such tests.",
        "c": Mistake(
            "The coin lands on one side 3% more often than it should do.",
            "Reads the p-value as the size of the effect",
            "More flips of the same bent coin tend to shrink the p-value. Did the coin change?",
        ),
        "d": Mistake(
            "A second test has a 97% chance of agreeing.",
            "Reads the p-value as the chance of repeating the result",
            "That depends on how bent the coin really is. What did the pile of dots count?",
        ),
    },
    worked="It starts from *if the coin is fair*, and says how rare such a result would then be.",
    after="trial",
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def share_of(is_counted, flips, repeats):
    return sum(is_counted(random.getrandbits(flips).bit_count()) for _ in range(repeats)) / repeats


def one_side(heads, flips, repeats):
    return share_of(lambda fair: fair >= heads, flips, repeats)


def only_further(heads, flips, repeats):
    return share_of(lambda fair: abs(fair - flips / 2) > abs(heads - flips / 2), flips, repeats)


def check_p_value(simulated):
    usual = {"one-side": TEN.at_least(7), "only-further": 2 * TEN.at_least(8)}
    expect_share(simulated(7, 10, 20_000), p_value(7, 10), 20_000, unlike=usual)
    expect_share(simulated(6, 20, 5_000), p_value(6, 20), 5_000)


def simulated_p_value(heads, flips, repeats):
    """The share of a fair coin's repeats that are at least as far from half as `heads` is."""
    extreme = 0
    for _ in range(repeats):
        fair_heads = sum(random.random() < 0.5 for _ in range(flips))
        # SOLUTION: add 1 to extreme if fair_heads is at least as far from half
        if abs(fair_heads - flips / 2) >= abs(heads - flips / 2):
            extreme += 1
        # END
    return extreme / repeats


lesson.code(
    """
    The pile of dots is only this loop. Count the repeats in which the fair coin is **at least as
    far from half** as the real result. `abs(-3)` is `3`.
    """,
    simulated_p_value,
    title="Run the trial yourself",
    key="simulate",
    level="core",
    setup="import random",
    check=check_p_value,
    mistakes=[
        Mistake(
            one_side,
            "Counts only one side",
            "Too few heads counts as well. Use `abs`.",
            id="one-side",
        ),
        Mistake(
            only_further,
            "Leaves out the ties",
            "*Exactly* as far counts too. Use `>=`.",
            id="only-further",
        ),
    ],
    hint="Compare `abs(fair_heads - flips / 2)` with the same distance for `heads`.",
    worked="You have written a significance test.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Now give it your own evidence. Will it agree with the pile of dots? For a file of flips, use
# `read_flips("class.csv")` from `flipkit.classroom`, which also has `.heads` and `.flips`.

# %%
# For students
mine = lesson.my("evidence")
if not 0 < mine["flips"] <= 2000:  # none yet, or too many for a quick loop
    mine = {"heads": 7, "flips": 10}

print(mine["heads"], "heads in", mine["flips"], "flips")
simulated_p_value(mine["heads"], mine["flips"], repeats=1000)


# %% [markdown]
# ## After the verdict


# %%
def what_it_is_worth(guess):
    return f"""
        About **{500 + EXTRA_WINS}**. You said {guess}. On average, the secret wins you just
        {EXTRA_WINS} extra tosses in a thousand, because the coins landed as they started only
        **{percent(SAME_SIDE)}** of the time.
    """


lesson.predict(
    f"""
    By our test, the big study's p-value is **{p_of(BARTOS)}**.
    So you peek before every toss, and call the side that is on top. In 1,000 tosses, about how
    many do you win?
    """,
    f"About {500 + EXTRA_WINS}. A tiny p-value doesn't mean a large effect.",
    title="Cash in",
    key="worth",
    slider=Slider("Tosses that you win", 500, 1000, start=750, step=2),
    unit="tosses",
    reveal=what_it_is_worth,
    after="trial",
)

# %%
VIEWS = {
    2: "The gap looks huge from here. Bartoš's interval is well clear of 50%.",
    5: "The gap is still easy to see.",
    10: "It is getting hard to tell the studies apart.",
    25: "You could miss it now.",
    50: "This is the whole scale, from never to always. These are the very same results.",
}


def from_a_distance(step):
    reach = list(VIEWS)[step]
    return [
        VIEWS[reach],
        charts.intervals(
            {study.name: Estimate.share(study.hits, study.flips) for study in studies.STUDIES},
            title="Each study's result, with its 95% interval",
            x_label="Landed as they started (for Kerrich, heads)",
            x_format=percent,
            x_range=(0.5 - reach / 100, 0.5 + reach / 100),
            markers={"fair": 0.5},
            highlight={BARTOS.name},
        ),
    ]


lesson.explore(
    "Which view would a newspaper print? Which should a gambler look at?",
    from_a_distance,
    title="Step back",
    key="zoom",
    dials={
        "step": Slider(
            "Zoom out",
            0,
            len(VIEWS) - 1,
            start=0,
            show=lambda step: f"{50 - list(VIEWS)[step]}% to {50 + list(VIEWS)[step]}%",
        )
    },
    after="worth",
    notice="The same data look dramatic or trivial, depending on the axis. Both views are true.",
)

# %%
lesson.reveal(
    """
    > **Significant** means *hard to blame on luck*. It does not mean *large*, or *important*.

    With enough flips, even a tiny bias gives a tiny p-value. With too few, a big bias can hide. So
    always ask two questions: how sure, and how much?

    Say that an app, tried on 80,000 students, adds 0.2 marks to a test (p-value 0.005). That is
    *sure, but tiny*. A tutor, tried on six students, adds 12 marks (p-value 0.2). That is *perhaps
    large, but not sure*. Don't sack the tutor: try more students.
    """,
    key="size",
    after="zoom",
)

# %%
SMALL, LARGE = (14, 20), (50_500, 100_000)

lesson.choice(
    lambda: (
        f"Coin A gives {SMALL[0]} heads in {SMALL[1]} flips (p-value "
        f"{number(p_value(*SMALL), 2)}). Coin B gives {LARGE[0]:,} in {LARGE[1]:,} (p-value "
        f"{number(p_value(*LARGE), 3)}). What can you say?"
    ),
    "c",
    title="Two coins",
    key="two",
    level="core",
    options={
        "a": Mistake(
            "B is more bent than A, as its p-value is smaller.",
            "Takes significant to mean large",
            "Work out each coin's share of heads. Why is B's p-value so small?",
        ),
        "b": Mistake(
            "A has been shown to be fair, and B to be unfair.",
            "Takes no proof of bias for proof of fairness",
            "Could a bent coin hide in only 20 flips? *Not proven* isn't *proven fair*.",
        ),
        "c": "B seems very slightly bent. A needs more flips.",
    },
    worked="""
        B's 50.5% is strong evidence of a tiny bias. A's 70% is weak evidence, of what might be a
        big bias or none.
    """,
    after="zoom",
)


# %% [markdown]
# ## Two ways to be wrong
#
# A court can jail the innocent, or free the guilty. So can a test. When it accuses a fair coin,
# that is a **false alarm**. The share of bent coins that it catches is its **power**.

# %%
SIZES = {size: f"{size:,}" for size in (50, 500, 5_000, 50_000)}


def bent(p_heads, flips):
    rules = RULES.tweak(p_heads=p_heads)
    mega = Distribution.binomial(rules.coins, Fraction(str(rules.p_heads)))[rules.coins]
    fair = Distribution.binomial(RULES.coins)[RULES.coins]
    game = (
        "This coin is fair, so those are all false alarms."
        if p_heads == RULES.p_heads
        else f"In Flip Seven, seven heads in one throw goes from {one_in(fair)} to {one_in(mega)}."
    )
    return [
        f"With {flips:,} flips, about **{percent(caught(p_heads, flips), 0)}** of studies are "
        f"significant. {game}",
        charts.bars(
            {label: caught(p_heads, size) for size, label in SIZES.items()},
            title="Studies that would find a significant bias",
            x_label="Flips in the study",
            highlight={SIZES[flips]},
            highlight_name="Your study",
            name="Other sizes",
            y_max=1,
            height=12,
        ),
    ]


lesson.explore(
    """
    Change the rules of the coin. How far can you bend it, and still usually get past a 50-flip
    test? How many flips does it take to catch a 51% coin?
    """,
    bent,
    title="Smuggle in a bent coin",
    key="bend",
    dials={
        "p_heads": Slider("Chance of heads", 0.5, 0.75, start=0.5, step=0.01, show=percent),
        "flips": Options("Flips in the study", SIZES, start=50),
    },
    cell='lesson.explore("bend", p_heads=0.5, flips=50)',
    tweak=True,
    after="worth",
    notice=lambda: (
        f"50 flips catch a 60% coin only {percent(caught(0.6, 50), 0)} of the time, yet 50,000 "
        f"catch a 51% coin {percent(caught(0.51, 50_000), 0)} of the time."
    ),
)

# %% [markdown]
# **One done for you.** A mint tests 200 coins, of which 20 are bent. Its test has a power of 60%,
# so it catches about 60% of 20 = 12. It also accuses 5% of fair coins, and 5% of 180 is 9. So
# expect 12 + 9 = **21** alarms.

# %%
WORK, USELESS = 100, 500

lesson.number(
    f"""
    A firm tries {WORK + USELESS} new medicines, of which only {WORK} really work. Each trial has a
    power of 70%, and gives a false alarm for 5% of useless medicines. About how many of the trials
    will be significant?
    """,
    WORK * 70 // 100 + USELESS * 5 // 100,
    title="Count the alarms",
    key="alarms",
    level="core",
    asks=Count("trials", of=WORK + USELESS, also="medicines alarms significant"),
    mistakes=[
        Mistake(70, "Forgets the false alarms", "Some useless medicines will get lucky too."),
        Mistake(25, "Counts only the false alarms", "Add the ones that work, and are caught."),
        Mistake(
            100,
            "Takes false alarms from everyone",
            "Only a useless medicine can give a *false* alarm. How many are useless?",
        ),
        Mistake(125, "Takes the test to catch everything", "The power is 70%, so some are missed."),
    ],
    hint="Split them into those that work and those that don't. How many alarms from each?",
    worked="70% of 100 is 70, and 5% of 500 is 25. That makes 95, and over a quarter are false.",
    after="worth",
)

# %% [markdown] tags=["notebook-only"]
# The chart of studies comes from running the test again and again. The line with the `@` adds the
# controls. With a fair coin, every alarm is false: will more flips get rid of them? With a bent
# coin, the share of alarms is the power: what will more flips do to that?

# %%
# For students
from ipywidgets import interact


@interact(p_heads=(0.5, 0.7, 0.01), flips=[50, 200, 1000])
def run_studies(p_heads=0.5, flips=50):
    alarms = 0
    for study in range(200):
        if looks_bent(count_heads(flips, p_heads), flips):
            alarms += 1
    print(alarms, "of 200 studies rang the alarm.")


# %%
def game_with(rules=RULES):
    heads = Distribution.binomial(rules.coins, rules.p_heads)
    return [
        f"A test of 50 flips calls this coin bent **{percent(caught(rules.p_heads, 50), 0)}** of "
        f"the time. One throw is all heads {one_in(heads[rules.coins])} times.",
        charts.bars(
            heads,
            title="One throw of all the coins",
            x_label="Heads",
            name="Your coins",
            outline=Distribution.binomial(rules.coins),
            outline_name="Fair coins",
            height=12,
        ),
    ]


lesson.explore(
    """
    This card follows the `rules` in its cell. Can you find a coin that usually gets past the test,
    and yet throws all heads three times as often as a fair one? Does it help to change `coins`?
    """,
    game_with,
    title="Put the bent coin in a game",
    key="own-rules",
    cell="""
        rules = flipseven.Rules(p_heads=0.55, coins=7)
        lesson.explore("own-rules", rules)
    """,
    tweak=True,
    notebook_only=True,
    after="worth",
    notice="A small bias is multiplied once for each coin, so it matters more in a bigger throw.",
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def only_at_the_end(sides):
    return len(sides) * (abs(sides.count("H") - len(sides) / 2) > math.sqrt(len(sides)))


def counts_from_nought(sides):
    alarms = (flips for flips in range(len(sides)) if only_at_the_end(sides[: flips + 1]))
    return next(alarms, 0)


def check_first_alarm(function):
    early_run = "HHHHHHHTTTTTTT"
    for slip, name in ((only_at_the_end, "only-at-the-end"), (counts_from_nought, "from-nought")):
        if function(early_run) == slip(early_run):
            raise Miss(name)
    for sides, flips in ((early_run, 5), ("HTHTHTHT", 0), ("THTTTTTTTTH", 8), ("HHTTHHHHHHHH", 11)):
        expect(function, sides, gives=flips)


def first_alarm(sides):
    """After how many of these flips does the alarm first ring? If it never does, give 0."""
    heads = 0
    flips = 0
    # SOLUTION: for each side, update both counts, and return flips if it looks bent
    for side in sides:
        flips += 1
        if side == "H":
            heads += 1
        if looks_bent(heads, flips):
            return flips
    # END
    return 0


lesson.code(
    """
    Zed can't wait. He tries `looks_bent` after **every** flip, and stops as soon as the alarm
    rings. Write his test. `sides` is a string such as `"HHTH"`.
    """,
    first_alarm,
    title="The impatient tester",
    key="peek",
    level="stretch",
    check=check_first_alarm,
    mistakes=[
        Mistake(
            only_at_the_end,
            "Tests only at the end",
            "Zed tests after every flip. Put the `if looks_bent` inside the loop.",
            id="only-at-the-end",
        ),
        Mistake(
            counts_from_nought,
            "Is one flip short",
            "That is one too few. Count the flip before you test it.",
            id="from-nought",
        ),
    ],
    hint="In `for side in sides:`, add to `flips` and perhaps `heads`. Then try `looks_bent`.",
    worked="Each look is another chance of a false alarm, so fix the number of flips beforehand.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Once that passes, give Zed 100 perfectly fair coins. An honest test would accuse about 5 of them.
# How many will he accuse? What if he has the patience for 1,000 flips each?

# %%
# For students
accused = 0
for coin in range(100):
    sides = "".join(random.choices("HT", k=200))
    if first_alarm(sides) > 0:
        accused += 1
print("Zed accuses", accused, "of 100 fair coins.")

# %% [markdown]
# ## The detective's way
#
# A judge asks, "If the coin is fair, how odd is this evidence?" A detective asks the opposite:
# "Given this evidence, **how likely is it that the coin is fair?**" To answer that, you need a
# list of suspects, and a chance for each of them before you start.

# %%
lesson.explore(
    """
    You draw one coin from a bag. They all look alike. Flip it until you feel sure, and unmask it.
    Then try the other bag. Do three heads in a row mean as much there?
    """,
    "suspects:Suspects",
    title="Which coin is it?",
    key="suspects",
    after="trial",
    notice="""
        One flip moves the jars a little, and a surprise can move them back. With the second bag,
        the same flips leave *Fair* far ahead.
    """,
)


# %%
def heads_heavy(fair_coins, heads):
    """The chance of the heads-heavy coin after a run of heads, with one of each trick coin."""
    bag = {0.25: 1, 0.5: fair_coins, 0.75: 1}
    return Distribution({p: coins * p**heads for p, coins in bag.items()})[0.75]


def bayes_table(_):
    each = 16  # draws of each coin, so that every count is whole
    coins = {"Tails-heavy": Fraction(1, 4), "Fair": Fraction(1, 2), "Heads-heavy": Fraction(3, 4)}
    both = [int(each * p * p) for p in coins.values()]
    return [
        f"""
        That is **Bayesian updating**, and a table does it. Say that a coin from the first bag gives
        two heads. Imagine {each * len(coins)} tries.

        1. Share them out by each suspect's chance at the start, called the *prior*: {each} each.
        2. Split each row by how often that suspect gives what you saw. For the heads-heavy coin,
           ¾ × ¾ of {each} is {both[-1]}.
        3. Keep only the column that you saw.
        """,
        Grid(coins, ["Two heads", "Other"], [[n, each - n] for n in both], totals=True),
        f"""
        Of the {sum(both)} tries with two heads, {both[-1]} had the heads-heavy coin. Its chance has
        gone from 1/3 to **{both[-1]}/{sum(both)}**.

        The prior matters. Five heads running makes that coin {percent(heads_heavy(1, 5), 0)} likely
        with the first bag, but only {percent(heads_heavy(98, 5), 0)} with the second. The p-value
        is {number(p_value(5, 5))} both times. So a p-value can't be the chance that a coin is fair.
        """,
    ]


lesson.reveal(bayes_table, key="bayes", after="suspects")

# %% [markdown] tags=["notebook-only"]
# Here is the detective's whole method, on the flips of your latest coin. Each kind of coin is known
# by its chance of heads. Will it agree with the jars? Then put in 98 fair coins, and see which kind
# leads.

# %%
# For students
bag = {0.25: 1, 0.5: 1, 0.75: 1}  # how many coins there are of each kind
seen = lesson.my("suspects") or "HHTH"

weights = {}
for kind in bag:
    fit = kind ** seen.count("H") * (1 - kind) ** seen.count("T")
    weights[kind] = bag[kind] * fit

for kind in bag:
    print("The", kind, "coin:", round(weights[kind] / sum(weights.values()), 3))

# %%
ILL, WELL = 20, 980
FOUND, SCARED = ILL * 90 // 100, WELL * 5 // 100

lesson.fill(
    """
    Doctors test 1,000 people for an illness that 2% of them have. The test is positive for 90% of
    those who are ill, and for 5% of those who are well. Fill in the counts that you expect.
    """,
    Grid(
        ["Is ill", "Is well"],
        ["Positive", "Negative"],
        [[FOUND, ILL - FOUND], [SCARED, WELL - SCARED]],
        totals=True,
        given=["Total, Total"],
    ),
    title="The doctor's table",
    key="screening",
    level="core",
    mistakes=[
        Mistake(
            ("Is well, Positive", 50),
            "Takes false alarms from everyone",
            "That is 5% of everyone. Take 5% of those who are *well*.",
        ),
        Mistake(
            ("Is ill, Positive", 900), "Ignores the prior", "That is 90% of everyone. Who is ill?"
        ),
    ],
    hint="Start with the two row totals: how many are ill, and how many are well?",
    worked=f"90% of the {ILL} who are ill is {FOUND}. 5% of the {WELL} who are well is {SCARED}.",
    after="suspects",
)

# %%
lesson.number(
    "You are one of those 1,000, and your test is positive. How likely is it that you are ill?",
    Fraction(FOUND, FOUND + SCARED),
    title="Should you worry?",
    key="positive",
    level="core",
    mistakes=[
        Mistake(
            Fraction(9, 10),
            "Reverses the condition",
            "That is the chance of a positive test, if you are ill. What do you *know*?",
        ),
        Mistake(
            Fraction(19, 20),
            "Reads the p-value as the chance that the null is true",
            "5% of well people test positive, but there are a lot of them. Use your table.",
        ),
        Mistake(
            Fraction(ILL, 1000), "Ignores the evidence", "That was your chance before the test."
        ),
        Mistake(
            Fraction(FOUND, SCARED),
            "Divides by the other part, not the whole",
            "Divide by *everyone* who tested positive.",
        ),
    ],
    hint="Keep only the Positive column. What share of it is ill?",
    worked=f"""
        {FOUND} of the {FOUND + SCARED} positives are ill: about
        {percent(FOUND / (FOUND + SCARED), 0)}. The illness is rare, so most alarms are false.
    """,
    after="suspects",
)

# %%
BAG = Distribution({"fair": 9 * Fraction(1, 2) ** 3, "two heads": 1})

lesson.number(
    """
    A bag holds nine fair coins, and one with heads on both sides. You take one without looking, and
    flip three heads running. What is the probability that you have the two-headed coin?
    """,
    BAG["two heads"],
    title="The two-headed coin",
    key="trick",
    level="stretch",
    mistakes=[
        Mistake(Fraction(1, 10), "Ignores the evidence", "That was the chance before you flipped."),
        Mistake(
            Fraction(7, 8),
            "Reads the p-value as the chance that the null is true",
            "A fair coin does this 1 time in 8, but there are nine of them. Count the bag in.",
        ),
        Mistake(Fraction(8, 9), "Ignores the prior", "That would be right with *one* fair coin."),
    ],
    hint="Make a table of 80 tries. How often do you get three heads, and from which coins?",
    worked=f"""
        In 80 tries you expect the trick coin 8 times, and it always gives three heads. Of the 72
        fair draws, 9 do. So it is 8 out of 8 + 9, or {BAG["two heads"]}: still under a half.
    """,
    after="suspects",
)

# %% [markdown]
# ## Sum up the case

# %%
lesson.exit_ticket(
    (
        """
        A headline says, "Coin tosses are significantly unfair!" Write a better one, and say what
        was misleading.
        """,
        f"""
        For example, "Coins land as they started {percent(SAME_SIDE)} of the time". Readers take
        "significantly" to mean a lot, but it only says that luck is a poor explanation.
        """,
    ),
    (
        "50 flips of a coin give a p-value of 0.48. Does that show that it is fair? Why?",
        "No. The result fits a fair coin, but 50 flips would usually miss a small bias too.",
    ),
    after="zoom",
)

# %%
lesson.practice(after="suspects")

# %%
lesson.guide(
    aims=[
        "Test a claim by simulating the null hypothesis, and say what a p-value means.",
        "Tell a significant effect from a large one, and no evidence from no effect.",
        "In the second period, count false alarms and misses, and update a chance with a table.",
    ],
    materials=[
        "One large coin for each student.",
        "A device for each student, or the worksheet.",
        "For a class file: a shared spreadsheet with a column of H and T for each student. Save it "
        "as CSV or xlsx, and send it to the class. Students can also just type their own flips.",
    ],
    plan=[
        Core(2, "Predict", "Don't give a view. Ask how they would check a coin.", ["found"]),
        Core(9, "Play", "50 flips each, started heads up and caught.", ["evidence"]),
        Core(
            12,
            "How sure?",
            "The trial, and what a p-value means. Work through Jo's example together.",
            ["trial", "dots", "meaning"],
        ),
        Core(8, "How much?", "A tiny p-value, and a tiny effect.", ["worth", "zoom", "two"]),
        Core(4, "Discuss", "Ask who got a significant result. Is their coin bent?"),
        Core(5, "Exit ticket", "It is at the foot of the page, and needs only the core.", ["exit"]),
        (10, "Pool", "Put the whole class's flips on trial, and compare the published studies."),
        (12, "Two ways to be wrong", "Second period. Smuggle in a bent coin, and count alarms."),
        (25, "The detective's way", "The two bags, the worked table, and then their own table."),
        (13, "Practise", "Fresh questions, then download the hand-in."),
    ],
    wrong=[
        (
            '"The p-value is the chance that the coin is fair."',
            "Ask which coin made the dots. Then show the two bags: same flips, different chances.",
        ),
        (
            '"Mine was significant, so my coin is bent."',
            "Ask how many people ran the test. Have them flip the same coin 50 more times.",
        ),
        (
            '"Ours was not significant, so the big study is wrong."',
            lambda: (
                f"A class's 1,500 flips would detect a {percent(SAME_SIDE)} coin only "
                f"{percent(caught(SAME_SIDE, 1500), 0)} of the time."
            ),
        ),
        (
            '"None of the dots got there, so the p-value is 0."',
            "1,000 repeats can only show that it is small. The exact value is tiny, but not zero.",
        ),
    ],
    discussion=[
        (
            "We all started heads up. If we got too many heads, what two things could explain it?",
            "A bias to heads, or to the starting side. A random start would separate them.",
        ),
        (
            "At Berkeley, one student started on heads and one on tails. Why did they differ?",
            "We can't tell. Tosser and starting side are confounded, and luck plays a part too.",
        ),
        (
            "Should football stop using a coin toss?",
            "The effect is tiny, and it goes if the caller can't see which side starts on top.",
        ),
    ],
    support=[
        "Build a pile by hand: each student adds a sticky note for their heads in ten flips.",
        'Give the frame "If the coin were fair, a result this far from half would happen …".',
        "Teach only the core, which has two ideas: how sure, and how much. Or leave out *The "
        "two-headed coin*.",
    ],
    extension=[
        "The notebook counts false alarms and power in Python, and shows what peeking does.",
        "Find the *z*-score of Bartoš's result. A fair count has standard deviation √*n* ÷ 2 "
        f"(answer: {number((2 * BARTOS.hits - BARTOS.flips) / math.sqrt(BARTOS.flips), 1)}).",
        "The bias varied from person to person in that study. Our test treats all flips as alike. "
        "How might you allow for that?",
        "Design a test of coins that are spun on a table. Fix the number of spins beforehand.",
    ],
    sources=[
        "J. E. Kerrich, *An Experimental Introduction to the Theory of Probability* (1946).",
        "Priscilla Ku and Janet Larwood, 40,000 tosses for David Aldous at Berkeley (2009).",
        "F. Bartoš and others, *Fair coins tend to land on the same side they started*, "
        f"arXiv:2310.04153 (2023). Its public data files sum to {BARTOS.hits:,}.",
        "P. Diaconis, S. Holmes and R. Montgomery, *Dynamical bias in the coin toss*, SIAM Review "
        "49 (2007).",
    ],
)

# %%
lesson.worksheet(
    "Is a real coin exactly 50–50? You need one coin and a calculator.",
    Question(
        "Predict: 30 people each flip a fair coin 50 times. How many get exactly 25 heads?",
        lambda: f"Only about {round(30 * Distribution.binomial(50)[25])}, on average.",
        lines=1,
    ),
    "Flip your coin 50 times. Start it heads up every time, and catch it. Count the heads.",
    Table(
        "My flips",
        ["Flips", *(f"{n + 1}–{n + 10}" for n in range(0, 50, 10)), "Total"],
        [["Heads", *[""] * 6]],
    ),
    """
    A **p-value** is how often a fair coin would land at least as far from half as yours did. Below
    0.05, a result is called **significant**.
    """,
    Table(
        "A fair coin, flipped 50 times",
        ["Distance from 25 heads", *map(str, range(1, 11))],
        [["p-value", *(f"{number(p_value(25 + gap, 50), 3)}" for gap in range(1, 11))]],
    ),
    Question(
        "Find your p-value (exactly 25 heads gives 1). What can you conclude?",
        f"Significant at {FAR} or more from 25. A larger p-value doesn't show that it is fair.",
    ),
    Use("dots"),
    Use("meaning"),
    Question(
        f"""
        Bartoš and others (2023) counted {BARTOS.hits:,} of {BARTOS.flips:,} flips landing on the
        side that started on top. Our test gives a p-value of {p_of(BARTOS)}. What
        percentage landed that way? Is the effect significant? Is it large?
        """,
        f"{percent(SAME_SIDE)}. It is highly significant, but small.",
    ),
    Use("two"),
    Use("screening"),
    Use("positive"),
    Use("exit"),
)
