"""The rule editor beside the brief: change something, test it, and compare it with before."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from flipkit import flipd
from flipkit.classroom.arcade.menu_card import NAME, menu_card
from flipkit.errors import FlipkitError
from flipkit.lab.playtest import Playtest
from flipkit.playing.simulate import check_table
from flipkit.probability import formats
from flipkit.stepping import Steps
from flipkit_widgets.lab import RuleEditor
from flipkit_widgets.lessons.interactive import Interactive, Place, View, action

from . import brief
from .diary import LABELS, Entry, changes, design_of, upgraded

_STANDARD = flipd.Rules()
_GAMES, _FEWEST_GAMES = 500, 50
_TESTS_TO_FINISH, _TESTS_KEPT = 2, 30


@dataclass
class Bench:
    rules: dict[str, Any]
    """As a rules file holds them. `flipd.Rules` checks them when the editor opens."""
    diary: list[Entry] = field(default_factory=list)

    @property
    def tests(self) -> int:
        """Test 0 is of the standard game."""
        return self.diary[-1].number if self.diary else 0


class Workshop(Interactive[Bench]):
    """`cards` are Lucky Cards written in code. The one from the menus joins them."""

    _module = "workshop.js"
    reads = ("pace", "peers")
    _testing: int = 0
    _report: Playtest | None = None

    def __init__(self, place: Place, cards: Sequence[flipd.LuckyCard] = ()) -> None:
        self._coded = flipd.Rules(lucky=cards).lucky  # type: ignore[arg-type]
        super().__init__(place)

    def start(self) -> Bench:
        return Bench(_STANDARD.tweak(lucky=[*_STANDARD.lucky, *self._own_cards])._to_data())

    def upgrade(self, saved: Any) -> object:
        return saved | {"diary": [upgraded(entry) for entry in saved["diary"]]}

    def draw(self) -> View:
        pace, tested = self._pace, [entry.design for entry in self.state.diary]
        latest = tested[-1] if tested else design_of(_STANDARD)
        return {
            "goals": [goal._asdict() for goal in brief.GOALS],
            "pace": formats.number(pace, 1),
            "games": _GAMES,
            "testsToGo": max(0, _TESTS_TO_FINISH - self.state.tests),
            "diary": [
                {
                    "number": entry.number,
                    "changes": changes(before, entry.design),
                    "games": entry.games,
                    "readings": brief.readings(entry.figures, pace),
                }
                for before, entry in zip(tested[:1] + tested, self.state.diary, strict=False)
            ],
            "untested": changes(latest, design_of(self.editor.rules)),
            "running": self._draw_test() if self.is_running else {},
            "child": self.editor.model_id,
        }

    def _draw_test(self) -> View:
        report = self._report
        readings = brief.readings(brief.figures_of(report) if report else {}, self._pace)
        done = report.progress if report else 0
        return {"number": self._testing, "done": done, "readings": readings}

    def is_finished(self) -> bool:
        return self.state.tests >= _TESTS_TO_FINISH

    def value(self) -> flipd.Rules:
        """The design as it stands, with the student's own cards."""
        rules = flipd.Rules._from_data(self.state.rules, self._own_cards)
        assert isinstance(rules, flipd.Rules)
        return rules

    def _catch_up(self, saved: Any) -> bool:
        if "editor" in vars(self):  # it holds the rules as they were
            self.editor.close()
            del self.editor
        return super()._catch_up(saved)

    def close(self) -> None:
        if "editor" in vars(self):
            self.editor.close()
        super().close()

    @property
    def _own_cards(self) -> list[flipd.LuckyCard]:
        kept = (self.so_far.get("card") or {}).get("kept")
        return [*self._coded, *([menu_card(kept)] if kept else [])]

    @property
    def _pace(self) -> float:
        """Seconds a move, in the student's latest timed game."""
        watches = (self.so_far.get(key) or {} for key in ("peers", "pace"))
        timed = next((watch for watch in watches if "moves" in watch), None)
        return float(timed["seconds"] / timed["moves"] if timed else _STANDARD.seconds_per_move)

    # The rules.

    @cached_property
    def editor(self) -> RuleEditor:
        return self._editor_for(self.value())

    def playable(self) -> flipd.Rules:
        if not self.editor.playable:
            raise FlipkitError("Those rules can't be played yet. The editor says what to mend.")
        rules: flipd.Rules = self.editor.rules
        check_table(rules, brief.PLAYERS)
        return rules

    def take(self, mine: flipd.LuckyCard) -> None:
        """It gets a new editor, so that no earlier form of the student's card stays on offer."""
        old, lucky = self.editor, self.editor.rules.lucky
        count = next((card.count for card in lucky if card.name == NAME), 1)
        cards = [*(card for card in lucky if card.name != NAME), mine.tweak(count=count)]
        self.editor = self._editor_for(old.rules.tweak(lucky=cards))
        old.close()
        self._edited()

    def _editor_for(self, rules: flipd.Rules) -> RuleEditor:
        everything = [*rules.lucky, *(c for c in self._own_cards if c.name not in rules.deck)]
        editor = RuleEditor(_STANDARD.tweak(lucky=everything), fields=[*LABELS], presets=False)
        editor.rules = rules
        editor.forget_undos()
        editor.observe(self._edited, "rules")
        return editor

    def _edited(self, _: object = None) -> None:
        with self.changing():
            self.state.rules = self.editor.rules._to_data()

    # The tests.

    @action
    def test(self) -> None:
        if not self.is_running:
            self._testing = self.state.tests + 1 if self.state.diary else 0
            self.run(self._test_all(self.playable()))

    def _test_all(self, rules: flipd.Rules) -> Steps[None]:
        if not self.state.diary:
            yield from self._test_one(_STANDARD, 0)
        yield from self._test_one(rules, self.state.tests + 1)

    def _test_one(self, rules: flipd.Rules, number: int) -> Steps[None]:
        self._testing = number
        reports = brief.reports(rules, _GAMES, self.seed(number))
        try:
            for report in reports:
                self._report = report
                yield
        finally:  # a test that is stopped still counts, if it got far enough
            last, self._report = self._report, None
            if last and last.games >= _FEWEST_GAMES:
                figures = brief.figures_of(last)
                self._write_down(Entry(number, design_of(rules), last.games, figures))

    def _write_down(self, entry: Entry) -> None:
        self.state.diary = [*self.state.diary, entry][-_TESTS_KEPT:]
        readings = zip(brief.GOALS, brief.readings(entry.figures, self._pace), strict=True)
        said = (
            f"{g.title}: {r['text']}, {'met' if r['met'] else 'missed'}." for g, r in readings if r
        )
        self.announce(" ".join(said))
        if entry.number and (length := entry.figures.get("minutes")):
            self.share("lengths", formats.rounded(length[0] * self._pace / 60, 1))
