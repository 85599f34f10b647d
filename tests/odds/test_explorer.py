import json
import re
from pathlib import Path

import pytest

from flipkit import RulesError, flipd, load_rules
from flipkit.flipseven import Rules, evaluate
from flipkit.probability import Distribution, percent
from flipkit.probability.formats import number
from flipkit_widgets import OddsExplorer, RuleEditor
from flipkit_widgets.odds._panels import SIMPLE_BOTS
from support.widgets import act, open_widget, saved, sent

QUICK = Rules(coins=5, goals={2: 3, 3: 2, 4: 2, 5: 1})
SAMPLE = Path(__file__).parents[1] / "samples" / "odds-browser-save-1.json"


def slide(explorer, settle=0, **changes):
    for name, value in changes.items():
        if name == "players":
            act(explorer, "seat", settle=settle, players=value)
        else:
            act(explorer, "change", settle=settle, name=name, value=value)
    return explorer._answers


def figures(explorer):
    return [figure["value"] for figure in explorer._answers["headlines"]]


def rows(panel):
    found = re.findall(r'<th scope="row">(.*?)</th>(.*?)</tr>', panel["chart"])
    return {name: re.findall("<td>(.*?)</td>", cells) for name, cells in found}


def test_the_standard_game_shows_its_known_figures():
    explorer = OddsExplorer()
    assert figures(explorer) == ["24.1", "56.9%", "21"]
    assert "23 turns, and 99 in 100 within 39" in explorer._answers["length"]["says"]
    assert "7 matches. Aiming for it works 13.3%" in explorer._answers["turn"]["says"]
    act(explorer, "compare_bots", settle=120)
    bots = rows(explorer._skill)
    assert (bots["Never reflip"], bots["Reflip every miss"]) == (["137.4"], ["520.2"])


def test_every_control_reaches_the_figures():
    explorer = OddsExplorer()
    for change, turns in [
        ({"reflips": 2}, "21.4"),
        ({"p_heads": 0.6}, "22.6"),
        ({"reflip_matches": False}, "33.1"),
    ]:
        explorer.rules = Rules()
        slide(explorer, **change)
        assert figures(explorer)[0] == turns
    explorer.rules = Rules()
    assert rows(slide(explorer, players=3)["seats"])["3"] == ["25.2%", "25.2%"]
    assert rows(slide(explorer, equal_turns=True)["seats"])["3"] == ["33.3%", "25.2%"]


def test_with_no_reflips_a_turn_is_binomial():
    shown = rows(OddsExplorer(Rules(reflips=0))._answers["turn"])
    assert shown == {str(k): [percent(p)] * 2 for k, p in Distribution.binomial(7).items()}


def test_impossible_rules_are_explained_and_leave_no_stale_figure():
    explorer = OddsExplorer()
    answers = slide(explorer, coins=5)
    assert "7 matches can't be met with 5 coins" in answers["why_not"]
    assert "length" not in answers and not explorer._skill and not answers.get("playable")
    act(explorer, "drop_goals", settle=0)
    assert explorer.rules == Rules(coins=5, goals={2: 6, 3: 5, 4: 4, 5: 3})
    assert "no boxes" in slide(explorer, goals=[0] * 21)["why_not"]


def test_a_large_sheet_waits_to_be_asked_and_a_huge_one_is_refused():
    explorer = OddsExplorer(Rules(goals={2: 14, 3: 14, 4: 14, 5: 14}))
    assert explorer._answers["offer"] == "solve"
    act(explorer, "solve")
    assert figures(explorer)[2] == "56" and explorer._skill["offer"]
    explorer.rules = Rules(goals=dict.fromkeys(range(8), 100))
    assert "1,000,000" in explorer._answers["why_not"] and explorer._answers["playable"]


def test_a_game_too_long_to_chart_keeps_its_other_answers():
    explorer = OddsExplorer(Rules(coins=20, reflips=0, goals={20: 1}))
    assert figures(explorer)[0] == "1,048,576"
    assert not explorer._answers["length"]["chart"] and explorer._answers["length"]["says"]
    assert "1 in 1,048,576" in explorer._answers["turn"]["says"]


def test_the_bots_follow_the_latest_rules():
    explorer = OddsExplorer(QUICK)
    slide(explorer, reflips=0, settle=120)
    assert len({tuple(turns) for turns in rows(explorer._skill).values()}) == 1
    assert "Little skill" in explorer._skill["says"]


@pytest.mark.parametrize("change", [{"reflips": 2, "p_heads": 0.3}, {"reflip_matches": False}])
def test_the_bots_figures_are_those_that_evaluate_gives(change):
    rules = QUICK.tweak(**change)
    explorer = OddsExplorer(rules)
    act(explorer, "compare_bots", settle=120)
    for name, bot in SIMPLE_BOTS.items():
        assert rows(explorer._skill)[name] == [number(evaluate(bot, rules).expected_turns)]


def test_downloaded_rules_open_again_here_and_in_code(tmp_path):
    explorer = OddsExplorer(QUICK)
    act(explorer, "download_rules", settle=0)
    (data,) = next(buffers for event, _, buffers in sent(explorer) if event == "fk:download")
    (tmp_path / "rules.toml").write_bytes(data)
    assert load_rules(tmp_path / "rules.toml") == QUICK
    other = OddsExplorer()
    act(other, "open_rules", settle=0, files={"rules.toml": data})
    assert other.rules == QUICK


def test_the_board_gets_the_rules_and_players_on_show():
    explorer = OddsExplorer(QUICK)
    slide(explorer, players=4, reflips=0)
    act(explorer, "play", settle=0)
    start = explorer._board.record.start
    assert (start.rules, start.players) == (QUICK.tweak(reflips=0), 4)


def test_the_other_games_rules_are_refused():
    with pytest.raises(RulesError, match="Flip Seven"):
        OddsExplorer(flipd.Rules())
    explorer = OddsExplorer(QUICK)
    with pytest.raises(AssertionError, match="flip-seven"):
        act(explorer, "open_rules", settle=0, files={"a.toml": flipd.Rules().to_toml().encode()})
    assert explorer.rules == QUICK


def test_a_saved_sample_opens():
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))["data"]
    explorer = open_widget(OddsExplorer(), saved=data, settle=0)
    assert (explorer.rules, explorer._players) == (QUICK, 3)
    assert open_widget(OddsExplorer(), saved(explorer), settle=0).rules == QUICK


@pytest.mark.parametrize("damage", [{"coins": "7"}, {"goals": 1}, {"players": 99}, {"x": 1}])
def test_a_damaged_save_is_set_aside(damage):
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    stored["data"] |= damage
    explorer = OddsExplorer()
    assert act(explorer, "fk:open", stored=stored, query={}, settle=0)["misfit"]
    assert explorer.rules == Rules()


def test_the_presets_are_the_labs():
    assert OddsExplorer()._view["presets"] == RuleEditor(Rules())._view["presets"]
