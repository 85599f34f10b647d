"""Takes out of a master all that only a teacher reads.

What a lesson needs to mark itself must stay: the right answers to its exercises, and the
replies that it gives.
"""

import ast
import re
from contextlib import suppress
from dataclasses import replace

from flipkit.course.cells import Source, read_cells, to_text
from flipkit.course.exercises import CodeExercise
from flipkit.course.loading import load
from flipkit.course.needs import names_made, names_read
from flipkit.course.outline import Entry

_BLANK = ast.Constant("")


def without_answers(lesson: Entry) -> str:
    cells = read_cells(lesson.folder / "lesson.py")
    cells = [cell for cell in cells if cell.kind == "code" or cell.is_for_students]
    kept = "\n".join(cell.text for cell in cells if cell.kind == "code" and not cell.is_scratch)
    if not _made_by_rough_work(cells) & set(re.findall(r"\w+", kept)):
        cells = [cell for cell in cells if not cell.is_scratch]
    trees = {
        place: ast.parse(cell.python)
        for place, cell in enumerate(cells)
        if not cell.is_for_students and not cell.is_scratch
    }
    lines = [line for tree in trees.values() for line in tree.body]
    as_written = {}  # the comments in a solution that stays say what its stub is
    for exercise in load(lesson.number).all(CodeExercise):
        if not _replace_solution(lines, exercise):
            as_written[exercise.solution.__name__] = exercise.written
    for place, tree in trees.items():
        tree.body = [line for line in tree.body if _called(line) != "guide"]
        for node in ast.walk(tree):
            if isinstance(node, ast.Call):
                _blank_answers(node)
        text = "\n".join(_text_of(line, as_written) for line in tree.body)
        cells[place] = replace(cells[place], text=text)
    return to_text(cells)


def _text_of(line: ast.stmt, as_written: dict[str, str]) -> str:
    if isinstance(line, ast.FunctionDef) and line.name in as_written:
        decorators = [f"@{ast.unparse(each)}" for each in line.decorator_list]
        return "\n".join([*decorators, as_written[line.name]])
    return ast.unparse(line)


def _made_by_rough_work(cells: list[Source]) -> set[str]:
    made: set[str] = set()
    for cell in cells:
        with suppress(SyntaxError):
            made |= names_made(cell.python) if cell.is_scratch else set()
    return made


def _called(node: ast.AST) -> str:
    """The name of the `lesson` method that this calls, or "Question"."""
    match node.value if isinstance(node, ast.Expr) else node:
        case ast.Call(ast.Attribute(ast.Name("lesson"), name) | ast.Name("Question" as name)):
            return name
    return ""


def _blank_answers(call: ast.Call) -> None:
    name, named = _called(call), {keyword.arg for keyword in call.keywords}
    is_never_shown = "reveal" in named and named & {"options", "slider", "unit"}
    has_secret = name in ("write", "Question") or (name == "predict" and is_never_shown)
    is_unpacked = any(isinstance(each, ast.Starred) for each in call.args[:2])
    if has_secret and len(call.args) > 1 and not is_unpacked:
        call.args[1] = _BLANK
    for keyword in call.keywords:
        if (has_secret and keyword.arg == "answer") or (name, keyword.arg) == ("explore", "notice"):
            keyword.value = _BLANK
    if name in ("write", "exit_ticket"):
        for pair in call.args:
            if isinstance(pair, ast.Tuple):
                pair.elts[1] = _BLANK


def _replace_solution(lines: list[ast.stmt], exercise: CodeExercise) -> bool:
    """Put the student's stub in its place. False if the lesson calls it or marks against it."""
    name = exercise.solution.__name__

    def needs_it(line: ast.stmt) -> bool:
        match line:
            case ast.Expr(ast.Call(keywords=keywords)) if _called(line) == "code":
                if any(keyword.arg == "check" for keyword in keywords):
                    return any(name in names_read(ast.unparse(k.value)) for k in keywords)
        return name in names_read(ast.unparse(line))

    if any(map(needs_it, lines)):
        return False
    (stub,) = ast.parse(exercise.function(solved=False)).body
    assert isinstance(stub, ast.FunctionDef)
    for line in lines:
        if isinstance(line, ast.FunctionDef) and line.name == name:
            line.body = stub.body
    return True
