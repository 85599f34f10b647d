"""Tables saved as CSV or xlsx, in which whatever a person typed stays text.

A spreadsheet runs a cell that starts with =, +, - or @, so a nickname could be a formula.
"""

import csv
import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from os import PathLike
from pathlib import Path

from flipkit.errors import FlipkitError
from flipkit.files import write_bytes

Rows = Iterable[Sequence[object]]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LONGEST_SHEET_NAME = 31


def csv_bytes(rows: Rows) -> bytes:
    """A CSV file. Text that could be run gets a leading apostrophe; numbers stay numbers."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_disarmed(_cell(value)) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to show "Zoë"


def xlsx_bytes(sheets: Mapping[str, Rows]) -> bytes:
    """A workbook with these named sheets. Each one's first row is its header."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    workbook = Workbook()
    workbook.remove(workbook.active)
    for name, rows in (sheets or {"Table": []}).items():
        sheet = workbook.create_sheet(_sheet_name(name, workbook.sheetnames))
        for row_number, row in enumerate(rows, 1):
            for column_number, value in enumerate(map(_cell, row), 1):
                cell = sheet.cell(row_number, column_number, value)
                if isinstance(value, str):
                    cell.data_type = "s"
                    cell.quotePrefix = bool(_FORMULA.match(value))  # still text once edited
                if row_number == 1:
                    cell.font = Font(bold=True)
        for column in sheet.columns:
            widest = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 3, 50)
        sheet.freeze_panes = "A2"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def save_tables(path: str | PathLike[str], sheets: Mapping[str, Rows]) -> None:
    """Save every sheet to an .xlsx file, or the first to a .csv file."""
    path = Path(path)
    match path.suffix.lower():
        case ".xlsx":
            data = xlsx_bytes(sheets)
        case ".csv":
            data = csv_bytes(next(iter(sheets.values()), []))
        case _:
            raise FlipkitError(f"can't tell what to save {path} as. End its name in .csv or .xlsx.")
    write_bytes(path, data)


def _cell(value: object) -> str | int | float | None:
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, float | Fraction) and math.isfinite(value):
        return float(value)
    return _UNWRITABLE.sub("\ufffd", str(value))


def _disarmed(value: str | int | float | None) -> str | int | float | None:
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def _sheet_name(wanted: str, taken: Sequence[str]) -> str:
    """The nearest name that Excel allows."""
    stem = re.sub(r"[\\/*?:\[\]']", " ", _UNWRITABLE.sub("", wanted)).strip() or "Table"
    name, copy = stem[:_LONGEST_SHEET_NAME], 1
    while name.lower() in map(str.lower, taken):
        copy += 1
        name = f"{stem[: _LONGEST_SHEET_NAME - 5]} {copy}"
    return name
