"""Kinds of practice question, each with fresh numbers and settings. See docs/practice.md."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from importlib import import_module
from math import floor, log10
from typing import Any

from flipkit.course import _drafts as drafts
from flipkit.course._asking import Amount
from flipkit.course._numbers import Number
from flipkit.course.exercises import ChoiceExercise, NumberExercise, computed, typed
from flipkit.course.loading import package_of
from flipkit.course.outline import Entry
from flipkit.course.prose import Text, words
from flipkit.course.steps import Mistake, Step
from flipkit.errors import FlipkitError
from flipkit.probability.formats import number
from flipkit.seeds import derive, stream

_MOST_DRAWS = 300
_PATIENCE = 15  # draws, after which a question that was asked before will do


class Drawn(Mapping[str, Any]):
    """A question's numbers and words. Each is drawn, or worked out, when it is first wanted."""

    def __init__(self, written: Mapping[str, Any], seed: int, known: Mapping[str, Any]) -> None:
        self._seed, self.known = seed, dict(known)
        self._written = {
            name: (names, each)
            for together, each in written.items()
            for names in [together.replace(",", " ").split()]
            for name in names
        }
        self._begun: set[str] = set()

    def __getitem__(self, name: str) -> Any:
        if name not in self.known:
            names, written = self._written[name]
            if name in self._begun:
                raise FlipkitError(f"{name!r} is worked out from itself. Give it another source.")
            self._begun.add(name)
            value = self._value(names[0], written)
            values = zip(names, value, strict=True) if names[1:] else [(name, value)]
            self.known |= {each: it for each, it in values if self._written[each][0] is names}
        return self.known[name]

    def _value(self, name: str, written: Any) -> Any:
        """Each name has luck of its own, so adding one doesn't change the others."""
        if inspect.isfunction(written):
            wanted = inspect.signature(written).parameters
            value = written(
                *(
                    stream(self._seed, name) if each == "rng" else drafts.named(each, self)
                    for each in wanted
                )
            )
            return self._one_of(name, value) if isinstance(value, range) else value
        if isinstance(written, Sequence) and not isinstance(written, str):
            written = self._one_of(name, written)
        return drafts.filled(words(written), self) if isinstance(written, str) else written

    def _one_of(self, name: str, choices: Sequence[Any]) -> Any:
        if not choices:
            raise _Unfit(f"{name!r} has nothing to choose from")
        return stream(self._seed, name, "choice").choice(choices)

    def __contains__(self, name: object) -> bool:
        return name in self._written or name in self.known

    def __iter__(self) -> Iterator[str]:
        return iter({**self._written, **self.known})

    def __len__(self) -> int:
        return len({**self._written, **self.known})


class _Unfit(FlipkitError):
    """These numbers make no fair question, so others are drawn."""


@dataclass(frozen=True)
class Problem:
    """One question of a drill."""

    drill: "Drill"
    setting: str
    seed: int
    numbers: Drawn
    exercise: NumberExercise | ChoiceExercise
    steps: Sequence[str]
    """The worked answer."""

    @property
    def start(self) -> Sequence[str]:
        """What a half-worked question gives."""
        return self.steps[: (len(self.steps) + 1) // 2]

    @cached_property
    def tag(self) -> str:
        """It outlasts rewording, but not a change to the question's figures or to its key."""
        asked = self.exercise
        key = f"{float(asked.value):.9g}" if isinstance(asked, NumberExercise) else asked.answer
        figures = sorted(re.findall(r"\d+", words(asked.prompt)))
        return f"{derive(0, key, *figures) % 16**6:06x}"


@dataclass(frozen=True, eq=False)
class Drill:
    """One method to practise. Whatever takes `numbers` in `lesson.number` takes them here."""

    prompt: Text
    answer: Any
    _: KW_ONLY
    title: str
    key: str
    worked: Sequence[Text]
    """The steps. Only the last has `{answer}` in it."""
    numbers: Mapping[str, Any] | Callable[..., Mapping[str, Any]] = field(default_factory=dict)
    settings: Mapping[str, Any] = field(default_factory=dict)
    """By name, each one's own words and numbers. Words alone are its `{story}`."""
    only_if: Callable[..., bool] | None = None
    mistakes: Sequence[Mistake] | Mapping[Any, str] = ()
    hint: Text = ""
    options: Any = ()
    unit: Text = ""
    asks: Amount | Callable[..., Amount] | None = None
    within: float | Callable[..., float] | None = None
    rounded: Any = ()
    practises: Sequence[str] = ()
    """The keys of exercises in its lesson. A student who got one wrong meets this drill sooner."""

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z][a-z0-9-]{0,27}", str(self.key)):
            raise FlipkitError(
                f"a key is up to 28 small letters, digits and hyphens, not {self.key!r}."
            )
        steps = [self.worked] if isinstance(self.worked, str) else list(self.worked)
        with_the_answer = ["{answer" in str(step) for step in steps]
        if len(steps) < 2 or any(with_the_answer[:-1]) or not with_the_answer[-1]:
            raise FlipkitError(
                f"in “{self.title}”, write worked= as a list of two steps or more, "
                "with {answer} in the last and in no other."
            )
        if not isinstance(self.settings, Mapping):
            raise FlipkitError(f'in “{self.title}”, write settings={{"dice": "Its story", …}}.')
        object.__setattr__(self, "settings", self.settings or {"": {}})
        if isinstance(self.practises, str):
            object.__setattr__(self, "practises", [self.practises])

    def draw(self, setting: str, seed: int, unlike: Sequence[str] = ()) -> Problem:
        """A fair question, and if possible one whose tag is not in `unlike`."""
        why = ""
        for count in range(_MOST_DRAWS):
            try:
                problem = self._made(setting, derive(seed, self.key, setting, count) % 10**9)
                if count >= _PATIENCE or problem.tag not in unlike:
                    _check_it_is_fair(problem.exercise)
                    return problem
            except (_Unfit, ArithmeticError) as unfit:  # a rare 0 must not stop a student
                why = str(unfit)
        raise FlipkitError(
            f"“{self.title}” finds no fair question: {why}. Change that, or give it other numbers."
        )

    def again(self, setting: str, seed: int) -> Problem | None:
        """The question that had this seed, unless the drill has changed too much to make it."""
        with suppress(Exception):
            return self._made(setting, seed) if setting in self.settings else None
        return None

    def _made(self, setting: str, seed: int) -> Problem:
        numbers = self._numbers(setting, seed)
        if self.only_if and not drafts.filled(self.only_if, numbers):
            raise _Unfit("its only_if is never true")

        def fill(part: Any) -> Any:
            return drafts.filled(words(part) if isinstance(part, str) else part, numbers)

        answer = fill(self.answer)
        is_choice = self.options or str(answer).lower() in ("yes", "no", "true", "false")
        marked: dict[str, Any]
        if is_choice:
            marked = self._as_a_choice(answer, fill, seed)
            numbers.known["answer"] = marked["options"][marked["answer"]]
        else:
            numbers.known["answer"] = drafts.number_from(answer)
            marked = drafts.numbers_from(answer, self._mistakes(fill))
            marked |= {"asks": fill(self.asks or self.unit), "within": fill(self.within)}
            marked["rounded"] = fill(self.rounded)
        steps = [step for step in map(fill, self.worked) if step]
        told = {"prompt": fill(self.prompt), "hint": fill(self.hint), "worked": " ".join(steps)}
        exercise = (ChoiceExercise if is_choice else NumberExercise)(
            key=self.key, title=self.title, level="core", **told, **marked
        )
        return Problem(self, setting, seed, numbers, exercise, steps)

    def _numbers(self, setting: str, seed: int) -> Drawn:
        own = self.settings[setting]
        own = {"story": own} if isinstance(own, str) else own
        if callable(self.numbers):
            drawn = self.numbers(stream(seed))
            return Drawn(own, seed, {k: v for k, v in drawn.items() if k not in own})
        return Drawn({**self.numbers, **own}, seed, {})

    def _mistakes(self, fill: Callable[[Any], Any]) -> list[Mistake]:
        """One that works out as None can't be made with these numbers."""
        made = (replace(m, answer=fill(m.answer)) for m in drafts.mistakes_from(self.mistakes))
        return [replace(each, hint=fill(each.hint)) for each in made if each.answer is not None]

    def _as_a_choice(self, answer: Any, fill: Callable[[Any], Any], seed: int) -> dict[str, Any]:
        options = fill(self.options)
        listed = options.values() if isinstance(options, Mapping) else options
        if len(set(map(drafts.words_of, listed))) < len(options):
            raise _Unfit("two options are the same")
        by_id = drafts.options_from(options)
        mistakes = [
            replace(each, answer=drafts.words_of(by_id.get(each.answer, each.answer)))
            for each in reversed(self._mistakes(fill))  # of two for one option, the first counts
        ]
        marked = drafts.choices_from(answer, by_id, mistakes)
        # The right option varies, and its hint is only for when it is wrong.
        marked["mistakes"] = [m for m in marked["mistakes"] if m.answer != marked["answer"]]
        if isinstance(self.answer, str) and "{" not in self.answer:  # or its place would tell
            order = stream(seed, "order").sample(list(marked["options"]), len(marked["options"]))
            marked["options"] = {id_: marked["options"][id_] for id_ in order}
        return marked


def is_elsewhere(setting: str) -> bool:
    """Whether a setting, by its name, is outside coins and cards."""
    return not re.search(r"(?i)\b(coin|card|flip)", setting)


def _check_it_is_fair(asked: NumberExercise | ChoiceExercise) -> None:
    """No mistake may pass for the key or for another mistake, even once it has been rounded."""
    if isinstance(asked, ChoiceExercise):
        return
    for mistake in asked.mistakes:
        value = computed(mistake.answer)
        others = replace(asked, mistakes=[m for m in asked.mistakes if m is not mistake])
        texts = {typed(asked, value), _roughly(value)} if _is_near_any(value, others) else ()
        if not _knows(asked, typed(asked, value)) or any(_knows(others, text) for text in texts):
            raise _Unfit(f"the mistake “{mistake.name}” reads as the key, or as another mistake")


def _is_near_any(value: Number, asked: NumberExercise) -> bool:
    """Marking is slow, and numbers that are far apart can't be taken for each other."""
    known = [asked.value, *asked.rounded, *(computed(each.answer) for each in asked.mistakes)]
    slack = 0.2 * abs(float(value)) + (asked.within or 0)
    return any(abs(float(value) - float(each)) <= slack for each in known)


def _knows(asked: NumberExercise, text: str) -> bool:
    """Whether this is taken for the key or for a known mistake."""
    try:
        verdict = asked.judge(text)
    except FlipkitError:  # the student would be asked what they meant
        return False
    return verdict.right or bool(verdict.mistake)


def _roughly(value: Number) -> str:
    """To two figures, which is the roughest that is marked right."""
    decimals = max(0, 1 - floor(log10(abs(float(value))))) if value % 1 else 0
    return number(value, decimals).replace(",", "")


@dataclass(frozen=True, kw_only=True)
class Practice(Step):
    """It is no task, so nothing waits for it, and a lesson is finished without it."""

    verb = "practice"
    is_task = False

    drills: Callable[[], Sequence[Drill]]
    """They may be in a file, which is read only when they are wanted."""

    def cell(self, solved: bool = False) -> str:
        return "lesson.practice()"

    def samples(self) -> str:
        """For its teacher: a question of each drill, with the worked answer, as Markdown."""
        return "\n\n".join(map(_sample, self.drills()))


def _sample(drill: Drill) -> str:
    asked = drill.draw(next(iter(drill.settings)), 0).exercise
    settings = f" Set in: {', '.join(drill.settings)}." if any(drill.settings) else ""
    options = " / ".join(getattr(asked, "options", {}).values())
    question = f"{words(asked.prompt)}\n\n{options}".strip()
    quoted = "\n".join(f"> {line}".rstrip() for line in question.splitlines())
    return f"**{drill.title}.**{settings}\n\n{quoted}\n\n{words(asked.worked)}"


def drills_in(lesson: Entry) -> Sequence[Drill]:
    """Those in a lesson's practice.py, which other lessons can use without running its master."""
    if not lesson.file("practice.py"):
        return ()
    drills = getattr(import_module(f"{package_of(lesson)}.practice"), "DRILLS", ())
    return checked(drills, f"{lesson.name}/practice.py needs DRILLS = [Drill(…), Drill(…)].")


def checked(drills: Any, fix: str) -> Sequence[Drill]:
    if not (drills and isinstance(drills, Sequence) and all(isinstance(d, Drill) for d in drills)):
        raise FlipkitError(fix)
    keys = [each.key for each in drills]
    for key in (key for key in keys if keys.count(key) > 1):
        raise FlipkitError(f"two drills have the key {key!r}. Give each a key of its own.")
    return drills
