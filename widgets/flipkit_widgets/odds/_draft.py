"""What the controls say. Unlike Rules, a draft may be a game that can't be played."""

from dataclasses import fields
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.flipseven import Rules
from flipkit.flipseven.goals import MAX_BOXES
from flipkit.settings import check_whole, setting_of, whole

Draft = dict[str, Any]

LIMITS = {
    **{rule.name: (setting_of(rule).low, setting_of(rule).high) for rule in fields(Rules)[:-1]},
    "goals": (0, MAX_BOXES),
    "players": (2, max(Rules.seats)),
}
_MOST_COINS = int(LIMITS["coins"][1] or 0)

PRESETS = {
    "The standard game": Rules(),
    "No reflips": Rules(reflips=0),
    "Bent coins": Rules(p_heads=0.7),
    "A quick game with five coins": Rules(coins=5, goals={2: 3, 3: 2, 4: 2, 5: 1}),
    "One box: all seven": Rules(goals={7: 1}),
    "One box of everything": Rules(goals=dict.fromkeys(range(8), 1)),
    "Everyone gets equal turns": Rules(equal_turns=True),
}


def draft_of(rules: Rules, players: int = 2) -> Draft:
    """The goals become a list, with the boxes for every count that any game could have."""
    goals = [rules.goals.get(count, 0) for count in range(_MOST_COINS + 1)]
    settings = {rule.name: getattr(rules, rule.name) for rule in fields(Rules)[:-1]}
    return {**settings, "goals": goals, "players": players}


def checked(draft: object) -> Draft:
    """The draft, if each control could be showing it. Together they may still be impossible."""
    blank = draft_of(Rules())
    if not isinstance(draft, dict) or draft.keys() != blank.keys() or not _is_sheet(draft["goals"]):
        raise FlipkitError("Those settings are damaged. Set the rules again with the sliders.")
    check_whole("players", draft["players"], *LIMITS["players"])
    rules_of({**draft, "goals": [1]})
    return draft


def rules_of(draft: Draft) -> Rules:
    """Raises RulesError, with the reason, if the draft can't be played."""
    settings = {name: value for name, value in draft.items() if name != "players"}
    return Rules(**{**settings, "goals": dict(enumerate(draft["goals"]))})


def without_goals_out_of_reach(draft: Draft) -> Draft:
    goals = [boxes * (count <= draft["coins"]) for count, boxes in enumerate(draft["goals"])]
    return {**draft, "goals": goals}


def _is_sheet(goals: object) -> bool:
    if not isinstance(goals, list) or len(goals) != _MOST_COINS + 1:
        return False
    return all(whole(boxes) in range(MAX_BOXES + 1) for boxes in goals)
