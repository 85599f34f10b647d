"""The games that a teacher adds with `flipkit play --game FILE`.

The command names the files in the environment, which each page's kernel inherits. Nothing that a
page sends can add to them.
"""

import inspect
import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from flipkit.bots import place_in_code
from flipkit.errors import FlipkitError
from flipkit.game import GAMES, Rules

_VARIABLE = "FLIPKIT_GAMES"
_STOCK = ("flip-seven", "flipd")


def serve(paths: Iterable[Path]) -> list[Rules]:
    """Check the files now, and have every kernel that starts from here load them."""
    files = list(dict.fromkeys(path.resolve() for path in paths))
    games = _all_in(files)
    os.environ[_VARIABLE] = os.pathsep.join(map(str, files))
    return games


def served() -> list[Rules]:
    return _all_in(map(Path, filter(None, os.environ.get(_VARIABLE, "").split(os.pathsep))))


def look_for(name: object) -> None:
    """A teacher's games load when one of them may be meant."""
    if name not in _STOCK:
        served()


def _all_in(files: Iterable[Path]) -> list[Rules]:
    games = [rules for file in files for rules in games_in(file)]
    names = [rules.game for rules in games]
    for name in names:
        if names.count(name) > 1:
            raise FlipkitError(f"two of these games are called {name}. Rename one of them.")
    return games


@cache
def games_in(file: Path) -> tuple[Rules, ...]:
    """Run a Python file, and give each game that it makes or imports."""
    found: dict[str, Rules] = {}
    for value in _run(file).values():
        is_class = isinstance(value, type)
        kind: Any = value if is_class else type(value)
        if Rules not in kind.__mro__ or inspect.isabstract(kind):
            continue
        if not hasattr(kind, "game"):
            raise FlipkitError(f'{kind.__name__} has no name. Add game = "its-name" to the class.')
        if value.game not in _STOCK and not (is_class and value.game in found):
            found[value.game] = value() if is_class else value  # the last, if it was tweaked
    if not found:
        raise FlipkitError(
            f"there is no new game in {file.name}. Put @flipkit.new_game above its function."
        )
    GAMES.update({name: rules._standard_class() for name, rules in found.items()})
    return tuple(found.values())


def _run(file: Path) -> dict[str, Any]:
    name = f"flipkit_served_{file.stem}"
    if file.suffix.lower() != ".py":
        raise FlipkitError(f"{file.name} is not a .py file. Copy the game's cell into one.")
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(file)
    try:
        exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    except FlipkitError as error:
        raise FlipkitError(f"in {file.name}, {error}") from error
    except (Exception, SystemExit) as error:
        problem = f"{type(error).__name__}: {error}"
        raise FlipkitError(
            f"{file.name} can't be run. {problem}{_place(error, file)}\nMend it, and try again."
        ) from error
    if not file.with_name("table.js").exists():  # a face finds its files by its module
        del sys.modules[name]  # workers can't import it, so they must be sent its classes whole
    return vars(module)


def _place(error: BaseException, file: Path) -> str:
    place, step = "", error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == str(file):
            place = f"\n  at {place_in_code(str(file), step.tb_lineno)}"
        step = step.tb_next
    return place
