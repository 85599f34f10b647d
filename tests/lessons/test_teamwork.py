"""Results that a pair or a group get together reach the class once."""

import pytest

from flipkit.classroom import Pool
from support.lessons import interactive
from support.widgets import act

WORK = {
    (8, "ten"): [{"seat": seat} for seat in (0, 0, 1, 0, 1, 0, 0, 0, 1, 0)],
    (11, "rematch"): [{"outcome": 1}],
    (12, "pace"): [{"seconds": 180, "moves": 30}],
}
ONE_TEAM = {"ten": 7, "rematch": "One hand won both", "pace": 6}
every_team_step = pytest.mark.parametrize(("number", "key"), WORK)


def student(number, key, *answers):
    widget = interactive(number, key)
    for entry in WORK[number, key]:
        act(widget, "record", **entry)
    for who in answers:
        act(widget, "say_who", who=who)
    return widget


def pooled(*students):
    pool = Pool()
    pool.read(" ".join(each.code for one in students for each in one.place._session.results()))
    return [group.counts() for group in pool.groups()]


@every_team_step
def test_each_team_counts_once_though_all_three_got_the_same(number, key):
    answers = ("me", "other", "other", "me", "alone")
    assert pooled(*(student(number, key, who) for who in answers)) == [{ONE_TEAM[key]: 3}]


@every_team_step
def test_nothing_is_sent_until_the_team_has_picked_a_screen(number, key):
    assert pooled(student(number, key), student(number, key, "me", "other")) == []


@every_team_step
def test_the_answer_is_kept_with_the_work(number, key):
    saved = student(number, key, "other").place._session.so_far()[key]
    again = interactive(number, key)
    again._restore(saved)
    act(again, "record", **WORK[number, key][-1])
    assert (again.view["who"], pooled(again)) == ("other", [])


@pytest.mark.parametrize(
    ("number", "key", "saved", "counts"),
    [
        (8, "ten", [0] * 6 + [1] * 3, {7: 1}),
        (11, "rematch", [1], {"One hand won both": 2}),
        (12, "pace", {"seconds": 100, "moves": 10}, {6: 1}),
    ],
)
def test_a_save_with_no_answer_in_it_goes_on_sending(number, key, saved, counts):
    widget = interactive(number, key)
    widget._restore(saved)
    act(widget, "record", **WORK[number, key][-1])
    assert pooled(widget) == [counts]
