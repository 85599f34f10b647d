"""A teacher prints one student's design after another."""

from urllib.parse import urlencode

import pytest

from flipkit import flipd, flipseven
from flipkit.classroom import printable, rules_code
from flipkit_widgets import PrintPage
from support.widgets import act, open_widget, saved

FIRST, SECOND = flipseven.Rules(coins=8), flipd.Rules(hand=6)


def link(rules, **more):
    return "lab.ipynb?" + urlencode({"rules": rules_code(rules), "players": 3, **more})


@pytest.fixture
def desk():
    desk = open_widget(PrintPage())
    act(desk, "open_code", text=link(FIRST))
    act(desk, "choose", changes={"name": "Zap", "part": "score", "paper": "letter"})
    return desk


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        (link(SECOND, name="Tom & Jo's?"), "Tom & Jo's?"),
        (f"Can you print this? {link(SECOND, name='Pow')} Thanks!", "Pow"),
        ("https://binder.test/v2?" + urlencode({"urlpath": link(SECOND, name="Pow")}), "Pow"),
        (link(SECOND), ""),
        (rules_code(SECOND), ""),
    ],
)
def test_a_second_design_takes_nothing_from_the_first_but_the_paper(desk, pasted, name):
    act(desk, "open_code", text=pasted)
    wanted = printable(SECOND, name=name, paper="letter").html
    assert desk._html == wanted
    assert open_widget(PrintPage(), saved(desk))._html == wanted


def test_a_rules_file_does_not_take_the_last_designs_name(desk):
    act(desk, "open_file", files={"pow.toml": SECOND.to_toml().encode()})
    assert desk._html == printable(SECOND, paper="letter").html
