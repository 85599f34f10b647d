"""One goal from its phrases. Only the shapes listed here are read, so that none is guessed at."""

import re
from math import inf

from flipkit.lab._amounts import NUMBER, SECONDS_IN
from flipkit.lab._goals import Goal
from flipkit.lab._phrases import Phrase
from flipkit.lab.measures import MEASURES

# A clause's shape has a sign for each phrase: "no more than 5 minutes" is "!>#".
_SIGNS = {
    "figure": "#",
    "not": "!",
    "above": ">",
    "below": "<",
    "at least": "≥",
    "at most": "≤",
    "or more": "≥",
    "or less": "≤",
    "within": "w",
    "ends in": "w",
    "about": "~",
    "between": "b",
    "to": "-",
    "give or take": "±",
    "and": "&",
    "or": "|",
}
_SAME_SHAPES = {
    r"^\|+|\|+$": "",  # "ten minutes or thereabouts"
    r"b~?#&~?#": "#-#",
    r"^w~#$": "#",  # "over in about 5 minutes"
    r"[~b]": "",
    r"w(?=[w!<>≤≥]|#[-±≤≥])": "",  # "over in" gives way to a plainer word
    r"w": "<",
    r"(?<=[<≤])[<≤]+|(?<=[>≥])[>≥]+": "",  # "a maximum of up to"
}
_AT_LEAST = r"[>≥]#[>≥]?|#≥|!<#≥?"
_AT_MOST = r"[<≤]#[<≤]?|#≤|!>#≤?"
_CAN_BE_NONE = ("stalls", "wasted", "comebacks", "lead_changes", "waiting", "choices")


def topics_in(phrases: list[Phrase]) -> set[str]:
    """The measures that are spoken of. "Wasted turns" is not about turns."""
    kinds = {phrase.kind for phrase in phrases}
    topics = kinds & MEASURES.keys()
    if _units(phrases) & SECONDS_IN.keys():
        topics.add("minutes")
    if topics & {"wasted", "waiting"}:
        topics.discard("turns")
    elif "a turn" in kinds and "choices" not in topics:
        topics.add("turns")
    if "wins" in kinds and not topics & {"skill", "comebacks"} and "%" in _units(phrases):
        topics.add("seat")
    return topics


def goal_from(phrases: list[Phrase]) -> Goal | None:
    """The goal that the phrases state, or None if there is any doubt."""
    phrases = _without_loose_ands(phrases)
    kinds, topics, shape = {p.kind for p in phrases}, topics_in(phrases), _shape(phrases)
    if kinds == {"ends"}:
        return Goal.near("stalls", 0)
    if len(topics) != 1 or kinds & {"risky", "last"}:
        return None
    measure = topics.pop()
    if measure in ("turns", "minutes") and kinds & {"a turn", "each"}:
        return None  # "30 a turn" is not about the whole game
    match _figures(phrases, measure):
        case [] if shape == "!" and measure in _CAN_BE_NONE:
            return Goal.near(measure, 0)
        case [figure] if shape == "#":
            return Goal.near(measure, figure)
        case [figure] if re.fullmatch(_AT_LEAST, shape):
            return Goal(measure, figure, inf)
        case [figure] if re.fullmatch(_AT_MOST, shape):
            return Goal(measure, -inf, figure)
        case [middle, reach] if shape == "#±#":
            return Goal(measure, max(middle - reach, 0), middle + reach)
        case [low, high] if re.fullmatch(rf"#-#|(?:{_AT_LEAST})&?(?:{_AT_MOST})", shape):
            return Goal(measure, low, high)
        case [high, low] if re.fullmatch(rf"(?:{_AT_MOST})&?(?:{_AT_LEAST})", shape):
            return Goal(measure, low, high)
    return None


def _without_loose_ands(phrases: list[Phrase]) -> list[Phrase]:
    """In "no game with over 40 turns", the "with" joins nothing."""
    kept: list[Phrase] = []
    for phrase in phrases:
        if phrase.kind != "and" or (kept and kept[-1].kind not in ("not", "and")):
            kept.append(phrase)
    return kept[:-1] if kept and kept[-1].kind == "and" else kept


def _shape(phrases: list[Phrase]) -> str:
    shape = "".join(_SIGNS.get(phrase.kind, "") for phrase in phrases)
    for pattern, plainer in _SAME_SHAPES.items():
        shape = re.sub(pattern, plainer, shape)
    return shape


def _unit(phrase: Phrase) -> str:
    return re.sub(NUMBER, "", phrase.words).strip() if phrase.kind in ("figure", "unit") else ""


def _units(phrases: list[Phrase]) -> set[str]:
    return set(map(_unit, phrases)) - {""}


def _figures(phrases: list[Phrase], measure: str) -> list[float] | None:
    """Each figure in the measure's own unit. In "30 to 90 seconds", both are seconds."""
    shared = min(_units(phrases), default="")
    figures = []
    for phrase in phrases:
        if phrase.kind == "figure":
            figure = float(phrase.words.rstrip("%").split()[0])
            unit = _unit(phrase) or shared
            if MEASURES[measure].is_share and unit == "%":
                figure /= 100
            elif measure == "minutes" and unit in SECONDS_IN:
                figure = figure * SECONDS_IN[unit] / 60
            elif unit or (MEASURES[measure].is_share and figure >= 1):  # "3 comebacks" is no share
                return None
            figures.append(figure)
    return figures
