"""One student's lesson in several tabs, under seeds, in files, and beside another student's."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from contract.test_release_saves import LESSONS, open_lesson, press, shown_by, work_of
from flipkit import flipd
from flipkit.classroom import Pool
from flipkit.course.marking import Paper
from flipkit.course.work import Work
from flipkit.work.files import from_file, to_file
from flipkit.work.hand_ins import read_hand_ins
from support.browser import stored, visit, wait_ready
from support.lessons import card_of, commit, dying_kernel, interactive, new_lesson
from support.widgets import act, open_widget, saved

SAMPLES = Path(__file__).parents[1] / "samples"
ADA, BEN = {"id": "0000ada0", "name": "Ada"}, {"id": "00000be0", "name": "Ben"}


def wrapped(work):
    return None if work is None else {"format": 1, "data": work}


def tab(person=ADA, work=None):
    """Lesson 1's cards, by key, in a new kernel."""
    lesson = new_lesson(1)
    lesson._session.waits_for = lambda step: None
    cards = [lesson.start(), lesson.predict("system"), lesson.share()]
    cards += [lesson.explore("throws"), lesson.explore("pairs")]
    for card in cards:
        opening = {"basis": "first", "person": person, "is_fresh": card is cards[0]}
        act(card, "fk:open", stored=wrapped(work), query={}, **opening)
    return lesson._session.cards


def catch_up(card, work, person=ADA):
    offer = {"stored": wrapped(work), "basis": "next", "person": person, "after": 10**6}
    assert act(card, "fk:catch_up", **offer) is True


def pooled(*texts):
    pool = Pool()
    for codes in texts:
        pool.read("\n".join(codes))
    return [(result.author, result.nickname, result.activity) for result in pool.results]


@pytest.mark.parametrize("name", LESSONS)
def test_no_seed_changes_what_an_interactive_shows_and_a_blank_tab_catches_up(name):
    work = work_of(name)

    def shown(session):
        return {key: shown_by(session, key) for key in work["states"]}

    expected = shown(open_lesson(name, work))
    seeded = open_lesson(name, work, seed="monday")
    assert shown(seeded) == expected
    assert seeded.cards[":start"].view["hasOtherLuck"]
    older = open_lesson(name, work | {"states": {}})
    catch_up(older.cards[":start"], work)
    assert shown(older) == expected
    catch_up(older.cards[":start"], None)
    assert not any(step["done"] for step in older.cards[":start"].view["progress"])


def test_what_a_released_save_entered_under_a_seed_shows_without_it():
    work = work_of("02-fake-flips")
    work["states"]["real"]["made"] = "((), {}, 7)"
    session = open_lesson("02-fake-flips", work)
    assert shown_by(session, "real")["flips"] == work["states"]["real"]["data"]["flips"]


def test_two_blank_tabs_save_nothing_and_share_their_luck_but_two_students_do_not():
    def flips(person):
        cards = tab(person)
        assert not any(map(saved, cards.values()))
        for _ in range(5):
            act(open_widget(cards["throws"]._child), "call", call="H")
        return cards["throws"]._child.view["latest"]

    assert flips(ADA) == flips(ADA) != flips(BEN)


def test_a_click_is_saved_once_and_changes_only_its_own_step():
    pairs = tab()["pairs"]
    act(open_widget(pairs._child), "record", call="T", matches=3)
    before, serial = saved(pairs), pairs._stored["serial"]
    act(pairs._child, "record", call="H", matches=3)
    after = saved(pairs)
    changed = [part for part in after if after[part] != before[part]]
    assert (changed, pairs._stored["serial"]) == (["states", "results"], serial + 1)
    assert before["results"].items() < after["results"].items()


def test_an_old_tab_keeps_its_interactive_and_cannot_predict_again():
    old, new = tab(), tab()
    child = old["throws"]._child
    act(open_widget(new["throws"]._child), "call", call="H")
    commit(new["system"], "dev")
    catch_up(old[":start"], saved(new["system"]))
    commit(old["system"], "hattie")
    assert old["system"].view["guess"].startswith("Dev")
    assert old["throws"]._child is child
    assert child.view["thrown"] == 1


def test_a_student_counts_once_after_starting_again_and_an_undo_travels_by_code():
    cards = tab()
    assert cards[":start"].view["isBlank"]
    act(open_widget(cards["pairs"]._child), "record", call="H", matches=3)
    assert not cards[":start"].view["isBlank"]
    commit(cards["system"], "dev")
    first = cards[":share"].view["codes"]
    act(cards[":start"], "start_again")
    assert cards[":start"].view["isBlank"]
    assert cards["pairs"]._child.view["throws"] == []
    commit(cards["system"], "hattie")
    assert pooled(cards[":share"].view["codes"], first) == [("0000ada0", "Ada", "1-system")]


def test_results_follow_the_person_and_the_next_one_inherits_nothing():
    cards = tab(work=work_of("01-your-call"))
    released = work_of("01-your-call")["results"].values()
    counted = pooled(released, cards[":share"].view["codes"])
    assert [who for *who, _ in counted] == [["0000ada0", "Ada"]] * len(released)
    catch_up(cards[":start"], None, BEN)
    assert (cards[":share"].view["name"], cards[":share"].view["codes"]) == ("Ben", [])


def test_a_hand_in_brings_its_interactives_to_a_new_address():
    cards = tab()
    act(open_widget(cards["pairs"]._child), "record", call="T", matches=6)
    opened = from_file(cards["pairs"]._session.work.hand_in().encode())
    assert tab(work=opened["saves"]["lesson-1"])["pairs"]._child.view["throws"] == [["T", 6]]


def test_a_work_file_is_marked_lesson_by_lesson_or_refused_with_the_reason():
    def marked(saves):
        values = {"me\tname": "Ada"}
        for key, save in saves.items():
            values[key] = {}
            values |= {f"{key}\t{part}": value for part, value in save.items()}
        entries = {name: [{"seen": {"a": 1}, "at": 5000, "value": v}] for name, v in values.items()}
        return [work for _, work in read_hand_ins("ada.json", to_file(ADA["id"], entries))]

    first, second = (Work(1, tries={"count": ["5"]}).to_data(), Work(2).to_data())
    work, broken = marked({"lesson-1": first, "lesson-2": second, "lesson-3": first | {"tries": 1}})
    assert (work.name, work.author, Paper(work).right) == ("Ada", ADA["id"], 1)
    assert "Lesson 3: This work is damaged" in str(broken)
    assert "not begun" in str(*marked({"lesson-2": second}))


def test_clearing_or_replacing_the_evidence_takes_it_from_the_class():
    evidence = interactive(9, "evidence")

    def shared():
        return pooled(evidence.place._session.work.results.values())

    for action, args in (("clear", {}), ("type", {"text": "HT" * 60})):
        act(evidence.upload, "type", text="HHTHT")
        assert len(shared()) == 1
        act(evidence.upload, action, **args)
        assert not shared()


def test_the_workshop_lists_a_house_rule_and_brings_it_to_another_tab():
    new, old = interactive(12, "workshop"), interactive(12, "workshop")
    new.editor.rules = new.editor.rules.tweak(house=[flipd.house.TEN_CLEARS])
    catch_up(old.place, saved(new.place), person={})
    assert old.editor.rules == new.editor.rules
    assert old.view["untested"] == ["House rules: none → Ten Clears"]


def test_todays_save_opens_and_is_written_back_the_same():
    save = json.loads((SAMPLES / "lesson-save-v2.json").read_text(encoding="utf-8"))
    work = Work.from_data(save)
    assert (work.explored, [each.value for each in work.aside]) == (["throws"], ["Gone"])
    assert work.to_data() == save


def test_two_tabs_keep_each_others_work_and_starting_again_reaches_both(page, server):
    old, course = page.context.new_page(), page.context.new_page()
    for each in (page, old):
        visit(each, server.url("01-your-call"))
    visit(course, server.url("course"))
    press(page, "Call tails")
    expect(page.get_by_role("button", name="Start again")).to_be_visible()
    card_of(page, "system").get_by_label("Dev").check()
    card_of(page, "system").get_by_role("button", name="Lock it in").click()
    expect(card_of(old, "system")).to_contain_text("You are backing Dev")
    expect(card_of(old, "system").get_by_role("radio")).to_have_count(0)
    expect(course.locator(".co-lesson").first).to_contain_text("1 of")
    press(old, "Call heads")
    expect(page.locator(".l1-history")).to_contain_text("heads")
    expect(page.locator(".l1-history")).to_contain_text("tails")
    card_of(old, ":handIn").get_by_label("Your name").fill("Ada")
    old.keyboard.press("Tab")
    expect(card_of(page, ":handIn").get_by_label("Your name")).to_have_value("Ada")
    assert stored(page, "lesson-1")["predictions"] == {"system": "dev"}

    with page.expect_download() as download:
        press(page, "Save my work")
    [(_, work)] = read_hand_ins("work.json", Path(download.value.path()).read_bytes())
    assert Paper(work).columns()["Pick the best system: prediction"].startswith("Dev")
    assert work.name == "Ada"

    press(page, "Start again")
    press(page, "Wipe them")
    expect(card_of(old, "system").get_by_label("Dev")).not_to_be_checked()
    expect(card_of(old, "throws")).to_contain_text("Which will it be?")
    expect(course.locator(".co-lesson").first.locator(".fk-chip")).to_have_count(0)
    expect(card_of(old, ":start")).to_contain_text("by Ada")


def test_real_flips_outlive_a_dead_kernel_and_a_seed(page, server):
    cells = (
        "from flipkit_widgets.lessons import Lesson\nlesson = Lesson(2)\n"
        "lesson._session.waits_for = lambda step: None\nlesson.explore('real')",
        "lesson.hand_in()",
    )
    url, seeded = server.notebook(*cells), page.context.new_page()

    desk = visit(page, url).locator(".l2-desk")
    with dying_kernel(page, server):
        desk.evaluate(
            """(desk, flips) => { for (const key of flips)
                desk.dispatchEvent(new KeyboardEvent("keydown", { key })) }""",
            "HHT" * 30,
        )
    page.goto("about:blank")
    visit(seeded, f"{url}{'&' if '?' in url else '?'}seed=monday")
    expect(seeded.locator(".l2-count")).to_have_text("90 of 100")
    press(seeded, "No coins? Flip a row for me")
    expect(seeded.locator(".l2-count")).to_have_text("100 of 100")
    press(visit(page, url), "Undo")
    expect(seeded.locator(".l2-count")).to_have_text("99 of 100")
    assert stored(page, "lesson-2")["states"]["real"]["data"]["flips"].startswith("HHT" * 30)

    links = seeded.locator(".fk-header a, .ls-onward a")
    assert {link.get_attribute("href").partition("?")[2] for link in links.all()} == {"seed=monday"}


def test_a_released_hand_in_opens_at_a_new_address_and_the_next_student_starts_blank(page, server):
    hand_in = json.loads((SAMPLES / "hand-in-v1.json").read_text(encoding="utf-8"))
    visit(page, server.url("01-your-call", unlock="all"))
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Open my work").click()
    chooser.value.set_files(SAMPLES / "hand-in-v1.json")
    expect(card_of(page, ":start")).to_contain_text("by Zoë")
    expect(card_of(page, "system")).to_have_attribute("data-state", "done")
    expect(card_of(page, "count").get_by_role("textbox")).to_have_value(
        hand_in["tries"]["count"][-1]
    )

    press(page, "Not you?")
    with page.expect_navigation():
        press(page, "I am someone new")
    wait_ready(page)
    expect(card_of(page, ":start")).to_contain_text("0 of")
    expect(card_of(page, ":handIn").get_by_label("Your name")).to_have_value("")
    expect(card_of(page, ":handIn")).to_contain_text("will gather here")

    press(page, "Call heads")
    expect(card_of(page, "throws")).to_contain_text("for heads")
    page.evaluate(
        """() => { for (const [key, text] of Object.entries(localStorage))
            localStorage.setItem(key, text.replace('"thrown"', '"tossed"')) }"""
    )
    page.reload()
    expect(card_of(page, "throws")).to_contain_text("set aside, not erased")
    expect(page.locator(".fk-problem")).to_have_count(0)
    page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('aside\\t'))")
    [aside] = stored(page, "lesson-1")["aside"].values()
    assert aside["value"]["data"]["tossed"] == 1
