"""A deal in which a Lucky Card is waiting for an answer, or house rules are in force."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any

from flipkit.flipd import _layouts
from flipkit.flipd._deck import Row
from flipkit.flipd._lucky import LuckyCard
from flipkit.flipd._step import NO_ORDER, Position, Step, plan_for
from flipkit.flipd._table import Layout, Table, put
from flipkit.flipd._view import View
from flipkit.flipd.moves import Card
from flipkit.seeds import derive
from flipkit.turns.cells import Values
from flipkit.turns.pause import Pause, Telling, replay_of
from flipkit.turns.question import Question, Target
from flipkit.turns.secrets import with_secrets_guessed
from flipkit.turns.step import Plan

if TYPE_CHECKING:
    from flipkit.flipd._state import State


def plan_of(table: Table) -> Plan:
    """A deck keeps its plans, since finding one by its rules would slow every Lucky Card."""
    plans, players = table.deck.plans, len(table.known)
    if players not in plans:
        plans[players] = plan_for(table.deck.rules, players)
    plan: Plan = plans[players]
    return plan


def position_at(layout: Layout, phase: str, **values: Any) -> Position:
    return layout, _values(plan_of(layout.table), _phase=phase, **values)


def _values(plan: Plan, **values: Any) -> Values:
    row = list(plan.places.start)
    for name, value in values.items():
        row[plan.places.shared[name]] = value
    return tuple(row)


def go_on(layout: Layout, phase: str, telling: Telling | None = None) -> Layout:
    """The layout once house rules have had their say at the start of a deal or a turn."""
    seed = derive(0, "order", *layout.secret, *layout.mystery)  # no one seat can work this out
    position = position_at(layout, phase, _order=(seed, 0, ""))
    return layout_of(Pause.reach(plan_of(layout.table), position, (), telling))


def take_effect(layout: Layout, name: str, blind: bool) -> Layout:
    """A Lucky Card in a deal with no house rules. Most ask nothing, and need no `Pause`."""
    plan = plan_of(layout.table)
    position = layout, _playing(plan, name, blind)
    step = Step(plan, position)
    if question := step.run():
        return layout_of(Pause(plan, position, (), question, step.position, 0))
    return step.layout


def wait_for_target(layout: Layout, card: LuckyCard, blind: bool) -> Layout:
    """What `take_effect` gives for a card that begins by picking any other player."""
    table = layout.table
    plan = plan_of(table)
    position = layout, _playing(plan, card.name, blind)
    question = _pick_another(table.player, plan.players, card.title)
    pause = Pause(plan, position, (), question, position, 0)
    return Layout(table, layout.secret, layout.mystery, pause)


@lru_cache(maxsize=256)
def _pick_another(seat: int, players: int, title: str) -> Question:
    others = tuple(Target(other) for other in range(players) if other != seat)
    return Question(seat, others, "seat", "Pick a player", title)


def card_waiting(pause: Pause) -> object:
    """The function of the Lucky Card that is asking, in a deal with no house rules."""
    plan = pause.plan
    name = pause.position[1][plan.places.shared["_lucky"]]
    return None if plan.rules.house else plan.scripts[f"lucky {name}"][0].function


@lru_cache(maxsize=256)
def _playing(plan: Plan, name: str, blind: bool) -> Values:
    return _values(plan, _phase="lucky", _lucky=name, _blind=blind)


def layout_of(pause: Pause) -> Layout:
    layout: Layout = pause.shown[0]
    table, question = layout.table, pause.question
    if not question and not pause.plan.rules.house:
        return layout
    if question and question.seat != table.player:
        table = table.copy()
        table.player = question.seat
    return Layout(table, layout.secret, layout.mystery, pause)


class PausedView(View):
    """It is given only what the seat may know of the pause, and never the pause itself."""

    __slots__ = ("_began", "_counters", "_lucky", "_peeked", "_playable_now", "_question")

    def __init__(self, seat: int, moves: tuple[Any, ...], layout: Layout, pause: Pause) -> None:
        super().__init__(seat, moves, layout.table, layout.secret[seat])
        plan, values = pause.plan, pause.shown[1]
        self._question = pause.asked_of(seat)
        self._counters = pause.counters_for(seat) if plan.rules.house else {}
        is_lucky = values[plan.places.shared["_phase"]] == "lucky"
        self._lucky: str | None = values[plan.places.shared["_lucky"]] if is_lucky else None
        self._peeked = _peeked(plan, (layout, values), seat)
        self._playable_now: Row = super()._playable()
        if plan.scripts.get("before_play") and not layout.table.winners:
            step = Step(plan, (layout, values))
            step.table.player = seat
            self._playable_now = step.playable()
        began, began_values = pause.position
        own = began.secret[seat], _peeked(plan, pause.position, seat)
        if plan.rules.house:
            began_values = _with_order(plan, pause.masked(began_values, seat), NO_ORDER)
        self._began = began.table, *own, began_values, pause.answers_for(seat)

    @property
    def question(self) -> Question | None:
        return self._question

    @property
    def counters(self) -> dict[str, Any]:
        return dict(self._counters)

    @property
    def aiming(self) -> str | None:
        return self._lucky if self._question and self._question.kind == "seat" else None

    @property
    def peeked(self) -> dict[int, Card]:
        return {place: self._table.deck.cards(card)[0] for place, card in self._peeked}

    def _playable(self) -> Row:
        return self._playable_now

    def imagine(self, rng: Random) -> State:
        table, secret, peeked, values, answers = self._began

        seat, plan = self.seat, plan_of(table)
        drawn = "".join((Counter(self._secret) - Counter(secret)).elements())  # since it began

        def guess() -> Position:
            layout = _layouts.guess(table, seat, secret + drawn, dict(peeked), rng)
            layout.secret = put(layout.secret, seat, secret)
            guessed = with_secrets_guessed(plan, values, seat, rng)
            return layout, _with_order(plan, guessed, (rng.getrandbits(48), seat, drawn))

        def likeness(pause: Pause) -> int:
            view = self.rules._state_with(layout_of(pause)).view(self.seat)
            return (view.moves == self.moves) + (view == self)

        pause = replay_of(plan, guess, answers, likeness, rng)
        return self.rules._state_with(layout_of(pause))

    def _key(self) -> tuple[object, ...]:
        asked = self._question and self._question[:5]
        return *super()._key(), asked, (*self._counters.items(),), self._peeked, self._playable_now


def _with_order(plan: Plan, values: Values, order: tuple[int, int, str]) -> Values:
    return put(values, plan.places.shared["_order"], order)


def _peeked(plan: Plan, position: Position, seat: int) -> tuple[tuple[int, str], ...]:
    layout, values = position
    places = values[plan.places.each["_peeked"] + seat]
    return tuple((place, layout.mystery[seat][place]) for place in places) if places else ()
