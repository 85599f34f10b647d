"""The lab page: a rule editor beside the tools that show what the rules do."""

from collections.abc import Mapping, Sequence
from typing import Any

import flipkit_widgets
from flipkit import FlipkitError
from flipkit.classroom.codes.rules_code import link_in, rules_from_code
from flipkit.errors import suggest
from flipkit.files import decode
from flipkit.game import Bot, Rules
from flipkit.playing.loading import rules_from_toml
from flipkit.playing.play import check_rules_value
from flipkit.seeds import settle
from flipkit.settings import USUAL_TABLE, check_whole
from flipkit.stepping import finish_async
from flipkit_widgets.drafts import Json
from flipkit_widgets.kit import Upload, action
from flipkit_widgets.lab._bench import Bench
from flipkit_widgets.lab._design import Design
from flipkit_widgets.lab._editor import standard_games
from flipkit_widgets.lab._experiments import EXPERIMENTS, Reports, experiment
from flipkit_widgets.lab._forms import reading_of
from flipkit_widgets.lab._run import Run

TOOLS = ("playtest", "play", "compare", "bots", "sweep", "tune", "check", "share")


class Lab(Bench):
    """Design a game with no code: edit its rules, play it, test it on bots, share and print it.

    With no `rules` it offers every game. `tools` picks the tabs, `bots` are more bots by name,
    and `brief` is what Tune starts with. `rules` can be set or linked, and `players` and `report`
    observed.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        players: int = USUAL_TABLE,
        tools: Sequence[str] | None = None,
        bots: Mapping[str, Bot] | Sequence[Bot] | None = None,
        brief: str | None = None,
        seed: int | None = None,
        remember: bool | str = True,
    ) -> None:
        games = standard_games() if rules is None else [rules]
        check_rules_value(games[0])
        self._seed = None if seed is None else settle(seed)
        own = _name_bots(bots)
        designs = [Design(game, players, own) for game in games]
        super().__init__(designs, _check_tools(tools, designs[0]), brief, remember)

    def _opened(self) -> None:
        super()._opened()
        if len(self._designs) > 1 and "rules" in self._query:
            with self._guard():
                self._open_link(self._query)

    # Experiments.

    @action
    def _start_run(self, options: dict[str, Json]) -> None:
        design, tool = self._design, self._tool
        if tool not in EXPERIMENTS:
            raise FlipkitError("this tab has nothing to run. Choose another.")
        run = Run(tool, design.playable(), design.players)
        reports = experiment(tool, design, options, self._seed)
        self._stop()
        design.options[tool], self._runs[design.game, tool] = options, run
        self._spawn(self._follow(run, design, reports), "run")
        self._set_stage()
        self._show()
        self._draw()

    async def _follow(self, run: Run, design: Design, reports: Reports) -> None:
        def draw(_: object = None) -> None:
            if design is self._design and run.tool == self._tool:
                self._draw()

        await finish_async(run.follow(reports), draw)
        draw()
        self._finished(run)

    @action
    def _stop(self) -> None:
        self._cancel("run")
        for run in self._runs.values():
            if run.state == "running":
                run.state = "stopped"
                self._finished(run)
        self._draw()

    def _finished(self, run: Run) -> None:
        self._announce(run.error or f"{run.tool.capitalize()} {run.state}.")
        if run.report is not None and not run.error:
            self.set_trait("report", run.report)

    def _shown_run(self) -> Run:
        run = self._runs.get((self._design.game, self._tool))
        if run is None or run.report is None:
            raise FlipkitError("there are no results here yet. Run the test first.")
        return run

    @action
    def _replay(self, source: int = 0, game: int = 0) -> None:
        run = self._shown_run()
        record, names = run.replay(source, game)
        title = f"Game {game}{', which stalled' * record.stalled}"
        if run.tool == "check":
            title = "Up to the move that breaks"
        self._set_stage("replay", flipkit_widgets.board(record, names), title)

    @action
    async def _download_csv(self) -> None:
        run = self._shown_run()
        name = self._design.file_name(f"-{run.tool}.csv")
        self._download(name, await finish_async(run.csv()), "text/csv")

    @action
    def _read_brief(self, brief: str) -> dict[str, Json]:
        return reading_of(str(brief))

    @action
    def _use_finalist(self, place: int) -> None:
        finalists = self._shown_run().report.finalists
        chosen = finalists[check_whole("the finalist", place, 1, len(finalists)) - 1]
        self._take(chosen.rules, players=chosen.players)

    @action
    def _pin(self) -> int:
        self._design.pin()
        self._show()
        return self._design.pins.index(self._design.rules) + 1

    @action
    def _use_pin(self, place: int, unpin: bool = False) -> None:
        pins = self._design.pins
        place = check_whole("the pin", place, 1, len(pins)) - 1
        if unpin:
            del pins[place]
            self._show()
        else:
            self._take(pins[place])

    # Sharing.

    def _custom(self) -> list[Any]:
        return [thing for design in self._designs.values() for thing in design.editor._custom]

    def _open_link(self, link: Mapping[str, str]) -> None:
        rules = rules_from_code(link["rules"], self._custom())
        seats = {str(count): count for count in rules.seats}
        self._take(rules, link.get("name"), seats.get(link.get("players", "")))

    @action
    def _open_code(self, text: str) -> bool:
        self._open_link(link_in(str(text)))
        return True

    @action
    def _open_file(self, files: list[Upload]) -> bool:
        self._take(rules_from_toml(decode(files[0].data), self._custom()))
        return True

    @action
    def _download_rules(self) -> None:
        text = self._design.playable().to_toml()
        self._download(self._design.file_name(".toml"), text, "application/toml")

    @action
    def _send_to_class(self) -> None:
        from flipkit_widgets.classroom.arcade import SendToClass

        design = self._design
        parcel = SendToClass(design.playable(), design.players, design.name)
        self._set_stage("send", parcel, "Send to the class")

    @action
    def _print(self) -> None:
        design = self._design
        page = flipkit_widgets.PrintPage(design.playable(), name=design.name)
        self._set_stage("print", page, "Print this game")


def _check_tools(tools: Sequence[str] | None, design: Design) -> list[str]:
    chosen = list(TOOLS if tools is None else [tools] if isinstance(tools, str) else tools)
    for tool in chosen:
        if tool not in TOOLS:
            raise FlipkitError(f"the lab has no tool called {tool!r}. {suggest(tool, TOOLS)}")
    if not any(map(design.can_use, chosen)):
        raise FlipkitError(f"tools is {tools!r}, which leaves no tab. Leave it out to get all.")
    return list(dict.fromkeys(chosen))


def _name_bots(bots: Mapping[str, Bot] | Sequence[Bot] | None) -> dict[str, Bot]:
    if bots is None:
        return {}
    from flipkit.playing.simulate import name_bots

    return name_bots(bots)
