"""A question of the check. The page is never told whether the student was right."""

from typing import Any

from flipkit.course.before_after.question import POOLED, as_pooled
from flipkit.errors import FlipkitError
from flipkit_widgets.kit import action
from flipkit_widgets.lessons.steps.questions import PredictionCard


class OneTryCard(PredictionCard):
    def _contents(self) -> dict[str, Any]:
        told = {"label": "One try", "note": "You can't change it afterwards."}
        return super()._contents() | told

    @action
    def _commit(self, given: object) -> str:
        """The whole form is pooled as one result, so the projector shows no question's answers."""
        self._must_be_open()
        if not self._session.is_done(self._step):
            answers = self._session.work.predictions
            try:
                answers[self._key] = self._step.read(given)
            except FlipkitError as slip:
                return str(slip)
            try:
                self._session.share(POOLED, as_pooled(answers))
            finally:
                self._changed()
        return ""
