"""What every address shares, and those that need no kernel."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from flipkit.hosting.server.pages import message_page

_MESSAGES = {
    403: ("Not from this address", "Open flipkit at the address that it printed when it started."),
    404: ("No such page", "Check the address, or start again from the first page."),
}
_FAULT = ("This page could not be opened", "The window where flipkit was started says why.")


def notebooks(folder: Path) -> list[str]:
    """The pages: notebooks directly in the folder, so never those in `teacher/`."""
    return sorted(path.name for path in folder.glob("[!.]*.ipynb") if path.is_file())


class ReadableErrors:
    """Jupyter's own error page needs a template that Voila lacks."""

    def write_error(self: Any, status_code: int, **kwargs: Any) -> None:
        self.finish(message_page(*_MESSAGES.get(status_code, _FAULT)))


class Handler(ReadableErrors, JupyterHandler):
    """Checks the Host header (as every JupyterHandler does), and fails with a readable page."""

    @property
    def notebooks(self) -> list[str]:
        return notebooks(Path(self.contents_manager.root_dir))


class Home(Handler):
    @web.authenticated
    def get(self) -> None:
        names = self.notebooks
        if not names:
            raise web.HTTPError(404)
        first = "play.ipynb" if "play.ipynb" in names else names[0]
        query = f"?{self.request.query}" if self.request.query else ""
        self.redirect(f"{self.base_url}voila/render/{quote(first)}{query}")


class NotFound(Handler):
    def get(self) -> None:
        raise web.HTTPError(404)
