"""Gives each step of a master its key, its title, and the steps that it waits for."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, TypedDict

from flipkit.course import _drafts as drafts
from flipkit.course.exercises import LEVELS
from flipkit.course.loading import Run
from flipkit.course.prose import Text
from flipkit.course.script import Script
from flipkit.course.steps import Mistake, Prediction, Step
from flipkit.errors import FlipkitError, suggest
from flipkit.seeds import derive

_LOST_BACKSLASH = re.compile(r"\$[^$]*[\a\b\f\t\r][a-z]{2}[^$]*\$")  # as in "$\frac{1}{6}$"
_TITLES = {
    "predict": "Prediction",
    "explore": "Experiment",
    "exercise": "Question",
    "check": "Program",
    "write": "Explanation",
}


class Placing(TypedDict, total=False):
    title: str
    key: str
    after: str | Sequence[str]
    notebook_only: bool


class Marking(Placing, total=False):
    level: str
    hint: Text
    worked: Text
    mistakes: Sequence[Mistake] | Mapping[Any, str]


class Steps:
    """A master's. It has a `run` when it is read from its file, and a `preview` in a notebook."""

    def __init__(self, script: Script, run: Run | None, preview: Any) -> None:
        self._script, self._run, self._preview = script, run, preview

    def ask(
        self,
        kind: type[Step],
        prompt: Text,
        marking: Mapping[str, Any],
        numbers: drafts.Numbers | None,
        marked: Callable[..., dict[str, Any]],
        wanted: dict[str, Any],
    ) -> None:
        """An exercise. With `numbers`, each student's seed makes their own version of it."""
        told = {"level": "core", "hint": "", "worked": "", "mistakes": ()}
        check_names("this step", marking, [*told, *Placing.__annotations__, *wanted, "numbers"])
        told = {name: marking.get(name, usual) for name, usual in told.items()}
        if told["level"] not in LEVELS:
            raise FlipkitError(f"the level can't be {told['level']!r}. Choose from {LEVELS}.")
        placing = {name: value for name, value in marking.items() if name not in told}
        written = wanted | told | {"mistakes": drafts.mistakes_from(told["mistakes"])}  # type: ignore[arg-type]
        if numbers is None:
            return self.add(self.make(kind, prompt, placing, **marked(**written)))

        def fields_for(seed: int) -> dict[str, Any]:
            drawn = drafts.draw(numbers, Random(derive(seed, key)))
            return marked(**drafts.filled(written | {"prompt": prompt}, drawn))

        key = placing.setdefault("key", self._new_key(kind, prompt))
        step: Step = self.make(
            kind,
            **fields_for(0),
            placing=placing,
            variant=lambda seed: replace(step, **fields_for(seed)),
        )
        return self.add(step)

    def make(self, kind: type[Step], prompt: Text, placing: Mapping[str, Any], **made: Any) -> Step:
        check_names("this step", placing, [*Placing.__annotations__, *made])
        if not isinstance(prompt, str) and not callable(prompt):
            raise FlipkitError("put the question first, in quotes, and then its answer.")
        if any(isinstance(t, str) and _LOST_BACKSLASH.search(t) for t in (prompt, *made.values())):
            raise FlipkitError(r'put an r before words with LaTeX in them, as in r"$\frac{1}{6}$".')
        wording = made["questions"][0][0] if "questions" in made else prompt
        key = placing.get("key") or self._new_key(kind, wording)
        steps = {name: step for name, step in self._script.steps.items() if name != key}
        if self._preview is None and len(steps) < len(self._script.steps):
            raise FlipkitError(f"another step has the key {key!r}. Give this one a key of its own.")
        if not re.fullmatch("[a-z][a-z0-9-]{0,27}", str(key)):
            raise FlipkitError(f"a key is up to 28 small letters, digits and hyphens, not {key!r}.")
        notebook_only = bool(placing.get("notebook_only"))
        after = self._after(placing.get("after"), steps, notebook_only)
        title = placing.get("title") or ""
        if not title and kind.is_task:
            title = f"{_TITLES[kind.verb]} {1 + sum(s.verb == kind.verb for s in steps.values())}"
        where: Any = {"after": after, "notebook_only": notebook_only, "place": self.place()}
        return kind(key=key, title=str(title), prompt=prompt, **where, **made)

    def _after(self, after: Any, steps: dict[str, Step], notebook_only: bool) -> tuple[str, ...]:
        """Unless it is told otherwise, a step waits for the last prediction, which it may spoil."""
        tasks = [
            k for k, s in steps.items() if s.is_task and (notebook_only or not s.notebook_only)
        ]
        if after is None:
            return tuple(key for key in tasks if isinstance(steps[key], Prediction))[-1:]
        keys = (after,) if isinstance(after, str) else tuple(after)
        for key in keys if self._preview is None else ():
            if key not in tasks:
                why = (
                    "the dashboard leaves out" if key in steps else "no earlier step has as its key"
                )
                raise FlipkitError(
                    f"this step waits for {key!r}, which {why}. Change or remove its after=."
                )
        return keys

    def _new_key(self, kind: type[Step], prompt: object) -> str:
        """From the cell's id, so that saved answers outlast rewording and moving the cell.

        With no id it is from the prompt, or a new question would take the next one's answers.
        """
        cell = self._run.cell_id if self._run else self._preview and self._preview.cell_id()
        source = cell or (prompt if isinstance(prompt, str) else "")
        stem = f"{kind.verb}-{derive(0, source) % 16**6:06x}" if source else kind.verb
        taken = self._preview.made_by_this_cell() if self._preview else self._script.steps
        keys = (stem if n == 1 and source else f"{stem}-{n}" for n in range(1, 10**6))
        return next(key for key in keys if key not in taken)

    def place(self) -> str:
        return self._run.place if self._run else ""

    def add(self, step: Step) -> None:
        self._script.steps[step.key] = step
        self._script.parts.append(step)
        if self._preview:
            self._preview.show(self._script, step)


def check_names(what: str, given: Mapping[str, Any], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise FlipkitError(f"{what} takes no {name!r}. {suggest(name, known)}")
