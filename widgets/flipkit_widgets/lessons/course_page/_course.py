"""The lessons as cards, unit by unit, with their paths and the standards that they meet."""

from typing import Any

import traitlets

from flipkit.course.core import takes_time
from flipkit.course.loading import load
from flipkit.course.outline import Entry, survey
from flipkit.course.syllabus import in_order, standards_of, units
from flipkit.errors import FlipkitError
from flipkit.words import count_of
from flipkit_widgets.kit import Widget, action
from flipkit_widgets.kit.audience import audience

_CAVEATS = (
    "This mapping is a suggestion. The codes were compared with published copies of each "
    "framework, not with the official documents, and no standards body has reviewed it.",
    "“In part” means that the lesson teaches only some of that standard, or only as an extension.",
    "Common Core marks with (+) what goes beyond the course that all students take. GCSE's P9 is "
    "for the Higher tier only.",
    "AP topics are numbered as in the five-unit course that starts in autumn 2026. It has no "
    "geometric distribution (waiting times) and no chi-square test of fit, so treat those as "
    "extensions, along with Markov chains and Bayesian updating.",
)


class Course(Widget):
    """Links to the lessons that are beside this notebook."""

    _module = "course.js"
    _course: Any = traitlets.Dict().tag(sync=True)
    _audience: Any = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        found, problems = survey()
        lessons = in_order(each for each in found if not each.check)
        frameworks = list(dict.fromkeys(name for lesson in lessons for name in lesson.standards))
        paths = sorted({path for lesson in lessons for path in lesson.paths})
        course = {
            "lessons": [_card(lesson, frameworks, problems) for lesson in lessons],
            "units": [(name, [e.number for e in unit]) for name, unit in units(lessons).items()],
            "checks": [_check(each) for each in found if each.check],
            "paths": [(p, [each.number for each in lessons if p in each.paths]) for p in paths],
            "frameworks": frameworks,
            "caveats": _CAVEATS,
            "problems": problems,
        }
        super().__init__(_course=course, _audience=audience())

    @action
    def _steps(self, number: int) -> list[dict[str, Any]]:
        """Only the lesson that a teacher chooses is run."""
        return [
            {"key": step.key, "title": step.title, "kind": step.verb, "code": step.notebook_only}
            for step in load(number).steps.values()
            if takes_time(step)
        ]


def _check(form: Entry) -> dict[str, Any]:
    return {"number": form.number, "page": form.name, "when": form.check, "title": form.title}


def _card(lesson: Entry, frameworks: list[str], problems: list[str]) -> dict[str, Any]:
    try:
        picture = lesson.picture()
    except FlipkitError as problem:
        picture = ""
        problems.append(str(problem))
    return {
        "number": lesson.number,
        "label": lesson.label,
        "listed": lesson.listed,
        "page": lesson.name,
        "title": lesson.title,
        "teaser": lesson.teaser,
        "minutes": lesson.minutes,
        "length": f"{lesson.minutes} min, {count_of(lesson.periods, 'period')}",
        "coreMinutes": lesson.core_minutes,
        "needs": lesson.needs,
        "picture": picture,
        "standards": [list(standards_of(lesson, name)) for name in frameworks],
    }
