"""Published counts: J. E. Kerrich, An Experimental Introduction to the Theory of Probability."""

__all__ = ["HEADS_AFTER"]

HEADS_AFTER = {
    10: 4,
    50: 25,
    100: 44,
    200: 98,
    500: 255,
    1_000: 502,
    3_000: 1_510,
    4_000: 2_029,
    5_000: 2_533,
    7_000: 3_516,
    8_000: 4_034,
    9_000: 4_538,
    10_000: 5_067,
}
"""By the number of tosses. Public copies disagree at 2,000 and 6,000, so those are left out."""
