"""Takes out of a lesson's source all that only a teacher reads.

What a lesson needs to mark itself must stay: the right answers to its exercises, and the
replies that it gives.
"""

import ast
import symtable

from flipkit.course import load
from flipkit.course.exercises import CodeExercise
from flipkit.course.outline import Entry

_BLANK = ast.Constant("")


def without_answers(lesson: Entry) -> str:
    tree = ast.parse((lesson.folder / "lesson.py").read_text(encoding="utf-8"))
    tree.body = [line for line in tree.body if _called(getattr(line, "value", None)) != "guide"]
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            _blank_answers(node)
    for exercise in load(lesson.number).all(CodeExercise):
        _replace_solution(tree, exercise)
    return ast.unparse(tree) + "\n"


def _called(node: ast.AST | None) -> str:
    """The name of the `lesson` method that this calls, or "Question"."""
    match node:
        case ast.Call(ast.Attribute(ast.Name("lesson"), name) | ast.Name("Question" as name)):
            return name
    return ""


def _blank_answers(call: ast.Call) -> None:
    name = _called(call)
    secret = {"predict": "truth", "explore": "notice", "Question": "answer"}.get(name, "")
    for keyword in call.keywords:
        if keyword.arg == secret:
            keyword.value = _BLANK
    if name == "Question" and len(call.args) > 1:
        call.args[1] = _BLANK
    if name in ("write", "exit_ticket"):
        for pair in call.args:
            if isinstance(pair, ast.Tuple):
                pair.elts[1] = _BLANK


def _replace_solution(tree: ast.Module, exercise: CodeExercise) -> None:
    """The student's stub takes its place, unless the lesson itself calls the solution."""
    name = exercise.solution.__name__
    if _uses(symtable.symtable(ast.unparse(tree), "lesson", "exec"), name):
        return
    (stub,) = ast.parse(exercise.function(solved=False)).body
    assert isinstance(stub, ast.FunctionDef)
    for line in tree.body:
        if isinstance(line, ast.FunctionDef) and line.name == name:
            line.body = stub.body


def _uses(scope: symtable.SymbolTable, name: str) -> bool:
    """Whether anything reads this global. A local variable of the same name doesn't count."""
    here = (symbol for symbol in scope.get_symbols() if symbol.get_name() == name)
    is_read = any(symbol.is_global() and symbol.is_referenced() for symbol in here)
    return is_read or any(_uses(inner, name) for inner in scope.get_children())
