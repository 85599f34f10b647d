"""`python -m flipkit.course [NUMBER...]` builds lessons from their sources."""

import sys

from flipkit.course._build import built_files
from flipkit.course.loading import load, written
from flipkit.files import write_bytes

for number in [int(word) for word in sys.argv[1:]] or [lesson.number for lesson in written()]:
    for path, text in built_files(load(number)).items():
        write_bytes(path, text.encode("utf-8"))
        print(path)
