"""The lessons as cards, with the paths through them and the standards that they meet."""

from typing import Any

import traitlets

from flipkit.course import written
from flipkit.course.outline import PATHS
from flipkit.course.standards import CAVEATS, FRAMEWORKS, STANDARDS
from flipkit_widgets.kit import Widget
from flipkit_widgets.kit.audience import audience


class Course(Widget):
    """Links to the lessons that are beside this notebook."""

    _module = "course.js"
    _course: Any = traitlets.Dict().tag(sync=True)
    _audience: Any = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        lessons = [
            {
                "number": lesson.number,
                "page": lesson.name,
                "title": lesson.title,
                "teaser": lesson.teaser,
                "minutes": lesson.minutes,
                "standards": STANDARDS[lesson.number],
            }
            for lesson in written()
        ]
        about = {"paths": list(PATHS.items()), "frameworks": FRAMEWORKS, "caveats": CAVEATS}
        super().__init__(_course={"lessons": lessons, **about}, _audience=audience())
