"""Cards about the lesson as a whole: its start, its pooled results and its hand-in."""

import re
from typing import Any

from flipkit.classroom.codes.values import tidy
from flipkit.course.outline import OWN_NUMBERS, written
from flipkit.course.steps import Cell, Prediction
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps.card import Card

_LONGEST_NAME = 60


class _Overview(Card):
    def __init__(self, session: Session) -> None:
        super().__init__(session, f":{self._kind}")

    def _describe(self) -> dict[str, Any]:
        session = self._session
        return {
            "name": session.work.name,
            "progress": session.progress(),
            "codes": list(session.work.results.values()),
            "live": session.is_live,
            "skipped": [
                step.title
                for key, step in session.script.steps.items()
                if key in session.route.left_out
            ],
        }

    @action
    def _rename(self, name: str) -> None:
        self._name_the_person(tidy(str(name))[:_LONGEST_NAME])
        self._session.meet_the_person()
        self._changed()


class StartCard(_Overview):
    _kind = "start"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._last = max(each.number for each in written() if each.number not in OWN_NUMBERS)
        self._panel = session.sharing.panel()

    def _describe(self) -> dict[str, Any]:
        lesson, seed = self._session.script.entry, self._session.teachers_seed
        seeds = (state.get("seed") for state in self._session.work.states.values())
        return {
            **super()._describe(),
            "about": lesson.label + ("" if lesson.number > self._last else f" of {self._last}"),
            "isBlank": self._session.work.is_blank,
            "hasOtherLuck": seed is not None and any(each != seed for each in seeds),
            "byLink": self._session.route.skipped is not None,
            "panel": self._panel and self._panel.model_id,
        }

    @action
    def _start_again(self) -> None:
        self._session.start_again(self)

    @action
    def _bring_back(self) -> None:
        self._session.work.left_out = []
        self._session.changed(self, everything=True)


class ShareCard(_Overview):
    _kind = "share"


class HandInCard(_Overview):
    _kind = "handIn"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        number = session.script.entry.number
        later = (each for each in written() if number < each.number < OWN_NUMBERS.start)
        self._next = next(({"page": each.name, "title": each.title} for each in later), None)

    def _describe(self) -> dict[str, Any]:
        return {**super()._describe(), "next": self._next, "waits": self._closing_words_wait()}

    def _closing_words_wait(self) -> dict[str, str] | None:
        """For a prediction that is the last step, since no shut step comes between to hide them."""
        session, has_words = self._session, False
        for part in () if session.route.is_unlocked else reversed(session.script.parts):
            if isinstance(part, Cell):
                has_words |= not part.notebook_only
            elif part.is_task and not session.route.lacks(part.key):
                is_due = has_words and isinstance(part, Prediction) and not session.is_done(part)
                return {"key": part.key, "title": part.title} if is_due else None
        return None

    @action
    def _hand_in(self, name: str) -> bool:
        self._rename(name)
        work = self._session.to_hand_in()
        if not work.name:
            raise FlipkitError("Type your name first, so that your teacher knows whose this is.")
        safe_name = re.sub(r"\W+", "-", work.name).strip("-") or work.author
        lesson = self._session.script.entry
        which = lesson.name if lesson.number in OWN_NUMBERS else f"lesson-{lesson.number:02}"
        file_name = f"{which}-{safe_name}.json"
        self._download(file_name, work.hand_in(), "application/json")
        return True
