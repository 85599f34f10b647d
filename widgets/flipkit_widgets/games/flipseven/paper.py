"""Flip Seven on paper: its rules and its score sheet."""

from fractions import Fraction

from flipkit.classroom.printing import heading, page, rule_sheet
from flipkit.faces import sentence
from flipkit.flipseven import Rules, box_name
from flipkit.flipseven.how_to import how_to, thrown
from flipkit.markup import Markup, tag
from flipkit.words import count_of

_DICE = (6, 10, 4, 8, 12, 20)  # the easiest to find come first
_MOST_COLUMNS, _MOST_IN_A_CELL = 8, 6


def page_for(rules: Rules, part: str, title: str, neutral: bool) -> Markup:
    if part == "rules":
        return rule_sheet(rules, title, [("You need", _needs(rules)), *how_to(rules, neutral)])
    columns = len(rules.goals) + len(_counters(rules))
    if columns <= _MOST_COLUMNS and max(rules.goals.values()) <= _MOST_IN_A_CELL:
        sheets = [_table_for_all(rules, title, neutral)] * 2
    else:
        rows = sum(-(-boxes // 20) for boxes in rules.goals.values()) + len(_counters(rules))
        sheets = [_table_for_one(rules, title, neutral)] * (4 if rows <= 3 else 2)
    return page("score-sheets", *sheets)


def _needs(rules: Rules) -> str:
    count, sides = thrown(rules)
    if sides > 2:
        return f"{count_of(count, 'die', 'dice')} with {sides} sides, a pencil and the score sheet."
    if rules.p_heads == 0.5:
        return f"{count_of(count, 'coin')}, a pencil and the score sheet."
    coins = "the coin" if count == 1 else f"each of the {count} coins"
    return (
        "A pencil and the score sheet. Real coins aren't biased like this, so for "
        f"{coins}, {_stand_in(rules._exact_p_heads)}"
    )


def _stand_in(chance: Fraction) -> str:
    """How to throw a biased coin with things that a classroom has."""
    for sides in _DICE:
        if (faces := chance * sides).denominator == 1:
            heads = "1" if faces == 1 else f"1 to {faces}"
            return f"roll a die with {sides} sides: {heads} is heads, and the rest are tails."
    below = f"{float(chance):.6g}"
    return f"take a calculator's random number from 0 to 1: below {below} is heads."


def _boxes(count: int) -> Markup:
    return tag("span", "boxes", *[tag("i")] * count)


def _goal(matches: int, neutral: bool, scope: str) -> Markup:
    words = tag("small", "", count_of(matches, "match", "matches"))
    return tag("th", "", box_name(matches, neutral), words, scope=scope)


def _counters(rules: Rules, scope: str = "col") -> list[Markup]:
    """A heading for each thing that the house rules keep count of."""
    starts = {name: start for rule in rules.house for name, start in rule._open_counters}
    return [
        tag(
            "th",
            "",
            sentence(name.replace("_", " ")),
            tag("small", "", f"from {start}"),
            scope=scope,
        )
        for name, start in starts.items()
    ]


def _table_for_all(rules: Rules, title: str, neutral: bool) -> Markup:
    """A row for each player, as in the rulebook."""
    goals = (_goal(matches, neutral, "col") for matches in rules.goals)
    head = tag("tr", "", tag("th", "who", "Player", scope="col"), *goals, *_counters(rules))
    cells = [tag("td", "", _boxes(boxes)) for boxes in rules.goals.values()]
    cells += [tag("td") for _ in _counters(rules)]
    seats = range(1, rules.seats[-1] + 1)
    rows = (tag("tr", "", tag("th", "", f"{seat}.", scope="row"), *cells) for seat in seats)
    table = tag("table", "for-all", tag("thead", "", head), tag("tbody", "", *rows))
    return tag("div", "sheet", heading("Score sheet", title), table)


def _table_for_one(rules: Rules, title: str, neutral: bool) -> Markup:
    """A row for each goal, when there are too many boxes to put everyone on one sheet."""
    rows = (
        tag("tr", "", _goal(matches, neutral, "row"), tag("td", "", _boxes(boxes)))
        for matches, boxes in rules.goals.items()
    )
    counters = (tag("tr", "", counter, tag("td")) for counter in _counters(rules, "row"))
    table = tag("table", "for-one", tag("tbody", "", *rows, *counters))
    return tag("div", "sheet", heading("Score sheet, one for each player", title, "Name"), table)
