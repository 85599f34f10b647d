import re

from playwright.sync_api import expect

from flipkit import flipseven, load_rules
from flipkit.probability.formats import number
from support.browser import check_access, overflows, reload, visit

# Fifty moves in one go, faster than any answer can come back. Gives how many were sent on.
DRAG = """(slider) => {
  window.drafts = 0;
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    const text = typeof data === "string" ? data : new TextDecoder().decode(data);
    window.drafts += text.includes('"action":"change"');
    return send.call(this, data);
  };
  for (let step = 11; step <= 60; step++) {
    slider.value = step / 100;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
}"""


def test_a_visit_from_sliders_to_the_board(page, server):
    visit(page, server.url("odds"))
    average = page.locator(".odds-headlines strong").first
    chart = page.locator(".odds-length .fk-chart")
    expect(average).to_have_text("24.1")
    heights = chart.bounding_box()["height"], page.locator(".odds").bounding_box()["height"]

    # After 50 moves there is one chart, of the same height, showing the last value.
    page.get_by_role("slider", name="Heads").evaluate(DRAG)
    expect(chart).to_contain_text("average 22.6")
    expect(chart).to_have_count(1)
    assert page.evaluate("window.drafts") == 2
    expect(page.locator(".odds-skill .odds-says")).to_contain_text("than best play")
    assert (
        chart.bounding_box()["height"],
        page.locator(".odds").bounding_box()["height"],
    ) == heights
    check_access(page)

    chart.get_by_text("Show as a table").click()
    page.get_by_role("slider", name="Boxes for 7 matches").press("ArrowUp")
    expect(page.locator(".odds-headlines strong").last).to_have_text("22")
    expect(chart.locator("table")).to_be_visible()

    page.get_by_role("slider", name="Coins").press("ArrowLeft")
    expect(page.locator(".odds-headlines")).to_contain_text("can't be met with 6 coins")
    expect(page.get_by_role("button", name="Play these rules")).to_be_disabled()
    page.get_by_role("button", name="Drop the goals").click()
    rules = flipseven.Rules(coins=6, p_heads=0.6, goals={2: 6, 3: 5, 4: 4, 5: 3, 6: 2})
    turns = number(flipseven.solve(rules).expected_turns)
    expect(average).to_have_text(turns)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download rules").click()
    assert load_rules(download.value.path()) == rules

    page.set_viewport_size({"width": 390, "height": 844})
    reload(page)
    expect(average).to_have_text(turns)
    assert not overflows(page)

    one_box = number(1 / float(flipseven.best_chance(flipseven.Rules(reflips=2), 7)))
    page.get_by_label("Start from").select_option(label="All or nothing")
    expect(average).to_have_text(one_box)
    page.get_by_role("button", name="Play these rules").click()
    expect(page.locator(".fk-child button").first).to_be_in_viewport()
    page.get_by_role("button", name="Back to the odds").click()
    expect(average).to_have_text(one_box)


def test_house_rules_in_two_tabs(page, server):
    old = visit(page.context.new_page(), server.url("odds"))
    visit(page, server.url("odds"))
    average, status = page.locator(".odds-headlines strong").first, page.locator(".odds-status")
    page.get_by_text("House rules", exact=True).click()

    # A slow solve is left behind by the next click.
    page.get_by_role("switch", name="Tokens").click()
    page.get_by_role("button", name="Solve it now").click()
    expect(status.get_by_role("progressbar")).to_be_visible()
    expect(old.locator(".odds-house > summary")).to_contain_text("1 on")
    old.close()
    page.get_by_role("switch", name="Tokens").click()
    expect(average).to_have_text("24.1")
    page.get_by_role("switch", name="Bonus Turn").click()
    expect(average).to_have_text("18.3")

    page.get_by_role("switch", name="Steal").click()
    expect(status).to_contain_text("can't be solved alone")
    expect(average).to_have_text("?")
    page.get_by_role("button", name="Simulate it").click()
    expect(page.locator(".odds-seats")).to_contain_text("Simulated")
    expect(page.locator(".odds-headlines")).to_contain_text(re.compile(r"\(\S+% to \S+%\)"))
    check_access(page)
    page.set_viewport_size({"width": 390, "height": 844})
    assert not overflows(page)
