"""Where flipkit keeps things on this computer."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def lessons_dir() -> Path:
    """The notebooks: a checkout's own `lessons/`, or else the copy inside the wheel."""
    checkout = _PACKAGE.parent
    if (checkout / "pyproject.toml").is_file() and (checkout / "lessons").is_dir():
        return checkout / "lessons"
    return _PACKAGE / "_lessons"


def data_dir() -> Path:
    """The folder for what must be kept, such as classes. It may not exist yet."""
    return _chosen("FLIPKIT_DATA") or platformdirs.user_data_path("flipkit", appauthor=False)


def cache_dir() -> Path:
    """The folder for what can be worked out again, such as solved games. It may not exist yet."""
    return _chosen("FLIPKIT_CACHE") or platformdirs.user_cache_path("flipkit", appauthor=False)


def _chosen(variable: str) -> Path | None:
    folder = os.environ.get(variable)
    return Path(folder).expanduser().absolute() if folder else None
