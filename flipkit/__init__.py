"""flipkit: probability and game design, taught through Flip Seven and FLIP'D."""

from typing import TYPE_CHECKING

from flipkit import flipd, flipseven
from flipkit.bots import random_bot
from flipkit.errors import BotError, FlipkitError, IllegalMove, RulesError
from flipkit.lazy import lazy_exports
from flipkit.playing.loading import load, load_rules
from flipkit.playing.play import play
from flipkit.playing.record import Record
from flipkit.turns.short_form import new_game

__all__ = [
    "BotError",
    "Distribution",
    "FlipkitError",
    "IllegalMove",
    "Record",
    "RulesError",
    "check_rules",
    "compare",
    "flipd",
    "flipseven",
    "load",
    "load_rules",
    "new_game",
    "play",
    "playtest",
    "random_bot",
    "simulate",
    "sweep",
    "tournament",
    "tune",
]

if TYPE_CHECKING:
    from flipkit.lab.check import check_rules
    from flipkit.lab.compare import compare
    from flipkit.lab.playtest import playtest
    from flipkit.lab.sweep import sweep
    from flipkit.lab.tune import tune
    from flipkit.playing.simulate import simulate
    from flipkit.playing.tournament import tournament
    from flipkit.probability import Distribution
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "Distribution": ".probability",
            "check_rules": ".lab.check",
            "compare": ".lab.compare",
            "playtest": ".lab.playtest",
            "simulate": ".playing.simulate",
            "sweep": ".lab.sweep",
            "tournament": ".playing.tournament",
            "tune": ".lab.tune",
        },
    )


def __dir__() -> list[str]:
    return list(__all__)  # so that Tab completes the names that are not loaded yet
