"""Which earlier statements a piece of code needs in order to run. Nothing is run to find out."""

import ast
import symtable
from collections.abc import Iterable, Sequence, Set
from contextlib import suppress
from copy import copy
from functools import lru_cache
from itertools import groupby

_IMPORTS = ast.Import | ast.ImportFrom
_CHANGERS = {"add", "append", "extend", "insert", "pop", "remove", "reverse", "sort", "update"}


def needed(
    earlier: Sequence[ast.stmt], wanted: set[str], known: Set[str] = frozenset()
) -> list[ast.stmt]:
    """Those that make or change a wanted name, and those that they need in turn, in order."""
    found = []
    for statement in reversed(earlier):
        made, changed = _names_set(statement)
        if (wanted - known) & (made | changed):
            found.append(statement)
            is_settled = not isinstance(statement, ast.If | ast.For | ast.While | ast.Try)
            wanted = (wanted - made if is_settled else wanted) | changed
            wanted |= names_read(ast.unparse(statement))
    return found[::-1]


def names_read(code: str) -> set[str]:
    """The globals that it reads. A local variable of the same name doesn't count."""

    def within(scope: symtable.SymbolTable) -> Iterable[str]:
        yield from (
            s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()
        )
        for inner in scope.get_children():
            yield from within(inner)

    return set(within(symtable.symtable(code, "cell", "exec")))


def names_made(code: str) -> set[str]:
    symbols = symtable.symtable(code, "cell", "exec").get_symbols()
    return {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}


def source_needed(cells: Sequence[str], wanted: set[str], known: Set[str] = frozenset()) -> str:
    """The same from cells of code, as it was written, and importing no more than is wanted."""
    written: dict[ast.stmt, str] = {}
    for place, cell in enumerate(cells):
        written |= _statements_in(cell, repeat=cells[:place].count(cell))
    found = needed(list(written), wanted, known)
    imports = sorted(
        {written[each] for each in found if isinstance(each, _IMPORTS)}, key=_import_order
    )
    rest = [written[each] for each in found if not isinstance(each, _IMPORTS)]
    return "\n\n".join(filter(None, ["\n".join(_joined(imports)), *rest]))


@lru_cache(maxsize=256)  # building a notebook asks for every cell, once for each of its own
def _statements_in(cell: str, repeat: int) -> dict[ast.stmt, str]:
    """A cell that is there twice does its work twice, so each `repeat` has its own statements."""
    written: dict[ast.stmt, str] = {}
    with suppress(SyntaxError):
        for statement in ast.parse(cell).body:
            written |= _as_written(cell.split("\n"), statement)
    return written


def _as_written(lines: list[str], statement: ast.stmt) -> dict[ast.stmt, str]:
    if isinstance(statement, _IMPORTS):
        singles = [copy(statement) for _ in statement.names]
        for single, name in zip(singles, statement.names, strict=True):
            single.names = [name]
        return {single: ast.unparse(single) for single in singles}
    first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", ())])
    return {statement: "\n".join(lines[first - 1 : statement.end_lineno])}


def _import_order(line: str) -> tuple[bool, bool, str]:
    return line.split()[1].startswith("flipkit"), line.startswith("from"), line


def _joined(imports: list[str]) -> Iterable[str]:
    """Those from one module go on one line."""
    for start, lines in groupby(imports, lambda line: line.partition(" import ")[0]):
        names = ", ".join(line.partition(" import ")[2] for line in lines)
        yield f"{start} import {names}" if start.startswith("from") else start


@lru_cache(maxsize=1024)
def _names_set(statement: ast.stmt) -> tuple[set[str], set[str]]:
    """The names that it binds, and those whose values it may change, as `seen.append(1)` does."""
    made, changed = names_made(ast.unparse(statement)), set()
    for node in (
        () if isinstance(statement, ast.FunctionDef | ast.ClassDef) else ast.walk(statement)
    ):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))) if method in _CHANGERS:
                changed.add(name)
            case ast.Subscript(ast.Name(name), _, ast.Store()) | ast.AugAssign(ast.Name(name)):
                changed.add(name)
    return made, changed
