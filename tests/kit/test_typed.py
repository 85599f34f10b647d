import json
import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

import pytest

from flipkit.typed import Length, Misfit, Whole, from_data, to_data


@dataclass
class Throw:
    call: Literal["H", "T"]
    matches: Annotated[int, range(8)]


@dataclass
class Tally:
    throws: list[Throw] = field(default_factory=list)
    sheet: Annotated[str, re.compile("[HT]*")] = ""
    best: tuple[str, float] | None = None
    cups: dict[str, int] = field(default_factory=dict)
    scores: Annotated[list[Whole], Length(2)] | None = None


def test_a_value_comes_back_from_json_as_it_was():
    tally = Tally([Throw("H", 7)], "HTT", ("Dev", 3.5), {"Dev": 2}, [0, 9])
    assert from_data(Tally, json.loads(json.dumps(to_data(tally)))) == tally


def test_a_field_that_was_added_later_takes_its_default():
    assert from_data(Tally, {"sheet": "H"}) == Tally(sheet="H")
    assert to_data(Tally()) == {"throws": [], "sheet": "", "cups": {}}


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"tosses": []}, "no place for 'tosses'"),
        ({"throws": [{"call": "H"}]}, "lacks 'matches'"),
        ({"throws": [{"call": "edge", "matches": 1}]}, "'call' can't be 'edge'"),
        ({"throws": [{"call": "H", "matches": 8}]}, "'matches' can't be 8"),
        ({"throws": [{"call": "H", "matches": True}]}, "'matches' can't be True"),
        ({"sheet": "HX"}, "'sheet' can't be 'HX'"),
        ({"best": ["Dev"]}, "'best' can't be"),
        ({"best": ["Dev", float("nan")]}, "can't be nan"),
        ({"cups": {1: 2}}, "'cups' can't be 1"),
        ({"scores": [1]}, "'scores' can't be"),
        ({"scores": [1, -1]}, "'scores' can't be -1"),
        ([], "it can't be"),
    ],
)
def test_data_that_does_not_fit_is_refused_with_the_place(data, words):
    with pytest.raises(Misfit, match=words):
        from_data(Tally, data)
