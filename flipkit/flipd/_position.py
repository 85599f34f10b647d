"""Any position, for puzzles and tests."""

from collections.abc import Iterable

from flipkit.errors import RulesError
from flipkit.flipd import _layouts
from flipkit.flipd._deck import deck_of
from flipkit.flipd._layouts import Rows
from flipkit.flipd._rules import Rules
from flipkit.flipd._state import State
from flipkit.flipd.moves import Card


def position(
    hands: Rows,
    face_up: Rows | None = None,
    mystery: Rows | None = None,
    disc: Iterable[Card] = (),
    player: int = 0,
    rules: Rules | None = None,
    *,
    direction: int = 1,
    sitting_out: Iterable[int] = (),
    last_mover: int | None = None,
    gone: Iterable[Card] = (),
) -> State:
    """A deal with these cards, listed by seat. The Disc runs from bottom to top.

    `gone` is the cards seen to leave play. Cards that are not listed are the leftover deck.
    """
    if not isinstance(rules, Rules | None):
        raise RulesError(f"rules is {rules!r}. Give a flipd.Rules().")
    rules = rules or Rules()
    layout = _layouts.from_data(
        deck_of(rules),
        hands,
        face_up,
        mystery,
        disc,
        player,
        direction,
        sitting_out,
        gone,
        movers=(last_mover, None),
    )
    return rules._opening_with(layout, "begin") if rules.house else rules._state_with(layout)
