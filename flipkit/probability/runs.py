"""Runs: flips in a row that all land the same way."""

import re


def longest_run(flips: str) -> int:
    """The length of the longest run in a sequence such as "HTTTH"."""
    return max((run.end() - run.start() for run in re.finditer("H+|T+", flips)), default=0)
