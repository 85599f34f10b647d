"""Prints a question of each drill in each setting, to read: python -m support.read_practice 3."""

import sys

from flipkit.course.drills import drills_in
from flipkit.course.exercises import typed
from flipkit.course.outline import entry
from flipkit.course.prose import one_line


def read(lesson, seed=0):
    for drill in drills_in(entry(lesson)):
        for setting in drill.settings:
            problem = drill.draw(setting, seed)
            asked = problem.exercise
            options = getattr(asked, "options", {}).values()
            print(f"\n[{drill.key}, {setting}] {one_line(asked.prompt)}", *options, sep=" | ")
            for step in problem.steps:
                print("  given:" if step in problem.start else "  then: ", one_line(step))
            for mistake in asked.mistakes:
                print(f"  if {typed(asked, mistake.answer)}: {one_line(mistake.hint)}")
            print("  else: ", one_line(asked.hint))


if __name__ == "__main__":
    read(*map(int, sys.argv[1:]))
