"""Pages in a real browser, on servers as a school or Binder has them."""

import json

from playwright.sync_api import expect

from flipkit.course import written
from support.browser import reload, visit, wait_ready
from support.rooms import door
from support.servers import LabServer, play_after, wait_for

ENDINGS = (".js", ".mjs", ".css", ".html", ".json", ".wasm", ".svg", ".woff2")
BAD_REGISTRY = f"""
import mimetypes
for ending in {ENDINGS}:
    mimetypes.add_type("text/plain", ending)
"""


class BinderLike(LabServer):
    """With a bad registry, and stand-ins for the extensions that Binder installs."""

    def command(self, program, port):
        for name in ("@jupyter-server/resource-usage", "jupyter-offlinenotebook", "a-teachers"):
            folder = self.folder / "jupyter/labextensions" / name
            (folder / "static").mkdir(parents=True)
            build = {"_build": {"load": "static/entry.js", "extension": "./extension"}}
            package = {"name": name, "version": "1.0.0", "jupyterlab": build}
            (folder / "package.json").write_text(json.dumps(package), encoding="utf-8")
        for ending in ENDINGS:
            (folder / f"static/file{ending}").touch()
        _, module, *flags = super().command(program, port)
        start = f"import runpy; runpy.run_module({module!r}, run_name='__main__')"
        return ["-c", BAD_REGISTRY + start, *flags]


def test_widgets_draw_where_the_registry_calls_scripts_plain_text(serve, page):
    visit(page, serve(program=play_after(BAD_REGISTRY)).url("course"))
    expect(page.locator(".co-lesson")).to_have_count(len(written()))


def test_binders_settings_mend_file_types_and_keep_its_extensions_off_pages(tmp_path, page):
    server = BinderLike(tmp_path)
    try:
        html = page.request.get(server.url("zz-blank")).text()
        assert "a-teachers" in html
        assert "resource-usage" not in html
        assert "offlinenotebook" not in html
        for ending in ENDINGS:
            file = page.request.get(f"{server.base}lab/extensions/a-teachers/static/file{ending}")
            assert file.ok
            assert "text/plain" not in file.headers["content-type"], ending
    finally:
        server.stop()


def test_a_restart_under_an_open_page_prints_nothing(serve, page):
    flags = ("--lan", "--address=laptop.example")
    first = serve(*flags, program=play_after())
    visit(page, first.url("course", token=door(first)[1:]))
    reload(page)
    first.stop()
    expect(page.locator(".fk-stopped").first).to_contain_text("The server can't be reached")
    with page.expect_navigation():  # the page finds that its old kernel has gone, and reloads
        second = serve(*flags, program=play_after(), data=first.data, port=first.port)
    wait_ready(page)
    page.goto("about:blank")
    wait_for(lambda: not second.kernels(), "the kernel to stop")
    assert "Traceback" not in first.log()
    assert first.log() == second.log()  # the welcome, and no more
