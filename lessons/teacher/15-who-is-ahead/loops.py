"""The exact odds of a short game in which being behind, or ahead, changes your turn."""

from functools import cache
from random import Random
from typing import NamedTuple

from flipkit import flipseven

SHORT = flipseven.Rules(goals={2: 1, 3: 1, 4: 1, 5: 1, 6: 1})
TURNS = {
    "usual": "The usual turn",
    "extra": "An extra reflip",
    "none": "No reflip",
    "free": "A free tick",
}
_REFLIPS = {"usual": SHORT.reflips, "extra": SHORT.reflips + 1, "none": 0}
EXPERT, BEGINNER = "hard", "easy"

Boxes = frozenset[int]
"""The boxes that a player has left. The short sheet has one of each."""
BLANK: Boxes = frozenset(SHORT.goals)
TWO_AHEAD = BLANK - {3, 4}


class Loop(NamedTuple):
    """The kind of turn for a player with more boxes left than their rival, and with fewer."""

    behind: str = "usual"
    ahead: str = "usual"

    def turn(self, mine: Boxes, theirs: Boxes) -> str:
        if len(mine) == len(theirs):
            return "usual"
        return self.behind if len(mine) > len(theirs) else self.ahead


def comebacks(loop: Loop) -> float:
    """How often an expert wins from two boxes behind another, when about to throw."""
    return wins(loop, BLANK, TWO_AHEAD, EXPERT, EXPERT)


def skill(loop: Loop) -> float:
    """How often an expert beats a beginner, if they take turns to start."""
    going_first = wins(loop, BLANK, BLANK, EXPERT, BEGINNER)
    going_second = 1 - wins(loop, BLANK, BLANK, BEGINNER, EXPERT)
    return (going_first + going_second) / 2


@cache
def wins(loop: Loop, mine: Boxes, theirs: Boxes, me: str, rival: str) -> float:
    """My chance to win when it is my turn."""
    if not theirs:
        return 0
    if not mine:
        return 1
    my_ticks = ticks(me, mine, loop.turn(mine, theirs))
    their_ticks = ticks(rival, theirs, loop.turn(theirs, mine))
    i_miss, they_miss = 1 - sum(my_ticks.values()), 1 - sum(their_ticks.values())
    if_i_tick = sum(
        chance * (1 - wins(loop, theirs, mine - {box}, rival, me))
        for box, chance in my_ticks.items()
    )
    if_they_tick = sum(
        chance * wins(loop, mine, theirs - {box}, me, rival) for box, chance in their_ticks.items()
    )
    # A round in which both miss changes nothing, so it is left out.
    return (if_i_tick + i_miss * if_they_tick) / (1 - i_miss * they_miss)


@cache
def ticks(level: str, boxes: Boxes, turn: str) -> dict[int, float]:
    """The chance that a bot ticks each of these boxes, in this kind of turn."""
    if turn == "free":
        return {max(boxes): 1}
    return _evaluated(level, _REFLIPS[turn]).tick_chances(dict.fromkeys(boxes, 1))


@cache
def _evaluated(level: str, reflips: int) -> "flipseven.Evaluation":
    rules = SHORT.tweak(reflips=reflips)
    return flipseven.evaluate(flipseven.opponents(rules)[level].bot, rules)


def leads(loop: Loop, rng: Random) -> list[int]:
    """One try at a comeback: the chaser's lead in boxes at the start, and after each turn."""
    sheets, player = [BLANK, TWO_AHEAD], 0
    story = [len(TWO_AHEAD) - len(BLANK)]
    while all(sheets):
        chances = ticks(EXPERT, sheets[player], loop.turn(sheets[player], sheets[1 - player]))
        miss = 1 - sum(chances.values())
        sheets[player] -= set(rng.choices([*chances, None], [*chances.values(), miss]))
        story.append(len(sheets[1]) - len(sheets[0]))
        player = 1 - player
    return story
