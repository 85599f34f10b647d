"""The rules that a student writes for strangers."""

from collections.abc import Sequence

from flipkit.markup import tag

PARTS = {"setup": "Setting up", "turn": "Your turn", "cards": "Special cards", "end": "Winning"}
"""By id, in the order that the lesson asks for them."""

Sections = list[tuple[str, list[str]]]


def sections_of(texts: Sequence[str]) -> Sections:
    """The heading and the lines of each part that has been written."""
    return [
        (heading, lines)
        for heading, text in zip(PARTS.values(), texts, strict=False)
        if (lines := [line for line in text.splitlines() if line.strip()])
    ]


def printed(title: str, sections: Sections) -> str:
    from flipkit.classroom.printing import Printable, heading, page

    parts = (
        tag("section", "", tag("h2", "", name), *(tag("p", "", line) for line in lines))
        for name, lines in sections
    )
    top = heading("How to play", title, "Designed by")
    sheet = page("rule-sheet brief", top, tag("div", "columns", *parts))
    return Printable(title, "a4", (sheet,)).html
