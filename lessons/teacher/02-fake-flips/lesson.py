# %% [markdown]
# **For teachers.** Students forge a sheet of flips, and a detective tries to tell it from a real
# one.

# %%
from fractions import Fraction
from functools import cache
from numbers import Real
from random import Random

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
    number,
)
from flipkit.probability import Distribution, Estimate, charts, percent

lesson = Master(
    "Can I spot your fake flips?",
    number=2,
    teaser="Make up some coin flips, and try to get them past a detective.",
    misconception="Random means alternating",
    minutes=80,
    unit="How luck behaves",
    order=20,
    needs=[1],
    paths=["Ages 12 to 13", "Ages 14 to 16", "Computing classes"],
    standards={
        "Common Core": "HSS-IC.A.2",
        "AP Statistics": "2.3",
        "CSTA (2017)": "2-DA-08 in part",
    },
    light=True,
)

# %%
# The detective's four clues are in detective.py, in this lesson's folder.
detective = lesson.module("detective")
FLIPS, RARE = detective.FLIPS, detective.RARE
accused, longest_runs, run_in = detective.accused, detective.longest_runs, detective.longest_run

RUNS = longest_runs(FLIPS)
SHEETS = 2000


@cache
def false_alarms():
    """The share of real sheets that are accused."""
    return Estimate.share(accused(0.5, SHEETS), SHEETS)


def about_false_alarms():
    return f"about {percent(false_alarms().value, 0)}"


# %%
lesson.text(f"""
    Your homework was to flip a coin {FLIPS} times and write down what happened. You forgot. The
    bell rings in two minutes.

    Surely you can just make it up? Random is random. But there is a detective in this page, and
    it has seen a lot of homework.
""")

# %%
CONFIDENCE = {"yes": "Confident!", "probably": "Then be careful.", "no": "Do your best anyway."}
lesson.predict(
    "A detective will see only your list of heads and tails. Will your fake get past?",
    "It varies. People tend to switch sides too often, and to avoid long runs.",
    title="Can you get away with it?",
    key="fool",
    options={
        "yes": "Yes. Nobody can tell made-up flips from real ones",
        "probably": "Probably, if I'm careful",
        "no": "No. Something will give me away",
    },
    reveal=lambda guess: f"{CONFIDENCE[guess]} Here is your blank sheet.",
)

# %%
lesson.explore(
    f"Make up {FLIPS} flips that look as real as you can. No coins allowed!",
    "sheets:FakeSheet",
    title="Forge your homework",
    key="fake",
    after="fool",
    notice="Say nothing about what real flips look like until every fake is sealed.",
)

# %% [markdown]
# ## Now do it properly

# %%
lesson.predict(
    f"""
    A **run** is a stretch of flips that all land the same way. H T T T H has a run of three. In
    {FLIPS} real flips, how long do you think the longest run will be?
    """,
    f"Usually 5 to 9 ({percent(RUNS.chance(range(5, 10)), 0)} of sheets).",
    title="Before you flip",
    key="longest",
    slider=Slider("Longest run", 1, 15, start=2),
    unit="in a row",
    reveal=lambda guess: f"You expect a longest run of **{guess}**. Let's ask some coins.",
    after="fake",
)

# %%
lesson.explore(
    """
    Shake ten coins, and slide them into a line **with your eyes shut**. That is one row. Copy
    down exactly what you see, however it looks. Do ten rows. If you are sharing coins, take turns,
    and record only your own.
    """,
    "sheets:RealSheet",
    title="Flip for real",
    key="real",
    after="longest",
    notice="Some will want to redo a row that “isn't random”. Ask them to keep it, and say why.",
)

# %%
for key, title in (("made-up", "Made-up flips"), ("flipped", "Real flips")):
    lesson.pool(
        key, title, "flips", "Longest run", exact=lambda _: RUNS, measure=lambda f: [run_in(f)]
    )

# %% [markdown] tags=["notebook-only"]
# ### Your sheets in Python
#
# A sheet is a string of letters, and this function flips a new one. Will it have exactly 50 heads?
# Run it a few times.

# %%
# For students
import random


def coin_sheet(length):
    sheet = ""
    for _ in range(length):
        sheet += random.choice("HT")
    return sheet


coin_sheet(100).count("H")

# %% [markdown] tags=["notebook-only"]
# Once both of your sheets are sealed, run this cell to fetch them. Until then, it uses stand-ins.
# Could you tell them apart by counting heads? Try counting `"HTH"` instead.

# %%
# For students
fake = lesson.my("fake") or "HTHHTHTTHT" * 10
real = lesson.my("real") or coin_sheet(100)
for sheet in [fake, real]:
    print(sheet)
    print("Count:", sheet.count("H"))

# %% [markdown]
# ## The detective will see you now
#
# The detective isn't told which sheet is which. It gives each one the same four tests, and a
# single alarm is enough for it to accuse a sheet of being fake.

# %%
lesson.explore(
    "Go through the clues one by one. Where do your two sheets differ most?",
    "trial:Trial",
    title="The trial",
    key="trial",
    after=("fake", "real"),
    notice="""
        Fakes tend to have short runs, many switches and even rows. Some fakes will pass, and a
        few real sheets will be accused. Ask for both: the lesson needs them next.
    """,
)

# %%
OUTCOMES = {
    (True, False): "**Caught!** Your fake was accused, and your real sheet passed.",
    (True, True): "**Your fake was caught, but your real sheet was accused too.** Is that fair?",
    (False, False): "**You got away with it!** Both sheets passed. Did your neighbours' fakes?",
    (False, True): "**The detective got it backwards!** It passed your fake and accused the coins.",
}


def is_accused(sheet):
    return bool(detective.alarms(detective.scores(sheet)))


def after_the_trial(you):
    sheets = you.get("trial")
    runs = {key: run_in(sheets[key]) for key in ("fake", "real")} if sheets else {}
    return [
        sheets and OUTCOMES[tuple(is_accused(sheets[key]) for key in runs)],
        f"""
        You expected a longest run of {you["longest"]}. A real coin makes a run of **five or more
        on {percent(RUNS.at_least(5), 0)} of sheets**, and seven or more on
        {percent(RUNS.at_least(7), 0)}.
        """,
        charts.bars(
            {run: RUNS[run] for run in range(1, 16)},
            title=f"The longest run in {FLIPS} real flips",
            x_label="Longest run",
            y_label="Share of sheets",
            markers={f"your {key}: {run}": run for key, run in runs.items()},
            height=11,
        ),
        """
        After H H H, a person thinks, "That's enough heads." A coin doesn't think. It switches
        sides half of the time, whatever it has just done.

        > Random doesn't mean *well mixed*. Real randomness comes in clumps.
        """,
    ]


lesson.reveal(after_the_trial, key="verdict", after="trial")

# %% [markdown] tags=["notebook-only"]
# ### A clue in Python
#
# A clue is a function that gives a sheet a score. This one compares each flip with the one before.
# What will it give for `"HHTHTT"`? Check, and then find six flips with the highest score.


# %%
# For students
def count_switches(sheet):
    switches = 0
    for at in range(1, len(sheet)):
        if sheet[at] != sheet[at - 1]:
            switches += 1
    return switches


count_switches("HHTHTT")

# %% [markdown] tags=["notebook-only"]
# Does it agree with the detective about your own sheets? Then try `fake[:50]` and `fake[50:]`, the
# two halves. Did your habits change as you got tired?

# %%
# For students
fake = lesson.my("fake") or fake
real = lesson.my("real") or real
print("Switches in your fake:", count_switches(fake))
print("Switches in your real flips:", count_switches(real))

# %%
lesson.share()

# %% [markdown] tags=["notebook-only"]
# Now score every sheet in the class. Which list will have the bigger numbers? Look for a score that
# splits the two lists.

# %%
# For students
for pile in ["made-up", "flipped"]:
    scores = []
    for sheet in lesson.pooled(pile):
        scores.append(count_switches(sheet))
    print(pile, sorted(scores))

# %% [markdown]
# ## Put the detective on trial

# %%
lesson.predict(
    "A hundred students all do the homework properly. How many will the detective accuse?",
    lambda: f"It varies from crowd to crowd. On average, {about_false_alarms()} of them.",
    title="A hundred honest students",
    key="honest",
    slider=Slider("Honest students accused", 0, 50, start=0),
    unit="accused",
    reveal=lambda guess: f"You say **{guess}**. We can test that: a computer has plenty of coins.",
    after="trial",
)

# %%
lesson.explore(
    "Send in three crowds of honest sheets. Pick any sheet to look at it.",
    "trial:LineUp",
    title="The line-up",
    key="line-up",
    after="honest",
    notice=lambda: (
        f"In {SHEETS:,} simulated real sheets, the share accused was "
        f"{false_alarms().text(percent)}. The range is a 95% interval."
    ),
)

# %%
lesson.reveal(
    lambda you: (
        f"""
        You said {you["honest"]} in 100. Here is the detective's confession: "I tried myself on
        {SHEETS:,} sheets from a fair coin, and **I accused {about_false_alarms()} of them**. So in
        a class of 30 honest students, expect me to accuse about
        {number(30 * false_alarms().value, 0)}."

        That is called a **false alarm**. A coin can make *any* sheet, even one that looks fake.
        So "accused" means only that *a real coin seldom does this*. It is evidence, not proof.
        And "passed" doesn't prove that a sheet is real.
        """
    ),
    key="confession",
    after="line-up",
)

# %% [markdown] tags=["notebook-only"]
# ### False alarms in Python
#
# To know what is odd, a detective first tries its clue on honest sheets. What are the fewest and
# the most switches that you expect in 500 of them?


# %%
# For students
def honest_scores(clue):
    scores = []
    for _ in range(500):
        scores.append(clue(coin_sheet(100)))
    return scores


crowd = honest_scores(count_switches)
print("Fewest:", min(crowd), "Most:", max(crowd))

# %% [markdown] tags=["notebook-only"]
# This detective accuses any sheet with `limit` switches or more. Slide the limit until it only just
# catches your fake. How many honest students pay for that?

# %%
# For students
from ipywidgets import interact


@interact(limit=(40, 80))
def accuse(limit=60):
    alarms = 0
    for score in crowd:
        if score >= limit:
            alarms += 1
    print("Honest sheets accused:", alarms, "of", len(crowd))
    print("Your fake is caught:", count_switches(fake) >= limit)


# %%
STRICTNESS = {0.001: "Gentle", RARE: "Usual", 0.1: "Harsh", 0.25: "Wild"}
ROBOT_SHEETS = 500


def both_errors(rare, switch):
    honest = accused(0.5, SHEETS, rare) / SHEETS
    caught = accused(switch, ROBOT_SHEETS, rare) / ROBOT_SHEETS if switch != 0.5 else honest
    return [
        f"This detective catches **{percent(caught, 0)}** of the robot's fakes, and accuses "
        f"**{percent(honest)}** of honest sheets."
        + (" A robot that switches half of the time *is* a fair coin." if switch == 0.5 else ""),
        charts.bars(
            {"Robot's fakes": caught, "Honest sheets": honest},
            title="Who gets accused",
            note=f"From {ROBOT_SHEETS:,} or more simulated sheets of each kind.",
            y_max=1,
            height=10,
        ),
    ]


lesson.explore(
    """
    A robot forges sheets, and you choose how often it switches sides. You also choose how easily
    the alarms go off. Can you catch nearly all of its fakes and never accuse anyone honest?
    """,
    both_errors,
    title="You make the rules",
    key="strict",
    dials={
        "rare": Options("The detective is", STRICTNESS, start=RARE),
        "switch": Slider("The robot switches sides", 0.5, 0.8, start=0.6, step=0.05, show=percent),
    },
    cell=f'lesson.explore("strict", rare={RARE}, switch=0.6)',
    tweak=True,
    after="line-up",
    notice="""
        Only a clumsy robot can be caught cheaply. Against a subtle one, catching more fakes means
        accusing more honest sheets. At 50%, no test can tell the robot from a coin.
    """,
)

# %% [markdown]
# ## Count the evidence
#
# **Worked example.** A team's wins and losses go W L L L L L W. Cut wherever the result changes:
# W, LLLLL, W. The longest run is **5**. Each cut is a **switch**, so there are **2** switches.
#
# How many switches should you expect? Of seven games, only six follow another. If every game is
# 50-50, each of those six is a switch with probability 1/2. So expect 1/2 × 6 = **3**.

# %%
EXAMPLE = "HHTHTTTTHHHT"
lesson.number(
    f"How long is the longest run in these flips?\n\n**{' '.join(EXAMPLE)}**",
    run_in(EXAMPLE),
    title="Read the evidence",
    key="spot",
    level="easy",
    asks=Count("flips", of=len(EXAMPLE), also="tails t tttt coins", never="heads h"),
    mistakes=[
        Mistake(3, "Looks only at runs of heads", "That is the longest run of heads. And tails?"),
        Mistake(6, "Counts all of one side", "A run has no gaps. It ends when the side changes."),
    ],
    hint="Draw a line wherever the side changes. Which piece is longest?",
    worked="The runs are HH, T, H, TTTT, HHH and T. The longest has 4 flips.",
    after="fake",
)

# %%
lesson.number(
    "You flip a fair coin 41 times. How many times would you expect it to switch sides?",
    Distribution.binomial(41 - 1).mean,
    title="How many switches?",
    key="switches",
    level="core",
    asks=Count("switches", of=41 - 1, also="changes swaps"),
    mistakes=[
        Mistake(
            40,
            "Thinks that random means alternating",
            "That is H T H T H T all the way.",
            id="random-means-alternating",
        ),
        Mistake(
            30,
            "Thinks that random means alternating",
            "Is a switch likelier than a repeat?",
            id="random-means-alternating",
        ),
        Mistake(
            20.5,
            "Counts flips instead of gaps",
            "Nearly. Can the first flip be a switch?",
            id="counts-flips-instead",
        ),
        Mistake(
            21,
            "Counts flips instead of gaps",
            "Nearly. Can the first flip be a switch?",
            id="counts-flips-instead",
        ),
    ],
    hint="How many flips have a flip before them? What is the chance that each is different?",
    worked="40 flips follow another, and each is a switch with probability 1/2. Half of 40 is 20.",
    after="trial",
)

# %% [markdown]
# ## Think like a detective
#
# A detective always asks: *how often would luck alone do this?*
#
# **Worked example.** Kit rolls a double six just when he needs one. Fair dice do that 1 time in 36,
# so you might take a look at his dice. But in a club of 36 honest players, you would expect one of
# them to do it. So it is **a reason to look, and not a proof**.

# %%
lesson.choice(
    f"""
    Mina's {FLIPS} flips have no run longer than four. A real coin does that on
    {percent(RUNS.at_most(4), 0)} of sheets. What can you fairly say?
    """,
    "c",
    title="Accused!",
    key="accused",
    level="core",
    options={
        "a": Mistake(
            "She certainly made them up.",
            "Takes rare for impossible",
            "Does a real coin *never* do this? Think of a whole school doing the homework.",
        ),
        "b": Mistake(
            f"There is a {percent(RUNS.at_most(4), 0)} chance that she is honest.",
            "Turns the chance around",
            "That figure is about what coins do. In a class where nobody cheats, a few would "
            "still get such a sheet, and every one of them would be honest.",
        ),
        "c": "It's suspicious, but a real coin could have done it.",
        "d": Mistake(
            "They must be real, because they are so well mixed.",
            "Thinks that random means alternating",
            "Which usually has the longer runs: a real sheet, or a fake?",
        ),
    },
    worked="Her sheet is rare for a coin, so it is evidence. But rare things do happen.",
    after="line-up",
)

# %% [markdown]
# ## How rare is a run?
#
# **Worked example.** What is the probability that three flips all land the same way? Picture 80
# people trying it. The first flip can be anything, so all 80 are still in. About half of them copy
# it with their second flip, and half *of those* copy it again.
#
# | After flip | 1 | 2 | 3 |
# |---|--:|--:|--:|
# | Still all alike | 80 | 40 | 20 |
#
# That leaves 20 of the 80, or **1/4**: a half of a half.

# %%
ROUNDS, PLAYERS = range(1, 5), 270
STILL_ALIKE = [PLAYERS // 3 ** (each - 1) for each in ROUNDS]
lesson.fill(
    f"""
    {PLAYERS} robots play rock, paper, scissors. In every round, each picks one of the three signs
    at random. After each round, how many would you expect to have made **the same sign every
    time**?
    """,
    Grid(["Still all alike"], ROUNDS, [STILL_ALIKE], titles=["Robots", "After round"]),
    title="Rock, rock, rock",
    key="robots",
    mistakes=[
        Mistake(
            ("Still all alike, 1", PLAYERS // 3),
            "Counts only one side",
            "That is just the rocks. The first sign can be anything, so is anyone out yet?",
        ),
        Mistake(
            ("Still all alike, 2", PLAYERS // 2),
            "Takes every result to be equally likely",
            "Half would be right for a coin. How many of the three signs copy the first?",
        ),
        Mistake(
            ("Still all alike, 3", PLAYERS // 3),
            "Gives the chance of one repeat",
            "Only those who are still in can stay in. Take a third *of those*.",
        ),
    ],
    hint="Nobody is out after one round. Then one sign in three copies the last, each time.",
    worked=f"""
        Everyone starts a run, and each round keeps a third of them. So four alike has a probability
        of {STILL_ALIKE[-1]}/{PLAYERS}, or {Fraction(STILL_ALIKE[-1], PLAYERS)}.
    """,
    after="trial",
)

# %%
lesson.number(
    """
    You flip a fair coin five times. What is the probability that all five land the same way?
    Give a fraction, a decimal or a percentage.
    """,
    longest_runs(5)[5],
    title="Five alike",
    key="five",
    level="stretch",
    mistakes=[
        Mistake(Fraction(1, 32), "Counts only one side", "That is five heads. What else counts?"),
        Mistake(Fraction(1, 2), "Gives the chance of one repeat", "That is for two flips alike."),
        Mistake(
            Fraction(1, 5),
            "Divides by the number of flips",
            "Each extra flip *halves* it.",
            id="divides-by-number",
        ),
        Mistake(
            Fraction(1, 10),
            "Divides by the number of flips",
            "Each extra flip *halves* it.",
            id="divides-by-number",
        ),
    ],
    hint="Picture 80 people. All are in after one flip. How many after two, three, four and five?",
    worked=f"""
        Four flips must copy the first: a half of a half of a half of a half, which is 1/16. A
        sheet has {FLIPS - 4} places where five alike could start, so it seldom misses them all.
    """,
    after="trial",
)


# %%
# The usual mistakes in the next coding question, and its check.
def never_resets(flips):
    return 1 + sum(flips[at] == flips[at - 1] for at in range(1, len(flips)))


def gives_the_last_run(flips):
    return len(flips) - len(flips.rstrip(flips[-1]))


def check_longest_run(function):
    usual = {"never-resets": never_resets, "gives-the-last-run": gives_the_last_run}
    for flips in (EXAMPLE, "HHHHHT", "THHTTT", "HTHT", "H"):
        got = function(flips)
        name = next((name for name, wrong in usual.items() if wrong(flips) == got), "")
        if got != run_in(flips) and name and flips == EXAMPLE:
            raise Miss(name)
        expect(function, flips, gives=run_in(flips))


# %%
def longest_run(flips):
    """The length of the longest run in flips such as "HTTTH"."""
    longest, run, previous = 0, 0, ""
    for flip in flips:
        # SOLUTION: update run, and then longest
        if flip == previous:
            run += 1
        else:
            run = 1
        longest = max(longest, run)
        # END
        previous = flip
    return longest


lesson.code(
    """
    Walk along the flips, as `count_switches` did, and keep count of the run that you are in.
    `max(a, b)` gives the bigger of two numbers.
    """,
    longest_run,
    title="Build a detective",
    key="run",
    level="core",
    check=check_longest_run,
    mistakes=[
        Mistake(
            never_resets,
            "Never starts a new run",
            "Your count never goes back down. When the side changes, a new run of 1 begins.",
            id="never-resets",
        ),
        Mistake(
            gives_the_last_run,
            "Gives the last run",
            "That is the *last* run. Each time round the loop, does `longest` keep the best yet?",
            id="gives-the-last-run",
        ),
    ],
    hint="If `flip == previous`, the run grows by 1. If not, it goes back to 1.",
    worked="It finds the longest run, wherever that is and whichever side it is on.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Try your clue on twenty sheets from a fair coin. What changes if `length` is 1000?

# %%
# For students
length = 100
runs = []
for _ in range(20):
    runs.append(longest_run(coin_sheet(length)))
print("Longest runs:", sorted(runs))
print("You predicted:", lesson.my("longest"))


# %%
# Any clue passes, so long as it gives a number that depends on the sheet.
def check_my_clue(clue):
    habits = (0, 0.2, 0.5, 0.7, 1)
    tried = [detective.make_flips(Random(seed), each) for seed in range(40) for each in habits]
    given = [clue(each) for each in tried]
    if not all(isinstance(each, Real) for each in given):
        raise Miss("not-a-number")
    if len(set(given)) == 1:
        raise Miss("one-score")
    if given != [clue(each) for each in tried]:
        raise Miss("not-the-sheet")


def my_clue(sheet):
    """Give a sheet of 100 flips a score. Count anything that a forger might get wrong."""
    score = 0
    # SOLUTION: look along the sheet, and add to the score
    for at in range(len(sheet) - 3):
        piece = sheet[at : at + 4]
        if piece in ["HTHT", "THTH"]:
            score += 1
    # END
    return score


lesson.code(
    """
    The detective has four clues. Invent a fifth! You might count a pattern that people love, or one
    that they avoid. `sheet[at : at + 3]` is the three flips that start at place `at`.
    """,
    my_clue,
    title="Invent a clue",
    key="clue",
    check=check_my_clue,
    mistakes=[
        Mistake(
            lambda sheet: "fake" if "HHHHH" not in sheet else "real",
            "Gives a verdict for a score",
            "A clue gives a number, so that sheets can be compared. End with `return score`.",
            id="not-a-number",
        ),
        Mistake(
            lambda sheet: sheet.count("h"),
            "Gives every sheet the same score",
            'Every sheet gets the same score. Flips are capitals, `"H"` and `"T"`. Is your '
            "pattern as long as the piece that you compare it with?",
            id="one-score",
        ),
        Mistake(
            lambda sheet: Random().randint(0, 9),
            "Scores something other than the sheet",
            "One sheet got two different scores. Look only at `sheet`, and flip no new coins.",
            id="not-the-sheet",
        ),
    ],
    hint="Copy the loop from `count_switches`, and change what its `if` looks for.",
    worked="It gives each sheet a score of its own. Now find out whether it catches anyone.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# A good clue leaves real flips in the crowd, and puts a fake out at the edge. Where will yours
# land? Run this, and then go back and sharpen your clue.

# %%
# For students
from flipkit import Distribution

mine = {"your fake": my_clue(fake), "your real flips": my_clue(real)}
honest = Distribution.from_samples(honest_scores(my_clue))
honest.chart("Your clue, on 500 honest sheets", x_label="Score", markers=mine)

# %% [markdown]
# ## The rematch

# %%
lesson.explore(
    "Now you know all four clues. Can you beat them all at once?",
    "sheets:Rematch",
    title="One more forgery",
    key="rematch",
    after="trial",
    notice="Those who add one long run and then go back to their habits trip another clue.",
)

# %% [markdown]
# ## In your own words

# %%
lesson.exit_ticket(
    (
        "A friend flips six tails in a row during the homework, and says, \"I'll start again. "
        "That isn't random.\" What do you tell them?",
        f"""
        Keep it. Runs are normal: {percent(RUNS.at_least(6), 0)} of real sheets have a run of six or
        more. Throwing runs away makes the sheet less like a coin's.
        """,
    ),
    (
        "Should a teacher punish everyone whom the detective accuses? Why, or why not?",
        "No. Real coins sometimes make unusual sheets, so some honest students would be punished.",
    ),
    after="trial",
)

# %%
lesson.practice()

# %%
lesson.guide(
    aims=[
        "Know that real random sequences have longer runs and fewer switches than people expect.",
        "Judge a result by how often chance alone gives one like it.",
        "Explain why a test makes false alarms, and what it costs to make fewer.",
    ],
    materials=[
        "Ten coins for each pair. **Hand them out only after the fakes are sealed.**",
        "A device for each student, or the worksheet.",
        "The Class page on the projector, to compare the longest runs of fakes and real sheets.",
    ],
    plan=[
        Core(
            9,
            "Predict",
            "Tell the homework story. Students forge a sheet, and predict a run.",
            ["fool", "fake", "longest"],
        ),
        Core(10, "Play", "Pairs flip rows of ten, until each has a real sheet.", ["real"]),
        Core(
            10,
            "Explore",
            "The trial, and then the line-up of honest sheets.",
            ["trial", "honest", "line-up"],
        ),
        (5, "Tweak a rule", "Students set the detective against a robot forger."),
        (7, "Count", "Runs and switches, after the worked example."),
        Core(3, "Question", "What does a rare sheet show?", ["accused"]),
        (10, "How rare?", "All stand and flip. Whoever changes side sits. Then the two questions."),
        (8, "Rematch", "One more forgery, now that they know the clues."),
        Core(3, "Discuss", "Show both pooled charts. Count fakes caught and coins accused."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "Fresh questions, in class or at home."),
    ],
    wrong=[
        (
            '"That row is all heads, so I didn\'t shake properly."',
            "Ask what would happen to the class's chart if everyone threw away their runs.",
        ),
        (
            '"My fake passed, so it is random."',
            "Four clues found nothing. Would a sheet pass if you had copied it from a friend?",
        ),
        (
            '"It accused my real sheet. It\'s broken."',
            "Thank them, and save the sheet for the line-up. Count how many others it happened to.",
        ),
        (
            '"A coin does this 3% of the time, so it is 97% sure that I cheated."',
            "Imagine a class where nobody cheats. Some are accused, and all of them are honest.",
        ),
    ],
    discussion=[
        (
            "What were you thinking as you typed, after three heads in a row?",
            "A wish to balance things up. That is a memory, and a coin has none.",
        ),
        (
            "Each clue seldom sounds for a real coin. Why is the detective wrong more often?",
            "There are four clues, and so four chances of a false alarm.",
        ),
        (
            "Which is worse here: missing a fake, or accusing someone honest? And in a fire alarm?",
            "It depends on what each mistake costs. No setting gets rid of both.",
        ),
    ],
    support=[
        "Circle the runs in one row of real coins together, before the trial.",
        "Keep to the first two clues in discussion, and leave out *Five alike*.",
        "Students who find coins hard to handle can have the rows flipped for them.",
    ],
    extension=[
        "In the notebook, students invent a fifth clue in Python, and run it on their own sheets.",
        "In the notebook, double `length` again and again. How does the longest run grow?",
        "Why would a music player's shuffle be made *less* random on purpose?",
    ],
    sources=[
        'M. F. Schilling, "The Longest Run of Heads", *The College Mathematics Journal* 21 (1990), '
        "describes this classroom experiment and the counting behind the chart.",
    ],
)

# %%
PAPER = 50
ON_PAPER = longest_runs(PAPER)


def blank_sheet(caption):
    rows = [[f"{first} to {first + 9}", *[""] * 10] for first in range(1, PAPER, 10)]
    return Table(caption, ["Flips", *map(str, range(1, 11))], rows)


lesson.worksheet(
    f"""
    **No coins yet, and don't read ahead!** Make up {PAPER} coin flips, H or T, that look as real as
    you can.
    """,
    blank_sheet("My fake"),
    Question(
        f"""
        A **run** is a stretch of flips that land the same way: H T T T H has a run of three. How
        long do you think the longest run in {PAPER} real flips will be?
        """,
        f"Usually 4 to 8 ({percent(ON_PAPER.chance(range(4, 9)), 0)} of sheets).",
        lines=1,
    ),
    "Now flip a real coin, and write down exactly what it does.",
    blank_sheet("My real flips"),
    Question(
        """
        For each sheet, find the longest run, and count the **switches** (flips that differ from
        the one before). Carry on from one row to the next. How do your sheets differ?
        """,
        f"Fakes tend to have shorter runs. A coin averages {(PAPER - 1) / 2} switches.",
    ),
    Question(
        """
        Be the detective. Compare the class's sheets, and make up a rule for accusing a sheet. How
        many fakes does your rule catch? How many real sheets does it accuse?
        """,
        f"""
        Answers vary. A usual rule is a longest run of four or less. It accuses
        {percent(ON_PAPER.at_most(4), 0)} of real sheets of {PAPER} flips. With {FLIPS} flips, that
        falls to {percent(RUNS.at_most(4), 0)}.
        """,
        lines=1,
    ),
    """
    **Worked example.** Of 7 flips, 6 follow another. Each of those is a switch with probability
    1/2, so expect 1/2 × 6 = 3 switches.
    """,
    Use("switches"),
    Use("accused"),
    """
    **Worked example.** 80 people each flip three times. The first flip can be anything. About 40
    copy it, and 20 of those copy it again. So three alike has a probability of 20/80, or 1/4.
    """,
    Use("robots"),
    Use("five"),
    Use("exit"),
)
