"""A subclass is played as written: no shortcut, solver or file takes it for the standard game."""

import json
from dataclasses import dataclass, fields, replace
from pathlib import Path

import pytest

import flipkit
from flipkit import FlipkitError, IllegalMove, flipd, flipseven, play, playtest, simulate
from flipkit.classroom import printable, rules_code, rules_from_code
from flipkit.flipseven import Call, Keep, Reflip, Toss
from flipkit.flipseven.bots import steady
from flipkit.game import setting
from flipkit_widgets import OddsExplorer
from support.toys import Race

SHORT = {2: 1, 7: 1}
SAMPLE = Path(__file__).parents[1] / "samples" / "subclass-rules-v1.toml"


def as_kind(kind, state):
    return kind(**{field.name: getattr(state, field.name) for field in fields(state)})


class KindState(flipseven.State):
    def _score(self):
        sheet = self.sheets[self.player]
        if sheet[self.matches]:
            return super()._score()
        first_open = next(count for count, boxes in enumerate(sheet) if boxes)
        return flipseven.State._score(replace(self, matches=first_open))


class Kind(flipseven.Rules):
    """A wasted turn ticks your lowest open box."""

    def start(self, players=2, seed=None):
        return as_kind(KindState, super().start(players, seed))


class KeepOnlyState(flipseven.State):
    def moves(self):
        return tuple(move for move in super().moves() if not isinstance(move, Reflip))


class KeepOnly(flipseven.Rules):
    game = "keep-only"

    def start(self, players=2, seed=None):
        return as_kind(KeepOnlyState, super().start(players, seed))


@dataclass(frozen=True, kw_only=True)
class TwoReflips(flipseven.Rules):
    seconds_per_move = 2
    reflips: int = setting(2, "Reflips in a turn", 0, 5)


class SinglesState(flipd.State):
    def moves(self):
        usual = self.view(self.player).moves
        return [m for m in usual if not isinstance(m, flipd.Play) or m.hand + m.face_up == 1]


class Singles(flipd.Rules):
    def start(self, players=2, seed=None, *, first=0):
        return SinglesState(super().start(players, seed, first=first)._layout)


def test_every_turn_ticks_a_box_in_simulate_and_playtest():
    rules = Kind(goals=SHORT)  # so the first player always wins, on the game's third turn
    assert simulate(rules, [steady, steady], 400, seed=1).seat_wins == (400, 0)
    report = playtest(rules, games=40, seed=1)
    assert report["turns"].estimate.value == 3
    assert report["wasted"].estimate.value == 0
    assert [seat.value for seat in report.seats] == [1, 0]
    assert "Kind" in str(report).splitlines()[0]
    assert "best" not in rules.ladder()


def test_a_bot_solved_for_the_standard_game_plays_the_subclass_in_the_engine():
    best = flipseven.solve(flipseven.Rules(goals=SHORT)).bot
    assert simulate(Kind(goals=SHORT), [best, best], 400, seed=1).seat_wins == (400, 0)


@pytest.mark.parametrize(
    "ask",
    [
        flipseven.solve,
        flipseven.duel,
        flipseven.turn_tree,
        lambda rules: flipseven.evaluate(steady, rules),
        lambda rules: flipseven.best_chance(rules, 7),
        lambda rules: flipseven.reflip_outcomes(rules, 3, Keep()),
        lambda rules: flipseven.hint(rules.start()),
        lambda rules: flipseven.hint(rules.start().view(0)),
        lambda rules: flipseven.win_chances(rules.start()),
        lambda rules: flipseven.review(rules, 2, []),
        lambda rules: flipseven.solve(flipseven.Rules(goals=SHORT)).advice(rules.start()),
        OddsExplorer,
    ],
)
@pytest.mark.parametrize("kind", [Kind, KeepOnly])
def test_every_solver_refuses_with_the_reason(ask, kind):
    with pytest.raises(FlipkitError, match=f"{kind.__name__} changes how Flip Seven.*simulate"):
        ask(kind(goals=SHORT))


def test_a_subclassed_state_is_refused_even_under_standard_rules(tmp_path):
    rules = flipseven.Rules(goals=SHORT)
    start = as_kind(KindState, rules.start(2, 1))
    record = play(rules, [steady, steady], start=start)
    assert record.winners == (0,)
    for ask in (
        lambda: flipseven.hint(start),
        lambda: flipseven.win_chances(start.view(0)),
        lambda: flipseven.review(rules, 2, record.moves, start=start),
        lambda: record.save(tmp_path / "game.json"),
    ):
        with pytest.raises(FlipkitError, match="State"):
            ask()


def test_a_subclassed_state_lasts_beyond_the_first_turn():
    state = KeepOnly().start()
    for move in (Call("heads"), Toss(3), Keep(), Call("heads"), Toss(3)):
        state = state.apply(move)
    assert state.moves() == (Keep(),)


def test_opponents_play_legally_and_claim_nothing():
    rules = KeepOnly(goals={3: 1})
    for opponent in flipseven.opponents(rules).values():
        assert "not solved" in opponent.description
        assert play(rules, [opponent.bot] * 2, seed=1).winners
    assert playtest(rules, games=10, seed=1)["choices"].estimate.value == 1


def test_a_subclass_that_only_changes_settings_is_solved_and_shared_as_those_settings():
    same = flipseven.Rules(reflips=2)
    assert flipseven.solve(TwoReflips()).expected_turns == flipseven.solve(same).expected_turns
    assert TwoReflips().fingerprint == same.fingerprint
    assert rules_from_code(rules_code(TwoReflips())) == same


def test_another_games_exact_figures_are_not_used_for_a_game_built_on_it():
    class Known(Race):
        def exact(self, bot, players):
            return {"turns": 1234}

    class Changed(Known):
        def start(self, players=2, seed=None):
            return super().start(players, seed)

    assert playtest(Known(), games=5, seed=1)["turns"].estimate.exact
    assert playtest(Changed(), games=5, seed=1)["turns"].estimate.value != 1234


def test_flipd_obeys_a_subclasses_moves_from_a_deal_or_a_position():
    record = play(Singles(), [flipd.bots.greedy] * 2, seed=1)
    assert {m.hand + m.face_up for m in record.moves if isinstance(m, flipd.Play)} == {1}
    with pytest.raises(IllegalMove):
        flipd.position([[3, 3], [1]], rules=Singles()).apply(flipd.Play(3, hand=2))


def test_flipd_obeys_a_subclasses_apply():
    applied = []

    class Counted(flipd.State):
        def apply(self, move):
            applied.append(move)
            return super().apply(move)

    class Puzzle(flipd.Rules):
        def start(self, players=2, seed=None):
            return Counted(flipd.position([[5, 3], [4, 1]], rules=self)._layout)

    assert list(play(Puzzle(), [flipd.bots.greedy] * 2).moves) == applied
    assert len(applied) == 3


@pytest.mark.parametrize(
    ("rules", "standard"),
    [(Kind(goals=SHORT), flipseven.Rules(goals=SHORT)), (Singles(), flipd.Rules())],
)
def test_a_subclass_comes_back_from_a_record_a_file_and_a_code(rules, standard, tmp_path):
    assert rules.fingerprint != standard.fingerprint
    record = play(rules, [flipkit.random_bot] * 2, seed=1, max_moves=30)
    record.save(tmp_path / "game.json")
    opened = flipkit.load(tmp_path / "game.json")
    assert (opened, type(opened.end)) == (record, type(record.start))
    (tmp_path / "rules.toml").write_text(rules.to_toml())
    assert flipkit.load_rules(tmp_path / "rules.toml") == rules
    assert rules_from_code(rules_code(rules)) == rules

    stored = json.loads((tmp_path / "game.json").read_text())
    stored["rules"]["class"] = "Elsewhere"
    (tmp_path / "game.json").write_text(json.dumps(stored))
    with pytest.raises(FlipkitError, match=r"need the class 'Elsewhere'.*Run the cell"):
        flipkit.load(tmp_path / "game.json")


def test_the_sample_opens():
    assert flipkit.load_rules(SAMPLE) == Kind(goals=SHORT)


def test_a_subclass_cant_take_over_the_standard_games_files():
    class Impostor(Kind):
        game = "flip-seven"

    assert type(rules_from_code(rules_code(flipseven.Rules()))) is flipseven.Rules
    assert type(rules_from_code(rules_code(Impostor()))) is Impostor


def test_a_rule_sheet_gives_a_subclasses_own_rule_or_says_that_it_cant():
    assert "A wasted turn ticks your lowest open box." in printable(Kind()).html
    for rules in (KeepOnly(), Singles()):
        assert "changed the game in a way that" in printable(rules).html
    assert "changed the game in a way that" not in printable(TwoReflips()).html
