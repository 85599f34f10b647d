"""The number formats, plurals and axes of the views, run in Node."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

import flipkit_widgets
from flipkit.probability.formats import gap, number, percent
from flipkit.words import count_of

WIDGETS = Path(flipkit_widgets.__file__).parent
RUN = """
import { readFileSync } from "node:fs";
import * as format from "./format.js";
import * as axes from "./axes.js";
const place = (values, places, value) => axes.scale(values, places)(value);
const functions = { ...format, ...axes, place };
const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map(([name, ...args]) => functions[name](...args))));
"""

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")


@pytest.fixture
def in_node(tmp_path):
    """Gives the result of each call, which is a function's name and then its arguments."""
    (tmp_path / "package.json").write_text('{"type": "module"}', encoding="utf-8")
    (tmp_path / "run.js").write_text(RUN, encoding="utf-8")
    for source in (WIDGETS / "kit").rglob("*.js"):
        text = re.sub(r'import ".*\.css";', "", source.read_text(encoding="utf-8"))
        copy = tmp_path / source.relative_to(WIDGETS / "kit")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, encoding="utf-8")

    def run(calls):
        command = ["node", tmp_path / "run.js"]
        ran = subprocess.check_output(command, input=json.dumps(calls), encoding="utf-8")
        return json.loads(ran)

    return run


def test_figures_read_as_a_teacher_would_write_them(in_node):
    written = {
        ("percent", 5 / 16): "31.25%",
        ("percent", 5 / 16, 1): "31.3%",
        ("percent", 0.285, 0): "29%",
        ("percent", 1 / 128): "0.78%",
        ("percent", 0.9996): "99.96%",
        ("percent", 0): "0%",
        ("number", 2.675, 2): "2.68",
        ("number", -0.04, 1): "0.0",
        ("number", 1 / 6): "0.167",
        ("number", 10_000): "10,000",
        ("gap", 3.516, 3.504, 2): "0.02",
        ("countOf", 1, "head"): "1 head",
        ("countOf", 0, "box", "boxes"): "0 boxes",
        ("countOf", 1000, "try", "tries"): "1,000 tries",
    }
    assert dict(zip(written, in_node(list(written)), strict=True)) == written


def test_javascript_and_python_write_every_figure_alike(in_node):
    rng = Random(1)
    values = [
        *(top / bottom for bottom in (1, 3, 16, 40, 128, 200) for top in range(-3, 210)),
        *(rng.uniform(-1, 1) * 10 ** rng.randint(-9, 12) for _ in range(400)),
        *(end + side * 10.0**-power for end, side in ((0, 1), (1, -1)) for power in range(1, 15)),
        999.95, 9.995e-8, 0.1 + 0.2, 1234.5, 62818746821056.46, 7.315e17, -1e15,
    ]  # fmt: skip
    calls = [
        *((name, x, *digits) for name in ("number", "percent") for x in values
          for digits in ([], [0], [1], [2])),
        *(("gap", rng.uniform(0, 2000), rng.uniform(0, 9), rng.randrange(3)) for _ in range(100)),
        *(("countOf", count, "turn") for count in (0, 1, 2, 999, 1000, 1_234_567)),
    ]  # fmt: skip
    python = {"number": number, "percent": percent, "gap": gap, "countOf": count_of}
    both = zip(calls, in_node(calls), strict=True)
    unlike = [(call, text) for call, text in both if text != python[call[0]](*call[1:])]
    assert not unlike, str(unlike[:20])


def test_ticks_are_round_and_scales_are_even(in_node):
    drawn = [
        (("ticks", 0, 1, 3), [0, 0.5, 1]),
        (("ticks", 0, 16, 4), [0, 5, 10, 15]),
        (("ticks", 0.1, 0.7, 7), [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]),
        (("ticks", 3, 4, 8, 0.5), [3, 3.5, 4]),
        (("ticks", 0, 2, 6, 1), [0, 1, 2]),
        (("ticks", 171_500, 179_300, 6), [172_000, 174_000, 176_000, 178_000]),
        (("ticks", 4, 4, 5), [4]),
        (("place", [0, 1], [212, 12], 0.25), 162),
        (("place", [3, 3], [0, 100], 3), 0),
    ]
    assert in_node([call for call, _ in drawn]) == [expected for _, expected in drawn]
