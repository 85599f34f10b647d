"""The upload box, alone and in a real browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flipkit.tables import xlsx_bytes
from flipkit_widgets import FlipsUpload
from support.browser import as_file, check_access, overflows, visit
from support.widgets import act, open_widget, saved

SAMPLE = Path(__file__).parents[1] / "samples" / "flips-upload-v1.json"
WORKBOOK = xlsx_bytes({"Ana": [["Result"], [1], [0], [1]], "Bo": [["Result"], "T", "T"]})


def test_changing_an_answer_drops_the_questions_after_it():
    box, seen = open_widget(FlipsUpload()), []
    box.observe(lambda change: seen.append(change.new and change.new.sequences), "value")
    act(box, "upload", files={"class.xlsx": WORKBOOK})
    for option, choice in [("sheet", "Ana"), ("one", "tails"), ("sheet", "Bo"), ("sheet", "Ana")]:
        act(box, "choose", option=option, choice=choice)
    assert seen == [("THT",), ("TT",), None]


def test_a_file_that_cannot_be_read_leaves_the_flips_as_they_were():
    box = open_widget(FlipsUpload())
    act(box, "type", text="H T T")
    with pytest.raises(AssertionError, match="a PDF"):
        act(box, "upload", files={"flips.pdf": b"%PDF-1.7"})
    assert box.value.flips == 3


def test_a_tally_is_drawn():
    box = open_widget(FlipsUpload())
    act(box, "type", text="Heads,Count\n3,5\n4,2")
    assert "Heads in each throw of 7 coins" in box._shown["flips"]["chart"]


def test_a_saved_file_and_its_answers_come_back_until_cleared():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    box = open_widget(FlipsUpload(storage_key="flips"), saved=sample)
    assert (box.value.sequences, saved(box)) == (("THHHTTH",), sample)
    act(box, "clear")
    assert (box.value, saved(box)) == (None, None)


def pick(box, role, *cells, sheet=""):
    act(box, "pick", sheet=sheet, role=role, cells=list(cells))
    return box.value and (box.value.flips, box.value.heads)


def test_an_assumed_number_of_coins_is_asked_about_and_any_number_answers():
    box = open_widget(FlipsUpload())
    act(box, "type", text="Name,Heads\nImani,4\nJoss,6")
    assert "assumes" in box._shown["flips"]["assumed"]
    assert [(q["option"], q["chosen"]) for q in box._shown["questions"]] == [("coins", "")]
    act(box, "choose", option="coins", choice="12")
    assert (box.value.flips, box._shown["flips"]["assumed"]) == (24, "")


def test_a_column_and_then_its_doubtful_total_are_both_asked_about():
    box = open_widget(FlipsUpload())
    act(box, "type", text="Name,Heads of 9 (1p),Heads of 9 (2p)\nImani,1,2\nJoss,3,4\nLupe,4,6")
    act(box, "choose", option="column", choice="Heads of 9 (2p)")
    act(box, "choose", option="column", choice="Heads of 9 (2p),with-totals")
    assert (box.value.flips, box.value.heads) == (27, 12)


def test_picks_read_a_sheet_that_the_reader_cannot_and_come_back_after_a_reload():
    box = open_widget(FlipsUpload(storage_key="flips"))
    act(box, "upload", files={"caras.csv": b"Nombre,Caras,Lanzamientos\nLupe,9,20\nNour,4,10"})
    assert box.value is None
    pick(box, "throw-heads", 0, 1, 3, 1)
    assert pick(box, "size", 2, 2, 3, 2) == (30, 13)
    sample = json.loads(SAMPLE.with_name("flips-upload-picks-v1.json").read_text(encoding="utf-8"))
    assert saved(box) == sample
    again = open_widget(FlipsUpload(storage_key="flips"), saved=sample)
    assert (again.value.flips, again.value.heads) == (30, 13)


def test_picks_correct_a_reading_and_can_be_undone():
    box = open_widget(FlipsUpload())
    act(box, "type", text="Toss,Result\n1,H\n2,H\n3,T\n4,H")
    assert pick(box, "out", 3, 0, 4, 1) == (2, 2)
    assert "Left out A3:B4: your choice." in box.value.notes
    pick(box, "flips", 4, 1, 4, 1)
    assert box.value.sequences == ("HTH",)
    act(box, "undo")
    assert box.value.sequences == ("HH",)
    with pytest.raises(AssertionError, match="None of those cells"):
        pick(box, "size", 2, 1, 2, 1)


def test_picked_ticks_keep_their_order_and_a_picked_tally_is_a_tally():
    box = open_widget(FlipsUpload())
    act(box, "type", text="n,Pile,Face\n1,x,\n2,,x\n3,,x")
    pick(box, "heads", 0, 2, 4, 2)
    pick(box, "tails", 0, 1, 4, 1)
    assert box.value.sequences == ("THH",)
    act(box, "type", text="Caras,Veces\n5,2\n2,3")
    pick(box, "throw-heads", 2, 0, 3, 0)
    pick(box, "often", 2, 1, 3, 1)
    assert box.value.tally == {2: 3, 5: 2}


def test_only_a_window_on_a_big_sheet_goes_to_the_page():
    box = open_widget(FlipsUpload())
    act(box, "type", text="Toss,Result\n" + "".join(f"{n},T\n" for n in range(1, 3001)))
    act(box, "look", sheet="", row=3001, column=0)
    rows = box._shown["sheet"]["rows"]
    assert (len(rows), rows[-1][0], rows[-1][1][1][1]) == (40, 3001, "flips")


def test_cells_are_picked_by_pressing_dragging_keys_and_name(page, server):
    def cell(name):
        return page.locator(f"[data-cell={name}]")

    def count_as(role, flips):
        page.locator(".flips-roles").get_by_role("button", name=role, exact=True).click()
        expect(page.locator(".flips-figures")).to_contain_text(f"{flips} flips")

    visit(page, server.notebook("from flipkit_widgets import FlipsUpload\nFlipsUpload()"))
    sheet = "Name,Heads,Tails\nImani,6,4\nJoss,2,8\nLupe,7,3\nNour,8,2\n,23,17"
    page.get_by_label("Or type or paste your flips").fill(sheet)
    page.get_by_role("button", name="Read these flips").click()
    expect(cell("B6")).to_have_attribute("title", "left out: the sum of the others")
    expect(page.locator("td.flips-as-heads")).to_have_count(4)

    cell("B2").click()
    cell("C2").click()
    count_as("Leave out", 30)
    cell("B3").drag_to(cell("C3"))
    count_as("Leave out", 20)
    cell("B3").press("ArrowDown")
    page.keyboard.press("Shift+ArrowRight")
    count_as("Leave out", 10)
    page.get_by_label("Cells", exact=True).fill("b2:b3")
    count_as("Heads", 18)
    count_as("Undo", 10)
    check_access(page)


def test_uploading_the_same_file_twice_then_another_then_typing(page, server):
    def upload(name, data):
        with page.expect_file_chooser() as chooser:
            page.get_by_text("Choose a file").click()
        chooser.value.set_files(as_file(name, data))

    visit(page, server.notebook("from flipkit_widgets import FlipsUpload\nFlipsUpload()"))
    figures = page.locator(".flips-figures")
    for meaning, heads in [("1 is heads", "2 heads"), ("1 is tails", "1 head")]:
        upload("bits.csv", b"Name,Result\n<img src=x>,1\nBo,0\nCy,<b>edge</b>\nDi,1")
        expect(figures).to_be_hidden()
        expect(page.get_by_role("cell", name="<img src=x>")).to_be_visible()
        page.get_by_role("button", name=meaning).click()
        expect(figures).to_contain_text(heads)
    expect(page.get_by_text("B4: '<b>edge</b>' is not a flip")).to_be_visible()
    check_access(page)

    upload("class.xlsx", WORKBOOK)
    page.get_by_role("button", name="Bo 2 flips").click()
    expect(figures).to_contain_text("2 tails")

    page.set_viewport_size({"width": 390, "height": 800})
    page.get_by_label("Or type or paste your flips").fill("htt T\nHH, t")
    page.get_by_role("button", name="Read these flips").click()
    expect(figures).to_contain_text("7 flips")
    assert not overflows(page)
