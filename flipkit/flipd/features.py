"""What the expert bot notices about a move. Everything comes from its view, so it never peeks.

A move's score is a sum: each feature of the move, times that feature's weight in `w`.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import comb

from flipkit.flipd._view import View
from flipkit.flipd.moves import Lucky, Move, Mystery, Play
from flipkit.flipd.weights import WEIGHTS

Weights = Mapping[str, float]


@lru_cache(maxsize=512)
def numbers_that_play(top: int, beats: Callable[[int, int], bool], highest: int) -> frozenset[int]:
    return frozenset(number for number in range(highest + 1) if beats(number, top))


@lru_cache(maxsize=1024)
def chance_of_fewer(than: int, wanted: int, drawn: int, pool: int) -> float:
    """That so many cards, drawn from a pool, hold fewer than a number of its wanted ones."""
    ways = 0
    for held in range(min(than, drawn + 1)):
        ways += comb(wanted, held) * comb(pool - wanted, drawn - held)
    return ways / comb(pool, drawn)


class Reading:
    """One player's reading of the table, shared by all the moves that they weigh up."""

    def __init__(self, view: View) -> None:
        seat, rules, left, face_up = view.seat, view.rules, view.cards_left, view.face_up
        self.view, self.disc, self.flip_at = view, view.disc, rules.flip_at
        self.beats, self.highest = rules.beats, rules.highest
        self.in_pile = set(self.disc)  # a pile costs a turn for each different number in it
        self.top = self.disc[-1] if self.disc else None
        self.run = 0  # how many of the top number lie together
        while self.run < len(self.disc) and self.disc[-1 - self.run] == self.top:
            self.run += 1
        self.unseen = view.unseen
        self.pool = sum(self.unseen.values())

        self.face_up = face_up[seat]
        self.mystery = view.mystery_sizes[seat]
        self.cards_left = left[seat]
        self.lucky = 0
        self.numbers: dict[int, int] = {}  # how many there are of each
        self.fits: dict[int, frozenset[int]] = {}  # the numbers that play on each
        self.awkward: dict[int, float] = {}  # those as a share: the 10 is the hardest to be rid of
        for card in view.hand + self.face_up:
            if card in self.numbers:
                self.numbers[card] += 1
            elif isinstance(card, int):
                self.numbers[card] = 1
                self.fits[card] = fits = numbers_that_play(card, self.beats, self.highest)
                self.awkward[card] = len(fits) / (self.highest + 1)
            else:
                self.lucky += 1
        self.kinds = set(self.numbers)
        self.easiest = [*sorted(self.awkward.values()), 0.5]

        rival = (seat + view.direction) % len(left)
        mystery = view.mystery_sizes[rival]
        self.rival_shows = view.known[rival] + face_up[rival]
        self.rival_kinds = set(self.rival_shows)
        self.rival_hides = left[rival] - len(self.rival_shows) - mystery
        self.rival_escapes = str in map(type, self.rival_kinds)  # with a Lucky Card
        self.rival_gambles = mystery > 0 and not face_up[rival]
        self.rival_steps = len(self.rival_kinds) + self.rival_hides / 2 + mystery

    def score(self, move: Move, w: Weights = WEIGHTS) -> float:
        if isinstance(move, Play):
            return self._play(move, w) if self.view.plays(move.number) else self._pickup(move, w)
        if isinstance(move, Lucky):
            return self._lucky(move, w)
        return self._mystery(w) if isinstance(move, Mystery) else 0

    def flips(self, play: Play) -> bool:
        run = self.run if play.number == self.top else 0
        return run + play.hand + play.face_up >= self.flip_at

    def rival_stuck(self, top: int) -> float:
        """The chance that the next player holds no number that plays on this top card."""
        fits = self.fits[top] if top in self.fits else self._fits(top)
        if not self.rival_kinds.isdisjoint(fits):
            return 0.0
        wanted = 0
        for number in fits:
            wanted += self.unseen[number]
        return chance_of_fewer(1, wanted, self.rival_hides, self.pool)

    def _play(self, play: Play, w: Weights) -> float:
        number, face_up = play.number, play.face_up
        count, held, awkward = play.hand + face_up, self.numbers[number], self.awkward[number]
        clears, run = count == held, count + (self.run if number == self.top else 0)
        closing = 1 / (1 + len(self.numbers) - clears + self.mystery)
        easiest_kept = self.easiest[1 if clears and awkward == self.easiest[0] else 0]

        score = 0.0
        if clears:
            score += w["clears a number"] + w["clears an awkward number"] * awkward
            if self.mystery and not self.face_up:
                score += w["clears, with Mystery cards open"]
        score += w["cards shed"] * (count / 4)
        if face_up:
            score += w["Face-Up cards shed"] * face_up
            if self.mystery and face_up == len(self.face_up):
                score += w["unlocks Mystery cards"]
        score += w["awkwardness of the easiest card kept"] * easiest_kept
        if run >= self.flip_at:
            score += w["flips"] + w["flips, near the end"] * closing
            return score + w["flips a big pile"] * (len(self.in_pile) / 4)
        if held >= self.flip_at:
            score += w["breaks up a flipping set"]
        score += w["rival can flip"] * self._rival_can_add(number, self.flip_at - run)
        return score + self._left_on_top(number, clears, closing, w)

    def _left_on_top(self, number: int, clears: bool, closing: float, w: Weights) -> float:
        awkward, stuck = self.awkward[number], self.rival_stuck(number)
        pile = (len(self.in_pile) + (number not in self.in_pile)) / 4

        score = w["awkward top"] + w["awkward top, squared"] * awkward
        score += w["awkward top, with the rival near the end"] / (1 + self.rival_steps)
        if not self.disc:
            score += w["awkward top, on a lead"]
        if self.rival_gambles:
            score += w["awkward top, for a gambler"]
        score *= awkward

        if stuck:
            score += w["rival stuck"] * stuck
        if stuck and not self.rival_escapes:
            trapped = stuck * (1 - awkward) if self.rival_gambles else stuck
            score += trapped * (w["rival trapped"] + w["rival trapped by a big pile"] * pile)
            score += trapped * w["rival trapped near the end"] / (1 + self.rival_steps)

        fits = self.fits[number]
        follow_ups = len(self.kinds & fits) - (clears and number in fits)
        if follow_ups:
            return score + w["follow-ups"] * (follow_ups / (len(self.numbers) - clears))
        return score + (1 - stuck) * (
            w["no follow-up"] * (not self.lucky)
            + w["no follow-up, near the end"] * closing
            + w["no follow-up on a big pile"] * pile
        )

    def _pickup(self, play: Play, w: Weights) -> float:
        return (
            w["picks up"]
            + w["picks up a big pile"] * (len(self.in_pile) / 4)
            + w["picks up a Face-Up card"] * play.face_up
            + w["picks up an awkward Face-Up card"] * play.face_up * self.awkward[play.number]
        )

    def _mystery(self, w: Weights) -> float:
        fails = 1 - float(self.view.mystery_chance())
        return (
            w["Mystery"]
            + w["Mystery on a lead"] * (not self.disc)
            + w["Mystery fails"] * fails
            + w["Mystery fails on a big pile"] * (fails * len(self.in_pile) / 4)
            + w["Mystery cards left"] * (self.mystery / 4)
            + w["Mystery, with numbers in hand"] * (min(len(self.numbers), 8) / 4)
            + w["Mystery, with a Lucky Card in hand"] * (self.lucky > 0)
        )

    def _lucky(self, move: Lucky, w: Weights) -> float:
        kind = move.name if move.name in ("free-flip", "sit-out", "turn-around") else "invented"
        score = w[kind] + w[f"{kind} near the end"] / (1 + len(self.numbers) + self.mystery)
        if self.disc:
            awkward = len(self._fits(self.disc[-1])) / (self.highest + 1)
            score += w[f"{kind} on an awkward top"] * awkward
            score += w[f"{kind} with the rival stuck"] * self.rival_stuck(self.disc[-1])
        else:
            score += w[f"{kind} on a lead"]
        if move.face_up:
            score += w["Lucky Card from Face-Up"]
            if len(self.face_up) == 1:
                score += w["Lucky Card unlocks Mystery cards"]
        if self.lucky > 1:
            score += w["Lucky Card is spare"]
        return score

    def _fits(self, top: int) -> frozenset[int]:
        return numbers_that_play(top, self.beats, self.highest)

    def _rival_can_add(self, number: int, needed: int) -> float:
        """The chance that the next player holds at least so many of this number."""
        if number in self.rival_kinds:
            needed -= self.rival_shows.count(number)
        if needed > self.rival_hides:
            return 0.0
        return 1 - chance_of_fewer(needed, self.unseen[number], self.rival_hides, self.pool)
