"""Classes and tables that many kernels share, through one SQLite file."""

from flipkit.classroom.rooms._classes import SharedClass, TaughtClass
from flipkit.classroom.rooms._copies import copy_in, keep_copy, personal_code, pick_up
from flipkit.classroom.rooms._database import Database, Unavailable, database, has_sqlite, is_in_use
from flipkit.classroom.rooms._entries import Entry, Member
from flipkit.classroom.rooms._notes import TEACHER, Note, Noticeboard
from flipkit.classroom.rooms._passes import new_pass, use_pass
from flipkit.classroom.rooms._pasted import PastedClass
from flipkit.classroom.rooms._tables import Place, Position, SharedTable, Snapshot
from flipkit.classroom.rooms.rooms import Room, find_room, hand_over, room_with_invite, rooms_of
from flipkit.classroom.rooms.secrets import digest, new_secret
from flipkit.lazy import export_imports

export_imports(__name__)
