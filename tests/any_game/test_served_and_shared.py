"""A teacher's own game is served like the stock ones, and house rules reach shared tables."""

import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from flipkit import FlipkitError, flipd, flipseven, random_bot
from flipkit.classroom import rules_code
from flipkit.cli import _play, _print
from flipkit.playing.play import bot_moves
from flipkit.served import games_in
from flipkit_widgets import Lab, PrintPage
from support.boards import position
from support.browser import check_access, overflows, press, visit
from support.rooms import class_page, do, shown
from support.widgets import act, open_widget, saved

GAME = '''
import flipkit

@flipkit.new_game(each={"points": 0}, deck=["Ant", "Bee", "Cat", "Dog"], deal=2, players=2)
def beasts(turn):
    """Each plays a card. The later in the alphabet scores."""
    cards = [turn.of(seat).play_card() for seat in turn.seats]
    turn.of(cards.index(max(cards))).points += 1
    if not turn.hand_size:
        turn.win(turn.leaders("points"))
'''


@pytest.fixture(autouse=True)
def own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("FLIPKIT_GAMES", "")


@pytest.fixture
def file(tmp_path):
    (tmp_path / "my_game.py").write_text(GAME, encoding="utf-8")
    return tmp_path / "my_game.py"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.py", "x = 1", "no new game in a.py"),
        ("b.py", "x = 1\ny = z", "NameError.*\n  at line 2 of b.py: y = z"),
        ("c.py", "def f(:", "SyntaxError.*line 1"),
        ("d.ipynb", "{}", "not a .py file"),
        ("e.py", GAME.replace("deal=2", "deal=3"), "in e.py, 4 cards are too few"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, name, text, words):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(FlipkitError, match=words):
        games_in(tmp_path / name)


def test_two_games_of_one_name_are_refused_before_anything_is_served(file):
    twin = file.with_name("twin.py")
    twin.write_text(GAME, encoding="utf-8")
    result = CliRunner().invoke(_play.command, ["--game", str(file), "--game", str(twin)])
    assert "two of these games are called beasts" in str(result.exception)


def test_a_file_is_printed_and_the_print_page_follows_another_tab(file, monkeypatch):
    out = file.with_name("out.html")
    CliRunner().invoke(
        _print.command, ["--game", str(file), "-o", str(out)], catch_exceptions=False
    )
    monkeypatch.setenv("FLIPKIT_GAMES", str(file))
    one, other = open_widget(PrintPage()), open_widget(PrintPage())
    first = other._html
    act(one, "choose", changes={"subject": "beasts"})
    assert other._catch_up(saved(one))
    assert other._html == out.read_text(encoding="utf-8")
    assert 'data-card="Bee"' in other._html
    assert other._catch_up(None)
    assert other._html == first


def test_a_served_game_is_in_the_lab(file, monkeypatch):
    monkeypatch.setenv("FLIPKIT_GAMES", str(file))
    (beasts,) = games_in(file)
    assert "Beasts" in json.dumps(open_widget(Lab()).get_state())
    assert open_widget(Lab(), query={"rules": rules_code(beasts(deal=1))}).rules == beasts(deal=1)


def sit_down(**choices):
    host, guest = class_page(), class_page()
    do(host, "open_table", players=2, level="medium", nickname="Ada", **choices)
    ada = shown(host)
    do(guest, "join", code=ada._table.room.code, nickname="Ben")
    ben = shown(guest)
    do(ada, "deal", position=ada._position)
    return ada, ben


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        (
            {"game": "flipd", "house": ["swap_first", "peek"]},
            flipd.Rules(house=[flipd.house.PEEK, flipd.house.SWAP_FIRST]),
        ),
        (
            {
                "game": "flip-seven",
                "house": ["steal"],
                "code": rules_code(flipseven.Rules(coins=8)),
            },
            flipseven.Rules(coins=8, house=[flipseven.house.STEAL]),
        ),
    ],
)
def test_a_table_plays_house_rules_and_asks_only_the_seat_that_must_answer(choices, rules):
    tables = sit_down(**choices)
    assert [table._shared.rules for table in tables] == [rules] * 2
    for _ in range(40):
        for table in tables:
            table._refresh()
        record = tables[0]._shared.game.record
        if record.winners:
            break
        asked, waiting = tables[record.end.player], tables[1 - record.end.player]
        assert not waiting._scene["moves"]
        assert not (waiting._scene["question"] or {}).get("text")
        move = repr(bot_moves(record, random_bot))
        do(waiting, "move", move=move, position=waiting._position)
        assert waiting._shared.game.record == record
        do(asked, "move", move=move, position=asked._position)
        assert repr(asked._shared.game.record.moves[len(record.moves)]) == move


@pytest.mark.parametrize(
    "choices",
    [{"game": "my_game.py"}, {"game": "flipd", "house": ["wild"]}, {"game": "flipd", "code": "x"}],
)
def test_a_table_opens_only_for_what_is_on_offer(choices):
    with pytest.raises(AssertionError, match=r"on the page|no rules code"):
        sit_down(**choices)


def test_a_served_game_is_on_the_dashboard_and_two_devices_play_it(serve, new_page, file):
    server = serve("--game", str(file))
    ada, ben = pages = new_page(), new_page(width=390, dark=True)
    visit(ada, server.url("play"))
    press(ada, "Play Beasts")
    press(ada, "Deal")
    expect(ada.locator(".ag-hand button")).to_have_count(2)
    check_access(ada)

    heard = []
    ben.on("websocket", lambda socket: socket.on("framereceived", lambda f: heard.append(f)))
    visit(ada, server.url("class"))
    press(ada, "Beasts")
    ada.get_by_label("Your name at the table").fill("Ada")
    press(ada, "Open a table")
    code = ada.locator(".cl-code").text_content()[-7:]
    visit(ben, server.url("class")).get_by_label("Join code").fill(code)
    ben.get_by_label("Nickname").fill("Ben")
    press(ben, "Join")
    expect(ada.locator(".cl-seats")).to_contain_text("Ben")
    press(ada, "Start the game")
    press(ada, "Deal")
    expect(ada.locator(".ag-hand button")).to_have_count(2)
    expect(ben.locator(".ag-hand [role=img]")).to_have_count(2)
    hers, his = (page.locator(".ag-hand .fd-card").all_inner_texts() for page in pages)
    assert sorted(hers + his) == ["Ant", "Bee", "Cat", "Dog"]
    told = b"".join(frame for frame in heard if isinstance(frame, bytes))
    assert [card for card in hers + his if json.dumps(card).encode() in told] == his
    assert not overflows(ben)

    for mine, theirs in zip(hers, his, strict=True):
        for page, card in ((ada, mine), (ben, theirs)):
            before = position(page)
            press(page, f"Play {card}")
            page.wait_for_selector(f'.bd-body:not([data-position="{before}"])')
    points = sum(mine > theirs for mine, theirs in zip(hers, his, strict=True))
    for page in pages:
        expect(page.locator(".bd-result")).to_contain_text(f"Ada {points} and Ben {2 - points}")
