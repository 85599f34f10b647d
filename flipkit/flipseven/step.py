"""A turn of Flip Seven in five steps, with the moments at which house rules act."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from flipkit.flipseven import coins
from flipkit.flipseven._turn import Turn
from flipkit.flipseven.goals import box_name
from flipkit.flipseven.moves import CALLS, Call, Keep, Move, Reflip
from flipkit.flipseven.words import handful, matches_in_words
from flipkit.turns import step as any_game
from flipkit.turns.question import Question
from flipkit.turns.step import Plan


def between_turns(rules: Any) -> dict[str, Any]:
    table = {"_call": None, "_matches": 0, "_misses": 0, "_reflipped": False}
    return {"_phase": "begin", "_coins": rules.coins, "_sides": 2, "_reflips": 0, **table}


@lru_cache(maxsize=32)
def plan_for(rules: Any, players: int) -> Plan:
    sheet = {f"_needs{box}": boxes for box, boxes in rules.goals.items()}
    table = between_turns(rules)
    if any(moment == "before_game" for rule in rules.house for moment, _ in rule._parts):
        table, sheet = table | {"_phase": "deal"}, sheet | {"_team": ()}
    return Plan(Step, rules, players, rules.house, table, sheet)


class Step(any_game.Step):
    turn_kind = Turn

    move: Move | None = None
    were_full: tuple[int, ...] = ()
    boxes: list[int] | None = None
    widened: tuple[tuple[str, set[int]], ...] = ()
    """Each rule that set the boxes, and what it made them."""
    ticked: int | None = None

    def take(self) -> None:
        match self.get("_phase"):
            case "begin":
                self.begin()
            case "deal":
                for seat in range(self.plan.players):
                    self.fire_once("before_game", seat)
                self.set("_phase", "begin")
            case "call":
                self.make_call()
            case "throw":
                self.throw()
            case "reflip":
                self.keep_or_reflip()
            case "score":
                self.score()

    def begin(self) -> None:
        self.set("_reflips", self.rules.reflips)
        self.fire("before_turn")
        self.set("_phase", "throw" if self.get("_call") else "call")  # a rule may have called

    def make_call(self) -> None:
        call = self.move = self.ask(self.calls_on_offer)
        self.tell("{name} calls {side}.", side=call.side)
        self.fire("before_move")
        self.set("_call", call.side)
        self.set("_phase", "throw")

    def throw(self) -> None:
        in_air = self.get("_coins") - self.get("_matches") - self.get("_misses")
        tosses = coins.tosses(in_air, self.chance_of_heads())
        # For dice, a Toss's heads are those that show the face that was called.
        heads = self.ask(lambda: Question(self.player, tuple(tosses), chances=tosses)).heads
        self.land(
            self.get("_matches") + (in_air - heads if self.get("_call") == "tails" else heads)
        )
        self.tell_matches("{name} has {matches}.")
        self.fire("after_throw")
        self.set("_phase", "reflip" if self.get("_reflips") else "score")

    def chance_of_heads(self) -> Fraction:
        sides = self.get("_sides")
        return self.rules._exact_p_heads if sides == 2 else Fraction(1, sides)

    def keep_or_reflip(self) -> None:
        offer = None if self.answers else self.reflips_on_offer()
        if offer and offer.moves == (Keep(),):  # no choice is left, as when there are no reflips
            return self.set("_phase", "score")
        move = self.move = self.ask(lambda: offer or self.reflips_on_offer())
        if isinstance(move, Keep):
            self.tell_matches("{name} keeps {matches}.")
            self.fire("before_move")
            return self.set("_phase", "score")
        self.tell(
            "{name} reflips {coins}.", coins=self.names and handful(move.matches, move.misses)
        )
        self.fire("before_move")
        self.set("_matches", self.get("_matches") - move.matches)
        self.set("_misses", self.get("_misses") - move.misses)
        self.set("_reflips", max(self.get("_reflips") - 1, 0))
        self.set("_reflipped", True)
        return self.set("_phase", "throw")

    def score(self) -> None:
        """A tick that is possible must be taken."""
        self.fire("before_scoring")
        seat, offered = self.player, self.offered_boxes()
        if len(offered) > 1:
            setters = (title for title, boxes in self.widened if boxes.issuperset(offered))
            rule = next(setters, self.plan.scripts["before_scoring"][-1].title)
            self.ticked = self.ask(lambda: Question(seat, offered, "box", "Tick which box?", rule))
        elif offered:
            self.ticked = offered[0]
        if self.ticked is None:
            self.tell("No tick.")
        else:
            self.tick(seat, self.ticked)
        self.fire("after_scoring")
        self.end_turn()

    def end_turn(self) -> None:
        self.end_if_a_sheet_is_full()
        if not self.winners:
            super().end_turn()
        self.clear_table()

    def hand_over(self, seat: int | None) -> None:
        if self.moment == "after_turn":  # which may have ticked a last box
            self.end_if_a_sheet_is_full()
        if not self.winners:
            super().hand_over(seat)

    def end_if_a_sheet_is_full(self) -> None:
        players = self.plan.players
        may_end = not self.rules.equal_turns or self.player == players - 1
        if may_end and (full := tuple(seat for seat in range(players) if self.is_full(seat))):
            is_news, self.were_full = full != self.were_full, full
            if is_news:  # at_end has its say only once
                self.finish_with(full)

    def declare(self, winners: tuple[int, ...]) -> None:
        super().declare(winners)
        self.clear_table()

    # The moves on offer.

    def calls_on_offer(self) -> Question:
        if (sides := self.get("_sides")) == 2:
            return self.offer(CALLS)
        faces = self.offer([Call(str(face)) for face in range(1, sides + 1)])
        return faces._replace(rule=self.plan.scripts["before_turn"][-1].title)

    def reflips_on_offer(self) -> Question:
        matches = self.get("_matches") if self.rules.reflip_matches else 0
        return self.offer(coins.choices(matches, self.get("_misses")))

    def offer(self, usual: Sequence[Move]) -> Question:
        if not self.plan.scripts.get("before_move"):
            return Question(self.player, tuple(usual))
        moves = tuple(move for move in usual if not self.tried(move).refusal)
        if not moves:
            raise self.nothing_is_allowed()
        return Question(self.player, moves, rule=self.refuser if len(moves) < len(usual) else "")

    def tried(self, move: Call | Keep | Reflip | Any) -> Step:
        return self.trial("before_move", move=move)

    def offered_boxes(self) -> tuple[int, ...]:
        boxes = [self.get("_matches")] if self.boxes is None else self.boxes
        seat = self.player
        return tuple(box for box in self.rules.goals if box in boxes and self.is_open(seat, box))

    # The coins and the sheets.

    def land(self, matches: int) -> None:
        self.set("_matches", matches)
        self.set("_misses", self.get("_coins") - matches)

    def clear_table(self) -> None:
        for name, value in between_turns(self.rules).items():
            self.set(name, value)

    def place(self, seat: int, box: int) -> int:
        return self.plan.places.each[f"_needs{box}"] + seat

    def is_open(self, seat: int, box: int) -> bool:
        return box in self.rules.goals and not self.cells.has(self.place(seat, box), 0)

    def is_ticked(self, seat: int, box: int) -> bool:
        goals = self.rules.goals
        return box in goals and not self.cells.has(self.place(seat, box), goals[box])

    def is_full(self, seat: int) -> bool:
        return not any(self.is_open(seat, box) for box in self.rules.goals)

    def tick(self, seat: int, box: int) -> bool:
        return self.is_open(seat, box) and self._mark(seat, box, -1, "{name} ticks {box}.")

    def untick(self, seat: int, box: int) -> bool:
        return self.is_ticked(seat, box) and self._mark(seat, box, +1, "{name} unticks {box}.")

    def _mark(self, seat: int, box: int, change: int, words: str) -> bool:
        for member in self.team_of(seat):
            self.cells.add(self.place(member, box), change)
        if self.names:
            name = box_name(box, self.neutral)
            self.tell(words, seat, box=f"{'an' if name[0] == 'E' else 'a'} {name}")
        return True

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seats that share this one's sheet."""
        place = self.plan.places.each.get("_team")
        return (place and self.cells.get(place + seat)) or (seat,)

    def join(self, seat: int, other: int) -> None:
        team = tuple(sorted({*self.team_of(seat), *self.team_of(other)}))
        if team != self.team_of(seat):
            for member in team:
                self.cells.set(self.plan.places.each["_team"] + member, team)
                for box in self.rules.goals:
                    self.cells.set(self.place(member, box), self.cells.get(self.place(other, box)))
            if self.names:
                self.tell("{name} shares a sheet with {other}.", seat, other=self.names[other])

    # The log.

    def mark(self) -> object:
        return (
            self.position,
            self.would_win,
            self.moment == "before_scoring" and self.offered_boxes(),
        )

    def tell_matches(self, words: str) -> None:
        if self.names:
            self.tell(words, matches=matches_in_words(self.get("_matches")))
