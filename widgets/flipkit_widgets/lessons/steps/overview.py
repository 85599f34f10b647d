"""Cards about the lesson as a whole: its start, its pooled results and its hand-in."""

import re
from typing import Any

import traitlets

from flipkit.classroom.codes.values import tidy
from flipkit.course.glossary import glossary
from flipkit.course.outline import OWN_NUMBERS, Entry, written
from flipkit.course.steps import Cell, Prediction
from flipkit.course.syllabus import following, units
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
    _glossary: Any = traitlets.List().tag(sync=True)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._about = _about(session.script.entry)
        self._panel = session.sharing.panel()
        if not session.script.entry.check:  # which tests what a student knows unaided
            self._glossary = [
                {"word": t.word, "meaning": t.meaning, "example": t.example, "forms": t.forms}
                for t in glossary(session.script.terms)
            ]

    def _describe(self) -> dict[str, Any]:
        lesson, seed = self._session.script.entry, self._session.teachers_seed
        seeds = (state.get("seed") for state in self._session.work.states.values())
        return {
            **super()._describe(),
            "about": self._about,
            "isFinal": bool(lesson.check),
            "isBlank": self._session.work.is_blank,
            "hasOtherLuck": seed is not None and any(each != seed for each in seeds),
            "byLink": self._session.route.skipped is not None,
            "panel": self._panel and self._panel.model_id,
        }

    @action
    def _start_again(self) -> None:
        if self._session.script.entry.check:
            raise FlipkitError(
                "The check gives one try at each question, so it can't be restarted."
            )
        self._session.start_again(self)

    @action
    def _bring_back(self) -> None:
        self._session.work.left_out = []
        self._session.changed(self, everything=True)


def _about(lesson: Entry) -> str:
    """Its number is only a name, so this also says where it comes in its unit."""
    for unit, members in units(each for each in written() if each.order).items():
        numbers = [each.number for each in members if not each.copy_of]
        if lesson.number in numbers:
            return f"{lesson.label} · {unit}, part {numbers.index(lesson.number) + 1}"
    return lesson.label


class ShareCard(_Overview):
    _kind = "share"


class HandInCard(_Overview):
    _kind = "handIn"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        lesson, lessons = session.script.entry, written()
        onward = {path: following(lesson, lessons, path) for path in ("", *lesson.paths)}
        self._next = {path: e and {"page": e.name, "title": e.title} for path, e in onward.items()}
        """By the path that the student is on. "" is the whole course."""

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
        is_named = lesson.check or lesson.number in OWN_NUMBERS
        which = lesson.name if is_named else f"lesson-{lesson.number:02}"
        file_name = f"{which}-{safe_name}.json"
        self._download(file_name, work.hand_in(), "application/json")
        return True
