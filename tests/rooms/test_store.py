"""The SQLite file: what it keeps, whom it obeys, and what it survives."""

import os
import sqlite3
import stat
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from flipkit import FlipkitError, flipd
from flipkit.classroom import Result
from flipkit.classroom.rooms import (
    Database,
    PastedClass,
    Position,
    SharedClass,
    SharedTable,
    TaughtClass,
    _classes,
    find_room,
    rooms_of,
)
from flipkit.classroom.rooms._database import FILE_NAME
from flipkit.classroom.rooms.rooms import WRONG_CODES_A_MINUTE
from flipkit_widgets.classroom._shared_game import SharedGame

SAMPLE = Path(__file__).parents[1] / "samples" / "rooms-v1.sql"


def guess(value, author="0000000a", made=100, **more):
    return Result("guess", "number", value, author=author, made=made, **more)


def values(taught):
    return [entry.result.value for entry in taught.entries()]


@pytest.fixture
def taught(db):
    opened = TaughtClass.open(db, "the-teachers-secret", "Period 3")
    opened.join("adas-secret", "Ada")
    opened.join("bens-secret", "Ben")
    return opened


@pytest.fixture
def table(db):
    """Ada, Ben and a bot, with Ada to move."""
    opened = SharedTable.open(db, "ada", flipd.Rules(), 3, "medium")
    opened.sit("ada", "Ada")
    opened.sit("ben", "Ben")
    assert opened.deal("ada", Position(0, 0), {}, turn=0)
    return opened


def later(monkeypatch, seconds):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + seconds)


def test_the_saved_sample_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript(SAMPLE.read_text(encoding="utf-8"))
    db = Database(tmp_path)
    assert db.first("PRAGMA journal_mode") == ("wal",)
    [room] = rooms_of(db, "class", "teacher")
    [entry] = TaughtClass.of(db, "teacher", room.invite).entries()
    assert (entry.result.nickname, entry.result.value) == ("Zoë", ((3, 4), (4, 6)))
    [room] = rooms_of(db, "table", "ada")
    shared = SharedGame(SharedTable(db, room), "ada")
    assert (shared.now.my_seat, len(shared.game.record.moves)) == (0, 2)
    assert shared.game.names == ["Ada", "Pixel"]


def test_a_newer_or_damaged_file_is_refused_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 4")
    for contents, reason in ((path.read_bytes(), "newer flipkit"), (b"H T T H " * 99, "damaged")):
        path.write_bytes(contents)
        with pytest.raises(FlipkitError, match=reason):
            Database(tmp_path)
        assert path.read_bytes() == contents
    with pytest.raises(FlipkitError, match="writable"):
        Database(path / "inside-a-file")


def test_kernels_that_start_together_share_one_new_file(tmp_path):
    def open_a_class(number):
        return TaughtClass.open(Database(tmp_path), "teacher", number).room.code

    with ThreadPoolExecutor(8) as threads:
        codes = set(threads.map(open_a_class, range(8)))
    assert {room.code for room in rooms_of(Database(tmp_path), "class", "teacher")} == codes


def test_no_secret_is_stored_and_a_deleted_class_leaves_no_trace(db, taught):
    def stored():
        return b"".join(path.read_bytes() for path in db.path.parent.iterdir())

    taught.join("zoes-secret", "Zoe Quixote")
    assert b"Quixote" in stored()
    assert b"s-secret" not in stored()
    taught.delete()
    assert b"Quixote" not in stored()
    assert not taught.send("zoes-secret", guess(1))


SEND_FOR_EVER = """
import itertools, sys
from flipkit.classroom import Result
from flipkit.classroom.rooms import SharedClass, database, room_with_invite
ours = SharedClass(database(), room_with_invite(database(), sys.argv[1]))
for n in itertools.count():
    ours.send("adas-secret", Result("guess", "number", n, author="0000000a", attempt=n))
    print(n, flush=True)
"""


def test_killing_a_kernel_loses_nothing_that_was_acknowledged(db, taught):
    command = [sys.executable, "-c", SEND_FOR_EVER, taught.room.invite]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as kernel:
        acknowledged = [int(kernel.stdout.readline()) for _ in range(25)]
        kernel.kill()
        acknowledged += map(int, kernel.stdout.read().split())
    assert values(taught)[: len(acknowledged)] == acknowledged
    assert db.first("PRAGMA integrity_check") == ("ok",)
    assert taught.send("bens-secret", guess(1, author="0000000b"))  # and it left no lock


AS_A_HUB_USER = """
import os, sys
from pathlib import Path
import sqlite3
from flipkit.classroom.rooms import Database, TaughtClass
schema = Path(sys.modules[Database.__module__].__file__).with_name("schema.sql").read_text()
Path.read_text = lambda *_, **__: schema  # this checkout may be closed to other users
if os.getuid() == 0:
    os.setgroups([64000]), os.setgid(int(sys.argv[2])), os.setuid(int(sys.argv[2]))
os.umask(0o077)
opened = TaughtClass.open(Database(Path(sys.argv[1])), "teacher", sys.argv[2])
print("open", flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(os.name == "nt", reason="hubs run on Unix")
def test_a_shared_folder_serves_several_users_and_a_private_one_stays_private(db):
    assert stat.S_IMODE(db.path.stat().st_mode) == 0o600
    with tempfile.TemporaryDirectory() as folder:
        if os.getuid() == 0:  # only root can really be two users; others check the permissions
            os.chown(folder, 0, 64000)
        os.chmod(folder, 0o2770)
        command = [sys.executable, "-c", AS_A_HUB_USER, folder]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([*command, "64001"], **pipes) as first:
            assert first.stdout.readline() == b"open\n"
            modes = [stat.S_IMODE(path.stat().st_mode) for path in Path(folder).iterdir()]
            subprocess.run([*command, "64002"], input=b"", check=True)
        assert modes == [0o660] * 3
        assert len(rooms_of(Database(Path(folder)), "class", "teacher")) == 2


def test_wrong_codes_slow_the_guesser_in_every_kernel_and_nobody_else(db, taught, monkeypatch):
    room = taught.room
    for _ in range(WRONG_CODES_A_MINUTE):
        with pytest.raises(FlipkitError, match="No class or table"):
            find_room(Database(db.path.parent), "AAAAAA", "joker")
    with pytest.raises(FlipkitError, match="Too many wrong codes"):
        find_room(db, room.code, "joker")
    assert find_room(db, f" {room.code[:3].lower()}-{room.code[3:]} ", "ada") == room
    assert find_room(db, room.invite, "joker") == room  # as for a classmate at the same address
    later(monkeypatch, 61)
    assert find_room(db, room.code, "joker") == room


def test_only_the_teachers_secret_opens_the_class(db, taught):
    room = taught.room
    assert TaughtClass.of(db, "the-teachers-secret", room.invite).room == room
    for secret in ("adas-secret", room.code, room.invite, ""):
        assert TaughtClass.of(db, secret, room.invite) is None
    assert not SharedClass(db, room).send("a stranger", guess(1))


def test_a_student_corrects_their_own_result_and_no_other(taught):
    taught.send("adas-secret", guess(1))
    taught.send("adas-secret", guess(2, made=101))
    taught.send("adas-secret", guess(1))
    taught.send("bens-secret", guess(9, made=200))
    assert values(taught) == [2]
    taught.send("adas-secret", guess(3, author="0000000c", nickname="Ben"))  # she started again
    assert [(e.result.nickname, e.result.value) for e in taught.entries()] == [("Ada", 3)]


def test_a_result_sent_live_and_pasted_counts_once(taught):
    taught.send("adas-secret", guess(1))
    found = taught.read(f"{guess(1).code} and {guess(1, author='0000000b').code}")
    assert (found.new, found.repeats, values(taught)) == (1, 1, [1, 1])


@pytest.mark.parametrize("kind", ["shared", "pasted"])
def test_a_removed_result_stays_removed_until_it_is_corrected(taught, kind):
    results = taught if kind == "shared" else PastedClass()
    results.read(guess(1).code)
    results.remove(guess(1).key)
    results.read(f"{guess(1).code}\n{guess(1, made=150).code}")
    assert values(results) == []
    assert results.read(guess(2, made=200).code).corrections == 1
    assert values(results) == [2]


def test_a_removed_student_takes_their_results_with_them(taught):
    taught.send("adas-secret", guess(1))
    taught.remove_member(taught.member("adas-secret").id)
    assert not taught.send("adas-secret", guess(2, made=200))
    with pytest.raises(FlipkitError, match="removed you"):
        taught.join("adas-secret", "Ada again")
    assert (values(taught), [each.nickname for each in taught.members()]) == ([], ["Ben"])


def test_one_student_cannot_flood_the_class(taught, monkeypatch):
    monkeypatch.setattr(_classes, "MOST_RESULTS_EACH", 2)
    taught.send("adas-secret", guess(0, attempt=0))
    taught.send("adas-secret", guess(1, attempt=1))
    with pytest.raises(FlipkitError, match="no room"):
        taught.send("adas-secret", guess(2, attempt=2))
    taught.send("adas-secret", guess(5, attempt=1, made=200))
    assert values(taught) == [0, 5]


def test_a_move_needs_the_right_seat_and_the_right_position(table):
    for secret in ("ben", "a stranger", "", None):
        assert not table.play(secret, Position(1, 0), ["move"], turn=1)
    assert not table.play("ada", Position(0, 0), ["move"], turn=1)
    assert table.play("ada", Position(1, 0), ["move", "luck"], turn=0)
    assert not table.play("ada", Position(1, 0), ["the second click"], turn=1)
    assert table.look("ada").moves == ("move", "luck")
    assert not table.deal("ada", Position(1, 2), {}, turn=0)  # no fresh deal for a loser


def test_when_every_kernel_moves_the_bot_it_moves_once(db, table):
    table.play("ada", Position(1, 0), ["ada's"], turn=2)
    kernels = [SharedTable(Database(db.path.parent), table.room) for _ in range(6)]
    with ThreadPoolExecutor(6) as threads:
        moved = list(threads.map(lambda k: k.play(None, Position(1, 1), ["bot's"], 2), kernels))
    assert (sum(moved), table.look("ada").moves) == (1, ("ada's", "bot's"))


def test_a_move_that_fails_halfway_leaves_nothing(table):
    with pytest.raises(sqlite3.IntegrityError):
        table.play("ada", Position(1, 0), ["move", None], turn=1)
    assert (table.look("ada").moves, table.look("ada").turn) == ((), 0)


def test_a_bot_takes_over_only_from_someone_who_left_and_gives_the_seat_back(table, monkeypatch):
    with pytest.raises(FlipkitError, match="still here"):
        table.replace("ben", 0)
    later(monkeypatch, 20)
    with pytest.raises(FlipkitError, match="with a seat"):
        table.replace("a stranger", 0)
    table.replace("ben", 0)
    assert not table.play("ada", Position(1, 0), ["move"], turn=0)
    with pytest.raises(FlipkitError, match="under way"):
        table.sit("a stranger", "Cleo")
    assert table.play(None, Position(1, 0), ["the bot's"], turn=0)
    table.sit("ada", "Ada")
    assert table.play("ada", Position(1, 1), ["move"], turn=1)


def test_someone_who_keeps_the_table_waiting_counts_as_having_left(table, monkeypatch):
    later(monkeypatch, 100)
    table.still_here("ada")
    table.still_here("ben")
    assert [place.has_left for place in table.look("ben").places] == [True, False, False]
