"""The dashboard's pages and look. The server reads these too, so no widget is imported here."""

from pathlib import Path

PAGES = {
    "play": "Play",
    "odds": "Odds",
    "lab": "Lab",
    "course": "Course",
    "class": "Class",
    "print": "Print",
}

THEME = Path(__file__).parent / "kit" / "theme"
THEME_FILES = tuple(THEME / f"{name}.css" for name in ("tokens", "layout", "controls"))


def theme_css() -> str:
    """The whole theme, for a page that is not a widget."""
    return "\n".join(path.read_text(encoding="utf-8") for path in THEME_FILES)
