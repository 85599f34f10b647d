"""Sealed bids for five cards, against someone who goes by how they sound."""

from dataclasses import dataclass, field
from typing import Annotated

from flipkit import FlipkitError
from flipkit.settings import check_whole
from flipkit.typed import Length
from flipkit_widgets.lessons.interactive import Interactive, View, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

from .planting import FOR_SALE, RULES, title_of

CHIPS = 20
SAMS_BIDS = [8, 3, 6, 1, 2]


@dataclass
class Bids:
    chips: Annotated[list[Annotated[int, range(CHIPS + 1)]], Length(len(FOR_SALE))] = field(
        default_factory=lambda: [0] * len(FOR_SALE)
    )
    is_sealed: bool = False


def buyer(lot: int, bid: int) -> str:
    return "You" if bid > SAMS_BIDS[lot] else "Sam"


class Auction(Interactive[Bids]):
    _module = "auction.js"

    def draw(self) -> View:
        lots = []
        for lot, (card, words) in enumerate(FOR_SALE.items()):
            bid = self.state.chips[lot]
            sale = {"sam": SAMS_BIDS[lot], "buyer": buyer(lot, bid)} if self.state.is_sealed else {}
            lots.append({"card": card, "title": title_of(card), "words": words, "bid": bid, **sale})
        return {
            "deck": deck_for_page(RULES),
            "lots": lots,
            "left": self._left,
            "isSealed": self.state.is_sealed,
        }

    @property
    def _left(self) -> int:
        return CHIPS - sum(self.state.chips)

    def is_finished(self) -> bool:
        return self.state.is_sealed

    def value(self) -> dict[str, int]:
        return dict(zip(map(title_of, FOR_SALE), self.state.chips, strict=True))

    @action
    def bid(self, lot: int, chips: int) -> None:
        """Add chips to a bid or take some back, as far as there are any to move."""
        lot = check_whole("the card", lot, 0, len(FOR_SALE) - 1)
        chips = check_whole("the chips", chips, -CHIPS, CHIPS)
        if not self.state.is_sealed:
            self.state.chips[lot] = max(0, self.state.chips[lot] + min(chips, self._left))
            self.announce(f"Bid {self.state.chips[lot]}. Chips left: {self._left}.")

    @action
    def seal(self) -> None:
        if self._left:
            raise FlipkitError(f"Bid all {CHIPS} chips first. You have {self._left} left.")
        self.state.is_sealed = True
        self.share("bids", self.value())
        bought = [lot["title"] for lot in self.draw()["lots"] if lot["buyer"] == "You"]
        self.announce(f"You bought: {', '.join(bought) or 'nothing'}.")
