"""How to play, for whichever game is on the table."""

from flipkit import flipd, flipseven
from flipkit.flipd import how_to as flipd_words
from flipkit.flipseven import how_to as flipseven_words
from flipkit.game import Rules


def how_to(rules: Rules, players: int, neutral: bool = False) -> list[list[str]]:
    if isinstance(rules, flipd.Rules):
        return [list(section) for section in flipd_words.how_to(rules, players)]
    assert isinstance(rules, flipseven.Rules)
    return [list(section) for section in flipseven_words.how_to(rules, neutral)]
