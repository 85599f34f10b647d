"""FLIP'D's part of a scene. Unless all is revealed, cards come from one seat's view alone."""

from collections import Counter
from itertools import groupby, takewhile, zip_longest
from typing import Any

from flipkit.faces import Moment, sentence
from flipkit.flipd import Lucky, Mystery, Play, Run, State, View
from flipkit.flipd.how_to import has_draw_pile, ranks
from flipkit.flipd.moves import Card, Move
from flipkit.flipd.words import why_not
from flipkit.probability import percent

_PILE_SHOWN = 8
CHANGE_WHAT_PLAYS = ("before_play", "before_lucky", "before_mystery")


def scene(moment: Moment) -> dict[str, Any]:
    state: State = moment.state
    rules, reveal = state.rules, moment.reveal
    sees_hand = moment.seat is not None and not moment.covered
    view = state.view(moment.seat or 0) if sees_hand else _public(state)
    last = _last_move(moment) if moment.at else None
    parts = {
        "near": moment.seat or 0,
        "covered": moment.covered,
        "seats": [
            {
                "hand": _hand(state, seat) if reveal or (sees_hand and seat == view.seat) else None,
                "hand_size": view.hand_sizes[seat],
                "cards_left": view.cards_left[seat],
                "stacks": _stacks(moment, seat, view.peeked if seat == view.seat else {}),
                "sits_out": seat in view.sitting_out,
            }
            for seat in range(state.players)
        ],
        "disc": _pile(view.disc),
        "draw_pile": len(state._layout.undealt()) if has_draw_pile(rules) else None,
        "passed_over": list(_public(moment.states[0]).gone),
        "flip_at": rules.flip_at,
        "which_play": "How to play has the house rules."
        if rules.house
        else " ".join((rules.beats.__doc__ or "").split()),
        "highest": rules.highest,
        "ranks": ranks(rules),
        "lucky": {card.name: {"title": card.title, "text": card.text} for card in rules.lucky},
        "direction": view.direction,
        "last": last,
        "why_not": [],
        "tracker": _tracker(view) if moment.coach and sees_hand else None,
        "linger": 2.4 if last and (last["flipped"] or last["taker"] is not None) else 1.2,
    }
    if not moment.to_move or view.question:
        return parts
    offers = [_offer(state, view, move) for move in view.moves]
    return parts | {"moves": offers, "why_not": _reasons(state, view)}


def _public(state: State) -> View:
    """The table, as someone with no seat sees it."""
    return View(0, (), state._layout.table, "")


def _hand(state: State, seat: int) -> list[Card]:
    return list(state._layout.table.deck.cards(state._layout.hand(seat)))


def _pile(disc: tuple[int, ...]) -> dict[str, Any]:
    run = len(list(takewhile(lambda card: card == disc[-1], reversed(disc))))
    return {"top": list(disc[-_PILE_SHOWN:]), "size": len(disc), "run": run}


def _stacks(moment: Moment, seat: int, peeked: dict[int, Card]) -> list[dict[str, Any]]:
    """A seat's Face-Up and Mystery cards, each still in the spot where it was laid."""
    layout = moment.state._layout
    hidden = layout.table.deck.cards(layout.mystery[seat])
    return [
        {
            "up": up,
            "place": place,
            "under": hidden[place] if moment.reveal and place is not None else None,
            "peeked": None if place is None else peeked.get(place),
        }
        for up, place in zip_longest(_face_up_spots(moment, seat), _mystery_spots(moment, seat))
    ]


def _face_up_spots(moment: Moment, seat: int) -> list[Card | None]:
    """A card that a rule lays Face-Up takes the spot of one that has gone."""
    cards = moment.state._layout.table.deck.cards
    rows = (state._layout.table.face_up[seat] for state in moment.states[: moment.at + 1])
    spots: list[str | None] = []
    for row, _ in groupby(rows):
        new = Counter(row)
        for n, card in enumerate(spots):
            spots[n] = card if card and new[card] > 0 else None
            new.subtract(card or "")
        laid = sorted(new.elements())
        spots = [card or (laid.pop(0) if laid else None) for card in spots] + laid
    return [cards(card)[0] if card else None for card in spots]


def _mystery_spots(moment: Moment, seat: int) -> list[int | None]:
    """For each spot, its card's place among those that are left."""
    sizes = [state._layout.table.mystery_sizes[seat] for state in moment.states[: moment.at + 1]]
    left = list(range(sizes[0]))
    for n in range(moment.at):
        while len(left) > sizes[n + 1]:
            state = moment.states[n]
            move, began = _being_played(state, moment.moves[n]), _before_the_move(state)
            is_played = isinstance(move, Mystery) and len(left) == len(began.mystery[seat])
            left.pop(move.place if is_played else 0)  # a rule turns up the first
    return [left.index(spot) if spot in left else None for spot in range(sizes[0])]


def _being_played(state: State, otherwise: Any = None) -> Any:
    """The move that a rule has held up with a question, before its cards have left the player."""
    pause = state._layout.pause
    first = pause.answers[0] if pause and pause.answers else None
    return first if _is_cards(first) else otherwise


def _before_the_move(state: State) -> Any:
    """Where the cards lay before any move that is being held up."""
    pause = state._layout.pause
    return pause.position[0] if pause and _being_played(state) else state._layout


def _last_move(moment: Moment) -> dict[str, Any]:
    """What everyone just saw happen, read from the table so that invented cards show too."""
    state, move = moment.states[moment.at - 1], moment.moves[moment.at - 1]
    before, after = _public(state), _public(moment.state)
    move = None if _being_played(moment.state) else _being_played(state, move)
    seat = moment.state._layout.table.mover if _is_cards(move) else state.player
    cards, source = _cards_played(state, moment.state, seat, move)
    pile = (*before.disc, *(card for card in cards if isinstance(card, int)))
    gone = Counter(after.gone) - Counter(before.gone)
    cleared = bool(pile) and not after.disc
    flipped = cleared and Counter(pile) <= gone
    gains = [len(new) - len(old) for old, new in zip(before.known, after.known, strict=True)]
    taker = max(range(state.players), key=lambda each: (gains[each], each == seat))
    return {
        "seat": seat,
        "cards": cards,
        "source": source,
        "pile": _pile(pile),
        "flipped": flipped,
        "taker": taker if cleared and not flipped and (gains[taker] or cards) else None,
    }


def _is_cards(move: object) -> bool:
    return isinstance(move, Play | Run | Lucky | Mystery)


def _cards_played(state: State, after: State, seat: int, move: object) -> tuple[list[Card], str]:
    match move:
        case Play(number, hand, face_up):
            return [number] * (hand + face_up), "hand" if hand else "table"
        case Run(numbers):
            return list(numbers), "hand"
        case Lucky(name, from_table):
            return [name], "table" if from_table else "hand"
        case Mystery(place):
            row = _before_the_move(state).mystery[seat]
            if len(after._layout.mystery[seat]) < len(row):  # or a rule ended the turn first
                return list(after._layout.table.deck.cards(row[place])), "mystery"
    return [], "hand"


def _offer(state: State, view: View, move: Any) -> dict[str, Any]:
    offer = {"id": repr(move), "kind": move.kind}
    if isinstance(move, Mystery):
        return offer | {"place": move.place}
    if isinstance(move, Run):
        return offer | {"run": list(move.numbers)}
    pause = state._layout.pause
    offer["picks_up"] = not (pause.tried(move).plays if pause else view.plays(move[0]))
    if isinstance(move, Lucky):
        return offer | {"card": move.name, "hand": int(not move.face_up), "up": int(move.face_up)}
    return offer | {"card": move.number, "hand": move.hand, "up": move.face_up}


def _reasons(state: State, view: View) -> list[list[Any]]:
    """Why each of this seat's cards that is in no move isn't, as [where, card, reason]."""
    tries: list[tuple[str, Card | None, Move]] = [("mystery", None, Mystery(0))]
    for where, cards in (("hand", view.hand), ("up", view.face_up[view.seat])):
        up = where == "up"
        for card in dict.fromkeys(cards):
            move = Lucky(card, up) if isinstance(card, str) else Play(card, int(not up), int(up))
            tries.append((where, card, move))
    return [
        [where, card, sentence(_why_not(state, view, move))]
        for where, card, move in tries
        if not any(_is_part_of(move, offered) for offered in view.moves)
    ]


def _is_part_of(one_card: Move, move: Move | Run) -> bool:
    if isinstance(one_card, Play) and isinstance(move, Run):
        return one_card.number in move.numbers
    if isinstance(one_card, Play) and isinstance(move, Play):
        is_enough = move.hand >= one_card.hand and move.face_up >= one_card.face_up
        return move.number == one_card.number and is_enough
    return one_card == move


def _why_not(state: State, view: View, move: Move) -> str:
    pause = state._layout.pause
    is_locked = isinstance(move, Mystery) and (
        view.face_up[view.seat] or not view.mystery_sizes[view.seat]
    )
    if pause and not is_locked:
        trial = pause.tried(move)
        if trial.refusal:
            return str(trial.refusal)
        if isinstance(move, Play) and not trial.plays and _public(state).plays(move.number):
            return "a house rule stops that card from playing now. Play another."
    return why_not(view, move)


def _tracker(view: View) -> dict[str, Any]:
    unseen = view.unseen
    tracker: dict[str, Any] = {
        "cards": [
            {"card": card, "unseen": unseen[card]}
            for card, count in view.rules.deck.items()
            if count
        ],
        "known": [list(cards) for cards in view.known],
    }
    rules = view.rules
    if rules._what_a_subclass_changes() or rules._acting_at(*CHANGE_WHAT_PLAYS):
        tracker["why_not"] = rules._why_not_modelled()
    elif view.mystery_sizes[view.seat] > len(view.peeked):
        chance, total = view.mystery_chance(), sum(unseen.values())
        tracker["mystery"] = {"chance": percent(chance), "play": int(chance * total), "of": total}
    return tracker
