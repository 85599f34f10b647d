"""The installed flipkit as a wheel, with every published lesson and none of the teacher's files."""

import base64
import hashlib
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import flipkit
import flipkit_widgets
from flipkit.course.outline import published
from flipkit.hosting._answers import without_answers

_LEFT_OUT = {"_lessons", "__pycache__"}
_NOT_FOR_A_BROWSER = {"cli", "hosting"}


def write_flipkit_wheel(folder: Path, for_a_browser: bool = True) -> Path:
    """A browser is given its other packages, and anything else is told what to install."""
    version = metadata.version("flipkit")
    needs = [] if for_a_browser else metadata.requires("flipkit") or []
    fields = ["Metadata-Version: 2.1", "Name: flipkit", f"Version: {version}"]
    fields += [f"Requires-Dist: {need}" for need in needs if "extra ==" not in need]
    about = f"flipkit-{version}.dist-info"
    files = dict(_code(_LEFT_OUT | _NOT_FOR_A_BROWSER if for_a_browser else _LEFT_OUT))
    files |= dict(_lessons())
    files[f"{about}/METADATA"] = "\n".join([*fields, ""]).encode()
    files[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f'"{name}",sha256={_digest(data)},{len(data)}' for name, data in files.items()]
    files[f"{about}/RECORD"] = "\n".join([*record, f"{about}/RECORD,,", ""]).encode()

    path = folder / f"flipkit-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for name, content in files.items():
            # With no date, a rebuild gives the same bytes, and browsers keep their copy.
            wheel.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return path


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")


def _code(left_out: set[str]) -> Iterator[tuple[str, bytes]]:
    for package in (flipkit, flipkit_widgets):
        root = Path(package.__path__[0])
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root.parent)
            if path.is_file() and left_out.isdisjoint(name.parts):
                yield name.as_posix(), path.read_bytes()


def _lessons() -> Iterator[tuple[str, bytes]]:
    for lesson in published():
        found = {p.relative_to(home): p for home in lesson.folders[::-1] for p in home.rglob("*")}
        for name, path in sorted(found.items()):
            is_litter = any(part.startswith((".", "__pycache__")) for part in name.parts)
            if path.is_file() and not is_litter and name.stem not in ("guide", "worksheet"):
                is_source = name == Path("lesson.py")
                content = without_answers(lesson).encode() if is_source else path.read_bytes()
                yield f"flipkit/_lessons/teacher/{lesson.name}/{name.as_posix()}", content
