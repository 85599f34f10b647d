"""What a student's cell is given from the teacher's cells: all that it needs, and no answer."""

import ast
import builtins
import io
import re
import tokenize
from collections.abc import Iterator, Sequence
from contextlib import suppress

from flipkit.course.needs import names_made, names_read, source_needed
from flipkit.course.script import Script
from flipkit.errors import FlipkitError

_IN_ANY_NOTEBOOK = {*dir(builtins), "display", "get_ipython", "In", "Out"}
_ASKING = {"predict", "number", "choice", "code", "write"}
_FOR_MASTERS = {*_ASKING, "text", "reveal", "explore", "exit_ticket", "guide", "worksheet"}
_SAME_VALUE = {"float", "int", "str", "round", "Fraction", "percent", "number", "one_in"}
_FUNCTION = re.compile(r"\b(def|lambda)\b")
_TELLING_NAME = re.compile(r"(?i)answer|solution")


class Supplier:
    """Each method is given the `place` of a student's cell, and the names `known` before it."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._answers = _answers_in(script.teachers_code)

    def needs(self, place: str, wanted: set[str], known: set[str]) -> str:
        """The cells above come first, as they do when the master is run."""
        code = self._script.teachers_code
        above = self._script.code_above.get(place, len(code))
        return _without_comments(source_needed([*code[above:], *code[:above]], wanted, known))

    def tools(self, place: str, solution: str, told: str, known: set[str]) -> set[str]:
        """What a solution uses. A helper function is part of it, unless students are `told`."""
        mentioned = set(re.findall(r"\w+", told))
        returns = (n.value for n in ast.walk(ast.parse(solution)) if isinstance(n, ast.Return))
        results = {name for value in returns if value for name in _standing_for(value)}

        def is_given(name: str) -> bool:
            needs = self.needs(place, {name}, known)
            if all(map(_is_an_import, ast.parse(needs).body)):
                return True
            is_part = name in results or _TELLING_NAME.search(name) or _FUNCTION.search(needs)
            return not self._secret_in(needs) and (name in mentioned or not is_part)

        return set(filter(is_given, names_read(solution)))

    def check(self, place: str, wanted: set[str], known: set[str]) -> None:
        for name in sorted(wanted):
            if secret := self._secret_in(self.needs(place, {name}, known)):
                why = "is an answer" if secret == name else f"would bring `{secret}` with it"
                raise FlipkitError(
                    f"students get this cell, and it uses `{name}`, which {why}. Take it out, "
                    f"or give `{name}` a value of its own in a cell for students, above this one."
                )

    def _secret_in(self, code: str) -> str:
        is_masters = "lesson" in names_read(code) or makes_a_step(code)
        secrets = (names_made(code) & self._answers) | ({"lesson"} if is_masters else set())
        return min(secrets, default="")


def _is_an_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def names_wanted(code: str) -> set[str]:
    """Those that must be there before it runs, as `n` must for `n = n + 1`."""
    wanted, made = names_read(code) - names_made(code), set[str]()
    for statement in ast.parse(code).body:
        line = ast.unparse(statement)
        if isinstance(statement, ast.Assign | ast.Expr):
            wanted |= names_read(line) - made
        elif isinstance(statement, ast.AugAssign):
            wanted |= names_made(line) - made
        made |= names_made(line)
    return wanted


def check_defined(code: str, known: set[str], later: set[str]) -> None:
    """A function may use a name that a `later` cell makes."""
    tree = ast.parse(code)
    in_functions = {
        name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names
    }
    at_once = [s for s in tree.body if not isinstance(s, ast.FunctionDef | ast.ClassDef)]
    in_functions |= later - names_read(ast.unparse(ast.Module(at_once, [])))
    for name in sorted(names_read(code) - known - in_functions - _IN_ANY_NOTEBOOK):
        if name.strip("_") and not name.startswith("__"):  # ___ is a gap to fill
            raise FlipkitError(
                f"students get this cell, but nothing that they get before it defines `{name}`. "
                "Check its spelling, or define or import it above. If the error is meant, give "
                "the cell the tag raises-exception."
            )


def makes_a_step(code: str) -> bool:
    """Whether it calls what only a master has. A student's `lesson.write("key")` doesn't."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(ast.Name("Master" | "Drill")):
                return True
            case ast.Call(ast.Attribute(ast.Name("lesson"), verb), args) if verb in _FOR_MASTERS:
                is_students = verb in ("predict", "write", "reveal", "exit_ticket", "explore")
                if not is_students or (verb != "explore" and _answer_of(node)) or _is_prose(args):
                    return True
    return False


def _is_prose(args: list[ast.expr]) -> bool:
    return bool(args) and " " in ast.unparse(args[0])


def _answer_of(call: ast.Call) -> list[ast.expr]:
    return [*call.args[1:2], *(k.value for k in call.keywords if k.arg in ("answer", "worked"))]


def _answers_in(cells: Sequence[str]) -> set[str]:
    """The names that stand for a step's answer."""
    nodes: list[ast.AST] = []
    for cell in cells:
        with suppress(SyntaxError):
            nodes += ast.walk(ast.parse(cell))
    answers = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(_, verb)) if verb in _ASKING:
                for answer in _answer_of(node):
                    answers |= {*_standing_for(answer)}
                    answers |= set(filter(_TELLING_NAME.search, names_read(ast.unparse(answer))))
    for node in reversed(nodes):
        match node:
            case ast.Assign([ast.Name(name)], value) if name in answers:
                answers |= {*_standing_for(value)}
    return answers


def _standing_for(value: ast.expr) -> Iterator[str]:
    """`chance` in `float(chance)`, but not `DIE` in `DIE[3]`, which is only worked from."""
    match value:
        case ast.Name(name) | ast.Call(ast.Name(name), [], []):
            yield name
        case ast.Call(ast.Name(name), [inner]) if name in _SAME_VALUE:
            yield from _standing_for(inner)
        case ast.Call(ast.Name("round" | "percent"), [inner, _]) | ast.Lambda(_, inner):
            yield from _standing_for(inner)


def _without_comments(code: str) -> str:
    """They were written for the teacher."""
    lines: list[str | None] = [*code.split("\n")]
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT:
            lines[token.start[0] - 1] = token.line[: token.start[1]].rstrip() or None
    return "\n".join(line for line in lines if line is not None)
