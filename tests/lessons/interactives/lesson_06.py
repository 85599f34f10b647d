"""How a student works lesson 6's interactives. Each function is named after its step."""

from playwright.sync_api import expect


def last_box(card):
    throw = card.get_by_role("button", name="Throw", exact=True)
    for taken in range(1, 11):
        if throw.is_enabled():
            throw.click()
            expect(card.locator(".l6-unused")).to_have_count(10 - taken)
    expect(throw).to_be_disabled()


def waits(card):
    card.get_by_role("button", name="Throw for me").click()
    expect(card.locator(".ls-coin")).to_have_count(3)
    card.get_by_role("button", name="Undo").click()
    for misses in (2, 9, 0):
        for _ in range(misses):
            card.get_by_role("button", name="Missed").click()
        card.get_by_role("button", name="Three heads").click()
    expect(card.get_by_role("list")).to_contain_text("10 throws")


def room(card):
    card.get_by_role("button", name="Everyone throw once").click()
    expect(card).to_contain_text("1 throw each")
    card.get_by_role("button", name="Run to 128").click()
    expect(card).to_contain_text("128 throws each")
    expect(card).to_contain_text(f"{card.locator('.l6-waiting').count()} still waiting")


def overtime(card):
    card.get_by_role("button", name="Run until all are out").click()
    expect(card.locator(".l6-waiting")).to_have_count(0)
    card.get_by_role("button", name="Try many more").click()
    expect(card).to_contain_text("1,000 rooms")


def map(card):
    card.get_by_role("button", name="Take a turn").click()
    card.get_by_role("button", name="Play to the end").click()
    expect(card).to_contain_text("128.3 to go")
    card.get_by_role("combobox").select_option(label="Triple + Quadruple")
    expect(card).to_contain_text("5.5 to go")
    card.get_by_role("button", name="Play to the end").click()
    expect(card).to_contain_text("Try another pair")
