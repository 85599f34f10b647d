"""hub/, on a real JupyterHub on loopback."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks._hub import hub, sign_in
from support.browser import press, visit
from support.installs import need
from support.lessons import card_of
from support.links import copy_seeded_link
from support.servers import ROOT, wait_for
from support.students import open_first_lesson, take_five_throws

pytestmark = pytest.mark.skipif(os.name == "nt", reason="JupyterHub doesn't run on Windows")


@pytest.fixture
def address(tmp_path):
    need("configurable-http-proxy")
    shutil.copytree(ROOT / "tests/samples/published-v1", tmp_path / "shared/lessons")
    with hub(tmp_path) as (url, _):
        yield url
    print((tmp_path / "hub.log").read_text(encoding="utf-8")[-6000:])  # shown on a failure


def predict(page):
    take_five_throws(page)
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Lock it in").first.click()
    expect(card_of(page, ":start")).to_contain_text("2 of")


def test_two_users_each_open_a_lesson_and_pool_their_results(address, new_page, tmp_path):
    ada, ben = new_page(), new_page()
    sign_in(ada, address, "ada")
    expect(ada).to_have_title("The course · flipkit")
    assert {path.suffix for path in (tmp_path / "ada/flipkit-lessons").iterdir()} == {".ipynb"}

    projector = ada.context.new_page()
    projector.goto(ada.url.replace("course", "class"))
    press(projector, "Open a class")
    link = projector.locator(".cl-invitation").get_attribute("data-link")
    code = projector.locator(".cl-code").first.text_content().removeprefix("Join code ")

    sign_in(ben, link, "ben")  # Ada's link takes him to his own server
    assert "/school/user/ben/" in ben.url
    ben.get_by_label("Nickname", exact=True).fill("Ben")
    press(ben, "Join")
    expect(ben.locator(".cl-member")).to_contain_text("Ben")
    visit(ben, f"{address}hub/user-redirect/voila/render/flipkit-lessons/01-your-call.ipynb")
    predict(ben)

    ben.goto(copy_seeded_link(ada, "otter & co"))
    expect(ben.get_by_label("Seed")).to_have_value("otter & co")
    assert "/school/user/ben/" in ben.url
    ada.get_by_label("Seed").clear()
    ben.get_by_role("link", name="Is seven lucky?").click()  # the teacher's own
    expect(ben.get_by_role("radio", name="Twelve")).to_be_visible()

    open_first_lesson(ada)
    ada.get_by_text("Got a join code").click()
    ada.get_by_label("Join code").fill(code)
    ada.get_by_label("Nickname", exact=True).fill("Ada")
    press(ada, "Join")
    predict(ada)

    expect(projector.locator(".cl-count")).to_contain_text(re.compile(r"\b2\b"))
    expect(projector.get_by_role("img", name="has sent")).to_have_count(2)

    kept = tmp_path / "ben/flipkit-work"
    wait_for(lambda: list(kept.glob("*.json")), "a copy in Ben's folder")
    at_home = new_page()
    sign_in(at_home, address, "ben")
    expect(at_home.locator(".fk-work-name")).to_have_text("Ben's work")
    open_first_lesson(at_home)
    expect(card_of(at_home, "throws")).to_have_attribute("data-state", "done")

    press(projector, "Back to the class page")
    press(projector, "Teacher's view of Our class")
    projector.get_by_label("Today's lesson").select_option("1")
    expect(projector.locator(".tv-room")).to_contain_text("anyone with a notebook can read")
    expect(projector.locator(".tv-grid .tv-is-done")).to_have_count(0)
    press(projector, "Keep answers there")
    expect(projector.locator(".tv-grid tbody .tv-is-done")).to_have_count(4)
    press(projector, "Pause all screens")
    expect(at_home.locator(".fk-paused")).to_be_visible()
