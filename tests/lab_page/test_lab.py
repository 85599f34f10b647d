"""The lab page's Python half."""

import csv
import io
import json
from pathlib import Path

import nbformat
import pytest

from flipkit import FlipkitError, check_rules, flipd, flipseven, playtest
from flipkit.classroom import rules_code
from flipkit.paths import lessons_dir
from flipkit_widgets import Lab, RuleEditor
from flipkit_widgets.lab._experiments import axes_of
from support.toys import Race
from support.widgets import act, open_widget, saved, sent

SAMPLE = Path(__file__).parents[1] / "samples" / "lab-design-v1.json"
TINY = flipd.Rules(hand=3, face_up=1, mystery=1)


def run(lab, tool, **options):
    act(lab, "go", game=lab._design.game, tool=tool, settle=0)
    act(lab, "start_run", options=options, settle=120)
    return lab._result


def edit(lab, name, value):
    act(lab._design.editor, "change", name=name, value=value, settle=0)


def test_a_playtest_is_the_engines_and_goes_stale_only_while_the_rules_differ():
    lab = open_widget(Lab(TINY, seed=1), settle=0)
    result = run(lab, "playtest", games=20)
    assert result["html"] == playtest(TINY, games=20, seed=1)._repr_html_()
    assert result["state"] == "done" and lab.report.games == 20 and not lab._view["stale"]
    for hand, stale in ((4, True), (999, True), (3, False)):
        edit(lab, "hand", hand)
        assert lab._view["stale"] is stale
    act(lab, "seat", players=3)
    assert lab._view["stale"]


def test_too_many_players_for_the_deck_is_explained_and_kept():
    lab = open_widget(Lab(flipd.Rules(decks=1)), settle=0)
    act(lab, "seat", players=3)
    assert "dealing to 3 players" in lab._view["why_not"]
    with pytest.raises(AssertionError, match="dealing to 3 players"):
        run(lab, "playtest", games=5)
    edit(lab, "decks", 2)
    assert (lab._view["why_not"], lab.players) == ("", 3)


def test_a_stalled_game_can_be_watched_and_the_games_downloaded():
    lab = open_widget(Lab(seed=1), settle=0)
    result = run(lab, "bots", contest="match", seats=["lowest", "lowest"], games=4)
    [source] = result["sources"]
    act(lab, "replay", source=0, game=source["stalls"][0])
    assert lab._child.record.stalled and "stalled" in lab._stage["title"]
    act(lab, "download_csv")
    data = next(buffers[0] for event, _, buffers in sent(lab) if event == "fk:download")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert len(rows) == 8 and {row["bot"] for row in rows} == {"lowest", "lowest 2"}


def test_a_students_bot_that_raises_is_shown_with_its_line():
    def clumsy(view, rng):
        return view.moves[99]

    lab = open_widget(Lab(TINY, bots=[clumsy]), settle=0)
    result = run(lab, "bots", contest="tournament", entrants=["greedy", "clumsy"], games=4)
    assert result["state"] == "failed" and "view.moves[99]" in result["error"]


def test_the_check_shows_the_game_that_breaks_an_invented_card():
    card = flipd.LuckyCard("oops", lambda turn: turn.hand()[50], count=20)
    lab = open_widget(Lab(TINY.tweak(lucky=[card]), seed=1), settle=0)
    result = run(lab, "check", games=10)
    assert result["has_fault"] and "IndexError" in result["html"]
    act(lab, "replay")
    assert lab._child.record is lab.report.record


def test_the_check_can_be_stopped_after_any_game():
    steps = check_rules.steps(TINY, games=1000, seed=1)
    first, second = next(steps), next(steps)
    assert (first.games, second.games, second.finished) == (1, 2, False)
    assert str(second).startswith("No fault found so far")


@pytest.mark.parametrize("rules", [TINY, flipseven.Rules(coins=3, goals={1: 2, 2: 1}), Race()])
def test_every_rule_on_offer_can_be_swept(rules):
    lab = open_widget(Lab(rules, seed=1), settle=0)
    for axis in axes_of(lab._design):
        result = run(lab, "sweep", axes=[{"name": axis["name"]}], measure="turns", games=1)
        assert result["state"] == "done", (axis, result["error"])
        assert len(lab.report.results) > 1, axis


def test_a_third_game_has_the_tabs_that_it_can_use():
    lab = open_widget(Lab(Race()), settle=0)
    assert lab._view["tools"] == ["playtest", "play", "compare", "bots", "sweep", "tune", "check"]
    edit(lab, "p", 0.1)
    assert run(lab, "compare", against=0, games=100)["state"] == "done"
    assert lab.report["turns"].real
    assert open_widget(Lab(Race()), saved(lab), settle=0).rules == Race(p=0.1)


def test_a_brief_is_read_and_never_run(tmp_path):
    lab, proof = open_widget(Lab(TINY), settle=0), tmp_path / "ran"
    brief = f"open({str(proof)!r}, 'w')"
    assert "error" in act(lab, "read_brief", brief=brief)
    with pytest.raises(AssertionError, match="has no range"):
        run(lab, "tune", brief="fair", axes=[{"name": "hand", "span": [brief, 3]}], games=5)
    assert run(lab, "tune", brief=brief, axes=[{"name": "hand"}], games=5)["state"] == "failed"
    assert not proof.exists()


def test_a_link_opens_its_game_and_undo_brings_back_what_it_replaced():
    lab = open_widget(Lab(), settle=0)
    act(lab, "open_code", text=rules_code(flipseven.Rules(reflips=3)), settle=0)
    theirs = flipseven.Rules(p_heads=0.6)
    query = {"rules": rules_code(theirs), "name": "<b>Bent</b>", "players": "4"}
    lab = open_widget(Lab(), saved(lab), query, settle=0)
    assert (lab.rules, lab.players, lab._view["name"]) == (theirs, 4, "<b>Bent</b>")
    act(lab._design.editor, "undo")
    assert lab.rules == flipseven.Rules(reflips=3)


def test_a_damaged_link_leaves_a_working_lab():
    lab = Lab()
    with pytest.raises(AssertionError, match="typo"):
        open_widget(lab, query={"rules": "FLR1-03AAA"}, settle=0)
    assert any(event == "fk:reply" for event, _, _ in sent(lab))
    assert lab._view["game"] == "flipd"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"hand = ", "not valid TOML"),
        (b'game = "flipd"\nhand = 999', "only 200"),
        (b'game = "flip-seven"', "this editor is for FLIP'D"),
        (b'version = 3\ngame = "flipd"', "newer flipkit"),
    ],
)
def test_a_bad_file_changes_nothing(data, message):
    lab = open_widget(Lab(TINY), settle=0)
    with pytest.raises(AssertionError, match=message):
        act(lab, "open_file", files={"rules.toml": data})
    assert lab.rules == TINY


def test_a_saved_design_opens_and_a_newer_one_is_set_aside():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    lab = open_widget(Lab(), sample, settle=0)
    assert (lab.rules, lab.players) == (TINY.tweak(lucky=[flipd.SWAP]), 3)
    assert (lab._view["name"], lab._view["tool"], lab._design.pins) == ("Zap", "compare", [TINY])
    assert list(saved(lab)["designs"]) == ["flipd", "flip-seven"]
    for broken, message in ((sample | {"version": 3}, "newer flipkit"), ([], "doesn't fit")):
        lab = Lab()
        reply = act(lab, "fk:open", stored={"format": 1, "data": broken}, query={}, settle=0)
        assert message in reply["misfit"] and lab.rules == flipd.Rules()


def test_bots_that_were_saved_by_their_labels_keep_their_seats():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8")) | {"game": "Flip Seven", "tool": "bots"}
    chosen = {"games": 2, "contest": "match", "seats": ["never reflip", "steady"]}
    sample["designs"]["Flip Seven"]["options"] = {"bots": chosen}
    lab = open_widget(Lab(), sample, settle=0)
    assert lab._view["form"]["options"]["seats"] == ["never_reflip", "steady"]
    assert "never reflip" in run(lab, "bots", **lab._view["form"]["options"])["html"]


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: Lab(TINY), "lab:5358e33ecde8:True"),
        (lambda: Lab(flipseven.Rules(reflips=2)), "lab:64e214372658:True"),
        (lambda: RuleEditor(fields=["hand", "lucky"], remember="a"), "editor:6c83d0f1e06b:a"),
    ],
)
def test_a_notebooks_design_is_looked_for_where_the_first_release_kept_it(make, key):
    assert make()._storage_key == key


@pytest.mark.parametrize(
    "arguments", [{"rules": "flipd"}, {"tools": ["playtst"]}, {"players": 9}, {"bots": [3]}]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(FlipkitError):
        Lab(**arguments)


def test_the_notebooks_own_cells_run_and_its_invented_card_is_sound():
    names = {}
    for page in ("print", "lab"):
        for cell in nbformat.read(lessons_dir() / f"{page}.ipynb", 4).cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
    assert names["report"].rules == names["lab"].rules
    card = flipd.LuckyCard("freeze", names["freeze"], count=10)
    assert check_rules(TINY.tweak(lucky=[card]), games=10, seed=1)
