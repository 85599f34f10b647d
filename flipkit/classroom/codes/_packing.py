"""Small values packed into one big number, like digits that each have a base of their own."""

_NAME_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789-"
_ASCII_LETTERS = "".join(map(chr, range(32, 127)))
_BYTES = "".join(map(chr, range(256)))
_ALPHABETS = (_NAME_LETTERS, _ASCII_LETTERS, _BYTES)


class Packer:
    def __init__(self) -> None:
        self.number = 0
        self._place = 1

    def digit(self, value: int, base: int) -> None:
        if not 0 <= value < base:
            raise ValueError(f"{value} is no digit in base {base}")
        self.number += value * self._place
        self._place *= base

    def count(self, value: int) -> None:
        """A whole number from 0, in less room the smaller it is."""
        while value >= 8:
            self.digit(8 + value % 8, 16)
            value //= 8
        self.digit(value, 16)

    def signed(self, value: int) -> None:
        self.count(abs(value))
        self.digit(value < 0, 2)

    def text(self, text: str) -> None:
        """Text in the smallest alphabet that can spell it. A 0 ends it."""
        letters = text.encode().decode("latin-1")
        alphabet = next(each for each in _ALPHABETS if set(letters) <= set(each))
        self.digit(_ALPHABETS.index(alphabet), len(_ALPHABETS))
        for letter in letters:
            self.digit(alphabet.index(letter) + 1, len(alphabet) + 1)
        self.digit(0, len(alphabet) + 1)


class Unpacker:
    """Gives back what a Packer was given, when it is asked in the same order."""

    def __init__(self, number: int) -> None:
        self.number = number

    def digit(self, base: int) -> int:
        self.number, value = divmod(self.number, base)
        return value

    def count(self, most: int | None = None) -> int:
        value, place = 0, 1
        while (digit := self.digit(16)) >= 8:
            value += (digit - 8) * place
            place *= 8
        value += digit * place
        if most is not None and value > most:
            raise ValueError(f"a count is over {most}")
        return value

    def signed(self) -> int:
        size = self.count()
        return -size if self.digit(2) else size

    def text(self) -> str:
        alphabet = _ALPHABETS[self.digit(len(_ALPHABETS))]
        letters = []
        while digit := self.digit(len(alphabet) + 1):
            letters.append(alphabet[digit - 1])
        return "".join(letters).encode("latin-1").decode()
