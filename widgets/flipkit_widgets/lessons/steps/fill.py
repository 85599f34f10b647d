"""The card on which a student fills in a tree, a grid or a Venn diagram."""

from typing import Any

from flipkit.course.exercises import Verdict
from flipkit.course.filling import UNFINISHED, FillExercise, as_a_try
from flipkit.course.marking import MOST_TRIES, verdicts
from flipkit.course.prose import to_html
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.steps.questions import ExerciseCard


class FillCard(ExerciseCard):
    _kind = "fill"
    _step: FillExercise

    def _last_try(self) -> tuple[dict[str, str], Verdict | None]:
        tries = verdicts(self._step, self._session.work)
        return (self._step.texts(tries[-1][0]), tries[-1][1]) if tries else ({}, None)

    def _contents(self) -> dict[str, Any]:
        step, (texts, verdict) = self._step, self._last_try()
        marks = step.marks(texts)
        noted = {name: "✓" if mark.right else "✗" for name, mark in marks.items()}
        if not step.is_tapped:
            noted = {name: f"{texts[name]} {sign}" for name, sign in noted.items()}
        asked = {
            "level": step.level,
            "drawing": step.drawing(),
            "isTapped": step.is_tapped,
            "draft": self._draft_key,
            "boxes": {
                name: {"text": texts[name], "isRight": mark.right, "hint": to_html(mark.hint)}
                for name, mark in marks.items()
            },
            "rows": step.rows(noted),
        }
        if verdict is None:
            return asked
        return {**asked, "reply": to_html(step.worked if verdict.right else verdict.hint)}

    @action
    def _fill(self, typed: dict[str, str]) -> dict[str, str]:
        """Marks what it can, and returns a question about each blank that is unclear."""
        self._must_be_open()
        step, work = self._step, self._session.work
        if self._session.is_done(step):
            return {}
        before, last = self._last_try()
        texts = step.texts(as_a_try({name: str(text).strip() for name, text in typed.items()}))
        unclear = step.unclear(texts)
        clear = {name: text for name, text in texts.items() if name not in unclear}
        if clear and clear != before:
            tries = work.tries.setdefault(self._key, [])
            if last and last.mistake == UNFINISHED:  # checking as you go doesn't cost a try
                tries.remove(verdicts(step, work)[-1][0])
            tries[MOST_TRIES - 1 :] = [as_a_try(clear)]
            if step.variant:
                work.seeds[self._key] = self._seed
            self._changed()
        return unclear
