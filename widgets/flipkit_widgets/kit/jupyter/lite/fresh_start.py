"""Run in the browser's kernel before each page, which must find it as good as new.

Leans on ipywidgets 8.1, to close the last page's widgets.
"""


def fresh_start(query: str) -> None:
    import os
    import sys

    from IPython.core.getipython import get_ipython
    from ipywidgets import Widget

    Widget.close_all()
    # The widgets' modules remember things, such as the open lesson. The engine's don't.
    for name in list(sys.modules):
        if name.startswith(("flipkit_widgets", "flipkit_lesson_")) and not name.endswith(".lesson"):
            del sys.modules[name]
    sys.dont_write_bytecode = False  # so that importing them again is quick
    os.environ["QUERY_STRING"] = query
    get_ipython().run_line_magic("reset", "-f")  # type: ignore[union-attr]
