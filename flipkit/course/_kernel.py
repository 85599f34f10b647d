"""Tells a notebook from a command or a script."""

import sys


def in_a_notebook() -> bool:
    """That IPython is loaded proves nothing, since any script that imports a widget loads it."""
    running_shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)
    return hasattr(running_shell(), "kernel")
