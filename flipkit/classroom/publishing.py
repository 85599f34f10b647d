"""From masters to a folder that can be served: students' notebooks, guides and worksheets."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from flipkit.classroom.printing.worksheet import worksheet_of
from flipkit.course.beside import FILES, files_named, with_pictures_inside
from flipkit.course.cells import Source, read_cells, to_text
from flipkit.course.guide import as_a_page, guide
from flipkit.course.loading import Run, naming, run_master
from flipkit.course.notebook import notebook
from flipkit.course.outline import FORMAT, OWN_NUMBERS, About, Entry, name_for, published_in
from flipkit.course.proving import prove, prove_steady
from flipkit.errors import FlipkitError
from flipkit.files import read_bytes, write_bytes
from flipkit.paths import lessons_dir
from flipkit.seeds import derive
from flipkit.typed import to_data

_BUILT = ("about.json", "guide.md", "guide.html", "worksheet.html")


@dataclass
class Published:
    lesson: Entry
    files: dict[Path, bytes]

    @property
    def notebook(self) -> Path:
        return self.lesson.folder.parents[1] / f"{self.lesson.name}.ipynb"

    @property
    def note(self) -> str:
        """For a teacher who wrote number=1 and meant their own first lesson."""
        number, folders = self.lesson.number, self.lesson.folders
        if self.lesson.copy_of or not folders[1:] or folders[0].resolve() == folders[1]:
            return ""
        return (
            f"It takes the place of flipkit's lesson {number}. To keep both, rename the master "
            f"and write copy_of={number} in place of number={number}. A new lesson needs neither."
        )


def publish(masters: Sequence[Path], out: Path) -> list[Published]:
    """Nothing is written unless every master is right. `out` also gets any page that it lacks."""
    others = [found for found in published_in(out) if isinstance(found, Entry)]
    made: list[Published] = []
    for master in dict.fromkeys(masters):
        new = prepare(master, out, [*others, *(each.lesson for each in made)])
        if any(each.lesson.name == new.lesson.name for each in made):
            raise FlipkitError(f"two masters would both be {new.notebook.name}. Rename one.")
        made.append(new)
    taken = tuple(f"{each.number:02}-" for each in (*others, *(new.lesson for new in made)))
    shipped = (page for page in lessons_dir().glob("*.ipynb") if not page.name.startswith(taken))
    pages = {out / page.name: page for page in shipped}
    files = {path: page.read_bytes() for path, page in pages.items() if not path.exists()}
    for each in made:
        files |= each.files
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            fix = "Choose a folder that you can write to."
            raise FlipkitError(f"can't make {path.parent}: {error.strerror}. {fix}") from error
        write_bytes(path, content)
    return made


def prepare(master: Path, out: Path, others: Sequence[Entry] = ()) -> Published:
    """Run a master and try its keys. Gives the files that would be written."""
    own = master.resolve().parent if master.stem == "lesson" and _is_published(master) else None
    name = own.name if own else name_for(master.stem)
    own, folder = own or master.with_suffix(""), out / "teacher" / name
    cells = [_with_pictures(master, n, cell) for n, cell in enumerate(read_cells(master), 1)]
    code = "\n".join(cell.text for cell in cells if cell.kind == "code" and not cell.is_scratch)
    data = files_named(code, own / FILES if own.name != master.stem else master.parent)
    number = _spare_number(name, others)
    script, again = (run_master(cells, Run(master.name, own, number, data)) for _ in range(2))
    prove_steady(script, again)
    prove(script)
    lesson = script.entry = replace(script.entry, folder=folder)
    _check_it_replaces_nothing_else(master, lesson, others)

    about = {each.name: to_data(getattr(lesson, each.name)) for each in fields(About)}
    with naming(f"{master.name}, in its guide or worksheet"):
        notes, worksheet = guide(script), worksheet_of(script).html
    built = (
        json.dumps({"format": FORMAT, **about}, indent=1, ensure_ascii=False) + "\n",
        notes,
        as_a_page(lesson.title, notes),
        worksheet,
    )
    texts = {folder / file: text for file, text in zip(_BUILT, built, strict=True)}
    students = texts[out / f"{name}.ipynb"] = notebook(script)
    if master.resolve() != (folder / "lesson.py").resolve():
        texts[folder / "lesson.py"] = to_text(cells)
    files = {} if own.resolve() == folder.resolve() else _own_files(own, folder, out)
    for file, path in data.items():
        homes = [folder / FILES, out] if file in students else [folder / FILES]
        files |= {home / file: read_bytes(path) for home in homes}
    return Published(lesson, files | {p: t.encode("utf-8", "replace") for p, t in texts.items()})


def _with_pictures(master: Path, number: int, cell: Source) -> Source:
    if cell.kind != "markdown" or not cell.is_for_students:
        return cell
    with naming(f"{master.name}, cell {number}"):
        return replace(cell, text=with_pictures_inside(cell.text, master.parent))


def _is_published(master: Path) -> bool:
    return master.resolve().parent.parent.name == "teacher"


def _spare_number(name: str, others: Sequence[Entry]) -> int:
    """It comes from the name, so work still fits a lesson that is published to another folder."""
    numbers = {each.name: each.number for each in others if each.number in OWN_NUMBERS}
    start = derive(0, name) % len(OWN_NUMBERS)
    order = [*OWN_NUMBERS[start:], *OWN_NUMBERS[:start]]
    return numbers.get(name) or next(each for each in order if each not in numbers.values())


def _check_it_replaces_nothing_else(master: Path, lesson: Entry, others: Sequence[Entry]) -> None:
    students = lesson.folder.parents[1] / f"{lesson.name}.ipynb"
    if students.exists() and any(
        cell.kind == "code" and re.search(r"\bMaster\(", cell.text) for cell in read_cells(students)
    ):
        raise FlipkitError(
            f"the students' notebook would replace the master {students}. "
            "Publish to another folder."
        )
    is_its_own_page = lesson.name.startswith(f"{lesson.number:02}-")
    if (lessons_dir() / students.name).exists() and not is_its_own_page:
        raise FlipkitError(f"flipkit has a page called {lesson.name}. Rename {master.name}.")
    for other in others:
        if other.number == lesson.number and other.name != lesson.name:
            raise FlipkitError(
                f"{master.name}: {other.name} is already number {lesson.number} in that folder. "
                f"Delete {other.folder}, or write copy_of={lesson.number} in place of number=."
            )


def _own_files(own: Path, folder: Path, out: Path) -> dict[Path, bytes]:
    """Pictures, data and interactives, from the folder that has the master's name."""
    is_out_inside = out.resolve().is_relative_to(own.resolve())
    found = {path.relative_to(own): path for path in own.rglob("*") if path.is_file()}
    return {
        folder / name: read_bytes(path)
        for name, path in found.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.parts)
        and path.suffix != ".ipynb"  # a server would offer it as a page
        and not (is_out_inside and path.resolve().is_relative_to(out.resolve()))
    }
