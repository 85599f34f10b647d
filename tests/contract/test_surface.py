"""The public surface is a promise, so any change to it must show up in surface.txt.

After adding to it on purpose, run `python tests/contract/test_surface.py` and commit the result.
A line that would go, or an argument that would change, breaks the promise.
"""

import inspect
import re
from importlib import import_module
from pathlib import Path

import click

PINNED = Path(__file__).with_name("surface.txt")
MODULES = (
    "flipkit",
    "flipkit.classroom",
    "flipkit.course",
    "flipkit.course.kerrich",
    "flipkit.flipd",
    "flipkit.flipd.bots",
    "flipkit.flipseven",
    "flipkit.flipseven.bots",
    "flipkit.game",
    "flipkit.probability",
    "flipkit.probability.charts",
    "flipkit_widgets",
    "flipkit_widgets.lessons",
)
RESULTS = {  # what public functions give back: their members are public, and their homes are not
    "flipkit.classroom.printing._document": ["Printable"],
    "flipkit.lab.check": ["Check"],
    "flipkit.lab.compare": ["Comparison", "Difference"],
    "flipkit.lab.playtest": ["Playtest", "Measure"],
    "flipkit.lab.sweep": ["Sweep"],
    "flipkit.lab._tuning": ["Tuning", "Finalist"],
    "flipkit.playing.simulate": ["Results"],
    "flipkit.playing.tournament": ["Tournament"],
    "flipkit.solving.solve": ["BestPlay"],
}


def arguments(function):
    """A signature without annotations, and with only the defaults that are plain values."""

    def plain(argument):
        default = argument.default
        if (
            not isinstance(default, bool | int | float | str | None)
            and default is not argument.empty
        ):
            default = ...
        return argument.replace(annotation=argument.empty, default=default)

    listed = inspect.signature(function).parameters.values()
    kept = [plain(a) for a in listed if a.name not in ("self", "cls") and a.name[0] != "_"]
    return str(inspect.Signature(kept)).replace("Ellipsis", "...")


def members(name, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("flipkit")]
    found = {key for base in ours for key in (*vars(base), *inspect.get_annotations(base))}
    for key in sorted(key for key in found if key[0] != "_"):
        member = getattr(cls, key, None)
        is_method = callable(member) and inspect.isroutine(member)
        yield f"{name}.{key}{arguments(member) if is_method else ''}"


def describe(name, thing):
    if not inspect.isclass(thing):
        yield name + (arguments(thing) if inspect.isroutine(thing) else "")
    elif thing.__module__.startswith("flipkit"):
        made_by_users = not re.search(r"State|View|Turn|Record|Flips$|Error|Illegal|Ambig", name)
        made_by_users &= ".solv" not in thing.__module__
        maker = thing.__new__ if issubclass(thing, tuple) else thing.__init__
        yield name + (arguments(maker) if made_by_users else "")
        if not thing.__module__.startswith("flipkit.course") or thing.__name__ == "Master":
            yield from members(name, thing)  # a master makes the others, and only passes them on
    else:
        yield name


def commands():
    main = import_module("flipkit.cli").main
    context = click.Context(main)
    for name in main.list_commands(context):
        for parameter in main.get_command(context, name).params:
            yield f"flipkit {name} {' '.join(parameter.opts + parameter.secondary_opts)}"


def surface():
    seen = set()
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing = getattr(module, name)
            lines = list(describe(f"{module.__name__}.{name}", thing))
            yield from lines[:1] if id(thing) in seen else lines
            seen.add(id(thing))
    for home, names in RESULTS.items():
        for name in names:
            yield from members(f"<{name}>", getattr(import_module(home), name))
    yield from commands()
    lessons = import_module("flipkit.paths").lessons_dir()
    yield from (f"/voila/render/{page.name}" for page in sorted(lessons.glob("*.ipynb")))


def test_the_public_surface_is_as_pinned():
    assert list(surface()) == PINNED.read_text("utf-8").splitlines()


def test_the_api_page_names_everything_public():
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
    names = {name for module in MODULES for name in import_module(module).__all__}
    assert {name for name in names if not re.search(rf"[`.]{name}\b", page)} == set()


if __name__ == "__main__":
    PINNED.write_text("\n".join(surface()) + "\n", encoding="utf-8")
