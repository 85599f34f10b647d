"""Max's score sheet: filled in with real coins, and then raced against best play."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from flipkit import flipseven, play
from flipkit.game import Bot
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action

_RULES = flipseven.Rules()
_REAL_TURNS = 10
Score = Annotated[int, range(_RULES.coins + 1)]


def scores(bot: Bot, seed: int) -> list[int]:
    """The final count of each turn of one game."""
    record, counts = play(_RULES, [bot], seed=seed, max_moves=100_000), []
    for state, move in zip(record.replay(), record.moves, strict=False):
        if isinstance(move, flipseven.Keep):
            counts.append(state.matches)
        elif isinstance(move, flipseven.Toss) and state.apply(move).call is None:
            matched = move.heads if state.call == "heads" else state.in_air - move.heads
            counts.append(state.matches + matched)
    return counts


def sheet(counts: list[int]) -> list[View]:
    """For each row of the sheet, the turns on which its boxes were ticked."""
    return [
        {
            "matches": goal,
            "name": flipseven.box_name(goal),
            "boxes": boxes,
            "ticks": [turn for turn, count in enumerate(counts, 1) if count == goal][:boxes],
        }
        for goal, boxes in _RULES.goals.items()
    ]


class BeMax(Interactive[list[Score]]):
    _module = "bemax.js"

    def draw(self) -> View:
        rows = sheet(self.state)
        return {"counts": self.state, "rows": rows, "coins": _RULES.coins, "goal": _REAL_TURNS}

    def is_finished(self) -> bool:
        return len(self.state) >= _REAL_TURNS

    @action
    def record(self, matches: int | None = None) -> None:
        if matches is None:
            tree = flipseven.turn_tree(_RULES, aim=_RULES.coins)  # it reflips every miss
            matches = tree.outcomes.sample(self.rng(len(self.state)))
        self.state.append(check_whole("matches", matches, 0, _RULES.coins))
        self.share("scores", dict(Counter(self.state)))
        ticked = any(len(self.state) in row["ticks"] for row in sheet(self.state))
        score = count_of(matches, "match", "matches")
        self.announce(f"{score} ticks {'a box' if ticked else 'nothing'}.")

    @action
    def undo(self) -> None:
        del self.state[-1:]
        self.share("scores", dict(Counter(self.state)) or None)


@dataclass
class Race:
    game: Whole = 0
    turn: Whole = 0


class SideBySide(Interactive[Race]):
    _module = "sidebyside.js"

    def draw(self) -> View:
        return {"turn": self.state.turn, "players": self._players(), "end": self._end()}

    def is_finished(self) -> bool:
        return self.state.turn == self._end()

    @action
    def reach(self, turn: int) -> None:
        self.state.turn = check_whole("turn", turn, 0, self._end())
        if self.is_finished():
            self.announce(" ".join(f"{p['name']}: {p['turns']} turns." for p in self._players()))

    @action
    def again(self) -> None:
        self.state = Race(self.state.game + 1)

    def _players(self) -> list[View]:
        return [_player(name, self.seed(name, self.state.game)) for name in ("Best play", "Max")]

    def _end(self) -> int:
        return int(max(player["turns"] for player in self._players()))


@lru_cache(maxsize=2)
def _player(name: str, seed: int) -> View:
    bot = flipseven.bots.reflip_misses if name == "Max" else flipseven.solve(_RULES).bot
    counts = scores(bot, seed)
    return {"name": name, "turns": len(counts), "rows": sheet(counts)}
