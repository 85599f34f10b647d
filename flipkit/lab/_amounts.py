"""Amounts in a brief, put into digits: "two and a half mins" becomes "2.5 minutes"."""

import re
import unicodedata
from collections.abc import Callable

NUMBER = r"(?:\d*\.\d+|\d+)"
SECONDS_IN = {"hours": 3600, "minutes": 60, "seconds": 1}

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_UNITS = "|".join(_SMALL.split()[1:10])
_GROUPS = {"dozen": 12, "hundred": 100, "thousand": 1000}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}


def _spelled_out(found: re.Match[str]) -> str:
    return str(sum(_VALUES[word] for word in found.groups() if word))


def _grouped(found: re.Match[str]) -> str:
    return str(int(found[1] or 1) * _GROUPS[found[2]] + int(found[3] or 0))


def _share(part: str, whole: int) -> str:
    return f"{100 * float(part) / whole:f}%"


def _in_smaller_unit(found: re.Match[str]) -> str:
    return f"{60 * float(found[1]) + float(found[2]):f} {found[3]}"


_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {  # in this order
    r"\bno[ -]one\b": "nobody",
    rf"\b(?:({_TENS.replace(' ', '|')})[ -]({_UNITS})|({'|'.join(_VALUES)}))\b": _spelled_out,
    r"\b50 ?[-/ ] ?50\b": "fair",
    r"(\d),(\d{3})\b": r"\1\2",
    r"(\d),(\d\d?)\b": r"\1.\2",  # a decimal comma
    r"(\d) point (\d)": r"\1.\2",
    r"(\d)([a-z])": r"\1 \2",
    r"(?<=\w)[-_](?=[a-z])": " ",
    r"(?<![\d.])(?:(\d+) |\ba |\b)(dozen|hundred|thousand)\b(?:(?: and)? (\d\d?)\b)?": _grouped,
    r"\ba couple(?: of)?\b": "2",
    r"\bonce\b": "1 time",
    r"\btwice\b": "2 times",
    r" ?(?:%|\bper ?cent\b)": "%",
    r"\b(?:hour|hrs?)\b|(?<=\d )h\b": "hours",
    r"\b(?:minute|mins)\b|(?<=\d )(?:min|m)\b": "minutes",
    r"\bsecs?\b|(?<=\d )(?:second|s)\b": "seconds",
    r"\b(?:of )?an? (hours|minutes)\b": r"1 \1",
    r"(?<![\d.])(\d+)( hours| minutes|) and a half\b": r"\1.5\2",
    r"\b(?:(\d+) |a )?(half|third|quarter|fifth|tenth)s?(?: ?way)?\b": (
        lambda found: _share(found[1] or "1", _PARTS[found[2]])
    ),
    rf"({NUMBER})(?: in | out of | ?[/⁄] ?)([1-9]\d{{0,5}})\b(?![%.]| minutes| turns)": (
        lambda found: _share(found[1], int(found[2]))
    ),
    rf"({NUMBER})% (?:1 (?=minutes)|(?:1 )?(?=hours))": lambda found: f"{float(found[1]) / 100:f} ",
    rf"({NUMBER}) hours (?:and )?({NUMBER}) (minutes)": _in_smaller_unit,
    rf"({NUMBER}) minutes (?:and )?({NUMBER}) (seconds)": _in_smaller_unit,
}


def in_digits(words: str) -> str:
    """The words in lower case, with each figure in digits and each unit spelled one way."""
    text = re.sub(r"(?<=\d) ?½", " and a half", words)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    for pattern, plain in _REWRITES.items():
        text = re.sub(pattern, plain, text)
    return text
