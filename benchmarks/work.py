"""A click in lesson 1, and its kernel's memory, with all the course done and with none."""

import json
import shutil
import statistics
from pathlib import Path

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks.classroom import megabytes
from benchmarks.pages import serving

SAMPLES = Path(__file__).parents[1] / "tests" / "samples" / "release-1"
VISITS = 5
KEEP = "(saves) => Object.entries(saves).forEach(([key, text]) => localStorage.setItem(key, text))"
# Milliseconds from each of 31 clicks until the throw is shown and saved.
TIME_CLICKS = """async (button) => {
  const times = [];
  const table = button.closest(".l1-table");
  while (times.length < 31) {
    const start = performance.now();
    await new Promise((changed) => {
      new MutationObserver(changed).observe(table, { childList: true, subtree: true });
      button.click();
    });
    await new Promise((done) => setTimeout(done));
    times.push(performance.now() - start);
    await new Promise((rested) => setTimeout(rested, 60));
  }
  return times;
}"""


def whole_course() -> dict[str, str]:
    """Every lesson with every interactive used, two games and two designs."""
    pages = [json.loads(path.read_text("utf-8")) for path in SAMPLES.glob("*.json")]
    return {key: json.dumps(save) for page in pages for key, save in page.items()}


def process_of(kernel: str) -> psutil.Process:
    children = psutil.Process().children(recursive=True)
    return next(child for child in children if kernel in " ".join(child.cmdline()))


def visit(browser: Browser, pages: str, saves: dict[str, str]) -> tuple[float, float]:
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(f"{pages}odds.ipynb", wait_until="commit")  # any page of the same site
        page.evaluate(KEEP, saves)
        page.goto(f"{pages}01-your-call.ipynb")
        page.wait_for_selector("body[data-ready]", state="attached")
        page.wait_for_timeout(1500)
        times = page.get_by_role("button", name="Call heads").first.evaluate(TIME_CLICKS)
        config = json.loads(page.locator("#jupyter-config-data").text_content() or "")
        memory = megabytes(process_of(config["kernelId"]))
        page.goto("about:blank")
        return statistics.median(times), memory


def main() -> None:
    students = {"nothing done": {}, "the whole course done": whole_course()}
    with sync_playwright() as playwright, serving("flipkit", "play") as pages:
        path = shutil.which("chromium") or shutil.which("google-chrome")
        browser = playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])
        # They take turns, so that a busy moment slows them alike.
        turns = [[visit(browser, pages, each) for each in students.values()] for _ in range(VISITS)]

    runs = dict(zip(students, zip(*turns, strict=True), strict=True))
    clicks = {name: statistics.median(click for click, _ in each) for name, each in runs.items()}
    for name, each in runs.items():
        print(
            f"{name:22} a click takes {clicks[name]:.1f} ms "
            f"({clicks[name] / clicks['nothing done']:.2f} times; the target is 1.25), "
            f"and the kernel {max(memory for _, memory in each):.0f} MB (the target is 60)"
        )
