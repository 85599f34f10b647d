"""FLIP'D puzzles: one move wins wherever the hidden cards are, and each of the others can lose."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, product
from math import perm, prod
from random import Random

from flipkit import flipd
from flipkit.flipd import Lucky, Mystery, Play, State, Target, View
from flipkit.flipd.moves import Card, Move
from flipkit.probability.formats import percent
from flipkit.puzzles._proof import is_sure, winning_line, wins_with
from flipkit.puzzles._puzzle import Explanation, Line, pick
from flipkit.stepping import Steps
from flipkit.words import count_of, listed

RULES = flipd.Rules(face_up=1, mystery=1)  # a short deal, whose endings are small enough to prove
YOU, RIVAL = 0, 1
_RIVAL = "Robin"
_TITLES = {card.name: card.title for card in RULES.lucky}
_NUMBERS = range(RULES.highest + 1)

# The places where a card can be hidden.
_YOUR_MYSTERY = "your Mystery card"
_THEIR_MYSTERY = f"{_RIVAL}'s Mystery card"
_THEIR_HAND = f"the card in {_RIVAL}'s hand"

Hidden = tuple[Card, ...]
"""A card for each of an ending's `places`."""
Makings = tuple[tuple[Card, ...], tuple[int, ...], int]
"""Your hand, the Disc, and their Face-Up card."""


@dataclass(frozen=True)
class Ending:
    """A `Puzzle`, if it `is_worth_asking`. It holds only what you can see."""

    hand: tuple[Card, ...]
    disc: tuple[int, ...]
    their_face_up: int
    places: tuple[str, ...]

    others = (_RIVAL,)
    task = f"Which move makes sure that you go out before {_RIVAL}, whatever the hidden cards are?"

    def world(self, hidden: Hidden) -> State:
        at = {place: [card] for place, card in zip(self.places, hidden, strict=True)}
        return flipd.position(
            hands=[self.hand, at.get(_THEIR_HAND, [])],
            face_up=[[], [self.their_face_up]],
            mystery=[at.get(_YOUR_MYSTERY, []), at.get(_THEIR_MYSTERY, [])],
            disc=self.disc,
            rules=RULES,
            last_mover=RIVAL,
        )

    @cached_property
    def setting(self) -> Line:
        return Line(self.world((0,) * len(self.places)))  # any will do, since they look alike

    @cached_property
    def view(self) -> View:
        view: View = self.setting.start.view(YOU)
        return view

    @property
    def lesson(self) -> int:
        return 10 if _YOUR_MYSTERY in self.places else 11

    @cached_property
    def obvious(self) -> Move:
        return flipd.bots.greedy(self.view, Random(0))

    @cached_property
    def best(self) -> tuple[Move, ...]:
        """The one sure move, or nothing if there isn't exactly one."""
        # A move that fails in one world fails, and that is far quicker to find out.
        hopeful = list(self.view.moves)
        for card in (0, RULES.highest, flipd.FREE_FLIP.name, self.their_face_up):
            world = self.world((card,) * len(self.places))
            if not card and wins_with(self.obvious, [world], YOU):
                return ()
            hopeful = [move for move in hopeful if wins_with(move, [world], YOU)]
            if not hopeful:
                return ()
        is_proved = len(hopeful) == 1 and wins_with(hopeful[0], self._worlds, YOU)
        return tuple(hopeful) if is_proved else ()

    def is_worth_asking(self) -> bool:
        obvious, moves = self.obvious, self.view.moves
        if len(moves) < 3 or not (isinstance(obvious, Play) and self.view.plays(obvious.number)):
            return False
        if max(Counter(self.hand).values()) >= RULES.flip_at:
            return False  # nobody would miss that flip
        others = (move for move in moves if move not in self.best)
        return bool(self.best) and all(any(self._losing(move)) for move in others)

    def judge(self, move: Move, neutral: bool = False) -> Explanation:
        losing = list(self._losing(move))
        hidden = min(losing, key=lambda cards: (_oddness(cards), len(set(cards)) == 1))
        world = self.world(hidden)
        line = Line(world, winning_line(world, [world], RIVAL, move))
        chance = sum(map(self._chance, losing))
        risk = f"If you {_doing(move, self.view)}, {_RIVAL} can beat you"
        if chance == 1:
            risk += ", whatever the hidden cards are."
        else:
            risk += f". The chance that the hidden cards allow it is at least {percent(chance)}."
        return Explanation([risk, self._suppose(hidden)], line=line, steps=_steps(line))

    def explain(self, neutral: bool = False) -> Explanation:
        hidden = max(self._hidden, key=lambda cards: (-_oddness(cards), self._is_awkward(cards)))
        world = self.world(hidden)
        line = Line(world, winning_line(world, self._worlds, YOU, self.best[0]))
        words = [
            " ".join([_sentence(_doing(self.best[0], self.view)), *self._why(line)]),
            f"It is tempting to {_doing(self.obvious, self.view)}, but {self._why_not()}.",
            f"The right move wins against every reply, in {self._ways()}. {self._suppose(hidden)}",
        ]
        return Explanation(words, line=line, steps=_steps(line))

    @cached_property
    def _hidden(self) -> list[Hidden]:
        every = product(self.view.unseen, repeat=len(self.places))
        return [hidden for hidden in every if self._chance(hidden)]

    @cached_property
    def _worlds(self) -> list[State]:
        return [self.world(hidden) for hidden in self._hidden]

    @cached_property
    def _unseen(self) -> dict[Card, int]:
        return self.view.unseen

    def _chance(self, hidden: Hidden) -> Fraction:
        """If each unseen card is as likely as any other."""
        ways = prod(perm(self._unseen[card], copies) for card, copies in Counter(hidden).items())
        return Fraction(ways, perm(sum(self._unseen.values()), len(hidden)))

    def _losing(self, move: Move) -> Iterator[Hidden]:
        """Hidden cards with which this move loses by force, even if you are then shown them."""
        for hidden, world in zip(self._hidden, self._worlds, strict=True):
            if is_sure([world.apply(move)], RIVAL):
                yield hidden

    def _is_awkward(self, hidden: Hidden) -> int:
        """A high card is hard for you to play, and a low one is easy for them."""
        signs = (1 if place == _YOUR_MYSTERY else -1 for place in self.places)
        return sum(s * card for s, card in zip(signs, hidden, strict=True) if isinstance(card, int))

    def _why(self, line: Line) -> list[str]:
        states = _states(line)
        reasons = []
        best, theirs = self.best[0], f"{_RIVAL}'s Face-Up {self.their_face_up}"
        if isinstance(best, Mystery):
            reasons.append("It looks risky, but you can win whatever it turns out to be.")
        elif states[1].player == RIVAL and not states[1].view(YOU).plays(self.their_face_up):
            reasons.append(f"That blocks {theirs}, which is too high to play on it.")
        elif isinstance(best, Play) and best.number == self.their_face_up:
            reasons.append(f"If {theirs} goes on top, it is you who can make the flip.")
        elif states[1].player == YOU and not states[1].view(YOU).disc:
            reasons.append("That flips the Disc, so you can lead with any number.")
        elif states[1].player == RIVAL:
            reasons.append(f"That makes {_RIVAL} move, and keeps your other cards for the reply.")
        for state, move in zip(states, line.moves, strict=False):
            view = state.view(YOU)
            is_yours = isinstance(move, Mystery) and state.player == YOU
            if is_yours and self.view.mystery_chance() < view.mystery_chance() == 1:
                where = (
                    f"the Disc shows {_card(view.disc[-1])}" if view.disc else "the Disc is empty"
                )
                now = percent(self.view.mystery_chance())
                reasons.append(
                    f"Your Mystery card isn't safe yet: its chance of playing is {now}. "
                    f"Save it until {where}, when any card plays."
                )
        return reasons

    def _why_not(self) -> str:
        after = self.setting.start.apply(self.obvious)
        theirs = Play(self.their_face_up, face_up=1)
        if after.player == RIVAL and after.view(YOU).plays(theirs.number):
            if after.apply(theirs).player == RIVAL:
                return (
                    f"then {_RIVAL}'s {theirs.number} can flip the Disc, and {_RIVAL} leads again"
                )
            return f"then {_RIVAL}'s {theirs.number} can play, which unlocks the Mystery card"
        return f"that gives {_RIVAL} the time to go out first"

    def _ways(self) -> str:
        cards = "card" if len(self.places) == 1 else "cards"
        return f"all {count_of(len(self._hidden), 'way')} that the hidden {cards} could turn out"

    def _suppose(self, hidden: Hidden) -> str:
        told = (f"{place} is {_card(c)}" for place, c in zip(self.places, hidden, strict=True))
        return f"Suppose that {listed(told)}:"


def search(rng: Random) -> Steps[Ending]:
    """Choose a kind of ending, then deal that kind until one has a single sure move."""
    deal, places = pick(rng, _KINDS)
    while True:
        hand, disc, their_face_up = deal(rng)
        ending = Ending((*hand, *_extras(rng)), disc, their_face_up, places)
        if ending.is_worth_asking():
            return ending
        yield


# Hardly any ending dealt blindly is a puzzle, so each of these deals the makings of one.


def _a_block(rng: Random) -> Makings:
    """You can play a high number, or one that is too low for their Face-Up card."""
    low = pick(rng, _NUMBERS[:-1])
    high, theirs = pick(rng, _NUMBERS[low + 1 :]), pick(rng, _NUMBERS[low + 1 :])
    disc = (pick(rng, _NUMBERS[high:]),) * pick(rng, (1, 2))
    return _some(rng, low) + _some(rng, high), disc, theirs


def _a_bait(rng: Random) -> Makings:
    """If you play all that you have of one number, their Face-Up card flips the Disc."""
    number, in_disc = pick(rng, _NUMBERS[:-1]), pick(rng, (0, 1))
    disc = (pick(rng, _NUMBERS[number + 1 :]),) + (number,) * in_disc
    return (number,) * (RULES.flip_at - 1 - in_disc), disc, number


def _extras(rng: Random) -> tuple[Card, ...]:
    numbers = [pick(rng, _NUMBERS) for _ in range(pick(rng, (0, 1, 1, 2)))]
    lucky = (pick(rng, list(_TITLES)),) * pick(rng, (0, 1))
    return (*(card for number in numbers for card in _some(rng, number)), *lucky)


def _some(rng: Random, number: int) -> tuple[Card, ...]:
    return (number,) * pick(rng, (1, 1, 2))


_KINDS = (
    (_a_block, (_THEIR_MYSTERY,)),
    (_a_block, (_THEIR_MYSTERY,)),  # twice, or else the answer is too often a Lucky Card
    (_a_bait, (_THEIR_MYSTERY,)),
    (_a_bait, (_YOUR_MYSTERY, _THEIR_MYSTERY)),
    (_a_bait, (_THEIR_MYSTERY, _THEIR_HAND)),
)


def _states(line: Line) -> list[State]:
    return list(accumulate(line.moves, State.apply, initial=line.start))


def _steps(line: Line) -> list[str]:
    """A sentence for each card or set that is played. With two players, a Target is no choice."""
    states = _states(line)
    return [
        _step(state, move, after)
        for state, move, after in zip(states, line.moves, states[1:], strict=False)
        if not isinstance(move, Target)
    ]


def _step(state: State, move: Move, after: State) -> str:
    seat, view = state.player, state.view(state.player)
    who, s = ("You", "") if seat == YOU else (_RIVAL, "s")
    did = f"turn{s} over the Mystery card" if isinstance(move, Mystery) else f"play{s} {_set(move)}"
    if after.winners:
        return f"{who} {did}, and win{s}."
    if after.view(seat).cards_left[seat] > view.cards_left[seat]:
        return f"{who} {did}, which is too high, and pick{s} up the pile."
    if after.view(seat).aiming:
        return f"{who} {did}, so {_RIVAL + ' misses' if seat == YOU else 'you miss'} a turn."
    if after.player == seat and not after.view(seat).disc:
        return f"{who} {did}. The Disc flips, and {who if s else 'you'} lead{s} again."
    return f"{who} {did}."


def _doing(move: Move, view: View) -> str:
    if isinstance(move, Mystery):
        return "turn over your Mystery card now"
    is_some = isinstance(move, Play) and move.hand < view.hand.count(move.number)
    return f"play {'just ' if is_some else ''}{_set(move)}"


def _set(move: Move) -> str:
    if isinstance(move, Lucky):
        return _TITLES[move.name]
    assert isinstance(move, Play)
    count = move.hand + move.face_up
    few = ("two", "three", "four", "five", "six")
    return _card(move.number) if count == 1 else f"{few[count - 2]} {move.number}s"


def _card(card: Card) -> str:
    return _TITLES[card] if isinstance(card, str) else f"{'an' if card == 8 else 'a'} {card}"


def _oddness(hidden: Hidden) -> int:
    """An example is easier to follow without Lucky Cards."""
    return sum(isinstance(card, str) for card in hidden)


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."
