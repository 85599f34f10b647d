"""Where copied hub and Binder settings look for `configure`."""

from flipkit.hosting.server.config import configure

__all__ = ["configure"]
