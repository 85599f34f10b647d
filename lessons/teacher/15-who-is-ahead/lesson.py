# %% [markdown]
# **For teachers.** A lead is measured as a chance to win, and then rules are made to stretch it
# or shrink it.

# %%
from fractions import Fraction
from functools import cache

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
    expect,
)
from flipkit.probability import charts, one_in, percent

lesson = Master(
    "Who is really ahead?",
    number=15,
    teaser="Call the result of a final, and then write the rule that makes comebacks happen.",
    misconception="Fewest boxes left is winning",
    minutes=80,
    unit="Choices and strategy",
    order=110,
    needs=[14],
    paths=["Ages 12 to 13", "Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={"Common Core": "7.SP.C.6 in part", "GCSE (England)": "P1 in part, P2 in part"},
)

# %%
# The figures that the lesson quotes are worked out from these rules, when they are first needed.
sheets, loops = lesson.module("sheets"), lesson.module("loops")
RULES, MIA, LEO, Loop = sheets.RULES, sheets.MIA, sheets.LEO, loops.Loop
PLAIN, SNOWBALL = Loop(), Loop(ahead="extra")
SECOND_WIND, FREE_TICK = Loop(behind="extra"), Loop(behind="free")


@cache
def mia_wins():
    return sheets.chance(MIA, LEO)


@cache
def in_a_turn(box):
    return float(flipseven.best_chance(RULES, box))


def comebacks(loop):
    return percent(loops.comebacks(loop), 0)


def skill(loop):
    return percent(loops.skill(loop), 0)


# %% [markdown]
# It is the Flip Seven final. **Mia** has just **one** box left: the Mega Jackpot, for seven
# matches. **Leo** still has **four**: a Double, a Triple, a Quadruple and a Jackpot.
#
# "Mia to throw," says the commentator, "and she is *miles* ahead. Leo may as well go home."

# %%
lesson.predict(
    "They both play perfectly. If this finish were played 100 times, how many would **Mia** win?",
    lambda: f"About half. Her chance is {percent(mia_wins())}.",
    title="Call the final",
    key="mia",
    slider=Slider("Finishes that Mia wins", 0, 100, start=0),
    unit="wins",
    reveal=lambda guess: f"Mia wins {guess}, you say. Let's play it out.",
)

# %% [markdown]
# ## Take their seats

# %%
lesson.explore(
    """
    With a partner and seven coins, be Mia and Leo. Mia starts. In a turn you **call**, **throw**,
    **reflip** any coins once, and tick the box for exactly that many matches. Tap the winner on
    **one** screen, then swap seats and go again.
    """,
    "finish:ByHand",
    title="With real coins",
    key="by-hand",
    after="mia",
    notice="Mia's player throws and throws while Leo creeps up. Pool it: one pair proves nothing.",
)
lesson.pool("by-hand", "Who won the finish, with real coins", "tally", "Winner")

# %% [markdown]
# ## The same finish, a hundred times

# %%
lesson.explore(
    """
    Two perfect bots take over. Watch a few finishes: each circle is one turn's matches, and gold
    ticks a box. Then play 100.
    """,
    "finish:ByBots",
    title="Replay the final",
    key="finish",
    after="mia",
    notice="Mia wins about half. She often wins early, and Leo wins nearly all the long finishes.",
)
lesson.pool("by-bots", "Who won the finish, with perfect bots", "tally", "Winner")


# %%
def after_the_finishes(you):
    won = (you.get("finish") or {}).get("winners", "").count("M")
    seen = f"You said {you['mia']}, and in your 100 Mia won **{won}**. " if won else ""
    return f"""
        {seen}Her exact chance is **{percent(mia_wins())}**: a coin toss. If it were Leo's throw,
        *he* would be the favourite, with {percent(sheets.chance(LEO, MIA), 0)}.

        Boxes aren't all the same size. A Mega Jackpot comes in only {percent(in_a_turn(7), 0)} of
        turns, even if you go all out for it. Leo has four targets, and at first he can hardly miss.

        > The player who is ahead is the one who is **more likely to win**. The score is only a
        > clue.
    """


lesson.reveal(after_the_finishes, key="toss-up", after=("mia", "finish"))

# %% [markdown] tags=["notebook-only"]
# ### A wait in Python
#
# `random()` gives a number from 0 to 1, so `random() < 0.13` is true 13% of the time. How long do
# you think Mia's longest wait will be, in ten tries? Run it. Then ask for 4 boxes with a chance of
# 0.8. Which kind of wait is easier to foretell?

# %%
# For students
from random import random


def turns_needed(chance, boxes):
    turns = 0
    while boxes > 0:
        turns += 1
        if random() < chance:
            boxes -= 1
    return turns


for attempt in range(10):
    print("#" * turns_needed(0.13, 1))


# %%
# The usual mistakes in the next coding question, and its check.
def first_loses_ties(my_turns, their_turns):
    return sum(mine < theirs for mine, theirs in zip(my_turns, their_turns, strict=True))


def slowest_wins(my_turns, their_turns):
    return sum(mine >= theirs for mine, theirs in zip(my_turns, their_turns, strict=True))


def check_races(function):
    races = [1, 2, 9, 5, 4, 3, 2], [4, 5, 6, 5, 7, 3, 8]
    for name, wrong in {"loses-ties": first_loses_ties, "slowest": slowest_wins}.items():
        if function(*races) == wrong(*races):
            raise Miss(name)
    expect(function, *races, gives=6)
    expect(function, [8, 7], [4, 6], gives=0)
    expect(function, [3], [3], gives=1)


def races_won(my_turns, their_turns):
    """Each list has the turns needed in race 0, race 1 and so on. I throw first. Count my wins."""
    # SOLUTION: look at each race, and count it if I finish first
    wins = 0
    for race in range(len(my_turns)):
        if my_turns[race] <= their_turns[race]:
            wins += 1
    return wins
    # END


lesson.code(
    """
    Two waits make a race. `range(len(my_turns))` gives each race's number, and `my_turns[0]` is my
    wait in race 0. Who wins if we both need five turns?
    """,
    races_won,
    title="Judge the races",
    key="races",
    level="core",
    check=check_races,
    mistakes=[
        Mistake(
            first_loses_ties,
            "Forgets who goes first",
            "If we need the same number of turns, my last one comes first. Try `<=`.",
            id="loses-ties",
        ),
        Mistake(slowest_wins, "Compares the wrong way", "*Fewer* turns is better.", id="slowest"),
    ],
    hint="Start with `wins = 0`. Add 1 for each race in which I need no more turns than you.",
    worked="Going first wins every tie, which is why it mattered whose throw it was.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Race Mia against a rough Leo, who ticks a box in 80% of his turns. Is that close to your 100
# finishes? How many boxes must Leo have left before Mia wins three races in four?

# %%
# For students
mia, leo = [], []
for race in range(1000):
    mia.append(turns_needed(0.13, 1))
    leo.append(turns_needed(0.8, 4))
print("Mia wins", races_won(mia, leo), "of 1,000 rough races.")
print("Your bots' finishes:", lesson.my("finish"))

# %% [markdown]
# ## Be a better commentator

# %%
lesson.explore(
    """
    Each of these four will race Leo and his four boxes, with a toss for who starts. Tap them in
    order, from the **most** likely to win to the least.
    """,
    "ranking:Ranking",
    title="Rank the sheets",
    key="rank",
    after="finish",
    notice="""
        In round one, Ben's three boxes beat Cleo's one. In round two, Fay's four Doubles come last:
        she has only one target, while four different boxes give four.
    """,
)
lesson.pool("favourite", "Whose sheet we put first", "choice", "Sheet")

# %%
lesson.reveal(
    """
    Count **turns**, not boxes. Here is a quick way, when the boxes are all of one kind.

    - A box that comes **1 turn in 3** takes 3 turns, on average. Two of them take 2 × 3 = **6**.
    - A box that comes **1 turn in 10** takes **10**, all by itself. Two boxes can be nearer than
      one.

    An average is only a guide. A rare box may come at once, as Mia's often did.
    """,
    key="turns",
    after="rank",
)

# %%
lesson.number(
    """
    In a video game, Zara needs 4 more rubies. A chest holds a ruby 1 time in 6. How many chests
    will she have to open, on average?
    """,
    4 * 6,
    title="How far to go?",
    key="rubies",
    level="easy",
    asks=Amount("chests", also="boxes times tries turns"),
    mistakes=[
        Mistake(
            4,
            "Counts what is left, not how hard it is",
            "That would need a ruby in every chest. How many chests does one ruby take?",
        ),
        Mistake(6, "Waits for only one", "That is for one ruby. She needs four."),
        Mistake(4 + 6, "Adds where it should multiply", "*Each* ruby takes six chests."),
    ],
    hint="How many chests does one ruby take, on average? She needs four of those waits.",
    worked="Each ruby takes 6 chests on average, and 4 × 6 = 24.",
    after="rank",
)

# %%
lesson.choice(
    """
    Two friends race to finish a quest. Kit needs **1** more pearl, which is in 1 oyster in 30. Noor
    needs **4** crabs, and there is one under 1 rock in 2. They take turns to look. Who is ahead?
    """,
    "noor",
    title="The last pearl",
    key="pearl",
    level="core",
    options={
        "kit": Mistake(
            "Kit, who needs fewer",
            "Counts what is left, not how hard it is",
            "How many turns will Kit's one pearl take, on average? And Noor's four?",
        ),
        "noor": "Noor, who will probably finish sooner",
        "sure": Mistake(
            "Noor, who is certain to finish sooner",
            "Takes a lead for a certainty",
            "What if Kit's pearl is in the very next oyster?",
        ),
        "luck": Mistake(
            "Nobody, because it is all luck",
            "Takes all luck to be 50–50",
            "It is all luck, but are their chances equal? Work out each one's turns.",
        ),
    },
    worked="Kit needs 30 turns on average, and Noor needs 4 × 2 = 8. Kit could still get lucky.",
    after="rank",
)

# %% [markdown]
# ## Snowballs and elastic
#
# Nobody enjoys a game that is lost by half time. So designers add a **feedback loop**: a rule in
# which the score changes what happens next.
#
# - **Positive feedback** makes a lead grow, like a snowball. In Monopoly, rent buys more houses.
# - **Negative feedback** pulls a lead back, like elastic. In Mario Kart, the last kart gets the
#   best items. That is a **catch-up rule**.
#
# Here are two catch-up rules for whoever has more boxes left. **Second Wind** gives them an extra
# reflip. **Free Tick** lets them tick their highest box every turn, without even throwing.

# %%
lesson.predict(
    "You have five boxes left, and your rival has three. Which rule gives you more **comebacks**?",
    lambda: (
        f"About the same: {comebacks(SECOND_WIND)} with Second Wind, and {comebacks(FREE_TICK)} "
        f"with Free Tick. With no rule it is {comebacks(PLAIN)}."
    ),
    title="Two helping hands",
    key="help",
    options={
        "free-far": "Free Tick, by a long way",
        "free": "Free Tick, by a little",
        "same": "They are about the same",
        "wind": "Second Wind",
    },
    reveal="Locked in. Time to give chase.",
    after="finish",
)

# %%
lesson.explore(
    """
    This short game has one box each for 2 to 6. Your rival has ticked the 3 and the 4, and it is
    your throw. Try all four rules. The last column is for whole games, between an expert bot and a
    beginner.
    """,
    "chases:Chases",
    title="Two boxes behind",
    key="chase",
    after="help",
    notice="""
        Free Tick squeezes the lines together, so games look close, yet few more end in gold. Ask
        what the last column says about it.
    """,
)


# %%
def after_the_chase(you):
    opening = "You saw it coming!" if you["help"] == "same" else "Odd, isn't it?"
    return f"""
        {opening} Second Wind gives **{comebacks(SECOND_WIND)}** comebacks, and Free Tick gives
        **{comebacks(FREE_TICK)}**. Free ticks can drag you level, but there they stop. You must
        still win the last box for yourself.

        Now see what they **cost**. With no rule, Expert beats Beginner in {skill(PLAIN)} of games.
        With Second Wind it is {skill(SECOND_WIND)}, since a reflip is only as good as its player.
        With Free Tick it falls to **{skill(FREE_TICK)}**, on the way to a coin toss.

        > Test a catch-up rule twice. Can you come back? And does playing well still pay?
    """


lesson.reveal(after_the_chase, key="cost", after=("help", "chase"))

# %%
lesson.choice(
    "Which of these rules is **negative** feedback?",
    "kick-off",
    title="Spot the elastic",
    key="loop",
    level="core",
    options={
        "injured": Mistake(
            "Each time that you lose a fight, your sword gets weaker.",
            "Takes negative feedback to mean something bad",
            "That is nasty, but does it shrink the gap between the players, or widen it?",
        ),
        "streak": Mistake(
            "Three right answers in a row earn you double points.",
            "Mixes up the two loops",
            "Who gets that help: someone who is doing well, or badly?",
        ),
        "storm": Mistake(
            "A storm sends a random player back three squares.",
            "Takes any setback for feedback",
            "Does the storm care who is ahead? A loop has to depend on how you are doing.",
        ),
        "kick-off": "When you score a goal, the other team gets the ball.",
    },
    worked="Doing well hands the other side a chance, so a lead tends to shrink.",
    after="chase",
)

# %% [markdown] tags=["notebook-only"]
# ### Write the elastic
#
# This **house rule** acts before each turn. `duel` then works out the exact chances. Going first is
# a small lead: will the rule make it worth more, or less? Turn `>` into `<`, and you have a
# snowball. Run it again.


# %%
# For students
@flipseven.before_turn
def second_wind(turn):
    """If you have more boxes left than your rival, you get an extra reflip."""
    rival = turn.of(turn.others[0])
    if turn.boxes_left > rival.boxes_left:
        turn.reflips += 1


tiny = flipseven.Rules(goals={3: 1, 5: 1, 6: 1})
for house in [[], [second_wind]]:
    solved = flipseven.duel(tiny.tweak(house=house), progress=False)
    print("House rules:", len(house), " First player wins:", round(solved.first_player_wins, 3))


# %%
# The usual mistakes in the next coding question, and its check.
def helps_the_leader(mine, theirs):
    return 1 if mine == theirs else 2 if mine < theirs else 0


def forgets_level(mine, theirs):
    return 2 if mine > theirs else 0


def check_reflips(function):
    cases = {(5, 3): 2, (2, 1): 2, (3, 3): 1, (1, 1): 1, (1, 4): 0, (2, 3): 0}
    for name, wrong in {"snowball": helps_the_leader, "level": forgets_level}.items():
        if all(function(*case) == wrong(*case) for case in cases):
            raise Miss(name)
    for case, reflips in cases.items():
        expect(function, *case, gives=reflips)


def reflips_for(mine, theirs):
    """From our boxes left: 2 reflips if I am behind, 1 if we are level, and 0 if I am ahead."""
    # SOLUTION: one if for each case
    if mine > theirs:
        return 2
    if mine == theirs:
        return 1
    return 0
    # END


lesson.code(
    """
    Make elastic that pulls from both ends. When it passes, try it in the rule above: replace the
    `if` and the line under it with `turn.reflips = reflips_for(turn.boxes_left, rival.boxes_left)`.
    """,
    reflips_for,
    title="Pull from both ends",
    key="reflips",
    level="core",
    check=check_reflips,
    mistakes=[
        Mistake(
            helps_the_leader,
            "Mixes up the two loops",
            "That is a snowball. *More* boxes left means behind.",
            id="snowball",
        ),
        Mistake(forgets_level, "Misses a case", "What if we are level?", id="level"),
    ],
    hint="Begin with `if mine > theirs:`, and `return` a number in each case.",
    worked="The score goes in, and the next turn comes out. That is all that a feedback loop is.",
    after=(),
)

# %% [markdown]
# ## Check a designer's homework
#
# With real players, you count. Say that 20 games are played, and the half-time leader wins 14. The
# other 6 are comebacks, so the **comeback rate** is 6 ÷ 20 = 30%. In a table of results, each row
# and each column adds up to its total.

# %%
lesson.fill(
    """
    A club tests a racing game 100 times: 60 with the old rules, and the rest with a new one. The
    half-time leader wins 45 of the old games. There are 29 comebacks in all. Fill in the table.
    """,
    Grid(
        ["Old rules", "New rule"],
        ["Leader won", "Comeback"],
        [[45, 15], [26, 14]],
        totals=True,
        given=["Total, Total", "Old rules, Total", "Total, Comeback"],
    ),
    title="The club's results",
    key="club",
    level="core",
    hint="Start with a row or a column that has only one gap.",
    worked="60 − 45 = 15 old comebacks, so 29 − 15 = 14 new ones, in 100 − 60 = 40 games.",
    after="chase",
)

# %%
lesson.number(
    """
    "There were 15 comebacks in 60 old games, and only 14 in 40 new ones," says the club. "The new
    rule has made things worse!" What is the comeback rate with the **new** rule?
    """,
    Fraction(14, 40),
    title="Did it work?",
    key="new-rate",
    level="core",
    mistakes=[
        Mistake(
            Fraction(14, 100), "Divides by the wrong total", "How many games had the *new* rule?"
        ),
        Mistake(Fraction(15, 60), "Reads the wrong row", "That is the old rate. Now the new one."),
        Mistake(Fraction(14, 26), "Divides hits by misses", "Divide by *all* of the new games."),
    ],
    hint="Divide the new rule's comebacks by its games.",
    worked="""
        14 ÷ 40 = 35%, up from 15 ÷ 60 = 25%. So the club has it backwards, though it would take
        more games to rule out luck.
    """,
    after="club",
)

# %%
lesson.choice(
    """
    A puzzle. Mia still needs her Mega Jackpot. Dev needs a Triple and a Quadruple, and you saw how
    good that sheet is. They play with Second Wind, which helps whoever has more boxes left. What
    does the rule do here?
    """,
    "widens",
    title="Elastic gone wrong",
    key="wrong-way",
    level="stretch",
    options={
        "widens": "It helps Dev, who was the favourite already.",
        "closes": Mistake(
            "It helps Dev, and makes the game closer.",
            "Counts what is left, not how hard it is",
            "It does help Dev. But who was more likely to win before it did?",
        ),
        "mia": Mistake(
            "It helps Mia, who needs it more.",
            "Thinks that a rule knows who is really ahead",
            "She does need it. But what does the rule count?",
        ),
    },
    worked=lambda: (
        f"Even with Mia to throw, Dev wins {percent(1 - sheets.chance(MIA, {3: 1, 4: 1}), 0)} with "
        "no help. A catch-up rule that misreads the lead turns into a snowball."
    ),
    after=("rank", "chase"),
)

# %% [markdown]
# ## Make your own loop

# %%
LEAST_COMEBACKS, LEAST_SKILL = 0.45, 0.65


def figures_of(loop):
    return {"Comebacks": loops.comebacks(loop), "Expert beats Beginner": loops.skill(loop)}


def is_wanted(loop):
    return loops.comebacks(loop) >= LEAST_COMEBACKS and loops.skill(loop) >= LEAST_SKILL


def your_loop(behind, ahead):
    loop = Loop(behind, ahead)
    if is_wanted(loop):
        verdict = "**Sold!** There is hope for the chaser, and playing well still pays."
    elif loops.comebacks(loop) >= LEAST_COMEBACKS:
        verdict = "Plenty of comebacks, but it is too near to pure luck."
    else:
        verdict = "Too few comebacks. Whoever falls behind will want to go home."
    return [
        f"Comebacks: **{comebacks(loop)}**. Expert wins: **{skill(loop)}**. {verdict}",
        charts.grouped_bars(
            {"No rule": figures_of(PLAIN), "Your rule": figures_of(loop)},
            title="The short game, exactly",
            note="Comebacks are from two boxes behind. The bots never hang back to get help.",
            y_max=1,
            height=10,
        ),
    ]


def rules_that_sell():
    every = (Loop(behind, ahead) for behind in loops.TURNS for ahead in loops.TURNS)
    return "; ".join(
        f"{loops.TURNS[loop.behind].lower()} behind, with {loops.TURNS[loop.ahead].lower()} ahead"
        for loop in filter(is_wanted, every)
    )


lesson.explore(
    f"""
    A publisher wants at least **{percent(LEAST_COMEBACKS, 0)} comebacks**, with Expert still
    winning at least **{percent(LEAST_SKILL, 0)}**. Can you sell them a rule? Then make the
    cruellest game that you can.
    """,
    your_loop,
    title="Sell your rule",
    key="sell",
    dials={
        "behind": Options("Whoever is behind gets", loops.TURNS, "usual"),
        "ahead": Options("Whoever is ahead gets", loops.TURNS, "usual"),
    },
    cell='lesson.explore("sell", behind="usual", ahead="usual")',
    tweak=True,
    after="chase",
    notice=lambda: f"Helping the chaser isn't enough. These sell: {rules_that_sell()}.",
)

# %%
lesson.share()

# %%
lesson.exit_ticket(
    (
        'A friend says, "I have two boxes left and you have three, so I\'m winning." '
        "What would you need to know?",
        """
        Which boxes they are, how often each comes, and whose turn it is. Ahead means more likely to
        win, and three easy boxes can be nearer than two hard ones.
        """,
    ),
    (
        "Invent a catch-up rule for a game or a sport that you know. What might it cost?",
        """
        Any rule that depends on the score and shrinks a lead. It may let weaker players win more
        often, or tempt someone to fall behind on purpose.
        """,
    ),
    after=("rank", "chase"),
)

# %%
lesson.practice()

# %%
lesson.guide(
    aims=[
        "Measure a lead as a chance to win, and estimate the turns that a target will take.",
        "Tell positive feedback from negative, in games and elsewhere.",
        "Judge a catch-up rule by its comebacks, and by what it costs in skill.",
    ],
    materials=[
        "A device for each student, or the worksheet.",
        "Beyond the core, seven coins and a cup for each pair.",
        "The Class page on the projector, to pool the predictions and the finishes.",
    ],
    plan=[
        Core(3, "Predict", "Be the commentator, and lay it on thick. Students commit.", ["mia"]),
        (12, "Play", "Pairs play the finish two or three times, and swap seats."),
        Core(
            15,
            "Explore",
            "The bots' finishes, two rounds of ranking, and one estimate.",
            ["finish", "rank", "rubies"],
        ),
        Core(
            12,
            "Design",
            "Ask for games with snowballs and elastic. Then the chase.",
            ["help", "chase", "loop"],
        ),
        (18, "Second period", "The pearl, the club's table, the puzzle, and a rule to sell."),
        Core(5, "Discuss", "Show the pooled predictions beside the pooled finishes."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "Now, or at home."),
    ],
    wrong=[
        (
            '"Mia only needs one more."',
            "Hand over seven coins, and ask them to get it. Count their turns aloud.",
        ),
        (
            '"Mia has been waiting for ages, so hers must come soon."',
            lambda: f"The coins don't remember. Each turn, it is {one_in(in_a_turn(7))}.",
        ),
        (
            '"Negative feedback is the kind that punishes you."',
            "Ask only what happens to the *gap*. A punishment for losing widens it.",
        ),
        (
            '"The finish was close, so the game is good."',
            "Free Tick makes close finishes. Ask what the first few turns were for.",
        ),
    ],
    discussion=[
        (
            "Mia needs more turns than Leo, on average. How can she still win half of the time?",
            "Leo can't finish in under four turns, and she can finish in one. Her few very long "
            "waits raise her average, but each of them loses only one game.",
        ),
        (
            "Why would a designer want the score to hide who is really ahead?",
            "Everybody keeps hoping. Flip Seven's hard boxes hold the leader up, with no rule.",
        ),
        (
            "When would you fall behind on purpose?",
            "When the help is worth more than the lead, as kart racers know. The bots never do, so "
            "people might find more in these rules than the figures show.",
        ),
        (
            "Is a snowball always bad?",
            "No. It ends a game that is already decided, and it makes early choices matter.",
        ),
    ],
    support=[
        "Before the ranking, have them say which single box they would least like to be left with.",
        "Act out *How far to go?* with a die: how many rolls does it take to get two sixes?",
        "Leave out *Elastic gone wrong*.",
    ],
    extension=[
        "The notebook races two waits in Python, and solves a catch-up rule of the student's own.",
        "Give each box a price in turns. Write a catch-up rule that uses prices, and not boxes.",
        "Play the short game with Free Tick and real coins. How does it feel to be the leader?",
    ],
)

# %%
lesson.worksheet(
    """
    It is the Flip Seven final. **Mia** has one box left: the Mega Jackpot (7). **Leo** has four: a
    Double (2), a Triple (3), a Quadruple (4) and a Jackpot (5). It is Mia's throw.
    """,
    Use("mia"),
    """
    Play it with a partner. In a turn you call, throw seven coins, reflip any of them once, and tick
    the box for exactly that many matches. Swap seats each time. Then add up the class's winners.
    """,
    Table(
        "Our finishes",
        ["Finish", "Mia: 7", "Leo: 2", "Leo: 3", "Leo: 4", "Leo: 5", "Winner"],
        [[str(finish), *[""] * 6] for finish in (1, 2, 3, 4)],
    ),
    Question(
        "What share of the class's finishes did Mia win? What does it mean to be ahead?",
        "It should be near to a half. The player who is ahead is the one more likely to win.",
        lines=2,
    ),
    "Something that comes 1 turn in 3 takes 3 turns, on average. Two of them take 2 × 3 = 6.",
    Use("rubies"),
    Use("pearl"),
    """
    In a **feedback loop**, the score changes what happens next. **Positive** feedback makes a lead
    grow. **Negative** feedback, such as a catch-up rule, pulls it back.
    """,
    Use("loop"),
    Use("club"),
    "If 6 of 20 games are comebacks, the **comeback rate** is 6 ÷ 20 = 30%.",
    Use("new-rate"),
    Use("exit"),
)
