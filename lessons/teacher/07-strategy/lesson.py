# %% [markdown]
# **For teachers.** Students out-design a greedy player, and learn to judge a choice apart from
# luck.

# %%
from fractions import Fraction
from functools import cache

from flipkit import flipseven
from flipkit.course import (
    Amount,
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
from flipkit.flipseven import Call, Keep, Reflip
from flipkit.probability import Distribution, charts, one_in, percent

lesson = Master(
    "Should you always try to improve?",
    number=7,
    teaser="Build a strategy, have it scored exactly, and chase the best there is.",
    misconception="Greedy is best; a good result means a good choice",
    minutes=75,
    unit="Choices and strategy",
    order=100,
    needs=[3, 6, 14],
    paths=["Ages 16 to 18 and college", "Computing classes"],
    standards={"Common Core": "HSS-MD.B.5 (+), HSS-MD.B.7 (+)", "CSTA (2017)": "3B-AP-09 in part"},
)

# %%
# The rules in force, and the figures that the lesson quotes.
RULES = flipseven.Rules()
BOXES = sum(RULES.goals.values())
TARGET = 35  # turns, for the student's own bot

# Max gives every coin two tries at matching.
MAX_TURN = Distribution.binomial(RULES.coins, 1 - (1 - Fraction(str(RULES.p_heads))) ** 2)
DOUBLES = RULES.goals[2]


@cache
def maxs_turns(rules=RULES):
    return flipseven.evaluate(flipseven.bots.reflip_misses, rules).expected_turns


def best_turns(rules=RULES):
    return flipseven.solve(rules).expected_turns


def nias_turns():
    return best_turns(RULES.tweak(reflips=0))


def turns_left(*boxes):
    return flipseven.solve(RULES).turns_from(dict.fromkeys(boxes, 1))


# %%
lesson.text(f"""
    In Flip Seven you throw seven coins, and may reflip any of them once. The **exact** number that
    match your call ticks one box on your sheet. It has {BOXES} boxes, from {DOUBLES} *Doubles* (two
    matches) down to {RULES.goals[7]} *Mega Jackpot* (seven).

    **Max** has a motto: *always improve*. He keeps every match and reflips every miss. **Nia**
    can't be bothered, and never reflips at all.
""")

# %%
lesson.predict(
    lambda: (
        f"Nia takes **{number(nias_turns(), 0)}** turns to fill her sheet, on average. The best "
        f"possible play takes **{number(best_turns(), 0)}**. How many turns does Max take?"
    ),
    lambda: f"About {number(maxs_turns(), 0)} turns, far slower than never reflipping.",
    title="How fast is Max?",
    key="max",
    unit="turns",
    reveal="No answer yet. First, walk in his shoes.",
)

# %%
lesson.text(f"""
    ## Be Max

    Here is the whole sheet.

    | Matches | {" | ".join(map(str, RULES.goals))} |
    |---|{"---|" * len(RULES.goals)}
    | Boxes | {" | ".join(map(str, RULES.goals.values()))} |

    Take seven real coins. Call heads, throw, and reflip **every** tail once. No thinking allowed.
""")

# %%
lesson.explore(
    """
    Press the number of heads that you end with. Each ticked box shows the turn that ticked it.
    Sharing coins? Take turns, and record only your own throws.
    """,
    "sheets:BeMax",
    title="Ten turns as Max",
    key="real",
    after="max",
    notice="It starts well, as the high rows fill at once. Few students get a Double.",
)
lesson.pool("scores", "Max's turns", "tally", "Matches", exact=lambda _: MAX_TURN)

# %% [markdown] tags=["notebook-only"]
# Here is what you just did, in Python. How many matches do you expect? Run it a few times. Then
# change `== "T"` to `== "H"`, so that he reflips his *matches*. What will he get now? Change it
# back afterwards.

# %%
# For students
import random


def max_turn():
    matches = 0
    for coin in range(7):
        side = random.choice("HT")
        if side == "T":
            side = random.choice("HT")  # the reflip
        if side == "H":
            matches += 1
    return matches


max_turn()

# %% [markdown] tags=["notebook-only"]
# `lesson.my("real")` is the list of your own ten turns, and `lesson.pooled` has a tally from
# everyone in the class. Which count will be commonest in 1,000 turns? Will your ten agree? Run this
# again once you have played.

# %%
# For students
from collections import Counter

mine = Counter(lesson.my("real"))
ours = Counter()
for tally in lesson.pooled("scores"):
    ours.update(tally)
computer = Counter(max_turn() for turn in range(1000))

print("Matches", "You", "Class", "Computer", sep="\t")
for count in range(8):
    print(count, mine[count], ours[count], computer[count], sep="\t")

# %%
lesson.explore(
    "Now watch Max play all the way to the end, beside the best strategy there is.",
    "sheets:SideBySide",
    title="A whole game",
    key="race",
    after="max",
    notice="Max keeps up for about ten turns. Then he spends hundreds on the top row alone.",
)


# %%
def why_so_slow(you):
    turns, double, triple_wait = maxs_turns(), MAX_TURN[2], round(1 / MAX_TURN[3])
    opening = "You saw it coming." if you["max"] > nias_turns() else "Hard to believe?"
    return [
        f"""
        {opening} You said {number(you["max"])}. Max averages **{number(turns, 0)} turns**. That
        is {number(turns / nias_turns(), 1)} times as long as Nia, who does nothing at all.
        """,
        charts.grouped_bars(
            {
                "Max's turns": dict(MAX_TURN),
                "Boxes on the sheet": {n: RULES.goals.get(n, 0) / BOXES for n in MAX_TURN},
            },
            title="What Max throws, and what the sheet wants",
            x_label="Matches",
            height=12,
        ),
        f"""
        Max is very good at getting lots of matches. But the game never asked for that. He waits
        about {triple_wait} turns for each Triple, so his {RULES.goals[3]} Triples take about
        {RULES.goals[3]} × {triple_wait} = {RULES.goals[3] * triple_wait} turns. Doubles are worse:
        he ends on one {one_in(double)} times. Whenever one lands in front of him, he "improves" it.

        > A **greedy** strategy grabs whatever looks best right now. Check that it is grabbing the
        > right thing.
        """,
    ]


lesson.reveal(why_so_slow, key="verdict", after="race")

# %%
lesson.number(
    f"""
    Say that Max ends on a Double once in {number(1 / float(MAX_TURN[2]), 0)} turns, on average.
    About how many turns will his {DOUBLES} Doubles take?
    """,
    DOUBLES * round(1 / MAX_TURN[2]),
    title="Where the time goes",
    key="doubles",
    level="easy",
    asks=Count("turns", also="goes"),
    rounded=[500, 520, DOUBLES * 90],
    within=3,
    mistakes=[
        Mistake(
            round(1 / MAX_TURN[2]),
            "Gives the wait for one box",
            f"That is the wait for one Double. He needs {DOUBLES}.",
        )
    ],
    hint="He waits for the first Double. Then he starts waiting for the second, and so on.",
    worked=f"""
        {DOUBLES} × {round(1 / MAX_TURN[2])} = {DOUBLES * round(1 / MAX_TURN[2])}. Apart from
        rounding, that is his whole game: the other boxes fill while he waits.
    """,
    after="race",
)

# %% [markdown]
# ## Same throw, two choices
#
# Ana and Ben each have two boxes left: a **Jackpot** (5 matches) and a **Mega Jackpot** (7). Each
# of them throws five matches.
#
# **Ana** keeps hers, and ticks the Jackpot. **Ben** reflips his two misses. He ends up with six,
# and ticks nothing. Ana fills her sheet three turns later. Ben needs eleven.


# %%
def bens_future():
    """The chance of each count after his reflip, and the expected turns that it leaves."""
    counts = flipseven.reflip_outcomes(RULES, 5, Reflip(misses=2))
    return {count: (p, turns_left(*{5, 7} - {count})) for count, p in counts.items()}


def bens_turns():
    return sum(chance * turns for chance, turns in bens_future().values())


lesson.predict(
    """
    You need a 5 and a 7, and you throw five matches. Ana keeps them. Ben reflips the two misses.
    Whose choice fills the sheet sooner, on average?
    """,
    lambda: (
        f"Ben's. It leaves {number(bens_turns(), 1)} turns, against {number(turns_left(7), 1)}."
    ),
    title="Who chose better?",
    key="choice",
    options={
        "ana": "Ana's: a sure tick",
        "ben": "Ben's: the reflip",
        "equal": "They are equally good",
    },
    reveal="In real life you see only one future. Here we can rewind.",
    after="race",
)

# %%
lesson.explore(
    """
    Each time, they make the same choices, get new luck, and then play as well as possible. Try a
    few, one at a time. Then go to 1,000.
    """,
    "rewind:Rewind",
    title="Rewind the moment",
    key="rewind",
    after="choice",
    notice="Ana often finishes first, but over 1,000 Ben's average is about a turn lower.",
)


# %%
def choice_and_result(you):
    opening = "You weren't fooled." if you["choice"] == "ben" else "Surprise!"
    rows = "\n".join(
        f"| {count} | {chance} | {number(turns, 1)} |"
        for count, (chance, turns) in bens_future().items()
    )
    return [
        f"""
        {opening} **Ben chose better**, even though he lost. Ana is left needing a Mega Jackpot,
        which takes **{number(turns_left(7), 1)}** turns on average, now that reflips are allowed.
        Ben has three futures:
        """,
        f"| He ends on | Chance | Expected turns still to go |\n|---|---|---|\n{rows}",
        f"""
        Multiply across and add: **{number(bens_turns(), 1)}** turns. Missing costs him little,
        since Jackpots are easy to come by. A good shot at the hardest box is worth far more.

        > Judge a choice by what you knew when you made it, not by how it turned out.
        """,
    ]


lesson.reveal(choice_and_result, key="judged", after="rewind")

# %% [markdown] tags=["notebook-only"]
# Ana and Ben tried two moves, but there are many more. Let's rank them all. First, list every way
# that a reflip can end. Ben keeps 5 matches and throws 2 coins. How long will his list be? What if
# he threw 3, and kept 4?

# %%
# For students
from itertools import product


def endings(kept, thrown):
    counts = []
    for sides in product("HT", repeat=thrown):
        counts.append(kept + sides.count("H"))
    return counts


endings(kept=5, thrown=2)

# %% [markdown] tags=["notebook-only"]
# Next, ask the solver how many turns each ending leaves. The endings in that list are equally
# likely, so a move's score is just their average. This is Ben's move. What do you put in to get
# Ana's?

# %%
# For students
solver = flipseven.solve()
to_go = [solver.turns_from({5: 1, 7: 1})] * 8  # most counts tick nothing
to_go[5] = solver.turns_from({7: 1})
to_go[7] = solver.turns_from({5: 1})


def score(kept, thrown):
    turns = [to_go[count] for count in endings(kept, thrown)]
    return sum(turns) / len(turns)


score(kept=5, thrown=2)

# %% [markdown] tags=["notebook-only"]
# Now try every move, and sort them with the best first. The line with the `@` adds a slider. Is
# there a better move than Ben's? Guess the best move with 3 matches, and with 6, and then slide to
# see.

# %%
# For students
from ipywidgets import interact


@interact(matches=(0, 7))
def rank(matches=5):
    moves = []
    for good in range(matches + 1):
        for bad in range(7 - matches + 1):
            moves.append((score(matches - good, good + bad), good, bad))
    for turns, good, bad in sorted(moves)[:6]:
        print(f"{turns:.2f} turns to go. Matches reflipped: {good}. Misses reflipped: {bad}.")


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def counts_the_ticks(counts, wanted):
    return sum(count in wanted for count in counts)


def counts_each_box_once(counts, wanted):
    return len(set(counts) & set(wanted)) / len(counts)


def check_tick_chance(function):
    got = function([5, 6, 6, 7], [6])
    if got == 2:
        raise Miss("counts-the-ticks")
    if got == 1 / 4:
        raise Miss("counts-each-box-once")
    expect(function, [5, 6, 6, 7], [6], gives=1 / 2)
    expect(function, [2, 3, 3, 3, 4, 4, 4, 5], [2, 4, 7], gives=4 / 8)
    expect(function, [0, 1, 1, 2], [2, 3], gives=1 / 4)
    expect(function, [4], [5, 7], gives=0)


def tick_chance(counts, wanted):
    """The share of these equally likely counts that are in the list `wanted`."""
    # SOLUTION: count the ones that are wanted, and return their share
    ticks = 0
    for count in counts:
        if count in wanted:
            ticks += 1
    return ticks / len(counts)


lesson.code(
    """
    A simpler way to score a move is by its chance of ticking a box now. Ben's endings are
    `[7, 6, 6, 5]` and he wants `[5, 7]`, so his chance is 0.5. Write that for any two lists.
    `6 in [5, 7]` is `False`.
    """,
    tick_chance,
    title="The chance of a tick",
    key="tick-chance",
    level="core",
    check=check_tick_chance,
    mistakes=[
        Mistake(
            counts_the_ticks,
            "Gives a count for a chance",
            "That is how many endings tick a box. Out of how many?",
            id="counts-the-ticks",
        ),
        Mistake(
            counts_each_box_once,
            "Counts each box once",
            "A count that is listed twice is twice as likely. Loop over `counts`, not `wanted`.",
            id="counts-each-box-once",
        ),
    ],
    hint="Start a total at 0, add 1 for each count that is wanted, and divide by `len(counts)`.",
    worked="By this score Ana's move is perfect. A greedy score looks only one turn ahead.",
    after=(),
)

# %%
lesson.choice(
    """
    Kit needs only a Mega Jackpot, and throws six matches. He reflips **all seven** coins, and they
    all match! What can you say about his choice?
    """,
    "c",
    title="It worked, didn't it?",
    key="lucky",
    level="core",
    options={
        "a": Mistake(
            "It was good, because it won him the game.",
            "Judges a choice by its result",
            "Rewind it 1,000 times. How often does it work? What else could he have done?",
        ),
        "b": Mistake(
            "All choices are equal, as coins are just luck.",
            "Thinks that luck leaves no room for skill",
            "Compare the chance that seven coins match with the chance that one does.",
        ),
        "c": "It was poor, and he got very lucky.",
        "d": Mistake(
            "We can't tell until he has tried it more often.",
            "Thinks that only results can judge a choice",
            "More tries would show it, but you can already work out both chances.",
        ),
    },
    worked=f"""
        His way works {one_in(Distribution.binomial(7)[7])} times. Reflipping only the miss works
        1 in 2. It was a good result from a bad choice.
    """,
    after="rewind",
)

# %%
ROUTES = {"Bus": {10: "7/10", 40: "3/10"}, "Bike": {15: "9/10", 25: "1/10"}}
SHARES = {
    route: [minutes * Fraction(chance) for minutes, chance in days.items()]
    for route, days in ROUTES.items()
}

lesson.fill(
    """
    You have two ways to school. The **bus** takes 10 minutes on 70% of days, and 40 when the
    traffic is bad. Your **bike** takes 15 minutes on 90% of days, and 25 when the wind is bad. Fill
    in minutes × chance for each kind of day, and add across. The first is done: 10 × 0.7 = 7.
    """,
    Grid(
        ROUTES,
        ["Good day", "Bad day", "Expected"],
        [[float(each) for each in (*shares, sum(shares))] for shares in SHARES.values()],
        given="Bus, Good day",
    ),
    title="Bus or bike?",
    key="route",
    mistakes=[
        Mistake(("Bus, Bad day", 28), "Swaps the chances", "Bad days are the other 30%."),
        Mistake(("Bike, Bad day", 22.5), "Swaps the chances", "Bad days are the other 10%."),
        *(
            Mistake(
                (f"{route}, Expected", sum(days) / 2),
                "Averages without the chances",
                "Good and bad days aren't equally likely. Add the two boxes in this row.",
            )
            for route, days in ROUTES.items()
        ),
    ],
    hint="The chances of a good day and a bad one add up to 1. Multiply, and then add each row.",
    worked=f"""
        The bike averages {sum(SHARES["Bike"])} minutes, and the bus {sum(SHARES["Bus"])}. So the
        bike loses on most days, and is still the quicker choice in the long run.
    """,
    after="rewind",
)

# %%
GAMBLE = Distribution({2: 1, 9: 7})

lesson.number(
    """
    In another game, keeping leaves you 8 turns from the end, on average. A reflip has a 1/8 chance
    of leaving you 2 turns from the end. Otherwise it leaves you 9. What is the expected number of
    turns left if you reflip?
    """,
    GAMBLE.mean,
    title="Price a gamble",
    key="gamble",
    level="stretch",
    asks=Amount("turns", also="goes left"),
    mistakes=[
        Mistake(5.5, "Averages without the chances", "2 and 9 aren't equally likely."),
        Mistake(9, "Gives the likeliest value", "That is what usually happens. Include the rest."),
        Mistake(23 / 8, "Swaps the chances", "Which of the two results has the 1/8 chance?"),
    ],
    hint="Multiply each number of turns by its chance, and add. The chances must add up to 1.",
    worked=f"""
        1/8 × 2 + 7/8 × 9 = {float(GAMBLE.mean)}. That is more than 8, so this time you should keep.
        Gambles aren't always good: you have to do the sum.
    """,
    after="rewind",
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def plain_average(futures):
    return sum(turns for _, turns in futures) / len(futures)


def check_expected(expected):
    for futures in ([(0.25, 4), (0.75, 12)], [(0.5, 1), (0.3, 10), (0.2, 2)]):
        plain = expected(futures) == plain_average(futures)
        name = "plain-average" if plain else ""
        expect(expected, futures, gives=sum(p * turns for p, turns in futures), otherwise=name)


def expected(futures):
    """The expected turns, from a list of (chance, turns) pairs."""
    total = 0
    for chance, turns in futures:
        # SOLUTION: add this future's share to the total
        total += chance * turns
        # END
    return total


lesson.code(
    """
    The solver finds best play by doing one small sum for every move on every sheet, and picking the
    lowest. Write that sum.
    """,
    expected,
    title="The sum inside the solver",
    key="expected",
    level="easy",
    check=check_expected,
    mistakes=[
        Mistake(
            plain_average,
            "Averages without the chances",
            "Multiply each by its own chance.",
            id="plain-average",
        )
    ],
    hint="In the loop, add `chance * turns` to the total.",
    worked="Start from the full sheet and work backwards with this, and you have a perfect player.",
    after=(),
)

# %% [markdown]
# ## Build your own
#
# A **strategy** says what to do in every situation. Write one down, and the computer can work out
# its average *exactly*, by following every way that the coins could land. Luck plays no part in
# the score, so if it moves, that was you.

# %%
FIVE_BACK = Distribution.binomial(5)[2]

lesson.text(f"""
    Max only ever steers up, but you can steer **down** too. Say that you have five matches, and
    need a Double. Reflip all five. They can land in {2**5} ways, and {FIVE_BACK * 2**5} of those
    have exactly two matches, so your chance is {FIVE_BACK}.
""")

# %%
STEER = Distribution.binomial(4)

lesson.number(
    """
    You have four matches, and you need a Double. You reflip all four matches, and leave the misses
    alone. What is the probability that you end with exactly two?
    """,
    STEER[2],
    title="Steering down",
    key="steer",
    level="core",
    mistakes=[
        Mistake(0.5, "Takes the average result for a 50% chance", "List the ways. There are 16."),
        Mistake(0.2, "Takes every count to be equally likely", "Is two as rare as four?"),
        Mistake(STEER[4], "Counts only one order", "HHTT is one way. What other orders are there?"),
    ],
    hint="Four coins can land in 16 ways. How many of those have exactly two heads?",
    worked=f"{STEER[2] * 16} of the 16 ways have two heads, so it is {STEER[2]}.",
    after="race",
)

# %%
lesson.explore(
    "The menus start as Max. Change one at a time, and guess which way your score will go.",
    "workshop:Workshop",
    title="The strategy workshop",
    key="workshop",
    after="choice",
    notice="""
        Aiming at a needed box saves hundreds of turns. Gold needs Ben's idea too: give up a sure
        tick to chase the Mega Jackpot. No menu reaches best play, which weighs the whole sheet.
    """,
)
lesson.pool("best", "Best strategy from the menus", "number", "Expected turns")

# %% [markdown] tags=["notebook-only"]
# Here are your tries, and the best score of everyone in the class. Which one menu made the most
# difference? Change `"aim"` to `"keep"`, `"throw"` or `"gamble"` to find out.

# %%
# For students
for strategy in lesson.my("workshop"):
    print(strategy["turns"], "turns with", strategy["aim"])

print("The class:", sorted(lesson.pooled("best")))

# %%
lesson.share()


# %% [markdown] tags=["notebook-only"]
# A **bot** is a function that looks at a `view` and gives back a move. Here is the view after a
# call of heads and a throw of two heads. `needs` starts from 0 matches. What will it show? Try
# another throw.

# %%
# For students
from flipkit.flipseven import Call, Keep, Reflip, Toss

game = flipseven.Rules().start(players=1)
game = game.apply(Call("heads")).apply(Toss(heads=2))
view = game.view(0)

print("Matches:", view.matches, " Misses:", view.misses)
print("Needs:", view.needs)
print("Doubles needed:", view.needs[2])

# %% [markdown] tags=["notebook-only"]
# And here is Max as a bot. What will he do with that throw? Which throw would he keep?


# %%
# For students
def max_bot(view, rng):
    if view.call is None:
        return Call("heads")
    if view.misses > 0:
        return Reflip(misses=view.misses)
    return Keep()


max_bot(view, rng=None)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def calls_and_keeps(view, rng):
    return Call("heads") if view.call is None else Keep()


def only_steers_up(view, rng):
    if view.call is None:
        return Call("heads")
    return Keep() if view.needs[view.matches] or not view.misses else Reflip(misses=view.misses)


def check_bot(bot):
    scored = flipseven.evaluate(bot, RULES)
    if scored.expected_turns < TARGET:
        return
    if abs(scored.expected_turns - nias_turns()) < 1e-6:
        raise Miss("calls-and-keeps")
    if scored.tick_chances({2: 1})[2] < 0.25:
        raise Miss("only-steers-up")
    raise Miss(f"{scored} Get it under {TARGET}. {scored.mistakes[0]}")


def my_bot(view, rng):
    """Choose a move in Flip Seven."""
    if view.call is None:
        return Call("heads")
    wanted = [count for count in range(8) if view.needs[count] > 0]
    # SOLUTION: if view.matches is not wanted, return a Reflip
    if view.matches not in wanted:
        if view.matches < max(wanted):
            return Reflip(misses=view.misses)
        return Reflip(matches=view.matches)
    # END
    return Keep()


lesson.code(
    f"""
    Menus only go so far. Finish this bot so that it averages under {TARGET} turns.

    - `view.matches` and `view.misses` count the coins on the table.
    - `view.needs[2]` is how many Doubles you still need, and so on up to `view.needs[7]`.
    - The moves are `Keep()`, `Reflip(misses=2)`, `Reflip(matches=3)` and the like.
    """,
    my_bot,
    title="Write your strategy in code",
    key="bot",
    level="core",
    setup="from flipkit.flipseven import Call, Keep, Reflip",
    check=check_bot,
    mistakes=[
        Mistake(
            calls_and_keeps,
            "Never reflips",
            "That plays like Nia. `return` a `Reflip`.",
            id="calls-and-keeps",
        ),
        Mistake(
            only_steers_up,
            "Never steers down",
            "It is slow to get Doubles. When it has too many matches, reflip some of *those*.",
            id="only-steers-up",
        ),
    ],
    hint="Keep a throw that ticks a box. Otherwise compare `view.matches` with a box in `wanted`.",
    worked="That is a real strategy. Now see how close to best play you can push it.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Here is your bot's full report. Mend one of its costliest decisions, and score it again.

# %%
# For students
flipseven.evaluate(my_bot)

# %% [markdown] tags=["notebook-only"]
# Is your class holding a **bot league**? Name your bot, take each `#` off, and run this.
# Your code stays here: only its answers are sent.

# %%
# For students
# from flipkit_widgets import enter_league
# enter_league(my_bot, "Flipper")

# %% [markdown]
# ## Redesign the sheet
#
# A strategy is only good or bad *for a set of rules*. Change them, and see what happens to Max.


# %%
def max_against_best(rules=RULES):
    his, best = maxs_turns(rules), best_turns(rules)
    verdict = (
        "**Max is now playing perfectly.**"
        if his < best * (1 + 1e-9)
        else f"Max takes **{percent(his / best - 1, 0)} longer** than he needs to."
        if his < 2 * best
        else f"Max takes **{number(his / best)} times** as long as he needs to."
    )
    return [
        f"{verdict} He averages {number(his)} turns, and best play {number(best)}.",
        charts.bars(
            {"Max": his, "Best play": best},
            title="Expected turns to fill the sheet",
            y_format=number,
            height=10,
        ),
    ]


def max_under(lowest, reflips):
    goals = {count: boxes for count, boxes in RULES.goals.items() if count >= lowest}
    return max_against_best(RULES.tweak(goals=goals, reflips=reflips))


lesson.explore(
    "Does a second reflip help him? Can you make a game in which his motto is perfect play?",
    max_under,
    title="A game for Max",
    key="redesign",
    dials={
        "lowest": Slider("Lowest row on the sheet", 2, RULES.coins, start=2),
        "reflips": Options("Reflips in a turn", {1: "1", 2: "2"}, start=1),
    },
    cell='lesson.explore("redesign", lowest=2, reflips=1)',
    tweak=True,
    after="race",
    notice="""
        On the full sheet a second reflip makes him far slower. He is perfect only when the Mega
        Jackpot is the whole sheet, and then the player has nothing to decide.
    """,
)

# %% [markdown] tags=["notebook-only"]
# In code you can invent a rule that has no dial. This **house rule** acts just before a throw is
# scored, and lists the boxes that it may tick. Who gains more from it, Max or best play?


# %%
# For students
@flipseven.before_scoring
def one_less(turn):
    """You may tick the box for your count, or the one below it."""
    turn.boxes = [turn.matches, turn.matches - 1]


# %%
lesson.explore(
    """
    This card follows the `rules` in its cell. Try `house=[]`, to see the game without your rule.
    Then put it back, add `turn.matches - 2` to its list, and run both cells.
    """,
    max_against_best,
    title="A house rule for Max",
    key="house",
    cell="""
        rules = flipseven.Rules(goals={2: 2, 4: 1, 6: 1}, house=[one_less])
        lesson.explore("house", rules)
    """,
    tweak=True,
    notebook_only=True,
    after="race",
    notice="The more boxes a high count may tick, the closer Max comes to best play.",
)

# %% [markdown]
# ## The verdict

# %%
lesson.exit_ticket(
    (
        'Is "always improve" a good strategy in Flip Seven? Say why.',
        "No. It aims for many matches, but the sheet needs exact counts, most of them low.",
    ),
    (
        "Give an example, from any game or from life, of a good choice that turned out badly.",
        "Any choice that had the better chances or expected value, given what was known then.",
    ),
    after="rewind",
)

# %%
lesson.practice(after="rewind")

# %%
lesson.guide(
    aims=[
        "Compare strategies by their expected value.",
        "Explain how a greedy rule can fail, and improve a strategy one change at a time.",
        "Judge a decision by its chances rather than by its result.",
    ],
    materials=[
        "Seven coins and a cup for each pair.",
        "A device for each student, or the worksheet.",
        "The Class page on the projector, for Max's turns and the workshop's scores.",
    ],
    plan=[
        Core(3, "Predict", "Recap the sheet and the reflip. Students commit.", ["max"]),
        Core(13, "Play", "Ten turns each as Max. Who has a Double? Then race.", ["real", "race"]),
        (3, "Max's wait", "*Where the time goes*."),
        Core(10, "Judge", "Take a vote on Ana and Ben, and rewind.", ["choice", "rewind", "lucky"]),
        (12, "Do the sums", "*Bus or bike?*, *Price a gamble* and *Steering down*."),
        Core(9, "Build", "Who can win a medal? Give it longer if you can.", ["workshop"]),
        (5, "Redesign", "Make a game that suits Max."),
        (5, "Discuss", "Have the best scorers read out their strategies."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "In class or at home."),
    ],
    wrong=[
        ('"More matches must be better."', "Ask what a second Mega Jackpot ticks."),
        (
            '"Max was just unlucky in my race."',
            "Collect his turns from around the room. The exact average has no luck in it.",
        ),
        (
            '"Never give up a sure tick."',
            "Ask which box they are usually left waiting for, and what is ticked meanwhile.",
        ),
        (
            '"Ana won, so Ana was right."',
            "Offer a bet on a die: you win on a 6, they win otherwise. If it lands on 6, were "
            "they wrong to take it?",
        ),
    ],
    discussion=[
        (
            "Where else does chasing one number miss the real goal?",
            "Word counts in essays, likes, or shots taken rather than goals scored.",
        ),
        (
            "Why score strategies exactly, rather than by playing one game each?",
            lambda: (
                f"Even best play has a standard deviation of "
                f"{number(flipseven.solve(RULES).sd, 1)} turns, which would swamp the gap between "
                "silver and gold."
            ),
        ),
        (
            "Would this be a better game if Max's motto were the best strategy?",
            "There would be nothing to decide. A tempting wrong move makes a choice interesting.",
        ),
    ],
    support=[
        "Act out each menu choice with real coins before scoring it.",
        "Start with the target menu alone, and aim for bronze.",
        "Leave out *Price a gamble*. For expected value, look back at the wheel in lesson 6.",
    ],
    extension=[
        "The notebook has Max's turn in Python, ranks every reflip, and shows what a bot sees.",
        lambda: (
            f"In the notebook, write a bot that comes within one turn of {number(best_turns(), 1)}."
        ),
        "Hold a league: students press **Bot league** on the Class page, or run "
        "`flipkit_widgets.enter_league(my_bot)`. You run the final from the teacher's view.",
        "In *Price a gamble*, what chance of success would make the two moves equally good?",
        "Fewest turns is not always the best chance to win. When should you take more risks?",
    ],
)

# %%
lesson.worksheet(
    """
    In Flip Seven you throw seven coins, and may reflip any of them once. The **exact** number of
    matches ticks one box (two is a *Double*, seven a *Mega Jackpot*).
    Max always reflips every miss. Nia never reflips. You need seven coins.
    """,
    Use("max"),
    "Play ten turns as Max. Then write a strategy of your own, and play ten with that.",
    Table(
        "Tally the matches at the end of each turn",
        ["Matches", "0 or 1", *map(str, RULES.goals)],
        [
            ["Boxes on the sheet", "none", *map(str, RULES.goals.values())],
            *([name, *[""] * (1 + len(RULES.goals))] for name in ("Max", "My strategy")),
        ],
    ),
    Question(
        "Write your strategy so clearly that a partner could follow it without any help.",
        "It should say when to keep, and which coins to reflip otherwise, for every throw.",
        lines=3,
    ),
    Question(
        """
        Pool the class's tallies for Max. Use them to estimate how long he takes to fill his sheet.
        (A count that comes up once in 5 turns fills 3 boxes in about 15.)
        """,
        f"""
        His Doubles take longest. He gets one {one_in(MAX_TURN[2])} turns, so {DOUBLES} of them take
        about {number(DOUBLES / MAX_TURN[2], 0)}. A class's estimate will be rough.
        """,
    ),
    f"""
    If you reflip five matches, {FIVE_BACK * 2**5} of the {2**5} ways leave exactly two. That is a
    chance of {FIVE_BACK}.
    """,
    Use("steer", lines=2),
    Use("choice"),
    "An **expected value** is a long-run average: multiply each value by its chance, and add.",
    Use("route"),
    Question(
        lambda: (
            f"Back to Ana and Ben. Ana has {number(turns_left(7), 1)} turns to go, on average. "
            + "Ben has "
            + ", or ".join(f"{number(t, 1)} (chance {p})" for p, t in bens_future().values())
            + ". Multiply each of Ben's by its chance, and add. Who chose better?"
        ),
        lambda: f"Ben, with about {number(bens_turns(), 1)} turns.",
    ),
    Use("lucky"),
    Use("gamble", lines=2),
    Use("exit"),
)
