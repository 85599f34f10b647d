"""The kinds of step that a lesson is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from flipkit.course._asking import Amount
from flipkit.course.dials import Dial, Slider, position_of
from flipkit.course.prose import Text, words
from flipkit.errors import FlipkitError


@dataclass(frozen=True)
class Mistake:
    """A usual wrong answer, the misconception behind it, and a hint aimed at that."""

    answer: Any
    """A number (or a function that computes it), an option's id, or a wrong function."""
    name: str
    hint: Text
    id: str = ""
    """By default, its name. Mistakes that share one count as one, and a `Miss` names it."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or self.name)


@dataclass(frozen=True)
class Cell:
    """A plain notebook cell, of Markdown or of code."""

    kind: str
    source: Text
    notebook_only: bool = False
    place: str = ""
    may_raise: bool = False
    """Its error is part of the lesson."""


@dataclass(frozen=True, kw_only=True)
class Step:
    """A part of a lesson that is shown by a widget."""

    verb: ClassVar[str]
    """The method of `Lesson` that shows it."""
    is_task: ClassVar[bool] = True

    key: str
    title: str = ""
    prompt: Text = ""
    after: tuple[str, ...] = ()
    """It stays shut, and none of it reaches the page, until these steps are done."""
    notebook_only: bool = False
    place: str = ""
    """Its cell in the master, for messages."""
    variant: Callable[[int], Any] | None = None
    """Makes it afresh with the numbers that a seed draws. Without one, it has those of seed 0."""

    def for_seed(self, seed: int) -> Self:
        return self.variant(seed) if self.variant else self

    def cell(self, solved: bool = False) -> str:
        return f'lesson.{self.verb}("{self.key}")'


@dataclass(frozen=True, kw_only=True)
class Prediction(Step):
    verb = "predict"

    options: Mapping[str, str] = field(default_factory=dict)
    """The words of each, by the id that is saved, pooled and replied to."""
    slider: Slider | None = None
    unit: str = ""
    reveal: Callable[[Any], Any] | Mapping[str, Text] | Text
    truth: Text

    def read(self, given: object) -> str | int | float:
        """What the student committed to, once it is known to be a possible answer."""
        if self.options:
            if not isinstance(given, str) or given not in self.options:
                raise FlipkitError("Choose one of the answers first.")
            return given
        if self.slider and given in ("", None):
            raise FlipkitError("Move the slider to your guess first, or tap it where it is.")
        value = Amount(self.unit).read(str(given), words(self.prompt)).value
        if abs(value) > 10**15:
            raise FlipkitError("That number is too big. Try a smaller one.")
        guess = int(value) if value.denominator == 1 else float(value)
        if self.slider:
            position_of(self.slider, guess)
        return guess

    def echo(self, given: str) -> str:
        return Amount(self.unit).echo(given, words(self.prompt))

    def reply_to(self, guess: Any) -> Any:
        if isinstance(self.reveal, Mapping):
            return self.reveal[guess]
        return self.reveal(guess) if callable(self.reveal) else self.reveal  # type: ignore[call-arg]


@dataclass(frozen=True, kw_only=True)
class Reveal(Step):
    verb = "reveal"
    is_task = False

    content: Callable[[Mapping[str, Any]], Any] | str


@dataclass(frozen=True, kw_only=True)
class Explore(Step):
    verb = "explore"

    widget: Any = None
    """An ipywidget, or what makes one, or "file:Class" in the lesson's folder."""
    dials: Mapping[str, Dial] = field(default_factory=dict)
    show: Callable[..., Any] | None = None
    source: str = ""
    is_tweak: bool = False
    notice: Text = ""
    """For the guide: what students should see."""

    def cell(self, solved: bool = False) -> str:
        return self.source or super().cell()


@dataclass(frozen=True, kw_only=True)
class Writing(Step):
    verb = "write"

    questions: Sequence[tuple[Text, Text]]
    """Each question, with what a good answer says."""

    def cell(self, solved: bool = False) -> str:
        return "lesson.exit_ticket()" if self.key == "exit" else super().cell()


@dataclass(frozen=True, kw_only=True)
class Share(Step):
    verb = "share"
    is_task = False

    def cell(self, solved: bool = False) -> str:
        return "lesson.share()"
