"""When two names are the same, and when they are near enough to ask about."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

UNNAMED = "(no name)"
"""A notebook that nobody signed goes by this, and then its file's name."""
_ALIKE = 0.8  # "Lovelce" is 0.93 of "Lovelace", and "Jon" 0.86 of "John"
_SUFFIX = re.compile(r"\s*(jr|sr|ii|iii|iv)\.?\s*", re.IGNORECASE)
_MARKS = dict.fromkeys(map(ord, "'’‘`.\u200b\ufeff")) | dict.fromkeys(map(ord, "-‐–_,"), " ")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def first_name_first(name: str) -> str:
    """ "Lovelace, Ada" is "Ada Lovelace", and "King, Martin, Jr." is "Martin King Jr."."""
    last, *others = (part.strip() for part in name.split(","))
    suffixes = [part for part in others if _SUFFIX.fullmatch(part)]
    firsts = [part for part in others if part not in suffixes]
    return " ".join(filter(None, [*firsts, last, *suffixes]))


@lru_cache(maxsize=4096)
def standard(name: str) -> str:
    """Capitals, spacing and punctuation make no difference to a name. Accents may."""
    name = first_name_first(unicodedata.normalize("NFKC", name))
    return " ".join(name.casefold().translate(_MARKS).split())


@lru_cache(maxsize=20_000)
def nearness(signed: str, listed: str) -> int:
    """From 3, for a slip of the finger, down to 0, for nothing in common."""
    ours, theirs = _words(signed.removeprefix(UNNAMED)), _words(listed)
    if not (ours and theirs):
        return 0
    joined = "".join(ours)
    orders = {
        "".join(theirs),
        "".join([*theirs[1:], theirs[0]]),
        "".join([theirs[-1], *theirs[:-1]]),
    }
    if sorted(ours) == sorted(theirs) or any(_holds(joined, each) for each in orders):
        return 3
    shared = sum(any(_stands_for(word, other) for other in theirs) for word in ours)
    has_a_word = any(
        len(word) > 1 and _stands_for(word, other) for word in ours for other in theirs
    )
    if shared == len(ours) and has_a_word:  # "Ada", "Ada L", "Ben Okafor" for Benjamin
        return 3 if shared > 1 and set(ours) & set(theirs) else 2
    if any(_are_alike(joined, each) for each in orders):
        return 2
    return int(any(len(word) > 1 for word in {*ours} & {*theirs}))  # "Bill Gates" for William


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", standard(name)).translate(_LETTERS)
    return re.findall(r"[^\W\d_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _holds(signed: str, listed: str) -> bool:
    """A school's platform puts a student's whole name in their file's."""
    return signed == listed or (len(listed) > 7 and listed in signed)


def _stands_for(word: str, other: str) -> bool:
    is_longer = len(other) > 2 and word.startswith(other)
    return other.startswith(word) or is_longer or _are_alike(word, other)


def _are_alike(one: str, other: str) -> bool:
    is_shuffled = one[0] == other[0] and sorted(one) == sorted(other)
    matcher = SequenceMatcher(None, one, other)
    return is_shuffled or (matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE)
