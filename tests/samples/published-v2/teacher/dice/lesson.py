# %% id="start"
from flipkit.course import Core, Master

lesson = Master("Is seven lucky?", unit="How luck behaves", order=35, needs=[3])

# %% id="seven"
lesson.number("What is the chance of seven?", "1/6", key="seven")
lesson.number("What is the chance of twelve?", "1/36", key="twelve")
lesson.guide(plan=[Core(30, "Count", "List the pairs.", ["seven"]), (20, "More", "Twelve.")])
