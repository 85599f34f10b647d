# %% [markdown]
# **For teachers.** Students hunt for a way of calling that beats the others, and find why none can.

# %%
import random
from fractions import Fraction
from itertools import product

from flipkit import flipseven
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
    Use,
    count_of,
    expect,
    expect_like,
    number,
)
from flipkit.probability import Distribution, charts, percent

lesson = Master(
    "Does your call matter?",
    number=1,
    teaser="Heads or tails? Everyone has a system. Put four of them in a race.",
    misconception="Chance can be steered",
    minutes=75,
    unit="How luck behaves",
    order=10,
    paths=["Ages 12 to 13", "Ages 14 to 16", "Computing classes"],
    standards={
        "Common Core": "7.SP.C.5, 7.SP.C.6",
        "GCSE (England)": "P1 in part, P2, P3",
        "AP Statistics": "2.3, 2.4",
    },
    light=True,
)

# %%
# The figures that the lesson quotes are worked out from these rules.
RULES = flipseven.Rules()
BENT = RULES.tweak(p_heads=0.7)


def first_flip(call, rules=RULES):
    """The exact chance of each number of matches in a first flip."""
    heads = Distribution.binomial(rules.coins, Fraction(str(rules.p_heads)))
    return heads if call == "heads" else heads.map(lambda count: rules.coins - count)


FAIR = first_flip("heads")
AVERAGE = number(FAIR.mean)

# %% [markdown]
# Every turn of Flip Seven starts the same way. You call **heads** or **tails**, you throw seven
# coins, and you count how many **match** your call.
#
# It is the first choice in the game, and people have strong feelings about it. Can a good call
# get you more matches?

# %%
lesson.explore(
    "Take five throws. Try to get as many matches as you can.",
    "throws:FirstThrows",
    title="Make your call",
    key="throws",
    notice="Students learn what a match is. Watch for those who switch calls after a bad throw.",
)

# %% [markdown] tags=["notebook-only"]
# ### A throw in Python
#
# Here a throw is a list of coins. Will it be the same list each time? Run the cell a few times with
# **Shift + Enter**. Then change the `7` on the last line.

# %%
# For students
import random


def flip_coins(how_many):
    coins = []
    for _ in range(how_many):
        coins.append(random.choice(["heads", "tails"]))
    return coins


flip_coins(7)

# %% [markdown] tags=["notebook-only"]
# `count` finds the matches. Check it by eye, and then change the call.

# %%
# For students
call = "heads"
coins = flip_coins(7)
print(coins)
print("Matches:", coins.count(call))

# %% [markdown]
# ## Everyone has a system
#
# Did you stick with one side? Did you switch after a bad throw? Here are four players who are
# sure that they have it worked out.
#
# - **Hattie** always calls heads.
# - **Theo** always calls tails, because "tails never fails".
# - **Stella** calls whichever side came up most in her last throw. That side is *hot*.
# - **Dev** calls whichever side came up least. That side is *due*.

# %%
BACKED = {"hattie": "Hattie", "theo": "Theo", "stella": "Stella", "dev": "Dev", "nobody": None}

lesson.predict(
    "They each throw fair coins thousands of times. Whose system is best at getting matches?",
    f"No system is better. Each averages {AVERAGE} matches in the long run.",
    title="Pick the best system",
    key="system",
    options={
        "hattie": "Hattie, who always calls heads",
        "theo": "Theo, who always calls tails",
        "stella": "Stella, who calls the side that's hot",
        "dev": "Dev, who calls the side that's due",
        "nobody": "None of them has a better system",
    },
    reveal=lambda guess: (
        f"You are backing **{BACKED[guess] or 'nobody'}**. No answer yet: first, some evidence."
    ),
)

# %% [markdown]
# ## Try it with real coins
#
# Find a partner and seven coins. Take turns: **say your call out loud**, shake, throw and count
# your matches. Use any system you like, but try each call at least once.

# %%
lesson.explore(
    "Record your own throws here. Does one call seem to be working better for you?",
    "throws:PairTally",
    title="Ten throws each",
    key="pairs",
    after="system",
    notice="""
        Most students will see one call ahead, and they will disagree about which. Pooled, the two
        calls give much the same hill, though luck can still leave their averages 0.3 apart.
    """,
)

# %% [markdown] tags=["notebook-only"]
# `lesson.my` hands your own throws to Python. Which call has the better average? Decide, and then
# run the cell. Add a line that prints your best throw, `max(scores)`.

# %%
# For students
my_throws = lesson.my("pairs")
for call in ["heads", "tails"]:
    scores = my_throws[call]
    if len(scores) > 0:
        print(call, scores, "average", round(sum(scores) / len(scores), 2))

# %%
lesson.pool("heads", "First flips, calling heads", "tally", "Matches", exact=lambda _: FAIR)
lesson.pool("tails", "First flips, calling tails", "tally", "Matches", exact=lambda _: FAIR)

# %% [markdown]
# Ask the pair next to you which call is winning. Do you agree? Ten throws isn't many, but your
# whole class has thrown hundreds.

# %%
lesson.share()

# %% [markdown] tags=["notebook-only"]
# `lesson.pooled` gives a tally from each student. Will the class's two averages be further apart
# than yours, or closer together? Run it again as more throws come in.

# %%
# For students
for call in ["heads", "tails"]:
    scores = []
    for tally in lesson.pooled(call):
        for matches, times in tally.items():
            scores += [matches] * times
    if len(scores) > 0:
        print(call, len(scores), "throws, average", round(sum(scores) / len(scores), 2))

# %% [markdown]
# ## The race
#
# A computer can throw all day. Let's give each of our four players their own seven coins.

# %%
lesson.explore(
    "Run three short races. Then keep one going for 10,000 throws.",
    "race:Race",
    title="Race the systems",
    key="race",
    cell="""
        rules = flipseven.Rules(coins=7, p_heads=0.5)
        lesson.explore("race", rules=rules)
    """,
    after="system",
    notice=f"""
        Short races have clear winners, but the winner keeps changing. As a race goes on, all four
        close in on {AVERAGE}. Someone still leads at the end, by a sliver, and that is luck too.
    """,
)


# %%
def after_the_race(you):
    backed, finish = BACKED[you["system"]], (you.get("race") or {}).get("standard")
    opening = f"You backed {backed}." if backed else "You backed nobody, and you were right."
    seen = finish and (
        f"In your long race, the best average was {number(max(finish.values()), 2)} and the worst "
        f"was {number(min(finish.values()), 2)}."
    )
    return [
        f"{opening} **No system is better**. {seen or ''} "
        f"With seven fair coins, all four are heading for {AVERAGE}.",
        """
        Yet short races *did* have winners, often by a long way. That is how luck fools us. It
        hands someone a win, and they give the credit to their system.
        """,
    ]


lesson.reveal(after_the_race, key="verdict", after=("system", "race"))

# %% [markdown] tags=["notebook-only"]
# ### The race in Python
#
# A system is a function: it looks at the last throw, and gives a call. What will Stella call here?
# Run it, and then change one coin so that she changes her mind.


# %%
# For students
def stella(last):
    if last.count("heads") > last.count("tails"):
        return "heads"
    return "tails"


stella(["tails", "heads", "tails", "tails", "heads", "heads", "tails"])

# %% [markdown] tags=["notebook-only"]
# This is one lane of the race: call, throw, count, and go round again. How high do you think Stella
# can average in ten throws? Run it until she has a lucky day.


# %%
# For students
def average_matches(system, throws):
    total = 0
    last = flip_coins(7)
    for _ in range(throws):
        call = system(last)
        last = flip_coins(7)
        total += last.count(call)
    return total / throws


average_matches(stella, 10)

# %% [markdown] tags=["notebook-only"]
# `@interact` puts a menu on a function. These five runners all use the *same* system, so will they
# tie? Choose more throws, and watch the gaps.

# %%
# For students
from ipywidgets import interact


@interact(throws=[10, 100, 1000, 5000])
def five_stellas(throws):
    for runner in range(1, 6):
        print("Stella", runner, "averages", average_matches(stella, throws))


# %%
# Any system passes, so long as it always gives a call and uses both.
def check_my_system(system):
    every_throw = product(["heads", "tails"], repeat=RULES.coins)
    calls = [system(list(each)) for each in every_throw for _ in range(10)]
    if None in calls:
        raise Miss("no-call")
    if any(each not in ("heads", "tails") for each in calls):
        raise Miss("not-a-call")
    if len(set(calls)) == 1:
        raise Miss("one-call")


def my_system(last):
    """Look at the last throw, a list of seven coins, and give "heads" or "tails"."""
    call = "heads"
    # SOLUTION: use if to change the call after some throws
    if last.count("tails") >= 5:
        call = "tails"
    elif last[0] != last[6]:
        call = last[6]
    # END
    return call


lesson.code(
    """
    Can you do better than Stella? Invent any system that sometimes calls heads and sometimes
    tails. `last[0]` is the first coin of the last throw, and `last.count("tails")` counts its
    tails.
    """,
    my_system,
    title="Invent a system",
    key="invent",
    level="easy",
    check=check_my_system,
    mistakes=[
        Mistake(
            lambda last: "tails" if last[0] == "tails" else None,
            "Gives no call after some throws",
            "After some throws it gives no call. Keep `return call` at the end, outside the `if`.",
            id="no-call",
        ),
        Mistake(
            lambda last: last[0][0].upper(),
            "Gives something that is not a call",
            'A call is `"heads"` or `"tails"`, spelled just like that.',
            id="not-a-call",
        ),
        Mistake(
            lambda last: "heads",
            "Always makes the same call",
            "It always makes the same call, like Hattie or Theo. Can your `if` go both ways?",
            id="one-call",
        ),
    ],
    hint='Start with `if last[0] == "tails":`, and under it put `call = "tails"`.',
    worked="That is a system, and it always has a call ready. Now see how it does.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# What will your system average? Say a number first. Then make the race 10,000 throws long.

# %%
# For students
print("In the race, you backed:", lesson.my("system"))
print("Your system:", average_matches(my_system, 10))
print("Stella's:", average_matches(stella, 10))

# %% [markdown]
# ## Would the other call have helped?


# %%
def same_either_way(guess):
    ties = FAIR.chance(lambda heads: heads == RULES.coins - heads)
    opening = "Yes!" if guess == 100 * ties else f"Not {guess}."
    return f"""
        {opening} It happens **{number(100 * ties)} times**. Seven is odd, so the coins can't split
        evenly. If heads matches 5, tails would have matched 2.

        So your call changes your score on *every single throw*. How can it matter every time, and
        still not matter?
    """


lesson.predict(
    """
    After each throw, you check what the *other* call would have scored. In 100 throws, about how
    many times will it be the same number of matches as yours?
    """,
    "Never. The two calls' matches add up to 7, which is odd, so they can't be equal.",
    title="What if you had switched?",
    key="same",
    slider=Slider("Throws where both calls score the same", 0, 100, start=50, step=5),
    unit="throws",
    reveal=same_either_way,
    after="race",
)

# %%
lesson.explore(
    """
    Turn some coins, and watch the twin. Can you build a throw that is good for heads, whose twin
    is *not* just as good for tails? Try at least three.
    """,
    "throws:Twins",
    title="Every throw has a twin",
    key="twins",
    after="same",
    notice="It can't be done. Heads scores on any throw just what tails scores on its twin.",
)

# %%
lesson.reveal(
    """
    It can't be done. And with fair coins, a throw and its twin are **equally likely**. For every
    way that heads can get lucky, there is a way for tails to get just as lucky.

    > Your call changes **what happens** on one throw. It doesn't change **the chances**.

    A *probability* is the share of the time that something happens in the long run. It goes from 0
    (never) to 1 (certain): near 0 is unlikely, near 1 is likely, and 1/2 is as likely as not. Each
    fair coin matches your call with probability 1/2, whatever you call.
    """,
    key="why",
    after="twins",
)

# %% [markdown] tags=["notebook-only"]
# This loop takes the throw that you built, and turns over every coin. Will the two counts agree?
# Put a throw of your own on the first line, such as `"HHHHHHT"`.

# %%
# For students
sides = lesson.my("twins")
twin = ""
for side in sides:
    if side == "H":
        twin += "T"
    else:
        twin += "H"
print(sides, "has", sides.count("H"), "heads. Its twin", twin, "has", twin.count("T"), "tails.")

# %%
SHARE_MISTAKES = [
    Mistake(
        lambda scores, least: sum(each >= least for each in scores),
        "Gives a count for a share",
        "That is how many there are. For a share, divide by `len(scores)`.",
        id="count-for-share",
    ),
    Mistake(
        lambda scores, least: sum(each > least for each in scores) / len(scores),
        "Leaves out the boundary",
        "A score of exactly `least` counts too. Compare with `>=`.",
        id="leaves-out-boundary",
    ),
]


def check_share(function):
    for mistake in SHARE_MISTAKES:
        if function([5, 2, 6, 5, 3], 5) == mistake.answer([5, 2, 6, 5, 3], 5):
            raise Miss(mistake.id)
    expect(function, [5, 2, 6, 5, 3], 5, gives=3 / 5)
    expect(function, [1, 7, 2, 0], 3, gives=1 / 4)
    expect(function, [4, 4], 6, gives=0)


def share_at_least(scores, least):
    """The share of these scores that are `least` or more, from 0 to 1."""
    # SOLUTION: count the scores that are big enough, then return their share
    found = 0
    for score in scores:
        if score >= least:
            found += 1
    return found / len(scores)
    # END


lesson.code(
    """
    A probability is a share in the long run, so let's measure one. Use a `for` and an `if`, as the
    twin did. `share_at_least([6, 2, 3, 1], 5)` should give 0.25.
    """,
    share_at_least,
    title="Measure a probability",
    key="measure",
    check=check_share,
    mistakes=SHARE_MISTAKES,
    hint="Start a count at 0, add 1 for each big score, and divide by `len(scores)` at the end.",
    worked="It turns a list of throws into a number from 0 to 1.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# How often does a throw get six matches or more? Guess, and then try your function on 5,000 throws.
# Does calling tails change it?

# %%
# For students
scores = []
for _ in range(5000):
    scores.append(flip_coins(7).count("heads"))
share_at_least(scores, 6)

# %% [markdown]
# ## Your turn

# %%
lesson.reveal(
    """
    **Three worked examples.**

    - You call heads, and six of the seven coins land tails. That leaves 7 − 6 = **1 match**.
    - A fair die has just rolled two sixes. It has no memory, and its six faces are still equally
      likely. So the probability of another six is still **1/6**.
    - Jo wins three games of snakes and ladders out of four in her lucky socks. Ask: *could luck
      alone do that?* In so few games it often does, so **that is no proof**.
    """,
    key="examples",
    after="race",
)

# %%
lesson.number(
    "You call **tails** and throw seven coins. Two of them land heads. How many matches is that?",
    RULES.coins - 2,
    title="Count the matches",
    key="count",
    level="easy",
    asks=Count("matches", of=RULES.coins, also="coins tails t match show", never="heads"),
    mistakes=[
        Mistake(2, "Counts heads whatever the call", "That counts the heads. What did you call?")
    ],
    hint="Picture all seven coins. Two show heads. What do the others show?",
    worked="The other 7 − 2 = 5 coins show tails, which is your call.",
    after=(),
)

# %%
lesson.number(
    """
    A fair coin has landed heads three times running. Dev calls tails. What is the probability that
    the next flip matches his call? Give a fraction, a decimal or a percentage.
    """,
    Fraction(str(RULES.p_heads)),
    title="After a streak",
    key="streak",
    level="core",
    mistakes=[
        Mistake(
            1,
            "Thinks that tails is due",
            "A 1 means certain. What would stop another head?",
            id="tails-due",
        ),
        Mistake(
            Fraction(15, 16),
            "Thinks that tails is due",
            "Four heads running is rare, but three have already happened. Only one flip is left.",
            id="tails-due",
        ),
        Mistake(
            Fraction(3, 4),
            "Thinks that tails is due",
            "That makes tails more likely than before. How would the coin know what it did?",
            id="tails-due",
        ),
        Mistake(
            Fraction(1, 4),
            "Thinks that heads is hot",
            "That makes tails less likely than before. Has anything about the coin changed?",
        ),
        Mistake(
            Fraction(1, 16),
            "Gives the chance of the whole run",
            "That is the chance of all four flips, before any is made. Only one flip is left.",
        ),
    ],
    hint="Imagine that a friend walks in now, and hasn't seen those flips. What would they say?",
    worked="The coin has no memory. Its two sides are still equally likely, so it is 1/2.",
    after="race",
)

# %%
lesson.choice(
    """
    In ten throws each, Theo averages 4.1 matches and Hattie averages 3.2. "That proves tails is
    better!" says Theo. What is the best reply?
    """,
    "b",
    title="Theo's proof",
    key="proof",
    level="core",
    options={
        "a": Mistake(
            "He's right, because the numbers show it.",
            "Trusts a small sample",
            "Run a few more short races. How big do the gaps get, and who wins?",
        ),
        "b": "Luck often makes a gap like that in ten throws.",
        "c": Mistake(
            "Hattie is now due to win the next ten.",
            "Thinks that luck evens itself out",
            "The coins don't know that Hattie is behind. Why would they favour her?",
        ),
        "d": Mistake(
            "Someone miscounted, as fair coins would tie.",
            "Expects equal chances to give equal results",
            "Your races used fair coins. How many of them ended with everyone level?",
        ),
    },
    worked=lambda: (
        "Two players with the same chances end ten throws at least that far apart "
        f"{percent((FAIR.sum_of(10) - FAIR.sum_of(10)).chance(lambda gap: abs(gap) >= 9), 0)} of "
        "the time. Theo needs far more throws to make his case."
    ),
    after="race",
)

# %% [markdown]
# ## How many should you expect?
#
# You can't say what one throw will do. But you can say roughly what hundreds will do.
#
# > expected count = probability × number of goes
#
# **Worked example.** A fair spinner has five equal slices, and two are gold. So gold has a
# probability of 2/5. In 200 spins, expect 2/5 × 200 = **80 golds**. You might well get 74 or 85.

# %%
lesson.number(
    """
    In a board game, you escape from jail by rolling **a five or a six** on one fair die. In {rolls}
    rolls, how many escapes would you expect?
    """,
    lambda rolls: Fraction(2, 6) * rolls,
    numbers={"rolls": [60, 90, 120, 150, 180]},
    title="Out of jail",
    key="escapes",
    asks=lambda rolls: Count("escapes", of=rolls, also="rolls"),
    mistakes=[
        Mistake(
            lambda rolls: Fraction(rolls, 6),
            "Counts only one face",
            "That is how many sixes to expect. How many faces get you out?",
        ),
        Mistake(
            lambda rolls: Fraction(rolls, 2),
            "Takes every result to be equally likely",
            "You escape or you don't, but are those equally likely? Count the faces.",
        ),
        Mistake(
            Fraction(2, 6),
            "Gives a probability for a count",
            "That is the probability. How many of the {rolls} rolls does it come to?",
        ),
    ],
    hint="First find the probability of an escape. Then multiply it by the number of rolls.",
    worked=lambda rolls: f"Two of the six faces get you out: 2/6 × {rolls} = {rolls // 3}.",
    after="race",
)

# %% [markdown]
# It works backwards, too. If you don't know a probability, have lots of goes and find the share.
# That is called a **relative frequency**.
#
# **Worked example.** A bus was late on 12 days out of 80. The probability that it is late is about
# 12 ÷ 80 = **0.15**, so it is unlikely. More days would give a better estimate.

# %%
lesson.number(
    """
    A video game won't tell you the chance of finding a gem in a chest. You open 200 chests: {gems}
    hold a gem, and the rest are empty. Estimate the probability of a gem.
    """,
    lambda gems: Fraction(gems, 200),
    numbers={"gems": [48, 56, 60, 64, 70]},
    title="The secret chance",
    key="gems",
    mistakes=[
        Mistake(
            Fraction(1, 2),
            "Takes every result to be equally likely",
            "A chest has a gem or it doesn't. But did those happen equally often?",
        ),
        Mistake(
            lambda gems: Fraction(gems, 200 - gems),
            "Divides hits by misses",
            "That compares gems with empty chests. Compare them with *all* of the chests.",
        ),
        Mistake(
            lambda gems: Fraction(gems, 100),
            "Reads a count as a percentage",
            "That would be {gems} out of 100. How many chests did you open?",
        ),
    ],
    hint="Divide the number of gems by the number of chests.",
    worked=lambda gems: (
        f"{gems} ÷ 200 = {gems / 200}. Another 200 chests would give a share near it."
    ),
    after="race",
)

# %%
lesson.number(
    """
    You throw seven fair coins 280 times, always calling heads. How many of those throws would you
    expect to give **four or more** matches?
    """,
    280 * FAIR.at_least(4),
    title="Four or more",
    key="majority",
    level="stretch",
    asks=Count("throws", of=280, also="goes tries"),
    mistakes=[
        Mistake(
            160,
            "Reads four of seven coins as a chance of 4/7",
            "4/7 is a share of the *coins*. You need a share of the *throws*. Think about twins.",
        ),
        Mistake(
            FAIR.at_least(4),
            "Gives a probability for a count",
            "That is a probability. How many of the 280 throws does it come to?",
        ),
    ],
    hint="If a throw has four or more heads, how many heads can its twin have?",
    worked="""
        In each pair of twins, exactly one has four or more heads. So the probability is 1/2, and
        half of 280 is 140. You would seldom get *exactly* 140, but you should be near it.
    """,
    after="twins",
)


# %%
# The usual mistakes in the next coding question, and its check.
def ignores_the_call(call):
    return sum(random.random() < 0.5 for _ in range(7)) if call == "heads" else 0


def flips_once(call):
    return 7 * (random.choice(["heads", "tails"]) == call)


def picks_a_count(call):
    return random.randint(0, 7)


def check_throw(throw):
    usual = {
        "flips-once": Distribution.uniform([0, 7]),
        "picks-a-count": Distribution.uniform(range(8)),
        "ignores-the-call": Distribution.uniform([0]),
    }
    expect_like(lambda: throw("heads"), first_flip("heads"), unlike=usual)
    expect_like(lambda: throw("tails"), first_flip("tails"), unlike=usual)


# %%
def throw(call):
    """Flip seven coins, and count those that match the call: "heads" or "tails"."""
    matches = 0
    for _ in range(7):
        # SOLUTION: flip one coin, and count it if it matches
        if random.choice(["heads", "tails"]) == call:
            matches += 1
        # END
    return matches


lesson.code(
    """
    Now count the matches as the coins land, with no list. You will need
    `random.choice(["heads", "tails"])`, which flips one coin.
    """,
    throw,
    title="Build the throw yourself",
    key="throw",
    level="core",
    setup="import random",
    check=check_throw,
    mistakes=[
        Mistake(
            flips_once,
            "Flips once for all seven coins",
            "You only ever get 0 or 7. Each coin needs its own flip, *inside* the loop.",
            id="flips-once",
        ),
        Mistake(
            picks_a_count,
            "Takes every count to be equally likely",
            "Your 7s come up as often as your 3s. Did they with real coins? Flip each coin.",
            id="picks-a-count",
        ),
        Mistake(
            ignores_the_call,
            "Never matches one of the calls",
            "For one call, you always get 0. Compare each coin with `call`, and check spellings.",
            id="ignores-the-call",
        ),
    ],
    hint="In the loop, flip one coin. If it equals `call`, add 1 to `matches`.",
    worked="It behaves just like seven fair coins, for both calls.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Now run your own experiment. Change `throws` and the call, and run it a few times.

# %%
# For students
throws = 10
total = 0
for _ in range(throws):
    total += throw("heads")
print("Average:", total / throws)

# %% [markdown]
# ## Bend the coins
#
# So far, every coin has been fair. Game designers ask *what if?* What if they weren't?

# %%
DOUBLE = {call: percent(first_flip(call, BENT)[2]) for call in ("heads", "tails")}
WHY_TAILS = f"""
    A Double needs *few* matches, so you want the side that comes up *less*. Calling tails gets a
    Double in **{DOUBLE["tails"]}** of throws. Calling heads gets one in only **{DOUBLE["heads"]}**.
"""

lesson.predict(
    f"""
    These coins land heads {percent(BENT.p_heads)} of the time. To win, you need a Double:
    **exactly two** matches. What do you call?
    """,
    f"Tails. It gives a Double {DOUBLE['tails']} of the time, and heads {DOUBLE['heads']}.",
    title="A trick set of coins",
    key="bent",
    options={"heads": "Heads", "tails": "Tails", "no-difference": "It still makes no difference"},
    reveal={
        "heads": ["Heads gets more matches, but more isn't what you need.", WHY_TAILS],
        "tails": ["Well spotted.", WHY_TAILS],
        "no-difference": ["This time it does.", WHY_TAILS],
    },
    after="race",
)


# %%
def both_calls(p_heads, need):
    rules = RULES.tweak(p_heads=p_heads)
    odds = {call: first_flip(call, rules) for call in ("heads", "tails")}
    heads, tails = odds["heads"][need], odds["tails"][need]
    advice = "Call either" if heads == tails else "Call heads" if heads > tails else "Call tails"
    return [
        f"**{advice}.** Exactly {count_of(need, 'match', 'matches')}: "
        f"{percent(heads)} if you call heads, {percent(tails)} if you call tails.",
        charts.grouped_bars(
            {f"Call {call}": chances for call, chances in odds.items()},
            title="The chance of each number of matches",
            x_label="Matches",
            y_max=0.5,
            height=12,
        ),
    ]


lesson.explore(
    "When does your call matter most? Is there a setting where it doesn't matter at all?",
    both_calls,
    title="Bend them yourself",
    key="bend",
    dials={
        "p_heads": Slider("Chance of heads", 0.1, 0.9, start=0.7, step=0.05, show=percent),
        "need": Options("Matches you need", {count: str(count) for count in RULES.goals}, start=2),
    },
    cell='lesson.explore("bend", p_heads=0.7, need=2)',
    tweak=True,
    after="bent",
    notice="""
        The two hills are always mirror images, and they coincide only at 50%. At any other setting
        a throw and its twin are no longer equally likely, so the call becomes a real decision.
    """,
)

# %% [markdown]
# ## In your own words

# %%
lesson.exit_ticket(
    (
        'A friend says, "I always call tails, and I won yesterday, so it works." What do you say?',
        """
        One win is too little evidence: luck makes winners in short runs. With fair coins both calls
        have the same chances, which many throws would show.
        """,
    ),
    (
        "When *would* your call matter? Give an example.",
        "When the coins are biased: call the likelier side for many matches, the other for few.",
    ),
    after="race",
)

# %%
lesson.practice()

# %%
lesson.guide(
    aims=[
        "Describe a probability as a number from 0 to 1 that gives a long-run share.",
        "Explain by symmetry why no way of calling fair coins beats another.",
        "Work out an expected count from a probability, and estimate a probability from a count.",
        "Tell a lucky result from a better method, by asking how many trials there were.",
    ],
    materials=[
        "Seven coins and a cup for each pair. Two-colour counters work too.",
        "A device for each student, or the worksheet.",
        "The Class page on the projector, to pool predictions and throws.",
    ],
    plan=[
        Core(
            5,
            "Predict",
            "Five throws on screen, then a prediction. Don't give a view.",
            ["throws", "system"],
        ),
        Core(10, "Play", "Pairs throw real coins. Ask who has a winning call.", ["pairs"]),
        Core(11, "Explore", "The race, and then the twins.", ["race", "same", "twins"]),
        (6, "Warm up", "Count the matches, and call after a streak."),
        Core(3, "Question", "Is a lucky run a proof?", ["proof"]),
        (14, "Expected counts", "Do the spinner on the board. Then the three questions."),
        Core(2, "Predict again", "The trick coins. Take a vote first.", ["bent"]),
        (5, "Tweak a rule", "Students bend the coins themselves."),
        Core(4, "Discuss", "Show the pooled throws for each call, and the first predictions."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "Fresh questions, in class or at home."),
    ],
    wrong=[
        (
            '"Tails is working for me."',
            "Find a student for whom heads is working. Ask how both can be right.",
        ),
        (
            '"Stella won the long race, so hers is best."',
            "Ask for a show of hands on who won each student's long race, and by how much.",
        ),
        (
            '"If it is fair, they should tie."',
            "Equal chances don't give equal results. The averages get closer, but seldom meet.",
        ),
        (
            '"With bent coins, always call the likely side."',
            "Ask which box they need. The sheet rewards an exact count, not a high one.",
        ),
    ],
    discussion=[
        (
            "Your call changes your score on every throw. In what sense does it not matter?",
            "It changes the outcome, but you can't know which way. The chances are the same.",
        ),
        (
            "Why do the class's two charts look more alike than your own two piles?",
            "They hold more throws, so luck has less effect on the shares.",
        ),
        (
            "Why might a designer keep a choice that makes no difference?",
            "Calling builds suspense and makes the throw feel like your own.",
        ),
    ],
    support=[
        "Use three coins first, and lay each throw's twin beside it with three more.",
        "Have the student slide the matching coins towards them before counting.",
        "Leave out *Four or more*.",
    ],
    extension=[
        "With six coins the two calls can tie. Does that make either call better?",
        "In the notebook, set `p_heads=0.7` in the race. Predict the order of all four first.",
        "The notebook builds the race in Python. Students invent a system, and race it too.",
        "Invent a system that uses the last three throws. Does the twin argument still apply?",
    ],
)

# %%
lesson.worksheet(
    """
    In Flip Seven you call **heads** or **tails**, throw seven coins, and count how many **match**
    your call. You need a partner and seven coins. Answer the first question before you read on.
    """,
    Use("system"),
    "Call heads for ten throws, and then tails for ten. Write down your matches.",
    Table(
        "My matches",
        ["Call", *map(str, range(1, 11)), "Total"],
        [[call, *[""] * 11] for call in ("Heads", "Tails")],
    ),
    Question(
        "Which call did better for you? Add up the class's totals. Which did better for the class?",
        f"Answers vary. For the class, both calls should average close to {AVERAGE} a throw.",
    ),
    Question(
        """
        Make any throw, and turn every coin over to get its **twin**. Compare what heads matches in
        the throw with what tails matches in the twin. Try three throws. What does that tell you?
        """,
        "They are always equal. Twins are equally likely, so both calls have the same chances.",
        lines=3,
    ),
    Use("count"),
    Use("streak"),
    """
    **Expected count = probability × number of goes.** A spinner lands on gold with probability 2/5,
    so in 200 spins you expect 2/5 × 200 = 80 golds. It works backwards, too: a bus that was late on
    12 days out of 80 is late with a probability of about 12 ÷ 80 = 0.15.
    """,
    Use("escapes"),
    Use("gems"),
    Use("proof"),
    Use("majority", lines=2),
    Use("bent"),
    Use("exit"),
)
