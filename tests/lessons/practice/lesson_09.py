"""Lesson 9's drills, worked out in other ways."""

from fractions import Fraction

from flipkit_lesson_9.studies import p_value


def pile(n, gap, repeats, high, low):
    results = [n // 2 + gap] * high + [n // 2 - gap] * low + [n // 2] * (repeats - high - low)
    return sum(abs(heads - n / 2) >= gap for heads in results) / repeats


def meaning(n, hits, p, null):
    assert abs(p - p_value(hits, n)) <= 0.005
    return f"If {null}, {100 * p}% of such tests are at least this lopsided"


def report(n, hits):
    if p_value(hits, n) >= 0.05:
        return "Too little evidence to say"
    assert not 0.52 < hits / n < 0.7, "nobody could call this either big or tiny"
    return f"Strong evidence of a {'big' if hits / n >= 0.7 else 'tiny'} effect"


def alarms(total, cases, power, alarm):
    return sum(power if each < cases else alarm for each in range(total))


def detective(total, cases, power, alarm):
    odds = Fraction(cases, total - cases) * power / alarm
    return odds / (1 + odds)
