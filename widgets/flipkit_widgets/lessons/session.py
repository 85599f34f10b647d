"""A student's way through one lesson, which all of its widgets share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from flipkit.classroom import Result
from flipkit.classroom.codes.values import tidy
from flipkit.course import Script
from flipkit.course.exercises import CodeExercise, Exercise
from flipkit.course.marking import verdicts
from flipkit.course.steps import Prediction, Step, Writing
from flipkit.course.work import Aside, Work
from flipkit.errors import FlipkitError
from flipkit.seeds import derive
from flipkit_widgets.kit.work.desk import Holder
from flipkit_widgets.lessons._sharing import Sharing

if TYPE_CHECKING:
    from flipkit_widgets.lessons.steps.card import Card

_LONGEST_NAME = 60


class NotYet(KeyError):
    """A step has quoted another, which has nothing to quote."""


class SoFar(Mapping[str, Any]):
    """Each prediction, and each interactive's state as data, by key. A misfit isn't here."""

    def __init__(self, session: Session, with_states: bool) -> None:
        self._session, self._with_states = session, with_states

    def __getitem__(self, key: str) -> Any:
        session = self._session
        if key in session.work.predictions:
            return session.work.predictions[key]
        card = session.cards.get(key)
        if self._with_states and (card is None or card._can_be_quoted()):
            state = session.work.states.get(key, {}).get("data")
            if state is not None:
                return state
        raise NotYet(key)

    def __iter__(self) -> Iterator[str]:
        return (key for key in self._session.script.steps if key in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Session:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.holder = Holder()
        self.work = Work(script.entry.number)
        self.cards: dict[str, Card] = {}
        self.teachers_seed: int | None = None
        self.sharing = Sharing(self.results, self._went_live)
        self.is_live = False
        """Whether the last result went straight to a class."""
        self.has_set_aside = False
        """Whether the work has yet to be saved, and the cards redrawn, since that was done."""
        self._is_restored = False
        self._saver: Card | None = None

    @property
    def seed(self) -> int:
        return self.work.seed if self.teachers_seed is None else self.teachers_seed

    def use_seed_of(self, query: dict[str, str]) -> None:
        """A link's seed may be any word. A seed given in a cell comes first."""
        if self.teachers_seed is None and (word := query.get("seed")):
            is_number = word.isdecimal() and len(word) < 16
            self.teachers_seed = int(word) if is_number else derive(0, word)

    def restore(self, saved: object) -> None:
        """Every card offers the browser's save as it opens. The first offer is the one to take."""
        if self._is_restored:
            return
        self._is_restored = True
        if saved is not None:
            checked_just_now = self.work.code
            self.work = Work.from_data(saved)
            self.work.code |= checked_just_now
            self._set_misfits_aside()

    def set_aside(self, part: str, step: str, may_return: bool = False) -> None:
        self.work.aside.append(Aside(part, step, getattr(self.work, part).pop(step), may_return))
        self.has_set_aside = True

    def start_again(self, card: Card) -> None:
        self.work = Work(self.script.entry.number)
        for other in self.cards.values():
            other._forget()
        self.changed(card, everything=True)

    def changed(self, card: Card, everything: bool = False) -> None:
        """Save the work through the card in use, and redraw the cards that depend on it."""
        if self._saver not in (None, card):
            self._saver._stored = None  # or it would save its old copy when next drawn
        self._saver = card
        everything, self.has_set_aside = everything or self.has_set_aside, False
        card._save(self.work.to_data())
        for other in list(self.cards.values()):
            if everything or other is card or other._depends_on(card._key):
                other._refresh()

    def is_done(self, step: Step) -> bool:
        work = self.work
        match step:
            case Prediction():
                return step.key in work.predictions
            case CodeExercise():
                return work.code.get(step.key, {}).get("right") is True
            case Exercise():
                return any(verdict.right for _, verdict in verdicts(step, work))
            case Writing():
                texts = work.writing.get(step.key, [])
                return bool(texts) and all(text.strip() for text in texts)
        return step.key in work.explored

    def waits_for(self, step: Step) -> Step | None:
        """The earliest step that keeps this one shut."""
        for key in step.after:
            earlier = self.script.steps[key]
            if not self.is_done(earlier):
                return self.waits_for(earlier) or earlier
        return None

    def so_far(self, with_states: bool = True) -> SoFar:
        return SoFar(self, with_states)

    def progress(self) -> list[dict[str, Any]]:
        return [
            {
                "key": step.key,
                "title": step.title,
                "done": self.is_done(step),
                "notebookOnly": step.notebook_only,
            }
            for step in self.script.steps.values()
            if step.is_task
        ]

    def results(self) -> list[Result]:
        return [Result.from_code(code) for code in self.work.results.values()]

    def share(self, key: str, value: object, rules: Any = None, attempt: int = 0) -> None:
        """A value of None takes the result back, though not from a class that already has it."""
        activity = self.script.activities[key]
        if value is not None:
            self._keep(activity.key, activity.kind, value, rules, attempt)
            return
        for place, result in zip(list(self.work.results), self.results(), strict=True):
            if (result.activity, result.attempt) == (activity.key, attempt):
                del self.work.results[place]

    def rename(self, name: str) -> None:
        self.work.name = tidy(name)[:_LONGEST_NAME]
        for old in self.results():
            self._keep(old.activity, old.kind, old.value, old.rules, old.attempt)

    def _keep(self, activity: str, kind: str, value: object, rules: Any, attempt: int) -> None:
        who = {"author": self.work.author, "nickname": self.work.name}
        result = Result(activity, kind, value, rules=rules, attempt=attempt, **who)  # type: ignore[arg-type]
        self.work.results["/".join(map(str, result.key))] = result.code
        self.is_live = self.sharing.send(result)

    def _went_live(self, is_live: bool) -> None:
        self.is_live = is_live
        for card in list(self.cards.values()):
            if card._kind in ("share", "handIn"):
                card._refresh()

    def _set_misfits_aside(self) -> None:
        """The lesson may have changed since the work was saved. Each interactive checks its own."""
        work = self.work
        for step in self.script.all(Prediction):
            if step.key in work.predictions and not _reads(step.read, work.predictions[step.key]):
                self.set_aside("predictions", step.key)
        for writing in self.script.all(Writing):
            if len(work.writing.get(writing.key, [])) > len(writing.questions):
                self.set_aside("writing", writing.key)
        for place, code in list(work.results.items()):
            if not _reads(Result.from_code, code):
                self.set_aside("results", place)


def _reads(read: Callable[[Any], object], saved: object) -> bool:
    try:
        read(saved)
    except FlipkitError:
        return False
    return True
