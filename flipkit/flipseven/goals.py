"""The score sheet's goals: how many boxes there are for each count of matches."""

from collections.abc import Iterator, Mapping

from flipkit.errors import RulesError
from flipkit.settings import check_whole, whole
from flipkit.words import count_of

MAX_BOXES = 100

NAMES = {
    2: ("Double", "DBL"),
    3: ("Triple", "TPL"),
    4: ("Quadruple", "QPL"),
    5: ("Jackpot", "JP"),
    6: ("Super Jackpot", "SJP"),
    7: ("Mega Jackpot", "MJP"),
}
_NUMBERS = (
    "Zero One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen "
    "Fifteen Sixteen Seventeen Eighteen Nineteen Twenty"
)


def box_name(matches: int, neutral: bool = False, short: bool = False) -> str:
    """The rulebook's name for a count of matches. Neutral names have no gambling words."""
    if neutral or matches not in NAMES:
        return str(matches) if short else _NUMBERS.split()[matches]
    return NAMES[matches][short]


class Goals(Mapping[int, int]):
    """A dict that can't be changed, so that Rules can be hashed."""

    def __init__(self, boxes: Mapping[int, int]) -> None:
        self._boxes = dict(sorted(boxes.items()))

    def __getitem__(self, matches: int) -> int:
        return self._boxes[matches]

    def __iter__(self) -> Iterator[int]:
        return iter(self._boxes)

    def __len__(self) -> int:
        return len(self._boxes)

    def __hash__(self) -> int:
        return hash(tuple(self._boxes.items()))

    def __or__(self, changes: Mapping[int, int]) -> dict[int, int]:
        return {**self, **changes}

    def __repr__(self) -> str:
        return repr(self._boxes)


def check_goals(goals: object, coins: int) -> Goals:
    example = "such as {2: 6, 7: 1} for six Doubles and one Mega Jackpot"
    if not isinstance(goals, Mapping):
        raise RulesError(
            f"goals is {goals!r}. Give the boxes for each count, {example}.",
            on_page=f"the sheet is {goals!r}. Give the boxes for each count of matches.",
        )
    kept = {}
    for key, wanted in goals.items():
        matches = whole(key)
        if matches is None or matches < 0:
            fault = f"the goal {key!r} is not a count of matches."
            raise RulesError(f"{fault} Use goals {example}.", on_page=f"{fault} Use 0 or more.")
        label = f"the number of boxes for {count_of(matches, 'match', 'matches')}"
        if boxes := check_whole(f"goals[{matches}]", wanted, 0, MAX_BOXES, label):
            kept[matches] = boxes
    if not kept:
        fault = "the sheet has no boxes to tick."
        raise RulesError(f"{fault} Give it goals, {example}.", on_page=f"{fault} Add at least one.")
    if max(kept) > coins:
        raise RulesError(
            f"the goal of {max(kept)} matches can't be met with {count_of(coins, 'coin')}. "
            "Raise coins, or drop that goal."
        )
    return Goals(kept)
