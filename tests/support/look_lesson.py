"""See a lesson as a student would: `PYTHONPATH=tests python -m support.look_lesson 1 shots`."""

import sys
from pathlib import Path

from flipkit.course import load
from support.browser import access_faults, overflows, visit
from support.lessons import take_lesson
from support.look import session


def shoot(page, prefix, tall=1800):
    """The whole page, in slices that are short enough to read."""
    page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    width, height = page.viewport_size["width"], page.evaluate("document.body.scrollHeight")
    for index, top in enumerate(range(0, height, tall)):
        clip = {"x": 0, "y": top, "width": width, "height": min(tall, height - top)}
        page.screenshot(path=f"{prefix}-{index}.png", full_page=True, clip=clip)
        print(f"{prefix}-{index}.png")
    print(*["scrolls sideways"] * overflows(page), *access_faults(page), sep="\n", end="")


def main(number, folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with session() as (server, new_page):
        page = visit(new_page(), server.url(load(number).entry.name))
        shoot(page, f"{folder}/new")
        try:
            take_lesson(page, number)
        finally:
            shoot(page, f"{folder}/done")
        page.set_viewport_size({"width": 390, "height": 844})
        page.emulate_media(color_scheme="dark")
        page.wait_for_selector("html[data-fk-theme=dark]", state="attached")
        shoot(page, f"{folder}/phone-dark")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
