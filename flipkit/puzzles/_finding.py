"""From a puzzle's name to the puzzle. The name is the only luck, so everybody gets the same one."""

from collections.abc import Callable
from random import Random

from flipkit.errors import FlipkitError
from flipkit.puzzles import _endings, _reflips
from flipkit.puzzles._puzzle import Puzzle
from flipkit.seeds import stream
from flipkit.stepping import Steps
from flipkit.words import listed

_SEARCHES: dict[str, Callable[[Random], Steps[Puzzle]]] = {
    _reflips.RULES.game: _reflips.search,
    _endings.RULES.game: _endings.search,
}
GAMES = {rules.game: rules for rules in (_reflips.RULES, _endings.RULES)}


def finding(game: str, name: str) -> Steps[Puzzle]:
    """Search for the puzzle with this name, such as "2027-03-14" or "12"."""
    if game not in _SEARCHES:
        raise FlipkitError(f"there are no puzzles for {game!r}. Choose {listed(GAMES, 'or')}.")
    return _SEARCHES[game](stream(0, "puzzle", game, name))
