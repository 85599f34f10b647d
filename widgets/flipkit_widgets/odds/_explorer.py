"""The widget: it turns each draft from the controls into answers, or the reason for none."""

import asyncio
from typing import Any

import traitlets

import flipkit_widgets
from flipkit.errors import FlipkitError, RulesError
from flipkit.files import decode
from flipkit.flipseven import Rules
from flipkit.flipseven.solver.evaluate import evaluate_async
from flipkit.flipseven.solver.sheets import MAX_SHEETS, Sheets, check_rules, count_sheets
from flipkit.flipseven.solver.tabulate import count_positions
from flipkit.playing.loading import rules_from_toml
from flipkit.settings import check_whole
from flipkit.typed import from_data
from flipkit_widgets.drafts import Drafting
from flipkit_widgets.kit import Upload, action
from flipkit_widgets.odds import _panels

# Past these sizes the work would hold up the sliders, so it waits for a button.
LIVE_SHEETS = 40_000
LIVE_POSITIONS = 250_000  # to ask each bot about
PAUSE = 0.3  # seconds that the sliders must rest before the bots are worked out


class OddsExplorer(Drafting):
    """Flip Seven's rules on sliders, beside the exact odds. `rules` is the latest playable set."""

    _module = "explorer.js"

    _players = traitlets.Int(2).tag(sync=True)
    _answers: Any = traitlets.Dict().tag(sync=True)
    _skill: Any = traitlets.Dict().tag(sync=True)
    _board_id = traitlets.Unicode().tag(sync=True)
    _board: Any = None

    def __init__(self, rules: Rules | None = None) -> None:
        start = Rules() if rules is None else rules
        self._check_game(start)
        super().__init__(start)
        self._storage_key = "odds" if rules is None else ""

    def _check_game(self, rules: object) -> None:
        if not isinstance(rules, Rules):
            raise RulesError("the odds explorer is for Flip Seven. Give it a flipseven.Rules().")
        check_rules(rules)

    def close(self) -> None:
        if self._board:
            self._leave_board()
        super().close()

    def _restore(self, saved: Any) -> None:
        settings = from_data(dict[str, Any], saved)
        players = settings.pop("players", None)
        draft = self._checked(settings)
        self._seat(players)
        self._adopt(draft)

    def _adopted_now(self) -> None:
        self._answer(patient=False)
        self._save({**self._draft, "players": self._players})

    @action
    def _seat(self, players: int) -> None:
        self._players = check_whole("players", players, 2, Rules.seats[-1])
        self._adopted_now()

    @action
    def _solve(self) -> None:
        self._answer(patient=True)

    @action
    def _compare_bots(self) -> None:
        self._spawn(self._work_out_bots(self.rules, pause=0), name="bots")

    @action
    def _drop_goals(self) -> None:
        self._change("goals", self._draft["goals"][: self._draft["coins"] + 1])

    @action
    def _download_rules(self) -> None:
        self._download("flip-seven-rules.toml", self.rules.to_toml(), "application/toml")

    @action
    def _open_rules(self, files: list[Upload]) -> None:
        for file in files[:1]:
            rules: Any = rules_from_toml(decode(file.data), game=Rules.game)
            self.rules = rules
            self._announce(f"Opened {file.name}.")

    @action
    def _play(self) -> None:
        self._leave_board()
        opponents = ["medium"] * (self._players - 1)
        self._board = flipkit_widgets.board(self.rules, seats=["Player 1", *opponents])
        self._board_id = self._board.model_id

    @action
    def _leave_board(self) -> None:
        board, self._board, self._board_id = self._board, None, ""
        if board is not None:
            board.close()

    def _answer(self, patient: bool) -> None:
        self._cancel("bots")
        self._skill = {}
        if not self.playable:
            can_drop = any(self._draft["goals"][int(self._draft["coins"] or 0) + 1 :])
            self._answers = {"why_not": _panels.sentence(self._why_not), "offer": "drop" * can_drop}
            return
        try:
            self._answers = self._answers_for(self.rules, patient)
        except FlipkitError as error:
            self._answers = {"playable": True, "why_not": _panels.sentence(error)}

    def _answers_for(self, rules: Rules, patient: bool) -> dict[str, Any]:
        sheets, players = count_sheets(rules), self._players
        if LIVE_SHEETS < sheets <= MAX_SHEETS and not patient:
            why_not = (
                f"This sheet can be part-filled in {sheets:,} ways, too many to solve as you slide."
            )
            return {"playable": True, "why_not": why_not, "offer": "solve"}
        is_quick = count_positions(Sheets(rules)) <= LIVE_POSITIONS
        self._skill = {**_panels.skill(rules, {}), "offer": not is_quick}
        if is_quick:
            self._spawn(self._work_out_bots(rules, PAUSE), name="bots")
        return {
            "playable": True,
            "headlines": _panels.headlines(rules, players),
            "length": _panels.length(rules),
            "seats": _panels.seats(rules, players),
            "turn": _panels.one_turn(rules),
        }

    async def _work_out_bots(self, rules: Rules, pause: float) -> None:
        """Show each bot as it is done. A new slider move cancels the rest."""
        await asyncio.sleep(pause)
        known: dict[str, float] = {}
        self._skill = _panels.skill(rules, known)
        for name, bot in _panels.SIMPLE_BOTS.items():
            try:
                known[name] = (await evaluate_async(bot, rules)).expected_turns
            except FlipkitError as error:
                self._skill = {"chart": "", "says": _panels.sentence(error)}
                return
            self._skill = _panels.skill(rules, known)
