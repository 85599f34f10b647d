# %% [markdown]
# **For teachers.** This is a master, so it holds the answers. Run a cell to see its step with the
# key. Students get each Markdown cell, each step, and each code cell that begins `# For students`.
# They don't get a cell that begins "For teachers", like this one.

# %%
from random import randint

from flipkit.course import Master
from flipkit.probability import Distribution

lesson = Master("Is seven lucky?", teaser="Roll two dice, and see which total keeps turning up.")
DIE = Distribution(dict.fromkeys(range(1, 7), 1))

# %% [markdown]
# Many board games begin each turn with two dice. Their total can be anything from 2 to 12. Are all
# of those totals equally likely?

# %%
lesson.predict(
    "You roll two dice and add them. Which total is more likely?",
    "Seven, because more pairs of dice make it.",
    options=["Seven", "Twelve", "They are equally likely"],
    reveal="Locked in. Now try it.",
)


# %%
def totals(dice):
    return DIE.sum_of(dice)


lesson.explore("Add some dice. Where do the totals pile up?", totals, dials={"dice": (1, 6)})

# %%
lesson.number(
    "What is the chance that two dice add up to seven?",
    DIE.sum_of(2)[7],
    mistakes={"1/11": "There are eleven totals, but are they equally likely? List the pairs."},
    worked="Whatever the first die shows, one face of the second makes seven.",
)

# %%
lesson.number(
    "You roll two dice {rolls} times. About how many sevens do you expect?",
    lambda rolls: rolls * DIE.sum_of(2)[7],
    numbers={"rolls": range(30, 181, 6)},  # each student gets one of these
)


# %%
def two_dice():
    """Roll two dice, and give their total."""
    return randint(1, 6) + randint(1, 6)


lesson.code("`randint(1, 6)` rolls one die.", two_dice)

# %%
lesson.write("Why is seven likelier than twelve?", "Six pairs make seven, and one makes twelve.")

# %%
lesson.publish("published")  # save the notebook first
