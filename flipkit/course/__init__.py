"""What a lesson's source, in lessons/teacher/, is written with."""

from flipkit.course._asking import Amount, Chance, Count, Margin, Position, Time
from flipkit.course._checks import Miss, expect, expect_like, expect_mean, expect_share
from flipkit.course._script import Script
from flipkit.course._worksheet import Question, Table, Use
from flipkit.course.dials import Options, Slider, Switch
from flipkit.course.loading import load
from flipkit.course.outline import written
from flipkit.course.steps import Mistake

__all__ = [
    "Amount",
    "Chance",
    "Count",
    "Margin",
    "Miss",
    "Mistake",
    "Options",
    "Position",
    "Question",
    "Script",
    "Slider",
    "Switch",
    "Table",
    "Time",
    "Use",
    "expect",
    "expect_like",
    "expect_mean",
    "expect_share",
    "load",
    "written",
]
