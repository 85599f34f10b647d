"""What a kernel knows about the server that it runs on, and how others can reach it."""

import os
from typing import Any
from urllib.parse import urlencode

from flipkit.classroom.rooms import Room, has_sqlite
from flipkit_widgets.kit.audience import audience

VISITOR = "FLIPKIT_VISITOR"
"""Set by `flipkit play --lan`: where this kernel's page was opened from."""


def reach() -> str:
    """Who can join a room here: a "lan", a "hub", "this computer", or "nobody"."""
    kind = audience()["kind"]
    if not has_sqlite() or kind == "binder":  # there, each student is alone
        return "nobody"
    if kind == "lan":
        return "lan"
    if os.environ.get("JUPYTERHUB_USER") and os.environ.get("FLIPKIT_DATA"):
        return "hub"
    return "this computer"


def visitor() -> str:
    """Whose wrong codes these are. A student can't change it by reloading."""
    return os.environ.get(VISITOR) or os.environ.get("JUPYTERHUB_USER") or "this computer"


def invitation(room: Room, page: object) -> dict[str, Any]:
    """How to join. `page` is the address of the class page, as this browser has it."""
    address = _for_others(str(page)[:500])
    return {"code": room.code, "address": address, **qr_code(page, join=room.invite)}


def qr_code(page: object, **query: str) -> dict[str, str]:
    """A link to the class page for another device, and its picture."""
    import segno

    address = _for_others(str(page)[:500])
    link = f"{address}{'&' if '?' in address else '?'}{urlencode(query)}"
    qr = segno.make_qr(link, error="l").svg_data_uri(border=3, light="#fff", omitsize=True)
    return {"link": link, "qr": qr, "reach": reach()}


def _for_others(page: str) -> str:
    """The class page, by way of the server's entrance."""
    match audience():
        case {"kind": "lan", "entrance": entrance}:
            return entrance  # it leads to the class page, and is short enough to type
        case {"kind": "hub", "entrance": entrance}:
            # An address under /user/NAME/ opens for that user alone.
            return page.replace(os.environ["JUPYTERHUB_SERVICE_PREFIX"], entrance, 1)
    return page
