"""The Python half of the widget base."""

import asyncio
import json
import subprocess
import sys

import pytest

from flipkit.errors import FlipkitError
from flipkit_widgets.kit._uploads import LIMIT, Inbox
from flipkit_widgets.kit.sources import send_source
from support.servers import ROOT
from support.widgets import act, open_widget, saved, sent


def test_actions_return_their_results(gallery):
    assert act(gallery, "add", by=2) == 2
    assert act(gallery, "double", number=4) == 8
    assert ("fk:announce", "2 so far", None) in sent(gallery)


@pytest.mark.parametrize("name", ["close", "save", "_add", "restore"])
def test_the_page_can_call_only_actions(gallery, name):
    with pytest.raises(AssertionError, match="This page can't"):
        act(gallery, name)


def test_the_next_action_clears_a_problem(gallery):
    with pytest.raises(AssertionError, match="more"):
        act(gallery, "refuse")
    assert act(gallery, "add", by=1) == 1


def test_a_result_that_is_not_json_is_reported(gallery):
    gallery.helper = object
    with pytest.raises(AssertionError, match="JSON"):
        act(gallery, "ask_helper")


def test_an_error_in_a_background_task_is_shown(gallery):
    with pytest.raises(AssertionError, match="Out of breath"):
        act(gallery, "count_up")
    assert gallery.count == 3


def test_a_task_gives_way_to_its_namesake_and_ends_with_the_widget(gallery):
    ran = []

    async def job(name):
        ran.append(name)
        await asyncio.Event().wait()

    async def scene():
        gallery._spawn(job("first"), "bots")
        gallery._spawn(job("second"), "bots")
        await asyncio.sleep(0)
        task = gallery._tasks["bots"]
        gallery.close()
        await asyncio.wait([task], timeout=10)
        return task.cancelled()

    assert asyncio.run(scene())
    assert ran == ["second"]


def test_a_save_in_the_first_format_opens(gallery):
    sample = ROOT / "tests" / "samples" / "browser-save-1.json"
    act(gallery, "fk:open", stored=json.loads(sample.read_text(encoding="utf-8")), query={})
    assert gallery.count == 41


def test_a_second_view_does_not_restore_again(gallery):
    open_widget(gallery, {"count": 5})
    act(gallery, "add", by=1)
    open_widget(gallery, {"count": 5})
    assert saved(gallery) == {"count": gallery.count} == {"count": 6}


@pytest.mark.parametrize(
    ("stored", "reason"),
    [({"format": 2, "data": 1}, "newer flipkit"), ([1], "damaged"), ({"format": 1}, "damaged")],
)
def test_an_unreadable_save_is_refused_and_not_overwritten(gallery, stored, reason):
    assert reason in act(gallery, "fk:open", stored=stored, query={})["misfit"]
    assert saved(gallery) is None


def test_an_upload_may_hold_several_files_and_an_empty_one(gallery):
    act(gallery, "receive", files={"a.csv": b"H", "empty.csv": b""})
    assert gallery.uploads == ["a.csv 44bd7ae6", "empty.csv e3b0c442"]


def test_an_upload_that_is_too_large_or_incomplete_is_refused():
    inbox = Inbox()
    inbox.add(0, bytes(LIMIT))
    with pytest.raises(FlipkitError, match="over 20 MB"):
        inbox.add(LIMIT, b"H")
    inbox.add(0, b"HT")
    with pytest.raises(FlipkitError, match="did not arrive"):
        inbox.take([("flips.csv", 3)])


def test_modules_that_import_each_other_are_refused(tmp_path):
    (tmp_path / "a.js").write_text('import {\n  b,\n} from "./b.js";', encoding="utf-8")
    (tmp_path / "b.js").write_text('export * from "./a.js";', encoding="utf-8")
    with pytest.raises(ImportError, match="import each other"):
        send_source(tmp_path.resolve() / "a.js")


def test_a_widget_loads_no_heavy_library():
    code = "import sys, flipkit_widgets; flipkit_widgets.SiteNav(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert not {"numpy", "matplotlib", "pandas", "joblib", "openpyxl"} & set(loaded)
