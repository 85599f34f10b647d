"""Each link is copied in one browser profile, and opened in a new one. The hub's is in test_hub.py.

A link's own host is checked and never visited: its reader is taken to our server on 127.0.0.1.
"""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from support.browser import run_in_lab, visit
from support.links import copied, copy_seeded_link
from support.rooms import door
from support.servers import LabServer, play_after

SEED = "otter & co/é?"
NAME = "Zap & 100% <b>"
LAUNCH = "https://binder.example/v2/gh/ada/flipkit/0a1b2c3"


@pytest.fixture(scope="module")
def binder(tmp_path_factory):
    env = {
        "BINDER_LAUNCH_HOST": "https://binder.example/",
        "BINDER_REPO_URL": "https://github.com/ada/flipkit",
        "BINDER_REQUEST": "v2/gh/ada/flipkit/HEAD",
        "BINDER_PERSISTENT_REQUEST": "v2/gh/ada/flipkit/0a1b2c3",
        "JUPYTERHUB_SERVICE_PREFIX": "/user/ada/",
    }
    running = LabServer(tmp_path_factory.mktemp("binder"), env=env)
    yield running
    running.stop()


def copy_a_design(lab):
    """Its link and its code."""
    lab.get_by_role("button", name="Chaos").click()
    lab.get_by_label("Name your game").fill(NAME)
    lab.get_by_role("button", name="Share and print").click()
    expect(lab.locator(".lab-code")).to_be_visible()
    return copied(lab, "Copy a link"), lab.locator(".lab-code").text_content()


def expect_design(lab, code):
    expect(lab.get_by_label("Name your game")).to_have_value(NAME)
    lab.get_by_role("button", name="Share and print").click()
    expect(lab.locator(".lab-code")).to_have_text(code)


def test_on_a_network_links_hold_its_address_and_the_token(serve, new_page):
    server = serve("--lan", "--address=laptop.example", program=play_after())
    token = door(server)[1:]

    def opened(link):
        assert link.startswith(f"http://laptop.example:{server.port}/")
        return visit(new_page(), link.replace("laptop.example", "127.0.0.1"))

    teacher = visit(new_page(), server.url("class", token=token))
    teacher.get_by_role("button", name="Open a class").click()
    expect(teacher.locator(".cl-invitation")).to_be_visible()
    expect(opened(copied(teacher, "Copy the join link")).locator(".cl-welcome")).to_be_visible()

    link = copy_seeded_link(visit(teacher, server.url("course")), SEED)
    assert parse_qs(urlsplit(link).query) == {"seed": [SEED], "token": [token]}
    expect(opened(link).get_by_label("Seed")).to_have_value(SEED)

    link, code = copy_a_design(visit(teacher, server.url("lab")))
    expect_design(opened(link), code)


def test_on_binder_links_launch_a_new_one_at_the_same_page(binder, new_page):
    def launched(link):
        """Binder sends its visitor to `urlpath`, on a server of their own."""
        assert link.startswith(f"{LAUNCH}?urlpath=voila%2Frender%2Flessons%2F")
        [path] = parse_qs(urlsplit(link).query)["urlpath"]
        return visit(new_page(), binder.base + path)

    teacher = visit(new_page(), binder.url("course"))
    link = copy_seeded_link(teacher, SEED)
    expect(launched(link).get_by_label("Seed")).to_have_value(SEED)
    assert copy_seeded_link(run_in_lab(new_page(), binder, name="course"), SEED) == link

    link, code = copy_a_design(visit(teacher, binder.url("lab")))
    expect_design(launched(link), code)

    friend = visit(new_page(), binder.url("lab"))  # who has a Binder open already
    friend.get_by_role("button", name="Share and print").click()
    friend.get_by_label("A code or a link").fill(link)
    friend.get_by_role("button", name="Open the code").click()
    expect_design(friend, code)


def test_a_link_for_this_computer_alone_says_so(server, page):
    visit(page, server.url("course"))
    expect(page.locator(".co-seed")).to_contain_text("opens on this computer only")
    link, _ = copy_a_design(visit(page, server.url("lab")))
    assert link.startswith(server.url("lab"))
    expect(page.locator(".lab-panel")).to_contain_text("flipkit play --lan")
