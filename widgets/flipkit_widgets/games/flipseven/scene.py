"""Flip Seven's part of a scene: the coins, the score sheet and the moves on offer."""

from dataclasses import asdict
from typing import Any

from flipkit.faces import Moment, sentence
from flipkit.flipseven import Keep, Reflip, State, box_name
from flipkit.flipseven.words import why_not


def scene(moment: Moment) -> dict[str, Any]:
    state: State = moment.state
    moves = state.moves() if moment.to_move and (moment.real_coins or not state.in_air) else ()
    held_down = Keep() in moves and state.matches and Reflip(matches=1) not in moves
    return {
        "rows": [
            {
                "count": count,
                "name": box_name(count, moment.neutral),
                "boxes": boxes,
                "ticked": [boxes - sheet[count] for sheet in state.sheets],
            }
            for count, boxes in state.rules.goals.items()
        ],
        "coins": _coins(moment),
        "reflips_left": state.reflips_left,
        "moves": [{"id": repr(m), "kind": type(m).__name__.lower(), **asdict(m)} for m in moves],
        "why_not_matches": sentence(why_not(state, Reflip(matches=1))) if held_down else "",
        "linger": 2 if moment.at and moment.states[moment.at - 1].in_air else 1,
    }


def _coins(moment: Moment) -> dict[str, Any]:
    """The coins as they lie. They stay on the table after a turn, until the next call."""
    state: State = moment.state
    if not moment.at:
        total = state.rules.coins
        return {"total": total, "throw": None, "heads": (total + 1) // 2, "kept": [0, 0]}
    throw = next(n for n in range(moment.at, 0, -1) if moment.states[n].in_air)
    thrown: State = moment.states[throw]
    coins = {
        "total": state.rules.coins,
        "throw": throw,
        "seat": thrown.player,
        "call": thrown.call,
        "kept": _by_side(thrown, thrown.matches, thrown.misses),
        "words": moment.states[throw - 1].describe(moment.moves[throw - 1], moment.names),
    }
    if throw == moment.at:
        return {**coins, "in_air": state.in_air}
    matches = thrown._matches_after(moment.moves[throw].heads)
    return {
        **coins,
        "heads": _by_side(thrown, matches, state.rules.coins - matches)[0],
        "matches": matches,
        "box": box_name(matches, moment.neutral) if matches in state.rules.goals else None,
        "ticks": bool(thrown.sheets[thrown.player][matches]),
        "scored": state.call is None,
    }


def _by_side(state: State, matches: int, misses: int) -> list[int]:
    """How many heads and tails that is."""
    return [matches, misses] if state.call == "heads" else [misses, matches]
