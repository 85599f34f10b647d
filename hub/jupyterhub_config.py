"""A JupyterHub on which each student lands on the course page. See docs/hub.md."""

import os
import sys
from pathlib import Path

from flipkit.hosting.server.ports import reserve_port

c = get_config()  # noqa: F821 (JupyterHub supplies it)
HERE = Path(__file__).resolve().parent
SHARED = Path(os.environ.get("FLIPKIT_SHARED", "/srv/flipkit"))

# The machine's own accounts sign in, if they are in this group.
c.PAMAuthenticator.allowed_groups = {"flipkit"}

# Put your school's HTTPS proxy in front of this address.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

c.Spawner.cmd = [sys.executable, str(HERE / "start_student.py")]
c.Spawner.default_url = "/voila/render/flipkit-lessons/course.ipynb"
c.Spawner.environment = {
    "FLIPKIT_DATA": str(SHARED / "data"),  # one database, so that a class can pool its results
    "FLIPKIT_CACHE": str(SHARED / "cache"),  # one copy of the solved duel, on disk and in memory
    "FLIPKIT_LESSONS": str(SHARED / "lessons"),  # where teachers publish their own, if they do
    "OPENBLAS_NUM_THREADS": "1",  # the students, and not one student's threads, share the cores
}

# A whole class signs in at the bell.
c.Spawner.http_timeout = c.Spawner.start_timeout = 180
c.Spawner.pre_spawn_hook = lambda spawner: setattr(spawner, "port", reserve_port())
