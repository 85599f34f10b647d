"""Any position between turns, for puzzles and tests."""

from collections.abc import Mapping, Sequence

from flipkit.errors import RulesError
from flipkit.flipseven.rules import Rules
from flipkit.flipseven.state import State
from flipkit.settings import check_whole


def position(
    sheets: Sequence[Mapping[int, int]], player: int = 0, rules: Rules | None = None
) -> State:
    """A game in which each seat has these boxes left, such as `[{7: 1}, {2: 3, 5: 1}]`."""
    if not isinstance(rules, Rules | None):
        raise RulesError(f"rules is {rules!r}. Give a flipseven.Rules().")
    rules = rules or Rules()
    if rules.house:
        raise RulesError("a game with house rules can start only from rules.start().")
    if not isinstance(sheets, list | tuple) or not all(isinstance(s, Mapping) for s in sheets):
        raise RulesError(
            f"sheets is {sheets!r}. Give one for each seat, as in [{{7: 1}}, {{2: 3}}]."
        )
    return rules.start(len(sheets))._set_up([_by_count(rules, sheet) for sheet in sheets], player)


def _by_count(rules: Rules, sheet: Mapping[int, int]) -> list[int]:
    for matches, boxes in sheet.items():
        if matches not in rules.goals:
            raise RulesError(f"there is no box for {matches!r}. Choose from {list(rules.goals)}.")
        check_whole(f"the number of boxes for {matches}", boxes, 0, rules.goals[matches])
    if not any(sheet.values()):
        raise RulesError("a sheet with no boxes left has won already. Give it a box.")
    return [sheet.get(matches, 0) for matches in range(rules.coins + 1)]
