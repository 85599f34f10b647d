"""What a house rule for Flip Seven can look at and do, and the moments at which it can act."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from flipkit.errors import RulesError
from flipkit.flipseven.coins import tosses
from flipkit.flipseven.moves import Call, Move, Reflip
from flipkit.settings import check_whole, whole
from flipkit.turns import turn as any_game
from flipkit.turns.rule import Moment
from flipkit.words import count_of

GAME = "flipkit.flipseven"

_each_turn = partial(Moment, GAME, every_turn=True)

before_game = Moment(GAME, "before_game", "once for each player, before the first turn.")
before_turn = _each_turn("before_turn", "before the call. It may set turn.reflips or turn.coins.")
before_move = _each_turn("before_move", "before a call, a keep or a reflip, which it may forbid.")
after_throw = _each_turn("after_throw", "whenever coins land. It may change turn.matches.")
before_scoring = _each_turn("before_scoring", "on the final coins. It may change turn.boxes.")
after_scoring = _each_turn("after_scoring", "after the tick, or the lack of one: turn.ticked.")
after_turn = _each_turn("after_turn", "as the turn passes on, after any extra goes.")
at_end = Moment(GAME, "at_end", "when a full sheet is about to end the game.")


class _Needs(dict[int, int]):
    def __setitem__(self, box: int, left: int) -> None:  # or the sheet would silently stay as it is
        raise RulesError("turn.needs is only a copy. Use turn.tick(box) or turn.untick(box).")


class Turn(any_game.Turn):
    """A turn of Flip Seven. A box is known by its count of matches, so 2 is a Double."""

    __slots__ = ()

    # The coins.

    @property
    def call(self) -> str | None:
        """ "heads" or "tails", or None before the call."""
        self._notice("call")
        move = self._step.move
        side: str | None = move.side if isinstance(move, Call) else self._step.get("_call")
        return side

    @call.setter
    def call(self, side: str) -> None:
        self._only_in("turn.call can be changed", "before_turn", "after_throw", "before_scoring")
        step, was = self._step, self.call
        if side not in ("heads", "tails") or self.sides > 2:
            raise RulesError(
                f'The call can\'t become {side!r}. With coins, use "heads" or "tails".'
            )
        step.set("_call", side)
        step.tell("{name}'s call is {side}.", side=side)
        if side != was and step.moment != "before_turn":
            self.matches = self.misses

    @property
    def coins(self) -> int:
        """How many coins are thrown. It can be changed before the turn."""
        return int(self._step.get("_coins"))

    @coins.setter
    def coins(self, coins: int) -> None:
        self._set_up("coins", check_whole("turn.coins", coins, 1, 20))

    @property
    def sides(self) -> int:
        """2 for coins. Make it more before the turn, and dice are thrown, with a face called."""
        return int(self._step.get("_sides"))

    @sides.setter
    def sides(self, sides: int) -> None:
        self._set_up("sides", check_whole("turn.sides", sides, 2, 20))

    @property
    def matches(self) -> int:
        """How many coins match the call. Changing it turns coins over, as far as there are any."""
        return int(self._step.get("_matches"))

    @matches.setter
    def matches(self, matches: int) -> None:
        self._only_in("turn.matches can be changed", "after_throw", "before_scoring")
        self._step.land(min(max(check_whole("turn.matches", matches, None), 0), self.coins))
        self._step.tell_matches("{name} now has {matches}.")

    @property
    def misses(self) -> int:
        return int(self._step.get("_misses"))

    def rethrow(self, matches: int = 0, misses: int = 0) -> None:
        """Throw again up to this many coins that match, and that miss. It costs no reflip."""
        self._only_in("turn.rethrow works", "after_throw", "before_scoring")
        matches = min(check_whole("matches", matches, 0), self.matches)
        count = matches + min(check_whole("misses", misses, 0), self.misses)
        if count:
            chance = self._step.chance_of_heads()
            if self.sides == 2 and self.rules.p_heads != 0.5 and self.call == "tails":
                chance = 1 - chance
            chances = {toss.heads: p for toss, p in tosses(count, chance).items()}
            words = f"Of {count} thrown again, {{what}} matched."
            self.matches += self._luck("chance", chances, words) - matches

    @property
    def reflips(self) -> int:
        """How many reflips are left in this turn. It can be changed."""
        return int(self._step.get("_reflips"))

    @reflips.setter
    def reflips(self, reflips: int) -> None:
        self._only_in("turn.reflips can be changed", "before_turn", "before_move", "after_throw")
        self._step.set("_reflips", max(check_whole("turn.reflips", reflips, None, 100), 0))
        self._step.tell("{name} has {left} left.", left=count_of(self.reflips, "reflip"))

    @property
    def reflipped(self) -> bool:
        """Has the player reflipped in this turn?"""
        return bool(self._step.get("_reflipped"))

    @property
    def move(self) -> Move:
        """The Call, Keep or Reflip that the player is about to make."""
        self._only_in("turn.move is known", "before_move")
        if isinstance(self._step.move, Call):
            self._notice("call")
        move: Move = self._step.move
        return move

    @property
    def reflipping(self) -> int:
        """How many coins the player is about to reflip: 0 for a call or a keep."""
        self._only_in("turn.reflipping is known", "before_move")
        move = self._step.move
        return move.matches + move.misses if isinstance(move, Reflip) else 0

    # The sheet.

    @property
    def open_boxes(self) -> list[int]:
        """The counts that still need a tick, from low to high."""
        return [box for box in self.rules.goals if self._step.is_open(self._me, box)]

    @property
    def ticked_boxes(self) -> list[int]:
        """The counts that have at least one tick, from low to high."""
        return [box for box in self.rules.goals if self._step.is_ticked(self._me, box)]

    @property
    def boxes_left(self) -> int:
        return sum(self.needs.values())

    @property
    def needs(self) -> dict[int, int]:
        """The ticks that each count still needs. Setting it rewrites the sheet."""
        step = self._step
        return _Needs({box: step.cells.get(step.place(self._me, box)) for box in self.rules.goals})

    @needs.setter
    def needs(self, needs: Mapping[int, int]) -> None:
        for box, most in self.rules.goals.items():
            left = check_whole(f"needs[{box}]", needs.get(box, 0), 0, most)
            for seat in self._step.team_of(self._me):
                self._step.cells.set(self._step.place(seat, box), left)
        self._step.tell("{name} has a new sheet.", self._me)

    def share_sheet(self, seat: int) -> None:
        """Join a seat's team: from now on, a tick for one of them is a tick for all."""
        self._only_in("turn.share_sheet works", "before_game")
        self._notice("others")
        self._step.join(self._me, self._seat(seat))

    @property
    def boxes(self) -> list[int]:
        """The boxes that these coins may tick. If several are open, the player chooses one."""
        self._only_in("turn.boxes is known", "before_scoring")
        if self._step.boxes is None:
            self._step.boxes = [self.matches]
        boxes: list[int] = self._step.boxes
        return boxes

    @boxes.setter
    def boxes(self, boxes: Iterable[int]) -> None:
        self._only_in("turn.boxes can be changed", "before_scoring")
        if not isinstance(boxes, Iterable):
            raise RulesError(f"turn.boxes is a list. Write turn.boxes = [{boxes!r}].")
        self._step.boxes = [_box(box) for box in boxes]
        self._step.widened += ((self._step.script.title, {*self._step.boxes}),)

    @property
    def ticked(self) -> int | None:
        """The box that these coins ticked, or None."""
        self._only_in("turn.ticked is known", "after_scoring", "after_turn", "at_end")
        box: int | None = self._step.ticked
        return box

    def tick(self, box: int) -> bool:
        """Tick a box if it is open. Gives whether it was."""
        return bool(self._step.tick(self._me, _box(box)))

    def untick(self, box: int) -> bool:
        """Rub out a tick if there is one. Gives whether there was."""
        return bool(self._step.untick(self._me, _box(box)))

    def pick_box(self, boxes: Iterable[int], ask: str = "Pick a box") -> int:
        """Let the player pick one of these boxes. With none to pick from, the rule stops here."""
        return int(self._choose("box", tuple(sorted(map(_box, boxes))), ask))

    # The end.

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that are about to win."""
        self._only_in("turn.winners is known", "at_end")
        self._notice("others")
        seats: tuple[int, ...] = self._step.would_win
        return seats

    def carry_on(self) -> None:
        """Don't let a full sheet end the game."""
        self._only_in("turn.carry_on works", "at_end")
        self._step.would_win = ()

    def _set_up(self, name: str, value: int) -> None:
        self._only_in(f"turn.{name} can be changed", "before_turn")
        self._step.set(f"_{name}", value)


def _box(box: Any) -> int:
    if (count := whole(box)) is None:
        raise RulesError(f"{box!r} is not a box. Use its count of matches, such as 2 for a Double.")
    return count
