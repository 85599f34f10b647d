"""Flip Seven solved the slow way, by walking the real engine. It shares no code with the solver."""

from random import Random

import numpy as np
from hypothesis import strategies as st

from flipkit import flipseven


@st.composite
def small_rules(draw, most_boxes=3, **fixed):
    coins = draw(st.integers(1, 4))
    boxes = draw(st.lists(st.integers(0, coins), min_size=1, max_size=most_boxes))
    drawn = {
        "coins": coins,
        "goals": {count: boxes.count(count) for count in boxes},
        "p_heads": draw(st.sampled_from([0.5, 0.4, 0.65])),
        "reflips": draw(st.integers(0, 3)),
        "reflip_matches": draw(st.booleans()),
        "equal_turns": draw(st.booleans()),
    }
    return flipseven.Rules(**drawn | fixed)


def own_sheet_bot(seed):
    """An arbitrary bot that always does the same with the same sheet and coins."""

    def arbitrary(view, rng):
        position = (seed, view.needs, view.call, view.matches, view.reflips_left)
        return Random(repr(position)).choice(view.moves)

    return arbitrary


def branches(state, bot):
    """Each move that may be made, with its chance if luck decides."""
    if state.winners or state.chances():
        return state.chances()
    return dict.fromkeys([bot(state.view(state.player), None)] if bot else state.moves(), 0)


def settle(start, final, wants_more, cost=lambda state: 0, bot=None, toll=lambda after: 0):
    """Value iteration: {state: value} for everything that can follow `start`."""
    states, numbers, edges = [start], {start: 0}, []
    for state in states:
        edges.append([])
        for move, chance in branches(state, bot).items():
            after = state.apply(move)
            if after not in numbers:
                numbers[after] = len(states)
                states.append(after)
            edges[-1].append((numbers[after], float(chance), toll(after)))
    width = max(map(len, edges))
    padded = np.array(
        [e + [(e[0][0], 0, e[0][2]) if e else (0, 0, 0)] * (width - len(e)) for e in edges]
    )
    targets, chances = padded[..., 0].astype(int), padded[..., 1]
    is_over, is_luck = np.array([not e for e in edges]), chances.any(axis=1)
    signs = np.array([1 if wants_more(state) else -1 for state in states])
    costs = np.array([cost(state) for state in states])
    values = np.array([float(final(state)) if state.winners else 0 for state in states])
    for _ in range(200_000):
        later = values[targets] + padded[..., 2]
        chosen = (later * signs[:, None]).max(axis=1) * signs
        new = np.where(is_over, values, costs + np.where(is_luck, (later * chances).sum(1), chosen))
        if np.abs(new - values).max() < 1e-13:
            return dict(zip(states, new.tolist(), strict=True))
        values = new
    raise AssertionError("value iteration did not settle")


def turns_left(rules, bot=None):
    """The expected calls still to make from each state of a one-player game."""
    start = rules.start(1, seed=0)
    return settle(start, lambda s: 0, lambda s: False, lambda s: s.call is None, bot)


def every_turn_left(rules, bot=None):
    """The same for rules that are functions, where a move can end no turn, or two."""
    start = rules.start(1, seed=0)
    return settle(start, lambda s: 0, lambda s: False, bot=bot, toll=lambda s: s._pause.turns_ended)


def wins(rules, players=2, seat=0, bot=None):
    """One seat's share of the win from each state. With no bot, the others play against it."""

    def share(state):
        return (seat in state.winners) / len(state.winners)

    return settle(rules.start(players, seed=0), share, lambda s: s.player == seat, bot=bot)


def decisions(states):
    return [state for state in states if not state.winners and not state.chances()]
