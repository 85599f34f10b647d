"""The marked questions of the first release, whose hand-ins are in format 1. Never change a line.

A student who handed one in never saw the questions that were added later.
"""

_ASKED = {
    1: "count streak proof majority",
    2: "spot switches accused five",
    3: "two big mirror eight",
    4: "share-of-heads six head-start short-or-long bag",
    5: "two-misses paths turned-round mini backwards",
    6: "super prize third pair",
    7: "doubles lucky gamble steer",
    8: "margin claim more duel",
    9: "dots meaning two trick",
    10: "count table both burnt",
    11: "wins four three report thousand",
    12: "minutes one-change fair plan",
}


def was_added_later(lesson: int, key: str) -> bool:
    return lesson in _ASKED and key not in _ASKED[lesson].split()
