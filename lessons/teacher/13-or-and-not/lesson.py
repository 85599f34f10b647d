# %% [markdown]
# **For teachers.** Sam adds chances and finds a bet that can't lose. It loses, and a grid, a Venn
# diagram and a tree show why.

# %%
from fractions import Fraction
from random import Random

from flipkit.course import (
    Core,
    Grid,
    Master,
    Miss,
    Mistake,
    Options,
    Question,
    Slider,
    Table,
    Tree,
    Use,
    Venn,
    count_of,
    expect,
)
from flipkit.probability import Distribution, charts, percent

lesson = Master(
    "Or, and, not: can you just add?",
    number=13,
    teaser="Sam has a bet that can't lose. Would you take it?",
    misconception="Chances of “or” always add",
    minutes=85,
    unit="Working out chances",
    order=50,
    needs=[3],
    paths=["Ages 12 to 13", "Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={
        "Common Core": "7.SP.C.8, HSS-CP.A.1, HSS-CP.A.2 in part, HSS-CP.B.7",
        "GCSE (England)": "P4, P6, P7, P8 in part",
    },
    light=True,
)

# %%
DIE = range(1, 7)
SIX = Fraction(1, 6)
SIXES = Distribution.binomial(6, SIX)
SAM_WINS = SIXES.at_least(1)

ADDS = "Adds chances that overlap"
NOT_FROM_ONE = "Forgets to take it from 1"
AND_FOR_OR = "Reads “or” as “and”"
LEAVES_OUT_BOTH = "Leaves out “both”"

# %% [markdown]
# Sam has a bet: roll six dice, and win if there is **at least one six**.
#
# "The first die could be a six, *or* the second, *or* the third… Each has a chance of 1/6. Add them
# up, and that's 6/6. I can't lose!"

# %%
lesson.predict(
    "You roll six fair dice. How often will there be at least one six?",
    f"{percent(SAM_WINS)} of the time. Sam loses about one bet in three.",
    title="A sure thing?",
    key="sure",
    slider=Slider("Sam wins", 0, 1, start=0.5, step=0.01, show=percent),
    reveal="Locked in. Get the dice out.",
)

# %%
lesson.explore(
    "Take Sam's bet 60 times. Each square is one roll of the six dice.",
    "bet:Bet",
    title="Take the bet",
    key="bet",
    after="sure",
    notice=f"""
        About {round(60 * SIXES[0])} of the 60 rolls have no six, though there are about 60 sixes in
        all. The spare ones would just about fill the gaps.
    """,
)
lesson.pool("sixes", "Sixes in six dice", "tally", "Sixes", exact=lambda _: SIXES)


# %%
def after_the_bet(you):
    return f"""
        You said {percent(you["sure"])}. In the long run, Sam wins **{percent(SAM_WINS)}** of
        the time.

        Sam's sum does count something: the *sixes*. There is one for each roll, on average. But a
        roll with three sixes wins only once, and Sam has counted it three times.

        With seven dice, Sam would claim {percent(7 * SIX, 0)}. No chance can pass 100%!
    """


lesson.reveal(after_the_bet, key="verdict", after="bet")

# %% [markdown] tags=["notebook-only"]
# ### Your rolls in Python
#
# This counts your rolls in two ways. Which count will be bigger? Run it. Then make it count ones.

# %%
# For students
wins = 0
sixes = 0
for roll in lesson.my("bet"):
    sixes += roll.count(6)
    if 6 in roll:
        wins += 1
print("Sixes:", sixes, "Wins:", wins)

# %%
lesson.share()

# %% [markdown]
# ## Or
#
# Six dice are too many to draw. Let's catch Sam out with two.

# %%
lesson.reveal(
    lambda _: [
        """
        A grid shows every outcome: the **sample space**. An **event** is any set of its squares.
        These two spinners go up to 4, and the event "a double" is shaded. It has 4 of the 16
        squares, so its probability is 4/16.
        """,
        Grid(range(1, 5), range(1, 5), titles=["First", "Second"], tap=lambda a, b: a == b),
    ],
    key="spinners",
    after="bet",
)

# %%
lesson.fill(
    """
    You roll a red die and a blue die. Tap every square where **red is 6 or blue is 6**. Sam says
    that you will tap 6 + 6 = 12.
    """,
    Grid(DIE, DIE, titles=["Red", "Blue"], tap=lambda red, blue: 6 in (red, blue)),
    title="Tap the winners",
    key="grid",
    level="easy",
    mistakes=[
        Mistake(
            lambda red, blue: (red == 6) != (blue == 6),
            LEAVES_OUT_BOTH,
            "Would two sixes win the bet? In maths, “or” includes both.",
        ),
        Mistake(lambda red, blue: red == blue == 6, AND_FOR_OR, "One six is enough."),
        Mistake(lambda red, blue: red == 6, "Counts only one order", "Blue can be the six too."),
    ],
    worked="""
        Only **11** squares, so the probability is 11/36. The double six is in the row *and* in the
        column. Sam counted it twice.
    """,
    after="bet",
)

# %%
lesson.explore(
    """
    Here are the same 36 outcomes in a **Venn diagram**, with a circle for each event. Change the
    events. Find a pair where Sam's adding works, and a pair where it goes wildly wrong.
    """,
    "overlap:Overlap",
    title="Catch Sam out",
    key="overlap",
    after="grid",
    notice="""
        Sam is always too high by just the number in the middle. “A double” and “Total is 7” don't
        overlap. “Red is over 2” and “Total over 6” add up to more than all the outcomes.
    """,
)

# %%
lesson.reveal(
    lambda _: [
        """
        Adding counts the middle twice, so take it off once. This is the **addition rule**:

        > chance of A or B = chance of A + chance of B − chance of both

        Events with nothing in the middle are **mutually exclusive**. Only then can you just add.

        Say that 20 people order pizza: 12 want ham, 9 want olives, and 4 of those want both. Start
        in the middle. That leaves 12 − 4 = 8 for ham only, and 9 − 4 = 5 for olives only. So
        12 + 9 − 4 = 17 want ham or olives, and 3 want neither.
        """,
        Venn({"Ham": 12, "Olives": 9}, both=4, total=20),
    ],
    key="rule",
    after="overlap",
)

# %%
CLASS, CONSOLE, PHONE, BOTH = 30, 17, 21, 12
lesson.fill(
    f"""
    A class has {CLASS} students. Of those, {CONSOLE} play games on a console and {PHONE} play on a
    phone, which includes {BOTH} who do both. Sam makes that {CONSOLE + PHONE} gamers!
    Sort them out.
    """,
    Venn({"Console": CONSOLE, "Phone": PHONE}, both=BOTH, total=CLASS),
    title="Too many gamers",
    key="venn",
    hint="Start in the middle, and work outwards.",
    worked=f"""
        {CONSOLE} + {PHONE} − {BOTH} = {CONSOLE + PHONE - BOTH} play on one or both. So a student
        picked at random is a gamer with probability {CONSOLE + PHONE - BOTH}/{CLASS}.
    """,
    after="overlap",
)

# %% [markdown] tags=["notebook-only"]
# ### Events in Python
#
# An event is a `set` of outcomes. `|` means or, `&` means and, and `-` takes one set from another.
# Which four numbers will this print? Run it. Then make the second event `red + blue == 7`.

# %%
# For students
from itertools import product

everything = set(product([1, 2, 3, 4, 5, 6], repeat=2))
first = set()
second = set()
for red, blue in everything:
    if red == blue:
        first.add((red, blue))
    if red + blue > 9:
        second.add((red, blue))

# %%
# For students
print("Sam adds:", len(first) + len(second))
print("First or second:", len(first | second))
print("First and second:", len(first & second))
print("Not first:", len(everything - first))

# %% [markdown]
# ## And, and not
#
# A grid needs equally likely outcomes. For anything else, there is a tree.

# %%
ROLL = {"Six": "1/6", "No six": "5/6"}
lesson.reveal(
    lambda _: [
        """
        Here are the two dice again. They are **independent**: neither changes the other's chances.
        Red is a six in 1/6 of rolls, and blue is a six in 1/6 *of those*. So for **and**, multiply
        along a path: 1/6 × 1/6 = 1/36.
        """,
        Tree(ROLL, ROLL, titles=["Red", "Blue"]),
        """
        Paths never overlap, so you can add them, and all four add up to 1. Only one path has *no*
        six. For **not** that path, its **complement**, take its chance from 1:

        > chance of at least one = 1 − chance of none

        That gives 1 − 25/36 = 11/36, just as you tapped.
        """,
    ],
    key="paths",
    after="venn",
)

# %%
ANA, BEN = Fraction(8, 10), Fraction(6, 10)
BOTH_MISS = (1 - ANA) * (1 - BEN)


def kick(chance):
    return {"Scores": float(chance), "Misses": float(1 - chance)}


lesson.fill(
    f"""
    Ana and Ben each take a penalty. Ana scores with probability {float(ANA)}, and Ben with
    probability {float(BEN)}, whatever Ana does. Finish the tree.
    """,
    Tree(kick(ANA), kick(BEN), titles=["Ana", "Ben"], given=["Scores", "Scores, Scores"]),
    title="Two penalties",
    key="tree",
    worked="The four ends add up to 1, since exactly one of those paths must happen.",
    after="venn",
)

# %%
lesson.number(
    f"""
    One goal will win the cup. Sam says that its chance is {float(ANA)} + {float(BEN)} =
    {float(ANA + BEN)}. Use your tree: what is the probability that **at least one** of them scores?
    """,
    1 - BOTH_MISS,
    title="Win the cup",
    key="cup",
    mistakes=[
        Mistake(ANA * BEN, AND_FOR_OR, "That is both scoring. One goal is enough."),
        Mistake(BOTH_MISS, NOT_FROM_ONE, "That is the one path that loses. You want the rest."),
        Mistake(
            ANA + BEN - 2 * ANA * BEN, LEAVES_OUT_BOTH, "That is exactly one goal. Two also win."
        ),
        Mistake((ANA + BEN) / 2, "Averages the chances", "Ana alone does better than that!"),
    ],
    hint="Which path has no goal at all? Take its chance from 1.",
    worked=f"""
        Both miss with probability {float(BOTH_MISS)}, and 1 − {float(BOTH_MISS)} =
        {float(1 - BOTH_MISS)}. The addition rule agrees: {float(ANA)} + {float(BEN)} −
        {float(ANA * BEN)}.
    """,
    after="tree",
)

# %%
lesson.reveal(
    f"""
    Now you can settle Sam's bet. Its tree has {2**6} paths, but only one of them loses: no six, six
    times over. That is 5/6 × 5/6 × 5/6 × 5/6 × 5/6 × 5/6, or {percent(SIXES[0])}. Take it from
    100%, and Sam wins **{percent(SAM_WINS)}** of the time.
    """,
    key="settled",
    after="cup",
)

# %% [markdown]
# ## Add, or not?

# %%
lesson.choice(
    "In which of these can you just add the two chances?",
    "match",
    title="Safe to add",
    key="exclusive",
    level="easy",
    options={
        "weekend": Mistake(
            "It rains on Saturday, or it rains on Sunday.", ADDS, "Could it rain on both days?"
        ),
        "match": "Your team wins its next match, or it draws that match.",
        "dice": Mistake(
            "A red die shows 1, or a blue die shows 2.",
            "Takes independent for mutually exclusive",
            "The dice don't affect each other. But could both things happen in one roll?",
        ),
        "song": Mistake(
            "The next song is by your favourite band, or it is a slow one.",
            ADDS,
            "Could one song be both?",
        ),
    },
    worked="One match can't be both won and drawn, so nothing is counted twice.",
    after="cup",
)

# %%
WET, WINDY, STORMY = Fraction(50, 100), Fraction(35, 100), Fraction(25, 100)
CALM = 1 - (WET + WINDY - STORMY)
lesson.number(
    f"""
    On an island, {percent(WET)} of days are wet, {percent(WINDY)} are windy, and {percent(STORMY)}
    are both. What is the probability that a day is **neither** wet nor windy?
    """,
    CALM,
    title="A day for the beach",
    key="beach",
    level="stretch",
    mistakes=[
        Mistake(1 - WET - WINDY, ADDS, "You have taken off the wet and windy days twice."),
        Mistake(1 - CALM, NOT_FROM_ONE, "That is wet or windy. You want all the other days."),
        Mistake(
            (1 - WET) * (1 - WINDY),
            "Takes events to be independent",
            "Multiplying needs independent events, and wind brings rain. Draw a Venn diagram.",
        ),
        Mistake(1 - STORMY, "Reads “neither” as “not both”", "A day that is only wet is no good."),
    ],
    hint="Draw a Venn diagram of 100 days. How many are outside both circles?",
    worked=f"""
        Wet or windy is {percent(WET)} + {percent(WINDY)} − {percent(STORMY)} =
        {percent(1 - CALM)}, which leaves {percent(CALM)}. You can't multiply here: independent
        events would overlap on {float(WET)} × {float(WINDY)} = {percent(WET * WINDY)} of days.
    """,
    after="cup",
)

# %% [markdown]
# ## Let dice do the work
#
# When a tree would be huge, act the story out instead. That is a **simulation**. Say that a bus is
# late on 1 day in 4, and you ride it 3 times. Let a four-sided die stand for a ride, and one face
# for "late". Roll three of them, again and again, and count how often each thing happens.

# %%
GEM, CHESTS, TRIALS = Fraction(3, 10), 5, 2000
GEMS = Distribution.binomial(CHESTS, GEM)


def simulator(sides, faces, dice):
    luck = Random(f"{sides} {faces} {dice}")
    trials = [luck.choices(range(1, sides + 1), k=dice) for _ in range(TRIALS)]
    gems = [sum(face <= faces for face in trial) for trial in trials]
    first = " ".join(f"**[{face}]**" if face <= faces else str(face) for face in trials[0])
    if Fraction(faces, sides) != GEM:
        verdict = f"Each of your chests has a gem {percent(faces / sides, 0)} of the time. Not yet!"
    elif dice != CHESTS:
        verdict = f"The chance is right. But you are opening {count_of(dice, 'chest')}."
    else:
        verdict = "**That matches the story.**"
    return [
        f"The first trial rolled {first}, which is {count_of(gems[0], 'gem')}. {verdict}",
        charts.bars(
            {count: gems.count(count) / TRIALS for count in range(dice + 1)},
            title=f"{TRIALS:,} trials of your simulation",
            x_label="Gems",
            show_values=True,
            height=10,
        ),
    ]


lesson.explore(
    f"""
    In a game, each chest holds a gem {percent(GEM)} of the time. You open {CHESTS} chests. Choose
    dice that act this out.
    """,
    simulator,
    title="Build a simulation",
    key="simulate",
    dials={
        "sides": Options("Sides on each die", {6: "6", 8: "8", 10: "10", 20: "20"}, start=6),
        "faces": Slider("Faces that mean a gem", 1, 6, start=1),
        "dice": Slider("Dice in one trial", 1, 8, start=2),
    },
    after="cup",
    notice=f"Three faces of ten will do, and so will six of twenty. A trial is {CHESTS} dice.",
)

# %%
lesson.number(
    f"""
    A sword costs two gems. Use a simulation to estimate the probability of **two or more** gems in
    {CHESTS} chests, if each has a {percent(GEM)} chance.
    """,
    GEMS.at_least(2),
    title="Buy the sword",
    key="sword",
    within=0.035,
    mistakes=[
        Mistake(
            GEMS[2], "Reads “or more” as “exactly”", "That is just one bar. Three gems will do."
        ),
        Mistake(GEMS.at_least(1), "Stops early", "That counts one gem too, which isn't enough."),
        Mistake(GEMS.at_least(3), "Leaves out the boundary", "Two gems is enough."),
    ],
    hint="Make the dice match the story. Then add up the bars from 2 onwards.",
    worked=f"""
        The bars don't overlap, so you can add them. The exact answer is
        {percent(GEMS.at_least(2))}, and a simulation lands close by.
    """,
    after="simulate",
)

# %% [markdown] tags=["notebook-only"]
# ### A simulation in Python
#
# Here is Sam's bet, acted out. How many dice would Sam need to win 9 times in 10? Guess, and then
# change `dice` until you find out.

# %%
# For students
from random import randint


def wins_the_bet(dice):
    sixes = 0
    for _ in range(dice):
        if randint(1, 6) == 6:
            sixes += 1
    return sixes > 0


# %%
# For students
dice = 6
wins = 0
for _ in range(5000):
    if wins_the_bet(dice):
        wins += 1
print("Sam says", round(dice / 6, 2), "and the dice say", wins / 5000)

# %% [markdown] tags=["notebook-only"]
# The exact answer needs no luck. This walks along the one losing path of the tree. Will the chance
# of no six ever reach 0? Try 30 dice.

# %%
# For students
no_six = 1
for die in range(1, 7):
    no_six = no_six * 5 / 6
    print(die, "dice, no six:", round(no_six, 3))

# %%
ANY_MISTAKES = [
    Mistake(sum, ADDS, "That is Sam's way. Find the chance that they *all* fail.", id="adds"),
    Mistake(
        lambda chances: 1 - at_least_one(chances),
        NOT_FROM_ONE,
        "That is the chance of none. You want everything else.",
        id="none",
    ),
]


def check_any(function):
    given = function([0.5, 0.25])
    for mistake in ANY_MISTAKES:
        if given == mistake.answer([0.5, 0.25]):
            raise Miss(mistake.id)
    for chances in ([0.5, 0.25], [0.8, 0.6], [0.1], [0.2, 0.3, 0.4]):
        expect(function, chances, gives=at_least_one(chances))


def at_least_one(chances):
    """The chance that at least one of some independent events happens."""
    # SOLUTION: multiply to find the chance of none, and take that from 1
    none = 1
    for chance in chances:
        none = none * (1 - chance)
    return 1 - none
    # END


lesson.code(
    "Do the same for any list of chances. `at_least_one([0.5, 0.5])` should give 0.75.",
    at_least_one,
    title="At least one of anything",
    key="any",
    check=check_any,
    mistakes=ANY_MISTAKES,
    hint="Start with `none = 1`. For each chance in the list, multiply `none` by `1 - chance`.",
    worked="However long the list is, the answer never passes 1.",
    after=(),
)


# %%
def check_just_one(function):
    if function([0.5, 0.25]) == at_least_one([0.5, 0.25]):
        raise Miss("or-more")
    for chances in ([0.5, 0.25], [0.8, 0.6], [0.1], [0.2, 0.3, 0.4]):
        expect(function, chances, gives=exactly_one(chances))


def exactly_one(chances):
    """The chance that exactly one of some independent events happens."""
    none = 1
    one = 0
    # SOLUTION: for each chance, work out the new `one`, and then the new `none`
    for chance in chances:
        one = one * (1 - chance) + none * chance
        none = none * (1 - chance)
    return one
    # END


lesson.code(
    """
    Take the events in turn. Two paths lead to exactly one so far: you had one *and* this fails,
    *or* you had none *and* this happens. `exactly_one([0.5, 0.5])` should give 0.5.
    """,
    exactly_one,
    title="Exactly one",
    key="just-one",
    level="stretch",
    check=check_just_one,
    mistakes=[
        Mistake(
            at_least_one,
            "Reads “exactly” as “or more”",
            "That is one or more. To stay on one, the next event has to fail.",
            id="or-more",
        )
    ],
    hint="Multiply for each *and*, and add for the *or*. Change `one` before you change `none`.",
    worked="The two paths are mutually exclusive, so adding is safe.",
    after=(),
)

# %% [markdown]
# ## Rare loot

# %%
RARE = 1 - Fraction(99, 100) ** 100
lesson.predict(
    """
    Each loot box has a 1 in 100 chance of a golden dragon. A thousand players open 100 boxes each.
    About how many of them end up with **no dragon**?
    """,
    f"About {round(1000 * (1 - RARE))}, since 0.99 to the power 100 is {float(1 - RARE):.3f}.",
    title="The golden dragon",
    key="dragon",
    options={"0": "None", "10": "10", "100": "100", "370": "370", "500": "500"},
    reveal=lambda guess: (
        f"{'Yes: about' if guess == '370' else 'It is about'} **{round(1000 * (1 - RARE), -1)}**. "
        f"Multiply 0.99 by itself for all 100 boxes, and {percent(1 - RARE, 0)} is still left. "
        "More than a third of the players get nothing, while others have dragons to spare."
    ),
    after="cup",
)


# %%
def drops(one_in, boxes):
    chance = 1 / one_in
    truth = {n: 1 - (1 - chance) ** n for n in range(boxes + 1)}
    last = min(boxes, 2 * one_in)  # Sam's line stops at 200%, to leave the other in sight
    return [
        f"After {count_of(boxes, 'box', 'boxes')}, Sam promises {percent(boxes * chance, 0)}. "
        f"Really, **{percent(truth[boxes])}** of players have the prize.",
        charts.lines(
            {"Really": truth, "Sam's adding": {0: 0, last: last * chance}},
            title="The chance of at least one prize",
            x_label="Boxes opened",
            y_format=percent,
            references={"Certain": 1},
            dots=False,
            height=11,
        ),
    ]


lesson.explore(
    """
    You are the designer. Players will open 50 boxes, and you want **9 in 10** of them to get the
    prize. How rare can you make it? And when is Sam's adding nearly right?
    """,
    drops,
    title="Set the drop rate",
    key="drops",
    dials={
        "one_in": Slider("The prize's chance", 2, 100, start=50, show=lambda n: f"1 in {n}"),
        "boxes": Slider("Boxes opened", 5, 150, start=50, step=5),
    },
    tweak=True,
    after="dragon",
    notice=f"""
        The rarest that will do is 1 in {max(n for n in range(2, 101) if (1 - 1 / n) ** 50 <= 0.1)}.
        Adding is nearly right while its total is small, as hardly anyone has two prizes.
    """,
)

# %%
lesson.exit_ticket(
    (
        "Sam says, \"It's 50% for rain on Saturday and 50% on Sunday, so rain this weekend is "
        'certain." What has Sam missed?',
        """
        It could rain on both days, and adding counts those weekends twice. If the days are
        independent, the chance is 1 − 0.5 × 0.5 = 75%.
        """,
    ),
    (
        "Make up two events whose chances you *can* just add. How do you know?",
        "Any two that can't both happen, such as a 1 or a 2 on one roll of one die.",
    ),
    after="cup",
)

# %%
lesson.practice(after="cup")

# %%
lesson.guide(
    aims=[
        "Describe events with or, and and not, on a grid and in a Venn diagram.",
        "Use the addition rule, and say when chances can just be added.",
        "Multiply along a tree of independent events, and find “at least one” from “none”.",
        "Design a simulation, and estimate a probability with it.",
    ],
    materials=[
        "A device for each student, or the worksheet.",
        "Six dice, to play Sam's bet at the front. For the worksheet, one die for each pair.",
        "The Class page on the projector, to pool the rolls.",
    ],
    plan=[
        Core(3, "Predict", "Make Sam's case as if you believed it. Students commit.", ["sure"]),
        Core(5, "Play", "Sixty bets each. Show the pooled rolls: how tall is 0?", ["bet"]),
        Core(
            14,
            "Or",
            "Ask who tapped 12 squares. Read the pizza example together.",
            ["grid", "overlap", "venn"],
        ),
        Core(10, "And, and not", "Talk through the dice tree first.", ["tree", "cup"]),
        (8, "Add, or not?", "Begin a second period with two questions away from dice."),
        (12, "Simulate", "Students choose what stands for what. Compare two right designs."),
        (10, "Rare loot", "Pool the predictions, and then set a drop rate."),
        (15, "Practice", "Fresh questions, for as long as they help."),
        Core(3, "Discuss", "When *is* Sam right?"),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
    ],
    wrong=[
        (
            '"Or means add."',
            "Ask who has a brother, then who has a sister. Add the hands. Who put theirs up twice?",
        ),
        (
            '"Or means one or the other, but not both."',
            "It often does at dinner. Ask whether Sam would expect to lose with two sixes.",
        ),
        (
            '"The dice have nothing to do with each other, so they are mutually exclusive."',
            "That is independent. Exclusive events have a lot to do with each other: one stops the "
            "other.",
        ),
        (
            '"17 play on a console, so 17 goes in the console part."',
            "Trace the whole circle with a finger. It has two parts, and they share the 17.",
        ),
    ],
    discussion=[
        (
            "When is Sam right?",
            "When the events can't both happen. Also, the sum gives the average number of sixes.",
        ),
        (
            "Why does multiplying make a chance smaller?",
            "You are asking for more things to go right, so you keep a share of a share.",
        ),
        (
            "We took the two penalties to be independent. Are they, in a real match?",
            "Perhaps not: a miss may make Ben nervous. His branches would then differ.",
        ),
    ],
    support=[
        "Make the Venn diagram on the floor with two ropes, and have students stand in it.",
        "Send 100 pairs of penalties down the tree: 80 go one way, and 20 the other.",
        "Allow calculators, and leave out *A day for the beach*.",
    ],
    extension=[
        "The notebook writes events as Python sets, and finds “at least one” for any chances.",
        "Name the parts: A ∪ B is the union (or), A ∩ B the intersection (and), and A′ is not A.",
        f"""
        Adding says that a six in 4 rolls is as likely as a double six in 24 rolls of two dice. Show
        that they are {percent(1 - (1 - SIX) ** 4)} and {percent(1 - (1 - SIX**2) ** 24)}.
        """,
        "Find an addition rule for three circles. How often is the very middle counted?",
    ],
)

# %%
lesson.worksheet(
    """
    Sam has a bet: roll six dice, and win if there is **at least one six**. "Each die has a chance
    of 1/6. Add them up, and that's 6/6. I can't lose!"
    """,
    Use("sure"),
    "Try it ten times. With only one die, roll it six times for each bet.",
    Table("How many sixes?", ["Bet", *map(str, range(1, 11))], [["Sixes", *[""] * 10]]),
    Use("grid"),
    """
    In a **Venn diagram**, each event has a circle. Say that 12 people want ham, 9 want olives, and
    4 of those want both. Put 4 in the middle. That leaves 8 for ham only, and 5 for olives only.
    """,
    Use("venn"),
    Question(
        "When you add two circles, which part do you count twice? How can you put that right?",
        "The middle. Take it off once: A or B = A + B − both.",
    ),
    Use("exclusive"),
    """
    On a **tree**, the branches from one point add up to 1. Multiply along a path: a six *and* then
    no six has a chance of 1/6 × 5/6 = 5/36. Paths never overlap, so you can add their ends.
    """,
    Use("tree"),
    Use("cup"),
    Use("beach", lines=2),
    Use("exit"),
)
