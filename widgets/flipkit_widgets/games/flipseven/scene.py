"""Flip Seven's part of a scene: the coins or dice, the score sheet and the moves on offer."""

from dataclasses import asdict
from typing import Any

from flipkit import RulesError
from flipkit.faces import Moment, sentence
from flipkit.flipseven import Call, Keep, Reflip, State, box_name
from flipkit.flipseven.coins import choices
from flipkit.flipseven.words import why_not
from flipkit.words import listed


def scene(moment: Moment) -> dict[str, Any]:
    state: State = moment.state
    parts = {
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
        "sides": _sides(state),
        "reflips_left": state.reflips_left,
        "barred": [],
        "covered": moment.covered,
        "linger": 2 if moment.at and moment.states[moment.at - 1].chances() else 1,
    }
    if _is_asking(state):
        return parts
    moves = state.moves() if moment.to_move and (moment.real_coins or not state.in_air) else ()
    return parts | {"moves": [*map(_offer, moves)], "barred": _barred(state) if moves else []}


def _offer(move: Any) -> dict[str, Any]:
    return {"id": repr(move), "kind": type(move).__name__.lower(), **asdict(move)}


def _barred(state: State) -> list[dict[str, Any]]:
    """The usual moves that can't be made here, each with the reason."""
    if state.in_air:
        return []
    sides = _sides(state)
    calls = map(Call, ("heads", "tails") if sides == 2 else map(str, range(1, sides + 1)))
    usual = choices(state.matches, state.misses) if state.call else calls
    offered, pause = state.moves(), getattr(state, "_pause", None)

    def why(move: Any) -> str:
        stays_down = isinstance(move, Reflip) and move.matches and not state.rules.reflip_matches
        if stays_down:
            return why_not(state, move)
        return (pause and pause.tried(move).refusal) or "these rules don't allow it."

    return [_offer(move) | {"why": sentence(why(move))} for move in usual if move not in offered]


def _coins(moment: Moment) -> dict[str, Any]:
    """The coins as they lie. They stay on the table after a turn, until the next call."""
    states, state = moment.states, moment.state
    throw = next((n for n in range(moment.at, -1, -1) if states[n].in_air), None)
    thrown: State = states[moment.at if throw is None else throw]
    total = getattr(thrown, "_coins", thrown.rules.coins)
    coins = {"total": total, "sides": _sides(thrown), "throw": throw}
    if throw is None:
        return coins | {"heads": (total + 1) // 2, "kept": [0, 0]}
    kept = _by_side(thrown.call, thrown.matches, thrown.misses)
    coins |= {
        "seat": thrown.player,
        "call": thrown.call,
        "kept": kept,
        "words": states[throw - 1].describe(
            moment.moves[throw - 1], moment.names, neutral=moment.neutral
        )
        if throw
        else "",
    }
    if throw == moment.at:
        return coins | {"in_air": state.in_air}
    heads = moment.moves[throw].heads
    matches = thrown.matches + (thrown.in_air - heads if thrown.call == "tails" else heads)
    is_scored, call = False, thrown.call
    for later in states[throw + 1 : moment.at + 1]:  # a rule may have changed either since
        is_scored = is_scored or later.call is None
        if not is_scored:
            matches, call = later.matches, later.call
    lying = _by_side(call, matches, total - matches)
    return coins | {
        "call": call,
        "kept": list(map(min, kept, lying)),
        "heads": lying[0],
        "matches": matches,
        **_worth(moment, thrown, matches, is_scored),
    }


def _worth(moment: Moment, thrown: State, matches: int, is_scored: bool) -> dict[str, Any]:
    """What the coins have ticked, or would if they were kept. The engine is asked, by trying it."""
    state, seat = moment.state, thrown.player
    may_keep = not is_scored and not _is_asking(state) and Keep() in state.moves()
    try:
        after = state.apply(Keep()) if may_keep else state
    except RulesError:  # it will say so if they are kept
        after, may_keep = state, False
    was, now, goals = thrown.sheets[seat], after.sheets[seat], state.rules.goals
    boxes = [box for box in goals if now[box] < was[box]]
    asked = after.view(after.player).question if after.call and not is_scored else None
    if boxes:
        worth = listed(box_name(box, moment.neutral) for box in boxes)
    elif asked and asked.kind == "box":
        worth = "a choice of boxes"
    elif after.call and not is_scored:
        worth = ""  # a rule has yet to decide
    elif matches in goals and not was[matches]:
        worth = f"{box_name(matches, moment.neutral)} is full"
    else:
        worth = "no tick" if state.rules.house else "no box"
    return {
        "boxes": boxes,
        "ticks": bool(boxes),
        "worth": worth,
        "scored": is_scored or (bool(boxes) and not may_keep),
    }


def _is_asking(state: State) -> bool:
    return state.view(state.player).question is not None


def _sides(state: State) -> int:
    """2 for coins, or more for dice."""
    return getattr(state, "_sides", 2)


def _by_side(call: str | None, matches: int, misses: int) -> list[int]:
    """How many heads and tails that is. A die that shows the call counts as a head."""
    return [misses, matches] if call == "tails" else [matches, misses]
