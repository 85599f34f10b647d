"""The strategies that can be built from menus."""

from collections.abc import Mapping
from random import Random

from flipkit import flipseven
from flipkit.flipseven.moves import Move
from flipkit.game import Bot

# Each menu finishes a sentence. The first choices together are Max's way of playing.
MENUS = {
    "aim": (
        "My target is",
        {
            "top": "as many matches as possible",
            "lowest": "the lowest box I still need",
            "highest": "the highest box I still need",
            "nearest": "the nearest box I still need",
            "commonest": "the row with most boxes left",
        },
    ),
    "keep": (
        "I keep my throw when",
        {"target": "it hits my target", "any": "it ticks any box"},
    ),
    "throw": (
        "If not, I reflip",
        {
            "all": "every coin that could help",
            "gap": "1 coin for each step I'm off",
            "twice": "2 coins for each step I'm off",
        },
    ),
    "gamble": (
        "But I drop all that to chase a Mega Jackpot",
        {"never": "never", **{str(n): f"from {n} matches up" for n in (6, 5, 4, 3, 2)}},
    ),
}


def bot_from(choices: Mapping[str, str]) -> Bot:
    def your_bot(view: flipseven.View, rng: Random) -> Move:
        if view.call is None:
            return flipseven.Call("heads")
        gambles = choices["gamble"] != "never" and view.matches >= int(choices["gamble"])
        if gambles and view.needs[-1] and view.misses:
            return flipseven.Reflip(misses=view.misses)
        gap = _target(view, choices["aim"]) - view.matches
        if not gap or (choices["keep"] == "any" and view.needs[view.matches]):
            return flipseven.Keep()
        coins = abs(gap) * {"gap": 1, "twice": 2, "all": view.rules.coins}[choices["throw"]]
        if gap > 0:
            return flipseven.Reflip(misses=min(coins, view.misses))
        return flipseven.Reflip(matches=min(coins, view.matches))

    return your_bot


def _target(view: flipseven.View, aim: str) -> int:
    """Ties go to the higher box."""
    wanted = [count for count in range(view.rules.coins, -1, -1) if view.needs[count]]
    match aim:
        case "lowest":
            return wanted[-1]
        case "highest":
            return wanted[0]
        case "nearest":
            return min(wanted, key=lambda count: abs(count - view.matches))
        case "commonest":
            return max(wanted, key=lambda count: view.needs[count])
    return view.rules.coins
