"""The words that a brief may use, and what each one does.

A word that isn't here is never skipped, since it might be one that turns a goal round.
"""

import re
from typing import NamedTuple

from flipkit.lab._amounts import NUMBER, in_digits


class Phrase(NamedTuple):
    kind: str
    words: str


_NOT = r"no|not|never|nobody|none|nothing|without"
_CONTRACTED_NOT = r"\b(?:\w+n't|cannot|does not|(?:ca|wo|do|does|is|should|must)nt)\b"
_END = r"ends?|ended|finish(?:es|ed)?|done|completed?|stops?|won"
_FIGURE = rf"(?:(?:about|around) )?{NUMBER}"
_FILLER = """
    a an the it its is are be been being s m d ll i we you my our me us that this which there so
    should must can could will would shall do does has have having need needs want wants like
    make makes give gives please try aim keep keeps stay stays get gets go goes going to of for on
    at than then just only ever always still any anyone anybody all every each most per from by in
    game games match play plays played playing playable player players people takes take taking
    last lasts lasting run runs long length duration time times total overall altogether average
    mean usually typically normally exactly really very quite nice good quick quickly short
    fast chance rate share number real happen happens whole way through winner row club class
    ideally preferably hopefully maybe perhaps probably generally mostly also now well count
    counts gameplay playtime lunch lunchtime break table value percentage
"""

# The first that fits is the one, so longer phrases go before the words in them.
_KINDS = {
    "players": r"\d+ (?:players?|people|seats|p)|(?:number of )?players ?[=:] ?\d+(?![.%\d])",
    "fair": r"fair(?:ness)?|balanced|(?:even|equal) chances?|where you sit (?:hardly|not) matters?"
    r"|no (?:first player |seat )advantage|no advantage (?:to|for|in|from) going first",
    "skilful": r"rewards? (?:skill|good play)|(?:needs|takes) skill$|skil+ful|skill based"
    r"|skill (?:should )?(?:matters?|counts?|is rewarded)(?! for)|playing well helps(?: you win)?",
    "figure": rf"{NUMBER}(?:%| hours| minutes| seconds)?",
    "unmeasured": r"(?:per|each|every|a|last) (?:player|seat)(?! waits?| wins?| under| below)"
    r"|each$|the last|last (?:player|seat)",
    # What is measured
    "lead_changes": r"lead(?:er)? (?:change|swap)s?(?: hands)?"
    r"|(?:changes? (?:of|in) (?:the )?)?lead",
    "comebacks": r"come ?backs?|comes? from behind",
    "stalls": r"stall\w*|stuck|stalemates?",
    "skill": r"skill(?:ed)?(?: against luck)?|(?:better|best|stronger) (?:player|bot)",
    "seat": r"(?:best )?seats?|first player|going first",
    "wins": r"wins?",
    "choices": r"choices?|options?|decisions?",
    "settled": r"settled|decided",
    "waiting": r"(?:longest )?wait\w*",
    "wasted": r"wasted?",
    "a turn": r"(?:an?|per|each|every) turn",
    "turns": r"turns?",
    "unit": r"hours|minutes|seconds",
    # Which side of the figure is wanted
    "or more": r"(?:or|and) (?:more|over|above|longer|higher|up|later)(?= *$| [a-z])"
    rf"(?! than| {_FIGURE}| in\b)|(?<=[\d%])\+(?!/?-)|(?<=\d )plus(?! or)|(?:\+|plus)$",
    "or less": r"(?:or|and) (?:less|fewer|under|below|shorter|lower|quicker|faster|sooner|earlier)"
    rf"(?! than| {_FIGURE})|tops",
    "at least": r"at (?:the )?(?:very )?least|least|minimum|min",
    "at most": r"at (?:the )?(?:very )?(?:most|longest|latest)|maximum|max|limit|cap(?:ped)?"
    rf"|most(?=$| {_FIGURE})",
    "ends after": rf"(?:{_END}|over) after",
    "above": rf"over(?= {_FIGURE})|above|more|longer|higher|greater|bigger|slower|later|after"
    r"|exceeds?|exceeding|beyond|past|upwards|>=?|≥",
    "below": r"below|under|less|fewer|shorter|lower|smaller|quicker|faster|sooner|earlier|before"
    r"|sub-?|up to|until|<=?|≤",
    "within": rf"within|inside|by(?= (?:turn )?{_FIGURE})",
    "ends in": rf"(?:{_END}|over) in|fits? in(?:to)?",
    "ends": rf"{_END}|over(?=$|:| (?:within|inside|by|before|at|under|and))",
    "not": _NOT,
    "about": r"about|around|roughly|approx(?:imately)?|near(?:ly)?|almost|close to|ish|or so|[~≈]",
    "give or take": r"give or take|plus or minus|\+/?-|±",
    "between": r"between",
    "to": rf"(?:to|or|[-–—])(?= ?{_FIGURE})",
    "and": r"and|but|with|plus|[&+]",
    "filler": "at home time|" + "|".join(_FILLER.split()) + r"|[:=*\"“”'()\U0001f300-\U0001faff]",
    "unknown": r"\w+|\S",
}
_PATTERNS = {
    kind: re.compile(rf"(?:{words})(?:(?<![a-z])|(?![a-z]))") for kind, words in _KINDS.items()
}

# Words that only describe the game, as in "a snappy little game" or "for our maths club".
_DESCRIPTION = re.compile(
    rf"\b(an?|my|our|the)((?: (?!(?:{_NOT})\b)[a-z]+){{1,2}}?)(?= (?:game|club|class)\b)"
    rf"|^(an?)((?: [a-z]+){{1,2}})(?= {NUMBER} [a-z]+(?: game)?$)"
)


def phrases_in(words: str) -> list[Phrase]:
    """The phrases that mean something, in order."""
    text = re.sub(_CONTRACTED_NOT, "not", in_digits(words).replace("’", "'"))
    described = [range(*found.span()) for found in _DESCRIPTION.finditer(text)]
    phrases, at = [], 0
    while at < len(text):
        kind, found = next((k, m) for k, each in _PATTERNS.items() if (m := each.match(text, at)))
        is_description = kind == "unknown" and any(at in span for span in described)
        if kind != "filler" and not is_description:
            phrases.append(Phrase(kind, found[0]))
        at = found.end() + text.startswith(" ", found.end())
    return phrases
