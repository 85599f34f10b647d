"""Pages as one HTML file that needs nothing else."""

import os
from dataclasses import dataclass
from pathlib import Path

from flipkit.errors import FlipkitError
from flipkit.files import file_name, write_bytes
from flipkit.markup import Markup, join, tag

PAPERS = {"a4": ("A4", 210, 297), "letter": ("Letter", 215.9, 279.4)}
"""Each one's name, width and height in millimetres."""
CARDS_ACROSS = {"small": 5, "medium": 4, "large": 3}
"""A page has as many rows of cards as columns."""


@dataclass(frozen=True, repr=False)
class Printable:
    """What `printable` made. It shows in a notebook with a Print button."""

    title: str
    paper: str
    _pages: tuple[Markup, ...]
    _style: Path | None = None
    """A game's own style sheet."""

    @property
    def html(self) -> str:
        """A whole file, which loads nothing from anywhere."""
        name, width, height = PAPERS[self.paper]
        size = f"@page {{ size: {name} }} :root {{ --width: {width}mm; --height: {height}mm }}"
        sheets = filter(None, [Path(__file__).with_name("page.css"), self._style])
        css = Markup("".join(sheet.read_text(encoding="utf-8") for sheet in sheets))
        head = tag(
            "head",
            "",
            Markup('<meta charset="utf-8">'),
            tag("title", "", self.title),
            tag("style", "", Markup(size), css),
        )
        advice = f"Choose {name} paper, at 100% scale."
        bar = tag("header", "bar", tag("button", "", "Print", onclick="print()"), advice)
        body = tag("body", "", bar, tag("main", "", *self._pages))
        return f"<!doctype html>\n{tag('html', '', head, body, lang='en')}\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an .html file, to open in a browser and print."""
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise FlipkitError(
                f"{path} must end in .html. For a PDF, open that file and print it to PDF."
            )
        write_bytes(path, self.html.encode("utf-8", errors="replace"))

    @property
    def _file_name(self) -> str:
        return file_name(f"{self.title} {self.paper}", ".html")

    def __repr__(self) -> str:
        return f"<{self.title}, for {PAPERS[self.paper][0]} paper. Keep it with .save('name.html')>"

    def _repr_html_(self) -> str:
        style = "width: 100%; height: 36rem; border: 1px solid #888"
        return str(tag("iframe", srcdoc=self.html, title=self.title, style=style))


def page(kind: str, *parts: object) -> Markup:
    """It starts on a fresh sheet, and runs on to more if it must."""
    return tag("section", f"page {kind}", *parts)


def heading(eyebrow: str, title: str, *blanks: str) -> Markup:
    """`blanks` are the labels of lines to fill in, such as "Name"."""
    lines = tag("div", "blanks", *(tag("span", "", label) for label in blanks)) if blanks else ""
    return tag("header", "heading", tag("div", "eyebrow", eyebrow), tag("h1", "", title), lines)


def ruled(lines: int) -> Markup:
    return join([tag("div", "line")] * lines)
