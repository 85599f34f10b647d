"""Gives Voila, running inside a Jupyter server, the same pages as `flipkit play`."""

from flipkit.hosting.server.config import configure

configure(get_config())  # noqa: F821 (Jupyter supplies it)
