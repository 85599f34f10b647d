"""Gallery rules can be copied into a cell, and games with house rules can be stored."""

import html
import json
import pickle
import re
from pathlib import Path

import pytest

from flipkit import RulesError, flipd, flipseven, load, play, random_bot
from support.house import GALLERY, SHORT, SMALL, cell, rules_in

SAMPLES = Path(__file__).parents[1] / "samples"
MANUAL = (Path(__file__).parents[2] / "docs/house-rules.md").read_text("utf-8")
each_rule = pytest.mark.parametrize(("base", "rule"), GALLERY, ids=lambda x: getattr(x, "name", ""))


@each_rule
def test_the_code_that_a_notebook_shows_is_short_and_works_when_pasted(base, rule):
    shown = html.unescape(re.search(r"<pre.*?>(.*)</pre>", rule._repr_html_(), re.S)[1])
    assert len([line for line in rule.source.splitlines() if line]) <= 13
    assert not re.search(r"\._", shown)
    names = {"__name__": "__main__"}
    exec(shown, names)
    copy = names[rule.name]
    games = [play(base.tweak(house=[each]), [random_bot] * 3, 1, 60) for each in (rule, copy)]
    assert copy.text == rule.text and games[0].log() == games[1].log()


@each_rule
def test_a_record_opens_as_the_same_game(base, rule, tmp_path):
    record = play(base.tweak(house=[rule]), [random_bot] * 3, 2, 60)
    record.save(tmp_path / "game.json")
    for again in (load(tmp_path / "game.json"), pickle.loads(pickle.dumps(record))):
        assert again == record and again.end == record.end


@pytest.mark.parametrize("game", ["flip-seven", "flipd"])
def test_the_version_2_samples_open(game):
    stored = json.loads((SAMPLES / f"record-v2-{game}.json").read_text())
    record = load(SAMPLES / f"record-v2-{game}.json")
    assert stored["version"] == 2 and record.winners
    assert record._to_data() == stored and "House rule" in " ".join(record.log())


def test_a_record_with_your_own_rule_asks_for_it(tmp_path):
    (rule,) = rules_in('''
        @flipd.after_play(each={"luck": 0})
        def wheel(turn, most=2):
            """Roll, and draw up to {most} cards."""
            turn.luck += turn.roll(6)
            turn.draw(turn.choose(range(most)))
    ''')
    record = play(SMALL.tweak(house=[rule.tweak(most=3)]), [random_bot] * 2, 1, 40)
    record.save(tmp_path / "game.json")
    with pytest.raises(RulesError, match=r"using=\[wheel\]"):
        load(tmp_path / "game.json")
    assert load(tmp_path / "game.json", using=[rule]).end == record.end


def test_a_game_with_no_house_rule_is_stored_as_version_1():
    stored = play(SHORT, [random_bot], 1, 5)._to_data()
    assert stored["version"] == 1 and "house" not in stored["rules"]


def test_lucky_cards_house_rules_and_new_games_have_one_turn():
    names = cell('''
        def gamble(turn):
            """Roll, and on a 1 you may win."""
            if turn.roll(2) == 1 and turn.wants("Win?"):
                turn.win()
            turn.end()
    ''')
    gamble = names["gamble"]
    card = flipd.Rules(lucky=[flipd.LuckyCard("gamble", gamble)])
    for state in (
        flipd.position([[1, "gamble"], [1]], rules=card).apply(flipd.Lucky("gamble")),
        flipd.Rules(house=[flipd.before_turn(gamble)]).start(2),
        flipseven.Rules(house=[flipseven.before_turn(gamble)]).start(2),
        names["flipkit"].new_game(gamble).start(2),
    ):
        assert state.apply(1).apply("yes").winners == (0,) and state.apply(2).player == 1


@pytest.mark.parametrize("game", [flipseven, flipd])
def test_the_manual_has_every_name(game):
    moments = [name for name in dir(game) if name.startswith(("before_", "after_", "at_", "when_"))]
    names = [name for name in dir(game.Turn) if name[0] != "_"] + moments + dir(game.house)
    assert [name for name in names if not re.search(rf"[`.]{name}\b", MANUAL)] == []
