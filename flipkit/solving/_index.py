"""A list and a dict of numbers, which take a whole array at a time."""

from typing import Any

import numpy as np

from flipkit.solving.graph import Array


class Column:
    """An array that can grow."""

    def __init__(self, dtype: Any, *width: int) -> None:
        self._room: Array = np.empty((64, *width), dtype)
        self.size = 0

    @property
    def values(self) -> Array:
        return self._room[: self.size]

    def extend(self, values: Any) -> None:
        end = self.size + len(values)
        if end > len(self._room):
            room = np.empty((end * 3 // 2, *self._room.shape[1:]), self._room.dtype)
            room[: self.size] = self.values
            self._room = room
        self._room[self.size : end] = values
        self.size = end


class Index:
    """Numbers each different key, from 0 up. Keys are 64 bits, and well mixed."""

    def __init__(self) -> None:
        self.keys = Column(np.uint64)
        self._slots = np.full(1 << 10, -1, np.int32)

    def add(self, keys: Array) -> tuple[Array, Array]:
        """Each key's number, and where in `keys` the new ones are, in order of their numbers."""
        known = self.keys.size
        self._make_room(known + len(keys))
        self.keys.extend(keys)
        numbers, slots = self._settle(keys, known)
        fresh = np.flatnonzero(numbers == np.arange(known, known + len(keys)))
        self.keys.size = known
        if fresh.size:
            self.keys.extend(keys[fresh])
            self._slots[slots[fresh]] = np.arange(known, known + len(fresh))
            numbers = self._slots.take(slots)
        return numbers, fresh

    def find(self, key: int) -> int | None:
        slot = key >> self._shift
        while (number := self._slots.item(slot)) >= 0:
            if self.keys.values.item(number) == key:
                return int(number)
            slot = (slot + 1) % len(self._slots)
        return None

    @property
    def _shift(self) -> int:
        return 65 - len(self._slots).bit_length()

    def _settle(self, keys: Array, first: int) -> tuple[Array, Array]:
        """Each key moves along from its own slot, until it meets its like or takes an empty one."""
        table, stored = self._slots, self.keys.values
        slots = (keys >> np.uint64(self._shift)).astype(np.intp)
        looking, tried = np.arange(len(keys)), slots
        while True:
            there = table.take(tried)
            if (empty := np.flatnonzero(there < 0)).size:
                table[tried[empty]] = looking[empty] + first
                there[empty] = table[tried[empty]]
            clashes = np.flatnonzero(stored.take(there) != keys)
            if not clashes.size:
                return table.take(slots), slots
            looking, keys = looking[clashes], keys[clashes]
            tried = slots[looking] = (tried[clashes] + 1) & (len(table) - 1)

    def _make_room(self, keys: int) -> None:
        if 2 * keys > len(self._slots):
            self._slots = np.full(1 << (3 * keys).bit_length(), -1, np.int32)
            for first in range(0, self.keys.size, 1 << 18):
                self._settle(self.keys.values[first : first + (1 << 18)], first)
