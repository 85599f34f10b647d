"""Results that students send, the codes that carry them, and the class's pool."""

from flipkit.activities import Activity
from flipkit.classroom.codes._catalogue import activity_for, register
from flipkit.classroom.codes._finding import Problem
from flipkit.classroom.codes._rules_tag import RulesTag
from flipkit.classroom.codes.pool import Found, Group, Pool
from flipkit.classroom.codes.result import Result, find_results
from flipkit.classroom.codes.values import Outcome
from flipkit.lazy import export_imports

export_imports(__name__)
