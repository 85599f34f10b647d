"""The strategies that can be built from menus, in lesson 7 and in the league."""

from collections.abc import Hashable, Mapping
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

# In the league, a bot may change to a second plan, whose menus are the same.
LATER = "later-"
LEAGUE_MENUS = {
    **MENUS,
    "switch": (
        "I change to a second plan",
        {
            "never": "never",
            "mega": "once I have the Mega Jackpot",
            "high": "once I have every 6 and 7",
            **{str(n): f"with {n} boxes left" for n in (18, 15, 12, 9, 6, 3)},
        },
    ),
    **{LATER + name: menu for name, menu in MENUS.items()},
}


def league_bot_from(choices: Mapping[str, str]) -> Bot:
    first, later = bot_from(choices), bot_from({name: choices[LATER + name] for name in MENUS})

    def your_bot(view: flipseven.View, rng: Random) -> Hashable:
        return (later if _has_switched(view, choices["switch"]) else first)(view, rng)

    return your_bot


def _has_switched(view: flipseven.View, when: str) -> bool:
    match when:
        case "never":
            return False
        case "mega":
            return not view.needs[-1]
        case "high":
            return not any(view.needs[-2:])
    return sum(view.needs) <= int(when)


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
