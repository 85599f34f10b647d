"""Stops a student's code that never ends. A browser has no timer to do it, so lines are counted."""

import dis
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, TypeVar

_T = TypeVar("_T")
_ASK_EVERY = 32  # lines
_LAST_LINES = 20_000  # that are watched to find which loop is going round
_spins: dict[int, tuple[CodeType, bool]] = {}  # by id, since code is slow to hash


class Endless(BaseException):
    """Not an Exception, so that it gets past the code's own `except Exception`."""

    place: tuple[str, int] = ("", 0)
    """The file, and the line of the loop."""
    _if_caught: Callable[[], None] | None = None

    def __del__(self) -> None:
        if self._if_caught:
            self._if_caught()


def watched(
    call: Callable[[], _T],
    is_theirs: Callable[[FrameType], bool],
    is_too_long: Callable[[int, int], bool],
    message: str,
) -> _T:
    """`is_too_long` is given how many of their lines have run, and how many calls of others'."""
    lines = calls = 0
    last: dict[FrameType, set[int]] | None = None
    stop_at, is_running, place = 0, True, ("", 0)

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines, last, stop_at
        lines += 1
        if last is not None:
            if event in ("line", "opcode") and frame.f_lineno:
                last.setdefault(frame, set()).add(frame.f_lineno)
                if lines >= stop_at:
                    raise stop(frame)
        elif not lines % _ASK_EVERY and is_too_long(lines, calls):
            # Where lines are few, each is slow, and so fewer are waited for.
            last, stop_at = {}, lines + min(_LAST_LINES, lines // 16)
        return count

    def enter(frame: FrameType, event: str, _: object) -> Any:
        nonlocal calls
        if not is_theirs(frame):
            calls += 1
            return None
        frame.f_trace = count  # or else Python 3.12 ignores the next line
        if _may_spin(frame.f_code):
            frame.f_trace_opcodes = True
        return count

    def stop(frame: FrameType) -> Endless:
        nonlocal place
        assert last is not None
        stack = [frame]
        while stack[-1].f_back:
            stack.append(stack[-1].f_back)
        # Of those that are still moving, the outermost holds the loop, whose first line is its own.
        looping = [each for each in stack if each in last][-1]
        place = place if place[1] else (looping.f_code.co_filename, min(last[looping]))

        def watch_again() -> None:  # Python stops watching once this raises, and `except:` goes on
            if is_running:
                sys.settrace(enter)
                frame.f_trace = count

        endless = Endless(message)
        endless.place, endless._if_caught = place, watch_again
        return endless

    watcher = sys.gettrace()
    sys.settrace(enter)
    try:
        return call()
    finally:
        is_running = False
        sys.settrace(watcher)


def _may_spin(code: CodeType) -> bool:
    """Whether it has a loop so small that it never reaches a new line."""
    if id(code) not in _spins:
        jumps = (step for step in dis.get_instructions(code) if "BACKWARD" in step.opname)
        _spins[id(code)] = code, any(step.argval == step.offset for step in jumps)
    return _spins[id(code)][1]
