"""How a student works lesson 12's interactives. Each function is named after its step."""

from playwright.sync_api import expect

from support.boards import PICKABLE


def learn(card):
    card.locator(PICKABLE).first.click()
    card.locator("[data-move]").last.click()
    expect(card.locator(".bd-body")).not_to_have_attribute("data-position", "1:0")
    card.get_by_role("button", name="I've done this").click()


def lengths(card):
    card.get_by_role("button", name="Play 1 game").click()
    expect(card).to_contain_text("of 1took")
    card.get_by_role("button", name="Play all 100").click()
    expect(card).to_contain_text("of 100took")


def _type_in(card, minutes, moves):
    card.get_by_text("Type or correct").click()
    card.get_by_label("Minutes").fill(minutes)
    card.get_by_label("Moves", exact=True).fill(moves)
    card.get_by_role("button", name="Save").click()


def pace(card):
    card.get_by_role("button", name="I did").click()
    card.get_by_role("button", name="Start").click()
    card.get_by_role("button", name="Tap for each move").click()
    expect(card.locator(".l12-watch")).not_to_contain_text("0:00")
    card.get_by_role("button", name="Someone won").click()
    expect(card).to_contain_text("for 1 move")
    card.get_by_text("Type or correct").click()
    card.get_by_label("Seconds").fill("0")
    card.get_by_text("Type or correct").click()
    _type_in(card, "3", "30")
    expect(card).to_contain_text("6.0 seconds a move")


def card(step):
    step.get_by_label("Its name").fill("<b>Boo</b>")
    step.get_by_label("Who does it hit?").select_option("fewest")
    expect(step.locator(".l12-showcase")).to_contain_text("fewest cards picks up the pile")
    step.get_by_role("button", name="Play it here").click()
    expect(step.get_by_role("group", name="Ben: hand").get_by_role("img")).to_have_count(4)
    step.get_by_role("button", name="Put it in my game").click()


def workshop(card):
    card.get_by_role("button", name="Test it").click()
    expect(card.locator(".l12-diary")).to_contain_text("cards in a deck: 0 → 1")
    card.locator('[data-rule="mystery"] input').first.fill("8")
    card.locator('[data-rule="mystery"] input').first.blur()
    expect(card).to_contain_text("Not tested yet. Mystery cards: 4 → 8")
    card.get_by_role("button", name="Test it").click()
    expect(card.locator(".l12-diary")).to_contain_text("Test 2")


def publish(card):
    card.get_by_label("Your game's name").fill("Lunch Rush")
    card.get_by_role("button", name="Show my rules").click()
    expect(card.locator(".l12-sheet")).to_contain_text("WinningBecause of <b>luck</b>.")
    card.get_by_role("button", name="Play it on screen").click()
    expect(card.locator(".bd-body")).to_be_visible()
    card.get_by_role("button", name="Make the pages").click()
    pages = card.frame_locator("iframe").locator("body")
    for text in ("Lunch Rush", "8 Mystery cards", "<b>Boo</b>", "fewest cards picks up the pile"):
        expect(pages).to_contain_text(text)


def questions(card):
    card.get_by_role("textbox").fill("Does a 0 go on <b>anything</b>?")
    card.get_by_role("button", name="Your turn").dblclick()
    expect(card.locator(".l12-asked")).to_contain_text(
        "Your turn: 1Does a 0 go on <b>anything</b>?"
    )
    expect(card.get_by_role("textbox")).to_be_empty()


def peers(card):
    _type_in(card, "11", "100")
    expect(card).to_contain_text("6.6 seconds a move")


def rubric(card):
    for row in card.locator(".l12-criterion").all():
        row.get_by_role("button", name="Solid").click()
    expect(card).to_contain_text("10 out of 15")
