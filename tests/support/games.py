"""Hypothesis strategies for rules and positions of both games."""

from hypothesis import strategies as st

from flipkit import flipd, flipseven
from flipkit.flipd.stock import BEATS, CARDS


@st.composite
def flipseven_rules(draw):
    coins = draw(st.integers(1, 8))
    return flipseven.Rules(
        coins=coins,
        p_heads=draw(st.sampled_from([0.5, 0.6, 1 / 3, 0.01]) | st.floats(0.001, 0.999)),
        goals=draw(
            st.dictionaries(st.integers(0, coins), st.integers(1, 2), min_size=1, max_size=3)
        ),
        reflips=draw(st.integers(0, 3)),
        reflip_matches=draw(st.booleans()),
        equal_turns=draw(st.booleans()),
    )


@st.composite
def flipd_rules(draw):
    """Small decks, so that flips, pickups and Lucky Cards come often. Four can always play."""
    return flipd.Rules(
        decks=draw(st.integers(3, 4)),
        highest=draw(st.integers(3, 6)),
        copies=draw(st.integers(3, 4)),
        lucky=draw(
            st.just(flipd.Rules().lucky) | st.lists(st.sampled_from([*CARDS.values()]), unique=True)
        ),
        hand=draw(st.integers(1, 5)),
        face_up=draw(st.integers(0, 2)),
        mystery=draw(st.integers(0, 2)),
        beats=draw(st.just(flipd.equal_or_lower) | st.sampled_from([*BEATS.values()])),
        flip_at=draw(st.integers(2, 4)),
        hand_first=draw(st.booleans()),
        free_pickup=draw(st.booleans()),
    )


@st.composite
def flipd_positions(draw):
    rules, players = draw(flipd_rules()), draw(st.integers(2, 4))
    top = draw(st.integers(0, rules.highest))
    disc = [top] * draw(st.integers(0, rules.flip_at - 1))
    counts = rules.deck | {top: rules.deck[top] - len(disc)}
    cards = [card for card, count in counts.items() for _ in range(count)]
    draw(st.randoms(use_true_random=True)).shuffle(cards)

    def rows(least, most):
        return [
            [cards.pop() for _ in range(draw(st.integers(least, most)))] for _ in range(players)
        ]

    player = draw(st.integers(0, players - 1))
    return flipd.position(
        rows(1, 4),
        rows(0, 2),
        rows(0, 2),
        disc,
        player,
        rules,
        direction=draw(st.sampled_from([1, -1])),
        sitting_out=draw(st.sets(st.integers(0, players - 1))) - {player},
    )


seeds = st.integers(0, 2**32)
flipd_states = flipd_positions() | st.builds(
    flipd.Rules.start, flipd_rules(), st.integers(2, 4), seeds
)
flipseven_states = st.builds(flipseven.Rules.start, flipseven_rules(), st.integers(1, 4), seeds)
