"""Every use of the insides of anywidget, ipywidgets, Lumino, Voila, JupyterLite and Pyodide.

Each file says why it needs them, and which versions it leans on. Look here first after an upgrade.
"""

from pathlib import Path

SHARE = Path(__file__).with_name("share")
"""Holds the Voila template, at the path where Voila looks for one."""
LITE = Path(__file__).with_name("lite")
"""The static site's scripts that drive JupyterLite."""
