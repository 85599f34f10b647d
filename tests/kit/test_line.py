"""The two real ends of the line, with a network between them that loses messages."""

import json
import subprocess
from collections import defaultdict, deque
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from flipkit_widgets import kit
from flipkit_widgets.kit import Widget, _line, action
from support.installs import need


class Notebook(Widget):
    _module = Path(kit.__file__).with_name("nav.js")

    def __init__(self, written):
        super().__init__()
        self.written = written

    @action
    def write(self, word):
        self.written.append(word)
        self._emit("wrote", word)
        return word


@pytest.fixture(scope="module")
def node():
    command = [need("node"), Path(__file__).with_name("page_line.js")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:

        def call(*command):
            print(json.dumps(command), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield call


class Network:
    def __init__(self, node):
        self.node, self.news = node, defaultdict(list)
        self.up, self.down, self.written, self.words = deque(), deque(), [], []
        self.line = _line.the_line()
        self.line.send = lambda message, buffers=None: self.down.append(message)
        self.widgets = [Notebook(self.written), Notebook(self.written)]
        self.page("new")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for widget in (*self.widgets, self.line):
            widget.close()

    def page(self, *command):
        news = self.node(*command)
        if news.pop("mended"):
            self.written_when_mended = list(self.written)
        self.up += news.pop("sent")
        for kind, items in news.items():
            self.news[kind] += items

    def ask(self, to=None):
        self.words.append(word := f"word {len(self.words)}")
        to = to or self.widgets[len(self.words) % 2].model_id
        self.page("request", to, {"action": "write", "args": {"word": word}})

    def carry_up(self):
        if self.up:
            self.line._hear(None, self.up.popleft(), [])

    def carry_down(self):
        if self.down:
            self.page("receive", self.down.popleft(), [])

    def lose_one_up(self):
        self.up = deque(list(self.up)[1:])

    def lose_one_down(self):
        self.down = deque(list(self.down)[1:])

    def reset(self):
        self.up.clear()
        self.down.clear()
        self.page("break")
        self.page("mend")

    def tick(self):
        self.page("tick")

    def settle(self):
        for _ in range(15):  # seconds of good Wi-Fi
            while self.up or self.down:
                self.carry_up()
                self.carry_down()
            self.tick()


STEPS = ["ask", "carry_up", "carry_down"] * 3 + ["lose_one_up", "lose_one_down", "reset", "tick"]


@example(steps=["ask", "carry_up", "lose_one_down"])
@given(steps=st.lists(st.sampled_from(STEPS), min_size=15, max_size=60))
def test_whatever_is_lost_each_request_acts_and_is_answered_once_and_in_order(node, steps):
    with Network(node) as network:
        for step in steps:
            getattr(network, step)()
        network.settle()
        assert network.written == network.words
        assert network.news == {"results": network.words, "events": network.words, "lost": []}


def test_what_a_break_lost_has_been_done_by_the_time_that_the_page_is_back(node):
    # Or the student would see no sign of their click, and would click again.
    with Network(node) as network:
        network.ask()
        network.ask()
        network.reset()
        network.settle()
        assert network.written_when_mended == ["word 0", "word 1"]


def test_a_request_to_a_closed_widget_fails_and_holds_up_no_other(node):
    with Network(node) as network:
        closed = network.widgets[1].model_id
        network.widgets[1].close()
        network.ask(closed)
        network.ask()
        network.settle()
        assert network.news["results"] == [None, "word 1"]


def test_requests_fail_in_sight_once_the_kernel_has_gone(node):
    with Network(node) as network:
        network.ask("before")
        network.page("close")
        network.ask("after")
        assert network.news == {"results": [None, None], "events": [], "lost": ["before", "after"]}


def test_python_forgets_what_the_page_has_heard(node):
    with Network(node) as network:
        for _ in range(3):
            network.ask()
            network.settle()
        assert len(network.line._kept) == 2  # the last event, and the last reply
