"""Flip Seven in plain words: what a move did, why one can't be made, and the score sheet."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from flipkit import markup
from flipkit.flipseven.goals import box_name
from flipkit.flipseven.moves import Call, Keep, Move, Reflip, Toss
from flipkit.words import count_of, listed

if TYPE_CHECKING:
    from flipkit.flipseven.state import State
    from flipkit.flipseven.view import View


def why_not(state: State, move: object) -> str:
    if state.winners:
        return "the game is over. Start a new one."
    if state.call is None:
        return f'a turn begins with the call, not {move!r}. Play Call("heads") or Call("tails").'
    if state.in_air:
        return (
            f"the coins are in the air, so {move!r} can't be next. Use state.toss(), "
            f"or give real coins as Toss(heads) with heads from 0 to {state.in_air}."
        )
    if isinstance(move, Call):
        return f"the call stays {state.call} for the whole turn. Play Keep() or a Reflip."
    if not isinstance(move, Reflip):
        return f"the coins have landed, so {move!r} can't be next. Play Keep() or a Reflip."
    if move == Reflip():
        return "a reflip needs at least one coin. To reflip none, play Keep()."
    if move.matches and not state.rules.reflip_matches:
        return "in these rules, coins that match the call stay down. Reflip only misses."
    return f"the table shows {handful(state.matches, state.misses)}. Reflip no more than those."


def describe(state: State, move: Move, names: Sequence[str], neutral: bool) -> str:
    after, name = state.apply(move), names[state.player]
    match move:
        case Call(side):
            return f"{name} calls {side}."
        case Reflip(matches, misses):
            return f"{name} reflips {handful(matches, misses)}."
        case Keep():
            matches = state.matches
            text = f"{name} keeps {matches_in_words(matches)}"
        case Toss(heads):
            matches = state._matches_after(heads)
            text = f"{name} has {matches_in_words(matches)}"
    if after.call:
        return f"{text}."
    return f"{text}{_outcome(state, matches, neutral)}{_ending(after, names)}"


def _outcome(state: State, matches: int, neutral: bool) -> str:
    box = box_name(matches, neutral)
    if state.sheets[state.player][matches]:
        return f" and ticks {'an' if box[0] == 'E' else 'a'} {box}."
    if matches in state.rules.goals:
        return f", but needs no more of the {box}. No tick."
    return ", which has no box. No tick."


def _ending(state: State | View, names: Sequence[str]) -> str:
    if not state.winners:
        return ""
    who = listed(names[seat] for seat in state.winners)
    return f" {who} wins!" if len(state.winners) == 1 else f" {who} share the win!"


def matches_in_words(count: int) -> str:
    return count_of(count, "match", "matches")


def handful(matches: int, misses: int) -> str:
    parts = [(matches, matches_in_words(matches)), (misses, count_of(misses, "miss", "misses"))]
    return listed(text for count, text in parts if count)


def sheets_html(view: View) -> str:
    goals = view.rules.goals
    names = [f"Player {seat + 1}" for seat in range(len(view.sheets))]
    caption = _ending(view, names) or f"{names[view.player]} to call."
    if view.call:
        coins = handful(view.matches, view.misses) or "the coins in the air"
        caption = f"{names[view.player]} called {view.call}, and has {coins}."
    rows = [
        [name, *("☑" * (goals[count] - sheet[count]) + "☐" * sheet[count] for count in goals)]
        for name, sheet in zip(names, view.sheets, strict=True)
    ]
    return markup.table(caption, ["Player", *map(matches_in_words, goals)], rows)
