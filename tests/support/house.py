"""Scripted games with house rules, and rules typed as they would be in a notebook's cell."""

import linecache
from itertools import count
from textwrap import dedent

import flipkit
from flipkit import flipd, flipseven
from flipkit.flipseven import Call, Keep, Reflip, Toss
from flipkit.turns.rule import HouseRule, gallery

SHORT = flipseven.Rules(goals={2: 2, 5: 1, 7: 1})
SMALL = flipd.Rules(decks=1, hand=4, face_up=2, mystery=2)
GALLERY = [
    *((SHORT, rule) for rule in gallery("flipkit.flipseven").values()),
    *((SMALL, rule) for rule in gallery("flipkit.flipd").values()),
]
_cells = count()


def cell(code):
    """Run a cell, and give the names that it made."""
    code, file = dedent(code).lstrip("\n"), f"<cell {next(_cells)}>"
    linecache.cache[file] = len(code), None, code.splitlines(keepends=True), file
    names = {"__name__": "__main__", "flipkit": flipkit, "flipd": flipd, "flipseven": flipseven}
    exec(compile(code, file, "exec"), names)
    return names


def rules_in(code):
    return [value for value in cell(code).values() if isinstance(value, HouseRule)]


def seven(*house, players=2, **settings):
    return flipseven.Rules(house=house, **settings).start(players, 1)


def deal(*house, lucky=None, **cards):
    rules = flipd.Rules(house=house, **({"lucky": lucky} if lucky else {}))
    return flipd.position(rules=rules, **cards)


def after(state, *moves):
    for move in moves:
        state = state.apply(move)
    return state


def turns(state, *counts):
    """Turns that call heads and keep so many. A pair is a count that a full reflip changes."""
    for heads in counts:
        if isinstance(heads, tuple):
            first, last = heads
            state = after(state, Call("heads"), Toss(first), Reflip(first, 7 - first), Toss(last))
        else:
            state = after(state, Call("heads"), Toss(heads))
        if Keep() in state.moves():
            state = state.apply(Keep())
    return state


def ticks(state, seat=0):
    """A seat's ticks, from low to high."""
    goals = state.rules.goals
    return [box for box in goals for _ in range(goals[box] - state.sheets[seat][box])]


def hand(state, seat=0):
    return list(state.view(seat).hand)
