"""How a student works lesson 17's interactives. Each function is named after its step."""

import re

from playwright.sync_api import expect


def pig(card):
    roll = card.get_by_role("button", name=re.compile("^Roll"))
    ended = card.and_(card.page.locator("[data-state=done]"))
    while True:
        expect(roll.or_(ended).first).to_be_visible()
        if ended.count():
            return
        roll.evaluate_all("(buttons) => buttons[0]?.click()")


def workshop(card):
    first = card.get_by_role("group", name="Move 1")
    first.get_by_role("textbox").fill("Tip-toe")
    card.get_by_role("button", name="Play a friend").click()
    expect(card.locator('[data-move="Tip-toe"]')).to_be_visible()
    for version, amount in enumerate("183", 1):
        first.get_by_label("How many?").select_option(amount)
        card.get_by_role("button", name="Solve it").click()
        expect(card.get_by_role("button", name="Go back")).to_have_count(version)
    expect(card.locator("pre").first).to_contain_text("turn.score += 3")
