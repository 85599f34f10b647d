"""The widget: it turns each draft from the controls into answers, or the reason for none."""

import asyncio
from typing import TYPE_CHECKING, Any

import traitlets

import flipkit_widgets
from flipkit.errors import FlipkitError, RulesError
from flipkit.files import decode
from flipkit.flipseven import Rules
from flipkit.flipseven.solver.evaluate import evaluate_async
from flipkit.flipseven.solver.sheets import MAX_SHEETS, Sheets, check_rules, count_sheets
from flipkit.flipseven.solver.tabulate import count_positions
from flipkit.playing.loading import check_version, rules_from_toml
from flipkit.settings import check_whole
from flipkit.typed import from_data
from flipkit_widgets.drafts import Drafting
from flipkit_widgets.kit import Upload, action
from flipkit_widgets.odds import _panels

if TYPE_CHECKING:
    from flipkit_widgets.odds._house import HouseOdds

# Past these sizes the work would hold up the sliders, so it waits for a button.
LIVE_SHEETS = 40_000
LIVE_POSITIONS = 250_000  # to ask each bot about
PAUSE = 0.3  # seconds that the sliders must rest before the slow work begins

_VERSION = 2


class OddsExplorer(Drafting):
    """Flip Seven's rules on sliders, beside the exact odds. `rules` is the latest playable set."""

    _module = "explorer.js"

    _players = traitlets.Int(2).tag(sync=True)
    _answers: Any = traitlets.Dict().tag(sync=True)
    _skill: Any = traitlets.Dict().tag(sync=True)
    _board_id = traitlets.Unicode().tag(sync=True)
    _board: Any = None
    _house: "HouseOdds | None" = None

    def __init__(self, rules: Rules | None = None) -> None:
        start = Rules() if rules is None else rules
        self._check_game(start)
        super().__init__(start)
        self._storage_key = "odds" if rules is None else ""

    def _check_game(self, rules: object) -> None:
        if not isinstance(rules, Rules):
            raise RulesError("the odds explorer is for Flip Seven. Give it a flipseven.Rules().")
        check_rules(rules.tweak(house=()))

    def close(self) -> None:
        if self._board:
            self._leave_board()
        super().close()

    def _restore(self, saved: Any) -> None:
        settings = from_data(dict[str, Any], saved)
        check_version(settings.pop("version", 1), _VERSION, "save")
        players = check_whole("players", settings.pop("players", None), 2, Rules.seats[-1])
        draft, self._players, self._edited = self._checked(settings), players, None
        self._adopt(draft)

    def _catch_up(self, saved: Any) -> bool:
        self._restore(saved or {"players": 2})
        return True

    def _adopted_now(self) -> None:
        self._answer(patient=False)
        if self._storage_key:  # these are settings, so each merges by itself
            self._save({"version": _VERSION, **self._draft, "players": self._players})

    @action
    def _seat(self, players: int) -> None:
        self._players = check_whole("players", players, 2, Rules.seats[-1])
        self._adopted_now()

    @action
    def _solve(self) -> None:
        self._answer(patient=True)

    @action
    def _simulate(self) -> None:
        if self._house:
            self._spawn(self._house.simulate(), name="house")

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
            rules: Any = rules_from_toml(decode(file.data), self._custom, game=Rules.game)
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
        self._cancel("house")
        self._skill, self._house = {}, None
        if not self.playable:
            can_drop = any(self._draft["goals"][int(self._draft["coins"] or 0) + 1 :])
            self._answers = {"why_not": _panels.sentence(self._why_not), "offer": "drop" * can_drop}
            return
        if self.rules.house:
            from flipkit_widgets.odds._house import HouseOdds

            self._house = HouseOdds(self.rules, self._players, self._show)
            self._spawn(self._work_out_house(self._house, patient), name="house")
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

    def _show(self, found: dict[str, Any]) -> None:
        with self.hold_sync():
            self._skill = found.get("skill", self._skill)
            self._answers = {"playable": True} | {k: v for k, v in found.items() if k != "skill"}

    async def _work_out_house(self, house: "HouseOdds", patient: bool) -> None:
        await asyncio.sleep(PAUSE)
        await house.work_out(patient)
        if self._skill["chart"] and not patient:
            await self._work_out_bots(house.rules, pause=0)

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
