# %% [markdown]
# **For teachers.** The check to set before the course. Each question has a twin in the check after,
# so change the two together. Saved answers hold an option's id, so keep each id with its meaning.

# %%
from fractions import Fraction
from itertools import product

from flipkit.course import Master
from flipkit.probability import Distribution, percent

lesson = Master("What do you think?", number=98, check="before", minutes=20, light=True)


def roughly(chance):
    return f"About {round(20 * chance) * 5}%"


# %% [markdown]
# You haven't been taught this yet, so nobody expects you to know it all. Choose what you really
# think, on your own. You get **one try** at each question, and you won't be told the answers.
# They help your teacher to choose what to teach.

# %%
colours, spins = 5, 100
lesson.one_try(
    f"""
    A fair spinner has {colours} colours, all equally likely. Asha has a system for guessing the
    next colour, and got 4 of the last 10 right. Ben always says red, and got 1 of them right.

    About how many of the next {spins} spins will each get right?
    """,
    "c",
    {
        "a": "Asha 40, Ben 10",
        "b": "Asha 30, Ben 15",
        "c": f"Asha {spins // colours}, Ben {spins // colours}",
        "d": "Asha 10, Ben 30",
    },
    about=1,
    tempting=["a", "b"],
    worked=f"Any guess is right one time in {colours}, however it was chosen.",
    title="The spinner",
)

# %%
songs = 50
# A list with no stretch of five ends in a stretch of 1 to 4, after a shorter such list.
without = [1]
for _ in range(songs):
    without.append(sum(without[-4:]))
stretch = 1 - Fraction(2 * without[-1], 2**songs)
lesson.one_try(
    f"""
    A music player picks every song at random: rock or pop, with equal chances. You listen to
    {songs} songs.

    What is the chance that, somewhere among them, you get five or more of one kind in a row?
    """,
    "d",
    {"a": "About 5%", "b": "About 20%", "c": "About 50%", "d": roughly(stretch)},
    about=2,
    tempting=["a", "b"],
    worked=f"It is {percent(stretch, 0)}, as a stretch has many places to start.",
    title="On shuffle",
)

# %%
totals = [first + second for first, second in product(range(1, 5), repeat=2)]
lesson.one_try(
    """
    Two friends each spin a fair wheel with the numbers 1, 2, 3 and 4 on it. They add their numbers.

    Compared with a total of 8, how often will they get a total of 5?
    """,
    "b",
    {
        "a": "5 times as often",
        "b": f"{totals.count(5) // totals.count(8)} times as often",
        "c": "Twice as often",
        "d": "Just as often",
    },
    about=3,
    tempting=["d"],
    worked=f"Of {len(totals)} equally likely pairs, {totals.count(5)} make 5. Only one makes 8.",
    title="Two wheels",
)

# %%
parts = 4
lesson.one_try(
    f"""
    A fair wheel at a fête has {parts} equal parts, and one of them wins a prize. The last 8 spins
    have all lost.

    What is the chance that the next spin wins?
    """,
    "b",
    {
        "a": f"A bit under 1 in {parts}",
        "b": f"Exactly 1 in {parts}",
        "c": f"A bit over 1 in {parts}",
        "d": f"Well over 1 in {parts}",
    },
    about=4,
    tempting=["c", "d"],
    worked="The wheel has no memory, so a win is never due.",
    title="At the fête",
)

# %%
bus, train = Fraction(3, 10), Fraction(4, 10)
lesson.one_try(
    f"""
    Your bus has a {percent(bus, 0)} chance of being late. Your friend's train has a
    {percent(train, 0)} chance of being late. Neither has any effect on the other.

    What is the chance that at least one of them is late?
    """,
    "c",
    {
        "a": percent(bus * train, 0),
        "b": percent((bus + train) / 2, 0),
        "c": percent(1 - (1 - bus) * (1 - train), 0),
        "d": percent(bus + train, 0),
    },
    about=13,
    tempting=["d"],
    worked=f"Adding counts twice the {percent(bus * train, 0)} of days when both are late.",
    title="Running late",
)

# %%
most, got = 10, 7
lesson.one_try(
    f"""
    An app gives you from 1 to {most} stars at random, all equally likely. You get {got}. You may
    swap them for a new random number of stars, which you must then keep.

    You want as many stars as you can get. What should you do?
    """,
    "a",
    {
        "a": "Keep them, as a swap may give you fewer",
        "b": "Swap, as two goes are better than one go",
        "c": "Swap, as you could still get even more",
        "d": "Do either, as it all comes down to luck",
    },
    about=5,
    tempting=["b", "c"],
    worked=f"A swap loses stars {got - 1} times in {most}, and gains them {most - got} times.",
    title="A second go",
)

# %%
mints, box, eaten = 3, 6, 2
lesson.one_try(
    f"""
    A box has {box} chocolates that look alike. {mints} are mint, and the rest are toffee. You eat
    {eaten} of them, and both are mint.

    What is the chance that the next one is mint?
    """,
    "c",
    {
        "a": f"1 in {(box // mints) ** (eaten + 1)}",
        "b": f"1 in {box}",
        "c": f"1 in {(box - eaten) // (mints - eaten)}",
        "d": f"1 in {box // mints}",
    },
    about=10,
    tempting=["a", "d"],
    worked=f"There are {box - eaten} left, and only one is mint.",
    title="The chocolates",
)

# %%
boxes = 20
hat = 1 - (1 - Fraction(1, boxes)) ** boxes
lesson.one_try(
    f"""
    In a video game, each loot box has a 1 in {boxes} chance of holding a rare hat, whatever the
    other boxes held. You open {boxes} boxes.

    What is the chance that you get at least one hat?
    """,
    "b",
    {"a": "About 35%", "b": roughly(hat), "c": "About 95%", "d": "Fully 100%"},
    about=6,
    tempting=["c", "d"],
    worked=f"All {boxes} boxes miss {percent(1 - hat, 0)} of the time.",
    title="Loot boxes",
)

# %%
lesson.one_try(
    """
    In a racing game, you see the track and then pick a car. You want to win.

    Which set of cars gives you the most to think about each time you play?
    """,
    "d",
    {
        "a": "20 cars, which differ only in how they are painted",
        "b": "12 cars, one of which is the best on every track",
        "c": "2 cars, which drive in just the same way",
        "d": "3 cars, some faster and some better at turning",
    },
    about=14,
    tempting=["a", "b"],
    worked="Only a trade-off has an answer that changes. The rest are meaningless or obvious.",
    title="Pick a car",
)

# %%
lesson.one_try(
    """
    The bus gets to school on time 9 days in 10, and the tram 6 days in 10. Ivy and Jon both know
    this. Today Ivy took the bus, and was late. Jon took the tram, and was on time.

    Who made the better choice this morning?
    """,
    "a",
    {
        "a": "Ivy, as her way is on time more often",
        "b": "Jon, as he was the one who was on time",
        "c": "Jon, as the tram proved to be safer",
        "d": "Neither, as it all came down to luck",
    },
    about=7,
    tempting=["b", "c"],
    worked="Judge a choice by the chances that were known when it was made.",
    title="Bus or tram",
)

# %%
gold, blue, blues = Fraction(1, 20), Fraction(1, 2), 3
# For each of Raj's stickers, the chance that it comes before Pia's does.
in_time = blue * (1 - gold) / (1 - (1 - blue) * (1 - gold))
lesson.one_try(
    f"""
    Pia and Raj each get one random sticker a day. To fill her album, Pia needs just one gold
    sticker, which comes 1 day in {1 / gold}. Raj needs any {blues} blue ones, and blue comes 1 day
    in {1 / blue}.

    Who is more likely to finish first?
    """,
    "d",
    {
        "a": "Pia, by a long way",
        "b": "Pia, but only just",
        "c": "Neither: it is even",
        "d": "Raj, by a long way",
    },
    about=15,
    tempting=["a", "b"],
    worked=f"Raj finishes first {percent(in_time**blues, 0)} of the time.",
    title="The sticker race",
)

# %%
games, wins = 10, 7
lopsided = 2 * Distribution.binomial(games).at_least(wins)
lesson.one_try(
    f"""
    Two table tennis players are exactly as good as each other, so every game is an even chance.
    They play {games} games.

    What is the chance that one or other of them wins {wins} or more?
    """,
    "b",
    {"a": "About 70%", "b": roughly(lopsided), "c": "About 10%", "d": "About 1%"},
    about=8,
    tempting=["c", "d"],
    worked=f"It is {percent(lopsided, 0)}, so such a score proves little.",
    title="Table tennis",
)

# %%
lesson.one_try(
    """
    In a fair test on 400,000 people, those who were given a vitamin slept for longer. The report
    says that the result is "statistically significant", with a p-value of 0.0001.

    Going by that, how much longer did they sleep?
    """,
    "d",
    {
        "a": "A lot, as the p-value is tiny",
        "b": "Enough to notice it",
        "c": "A little, as the p-value is tiny",
        "d": "The report doesn't tell you",
    },
    about=9,
    tempting=["a", "b"],
    worked="With so many people, even a tiny effect is significant.",
    title="The vitamin",
)

# %%
anglers, edge = 10, 2
best = Fraction(edge, edge + anglers - 1)
lesson.one_try(
    f"""
    There are {anglers} people in a fishing contest. The most skilful of them is {edge} times as
    likely to win as any one of the others.

    What is the chance that the winner is the most skilful one?
    """,
    "a",
    {"a": roughly(best), "b": "About 40%", "c": "About 65%", "d": "About 90%"},
    about=11,
    tempting=["c", "d"],
    worked=f"The best has {edge} shares of {edge + anglers - 1}, so someone else usually wins.",
    title="Gone fishing",
)

# %%
lesson.one_try(
    """
    Zed has made two board games, both with a lot of luck. He played Moon once, and it took 17
    minutes. He played Star 40 times, and 36 of those games took under 20 minutes.

    On which box is it safer to print "Usually under 20 minutes"?
    """,
    "a",
    {
        "a": "Star, as it was in time in most tests",
        "b": "Moon, as it has never once gone over time",
        "c": "Moon, as it had 3 minutes to spare",
        "d": "Either, as both of them have been tested",
    },
    about=12,
    tempting=["b", "c", "d"],
    worked="One game says little about how much the length varies.",
    title="On the box",
)

# %%
lesson.guide(
    aims=["Find which misconceptions the class holds, and so which lesson to teach first."],
    materials=[
        "A device for each student, or the worksheet. Nobody needs a calculator.",
        "The link from the Course page. Choose your path first, to leave out other questions.",
    ],
    plan=[
        (2, "Explain", "It isn't graded. Everyone works alone, and a guess is fine."),
        (15, "Answer", "Read a question aloud if asked, but give no hints."),
        (3, "Hand in", "Students must use the same name now as in the check after."),
    ],
    support=[
        "Don't go through the answers. They would spoil the lessons, and the check after.",
        "**This check has not been validated.** It has one question for each misconception, and "
        "has not been trialled with students. Use it to plan, and not to grade.",
    ],
)
