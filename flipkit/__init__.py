"""flipkit: probability and game design, taught through Flip Seven and FLIP'D."""

from typing import TYPE_CHECKING

import flipkit.game
from flipkit.bots import random_bot
from flipkit.errors import BotError, FlipkitError, IllegalMove, RulesError
from flipkit.lazy import export_imports

if TYPE_CHECKING:
    from flipkit import examples, flipd, flipseven
    from flipkit.lab.check import check_rules
    from flipkit.lab.compare import compare
    from flipkit.lab.playtest import playtest
    from flipkit.lab.sweep import sweep
    from flipkit.lab.tune import tune
    from flipkit.playing.loading import load, load_rules
    from flipkit.playing.play import play
    from flipkit.playing.record import Record
    from flipkit.playing.simulate import simulate
    from flipkit.playing.tournament import tournament
    from flipkit.probability import Distribution
    from flipkit.solving.solve import solve
    from flipkit.turns.ahead import look_ahead
    from flipkit.turns.short_form import new_game

export_imports(__name__)
