import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipkit.probability import Distribution, Estimate, charts, percent

heads = Distribution.binomial(7)


def parsed(chart):
    return ElementTree.fromstring(re.sub("<style>.*</style>", "", chart.html))


def drawn(chart, kind):
    picture = parsed(chart).find(".//*[@role='img']")
    return [node for node in picture.iter() if kind in node.get("class", "").split()]


def size(node, name):
    return float(node.get(name).rstrip("%"))


def rows(chart):
    return [[cell.text for cell in row] for row in parsed(chart).findall(".//tbody/tr")]


def every_kind(word, data):
    labels = {"title": word, "note": word, "x_label": word}
    named = {f"{word}{x}": y for x, y in data.items()}
    guides = {word: 0.5}
    return [
        charts.bars(data, outline=data, name=word, highlight_name=word, markers=guides, **labels),
        charts.bars(named, y_label=word, references=guides, **labels),
        charts.grouped_bars({word: named, "other": named}, **labels),
        charts.lines({word: data, "other": data}, markers=guides, **labels),
        charts.lines({word: data}, log_x=True, steps=True, bands={word: {1: (0, 1)}}, **labels),
        charts.intervals(named, markers=guides, **labels),
        charts.intervals(named, log_x=True, **labels),
        charts.heat_map({(word, x): y for x, y in data.items()}, value_label=word, **labels),
    ]


def test_bars_are_as_tall_as_their_chances():
    heights = [size(bar, "height") for bar in drawn(heads.chart(), "fkc-bar")]
    ratios = [height / heights[3] for height in heights]
    assert ratios == pytest.approx([k / 35 for k in (1, 7, 21, 35, 35, 21, 7, 1)], abs=1e-3)


def test_a_marker_stands_over_its_value_even_far_from_the_bars():
    chart = heads.chart(markers={"ours": 20})
    assert size(drawn(chart, "fkc-guide")[0], "x1") == pytest.approx(100 * 20.5 / 21, abs=0.01)


def test_the_table_has_results_beside_exact_chances_and_names_what_is_highlighted():
    chart = Distribution.from_samples([3, 3, 3, 7]).chart(exact=heads, highlight=7)
    assert rows(chart)[0] == ["0", "0%", "0.78%"]
    assert rows(chart)[-1] == ["7 (highlighted)", "25%", "0.78%"]


@pytest.mark.parametrize("step", [1, 0.25, 2**0.5 / 3])
def test_a_long_distribution_is_grouped_and_loses_nothing(step):
    wait = Distribution({k * step: 0.999**k for k in range(1, 12_000)})
    chart = charts.bars(wait, title="Wait", y_format=repr)
    chances = [float(chance) for _, chance in rows(chart)]
    assert 20 < len(drawn(chart, "fkc-bar")) <= 61
    assert sum(chances) == pytest.approx(1)
    assert rows(chart)[-1][0].endswith("or more") and chances[-1] <= 0.001


def test_a_long_line_is_thinned_but_keeps_its_spike():
    chart = charts.lines({"a": {x: int(x == 7777) for x in range(20_000)}}, title="Spike")
    places = drawn(chart, "fkc-line")[0].get("points").split()
    assert len(places) < 700 and any(place.endswith(",0") for place in places)


def test_close_ticks_get_different_labels():
    chart = charts.lines({"a": {1: 0.50001, 2: 0.50004}}, title="Close", y_format=percent)
    labels = [node.text for node in drawn(chart, "fkc-end")]
    assert len(set(labels)) == len(labels) > 2


def test_an_interval_is_drawn_from_low_to_high():
    chart = charts.intervals({"a": Estimate(3, 2, 5, 9)}, title="A", x_range=(0, 10))
    (span,) = drawn(chart, "fkc-span")
    assert (size(span, "x1"), size(span, "x2")) == (20, 50)
    assert rows(chart) == [["a", "3 (2 to 5)"]]


def test_series_differ_by_more_than_colour():
    series = {name: {1: 1, 2: 2} for name in "abcdef"}
    curves = drawn(charts.lines(series, title="Lines"), "fkc-line")
    assert len({curve.get("stroke-dasharray") for curve in curves}) == 6
    grouped = parsed(charts.grouped_bars(series, title="Bars"))
    fills = {rect.get("fill") for rect in grouped.iter("rect")} - {None}
    assert fills == {f"url(#{each.get('id')})" for each in grouped.iter("pattern")}
    assert len(fills) == 5


def test_typed_text_stays_text():
    word = """<img src=x onerror="a('b')"> & Co"""
    for chart in every_kind(word, {1: 0.25, 2: 0.75}):
        assert "<img" not in chart.html
        assert parsed(chart).find("figcaption").text == word
        assert word in parsed(chart).find(".//*[@role='img']").get("aria-label")


numbers = st.integers(-50, 10**6) | st.floats(-1e12, 1e12) | st.fractions(0, 9, max_denominator=9)
estimates = st.lists(st.integers(0, 9), min_size=1, max_size=3).map(Estimate.mean)
heights = numbers | estimates | st.sampled_from([float("nan"), float("inf")])


@settings(derandomize=True, deadline=None, max_examples=120)
@given(st.dictionaries(numbers, heights, max_size=5))
def test_any_numbers_draw_a_sound_picture(data):
    for chart in every_kind("x", data):
        positions = [value for node in parsed(chart).iter() for value in node.attrib.values()]
        assert not re.search(r"\b(nan|inf)\b", " ".join(positions))
        assert all(size(bar, "height") >= 0 for bar in drawn(chart, "fkc-bar"))
