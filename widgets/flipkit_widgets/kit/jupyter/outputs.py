"""What a notebook saves of a widget: a second output, which the page hides while the widget lives.

Updating the widget's own output would make JupyterLab draw it afresh, and take the focus away.
Leans on JupyterLab 4 and Voila 0.5. Its other half is outputs.js.
"""

import os
from typing import Any

from IPython.core.getipython import get_ipython

HIDE_DEAD_WIDGET = (
    ".jp-OutputArea-child:has(+ .jp-OutputArea-child .fk-still):not(:has(.fk-widget)){display:none}"
)
"""With no kernel, a widget's own output says only "model not found"."""


def is_a_page() -> bool:
    """Whether this kernel serves Voila or the static site, where no output is ever saved."""
    return "QUERY_STRING" in os.environ


def voilas_shell() -> Any:
    """This kernel's IPython, if Voila started it for a page."""
    return get_ipython() if "VOILA_REQUEST_URL" in os.environ else None  # type: ignore[no-untyped-call,unused-ignore]
