"""What the students' arcade and the teacher's desk share: a shelf, and one design's findings."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import traitlets

from flipkit.classroom.arcade.catalogue import Catalogue, Listing
from flipkit.classroom.arcade.entries import Design, Entry, Played, entries_in
from flipkit.classroom.arcade.findings import findings, stars
from flipkit.classroom.arcade.menu_card import picks_in
from flipkit.classroom.arcade.recipes import rules_from
from flipkit.classroom.arcade.shelves import BrowserShelf, ClassShelf, Shelf
from flipkit.classroom.arcade.trial import check_size, playtesting, trying
from flipkit.errors import FlipkitError, page_words
from flipkit.faces import face_of, sentence
from flipkit.files import decode
from flipkit.game import Bot, Rules
from flipkit.settings import labels_of
from flipkit.stepping import finish_async
from flipkit.words import count_of
from flipkit_widgets.kit import Upload, Widget, action

MOST_DESIGNS = 300
_LOOK_EVERY = 1  # second
_MOST_REFUSALS = 30


def rules_of(design: Design) -> Rules:
    rules = rules_from(design.recipe)
    check_size(rules, design.players)
    return rules


async def usual_bot(rules: Rules, players: int) -> Bot:
    """The one that fills the empty seats, so the playtest is of the game that people meet."""
    face = face_of(rules)
    return await face.bot(face.usual_level, players)


async def try_out(rules: Rules, players: int, briefly: bool = False) -> float:
    check_size(rules, players)
    bot = await usual_bot(rules, players)
    return await finish_async(trying(rules, players, bot, briefly=briefly))


def twists_in(rules: Rules) -> list[str]:
    """What sets these rules apart, a line for each thing."""
    if text := getattr(rules, "text", ""):
        return str(text).splitlines()
    changes = (name for name in rules.changes() if name != "house")
    own = (card for card in getattr(rules, "lucky", ()) if picks_in(card) and card.count)
    return [
        *(f"{part.title}: {part.text}" for part in (*own, *getattr(rules, "house", ()))),
        *(f"{labels_of(rules)[name]}: {rules._show(name)}." for name in changes),
    ]


class Gallery(Widget):
    _view: Any = traitlets.Dict().tag(sync=True)
    _findings: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, storage_key: str | None) -> None:
        self._browser = BrowserShelf(self._save)
        self._class: ClassShelf | None = None
        self._catalogue, self._stamp = Catalogue(self._browser), object()
        self._about: dict[str, dict[str, Any]] = {}
        self._studied = ""
        self._playtests: dict[str, list[Played | None]] = {}
        super().__init__(storage_key=storage_key)

    def _draw(self) -> None:
        """For subclasses: set `_view` from the catalogue."""
        raise NotImplementedError

    def _look(self) -> None:
        """Once a second."""
        if self._class and self._class.stamp() != self._stamp:
            self._refresh()

    @property
    def _shelf(self) -> Shelf:
        return self._class or self._browser

    def _restore(self, saved: Any) -> None:
        self._browser.restore(saved)

    def _catch_up(self, saved: Any) -> bool:
        self._browser.restore(saved)
        self._refresh()
        return True

    def _opened(self) -> None:
        self._spawn(self._watch(), "watch")
        self._refresh()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            with self._guard():
                self._look()

    def _refresh(self) -> None:
        self._stamp = self._class and self._class.stamp()
        self._catalogue = Catalogue(self._shelf)
        with self.hold_sync():
            self._draw()
            self._draw_findings()

    def _poster(self, listing: Listing) -> dict[str, Any]:
        design = listing.design
        if design.key not in self._about:
            try:
                rules = rules_of(design)
                about = {"game": rules.title, "twists": twists_in(rules)}
            except FlipkitError as error:
                about = {"game": "", "twists": [], "fault": sentence(page_words(error))}
            self._about[design.key] = about
        return self._about[design.key] | {
            "id": design.key,
            "title": design.title,
            "by": design.nickname,
            "players": design.players,
            "minutes": design.minutes,
            "games": len(listing.games),
            "ratings": len(listing.ratings),
            "stars": stars(listing),
        }

    # One design's findings.

    def _study(self, key: str) -> None:
        if key != self._studied:
            self._studied = key
            self._cancel("playtest")
            if key and key not in self._playtests:
                design = self._catalogue.everything[key].design
                self._spawn(self._playtest(design), "playtest")
        self._draw_findings()

    async def _playtest(self, design: Design) -> None:
        rules = rules_of(design)
        await try_out(rules, design.players, briefly=True)
        steps = playtesting(rules, design.players, await usual_bot(rules, design.players))
        self._playtests[design.key] = await finish_async(steps, self._draw_findings)
        self._draw_findings()

    def _draw_findings(self, so_far: list[Played | None] | None = None) -> None:
        key, catalogue = self._studied, self._catalogue
        if key not in catalogue.everything:
            self._findings = {}
            return
        listing = catalogue.everything[key].without(catalogue.hidden)
        found = findings(listing, self._playtests.get(key) or so_far or [])
        self._findings = found | {"id": key, "is_testing": key not in self._playtests}

    # Codes and files.

    async def _take_in(self, entry: Entry, known: Entry | None) -> bool:
        """For subclasses: shelve it or refuse it. Gives whether it was news."""
        raise NotImplementedError

    @action
    def _add_files(self, files: list[Upload]) -> Awaitable[dict[str, Any]]:
        return self._add([(f"{file.name}: ", decode(file.data)) for file in files])

    async def _add(self, texts: list[tuple[str, str]]) -> dict[str, Any]:
        """Take in every code. Gives a sentence, and each refusal with its cause."""
        found, refused = [], []
        for name, text in texts:
            codes = [(name + where, entry) for where, entry in entries_in(text)]
            found += codes or [(name.removesuffix(": ") or "That text", _NO_CODES)]
        known, added = self._catalogue.entries, {True: 0, False: 0}
        with self._browser.saving_once():
            for where, entry in found:
                try:
                    if isinstance(entry, str):
                        raise FlipkitError(entry)
                    if isinstance(entry, Design):
                        where += f", “{entry.title}”"
                        _check_room(entry, known)
                    if await self._take_in(entry, known.get(entry.key)):
                        known[entry.key] = entry
                        added[isinstance(entry, Design)] += 1
                except FlipkitError as error:
                    refused.append(f"{where}: {page_words(error)}")
        self._refresh()
        kinds = {True: "design", False: "feedback code"}
        news = [count_of(count, kinds[kind]) for kind, count in added.items() if count]
        said = f"Added {' and '.join(news)}." if news else "Nothing new was added."
        self._announce(said)
        more = [f"And {len(refused) - _MOST_REFUSALS} more."] * (len(refused) > _MOST_REFUSALS)
        return {"said": said, "refused": refused[:_MOST_REFUSALS] + more}


_NO_CODES = "there is no design or feedback code here. They start with FLD or FLF."


def _check_room(design: Design, known: dict[str, Entry]) -> None:
    designs = sum(isinstance(each, Design) for each in known.values())
    if designs >= MOST_DESIGNS and design.key not in known:
        raise FlipkitError(f"the arcade holds {MOST_DESIGNS} designs. Remove some first.")
