import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from flipkit import FlipkitError
from flipkit.classroom.gradebook.names import nearness, standard
from flipkit.classroom.gradebook.roster import read_roster

BOTH = ["Ada Lovelace", "Zoë de la Cruz"]


def names(text, encoding="utf-8"):
    return [each.name for each in read_roster(text.encode(encoding)).students]


@pytest.mark.parametrize(
    "text",
    [
        # Canvas's gradebook, and the same with the names apart
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n"
        '    Points Possible,,,,,10\n"Lovelace, Ada",1,007,ada,P3,9\n'
        '"de la Cruz, Zoë",2,008,zoe,P3,\n"Student, Test",3,,9f3c,P3,\n',
        "LastName;FirstName;ID;Section\n    Points Possible;;;\nLovelace;Ada;1;P3\n"
        "de la Cruz;Zoë;2;P3\nStudent;Test;3;P3",
        # Google Classroom's download, and its copy to Sheets
        "Last Name,First Name,Email Address,Essay\nDate,,,3 May\nPoints,,,100\n"
        "Lovelace,Ada,a@x.org,90\nde la Cruz,Zoë,z@x.org,\n",
        "Maths,,,3 May\nPeriod 3,,,Essay\nOPEN CLASSROOM,,,100\n,,,\nClass average,,,90\n"
        "Lovelace,Ada,a@x.org,90\nde la Cruz,Zoë,z@x.org,\n",
        # Spreadsheets
        "Students\n\nNo.\tSurname\tForename\n1\tLovelace\tAda\n2\tde la Cruz\tZoë\n",
        "Students\nMs Li's\nName\nAda Lovelace\nZoë de la Cruz\nTotal: 2",
        "Name,Role\nAda Lovelace,Student\nZoë de la Cruz,Student",
        "Name,Surname\nAda,Lovelace\nZoë,de la Cruz",
        "sep=|\nTeacher|Student's name\nMs Li|Ada Lovelace\nMs Li|Zoë de la Cruz",
        "Name\nLovelace, Ada\nde la Cruz, Zoë",
        "Name,ID\nAda Lovelace,1\nName,ID\nZoë de la Cruz,2\nAda Lovelace,1",
        # With no headings
        "Ada Lovelace\r\n\r\n Zoë  de la Cruz \r\n",
        "Lovelace, Ada\nde la Cruz, Zoë",
        "Ada Lovelace,Student\nZoë de la Cruz,Student",
        "Ada,Lovelace\nZoë,de la Cruz",
        "Period three;;\n01;Ada Lovelace;a@x.org\n02;Zoë de la Cruz;z@x.org",
    ],
    ids=range(16),
)
def test_a_roster_reads_however_it_was_saved(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        assert names(text, encoding) == BOTH


def test_ids_keep_their_zeros_and_what_was_assumed_is_said():
    book = Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Period 3")
    for row in (["Student ID", "Name"], [42, "Ada Lovelace"], ["007", "Sam"], [9], [8, "Sam"]):
        sheet.append(row)
    sheet["A2"].number_format = "00000"
    book.save(file := io.BytesIO())
    roster = read_roster(file.getvalue())
    assert [each.id for each in roster.students] == ["00042", "007", "8"]
    said = " ".join(roster.notes)
    assert "row 4" in said and "called Sam" in said and "“Period 3”" in said
    assert read_roster(b'Name,ID\nAda,"=""007"""').students[0].id == "007"
    assert names("```\nMy class\n\nAda\nBen\nCy\n```") == ["Ada", "Ben", "Cy"]
    assert read_roster(b"ID,Student\n,Points Possible\n1,Ada").is_from_canvas
    assert names("Ada Li, Ben Ng, Cy Wu") == ["Ada Li", "Ben Ng", "Cy Wu"]
    for encoding, is_doubtful in (("mac_roman", True), ("utf-8", False), ("utf-16", False)):
        assert bool(read_roster("Name\nZoë".encode(encoding)).notes) == is_doubtful
    assert "no headings" in read_roster(b"Ada\nBen").notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n,,\n", "empty"),
        (b"Name,Email\n", "no students' names"),
        (b"1,2\n3,4", "no column of names"),
        (b"Score,Date\n1,2\n3,4", "no column of names"),
        (b'{"flipkit": "lesson-work"}', "not a table"),
        (b"%PDF-1.4", "a PDF"),
        (b"PK\x03\x04cut", "damaged"),
        (b"Name\n" + b"Ada\n" * 1001, "over 1,000"),
    ],
    ids=range(8),
)
def test_a_bad_roster_is_refused_with_the_cause(content, cause):
    with pytest.raises(FlipkitError, match=cause):
        read_roster(content)


_PIECES = ["Name", "Last name", "ID", "Ada", "Jr", "a@x.org", "7", "Class average", *',;"\t\n =']


@given(st.binary() | st.lists(st.sampled_from(_PIECES)).map("".join).map(str.encode))
def test_any_file_is_a_roster_or_is_refused(content):
    try:
        students = read_roster(content).students
    except FlipkitError as refusal:
        assert str(refusal).endswith(".")
    else:
        assert students and all(each.name for each in students)


def test_capitals_and_punctuation_make_no_difference_but_an_accent_is_asked_about():
    assert standard("O’NEIL,  mary-jane") == standard("Mary Jane O'Neil")
    assert standard("King, Martin, Jr.") == standard("Martin King Jr")
    assert standard("Zoe Li") != standard("Zoë Li")


def test_slips_short_forms_and_file_names_are_near_and_strangers_are_not():
    near = ["Ada Lovelce", "lovelace ada", "Ada L", "ada2", "Ádá", "A. Lovelace", "Addy Lovelace"]
    assert all(nearness(name, "Ada Lovelace") for name in near)
    assert nearness("(no name) lovelaceada_12_34_lesson", "Ada Lovelace")
    assert not any(nearness(name, "Ada Lovelace") for name in ("Ben Okafor", "A", "007", ""))
