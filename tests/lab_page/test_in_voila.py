"""Every control of the lab page, in real Voila."""

import re

from playwright.sync_api import expect

from flipkit import flipd, flipseven, load_rules
from flipkit.classroom import rules_from_code
from support.browser import check_access, overflows, press, reload, visit
from support.links import copied


def finished(page, words):
    expect(page.locator(".lab-report")).to_contain_text(words)
    expect(page.locator(".lab-status")).to_contain_text("Finished")


def download(page, name):
    with page.expect_download() as event:
        press(page, name)
    return event.value


def test_editing_playing_and_sharing(page, server):
    visit(page, server.url("lab"))
    expect(page.locator("main")).to_contain_text("Your rules")
    code, trouble = page.locator(".lab-code"), page.locator(".re-trouble")
    hand = page.get_by_label("Cards in hand", exact=True)

    press(page, "Share and print", "Lightning")
    expect(hand).to_have_value("4")
    press(page, "More: Cards in hand", "More: Cards in hand", "Fewer: Face-Up cards")
    press(page, "Reset Mystery cards")
    for section in ("Lucky Cards", "Playing", "The deck", "Scoring"):
        page.locator("summary", has_text=section).click()
    expect(page.get_by_text("the standard deck is assumed")).to_be_visible()
    press(page, "Add to the deck: Swap", "More: Points for Swap")
    page.get_by_label("Copies of Turn Around", exact=True).fill("0")
    page.get_by_role("combobox", name="Which numbers play").select_option("equal_or_higher")
    page.get_by_role("switch", name="pick up on purpose").click()
    page.get_by_label("Points to win a match", exact=True).fill("30")
    expect(page.get_by_text("first to 30")).to_be_visible()
    rules = flipd.Rules(
        hand=6, face_up=1, flip_at=3, beats=flipd.equal_or_higher, free_pickup=True, target=30
    ).tweak(lucky=[flipd.FREE_FLIP, flipd.SIT_OUT, flipd.SWAP.tweak(points=4)])
    page.get_by_label("Name your game").fill("<b>Zap</b>")
    press(page, "More: Players")
    file = download(page, "Download the rules")
    assert (file.suggested_filename, load_rules(file.path())) == ("b-zap-b.toml", rules)
    assert rules_from_code(copied(page, "Copy the code")) == rules
    link, shared = copied(page, "Copy a link"), code.text_content()
    check_access(page)

    hand.fill("500")
    expect(page.locator("[data-rule=hand] .re-trouble")).to_contain_text("only 196")
    expect(page.get_by_role("button", name="Print this game")).to_be_disabled()
    page.set_viewport_size({"width": 390, "height": 844})
    reload(page)
    expect(hand).to_have_value("500")
    assert not overflows(page)
    press(page, "Undo")
    expect(code).to_have_text(shared)

    for _ in range(2):  # the same file must work twice
        press(page, "Chaos")
        expect(code).not_to_have_text(shared)
        with page.expect_file_chooser() as chooser:
            press(page, "Open a rules file")
        chooser.value.set_files(file.path())
        expect(code).to_have_text(shared)

    press(page, "Print this game")
    expect(page.frame_locator("iframe").locator("h1").first).to_have_text("<b>Zap</b>")
    press(page, "Back", "Flip Seven", "Fewer: Coins")
    expect(trouble).to_contain_text("can't be met with 6 coins")
    press(page, "Drop those boxes")
    expect(trouble).to_have_count(0)
    page.get_by_role("slider", name="Chance of heads").press("ArrowRight")
    page.locator("summary", has_text="The sheet").click()
    press(page, "More: Boxes for 0 matches")
    expect(page.get_by_text("21 boxes")).to_be_visible()
    goals = {0: 1, 2: 6, 3: 5, 4: 4, 5: 3, 6: 2}
    file = download(page, "Download the rules")
    assert load_rules(file.path()) == flipseven.Rules(coins=6, p_heads=0.51, goals=goals)

    page.get_by_label("A code or a link").fill(shared[:-2])
    press(page, "Open the code")
    expect(page.locator(".fk-problem")).to_contain_text("cut short")
    page.get_by_label("A code or a link").fill(shared)
    press(page, "Open the code")
    expect(code).to_have_text(shared)

    # A friend opens the link, and plays. Each change deals the board again.
    page.evaluate("localStorage.clear()")
    page.set_viewport_size({"width": 1366, "height": 768})
    visit(page, link)
    expect(page.get_by_label("Name your game")).to_have_value("<b>Zap</b>")
    assert "rules=" not in page.url
    press(page, "Play")
    expect(page.locator(".lab-stage").get_by_text("11 left")).to_have_count(3)
    press(page, "Fewer: Cards in hand")
    expect(page.locator(".lab-stage").get_by_text("10 left")).to_have_count(3)


def test_every_experiment(page, server):
    visit(page, server.notebook("md:# Lab", "from flipkit_widgets import Lab\nLab(seed=1)"))
    report, status = page.locator(".lab-report"), page.locator(".lab-status")

    # A long playtest grows in place, keeps a table open, and stops when told.
    press(page, "10,000", "Run the playtest")
    report.get_by_text("Show as a table").first.click()
    so_far = report.locator(".fkr-facts").first
    expect(so_far).not_to_have_text(so_far.text_content())
    expect(report.locator("table").first).to_be_visible()
    press(page, "Stop")
    expect(status).to_contain_text("Stopped at")
    expect(report.locator(".fk-report")).to_have_count(1)
    expect(page.locator(".lab-glance")).to_contain_text(re.compile(r"\dMinutes"))
    assert download(page, "Download CSV").suggested_filename == "flipd-playtest.csv"
    press(page, "Lightning")
    expect(status).to_contain_text("Out of date")
    check_access(page)

    press(page, "Compare", "Pin this design")
    expect(page.locator(".lab-side").first).to_contain_text("Pin 1")
    press(page, "Fewer: Cards in hand", "200", "Compare them")
    finished(page, "Pin 1: FLIP'D (Cards in hand = 4")
    press(page, "Go back to it")
    expect(page.get_by_label("Cards in hand", exact=True)).to_have_value("4")
    press(page, "Unpin")
    expect(page.locator(".lab-side").first).to_contain_text("Standard")

    press(page, "Sweep", "+ Vary another rule")
    page.get_by_label("Rule 2 to vary").select_option("hand_first")
    page.get_by_label("Cards in hand: to").fill("3")
    page.get_by_role("combobox", name="Measure").select_option("turns")
    press(page, "50", "Run the sweep")
    finished(page, "4 settings")
    expect(report).to_contain_text("Turns in a game: from")

    press(page, "Tune", "Remove Cards of a kind that flip the Disc")
    page.get_by_label("Your brief").fill("make it fun")
    expect(page.locator(".lab-reading")).to_contain_text("Write goals")
    page.get_by_label("Your brief").fill("under two minutes")
    expect(page.locator(".lab-reading")).to_contain_text("at most 2")
    page.get_by_label("Cards in hand: to").fill("2")
    press(page, "300", "Search for rules")
    finished(page, "is met by Cards in hand = 2")
    press(page, "Use finalist 1")
    expect(page.get_by_label("Cards in hand", exact=True)).to_have_value("2")

    press(page, "Check", "20", "Hunt for faults")
    finished(page, "No fault found")

    press(page, "Bots", "Tournament of pairs", "expert", "20", "Let them play")
    finished(page, "random v lowest")
    expect(report).not_to_contain_text("expert")
    page.get_by_label("Games to replay").select_option(label="lowest v greedy")
    page.get_by_label("Replay game").fill("7")
    press(page, "Watch it")
    expect(page.locator(".lab-stage h2").first).to_have_text("Game 7")
    expect(page.locator(".lab-stage .fk-child")).to_contain_text("greedy")
    press(page, "Back", "Standard", "One match")
    for seat in ("Bot 1", "Bot 2"):
        page.get_by_role("combobox", name=seat).select_option("lowest")
    press(page, "Let them play")
    finished(page, "lowest and lowest 2")
    press(page, "Watch a stalled game")
    expect(page.locator(".lab-stage h2").first).to_contain_text("which stalled")
