"""The activities that the projector and `flipkit pool` can name and compare with exact odds."""

from functools import partial
from typing import Any

from flipkit.activities import Activity
from flipkit.probability import Distribution
from flipkit.probability.runs import longest_run


def _heads_in_a_first_flip(rules: Any) -> Distribution[int] | None:
    from flipkit import flipseven

    rules = rules or flipseven.Rules()
    if not isinstance(rules, flipseven.Rules) or rules.house:  # a house rule may throw dice
        return None
    return Distribution.binomial(rules.coins, rules._exact_p_heads)


def _sides(rules: Any) -> Distribution[str]:
    return Distribution.uniform(["Heads", "Tails"])


def _winner_with_best_play(players: int, rules: Any) -> Distribution[str] | None:
    from flipkit import flipseven

    if not isinstance(rules, flipseven.Rules):
        return None
    odds = flipseven.solve(rules).seat_odds(players)
    return Distribution({f"Seat {seat}": chance for seat, chance in enumerate(odds, 1)})


_BUILT_IN = (
    Activity("heads", "Heads in a first flip", "tally", "Heads", _heads_in_a_first_flip),
    Activity("runs", "Runs of flips", "flips", "Longest run", measure=lambda f: [longest_run(f)]),
    Activity("real", "Heads with real coins", "tally", "Heads", _heads_in_a_first_flip),
    Activity("sides", "Our own flips", "tally", "Side", _sides),
    Activity("play", "Games played", "game"),
    *(
        Activity(f"won{n}", f"Who won, of {n}", "game", exact=partial(_winner_with_best_play, n))
        for n in range(2, 9)
    ),
)

_ACTIVITIES = {(activity.key, activity.kind): activity for activity in _BUILT_IN}


def register(activity: Activity) -> Activity:
    _ACTIVITIES[activity.key, activity.kind] = activity
    return activity


def activity_for(key: str, kind: str) -> Activity:
    """A known activity, or else a plain one: a teacher's own, or one from a newer flipkit."""
    from flipkit.course.loading import lesson_activity

    return _ACTIVITIES.get((key, kind)) or lesson_activity(key, kind) or Activity(key, key, kind)
