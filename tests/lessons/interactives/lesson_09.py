"""How a student works lesson 9's interactives. Each function is named after its step."""

from playwright.sync_api import expect

from support.browser import as_file


def evidence(card):
    card.get_by_role("button", name="Flip for me").click()
    expect(card).to_contain_text("The computer made these")
    flips = ("flip\n" + "H\n" * 31 + "T\n" * 19).encode()
    file = as_file("class.csv", flips)
    card.locator("input[type=file]").set_input_files(file)
    expect(card).to_contain_text("Your evidence: 31 heads in 50 flips")


def trial(card):
    card.get_by_role("button", name="Repeat once").click()
    expect(card.locator("circle")).to_have_count(1)
    card.get_by_role("button", name="Up to 1,000").click()
    expect(card).to_contain_text("Exact p-value: 0.12")
    card.get_by_role("button", name="Bartoš").click()
    card.get_by_role("button", name="Up to 1,000").click()
    expect(card).to_contain_text("Hard to blame on luck")
    expect(card.locator(".l9-far")).to_have_count(0)


def suspects(card):
    for _ in range(5):
        card.get_by_role("button", name="Flip it").click()
    expect(card.locator(".ls-coin")).to_have_count(5)
    card.get_by_role("button", name="Unmask it", exact=True).click()
    expect(card).to_contain_text("It was this")
