"""Every Python example in the docs runs, and every link leads somewhere."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from flipkit.playing.loading import rules_from_toml

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.mark.parametrize("page", [*filter(examples, PAGES)], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    script = tmp_path / "examples.py"
    script.write_text("\n".join(examples(page)), encoding="utf-8")
    command = [sys.executable, "-X", "utf8", script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_tests_that_the_docs_name_exist():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    named = set(re.findall(r"`(test_\w+)`", "".join(page.read_text("utf-8") for page in PAGES)))
    assert named and named <= set(re.findall(r"^def (test_\w+)", source, re.M))


def test_the_example_rules_files_open():
    files = re.findall(
        r"^```toml\n(.*?)^```", (ROOT / "docs/formats.md").read_text("utf-8"), re.M | re.S
    )
    assert [set(rules_from_toml(text).changes()) for text in files] == [
        {"reflips", "goals"},
        {"hand", "beats", "lucky"},
        {"house"},
    ]


def test_a_teachers_pages_have_pictures_and_no_code_or_formats():
    course, a_class = re.findall(r"\| (?:The course|A class) \|.*", PAGES[0].read_text("utf-8"))
    pages = [ROOT / path for path in re.findall(r"\]\((.*?)\)", course + a_class)]
    assert len(pages) >= 5
    for page in pages:
        text = page.read_text("utf-8")
        assert "](images/" in text, page.name
        assert not re.findall(r"```python|flipkit_widgets|`\w+\.\w+\(|JSON|TOML|SQLite", text), page
