"""Puts a site in the user's folder, replacing only what an earlier build put there."""

import json
import shutil
from pathlib import Path

from flipkit.errors import FlipkitError

MANIFEST = "flipkit-site.json"
FORMAT = 1


def check_folder(folder: Path) -> list[str]:
    """The names in `folder` that an earlier build made. Refuses anyone else's folder."""
    if not folder.exists():
        return []
    try:
        present = {path.name for path in folder.iterdir()}
    except OSError as error:
        raise FlipkitError(f"can't use {folder}: {error.strerror}. Name a new folder.") from error
    if not present - {".git"}:
        return []
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        manifest = None
    match manifest:
        case {"format": int(version)} if version > FORMAT:
            raise FlipkitError(
                f"the site in {folder} was built by a newer flipkit. "
                "Update flipkit, or name a new folder."
            )
        case {"format": int(), "made": list(made)}:
            return [name for name in present if name in made]
    raise FlipkitError(
        f"{folder} has files in it and is not a flipkit site, so it was left alone. "
        "Name a new or empty folder."
    )


def publish(site: Path, folder: Path) -> None:
    """What the user has added, such as a CNAME or .git, stays."""
    old = check_folder(folder)
    new = sorted(path.name for path in site.iterdir())
    for name in new:
        if name not in old and (folder / name).exists():
            raise FlipkitError(f"the site needs the name of your {folder / name}. Move that file.")
    folder.mkdir(parents=True, exist_ok=True)
    _write_manifest(folder, sorted({*old, *new}))  # first, so that a cut-off build can be redone
    for path in (folder / name for name in old):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
    for name in new:
        shutil.move(site / name, folder / name)
    _write_manifest(folder, new)


def _write_manifest(folder: Path, names: list[str]) -> None:
    text = json.dumps({"format": FORMAT, "made": names}, indent=1)
    (folder / MANIFEST).write_text(text + "\n", encoding="utf-8")
