"""How a student works lesson 14's interactives. Each function is named after its step."""

import re

from playwright.sync_api import expect

_KINDS = {
    "Meaningless": "coins are fair|Which one",
    "Obvious": "All seven|swords",
    "Blind": "bent|doors",
    "Trade-off": "Bank|drizzle",
}


def game(card):
    card.get_by_role("button", name="Options").click()
    card.get_by_role("button", name="Instant").click()
    card.get_by_role("button", name="Close").click()
    for _ in range(5):
        card.get_by_role("button", name="Heads", exact=True).click()
        card.get_by_role("button", name=re.compile("^Keep")).click()
    card.get_by_role("button", name="Out of time? Move on").click()


def sieve(card):
    card.get_by_role("button", name="Stack the twins").click()
    for box in (
        "Mega Jackpot, box 1",
        "Super Jackpot, box 2",
        "Jackpot, box 3",
        "Quadruple, box 4",
    ):
        card.get_by_role("button", name=box, exact=True).click()
    card.get_by_role("button", name="Triple, box 5").click()
    card.get_by_role("button", name="Now try every sheet").click()
    expect(card.locator(".l14-found")).to_have_count(7)


def kinds(card):
    for number in range(1, 9):
        expect(card.locator(".l14-card")).to_contain_text(f"{number} of 8")
        text = card.locator(".l14-card").inner_text()
        kind = next(kind for kind, words in _KINDS.items() if re.search(words, text))
        card.get_by_role("button", name=kind).click()


def twice(card):
    for _ in range(8):
        for panel in ("Call before", "Call after"):
            card.get_by_role("group", name=panel).get_by_role("button", name="Heads").click()


def own_game(card):
    card.get_by_role("button", name="Play with my rule").click()
    card.get_by_role("button", name=re.compile("^[Tt]ails")).click()
    expect(card).to_contain_text("House rules: Two Calls")
