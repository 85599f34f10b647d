"""Whatever a file holds, reading it gives a result or a FlipkitError."""

import contextlib
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipkit import workbook
from flipkit.classroom import Pool, read_flips
from flipkit.errors import FlipkitError
from flipkit.tables import xlsx_bytes

WORKBOOK = xlsx_bytes({"Flips": [["Result"], ["H"], ["T"]]})
SHEET = "xl/worksheets/sheet1.xml"
READERS = pytest.mark.parametrize("reader", [read_flips, Pool().read], ids=["flips", "codes"])


def with_sheet(change):
    """The workbook, with a change to the XML of its sheet."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in sorted(old.namelist(), key=SHEET.__eq__):
            new.writestr(name, change(old.read(name)) if name == SHEET else old.read(name))
    return file.getvalue()


def with_rows(rows):
    return with_sheet(lambda xml: xml.replace(b"</sheetData>", f"{rows}</sheetData>".encode()))


@READERS
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"H" * 20_000_001, "20 MB"),
        (b"\xd0\xcf\x11\xe0 and so on", r"old \.xls"),
        (b"%PDF-1.7", "PDF"),
        (b"\x01\x02\x00\x03H,T", "neither text nor a workbook"),
        (WORKBOOK[:-100], "damaged"),
        (with_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml), "damaged"),
        (with_rows('<row r="99999999999"><c><v>1</v></c></row>'), "limit"),
        (
            with_rows("".join(f'<row><c r="XFD{n}"><v>1</v></c></row>' for n in range(4, 999))),
            "limit",
        ),
    ],
    ids=["large", "xls", "pdf", "binary", "cut short", "entities", "far row", "far columns"],
)
def test_a_file_that_cannot_be_read_says_why(reader, data, cause):
    with pytest.raises(FlipkitError, match=cause):
        reader(data)


@READERS
@pytest.mark.parametrize("honest", [True, False])
def test_a_zip_bomb_is_refused_whatever_size_it_claims(reader, honest, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNPACKED", 2_000_000)
    bomb = bytearray(with_sheet(lambda xml: xml + b" " * 3_000_000))
    if not honest:
        entry = bomb.rindex(b"PK\x01\x02")
        bomb[entry + 24 : entry + 28] = (100).to_bytes(4, "little")
    with pytest.raises(FlipkitError, match="unpacks to over the limit"):
        reader(bytes(bomb))


def test_a_sheet_that_only_claims_to_be_huge_is_read():
    data = with_sheet(lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1:XFD1048576"'))
    assert b"XFD" in zipfile.ZipFile(io.BytesIO(data)).read(SHEET)
    assert read_flips(data).sequences == ("HT",)


@pytest.mark.parametrize(
    "text",
    ["a,b\n" + "1,H\n" * 1_100_000, "a,b\n" + "1,H\n" * 3000 + "," * 3000 + "x"],
    ids=["tall", "wide"],
)
def test_a_text_table_past_the_limits_is_refused(text):
    with pytest.raises(FlipkitError, match="limit"):
        read_flips(text.encode())


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b" \n",
        b"Name,Age\nAna,14\nBo,15",
        b"The hat that he had",
        b"Toss,Heads,Tails",
        b"Heads,Count",
        b"Heads,Count\n0,\n1,\n2,\n3,\n4,\n5,\n6,\n7,",
    ],
)
def test_a_file_without_flips_is_refused(data):
    with pytest.raises(FlipkitError, match=r"empty|no flips"):
        read_flips(data)


CELLS = st.sampled_from(
    ["", "H", "t", "Heads", "Tails", "0", "1", "2", "3", "x", "HTT", "01101", "Total", "Result",
     "Count", "Flip 1", "Flip 2", "1=H", "A (H)", "A (T)", "Ana:", '"', "²", "H/T", "-", "||"]
)  # fmt: skip
TABLES = st.builds(
    lambda rows, separator: "\n".join(map(separator.join, rows)).encode(),
    st.lists(st.lists(CELLS, max_size=5), max_size=8),
    st.sampled_from(",;\t "),
)
DAMAGED_WORKBOOKS = st.builds(
    lambda place, junk: with_sheet(lambda xml: xml[:place] + junk + xml[place + len(junk) :]),
    st.integers(0, 900),
    st.binary(max_size=3),
)


@settings(max_examples=400)
@given(
    st.binary() | st.text().map(str.encode) | TABLES | DAMAGED_WORKBOOKS,
    st.sampled_from([None, None, "B", "each-row", "each-column"]),
)
def test_any_bytes_give_flips_or_a_flipkit_error(data, column):
    with contextlib.suppress(FlipkitError):
        flips = read_flips(data, column=column, one="heads")
        assert 0 <= flips.heads <= flips.flips > 0
        assert set("".join(flips.sequences)) <= {"H", "T"}


@given(st.text("HT", min_size=1), st.sampled_from(",;\t|"), st.sampled_from(["", "Our flips\n\n"]))
def test_any_flips_come_back_from_a_table(flips, separator, title):
    rows = [f"{number}{separator}{flip}" for number, flip in enumerate(flips, 1)]
    text = "\n".join([f"{title}Toss{separator}Result", *rows])
    assert read_flips(text.encode()).sequences == (flips,)
