"""What a lesson's source, in lessons/teacher/, is written with."""

from flipkit.classroom._course._asking import Amount, Chance, Count, Margin, Position, Time
from flipkit.classroom._course._checks import Miss, expect, expect_like, expect_mean, expect_share
from flipkit.classroom._course._dials import Options, Slider, Switch
from flipkit.classroom._course._loading import load, written
from flipkit.classroom._course._script import Script
from flipkit.classroom._course._steps import Mistake
from flipkit.classroom._course._worksheet import Question, Table, Use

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
