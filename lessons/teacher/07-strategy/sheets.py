"""Max's score sheet: filled in with real coins, and then raced against best play."""

from collections import Counter
from typing import Any

import traitlets

from flipkit import flipseven, play
from flipkit.game import Bot
from flipkit.settings import check_whole
from flipkit.words import count_of
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.restoring import Interactive, Place

_RULES = flipseven.Rules()
_REAL_TURNS = 10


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


def sheet(counts: list[int]) -> list[dict[str, Any]]:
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


class BeMax(Interactive):
    _module = "bemax.js"

    game: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore([])

    def _restore(self, saved: Any) -> None:
        self._counts = list(saved)
        rows = sheet(self._counts)
        self.game = {
            "counts": list(saved),
            "rows": rows,
            "coins": _RULES.coins,
            "goal": _REAL_TURNS,
        }

    @action
    def _record(self, matches: int | None = None) -> None:
        if matches is None:
            tree = flipseven.turn_tree(_RULES, aim=_RULES.coins)  # it reflips every miss
            matches = tree.outcomes.sample(self._rng(len(self._counts)))
        self._change([*self._counts, check_whole("matches", matches, 0, _RULES.coins)])
        ticked = any(len(self._counts) in row["ticks"] for row in self.game["rows"])
        score = count_of(matches, "match", "matches")
        self._announce(f"{score} ticks {'a box' if ticked else 'nothing'}.")

    @action
    def _undo(self) -> None:
        self._change(self._counts[:-1])

    def _change(self, counts: list[int]) -> None:
        self._restore(counts)
        self._save(counts)
        self._share("scores", dict(Counter(counts)) or None)
        if len(counts) >= _REAL_TURNS:
            self._finish()


class SideBySide(Interactive):
    _module = "sidebyside.js"

    race: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self._restore({"game": 0, "turn": 0})

    def _restore(self, saved: Any) -> None:
        bots = {"Best play": flipseven.solve(_RULES).bot, "Max": flipseven.bots.reflip_misses}
        games = {name: scores(bot, self._seed(name, saved["game"])) for name, bot in bots.items()}
        players = [
            {"name": name, "turns": len(counts), "rows": sheet(counts)}
            for name, counts in games.items()
        ]
        self.race = saved | {"players": players, "end": max(map(len, games.values()))}

    @action
    def _reach(self, turn: int) -> None:
        self.race = self.race | {"turn": check_whole("turn", turn, 0, self.race["end"])}
        self._save({"game": self.race["game"], "turn": turn})
        if turn == self.race["end"]:
            self._announce(
                " ".join(f"{p['name']}: {p['turns']} turns." for p in self.race["players"])
            )
            self._finish()

    @action
    def _again(self) -> None:
        self._restore({"game": self.race["game"] + 1, "turn": 0})
        self._reach(0)
