# %% [markdown]
# **For teachers.** Students try to prove that a seat matters, and learn how much evidence that
# takes.

# %%
from fractions import Fraction
from math import sqrt

from flipkit import flipseven, play
from flipkit.course import (
    Core,
    Count,
    Grid,
    Margin,
    Master,
    Miss,
    Mistake,
    Options,
    Question,
    Slider,
    Switch,
    Table,
    Use,
    expect,
    number,
)
from flipkit.probability import Distribution, Estimate, charts, percent

lesson = Master(
    "Is going first fair?",
    number=8,
    teaser="The youngest player starts. How many games would it take to settle the argument?",
    misconception="Ten games prove it",
    minutes=90,
    unit="Weighing evidence",
    order=120,
    needs=[4],
    paths=["Ages 16 to 18 and college"],
    standards={"Common Core": "HSS-MD.B.6 (+), HSS-IC.B.4 in part", "AP Statistics": "2.12, 3.3"},
)

# %%
# The rules in force, and the figures that the lesson quotes.
RULES = flipseven.Rules()
SHORT = RULES.tweak(goals={3: 1, 4: 1})
FAIR_TEN = Distribution.binomial(10)
LOPSIDED = FAIR_TEN.chance(lambda wins: abs(wins - 5) >= 2)


def first_wins(rules=RULES):
    return flipseven.solve(rules).seat_odds(2)[0]


def dead_heats(rules=RULES):
    """The chance that two players need the very same number of turns."""
    return sum(chance**2 for chance in flipseven.solve(rules).turns.values())


def how_often(games, event):
    """The exact chance that a study of this many games gives such an interval."""
    wins = Distribution.binomial(games, first_wins())
    return wins.chance(lambda count: event(Estimate.share(count, games)))


def catches(games):
    truth = first_wins()
    return percent(how_often(games, lambda interval: truth in interval), 0)


def convicts(games):
    return percent(how_often(games, lambda interval: interval.low > 0.5), 0)


# %% [markdown]
# In Flip Seven, the youngest player goes first. So Jo's little brother Sam *always* goes first, and
# he has just won **7 of their 10 games**.
#
# "That proves it's unfair," says Jo. "That proves I'm better," says Sam. "That proves nothing,"
# says their gran. Who is right?

# %%
lesson.predict(
    """
    Two equally good experts race to fill the full sheet. The same one always starts. Out of every
    100 games, about how many does that player win?
    """,
    lambda: f"About {number(100 * first_wins(), 0)}, when both play for the fewest turns.",
    title="What is going first worth?",
    key="edge",
    slider=Slider("Wins for the first player", 0, 100, start=50),
    unit="games",
    reveal="Let's see what it takes to find out.",
)

# %% [markdown]
# ## Ten quick games
#
# Find a partner and seven coins, and play a very short version. You each need just **one Triple**
# (exactly 3 matches) and **one Quadruple** (exactly 4). On your turn, call heads or tails, throw,
# and reflip any coins once if you like. The first to get both wins at once.
#
# Swap who starts after every game. That way, skill can't be mistaken for the seat.

# %%
lesson.explore(
    "Record whether the player who *started* that game won it.",
    "games:TenGames",
    title="Your ten games",
    key="ten",
    after="edge",
    notice=lambda: (
        f"With best play the starter wins {percent(first_wins(SHORT), 0)} of these short games. "
        f"Even so, {percent(Distribution.binomial(10, first_wins(SHORT)).at_most(5), 0)} of pairs "
        "will see five wins or fewer. Both partners may keep the score. Only the one who started "
        "game 1 sends it, so each pair counts once."
    ),
)
lesson.pool(
    "wins",
    "First player's wins in ten short games",
    "number",
    "Wins",
    exact=lambda _: Distribution.binomial(10, first_wins(SHORT)),
)

# %% [markdown]
# Did the pair next to you get the same score? They were playing the very same game.

# %% [markdown]
# ## Luck alone


# %%
def by_luck_alone(guess):
    opening = "Good guess." if abs(guess - 100 * LOPSIDED) <= 5 else ""
    return [
        f"""
        {opening} It is about **{number(100 * float(LOPSIDED), 0)}**. In a perfectly fair game, one
        pair in three would have a quarrel like Jo and Sam's. Gran has a point.
        """,
        charts.bars(
            FAIR_TEN,
            title="Ten games of a perfectly fair game",
            x_label="Wins for the first player",
            highlight=lambda wins: abs(wins - 5) >= 2,
            highlight_name="7–3 or worse",
            name="Closer",
            height=11,
        ),
    ]


lesson.predict(
    """
    Imagine a game that is a pure 50–50. A hundred pairs each play it ten times. In how many pairs
    does one player or the other win **7 or more**?
    """,
    f"About {number(100 * float(LOPSIDED), 0)}.",
    title="If it were fair",
    key="luck",
    slider=Slider("Pairs with a score of 7–3 or worse", 0, 100, start=10),
    unit="pairs",
    reveal=by_luck_alone,
    after="edge",
)

# %%
lesson.share()

# %% [markdown] tags=["notebook-only"]
# Here is one pair's score in Python. `random.random()` is a number from 0 to 1, so it is below 0.5
# half of the time. Run it ten times. Will you see a 7, or a 3? Then try 1,000 games: will you ever
# see 700?

# %%
# For students
import random


def starters_wins(games, chance):
    wins = 0
    for game in range(games):
        if random.random() < chance:
            wins += 1
    return wins


starters_wins(games=10, chance=0.5)

# %% [markdown]
# ## How far can luck stray?
#
# Even in a fair game, the first player seldom wins exactly half. So before you call a game unfair,
# you need to know how far luck alone can push the score. Call that distance luck's **reach**.

# %%
SIZES = (16, 36, 64, 100)
UNSEEN = 144  # not on the dial


def luck_in(games):
    """The first player's wins in a fair game, counted from half."""
    return Distribution.binomial(games) - games // 2


def landing_within(reach, games):
    return luck_in(games).chance(lambda wins: abs(wins) <= reach)


def shortest_reach(games):
    return next(reach for reach in range(games) if landing_within(reach, games) >= 0.95)


def how_far(games, reach):
    share, half = landing_within(reach, games), games // 2
    verdict = "That is under 95%." if share < 0.95 else "Would a shorter reach do?"
    if reach == shortest_reach(games):
        verdict = f"**Found it:** {games} games need a reach of {reach}."
    return [
        f"The first player wins {max(0, half - reach)} to {min(games, half + reach)} games in "
        f"**{percent(share)}** of studies. {verdict}",
        charts.bars(
            luck_in(games),
            title=f"Studies of {games} fair games",
            x_label="Wins above or below half",
            x_range=(-15, 15),
            highlight=lambda wins: abs(wins) > reach,
            highlight_name="Out of reach",
            name="In reach",
            y_max=0.2,
            height=11,
        ),
    ]


lesson.explore(
    """
    A *study* is one set of games. Stretch the reach until it just covers **95%** of studies. Do
    that for each number of games, and write what you find in the table below.
    """,
    how_far,
    title="Find the reach",
    key="stray",
    dials={
        "games": Options("Games in a study", {size: str(size) for size in SIZES}, start=SIZES[0]),
        "reach": Slider("Reach, in wins to each side of half", 1, 12, start=1),
    },
    after="luck",
    notice=lambda: (
        f"The reaches are {', '.join(str(shortest_reach(size)) for size in SIZES)}. Four times the "
        "games stray only twice as far, since good and bad luck mostly cancel. Let students name "
        "the square root themselves."
    ),
)

# %%
REACHES = {games: shortest_reach(games) for games in (*SIZES, UNSEEN)}

lesson.fill(
    f"""
    Write down each reach, and then give it as a fraction of the games. The last column is a
    **puzzle**: {UNSEEN} isn't on the dial, so you must spot the pattern.
    """,
    Grid(
        ["Reach", "Reach ÷ games"],
        REACHES,
        [[*REACHES.values()], [Fraction(reach, games) for games, reach in REACHES.items()]],
        titles=["", "Games"],
        given=f"column {SIZES[0]}",
    ),
    title="Spot the pattern",
    key="pattern",
    mistakes=[
        Mistake(
            (f"Reach, {games}", REACHES[SIZES[0]] * games // SIZES[0]),
            "Thinks that luck strays in step with games",
            "That is a quarter of the games, as it was for 16. Does the chart agree?",
        )
        for games in list(REACHES)[1:]
    ],
    hint="Find each reach with the slider. Then multiply it by itself. What do you notice?",
    worked="""
        The reach is the **square root** of the games. So with more games, luck strays by more
        *wins*, but by a smaller *share*.
    """,
    after="luck",
)

# %% [markdown]
# ## Narrow it down
#
# Now for the full game of Flip Seven. Two copies of one bot will play it, so neither is better.
#
# A win rate from a few games is only a rough guide to the true chance. So we report an
# **interval**: the range of true chances that could believably have given our result.

# %%
lesson.explore(
    """
    The bar is the interval. Watch its width as you play on to 10,000 games. Then start a new study.
    Does it tell the same story?
    """,
    "studies:Funnel",
    title="Keep playing",
    key="funnel",
    after="luck",
    notice="""
        Students' studies disagree wildly at 10 games, and agree at 10,000. A hundred times the
        games makes the interval about ten times narrower.
    """,
)


# %%
def the_truth(you):
    seen = (you.get("funnel") or {}).get("result")
    yours = f"Your 10,000 games gave {seen}. " if seen else ""
    games, wins = 625, 350
    rate, reach = wins / games, 1 / sqrt(games)
    return f"""
        {yours}Flip Seven is small enough to solve, so we can peek at the truth: when both play
        for the fewest turns, the first player wins **{percent(first_wins())}** of games.
        You said {you["edge"]}%.
        Is the truth inside your interval?

        So Jo is right that it's unfair, and Gran is right that 7 wins in 10 couldn't show it.

        What you watched is a **95% confidence interval**. Where does its width come from? In a
        close game, luck seldom moves the wins by more than √games. As a share of the games, that is
        √games ÷ games.

        > The **margin of error** is about **1 ÷ √games**, to each side of the win rate.

        Say that the starter wins {wins} of {games} games, or {percent(rate)}. The margin is
        1 ÷ {sqrt(games):.0f}, or {number(100 * reach)} percentage points, so the interval is
        {percent(rate - reach)} to {percent(rate + reach)}. That rules out 50%. If 50% were inside,
        we couldn't tell either way. To cut the margin to 1 point, which is 1/100, you would need
        100 × 100 = 10,000 games.
    """


lesson.reveal(the_truth, key="truth", after="funnel")

# %% [markdown] tags=["notebook-only"]
# The quick rule takes only a few lines. Here are Sam's 7 wins in 10. Is 0.5 inside his interval?
# Would it be with 70 in 100? Guess, and then change the numbers.

# %%
# For students
from math import sqrt


def interval(wins, games):
    rate = wins / games
    reach = 1 / sqrt(games)
    low = max(0, rate - reach)
    high = min(1, rate + reach)
    return round(low, 3), round(high, 3)


interval(wins=7, games=10)

# %% [markdown] tags=["notebook-only"]
# Now for the short games that you played with real coins. `lesson.my` has your pair's winners, and
# `lesson.pooled` has every pair's score. Whose interval will be narrower? Does either one leave out
# 0.5?

# %%
# For students
winners = lesson.my("ten")
if winners:
    print("Your pair:", interval(winners.count("first"), len(winners)))

scores = lesson.pooled("wins")
if scores:
    print("The class:", interval(sum(scores), 10 * len(scores)))

# %%
lesson.predict(
    """
    An interval is like a net, thrown to catch the true chance. 100 people each make a 95% interval
    from 10 games. Another 100 make theirs from 1,000 games. Which group catches the truth more?
    """,
    "They are about level, at about 95 in 100. More games make the net narrower.",
    title="Does it always work?",
    key="catch",
    options={
        "1000": "The 1,000-game group, by far",
        "10": "The 10-game group, by far",
        "level": "They are about level",
    },
    reveal="As we know the truth, we can check every net.",
    after="funnel",
)

# %%
lesson.explore(
    """
    Count the misses with 10 games, over a few runs. Then try 1,000 games. Last, change the
    confidence level: what does it cost to miss less often?
    """,
    "studies:Nets",
    title="A hundred nets",
    key="nets",
    after="catch",
    notice="""
        The level sets how often the nets miss, and the number of games sets their width. With ten
        games there are few possible intervals, so the share caught only roughly follows the level.
    """,
)

# %%
lesson.reveal(
    lambda you: (
        f"""
        {"You called it." if you["catch"] == "level" else "They are about level."} In the
        long run, 95% intervals from 10 games catch this truth {catches(10)} of the time, and those
        from 1,000 games {catches(1000)}. The small study manages it by using an enormous net.

        > "95% confident" describes the **method**: about 95% of the intervals made this way catch
        > the truth. Yours either did or didn't, and usually you can't tell which.

        A narrow net tells you more. Only {convicts(10)} of 10-game studies lie wholly above 50%,
        and so show the first player's edge. With 100 games it is {convicts(100)}, and with 1,000
        it is {convicts(1000)}.
        """
    ),
    key="meaning",
    after="nets",
)

# %% [markdown] tags=["notebook-only"]
# Throw the hundred nets yourself. The line with the `@` adds a menu. How many will catch the truth
# with each number of games? Then go back to `interval`, make its `reach` half as big, and run both
# cells. Change it back afterwards.

# %%
# For students
from ipywidgets import interact

truth = flipseven.solve().seat_odds(2)[0]


@interact(games=[10, 100, 1000])
def throw_nets(games):
    caught = 0
    for study in range(100):
        low, high = interval(starters_wins(games, truth), games)
        if low <= truth <= high:
            caught += 1
    print(caught, "of 100 nets caught the truth. The last went from", low, "to", high)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def only_above(intervals):
    return sum(low > 0.5 for low, high in intervals)


def counts_the_catches(intervals):
    return sum(low <= 0.5 <= high for low, high in intervals)


def check_unfair(function):
    nets = [(0.52, 0.7), (0.4, 0.6), (0.1, 0.3), (0.6, 0.9)]
    slip = {only_above(nets): "only-above", counts_the_catches(nets): "counts-the-catches"}
    for wrong, name in slip.items():
        if function(nets) == wrong:
            raise Miss(name)
    expect(function, nets, gives=3)
    expect(function, [(0.45, 0.9), (0.2, 0.55)], gives=0)
    expect(function, [(0.3, 0.49), (0.51, 0.53), (0.0, 1.0)], gives=2)


def count_unfair(intervals):
    """How many of these (low, high) intervals leave out 0.5?"""
    # SOLUTION: loop over the intervals, count, and return the count
    unfair = 0
    for low, high in intervals:
        if low > 0.5 or high < 0.5:
            unfair += 1
    return unfair


lesson.code(
    """
    In real life nobody knows the truth. All that a study can do is rule out 0.5, and so show that
    a game is unfair. Count the studies that do, in a list such as `[(0.4, 0.6), (0.52, 0.7)]`.
    `for low, high in intervals:` takes them one at a time.
    """,
    count_unfair,
    title="Which studies settle it?",
    key="unfair",
    level="core",
    check=check_unfair,
    mistakes=[
        Mistake(
            only_above,
            "Counts only one side",
            "A game that favours the *second* player is unfair too.",
            id="only-above",
        ),
        Mistake(
            counts_the_catches,
            "Counts the intervals that hold a half",
            "Those are the ones with 0.5 inside. Count the others.",
            id="counts-the-catches",
        ),
    ],
    hint="An interval leaves out 0.5 if its `low` is above that, `or` its `high` is below it.",
    worked="Those studies show that the game is unfair. The rest don't show that it is fair.",
    after=(),
)

# %% [markdown]
# ## Your turn

# %%
lesson.number(
    """
    You play 400 games. Using the 1 ÷ √games rule, what is the margin of error of your win rate?
    Give a fraction, a decimal or a percentage with its % sign.
    """,
    Fraction(1, 20),
    title="A margin of error",
    key="margin",
    level="easy",
    asks=Margin(),
    within=0.0015,
    mistakes=[
        Mistake(Fraction(1, 400), "Forgets the square root", "Take the square root of 400 first."),
        Mistake(20, "Forgets to divide", "That is √400. Now divide 1 by it."),
        Mistake(0.1, "Gives the whole width", "That is the whole width. The margin is one side."),
    ],
    hint="√400 = 20. If your answer is in percentage points, put a % sign after it.",
    worked="1 ÷ √400 = 1/20, which is 5 percentage points to each side.",
    after="funnel",
)

# %%
HUNDRED = Estimate.share(55, 100)

lesson.choice(
    f"""
    In a new game, the first player wins 55 of 100. The 95% interval is {percent(HUNDRED.low, 0)} to
    {percent(HUNDRED.high, 0)}. Which claim is sound?
    """,
    "d",
    title="What can you claim?",
    key="claim",
    level="core",
    options={
        "a": Mistake(
            "The game is fair, because 50% is inside the interval.",
            "Takes no proof of bias for proof of fairness",
            "60% is inside the interval too. Have you ruled that out?",
        ),
        "b": Mistake(
            "The game is unfair, because 55% is more than 50%.",
            "Trusts a small sample",
            "Could a fair game believably give 55 wins? Look at the interval.",
        ),
        "c": Mistake(
            "In 95% of games, the first player's chance is in that range.",
            "Thinks that the interval describes single games",
            "There is one true chance, the same in every game. It is the intervals that vary.",
        ),
        "d": "It may be fair or unfair. We need more games to tell.",
    },
    worked="""
        Both 50% and 60% are believable. Failing to show that a game is unfair is not the same as
        showing that it is fair.
    """,
    after="nets",
)

# %%
lesson.number(
    "100 games give a margin of about 10 percentage points. How many games cut that to about 2?",
    2500,
    title="A sharper answer",
    key="more",
    level="core",
    asks=Count("games"),
    within=100,
    mistakes=[
        Mistake(500, "Thinks that the margin falls in step with games", "Try it: 1 ÷ √500 = ?"),
    ],
    hint="2 points is 1/50. What number has a square root of 50?",
    worked="1 ÷ √2,500 = 1/50. A margin five times smaller takes 5 × 5 = 25 times the games.",
    after="funnel",
)

# %%
ASKED, IN_FAVOUR = 1600, Fraction(51, 100)
POLLS_MARGIN = Fraction(1, round(sqrt(ASKED)))

lesson.number(
    f"""
    The same rule works for opinion polls. One asks {ASKED:,} people, picked at random, and
    {percent(IN_FAVOUR)} want a new skate park. What is the **low end** of its 95% interval?
    """,
    IN_FAVOUR - POLLS_MARGIN,
    title="Most people agree?",
    key="poll",
    within=0.0015,
    mistakes=[
        Mistake(POLLS_MARGIN, "Stops at the margin", "That is the margin. Now go down by it."),
        Mistake(IN_FAVOUR + POLLS_MARGIN, "Gives the wrong end", "That is the high end."),
        Mistake(
            IN_FAVOUR - POLLS_MARGIN / 2,
            "Halves the margin",
            "The whole margin goes to *each* side.",
        ),
        Mistake(
            IN_FAVOUR - Fraction(1, ASKED),
            "Forgets the square root",
            f"Take the square root of {ASKED:,} first.",
        ),
    ],
    hint=f"Find 1 ÷ √{ASKED:,} as a percentage, and take it from {percent(IN_FAVOUR)}.",
    worked=f"""
        The margin is {POLLS_MARGIN}, so the interval is {percent(IN_FAVOUR - POLLS_MARGIN)} to
        {percent(IN_FAVOUR + POLLS_MARGIN)}. The poll hasn't shown that most people want the park.
    """,
    after="funnel",
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def no_root(wins, games):
    return 1.96 * (wins / games) * (1 - wins / games) / games


def one_standard_error(wins, games):
    return sqrt((wins / games) * (1 - wins / games) / games)


def check_margin(margin):
    usual = {"no-root": no_root, "one-standard-error": one_standard_error}
    for study in ((55, 100), (300, 400), (569, 1000)):
        got = margin(*study)
        like = (
            name
            for name, wrong in usual.items()
            if isinstance(got, float) and abs(got - wrong(*study)) < 1e-9
        )
        expect(margin, *study, gives=1.96 * one_standard_error(*study), otherwise=next(like, ""))


def margin(wins, games):
    """How far a 95% interval reaches to each side of the win rate."""
    # SOLUTION: find the win rate p, and return its margin
    p = wins / games
    return 1.96 * sqrt(p * (1 - p) / games)


lesson.code(
    """
    For a win rate `p` from `n` games, the usual 95% margin of error is
    `1.96 * sqrt(p * (1 - p) / n)`. It needs at least ten wins and ten losses. Turn it into a
    function of the counts.
    """,
    margin,
    title="Build the margin yourself",
    key="formula",
    level="core",
    setup="from math import sqrt",
    check=check_margin,
    mistakes=[
        Mistake(
            no_root,
            "Forgets the square root",
            "That is far too small. Where is `sqrt`?",
            id="no-root",
        ),
        Mistake(
            one_standard_error,
            "Leaves out the 1.96",
            "That net would catch the truth only about 68% of the time. Widen it 1.96 times.",
            id="one-standard-error",
        ),
    ],
    hint="First work out `p` from `wins` and `games`. Then `return` the margin.",
    worked="Put in a `p` of 0.5 and it becomes 0.98 ÷ √games, nearly the quick rule.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Now set it beside the library, on a short sheet. The library uses Wilson's interval, which also
# works for a few games. Change the rules, and the number of games.

# %%
# For students
rules = flipseven.Rules(goals={2: 1, 6: 1})
bot = flipseven.solve(rules).bot
games = 200
wins = 0
for game in range(games):
    if 0 in play(rules, [bot, bot]).winners:  # seat 0 goes first
        wins += 1
print("Yours:", wins / games, "give or take", margin(wins, games))
print("The library's:", Estimate.share(wins, games))

# %% [markdown]
# ## House rules


# %%
def more_reflips(guess):
    opening = "Yes." if guess == "bigger" else "It gets bigger!"
    twice = RULES.tweak(reflips=2)
    return f"""
        {opening} The first player now wins **{percent(first_wins(twice), 0)}** of games.

        Players never touch each other's coins. So the seat matters only in a **dead heat**, when
        both need the same number of turns. The first player gets there first, and takes them all.

        With one reflip, {percent(dead_heats())} of games are dead heats. The rest split evenly:
        {percent((1 - dead_heats()) / 2)} each. Add the dead heats, and there is the first player's
        {percent(first_wins())}. With two reflips, players seldom waste a turn, and
        {percent(dead_heats(twice), 0)} of games are dead heats.
    """


lesson.predict(
    """
    Jo suggests a house rule: **two** reflips a turn, for both players, so that there is less luck.
    What happens to the first player's advantage?
    """,
    lambda: (
        f"Bigger: the first player wins {percent(first_wins(RULES.tweak(reflips=2)), 0)}. Both now "
        "often need the same number of turns, and the first player wins all such dead heats."
    ),
    title="Less luck",
    key="control",
    options={"smaller": "Smaller", "same": "About the same", "bigger": "Bigger"},
    reveal=more_reflips,
    after="funnel",
)


# %% [markdown] tags=["notebook-only"]
# Here are ten games, as the turns that each player would need to fill their sheet. How many dead
# heats do you expect? Run it a few times, and then try `reflips=2`.

# %%
# For students
turns = flipseven.solve(flipseven.Rules(reflips=1)).turns

for game in range(10):
    first = turns.sample()
    second = turns.sample()
    if first == second:
        print(first, "against", second, "is a dead heat")
    else:
        print(first, "against", second)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def drops_dead_heats(games):
    return sum(first < second for first, second in games) / len(games)


def most_turns_wins(games):
    return sum(first >= second for first, second in games) / len(games)


def check_starters_share(function):
    games = [(20, 25), (24, 24), (30, 22), (19, 31), (21, 23)]
    for slip, name in ((drops_dead_heats, "drops-dead-heats"), (most_turns_wins, "most-turns")):
        if function(games) == slip(games):
            raise Miss(name)
    expect(function, games, gives=4 / 5)
    expect(function, [(5, 5), (9, 3), (8, 7), (4, 2)], gives=1 / 4)


def starters_share(games):
    """The share of games that the starter wins. Each game is (first's turns, second's turns)."""
    # SOLUTION: count the starter's wins, and return their share
    wins = 0
    for first, second in games:
        if first <= second:
            wins += 1
    return wins / len(games)


lesson.code(
    """
    Now decide who won. For `[(20, 25), (30, 22)]`, the starter wins the first game and loses the
    second, so their share is 0.5.
    """,
    starters_share,
    title="Who gets there first?",
    key="starter",
    level="core",
    check=check_starters_share,
    mistakes=[
        Mistake(
            drops_dead_heats,
            "Leaves out the dead heats",
            "When both need 24 turns, who takes their 24th turn first?",
            id="drops-dead-heats",
        ),
        Mistake(
            most_turns_wins,
            "Compares the wrong way",
            "It is a race, so *fewer* turns is better.",
            id="most-turns",
        ),
    ],
    hint="Use `for first, second in games:` and count the wins. Then divide by `len(games)`.",
    worked="The starter's whole advantage is the `=` in your `<=`.",
    after=(),
)


# %%
def seats_under(rules=SHORT, players=2):
    odds = flipseven.solve(rules).seat_odds(players)
    verdict = (
        f"**Fair**, if everyone plays for the fewest turns. Each seat has {percent(odds[0])}, "
        "counting a shared win as split."
        if max(odds) - min(odds) < 1e-9
        else f"The first seat wins **{percent(odds[0])}** of games, and the last "
        f"**{percent(odds[-1])}**."
    )
    return [
        verdict,
        charts.bars(
            {f"Seat {seat}": chance for seat, chance in enumerate(odds, start=1)},
            title="Each seat's exact share of the wins",
            references={"fair": 1 / players},
            y_max=1,
            height=12,
        ),
    ]


def seats(players, reflips, equal_turns):
    return seats_under(RULES.tweak(reflips=reflips, equal_turns=equal_turns), players)


lesson.explore(
    """
    With **equal turns**, the last round is played out, and all full sheets share the win. First
    make the game as unfair as you can. Then try the switch.
    """,
    seats,
    title="Make it fair",
    key="fix",
    dials={
        "players": Slider("Players", 2, 7, start=2),
        "reflips": Options("Reflips in a turn", {count: str(count) for count in range(4)}, start=1),
        "equal_turns": Switch("Equal turns"),
    },
    cell='lesson.explore("fix", players=2, reflips=1, equal_turns=False)',
    tweak=True,
    after="control",
    notice="""
        More reflips or more players make the last seat worse off. Equal turns levels every setting,
        for players who aim at the fewest turns. Its price is shared wins.
    """,
)

# %%
lesson.explore(
    """
    This card follows the `rules` in its cell, which start as your short game. Will a harder sheet,
    such as `{3: 1, 7: 1}`, be more fair or less? What about `house=[flipseven.house.BUST]`, where a
    reflip that ticks nothing costs you a tick? Guess, change the cell, and run it.
    """,
    seats_under,
    title="Your own rules",
    key="own-rules",
    cell="""
        rules = flipseven.Rules(goals={3: 1, 4: 1}, reflips=1, house=[])
        lesson.explore("own-rules", rules, players=2)
    """,
    tweak=True,
    notebook_only=True,
    after="control",
    notice="Whatever spreads out the number of turns makes fewer dead heats, and a fairer game.",
)

# %% [markdown]
# ## Draw lots
#
# Another fix is to let chance say who starts. A draw is fair if everyone gets the same number of
# equally likely outcomes. Five players could take one face of a die each, and roll again on a six.

# %%
lesson.choice(
    "Jo, Sam and Gran have no die, just two coins. Which draw is fair to all three?",
    "again",
    title="Who starts?",
    key="lots",
    options={
        "count": Mistake(
            "Throw both. No heads is Jo, one head is Sam, and two is Gran.",
            "Takes every result to be equally likely",
            "Two coins can land in four ways. How many of those does Sam get?",
        ),
        "again": "Throw both. HH is Jo, HT is Sam and TH is Gran. On TT, throw again.",
        "knockout": Mistake(
            "Flip one. Heads is Jo. If not, flip the other between Sam and Gran.",
            "Takes fair steps for a fair draw",
            "Each flip is fair. But how often does Jo start?",
        ),
        "spare": Mistake(
            "Throw both. HH is Jo, HT is Sam and TH is Gran. On TT, the youngest starts.",
            "Gives away the spare outcome",
            "Sam is the youngest. Count his outcomes.",
        ),
    },
    worked="Each has one outcome, and nobody has the spare one. So each has a chance of 1/3.",
    after="control",
)

# %%
lesson.number(
    """
    Here is a puzzle. Two players take turns to flip one fair coin. The first to get heads wins.
    What is the probability that the player who starts wins?
    """,
    Fraction(1, 2) / (1 - Fraction(1, 4)),
    title="The shortest game",
    key="duel",
    level="stretch",
    mistakes=[
        Mistake(0.5, "Counts only the first turn", "They win that often on the very first flip."),
        Mistake(0.75, "Gives the starter half of the rest", "After one tail, who flips next?"),
        Mistake(0.625, "Stops after two rounds", "Close. The game can go on longer than that."),
    ],
    hint="In each round, compare the starter's chance of winning it with the other player's.",
    worked="""
        In any round, the starter wins with chance 1/2, and the other with 1/2 × 1/2 = 1/4. That is
        2 to 1 in every round, so the starter wins 2/3 of games.
    """,
    after="control",
)

# %% [markdown]
# ## Settle the argument

# %%
lesson.exit_ticket(
    (
        'A designer says, "We tested it ten times and it came out 5–5, so it\'s fair." Reply.',
        f"""
        Ten games leave a huge interval, about {percent(Estimate.share(5, 10).low, 0)} to
        {percent(Estimate.share(5, 10).high, 0)}. A very unfair game could easily give 5–5.
        """,
    ),
    (
        'What does the "95%" in a 95% confidence interval tell you?',
        "If the study were repeated many times, about 95% of its intervals would catch the truth.",
    ),
    after="nets",
)

# %%
lesson.practice(after="control")

# %%
lesson.guide(
    aims=[
        "Discover that a margin of error shrinks as 1 ÷ √*n*, and use it for games and polls.",
        "Say what a 95% confidence interval does and doesn't claim.",
        "Explain a first player's advantage, and judge a rule or a draw that is meant to fix it.",
    ],
    materials=[
        "Seven coins and a cup for each pair, for the ten games. The core needs none.",
        "A device for each student, or the worksheet and a calculator.",
        "The Class page on the projector, to pool each pair's score.",
    ],
    plan=[
        Core(3, "Predict", "Vote for Jo, Sam or Gran. Students commit.", ["edge"]),
        (15, "Play", "Ten short games a pair. Slow pairs can let the computer play the rest."),
        Core(
            13,
            "Discover",
            "Students find how far luck strays. Don't say “square root” until they do.",
            ["luck", "stray", "pattern"],
        ),
        Core(13, "Explore", "One growing study, then a hundred.", ["funnel", "catch", "nets"]),
        Core(6, "Use it", "A margin, and what it lets you claim.", ["margin", "claim"]),
        (10, "Bigger studies", "Two more questions. Then find the interval of the class's games."),
        (15, "Mend the game", "Two reflips, equal turns and drawing lots. End with the puzzle."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "In class or at home."),
    ],
    wrong=[
        ('"We got 8–2, so that proves it."', "Find a pair with 5–5. They played the same game."),
        (
            '"There is a 95% chance that the truth is in my interval."',
            "Point to a net that missed. The 95% is the method's success rate, over many studies.",
        ),
        (
            '"50% is in the interval, so it is fair."',
            "Most 100-game studies here contain 50%, and we know that the game is unfair.",
        ),
        (
            '"I stopped as soon as 50% dropped out."',
            "Every peek is another chance of a false alarm. The 95% holds for a number of games "
            "that is chosen beforehand.",
        ),
    ],
    discussion=[
        (
            "Would 10,000 games between Jo and Sam settle their argument?",
            "No. Sam always starts, so seat and skill are confounded. They must swap or draw lots.",
        ),
        (
            "Why did the class's short games favour the starter more than the full game does?",
            lambda: f"They have more dead heats: {percent(dead_heats(SHORT), 0)} with best play.",
        ),
        (
            "Is tossing a coin for who starts as good a fix as equal turns?",
            "It is fair before the toss but not after. Equal turns brings shared wins instead.",
        ),
    ],
    support=[
        "Mark each pair's win rate on one number line on the board, and then the class's.",
        "Use only square numbers of games: 25, 100, 400.",
        "Leave out *The shortest game*.",
    ],
    extension=[
        "The notebook makes intervals from the class's games, and counts the nets in Python.",
        "In *The shortest game*, give heads chance *p*. Show that the starter wins 1/(2 − *p*).",
        "With equal turns, the last player knows what they need. Could a clever one gain by that?",
        "How many games would it take to detect a first player who wins 51%?",
    ],
)

# %%
lesson.worksheet(
    """
    Sam always goes first at Flip Seven, and he has beaten Jo in 7 of 10 games. Does that prove the
    game unfair? You need a partner, seven coins and a calculator.
    """,
    Use("edge"),
    Use("luck"),
    """
    Play a short version. On your turn, call, throw, and reflip any coins once. The first player to
    have scored both **exactly 3** and **exactly 4** matches wins. Swap who starts each game.
    """,
    Table(
        "Tick the games that the starter won",
        ["Game", *map(str, range(1, 11)), "Total"],
        [["Starter won", *[""] * 11]],
    ),
    Question(
        f"""
        In a fair game, luck seldom takes the wins further from half than this:
        {", ".join(f"{REACHES[games]} in {games} games" for games in SIZES)}. What would it be in
        {UNSEEN} games? Write each of the five as a fraction of its games.
        """,
        f"""
        {REACHES[UNSEEN]}, the square root. The fractions are
        {", ".join(str(Fraction(reach, games)) for games, reach in REACHES.items())}.
        """,
    ),
    """
    That fraction is a win rate's **margin of error**. Go that far to each side, and you have a
    **95% confidence interval**. About 95% of intervals made this way catch the true chance.
    """,
    Use("margin"),
    Table(
        "How sure can you be?",
        ["Whose games", "Games", "Starter's wins", "Win rate", "Margin", "Interval"],
        [[whose, *[""] * 5] for whose in ("Our pair", "The class")],
    ),
    Question(
        "Is 50% inside each interval? What can you say about the short game?",
        "Answers vary. A pair's usually contains 50%. The class's will usually lie above it.",
    ),
    Use("claim"),
    Use("more"),
    Use("poll"),
    Use("lots"),
    Use("duel", lines=2),
    Use("exit"),
)
