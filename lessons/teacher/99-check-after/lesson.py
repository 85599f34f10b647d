# %% [markdown]
# **For teachers.** The check to set after the course. Each question has a twin in the check before,
# so change the two together. Saved answers hold an option's id, so keep each id with its meaning.

# %%
from fractions import Fraction
from itertools import product

from flipkit.course import Master
from flipkit.probability import Distribution, percent

lesson = Master("What do you think now?", number=99, check="after", minutes=20, light=True)


def roughly(chance):
    return f"About {round(20 * chance) * 5}%"


# %% [markdown]
# No coins and no cards this time. Choose what you really think, on your own. You get **one try**
# at each question, and you won't be told the answers. They show your teacher what has stuck.

# %%
cups, drops = 4, 120
lesson.one_try(
    f"""
    A machine drops a ball into one of {cups} cups, all equally likely. Kofi follows his hunches,
    and guessed 6 of the last 12 right. Lena always picks the first cup, and got 2 of them right.

    About how many of the next {drops} drops will each get right?
    """,
    "b",
    {
        "a": "Kofi 20, Lena 40",
        "b": f"Kofi {drops // cups}, Lena {drops // cups}",
        "c": "Kofi 45, Lena 25",
        "d": "Kofi 60, Lena 20",
    },
    about=1,
    tempting=["c", "d"],
    worked=f"Any guess is right one time in {cups}, however it was chosen.",
    title="The ball drop",
)

# %%
babies = 40
# A list with no stretch of five ends in a stretch of 1 to 4, after a shorter such list.
without = [1]
for _ in range(babies):
    without.append(sum(without[-4:]))
stretch = 1 - Fraction(2 * without[-1], 2**babies)
lesson.one_try(
    f"""
    A hospital lists its babies as they are born. Take each to be a boy or a girl at random, with
    equal chances. This week's list has {babies} babies.

    What is the chance that, somewhere on it, there are five or more of the same sex in a row?
    """,
    "a",
    {"a": roughly(stretch), "b": "About 45%", "c": "About 20%", "d": "About 5%"},
    about=2,
    tempting=["c", "d"],
    worked=f"It is {percent(stretch, 0)}, as a stretch has many places to start.",
    title="New babies",
)

# %%
totals = [first + second for first, second in product(range(1, 4), repeat=2)]
lesson.one_try(
    """
    In a video game, two chests each hold 1, 2 or 3 gems, all equally likely. You open both, and
    add up the gems.

    Compared with a total of 6, how often will you get a total of 4?
    """,
    "c",
    {
        "a": "Just as often",
        "b": "Twice as often",
        "c": f"{totals.count(4) // totals.count(6)} times as often",
        "d": "4 times as often",
    },
    about=3,
    tempting=["a"],
    worked=f"Of {len(totals)} equally likely pairs, {totals.count(4)} make 4. Only one makes 6.",
    title="Two chests",
)

# %%
teams = 5
lesson.one_try(
    f"""
    Each day, a teacher draws one of {teams} teams from a hat, and then puts its name back. The Owls
    haven't been drawn for 9 days.

    What is the chance that the Owls are drawn today?
    """,
    "c",
    {
        "a": f"Well over 1 in {teams}",
        "b": f"A bit over 1 in {teams}",
        "c": f"Exactly 1 in {teams}",
        "d": f"A bit under 1 in {teams}",
    },
    about=4,
    tempting=["a", "b"],
    worked="The hat has no memory, so a team is never due.",
    title="Out of the hat",
)

# %%
here, there = Fraction(5, 10), Fraction(3, 10)
lesson.one_try(
    f"""
    Your team has a {percent(here, 0)} chance of winning on Saturday. Your cousin's team has a
    {percent(there, 0)} chance of winning its own match. Neither has any effect on the other.

    What is the chance that at least one of them wins?
    """,
    "b",
    {
        "a": percent(here + there, 0),
        "b": percent(1 - (1 - here) * (1 - there), 0),
        "c": percent((here + there) / 2, 0),
        "d": percent(here * there, 0),
    },
    about=13,
    tempting=["a"],
    worked=f"Adding counts twice the {percent(here * there, 0)} of Saturdays when both win.",
    title="Match day",
)

# %%
most, got = 20, 14
lesson.one_try(
    f"""
    A game gives your hero a strength from 1 to {most} at random, all equally likely. You get {got}.
    You may change it for a new random strength, which you must then keep.

    You want your hero to be as strong as you can. What should you do?
    """,
    "d",
    {
        "a": "Do either, as it all comes down to luck",
        "b": "Change, as you could still get even more",
        "c": "Change, as two goes are better than one go",
        "d": "Keep it, as a change may give you less",
    },
    about=5,
    tempting=["b", "c"],
    worked=f"A change is worse {got - 1} times in {most}, and better {most - got} times.",
    title="A new hero",
)

# %%
flat, drawer, tested = 4, 8, 2
lesson.one_try(
    f"""
    A drawer has {drawer} batteries that look alike. {flat} are flat, and the rest work. You take
    out {tested} of them, and both are flat, so you recycle them.

    What is the chance that the next one is flat?
    """,
    "b",
    {
        "a": f"1 in {drawer // flat}",
        "b": f"1 in {(drawer - tested) // (flat - tested)}",
        "c": f"1 in {drawer // (flat - tested)}",
        "d": f"1 in {(drawer // flat) ** (tested + 1)}",
    },
    about=10,
    tempting=["a", "d"],
    worked=f"There are {drawer - tested} left, and {flat - tested} are flat.",
    title="The batteries",
)

# %%
packets = 50
toy = 1 - (1 - Fraction(1, packets)) ** packets
lesson.one_try(
    f"""
    Each packet of a cereal has a 1 in {packets} chance of holding a toy, whatever the other packets
    held. Your family gets through {packets} packets.

    What is the chance that you get at least one toy?
    """,
    "c",
    {"a": "Fully 100%", "b": "About 95%", "c": roughly(toy), "d": "About 35%"},
    about=6,
    tempting=["a", "b"],
    worked=f"All {packets} packets miss {percent(1 - toy, 0)} of the time.",
    title="The free toy",
)

# %%
lesson.one_try(
    """
    In a castle game, you see the attackers and then build a tower. You want to win.

    Which set of towers gives you the most to think about each time you play?
    """,
    "a",
    {
        "a": "3 towers, some stronger and some cheaper to build",
        "b": "2 towers, which work in just the same way",
        "c": "15 towers, one of which is the best for every attack",
        "d": "25 towers, which differ only in the flags they fly",
    },
    about=14,
    tempting=["c", "d"],
    worked="Only a trade-off has an answer that changes. The rest are meaningless or obvious.",
    title="Build a tower",
)

# %%
lesson.one_try(
    """
    Of the red seeds, 8 in 10 grow. Of the white seeds, 5 in 10 grow. Mei and Omar both know this.
    Mei planted a red seed, and it didn't grow. Omar planted a white one, and it did.

    Each just wanted a plant. Who made the better choice?
    """,
    "d",
    {
        "a": "Neither, as it all came down to luck",
        "b": "Omar, as white proved to be safer",
        "c": "Omar, as he was the one who got a plant",
        "d": "Mei, as her kind grows more often",
    },
    about=7,
    tempting=["b", "c"],
    worked="Judge a choice by the chances that were known when it was made.",
    title="Two seeds",
)

# %%
eagle, robin, robins = Fraction(1, 25), Fraction(1, 2), 4
# For each of Uma's photos, the chance that it comes before Tom's does.
in_time = robin * (1 - eagle) / (1 - (1 - robin) * (1 - eagle))
lesson.one_try(
    f"""
    Tom and Uma each take one bird photo a day. To earn his badge, Tom needs just one eagle, which
    he gets 1 day in {1 / eagle}. Uma needs any {robins} robins, and she gets one 1 day in
    {1 / robin}.

    Who is more likely to earn a badge first?
    """,
    "a",
    {
        "a": "Uma, by a long way",
        "b": "Neither: it is even",
        "c": "Tom, but only just",
        "d": "Tom, by a long way",
    },
    about=15,
    tempting=["c", "d"],
    worked=f"Uma finishes first {percent(in_time**robins, 0)} of the time.",
    title="The bird badge",
)

# %%
tasters, votes = 12, 8
lopsided = 2 * Distribution.binomial(tasters).at_least(votes)
lesson.one_try(
    f"""
    Two bottles hold exactly the same cola, so every taster's vote for the nicer one is an even
    chance. There are {tasters} tasters.

    What is the chance that one or other bottle gets {votes} votes or more?
    """,
    "c",
    {"a": "About 1%", "b": "About 10%", "c": roughly(lopsided), "d": "About 75%"},
    about=8,
    tempting=["a", "b"],
    worked=f"It is {percent(lopsided, 0)}, so such a vote proves little.",
    title="The taste test",
)

# %%
lesson.one_try(
    """
    In a fair test on 900,000 shoppers, those who saw a green button spent more. The report says
    that the result is "statistically significant", with a p-value of 0.0002.

    Going by that, how much more did they spend?
    """,
    "a",
    {
        "a": "The report doesn't tell you",
        "b": "A little, as the p-value is tiny",
        "c": "Enough to notice it",
        "d": "A lot, as the p-value is tiny",
    },
    about=9,
    tempting=["c", "d"],
    worked="With so many people, even a tiny effect is significant.",
    title="The green button",
)

# %%
drivers, edge = 9, 2
best = Fraction(edge, edge + drivers - 1)
lesson.one_try(
    f"""
    There are {drivers} drivers in a go-kart race. The most skilful of them is {edge} times as
    likely to win as any one of the others.

    What is the chance that the winner is the most skilful one?
    """,
    "d",
    {"a": "About 90%", "b": "About 65%", "c": "About 40%", "d": roughly(best)},
    about=11,
    tempting=["a", "b"],
    worked=f"The best has {edge} shares of {edge + drivers - 1}, so someone else usually wins.",
    title="Go-karts",
)

# %%
lesson.one_try(
    """
    Noor has made two escape rooms, both with a lot of luck. One team tried Cave, and got out in 26
    minutes. 50 teams tried Ship, and 45 of them got out in under 30 minutes.

    On which door is it safer to write "Usually under 30 minutes"?
    """,
    "d",
    {
        "a": "Either, as both of them have been tested",
        "b": "Cave, as it had 4 minutes to spare",
        "c": "Cave, as it has never once gone over time",
        "d": "Ship, as it was in time in most tests",
    },
    about=12,
    tempting=["a", "b", "c"],
    worked="One try says little about how much the time varies.",
    title="On the door",
)

# %%
lesson.guide(
    aims=["See how each misconception has changed, and which lesson to go back to."],
    materials=[
        "A device for each student, or the worksheet. Nobody needs a calculator.",
        "The link from the Course page. Choose the same path as for the check before.",
        "The hand-ins from the check before, to mark together with these.",
    ],
    plan=[
        (2, "Explain", "It isn't graded. Everyone works alone, and a guess is fine."),
        (15, "Answer", "Read a question aloud if asked, but give no hints."),
        (3, "Hand in", "Students must use the same name now as in the check before."),
    ],
    support=[
        "Go through the answers only once everyone has handed in.",
        "**This check has not been validated.** It has one question for each misconception, and "
        "the two forms may not be equally hard. Use it to plan, and not to grade.",
    ],
)
