"""The content of a lesson's worksheet, which needs no computer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from flipkit.course.exercises import ChoiceExercise, NumberExercise
from flipkit.course.filling import FillExercise
from flipkit.course.prose import Text, words
from flipkit.course.steps import Prediction, Step, Writing


@dataclass(frozen=True)
class Question:
    """With options to tick, ruled lines to write on, or a box as high as those lines to draw in."""

    text: Text
    answer: Text = ""
    lines: int = 2
    options: Sequence[str] = ()
    box: bool = False


@dataclass(frozen=True)
class DiagramQuestion(Question):
    """With a diagram, as HTML: `blank` for the worksheet, and `solved` for its key."""

    blank: str = ""
    solved: str = ""


@dataclass(frozen=True)
class Table:
    """An empty string is a cell to fill in. The first cell of a row is its heading."""

    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    is_rubric: bool = False


@dataclass(frozen=True)
class Use:
    """The question of one of the lesson's predictions, exercises or writing steps."""

    key: str
    lines: int = 1


Block = str | Question | Table
ON_PAPER = (Prediction, ChoiceExercise, NumberExercise, FillExercise, Writing)


def resolve(part: Text | Question | Table) -> Block:
    if isinstance(part, Question):
        return replace(part, text=words(part.text), answer=words(part.answer))
    return part if isinstance(part, Table) else words(part)


def questions_of(step: Step, lines: int) -> list[Question]:
    match step:
        case Prediction():
            lines = 0 if step.options else lines
            return [Question(step.prompt, step.truth, lines, list(step.options.values()))]
        case ChoiceExercise():
            return [
                Question(step.prompt, step.worked or step.key_text, 0, list(step.options.values()))
            ]
        case NumberExercise():
            return [Question(step.prompt, step.worked or step.key_text, lines)]
        case FillExercise():
            answer = f"{step.key_text}. {words(step.worked)}"
            drawings = step.drawing(), step.drawing(solved=True)
            return [DiagramQuestion(step.prompt, answer, 0, (), False, *drawings)]
        case Writing():
            return [Question(text, good, max(lines, 2)) for text, good in step.questions]
    raise ValueError(f"{step.key!r} needs a computer, so it can't go on a worksheet.")
