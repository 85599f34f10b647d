"""The example in docs/writing-a-widget.md, followed to the letter."""

import re
from pathlib import Path

from playwright.sync_api import expect

from support.browser import check_access, visit

ROOT = Path(__file__).parents[2]


def block(language):
    manual = (ROOT / "docs/writing-a-widget.md").read_text("utf-8")
    return re.search(rf"^```{language}\n(.*?)^```", manual, re.M | re.S)[1]


def test_the_manuals_widget_works_and_passes_the_checks(page, server, check_js):
    for name, language in (("flipper.py", "python"), ("flipper.js", "js")):
        (server.lessons / name).write_text(block(language), encoding="utf-8")
    visit(page, server.notebook(block("python notest")))
    summary, flip = page.locator(".fk-card > p"), page.get_by_role("button", name="Flip 100")
    for flips in (100, 200):
        flip.click()
        expect(summary).to_contain_text(f"{flips} flips")
    flip.click()
    expect(page.locator(".fk-problem")).to_contain_text("Press Clear first")
    before = summary.inner_text()
    check_access(page, ".fk-widget")
    page.reload()
    expect(summary).to_have_text(before)
    page.get_by_role("button", name="Clear").click()
    expect(summary).to_have_text("0 flips, 0% heads")

    status, said = check_js(old="", flipper=block("js"))
    assert status == 0, said


def test_a_widgets_own_style_outranks_the_kits(page, server):
    """The view is so small that it arrives long before the kit does."""
    files = {
        "snug.py": "from flipkit_widgets.kit import Widget\n"
        "class Snug(Widget):\n    _module = 'snug.js'\n",
        "snug.js": 'import "./snug.css";\nexport default () => () => '
        'Object.assign(document.createElement("p"), { className: "fk-card snug" });\n',
        "snug.css": ".snug { padding: 3px; }\n",
    }
    for name, text in files.items():
        (server.lessons / name).write_text(text, encoding="utf-8")
    visit(page, server.notebook("from snug import Snug\nSnug()"))
    expect(page.locator(".snug")).to_have_css("padding", "3px")
