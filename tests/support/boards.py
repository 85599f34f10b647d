"""Play the boards as a person would: only by what the page shows."""

from support.browser import visit

IMPORTS = "from flipkit import flipd, flipseven, play\nfrom flipkit_widgets import board\n"
PICKABLE = '.fd-pick[aria-disabled="false"]'
_CHOICE = f".bd-result, [data-move], {PICKABLE}"


def show(page, server, *cells):
    visit(page, server.notebook(IMPORTS + cells[0], *cells[1:]))
    page.wait_for_selector(".bd-body")


def position(page):
    return page.locator(".bd-body").get_attribute("data-position")


def wait_for_a_choice(page):
    """Wait until the person has something to do. False if the game has ended instead."""
    page.wait_for_selector(_CHOICE, state="attached")
    return not page.locator(".bd-result").count()


def click(locator):
    locator.click()


def take_turn(page, press=click):
    """Make one sensible move. `press(locator)` presses a control."""
    before = position(page)
    offered = page.eval_on_selector_all("[data-move]", "all => all.map(b => b.dataset.move)")
    if "lift" in offered:
        press(page.locator('[data-move="lift"]'))
        page.wait_for_selector(".fd-cover", state="detached")
        return
    if "keep" in offered:
        _keep_or_reflip(page, press)
    elif offered:
        press(page.locator("[data-move]").first)
    else:
        _play_cards(page, press)
    page.wait_for_selector(f'.bd-body:not([data-position="{before}"])')


def play_to_the_end(page, press=click, most_moves=2000):
    """Gives the heading that names the winner."""
    for _ in range(most_moves):
        if not wait_for_a_choice(page):
            return page.locator(".bd-result h2").text_content()
        take_turn(page, press)
    raise AssertionError(f"Nobody had won after {most_moves} moves.")


def _keep_or_reflip(page, press):
    if not page.locator(".f7-ticks").count():
        press(page.get_by_role("button", name="Hint"))
        page.wait_for_selector(".bd-advice")
    press(page.locator('[data-move="reflip"], [data-move="keep"]').last)


def _play_cards(page, press):
    """All copies of the highest number that plays, or else whatever is offered."""
    labels = page.eval_on_selector_all(PICKABLE, "all => all.map(card => card.ariaLabel)")
    numbers = [label.split(",")[0] for label in labels]
    best = max(range(len(labels)), key=lambda n: int(numbers[n]) if numbers[n].isdigit() else -1)
    press(page.locator(PICKABLE).nth(best))
    press(page.locator("[data-move]").last)
