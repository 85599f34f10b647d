"""The lessons as cards, with the paths through them and the standards that they meet."""

from pathlib import Path
from typing import Any

import traitlets

from flipkit.classroom._course import written
from flipkit.classroom._course._outline import PATHS
from flipkit.classroom._course._standards import CAVEATS, FRAMEWORKS, STANDARDS
from flipkit_widgets._base import Widget
from flipkit_widgets._base._audience import audience


class Course(Widget):
    """Links to the lessons that are beside this notebook."""

    _module = Path(__file__).with_name("course.js")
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
