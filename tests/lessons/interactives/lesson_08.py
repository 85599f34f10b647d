"""How a student works lesson 8's interactives. Each function is named after its step."""

from playwright.sync_api import expect


def ten(card):
    card.get_by_role("button", name="I do").click()
    for seat in ["First", "First", "Second"] * 3:
        card.get_by_role("button", name=f"{seat} player won").click()
    expect(card).to_contain_text("6 wins going first")
    card.get_by_role("button", name="Play one for me").click()
    expect(card.get_by_role("button", name="First player won")).to_be_disabled()


def funnel(card):
    for games in ("100", "1,000", "10,000"):
        card.get_by_role("button", name=f"Play on to {games}", exact=True).click()
    expect(card).to_contain_text("10,000 games")
    expect(card).to_contain_text("50% is off the list")


def nets(card):
    card.get_by_role("button", name="new studies").click()
    card.get_by_role("button", name="1,000").click()
    expect(card).to_contain_text("6 points wide")
    card.get_by_role("button", name="100", exact=True).click()
    expect(card).to_contain_text("19 points wide")
    expect(card).to_contain_text(f"{100 - card.locator('.l8-missed').count()} of 100 caught")
