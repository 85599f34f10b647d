"""What a lesson's master is written with."""

from flipkit.course._asking import Amount, Chance, Count, Margin, Position, Time
from flipkit.course._checks import Miss, expect, expect_like, expect_mean, expect_share
from flipkit.course._grid import Grid
from flipkit.course._tree import Tree
from flipkit.course._venn import Venn
from flipkit.course._worksheet import Question, Table, Use
from flipkit.course.before_after.scores import score
from flipkit.course.core import Core
from flipkit.course.dials import Options, Slider, Switch
from flipkit.course.drills import Drill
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
    "Drill",
    "Grid",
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
    "Tree",
    "Use",
    "Venn",
    "count_of",
    "expect",
    "expect_like",
    "expect_mean",
    "expect_share",
    "number",
    "score",
]
__dir__ = __all__.copy  # what Tab offers
