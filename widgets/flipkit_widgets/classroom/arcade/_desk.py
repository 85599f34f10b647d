"""The teacher's side of the arcade: see everything, hide anything, gather codes, hand out a set."""

from collections.abc import Awaitable
from typing import Any

from flipkit.classroom.arcade.catalogue import Listing
from flipkit.classroom.arcade.entries import QUESTIONS, Design, Entry, Feedback, Played
from flipkit.classroom.arcade.shelves import ClassShelf
from flipkit.classroom.rooms import TEACHER, TaughtClass
from flipkit.errors import FlipkitError
from flipkit.words import count_of, listed
from flipkit_widgets.classroom.arcade._gallery import Gallery, rules_of, try_out
from flipkit_widgets.kit import action


class ArcadeDesk(Gallery):
    """With no class, it keeps what it gathers in the teacher's browser."""

    _module = "desk.js"

    def __init__(self, taught: TaughtClass | None) -> None:
        super().__init__(None if taught else "teacher-arcade")
        self._class = ClassShelf(taught.board) if taught else None

    @action
    def _open(self, design: str) -> None:
        self._study(design if design in self._catalogue.everything else "")
        self._draw()

    @action
    def _hide(self, thing: str, is_hidden: bool) -> None:
        self._shelf.hide(str(thing)[:100], bool(is_hidden))
        self._refresh()

    @action
    def _remove(self, design: str) -> None:
        """Only what came as codes. What a student sent live is theirs, and can be hidden."""
        if listing := self._catalogue.everything.get(design):
            with self._browser.saving_once():
                for key in (design, *(each.key for each in listing.feedback)):
                    self._shelf.remove(key)
        self._refresh()

    @action
    def _add_text(self, text: str) -> Awaitable[dict[str, Any]]:
        return self._add([("", str(text))])

    async def _take_in(self, entry: Entry, known: Entry | None) -> bool:
        if known and known.at >= entry.at:  # a handed-out copy is as old, and says less
            return False
        if isinstance(entry, Design) and not known:
            await try_out(rules_of(entry), entry.players)
        self._shelf.put(entry)
        return True

    @action
    def _hand_out(self, with_feedback: bool, as_file: bool = False) -> str:
        if not self._catalogue.shown:
            raise FlipkitError("There is nothing to hand out yet. Add some designs first.")
        text = self._catalogue.hand_out(bool(with_feedback))
        if as_file:
            self._download("arcade.txt", text)
        return "" if as_file else text

    def _draw(self) -> None:
        catalogue = self._catalogue
        listings, studied = catalogue.everything.values(), catalogue.everything.get(self._studied)
        self._view = {
            "is_live": self._class is not None,
            "posters": [self._row(listing) for listing in listings],
            "hidden": sorted(catalogue.hidden),
            "open": studied and self._details(studied),
            "tips": [
                {"text": each.tip, "by": each.nickname, "on": listing.design.title}
                | {"thing": listing.tip(each)}
                for listing, each in sorted(
                    ((listing, each) for listing in listings for each in listing.ratings),
                    key=lambda pair: -pair[1].at,
                )
                if each.tip
            ],
        }

    def _row(self, listing: Listing) -> dict[str, Any]:
        design, catalogue = listing.design, self._catalogue
        return self._poster(listing.without(catalogue.hidden)) | {
            "title": design.title,
            "by": design.nickname,
            "whole": listing.whole,
            "name": listing.title,
            "can_remove": catalogue.kept[design.key].member == TEACHER,
        }

    def _details(self, listing: Listing) -> dict[str, Any]:
        options = [answers for _, answers in QUESTIONS.values()]
        ratings = [
            {
                "by": each.nickname,
                "text": " · ".join(
                    a[place] for a, place in zip(options, each.answers, strict=True)
                ),
                "thing": listing.rating(each),
            }
            for each in listing.ratings
        ]
        games = []
        for game in listing.games:
            who = [each.nickname or "Someone" for each in listing.feedback if _has(each, game)]
            bots = f", with {count_of(game.bots, 'bot')}" if game.bots else ""
            text = count_of(game.turns, "turn") + bots
            games.append({"by": listed(who), "text": text, "thing": listing.game(game)})
        return {"id": listing.design.key, "ratings": ratings, "games": games}


def _has(feedback: Feedback, game: Played) -> bool:
    return any(each.id == game.id for each in feedback.games)
