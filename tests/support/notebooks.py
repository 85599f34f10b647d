"""Runs a notebook from top to bottom, with no page."""

from nbclient import NotebookClient
from traitlets.config import Config

from flipkit.hosting.server._messages import WakefulClient


def run_notebook(notebook, folder):
    config = Config({"AsyncKernelManager": {"client_factory": WakefulClient}})
    NotebookClient(notebook, timeout=300, startup_timeout=300, config=config).execute(cwd=folder)
