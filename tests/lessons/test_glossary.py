"""A student meets a word that they don't know."""

import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from flipkit import FlipkitError
from flipkit.cli import main
from flipkit.course import Master
from flipkit.course.glossary import glossary, used_in
from support.browser import check_access, visit
from support.lessons import card_of
from support.servers import write_notebook

MASTER = [
    """from flipkit.course import Master
lesson = Master("Words")
lesson.define("loaded", "With a <b>weight</b> in it.")
lesson.define("bot", None)""",
    "md:A bot lists the sample space of a loaded die. Now run round that sample space.",
    'lesson.choice("What is a p-value?", "A chance", ["A chance", "An outcome"], key="p")',
    "md:## The sample space again\n\nA **run** is in the sample space, but `outcome` is code.",
    'lesson.number("Is it a simulation?", 1, key="one")',
]


@pytest.fixture
def course(tmp_path):
    write_notebook(tmp_path / "words.ipynb", MASTER)
    command = ["publish", f"{tmp_path}/words.ipynb", "--out", f"{tmp_path}/out"]
    assert CliRunner().invoke(main, command).exit_code == 0
    return tmp_path / "out"


def test_each_term_is_short_has_an_example_and_shares_no_form():
    terms = glossary({})
    for term in terms:
        assert len(re.findall(r"[.?](?: |$)", term.meaning)) in (1, 2), term.word
        assert 0 < len(term.example) < 110, term.word
    forms = [form.lower() for term in terms for form in term.forms]
    assert len(forms) == len(set(forms))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Run the bots, in the long run.", ["bot"]),
        ("Count the **runs**.", ["run"]),
        ("Probabilities of a compact disc", ["probability"]),
        ("Play into the Disc, without\nreplacement.", ["Disc", "without replacement"]),
    ],
)
def test_a_word_in_its_everyday_sense_is_passed_over(text, found):
    assert [term.word for term in used_in([text], glossary({}))] == found


def test_the_guide_lists_the_lessons_own_words(course):
    guide = (course / "teacher/words/guide.html").read_text("utf-8")
    listed = re.findall(r"<li><strong>(.*?):", guide)
    assert listed == ["loaded", "outcome", "p-value", "run", "sample space", "simulation"]


def test_a_word_that_is_not_text_is_refused_with_the_fix():
    with pytest.raises(FlipkitError, match=r"write it as lesson\.define"):
        Master("Words").define({"loaded": "Weighted."}, "")


def test_a_words_first_use_in_each_section_opens_its_meaning(course, serve, page):
    visit(page, serve("--lessons", str(course)).url("words"))
    words = page.locator("[role=doc-glossref]")
    expect(words).to_have_text(["sample space", "loaded", "run", "sample space", "simulation"])
    place = card_of(page, "p").bounding_box()
    words.nth(1).press("Enter")
    expect(page.get_by_role("dialog", name="loaded")).to_contain_text("With a <b>weight</b> in it.")
    assert card_of(page, "p").bounding_box() == place
    check_access(page)
    page.keyboard.press("Escape")
    expect(words.nth(1)).to_be_focused()

    page.get_by_role("radio", name="A chance").check()
    card_of(page, "p").get_by_role("button", name="Check").click()
    words.get_by_text("p-value").click()
    page.get_by_role("button", name="All the words").click()
    page.get_by_role("searchbox").fill("replace")
    expect(page.locator("dt")).to_have_text(["with replacement", "without replacement"])
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Glossary").click()
    expect(page.locator("dt").first).to_be_visible()
