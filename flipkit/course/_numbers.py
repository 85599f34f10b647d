"""A number as it was written, and whether it is the one that was wanted."""

from dataclasses import dataclass, replace
from fractions import Fraction

Number = int | float | Fraction


@dataclass(frozen=True)
class Reading:
    """One thing that a student's text could mean."""

    value: Fraction
    step: Fraction = Fraction(0)
    """What its last digit is worth. A fraction or a sum has none."""
    inverted: bool = False
    """It was "1 in 7.5", so the rounding was of the 7.5."""
    is_rough: bool = False
    """It has decimals in it, which may have been rounded."""
    is_share: bool = False
    """It was a percentage, or a word such as "half"."""
    joint: str = ""
    """What joined its two halves, if it was "5/7", "5 out of 7" ("in"), "5:7" or "7-5"."""
    halves: tuple[Fraction, ...] = ()
    label: str = ""
    """The word after it, which may be a unit."""

    def scaled(self, factor: Fraction | int) -> "Reading":
        size = abs(Fraction(factor))
        step = self.step / size if self.inverted else self.step * size
        return replace(self, value=self.value * factor, step=step)

    def is_near(self, target: Number, share: float) -> bool:
        return abs(self.value - Fraction(target)) <= abs(Fraction(target)) * Fraction(str(share))

    def is_rounding_of(self, target: Fraction) -> bool:
        """Rounded or cut short, however roughly."""
        value = self.value
        if self.inverted:
            if not target:
                return False
            value, target = 1 / value, 1 / target
        return abs(value - target) <= self.step / 2 or 0 <= abs(target) - abs(value) < self.step

    def means(self, answer: Number, within: float | None = None) -> bool:
        """Exact, or rounded to two figures or more. A whole number must be exact."""
        target = exactly(answer)
        if within is not None:
            return abs(self.value - target) <= within * (1 + 1e-9)
        if self.is_near(target, 1e-9):
            return True
        if target.denominator == 1 or (self.value == 1 and target < 1) or self.value * target < 0:
            return False
        # No fraction that a person would type is exactly a computed decimal.
        if (self.is_rough or isinstance(answer, float)) and self.is_near(target, 0.001):
            return True
        shown = 1 / self.value if self.inverted else self.value
        return bool(self.step) and abs(shown) >= 10 * self.step and self.is_rounding_of(target)


def exactly(number: Number) -> Fraction:
    """A float is taken as the decimal that it prints as, so that 9.15 rounds up."""
    return Fraction(f"{number:.14g}") if isinstance(number, float) else Fraction(number)
