"""Boards, explorers and pages for flipkit. Each is one line in a notebook cell."""

from flipkit.lazy import lazy_exports

_HOMES = {
    "ClassPage": ".classroom",
    "Dashboard": ".boards",
    "FlipSevenBoard": ".boards",
    "FlipdBoard": ".boards",
    "FlipsUpload": ".flips",
    "Lab": ".lab",
    "OddsExplorer": ".odds",
    "PrintPage": ".printing",
    "Replay": ".boards",
    "RuleEditor": ".lab",
    "SiteNav": ".kit",
    "board": ".boards",
}

__all__ = list(_HOMES)
__getattr__ = lazy_exports(__name__, _HOMES)
