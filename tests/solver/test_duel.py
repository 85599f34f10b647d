import asyncio
import mmap
import os
import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from flipkit import FlipkitError, play, stepping
from flipkit.flipseven import Rules, duel, solve
from flipkit.flipseven.solver import _cache, _pairs
from flipkit.flipseven.solver.duel import can_duel, duel_async

SHORT = Rules(goals={2: 2, 5: 1, 7: 1})
VALUE = approx(0.5391709616089, abs=1e-6)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def solves(rules=SHORT):
    """Did `duel` have to work it out?"""
    shares = []
    duel(rules, progress=shares.append)
    assert shares == sorted(shares) and shares[-1] == 1
    return len(shares) > 1


def test_a_duel_is_solved_once_and_then_mapped_from_disk():
    assert solves() and not solves()
    table = duel(SHORT)._table
    assert isinstance(table.base.base.obj, mmap.mmap) and not table.flags.writeable


def test_the_cache_tells_rules_and_versions_apart(monkeypatch):
    assert solves() and solves(SHORT.tweak(p_heads=0.51)) and not solves()
    monkeypatch.setattr(_cache, "_version", lambda: "99")
    assert solves()
    monkeypatch.setattr(_cache, "FORMAT", 99)
    assert solves()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-4],
        lambda data: data + b"more",
        lambda data: b"\xff" * 20 + data[20:],
        lambda data: data[:-48] + bytes(48),
        lambda data: data[:-200] + bytes([data[-200] ^ 1]) + data[-199:],
        lambda data: data[:-96] + data[-48:] + data[-96:-48],
    ],
    ids=["empty", "short", "long", "header", "zeros", "one bit", "rows swapped"],
)
def test_a_damaged_cache_is_rebuilt(cache, damage):
    solves()
    (path,) = cache.iterdir()
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert solves()
    assert path.read_bytes() == whole


def test_a_cache_folder_that_cannot_be_made_is_no_error(cache):
    cache.write_text("a file is in the way", encoding="utf-8")
    assert solves() and not solves()
    assert duel(SHORT).first_player_wins == VALUE


def test_a_read_only_cache_is_read_and_left_alone(cache, monkeypatch):
    solves()
    before, real_open = list(cache.iterdir()), Path.open

    def read_only(path, mode="r", *args, **kwargs):  # root ignores real permissions
        if "w" in mode:
            raise PermissionError
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", read_only)
    assert not solves()
    assert duel(Rules(goals={7: 1})).first_player_wins == approx(0.5357574964848, abs=1e-6)
    assert list(cache.iterdir()) == before


def test_an_interrupted_duel_leaves_nothing_behind(cache):
    def impatient(share):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        duel(SHORT, progress=impatient)
    assert not list(cache.glob("*"))
    assert duel(SHORT).first_player_wins == VALUE


def test_a_half_written_file_is_never_seen(cache):
    file = _cache.CacheFile(SHORT)
    writing = file.save(np.zeros((12, 12), "<f4"))
    next(writing)
    assert not file.path.exists()
    writing.close()
    assert not list(cache.iterdir())


def test_old_tables_and_abandoned_drafts_make_room(cache, monkeypatch):
    monkeypatch.setattr(_cache, "MAX_CACHE_BYTES", 3000)
    cache.mkdir()
    for age, name in enumerate(["duel-a.table", "duel-b.table", "duel-c.draft", "notes.txt"]):
        (cache / name).write_bytes(bytes(2000))
        os.utime(cache / name, (1000 - age, 1000 - age))
    solves()
    left = {path.name for path in cache.iterdir()}
    assert left == {"duel-a.table", "notes.txt", _cache.CacheFile(SHORT).path.name}


def test_other_tasks_run_while_a_duel_is_solved_and_may_cancel_it(cache, monkeypatch):
    monkeypatch.setattr(stepping, "_WORK_FOR", 0)  # or so short a duel is over in one go

    async def page():
        shares = []
        task = asyncio.create_task(duel_async(SHORT, progress=shares.append))
        while len(shares) < 3:
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        assert task.cancelled() and shares[-1] < 1 and not list(cache.glob("*"))
        return await asyncio.gather(duel_async(SHORT), duel_async(SHORT))

    assert [each.first_player_wins for each in asyncio.run(page())] == [VALUE, VALUE]
    assert len(list(cache.iterdir())) == 1


def test_the_progress_bar_shows_unless_it_is_turned_off(capsys):
    duel(SHORT, progress=True)
    assert "Solving the duel: 100%" in capsys.readouterr().err
    duel(SHORT.tweak(reflips=2), progress=False)
    assert capsys.readouterr() == ("", "")


def test_the_size_of_a_step_changes_nothing(monkeypatch):
    best = solve(Rules(goals={2: 2, 3: 2, 5: 2, 7: 1}))
    tables = np.empty((2, 54, 54), np.float32)
    list(_pairs.fill(tables[0], best))
    monkeypatch.setattr(_pairs, "_WORK_PER_STEP", 1000)
    assert list(_pairs.fill(tables[1], best))[-1] == 1
    assert tables[0] == approx(tables[1], abs=3e-6)


@pytest.mark.parametrize("p_heads", [0.01, 0.001, 1e-9])
def test_a_duel_over_a_very_rare_box_is_a_race_of_waiting_times(p_heads):
    solved = duel(Rules(coins=20, p_heads=p_heads, goals={0: 1, 10: 2}, reflips=2))
    assert solved.first_player_wins == approx(0.5, abs=1e-5)
    assert solved.chance({10: 1}, {0: 1, 10: 2}) == approx(0.75, abs=1e-5)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [(Rules(equal_turns=True), "equal_turns"), (Rules(goals={2: 100, 3: 100, 4: 1}), "12,000")],
)
def test_duels_past_the_limits_are_refused(rules, reason):
    assert not can_duel(rules)
    with pytest.raises(FlipkitError, match=reason):
        duel(rules)


def test_a_duel_is_for_two():
    assert can_duel(SHORT) and not can_duel(SHORT, players=3)
    with pytest.raises(FlipkitError, match="two players"):
        play(SHORT, [duel(SHORT).bot] * 3)


@pytest.mark.parametrize("rules", [SHORT, SHORT.tweak(p_heads=0.6, reflips=2)])
def test_each_departure_is_what_the_two_bots_really_do(rules):
    solved = duel(rules)
    assert solved.departures()
    for each in solved.departures():
        state = replace(
            rules.start(),
            sheets=(each.sheet, each.opponent),
            call=each.call,
            matches=each.matches,
            misses=rules.coins - each.matches if each.call else 0,
            reflips_left=each.reflips_left,
        )
        advice = solved.advice(state)
        assert solve(rules).bot(state.view(0), None) == each.fewest_turns_move != each.move
        assert advice.cost(each.move) == approx(0, abs=1e-6)
        assert advice.cost(each.fewest_turns_move) == approx(each.gain, abs=1e-6)
        assert "for the fewest turns" in advice.reason
    assert "Where playing to win differs most" in solved._repr_html_()


def test_with_one_kind_of_box_there_is_nothing_to_depart_from():
    assert duel(Rules(goals={7: 3})).departures() == ()


def test_the_bot_travels_to_a_worker_without_its_table():
    solved = duel(SHORT)
    sent = pickle.dumps(solved.bot)
    assert b"numpy" not in sent
    assert play(SHORT, [pickle.loads(sent)] * 2, 1).moves == play(SHORT, [solved.bot] * 2, 1).moves
