"""A student's arcade: send a design, play a classmate's, and say what it was like."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from flipkit.classroom.arcade.catalogue import Listing
from flipkit.classroom.arcade.entries import (
    MOST_GAMES_EACH,
    QUESTIONS,
    Design,
    Entry,
    Feedback,
    code_of,
    entries_in,
    tag_of,
    tidy_tip,
)
from flipkit.classroom.arcade.recipes import rules_from
from flipkit.classroom.arcade.trial import played
from flipkit.classroom.codes.rules_code import link_in, rules_from_code
from flipkit.classroom.rooms import Room
from flipkit.errors import FlipkitError
from flipkit.faces import face_of
from flipkit.game import Rules
from flipkit.settings import USUAL_TABLE, check_whole, table_for
from flipkit.typed import from_data
from flipkit_widgets.boards.game import Game
from flipkit_widgets.classroom.arcade import _lobbies
from flipkit_widgets.classroom.arcade._designer import (
    class_shelf,
    later_than,
    makers,
    send,
)
from flipkit_widgets.classroom.arcade._gallery import Gallery, rules_of, try_out, twists_in
from flipkit_widgets.classroom.hosted import hosted_table
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.classroom.student import Student
from flipkit_widgets.kit import Widget, action

_BOTS = "bots"
_SAVES = ["lab:True", "lesson-12", "lesson-17"]  # the keys under which designs are kept


class Arcade(Gallery):
    """In a class it shows the class's designs. Otherwise it shows those in this browser."""

    _module = "arcade.js"

    def __init__(
        self, student: Student, on_leave: Callable[[], None], on_rename: Callable[[], None]
    ) -> None:
        self._student, self._on_leave, self._on_rename = student, on_leave, on_rename
        self._key, self._playing = "", ""
        """The design on show, and "bots" or a table's invite while it is being played."""
        self._child: Widget | None = None
        self._is_game_over = False
        self._offers: list[tuple[Rules, int]] = []
        self._lobbies: list[_lobbies.Lobby] = []
        self._passed: set[str] = set()
        self._tried: set[str] = set()
        super().__init__("arcade")

    def _opened(self) -> None:
        key, playing = [*self._browser.saved.place, "", ""][:2]
        self._class = class_shelf(self._student)
        super()._opened()
        if key in self._catalogue.shown:
            self._go(key)
            self._spawn(self._come_back(key, playing), "come back")

    async def _come_back(self, key: str, playing: str) -> None:
        if playing == _BOTS:
            await self._play_bots(key)
        elif playing and self._class:
            design, _ = await self._ready(key)
            if room := _lobbies.table_for(design, playing):
                self._sit_at(room, design)

    def _look(self) -> None:
        now, before = class_shelf(self._student), self._class
        if (now and now.member) != (before and before.member):  # they joined, left or were erased
            self._class, self._lobbies = now, []
            self._refresh()
        super()._look()
        if self._class and not self._child:
            lobbies = _lobbies.waiting(self._class.board)
            if lobbies != self._lobbies:
                self._lobbies = lobbies
                self._draw()

    def _refresh(self) -> None:
        super()._refresh()
        if self._key and self._key not in self._catalogue.shown:
            self._go("")
            self._problem = "That game has been taken out of the arcade. Pick another."

    # Getting about.

    @action
    def _leave(self) -> None:
        self._go("")
        self._on_leave()

    @action
    def _open(self, design: str) -> None:
        self._go(self._listing(design).design.key if design else "")

    def _go(self, key: str, playing: str = "", child: Widget | None = None) -> None:
        if self._class and self._playing not in ("", _BOTS, playing):
            _lobbies.leave(self._class, self._student, self._playing)
        old, self._child = self._child, child
        self._key, self._playing, self._is_game_over = key, playing, False
        self._browser.saved.place = [part for part in (key, playing) if part]
        self._browser.save()
        with self.hold_sync():
            self._study(key if key and not child and self._is_mine(self._listing(key)) else "")
            self._draw()
        if old:
            old.close()

    def _listing(self, key: object) -> Listing:
        if not isinstance(key, str) or key not in self._catalogue.shown:
            raise FlipkitError("That game is no longer in the arcade. Pick another.")
        return self._catalogue.shown[key]

    def _is_mine(self, listing: Listing) -> bool:
        return listing.design.maker in makers(self._student)

    # Sending designs.

    @action
    def _find_saved(self, saves: dict[str, Any]) -> list[dict[str, Any]]:
        from flipkit_widgets.classroom.arcade._saved import saved_designs

        found = list(saved_designs(saves))
        if self._class:  # made before they joined it
            found += [
                ("This browser", entry.title, rules_from(entry.recipe), entry.players)
                for entry, _, _ in self._browser.kept()
                if isinstance(entry, Design) and entry.maker in makers(self._student)
            ]
        self._offers = []
        return [self._offer(*each) for each in found]

    def _offer(self, source: str, title: str, rules: Rules, players: int) -> dict[str, Any]:
        self._offers.append((rules, players))
        about = {"source": source, "title": title, "players": players, "twists": twists_in(rules)}
        seats = rules._table_sizes()
        return about | {"game": rules.title, "seats": seats, "place": len(self._offers) - 1}

    @action
    async def _send_design(self, place: int, title: str, players: int) -> bool:
        if not self._offers:
            raise FlipkitError("Pick one of your designs, or paste its code.")
        rules, _ = self._offers[check_whole("the design", place, 0, len(self._offers) - 1)]
        design = await send(self._student, self._shelf, rules, rules._check_players(players), title)
        self._refresh()
        if design.key not in self._catalogue.shown:
            raise FlipkitError("Your teacher has hidden this game. Speak to them.")
        self._go(design.key)
        self._announce(f"{design.title} is in the arcade.")
        return True

    @action
    def _take_back(self, design: str) -> None:
        """Its feedback stays, for if the same rules are sent again."""
        if design in self._catalogue.shown:
            if self._class and not self._is_mine(self._listing(design)):
                raise FlipkitError("Only its designer can take a game back.")
            if self._class and self._catalogue.kept[design].member != self._class.member:
                raise FlipkitError("Your teacher added this game. Ask them to remove it.")
            self._go("")
            self._shelf.remove(design)
            self._refresh()

    @action
    def _add_text(self, text: str) -> Awaitable[dict[str, Any]] | dict[str, Any]:
        """A rules code is offered as a design of the student's own."""
        text = str(text)
        if any(entries_in(text)):
            return self._add([("", text)])
        link = link_in(text)
        rules = rules_from_code(link["rules"])
        seats = {str(count): count for count in rules._table_sizes()}
        players = seats.get(link.get("players", "")) or table_for(rules, USUAL_TABLE)
        return {"offer": self._offer("Your code", link.get("name", "")[:40], rules, players)}

    async def _take_in(self, entry: Entry, known: Entry | None) -> bool:
        is_mine = entry.maker in makers(self._student)
        if self._class and not is_mine:  # or anyone could go round the teacher, or rate twice
            raise FlipkitError("in a class, only your teacher can add someone else's code.")
        if known and (known == entry or known.at > entry.at or (is_mine and known.at == entry.at)):
            return False
        if isinstance(entry, Design):
            if self._class:
                await send(self._student, self._class, rules_of(entry), entry.players, entry.title)
                return True
            rules_of(entry)
        self._shelf.put(entry)
        return True

    # Playing.

    async def _ready(self, key: str) -> tuple[Design, Rules]:
        design = self._listing(key).design
        rules = rules_of(design)
        if key not in self._passed:
            await try_out(rules, design.players, briefly=True)
            self._passed.add(key)
        return self._listing(key).design, rules  # the teacher may have hidden it meanwhile

    @action
    async def _play_bots(self, design: str) -> None:
        from flipkit_widgets.boards import board

        chosen, rules = await self._ready(design)
        if self._child:  # this is the second half of a double click
            return
        face = face_of(rules)
        mine = tag_of(makers(self._student)[0], design) % chosen.players  # so all seats get people
        seats = ["" if seat == mine else face.usual_level for seat in range(chosen.players)]
        one_deal = {"match": False} if face.match_label else {}
        table = board(rules, seats, remember=f"arcade:{design}", pace="fast", **one_deal)
        table._on_leave = lambda: self._go(design)

        def follow(_: object) -> None:
            if table._is_open:  # until then it has not read its save
                self._follow(chosen, table._game)

        table.observe(follow, "_panel")
        self._go(design, _BOTS, table)

    @action
    async def _play_together(self, design: str, invite: str = "") -> None:
        """Join that table, or any that is waiting, or else open one."""
        chosen, rules = await self._ready(design)
        if not self._class or chosen.players == 1:
            raise FlipkitError("Shared tables need a live class, and a game for two or more.")
        if not self._child:
            room = _lobbies.seat_for(self._class, self._student, chosen, rules, invite)
            self._sit_at(room, chosen)

    def _sit_at(self, room: Room, design: Design) -> None:
        table = hosted_table(
            room,
            self._student,
            self._on_rename,
            on_leave=lambda: self._go(design.key),
            on_play=lambda game: self._follow(design, game),
        )
        self._go(design.key, room.invite, table)

    def _follow(self, design: Design, game: Game) -> None:
        """Count a game as it ends, and stop counting it if its last move is taken back."""
        record = game.record
        if not game.people or record.players != design.players:
            return
        is_over = game.is_over and not record.stalled
        is_new = bool(record.moves) and design.key not in self._tried
        if is_over == self._is_game_over and not is_new:
            return
        with self._guard():
            mine = self._feedback_on(design)
            this = played(record, record.players - len(game.people))
            games = {each.id: each for each in mine.games} | {this.id: this}
            if not is_over:
                del games[this.id]
            self._is_game_over = is_over
            self._tried.add(design.key)
            self._give(mine, games=tuple(games.values())[:MOST_GAMES_EACH])

    # Feedback.

    def _feedback_on(self, design: Design) -> Feedback:
        tags, kept = makers(self._student), self._catalogue.kept
        known = (kept.get(Feedback(design.id, tag).key) for tag in tags)
        found = (each.entry for each in known if each and isinstance(each.entry, Feedback))
        return next(found, Feedback(design.id, tags[0]))

    def _give(self, mine: Feedback, **changes: Any) -> None:
        new = replace(mine, **changes)
        if new != mine:
            self._shelf.put(replace(new, at=later_than(mine.at), nickname=self._student.nickname))
        self._refresh()

    def _may_rate(self, listing: Listing) -> bool:
        """Someone who gave up on a game has something to say about it too."""
        mine = self._feedback_on(listing.design)
        has_played = listing.design.key in self._tried or mine.games or mine.answers
        return bool(has_played) and not self._is_mine(listing)

    @action
    def _rate(self, design: str, answers: list[int], tip: str = "") -> bool:
        listing = self._listing(design)
        if not self._may_rate(listing):
            raise FlipkitError("You can rate a classmate's game once you have played it.")
        given = from_data(tuple[int, ...], answers, "an answer")
        if len(given) != len(QUESTIONS) or min(given) < 0:
            raise FlipkitError("Pick one answer to each of the three questions.")
        self._give(self._feedback_on(listing.design), answers=given, tip=tidy_tip(tip))
        self._announce("Thank you. Your answers are saved.")
        return True

    # Showing.

    def _draw(self) -> None:
        shown = self._catalogue.shown
        posters = [self._poster(each) | self._my_part(each) for each in shown.values()]
        posters = [each for each in posters if "fault" not in each]
        mine = self._feedback_on(shown[self._key].design) if self._key in shown else None
        self._view = {
            "is_live": self._class is not None,
            "has_server": reach() != "nobody",
            "saves": _SAVES,
            "posters": posters,
            "lobbies": [each._asdict() for each in self._lobbies if each.design in shown],
            "questions": list(QUESTIONS.values()),
            "open": mine and self._about_the_open_one(shown[self._key], mine),
        }

    def _my_part(self, listing: Listing) -> dict[str, bool]:
        mine = self._feedback_on(listing.design)
        return {
            "is_mine": self._is_mine(listing),
            "has_played": bool(mine.games),
            "has_rated": bool(mine.answers),
        }

    def _about_the_open_one(self, listing: Listing, mine: Feedback) -> dict[str, Any]:
        has_news = not self._class and (mine.games or mine.answers)
        return {
            "id": self._key,
            "child": self._child and self._child.model_id,
            "is_over": self._is_game_over,
            "may_rate": self._may_rate(listing),
            "answers": mine.answers,
            "tip": mine.tip,
            "feedback_code": code_of(mine) if has_news else "",
            "design_code": code_of(listing.design) if self._is_mine(listing) else "",
        }

    def close(self) -> None:
        if child := getattr(self, "_child", None):
            child.close()
        super().close()
