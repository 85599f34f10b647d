"""What one cell holds. Each kind has a one-letter mark, so a row or a column is a short string."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

EMPTY, TICK, CROSS = " ", "y", "n"
SEQUENCE, DIGITS = "s", "d"  # several flips in one cell: HTTH, or 01101
NUMBER, WORD = "#", "w"  # and H, T, 0 and 1 are marked as themselves

HT, LETTERS = frozenset("HT"), frozenset("HT" + SEQUENCE)
NUMBERS = frozenset("01" + NUMBER + DIGITS)
BINARY = frozenset("01" + TICK + CROSS)
SIDES = {"H": "heads", "T": "tails"}
AS_BITS = str.maketrans(TICK + CROSS, "10")

STARTING = re.compile(r"start|before|initial|began|begin")
NOT_OBSERVED = re.compile(
    r"expect|theor|exact|predict|guess|probab|chance[s ]|percent|%|relative|proportion|\bshare\b"
    r"|\bratio|fraction|average|\b(mean|mode|avg)\b|median|differ|deviation|streak|in a row"
    r"|(long|short|high|low)est|(max|min)imum|most (common|frequent)"
)
_SINGLES = dict.fromkeys(["y", "yes", "true", "✔️", *"x/✓✔✅☑√×✗"], TICK)
_SINGLES |= dict.fromkeys(["n", "no", "false", "☐"], CROSS) | {"": EMPTY, "0": "0", "1": "1"}
_PUNCTUATION = dict.fromkeys(map(ord, " \t\n\v\f,;|/.-–—'\"‘’“”[]()\u200b\ufeff"))
_EITHER_SIDE = re.compile(r"\(?(h(eads?)? ?/ ?t(ails?)?|t(ails?)? ?/ ?h(eads?)?)\)?")
_SIDE = r"\b(h(?:eads?)?|t(?:ails?)?)\b"
_JOINS = re.compile(r"_|(?<=[a-z])(?=Head|Tail)|(?<=[sHT])(?=\d)|(?<=\d)(?=[HT])")
_BIT = r"(?<![\w.])([01])(?!\w|\.\d)"
_MEANS, _LOOSELY = r"['\"]?\s*(?:=+|->|→|\b(?:is|for|means|if|as)\b)\s*['\"]?", r"\s*[:(-]?\s*"
_UNIT = r" ?(x|times?|h(eads?)?|t(ails?)?|\(.*%\))$"
_OUT_OF = re.compile(r"(\d{1,9})(?: heads?)? ?(?:/|out of|of) ?(\d{1,9})")
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_SPELT = {word: n for n, word in enumerate(_WORDS.split())} | {"twenty": 20, "fifty": 50}
_NUMBERED = r"\b(period|group|class|round|year|grade|room|set|lesson|week|table|trial|team) \d+"
_STATED = re.compile(
    r"\b(\d+)[ -](?:\w+ )?(?:coins|pennies|flips|tosses|times)\b|\b(\d+)-coin"
    r"|(?:(?:out|\d) of|(?:heads|tails)\W+(?:in|of|per)|/|\bn ?=) ?(\d+)\b(?! (?:throws|trials)|/)"
    r"|\b(?:flips|tosses|coins)(?: each| (?:per|in each) \w+| ?[:=])\W*(\d+)"
)


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip(" \t\n\u200b\ufeff").lower()


def stem(label: str) -> str:
    """What "Round 1" and "Round 2" have in common."""
    return re.sub(r"\d+(st|nd|rd|th)?", "#", plain(label))


def counts_up(numbers: Sequence[int]) -> bool:
    return all(number == numbers[0] + place for place, number in enumerate(numbers))


def flips_in(text: str) -> str:
    """ "Heads, t T" gives "HTT" and "0 1 1" gives "011". Text with anything else gives ""."""
    flips = re.sub(r"(?<=h)eads?|(?<=t)ails?", "", plain(text)).translate(_PUNCTUATION).upper()
    if not flips.strip("HT"):
        return flips
    return "" if flips.strip("01") or re.search(r"\d\.\d|(?<!\d)-\d", text) else flips


@lru_cache(maxsize=4096)
def mark(cell: str) -> str:
    text = plain(cell).removeprefix("'")
    if text in _SINGLES or (text.isdecimal() and text.strip("01")):
        return _SINGLES.get(text, NUMBER)
    if text.startswith(("```", "---", ":--")):  # a fence or a rule, in text copied from a chat
        return EMPTY
    if re.fullmatch(r"[01]([.,]0+)?(e\+00)?", text):
        return text[0]
    flips = "" if _EITHER_SIDE.fullmatch(text) else flips_in(text)
    if flips[:1] in ("H", "T"):
        return flips if len(flips) == 1 else SEQUENCE
    if len(flips) >= 5 or (len(flips) > 1 and " " in text):
        return DIGITS
    counted = _OUT_OF.fullmatch(text) or re.fullmatch(r"\|+", text)
    bare = re.fullmatch(r"[-+#]?\d[\d.,]*( ?%|\)|e[-+]\d+)?", re.sub(_UNIT, "", text[:40]))
    return NUMBER if counted or bare else WORD


@lru_cache(maxsize=4096)
def whole_number(cell: str) -> int | None:
    """A count, written as "3", "3.0", "three", "3 heads", "3/10", "1,200", "1.200" or "|||"."""
    text = plain(cell[:200]).removeprefix("'")
    if _SINGLES.get(text) == TICK or (text and not text.strip("| ")):
        return text.count("|") or 1
    if number := re.fullmatch(r"([0-9]{1,12})", text) or _OUT_OF.fullmatch(text):
        return int(number[1])
    text = text if text in _SPELT else re.sub(rf" (throws?|flips?|toss(es)?)$|{_UNIT}", "", text)
    if re.fullmatch(r"[1-9][0-9]{0,2}(?!\.000$)([,. '’][0-9]{3}){1,3}", text):
        return int(re.sub(r"\D", "", text))
    if re.fullmatch(r"[0-9](\.[0-9]+)?e\+0[0-9]", text) and float(text).is_integer():
        return int(float(text))  # as NumPy saves whole numbers
    number = re.fullmatch(r"\+?([0-9]{1,12})(?:[.,]0+)?", text)
    return int(number[1]) if number else _SPELT.get(text)


def counts_stated(text: str) -> set[int]:
    """The numbers of flips in a text such as "Heads (5 flips)", "seven coins" or "3/10"."""
    words = re.sub(r"[a-z]+", lambda word: str(_SPELT.get(word[0], word[0])), plain(text[:300]))
    found = _STATED.finditer(re.sub(_NUMBERED + r"|\d+/\d+/\d+", "", words.replace("_", " ")))
    return {int("".join(each.groups(""))) for each in found} - {0, 1}


def side_named(header: str) -> str | None:
    """The side in a header such as "1A (H)", "numHeads" or "is_tails", if it names just one."""
    sides = {word[0] for word in re.findall(_SIDE + "(?!['’])", plain(_JOINS.sub(" ", header)))}
    return sides.pop().upper() if len(sides) == 1 else None


def without_side(header: str) -> str:
    """What is left of "1A (H)": "1A"."""
    rest = re.sub(_SIDE, "", _JOINS.sub(" ", header), flags=re.IGNORECASE)
    return re.sub(r"\(\s*\)|\[\s*\]", "", rest).strip(" -:?")


def legends_in(text: str) -> dict[str, str]:
    """The text, by the side that it says 1 means, if it is like "Result (1=H, 0=T)"."""
    for link, least in ((_MEANS, 1), (_LOOSELY, 2)):  # "Flip 1: heads or tails?" is no legend
        found = re.findall(f"{_BIT}{link}{_SIDE}|{_SIDE}{link}{_BIT}", plain(text[:300]))
        pairs = {(each[0] or each[3], (each[1] or each[2])[0]) for each in found}
        if len({bit for bit, _ in pairs}) >= least:
            ones = {"heads" if pair in (("1", "h"), ("0", "t")) else "tails" for pair in pairs}
            return dict.fromkeys(sorted(ones), shortened(text))
    return {}


def flips_at(cell: str) -> str:
    kind = mark(cell[:100])
    return kind.translate(AS_BITS) if kind in BINARY | HT else typed_flips(cell)[0]


def typed_flips(line: str) -> tuple[str, list[str]]:
    """A line's flips and its slips of the finger. A title, or any other prose, has no flips."""
    if (flips := flips_in(line)) or re.search(r"\d\.\d", line):  # decimals belong in a table
        return "" if _EITHER_SIDE.fullmatch(plain(line[:30])) else flips, []
    words = [flips_in(word) or word for word in re.findall(r"[^\s,;|]+", line)]
    sides = "01" if 2 * (line.count("0") + line.count("1")) > len("".join(words)) else "HT"
    parts = [re.sub(f"[^{sides}]", "", word.upper()) for word in words]
    parts = [p if 4 * len(p) >= 3 * len(word) else "" for p, word in zip(parts, words, strict=True)]
    slips = [re.sub(f"(?i)[{sides}]", "", w) if p else w for p, w in zip(parts, words, strict=True)]
    flips, slips = "".join(parts), list(filter(None, slips))
    least = 2 if all(len(slip) == 1 and not slip.isdigit() for slip in slips) else 5
    return (flips, slips) if any(parts[:1]) and len(flips) >= least * len(slips) else ("", [])


def shortened(text: str, most: int = 60) -> str:
    """Someone's text, fit to quote on one line."""
    line = "".join(filter(str.isprintable, " ".join(text[: 4 * most].split())))
    return line if len(line) <= most else line[: most - 1] + "…"
