"""Any game's part of a scene: its counters, what luck threw, the hand, and the moves on offer."""

from collections.abc import Mapping, Sequence
from typing import Any

from flipkit.faces import Moment, sentence
from flipkit.game import Move, State
from flipkit.settings import in_figures
from flipkit.turns.question import Question, Target
from flipkit.turns.short_form import NewGame
from flipkit.words import listed
from flipkit_widgets.games.any import reading

_MOST_THROWN = 12
_MOST_ITEMS = 100
_GRIDS = {9: 3, 16: 4, 25: 5, 36: 6}
_PRESSES = {"roll": "Roll", "coin": "Toss", "draw": "Draw"}


def scene(moment: Moment) -> dict[str, Any]:
    state, seat = moment.state, None if moment.covered else moment.seat
    is_short = _is_short(state)
    thrown = _thrown(moment)
    return {
        **(_counters(moment, seat) if is_short else _parts(state, seat)),
        **(_asking(state, moment.names) if moment.to_move else {"moves": []}),
        "title": state.rules.title,
        "covered": moment.covered,
        "thrown": thrown,
        "progress": _progress(state) if is_short else [],
        "linger": 1.6 if thrown and thrown[-1]["at"] == moment.at else 1,
    }


def _is_short(state: Any) -> bool:
    return isinstance(state.rules, NewGame)


def question_in(state: Any) -> Question:
    """What a game is waiting for. It may hold secrets, so take care what is sent on."""
    if _is_short(state):
        question: Question = state._pause.question
        return question
    chances = state.chances()
    kind = reading.kind_of_luck(chances) if chances else "move"
    return Question(state.player, tuple(state.moves()), kind, chances=chances)


def is_secret(state: Any, move: Move) -> bool:
    if _is_short(state):
        return question_in(state).is_secret and question_in(state).kind != "card"
    return reading.is_secret(state, move)


def starts_afresh(before: Any, state: Any) -> bool:
    """Does something new begin here: a turn, a throw, or a run of a game's function?"""
    if not _is_short(state):
        return bool(before.ends_turn(state))
    if state._is_dealing:  # the whole deal is one throw
        return False
    return not state._pause.answers or bool(state.chances() and question_in(state).text)


def words_for(value: Any, names: Sequence[str] = ()) -> str:
    if isinstance(value, Target) and names:
        return names[value.seat]
    if type(value) in (list, tuple):
        return listed(map(words_for, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return in_figures(value)
    return "–" if value is None else str(value)


def _asking(state: Any, names: Sequence[str]) -> dict[str, Any]:
    question = question_in(state)
    if question.chances:  # one press lets luck move, and its outcomes stay here
        is_a_deal = question.is_secret and question.kind == "draw"
        press = "Deal" if is_a_deal else _PRESSES.get(question.kind, "Try your luck")
        return {"moves": [{"id": "luck", "label": question.text or press}], "kind": "luck"}
    moves = [
        {"id": repr(move), "label": sentence(words_for(move, names))}
        | ({"card": move} if question.kind == "card" else {})
        for move in question.moves
    ]
    return {"moves": moves, "kind": question.kind, "ask": question.text}


def _counters(moment: Moment, seat: int | None) -> dict[str, Any]:
    state = moment.state
    view, deck = state.view(seat or 0), state.rules._deck
    each = dict(state.rules._function._each)
    starts = each | dict(state.rules._function._shared)

    def counter(name: str, value: Any) -> dict[str, Any]:
        holds_cards = starts[name] in (None, ()) and all(card in deck for card in _items(value))
        return _counter(name, value, starts[name]) | {"cards": bool(deck) and holds_cards}

    def hand(holder: int) -> list[Any]:
        is_open = holder == seat or (moment.reveal and bool(state.winners))
        return list(state.view(holder).hand) if is_open else [None] * view.hand_sizes[holder]

    seats, counters = range(state.players), state._pause.counters_for(seat)
    highest = max((card for card in deck if isinstance(card, int)), default=1)
    return {
        "each": [[counter(name, counters[name][s]) for name in each] for s in seats],
        "shared": [counter(name, counters[name]) for name in counters if name not in each],
        "deck": {"size": view.deck_size, "highest": highest} if deck else None,
        "hands": [hand(holder) for holder in seats],
        "own": [],
    }


def _parts(state: State, seat: int | None) -> dict[str, Any]:
    shape, seats = reading.shape_of(state.rules), range(state.players)
    parts = reading.parts_of(state.view(seat or 0))
    if seat is None:
        views = [reading.parts_of(state.view(each)) for each in seats]
        agreed = (name for name in parts if reading.is_agreed(name, views))
        parts = {name: parts[name] for name in agreed if name not in shape.private}
    each = [name for name in parts if name in shape.each and len(parts[name]) == state.players]
    rest = [name for name in parts if name not in each]
    return {
        "each": [[_counter(name, parts[name][s]) for name in each] for s in seats],
        "shared": [_counter(n, parts[n], parts[n]) for n in rest if n not in shape.private],
        "own": [
            _counter(name, parts[name]) | {"cards": isinstance(parts[name], list | tuple)}
            for name in rest
            if name in shape.private
        ],
        "deck": None,
        "hands": [[] for _ in seats],
    }


def _counter(name: str, value: Any, start: Any = None) -> dict[str, Any]:
    label = sentence(name.replace("_", " "))
    if not isinstance(value, list | tuple | set | frozenset | Mapping):
        return {"label": label, "value": words_for(value)}
    items = _items(value)
    is_grid = len(items) == len(_items(start)) and all(isinstance(i, str | None) for i in items)
    return {
        "label": label,
        "items": ["" if item is None else words_for(item) for item in items[:_MOST_ITEMS]],
        "across": _GRIDS.get(len(items)) if is_grid else None,
    }


def _items(value: Any) -> list[Any]:
    if isinstance(value, Mapping):
        return [f"{words_for(key)}: {words_for(each)}" for key, each in value.items()]
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _progress(state: Any) -> list[float]:
    """How far each seat is on the way, in a game that has a setting called `goal`."""
    goal = getattr(state.rules, "goal", None)
    if not isinstance(goal, int | float) or goal <= 0 or state.rules._lowest_leads:
        return []
    return [min(1, max(0, score / goal)) for score in state.standing()]


def _thrown(moment: Moment) -> list[dict[str, Any]]:
    """The dice, coins and cards that are on the table. They stay until more replace them."""
    states, pieces = moment.states, list[dict[str, Any]]()
    for n in reversed(range(max(0, moment.at - 4 * _MOST_THROWN), moment.at)):
        question, move = question_in(states[n]), moment.moves[n]
        if (question.chances or question.kind == "card") and not is_secret(states[n], move):
            is_card = question.kind == "card" or (
                question.kind == "draw" and move in states[n].rules._deck
            )
            piece = {"kind": "card" if is_card else question.kind, "value": words_for(move)}
            sides = len(question.moves) if question.kind == "roll" else None
            pieces.append(piece | {"at": n + 1, "seat": question.seat, "sides": sides})
        is_first = n > 0 and starts_afresh(states[n - 1], states[n])
        if pieces and (is_first or (not question.chances and question.kind != "card")):
            break
    return pieces[:_MOST_THROWN][::-1]
