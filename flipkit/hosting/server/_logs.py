"""The teacher's terminal shows faults, and nothing of the comings and goings of pages."""

import logging

from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClosedError


def keep_to_faults(voila_log: logging.Logger) -> None:
    logging.getLogger("tornado").setLevel(logging.ERROR)
    others = ("asyncio", "tornado.application", "tornado.general")
    for log in (voila_log, *map(logging.getLogger, others)):
        log.addFilter(_is_a_fault)


def _is_a_fault(record: logging.LogRecord) -> bool:
    """A browser may leave while it is being answered."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, StreamClosedError | WebSocketClosedError)
