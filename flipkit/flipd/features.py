"""What the expert bot notices about a move. Everything comes from its view, so it never peeks."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import comb

from flipkit.flipd._view import View
from flipkit.flipd.moves import Lucky, Move, Mystery, Play

Features = dict[str, float]


@lru_cache(maxsize=4096)
def numbers_that_play(top: int, beats: Callable[[int, int], bool], highest: int) -> list[int]:
    return [number for number in range(highest + 1) if beats(number, top)]


class Reading:
    """One player's reading of the table, shared by all the moves that they weigh up."""

    def __init__(self, view: View) -> None:
        self.view, self.seat, self.disc = view, view.seat, view.disc
        self.rules, self.flip_at = view.rules, view.rules.flip_at
        self.unseen, left, face_up = view.unseen, view.cards_left, view.face_up
        self.pool = sum(self.unseen.values())

        self.face_up = len(face_up[self.seat])
        self.mystery = view.mystery_sizes[self.seat]
        self.cards_left = left[self.seat]
        mine = Counter(view.hand + face_up[self.seat])
        self.numbers = {card: n for card, n in mine.items() if isinstance(card, int)}
        self.lucky = mine.total() - sum(self.numbers.values())

        rival = (self.seat + view.direction) % len(left)
        known = view.known[rival]
        self.rival_shows = Counter(known + face_up[rival])
        self.rival_hides = view.hand_sizes[rival] - len(known)
        self.rival_gambles = bool(view.mystery_sizes[rival]) and not face_up[rival]
        self.rival_steps = len(self.rival_shows) + self.rival_hides / 2 + view.mystery_sizes[rival]

    def features(self, move: Move) -> Features:
        if isinstance(move, Play):
            return self._play(move) if self.view.plays(move.number) else self._pickup(move)
        if isinstance(move, Mystery):
            return self._mystery()
        assert isinstance(move, Lucky), "targets are picked without weights"
        return self._lucky(move)

    def flips(self, play: Play) -> bool:
        return self._run_after(play) >= self.flip_at

    def rival_stuck(self, top: int) -> float:
        """The chance that the next player holds no number that plays on this top card."""
        fits = self._fits(top)
        if any(self.rival_shows[number] for number in fits):
            return 0.0
        return self._rival_draws(sum(self.unseen[number] for number in fits), fewer_than=1)

    def _play(self, play: Play) -> Features:
        number, count = play.number, play.hand + play.face_up
        clears, awkward = count == self.numbers[number], self._awkward(number)
        rest = [n for n in self.numbers if n != number or not clears]
        closing = 1 / (1 + len(rest) + self.mystery)
        flips = self.flips(play)
        found: Features = {
            "clears a number": clears,
            "clears an awkward number": clears * awkward,
            "clears, with Mystery cards open": clears * (self.mystery > 0 and not self.face_up),
            "cards shed": count / 4,
            "Face-Up cards shed": play.face_up,
            "unlocks Mystery cards": self.mystery > 0 and 0 < self.face_up == play.face_up,
            "awkwardness of the easiest card kept": min(map(self._awkward, rest), default=0.5),
            "breaks up a flipping set": self.numbers[number] >= self.flip_at and not flips,
            "flips": flips,
            "flips, near the end": flips * closing,
            "flips a big pile": flips * self._pile(),
        }
        return found if flips else found | self._left_on_top(play, rest, closing)

    def _left_on_top(self, play: Play, rest: list[int], closing: float) -> Features:
        number, awkward = play.number, self._awkward(play.number)
        stuck, fits = self.rival_stuck(number), self._fits(number)
        escapes = any(isinstance(card, str) for card in self.rival_shows)
        trapped = stuck * (not escapes) * (1 - awkward if self.rival_gambles else 1)
        follow_ups = sum(n in fits for n in rest)
        short = self.flip_at - self._run_after(play) - self.rival_shows[number]
        return {
            "awkward top": awkward,
            "awkward top, squared": awkward**2,
            "awkward top, on a lead": awkward * (not self.disc),
            "awkward top, for a gambler": awkward * self.rival_gambles,
            "awkward top, with the rival near the end": awkward / (1 + self.rival_steps),
            "rival stuck": stuck,
            "rival trapped": trapped,
            "rival trapped by a big pile": trapped * self._pile(number),
            "rival trapped near the end": trapped / (1 + self.rival_steps),
            "rival can flip": 1 - self._rival_draws(self.unseen[number], fewer_than=short),
            "no follow-up": (not follow_ups and not self.lucky) * (1 - stuck),
            "no follow-up, near the end": (not follow_ups) * closing * (1 - stuck),
            "no follow-up on a big pile": (not follow_ups) * (1 - stuck) * self._pile(number),
            "follow-ups": follow_ups / max(len(rest), 1),
        }

    def _pickup(self, play: Play) -> Features:
        return {
            "picks up": 1,
            "picks up a big pile": self._pile(),
            "picks up a Face-Up card": play.face_up,
            "picks up an awkward Face-Up card": play.face_up * self._awkward(play.number),
        }

    def _mystery(self) -> Features:
        fails = 1 - float(self.view.mystery_chance())
        return {
            "Mystery": 1,
            "Mystery on a lead": not self.disc,
            "Mystery fails": fails,
            "Mystery fails on a big pile": fails * self._pile(),
            "Mystery cards left": self.mystery / 4,
            "Mystery, with numbers in hand": min(len(self.numbers), 8) / 4,
            "Mystery, with a Lucky Card in hand": self.lucky > 0,
        }

    def _lucky(self, move: Lucky) -> Features:
        kind = move.name if move.name in ("free-flip", "sit-out", "turn-around") else "invented"
        stuck = self.rival_stuck(self.disc[-1]) if self.disc else 0
        return {
            kind: 1,
            f"{kind} on a lead": not self.disc,
            f"{kind} on an awkward top": self._awkward(self.disc[-1]) if self.disc else 0,
            f"{kind} with the rival stuck": stuck,
            f"{kind} near the end": 1 / (1 + len(self.numbers) + self.mystery),
            "Lucky Card from Face-Up": move.face_up,
            "Lucky Card unlocks Mystery cards": move.face_up and self.face_up == 1,
            "Lucky Card is spare": self.lucky > 1,
        }

    def _fits(self, top: int) -> list[int]:
        return numbers_that_play(top, self.rules.beats, self.rules.highest)

    def _awkward(self, number: int) -> float:
        """From 0 to 1, how many numbers play on this one: the 10 is the hardest to be rid of."""
        return len(self._fits(number)) / (self.rules.highest + 1)

    def _pile(self, *added: int) -> float:
        """A pile costs a turn for each different number in it."""
        return len({*self.disc, *added}) / 4

    def _run_after(self, play: Play) -> int:
        """How many of this number would then lie together on top of the pile."""
        run = play.hand + play.face_up
        for card in reversed(self.disc):
            if card != play.number:
                break
            run += 1
        return run

    def _rival_draws(self, wanted: int, fewer_than: int) -> float:
        """The chance that the next player's secret cards hold fewer than so many wanted ones."""
        hidden, others = self.rival_hides, self.pool - wanted
        counts = range(min(fewer_than, hidden + 1))
        ways = sum(comb(wanted, k) * comb(others, hidden - k) for k in counts)
        return ways / comb(self.pool, hidden)
