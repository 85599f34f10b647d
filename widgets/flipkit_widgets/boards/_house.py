"""What rules that are functions add to any scene: a question, counters, luck and teams."""

from typing import Any

from flipkit.faces import Moment, sentence
from flipkit.game import Move, Rules, State
from flipkit.turns.question import Question, Target
from flipkit.words import listed

_MOST_ROLLS = 6


def house_parts(moment: Moment) -> dict[str, Any]:
    state = moment.state
    view = state.view(state.player)
    return {
        "house": {rule.title: rule.text for rule in getattr(state.rules, "house", ())},
        "question": _question(moment, getattr(view, "question", None)),
        "counters": _counters(moment, view),
        "rolls": _rolls(moment),
        "teams": _teams(state.rules, state.players),
    }


def offer(move: Move, moment: Moment) -> dict[str, Any]:
    """A move as a plain button."""
    if isinstance(move, Target):
        return {"id": repr(move), "kind": "target", "label": moment.names[move.seat]}
    value = move if isinstance(move, int | str) else None
    return {"id": repr(move), "kind": "answer", "label": _in_words(move), "value": value}


def question_in(state: State) -> Question | None:
    """What a rule is asking, as the seat that is asked sees it."""
    return getattr(state.view(state.player), "question", None)


def _question(moment: Moment, question: Question | None) -> dict[str, Any] | None:
    """Its words may name a hidden card, so only the seat that is asked gets them."""
    if question is None or moment.state.winners:
        return None
    text = question.text if moment.to_move else ""
    about = {"seat": question.seat, "rule": question.rule, "kind": question.kind}
    return about | {"text": text, "is_luck": bool(question.chances)}


def _counters(moment: Moment, view: Any) -> list[dict[str, Any]]:
    state, seat = moment.state, None if moment.covered else moment.seat
    if not hasattr(state.rules, "_plan") or not getattr(view, "counters", None):
        return []
    each = state.rules._plan(state.players).places.each
    return [
        {"label": sentence(name.replace("_", " "))}
        | ({"each": [*map(_in_words, value)]} if name in each else {"value": _in_words(value)})
        for name, value in state._paused.counters_for(seat).items()
    ]


def _rolls(moment: Moment) -> list[dict[str, Any]]:
    """The luck that rules have called for, in the open, since a player last moved."""
    rolls: list[dict[str, Any]] = []
    for n in reversed(range(max(0, moment.at - _MOST_ROLLS), moment.at)):
        if not moment.states[n].chances():
            break
        asked = question_in(moment.states[n])
        if asked and not asked.is_secret:
            shown = {"value": _in_words(moment.moves[n]), "sides": len(asked.moves)}
            rolls.insert(0, {"at": n, "kind": asked.kind, "rule": asked.rule, **shown})
    return rolls


def _teams(rules: Rules, players: int) -> list[int]:
    """Each seat's team, if a house rule has a number called `teams`. Seats go round the teams."""
    counts = (rule.numbers.get("teams") for rule in getattr(rules, "house", ()))
    count = next((count for count in counts if isinstance(count, int)), 0)
    return [seat % count + 1 for seat in range(players)] if 1 < count < players else []


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    if type(value) is tuple:
        return listed(map(_in_words, value)) or "none"
    return "none" if value is None else str(value)
