"""The oldest supported browsers, iPadOS 16.2 and Chrome 111, as MDN's data describes them."""

from functools import cache
from pathlib import Path

import pytest

from support.installs import need, run
from support.servers import ROOT

_CHECK = Path(__file__).with_name("compat") / "check.js"


def check(*arguments):
    if not (ROOT / "node_modules" / "@mdn").exists():
        pytest.skip("THIS TEST DID NOT RUN: it needs `npm ci`")
    return run(need("node"), _CHECK, *arguments, cwd=ROOT).splitlines()


@cache
def _new_built_ins():
    return check("--built-ins")[0]


def make_old(page):
    """Take from a page every built-in that either of those browsers lacks."""
    # Not in frames: the print preview runs no script, and Chromium crashes if this runs in it.
    page.add_init_script(
        f"""if (window === top) for (const [name, member] of {_new_built_ins()}) {{
          const owner = globalThis[name];
          if (!member) delete globalThis[name];
          else if (name === "Window") delete globalThis[member];
          else if (member.endsWith("_static")) delete owner?.[member.replace("_static", "")];
          else for (const place of [owner, owner?.prototype]) delete place?.[member];
        }}"""
    )
    return page
