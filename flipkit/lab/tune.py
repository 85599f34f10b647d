"""Searching for rules that meet a brief: try many briefly, the best for longer, then confirm."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from itertools import islice, product
from math import prod
from random import Random
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.game import Bot, Rules
from flipkit.lab._goals import Goal
from flipkit.lab._ranges import Ranges, Setting
from flipkit.lab._study import MAX_MOVES, Findings, Study, conduct
from flipkit.lab._tuning import Finalist, Tuning, distance
from flipkit.lab.brief import Brief
from flipkit.lab.measures import MEASURES
from flipkit.lab.playtest import Playtest
from flipkit.playing.play import check_rules_value
from flipkit.playing.running import Workers
from flipkit.playing.simulate import check_sizes
from flipkit.playing.stepwise import Stepwise
from flipkit.seeds import derive, settle, stream
from flipkit.settings import USUAL_TABLE

_FIRST_LOOK = 32  # settings
_ROUNDS = (
    # (best settings kept, their untried neighbours added, games as a share of a finalist's)
    (_FIRST_LOOK, 0, 1 / 60),
    (6, 10, 1 / 25),
    (5, 3, 1 / 8),
    (3, 0, 1),
)
_FEWEST_GAMES = 10
_MOST_DRAWS = 1000


@Stepwise
def tune(
    rules: Rules,
    brief: str | Mapping[str, Any] = "",
    ranges: Mapping[str, Iterable[Any]] | None = None,
    *,
    players: int | Iterable[int] = USUAL_TABLE,
    games: int = 1000,
    seed: int | None = None,
    workers: Workers = 1,
    bot: Bot | None = None,
    seconds_per_move: float | None = None,
    max_moves: int = MAX_MOVES,
    **fields: Any,
) -> Generator[Tuning, None, None]:
    """Search ranges, such as `hand=(4, 12)`, for rules that meet a brief.

    The brief is text, such as "ten minutes, no seat above 52%", or arguments, such as
    `minutes=10, seat=(None, 0.52)`. Each finalist then plays `games` games on fresh seeds.
    """
    check_rules_value(rules)
    wanted = {n: fields.pop(n) for n in list(fields) if n in MEASURES and n not in rules._values()}
    asked = Brief.of(brief, wanted)
    goals, grid = tuple(asked), Ranges.of(rules, _players(asked, players), ranges, fields)
    if asked.players is not None and "players" in grid.values:
        raise FlipkitError("the brief sets the number of players, so it can't vary. Drop one.")
    if not grid.values:
        raise FlipkitError(
            "tune needs rules to vary. Name each with its range, like (4, 12).",
            on_page="the search needs a rule to vary. Add one.",
        )
    seed, (games, max_moves) = settle(seed), check_sizes(games, max_moves)
    ladder = any(goal.measure == "skill" for goal in goals)
    search, work = _Search(grid, stream(seed, "tune")), [(a + b) * share for a, b, share in _ROUNDS]

    for number, (kept, added, share) in enumerate(_ROUNDS):
        tables, is_final = search.next_round(kept, added), number == len(_ROUNDS) - 1
        length = games if is_final else max(round(games * share), _FEWEST_GAMES)
        luck = derive(seed, "round", number)  # fresh, so that a lucky setting is found out
        studies = [
            Study(*table, length, luck, bot, seconds_per_move, max_moves, ladder)
            for table in tables.values()
        ]
        for done, each in conduct(studies, workers):
            found = {s: findings for s, findings in zip(tables, each, strict=True) if findings}
            search.tried.update(found)
            finalists = _finalists(found, grid, goals, len(tables)) if is_final else ()
            progress = 1 - (sum(work[number + 1 :]) + (1 - done) * work[number]) / sum(work)
            tried, refused = len(search.tried), search.refused
            yield Tuning(seed, progress, goals, tried, refused, finalists, grid, asked.reading())
        search.ranked = sorted(found, key=lambda setting: distance(found[setting], goals))


def _players(brief: Brief, given: int | Iterable[int]) -> int | Iterable[int]:
    """The brief's number of players replaces the default, but not another that was asked for."""
    if brief.players is None or isinstance(given, Iterable):
        return given
    if given not in (2, brief.players):
        raise FlipkitError(f"players is {given!r}, but the brief says {brief.players}. Drop one.")
    return brief.players


def _finalists(
    found: Mapping[Setting, Findings], grid: Ranges, goals: tuple[Goal, ...], count: int
) -> tuple[Finalist, ...]:
    level = 1 - 0.05 / count
    return tuple(
        Finalist(grid.changes(setting), Playtest._of(each), grid.words(setting), goals, level)
        for setting, each in found.items()
    )


class _Search:
    """Chooses the settings for each round."""

    def __init__(self, grid: Ranges, rng: Random) -> None:
        self.grid, self.rng = grid, rng
        self.axes = [list(values) for values in grid.values.values()]
        self.tried: set[Setting] = set()
        self.refused: dict[Setting, str] = {}
        self.ranked: list[Setting] = []

    def next_round(self, kept: int, added: int) -> dict[Setting, tuple[Rules, int]]:
        if self.ranked:
            settings = self.ranked[:kept] + self._untried(self._neighbours(), added)
        elif not (settings := self._untried(self._anywhere(), kept)):
            raise self.grid.none_playable(self.refused)
        return {setting: self.grid.table(setting) for setting in settings}

    def _untried(self, settings: Iterable[Setting], count: int) -> list[Setting]:
        new = (s for s in dict.fromkeys(settings) if s not in self.tried)
        return list(islice((s for s in new if self.grid.playable([s], self.refused)), count))

    def _anywhere(self) -> list[Setting]:
        if prod(map(len, self.axes)) > _MOST_DRAWS:
            return [tuple(map(self.rng.choice, self.axes)) for _ in range(_MOST_DRAWS)]
        everything = list(product(*self.axes))
        return self.rng.sample(everything, len(everything))

    def _neighbours(self) -> Iterator[Setting]:
        """The best settings so far, each with one field moved by a small step or a larger one."""
        for setting in self.ranked[:3]:
            for place, axis in enumerate(self.axes):
                at, stride = axis.index(setting[place]), len(axis) // 16 + 1
                for near in (at - 1, at + 1, at - stride, at + stride):
                    if 0 <= near < len(axis):
                        yield (*setting[:place], axis[near], *setting[place + 1 :])
