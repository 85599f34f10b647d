"""Makes messages in JupyterLite what they are elsewhere: JSON.

Its kernel hands objects straight to JavaScript and back. So a page's null would reach Python
as something other than None, and a None would never reach the page at all.
Leans on Pyodide 314 and jupyterlite-pyodide-kernel 0.8.
"""

from collections.abc import Iterable, Mapping
from importlib import import_module
from numbers import Integral, Real
from typing import Any

_LARGEST_EXACT = 2**53  # a larger int would become a BigInt, which can't be sent


def use_json_messages() -> None:
    null = import_module("pyodide.ffi").jsnull
    comm = import_module("pyodide_kernel.comm").Comm
    if "handle_msg" in vars(comm):
        return  # done already
    publish, handle = comm.publish_msg, comm.handle_msg

    def publish_msg(self: Any, msg_type: str, data: Any = None, *rest: Any, **more: Any) -> None:
        publish(self, msg_type, _as_json(data or {}, null, null), *rest, **more)

    def handle_msg(self: Any, message: dict[str, Any]) -> None:
        handle(self, {**message, "content": _as_json(message["content"], null, None)})

    comm.publish_msg, comm.handle_msg = publish_msg, handle_msg


def _as_json(value: Any, null: object, nothing: object) -> Any:
    """Only the plain types of JSON, with `nothing` for each None or JavaScript `null`."""
    if value is None or value is null:
        return nothing
    if isinstance(value, bool):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Integral) and abs(int(value)) < _LARGEST_EXACT:
        return int(value)
    if isinstance(value, Real):
        return float(value)
    if isinstance(value, Mapping):
        return {str(key): _as_json(each, null, nothing) for key, each in value.items()}
    if isinstance(value, Iterable):
        return [_as_json(each, null, nothing) for each in value]
    raise TypeError(f"{type(value).__name__} can't be sent to the page, as it is not JSON.")
