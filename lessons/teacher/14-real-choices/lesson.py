# %% [markdown]
# **For teachers.** Students play a whole game, boil its options down to the few that matter, and
# then mend its emptiest choice with a house rule.

# %%
from fractions import Fraction

from flipkit import flipseven
from flipkit.course import (
    Core,
    Grid,
    Master,
    Miss,
    Mistake,
    Question,
    Slider,
    Table,
    Use,
    count_of,
    expect,
)
from flipkit.probability import Distribution, charts, percent

lesson = Master(
    "Which choices are real?",
    number=14,
    teaser="Play a whole game of Flip Seven. How many of your choices mattered?",
    misconception="More options mean more depth",
    minutes=90,
    unit="Choices and strategy",
    order=90,
    needs=[3],
    paths=["Ages 12 to 13", "Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={"Common Core": "7.SP.C.8 in part", "GCSE (England)": "P7 in part"},
)

# %%
best = lesson.module("best")
RULES = best.RULES
COINS = RULES.coins
ALL = 2**COINS
FLIP = Distribution.binomial(COINS)
WAYS = [int(chance * ALL) for chance in FLIP.values()]
MATCHES, MISSES = 4, COINS - 4
MOVES = (MATCHES + 1) * (MISSES + 1)

MORE_IS_DEEPER = "Takes more options for more depth"


def needed():
    return len(best.ever_best(MATCHES))


# %%
lesson.text(
    f"""
    In Flip Seven you throw seven coins. Then you may pick up **any that you like**, and throw
    those again. The number of heads or tails that you end with ticks a box on your score sheet.

    Sam reviews games by counting. "That's {ALL} ways to pick up coins! Noughts and crosses never
    has more than 9 moves. More options, deeper game."
    """
)

# %%
lesson.predict(
    f"You throw four heads. How many of those {ALL} options would a perfect player ever need?",
    lambda: f"Only {needed()}, whatever is on the score sheet.",
    title="Count the options",
    key="options",
    options={
        "most": "Nearly all of them",
        "half": "About half",
        "twenty": "About 20",
        "few": "Fewer than 10",
        "one": "Just one",
    },
    reveal="Locked in. Play first, and notice when you really have to think.",
)

# %%
lesson.explore(
    """
    Race the bot to fill your sheet. **Call** a side, and count the coins that **match** it. Keep
    them, or tap some to **reflip** once. Then you tick a box for *exactly* that many matches, if
    one is left. You can reflip matches too, to get down to a Double.
    """,
    "games:WholeGame",
    title="A whole game",
    key="game",
    after="options",
    notice="""
        Watch for those who keep any throw that ticks a box: they may wait a long time for the last
        ones. After five turns, a button lets anyone move on.
    """,
)
lesson.pool("in-hand", "With a box in hand", "tally", "What we did")

# %%
lesson.predict(
    """
    Often your first throw already ticks a box. A computer has worked out the quickest way to fill
    a sheet. With **a box in hand**, how often does it reflip anyway?
    """,
    lambda: f"About {percent(best.share_given_up(), 0)} of the time, in {best.GAMES} games.",
    title="A box in the hand",
    key="bird",
    slider=Slider("It reflips", 0, 1, start=0.5, step=0.01, show=percent),
    reveal="Locked in. Here is how it plays, and how you did.",
    after="game",
)


# %%
def beside_best_play(you):
    choices = [best.Choice(**each) for each in you.get("game", {}).get("choices", [])]
    in_hand = [choice for choice in choices if choice.has_a_box]
    yours = sum(not choice.kept for choice in in_hand)
    its = sum(any(best.best_pick(choice.needs, choice.matches)) for choice in in_hand)
    return [
        f"""
        You said {percent(you["bird"])}. Over {best.GAMES} games, best play gave up the box in its
        hand **{percent(best.share_given_up(), 0)} of the time**.
        """,
        f"""
        You had a box in hand on {count_of(len(in_hand), "turn")}, and reflipped on **{yours}**. In
        your place, it would have reflipped on **{its}**.
        """
        if in_hand
        else None,
        """
        Why? Early on, almost any count ticks *something*. So that is the cheap time to chase the
        rare boxes. What looked like no choice at all was a real one.
        """,
    ]


lesson.reveal(beside_best_play, key="gave-up", after="bird")

# %% [markdown] tags=["notebook-only"]
# ### Your game in Python
#
# Here is each turn on which you had a box in hand. Which counts did you always keep? Run it. Then
# change it to show the turns with no box.

# %%
# For students
for turn in lesson.my("game"):
    if turn["had_a_box"]:
        print(turn["matches"], "matches. Kept:", turn["kept"])

# %%
lesson.share()

# %% [markdown]
# ## Boil it down

# %%
lesson.explore(
    f"""
    You called heads, and got four. Here are Sam's {ALL} options. Stack the ones that come to the
    same thing. Then find four different moves that can be the best.
    """,
    "sieve:Sieve",
    title="Sam's options",
    key="sieve",
    after="bird",
    notice="""
        The best move changes with the sheet. For anyone who is stuck: fill the rows for 5, 6 and 7,
        and then those for 4 and 3.
    """,
)


# %%
def four_kinds(_):
    return f"""
        You can pick up 0 to {MATCHES} heads, and 0 to {MISSES} tails. So Sam's {ALL} options are
        only {MATCHES + 1} × {MISSES + 1} = {MOVES} different moves, and a perfect player needs just
        **{needed()}**. But *which* one depends on the sheet, and that is what makes you think.

        Designers don't count options. They ask what kind of choice it is.

        - **Meaningless:** no option is better, even in secret. *The red counter, or the blue?*
        - **Obvious:** one option is plainly best, every time. *5 gold, or 1 gold?*
        - **Blind:** one is better, but you have no clue which. *Which hand is the sweet in?*
        - **Trade-off:** each has a cost, so the best one depends. *Heavy armour, or fast feet?*

        Only a trade-off is a real choice.
    """


lesson.reveal(four_kinds, key="four-kinds", after="sieve")

# %%
lesson.explore(
    "Sort these eight choices. Some are from Flip Seven, and some are from other games.",
    "kinds:Kinds",
    title="Real, or not?",
    key="kinds",
    after="sieve",
    notice="""
        Some may say that the fair call is blind. But before the throw there is no better side to
        find. With bent coins there is one, and it is hidden.
    """,
)
lesson.pool("slips", "Choices that fooled us", "tally", "Sorted wrongly at first")

# %%
lesson.choice(
    """
    Your game has three spells, and everyone picks Fireball, because it always does the most damage.
    Which change would give players a real choice?
    """,
    "cost",
    title="Mend the spells",
    key="spells",
    level="easy",
    options={
        "more": Mistake(
            "Add twenty more spells, all a bit weaker than Fireball.",
            MORE_IS_DEEPER,
            "That is 23 options. Which one will everyone pick?",
        ),
        "same": Mistake(
            "Make all three spells do exactly the same thing.",
            "Takes equal options for a real choice",
            "Now it isn't obvious. But does it matter which you pick?",
        ),
        "cost": "Make Fireball hurt you too, which is risky when your health is low.",
        "hide": Mistake(
            "Shuffle the spells, and have players pick one face down.",
            "Takes a guess for a real choice",
            "What would a player have to go on?",
        ),
    },
    worked="Now the best spell depends on your health, which you can see. That is a trade-off.",
    after="kinds",
)

# %% [markdown] tags=["notebook-only"]
# ### Best options in Python
#
# Each row scores the tyres in one kind of weather. Which tyre is never the best? Run it, and then
# change one score so that all three get used.

# %%
# For students
races = [
    {"slick": 9, "wet": 5, "mixed": 6},  # dry
    {"slick": 8, "wet": 6, "mixed": 7},  # damp
    {"slick": 2, "wet": 8, "mixed": 6},  # pouring
]


# %%
# For students
def best_option(scores):
    return max(scores, key=scores.get)


for scores in races:
    print(scores, "so pick", best_option(scores))


# %%
def lists_every_option(situations):
    return set(situations[0])


def check_real(function):
    shop = [{"axe": 3, "bow": 5, "club": 1}, {"axe": 6, "bow": 2, "club": 4}]
    if function(shop) == lists_every_option(shop):
        raise Miss("every-option")
    expect(function, shop, gives={"axe", "bow"})
    expect(function, shop[:1] * 2, gives={"bow"})
    expect(function, [*shop, {"axe": 0, "bow": 0, "club": 1}], gives={"axe", "bow", "club"})


def real_options(situations):
    """The set of options that are the best in at least one situation."""
    found = set()
    # SOLUTION: add the best option of each situation to `found`
    for scores in situations:
        found.add(best_option(scores))
    # END
    return found


lesson.code(
    """
    Boil a choice down, as you did Sam's options. Use `best_option`. A set keeps only one of each
    thing, and `found.add("wet")` puts something in it.
    """,
    real_options,
    title="Boil down any choice",
    key="real",
    level="easy",
    check=check_real,
    mistakes=[
        Mistake(
            lists_every_option,
            MORE_IS_DEEPER,
            "That is every option. Add only the best one of each situation.",
            id="every-option",
        )
    ],
    hint="Start with `for scores in situations:`, and add `best_option(scores)`.",
    worked="If the set has only one option in it, the choice is obvious.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# Flip Seven's solver scores moves in the same way, by the turns that each one wastes. With five
# heads on a blank sheet, would you keep? Run it, and then try other numbers of heads.

# %%
# For students
from flipkit import flipseven

rules = flipseven.Rules()
state = rules.start(players=1).apply(flipseven.Call("heads"))
state = state.apply(flipseven.Toss(heads=5))
advice = flipseven.solve(rules).advice(state)
for option in advice.options[:8]:
    print(option.label, "wastes", round(option.cost, 2))

# %% [markdown]
# ## Weigh a trade-off
#
# To weigh a gamble, list how it can end. Say that you have five heads, and reflip both tails. They
# can land TT, HT, TH or HH. So you end on five matches with a chance of 1/4, on six with 2/4, and
# on seven with 1/4.

# %%
THREE = Distribution.binomial(MISSES)
lesson.fill(
    "Now you have **four** heads, and reflip all **three** tails. How likely is each ending?",
    Grid(
        ["Chance"],
        [MATCHES + gain for gain in THREE],
        [list(THREE.values())],
        titles=["", "Matches at the end"],
    ),
    title="Chase a rare box",
    key="chase",
    mistakes=[
        Mistake(
            ("Chance, 4", Fraction(1, 4)),
            "Takes every result to be equally likely",
            "The four endings aren't equally likely. List the eight outcomes of three coins.",
        )
    ],
    hint="Three coins have 8 outcomes. How many have no heads? One? Two? Three?",
    worked=f"""
        On a blank sheet, every ending ticks a box, so the gamble can't miss. But if Quadruples are
        all that you need, it throws away a sure tick {THREE.at_least(1)} of the time.
    """,
    after="spells",
)

# %% [markdown]
# ## Luck before, luck after
#
# The call is meaningless. Could we mend it without adding a single option?

# %%
lesson.predict(
    """
    You need a Triple from one throw, with no reflip. A house rule lets you call **after** the coins
    land. What does that do to your chance?
    """,
    f"It doubles, from {WAYS[3]}/{ALL} to {WAYS[3] + WAYS[4]}/{ALL}.",
    title="A late call",
    key="late",
    options={
        "same": "Nothing: it is still heads or tails",
        "little": "It goes up a little",
        "double": "It doubles",
        "certain": "It makes a Triple certain",
    },
    reveal="Locked in. Try it both ways.",
    after="spells",
)

# %%
lesson.explore(
    "Call each throw twice: once before the coins land, and again when you have seen them.",
    "late:LateCall",
    title="Before and after",
    key="twice",
    after="late",
    notice="Calling after can hit whenever calling before does, and as often again.",
)

# %%
lesson.reveal(
    f"""
    In the long run, the late call **doubles** your chance. Three heads make a Triple, in {WAYS[3]}
    of the {ALL} outcomes. But now so do *four* heads, as you can call the three tails. That is
    {WAYS[3]} + {WAYS[4]} = {WAYS[3] + WAYS[4]} outcomes.

    Luck **before** a choice gives you something to think about. Luck **after** it gives you
    suspense. The reflip has both, which is why it is the heart of the game.

    For 0 to {COINS} heads, the numbers of outcomes are {", ".join(map(str, WAYS))}.
    """,
    key="timing",
    after="twice",
)

# %%
lesson.number(
    """
    You throw seven coins once, and call after they land. What is the probability that you can make
    a Super Jackpot, which is exactly **six** matches?
    """,
    FLIP.chance({6, COINS - 6}),
    title="A late six",
    key="six",
    mistakes=[
        Mistake(FLIP[6], "Ignores what you have seen", "That is six heads. What about six tails?"),
        Mistake(
            Fraction(2, COINS + 1),
            "Takes every result to be equally likely",
            "Two piles, yes. How many outcomes are in them?",
        ),
        Mistake(FLIP.at_least(6), "Reads “exactly” as “or more”", "Seven matches is another box."),
    ],
    hint=f"Which two numbers of heads will do? Count their outcomes, out of {ALL}.",
    worked=f"Six heads will do, and so will one head: {WAYS[6]} + {WAYS[1]} out of {ALL}.",
    after="twice",
)

# %%
lesson.number(
    """
    This time a **Triple or a Quadruple** will do. You throw seven coins once, and call after they
    land. What is the probability that you tick a box?
    """,
    FLIP.chance({3, 4}),
    title="Does it always double?",
    key="either",
    level="stretch",
    mistakes=[
        Mistake(FLIP[3], "Stops early", "That is three heads. What else ticks a box?"),
        Mistake(
            2 * FLIP.chance({3, 4}),
            "Counts outcomes twice",
            "That is more than 1! Which numbers of heads work? Count each pile once.",
        ),
        Mistake(
            FLIP.chance({2, 3, 4, 5}), "Counts near misses", "Two heads is five tails. Any use?"
        ),
    ],
    hint="Go through the piles, from 0 heads to 7. For which can some call tick a box?",
    worked=f"""
        Only three or four heads work: {WAYS[3] + WAYS[4]} of {ALL}. An early call does just as
        well! Seeing the luck helps only when it could change your mind.
    """,
    after="twice",
)

# %% [markdown]
# ## Make the call matter
#
# A late call is often just obvious. For a trade-off, each side must be good at something.


# %%
def any_gap_will_do(heads, tails):
    return "meaningless" if heads == tails else "trade-off"


def check_kind(function):
    if function([5, 5], [4, 1]) == "trade-off":
        raise Miss("any-gap")
    expect(function, [3, 7], [3, 7], gives="meaningless")
    expect(function, [5, 5], [4, 1], gives="obvious")
    expect(function, [2, 5], [2, 6], gives="obvious")
    expect(function, [9, 1, 4], [2, 3, 4], gives="trade-off")


def kind_of(heads, tails):
    """Given each call's chance for each box, say "meaningless", "obvious" or "trade-off"."""
    heads_wins = 0
    tails_wins = 0
    for box in range(len(heads)):
        if heads[box] > tails[box]:
            heads_wins += 1
        if tails[box] > heads[box]:
            tails_wins += 1
    # SOLUTION: use the two counts to return the right word
    if heads_wins > 0 and tails_wins > 0:
        return "trade-off"
    if heads_wins > 0 or tails_wins > 0:
        return "obvious"
    return "meaningless"
    # END


def chance_of(box, coins, reflips):
    if box > coins:
        return 0
    return flipseven.best_chance(flipseven.Rules(coins=coins, reflips=reflips, goals={box: 1}), box)


def two_calls(coins, reflips):
    heads = {box: chance_of(box, COINS, RULES.reflips) for box in RULES.goals}
    tails = {box: chance_of(box, coins, reflips) for box in RULES.goals}
    better = [str(box) for box in RULES.goals if tails[box] > heads[box]]
    verdicts = {
        "meaningless": "**Meaningless.** The two calls are the same.",
        "obvious": f"**Obvious.** {'Heads' if better else 'Tails'} is never the better call.",
        "trade-off": f"**A trade-off!** Tails is better for {count_of(len(better), 'box', 'boxes')}"
        f": {', '.join(better)}.",
    }
    return [
        verdicts[kind_of([*heads.values()], [*tails.values()])],
        charts.grouped_bars(
            {"Call heads": heads, "Call tails": tails},
            title="Your best chance in one turn",
            x_label="The box that you are after",
            y_format=lambda chance: percent(chance, 0),
            height=11,
        ),
    ]


lesson.explore(
    """
    Make a house rule. Heads is as usual: seven coins and one reflip. You decide what tails gets.
    Make the call obvious, and then make it a trade-off. Can each call be best for three boxes?
    """,
    two_calls,
    title="Your house rule",
    key="design",
    dials={
        "coins": Slider("Coins for tails", 4, 10, start=COINS),
        "reflips": Slider("Reflips for tails", 0, 3, start=RULES.reflips),
    },
    tweak=True,
    after="twice",
    notice="""
        A gift alone, such as a second reflip, makes the call obvious. Fewer coins suit the low
        boxes, and more coins suit the high ones. Eight coins and one reflip split them evenly.
    """,
)

# %%
lesson.explore(
    "Now try it, on a short sheet. Do you look at your sheet before you call?",
    "games:OwnGame",
    title="Play your rule",
    key="own-game",
    after="design",
    notice="With a trade-off, students change their call as the sheet fills.",
)

# %%
lesson.code(
    "That chart's verdict comes from this function. Finish it.",
    kind_of,
    title="Judge a choice",
    key="kind",
    check=check_kind,
    mistakes=[
        Mistake(
            any_gap_will_do,
            "Takes any difference for a trade-off",
            "If only one call ever wins, there is nothing to trade.",
            id="any-gap",
        )
    ],
    hint="Do both calls win somewhere? If not, does one of them? Use `and`, and then `or`.",
    worked="The chances can't show that a choice is blind. That depends on what you are told.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# ### A house rule in Python
#
# The line with `@` says when a rule acts. This one gives tails a gift with no cost. What kind of
# choice is the call now? Play a few turns. Then add a cost, such as `turn.coins = 6`.


# %%
# For students
@flipseven.before_turn
def my_call(turn):
    """Tails plays by its own rules."""
    turn.call = turn.choose("heads", "tails", ask="Heads or tails?")
    if turn.call == "tails":
        turn.reflips = 2


# %%
# For students
from flipkit_widgets import board

my_rules = flipseven.Rules(goals={2: 1, 3: 1, 6: 1, 7: 1}, house=[my_call])
board(my_rules, ["Me", "medium"])

# %%
lesson.exit_ticket(
    (
        'Sam says, "My game has 500 hats to choose from, so it must be deep." What would you ask?',
        """
        Whether the hats do anything, whether one is always best, and whether players can tell what
        they do. It is deep only if the best hat depends on something that you can see.
        """,
    ),
    (
        "Name a choice in a game that you play. Which of the four kinds is it, and why?",
        "Any choice, with the test for its kind. For a trade-off, it says what each option costs.",
    ),
    after="spells",
)

# %%
lesson.practice(after="spells")

# %%
lesson.guide(
    aims=[
        "Play a whole game of Flip Seven, with the reflip.",
        "Tell meaningless, obvious and blind choices from trade-offs.",
        "Say what luck before a choice does, and what luck after it does.",
        "Design a house rule that makes a choice matter, and test it.",
    ],
    materials=[
        "A device for each student, or the worksheet.",
        "For a game on paper: seven coins and a score sheet for each pair, from the Print page.",
        "The Class page on the projector, to pool the predictions.",
    ],
    plan=[
        Core(2, "Predict", "Read out Sam's review. Students commit.", ["options"]),
        Core(
            15,
            "Play",
            "Show one turn first, with a reflip. Give no advice. After 11 minutes, all move on.",
            ["game", "bird"],
        ),
        Core(
            15,
            "Sort",
            "Boil down the options, and read the four kinds together.",
            ["sieve", "kinds", "spells"],
        ),
        (7, "Weigh", "Begin a second period with the chances of one reflip."),
        (15, "Before and after", "Pool the predictions, call both ways, and count outcomes."),
        (18, "Design", "Each student sets a house rule and plays it. Compare two trade-offs."),
        (10, "Practice", "Fresh questions, for as long as they help."),
        Core(3, "Discuss", "Show which choices fooled the class. Argue about one."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
    ],
    wrong=[
        (
            '"More options make a better game."',
            "Offer a choice of 100 sealed envelopes, and then of a sweet now or two tomorrow.",
        ),
        (
            '"My call mattered, because tails would have won."',
            "They know that only afterwards. Ask what they would call next time, and why.",
        ),
        (
            '"Never give up a sure tick."',
            "Ask which boxes they were still waiting for at the end of their game.",
        ),
        (
            '"To be fair, every option should be the same."',
            "Then why choose? Options can be equally good overall, and good at different things.",
        ),
    ],
    discussion=[
        (
            "Are meaningless choices always bad?",
            "No. Picking a colour or a call is quick, and can be fun. It just isn't depth.",
        ),
        (
            "Can a choice be a trade-off for you, and obvious to someone else?",
            "Yes. Noughts and crosses is deep until you learn it, and then every move is obvious.",
        ),
        (
            "How could you turn the 20 doors into a real choice?",
            "Give clues and costs: the door with claw marks has more treasure, and more danger.",
        ),
    ],
    support=[
        "Have pairs share a game, and say each choice aloud before they make it.",
        "Ask three questions in turn. Does it matter? Can I tell? Is it always the same answer?",
        "Lay out the eight outcomes of three coins for *Chase a rare box*.",
    ],
    extension=[
        "The notebook judges choices with code, and has a house rule to rewrite.",
        f"Four heads and three tails give {MOVES} different moves. Which throw gives the fewest?",
        "List every choice in Snakes and Ladders. Add one rule that gives it a trade-off.",
    ],
)

# %%
lesson.worksheet(
    f"""
    In Flip Seven you **call** a side, throw seven coins, and may **reflip** any of them once. Then
    you tick a box for exactly the number that match your call. Sam says, "There are {ALL} ways to
    pick up coins. More options, deeper game."
    """,
    Use("options"),
    "Race a partner to tick every box. Notice when you really have to think.",
    Table(
        "My sheet",
        ["Matches", *map(str, RULES.goals)],
        [["Ticks needed", *map(str, RULES.goals.values())], ["My ticks", *[""] * len(RULES.goals)]],
    ),
    Use("bird"),
    Use("late"),
    """
    A choice is **meaningless** if no option is better, even in secret, and **obvious** if one is
    plainly best. It is **blind** if one is better but you have no clue which. In a **trade-off**,
    each option has a cost, so the best one depends.
    """,
    *(
        Question(f"{card.text} What kind of choice is this?", f"{card.kind}. {card.why}", lines=1)
        for card in (lesson.module("kinds").CARDS[index] for index in (3, 0, 6, 5))
    ),
    Use("spells"),
    """
    Two reflipped coins can land TT, HT, TH or HH. So they gain no heads with probability 1/4, one
    with 2/4, and two with 1/4.
    """,
    Use("chase"),
    f"Seven coins have {ALL} outcomes. For 0 to 7 heads, there are {', '.join(map(str, WAYS))}.",
    Use("six"),
    Question(
        "Invent a house rule that makes the call a trade-off. When would you call each side?",
        "For example, tails throws five coins: good for Doubles, and useless for a Mega Jackpot.",
        lines=3,
    ),
    Use("exit"),
)
