"""The words that a brief may use, and what each one does.

A word that isn't here is skipped, and shown as skipped, unless it could change a goal.
"""

import re
from difflib import get_close_matches
from typing import NamedTuple

from flipkit.lab._amounts import NUMBER, in_digits


class Phrase(NamedTuple):
    kind: str
    words: str


_NOT = r"no|not|never|nobody|none|nothing|without"
_CONTRACTED_NOT = r"\b(?:\w+n't|cannot|does not|(?:ca|wo|do|does|is|should|must)nt)\b"
_END = r"ends?|ended|finish(?:es|ed)?|done|completed?|stops?|won"
_A_BIT = r"(?:a bit |a little |slightly |even |just )?"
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
    fine ok okay ideal perfect best great enough plenty right lovely wanted needed required
    amazing awesome brilliant fantastic wonderful excellent cool super sweet preferred acceptable
    essential important goal target
"""
# Each of these may turn a goal round, or make it about something that isn't measured.
_RISKY = r"""
    avoid\w* prevent\w* forbid\w* ban(?:s|ned)? exclud\w+ reject\w* refus\w+ hat(?:e|es|ed)
    dislik\w+ hardly barely scarcely rarely seldom unlikely too(?=.[a-z]) except unless instead
    opposite outside neither nor non rather(?=.than) other(?=.than) (?:any|every)thing(?=.but)
    un(?:fair|acceptable|wanted|balanced|decided|settled|wasted) drags? sucks? los(?:es?|ing|ses)
    worst worse weake(?:r|st) shortest quickest fastest slowest (?:longest|median)(?=.game)
    second(?=.(?:player|seat)) double triple extra additional another minus negative
    (?<=\d.)(?:million|k|days?|weeks?) apiece -(?=[.\d]) !=|≠
"""
_LIMITS = "under over below above least most less more fewer never within longer shorter"

# The first that fits is the one, so longer phrases go before the words in them.
_KINDS = {
    "players": r"\d+ (?:players?|people|seats|p)|(?:number of )?players ?[=:] ?\d+(?![.%\d])",
    "fair": r"fair(?:ness)?|balanced|(?:even|equal) chances?|where you sit (?:hardly|not) matters?"
    r"|no (?:first player |seat )advantage|no advantage (?:to|for|in|from) going first",
    "skilful": r"rewards? (?:skill|good play)|(?:needs|takes) skill$|skil+ful|skill based"
    r"|skill (?:should )?(?:matters?|counts?|is rewarded)(?! for)|playing well helps(?: you win)?",
    "figure": rf"{NUMBER}(?:%| hours| minutes| seconds)?",
    "each": r"(?:per|each|every|a) (?:player|person|team|move|go)(?! waits?| wins?)"
    r"|each$",
    "last": rf"the last(?= {NUMBER})|last (?:player|seat)",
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
    "or more": rf"(?:or|and) {_A_BIT}(?:more|over|above|longer|higher|up|later)(?= *$| [a-z])"
    rf"(?! than| {_FIGURE}| in\b)|(?<=[\d%])\+(?!/?-)|(?<=\d )plus(?! or)|(?:\+|plus)$",
    "or less": rf"(?:or|and) {_A_BIT}"
    r"(?:less|fewer|under|below|shorter|lower|quicker|faster|sooner|earlier)"
    rf"(?! than| {_FIGURE})|tops",
    "at least": r"at ?(?:the )?(?:very )?least|least|minimum|min",
    "at most": r"at ?(?:the )?(?:very )?(?:most|longest|latest)|maximum|max|limit|cap(?:ped)?"
    rf"|most(?=$| {_FIGURE})",
    "ends after": rf"(?:{_END}|over) after",
    "above": rf"over(?= {_FIGURE})|above|more|longer|higher|greater|bigger|slower|later|after"
    r"|exceeds?|exceeding|beyond|past|upwards|>=?|≥",
    "below": r"below|under|less|fewer|shorter|lower|smaller|quicker|faster|sooner|earlier|before"
    r"|sub-?|up ?to|until|<=?|≤",
    "within": rf"within|inside|by(?= (?:turn )?{_FIGURE})",
    "ends in": rf"(?:{_END}|over) in|fits? in(?:to)?",
    "ends": rf"{_END}|over(?=$|:| (?:within|inside|by|before|at|under|and))",
    "not": _NOT,
    "about": r"about|around|roughly|approx(?:imately)?|near(?:ly)?|almost|close to|ish|or so|[~≈]",
    "give or take": r"give or take|plus or minus|\+/?-|±",
    "between": r"between",
    "to": rf"(?:to|or|[-–—])(?= ?{_FIGURE})",
    "and": r"and|but|with|plus|[&+]",
    "or": r"or",
    "risky": "|".join(_RISKY.split()),
    "filler": "at home time|" + "|".join(_FILLER.split()) + r"|[:=*\"“”'()\U0001f300-\U0001faff]",
    "unknown": r"\w+|\S",
}
_PATTERNS = {
    kind: re.compile(rf"(?:{words})(?:(?<![a-z])|(?![a-z]))") for kind, words in _KINDS.items()
}

# A reason asks for nothing, as in "under ten minutes so that nobody gets bored".
_REASON = re.compile(r"(\d.*?) ((?:because|since|(?<!or )so) \D*)$")
# What comes next may be praise or blame, as in "over ten minutes is dull".
_VERDICT = re.compile(
    r"\d\S*(?: \w+){0,2} (?:is|are|(?<!to )be|feels?|gets?)(?: an?| \w+ly| very)? $"
)


def phrases_in(words: str) -> list[Phrase]:
    """The phrases that mean something, in order."""
    return [phrase for phrase in _split(words) if phrase.kind not in ("filler", "unknown")]


def skipped_in(words: str) -> list[str]:
    return [phrase.words for phrase in _split(words) if phrase.kind == "unknown"]


def _split(words: str) -> list[Phrase]:
    text = re.sub(_CONTRACTED_NOT, "not", in_digits(words).replace("’", "'"))
    reason = _REASON.search(text)
    text = text[: reason.end(1)] if reason else text
    phrases, at = [], 0
    while at < len(text):
        kind, found = next((k, m) for k, each in _PATTERNS.items() if (m := each.match(text, at)))
        if kind == "unknown" and (_VERDICT.search(text[:at]) or _is_misspelt_limit(found[0])):
            kind = "risky"
        phrases.append(Phrase(kind, found[0]))
        at = found.end() + text.startswith(" ", found.end())
    return [*phrases, Phrase("unknown", reason[2])] if reason else phrases


def _is_misspelt_limit(word: str) -> bool:
    alike = [limit for limit in _LIMITS.split() if limit[0] == word[0]]
    return sorted(word) in map(sorted, alike) or bool(get_close_matches(word, alike, cutoff=0.85))
