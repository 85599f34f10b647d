"""How a student works lesson 13's interactives. Each function is named after its step."""

from playwright.sync_api import expect


def bet(card):
    for rolls in (1, 2, 3):
        card.get_by_role("button", name="Roll", exact=True).click()
        expect(card.locator(".l13-won, .l13-lost")).to_have_count(rolls)
    card.get_by_role("button", name="Roll the rest").click()
    card.get_by_role("button", name="Share out the spare sixes").click()
    expect(card.locator(".l13-message")).to_contain_text("Shared out")


def overlap(card):
    for event in ("A double", "Total is 7"):
        card.get_by_role("button", name=event).click()
    expect(card.locator(".l13-message")).to_contain_text("Sam is right")
    # Every pair must find a place for each of its tiles.
    for left in ("Red is 6", "A double", "Total under 5", "Red is over 2"):
        card.get_by_role("button", name=left).click()
        for right in ("Blue is 6", "Blue is even", "Total is 7", "Total over 6"):
            card.get_by_role("button", name=right).click()
            expect(card.get_by_role("button", name=right)).to_have_attribute("aria-pressed", "true")
    expect(card.get_by_role("img", name="6 in the left circle only, 18 in both")).to_be_visible()
