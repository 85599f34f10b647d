# %% [markdown]
# **For teachers.** A card that never moves has a chance that does, because cards are not put back.

# %%
from fractions import Fraction
from itertools import permutations

from flipkit import flipd
from flipkit.course import (
    Chance,
    Core,
    Grid,
    Master,
    Miss,
    Mistake,
    Options,
    Question,
    Slider,
    Switch,
    Table,
    Tree,
    Use,
    count_of,
    expect,
)
from flipkit.probability import Distribution, charts, percent

lesson = Master(
    "Will your Mystery card play?",
    number=10,
    teaser="It lies face down in front of you. What can you know before you turn it?",
    misconception="Cards behave like coins",
    minutes=100,
    unit="Working out chances",
    order=70,
    needs=[5],
    paths=["Ages 14 to 16", "Ages 16 to 18 and college"],
    standards={
        "Common Core": "HSS-CP.A.2, HSS-CP.A.3, HSS-CP.A.4, HSS-CP.A.5, HSS-CP.B.6",
        "GCSE (England)": "P8, P9 (Higher) in part",
        "AP Statistics": "2.1 in part, 2.6",
    },
    light=True,
)

# %%
# The rules in force, and the figures that the lesson quotes.
RULES = flipd.Rules()
ONE_DECK = RULES.tweak(decks=1)
CARDS = sum(ONE_DECK.deck.values())
LUCKY = sum(card.count for card in ONE_DECK.lucky)
TOP = 4


def blind_view(top, rules=ONE_DECK, seen=()):
    """What you know when you have seen the Disc's card, these cards and nothing else."""
    hidden = [["free-flip"], ["free-flip"]]
    return flipd.position([[], []], mystery=hidden, disc=[top], gone=seen, rules=rules).view(0)


def odds_after(playing, high):
    """The unreduced fraction, once so many cards of each sort have been crossed off."""
    unseen = sum(blind_view(TOP).unseen.values())
    return f"{AT_FIRST * unseen - playing}/{unseen - playing - high}"


AT_FIRST = blind_view(TOP).mystery_chance()

# Two cards from 1 to 6, each tried on a 3.
PAIRS = Distribution.uniform(permutations(range(1, 7), 2)).map(
    lambda pair: tuple(RULES.beats(card, 3) for card in pair)
)
SECOND = {
    first: PAIRS.given({(first, True), (first, False)})[first, True] for first in (True, False)
}

# %% [markdown]
# FLIP'D is a race to get rid of your cards, by playing them into a dish called the **Disc**. A
# number **plays** if it is **equal to or lower than** the Disc's top card. A **Lucky Card** always
# plays. You play your **Mystery cards** *without looking*. If one is too high, you pick up the
# whole pile. Ouch.

# %%
lesson.explore(
    "Turn over all four. The rulebook lists no cards, so **the deck here is assumed**.",
    "gambles:Gambles",
    title="Feeling lucky?",
    key="gambles",
    notice="Students learn what plays. Ask which card they were most nervous about, and why.",
)

# %% [markdown]
# ## Six cards
#
# A big deck is hard to think about, so start with a tiny one: **1, 2, 3, 4, 5, 6**. Pretend that
# the Disc shows a 3, and stays that way. Half of these cards play, just as half of a coin's
# sides are heads.

# %%
lesson.predict(
    """
    You shuffle the cards 1 to 6 and turn one over. It plays on the 3. You leave it out, and turn
    over the next. What is the chance that this one plays on the 3 as well?
    """,
    f"Less than a half. Of the five cards left, two play: {SECOND[True]}.",
    title="The second card",
    key="second",
    options={
        "more": "More than a half: low cards are running",
        "half": "Exactly a half: every try is a fresh start",
        "less": "Less than a half: a high card is due",
    },
    reveal="Locked in. Now get some cards, and find out.",
)

# %%
lesson.explore(
    """
    Take an ace (that's 1), 2, 3, 4, 5 and 6. Shuffle well and turn over **two**. Is each one 3 or
    lower? Tap the box that fits both. Put the cards back, and do it twelve times.

    You are filling in a **two-way table**. The first card picks the row, and the second picks the
    column. Sharing cards? Take turns, and record only your own deals.
    """,
    "pairs:Pairs",
    title="Deal it for real",
    key="real",
    after="second",
    notice="Twelve deals settle nothing. Pooled, mixed pairs beat matching ones by about 3 to 2.",
)
lesson.pool(
    "two-cards",
    "Two cards from six",
    "tally",
    "First card, second card",
    exact=lambda _: PAIRS.map(
        lambda pair: ", ".join("plays" if plays else "too high" for plays in pair).capitalize()
    ),
)

# %%
lesson.share()

# %%
lesson.explore(
    """
    Twelve deals could show anything, so deal at least 1,000. The second table changes one thing:
    the first card goes back in before the second is drawn. Compare the two bars under each table.
    """,
    "pairs:Pairs",
    title="Thousands of deals",
    key="many",
    cell='lesson.explore("many", real=False)',
    after="real",
    notice=f"""
        With the card left out, the bars settle near {percent(SECOND[True])} and
        {percent(SECOND[False])}. With it put back, both settle near 50%.
    """,
)


# %%
def cards_remember(you):
    opening = {
        "more": "You said more than a half, but it is **less**.",
        "half": "You said a half. That would be right for a coin, but here it is **less**.",
        "less": "You said **less than a half**, and this time something really is due.",
    }[you["second"]]
    return f"""
        {opening} A coin still has both of its sides after you flip it. But a card that has come out
        can't come out again. Five cards are left, and only two of them play.

        > P(2nd plays, *given that* 1st played) = **{SECOND[True]}**
        >
        > P(2nd plays, *given that* 1st was too high) = **{SECOND[False]}**

        These are **conditional probabilities**. To find one in a two-way table, cover up everything
        but the row that you were *given*. If both rows give the same chance in the long run, as
        they do when the card goes back, the two events are **independent**. Coin flips are.
        Cards that stay out are **dependent**.
    """


lesson.reveal(cards_remember, key="rows", after=("second", "many"))

# %% [markdown]
# **One done for you.** A team plays 30 games. Is winning independent of playing at home?
#
# | Games | Won | Didn't win | Total |
# |---|---|---|---|
# | **Home** | 8 | 2 | 10 |
# | **Away** | 10 | 10 | 20 |
#
# At home it won 8/10 = 80%, and away it won 10/20 = 50%. It has *more* wins away, but shares are
# what count. Knowing where it played changes the chance, so the two are **not independent**.

# %%
lesson.choice(
    """
    Pick one of these 120 chests at random. Is holding a gem independent of being gold?

    | Chests | Gem | No gem | Total |
    |---|---|---|---|
    | Gold | 6 | 24 | 30 |
    | Wooden | 18 | 72 | 90 |
    """,
    "b",
    title="Gold and gems",
    key="chests",
    level="core",
    options={
        "a": Mistake(
            "No. Wooden chests hold three times as many gems.",
            "Compares counts, not chances",
            "There are more wooden chests, too. What *share* of each row has a gem?",
        ),
        "b": "Yes. A gem is just as likely in either kind.",
        "c": Mistake(
            "Yes. No chest can be both gold and wooden.",
            "Takes independent to mean never together",
            "Never happening together is another matter. Does *gold* change the chance of a gem?",
        ),
        "d": Mistake(
            "No. A gem is less likely than no gem.",
            "Takes independent to mean 50–50",
            "It needn't be 50–50. Compare one row with the other.",
        ),
    },
    worked="6/30 and 18/90 are both 1/5. The gold paint tells you nothing.",
    after="many",
)

# %% [markdown] tags=["notebook-only"]
# Here is one deal in Python. Only one line tells cards from coins. Run it ten times: can the two
# cards ever be the same? What if you change `False` to `True`?

# %%
# For students
import random


def deal_two(put_back):
    cards = [1, 2, 3, 4, 5, 6]
    first = random.choice(cards)
    if not put_back:
        cards.remove(first)
    second = random.choice(cards)
    return first, second


deal_two(put_back=False)

# %% [markdown] tags=["notebook-only"]
# A two-way table is a list of two rows. Row 0 and column 0 are for cards that play. The line with
# the `@` adds the controls. Which boxes will grow when you tick `put_back`? With `top` at 1, which
# box must be empty?

# %%
# For students
from ipywidgets import interact


@interact(put_back=False, top=(1, 5))
def two_way_table(put_back, top=3):
    table = [[0, 0], [0, 0]]
    for deal in range(3000):
        first, second = deal_two(put_back)
        row = int(first > top)  # 0 if it plays, 1 if it is too high
        column = int(second > top)
        table[row][column] += 1
    print("1st plays:   ", table[0])
    print("1st too high:", table[1])


# %% [markdown] tags=["notebook-only"]
# Now for your real deals, and the whole class's. "Given that the first played" means: use only that
# row. Whose share do you expect to be nearer the true chance? Then look at the other row, with `row
# = 1`.

# %%
# For students
row = 0
plays, too_high = lesson.my("real")[row]
print("You: the 2nd played in", plays, "of", plays + too_high)

first = ["Plays", "Too high"][row]
plays, too_high = 0, 0
for tally in lesson.pooled("two-cards"):
    plays += tally.get(first + ", plays", 0)
    too_high += tally.get(first + ", too high", 0)
print("The class: the 2nd played in", plays, "of", plays + too_high)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def compares_counts(table):
    return table[0][0] - table[1][0]


def divides_by_everything(table):
    return (table[0][0] - table[1][0]) / (sum(table[0]) + sum(table[1]))


def check_row_gap(function):
    table = [[30, 10], [5, 15]]
    for slip, name in ((compares_counts, "counts"), (divides_by_everything, "everything")):
        if function(table) == slip(table):
            raise Miss(name)
    expect(function, table, gives=30 / 40 - 5 / 20)
    expect(function, [[1, 3], [10, 30]], gives=0)
    expect(function, [[1, 4], [7, 3]], gives=1 / 5 - 7 / 10)


def row_gap(table):
    """The chance that the 2nd card plays in row 0, minus the same chance in row 1."""
    # SOLUTION: find the chance in each row, and return the first minus the second
    after_a_play = table[0][0] / sum(table[0])
    after_too_high = table[1][0] / sum(table[1])
    return after_a_play - after_too_high


lesson.code(
    """
    Write a test for independence: how far apart are the two rows' chances? In the table
    `[[30, 10], [5, 15]]`, `table[0][0]` is 30 and `sum(table[0])` is 40.
    """,
    row_gap,
    title="Are they independent?",
    key="row-gap",
    level="core",
    check=check_row_gap,
    mistakes=[
        Mistake(
            compares_counts,
            "Compares counts, not chances",
            "One row may have more deals than the other. Turn each count into a chance first.",
            id="counts",
        ),
        Mistake(
            divides_by_everything,
            "Divides by the whole table",
            "You are *given* the row, so divide by that row's own total.",
            id="everything",
        ),
    ],
    hint="A row's chance is its first number, divided by the sum of that row.",
    worked="For independent events the gap closes in on 0. Try it on the tables that you made.",
    after=(),
)

# %%
lesson.text(f"""
    ## The card that never moves

    Now take one whole deck. We assume {RULES.copies} of every number from 0 to {RULES.highest} and
    {LUCKY} Lucky Cards, which makes {CARDS}. The Disc shows a {TOP}. One Mystery card is dealt to
    you, and **nobody touches it again**.
""")

# %%
lesson.predict(
    f"""
    Your Mystery card is already dealt, and the chance that it plays is {percent(AT_FIRST, 0)}. Now
    you get to look at some of the *other* cards. How high could that chance go?
    """,
    "100%. Once every too-high card has been seen, the Mystery card is certain to play.",
    title="Can its chance change?",
    key="still",
    slider=Slider("The highest it could go", 51, 100, start=51, show="{}%".format),
    reveal=lambda guess: f"No higher than {guess}%, you say. Time to look at some cards.",
    after="many",
)

# %%
lesson.explore(
    """
    Your Mystery card is one of the bright cards below. See as many of the others as you like, and
    then turn yours over. Play at least two deals, and see *all* the others in one of them.
    """,
    "tracker:Tracker",
    title="Track the unseen cards",
    key="tracker",
    cell=f'lesson.explore("tracker", top={TOP})',
    after="still",
    notice="""
        The chance creeps at first and swings late, when each card is a large share of what is left.
        Followed to the end, every path finishes at 0% or 100%.
    """,
)

# %%
lesson.reveal(
    lambda you: (
        f"""
        You said {you["still"]}%{", and you were right" if you["still"] == 100 else ""}.
        The chance can go all the way to **100%**, or down to **0%**. Yet your card never changed.
        *You* did.

        > The chance measures **what you know**: it is the unseen cards that would play, out of all
        > the unseen cards.

        So a friend who has seen different cards can give a different chance for the very same card,
        and you can both be right.

        Say that 25 cards are unseen: 9 are low enough, 1 is Lucky and 15 are too high. Then
        9 + 1 = 10 would play, and the chance is 10/25.
        """
    ),
    key="knowledge",
    after="tracker",
)

# %%
lesson.number(
    """
    The Disc shows a 3. There are 20 cards that you haven't seen: six are 3 or lower, twelve are
    higher, and two are Lucky Cards. What is the probability that your Mystery card plays?
    """,
    Fraction(6 + 2, 20),
    title="Count the unseen",
    key="count",
    level="easy",
    asks=Chance(also="unseen"),
    mistakes=[
        Mistake(Fraction(6, 20), "Forgets the Lucky Cards", "Which other cards always play?"),
        Mistake(
            Fraction(8, 12),
            "Divides by the other part, not the whole",
            "That compares good cards with bad ones. Divide by *all* the unseen cards.",
        ),
        Mistake(
            Fraction(1, 2),
            "Treats cards as coins",
            "It plays or it doesn't, but are there equally many cards of each sort?",
        ),
    ],
    hint="How many of the unseen cards would play? How many unseen cards are there?",
    worked="6 + 2 = 8 of the 20 unseen cards would play, and 8/20 = 2/5.",
    after="tracker",
)

# %% [markdown]
# ## Count cards like a pro

# %%
lesson.explore(
    "Now *you* choose what has been seen. Tap a column to cross off a card. Hit all three targets.",
    "tracker:StackTheOdds",
    title="Stack the odds",
    key="stack",
    after="tracker",
    notice=f"""
        From {odds_after(0, 0)}: one card that plays gives {odds_after(1, 0)}, eight high cards give
        {odds_after(0, 8)}, and thirteen that play give {odds_after(13, 0)}.
        Seeing a high card *raises* the chance, and the denominator always falls.
    """,
)

# %% [markdown] tags=["notebook-only"]
# The tracker starts with a whole deck, and crosses off each card that you see. These are the cards
# that *you* chose. Which cards will be left with none? Add `+ [0, 0]` to `seen`, and look again.

# %%
# For students
seen = lesson.my("stack")
unseen = dict(flipd.Rules(decks=1).deck)  # how many there are of each card
unseen[4] -= 1  # the one on the Disc
for card in seen:
    unseen[card] -= 1

print("Seen:", seen)
print("Unseen:", unseen)
print(sum(unseen.values()), "cards could be your Mystery card.")

# %%
LATE = blind_view(TOP, seen=[0, 1, 2, 3] * 4 + [4, 4, 4] + [6, 7, 8, 9, 10] * 2)
GOOD = sum(n for card, n in LATE.unseen.items() if LATE.plays(card))
UNSEEN = sum(LATE.unseen.values())
ALL_GOOD = sum(n for card, n in ONE_DECK.deck.items() if LATE.plays(card))
LATE_ROWS = [
    ["Seen", ALL_GOOD - GOOD, CARDS - UNSEEN - ALL_GOOD + GOOD, CARDS - UNSEEN],
    ["Unseen", GOOD, UNSEEN - GOOD, UNSEEN],
    ["Total", ALL_GOOD, CARDS - ALL_GOOD, CARDS],
]
LATE_HEAD = ["Cards", "Would play", "Too high", "Total"]

lesson.number(
    "Late in a game, you sort one deck (as we assume it) like this. What is the probability that "
    "your Mystery card plays?\n\n"
    + "\n".join(" | ".join(map(str, row)) for row in [LATE_HEAD, ["---"] * 4, *LATE_ROWS]),
    LATE.mystery_chance(),
    title="Read the table",
    key="table",
    level="core",
    mistakes=[
        Mistake(
            Fraction(GOOD, ALL_GOOD),
            "Reverses the condition",
            "That is the chance that a card is unseen, given that it plays. Which do you *know*?",
        ),
        Mistake(
            Fraction(GOOD, CARDS),
            "Keeps the seen cards in the total",
            f"Could your Mystery card be any of the {CARDS}? Cover up the ones that it can't be.",
        ),
        Mistake(
            Fraction(ALL_GOOD, CARDS),
            "Treats cards as coins",
            "That is the chance before you have seen anything. You know more now.",
        ),
    ],
    hint="Is your Mystery card seen or unseen? Use only that row.",
    worked=f"It is unseen, so only that row counts: {GOOD}/{UNSEEN} = {LATE.mystery_chance()}.",
    after="tracker",
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def forgets_lucky(unseen, top):
    return sum(card != "lucky" and card <= top for card in unseen) / len(unseen)


def forgets_equal(unseen, top):
    return sum(card == "lucky" or card < top for card in unseen) / len(unseen)


def check_chance(chance):
    expect(chance, [1, 9, 9, 10], 5, gives=1 / 4)
    for unseen, slip in (([5, 9], "forgets-equal"), (["lucky", 9], "forgets-lucky")):
        if chance(unseen, 5) == 0:
            raise Miss(slip)
    for top in range(RULES.highest + 1):
        view = blind_view(top)
        unseen = [
            c if isinstance(c, int) else "lucky" for c in view.unseen for _ in range(view.unseen[c])
        ]
        hint = f"It goes wrong for a whole deck when the Disc shows {top}. Check every card once."
        expect(chance, unseen, top, gives=float(view.mystery_chance()), otherwise=hint)


def chance(unseen, top):
    """The chance that a Mystery card plays, if it could be any of the unseen cards."""
    good = 0
    for card in unseen:
        # SOLUTION: count the card if it would play
        if card == "lucky" or card <= top:
            good += 1
        # END
    return good / len(unseen)


lesson.code(
    """
    The tracker is only a count. Finish it. `unseen` is a list such as `[0, 7, 7, "lucky"]`, and
    `top` is the number on the Disc. Test for `"lucky"` first: `"lucky" <= 5` is an error.
    """,
    chance,
    title="Build the tracker yourself",
    key="chance",
    level="core",
    check=check_chance,
    mistakes=[
        Mistake(
            forgets_lucky,
            "Forgets Lucky",
            'A `"lucky"` card always plays, so count it too.',
            id="forgets-lucky",
        ),
        Mistake(
            forgets_equal,
            "Forgets that equal plays",
            "A 5 plays on a 5. Try `<=`.",
            id="forgets-equal",
        ),
    ],
    hint="In the loop, add 1 to `good` for each card that would play.",
    worked="It agrees with flipkit's own tracker for every number on the Disc.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# flipkit does the same count for any position, on the assumed deck. Add some cards to `gone`, the
# ones seen to leave play. Then change the hidden cards in `mystery`. Which change matters?

# %%
# For students
table = flipd.position(
    hands=[[9, 10], [6]],
    mystery=[[2], [8]],
    disc=[4],
    gone=[0, 0, 1],
    rules=flipd.Rules(decks=1),
)
table.view(0).mystery_chance()


# %% [markdown]
# ## A quicker test
#
# Remember that P(A given B) = P(A and B) ÷ P(B). If A and B are independent, being given B changes
# nothing, so that comes to plain P(A). Multiply both sides by P(B):
#
# > A and B are independent exactly when **P(A and B) = P(A) × P(B)**.
#
# Try it on the chests. P(gem) × P(gold) = 24/120 × 30/120 = **1/20**. The table says that
# P(gem and gold) = 6/120 = **1/20** too, so they pass. Independence works both ways round: 1/4 of
# all the chests are gold, and so are 1/4 of those with a gem.

# %%
lesson.fill(
    """
    Of 200 students, 80 walk to school and the rest take the bus. Today 50 were late, and 10 of
    those had walked. Fill in the two-way table.
    """,
    Grid(
        ["Walk", "Bus"],
        ["Late", "On time"],
        [[10, 80 - 10], [50 - 10, 120 - 40]],
        totals=True,
        given=["Total, Total", "Walk, Total"],
    ),
    title="Who was late?",
    key="late",
    level="core",
    hint="Put in the 50 and the 10 first. Each row and each column adds up to its total.",
    worked="50 − 10 = 40 were late by bus, and 200 − 80 = 120 took the bus. Subtract for the rest.",
    after="many",
)

# %%
lesson.number(
    """
    Pick one of those 200 students. P(walks) is 0.4, and P(late) is 0.25. *If* the two were
    independent, what would P(walks and late) be?
    """,
    Fraction(80, 200) * Fraction(50, 200),
    title="If they were independent",
    key="product",
    level="core",
    mistakes=[
        Mistake(Fraction(13, 20), "Adds for “and”", "Both can't be likelier than one. Multiply."),
        Mistake(
            Fraction(10, 200), "Skips the test", "That is what it really is. What *would* it be?"
        ),
        Mistake(
            0,
            "Takes independent to mean never together",
            "Independent events can happen together. A walker would be late as often as anyone.",
        ),
    ],
    hint="Use the quicker test.",
    worked="0.4 × 0.25 = 0.1, which would be 20 students. Now compare that with your table.",
    after="many",
)

# %%
lesson.write(
    """
    So is being late independent of walking, for these students? Give your evidence. Then say what
    it means in everyday words, as if to the head teacher.
    """,
    """
    No. P(walks and late) is 10/200 = 0.05, not 0.1. Knowing how someone travels changes the chance
    that they are late: 1 in 8 given that they walk, and 1 in 3 given that they take the bus.
    """,
    title="Tell the head teacher",
    key="everyday",
    after="many",
)

# %% [markdown]
# ## Two draws, on a tree
#
# The second branches of a tree are conditional probabilities: each is *given* the branch before it.
# Multiply along a path, and add the paths that you want.


# %%
def two_draws(bag, put_back, **blanks):
    if not put_back:
        return Tree.draws(bag, 2, **blanks)
    draw = {kind: f"{count}/{sum(bag.values())}" for kind, count in bag.items()}
    return Tree(draw, draw, titles=["First", "Second"], **blanks)


def sock_tree(red, put_back):
    socks = red + 2
    gone = 0 if put_back else 1
    return [
        f"""
        {red} red socks and 2 blue. After a red one, {red - gone} of the {socks - gone} in the
        drawer are red. So P(two reds) = {red}/{socks} × {red - gone}/{socks - gone} =
        **{red * (red - gone)}/{socks * (socks - gone)}**.
        """,
        two_draws({"Red": red, "Blue": 2}, put_back),
    ]


lesson.explore(
    """
    Here is one done for you. You take two socks from a drawer, in the dark. Which branches change
    when the first sock goes back? Which tree shows independent events?
    """,
    sock_tree,
    title="Socks in the dark",
    key="socks",
    dials={
        "red": Slider("Red socks", 2, 6, start=3),
        "put_back": Switch("Put the first sock back", start=False),
    },
    cell='lesson.explore("socks", red=3, put_back=False)',
    after="many",
    notice="With replacement, the two second forks are the same. That is independence.",
)

# %%
SEVEN = {"Plays": 3, "High": 4}

lesson.fill(
    "Of 7 cards, 3 play and 4 are too high. You draw one, **shuffle it back in**, and draw again.",
    two_draws(SEVEN, put_back=True, given=["stage 1", "Plays, High", "High, High"]),
    title="With replacement",
    key="tree-back",
    level="easy",
    hint="The first card is back, so what is in the pile for the second draw?",
    worked="It is 3/7 and 4/7 every time, if you shuffle well. The four ends add up to 49/49.",
    after="many",
)

# %%
lesson.fill(
    "The same 7 cards: 3 play and 4 are too high. This time, the first card **stays out**.",
    two_draws(SEVEN, put_back=False, given=["stage 1"]),
    title="Without replacement",
    key="tree-out",
    level="core",
    hint="Six cards are left. How many of each sort, on this branch?",
    worked="Each second branch is out of 6, with one fewer of the sort drawn. The ends make 42/42.",
    after="many",
)

# %%
lesson.number(
    """
    Of 10 unseen cards, 4 are low enough to play. You peek at two of them. What is the probability
    that **both** are low enough?
    """,
    Fraction(4, 10) * Fraction(3, 9),
    title="Two in a row",
    key="both",
    level="core",
    rounded=[0.4 * 0.33],
    mistakes=[
        Mistake(
            Fraction(4, 10) ** 2,
            "Treats cards as coins",
            "That puts the first card back. What is left once one low card is out?",
        ),
        Mistake(
            Fraction(4, 10) * Fraction(3, 10),
            "Keeps the seen cards in the total",
            "Three low cards are left, yes. Out of how many?",
        ),
        Mistake(
            Fraction(3, 9),
            "Gives only the conditional chance",
            "That is the second card, *given* a low first one. The first has to be low too.",
        ),
    ],
    hint="Find the chance for the first. Multiply by the chance for the second, given the first.",
    worked="4/10 for the first, times 3/9 for the second given the first, is 12/90 = 2/15.",
    after="many",
)

# %%
lesson.number(
    """
    Of 10 unseen cards, 4 would play. One of the ten is your Mystery card. Then the dog eats one of
    the other nine, and **nobody sees which**. What is the probability now that yours plays?
    """,
    Fraction(4, 10) * Fraction(3, 9) + Fraction(6, 10) * Fraction(4, 9),
    title="The dog ate one",
    key="burnt",
    level="stretch",
    rounded=[0.4 * 0.33 + 0.6 * 0.44],
    mistakes=[
        Mistake(
            Fraction(4, 9),
            "Counts an unseen card as seen",
            "That is right if the dog ate a high card. Do you know that it did?",
            id="counts-unseen-card",
        ),
        Mistake(
            Fraction(3, 9),
            "Counts an unseen card as seen",
            "That is right if the dog ate a card that plays. Do you know that it did?",
            id="counts-unseen-card",
        ),
        Mistake(
            Fraction(7, 18),
            "Weighs unequal cases equally",
            "Two cases, good. But is the dog as likely to eat one sort as the other?",
        ),
    ],
    hint="Draw a tree: first what the dog ate, then your card. Or ask what you have learnt.",
    worked="""
        4/10 × 3/9 + 6/10 × 4/9 = 4/10, just as before. You learnt nothing, so nothing changed. That
        is why cards in other hands, and cards never dealt, all count as unseen.
    """,
    after="tracker",
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def as_coins(cards, top):
    return (sum(card <= top for card in cards) / len(cards)) ** 2


def keeps_the_total(cards, top):
    good = sum(card <= top for card in cards)
    return good * (good - 1) / len(cards) ** 2


def check_both_play(function):
    cards = [1, 2, 2, 5, 6, 7, 8, 9]
    for slip, name in ((as_coins, "as-coins"), (keeps_the_total, "keeps-the-total")):
        if function(list(cards), 4) == slip(cards, 4):
            raise Miss(name)
    for top in range(10):
        pairs = Distribution.uniform(map(max, permutations(cards, 2)))
        expect(function, list(cards), top, gives=float(pairs.at_most(top)))
    expect(function, [3, 1, 9], 3, gives=1 / 3)


def both_play(cards, top):
    """The chance that two of these numbers both play on `top`, if the first stays out."""
    # SOLUTION: count the cards that play, and multiply the two chances
    good = 0
    for card in cards:
        if card <= top:
            good += 1
    first = good / len(cards)
    second = (good - 1) / (len(cards) - 1)
    return first * second


lesson.code(
    """
    Now do two cards, with no simulation. `cards` is a list of numbers, with no Lucky Cards. If the
    first one plays, what is left for the second?
    """,
    both_play,
    title="Two cards, exactly",
    key="both-play",
    level="stretch",
    check=check_both_play,
    mistakes=[
        Mistake(
            as_coins,
            "Treats cards as coins",
            "That puts the first card back. Take it out before you find the second chance.",
            id="as-coins",
        ),
        Mistake(
            keeps_the_total,
            "Keeps the seen cards in the total",
            "There is one good card fewer, yes. And how many cards in all?",
            id="keeps-the-total",
        ),
    ],
    hint="Count the cards that play. For the second card, take 1 from that and 1 from the total.",
    worked="Try it on `[1, 2, 3, 4, 5, 6]` with a 3, and compare it with your table of deals.",
    after=(),
)

# %% [markdown]
# ## Change the deck
#
# The tracker used one deck. The full game, as we assume it, shuffles four together. Why
# might a designer do that?


# %%
def after_low_cards(decks, seen):
    lows = [0, 1, 2, 3] * ONE_DECK.copies
    rules = RULES.tweak(decks=decks)
    chances = [blind_view(TOP, rules, lows[:n]).mystery_chance() for n in range(len(lows) + 1)]
    return [
        f"With {sum(rules.deck.values()):,} cards, seeing {count_of(seen, 'low one')} takes the "
        f"chance from {percent(chances[0])} to **{percent(chances[seen])}**.",
        charts.lines(
            {"Cards": dict(enumerate(map(float, chances)))},
            title=f"The chance that a Mystery card plays on a {TOP} (the deck is assumed)",
            x_label="Low cards seen",
            y_format=percent,
            y_range=(0.2, 0.6),
            references={"if cards were coins": float(chances[0])},
            markers={"you": seen},
            height=12,
        ),
    ]


lesson.explore(
    "When is it worth counting cards? Can you make them behave almost like coins?",
    after_low_cards,
    title="Shuffle in more decks",
    key="decks",
    dials={
        "decks": Options("Decks", {n: str(n) for n in (1, 2, 4, 10, 40)}, start=1),
        "seen": Slider("Low cards seen", 0, 4 * ONE_DECK.copies, start=12),
    },
    cell='lesson.explore("decks", decks=1, seen=12)',
    tweak=True,
    after="tracker",
    notice="""
        The more decks, the flatter the line: each card seen is a smaller share of the rest. This is
        why a small sample from a large population can be treated as independent draws.
    """,
)


# %%
def odds_on_each_top(rules=ONE_DECK):
    numbers = [card for card in range(rules.highest + 1) for _ in range(rules.deck[card])]
    chances = {}
    for top in range(rules.highest + 1):
        others = numbers[: numbers.index(top)] + numbers[numbers.index(top) + 1 :]
        hidden = [others[:1], others[1:2]]  # unseen, so any two will do
        view = flipd.position([[], []], mystery=hidden, disc=[top], rules=rules).view(0)
        chances[top] = view.mystery_chance()
    return charts.bars(
        chances,
        title="The chance that a Mystery card plays, with nothing else seen (the deck is assumed)",
        x_label="The number on the Disc",
        references={"a coin": 0.5},
        y_max=1,
        height=12,
    )


lesson.explore(
    """
    This card follows the `rules` in its cell. What shape will the bars make with
    `beats=flipd.within_two`? And with `house=[flipd.house.TEN_CLEARS]`, where a 10 always plays?
    Guess, change the cell, and run it.
    """,
    odds_on_each_top,
    title="Design the gamble",
    key="own-rules",
    cell="""
        rules = flipd.Rules(decks=1, beats=flipd.equal_or_lower, house=[])
        lesson.explore("own-rules", rules)
    """,
    tweak=True,
    notebook_only=True,
    after="tracker",
    notice="The staircase becomes a plateau with `within_two`. A wild 10 lifts every bar but one.",
)

# %% [markdown]
# ## Cards or coins?

# %%
lesson.exit_ticket(
    (
        """
        Five low cards come off a deck in a row. Five heads come up in a row on a fair coin. Is a
        high card more likely than it was? Is a tail? Explain the difference.
        """,
        """
        A high card is, because five low ones have left the deck. A tail is not: the coin loses
        nothing by landing heads, so its flips are independent.
        """,
    ),
    (
        "Nobody touches your Mystery card. How can the chance that it plays go up?",
        "By seeing high cards elsewhere. It can't be those, so more of what it could be plays.",
    ),
    after="tracker",
)

# %%
lesson.practice(after="tracker")

# %%
lesson.guide(
    aims=[
        "Build a two-way table, and read a conditional probability from one row of it.",
        "Decide whether two events are independent, by comparing rows and by multiplying.",
        "Fill in trees with and without replacement, and explain a chance as what is known.",
    ],
    materials=[
        "An ace to 6 from ordinary playing cards for each student: one pack serves four. Numbered "
        "slips work too. No FLIP'D set is needed, and the deck on screen is assumed.",
        "A device for each student, or the worksheet.",
        "The Class page on the projector, to pool predictions and deals.",
    ],
    plan=[
        Core(5, "Predict", "Turn four Mystery cards. Don't give a view.", ["gambles", "second"]),
        Core(8, "Play", "Twelve real deals each. Insist on good shuffles.", ["real"]),
        Core(7, "Compare rows", "Thousands of deals, then a table to judge.", ["many", "chests"]),
        Core(11, "Explore", "The card that never moves.", ["still", "tracker", "count"]),
        Core(4, "Discuss", "Copy the pooled counts into one table on the board. Compare its rows."),
        Core(5, "Exit ticket", "It is at the foot of the page, and needs only the core.", ["exit"]),
        (10, "Count cards", "*Stack the odds*, and *Read the table*."),
        (13, "A quicker test", "Second period. Their own table, the product, and a sentence."),
        (22, "Trees", "The socks together, then a tree with and a tree without replacement."),
        (5, "Tweak", "*Shuffle in more decks*: when are cards almost independent?"),
        (10, "Practise", "Fresh questions, then download the hand-in."),
    ],
    wrong=[
        (
            "\"Nothing is ever due. That's the gambler's fallacy.\"",
            "It is, for coins. Lay the six cards face up, take a low one away, and count again.",
        ),
        (
            '"The card is already dealt, so its chance is fixed."',
            "Deal one of the six face down, and show the other five one by one. Ask after each.",
        ),
        (
            '"Three low ones are left, so it is 3 out of 10."',
            "Have them cross off one card in *Stack the odds* and watch both numbers.",
        ),
        (
            '"Plays given unseen, unseen given plays: same thing."',
            "Cover all but the row, then all but the column. The totals differ.",
        ),
        (
            '"They can both happen, so they aren\'t independent."',
            "That is *mutually exclusive*. Does knowing one change the chance of the other?",
        ),
    ],
    discussion=[
        (
            "In the class's table, how often did the second card play, ignoring the first?",
            "About half the time. The first card changes the chance only for someone who saw it.",
        ),
        (
            "You and your opponent give different chances for one card. Who is wrong?",
            "Perhaps neither. Each has seen their own hand, so they are given different things.",
        ),
        (
            "Your opponent can't play on a 6. Is your card still any unseen one, equally?",
            "No. Their hand must be high, so yours is a little more likely to be low. The tracker "
            "counts cards, and draws no conclusions from how people play.",
        ),
    ],
    support=[
        "Lay the six cards face up, and take the first card away by hand before counting.",
        "Give a strip of paper to cover the rows that aren't needed.",
        "Leave out *Two in a row* and *The dog ate one*.",
    ],
    extension=[
        "The notebook builds the two-way table in Python, and has students test for independence.",
        "List all 30 ordered pairs from the six cards, and make the exact two-way table.",
        "In the tracker you choose when to turn your card. Can any rule for stopping win more "
        f"often than {AT_FIRST} in the long run? (No: whenever you stop, it is the same card.)",
        "Play FLIP'D on the Play page with the coach on, and use its tracker to time a gamble.",
    ],
)

# %%
lesson.worksheet(
    """
    In FLIP'D, a number **plays** if it is equal to or lower than the top card of the Disc, and a
    Lucky Card always plays. A **Mystery card** is played without looking. You need an ace (1), 2,
    3, 4, 5 and 6. Pretend that the Disc always shows a 3.
    """,
    Use("second"),
    "Shuffle, turn over two cards, and make a tally mark. Put them back. Do this twelve times.",
    Table(
        "My deals",
        ["", "2nd plays", "2nd too high", "Total"],
        [[row, "", "", ""] for row in ("1st plays", "1st too high")],
    ),
    Question(
        """
        Add up the class's tables. In each row, what share of the second cards played? Explain
        what you find.
        """,
        f"Near {SECOND[True]} and {SECOND[False]}. The first card is no longer there to be drawn.",
    ),
    Question(
        """
        Deal one card face down. Turn over the other five, one at a time. After each, write the
        chance that the face-down card plays.
        """,
        "Answers vary: the unseen cards of 3 or lower, out of all the unseen. It ends at 0 or 1.",
    ),
    Use("count"),
    "Two events are **independent** if knowing one doesn't change the chance of the other.",
    Use("chests"),
    Use("tree-out"),
    Use("both"),
    Use("exit"),
)
