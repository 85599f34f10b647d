"""How a student works lesson 11's interactives. Each function is named after its step."""

from playwright.sync_api import expect


def rematch(card):
    card.get_by_role("button", name="Mine").click()
    card.get_by_role("button", name="One hand won both").click()
    expect(card).to_contain_text("One hand won both: 1")


def swap(card):
    card.get_by_role("button", name="Play 1 deal").click()
    expect(card).to_contain_text("Deal 1,")
    card.get_by_role("button", name="Play on to 50").click()
    expect(card).to_contain_text("Deal 50,")
    card.get_by_role("button", name="One each").click()
    expect(card).not_to_contain_text("Deal 50,")


def shuffle(card):
    card.get_by_role("button", name="Flip them 1,000 times").click()
    expect(card).to_contain_text("of 1,000 tries")
    card.get_by_role("button", name="First 50 deals").click()
    card.get_by_role("button", name="Flip them 1,000 times").click()
    expect(card).not_to_contain_text("Still to do")


def slow_deal(card):
    card.get_by_role("button", name="Next move").click()
    expect(card).to_contain_text("Move 1.")
    said = card.locator(".l11-said")
    while "here before" not in card.text_content():
        before = said.text_content()
        card.get_by_role("button", name="Skip 5").click()
        expect(said).not_to_have_text(before)
    card.get_by_role("button", name="Skip 1,000").click()
    expect(said).to_contain_text("Move 1,0")
    card.get_by_role("button", name="Could they escape?").click()
    expect(card).to_contain_text("moves later")
