"""A turn of FLIP'D in steps, with the moments at which Lucky Cards and house rules act.

_referee.py has the same rules for number cards with no moments, and is many times faster.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from flipkit.errors import RulesError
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
from flipkit.turns.step import NEXT, Forbidden, Plan, TurnOver
from flipkit.words import count_of

Position = tuple[Layout, Values]
NO_ORDER = (0, 0, "")
"""The draw pile's secret: a seed, and in an imagined deal, a seat and the cards that it drew."""
_NO_CARD = {"_numbers": (), "_lucky": "", "_blind": False, "_face_up": False, "_flipper": None}


@lru_cache(maxsize=32)
def plan_for(rules: Any, players: int) -> Plan:
    table = {"_phase": "move", "_ready": 0, "_order": NO_ORDER, **_NO_CARD}
    plan = Plan(Step, rules, players, rules.house, table, {"_peeked": ()})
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
    picks_up = 0
    prize: int | None = None
    """The winner's points, if a rule has set them."""
    shown: frozenset[int] = frozenset()
    """The seats whose hands have just been shown."""
    offers: dict[Run | Mystery, str]
    """Each with the title of the rule that offers it."""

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
                if self.rules.house:
                    self.fire("after_lucky")
                self.end_turn()
            case "deal":
                ready = self.get("_ready")
                self.fire_once("before_game", (self.player + ready) % self.plan.players)
                self.set("_ready", ready + 1)
                self.set("_phase", "deal" if ready + 1 < self.plan.players else "begin")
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
        if self.names and (title := self.extra_moves().get(move)):
            self.log.append(f"House rule: {title}.")
        if isinstance(move, Mystery):
            self.fire("before_mystery")  # first, since the log is about to name the card
        if self.names:
            self.tell("{name} {does}.", does=words.action(self.layout, move))
        cards = self.announce(move)
        try:
            self.fire("before_lucky" if self.get("_lucky") else "before_play")
        except Forbidden:  # a Mystery card, which nobody could know was forbidden
            self.plays = False
        except TurnOver:
            if self.get("_blind") and not self.winners:  # it has been seen, so it can't go back
                table.add_to_hand(seat, self.take_mystery(seat, move[0]))  # type: ignore[arg-type]
            raise
        self.take_cards(move, cards)
        if not self.plays:
            return self.does_not_play(cards)
        if self.get("_lucky"):
            table.gone += cards
        else:
            table.disc += cards
            if self.flips:
                self.flip(seat)
                self.cells.set(NEXT, seat)  # whoever flips the Disc leads again
        self.set("_phase", "lucky" if self.get("_lucky") else "after_play")
        return self.end_if_anyone_is_out()

    def does_not_play(self, cards: Row) -> None:
        seat, table = self.player, self.table
        self.picks_up = len(table.disc)
        if self.plan.scripts.get("before_pick_up"):
            table.add_to_hand(seat, cards)
            self.tell("It doesn't play.")
            self.fire("before_pick_up")
            if taken := self.pick_up(seat, self.picks_up):
                self.tell_pile("{name} picks up {pile} from the Disc.", taken)
        else:
            self.tell_pile("It doesn't play, so {name} picks up {pile}.", len(table.disc + cards))
            table.pick_up(seat, cards)
        self.set("_phase", "after_pick_up")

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
        on_table = isinstance(move, Run) and any(c in self.reachable_face_up() for c in cards)
        self.set("_face_up", on_table or bool(getattr(move, "face_up", False)))
        self.set("_lucky", deck.lucky[cards].name if is_lucky else "")
        self.set("_numbers", () if is_lucky else tuple(map(ord, cards)))
        self.plays = is_lucky or cards[0] in deck.playable[table.disc[-1:]]
        self.flips = (table.disc + cards).endswith(cards[-1] * self.rules.flip_at)
        return cards

    def take_cards(self, move: Move | Run, cards: Row) -> None:
        layout, table, seat = self.layout, self.table, self.player
        if isinstance(move, Mystery):
            self.take_mystery(seat, move.place)
            return
        reachable = self.reachable_face_up()
        for card, count in Counter(cards).items():
            on_table = move.face_up if isinstance(move, Play | Lucky) else reachable.count(card)
            up = min(on_table, count)
            if up > table.face_up[seat].count(card) or count - up > layout.hand(seat).count(card):
                raise self.cards_were_taken()
            table.take_face_up(seat, card, up)
            layout.take_from_hand(seat, card, count - up)

    def take_mystery(self, seat: int, place: int) -> Row:
        seen = self.cells.get(cell := self.plan.places.each["_peeked"] + seat)
        self.cells.set(cell, tuple(n - (n > place) for n in seen if n != place))
        return self.layout.take_mystery(seat, place)

    def check_nothing_is_being_played(self) -> None:
        if self.get("_phase") == "move" and self.moment != "before_pick_up":
            raise RulesError("It turns a Mystery card while a move is made. Use @after_play.")

    def cards_were_taken(self) -> Exception:
        assert self.script
        return self.script.went_wrong("It took away a card that was being played. Use @after_play.")

    def end_turn(self) -> None:
        self.end_if_anyone_is_out()
        if not self.rules.house:  # the quick referee takes over again
            self.is_last = True
            return self.hand_over(self.cells.get(NEXT))
        if (flipper := self.get("_flipper")) is not None and not self.winners:
            self.fire_once("after_flip", flipper)
        if not self.winners:
            super().end_turn()
        for name, value in _NO_CARD.items():
            self.set(name, value)
        return self.set("_phase", "begin")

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
        if all(self.table.mystery_sizes):  # the usual case, kept quick
            return
        if (out := self.table.out_of_cards()) and not self.winners:
            self.finish_with(out)

    def finish_with(self, winners: tuple[int, ...]) -> None:
        """Whoever an `at_end` rule has given cards to plays on."""
        self.would_win = winners
        self.fire_once("at_end")
        if not self.winners and (out := self.table.out_of_cards()):
            self.declare(out)

    def points(self) -> int:
        scored = self.layout.copy()
        scored.score(self.would_win)
        return max(scored.table.points) if self.prize is None else self.prize

    def declare(self, winners: tuple[int, ...]) -> None:
        self.layout.score(winners, self.prize)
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
        every = (*legal_moves(cleared, hand), *self.extra_moves())
        tried = {move: self.tried(move) for move in every}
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
            raise self.nothing_is_allowed(
                "Always leave one, or use turn.plays = False, which makes the player pick up."
            )
        if set(moves) == set(usual):
            return Question(seat, usual)
        is_cut = len(allowed) < len(tried)
        return Question(seat, moves, rule=self.refuser if is_cut else scripts[0].title)

    @property
    def may_forbid(self) -> bool:
        is_turned = self.moment in ("before_play", "before_lucky") and self.get("_blind")
        return bool(self.is_trial or is_turned)

    def tried(self, move: Move | Run) -> Step:
        if isinstance(move, Mystery):  # what it is stays hidden, even from the rules
            return self.trial("before_mystery")
        moment = "before_lucky" if isinstance(move, Lucky) else "before_play"
        return self.trial(moment, lambda trial: trial.announce(move))

    def extra_moves(self) -> dict[Any, str]:
        """Those that rules offer, and that the player has the cards for."""
        if not self.plan.scripts.get("when_offered"):
            return {}
        offers: dict[Run | Mystery, str] = {}
        self.trial("when_offered", offers=offers)
        row = self.layout.hand(self.player) + self.reachable_face_up()
        held = Counter(self.table.deck.cards(row))
        return {
            move: title
            for move, title in offers.items()
            if isinstance(move, Mystery) or (move.numbers and Counter(move.numbers) <= held)
        }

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

    @staticmethod
    def values_in(position: Position) -> Values:
        return position[1]

    @property
    def player(self) -> int:
        return self.table.player

    @property
    def winners(self) -> tuple[int, ...]:
        return self.table.winners

    def copy(self) -> Position:
        return self.layout, tuple(self.cells.values)

    def mark(self) -> object:
        outcome = self.plays, self.flips and self.plays, self.picks_up, self.prize, self.winners
        return self.layout.copy(), tuple(self.cells.values), outcome

    def after(self, seat: int) -> int:
        return (seat + self.table.direction) % self.plan.players

    def reverse(self) -> None:
        self.table.direction *= -1
        self.tell("Play changes direction.")

    def skip(self, seat: int) -> None:
        self.table.sitting_out |= {seat}
        if self.names:
            self.log.append(self.will_sit_out(seat))

    def flip(self, seat: int) -> None:
        if self.table.disc:
            self.table.flip()
            self.set("_flipper", seat)
            self.tell("The Disc is FLIP'D!")

    def draw(self, seat: int, count: int) -> None:
        """The pile's order follows from the hidden cards, so no record needs to store it."""
        layout, table = self.layout, self.table
        if count > 0 and (pile := layout.undealt()):
            seed, drawer, drawn = self.get("_order")
            rng = stream(seed, "draw", *layout.secret, *layout.mystery, pile, table.disc)
            kept = Counter(drawn) & Counter(pile)
            rest = "".join(sorted((Counter(pile) - kept).elements(), key=lambda _: rng.random()))
            first = "".join(kept.elements())
            cards = (first + rest if seat == drawer else rest + first)[:count]
            if seat == drawer and drawn:
                self.set("_order", (seed, drawer, first[count:]))
            layout.secret = put(layout.secret, seat, in_order(layout.secret[seat] + cards))
            table.secret_sizes = put(table.secret_sizes, seat, len(layout.secret[seat]))
            self.tell_pile("{name} draws {pile}.", len(cards), seat)

    def pick_up(self, seat: int, count: int) -> int:
        """Take up to so many cards from the top of the pile. Gives how many there were."""
        table = self.table
        left = max(len(table.disc) - count, 0)
        table.disc, taken = table.disc[:left], table.disc[left:]
        table.add_to_hand(seat, taken)
        return len(taken)

    def lay_face_up(self, seat: int, card: Row) -> None:
        table = self.table
        table.face_up = put(table.face_up, seat, in_order(table.face_up[seat] + card))
        self.tell_cards("{name} lays {cards} Face-Up.", seat, card)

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
