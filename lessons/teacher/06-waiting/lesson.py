# %% [markdown]
# **For teachers.** Students wait for a rare throw, and find what an average does and doesn't
# promise.

# %%
import math
import random
from fractions import Fraction

from flipkit import flipseven
from flipkit.course import (
    Amount,
    Core,
    Grid,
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
from flipkit.probability import Distribution, charts, one_in, percent

lesson = Master(
    "How long until a Mega Jackpot?",
    number=6,
    teaser="One box is left on your sheet. How long could the wait be?",
    misconception="1 in 128 is sure within 128 tries",
    minutes=90,
    unit="Working out chances",
    order=80,
    needs=[13],
    paths=["Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={
        "Common Core": "HSS-MD.A.1 (+), HSS-MD.A.2 (+), HSS-MD.A.3 (+)",
        "AP Statistics": "2.8, 2.9",
    },
)

# %%
# The figures that the lesson quotes are worked out from these rules.
RULES = flipseven.Rules(reflips=0)
THROW = Distribution.binomial(RULES.coins, Fraction(str(RULES.p_heads)))
MEGA = THROW[RULES.coins]
BELL = round(1 / MEGA)
THREE = Distribution.binomial(3)[3]


def within(throws, chance=MEGA):
    """The chance of at least one hit in this many throws."""
    return 1 - (1 - float(chance)) ** throws


def throws_for(share, chance=MEGA):
    """The fewest throws by which this share of players have had a hit."""
    return math.ceil(math.log(1 - share) / math.log(1 - chance))


def waits(chance):
    """The chance of each wait, as far as any is worth listing."""
    p = float(chance)
    return Distribution({n: (1 - p) ** (n - 1) * p for n in range(1, round(30 / p))})


def turns_to_fill(rules=RULES, **changes):
    return flipseven.solve(rules.tweak(**changes)).expected_turns


# %%
lesson.text(f"""
    Your Flip Seven sheet is full, except for one box: the **Mega Jackpot**. You call heads, and all
    seven coins must match. There are no reflips today until the very end.

    Seven coins can land in {BELL} ways, and just one will do. So each throw has a
    **{one_in(MEGA)}** chance. How long will you be here?
""")

# %%
lesson.explore(
    "Go on, then. You have ten throws.",
    "last_box:LastBox",
    title="The last box",
    key="last-box",
    after=(),
    notice=f"""
        Nearly everyone misses all ten. In a class of 30, expect about {number(30 * within(10), 0)}
        Mega Jackpots.
    """,
)

# %%
lesson.predict(
    f"""
    100 players are shut in a room, each with seven coins. Throw a Mega Jackpot and you may leave.
    After **{BELL} throws each**, a bell rings. About how many have got out?
    """,
    f"About {number(100 * within(BELL), 0)}. The rest have missed {BELL} times running.",
    title="The waiting room",
    key="out",
    slider=Slider("Players who have got out", 0, 100, start=50),
    unit="players",
    reveal="Before we lock the door, try a shorter wait.",
)

# %%
lesson.text(f"""
    ## A wait that fits in a lesson

    Take **three** real coins. Three heads is a {one_in(THREE)} chance. Throw until you get it, and
    count your throws, including the one that works. That number is your **wait**.
""")

# %%
lesson.explore(
    "Press a button after every throw. Who in the class will have the longest wait?",
    "waits:ShortWaits",
    title="Wait for three heads",
    key="waits",
    after="out",
    notice=f"""
        About {percent(1 - within(1 / THREE, THREE), 0)} of waits run past {1 / THREE} throws. In a
        class, someone will probably pass 25. The pooled chart slopes down from a wait of 1.
    """,
)
lesson.pool("waits", "Waits for three heads", "tally", "Throws", exact=lambda _: waits(THREE))

# %% [markdown] tags=["notebook-only"]
# ### A wait in Python
#
# A `while` loop goes round for as long as its test is true: here, while any coin shows tails. How
# long could one wait be? Run it several times. Then try 5 coins.

# %%
# For students
import random


def wait_for_heads(coins):
    throws = 1
    while "T" in random.choices("HT", k=coins):
        throws += 1
    return throws


print("Python's wait:", wait_for_heads(3))
print("Your waits:", lesson.my("waits"))

# %%
lesson.share()

# %% [markdown] tags=["notebook-only"]
# This lines up the class's waits, shortest first. Will they be spread evenly, or bunched at one
# end? Add a line that prints the longest, `max(all_waits)`.

# %%
# For students
all_waits = []
for tally in lesson.pooled("waits"):
    for throws, times in tally.items():
        all_waits += [throws] * times
print(sorted(all_waits))

# %% [markdown]
# ## Lock the door

# %%
lesson.explore(
    "Each face is a player. Take a few single throws, and then run the clock to the bell.",
    "room:WaitingRoom",
    title="Run the room",
    key="room",
    after="out",
    notice="Players leave quickly at first and then more slowly, as fewer are left to be lucky.",
)


# %%
def at_the_bell(you):
    seen = you.get("room")
    yours = f"In your room it was {sum(w <= BELL for w in seen['waits'])}. " if seen else ""
    return f"""
        You said {you["out"]}. {yours}Over many rooms, it averages
        **{number(100 * within(BELL), 0)}**.

        Why not everyone? To be stuck inside, you must miss {BELL} times running. Each miss has
        chance {1 - MEGA}, and the throws are independent, so multiply {BELL} of those together.
        That comes to {percent(1 - within(BELL))}. Everyone else has had a hit:
        100% − {percent(1 - within(BELL))} = **{percent(within(BELL))}**.

        > P(at least one hit) = 1 − P(every try misses)

        The chance of missing shrinks with every throw, but it never reaches zero. "{one_in(MEGA)}"
        is a rate. It is not a promise.
    """


lesson.reveal(at_the_bell, key="bell", after="room")

# %%
KICK, KICKS = Fraction(1, 4), 4

lesson.number(
    f"""
    A footballer scores from {one_in(KICK)} free kicks, whatever happened before. Today she takes
    {KICKS}. What is the probability that she scores **at least once**?
    """,
    1 - (1 - KICK) ** KICKS,
    title="Four free kicks",
    key="kicks",
    mistakes=[
        Mistake(
            KICK * KICKS,
            "Adds the chances of the tries",
            "Is it really certain? Find the chance that she misses them all.",
            id="adds-chances",
        ),
        Mistake(
            (1 - KICK) ** KICKS,
            "Gives the chance of no hits",
            "That is the chance that she misses them all. Take it away from 1.",
            id="no-hits",
        ),
        Mistake(
            1 - KICK**KICKS,
            "Multiplies the hits",
            f"You multiplied her chances of scoring. A miss has chance {1 - KICK}.",
            id="multiplies-hits",
        ),
        Mistake(KICK, "Gives the chance of one try", f"That is for one kick. She has {KICKS}."),
    ],
    hint=f"Each kick misses with chance {1 - KICK}. What is the chance that all {KICKS} miss?",
    worked=f"""
        She misses them all with chance {" × ".join([str(1 - KICK)] * KICKS)} =
        {(1 - KICK) ** KICKS}. That leaves {1 - (1 - KICK) ** KICKS}, or
        {percent(within(KICKS, KICK), 0)}: close to the waiting room's share.
    """,
    after="room",
)

# %% [markdown] tags=["notebook-only"]
# ### The room in Python
#
# This loop does that multiplying, one miss at a time. Will as many leave in the last 32 throws as
# in the first 32? Then let it run on, to 1,000 throws.

# %%
# For students
inside = 100
for throw in range(1, 129):
    inside = inside * (1 - 1 / 128)
    if throw % 32 == 0:
        print("After", throw, "throws, expect", round(inside, 1), "inside")
print("You predicted that this many would get out:", lesson.my("out"))

# %%
ONE_MISTAKES = [
    Mistake(
        lambda chance, tries: chance * tries,
        "Adds the chances of the tries",
        "Adding would pass 100% before long. Multiply the chances of *missing*.",
        id="adds-chances",
    ),
    Mistake(
        lambda chance, tries: (1 - chance) ** tries,
        "Gives the chance of no hits",
        "That is the chance of missing every time. Take it away from 1.",
        id="no-hits",
    ),
    Mistake(
        lambda chance, tries: 1 - chance**tries,
        "Multiplies the hits",
        "You multiplied the chances of hitting. A miss has chance `1 - chance`.",
        id="multiplies-hits",
    ),
]


def check_at_least_one(function):
    for mistake in ONE_MISTAKES:
        if function(0.25, 3) == mistake.answer(0.25, 3):
            raise Miss(mistake.id)
    for case in ((0.25, 3), (0.5, 2), (0.1, 1), (0.01, 200)):
        expect(function, *case, gives=within(case[1], case[0]))


def at_least_one(chance, tries):
    """The probability of at least one hit, if each try has this chance."""
    # SOLUTION: find the chance that every try misses, then return the chance that they don't
    all_miss = 1
    for _ in range(tries):
        all_miss = all_miss * (1 - chance)
    return 1 - all_miss
    # END


lesson.code(
    """
    Do for any chance what that loop did for 1 in 128. Two flips of a coin give at least one head
    three times in four, so `at_least_one(0.5, 2)` should give 0.75.
    """,
    at_least_one,
    title="At least one",
    key="at-least-one",
    level="easy",
    check=check_at_least_one,
    mistakes=ONE_MISTAKES,
    hint="Start at 1, and multiply by `1 - chance` once for each try. What is left over from 1?",
    worked="The only way not to get at least one is to miss every time.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Are six rolls of a die sure to give a six? Guess the chance. How many rolls take it past 0.9?

# %%
# For students
rolls = 6
at_least_one(1 / 6, rolls)

# %%
lesson.predict(
    f"""
    Mo has missed {BELL} times running. Flo walks in fresh, and picks up seven coins. Who should
    expect to get out sooner?
    """,
    f"Neither. Each should expect {BELL} more throws, since coins have no memory.",
    title="Still inside",
    key="longer",
    options={
        "mo": "Mo, who has waited long enough",
        "flo": "Flo, as Mo is out of luck",
        "neither": "Neither of them",
    },
    reveal="Let's keep your room running, and time the players who are in Mo's shoes.",
    after="room",
)

# %%
lesson.explore(
    "These are the same players. How much *longer* do the ones still inside have to wait?",
    "room:Overtime",
    title="After the bell",
    key="overtime",
    after="longer",
    notice=f"""
        One room's averages are noisy. Over many rooms, both come close to {BELL}. The last player
        out typically takes about {throws_for(0.5**0.01)} throws.
    """,
)


# %%
def no_memory(you):
    verdict = "You were right." if you["longer"] == "neither" else "It is a dead heat."
    return [
        f"""
        {verdict} On average Mo needs **{BELL} more** throws, just like Flo. The coins don't know
        how long he has been there.

        So what *is* {BELL}? It is the wait's **expected value**: its average in the long run. In
        {100 * BELL:,} throws you expect 100 hits, which is one every {BELL} throws.

        > If each try works with chance *p*, the expected wait is **1 ÷ *p*** tries.

        So with a chance of 2/5, it is 5/2, or 2.5 tries. It is an average, not the usual result.
        Half of all players are out by throw {throws_for(0.5)},
        and about one in a hundred is still there after {throws_for(0.99)}. Those few long waits
        drag the average up.
        """,
        charts.bars(
            waits(MEGA),
            title="The exact chances of each wait",
            x_label="Throws to get a Mega Jackpot",
            markers={f"average {BELL}": BELL},
            height=12,
        ),
    ]


lesson.reveal(no_memory, key="average", after="overtime")

# %% [markdown] tags=["notebook-only"]
# ### A pity timer
#
# Some video games cut off that long tail: reach the `limit`, and the prize is yours anyway. Here
# `random.random() < chance` is a throw that hits. Which wait will come up most? Run it a few times.


# %%
# For students
def pity_wait(chance, limit):
    for throws in range(1, limit):
        if random.random() < chance:
            return throws
    return limit


pity_wait(1 / 128, 100)

# %% [markdown] tags=["notebook-only"]
# Fill a room with 1,000 players. If the limit is 128, will the average still be 128? Slide it, and
# find a limit that rescues about one player in ten.

# %%
# For students
from ipywidgets import interact


@interact(limit=(8, 512, 8))
def pity_room(limit=512):
    room = []
    for _ in range(1000):
        room.append(pity_wait(1 / 128, limit))
    print("Average wait:", sum(room) / len(room))
    print("Reached the limit:", room.count(limit), "of", len(room))


# %% [markdown]
# ## What is a game worth?
#
# A number that chance decides, such as a wait or a score, is a **random variable**. Its
# **distribution** lists each value with its chance. From that you can find its expected value.


# %%
def working(ways, **blanks):
    """The table that finds an expected value, from the number of ways to get each score."""
    total = sum(ways.values())
    chances = [*ways.values(), total]
    shares = [score * count for score, count in ways.items()]
    rows = [
        [f"{top}/{total}" if top else 0 for top in r] for r in (chances, [*shares, sum(shares)])
    ]
    return Grid(
        ["Chance", "Points × chance"], [*ways, "Total"], rows, titles=["", "Points"], **blanks
    )


def the_wheel(_):
    slices = {0: 5, 2: 3, 10: 2}
    wheel, total = Distribution(slices), sum(score * count for score, count in slices.items())
    return [
        f"""
        A wheel has ten equal slices: {slices[0]} score nothing, {slices[2]} score 2 points, and
        {slices[10]} score 10. In ten spins that go exactly by the chances, you collect {total}
        points. That is **{number(wheel.mean)}** a spin. This table does the same sum.
        """,
        working(slices),
        "> To find an expected value, multiply each value by its chance, and add them up.",
        charts.bars(
            wheel,
            title="The wheel's distribution",
            note="The bars would balance on the expected value, though no spin ever scores it.",
            x_label="Points",
            markers={f"expected value {number(wheel.mean)}": float(wheel.mean)},
            height=10,
        ),
    ]


lesson.reveal(the_wheel, key="wheel", after="overtime")

# %%
X_RULES = "Three heads score 6 points, exactly two heads score 2, and anything else scores 0."
X = Distribution.binomial(3).map(lambda heads: {3: 6, 2: 2}.get(heads, 0))
X_WAYS = {score: int(8 * X[score]) for score in X}

lesson.fill(
    f"""
    You throw three coins. {X_RULES} Call your score *X*. Fill in its distribution, and find its
    expected value.
    """,
    working(X_WAYS, given=["Chance, Total", "Points × chance, 0"]),
    title="Price a game",
    key="price",
    mistakes=[
        Mistake(
            ("Chance, 0", "1/8"), "Misses some outcomes", "T T T scores 0. What else scores 0?"
        ),
        Mistake(("Chance, 2", "1/8"), "Counts only one order", "Two heads come in three orders."),
        *(
            Mistake(
                (f"Chance, {score}", "1/3"),
                "Takes every result to be equally likely",
                "List the eight ways that three coins can land, and score each one.",
            )
            for score in X
        ),
        Mistake(
            ("Points × chance, Total", X.mean / len(X)),
            "Divides again",
            "The chances have already done the sharing out. Just add up the row.",
            id="divides-again",
        ),
    ],
    hint="Three coins can land in 8 ways. Count the ways to each score, and then multiply down.",
    worked=f"""
        The expected value of *X* is {number(X.mean)} points. If a go cost 2 points, you would
        slowly lose.
    """,
    after="overtime",
)


# %%
def your_chart(none, two, six):
    ways = dict(zip(X, (none, two, six), strict=True))
    total = sum(ways.values())
    mean = sum(score * count for score, count in ways.items()) / 8
    if total != 8:
        verdict = f"Your bars add up to **{total}/8**. A distribution's must add up to 8/8."
    elif ways == X_WAYS:
        verdict = f"**That is the chart of *X*.** It balances on {number(mean)}. Now make it 2."
    elif mean == 2:
        verdict = "**You did it.** That game is worth exactly 2. Is there another way?"
    else:
        verdict = f"That is a different game, with an expected value of **{number(mean)}**."
    return [
        verdict,
        charts.bars(
            {score: count / 8 for score, count in ways.items()},
            title="Your distribution",
            x_label="Points",
            markers={"expected value": mean} if total == 8 else None,
            y_max=1,
            height=11,
        ),
    ]


lesson.explore(
    f"""
    Raise the bars to draw the distribution of *X*. {X_RULES} Then change the chances, so that the
    game is worth exactly 2 points.
    """,
    your_chart,
    title="Draw it",
    key="draw",
    dials={
        name: Slider(f"Chance of {score} points", 0, 8, start=1, show="{}/8".format)
        for name, score in zip(("none", "two", "six"), X, strict=True)
    },
    after="overtime",
    notice="""
        Bars of 4/8, 2/8 and 2/8 are worth exactly 2. So are 2/8, 5/8 and 1/8, and so is a sure 2:
        very different games can have the same expected value.
    """,
)

# %%
PRIZES = {7: 100, 6: 20}
POINTS = THROW.map(lambda count: PRIZES.get(count, 0))

lesson.number(
    f"""
    In a new version of Flip Seven, seven matches (chance {MEGA}) score {PRIZES[7]} points, and six
    matches (chance {THROW[6]}) score {PRIZES[6]}. Anything else scores 0. What is the expected
    value of one throw?
    """,
    POINTS.mean,
    title="What is a throw worth?",
    key="prize",
    level="core",
    asks=Amount("points", also="pts per throw"),
    mistakes=[
        Mistake(
            40,
            "Averages without the chances",
            "Those three scores aren't equally likely.",
            id="averages-without-chances",
        ),
        Mistake(
            60,
            "Averages without the chances",
            "Most throws score 0. Use the chances.",
            id="averages-without-chances",
        ),
        Mistake(0, "Gives the likeliest value", "That is the *likeliest* score. Find the average."),
    ],
    hint="Multiply each score by its chance, and add them up.",
    worked=f"""
        {PRIZES[7]} × {MEGA} + {PRIZES[6]} × {THROW[6]} = {float(POINTS.mean)} points. No throw
        ever scores that, but it is the long-run average.
    """,
    after="overtime",
)

# %% [markdown]
# ## More waits

# %%
lesson.number(
    f"One throw gives exactly six matches with chance {THROW[6]}. What is the expected wait?",
    1 / THROW[6],
    title="A Super Jackpot",
    key="super",
    level="easy",
    asks=Amount("throws", also="goes tries turns"),
    rounded=[1 / 0.055],
    mistakes=[
        Mistake(BELL, "Ignores the top of the fraction", f"In {BELL} throws you expect 7 of them."),
        Mistake(THROW[6], "Gives the chance for the wait", "That is the chance. How many throws?"),
    ],
    hint=f"You expect 7 hits in {BELL} throws. How many throws is that for each hit?",
    worked=f"1 ÷ ({THROW[6]}) = {1 / THROW[6]}, or about {number(1 / THROW[6])} throws.",
    after="overtime",
)

# %%
lesson.number(
    f"""
    Three heads has chance {THREE}. What is the probability that your wait for it is **exactly
    three** throws?
    """,
    (1 - THREE) ** 2 * THREE,
    title="Third time lucky (extension)",
    key="third",
    level="stretch",
    rounded=[0.88 * 0.88 * 0.125, 0.88 * 0.88 * 0.13],
    mistakes=[
        Mistake(THREE, "Forgets the misses before the hit", "The first two throws must *miss*."),
        Mistake(3 * THREE, "Adds the chances of the tries", "Then nine throws would be over 100%!"),
        Mistake(THREE**3, "Makes every throw a hit", "That is hit, hit, hit. What do you need?"),
        Mistake(
            1 - (1 - THREE) ** 3,
            "Confuses exactly with at most",
            "That includes waits of one and two throws as well.",
        ),
    ],
    hint="It must go miss, miss, hit. What is the chance of each of those?",
    worked=f"""
        Miss, miss, hit: {1 - THREE} × {1 - THREE} × {THREE} = {(1 - THREE) ** 2 * THREE}. Each
        wait is {1 - THREE} as likely as the one before. That pattern is called the *geometric
        distribution*.
    """,
    after="room",
)


# %%
# The usual mistakes in the next coding question, and its check.
def counts_only_misses(chance):
    throws = 0
    while random.random() >= chance:
        throws += 1
    return throws


def stops_at_a_miss(chance):
    throws = 1
    while random.random() < chance:
        throws += 1
    return throws


def check_wait(wait):
    for chance in (0.125, 0.25):
        usual = {
            "counts-only-misses": waits(chance) - 1,
            "stops-at-a-miss": waits(1 - chance),
        }
        expect_like(lambda chance=chance: wait(chance), waits(chance), unlike=usual)


# %%
def wait(chance):
    """Throw until a hit, and give the number of throws."""
    throws = 1
    # SOLUTION: while this throw misses, count another
    while random.random() >= chance:
        throws += 1
    # END
    return throws


lesson.code(
    """
    `random.random() < chance` is true with just that chance, so it can stand for a throw that
    hits. Use a `while` loop to keep throwing until one does.
    """,
    wait,
    title="Build a wait yourself",
    key="wait",
    level="core",
    setup="import random",
    check=check_wait,
    mistakes=[
        Mistake(
            counts_only_misses,
            "Leaves out the throw that hits",
            "Some of your waits are 0. The throw that hits counts too.",
            id="counts-only-misses",
        ),
        Mistake(
            stops_at_a_miss,
            "Stops at the first miss",
            "Your waits are very short. The loop should go on while the throw *misses*.",
            id="stops-at-a-miss",
        ),
    ],
    hint="Each time round the loop is one miss, so add 1 to `throws`.",
    worked="Your waits have the right shape: many short ones, and a long tail.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Fill a room with your own function. Will the middle wait be above the average, or below it? What
# happens with a chance of `1 / 1000`?

# %%
# For students
room = []
for _ in range(1000):
    room.append(wait(1 / 128))
room.sort()
print("shortest", room[0], "middle", room[500], "longest", room[-1])
print("average", sum(room) / len(room))

# %%
VALUE_MISTAKES = [
    Mistake(
        lambda chances: sum(chances) / len(chances),
        "Averages without the chances",
        "That treats every wait as equally likely. Multiply each by its own chance.",
        id="averages-without-chances",
    ),
    Mistake(
        lambda chances: sum(each * p for each, p in chances.items()) / len(chances),
        "Divides again",
        "The chances have already done the sharing out, so there is no need to divide.",
        id="divides-again",
    ),
]
SHORT_WAIT = {1: 0.5, 2: 0.25, 3: 0.25}


def check_expected_value(function):
    for mistake in VALUE_MISTAKES:
        if function(dict(SHORT_WAIT)) == mistake.answer(SHORT_WAIT):
            raise Miss(mistake.id)
    for case in (SHORT_WAIT, {0: 0.9, 50: 0.1}, {4: 1}):
        expect(function, dict(case), gives=float(Distribution(case).mean))


def expected_value(chances):
    """The long-run average, from each result's chance, such as {1: 0.5, 2: 0.25, 3: 0.25}."""
    # SOLUTION: multiply each result by its chance, and return the total
    total = 0
    for result, chance in chances.items():
        total += result * chance
    return total
    # END


lesson.code(
    """
    A room only gives a rough average. Find the exact one. `for result, chance in chances.items():`
    goes through the results, as the loop over the class's tallies did.
    """,
    expected_value,
    title="An exact average",
    key="expected",
    check=check_expected_value,
    mistakes=VALUE_MISTAKES,
    hint="Start a total at 0, and add `result * chance` to it each time round the loop.",
    worked="Each result counts for as much as its chance, and no luck is involved.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# These are the exact chances of each wait with a pity timer. Will your function agree with the room
# of 1,000 players? What does it get close to as the limit grows?

# %%
# For students
limit = 128
chances = {}
for throws in range(1, limit):
    chances[throws] = (127 / 128) ** (throws - 1) / 128
chances[limit] = 1 - sum(chances.values())
expected_value(chances)

# %% [markdown]
# ## More than one box

# %%
DOUBLE = 1 / THROW[2]
GUESSES = {
    "halfway": f"About {(BELL + DOUBLE) / 2 // 1}: halfway between the two",
    "longer": f"About {BELL}: the Double hardly adds anything",
    "sum": f"About {round(BELL + DOUBLE)}: one wait plus the other",
}

lesson.predict(
    f"""
    On its own, a Double (exactly two matches) takes {number(DOUBLE)} throws on average, and a Mega
    Jackpot takes {BELL}.
    You need **both**, in either order. What is the expected wait?
    """,
    lambda: (
        f"{turns_to_fill(goals={2: 1, 7: 1}):.1f} throws. The Double nearly always turns up "
        "during the wait for the Mega Jackpot."
    ),
    title="Two boxes left",
    key="both",
    options=GUESSES,
    reveal="A map will settle it.",
    after="overtime",
)

# %%
lesson.explore(
    """
    Each card is a way that your sheet could look. Each turn, you follow one arrow, with the chance
    shown. A loop is a turn that ticks nothing. Where do you get stuck?
    """,
    "map:SheetMap",
    title="Walk the map",
    key="map",
    cell='lesson.explore("map", boxes=(2, 7), reflips=0)',
    after="both",
    notice="Almost every walk ticks the Double early, and then loops on one sheet for a long time.",
)


# %%
def the_chain(you):
    either, both = THROW[2] + MEGA, turns_to_fill(goals={2: 1, 7: 1})
    return f"""
        {"Just as you said! " if you["both"] == "longer" else ""}It takes **{number(both, 1)}**
        throws. The Double almost always turns up while you are waiting anyway.

        A map like this is a **Markov chain**: where you go next depends only on where you are, not
        on how you got there. To solve this one, split the walk into its waits.

        Of the {BELL} ways to land, {THROW[2] * BELL} make a Double and one makes a Mega Jackpot. So
        {either * BELL} ways tick your first box, and {THROW[2] * BELL} of those leave you waiting
        for the Mega Jackpot.

        | Part of the walk | Chance that you do it | Expected throws |
        |---|---|---|
        | Wait for either box | Always | {BELL}/{either * BELL} = {number(1 / either, 1)} |
        | Then wait for the Mega Jackpot | {THROW[2] / either} | {BELL} |
        | Or else wait for the Double | {MEGA / either} | {number(DOUBLE, 1)} |

        Multiply across each row and add, and you have {number(both, 1)}. The whole sheet is the
        same kind of map, with {math.prod(boxes + 1 for boxes in RULES.goals.values()):,} places.
        With no reflips, its {sum(RULES.goals.values())} boxes take {number(turns_to_fill(), 0)}
        turns on average. Nearly all of that is the wait for one box.
    """


lesson.reveal(the_chain, key="chain", after="map")

# %% [markdown] tags=["notebook-only"]
# flipkit solves the map of any sheet. This one needs two Triples and a Super Jackpot. How much
# would a third Triple add? Guess, and then change the rules.

# %%
# For students
rules = flipseven.Rules(goals={3: 2, 6: 1}, reflips=0)
flipseven.solve(rules)

# %%
lesson.number(
    f"""
    You need one Double and one Jackpot, in either order. On each throw, each of them has chance
    {THROW[2]}. What is the expected number of throws to get both?
    """,
    1 / (THROW[2] + THROW[5]) + DOUBLE,
    title="Solve a map",
    key="pair",
    level="stretch",
    asks=Amount("throws", also="goes tries turns"),
    rounded=[3.05 + 6.10, 1 / 0.33 + 1 / 0.16],
    mistakes=[
        Mistake(2 * DOUBLE, "Adds the separate waits", "At first, *either* box will do."),
        Mistake(DOUBLE, "Counts only the slowest box", "That is the wait for just one of them."),
        Mistake(DOUBLE / 2, "Stops at the first box", "That ticks one box. Now for the other."),
    ],
    hint="There are two waits: first for either box, and then for the one that is left.",
    worked=f"""
        Either box has chance {2 * THROW[2] * BELL}/{BELL}, so the first takes
        {number(DOUBLE / 2, 2)} throws. The other then takes {number(DOUBLE, 2)}. Together that is
        about {number(DOUBLE * Fraction(3, 2), 1)}.
    """,
    after="map",
)

# %% [markdown]
# ## Rescue the game
#
# Nobody wants to wait all afternoon for one box. You are the designer. What would you change?


# %%
def the_wait(coins, reflips):
    rules = flipseven.Rules(coins=coins, reflips=reflips, goals={coins: 1})
    chance = flipseven.best_chance(rules, coins)
    mean, unlucky = number(1 / chance), throws_for(0.95, chance)
    mean += " turn" if mean == "1" else " turns"
    last = throws_for(0.995, chance)
    return [
        f"A turn's chance is {percent(chance)}, so the expected wait is **{mean}**. "
        f"It takes **{count_of(unlucky, 'turn')}** before 95% of players are done.",
        charts.lines(
            {"Done": {n: within(n, chance) for n in range(0, last + 1, 1 + last // 200)}},
            title="Players who have matched every coin",
            x_label="Turns",
            y_format=percent,
            y_range=(0, 1),
            markers={"expected wait": float(1 / chance)},
            height=12,
        ),
    ]


lesson.explore(
    """
    A reflip lets you throw your misses again. Find rules where the expected wait is over 5 turns,
    so it feels special, but 95% of players are done within 25.
    """,
    the_wait,
    title="Shorten the wait",
    key="rescue",
    dials={
        "coins": Slider("Coins", 3, 10, start=7),
        "reflips": Options("Reflips in a turn", {count: str(count) for count in range(4)}, start=0),
    },
    cell='lesson.explore("rescue", coins=7, reflips=0)',
    tweak=True,
    after="overtime",
    notice=lambda: (
        "The rulebook's seven coins and one reflip do it, with an expected wait of "
        f"{number(turns_to_fill(goals={7: 1}, reflips=1))} turns. For any rare event, the 95% "
        "point is about three times the expected wait."
    ),
)


# %%
def the_whole_wait(rules=RULES):
    turns = flipseven.solve(rules).turns
    return [
        f"The expected wait is **{number(turns.mean, 1)}**, and it takes "
        f"**{count_of(turns.quantile(0.95), 'turn')}** before 95% of players are done.",
        charts.bars(turns, title="The chance of each wait", x_label="Turns", height=12),
    ]


lesson.explore(
    """
    Or rescue it with a pity timer, written in the cell as a house rule. What will a `limit` of 25
    do to the chart? Change it, and run the cell again. Then allow a reflip: who still needs pity?
    """,
    the_whole_wait,
    title="Take pity",
    key="pity",
    cell='''
        @flipseven.after_scoring(each={"waited": 0})
        def pity(turn, limit=100):
            """After every {limit} turns, tick your highest open box."""
            turn.waited += 1
            if turn.waited == limit and turn.open_boxes:
                turn.tick(max(turn.open_boxes))
                turn.waited = 0


        rules = flipseven.Rules(goals={7: 1}, reflips=0, house=[pity])
        lesson.explore("pity", rules)
    ''',
    tweak=True,
    notebook_only=True,
    after="overtime",
    notice="The whole tail piles up on one bar, at the limit. With a reflip, few get that far.",
)

# %% [markdown]
# ## Away from the table

# %%
lesson.exit_ticket(
    (
        """
        A video game drops a rare sword from 1 chest in 50. Your friend has opened 50 chests with
        no sword, and says that the game is broken. What do you say?
        """,
        f"""
        That happens to about {percent(1 - within(50, 1 / 50), 0)} of players. 50 is the average
        wait, not a limit.
        """,
    ),
    (
        "How many more chests should your friend expect to open, and why?",
        "50, if the chests are independent. Past misses don't change the chance of the next one.",
    ),
    after="overtime",
)

# %%
lesson.practice(after="overtime")

# %%
lesson.guide(
    aims=[
        "Find the chance of at least one success from the chance of none.",
        "Tabulate and chart the distribution of a random variable.",
        "Calculate an expected value, and read it as a long-run average rather than a promise.",
        "Read a score sheet as a Markov chain, and find an expected wait from it.",
    ],
    materials=[
        "Three coins and a cup for each student or pair.",
        "A device for each student, or the worksheet and a calculator.",
        "The Class page on the projector, to pool the waits.",
    ],
    plan=[
        Core(
            4, "Predict", "Did anyone get it? Then ask who said 100, and why.", ["last-box", "out"]
        ),
        Core(9, "Play", "Three coins. Keep the record for the longest on the board.", ["waits"]),
        Core(
            14,
            "Explore",
            "Run the room to the bell, and then on past it.",
            ["room", "kicks", "longer", "overtime"],
        ),
        Core(8, "Expected value", "Read the wheel together. Students do the coins.", ["price"]),
        (15, "More of each", "A second period: the chart, and the three questions after it."),
        (15, "The map", "Two boxes left, the walk, and then *Solve a map*."),
        (5, "Design", "Find rules that rescue the game."),
        (5, "Discuss", "Show the pooled waits. Find their commonest value, middle and mean."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "In class or at home."),
    ],
    wrong=[
        (
            f'"{BELL} tries at {one_in(MEGA)} makes 100%."',
            "Ask whether two flips of a coin are sure to give a head. Adding gives the expected "
            "*number* of hits, and some players would get two or three.",
        ),
        (
            '"Half get out by the average."',
            "That is the median. Point to the long tail, and ask what it does to the mean.",
        ),
        (
            '"I have missed so often that it must come soon."',
            "Among the class's waits that passed eight, average the throws that came after eight.",
        ),
        (
            '"Two boxes take the two waits added up."',
            "Ask what they do with a Double that lands while they wait for the Mega Jackpot.",
        ),
    ],
    discussion=[
        (
            "Which single wait is the likeliest?",
            "One throw. Every longer wait needs a miss first, so it is a little less likely.",
        ),
        (
            "Some games guarantee a rare prize after a set number of misses. Why?",
            "It cuts off the long tail. The tries are then no longer independent.",
        ),
        (
            "Why doesn't the map need to know how many turns you have taken?",
            "The chances depend only on the boxes left. That is what makes it a Markov chain.",
        ),
    ],
    support=[
        "Start with one coin: draw the tree for at least one head in two flips.",
        "For expected value, write out the eight ways that three coins land, and score each.",
        "Leave out *Third time lucky* and *Solve a map*.",
    ],
    extension=[
        "The notebook builds a wait in Python, and then a pity timer, which becomes a house rule.",
        "The geometric distribution (*Third time lucky*) and Markov chains are extensions for AP "
        "Statistics: neither is in the course that starts in autumn 2026.",
        "Work out the chance of missing a 1-in-*n* event *n* times, for *n* = 2, 8, 128 and 1,000. "
        "It closes in on 1/*e*.",
        "A wait is one throw, plus a whole new wait if it misses. Solve *W* = 1 + (1 − *p*)*W*.",
    ],
)

# %%
lesson.worksheet(
    f"""
    A Mega Jackpot needs all seven coins to match your call: a {one_in(MEGA)} chance. You need
    three coins and a calculator.
    """,
    Use("out"),
    f"""
    Throw **three** coins until all are heads, a {one_in(THREE)} chance. Your *wait* is the number
    of throws, including the last.
    """,
    Table("My waits", ["Try", *"123456", "Mean"], [["Throws", *[""] * 7]]),
    Question(
        "Pool the class's waits. What were the shortest, the longest and the mean?",
        f"Answers vary: probably 1, over 25, and about {1 / THREE}.",
    ),
    """
    P(at least one hit) = 1 − P(every try misses). So two rolls of a die give at least one six with
    chance 1 − 5/6 × 5/6 = 11/36.
    """,
    Use("kicks"),
    Question(
        "Work out the answer to the first question. How close was your guess?",
        f"({1 - MEGA})^{BELL} = {percent(1 - within(BELL))} miss every time, so about "
        f"{number(100 * within(BELL), 0)} of the 100 get out.",
    ),
    """
    An **expected value** is a long-run average: multiply each value by its chance, and add. A wheel
    that scores 10 with chance 0.2, and 1 otherwise, is worth 10 × 0.2 + 1 × 0.8 = 2.8. If each try
    works with chance *p*, the expected wait is 1 ÷ *p* tries.
    """,
    Use("price"),
    Question(
        "Draw a bar chart of the distribution of *X*, and mark its expected value.",
        f"Bars of {', '.join(f'{ways}/8 at {score}' for score, ways in X_WAYS.items())}, with a "
        f"mark at {number(X.mean)}.",
        lines=4,
        box=True,
    ),
    Use("super"),
    Use("prize", lines=2),
    Use("third"),
    Question(
        f"""
        You need a Double (two matches) and a Jackpot (five). Each has chance {THROW[2]} on a throw.
        Draw the four ways that your sheet could look. Join them with arrows, and write a chance on
        each.
        """,
        f"""
        From "both", {THROW[2]} to each one-box sheet, and a loop of {1 - 2 * THROW[2]}. From each
        of those, {THROW[2]} to "full", and a loop of {1 - THROW[2]}.
        """,
        lines=6,
        box=True,
    ),
    Use("pair", lines=2),
    Use("exit"),
)
