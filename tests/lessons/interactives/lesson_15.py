"""How a student works lesson 15's interactives. Each function is named after its step."""

from playwright.sync_api import expect


def by_hand(card):
    card.get_by_role("button", name="Leo won").click()
    expect(card).to_contain_text("Leo won 1")


def finish(card):
    card.get_by_role("button", name="Watch one finish").click()
    expect(card).to_contain_text("wins!")
    card.get_by_role("button", name="Play 100 finishes").click()


def rank(card):
    for names in (["Cleo", "Dev", "Asha", "Ben"], ["Hana", "Eli", "Gus", "Fay"]):
        for name in names:
            card.get_by_role("button", name=name).click()
        card.get_by_role("button", name="Show their chances").click()
        if "Cleo" in names:
            expect(card).to_contain_text("You put 0 of 4")
            card.get_by_role("button", name="Four more sheets").click()
    expect(card).to_contain_text("You put 4 of 4")


def chase(card):
    for name in ("No rule", "Snowball", "Second Wind", "Free Tick"):
        card.get_by_role("button", name=name).click()
    expect(card.get_by_role("table")).not_to_contain_text("?")
