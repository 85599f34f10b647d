"""Files from the browser. They come in pieces, since a websocket refuses a large message."""

from dataclasses import dataclass

from flipkit.errors import FlipkitError

LIMIT = 20_000_000


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


class Inbox:
    """The pieces received so far of one upload, which may hold several files."""

    def __init__(self) -> None:
        self._data = bytearray()

    def add(self, offset: int, piece: bytes) -> None:
        if offset == 0:
            self._data.clear()
        if len(self._data) + len(piece) > LIMIT:
            self._data.clear()
            raise FlipkitError(f"That is over {LIMIT // 10**6} MB. Choose a smaller file.")
        self._data += piece

    def take(self, listing: list[tuple[str, int]]) -> list[Upload]:
        """The files, given the name and size of each."""
        data, self._data = self._data, bytearray()
        if sum(size for _, size in listing) != len(data):
            raise FlipkitError("Part of the file did not arrive. Choose it again.")
        files = []
        for name, size in listing:
            files.append(Upload(str(name), bytes(data[:size])))
            del data[:size]
        return files
