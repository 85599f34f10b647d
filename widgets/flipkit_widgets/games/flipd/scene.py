"""FLIP'D's part of a scene. Unless all is revealed, cards come from one seat's view alone."""

from collections import Counter
from itertools import takewhile, zip_longest
from typing import Any

from flipkit.faces import Moment, sentence
from flipkit.flipd import Lucky, Mystery, Play, State, Target, View
from flipkit.flipd.moves import Card, Move
from flipkit.flipd.words import why_not
from flipkit.probability import percent

_PILE_SHOWN = 8


def scene(moment: Moment) -> dict[str, Any]:
    state: State = moment.state
    view, covered, reveal = state.view(moment.seat or 0), moment.covered, moment.reveal
    sees_hand = moment.seat is not None and not covered
    last = _last_move(moment) if moment.at else None
    stacks = _stacks(moment, reveal)
    return {
        "near": view.seat,
        "covered": covered,
        "seats": [
            {
                "hand": list(state.view(seat).hand)
                if reveal or (sees_hand and seat == view.seat)
                else None,
                "hand_size": view.hand_sizes[seat],
                "cards_left": view.cards_left[seat],
                "stacks": stacks[seat],
                "sits_out": seat in view.sitting_out,
            }
            for seat in range(state.players)
        ],
        "disc": _pile(view.disc),
        "passed_over": list(moment.states[0].view(0).gone),
        "flip_at": view.rules.flip_at,
        "which_play": " ".join((view.rules.beats.__doc__ or "").split()),
        "highest": view.rules.highest,
        "lucky": {card.name: {"title": card.title, "text": card.text} for card in view.rules.lucky},
        "direction": view.direction,
        "aiming": view.aiming,
        "last": last,
        "moves": [_offer(view, move) for move in view.moves] if moment.to_move else [],
        "why_not": _reasons(view) if moment.to_move else [],
        "tracker": _tracker(view) if moment.coach and sees_hand else None,
        "linger": 2.4 if last and (last["flipped"] or last["taker"] is not None) else 1.2,
    }


def _pile(disc: tuple[int, ...]) -> dict[str, Any]:
    run = len(list(takewhile(lambda card: card == disc[-1], reversed(disc))))
    return {"top": list(disc[-_PILE_SHOWN:]), "size": len(disc), "run": run}


def _stacks(moment: Moment, reveal: bool) -> list[list[dict[str, Any]]]:
    """By seat, the Face-Up and Mystery cards, each still in the spot that it was dealt to."""
    dealt, now = moment.states[0].view(0), moment.state.view(0)
    spots = [list(range(size)) for size in dealt.mystery_sizes]
    for n in range(moment.at):
        if isinstance(moment.moves[n], Mystery):
            spots[moment.states[n].player].pop(moment.moves[n].place)
    layout = moment.state._layout
    stacks = []
    for seat, left in enumerate(spots):
        hidden = layout.table.deck.cards(layout.mystery[seat]) if reveal else [None] * len(left)
        places = [left.index(s) if s in left else None for s in range(dealt.mystery_sizes[seat])]
        face_up = _still_there(dealt.face_up[seat], now.face_up[seat])
        stacks.append(
            [
                {"up": up, "place": place, "under": None if place is None else hidden[place]}
                for up, place in zip_longest(face_up, places)
            ]
        )
    return stacks


def _still_there(dealt: tuple[Card, ...], now: tuple[Card, ...]) -> list[Card | None]:
    left = Counter(now)
    row: list[Card | None] = []
    for card in dealt:
        row.append(card if left[card] > 0 else None)
        left[card] -= 1
    return row


def _last_move(moment: Moment) -> dict[str, Any]:
    """What everyone just saw happen, read from the table so that invented cards show too."""
    state, move = moment.states[moment.at - 1], moment.moves[moment.at - 1]
    before, after = state.view(0), moment.state.view(0)
    cards, source = _cards_played(state, move)
    pile = (*before.disc, *(card for card in cards if isinstance(card, int)))
    cleared = bool(pile) and not after.disc
    flipped = cleared and any(
        isinstance(c, int) for c in Counter(after.gone) - Counter(before.gone)
    )
    gains = [len(new) - len(old) for old, new in zip(before.known, after.known, strict=True)]
    taker = None
    if cleared and not flipped:
        taker = state.player if len(pile) > len(before.disc) else gains.index(max(gains))
    return {
        "seat": state.player,
        "cards": cards,
        "source": source,
        "pile": _pile(pile),
        "flipped": flipped,
        "taker": taker,
    }


def _cards_played(state: State, move: Move) -> tuple[list[Card], str]:
    match move:
        case Play(number, hand, face_up):
            return [number] * (hand + face_up), "hand" if hand else "table"
        case Lucky(name, from_table):
            return [name], "table" if from_table else "hand"
        case Mystery(place):
            layout = state._layout
            return list(layout.table.deck.cards(layout.mystery[state.player][place])), "mystery"
    return [], "hand"


def _offer(view: View, move: Move) -> dict[str, Any]:
    offer = {"id": repr(move), "kind": move.kind}
    match move:
        case Play(number, hand, face_up):
            picks_up = not view.plays(number)
            return {**offer, "card": number, "hand": hand, "up": face_up, "picks_up": picks_up}
        case Lucky(name, from_table):
            return {**offer, "card": name, "hand": int(not from_table), "up": int(from_table)}
        case Mystery(place):
            return {**offer, "place": place}
        case Target(seat):
            return {**offer, "seat": seat}


def _reasons(view: View) -> list[list[Any]]:
    """Why each of this seat's cards that can't be played can't, as [where, card, reason]."""
    tries: list[tuple[str, Card | None, Move]] = [("mystery", None, Mystery(0))]
    for where, cards in (("hand", view.hand), ("up", view.face_up[view.seat])):
        up = where == "up"
        for card in dict.fromkeys(cards):
            move = Lucky(card, up) if isinstance(card, str) else Play(card, int(not up), int(up))
            tries.append((where, card, move))
    aiming = "Pick a player for your Lucky Card first."
    return [
        [where, card, aiming if view.aiming else sentence(why_not(view, move))]
        for where, card, move in tries
        if move not in view.moves
    ]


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
    if why_not := view.rules._why_not_modelled():
        tracker["why_not"] = why_not
    elif view.mystery_sizes[view.seat]:
        chance, total = view.mystery_chance(), sum(unseen.values())
        tracker["mystery"] = {"chance": percent(chance), "play": int(chance * total), "of": total}
    return tracker
