"""The core of a lesson: the phases of its plan, and the steps, that fit one short period."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flipkit.course.prose import Text
from flipkit.course.steps import Step
from flipkit.errors import FlipkitError, suggest


class Core(NamedTuple):
    """A phase of a guide's plan that is part of the core, with the keys of the steps done in it."""

    minutes: int
    phase: str
    what: Text
    steps: Sequence[str] = ()

    @property
    def keys(self) -> Sequence[str]:
        return [self.steps] if isinstance(self.steps, str) else self.steps


Plan = Sequence[Core | tuple[int, str, Text]]


def core_phases(plan: Plan) -> list[Core]:
    return [phase for phase in plan if isinstance(phase, Core)]


def takes_time(step: Step) -> bool:
    """Practice never ends, so it is no task. A teacher plans for it all the same."""
    return step.is_task or step.verb == "practice"


def beyond_core(plan: Plan, steps: Mapping[str, Step]) -> list[str]:
    """The steps that the core leaves out. A reveal goes with the steps that it waits for."""
    named = {key for phase in core_phases(plan) for key in phase.keys}
    beyond: list[str] = []
    for key, step in steps.items() if named else ():
        if key not in named and (takes_time(step) or set(step.after) & set(beyond)):
            beyond.append(key)
    return beyond


def check_core(plan: Plan, steps: Mapping[str, Step]) -> None:
    beyond = beyond_core(plan, steps)
    for key in (key for phase in core_phases(plan) for key in phase.keys):
        if key not in steps:
            raise FlipkitError(f'no step has key="{key}", for the core. {suggest(key, [*steps])}')
        for earlier in (each for each in steps[key].after if each in beyond):
            raise FlipkitError(
                f"{key!r} is in the core, but waits for {earlier!r}, which is not. "
                f"Add {earlier!r} to the core, or change the after= of {key!r}."
            )
