"""How other people reach the server that this kernel runs on. links.js makes links from it."""

import os
from urllib.parse import quote

LINK = "FLIPKIT_LINK"
"""Set by `flipkit play --lan`: the address that lets a device in."""


def audience() -> dict[str, str]:
    """The kind of server, and the `entrance` at which another person's visit starts."""
    if launch := _binder_launch():  # first, since a Binder is a hub too
        return {"kind": "binder", "entrance": launch}
    if link := os.environ.get(LINK):
        return {"kind": "lan", "entrance": link}
    if os.environ.get("JUPYTERHUB_SERVICE_PREFIX"):
        hub = os.environ.get("JUPYTERHUB_BASE_URL", "/")
        return {"kind": "hub", "entrance": f"{hub}hub/user-redirect/"}
    return {"kind": "plain", "entrance": ""}


def _binder_launch() -> str:
    """The persistent request names this very commit, so a seed gives its reader the same flips."""
    request = os.environ.get("BINDER_PERSISTENT_REQUEST") or os.environ.get("BINDER_REQUEST")
    if not request and (repository := os.environ.get("BINDER_REPO_URL")):
        request = f"v2/git/{quote(repository, safe='')}/HEAD"
    host = os.environ.get("BINDER_LAUNCH_HOST") or "https://mybinder.org"
    return f"{host.rstrip('/')}/{request.lstrip('/')}" if request else ""
