"""House rules in the lab: their numbers as things to vary, and how two sets of them differ."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flipkit.errors import RulesError, suggest
from flipkit.game import Rules
from flipkit.turns.housed import Housed
from flipkit.turns.rule import HouseRule
from flipkit.words import listed


class Number(NamedTuple):
    label: str
    value: Any


def house_of(rules: Rules) -> dict[str, HouseRule]:
    return {rule.name: rule for rule in rules.house} if isinstance(rules, Housed) else {}


def house_numbers(rules: Rules) -> dict[str, Number]:
    """By a name such as "bonus_turn.least"."""
    return {
        f"{rule.name}.{name}": Number(f"{rule.title}: {name.replace('_', ' ')}", value)
        for rule in house_of(rules).values()
        for name, value in rule.numbers.items()
    }


def full_name(rules: Rules, name: Any) -> Any:
    """A number may go by its own name, as in `least=(3, 7)`, if nothing else is called that."""
    numbers = house_numbers(rules)
    if name in ("players", *rules._values(), *numbers):
        return name
    found = [full for full in numbers if name == full.partition(".")[2]]
    if found[1:]:
        raise RulesError(
            f"{name} could be {listed(found, 'or')}. Say which, as in {{{found[0]!r}: [...]}}."
        )
    if not found and "." in str(name):
        fix = suggest(name, numbers) if numbers else "Put the rule in house=[...] first."
        raise RulesError(f"no house rule here has the number {name!r}. {fix}")
    return found[0] if found else name


def with_numbers(rules: Rules, numbers: Mapping[str, Any]) -> Rules:
    """A number whose rule is not in force is passed over, as `house` may be varied too."""
    house = house_of(rules)
    for full, value in numbers.items():
        rule, _, name = full.partition(".")
        if rule in house:
            house[rule] = house[rule].tweak(**{name: value})
    return rules.tweak(house=list(house.values())) if numbers else rules


def how_they_differ(before: Rules, after: Rules, names: tuple[str, str]) -> Iterator[str]:
    """A sentence for each difference in house rules."""
    old, new = house_of(before), house_of(after)
    for name, mine, theirs in ((names[0], old, new), (names[1], new, old)):
        if only := [rule._summary for key, rule in mine.items() if key not in theirs]:
            yield f"Only {name} has the house rule{'s' if only[1:] else ''} {listed(only)}."
    shared = [key for key in old if key in new]
    for first, second in ((old[key], new[key]) for key in shared):
        if first._parts != second._parts:
            yield f"The house rule {first.title} is written differently in each."
        for number, was in first.numbers.items():
            if (now := second.numbers.get(number, was)) != was:
                yield f"{first.title}: {number} is {was} in {names[0]}, and {now} in {names[1]}."
    if shared != [key for key in new if key in old]:
        yield "The house rules that they share act in a different order."
