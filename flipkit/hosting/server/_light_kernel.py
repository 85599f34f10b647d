"""Starts a page's kernel, without the parts that only someone typing code would use."""

import gc
import sys
from typing import Any

if __name__ == "__main__":
    if not sys.flags.safe_path:
        del sys.path[0]  # this file's folder. IPython puts the notebook's in its place.
    gc.disable()  # starting makes no garbage
    sys.modules["debugpy"] = None  # type: ignore[assignment]
    from ipykernel.kernelapp import IPKernelApp

    app: Any = IPKernelApp.instance()
    app.initialize([*sys.argv[1:], "--HistoryManager.enabled=False"])
    del sys.modules["debugpy"]
    gc.freeze()  # all this lasts as long as the kernel, so the collector need never look at it
    gc.enable()
    app.start()
