"""Students and teachers at the arcade, with no browser."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

from flipkit import flipseven
from flipkit.classroom import rules_code
from flipkit_widgets.classroom.arcade import Arcade, ArcadeDesk
from flipkit_widgets.classroom.student import Student
from support.widgets import open_widget, sent

QUICK = flipseven.Rules(coins=3, goals={1: 1, 2: 1})
_ENDLESS = {"watch"}


def ask(widget, action, /, **args):
    """Take an action, and wait for all that it sets going but the watching."""

    async def converse():
        widget._on_page_message(widget, {"action": action, "args": args, "id": "test"}, [])
        while tasks := [task for name, task in widget._tasks.items() if name not in _ENDLESS]:
            await asyncio.wait(tasks)

    messages, args = sent(widget), json.loads(json.dumps(args))
    start = len(messages)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, converse()).result()
    assert not widget._problem, widget._problem
    return next(data["value"] for event, data, _ in messages[start:] if event == "fk:reply")


def show(widget, saved=None):
    ask(widget, "fk:open", stored=saved and {"format": 1, "data": saved}, query={})
    return widget


def student(nickname, taught=None):
    who = Student(nickname=nickname)
    if taught:
        who.join(taught.room)
    return who


def arcade(who, saved=None):
    return show(Arcade(who, lambda: None, lambda: None), saved)


def desk(taught, saved=None):
    return show(ArcadeDesk(taught), saved)


def send(page, rules=QUICK, title="Quickie", players=2):
    """Gives the design's id."""
    offer = ask(page, "add_text", text=rules_code(rules))["offer"]
    ask(page, "send_design", place=offer["place"], title=title, players=players)
    return page._view["open"]["id"]


def posters(page):
    page._look()
    return page._view["posters"]


def finish_on_the_board(page):
    """Gives the record. Every seat moves at random."""
    board, rng = open_widget(page._child, settle=0), Random(1)
    while not board._game.is_over:
        board._play(rng.choice(board.record.end.moves()))
        board._show()
    return board.record


def play_and_rate(page, design, answers=(4, 2, 1), tip=""):
    ask(page, "play_bots", design=design)
    record = finish_on_the_board(page)
    ask(page, "rate", design=design, answers=answers, tip=tip)
    ask(page, "open", design="")
    return record


def all_it_was_sent(widget):
    traits = {name: getattr(widget, name) for name in ("_view", "_findings", "_stored", "_problem")}
    return json.dumps([traits, [(event, data) for event, data, _ in sent(widget)]])
