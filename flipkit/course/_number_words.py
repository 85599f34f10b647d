"""Rewrites what a student typed in figures and signs: "three eighths" becomes "3⁄8"."""

import re
import unicodedata
from decimal import Decimal

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = """third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""

_VALUES = {word: n for n, word in enumerate(_SMALL.split())} | {"nought": 0, "fourty": 40}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"dozen": 12, "hundred": 100, "k": 1000, "thousand": 1000, "million": 10**6}
_ORDINALS = {word: n for n, word in enumerate(_PARTS.split(), 3)}
_ORDINALS |= {"hundredth": 100, "thousandth": 1000}
_BOTTOMS = _ORDINALS | {"half": 2, "halve": 2, "quarter": 4}

_UNITS = "|".join(_SMALL.split()[1:10])
_TO_99 = rf"(?:(?:{'|'.join(_TENS.split())}|fourty) (?:{_UNITS})|{'|'.join(_VALUES)})\b"
_FIGURES = r"(?<![\d.,])\d+(?:\.\d+)?"

# In order, each pattern and what it stands for. "⁄" joins a fraction that is a single number.
_SIGNS = (
    (r"[−–—]", "-"),
    (r"[’‘`]", "'"),
    (r"[\"“”]|(?<!\w)'|'(?!\w)|[:;]-?\)|[\U0001f300-\U0001faff\ufe0f]", " "),  # quotes, smiles
    (r"\b0·(?=\d)", "0."),
    (r"\b(because|since|cos|cuz|coz|bc)\b.*", ""),  # the reason is not the answer
    (r"(?<=[a-z])-(?=[a-z])", " "),
    (r"\+ ?(/|or)? ?-|\bplus (or )?minus\b", "±"),
    (r"\*\*|\bto the power( of)?\b", "^"),
    (r"\bsquared\b", "^2"),
    (r"\bcubed\b", "^3"),
    (r"\b(square root( of)?|sqrt|root)(?![a-z])", "√"),
    (r"[×⋅]| · |·(?=\d+/)|\bmultiplied by\b", "*"),
    (r"\bdivided by\b| / ", " ÷ "),
    (r"\bplus\b", "+"),
    (r"\b(minus|negative|take away)\b", "-"),
    (r"(?<![a-z])(per ?cent|pct)\b", "%"),
    (r"(?<![a-z])(out ?of|outta)(?![a-z])", " in "),
    (r"\bonce\b", "1"),
    (r"\bor so\b|\bi\.e\.|-?ish\b|[?!]+|\.{2,}|\.(?!\d)|(?<=[a-z])\.", " "),
    (r"->|=>|[≈~→]|\bequals?\b(?! chance)", "="),
    (r"[\[{]", "("),
    (r"[\]}]", ")"),
)
_EVENS = (
    r"(?<![\d.,/*^+-])\b50 ?%? ?(?:[-/:÷ ]|to) ?50\b(?![.,]?\d) ?%?"
    r"|\bevens\b|\b(?:even|equal) (?:chance|odds)\b|\b1⁄2 (?:and )?1⁄2"
)


def in_figures(text: str, *, ordinals_count: bool = False) -> str:
    """A "sixteenth" is 16 where `ordinals_count`, and elsewhere 1/16."""
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    for pattern, sign in _SIGNS:
        text = re.sub(pattern, sign, text)
    text = _decimals(_wholes(" ".join(text.split())))
    text = _ordinals(text) if ordinals_count else _fractions(text)
    text = re.sub(r"(?<=\d) ?[x*] ?10 ?\^ ?(?:\((-?\d+)\)|(-?\d+))", r"e\1\2", text)
    return re.sub(_EVENS, " 1⁄2 ", text).strip()


def _wholes(text: str) -> str:
    text = re.sub(rf"\b{_TO_99}", lambda m: str(sum(_VALUES[word] for word in m[0].split())), text)
    for word, scale in _SCALES.items():  # smallest first, so "2 thousand 5 hundred" adds up

        def total(found: re.Match[str], scale: int = scale) -> str:
            return f"{(Decimal(found[1] or 1) * scale + int(found[2] or 0)).normalize():f}"

        rest = rf"(?: (?:and )?(\d{{1,{len(str(scale)) - 1}}})\b(?![.,/]\d))?"
        text = re.sub(rf"(?:({_FIGURES}) ?|(?<![\w.,])(?!k)){word}\b{rest}", total, text)
    return text


def _decimals(text: str) -> str:
    spoken = r"(?:(\d+) |\b)point((?: \d+)+)\b"
    return re.sub(spoken, lambda m: f"{m[1] or 0}.{m[2].replace(' ', '')}", text)


def _ordinals(text: str) -> str:
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)
    return re.sub(r"[a-z]+", lambda m: str(_ORDINALS.get(m[0], m[0])), text)


def _fractions(text: str) -> str:
    text = re.sub(r"(/\d+)(st|nd|rd|th)s?\b", r"\1", text)
    bottom = rf"\b(?:({'|'.join(_BOTTOMS)})|(\d+)(?:rd|th))"

    def fraction(found: re.Match[str]) -> str:
        top, word, figures, plural = found.groups()
        if top and top.endswith("0") and not plural:  # "twenty fifth" is not 20/5
            return found[0]
        return f"{top or 1}⁄{figures or _BOTTOMS[word]}"

    text = re.sub(rf"(?:(?<![\d.,/])(\d+) )?{bottom}(s?)\b", fraction, text)
    text = re.sub(r"(?<=\d) and (?:an? )?(?=\d+[⁄/])", " ", text)
    return re.sub(r"(?<=⁄2) an? (?=\d)", " of ", text)  # "half a dozen"
