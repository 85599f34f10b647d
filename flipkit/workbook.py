"""The cells of an xlsx file as text, with the size limits checked before anything is built."""

import copy
import io
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from flipkit.errors import FlipkitError
from flipkit.files import decode
from flipkit.words import count_of, listed

MAX_UNPACKED = 200_000_000
MAX_CELLS = 5_000_000
MAX_ROWS = 1_048_576  # as many as a spreadsheet can hold
MAX_COLUMNS = 16_384
MAX_SHEETS = 500

_SAVE_AS = "Open it in a spreadsheet program, and save it as .xlsx or .csv."
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old .xls workbook, or one with a password",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a word processor's document",
}


Cell = tuple[int, int]  # a row's number, and a column counted from 0


class Row(NamedTuple):
    number: int
    cells: list[str]


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def plain_text(data: bytes) -> str:
    """A text file's contents with \\n between lines. Any other kind of file is refused."""
    for mark, kind in _OTHER_FILES.items():
        if data.startswith(mark):
            raise FlipkitError(
                f"this is {kind}, which flipkit can't read. Use .xlsx, .csv or .txt."
            )
    text = decode(data).strip("\0\x1a")
    if "\0" in text:
        raise FlipkitError(f"this file is neither text nor a workbook. {_SAVE_AS}")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def column_letter(column: int) -> str:
    """A spreadsheet's name for a column, counting from 0: A, B, ... Z, AA."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def address(cell: Cell) -> str:
    return f"{column_letter(cell[1])}{cell[0]}"


def blocks(cells: Collection[Cell], most: int = 12) -> str:
    """The cells as a spreadsheet names them: "A2:B9 and D4". Scattered ones are summed up."""
    strips: list[list[int]] = []
    for column, row in sorted((column, row) for row, column in cells):
        if strips and strips[-1][0] == column and strips[-1][2] == row - 1:
            strips[-1][2] = row
        else:
            strips.append([column, row, row])
    starts: dict[tuple[int, int, int], int] = {}  # each block's left, by its top, bottom and right
    for column, top, bottom in strips:
        starts[top, bottom, column] = starts.pop((top, bottom, column - 1), column)
    corners = sorted(((top, left), (end, right)) for (top, end, right), left in starts.items())
    if len(corners) <= most:
        return listed(":".join(map(address, dict.fromkeys(block))) for block in corners)
    rows, columns = zip(*cells, strict=True)
    first, last = address((min(rows), min(columns))), address((max(rows), max(columns)))
    return f"{count_of(len(cells), 'cell')} within {first}:{last}"


def check_cells(cells: int, rows: int = 0, columns: int = 0) -> None:
    if cells > MAX_CELLS or rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise FlipkitError(
            f"this table is over the limit of {MAX_CELLS:,} cells, {MAX_ROWS:,} rows or "
            f"{MAX_COLUMNS:,} columns, counting the empty ones between. "
            "Copy just the part that you need into a new file."
        )


def read_workbook(data: bytes, with_zeros: bool = False) -> dict[str, list[Row]]:
    """Each sheet's rows, without the empty ones. A formula gives the value saved with it.

    `with_zeros` keeps the leading zeros that a number is shown with, as an id may be.
    """
    try:
        _check_archive(data)
        from openpyxl import load_workbook

        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and charts, which we don't read
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return dict(_sheets(book.worksheets, with_zeros))
    except FlipkitError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each fail in many ways
        raise FlipkitError(
            f"this file is damaged, or isn't an xlsx workbook. {_SAVE_AS}"
        ) from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        _check_unpacked(sum(part.file_size for part in parts))
        if sum("worksheets/sheet" in part.filename for part in parts) > MAX_SHEETS:
            raise FlipkitError(
                f"this workbook is over the limit of {MAX_SHEETS} sheets. "
                "Copy just the ones that you need into a new file."
            )
        unpacked = tags = 0
        for part in parts:
            for chunk in _chunks(archive, part):
                unpacked += len(chunk)
                tags += chunk.count(b"<")
                _check_unpacked(unpacked)
                check_cells(tags // 4)  # a cell is <c><v></v></c>


def _chunks(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """All that a part unpacks to, a little at a time, whatever size it claims to be."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("no spreadsheet program packs a file in this way")
    part = copy.copy(part)
    part.file_size = 2 * MAX_UNPACKED
    with archive.open(part) as file:
        while chunk := file.read(1 << 20):
            yield chunk


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED:
        raise FlipkitError(
            f"this file unpacks to over the limit of {MAX_UNPACKED // 1_000_000} MB. "
            "Copy just the part that you need into a new file."
        )


def _sheets(sheets: Iterable[Any], with_zeros: bool) -> Iterator[tuple[str, list[Row]]]:
    cells = letters = 0
    for sheet in sheets:
        sheet.reset_dimensions()  # the size that a sheet claims is often wrong
        rows = []
        for number, row in enumerate(sheet.iter_rows(values_only=not with_zeros), 1):
            values = tuple(map(_padded, row)) if with_zeros else row
            cells += len(values) or 1
            check_cells(cells, number)
            if values.count(None) < len(values):
                rows.append(Row(number, [_text(value) for value in values]))
                letters += sum(map(len, rows[-1].cells))  # one stored text can fill many cells
                _check_unpacked(letters)
        yield str(sheet.title), rows


def _padded(cell: Any) -> object:
    if type(cell.value) is int and not cell.number_format.strip("0"):
        return str(cell.value).zfill(len(cell.number_format))
    return cell.value


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
