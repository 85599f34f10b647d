"""Runs as a student when they sign in: gives them the notebooks, and starts their server."""

import os
import sys
from pathlib import Path

from flipkit.course.copying import copy_lessons, hand_out

os.chdir(Path.home())
notebooks = Path("flipkit-lessons")
if published := os.environ.get("FLIPKIT_LESSONS"):
    hand_out(Path(published), notebooks, record=Path(".flipkit-handed-out"))
copy_lessons(notebooks)  # this adds what is missing, and replaces nothing

settings = Path(__file__).with_name("jupyter_server_config.py")
server = [sys.executable, "-P", "-m", "jupyterhub.singleuser", f"--config={settings}"]
os.execv(sys.executable, [*server, *sys.argv[1:]])
