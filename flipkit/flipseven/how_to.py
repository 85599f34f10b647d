"""How to play Flip Seven, worded from the rules in force."""

from flipkit.flipseven.goals import box_name
from flipkit.flipseven.rules import Rules
from flipkit.probability import percent
from flipkit.words import count_of, listed


def how_to(rules: Rules, neutral: bool = False) -> list[tuple[str, str]]:
    """Short sections, each a heading and its text."""
    return [
        *rules._own_rule(),
        ("The aim", rules._unless(_aim(rules), "at_end", "after_turn")),
        ("Call and flip", rules._unless(_flip(rules), "before_turn", "after_throw")),
        ("Reflip", rules._unless(_reflip(rules), "before_move")),
        ("Tick a box", rules._unless(_tick(rules, neutral), "before_scoring", "after_scoring")),
    ]


def thrown(rules: Rules) -> tuple[int, int]:
    """How many coins the first turn throws, and their sides. With more than 2, they are dice."""
    start = rules.start(2, 0) if rules.house else None
    return getattr(start, "_coins", rules.coins), getattr(start, "_sides", 2)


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
    count, sides = thrown(rules)
    if sides > 2:
        dice = count_of(count, "die", "dice")
        return (
            f"Each turn, call a face from 1 to {sides}, then roll {dice}. "
            "A die that shows your call is a match, and any other is a miss."
        )
    text = (
        f"Each turn, call heads or tails, then flip {count_of(count, 'coin')}. "
        "A coin that shows your call is a match, and any other is a miss."
    )
    if rules.p_heads != 0.5:
        text += f" These coins are biased: each lands heads {percent(rules.p_heads)} of the time."
    return text


def _reflip(rules: Rules) -> str:
    if not rules.reflips:
        return "There are no reflips in these rules: the first flip stands."
    times = {1: "once", 2: "up to twice"}.get(rules.reflips, f"up to {rules.reflips} times")
    pieces, throw = ("dice", "roll") if thrown(rules)[1] > 2 else ("coins", "flip")
    which = f"any {pieces}, even matches," if rules.reflip_matches else "any of the misses"
    return (
        f"Keep what you have, which ends your turn. Or pick up {which} and {throw} them again "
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
