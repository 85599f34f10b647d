"""How to play Flip Seven, worded from the rules in force."""

from flipkit.flipseven.goals import box_name
from flipkit.flipseven.rules import Rules
from flipkit.probability import percent
from flipkit.words import count_of, listed


def how_to(rules: Rules, neutral: bool = False) -> list[tuple[str, str]]:
    """Short sections, each a heading and its text."""
    return [
        *rules._own_rule(),
        ("The aim", _aim(rules)),
        ("Call and flip", _flip(rules)),
        ("Reflip", _reflip(rules)),
        ("Tick a box", _tick(rules, neutral)),
    ]


def _aim(rules: Rules) -> str:
    boxes = count_of(sum(rules.goals.values()), "box", "boxes")
    end = "The first full sheet wins at once."
    if rules.equal_turns:
        end = "Once a sheet is full, the round is played out, and all full sheets share the win."
    return (
        f"Fill your score sheet, which has {boxes}. {end} "
        f"It is for {rules._for_players()}, who take turns. The youngest player goes first."
    )


def _flip(rules: Rules) -> str:
    text = (
        f"Each turn, call heads or tails, then flip {count_of(rules.coins, 'coin')}. "
        "A coin that shows your call is a match, and any other is a miss."
    )
    if rules.p_heads != 0.5:
        text += f" These coins are biased: each lands heads {percent(rules.p_heads)} of the time."
    return text


def _reflip(rules: Rules) -> str:
    if not rules.reflips:
        return "There are no reflips in these rules: the first flip stands."
    times = {1: "once", 2: "up to twice"}.get(rules.reflips, f"up to {rules.reflips} times")
    which = "any coins, even matches," if rules.reflip_matches else "any of the misses"
    return (
        f"Keep what you have, which ends your turn. Or pick up {which} and flip them again "
        f"together, {times} a turn. "
        "Your call stays the same, and the new result stands even if it is worse."
    )


def _tick(rules: Rules, neutral: bool) -> str:
    boxes = listed(
        f"{wanted} × {box_name(count, neutral)} ({count_of(count, 'match', 'matches')})"
        for count, wanted in rules.goals.items()
    )
    return (
        f"Your exact number of matches ticks one box. You need {boxes}, in any order. "
        "A number with no empty box ticks nothing."
    )
