"""One deal, played again with each card planted in it."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, pairwise
from typing import Annotated

from flipkit import Record, flipd
from flipkit.seeds import derive
from flipkit.settings import check_whole
from flipkit_widgets.lessons.interactive import Interactive, View, Whole, action
from flipkit_widgets.lessons.parts.flipd import deck_for_page

from .planting import FOR_SALE, RULES, deal, is_won, played, title_of

_CARDS = list(FOR_SALE)
_TO_FINISH = 2


@dataclass
class Tries:
    deal: Whole = 0
    lots: list[Annotated[int, range(len(_CARDS))]] = field(default_factory=list)
    """The cards that have been tried in this deal. The one on show comes last."""


class OneDeal(Interactive[Tries]):
    _module = "one_deal.js"

    def draw(self) -> View:
        seed, tried = _close_deal(self.seed(self.state.deal)), self.state.lots
        card = _CARDS[tried[-1]] if tried else None
        start = deal(_CARDS[0], seed)
        return {
            "deck": deck_for_page(RULES),
            "deal": self.state.deal,
            "lots": [
                {"card": each, "title": title_of(each)}
                | ({"won": is_won(deal(each, seed))} if lot in tried else {})
                for lot, each in enumerate(_CARDS)
            ],
            "planted": card,
            "mine": [each for each in start.view(0).hand if each != _CARDS[0]],
            "theirs": start.view(1).hand,
            "disc": start.view(0).disc,
            "moves": _moves(played(deal(card, seed))) if tried else [],
        }

    def is_finished(self) -> bool:
        return len(self.state.lots) >= _TO_FINISH

    @action
    def plant(self, lot: int) -> None:
        lot = check_whole("the card", lot, 0, len(_CARDS) - 1)
        self.state.lots = [*(other for other in self.state.lots if other != lot), lot]
        shown = self.draw()["lots"][lot]
        self.announce(f"{shown['title']}: you {'win' if shown['won'] else 'lose'}.")

    @action
    def deal_again(self) -> None:
        self.state = Tries(self.state.deal + 1)


@lru_cache(maxsize=1)
def _close_deal(seed: int) -> int:
    """The seed of a deal that some of the cards win, and some lose."""
    seeds = (derive(seed, attempt) for attempt in count())
    return next(s for s in seeds if len({is_won(deal(card, s)) for card in _CARDS}) == 2)


def _moves(record: Record) -> list[View]:
    moves = []
    for move, (before, after) in zip(record.moves, pairwise(record.replay()), strict=True):
        view = before.view(before.player)
        if isinstance(move, flipd.Play):
            picks_up = 0 if view.plays(move.number) else len(view.disc)
            shown: View = {"cards": [move.number] * move.hand, "picksUp": picks_up}
        elif isinstance(move, flipd.Lucky):
            shown = {"cards": [move.name], "picksUp": 0}
        else:
            continue  # picking the only rival there is
        moves.append(shown | {"seat": view.seat, "left": after.view(0).cards_left[view.seat]})
    return moves
