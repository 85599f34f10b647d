"""The installed flipkit as a wheel for the browser, without the teacher's files."""

import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import flipkit
import flipkit_widgets
from flipkit.course.outline import written
from flipkit.hosting.site._answers import without_answers

_LEFT_OUT = {"cli", "hosting", "_lessons", "__pycache__"}


def write_flipkit_wheel(folder: Path) -> Path:
    version = metadata.version("flipkit")
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: flipkit\nVersion: {version}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    path = folder / f"flipkit-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        described = ((f"flipkit-{version}.dist-info/{name}", text) for name, text in about.items())
        for name, content in (*_files(), *described):
            # With no date, a rebuild gives the same bytes, and browsers keep their copy.
            wheel.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return path


def _files() -> Iterator[tuple[str, bytes | str]]:
    for package in (flipkit, flipkit_widgets):
        root = Path(package.__path__[0])
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root.parent)
            if path.is_file() and _LEFT_OUT.isdisjoint(name.parts):
                yield name.as_posix(), path.read_bytes()
    for lesson in written():
        found = {p.relative_to(home): p for home in lesson.folders[::-1] for p in home.rglob("*")}
        for name, path in sorted(found.items()):
            is_litter = any(part.startswith((".", "__pycache__")) for part in name.parts)
            if path.is_file() and not is_litter and name.stem not in ("guide", "worksheet"):
                is_source = name == Path("lesson.py")
                content = without_answers(lesson) if is_source else path.read_bytes()
                yield f"flipkit/_lessons/teacher/{lesson.name}/{name.as_posix()}", content
