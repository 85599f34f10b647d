"""Lists a site's files for its service worker, which keeps a copy of them in the browser."""

import hashlib
import json
import re
from pathlib import Path

FORMAT = 1
# Files that no supported browser asks for, and those that a host may hide.
_NOT_NEEDED = re.compile(
    r"(^|/)\.|^service-worker\.js$|^offline\.json$|\.map$|/fa-[^/]+\.(eot|ttf|svg|woff)$"
    r"|third-party-licenses\.json$|\.LICENSE\.txt$|/rspack\.config|/package\.json$"
)


def write_offline_list(site: Path) -> None:
    paths = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}
    names = sorted((name for name in paths if not _NOT_NEEDED.search(name)), key=_turn)
    files = {name: digest(paths[name].read_bytes()) for name in names}
    text = json.dumps({"format": FORMAT, "files": files}, separators=(",", ":"))
    (site / "offline.json").write_text(text, encoding="utf-8")


def digest(content: bytes) -> str:
    """Without carriage returns, which Git may add or remove on the way to the host."""
    return hashlib.sha256(content.replace(b"\r", b"")).hexdigest()[:12]


def _turn(name: str) -> tuple[bool, str]:
    """The pages and their Python are copied first, and JupyterLite's hundreds of files last."""
    return name.startswith("jupyter/") and not name.startswith("jupyter/pyodide/"), name
