"""One student's work in several tabs, browsers, files and a server, with messages late or lost.

The pages' own JavaScript runs in Node, and talks to real widgets, a real folder and a real class.
"""

import json
import shutil
import subprocess
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from flipkit.work import folder
from flipkit.work.entries import merged, news
from flipkit.work.files import from_file, to_file
from flipkit_widgets.classroom.keeping import keep
from flipkit_widgets.kit import Interactive
from support.rooms import join, teach
from support.widgets import saved

STUDENT = "0000abcd"
TABS = {"a1": "school", "a2": "school", "b1": "home"}
tabs = st.sampled_from(sorted(TABS))


@pytest.fixture(scope="module")
def node():
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    script = Path(__file__).with_name("browsers.js")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["node", script], encoding="utf-8", **pipes) as process:

        def ask(*command):
            print(json.dumps(command), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


@dataclass
class Answers:
    answers: dict[str, int] = field(default_factory=dict)


class Steps(Interactive[Answers]):
    _module = "browsers.js"

    def draw(self):
        return dict(self.state.answers)


class Classroom(RuleBasedStateMachine):
    """Every answer is a different number, so each can be followed."""

    def __init__(self, node):
        super().__init__()
        self.node, self.numbers = node, count(1)
        self.kernels, self.in_flight, self.files = {}, {}, []
        self.saved, self.replaced = set(), set()
        node("reset")
        folder.forget()
        self.member = saved(join(teach()[1], "Ada"))
        for tab in TABS:
            self.reload(tab)

    @rule(tab=tabs)
    def reload(self, tab):
        """Whatever was on its way to the page is lost, and was never shown."""
        if old := self.kernels.get(tab):
            old.close()
        kernel = self.kernels[tab] = Steps(storage_key="steps")
        kernel._open_page(**self.node("open", tab, TABS[tab]), query={}, is_fresh=True)
        self.in_flight[tab] = []

    @rule(tab=tabs, step=st.sampled_from("xy"), takes_back=st.booleans())
    def answer(self, tab, step, takes_back):
        kernel = self.kernels[tab]
        was, now = kernel.state.answers.get(step), None if takes_back else next(self.numbers)
        if was != now:
            with kernel.changing():
                kernel.state.answers.pop(step, None)
                kernel.state.answers |= {step: now} if now else {}
            self.in_flight[tab].append((kernel._stored, was, now))

    @rule(tab=tabs)
    def deliver_saves(self, tab):
        for save, was, now in self.in_flight[tab]:
            self.node("save", tab, save)
            self.saved.add(now)
            self.replaced.add(was)
        self.in_flight[tab].clear()

    @rule(tab=tabs)
    def hear_other_tabs(self, tab):
        self.node("hear", tab)

    @rule(tab=tabs, is_lost=st.booleans())
    def catch_up(self, tab, is_lost):
        if offer := self.node("offer", tab):
            is_taken = None if is_lost else self.kernels[tab]._take_offer(**offer)
            self.deliver_saves(tab)  # a reply comes after whatever Python sent before it
            self.node("answer", tab, is_taken)

    @rule(tab=tabs)
    def save_a_file(self, tab):
        self.files.append(to_file(STUDENT, self.node("entries", tab)))

    @rule(tab=tabs, which=st.integers(0, 9))
    def open_a_file(self, tab, which):
        if self.files:
            self.node("take", tab, from_file(self.files[which % len(self.files)])["entries"])

    @rule(tab=tabs, reply_is_lost=st.booleans(), is_class=st.booleans())
    def send_to_the_server(self, tab, reply_is_lost, is_class):
        """Neither a class nor a hub keeps anything in memory, so each is as after a restart."""
        sent = self.node("entries", tab)
        kept = keep(self.member, STUDENT, sent)[0] if is_class else folder.keep(STUDENT, sent)
        if not reply_is_lost:
            self.node("take", tab, news(kept, sent, is_whole=True))

    def teardown(self):
        for tab in [*TABS] * 3:
            self.deliver_saves(tab)
            self.hear_other_tabs(tab)
            for is_class in (True, False):
                self.send_to_the_server(tab, reply_is_lost=False, is_class=is_class)
            self.node("nudge", tab)
            self.catch_up(tab, is_lost=False)
            self.catch_up(tab, is_lost=False)
        work = folder.keep(STUDENT, {})
        assert keep(self.member, STUDENT, {})[0] == work
        for tab in TABS:
            assert self.node("entries", tab) == work
        kept = {
            version.get("value")
            for step in "xy"
            for version in work.get(f"steps\tanswers\t{step}", ())
        }
        assert self.saved - self.replaced <= kept | {None}, "an answer that was shown is lost"
        assert not kept & self.replaced - {None}, "an answer that was replaced has come back"
        views = [kernel.view for kernel in self.kernels.values()]
        assert views[0] == views[1] == views[2]
        for kernel in self.kernels.values():
            kernel.close()


def test_everyone_ends_with_the_same_work_and_nothing_that_was_shown_is_lost(
    node, tmp_path, monkeypatch
):
    monkeypatch.setenv("FLIPKIT_DATA", str(tmp_path))
    longer = settings(stateful_step_count=40, max_examples=settings().max_examples)
    run_state_machine_as_test(lambda: Classroom(node), settings=longer)


clocks = st.dictionaries(st.sampled_from("abc"), st.integers(1, 2), min_size=1)
versions = clocks.map(
    lambda seen: {"seen": seen, "at": len(seen)} | ({} if seen.get("a") == 2 else {"value": 1})
)
entries = st.lists(versions, min_size=1, max_size=3).map(lambda each: merged({"step": each}, {}))


@given(entries, entries, entries)
def test_copies_merge_alike_in_any_order_and_in_both_languages(node, one, two, three):
    whole = merged(merged(one, two), three)
    assert whole == merged(three, merged(two, one)) == merged(whole, two)
    assert whole["step"] == node("merged", two["step"] + three["step"] + one["step"])
