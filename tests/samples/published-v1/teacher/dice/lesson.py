# %% id="start"
from flipkit.course import Master

lesson = Master("Is seven lucky?", teaser="Roll two dice.")

# %% [markdown] id="words"
# Many games begin with two dice.

# %% id="guess"
lesson.predict("Which total is likelier?", "Seven", options=["Seven", "Twelve"])

# %% id="seven"
lesson.number("What is the chance of seven?", "1/6")
