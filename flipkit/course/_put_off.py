"""Students' cells and rough work may be slow, so only what a later cell needs of them is run."""

import ast
from collections.abc import Iterator
from types import CodeType

from flipkit.course.needs import names_made, names_read, needed


class PutOff:
    """Every lesson that opens comes through here, so the quick tests are made first."""

    def __init__(self, names: dict[str, object]) -> None:
        self._names = names
        self._waiting: dict[ast.stmt, tuple[str, set[str]]] = {}
        """Each statement's file, and the names that it may make."""

    def add(self, code: str, file: str) -> list[ast.stmt]:
        """Gives its imports."""
        try:
            statements = ast.parse(code).body
        except SyntaxError:  # it may have a gap to fill, or a mistake to find
            return []
        imports: list[ast.stmt] = [
            each for each in statements if isinstance(each, ast.Import | ast.ImportFrom)
        ]
        for each in statements:
            made = set(_bound_by(each))
            if each not in imports or not made <= self._names.keys():
                self._waiting[each] = file, made
        return imports

    def run(self, code: str, file: str) -> None:
        compiled = compile(code, file, "exec")
        shared = {name for _, made in self._waiting.values() for name in made}
        shared &= set(_names_in(compiled))
        if shared and shared & (read := names_read(code)):
            for each in needed(list(self._waiting), read):
                at, _ = self._waiting.pop(each)
                exec(compile(ast.Module([each], []), at, "exec"), self._names)
        exec(compiled, self._names)
        if shared and (remade := names_made(code)):
            self._waiting = {s: it for s, it in self._waiting.items() if not remade & it[1]}


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _bound_by(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            yield name
        case ast.alias(name, alias):
            yield alias or name.partition(".")[0]
        case ast.Expr() | ast.Call() | ast.ListComp() | ast.DictComp() | ast.GeneratorExp():
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _bound_by(child)
