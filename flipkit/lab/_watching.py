"""Watching one bot play itself, and noting what each game was like."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any

from flipkit.game import LOST, Bot, State
from flipkit.playing.jobs import Job
from flipkit.playing.play import play, play_from
from flipkit.playing.record import Record
from flipkit.playing.series import parts_of_a_win
from flipkit.playing.tally import STALLS_LISTED, Sums, Tally
from flipkit.seeds import derive
from flipkit.story import Story

QUARTERS = 4

Trial = tuple[Hashable, int, int]
"""What one game adds to a total: the total's name, an amount, and what it is out of."""


@dataclass(frozen=True)
class Watch(Job):
    """Every game has a fresh deal, since swapping a bot with itself would change nothing."""

    players: int
    chosen_bot: Bot | None

    at_once = 1000

    @cached_property
    def bot(self) -> Bot:
        return self.chosen_bot or self.rules._usual_bot_for(self.players)

    def play(self, game: int) -> Record:
        return play(self.rules, [self.bot] * self.players, self._seed_of(game), self.max_moves)

    def _story(self, game: int) -> Story:
        seed = self._seed_of(game)
        start = self.rules.start(self.players, seed)
        notes = Notes(start)
        record = play_from(start, [self.bot] * self.players, seed, self.max_moves, notes.take)
        return notes.story(record._won_by)

    def _seed_of(self, game: int) -> int:
        return derive(self.seed, "game", game)

    def _bots(self) -> Sequence[Bot]:
        return [self.bot]

    def _worth_a_batch(self) -> bool:
        return self.chosen_bot is None or super()._worth_a_batch()  # a game's own bot is ready

    def _tally(self, games: range, batch: Any) -> Tally:
        if batch:
            seeds = [self._seed_of(game) for game in games]
            stories = self.rules._stories(batch, seeds, self.players, self.max_moves)
        else:
            stories = map(self._story, games)
        trials: dict[Hashable, list[tuple[int, int]]] = defaultdict(list)
        stalls = []
        for game, story in zip(games, stories, strict=True):
            trials["stalls"].append((int(not story.winners), 1))
            if not story.winners:
                stalls.append(game)
                continue
            for key, amount, out_of in _trials(story, self.players):
                trials[key].append((amount, out_of))
        sums = {key: Sums.of(each) for key, each in trials.items()}
        counts = {key: _counted(trials[key]) for key in _CHARTED if key in trials}
        return Tally(len(games), sums, counts, tuple(stalls[:STALLS_LISTED]))


_CHARTED = ("turns", "moves", "choices", "waiting", "lead_changes", "settled")


def _counted(trials: list[tuple[int, int]]) -> Counter[int]:
    return Counter([round(amount / out_of) for amount, out_of in trials])


class Notes:
    """A game's story, taken down as it is played."""

    def __init__(self, start: State) -> None:
        self.movers: list[int] = []
        self.standings = [start.standing()]
        self.moves = self.choices = 0

    def take(self, seat: int, choices: int | None, standing: Sequence[float] | None) -> None:
        if choices is not None:
            self.moves += 1
            self.choices += choices
        if standing is not None:
            self.movers.append(seat)
            self.standings.append(standing)

    def story(self, winners: tuple[int, ...]) -> Story:
        if not winners:
            return Story()
        return Story(winners, self.movers, self.standings, self.moves, self.choices - self.moves)


def _trials(story: Story, players: int) -> Iterator[Trial]:
    turns = len(story.movers)
    yield "turns", turns, 1
    yield "moves", story.moves, 1
    if players == 1:
        yield "lost", int(story.winners == LOST), 1
    if not turns:  # the deal itself was a win
        return
    yield "choices", turns + story.alternatives, turns
    scored = len(story.standings[0]) > 0
    if scored:
        yield from _wasted(story)
    if players > 1:
        parts = parts_of_a_win(players)
        for seat in range(players):
            yield ("seat", seat), (seat in story.winners) * parts // len(story.winners), parts
        yield "waiting", _longest_wait(story.movers, players), 1
        if scored:
            yield from _lead(story, players)


def _wasted(story: Story) -> Iterator[Trial]:
    steps = zip(story.movers, story.standings, story.standings[1:], strict=False)
    wasted = [1 if after[seat] <= before[seat] else 0 for seat, before, after in steps]
    yield "wasted", sum(wasted), len(wasted)
    for quarter in range(QUARTERS):
        part = wasted[quarter * len(wasted) // QUARTERS : (quarter + 1) * len(wasted) // QUARTERS]
        yield ("wasted", quarter), sum(part), len(part)


def _longest_wait(movers: Sequence[int], players: int) -> int:
    """The most turns in a row that any one player watches."""
    latest, longest = [-1] * players, 0
    for turn, seat in enumerate(movers):
        if turn - latest[seat] > longest:
            longest = turn - latest[seat]
        latest[seat] = turn
    return max(longest, len(movers) - min(latest)) - 1


def _lead(story: Story, players: int) -> Iterator[Trial]:
    """The lead is read after each whole round, or whoever moved last would seem to have it."""
    turns, winners = len(story.movers), set(story.winners)
    rounds = story.standings[:turns:players]
    leaders = [*map(_leaders, rounds), winners]

    alone = [ahead for ahead in leaders if len(ahead) == 1]
    yield "lead_changes", sum(map(set.__ne__, alone, alone[1:])), 1

    settled = len(rounds)
    while settled and len(winners) == 1 and leaders[settled - 1] == winners:
        settled -= 1
    yield "settled", round(100 * min(settled * players, turns) / turns), 1

    halfway = len(rounds) // 2
    scores = sorted(set(rounds[halfway]))
    if len(scores) > 1:
        comeback = int(not winners <= leaders[halfway])
        yield "comebacks", comeback, 1
        yield ("comebacks", _rounded_gap(scores[-1] - scores[-2])), comeback, 1


def _leaders(standing: Sequence[float]) -> set[int]:
    scores = [*standing]
    best = max(scores)
    if scores.count(best) == 1:  # the usual case, kept quick
        return {scores.index(best)}
    return {seat for seat, score in enumerate(scores) if score == best}


def _rounded_gap(gap: float) -> int:
    """To two figures, so that there are never many different gaps to count."""
    return int(float(f"{ceil(gap):.2g}"))
