"""A game's face is one folder, and shared code knows no game."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import traitlets

import flipkit_widgets
from flipkit import FlipkitError, flipd, flipseven, play, random_bot
from flipkit_widgets import Replay, board
from support.boards import play_to_the_end
from support.browser import press, visit
from support.widgets import act, open_widget, saved

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "adding-a-board.md").read_text("utf-8")
SECTIONS = dict(re.findall(r"^## (.*?)\n[^#]*?```.*?\n(.*?)```", MANUAL, re.MULTILINE | re.DOTALL))
SHORT = flipseven.Rules(goals={3: 1, 4: 1})


@pytest.fixture
def first_cell(tmp_path):
    """The manual's folder, outside the package, and the manual's cell."""
    (tmp_path / "piggy").mkdir()
    (tmp_path / "piggy" / "__init__.py").touch()
    for name in ("piggy/face.py", "piggy/table.js", "piggy/first_game.py"):
        (tmp_path / name).write_text(SECTIONS[name], "utf-8")
    paths = [str(tmp_path), str(ROOT / "tests")]
    return f"import sys\nsys.path += {paths!r}\n{SECTIONS['Try it']}"


def run(code):
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr


def test_the_manuals_folder_gives_a_third_game_every_page(first_cell):
    run(f"""{first_cell}
from flipkit_widgets import Dashboard, PrintPage
from support.widgets import act, open_widget, saved

assert "First to 20 wins" in pages.html and "Disc" not in pages.html
table = open_widget(board(piggy, ["Ada", "random"], seed=1, pace="instant"))
assert not {{"easy", "medium", "hard"}} & {{bot for bot, *_ in table._panel["bots"]}}
assert table._guide == [["The game", piggy.text]] and table._panel["switches"] == {{}}
while not table.record.winners:
    move = "'hold'" if table._scene["pot"] > 9 else "'roll'"
    act(table, "move", move=move, position=table._position)
assert table._panel["ending"]["title"].endswith(" wins the trough!")
again = open_widget(board(piggy, ["Ada", "random"], seed=1), saved(table))
assert again.record == table.record
assert board(table.record)._scene["scores"] == [0, 0]
games = open_widget(Dashboard())
assert list(games._games) == ["flip-seven", "flipd", "piggy"]
act(games, "choose", game="piggy")
assert games._board.rules == piggy
act(games, "go", game="piggy", way="first")
guide = open_widget(games._page)
while "task" in guide._guide:
    act(guide, "move", move=guide._guide["move"], position=guide._scene["position"])
assert guide._scene["scores"] == [20, 0] and guide._scene["winners"] == [0]
desk = open_widget(PrintPage())
act(desk, "choose", changes={{"subject": "piggy"}})
assert desk._html == pages.html
""")


@pytest.mark.browser
def test_the_manuals_board_is_played_in_a_browser(page, server, first_cell):
    visit(page, server.notebook(first_cell.replace("seed=1", 'seed=1, pace="instant"')))
    assert re.fullmatch(r"\w+ wins the trough!", play_to_the_end(page, _roll_or_hold))
    press(page, "Replay")
    page.get_by_text("The pot is 0").first.wait_for()


def _roll_or_hold(first_button):
    page = first_button.page
    pot = int(page.locator(".bd-prompt").text_content().split()[-1])
    press(page, "hold" if pot > 9 else "roll")


def test_printing_loads_no_widgets():
    run("""import sys
from flipkit import flipd, flipseven
from flipkit.classroom import printable
import flipkit.cli._print
printable(flipd.Rules()), printable(flipseven.Rules())
assert not {"ipywidgets", "anywidget", "numpy"} & set(sys.modules)
""")


def test_shared_code_names_no_game():
    widgets = Path(flipkit_widgets.__file__).parent
    folders = widgets / "boards", widgets / "dashboard", ROOT / "flipkit" / "classroom" / "printing"
    files = [path for folder in folders for path in folder.rglob("*") if path.suffix != ".pyc"]
    naming = re.compile(r"""import.*flip(d|seven)\b|flipkit\.flip|["']flip(d|-seven)["']""")
    assert [f.name for f in files if f.is_file() and naming.search(f.read_text("utf-8"))] == []


def test_a_boards_record_is_a_trait_that_a_replay_can_follow_and_the_page_never_gets():
    table = open_widget(board(flipd.Rules(), ["Ada", "easy"], seed=3, pace="instant"))
    replay, heard = Replay(table.record), []
    traitlets.dlink((table, "record"), (replay, "record"))
    table.observe(lambda change: heard.append(len(change.new.moves)), "record")
    while len(heard) < 6:
        act(table, "move", move=table._scene["moves"][0]["id"], position=table._position)
    assert heard == list(range(1, len(table.record.moves) + 1))
    assert (replay.record, replay.rules, replay._length) == (table.record, table.rules, len(heard))
    for widget in (table, replay):
        assert not {"record", "rules"} & set(widget.get_state())
        assert {"record", "rules"} <= set(dir(widget))
    table.set_state({"record": None, "rules": None})  # as a browser might
    assert table.record == replay.record


def test_setting_a_boards_rules_begins_again_and_keeps_the_first_games_save():
    table = open_widget(board(SHORT, ["Ada", "Bo"], seed=1))
    act(table, "move", move=table._scene["moves"][0]["id"], position=table._position)
    first = saved(table)
    table.rules = SHORT.tweak(coins=5)
    assert (table.record.rules.coins, table.record.moves, table.names) == (5, (), ["Ada", "Bo"])
    assert table._scene["coins"]["total"] == 5 and saved(table) == first
    with pytest.raises(FlipkitError, match="this shows Flip Seven"):
        table.rules = flipd.Rules()
    table.record = finished = play(SHORT, [random_bot] * 2, seed=1)
    assert table.rules == SHORT and table._scene["winners"] == list(finished.winners)
