"""A design is never lost: to an older tab, to a second device, or to a friend's link."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipkit import flipd, flipseven
from flipkit.classroom import rules_code
from flipkit_widgets import Lab, OddsExplorer, RuleEditor
from support.browser import check_access, overflows, press, reload, stored, visit
from support.widgets import act, open_widget, saved

# What a tab says to its kernel waits, as it does on a slow network, until `release()`.
HOLD = """() => {
  const send = WebSocket.prototype.send, held = [];
  WebSocket.prototype.send = function (data) { held.push(() => send.call(this, data)); };
  window.release = () => { WebSocket.prototype.send = send; for (const go of held) go(); };
}"""


def editor_of(widget):
    return widget._design.editor if isinstance(widget, Lab) else widget


def catch_up(widget, data):
    offer = {"stored": data and {"format": 1, "data": data}, "basis": "b", "after": 10**6}
    return act(widget, "fk:catch_up", settle=0, person={"id": "0" * 8, "name": ""}, **offer)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Lab(flipseven.Rules()),
        lambda: RuleEditor(flipseven.Rules(), remember=True),
        OddsExplorer,
    ],
)
def test_an_older_tab_catches_up_and_is_erased_with_the_rest(make):
    new, old, seen = open_widget(make(), settle=0), open_widget(make(), settle=0), []
    old.observe(lambda change: seen.append(change.new), "rules")
    act(editor_of(new), "change", name="house", value=[["dice", {"sides": 4}]], settle=0)
    assert catch_up(old, saved(new)) and seen == [new.rules] and new.rules.house
    assert catch_up(old, None) and old.rules == flipseven.Rules()
    assert not catch_up(old, saved(new) | {"version": 99})


def test_every_games_design_comes_back_together():
    lab, old = open_widget(Lab(), settle=0), open_widget(Lab(), settle=0)
    both = [flipd.Rules(hand=5), flipseven.Rules(reflips=3)]
    for rules in both:
        lab.rules = rules
    assert catch_up(old, saved(lab))
    for other in (old, open_widget(Lab(), saved(lab), settle=0)):
        assert [design.rules for design in other._designs.values()] == both
        act(other, "go", game="flipd", tool="share", settle=0)
        assert saved(other)["designs"] == saved(lab)["designs"]


def test_only_a_change_to_a_design_touches_its_entry():
    lab = open_widget(Lab(), settle=0)
    assert saved(lab)["designs"] == {}
    act(lab, "rename", name="Zap")
    before = saved(lab)["designs"]
    act(lab, "start_run", options={"games": 1})
    act(lab, "go", game="flip-seven", tool="share", settle=0)
    assert saved(lab)["designs"] == before and list(before) == ["flipd"]


def test_the_design_of_a_game_that_is_not_served_today_is_left_alone():
    lab = open_widget(Lab(), settle=0)
    act(lab, "rename", name="Zap")
    theirs = saved(lab)["designs"]["flipd"]
    lab = open_widget(Lab(), saved(lab) | {"game": "gone", "designs": {"gone": theirs}}, settle=0)
    act(lab, "seat", players=3)
    assert saved(lab)["designs"]["gone"] == theirs


def test_a_design_that_needs_a_notebook_does_not_keep_the_other_games_shut():
    @flipd.after_play
    def mine(turn):
        """Nothing happens."""

    lab = open_widget(Lab(), settle=0)
    lab.rules, lab.rules = flipd.Rules(house=[mine]), flipseven.Rules(reflips=3)
    again = Lab()
    reply = act(again, "fk:open", stored={"format": 1, "data": saved(lab)}, query={}, settle=0)
    assert "'mine'" in reply["misfit"] and again._designs["flip-seven"].rules.reflips == 3


@pytest.mark.parametrize("theirs", [flipd.Rules(hand=2), flipd.house.ORDINARY_PACK])
def test_undo_after_a_link_brings_back_the_name_and_players_many_edits_later(theirs):
    lab = open_widget(Lab(), settle=0)
    lab.rules = flipd.house.ORDINARY_PACK
    act(lab, "rename", name="Mine")
    act(lab, "seat", players=3)
    query = {"rules": rules_code(theirs), "name": "Theirs", "players": "4"}
    lab = open_widget(Lab(), saved(lab), query, settle=0)
    for name in ("flip_at", "face_up") * 4:
        act(editor_of(lab), "change", name=name, value=getattr(lab.rules, name) + 1, settle=0)
    lab = open_widget(Lab(), saved(lab), settle=0)
    for _ in range(6):  # a save keeps the last five edits
        assert (lab._view["name"], lab.players) == ("Theirs", 4)
        act(editor_of(lab), "undo", settle=0)
    assert (lab._view["name"], lab.players, lab.rules) == ("Mine", 3, flipd.house.ORDINARY_PACK)
    assert saved(lab)["designs"]["flipd"]["name"] == "Mine"


def test_two_tabs_a_clash_and_a_friends_link(page, server):
    old = visit(page.context.new_page(), server.url("lab"))
    visit(page, server.url("lab"))
    hands = [tab.get_by_label("Cards in hand", exact=True) for tab in (page, old)]
    clash = page.get_by_text("Both versions are kept")

    page.get_by_label("Name your game").fill("Zap")
    press(page, "Lightning")
    expect(old.get_by_label("Name your game")).to_have_value("Zap")
    expect(hands[1]).to_have_value("4")

    # Designs of two games merge, though neither tab has heard of the other's.
    press(old, "Flip Seven")
    expect(old.get_by_role("slider", name="Chance of heads")).to_be_visible()
    old.locator("summary", has_text="House rules").click()
    old.evaluate(HOLD)
    old.get_by_role("switch", name="Bonus Turn").click()
    press(page, "More: Cards in hand")
    expect(page.get_by_text("9 cards each")).to_be_visible()
    old.evaluate("release()")
    old.get_by_role("switch", name="Wild").click()
    press(old, "More: Bonus Turn: least", "Move earlier: Wild")
    expect(old.locator(".re-order")).to_contain_text("Wild, then Bonus Turn")
    expect(old.locator(".re-on").first).to_contain_text("6 or more")
    old.locator(".re-on").first.get_by_text("Show the code").click()
    expect(old.locator("pre", has_text="def bonus_turn")).to_be_visible()
    check_access(old)
    old.set_viewport_size({"width": 390, "height": 844})
    assert not overflows(old)
    press(old, "FLIP'D")
    expect(hands[1]).to_have_value("5")
    house = stored(page, "lab:True")["designs"]["flip-seven"]["editor"]["rules"]["house"]
    assert house == [{"name": "wild"}, {"name": "bonus_turn", "least": 6}]
    expect(clash).to_have_count(0)

    # One design, changed in two ways, is kept in both.
    old.evaluate(HOLD)
    hands[1].fill("7")
    hands[0].fill("8")
    expect(page.get_by_text("12 cards each")).to_be_visible()
    old.evaluate("release()")
    expect(clash).to_be_visible()
    expect(hands[0]).to_have_value("7")
    press(page, "Show the other one")
    expect(hands[1]).to_have_value("8")
    press(page, "Keep only this one")
    old.close()

    code = rules_code(flipd.Rules(house=[flipd.house.PEEK]))
    visit(page, f"{server.url('lab').partition('?')[0]}?rules={code}&name=Theirs&players=5")
    expect(page.locator(".re-gist", has_text="Peek")).to_be_visible()
    reload(page)
    expect(page.get_by_label("Players", exact=True)).to_have_value("5")
    press(page, "Undo")
    expect(page.get_by_label("Name your game")).to_have_value("Zap")
    expect(page.get_by_label("Players", exact=True)).to_have_value("2")
    expect(hands[0]).to_have_value("8")


def test_the_samples_open():
    def sample(name):
        return json.loads((Path(__file__).parents[1] / "samples" / name).read_text("utf-8"))

    hot = flipseven.Rules(house=[flipseven.house.BONUS_TURN.tweak(least=6)])
    assert open_widget(OddsExplorer(), sample("odds-settings-v2.json"), settle=0).rules == hot
    lab = open_widget(Lab(), sample("lab-design-v2.json"), settle=0)
    assert (lab.rules, lab.players, lab._view["form"]["options"]) == (hot, 3, {"games": 200})
    act(editor_of(lab), "undo", settle=0)
    assert (lab.rules, lab.players, lab._view["name"]) == (flipseven.Rules(), 2, "Mine")
    released = sample("lab-design-v1.json")["designs"]["FLIP'D"]["editor"]
    assert open_widget(RuleEditor(remember=True), released).rules.hand == 3
