"""FLIP'D: be the first to shed your cards onto the Disc."""

from typing import TYPE_CHECKING

from flipkit.flipd import bots
from flipkit.flipd._lucky import LuckyCard
from flipkit.flipd._match import Match
from flipkit.flipd._position import position
from flipkit.flipd._rules import Rules
from flipkit.flipd._state import State
from flipkit.flipd._turn import (
    Turn,
    after_flip,
    after_lucky,
    after_pick_up,
    after_play,
    after_turn,
    at_end,
    before_game,
    before_lucky,
    before_mystery,
    before_pick_up,
    before_play,
    before_turn,
    when_offered,
)
from flipkit.flipd._view import View
from flipkit.flipd.moves import Lucky, Mystery, Play, Run, Target
from flipkit.flipd.stock import (
    FREE_FLIP,
    GIFT,
    HOT_POTATO,
    SIT_OUT,
    SWAP,
    TURN_AROUND,
    equal_or_higher,
    equal_or_lower,
    within_two,
)
from flipkit.lazy import export_imports

if TYPE_CHECKING:
    from flipkit.flipd import house

export_imports(__name__)
