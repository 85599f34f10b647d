import json
from pathlib import Path

import pytest

from flipkit import FlipkitError
from flipkit.work import folder
from flipkit_widgets import SiteNav
from flipkit_widgets.kit.audience import LINK
from support.widgets import act, open_widget

SAMPLES = Path(__file__).parents[1] / "samples"
WORK = (SAMPLES / "student-work-v1.json").read_bytes()


def ask(request, **args):
    return act(open_widget(SiteNav()), "fk:work", request=request, **args)


def changed(**changes):
    return json.dumps(json.loads(WORK) | changes).encode()


def test_the_saved_sample_opens_however_it_was_saved_again():
    for content in (WORK, WORK.decode("utf-8").encode("utf-16"), b"\xef\xbb\xbf" + WORK):
        work = ask("read", files={"work.json": content})
        assert work["name"] == "Zoë"
        assert work["entries"] == json.loads(WORK)["entries"]


def test_a_released_hand_in_opens_as_that_lessons_work():
    hand_in = (SAMPLES / "hand-in-v1.json").read_bytes()
    said, work = json.loads(hand_in), ask("read", files={"lesson.json": hand_in})
    assert (work["student"], work["name"]) == (said["author"], said["name"])
    assert work["saves"][f"lesson-{said['lesson']}"]["writing"] == said["writing"]


BAD_FILES = {
    "cut short": (WORK[:300], "damaged"),
    "no history": (changed(entries={"x": [{"seen": {}, "at": 0}]}), "damaged"),
    "not a list": (changed(entries={"x": 3}), "damaged"),
    "no owner": (changed(student="../../x"), "whose it is"),
    "newer": (changed(format=2), "newer flipkit"),
    "large": (
        changed(entries={"x": [{"seen": {"a": 1}, "at": 0, "value": "x" * 5_000_000}]}),
        "4 MB",
    ),
    "a record": ((SAMPLES / "record-v1-flipd.json").read_bytes(), "not a student's work"),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x00", "not a student's work"),
    "empty": (b"", "not a student's work"),
    "deep": (b"[" * 100_000, "not a student's work"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(kind):
    content, cause = BAD_FILES[kind]
    reply = ask("read", files={"mine.json": content})
    assert list(reply) == ["problem"]
    assert reply["problem"].startswith("mine.json wasn't opened") and cause in reply["problem"]


def test_a_damaged_copy_in_the_folder_is_left_as_it_is():
    folder.forget()
    path = folder.folder() / "0000abcd.json"
    path.write_bytes(WORK[:300])
    with pytest.raises(FlipkitError, match="left as it is"):
        folder.keep("0000abcd", json.loads(WORK)["entries"])
    assert path.read_bytes() == WORK[:300]
    assert ask("find") == {}


def test_a_class_page_cannot_reach_the_teachers_folder(monkeypatch):
    work = json.loads(WORK)
    folder.keep(work["student"], work["entries"])
    assert ask("find")["student"] == work["student"]
    monkeypatch.setenv(LINK, "http://laptop.example:8866/token")
    assert "student" not in ask("find")
    assert "problem" in ask("forget")
    assert folder.latest()
