"""Each kind of file that a class saves, and its right reading."""

import json

import pytest
from click.testing import CliRunner

from flipkit.classroom import Ambiguous, read_flips
from flipkit.cli import main
from flipkit.errors import FlipkitError
from flipkit.tables import xlsx_bytes

FLIPS = "HTTTHHT"
BITS = "1000110"


def table(header, row, flips=FLIPS):
    """A header, then a line a flip: {n} counts them, {f} is H or T, {h} and {t} are 0 or 1."""
    lines = [
        row.format(
            n=n, f=flip, h=int(flip == "H"), t=int(flip == "T"), run=flips[:n].count("H"),
            word={"H": "Heads", "T": "tails"}[flip], yes=str(flip == "H").upper(),
            x="x" * (flip == "H"), o="x" * (flip == "T"),
        )
        for n, flip in enumerate(flips, 1)
    ]  # fmt: skip
    return "\n".join([header, *lines]) + "\n"


def read(text, **options):
    return read_flips(text.encode(), **options)


def question(data, **options):
    with pytest.raises(Ambiguous) as caught:
        read_flips(data, **options)
    return caught.value.option, list(caught.value.choices)


def cells(flips):
    return [skipped.cell for skipped in flips.skipped]


@pytest.mark.parametrize(
    "text",
    [
        FLIPS,
        "htt T\nHH, t\n",
        "heads, Tails, TAIL, t, head, H, T.",
        "['H', 'T', 'T', 'T', 'H', 'H', 'T']",
        "H-T-T-T-H-H-T",
        "H/T/T/T/H/H/T",
        "Ana: H, T, T, T, H, H, T",
        "Flips: HTTTHHT",
        table("Toss,Result", "{n},{f}") + "Most common,T",
        pytest.param(" " * 6000 + FLIPS, id="indented"),
        table("Count,Result", "{n},{f}"),
        "Heads or tails\nHTTTHHT",
        table("", "{f}"),
        table("H/T", "{f}"),
        table("Heads or tails?", "{word}"),
        table("", "{n}. {word}"),
        table("", "{n}) {f}"),
        table("", "{n} {f}"),
        table("", "{n},{f}"),
        table("", "{f},{n}"),
        table("", "Flip {n}: {word}"),
        table("toss,name,result", '{n},"Li, Zoë",{f}'),
        table("toss,name,result", '{n},"Zoë,{f}'),
        table("toss;mass;result", "{n};2,5;{f}"),
        table("sep=;\ntoss;result", "{n};{f}"),
        table("toss\tname\tresult", "{n}\tLi, Zoë\t {word} "),
        table("toss name result", "{n} Zoë {f}"),
        table("name result", "Zoë {f}").replace("Zoë", "Ana Li", 2),
        table("Toss   Full name   Result", "{n}      Zoë Li      {f}"),
        table("| toss | result |\n|---|---|", "| {n} | {f} |"),
        table("Our tosses;;\n;;\nToss;Name;Result", "{n};Zoë;{word}\n;;") + "Total;;3",
        table("Class,1\nRoom,0\nToss,Result", "{n},{f}") + "\nHeads,3\nTails,4",
        table("Result,", "{f},") + "Heads,3\nTails,4",
        table("Toss,Result", "{n},{f}").replace("4,T", "Toss,Result\n4,T"),
        table("Toss,Result,Heads so far,Period,Is heads", "{n},{f},{run},1,{h}"),
        table("Time,Agreed?,Result", "2026-09-01 10:0{n}:00,Yes,{f}"),
        "Toss,Result,,Side,Count\n1,H,,Heads,3\n2,T,,Tails,4\n3,T\n4,T\n5,H\n6,H\n7,T",
        table('Toss,"Result (1=H, 0=T)",Cumulative H', "{n},{h},{run}") + "Total,3,",
        table("Toss,Result (tails = 1)", "{n},{t}.0"),
        table("Key: 0 for heads\nToss,Result", "{n},{t}"),
        table("Toss,Result (0: heads 1: tails)", "{n},{t}"),
        table("toss,is_heads", "{n},{yes}"),
        table("Heads", "{h}"),
        table("Toss,Heads", "{n},{x}"),
        table("Toss,Heads,Tails", "{n},{x},{o}") + "Total,3,4",
        table("Heads,Tails", "{x},{o}"),
        table("Name,Heads,Tails", "Zoë,{x},{o}"),
        table("Name,Heads?", "Zoë,{yes}"),
        table("n,x", "{n},{f}"),
        table("Heads", "{h}.000000000000000000e+00"),
        table("```csv\nToss,Result", "{n},{f}") + "```",
        table("Heads\tTails", "{x}\t{o}"),
        table("Toss,T,H", "{n},{t},{h}"),
        "Toss,1,2,3,4,5,6,7\nResult,H,T,T,T,H,H,T",
        "Name,Flips\nZoë,HTTTHHT",
    ],
)
def test_seven_flips_are_read_however_they_are_laid_out(text):
    flips = read(text)
    assert flips.sequences == (FLIPS,)
    assert (flips.flips, flips.heads, flips.longest_run, flips.skipped) == (7, 3, 3, ())


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman"])
def test_any_common_encoding_and_line_ending(encoding, ending):
    text = table("Name\tResult", "Zoë\t{f}").replace("\n", ending)
    assert read_flips(text.encode(encoding)).sequences == (FLIPS,)


@pytest.mark.parametrize(
    "text",
    [
        BITS,
        "1 0 0 0\n1 1 0",
        table("", "{h}"),
        table("Toss #,Coin (H/T),Running tails", "{n},{h},{run}"),
        table("Toss,Flip 1: heads or tails?", "{n},{h}"),
        table("1 = heads\nToss,Result", "{n},{h}").replace("\n", "\n1 = tails\n", 1),
    ],
)
def test_it_asks_what_1_means(text):
    assert question(text.encode()) == ("one", ["heads", "tails"])
    assert read(text, one="heads").sequences == (FLIPS,)
    assert read(text, one="tails").heads == 4


def test_overruling_the_header_is_noted():
    flips = read(table("Result (1=H)", "{h}"), one="tails")
    assert flips.heads == 4
    assert "though the file says" in flips.notes[-1]


def test_it_asks_which_column():
    text = table("Toss,Call,Result", "{n},H,{f}")
    assert question(text.encode()) == ("column", ["Call", "Result", "each-row", "each-column"])
    for column in ("result", "C", 3):
        assert read(text, column=column).sequences == (FLIPS,)
    assert read(text, column="each-column").sequences == ("H" * 7, FLIPS)
    with pytest.raises(FlipkitError, match="Choose from: Call, Result"):
        read(text, column="Toss")


def test_two_columns_of_bits_are_asked_about_even_if_one_only_climbs():
    assert question(b"Toss,Ana,Bo\n1,0,1\n2,0,0\n3,1,1")[0] == "column"


def test_columns_with_one_name_take_the_headings_above_them():
    text = table("Ana,,Bo,\nToss,Result,Toss,Result", "{n},T,{n},{f}")
    assert read(text, column="Bo").sequences == (FLIPS,)


def test_tick_pairs_with_two_header_rows_running_sums_a_total_and_a_copy():
    flips = FLIPS * 3
    ticks = [[int(f == "H"), int(f == "T")] for f in flips]
    sums = [[flips[:n].count(side) for side in "HT"] for n in range(1, 22)]
    rows = [
        [None, "1A", None, 20, None, "BOTH"],
        ["Toss", "1A (H)", "1A (T)", "20 (H)", "20 (T)", "H", "T"],
    ]
    rows += [[n + 1, *tick, *tick[::-1], n + 1, n + 1] for n, tick in enumerate(ticks)]
    rows += [["TOTAL", 9, 12, 12, 9], [], ["Toss", "1A (H)", "1A (T)", "H", "T"]]
    rows += [[n + 1, *tick, *sums[n]] for n, tick in enumerate(ticks)]
    data = xlsx_bytes({"Sheet1": rows})
    assert question(data) == ("column", ["1A", "20", "each-column"])
    assert read_flips(data, column="1A").sequences == (flips,)
    assert read_flips(data, column=20).heads == 12


def test_a_row_with_both_ticks_or_neither_is_named():
    flips = read("Toss,H,T\n1,1,0\n2,1,1\n3,0,1\n4,,\n5,1,")
    assert (flips.sequences, cells(flips)) == (("HTH",), ["B3", "C5"])


def test_it_asks_which_sheet():
    def sheet(flips):
        return [["Result"], *flips]

    sheets = {"Notes": [["Use a penny"]], "Ana": sheet("HT"), "Bo": sheet("TTx")}
    assert read_flips(xlsx_bytes({"Notes": sheets["Notes"], "Ana": sheets["Ana"]})).flips == 2
    data = xlsx_bytes(sheets)
    assert question(data) == ("sheet", ["Ana", "Bo", "each-sheet"])
    assert cells(read_flips(data, sheet="bo")) == ["Bo!A4"]
    assert read_flips(data, sheet="each-sheet").sequences == ("HT", "TT")
    assert question(xlsx_bytes(sheets | {"All": sheet("HTTT")})) == ("sheet", ["Ana", "Bo", "All"])
    with pytest.raises(FlipkitError, match="no sheet of flips is called 'Notes'"):
        read_flips(data, sheet="Notes")


@pytest.mark.parametrize(
    "text",
    [
        "Flip 1,Flip 2,Flip 3,Flip 4\nHEAD,TAIL,TAIL,TAIL\nTAIL,TAIL,HEAD,HEAD",
        "Time,Name,1st toss,2nd toss,3rd toss,4th toss,Heads\n9:01,Ana,H,T,T,T,1\n9:02,T,T,T,H,H,2",
        "Name,1,2,3,4\nAna,H,T,T,T\nBo,T,T,H,H",
        "1 = heads\nName,1,2,3,4\nAna,1,0,0,0\nBo,0,0,1,1",
        "Ana,H,T,T,T\nBo,T,T,H,H",
        "Our flips\nH,T,T,T\nT,T,H,H",
        "Name,Sequence\nAna,HTTT\nBo,t t h h",
        "Ana Li: H T T T\nBo: T T H H",
        "Ana Li H T T T\nBo T T H H",
        "Ana\nToss,Result\n1,H\n2,T\n3,T\n4,T\n\nBo\nToss,Result\n1,T\n2,T\n3,H\n4,H",
    ],
)
def test_a_run_does_not_cross_from_one_person_to_the_next(text):
    flips = read(text)
    assert (flips.sequences, flips.longest_run, flips.skipped) == (("HTTT", "TTHH"), 3, ())


def test_wrapped_lines_are_one_sequence_unless_told_otherwise():
    assert read("0100\n0011", one="heads").longest_run == 4
    assert read("0100\n0011", one="heads", column="each-row").longest_run == 2


@pytest.mark.parametrize(
    ("text", "sequences", "skipped"),
    [
        ("Flip 1,Flip 2,Flip 3\nH,,T\n,,T", ("HT", "T"), ["B2", "A3", "B3"]),
        ("Toss,Result\n1,edge\n2,H\n3,\n4,T\n5,HT\n6,T", ("HTT",), ["B2", "B4", "B6"]),
        ("Name,Result\nAna,H\n\nBo,absent\nCy,T", ("HT",), ["B4"]),
        ("Name,Result\nAna,absent\nBo,\nCy,H\nDi,T", ("HT",), ["B2", "A3"]),
        ("Result\nedge\nH\nT", ("HT",), ["A2"]),
        ("Result\nH\nedge\nT\nT", ("HTT",), ["A3"]),
        ("Heads\n1\n0\n2\n1\n0", ("HTHT",), ["A4"]),
        ("HTTH\nHTYTH\nthat is all\nTT", ("HTTHHTTHTT",), ["line 2", "line 3"]),
        ("H T G T H", ("HTTH",), ["line 1"]),
    ],
)
def test_skipped_cells_are_named(text, sequences, skipped):
    flips = read(text)
    assert (flips.sequences, cells(flips)) == (sequences, skipped)


@pytest.mark.parametrize(
    "text",
    [
        "Heads,Count\n0,0\n1,\n2,1\n3,2\n4,0\n5,0\n6,0\n7,1\nTotal,4",
        "Number of heads;Frequency;Expected\n7;1;0\n3;2;1\n2;1;1",
        "Tails,Tally\n0,|\n4,||\n5,|",
        "2 heads: 1\n3 heads: 2\n7 heads: 1",
        "0,0\n1,0\n2,1\n3,2\n4,0\n5,0\n6,0\n7,1",
        "Heads,0,1,2,3,4,5,6,7\nCount,0,0,1,2,0,0,0,1",
        "Name,0 heads,1 head,2 heads,3 heads,4 heads,5 heads,6 heads,7 heads\n"
        "Ana,,,1,1\nBo,,,,1,,,,1",
        "Trial,Heads in 7 coins\n1,2\n2,3\n3,7\n4,3",
        "Name,Heads,Tails\nAna,2,5\nBo,3,4\nCy,3,4\nDi,7,0",
        "3 2 7 3",
        "3 heads\n2 heads\n7 heads\n3 heads",
    ],
)
def test_a_tally_of_heads_in_seven_coins(text):
    flips = read(text)
    assert (flips.tally, flips.coins) == ({2: 1, 3: 2, 7: 1}, 7)
    assert (flips.flips, flips.heads, flips.longest_run) == (28, 15, None)


def test_a_tally_of_more_coins_must_say_so():
    with pytest.raises(FlipkitError, match="how many coins"):
        read("Heads,Count\n4,2\n9,1")
    assert read("Heads,Count\n4,2\n9,1", coins=10).flips == 30
    assert read("Heads in 10 coins,Count\n4,2\n9,1").flips == 30


def test_a_tally_row_with_no_label_is_skipped_and_a_tally_with_no_counts_is_refused():
    flips = read("Heads,Count\n2,3\n,6\n4,5")
    assert (flips.tally, cells(flips)) == ({2: 3, 4: 5}, ["A3"])
    with pytest.raises(FlipkitError, match="no flips"):
        read("Heads,Count\n2,\n3,\n6,")


def test_eight_numbers_could_be_throws_or_a_tally():
    assert question("0 1 3 5 4 3 1 0") == ("column", ["throws", "tally"])


@pytest.mark.parametrize(
    "text",
    [
        "Heads,12\nTails,8",
        "Name,Heads,Tosses\nAna,7,10\nBo,5,10",
        "Name,Side,Count\nAna,H,7\nAna,T,3\nBo,H,5\nBo,T,5",
        "Result (1=H),Count\n1,12\n0,8",
        "Side,Count\nH,12\nT,8",
        "heads: 12\ntails: 8",
        "Heads,Tails\n12,8",
    ],
)
def test_totals_are_not_two_flips(text):
    flips = read(text)
    assert (flips.flips, flips.heads, flips.longest_run) == (20, 12, None)


@pytest.mark.parametrize(
    ("text", "flips", "heads"),
    [
        ("Name,Heads,Tails\nImani,7,5\nJoss,4,8\nLupe,9,3\n,20,16", 36, 20),
        ("Name,Heads,Tails\nImani,7,5\nJoss,4,8\nUs,11,13\nFair coin,12,12", 24, 11),
        ("Name,Heads,Tails\nExpected,6,6\nImani,7,5\nJoss,4,8\nPer head,5.5,6.5", 24, 11),
        ("Name,H,T\nImani,7,5\nJoss,4,8\nFront,11,13\nLupe,9,3\nNour,6,6\nBack,15,9", 48, 26),
        ("3 coins\nName,0,1,2,3\nImani,1,2,0,1\nJoss,0,1,3,0\nUs,1,3,3,1", 24, 12),
        ("We all tossed a penny twelve times\nName,Heads\nImani,7\nJoss,4", 24, 11),
        ("Name,Heads (6 tosses)\nImani,1\nJoss,4", 12, 5),
        ("Name,Heads\nImani,7/12\nJoss,4 out of 8", 20, 11),
        ("Heads out of 4\nName,Go 1,Go 2,Score\nImani,3,1,4\nJoss,2,4,6", 16, 10),
        ("Side,Team 1,Team 2,Both\nHeads,18,21,39\nTails,22,19,41", 80, 39),
        ("Name,H,T,H,T\nImani,1,3,2,2\nJoss,4,0,3,1", 16, 10),
        ("Toss,Heads,Tails\n1,0,1\n2,1,1\n3,2,1\n4,3,1", 4, 3),
        ("Name,Heads,Flips\nImani,7,12\nJoss,14,12\nLupe,3,8", 20, 10),
        ("12 flips each\nName,Heads\nImani,7\nJoss,4\n\nName,Heads\nLupe,9", 36, 20),
        ("Result,Mass\nH,5\nT,7\nH,3\nT,9", 4, 2),
        ("Heads,31 times\nTails,29", 60, 31),
        ("Heads;2.048\nTails;1.992", 4040, 2048),
        ("Heads;1.000\nTails;970", 1970, 1000),
        ("I got 16 heads and 14 tails.", 30, 16),
        ("Heads 16 Tails 14", 30, 16),
        ("Toss,Started,Landed H,Landed T\n1,T,x,\n2,T,,x\n3,H,x,", 3, 2),
        ("Toss,1,2,3,4\nStart,H,H,H,H\nResult,T,T,T,H", 4, 1),
        ("Team,H,Cumulative heads\nLarks,1,1\n,1,2\n,0,2\n,0,2\n,1,3\n\n,5,", 5, 3),
    ],
)
def test_totals_are_found_by_arithmetic_and_stated_counts_are_used(text, flips, heads):
    found = read(text)
    assert (found.flips, found.heads) == (flips, heads)
    assert "assumes" not in str(found)


def test_every_cell_with_a_number_or_a_side_is_accounted_for():
    assert read("No.,Age,Heads,Tails\n1,14,7,5\n2,15,4,8\n3,14,9,3\n,,20,16").notes == (
        "Counted C2:C4 as a number of heads.",
        "Counted D2:D4 as a number of tails.",
        "Left out C1:D1: a heading.",
        "Left out A2:A4: numbering.",
        "Left out B2:B4: not flips.",
        "Left out C5:D5: the sum of the others.",
    )


@pytest.mark.parametrize(
    ("text", "with_it", "without"),
    [
        ("Name,Heads,Tails\nImani,7,5\nJoss,5,7\nLupe,6,6", 36, 24),
        ("Flips,Heads,Tails\n10,3,7\n20,8,12\n30,14,16", 60, 30),
    ],
)
def test_it_asks_about_cells_that_may_be_totals_only_by_chance(text, with_it, without):
    assert question(text.encode()) == ("column", ["without-totals", "with-totals"])
    assert read(text, column="with-totals").flips == with_it
    assert read(text, column="without-totals").flips == without


def test_an_assumed_number_of_coins_is_said_first():
    answer = CliRunner().invoke(main, ["flips", "-"], input="Name,Heads\nImani,4\nJoss,6")
    first, second, *_ = answer.output.splitlines()
    assert "assumes that each count is out of 7" in first
    assert "--coins" in second
    assert question(b"Our 40 flips\nName,Heads\nImani,4\nJoss,6")[0] == "coins"


def test_coins_are_named_by_the_headings_above_their_ticks():
    text = "Euro,,No.,Yen,\nHeads,Tails,0,Heads,Tails\n1,,1,,1\n0,1,2,,1\n1,,3,1,"
    assert question(text.encode()) == ("column", ["Euro", "Yen", "each-column"])
    assert read(text, column="Yen").sequences == ("TTH",)


def test_it_asks_which_of_two_unnamed_tick_columns_is_heads():
    text = "Joss,41,T,,1\n,42,T,1,\n,43,T,1,\n,44,T,,1"
    assert question(text.encode()) == ("column", ["D", "E"])
    assert read(text, column="E").sequences == ("HTTH",)


def test_heads_split_by_starting_side_are_refused_and_not_half_read():
    with pytest.raises(FlipkitError, match="no flips that are safe to count"):
        read("heads_heads,tails_heads,start_heads,start_tails,N\n8,6,15,15,30\n7,9,13,17,30")


def test_a_sheet_that_cannot_be_read_does_not_block_the_others():
    floors = [["Floor", "Heads"], ["Wood", 41], ["Tile", 36]]
    data = xlsx_bytes({"Floors": floors, "Mine": [["Result"], "H", "T", "T"]})
    assert read_flips(data).sequences == ("HTT",)
    assert "Floors" in read_flips(data).notes[0]
    assert read_flips(data, sheet="Floors", coins=80).heads == 77


def test_a_string_is_a_files_name_or_else_typed_flips(tmp_path):
    (tmp_path / "a b.csv").write_text("H,H", encoding="utf-8")
    assert read_flips(str(tmp_path / "a b.csv")).flips == 2
    assert read_flips(FLIPS).flips == 7
    with pytest.raises(FlipkitError, match="can't read"):
        read_flips("our flips.csv")


def test_names_stay_text_in_a_notebook():
    assert "<img" not in read("<img src=x>\nH\n<img src=y>\nT\nT")._repr_html_()


def test_the_command_asks_with_flags_and_then_answers_in_json(tmp_path):
    path = tmp_path / "flips.csv"
    path.write_text(table("Toss,Result", "{n},{t}") + "8,?", encoding="utf-8")
    asked = CliRunner().invoke(main, ["flips", str(path)])
    assert asked.exit_code == 2
    assert "--one tails" in asked.output
    answer = CliRunner().invoke(main, ["flips", str(path), "--one", "tails", "--json"])
    data = json.loads(answer.output)
    assert (data["flips"], data["heads"], data["longest_run"]) == (7, 3, 3)
    assert data["skipped"] == [{"cell": "B9", "text": "?", "reason": "not a flip"}]
