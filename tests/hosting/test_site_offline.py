"""The site's service worker, on a site of two pages with no Python, which is rebuilt meanwhile."""

import shutil

import pytest
from playwright.sync_api import expect

from flipkit.hosting.site._offline import write_offline_list
from flipkit.hosting.site._pages import _BROWSER
from support.servers import ROOT
from support.static_host import static_host

PAGES = ("index.html", "café.html")


def build(site, version):
    """Each page shows its own version, and that of a script whose address never changes."""
    for folder in ("jupyter", "flipkit/scripts"):
        (site / folder).mkdir(parents=True, exist_ok=True)
    shutil.copy(_BROWSER / "service-worker.js", site)
    shutil.copy(_BROWSER / "offline.js", site / "flipkit" / "scripts")
    lite = "oninstall = () => skipWaiting(); onactivate = (e) => e.waitUntil(clients.claim());"
    (site / "jupyter" / "service-worker.js").write_text(lite, encoding="utf-8")
    (site / "app.js").write_text(f"document.body.append(' script {version}')", encoding="utf-8")
    for name in PAGES:
        html = f"""<body data-ready>page {version}<script src="app.js"></script>
            <script type="module" src="flipkit/scripts/offline.js"></script>"""
        (site / name).write_text(html, encoding="utf-8", newline="\n")
    write_offline_list(site)


@pytest.fixture
def host(tmp_path):
    build(tmp_path / "year 9", 1)
    with static_host(tmp_path) as host:
        yield host


def shows(page, url, version):
    page.goto(url)
    expect(page.locator("body")).to_have_text(f"page {version} script {version}")


def wait_for_the_copy(page):
    page.wait_for_selector("html[data-offline]", state="attached")


def test_a_rebuilt_site_replaces_the_copy_whole_or_not_at_all(tmp_path, host, page):
    folder, site = tmp_path / "year 9", f"{host}year%209/"
    shows(page, site, 1)
    wait_for_the_copy(page)
    with host.down():
        shows(page, f"{site}café.html?seed=otter", 1)

    build(folder, 2)
    (folder / "café.html").write_text("Blocked by your school", encoding="utf-8")
    shows(page, site, 2)
    assert page.evaluate("async () => (await fetch('café.html')).text()").startswith("Blocked")
    with host.down():
        shows(page, site, 1)
        shows(page, f"{site}café.html", 1)

    build(folder, 2)
    as_git_may_leave_it = (folder / "café.html").read_bytes().replace(b"\n", b"\r\n")
    (folder / "café.html").write_bytes(as_git_may_leave_it)
    shows(page, site, 2)
    wait_for_the_copy(page)
    with host.down():
        shows(page, f"{site}café.html", 2)
    kept = page.evaluate("async () => (await caches.open((await caches.keys())[0])).matchAll()")
    assert len(kept) == 7, "five files, and two lists of them"


def test_the_first_format_of_list_is_read_and_a_newer_is_left_to_the_host(tmp_path, host, page):
    folder, site = tmp_path / "year 9", f"{host}year%209/"
    shutil.copy(ROOT / "tests" / "samples" / "site-offline-v1.json", folder / "offline.json")
    shows(page, site, 1)
    wait_for_the_copy(page)
    build(folder, 2)
    (folder / "offline.json").write_text('{"format": 2}', encoding="utf-8")
    shows(page, site, 2)


def test_a_site_that_is_taken_down_is_forgotten(tmp_path, host, page):
    shows(page, f"{host}year%209/", 1)
    wait_for_the_copy(page)
    (tmp_path / "year 9" / "offline.json").unlink()
    (tmp_path / "year 9" / "index.html").write_text("Something else", encoding="utf-8")
    page.reload()
    expect(page.locator("body")).to_have_text("Something else")
    assert page.evaluate("async () => (await navigator.serviceWorker.getRegistrations())") == []
