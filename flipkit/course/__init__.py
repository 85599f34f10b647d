"""What a lesson's master is written with."""

from flipkit.course._asking import Amount, Chance, Count, Margin, Position, Time
from flipkit.course._checks import Miss, expect, expect_like, expect_mean, expect_share
from flipkit.course._worksheet import Question, Table, Use
from flipkit.course.core import Core
from flipkit.course.dials import Options, Slider, Switch
from flipkit.course.loading import load
from flipkit.course.master import Master
from flipkit.course.outline import written
from flipkit.course.script import Script
from flipkit.course.steps import Mistake
from flipkit.probability.formats import number
from flipkit.words import count_of

__all__ = [
    "Amount",
    "Chance",
    "Core",
    "Count",
    "Margin",
    "Master",
    "Miss",
    "Mistake",
    "Options",
    "Position",
    "Question",
    "Slider",
    "Switch",
    "Table",
    "Time",
    "Use",
    "count_of",
    "expect",
    "expect_like",
    "expect_mean",
    "expect_share",
    "number",
]
__dir__ = __all__.copy  # what Tab offers
