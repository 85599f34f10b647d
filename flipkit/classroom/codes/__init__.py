"""Results that students send, the codes that carry them, and the class's pool."""

from flipkit.classroom.codes._activities import Activity
from flipkit.classroom.codes._catalogue import activity_for, register
from flipkit.classroom.codes._finding import Problem, find_results
from flipkit.classroom.codes._rules_tag import RulesTag
from flipkit.classroom.codes.pool import Found, Group, Pool
from flipkit.classroom.codes.result import Result, new_author
from flipkit.classroom.codes.values import Outcome

__all__ = [
    "Activity",
    "Found",
    "Group",
    "Outcome",
    "Pool",
    "Problem",
    "Result",
    "RulesTag",
    "activity_for",
    "find_results",
    "new_author",
    "register",
]
