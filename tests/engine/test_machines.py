"""Hypothesis plays generated rules and positions, checking the invariants after every move."""

import json
from itertools import product
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from flipkit import IllegalMove, flipd, flipseven
from flipkit.flipd import Lucky, Mystery, Play, Target
from flipkit.flipd._invariants import reshuffled
from flipkit.flipd.expert import hint
from flipkit.flipseven import Call, Keep, Reflip, Toss
from flipkit.lab.check import INVARIANTS
from flipkit.playing.loading import record_from_json
from flipkit.playing.play import begin
from support.games import flipd_states, flipseven_states


class Game(RuleBasedStateMachine):
    record = None

    def open(self, state):
        self.record = begin(state.rules, state.players, 0, state)

    @property
    def state(self):
        return self.record.end

    @rule(choice=st.integers(0, 99))
    def move(self, choice):
        before = self.state
        if before.winners:
            return
        for move in before.moves():  # every listed move applies, and keeps every promise
            after = before.apply(move)
            for promise, holds in (INVARIANTS | before._invariants()).items():
                assert holds(before, move, after), promise
            assert before.describe(move).startswith(f"Player {before.player + 1} ")
        self.record = self.record._after(before.moves()[choice % len(before.moves())])

    @invariant()
    def every_other_move_is_refused(self):
        for move in {*self.conceivable_moves(), None, "pass"} - set(self.state.moves()):
            with pytest.raises(IllegalMove):
                self.state.apply(move)

    @invariant()
    def only_the_player_has_moves(self):
        for seat in range(self.state.players):
            expected = self.state.moves() if seat == self.state.player else ()
            assert self.state.view(seat).moves == expected

    def teardown(self):
        if self.record:  # replay equals play
            loaded = record_from_json(json.dumps(self.record._to_data()).encode())
            assert (loaded, loaded.end) == (self.record, self.state)
            assert list(loaded.replay())[-1] == self.state


class FlipSeven(Game):
    @initialize(state=flipseven_states)
    def start(self, state):
        self.open(state)

    def conceivable_moves(self):
        counts = range(-1, self.state.rules.coins + 2)
        yield from (Call("heads"), Call("tails"), Call("edge"), Keep(), *map(Toss, counts))
        yield from (Reflip(*pair) for pair in product(counts, repeat=2))

    @invariant()
    def chances_sum_to_exactly_1(self):
        if chances := self.state.chances():
            assert sum(chances.values()) == 1
            assert tuple(chances) == self.state.moves()

    @invariant()
    def a_full_sheet_ends_the_game_or_its_round(self):
        state = self.state
        full = tuple(seat for seat, sheet in enumerate(state.sheets) if not any(sheet))
        round_goes_on = state.rules.equal_turns and full and state.player > full[-1]
        assert state.winners == full or (round_goes_on and not state.winners)

    @invariant()
    def the_bots_move_legally(self):
        if self.state.moves() and not self.state.chances():
            view = self.state.view(self.state.player)
            for name in ("never_reflip", "reflip_misses", "steady"):
                assert getattr(flipseven.bots, name)(view, None) in view.moves


def moves_by_the_book(view):
    """The legal moves, worked out a second way: from the view, one candidate at a time."""
    rules, hand = view.rules, view.hand
    locked = rules.hand_first and hand
    face_up = () if locked else view.face_up[view.seat]
    numbers = {card for card in hand + face_up if isinstance(card, int)}
    fitting = {n for n in numbers if not view.disc or rules.beats(n, view.disc[-1])}
    for n in numbers:
        for h, f in product(range(hand.count(n) + 1), range(face_up.count(n) + 1)):
            may_pick_up = h + f == 1 and (rules.free_pickup or not fitting)
            if (h + f and n in fitting) or may_pick_up:
                yield Play(n, h, f)
    yield from (Lucky(card) for card in hand if isinstance(card, str))
    yield from (Lucky(card, True) for card in face_up if isinstance(card, str))
    if not locked and not face_up:
        yield from map(Mystery, range(view.mystery_sizes[view.seat]))


class Flipd(Game):
    @initialize(state=flipd_states)
    def start(self, state):
        self.open(state)

    def conceivable_moves(self):
        numbers = range(-1, self.state.rules.highest + 2)
        yield from (Play(*args) for args in product(numbers, range(-1, 3), range(2)))
        yield from (Lucky(*args) for args in product(["sit-out", "free-flip", "?"], [False, True]))
        yield from (kind(n) for kind in (Mystery, Target) for n in range(-1, 5))

    @invariant()
    def the_moves_are_the_rulebooks(self):
        view = self.state.view(self.state.player)
        if not view.winners and not view.aiming:
            assert sorted(view.moves, key=repr) == sorted(set(moves_by_the_book(view)), key=repr)

    @invariant()
    def the_disc_never_rises(self):
        if self.state.rules.beats is flipd.equal_or_lower:
            pile = self.state.view(0).disc
            assert list(pile) == sorted(pile, reverse=True)

    @invariant()
    def sit_outs_never_stack(self):
        view = self.state.view(self.state.player)
        assert view.player not in view.sitting_out
        if view.aiming == "sit-out":
            assert not {target.seat for target in view.moves} & {view.seat, *view.sitting_out}

    @invariant()
    def permuting_hidden_cards_changes_no_view_or_hint(self):
        for seat in range(self.state.players):
            view = self.state.view(seat)
            twin = reshuffled(self.state, seat, Random(len(self.record.moves))).view(seat)
            assert (twin, twin.unseen, twin._repr_html_()) == (
                view,
                view.unseen,
                view._repr_html_(),
            )
            if view.moves:
                assert hint(twin) == hint(view)

    @invariant()
    def what_is_remembered_is_true(self):
        view = self.state.view(0)
        assert min(view.unseen.values()) >= 0
        for seat, known in enumerate(view.known):
            hand = self.state.view(seat).hand
            assert all(known.count(card) <= hand.count(card) for card in known)

    @invariant()
    def the_bots_move_legally(self):
        view = self.state.view(self.state.player)
        for name in flipd.bots.__all__ if view.moves else ():
            assert getattr(flipd.bots, name)(view, Random(0)) in view.moves


TestFlipSeven = FlipSeven.TestCase
TestFlipSeven.settings = settings(stateful_step_count=30)
TestFlipd = Flipd.TestCase
TestFlipd.settings = settings(stateful_step_count=30)
