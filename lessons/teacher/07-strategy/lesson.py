# %% [markdown]
# **For teachers.** Students out-design a greedy player, and learn to judge a choice apart from
# luck.

# %%
from fractions import Fraction
from functools import cache

from flipkit import flipseven
from flipkit.course import (
    Amount,
    Count,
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
    paths=["Ages 16 to 18 and college", "Computing classes"],
    standards={"Common Core": "HSS-MD.B.5 (+), HSS-MD.B.7 (+)", "CSTA (2017)": "3B-AP-09"},
)

# %%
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
    To win Flip Seven you fill a sheet of {BOXES} boxes. Each turn you throw seven coins, and you
    may reflip any of them once. The **exact** number that match your call ticks one box.
    Two matches is called a *Double*, and seven a *Mega Jackpot*.

    | Matches | {" | ".join(map(str, RULES.goals))} |
    |---|{"---|" * len(RULES.goals)}
    | Boxes | {" | ".join(map(str, RULES.goals.values()))} |

    **Max** has a motto: *always improve*. He keeps every match and reflips every miss, so his count
    never goes down. **Nia** can't be bothered. She never reflips at all.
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

# %% [markdown]
# ## Be Max
#
# Take seven real coins. Call heads, throw, and reflip **every** tail once. No thinking allowed.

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
    turns, double = maxs_turns(), MAX_TURN[2]
    opening = "You saw it coming." if you["max"] > nias_turns() else "Hard to believe?"
    return [
        f"""
        {opening} You said {number(you["max"])}, and Max averages **{number(turns, 0)} turns**. That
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
        Max is very good at getting lots of matches. But the game never asked for that. He ends on
        a Double {one_in(double)} times, and he needs {DOUBLES} of them. Worse, whenever one lands
        in front of him, he "improves" it.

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
lesson.explore(
    """
    Change one menu at a time, and guess which way your score will go. To steer up, your strategy
    reflips misses. To steer down, it reflips matches.
    """,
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

# %%
lesson.share()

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
    Menus only go so far. A **bot** is a function that looks at a `view` and gives back a move.
    Finish this one so that it averages under {TARGET} turns.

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

# %% [markdown]
# ## Redesign the sheet
#
# A strategy is only good or bad *for a set of rules*. Change them, and see what happens to Max.


# %%
def max_under(lowest, reflips):
    goals = {count: boxes for count, boxes in RULES.goals.items() if count >= lowest}
    rules = RULES.tweak(goals=goals, reflips=reflips)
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

# %%
lesson.exit_ticket(
    (
        'Why is "always improve" a poor strategy in Flip Seven?',
        "It aims for many matches, but the sheet needs exact counts, most of them low.",
    ),
    (
        "Give an example, from any game or from life, of a good choice that turned out badly.",
        "Any choice that had the better chances or expected value, given what was known then.",
    ),
    after="rewind",
)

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
        (5, "Predict", "Recap the sheet and the reflip, then *How fast is Max?*"),
        (10, "Play", "Ten turns each as Max. Ask who has a Double."),
        (20, "Explore", "The race, Ana and Ben, then the workshop. Coders can write a bot."),
        (10, "Discuss", "Take Ben's case. Then have the best scorers read out their strategies."),
        (5, "Exit ticket", "Two questions, then download the hand-in."),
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
        "Leave out *Price a gamble*. Lesson 6 introduces expected value.",
    ],
    extension=[
        lambda: (
            f"In the notebook, write a bot that comes within one turn of {number(best_turns(), 1)}."
        ),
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
    Use("doubles"),
    Use("steer", lines=2),
    Use("choice"),
    Question(
        lambda: (
            f"Check it. Ana has {number(turns_left(7), 1)} turns to go, on average. Ben has "
            + ", or ".join(f"{number(t, 1)} (chance {p})" for p, t in bens_future().values())
            + ". Multiply each of Ben's by its chance, and add. Who chose better?"
        ),
        lambda: f"Ben, with about {number(bens_turns(), 1)} turns.",
    ),
    Use("lucky"),
    Use("gamble", lines=2),
    Use("exit"),
)
