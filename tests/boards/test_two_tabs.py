"""A board follows the same game in another tab, and knows who is at the keyboard."""

import pytest
from playwright.sync_api import expect

from flipkit import flipd, flipseven
from flipkit_widgets import Dashboard, board
from support.boards import position, take_turn, wait_for_a_choice
from support.browser import press, stored, visit
from support.widgets import act, open_widget, saved

ADA = {"id": "0123abcd", "name": "Ada"}


def tab(rules, seats=None, save=None, **options):
    return open_widget(board(rules, seats, pace="instant", **options), save)


def move(table, settle=10):
    offer = table._scene["moves"][0]["id"]
    act(table, "move", settle=settle, move=offer, position=table._scene["position"])


def catch_up(widget, save, person=ADA):
    held = save and {"format": 1, "data": save}
    after = widget._holder.saves
    assert act(widget, "fk:catch_up", stored=held, basis="next", person=person, after=after)


def test_a_tab_that_only_watches_the_bots_saves_nothing_and_is_never_rewound():
    playing = tab(flipd.Rules(), ["", "easy", "easy"], seed=1)
    watching = tab(flipd.Rules(), ["", "easy", "easy"], saved(playing), seed=1)
    move(playing, settle=0)
    before_the_bots = saved(playing)
    catch_up(watching, before_the_bots)
    ahead = watching.record
    assert len(ahead.moves) > len(playing.record.moves) == 1
    catch_up(watching, before_the_bots)
    assert watching._scene["deal"] == playing._scene["deal"]
    act(playing, "seek", at=None)
    assert watching.record == ahead == playing.record
    assert saved(watching) is None
    move(watching)
    catch_up(playing, saved(watching))
    assert playing.record == watching.record != ahead


def test_a_tab_follows_a_move_taken_back_a_new_game_and_an_erasing():
    one = tab(flipseven.Rules(), ["Ada", "Bo"], real_coins=True)
    move(one)
    other = tab(flipseven.Rules(), ["Ada", "Bo"], saved(one), real_coins=True)
    act(one, "take_back", position=one._scene["position"])
    catch_up(other, saved(one))
    assert not other.record.moves
    act(one, "new_game", seats=[["Cy", None], ["", "easy"]], kind={})
    move(one)
    catch_up(other, saved(one))
    assert (other.record, other.names) == (one.record, ["Cy", "Pixel"])
    catch_up(other, None)
    assert (other.record.moves, other.names) == ((), ["Ada", "Bo"])


@pytest.mark.parametrize(
    ("seats", "names"),
    [
        (None, ["Ada", "Pixel"]),
        (["easy", "", ""], ["Pixel", "Ada", "Player 3"]),
        (["", "ada"], ["Player 1", "ada"]),
        (["Bo", "Cy"], ["Bo", "Cy"]),
    ],
)
def test_a_person_with_no_name_takes_the_students(seats, names):
    table = tab(flipseven.Rules(), seats)
    catch_up(table, saved(table))
    assert table.names == table._scene["names"] == names
    catch_up(table, saved(table), ADA | {"name": "Adah"})
    assert "Ada" not in table.names


def test_the_dashboard_learns_of_another_tabs_game_and_stays_where_it_is():
    one, other = open_widget(Dashboard()), open_widget(Dashboard())
    act(one, "choose", game="flipd")
    move(open_widget(one._board), settle=0)
    catch_up(other, saved(one))
    assert other._games["flipd"]["unfinished"] and not other._showing


@pytest.mark.browser
def test_two_tabs_share_a_game_and_keep_both_when_they_really_differ(page, server):
    page.context.add_init_script(
        'addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation())'
    )
    visit(page, server.url("play", seed=3))
    press(page, "Play Flip Seven")
    wait_for_a_choice(page)
    other = visit(page.context.new_page(), page.url)
    wait_for_a_choice(other)

    def log(tab):
        return tab.locator(".bd-log li").all_text_contents()

    def wait_until_alike(leader, follower):
        wait_for_a_choice(leader)
        expect(follower.locator(".bd-log li")).to_have_text(log(leader))
        wait_for_a_choice(follower)

    for leader, follower in (page, other), (other, page):  # a call, and a keep that the bot follows
        take_turn(leader)
        wait_until_alike(leader, follower)
    assert "Pixel" in log(page)[0]
    assert list(stored(page, "dashboard")["unfinished"]) == ["flip-seven/3/"]
    keep = "Keep only this one"
    expect(page.get_by_role("button", name=keep)).to_have_count(0)

    # A sleeping tab hears nothing of the other's move, and then makes another.
    other.evaluate("window.asleep = true")
    for each, side in (page, "Heads"), (other, "Tails"):
        before = position(each)
        press(each, side)
        each.wait_for_selector(f'.bd-body:not([data-position="{before}"])')
    other.evaluate("window.asleep = false")
    expect(page.get_by_role("button", name=keep)).to_be_visible()
    expect(page.locator(".f7-readout")).to_contain_text("On tails")
    press(page, "Show the other one")
    for each in page, other:
        expect(each.locator(".f7-readout")).to_contain_text("On heads")
