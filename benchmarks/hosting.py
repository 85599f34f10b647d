"""Memory on Binder and on a hub, and a hub's size. It needs Linux and configurable-http-proxy."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks._hub import ROOT, hub, sign_in
from benchmarks.pages import serving
from flipkit.course.copying import copy_lessons
from flipkit.course.outline import written

BINDER_GIVES = 450  # MB
STUDENTS = 3
HEADROOM = 1.25
DUEL = "from flipkit import flipseven; flipseven.duel(progress=False)"
# More than any lesson does: the solver, the duel, a playtest, a plot and a table.
EVERYTHING = f"""{DUEL}
from flipkit import flipd, playtest
playtest(flipd.Rules(), players=2, games=100, seed=1)
turns = flipseven.solve(flipseven.Rules()).turns
turns.to_pandas(), turns.plot()
"""


def megabytes(top: psutil.Process, kind: str) -> float:
    """A process and its children. "rss" counts a shared page in each, and "pss" shares it out."""
    family = [top, *top.children(recursive=True)]
    return float(sum(getattr(each.memory_full_info(), kind) for each in family)) / 1e6


def add_everything(lessons: Path) -> None:
    cells = [nbformat.v4.new_code_cell(EVERYTHING)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, lessons / "everything.ipynb")


def open_page(page: Page, url: str) -> None:
    page.goto(url)
    page.wait_for_selector("body[data-ready]", state="attached")
    if errors := page.locator(".fk-cell-error").all_inner_texts():
        raise RuntimeError(errors)


def wait_for_kernels(page: Page, top: psutil.Process, count: int) -> None:
    """The kernel of the page that was left takes a moment to stop."""
    while True:
        try:
            commands = [each.cmdline() for each in top.children(recursive=True)]
            if all(commands) and sum("-f" in each for each in commands) == count:
                return
        except psutil.Error:
            pass
        page.wait_for_timeout(200)


def binder(browser: Browser, lessons: Path) -> None:
    options = (
        *("--allow-root", "--ip=127.0.0.1", "--IdentityProvider.token="),
        *(f"--config={ROOT}/binder/jupyter_server_config.py", f"--ServerApp.root_dir={lessons}"),
        "--LabApp.expose_app_in_browser=True",
    )
    with (
        serving("jupyterlab", *options) as pages,
        browser.new_context(reduced_motion="reduce") as context,
    ):
        (server,) = (each for each in psutil.Process().children() if "jupyterlab" in each.cmdline())
        page = context.new_page()
        page.set_default_timeout(240_000)

        def report(what: str) -> None:
            wait_for_kernels(page, server, 1)
            used = megabytes(server, "rss")
            print(f"  {what:34} {used:4.0f} MB ({used / BINDER_GIVES:.2f} of {BINDER_GIVES})")

        print("Binder: the server and one kernel (RSS)")
        for name in (*(lesson.name for lesson in written()), "everything"):
            open_page(page, f"{pages}{name}.ipynb")
            report(f"{name} in Voila")
        first = written()[0].name
        page.goto(pages.replace("voila/render/", f"lab/tree/{first}.ipynb?reset"))
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
        )
        page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")
        page.wait_for_selector(".ls-step")
        report(f"{first} in JupyterLab")


def school(browser: Browser, folder: Path) -> None:
    with hub(folder) as (url, top):
        alone = megabytes(top, "pss")
        pages = [browser.new_page(reduced_motion="reduce") for _ in range(STUDENTS)]
        for number, page in enumerate(pages):
            sign_in(page, url, f"student{number}")
            add_everything(folder / f"student{number}" / "flipkit-lessons")
        print(f"A hub and its proxy: {alone:.0f} MB. With {STUDENTS} students (PSS):")
        for name in (written()[0].name, "everything"):
            for page in pages:
                open_page(page, f"{page.url.rpartition('/')[0]}/{name}.ipynb")
            wait_for_kernels(pages[0], top, STUDENTS)
            # What is a server's or kernel's alone is what one more student would add.
            servers = [each for each in top.children() if "jupyterhub.singleuser" in each.cmdline()]
            each = sum(megabytes(server, "uss") for server in servers) / STUDENTS
            shared = megabytes(top, "pss") - STUDENTS * each
            sizes = (
                f"{n:,}: {HEADROOM * (shared + n * each) / 1000:.1f} GB" for n in (30, 300, 3000)
            )
            print(f"  {name}: {each:.0f} MB a student and {shared:.0f} MB shared")
            print(f"    extrapolated, with {HEADROOM - 1:.0%} to spare, for {', '.join(sizes)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        copy_lessons(folder / "lessons")
        add_everything(folder / "lessons")
        before = dict(os.environ)
        os.environ["FLIPKIT_CACHE"] = str(folder / "shared" / "cache")
        os.environ["JUPYTER_CONFIG_DIR"] = str(folder / "jupyter")
        try:
            subprocess.run([sys.executable, "-c", DUEL], check=True)
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium") or shutil.which("google-chrome"),
                args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
            )
            binder(browser, folder / "lessons")
            if shutil.which("configurable-http-proxy"):
                school(browser, folder)
            else:
                print("The hub was not measured: configurable-http-proxy is not on the PATH.")
        finally:
            os.environ.clear()
            os.environ.update(before)
