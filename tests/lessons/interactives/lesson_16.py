"""How a student works lesson 16's interactives. Each function is named after its step."""

from playwright.sync_api import expect


def auction(card):
    for title in ("Sit This One Out", "Sit This One Out", "Free Flip", "A plain 10"):
        card.get_by_role("button", name=f"Bid five more on {title}").click()
    card.get_by_role("button", name="Seal my bids").click()
    expect(card).to_contain_text("You 10, Sam 8")


def one_deal(card):
    card.get_by_role("button", name="Plant A plain 0").click()
    card.get_by_role("button", name="Plant Sit This One Out").click()
    expect(card).to_contain_text("Wins!")


def trial(card):
    card.get_by_role("button", name="Play 400 deals").click()
    expect(card).to_contain_text("Sam got the bargains!")


def own(card):
    card.get_by_label("Its name").fill("<b>Doom</b>")
    for tests, price in enumerate(("0", "9", "3"), 1):
        card.get_by_role("slider").fill(price)
        card.get_by_role("button", name="Test it").click()
        expect(card.locator("tbody tr")).to_have_count(tests)
    expect(card).to_contain_text("<b>Doom</b>")
    expect(card).to_contain_text("Too cheap")
