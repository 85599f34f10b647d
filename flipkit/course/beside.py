"""The files beside a master that its cells name: pictures, and data such as "rolls.csv"."""

import base64
import mimetypes
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from flipkit.errors import FlipkitError
from flipkit.files import read_bytes

FILES = "files"
"""The folder, in a published lesson's own, that holds its data."""
_QUOTED_NAME = re.compile(r"""(?<!\w)r?(["'])([^"'\n\\:{}]{1,200}\.[A-Za-z]\w{0,7})\1""")
_PICTURE = re.compile(r"""(!\[[^\]]*\]\(<?|<img\b[^>]*?\bsrc=["'])([^"'<>):\n]+?)(?=[>)"']| ")""")


def files_named(code: str, folder: Path) -> dict[str, Path]:
    """By the name that the code uses. None is outside the folder, or is a notebook or code."""
    names = (PurePosixPath(found[2]) for found in _QUOTED_NAME.finditer(code))
    return {
        str(name): folder / name
        for name in names
        if not name.is_absolute() and ".." not in name.parts
        if name.suffix not in (".ipynb", ".py") and (folder / name).is_file()
    }


def with_full_paths(code: str, files: Mapping[str, Path]) -> str:
    """A master is run from many folders: the students', the marker's, a browser's."""

    def full(found: re.Match[str]) -> str:
        path = files.get(str(PurePosixPath(found[2])))
        return repr(str(path.resolve())) if path else found[0]

    return _QUOTED_NAME.sub(full, code) if files else code


def with_pictures_inside(markdown: str, folder: Path) -> str:
    """So that they show wherever the notebook or the worksheet goes."""

    def inside(found: re.Match[str]) -> str:
        path = folder / unquote(found[2])
        kind = mimetypes.guess_type(path)[0] or ""
        if not (kind.startswith("image/") and path.is_file()):
            raise FlipkitError(
                f"there is no picture {found[2]} beside the master. Put it there, or paste it in."
            )
        return f"{found[1]}data:{kind};base64,{base64.b64encode(read_bytes(path)).decode()}"

    return _PICTURE.sub(inside, markdown)
