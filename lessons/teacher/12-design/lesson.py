# %% [markdown]
# **For teachers.** Students redesign FLIP'D to a brief, test it on bots, and then test it on
# people.

# %%
from functools import cache
from math import hypot

import flipkit
from flipkit import flipd, play, random_bot
from flipkit.course import (
    Core,
    Count,
    Master,
    Miss,
    Mistake,
    Question,
    Slider,
    Table,
    Time,
    Use,
    expect,
    number,
)
from flipkit.probability import Estimate, charts, percent

lesson = Master(
    "Can you design a fair ten-minute game?",
    number=12,
    teaser="Change the rules, invent a card, test it, print it, and play it with a friend.",
    misconception="More rules are better; one playtest is enough",
    minutes=150,
    unit="Designing games",
    order=170,
    needs=[14],
    paths=["Ages 12 to 13", "Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={"CSTA (2017)": "3A-AP-13 in part, 3A-AP-19 in part, 3A-AP-23 in part"},
    light=True,
)

# %%
# The rules in force, and the figures that the lesson quotes.
RULES = flipd.Rules()
PLAYERS = 4
PACE = RULES.seconds_per_move
MIAS = RULES.tweak(hand_first=True)
EXAMPLE = RULES.tweak(hand_first=True, mystery=8)
PARTS = lesson.module("rulebook").PARTS


def lengths(rules, games=100):
    """The minutes that each game took."""
    played = (play(rules, [flipd.bots.greedy] * PLAYERS, seed, 1000) for seed in range(games))
    return [len(game.moves) * PACE / 60 for game in played]


def average(minutes):
    return number(sum(minutes) / max(len(minutes), 1), 1)


def near_ten(minutes):
    return sum(9 <= length <= 11 for length in minutes)


@cache
def skill_with(swaps):
    """How often Greedy beats a random player, with this many Swap cards in each deck."""
    rules = RULES.tweak(lucky=[*RULES.lucky, flipd.SWAP.tweak(count=swaps)])
    bots = [flipd.bots.greedy, random_bot]
    return flipkit.simulate(rules, bots, games=200, seed=1, progress=False).bot_rates[0]


# %% [markdown]
# You have a new job: game designer. A lunchtime club wants its own version of the card game FLIP'D,
# for **four players**, with a card that nobody has ever seen before. First, learn the game.

# %%
lesson.explore(
    """
    Get rid of your cards, by playing numbers **equal to or lower than** the top one. Tap a card,
    and then play it. One quick deal is enough.
    """,
    "flipkit_widgets:FlipdBoard",
    title="Play a tiny game",
    key="learn",
    cell='lesson.explore("learn", flipd.Rules(hand=4, face_up=2, mystery=2), match=False)',
    notice="Play one deal on the projector if time is short. Nobody needs to master it.",
)

# %% [markdown]
# ## The rules
#
# Be the first to get rid of all your cards, by playing them into a dish called the **Disc**.
#
# - Play one or more cards of **one number**. It must be **equal to or lower than** the top card.
# - Can't? Put in a card that is too high, and **pick up the whole pile**.
# - **Four of a number** in a row *flip the Disc*: the pile goes away, and you go again.
# - **Face-Up** cards play like cards in your hand. When they are gone, you may try the
#   **Mystery** cards under them, without looking.
# - **Lucky Cards** always play, and each does something special.
#
# The rulebook doesn't list its cards, so **the deck is assumed** wherever you see it here.

# %% [markdown]
# ## The club's order
#
# 1. The game takes about **ten minutes**.
# 2. It is **fair**: where you sit hardly matters.
# 3. It **rewards skill**: playing well helps you win.
# 4. It **ends**. Nobody is still stuck there at home time.

# %% [markdown]
# ## Mia has finished already
#
# Mia changed one rule: you must empty your hand before you touch your other cards. Then she tried
# the game out. That is called a **playtest**. It took ten minutes. Perfect!

# %%
lesson.predict(
    """
    Mia's new game took ten minutes in its one playtest. The club plays it 100 more times, at the
    same speed. How many of those games will take 9 to 11 minutes?
    """,
    lambda: (
        f"One game can't tell you. In one run of these rules, {near_ten(lengths(MIAS))} of 100 "
        f"did, and the average was {average(lengths(MIAS))} minutes."
    ),
    title="Is Mia done?",
    key="mia",
    slider=Slider("Games that take 9 to 11 minutes", 0, 100, start=50, step=5),
    unit="games",
    reveal="Locked in. Four bots will stand in for the club.",
)

# %%
lesson.explore(
    f"Same rules, new shuffle, {PACE} seconds a move. Try a few games one by one, then all 100.",
    "lengths:Lengths",
    title="Play it again",
    key="lengths",
    after="mia",
    notice="""
        Games spread over many minutes, and Mia's is well above their average. Hers is a real game
        of those rules, picked to make the point.
    """,
)


# %%
def one_is_not_enough(you):
    minutes = you.get("lengths") or [round(length, 1) for length in lengths(MIAS)]
    return f"""
        You said {you["mia"]}. It was **{near_ten(minutes)}** of the 100. The very same rules gave
        a game of {min(minutes):g} minutes and a game of {max(minutes):g}. The average was only
        **{average(minutes)}**. Mia's one test happened to be a long one.

        > One playtest shows what *can* happen. It takes lots to show what *usually* happens.
    """


lesson.reveal(one_is_not_enough, key="many", after=("mia", "lengths"))

# %% [markdown] tags=["notebook-only"]
# One playtest takes three lines of Python. The `seed` picks the shuffle. Will seed 2 give the same
# length as seed 1? Try a few. Can you find a game that Mia would like to show off?


# %%
# For students
def minutes_of(rules, seed):
    bots = [flipd.bots.greedy] * 4
    game = play(rules, bots, seed, max_moves=1000)
    return len(game.moves) * rules.seconds_per_move / 60


mias_rules = flipd.Rules(hand_first=True)
minutes_of(mias_rules, seed=1)

# %% [markdown] tags=["notebook-only"]
# This plays many games, and draws a dot for each. It uses your own 100 games, once you have played
# them. Where will the longest row be? Then draw `many_games(flipd.Rules(), 40)`, the standard game.
# Is it less spread out?


# %%
# For students
def many_games(rules, games):
    return [minutes_of(rules, seed) for seed in range(games)]


def dot_plot(times):
    rounded = [round(time) for time in times]
    for minute in range(min(rounded), max(rounded) + 1):
        print(f"{minute:3} min", "●" * rounded.count(minute))


times = lesson.my("lengths") or many_games(mias_rules, 40)
dot_plot(times)

# %% [markdown] tags=["notebook-only"]
# A designer needs numbers for the middle and for the spread. Which will move more if one game drags
# on for an hour, the average or the middle game? Put `+ [60]` after `times` on the first line, and
# see.

# %%
# For students
in_order = sorted(times)
total = 0
for time in in_order:
    total += time

print("Average:", round(total / len(in_order), 1))
print("Middle game:", round(in_order[len(in_order) // 2], 1))
print("Longest minus shortest:", round(in_order[-1] - in_order[0], 1))


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def counts_the_games(times, low, high):
    return sum(low <= time <= high for time in times)


def leaves_out_the_ends(times, low, high):
    return sum(low < time < high for time in times) / len(times)


def check_share_between(function):
    test = [4, 9, 10.5, 11, 15], 9, 11
    for slip, name in ((counts_the_games, "counts"), (leaves_out_the_ends, "no-ends")):
        if function(*test) == slip(*test):
            raise Miss(name)
    expect(function, *test, gives=3 / 5)
    expect(function, [2, 5, 6.5, 30], 4, 8, gives=2 / 4)
    expect(function, [12, 3], 9, 11, gives=0)


def share_between(times, low, high):
    """The share of these games that took from `low` to `high` minutes, counting both ends."""
    # SOLUTION: count those games, and return their share
    count = 0
    for time in times:
        if low <= time <= high:
            count += 1
    return count / len(times)


lesson.code(
    """
    The club wants to know how often a game will fit its lunch break. For `[4, 9, 10, 15]` and 9 to
    11 minutes, the answer is 0.5. Write that for any list.
    """,
    share_between,
    title="How often does it fit?",
    key="fits",
    level="easy",
    check=check_share_between,
    mistakes=[
        Mistake(
            counts_the_games,
            "Gives a count for a share",
            "That is how many games fit. Out of how many?",
            id="counts",
        ),
        Mistake(
            leaves_out_the_ends,
            "Leaves out the ends",
            "A game of exactly 9 minutes fits too. Use `<=`, not `<`.",
            id="no-ends",
        ),
    ],
    hint="Start a count at 0, add 1 for each time that fits, and divide by `len(times)`.",
    worked="Try `share_between(times, 9, 11)`. How wide must you go to take in 0.9 of the games?",
    after=(),
)

# %% [markdown]
# ## Time a real game
#
# Bots can count moves, but only people can tell you how long a move takes.

# %%
lesson.explore(
    """
    In a group of four, deal **six ordinary cards** each, from the aces (1) to tens. Play by the
    rules near the top of this page, with no Face-Up, Mystery or Lucky Cards. One of you starts the
    timer, and taps once for every move. Afterwards, the others type in that time and those moves.
    """,
    "stopwatch:Stopwatch",
    title="How fast are real people?",
    key="pace",
    after="mia",
    notice="""
        Groups will differ a lot. Each workshop turns moves into minutes at its own pace. Only the
        dealer's screen sends the pace to the class, so each group counts once.
    """,
)
lesson.pool("pace", "Seconds a move, with real cards", "number", "Seconds a move")

# %% [markdown] tags=["notebook-only"]
# The bots' minutes assume one pace, but every group has its own. How much does that matter for a
# game of 80 moves? Run this once your group has timed its game, and then try 120 moves.

# %%
# For students
moves = 80
my_pace = lesson.my("pace")
if my_pace:
    print("Your group would take", round(moves * my_pace / 60, 1), "minutes.")

for pace in sorted(lesson.pooled("pace")):
    print("At", pace, "seconds a move:", round(moves * pace / 60, 1), "minutes")

# %%
lesson.share()

# %% [markdown]
# **One done for you.** A game has 45 moves, and each takes 8 seconds. That is 45 × 8 = 360 seconds.
# A minute has 60 seconds, so the game lasts 360 ÷ 60 = **6 minutes**.

# %%
lesson.number(
    "A game has 90 moves, and each move takes 6 seconds. How many minutes does it last?",
    90 * 6 // 60,
    title="Moves into minutes",
    key="minutes",
    level="easy",
    asks=Time("minutes"),
    mistakes=[
        Mistake(540, "Leaves it in seconds", "That is the seconds. How many make a minute?"),
        Mistake(5.4, "Takes a minute to be 100 seconds", "A minute has 60 seconds, not 100."),
        Mistake(15, "Divides the moves by the seconds", "Slower moves should make it *longer*."),
    ],
    hint="Find the total number of seconds first.",
    worked="90 × 6 = 540 seconds, and 540 ÷ 60 = 9 minutes.",
    after=(),
)

# %% [markdown]
# ## Max has a big idea
#
# Max invents a Lucky Card called **Swap**: *pick a player, and swap hands with them*. Everybody
# cheers when it comes up, so he puts in lots.

# %%
lesson.predict(
    """
    Greedy is a bot that plays sensibly. Dizzy plays at random. Max adds lots of cards that swap two
    players' hands. What happens to Greedy's wins against Dizzy?
    """,
    lambda: (
        f"They go down: in 200 games each, from {percent(skill_with(0).value, 0)} with none to "
        f"{percent(skill_with(8).value, 0)} with eight a deck. A swap hands over your good work."
    ),
    title="More to think about",
    key="more",
    options={
        "up": "They go up: more rules mean more skill",
        "same": "They stay the same: both get the new cards",
        "down": "They go down: the new cards add luck",
    },
    reveal="Locked in. Add the cards yourself, and see.",
    after="mia",
)


# %%
def swaps_against_skill(swaps):
    return [
        f"Greedy won **{percent(skill_with(swaps).value)}** of 200 games.",
        charts.intervals(
            {"Before": skill_with(0), "After": skill_with(swaps)},
            title="Greedy's wins against Dizzy (the deck is assumed)",
            note="Each bar shows roughly how far off luck may have put its dot.",
            x_format=percent,
            x_range=(0.4, 1),
            markers={"all luck": 0.5},
            highlight={"After"},
        ),
    ]


lesson.explore(
    "Slide it up slowly. Would you stop at one? At eight?",
    swaps_against_skill,
    title="Pour in the Swap cards",
    key="swaps",
    dials={"swaps": Slider("Swap cards in each deck", 0, 8, start=0)},
    cell='lesson.explore("swaps", swaps=0)',
    tweak=True,
    after="more",
    notice="Greedy's lead shrinks towards a half. Ask whether that is always bad: who is playing?",
)

# %%
lesson.reveal(
    """
    Why play well, if someone can just take your hand? One Swap adds a thrill. Lots of them make the
    game mostly luck.

    > Every new rule has a price. Add it only if it is worth that price.
    """,
    key="price",
    after="swaps",
)

# %% [markdown]
# ## Now it's your game

# %%
lesson.explore(
    """
    Build your card, name it, and try it on the practice table. Would you be glad to draw it? When
    you like it, put it in your game. You can come back and change it.
    """,
    "card_maker:CardMaker",
    title="Invent a Lucky Card",
    key="card",
    after="more",
    notice="Some cards hurt whoever plays them. Let students find that out on the practice table.",
)


# %% [markdown] tags=["notebook-only"]
# In code, a card is a function. `turn.others` lists the other seats, starting with the next. You
# are seat 0, of four. Who will play after this card? What if you change `[0]` to `[1]`?


# %%
# For students
def trip_up(turn):
    """The next player loses their turn."""
    turn.skip(turn.others[0])


with_trip_up = flipd.Rules(lucky=[flipd.LuckyCard("trip-up", trip_up)])
table = flipd.position(hands=[[3, "trip-up"], [5], [6], [7]], rules=with_trip_up)
table = table.apply(flipd.Lucky("trip-up"))
print("Seat", table.player, "plays next.")


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def skips_everyone(turn):
    for seat in turn.others:
        turn.skip(seat)


def skips_the_slow(turn):
    for seat in turn.others:
        if turn.cards_left(seat) > turn.cards_left(turn.player):
            turn.skip(seat)


def skips_ties(turn):
    for seat in turn.others:
        if turn.cards_left(seat) <= turn.cards_left(turn.player):
            turn.skip(seat)


def once_played(effect, sizes):
    """Seat 0 plays the card, which leaves the seats with this many cards each."""
    hands = [[seat] * size for seat, size in enumerate(sizes)]
    hands[0].append("test")
    rules = RULES.tweak(lucky=[flipd.LuckyCard("test", effect)])
    return flipd.position(hands, rules=rules).apply(flipd.Lucky("test"))


def who_misses_a_turn(effect, sizes):
    after = once_played(effect, sizes)
    return after.player, after.view(0).sitting_out


def check_speed_bump(effect):
    tables = [(3, 5, 2, 3), (4, 6, 1, 2), (1, 2, 3, 4)]

    def results(card):
        return [who_misses_a_turn(card, sizes) for sizes in tables]

    if results(effect) == [(1, {2}), (1, {2, 3}), (1, set())]:
        return
    for slip, name in (
        (skips_everyone, "skips-everyone"),
        (skips_the_slow, "skips-the-slow"),
        (skips_ties, "skips-ties"),
    ):
        if results(effect) == results(slip):
            raise Miss(name)
    raise Miss("With 4 cards against 6, 1 and 2, the last two should both be skipped. Are they?")


def speed_bump(turn):
    """Everyone with fewer cards than you loses their next turn."""
    for seat in turn.others:
        # SOLUTION: skip this seat if it has fewer cards than you
        if turn.cards_left(seat) < turn.cards_left(turn.player):
            turn.skip(seat)


lesson.code(
    """
    A card in code can do things that no menu offers, and its first line of words is printed on the
    card. Finish this one. `turn.cards_left(seat)` counts a player's cards, `turn.player` is your
    own seat, and `turn.skip(seat)` takes a turn away.
    """,
    speed_bump,
    title="Write a card in code",
    key="speed-bump",
    level="core",
    check=check_speed_bump,
    mistakes=[
        Mistake(
            skips_everyone,
            "Skips everyone",
            "That skips every player. Add an `if`.",
            id="skips-everyone",
        ),
        Mistake(
            skips_the_slow,
            "Compares the wrong way",
            "That skips those with *more* cards.",
            id="skips-the-slow",
        ),
        Mistake(
            skips_ties,
            "Skips a tie",
            "The same number isn't fewer. Use `<`, not `<=`.",
            id="skips-ties",
        ),
    ],
    hint="Compare `turn.cards_left(seat)` with `turn.cards_left(turn.player)`.",
    worked="It slows down just the players who are ahead of you.",
    after=(),
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def buries_everyone(turn):
    for seat in turn.others:
        turn.of(seat).draw(3)


def buries_yourself(turn):
    for seat in turn.others:
        if turn.cards_left(seat) < turn.cards_left(turn.player):
            turn.draw(3)


def check_landslide(effect):
    tables = [(3, 5, 2, 3), (4, 6, 1, 2), (1, 2, 3, 4)]

    def results(card):
        return [tuple(once_played(card, sizes).view(0).cards_left) for sizes in tables]

    if results(effect) == [(3, 5, 5, 3), (4, 6, 4, 5), (1, 2, 3, 4)]:
        return
    for slip, name in ((buries_everyone, "everyone"), (buries_yourself, "yourself")):
        if results(effect) == results(slip):
            raise Miss(name)
    raise Miss("With 3 cards against 5, 2 and 3, only the 2 should grow, to 5. Does it?")


def landslide(turn):
    """Everyone with fewer cards than you draws three."""
    # SOLUTION: start from the lines of speed_bump
    for seat in turn.others:
        if turn.cards_left(seat) < turn.cards_left(turn.player):
            turn.of(seat).draw(3)


lesson.code(
    "Now write a meaner card by yourself. `turn.of(seat).draw(1)` makes that seat draw a card.",
    landslide,
    title="A card with teeth",
    key="landslide",
    level="core",
    check=check_landslide,
    mistakes=[
        Mistake(
            buries_everyone,
            "Hits everyone",
            "That hits every player. Add an `if`.",
            id="everyone",
        ),
        Mistake(
            buries_yourself,
            "Hits the wrong seat",
            "`turn.draw` gives the cards to *you*. Use `turn.of(seat).draw`.",
            id="yourself",
        ),
    ],
    hint="Loop over `turn.others`, and compare `turn.cards_left(seat)` with your own.",
    worked="It buries whoever is ahead of you. Next, see what that does to the game.",
    after=(),
)


# %%
def what_it_changes(before, after, names, games):
    """The average length of two designs, and whether luck could explain the gap."""
    old, new = (Estimate.mean(lengths(rules, games)) for rules in (before, after))
    gap = new.value - old.value
    is_real = abs(gap) > hypot(old.high - old.value, new.high - new.value)
    return [
        f"In {games} games each, yours averaged **{number(abs(gap), 1)} minutes "
        f"{'longer' if gap >= 0 else 'shorter'}**. "
        + ("That is more than luck explains." if is_real else "Luck alone could do that."),
        charts.intervals(
            dict(zip(names, (old, new), strict=True)),
            title=f"Average length, at {PACE} seconds a move (the deck is assumed)",
            note="Each bar shows roughly how far off luck may have put its dot.",
            x_label="Minutes",
            x_format=number,
            markers={"the order": 10},
            highlight={names[1]},
        ),
    ]


def does_nothing(turn):
    """This card does nothing."""


def card_on_trial(card=None, games=100):
    """Any card takes a move to play, so the fair test is against as many blank ones."""
    card = card or flipd.LuckyCard("landslide", does_nothing, count=6)
    blank = flipd.LuckyCard(card.name, does_nothing, count=card.count)
    before, after = (RULES.tweak(lucky=[*RULES.lucky, each]) for each in (blank, card))
    return what_it_changes(before, after, ("Blank cards", "Your cards"), games)


lesson.explore(
    """
    Once your card passes, run its cell here. It is tested against as many blank cards. Guess first:
    how many minutes will it add? Then try `speed_bump`, or `count=1`. Would anyone notice those?
    """,
    card_on_trial,
    title="Does your card do anything?",
    key="card-test",
    cell="""
        my_card = flipd.LuckyCard("landslide", landslide, count=6)
        lesson.explore("card-test", my_card, games=100)
    """,
    tweak=True,
    notebook_only=True,
    after="more",
    notice="Landslide adds minutes. Speed Bump sounds as strong, but adds only seconds.",
)

# %% [markdown] tags=["notebook-only"]
# Now write a card of your own! Try `turn.pick_target(turn.others)`, `turn.pick_up(seat)`,
# `turn.reverse()`, `turn.flip()` and `turn.goes_next(seat)`.
#
# To take a card into the workshop, write `cards=[my_card]` in its cell. Do that before you start
# testing, because a new list starts a new diary.

# %%
lesson.explore(
    """
    Test your game as it is, with your new card in it. Then change **one rule at a time**, guess
    what it will do, and test again. Can you meet all four goals, with as few changes as possible?
    """,
    "workshop:Workshop",
    title="The workshop",
    key="workshop",
    cell='lesson.explore("workshop", cards=[])',
    tweak=True,
    after="card",
    notice=lambda: (
        f"At {PACE} seconds a move, the standard game averages about {average(lengths(RULES))} "
        "minutes. A bigger hand adds little, since copies of a number go down together. Mystery "
        f"cards add more: with {EXAMPLE.mystery} of them, and the hand played first, it is about "
        f"{average(lengths(EXAMPLE))}. Slower groups need fewer changes. The thin lines are 95% "
        "intervals: the method catches the true value in about 95% of tests."
    ),
)
lesson.pool("lengths", "Average length of each design, by the bots", "number", "Minutes")

# %% [markdown] tags=["notebook-only"]
# `lesson.my("workshop")` is your own design, as `Rules`. The workshop gave you its average, but how
# spread out are its games? Guess the shortest and the longest. Then try
# `dot_plot(many_games(design.tweak(mystery=8), 40))`.

# %%
# For students
design = lesson.my("workshop")
print("You have changed:", list(design.changes()))

dot_plot(many_games(design, 40))
print("The class's averages:", sorted(lesson.pooled("lengths")))


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def forgets_abs(times):
    return sum(time - sum(times) / len(times) for time in times) / len(times)


def gives_the_range(times):
    return max(times) - min(times)


def check_spread(function):
    times = [4, 10, 10, 16]
    for slip, name in ((forgets_abs, "cancels"), (gives_the_range, "range")):
        if function(times) == slip(times):
            raise Miss(name)
    for times, gap in (([4, 10, 10, 16], 3), ([1, 2, 9], 10 / 3), ([7.5, 7.5], 0)):
        expect(function, times, gives=gap)


def spread(times):
    """How far a game is from the average length, on average."""
    middle = sum(times) / len(times)
    # SOLUTION: add up each game's distance from the middle, and return the average distance
    total = 0
    for time in times:
        total += abs(time - middle)
    return total / len(times)


lesson.code(
    """
    Games of `[9, 11]` minutes and games of `[2, 18]` both average 10, but the club would notice the
    difference! Their spreads are 1 and 8. Write that measure. `abs(-3)` is `3`.
    """,
    spread,
    title="Measure the spread",
    key="spread",
    level="core",
    check=check_spread,
    mistakes=[
        Mistake(
            forgets_abs,
            "Lets the distances cancel",
            "The short games cancelled the long ones. A distance is never negative: use `abs`.",
            id="cancels",
        ),
        Mistake(
            gives_the_range,
            "Gives the range",
            "That uses only the longest and the shortest. Every game should count.",
            id="range",
        ),
    ],
    hint="For each time, add `abs(time - middle)` to a total. Then divide by `len(times)`.",
    worked="Try `spread(many_games(design, 40))`. Can a change of rules make it smaller?",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# A **house rule** is a few lines that change the game itself. This one acts after numbers are
# played. How many minutes will it add to your design?


# %%
# For students
@flipd.after_play
def nasty_noughts(turn):
    """Play a 0, and the next player draws three cards."""
    if turn.number == 0:
        next_player = turn.of(turn.others[0])
        next_player.draw(3)


# %%
def length_under(rules=MIAS, games=100):
    names = ("Without house rules", "Your rules")
    return what_it_changes(rules.tweak(house=[]), rules, names, games)


lesson.explore(
    """
    This card follows the `rules` in its cell. Make the rule act on 10s in place of 0s, or draw more
    cards, and run both cells. Which change matters more? For shorter bars, raise `games`.
    """,
    length_under,
    title="Add a house rule",
    key="house",
    cell="""
        rules = design.tweak(house=[nasty_noughts])
        lesson.explore("house", rules, games=100)
    """,
    tweak=True,
    notebook_only=True,
    after="lengths",
    notice="It adds under a minute. With fewer games, a change this small can be lost in the luck.",
)

# %% [markdown]
# A cook changes the flour, the oven and the tin, and the cake sinks. Which was to blame? Nobody
# can say. Your diary is useful only where two tests differ in **one** way.

# %%
lesson.choice(
    """
    Zara adds a new card, deals more Mystery cards, and changes which numbers play. Now half of her
    games get stuck. What should she do next?
    """,
    "b",
    title="Three changes at once",
    key="one-change",
    level="core",
    options={
        "a": Mistake(
            "Add another rule, to free any game that gets stuck.",
            "Mends a rule with more rules",
            "Then she has four changes, and still doesn't know which one broke it.",
        ),
        "b": "Go back, and test each change by itself.",
        "c": Mistake(
            "Take out the new card, as it must be to blame.",
            "Guesses the cause",
            "It might be. What is her evidence that it wasn't one of the other two?",
        ),
        "d": Mistake(
            "Play it once herself, and keep it if it ends.",
            "Trusts one playtest",
            "Half of her games do end. What would seeing one of those prove?",
        ),
    },
    worked="Change one thing at a time, and you can tell what each change does.",
    after="lengths",
)

# %% [markdown]
# ## A designer's sums
#
# **One done for you.** In a fair game for five, each seat wins one game in five. So in 300 games,
# expect about 300 ÷ 5 = **60** wins for each.

# %%
lesson.number(
    "A four-player game is perfectly fair. In 200 games, about how many would each seat win?",
    200 // PLAYERS,
    title="A fair share",
    key="fair",
    level="core",
    asks=Count("games", of=200, also="wins each per seat player"),
    mistakes=[
        Mistake(100, "Takes fair to mean a half", "Could all four seats win that many?"),
        Mistake(25, "Gives a percentage for a count", "That is the percentage. What is it of 200?"),
    ],
    hint="Each game has one winner. Share the wins out equally.",
    worked="""
        200 ÷ 4 = 50. Luck will push some seats above that, so even a fair game has a "best seat".
        That is why the goal allows a little over 25%.
    """,
    after="lengths",
)

# %%
lesson.number(
    """
    Suppose that your game has 64 moves, at 5 seconds each, and that each extra Mystery card in the
    deal adds 8 moves. How many extra Mystery cards make it a ten-minute game?
    """,
    (10 * 60 // 5 - 64) // 8,
    title="Plan a change",
    key="plan",
    level="stretch",
    asks=Count("cards", also="extra more mystery", never="moves"),
    mistakes=[
        Mistake(15, "Forgets the moves already there", "The game has 64 of those moves already."),
        Mistake(56, "Stops at the moves", "That is the extra *moves*. How many cards give that?"),
        Mistake(35, "Mixes seconds with moves", "Each card adds 8 *moves*, not 8 seconds."),
    ],
    hint="How many moves fit in ten minutes? How many more is that than you have?",
    worked="Ten minutes is 600 ÷ 5 = 120 moves. That is 56 more, and 56 ÷ 8 = 7. Then test it!",
    after="lengths",
)

# %% [markdown]
# ## Write it for strangers
#
# You don't come in the box. Whoever opens your game has only your words, and will do just what
# they *say*. So read each rule as an awkward stranger would, and ask: **who, how many, and what if
# I can't?**
#
# | First try | A stranger asks | Mended |
# |---|---|---|
# | Roll, and move. | Roll what? Move how far? | Roll one die, and move that many squares. |
# | Pay 2 gold to cross. | What if I have only 1? | Pay 2 gold to cross. If you can't, stay put. |

# %%
lesson.choice(
    """
    A card says, "The player with the fewest cards picks up the pile." Which question could bring
    a game to a halt?
    """,
    "c",
    title="Find the hole",
    key="hole",
    level="core",
    options={
        "a": Mistake(
            "How much of the pile do they pick up?",
            "Misses what the rule says",
            "It says *the pile*, so all of it. Picture a table where you couldn't tell *who*.",
        ),
        "b": Mistake(
            "When is the best time to play this card?",
            "Takes advice for a rule",
            "That is for players to work out. Rules say what happens, and not what is wise.",
        ),
        "c": "What if two players have equally few cards?",
        "d": Mistake(
            "None. It is perfectly clear.",
            "Reads the rule as its designer would",
            "Try it. Four players hold 2, 5, 2 and 7 cards. Who picks up?",
        ),
    },
    worked="Holes hide in ties, empty hands and empty piles. Check your rules for all three.",
    after="workshop",
)

# %%
lesson.write(
    f"**{PARTS['setup']}.** What does each player get? Where does it go, and who starts?",
    "The numbers of hand, Face-Up and Mystery cards in their own design, and who starts.",
    (
        f"**{PARTS['turn']}.** What may you play? What if you can't? When is the pile cleared?",
        "Which numbers play, picking up, flipping the Disc, and when table cards may be used.",
    ),
    (
        f"**{PARTS['cards']}.** What does each Lucky Card do, including yours? Who plays next?",
        "Every Lucky Card in the deck. Their own says who is hit, and what happens in a tie.",
    ),
    (
        f"**{PARTS['end']}.** When does the game stop, and who has won?",
        "The first with no cards left anywhere, with what happens if the last card doesn't play.",
    ),
    title="Write your rules",
    key="own-rules",
    after="workshop",
)

# %%
lesson.explore(
    """
    Name your game. **Show my rules** makes the sheet that your testers get. The pages have the Disc
    and every card, and the computer's wording of the rules: keep that page to yourself. No printer?
    Play it on screen, where four people can share one device.
    """,
    "publish:Publish",
    title="Make it real",
    key="publish",
    after="workshop",
    notice="Testers get only the student's own words. Small cards use the least paper.",
)

# %% [markdown]
# ## Swap in silence
#
# Bots never get bored, confused or cross, so you need people. Swap games with another team: they
# get your cards and your own rules, and nothing else. While they play, **you may not speak**, point
# or groan. Then it is your turn to play theirs.

# %%
lesson.explore(
    """
    Whenever they ask something or play it wrong, write it here. Don't answer! They must guess, and
    carry on. Each question is a hole in your rules, found for free.
    """,
    "questions:Questions",
    title="Log their questions",
    key="questions",
    after="publish",
    notice="""
        One of the team logs, while another times. The class gets only the count for each part of
        the rules. Ask which part raised most questions, and why designers miss it.
    """,
)
lesson.pool("questions", "Questions that testers had to ask", "tally", "Part of the rules")

# %%
lesson.explore(
    """
    While four other people play your game, one of your team times it, and taps for each move.
    **You may not speak**, so watch their faces. When do they laugh? When do they look lost?
    """,
    "stopwatch:Stopwatch",
    title="The silent playtest",
    key="peers",
    after="publish",
    notice="The workshop now uses this game's pace, so a design that met the brief may miss it.",
)
lesson.pool("peers", "Length of each design, with real people", "number", "Minutes")

# %%
lesson.write(
    """
    Now you may speak. Copy the question that held them up most, and write the sentence that answers
    it. Then mend your rules above. If they asked nothing, ask them what they had to guess.
    """,
    "A real question from the log, and a rule that would have let a stranger carry on.",
    title="Mend the holes",
    key="mend",
    after="publish",
)

# %%
lesson.write(
    "Ask your testers: what was the best moment, and what was dull or confusing?",
    "Two specific things that the testers said or did, and not the designer's own opinion.",
    (
        "Go back to the workshop, and make one change because of that. What was it, and what did "
        "it do to your numbers?",
        "One change, linked to the feedback, with a figure from before and one from after.",
    ),
    title="What did your players say?",
    key="feedback",
    after="publish",
)

# %%
RUBRIC = Table(
    "The rubric: circle one box in each row",
    ["", "1 Starting", "2 Solid", "3 Excellent"],
    [
        [
            "The order",
            "It is far from ten minutes.",
            "Near ten minutes, and meets most goals.",
            "Meets all four, or explains a miss with numbers.",
        ],
        [
            "Testing",
            "One test, or many changes at once.",
            "Several tests, with before and after.",
            "One change at a time, and allows for luck.",
        ],
        [
            "The new card",
            "It has a name and an effect.",
            "It is clear, and players want to use it.",
            "Tests show what it adds and what it costs.",
        ],
        [
            "The rules",
            "Testers got stuck on your written rules.",
            "They played from them, with a few questions.",
            "Your rules now answer all that they asked.",
        ],
        [
            "Feedback",
            "Feedback is written down.",
            "It led to a change.",
            "The change was tested too.",
        ],
    ],
    is_rubric=True,
)
lesson.worksheet(RUBRIC)  # the next card reads it there, and the last cell gives the whole sheet

# %%
lesson.explore(
    "In each row, pick the box that fits best. Your teacher uses the same rubric.",
    "rubric:Rubric",
    title="Mark your own work",
    key="rubric",
    after="workshop",
    notice="The marks stay with the student. Ask for the evidence behind any 3.",
)

# %% [markdown]
# ## Back to the club

# %%
lesson.exit_ticket(
    (
        "Sell your game to the club. Give its name, your card, and numbers to show how well it "
        "meets their order.",
        "Figures for all four goals, the number of games behind them, and honesty about any miss.",
    ),
    (
        'Someone says, "I played my game once and it was perfect." What would you tell them?',
        "Games with the same rules vary a lot. Test many, and try it on other people too.",
    ),
    after="workshop",
)

# %%
lesson.practice(after="workshop")

# %%
lesson.guide(
    aims=[
        "Design to a brief, changing one thing at a time and comparing before with after.",
        "Explain why one trial can mislead, and use the average of many.",
        "Write rules that strangers can play from, and mend them from the questions that they ask.",
        "Improve a design from the feedback of its users, and say what each rule costs.",
    ],
    materials=[
        "An ordinary pack for each group of four. No FLIP'D set is needed, and the deck on screen "
        "is assumed.",
        "The **same device and browser** in all three periods, since the design is saved there.",
        "A printer, scissors and thick paper. Have each group choose one design to print before "
        "the third period, with small cards, or play on screen.",
        "The rubric, which is on the worksheet and on the Print page.",
    ],
    plan=[
        Core(5, "Learn", "Play the tiny game, and read the club's order.", ["learn"]),
        Core(6, "Predict", "Try Mia's game 100 times.", ["mia", "lengths"]),
        (15, "Time it", "Groups of four time a game with real cards, and turn moves into minutes."),
        Core(5, "Predict", "Max's Swap cards.", ["more", "swaps"]),
        Core(6, "Invent", "Everyone makes a Lucky Card.", ["card"]),
        Core(13, "Test", "Two tests or more, one change at a time.", ["workshop", "one-change"]),
        (15, "Refine", "Second period. Back to the workshop, and then the designer's sums."),
        (25, "Write", "Find the hole together. Then each student writes rules for their own game."),
        (10, "Make", "Teams of four pick one design, and make its cards. Others practise."),
        (
            25,
            "Swap in silence",
            "Third period. Teams pair up, and play each other's game in turn. The designers log "
            "questions and time it. Hold them to the silence.",
        ),
        (12, "Revise", "Mend the rules, record the feedback, make one change, and test it."),
        (8, "Discuss", "Show the pooled questions and lengths. Students mark themselves."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
    ],
    wrong=[
        (
            '"It took ten minutes when we tried it."',
            "Point to Mia's star among the dots. Where might their one game be?",
        ),
        (
            '"I added everything, so it will be more fun."',
            "Ask them to teach it in a minute. Take one rule out, and see if anyone misses it.",
        ),
        (
            '"My change cut the best seat from 29% to 27%."',
            "Have them test again with no change. How far does the figure move by luck?",
        ),
        (
            '"It was missed, so I kept testing until it was met."',
            "That picks out a lucky test, as Mia did. Report all the tests of those rules.",
        ),
        (
            "\"It's obvious. They just didn't read it properly.\"",
            "Ask them to point to the sentence. If it is there, why was it missed?",
        ),
    ],
    discussion=[
        (
            "Which change made the most difference to the length? Which made surprisingly little?",
            "Mystery cards go one at a time and cause pickups. Cards in hand go down in bunches.",
        ),
        (
            "What did people show you that the bots could not? And the other way round?",
            "Fun, confusion and pace. Bots show averages, seat advantage and rare stalls.",
        ),
        (
            "When might a designer *want* more luck?",
            "So that a small child can beat an adult. The right amount depends on the players.",
        ),
    ],
    support=[
        "Work in pairs, and aim only for the ten minutes at first.",
        "Suggest one rule to change: the number of Mystery cards.",
        "Write the rules as a team, one part each. Start from *The rules* at the top of the page.",
        "Leave out *Plan a change*. If a design isn't printed, use the group's playtest.",
    ],
    extension=[
        "The notebook plots the spread of a student's own design, and adds a house rule to it.",
        "Meet all four goals with the fewest cards dealt, or with a single change.",
        "In the notebook, write a card in code, and hunt for its bugs with `flipkit.check_rules`.",
        "Give the same order to Tune on the Lab page, or try it with Flip Seven.",
    ],
)

# %%
lesson.worksheet(
    """
    **Design a card game for four** that takes ten minutes, is fair, rewards skill and ends. Start
    from this, with the aces (1) to tens of an ordinary pack. Deal six each. Play one or more cards
    of one number, equal to or lower than the top of the pile. If you can't, add one card and pick
    up the pile. Four of a number in a row clear the pile, and you go again. The first out wins.

    You could change the deal, or which numbers play. Or add **Mystery cards**, which are dealt face
    down and played without looking.
    """,
    Question(
        "Time one game. Guess the other groups' times, and then ask them. What do you notice?",
        "The same rules give very different lengths, so one game may be far from the average.",
    ),
    Use("minutes"),
    Use("fair"),
    Question(
        "Kings are your new Lucky Card, which always plays. Draw it, name it and say what it does.",
        "Any card whose words say who is affected, what happens, and who plays next.",
        lines=4,
        box=True,
    ),
    Table(
        "Design diary: one change for each test",
        ["Test", "What we changed", "Our guess", "Minutes", "Winning seat"],
        [[str(test), "", "", "", ""] for test in (1, 2, 3)],
    ),
    Use("plan"),
    Use("hole"),
    "Now write your game's rules for strangers. Ask yourself: who, how many, and what if I can't?",
    Use("own-rules", lines=3),
    "Swap games with another team. They get only your cards and your rules. **You may not speak.**",
    Table(
        "Their questions",
        ["", "What they asked, or got wrong", "The sentence that mends it"],
        [[str(question), "", ""] for question in (1, 2, 3, 4)],
    ),
    Question(
        "What did they enjoy, and what was dull? What will you change?",
        "Specific things that the testers said or did, and one change that follows from them.",
    ),
    Use("exit"),
    RUBRIC,
)
