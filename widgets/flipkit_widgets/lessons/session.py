"""A student's way through one lesson, which all of its widgets share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from flipkit.classroom import Result
from flipkit.classroom.codes.corrections import following, is_taken_back, signed
from flipkit.course.exercises import CodeExercise, Exercise
from flipkit.course.marking import verdicts
from flipkit.course.script import Script
from flipkit.course.steps import Prediction, Step, Writing
from flipkit.course.work import Aside, Work
from flipkit.errors import FlipkitError
from flipkit.seeds import derive, from_word
from flipkit_widgets.kit.work.desk import Holder
from flipkit_widgets.lessons._sharing import Sharing
from flipkit_widgets.lessons.route import Route

if TYPE_CHECKING:
    from flipkit_widgets.lessons.steps.card import Card

_read_result = lru_cache(maxsize=64)(Result.from_code)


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
        self.storage_key = f"lesson-{script.entry.number}"
        self.holder = Holder()
        self.work = Work(script.entry.number)
        self.cards: dict[str, Card] = {}
        self.route = Route(self)
        self.teachers_seed: int | None = None
        self.sharing = Sharing(self.results, self._went_live, self._keep_in_step)
        self.is_live = False
        """Whether the last result went straight to a class."""
        self.is_unsaved = False
        self.is_open = False
        """Whether a browser has said what it holds."""
        self._solved: set[tuple[str, ...]] = set()  # as marking every try on every click is slow

    @property
    def seed(self) -> int:
        """For an interactive that has not been begun."""
        return self.work.own_seed if self.teachers_seed is None else self.teachers_seed

    def follow_link(self, query: dict[str, str]) -> None:
        """A seed given in a cell comes before a link's."""
        self.route.follow_link(query)
        if self.teachers_seed is None and (word := query.get("seed")):
            self.teachers_seed = from_word(word)

    def see_cells(self, keys: list[str]) -> None:
        was = self.progress()
        self.route.see_cells(keys)
        if self.progress() != was:
            self._refresh()

    def open(self, saved: object) -> None:
        """Every card offers the browser's save as it opens. The first offer is the one to take."""
        if not self.is_open:
            self.is_open = True
            checked_just_now = self.work.code
            self._sign()  # even if the save turns out not to open
            self._take(saved)
            self.work.code |= checked_just_now

    def catch_up(self, saved: object) -> None:
        """Show the work as another tab, a file or the class has left it."""
        was, results = self.work, self.results()
        self._take(saved)
        if self.work.own_seed != was.own_seed or saved is None:
            self._forget()
        if self.work.author == was.author:  # or else the class has yet to meet this student
            for result in self.results():
                if result not in results:
                    self._keep(result)
        self._show_it_all()

    def meet_the_person(self) -> None:
        """Whoever is at the keyboard has a new name, or has turned out to have another id."""
        self._sign()
        self._show_it_all()

    def set_aside(self, part: str, step: str, may_return: bool = False) -> None:
        self.work.aside.append(Aside(part, step, getattr(self.work, part).pop(step), may_return))
        self.is_unsaved = True

    def start_again(self, card: Card) -> None:
        """The student is the same, and their luck is new."""
        was, results = self.work, self.results()
        self.work = Work(was.lesson, was.name, was.author, derive(was.own_seed, "again"))
        self._forget()
        for result in results:
            self._take_back(result)
        self.changed(card, everything=True)

    def changed(self, card: Card, everything: bool = False) -> None:
        """Save the work through the card in use, and redraw the cards that depend on it."""
        self.is_unsaved = False
        self.work.left_out = self.route.left_out
        self._note_a_miss(card._key)
        card._save(self.work.to_data())
        self.sharing.send_answers(self.work)
        self._refresh(lambda other: everything or other is card or other._depends_on(card._key))

    def _note_a_miss(self, key: str) -> None:
        step = self.script.steps.get(key)
        tries = verdicts(step, self.work) if isinstance(step, Exercise) else []
        if tries and not tries[0][1].right:
            self.work.missed[key] = True

    def is_done(self, step: Step) -> bool:
        work = self.work
        match step:
            case Prediction():
                return step.key in work.predictions
            case CodeExercise():
                return work.code.get(step.key, {}).get("right") is True
            case Exercise():
                tried = (step.key, *work.tries.get(step.key, ()))
                if tried not in self._solved and any(v.right for _, v in verdicts(step, work)):
                    self._solved.add(tried)
                return tried in self._solved
            case Writing():
                texts = work.writing.get(step.key, [])
                return bool(texts) and all(text.strip() for text in texts)
        return step.key in work.explored

    def waits_for(self, step: Step) -> Step | None:
        """The earliest step that keeps this one shut."""
        for earlier in self.route.before(step):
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
            if step.is_task and not self.route.lacks(step.key)
        ]

    def to_hand_in(self) -> Work:
        """It says which steps were left out, by a link or by deleting their cells."""
        missing = [
            key
            for key, step in self.script.steps.items()
            if step.is_task
            and (self.route.leaves_out(key) if step.notebook_only else self.route.lacks(key))
        ]
        return replace(self.work, left_out=missing)

    def results(self) -> list[Result]:
        """With those that say that an earlier one is taken back."""
        return [_read_result(code) for code in self.work.results.values()]

    def share(self, key: str, value: object, rules: Any = None, attempt: int = 0) -> None:
        """A value of None takes the result back."""
        activity, work = self.script.activities[key], self.work
        before = dict(work.results)
        mine = [r for r in self.results() if (r.activity, r.attempt) == (activity.key, attempt)]
        if value is None:
            for result in mine:
                self._take_back(result)
        else:
            who: dict[str, Any] = {"author": work.author, "nickname": work.name}
            new = Result(activity.key, activity.kind, value, rules=rules, attempt=attempt, **who)
            earlier = next((result for result in mine if result.key == new.key), None)
            if earlier is None or earlier.value != new.value:
                self._keep(following(earlier, new))
        self.is_unsaved |= work.results != before

    def _keep(self, result: Result) -> None:
        self.work.results[_place_of(result)] = result.code
        self.is_live = self.sharing.send(result)

    def _take_back(self, result: Result) -> None:
        nothing = result if is_taken_back(result) else self.sharing.take_back(result)
        self.work.results[_place_of(result)] = nothing.code

    def _keep_in_step(self) -> None:
        if self.is_open:
            self.sharing.send_answers(self.work)
        steering = self.sharing.steering(self.work.lesson)
        if steering != self.route.steering:
            self.route.steering = steering
            self._refresh()

    def _went_live(self, is_live: bool) -> None:
        self.is_live = is_live
        self._refresh(lambda card: card._kind in ("share", "handIn"))

    def _refresh(self, is_stale: Callable[[Card], bool] = lambda _: True) -> None:
        for card in list(self.cards.values()):
            if is_stale(card):
                card._refresh()

    def _forget(self) -> None:
        for card in self.cards.values():
            card._forget()

    def _show_it_all(self) -> None:
        for card in list(self.cards.values()):
            card._follow_the_work()
        self._refresh()

    def _take(self, saved: object) -> None:
        was = self.work
        self.work = Work(was.lesson) if saved is None else Work.from_data(saved)
        if not isinstance(saved, dict) or "author" not in saved:
            self.work.author, self.work.name = was.author, was.name
        self._set_misfits_aside()
        self._sign()

    def _sign(self) -> None:
        """The work and its results belong to whoever is at the keyboard."""
        person, work = self.holder.person, self.work
        if any(person):
            work.author, work.name = person.id or work.author, person.name
            for result in signed(self.results(), work.author, work.name):
                self._keep(result)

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
            if not _reads(_read_result, code):
                self.set_aside("results", place)


def _place_of(result: Result) -> str:
    return "/".join(map(str, result.key))


def _reads(read: Callable[[Any], object], saved: object) -> bool:
    try:
        read(saved)
    except FlipkitError:
        return False
    return True
