"""What every flipkit widget is built on."""

from flipkit_widgets.kit._errors import explain, why_it_does_not_fit
from flipkit_widgets.kit._interactive import Interactive, View
from flipkit_widgets.kit._nav import SiteNav
from flipkit_widgets.kit._uploads import Upload
from flipkit_widgets.kit._widget import Widget, action, query
from flipkit_widgets.pages import PAGES, theme_css

__all__ = [
    "PAGES",
    "Interactive",
    "SiteNav",
    "Upload",
    "View",
    "Widget",
    "action",
    "explain",
    "query",
    "theme_css",
    "why_it_does_not_fit",
]
