"""`python -m flipkit.course [NUMBER...]` builds lessons from their sources."""

import sys

from flipkit.course._build import built_files
from flipkit.course.loading import load
from flipkit.course.outline import survey
from flipkit.errors import FlipkitError
from flipkit.files import write_bytes

lessons, problems = survey()
for number in [int(w) if w.isdecimal() else w for w in sys.argv[1:]] or [e.number for e in lessons]:
    try:
        script = load(number)
        script.entry.picture()  # a mistake in it is better heard of here than on the course page
        for path, text in built_files(script).items():
            write_bytes(path, text.encode("utf-8"))
            print(path)
    except FlipkitError as problem:
        problems.append(str(problem))
sys.exit("\n".join(dict.fromkeys(problems)) or None)
