"""A turn of FLIP'D in steps, with the moments at which Lucky Cards and house rules act.

_referee.py has the same rules for number cards with no moments, and is many times faster.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from flipkit.flipd import words
from flipkit.flipd._deck import Row, in_order
from flipkit.flipd._legal import legal_moves
from flipkit.flipd._table import Layout, put
from flipkit.flipd._turn import Turn
from flipkit.flipd.moves import Lucky, Move, Mystery, Play, Run
from flipkit.seeds import stream
from flipkit.turns import step as any_game
from flipkit.turns.cells import Values
from flipkit.turns.question import Question
from flipkit.turns.script import Script
from flipkit.turns.step import NEXT, Plan
from flipkit.words import count_of

Position = tuple[Layout, Values]
_NO_CARD = {"_numbers": (), "_lucky": "", "_blind": False, "_flipped": False}


@lru_cache(maxsize=32)
def plan_for(rules: Any, players: int) -> Plan:
    plan = Plan(Step, rules, players, rules.house, {"_phase": "move", **_NO_CARD}, {"_peeked": ()})
    for card in rules.lucky:
        what = f"the Lucky Card {card.name!r}"
        plan.scripts[f"lucky {card.name}"] = [
            Script(card.effect, what, card.title, is_strict=False)
        ]
    return plan


class Step(any_game.Step):
    turn_kind = Turn

    plays = flips = True
    saw_nobody = False
    shown: int | None = None
    """The seat whose hand has just been shown."""
    offers: list[Run]

    def __init__(self, plan: Plan, position: Position, answers: Iterable[Any] = ()) -> None:
        self.began_with = position
        self.layout = position[0].copy()
        self.table = self.layout.table
        super().__init__(plan, position[1], answers)

    def take(self) -> None:
        match self.get("_phase"):
            case "lucky":
                self.moment = "lucky"
                self.call(self.plan.scripts[f"lucky {self.get('_lucky')}"][0])
                self.end_turn()
            case "deal":
                for away in range(self.plan.players):
                    self.fire("before_game", (self.player + away) % self.plan.players)
                self.set("_phase", "begin")
            case "begin":
                self.fire("before_turn")
                self.set("_phase", "move")
                self.end_if_anyone_is_out()
            case "move":
                self.make(self.ask(self.moves_on_offer))
            case after:
                self.fire(after)
                self.end_turn()

    def make(self, move: Move | Run) -> None:
        table, seat = self.table, self.player
        if table.mover != seat:
            table.mover_before, table.mover = table.mover, seat
        if self.names:
            self.tell("{name} {does}.", does=words.action(self.layout, move))
        if isinstance(move, Mystery):
            self.fire("before_mystery")
        cards = self.announce(move)
        self.fire("before_lucky" if self.get("_lucky") else "before_play")
        self.take_cards(move, cards)
        if not self.plays:
            self.tell_pile("It doesn't play, so {name} picks up {pile}.", len(table.disc + cards))
            table.pick_up(seat, cards)
            return self.set("_phase", "after_pick_up")
        if self.get("_lucky"):
            table.gone += cards
        else:
            table.disc += cards
            if self.flips:
                self.flip()
                self.cells.set(NEXT, seat)  # whoever flips the Disc leads again
        self.set("_phase", "lucky" if self.get("_lucky") else "after_play")
        return self.end_if_anyone_is_out()

    def announce(self, move: Move | Run) -> Row:
        """Note which cards a move plays, and what they would do with no house rule."""
        table, deck = self.table, self.table.deck
        match move:
            case Play(number, hand, face_up):
                cards = chr(number) * (hand + face_up)
            case Run(numbers):
                cards = deck.row(numbers)
            case Lucky(name):
                cards = deck.letter_of[name]
            case _:
                cards = self.layout.mystery[self.player][move[0]]
                self.set("_blind", True)
        is_lucky = cards[0] in deck.lucky
        self.set("_lucky", deck.lucky[cards].name if is_lucky else "")
        self.set("_numbers", () if is_lucky else tuple(map(ord, cards)))
        self.plays = is_lucky or cards[0] in deck.playable[table.disc[-1:]]
        self.flips = (table.disc + cards).endswith(cards[-1] * self.rules.flip_at)
        return cards

    def take_cards(self, move: Move | Run, cards: Row) -> None:
        layout, table, seat = self.layout, self.table, self.player
        if isinstance(move, Mystery):
            layout.take_mystery(seat, move.place)
            seen = self.cells.get(place := self.plan.places.each["_peeked"] + seat)
            return self.cells.set(
                place, tuple(n - (n > move.place) for n in seen if n != move.place)
            )
        reachable = self.reachable_face_up()
        for card, count in Counter(cards).items():
            on_table = move.face_up if isinstance(move, Play | Lucky) else reachable.count(card)
            if count - min(on_table, count) > layout.hand(seat).count(card):
                raise self.cards_were_taken()
            table.take_face_up(seat, card, min(on_table, count))
            layout.take_from_hand(seat, card, count - min(on_table, count))
        return None

    def cards_were_taken(self) -> Exception:
        assert self.script
        return self.script.went_wrong("It took away a card that was being played. Use @after_play.")

    def end_turn(self) -> None:
        self.end_if_anyone_is_out()
        if self.rules.house and self.get("_flipped") and not self.winners:
            self.fire_once("after_flip")
        if not self.winners:
            super().end_turn()
        for name, value in _NO_CARD.items():
            self.set(name, value)
        self.set("_phase", "begin")
        self.is_last = not self.rules.house  # the quick referee takes over again

    def hand_over(self, seat: int | None) -> None:
        table, player = self.table, self.player
        if self.rules.house:
            self.end_if_anyone_is_out()
        if table.winners:
            return
        if seat != player:
            table.pass_turn(seat)
            self.turns_ended += 1
        if self.names:
            for sitter in table.sat_out:
                self.log = [line for line in self.log if line != self.will_sit_out(sitter)]
                self.tell("{name} sits out.", sitter)
            if table.player == player:
                self.tell("{name} goes again.")

    def end_if_anyone_is_out(self) -> None:
        out = self.table.out_of_cards()
        if out and not self.winners:
            self.finish_with(out)

    def declare(self, winners: tuple[int, ...]) -> None:
        self.layout.score(winners)
        self.turns_ended += 1
        for seat in winners:
            how = "" if self.table.cards_left(seat) else " is out of cards, and"
            points = count_of(self.table.points[seat], "point")
            self.tell("{name}{how} wins {points}!", seat, how=how, points=points)

    # The moves on offer.

    def moves_on_offer(self) -> Question:
        seat, hand = self.player, self.layout.hand(self.player)
        usual = legal_moves(self.table, hand)
        moments = ("when_offered", "before_play", "before_lucky", "before_mystery")
        scripts = [script for moment in moments for script in self.plan.scripts.get(moment, ())]
        if not scripts:
            return Question(seat, usual)
        cleared = self.table.copy()
        cleared.disc = ""  # on an empty Disc, every play is listed
        tried = {move: self.tried(move) for move in (*legal_moves(cleared, hand), *self.runs())}
        allowed = {move: trial.plays for move, trial in tried.items() if not trial.refusal}
        may_pick_up = self.rules.free_pickup or not any(
            plays for move, plays in allowed.items() if isinstance(move, Play)
        )
        moves = tuple(
            move
            for move, plays in allowed.items()
            if plays or isinstance(move, Lucky) or (may_pick_up and _is_single(move))
        )
        if not moves:
            raise self.nothing_is_allowed()
        if set(moves) == set(usual):
            return Question(seat, usual)
        is_cut = len(allowed) < len(tried)
        return Question(seat, moves, rule=self.refuser if is_cut else scripts[0].title)

    def tried(self, move: Move | Run) -> Step:
        if isinstance(move, Mystery):  # what it is stays hidden, even from the rules
            return self.trial("before_mystery")
        moment = "before_lucky" if isinstance(move, Lucky) else "before_play"
        return self.trial(moment, lambda trial: trial.announce(move))

    def runs(self) -> list[Run]:
        offers: list[Run] = []
        self.trial("when_offered", offers=offers)
        held = Counter(map(ord, self.layout.hand(self.player) + self.reachable_face_up()))
        whole_deck = range(self.rules.highest + 1)
        offers = [
            run for run in offers if run.numbers and all(n in whole_deck for n in run.numbers)
        ]
        return [run for run in dict.fromkeys(offers) if Counter(run.numbers) <= held]

    def reachable_face_up(self) -> Row:
        is_locked = self.rules.hand_first and self.table.hand_size(self.player)
        return "" if is_locked else self.table.face_up[self.player]

    def playable(self) -> Row:
        """The numbers that would play, one at a time."""
        numbers = self.table.deck.numbers
        trials = (self.tried(Play(ord(card), hand=1)) for card in numbers)
        return "".join(c for c, t in zip(numbers, trials, strict=True) if t.plays and not t.refusal)

    # The table.

    @property
    def position(self) -> Position:
        # A Lucky Card changes nothing on the table until its target is picked.
        if self.moment == "lucky" and self.question and self.question.kind == "seat":
            return self.began_with
        return self.layout, tuple(self.cells.values)

    @property
    def player(self) -> int:
        return self.table.player

    @property
    def winners(self) -> tuple[int, ...]:
        return self.table.winners

    def copy(self) -> Position:
        return self.layout, tuple(self.cells.values)

    def mark(self) -> object:
        flips = self.flips and self.plays
        return self.layout.copy(), tuple(self.cells.values), self.plays, flips, self.winners

    def after(self, seat: int) -> int:
        return (seat + self.table.direction) % self.plan.players

    def reverse(self) -> None:
        self.table.direction *= -1
        self.tell("Play changes direction.")

    def skip(self, seat: int) -> None:
        self.table.sitting_out |= {seat}
        if self.names:
            self.log.append(self.will_sit_out(seat))

    def flip(self) -> None:
        if self.table.disc:
            self.table.flip()
            self.set("_flipped", True)
            self.tell("The Disc is FLIP'D!")

    def draw(self, seat: int, count: int) -> None:
        """The pile's order follows from the hidden cards: nobody knows it, and none stores it."""
        layout, table = self.layout, self.table
        if count > 0 and (pile := layout.undealt()):
            rng = stream(0, "draw", *layout.secret, *layout.mystery, pile, table.disc)
            cards = "".join(sorted(pile, key=lambda _: rng.random())[:count])
            layout.secret = put(layout.secret, seat, in_order(layout.secret[seat] + cards))
            table.secret_sizes = put(table.secret_sizes, seat, len(layout.secret[seat]))
            self.tell_pile("{name} draws {pile}.", len(cards), seat)

    def swap_face_up(self, seat: int, laid: Row, taken: Row) -> None:
        table = self.table
        row = in_order(table.face_up[seat].replace(taken, laid, 1))
        table.face_up = put(table.face_up, seat, row)
        table.add_to_hand(seat, taken)
        self.tell_cards("{name} lays {cards} Face-Up.", seat, laid)

    def peek(self, seat: int) -> None:
        seen = self.cells.get(place := self.plan.places.each["_peeked"] + seat)
        if unseen := [n for n in range(self.table.mystery_sizes[seat]) if n not in seen]:
            self.cells.set(place, (*seen, unseen[0]))
            self.tell("{name} looks at a Mystery card.", seat)

    # The log.

    def will_sit_out(self, seat: int) -> str:
        return f"{self.names[seat]} will sit out a turn."

    def tell_hand(self, seat: int) -> None:
        self.tell_pile("{name} now holds {pile}.", self.table.hand_size(seat), seat)

    def tell_pile(self, text: str, size: int, seat: int | None = None) -> None:
        if self.names:
            self.tell(text, seat, pile=count_of(size, "card"))

    def tell_cards(self, text: str, seat: int, row: Row) -> None:
        if self.names:
            self.tell(text, seat, cards=words.cards_in_words(self.table.deck, row) or "nothing")


def _is_single(move: Move | Run) -> bool:
    return isinstance(move, Play) and move.hand + move.face_up == 1
