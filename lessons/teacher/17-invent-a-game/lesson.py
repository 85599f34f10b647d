# %% [markdown]
# **For teachers.** A game that feels full of hard choices turns out to have none. Students then
# invent their own, and mend what the solver finds in it.

# %%
from fractions import Fraction

import flipkit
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
)
from flipkit.probability import percent

lesson = Master(
    "Can you invent a game in fifteen lines?",
    number=17,
    teaser="Make up a dice game, play it, and then see what a perfect player makes of it.",
    misconception="You can tell a good game by reading its rules",
    minutes=85,
    unit="Designing games",
    order=160,
    needs=[6, 14],
    paths=["Ages 16 to 18 and college", "Computing classes"],
    standards={
        "Common Core": "HSS-MD.B.5 (+) in part, HSS-MD.B.7 (+) in part",
        "CSTA (2017)": "3A-AP-13 in part",
    },
)

# %%
# The figures that the lesson quotes are worked out from these rules, when they are first needed.
pig, verdicts = lesson.module("pig"), lesson.module("verdict")
GOAL, FACES = pig.quick_pig.goal, range(1, 7)
LEAST = percent(verdicts.LEAST_SHARE, 0)


def holds(**settings):
    return pig.solved(**settings).move_shares["hold"]


def pots_after(pot, bust):
    return [pot + face if face > bust else 0 for face in FACES]


def tipping_point(bust):
    """The pot at which a roll neither gains nor loses, on average."""
    return Fraction(sum(pots_after(0, bust)), bust)


# %% [markdown]
# Here are all the rules of **Quick Pig**. Roll a die as often as you dare, adding each roll to the
# **pot**. Roll a 1, and you lose the pot and your turn. Or **hold**: bank the pot, and pass the
# die. You win as soon as your bank and the pot make **20**.
#
# Greed against fear, on every roll. Sounds like a good game?

# %%
lesson.predict(
    "A perfect player faces that choice 100 times. How many times will they **hold**?",
    lambda: f"{round(100 * holds())} times. “Always {pig.solved().dominant}” can't be bettered.",
    title="Roll or hold?",
    key="holds",
    slider=Slider("Holds, in 100 choices", 0, 100, start=50),
    unit="holds",
    reveal=lambda guess: f"{count_of(guess, 'hold')}, you say. See how it feels.",
)

# %% [markdown]
# ## Play it

# %%
lesson.explore(
    "Beat Percy, if you can. Play at least one game to the end.",
    "pig:PlayPig",
    title="Quick Pig",
    key="pig",
    after="holds",
    notice="Listen for the groans. Percy holds early, and most students will copy him.",
)
lesson.pool("choices", "What we chose in Quick Pig", "tally", "Choice")


# %%
def after_playing(you):
    yours = (you.get("pig") or {}).get("holds")
    if yours:
        worst = max(yours, key=lambda each: each["roll"] - each["hold"])
        personal = (
            f"You held {count_of(len(yours), 'time')}. Banking that pot of {worst['pot']} cut your "
            f"chance of winning from **{percent(worst['roll'], 0)}** to "
            f"**{percent(worst['hold'], 0)}**."
        )
    else:
        personal = "If you never held, you played perfectly. But did you have to think?"
    return f"""
        A **solver** has worked out the best move for every score and every pot. You said that it
        would hold {count_of(you["holds"], "time")} in 100. It holds **{round(100 * holds())}**
        times. Not when it is ahead, not with a huge pot. *Never.*

        {personal}

        > A **dominant strategy** is at least as good as any other, whatever happens. Once someone
        > finds one, the choice is gone, however exciting its rules sound.

        Here is why. With 8 in the pot, a roll leaves you with one of these. They add up to
        {sum(pots_after(8, 1))}, so the expected value is {sum(pots_after(8, 1))} ÷ 6 =
        **{sum(pots_after(8, 1)) // 6}**. That beats banking 8.

        | Roll | {" | ".join(map(str, FACES))} |
        |---|---|---|---|---|---|---|
        | Pot | {" | ".join(map(str, pots_after(8, 1)))} |

        Rolling keeps paying until the pot reaches {tipping_point(1)}, and by then you have won.
        Real Pig goes to 100.
    """


lesson.reveal(after_playing, key="never", after=("holds", "pig"))

# %% [markdown] tags=["notebook-only"]
# ### The whole game in Python
#
# flipkit calls this function again and again for one player, until `turn.end()` passes the die or
# `turn.win()` stops the game. Find the line for each rule. What will the last line print? Then make
# a 2 lose the pot as well, and run it again.

# %%
# For students
import flipkit


@flipkit.new_game(each={"score": 0}, shared={"pot": 0}, goal=20)
def my_pig(turn):
    """Roll as often as you dare. A 1 loses the pot. Hold to bank it. First to {goal} wins."""
    if turn.pot > 0 and turn.choose("roll", "hold") == "hold":
        turn.score += turn.pot
        turn.end(pot=0)
    face = turn.roll(6)
    if face == 1:
        turn.end(pot=0)
    turn.pot += face
    if turn.score + turn.pot >= turn.rules.goal:
        turn.win()


print("You held at:", lesson.my("pig"))
print("The dominant move is:", flipkit.solve(my_pig, progress=False).dominant)

# %%
lesson.choice(
    """
    In a racing game you see the track, and then pick a car. These are your chances to win.

    | | Ice | Sand | Road |
    |---|---|---|---|
    | Bullet | 20% | 30% | 90% |
    | Tank | 50% | 60% | 30% |
    | Moped | 40% | 55% | 25% |

    Is there a dominant strategy?
    """,
    "none",
    title="Pick a car",
    key="cars",
    level="easy",
    options={
        "bullet": Mistake(
            "Yes: always take the Bullet.",
            "Takes the biggest number for dominant",
            "It has the biggest number. But would you take it on ice?",
        ),
        "tank": Mistake(
            "Yes: always take the Tank.",
            "Takes usually best for always best",
            "It is best on two tracks. A dominant strategy is never beaten.",
        ),
        "none": "No, but nobody should ever take the Moped.",
        "fine": Mistake(
            "No, and every car has its moment.",
            "Misses a useless option",
            "On which track would you take the Moped?",
        ),
    },
    worked="The best car depends on the track. But the Tank always beats the Moped, so mend that.",
    after="pig",
)

# %% [markdown]
# ## Change one rule

# %%
lesson.fill(
    "In Risky Pig, a **1 or a 2** loses the pot. It holds **12**. What is it after each roll?",
    Grid(["Pot"], [f"Roll {face}" for face in FACES], [pots_after(12, 2)], totals=False),
    title="Six futures",
    key="futures",
    level="core",
    mistakes=[
        Mistake(("Pot, Roll 2", 14), "Uses the old rule", "In Risky Pig, a 2 loses the pot too."),
        Mistake(("Pot, Roll 1", 12), "Forgets what is at risk", "A 1 loses the *whole* pot."),
    ],
    hint="A bad roll leaves 0. Any other is added to the 12.",
    worked="Two rolls leave nothing, and four add to the 12.",
    after="pig",
)

# %%
lesson.number(
    "In Risky Pig, with 12 in the pot, what is the **expected** pot after one more roll?",
    Fraction(sum(pots_after(12, 2)), 6),
    title="Is it worth a roll?",
    key="expected",
    level="core",
    asks=Amount("points", also="pot"),
    mistakes=[
        Mistake(
            Fraction(sum(pots_after(12, 2)), 4),
            "Leaves out the losses",
            "That is the average of the good rolls. The two zeros count too.",
        ),
        Mistake(
            12 + 3.5, "Forgets what is at risk", "That would be right if no roll lost the pot."
        ),
        Mistake(sum(pots_after(12, 2)), "Stops early", "That is all six together. And on average?"),
    ],
    hint="The six pots are equally likely. Add them up, and divide by 6.",
    worked=f"""
        {sum(pots_after(12, 2))} ÷ 6 = {sum(pots_after(12, 2)) // 6}, which is less than 12. At
        last, there is a reason to hold!
    """,
    after="futures",
)

# %%
lesson.number(
    "In Risky Pig, at what size of pot does one more roll neither gain nor lose, on average?",
    tipping_point(2),
    title="The tipping point",
    key="tipping",
    level="stretch",
    asks=Amount("points", also="pot"),
    mistakes=[
        Mistake(tipping_point(1), "Uses the old rule", "That is for Quick Pig. A 2 now loses too."),
        Mistake(
            18, "Counts only one loss", "The good rolls do add 18. How many rolls lose the pot?"
        ),
        Mistake(10, "Uses the old rule", "Nearly. Does a 2 still add to the pot?", id="halves"),
    ],
    hint="Imagine rolling each face once. What do four of them gain? What do the other two lose?",
    worked=f"""
        Four faces gain 3 + 4 + 5 + 6 = 18, and two lose the pot. They balance at a pot of
        {tipping_point(2)}.
    """,
    after="expected",
)


# %%
def mended(goal, bust):
    best = pig.solved(goal=goal, bust=bust)
    verdict = (
        f"“Always {best.dominant}” is **dominant**."
        if best.dominant
        else f"A perfect player holds in **{percent(best.move_shares['hold'], 0)}** of choices."
    )
    return [
        f"{verdict} The first player wins {percent(best.first_player_wins, 0)}.",
        best.picture(),
    ]


lesson.explore(
    """
    Change a rule, and the solver maps the best move again. Can you make holding right at least a
    quarter of the time? Does the best move then depend on your rival's score?
    """,
    mended,
    title="Give Pig a real choice",
    key="mend",
    dials={
        "goal": Options("The goal", {goal: str(goal) for goal in (10, 15, GOAL)}, GOAL),
        "bust": Options("The pot is lost on", {1: "1", 2: "1 or 2", 3: "1, 2 or 3"}, 1),
    },
    cell=f'lesson.explore("mend", goal={GOAL}, bust=1)',
    tweak=True,
    after="pig",
    notice=lambda: (
        f"With three bad faces, best play holds {percent(holds(bust=3), 0)} of the time. "
        "It gambles more when it is behind: it plays to win, and not for the most points."
    ),
)


# %%
# The usual mistakes in the next coding question, and its check.
def ignores_losses(pot, bust):
    return sum(pots_after(pot, bust)) / (6 - bust)


def never_divides(pot, bust):
    return sum(pots_after(pot, bust))


def check_expected(function):
    for name, wrong in {"losses": ignores_losses, "total": never_divides}.items():
        if function(8, 1) == wrong(8, 1):
            raise Miss(name)
    for pot, bust in ((8, 1), (0, 1), (6, 2), (5, 3)):
        expect(function, pot, bust, gives=sum(pots_after(pot, bust)) / 6)


def expected_pot(pot, bust):
    """The expected pot after one more roll, if a roll of `bust` or less loses it."""
    # SOLUTION: add up the pot that each face leaves, and divide
    total = 0
    for face in [1, 2, 3, 4, 5, 6]:
        if face > bust:
            total += pot + face
    return total / 6
    # END


lesson.code(
    "Do the table's sum for any pot. `expected_pot(8, 1)` should give 10.",
    expected_pot,
    title="Any pot, any risk",
    key="expected-pot",
    level="core",
    check=check_expected,
    mistakes=[
        Mistake(
            ignores_losses,
            "Leaves out the losses",
            "A lost pot is one of the six results too. Divide by 6.",
            id="losses",
        ),
        Mistake(never_divides, "Stops early", "That is all six together. Divide.", id="total"),
    ],
    hint="Loop over the six faces. If `face > bust`, add `pot + face` to a total.",
    worked="Roll while this is more than the pot, and you have a good rule of thumb.",
    after=(),
)

# %% [markdown]
# ## Now invent yours
#
# No game is right first time, so designers go round a loop: **invent, play, solve, mend**.

# %%
lesson.explore(
    f"""
    Give your game a theme and three moves. **Play** it, and tell a neighbour which move you think
    is best. Then **solve** it. Mend one thing at a time, until each move is the best one at least
    {LEAST} of the time.
    """,
    "workshop:Workshop",
    title="Your game",
    key="workshop",
    after="pig",
    notice="""
        Few first drafts pass. Moves that differ only in size get beaten by the best of them. Moves
        pass when they suit different moments: a sure step to finish, a long shot or a theft when
        behind.
    """,
)
lesson.pool("first-drafts", "What the solver said of our first drafts", "choice", "Verdict")

# %% [markdown] tags=["notebook-only"]
# ### Beyond the menus
#
# Here is your game's code. Read it as the computer would: what happens to a move that fails?

# %%
# For students
from_menus = lesson.my("workshop")
print(from_menus.source)


# %%
# The usual mistakes in the next coding question, and its check.
def as_a_game(function):
    return flipkit.new_game(each={"score": 0}, goal=12, players=2)(function)


def never_gambles(turn):
    """Score 1, or score 2."""
    turn.score += turn.choose(1, 2)
    if turn.score >= turn.rules.goal:
        turn.win()
    turn.end()


def check_scores(game):
    """Scores with no end would keep the solver busy, and a few random games soon show them."""
    for seed in range(10):
        record = flipkit.play(game, [flipkit.random_bot] * 2, seed, max_moves=200)
        scores = [score for state in record.replay() for score in state.standing()]
        if min(scores) < 0:
            raise Miss("A score went below 0. Stop that with `max`, as in `max(0, score - 3)`.")
        if max(scores) > 200:
            raise Miss("A score passed 200. Keep the lines that win and end the turn.")


def check_game(function):
    try:
        game = as_a_game(function)
        check_scores(game)
        best = flipkit.solve(game, progress=False)
    except flipkit.FlipkitError as fault:
        raise Miss(f"The solver stopped: {fault}") from None
    verdict = verdicts.verdict_on(best)
    if best.dominant is not None and not best.draws:
        raise Miss("dominant")
    if not verdict.passes:
        raise Miss(verdict.words)


def own_game(turn):
    """Write your rules here. The first to {goal} wins."""
    # SOLUTION: offer two or more moves with turn.choose, and say what each one does
    move = turn.choose("walk", "leap")
    if move == "walk":
        turn.score += 2
    if move == "leap" and turn.roll(6) >= 5:
        turn.score += 6
    # END
    if turn.score >= turn.rules.goal:
        turn.win()
    turn.end()


lesson.code(
    f"""
    Now write a game that the menus couldn't. It is a race to 12, and passes if each move is the
    best one at least {LEAST} of the time. You have `turn.choose("a", "b")`, `turn.roll(6)`,
    `turn.toss()`, `turn.chance(0.3)`, `turn.go_again()` and `turn.of(turn.others[0]).score`. Don't
    let a score go below 0.
    """,
    own_game,
    title="Write your own",
    key="own-game",
    level="core",
    check=check_game,
    mistakes=[
        Mistake(
            never_gambles,
            "Leaves a dominant strategy",
            "One of your moves is never beaten, so nobody needs the others. Give it a drawback.",
            id="dominant",
        )
    ],
    hint="Try a safe move, and a risky one that scores about the same on average.",
    worked="There are endless right answers. Now find out whether yours is fun.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Put `own_game` in place of `from_menus` below, by taking the `#` off the second line. Play it
# first. Then look at the solver's map, and see if you agree.

# %%
# For students
from flipkit_widgets import board

game = from_menus
# game = flipkit.new_game(each={"score": 0}, goal=12, players=2)(own_game)
board(game, ["Me", "perfect"])

# %%
# For students
best = flipkit.solve(game, progress=False)
print(best.move_shares)
best.picture()

# %%
lesson.choice(
    """
    Jo's game has two moves. **Walk** scores 3. **Leap** scores 3 on a roll of 4 or more, or else
    nothing. So “Always Walk” is dominant. Which change would give players a real choice?
    """,
    "bigger",
    title="Mend Jo's game",
    key="jo",
    level="core",
    options={
        "name": Mistake(
            "Rename Leap “Death-Defying Mega Leap”.",
            "Judges a game by how it sounds",
            "Players might try it once. What would the solver say?",
        ),
        "bigger": "Make Leap score 6.",
        "more": Mistake(
            "Add a third move, Crawl, which scores 1.",
            "Thinks that more options mean more depth",
            "When would you crawl, if you could walk?",
        ),
        "huge": Mistake(
            "Make Leap always work, and score 4.",
            "Swaps one dominant move for another",
            "Then it is 4 for certain, against 3. Who would walk?",
        ),
    },
    worked="""
        Half of 6 is 3, so the two have the same expected value. Now it depends on the scores: walk
        when that will get you home first, and leap when it won't.
    """,
    after="pig",
)

# %%
lesson.share()

# %%
lesson.exit_ticket(
    (
        "What did the solver find in your first version? What did you change, and why?",
        """
        Names a move that was dominant or useless, a change aimed at it, and what happened next.
        The best answers say *when* each move is now the right one.
        """,
    ),
    (
        "A friend reads your rules, and says that it is a great game. What can't they know yet? "
        "What can't the solver know?",
        """
        The friend can't know whether one plan always wins, or a move is useless. The solver can't
        know whether it is fun, or whether people will spot the best moves.
        """,
    ),
    after="workshop",
)

# %%
lesson.practice()

# %%
lesson.guide(
    aims=[
        "Recognise a dominant strategy, and an option that is never worth taking.",
        "Use expected value to see why a choice is real or not.",
        "Invent a small game, and improve it by playing it, solving it and mending it.",
    ],
    materials=[
        "A device for each student. On the dashboard they invent from menus, and see the code that "
        "those make. In the notebook they write it.",
        "A die for each pair, for the worksheet or to play each other's games.",
        "The Class page on the projector, to pool the predictions and the first drafts.",
    ],
    plan=[
        Core(
            10,
            "Predict and play",
            "Sell Quick Pig as a game of nerve. Keep the secret until everyone has played.",
            ["holds", "pig"],
        ),
        Core(3, "Check", "Dominant, or just good?", ["cars"]),
        (20, "Mend Pig", "The table, the expected pot, the tipping point, and the solver's maps."),
        Core(
            18, "Invent", "Insist on one game before Solve, and one change at a time.", ["workshop"]
        ),
        (15, "Swap", "Mend Jo's game. Then play a neighbour's, and try to guess its map."),
        Core(4, "Discuss", "Show the pooled first drafts. Who was surprised by their own game?"),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "Now, or at home."),
    ],
    wrong=[
        (
            '"I held, and I won. So holding was right."',
            "A worse move can still win. Ask which they would pick for a hundred games.",
        ),
        (
            '"Always rolling can\'t be best. You might roll a 1."',
            "Holding has a risk too: it hands over the die. How often does a rival get 20 at once?",
        ),
        (
            '"My move is useless, so I made it huge."',
            "Now another is useless. Work out each move's expected points, and bring them close.",
        ),
        (
            '"It passed, so it is a good game."',
            "It has real choices, and that is all. Have two other people play it, and watch them.",
        ),
    ],
    discussion=[
        (
            "Quick Pig was fun until you knew. Is it a bad game?",
            "Not for a first play, or for small children. Noughts and crosses is the same.",
        ),
        (
            "What do the games that passed have in common?",
            "Their moves suit different moments, so the best one depends on the scores.",
        ),
        (
            "Chess has a best move in every position. Why isn't that a dominant strategy to fear?",
            "Perfect play always exists. It spoils a game only when it is simple enough to learn.",
        ),
    ],
    support=[
        "Keep Dragon's Gold, and mend only its numbers. Start with the one that Sneak scores.",
        "Work out each move's expected points on paper before changing it.",
        "Leave out *The tipping point*.",
    ],
    extension=[
        "In the notebook, write a game that the menus can't make. Add a counter, such as energy.",
        "Get every move past 25%, with the first player winning under 55%.",
        "Find the smallest goal at which holding is ever right in `my_pig`. Stay under 50, since "
        "large goals are slow to solve.",
        "Save a game's code in a file, read it yourself, and serve it with `flipkit play --game`.",
    ],
)

# %%
lesson.worksheet(
    f"""
    **Quick Pig.** Roll a die as often as you dare, adding each roll to the pot. Roll a 1, and you
    lose the pot and your turn. Or hold: bank the pot, and pass the die. You win as soon as your
    bank and the pot make {GOAL}.
    """,
    Use("holds"),
    "With a partner, each pick a plan and stick to it. Take turns to start. Which plan wins?",
    Table(
        "Our games",
        [
            "My plan: hold when…",
            "Their plan: hold when…",
            "Games that I won",
            "Games that they won",
        ],
        [[""] * 4 for _ in range(2)],
    ),
    f"""
    With 8 in the pot, a roll leaves {", ".join(map(str, pots_after(8, 1)))}. So the **expected**
    pot is {sum(pots_after(8, 1))} ÷ 6 = {sum(pots_after(8, 1)) // 6}.
    """,
    Use("futures"),
    Use("expected"),
    Use("tipping"),
    "A **dominant strategy** is at least as good as any other, whatever happens.",
    Use("cars"),
    Use("jo"),
    "Invent a race to 12, with three moves. On your turn you pick one.",
    Table(
        "My game",
        ["Move", "Roll needed", "If it works", "If it fails", "Expected points"],
        [[""] * 5 for _ in range(3)],
    ),
    Question(
        "Your partner plays one move every turn, and you play as you like. Can you beat each "
        "of the three? What will you mend?",
        "A move that you can't beat may be dominant. One that you never pick needs a job.",
        lines=3,
    ),
)
