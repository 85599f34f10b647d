"""Links between the dashboard's pages, for notebooks."""

from pathlib import Path

import traitlets

from flipkit_widgets.kit._widget import Widget
from flipkit_widgets.pages import PAGES


class SiteNav(Widget):
    """Links to the pages beside this notebook. The dashboard has its own, so it hides there."""

    _module = "nav.js"
    _pages = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._pages = {page: name for page, name in PAGES.items() if Path(f"{page}.ipynb").exists()}
