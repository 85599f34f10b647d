"""Every card is planted in the same deals, and the auction is settled."""

from dataclasses import dataclass, field
from typing import Annotated

from flipkit.stepping import Steps
from flipkit.typed import Length
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

from .auction import buyer
from .planting import PLANTED, RULES, deal, is_won, title_of

DEALS = 400


@dataclass
class Wins:
    deals: Annotated[int, range(DEALS + 1)] = 0
    wins: Annotated[list[Whole], Length(len(PLANTED))] = field(
        default_factory=lambda: [0] * len(PLANTED)
    )


class Trial(Interactive[Wins]):
    _module = "trial.js"
    reads = ("auction",)

    def draw(self) -> View:
        rows: list[View] = [
            {"card": card, "title": title, "rate": rate}
            for card, (title, rate) in zip(PLANTED, self.value().items(), strict=True)
        ]
        bids = self.so_far.get("auction") or {}
        for lot, bid in enumerate(bids["chips"] if bids.get("is_sealed") else []):
            rows[lot + 1] |= {"bid": bid, "buyer": buyer(lot, bid)}
        return {
            "deck": deck_for_page(RULES),
            "rows": rows,
            "deals": self.state.deals,
            "goal": DEALS,
            "isRunning": self.is_running,
        }

    def is_finished(self) -> bool:
        return self.state.deals == DEALS

    def value(self) -> dict[str, int]:
        """Each card's wins in every 100 deals."""
        rates = (round(100 * wins / max(1, self.state.deals)) for wins in self.state.wins)
        return dict(zip(map(title_of, PLANTED), rates, strict=True))

    @action
    def play(self) -> None:
        if not self.is_running:
            self.run(self._playing())

    def _playing(self) -> Steps[None]:
        state = self.state
        while state.deals < DEALS:
            seed = self.seed(state.deals)
            for row, card in enumerate(PLANTED):
                state.wins[row] += is_won(deal(card, seed))
            state.deals += 1
            yield
        self.share("wins", dict(zip(self.value(), state.wins, strict=True)))
        self.announce(", ".join(f"{title} {rate}%" for title, rate in self.value().items()))
