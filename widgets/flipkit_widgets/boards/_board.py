"""A game played on one device: it owns the record, moves the bots and keeps the save."""

import asyncio
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Any, ClassVar

import traitlets

from flipkit import FlipkitError, Record
from flipkit.errors import page_words
from flipkit.faces import Progress, face_of, sentence
from flipkit.game import Bot, Move, Rules, State
from flipkit.playing.play import MAX_MOVES
from flipkit.settings import check_whole
from flipkit.stepping import Steps, finish_async
from flipkit.typed import to_data
from flipkit.words import listed
from flipkit_widgets.boards import _saves
from flipkit_widgets.boards.game import Game
from flipkit_widgets.boards.scenes import Showing
from flipkit_widgets.boards.seats import OWN, check_seats, default_seats, seat_list
from flipkit_widgets.boards.settings import PACES, Settings
from flipkit_widgets.kit import Upload, action


class Board(Showing):
    """A board for any game that has a face.

    `record` is the game so far (in a match, this deal), and changes with each move. Set it to
    carry on from another record, or set `rules` to begin again. Neither is sent to the page.
    """

    _module = "board.js"
    _rules_type: ClassVar[type[Any]] = Rules

    record = traitlets.Instance(Record)
    rules: "traitlets.Instance[Any]" = traitlets.Instance(Rules)

    _panel: Any = traitlets.Dict().tag(sync=True)
    _guide: Any = traitlets.List().tag(sync=True)
    _advice: Any = traitlets.Dict().tag(sync=True)
    _chances: Any = traitlets.Dict().tag(sync=True)
    _asks_for_seats = traitlets.Bool().tag(sync=True)
    _progress: Any = traitlets.Float(None, allow_none=True).tag(sync=True)

    def __init__(
        self,
        rules: Rules | None,
        seats: Sequence[str | Bot] | None,
        *,
        seed: int | None = None,
        start: State | None = None,
        max_moves: int = MAX_MOVES,
        on_finish: Callable[[Record], object] | None = None,
        remember: bool | str = True,
        **settings: Any,
    ) -> None:
        if rules is None:
            rules = start.rules if isinstance(start, State) else self._rules_type()
        if not isinstance(rules, self._rules_type):
            raise FlipkitError(
                f"{rules!r} is not a set of {self._rules_type.title} rules. "
                "Use board(rules), which picks the right board."
            )
        face = face_of(rules)
        offers = {"match": face.match_label, "real_coins": face.real_coins_label}
        kind = {name: bool(settings.pop(name, False)) for name in offers if offers[name]}
        if start is not None:
            kind.pop("match", None)  # a puzzle is one deal
        self._puzzle, self._kinds = start, {name: offers[name] for name in kind}
        seated, self._own = seat_list(face, default_seats(face, start) if seats is None else seats)
        self._fresh = partial(Game.begin, rules, seated, seed, start, **kind)
        self._game = self._fresh()
        self._settings = Settings().changed(settings)
        self._max_moves = check_whole("max_moves", max_moves, 1)
        self._listeners: list[Callable[[Record], object]] = []
        if on_finish is not None:
            self.on_finish(on_finish)
        self._on_leave: Callable[[], None] | None = None
        self._label = ""  # what the Play page calls these rules, if they are not the usual ones
        self._starts_afresh = False  # unless its saved game is unfinished
        self._replaced: Game | None = None  # kept until someone moves in the game that replaced it
        self._deal = 0
        self._may_save = True  # once there is a save, only after someone has acted on this page
        self._puzzle_tag = _saves.tag(start and start._setup())
        key = _saves.storage_key(self._game, seed, start, remember)
        self._saved_rules = rules  # the key is theirs, so a game under other rules isn't saved
        super().__init__(rules, storage_key=key if remember else None)
        self._sit_down(self._game)

    @property
    def names(self) -> list[str]:
        """Who is in each seat."""
        return self._game.with_name(self._person.name).names

    def _in_words(self) -> str:
        return f"A game of {self.rules.title}, for {listed(self.names)}"

    def on_finish(self, listener: Callable[[Record], object]) -> None:
        """Call `listener(record)` whenever a game, or a deal, is won or stalls on this board."""
        if not callable(listener):
            raise FlipkitError(f"on_finish is {listener!r}. Give a function of a record, uncalled.")
        self._listeners.append(listener)

    def _coach(self) -> None:
        """Start any slow coaching for the scene that was just shown."""

    def _costs(self, steps: Sequence[tuple[Any, Any]]) -> list[float]:
        """The turns that each choice in these (state, move) pairs lost, if best play is known."""
        return []

    @traitlets.validate("record", "rules")
    def _check_setting(self, proposal: Any) -> Any:
        if proposal.trait.name == "record":
            self._check_same_game(proposal.value.rules)
        else:
            self._check_same_game(proposal.value)
            proposal.value._check_players(len(self._game.seats))
        return proposal.value

    @traitlets.observe("record", "rules")
    def _follow_setting(self, change: Any) -> None:
        game = self._game
        if change.new in (game.record, game.record.rules):
            return  # the board set it itself
        self._puzzle = self._replaced = None
        if change.name == "record":
            self._begin(_saves.taken_over(change.new, game))
        else:
            self._begin(Game.begin(change.new, game.seats, None, None, **self._kind_now()))

    def _put(self, game: Game) -> None:
        """Every change of game comes through here, so that observers hear of each move."""
        self._game = game
        if game.record.rules != self._face.rules:
            self._face = face_of(game.record.rules)
        with self._guard(), self.hold_trait_notifications():
            self.record, self.rules = game.record, game.record.rules

    # Opening and saving.

    def _restore(self, saved: Any) -> None:
        self._may_save = False
        self._game = self._read(saved) or self._game

    def _opened(self) -> None:
        if self._starts_afresh and not self._game.is_unfinished:
            self._begin(self._fresh())
        else:
            self._sit_down(self._game)

    def _catch_up(self, saved: Any) -> bool:
        """Follow another tab. Bots make the same moves in both, so only that tab saves them."""
        if not self._owns_save:
            return False
        game = self._fresh() if saved is None else self._read(saved)
        if game is None:
            return False
        self._may_save, self._replaced = False, None
        if self._game.has_only_bots_moved_since(game):
            self._game = self._game.with_hints(game.hinted)
            self._show()
        elif game.continues(self._game):
            self._is_stuck = False
            self._put(game.with_hints(self._game.hinted))
            self._carry_on()
        else:
            self._sit_down(game)
        return True

    def _person_changed(self) -> None:
        self._show()

    def _read(self, saved: Any) -> Game | None:
        """Take a save's settings, and give its game."""
        data = _saves.unseal(saved)
        if data.get("puzzle") != self._puzzle_tag or self.rules != self._saved_rules:
            return None  # the puzzle's hidden cards have been edited since, or the rules
        game = Game.from_data(data, self.rules, self._own)
        self._settings = self._settings.changed(data.get("settings", {}), by_player=True)
        return game

    @property
    def _owns_save(self) -> bool:
        return bool(self._storage_key and self.rules == self._saved_rules)

    def _keep(self) -> None:
        if self._may_save and self._is_open and self._owns_save:
            self._save(self._sealed())

    def _sealed(self) -> dict[str, Any]:
        board = {"settings": self._settings.chosen, "puzzle": self._puzzle_tag}
        return _saves.seal(self._game.to_data() | board)

    @action
    def _download_game(self) -> None:
        name = f"{self.rules._name}-game.json"
        self._download(name, json.dumps(self._sealed(), indent=1), "application/json")

    @action
    def _download_record(self) -> None:
        if not self._game.is_over or self._game.has_next_deal:
            raise FlipkitError("a record shows the luck to come. Finish the game first.")
        name = f"{self.rules._name}-record.json"
        self._download(name, json.dumps(self.record._to_data(), indent=1), "application/json")

    @action
    def _open_file(self, files: list[Upload]) -> bool:
        self._replace(_saves.game_in_file(files[0].data, self._game, self._own))
        return True

    # Starting games.

    @action
    def _new_game(self, seats: list[list[Any]], kind: dict[str, bool]) -> bool:
        seated = check_seats(self._face, seats, self._own)
        kind = {name: bool(kind.get(name)) for name in self._kinds}
        self._replace(Game.begin(self.rules, seated, None, self._puzzle, **kind))
        return True

    @action
    def _play_again(self, position: str) -> None:
        game = self._game
        if position != self._position or not (game.is_over or self._puzzle):
            return
        if game.has_next_deal:
            self._begin(game.next_deal())
        else:
            self._new_game([list(seat) for seat in game.seats], self._kind_now())

    @action
    def _bring_back(self) -> None:
        game, self._replaced = self._replaced, None
        if game:
            self._begin(game)

    def _replace(self, game: Game) -> None:
        if self._game.is_unfinished and not (self._replaced or self._puzzle):
            self._replaced = self._game
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self._may_save = True
        self._sit_down(game)

    def _sit_down(self, game: Game) -> None:
        self._deal += 1
        self._bots: dict[str, Bot] = dict(self._own)
        self._lifted: int | None = None  # whose hand is in view, when people share the device
        self._replay_at: int | None = None
        self._is_skipping = False
        self._is_stuck = False
        self._chances = {}
        self._put(game)
        self._carry_on()

    # Playing.

    @property
    def _position(self) -> str:
        return f"{self._deal}:{len(self.record.moves)}"

    @action
    def _move(self, move: str, position: str) -> None:
        # A double click sends the same position twice, and only the first is still current.
        if position == self._position and self._scene["moves"]:
            self._play(self._game.named(move))
            self._may_save, self._replaced = True, None
            self._carry_on()

    @action
    def _lift(self, position: str) -> None:
        if position == self._position and self.record.end.player in self._game.people:
            self._lifted = self.record.end.player
            self._show()

    @action
    def _cover(self) -> None:
        self._lifted = None
        self._show()

    @action
    def _take_back(self, position: str) -> None:
        if position == self._position and self._panel["can_take_back"]:
            self._begin(self._game.taken_back())

    @action
    async def _hint(self) -> None:
        state, position = self.record.end, self._position
        if not self._scene["moves"] or state.chances():
            return
        view = state.view(state.player)
        try:
            await self._prepare()
            move, reason, assumes = self._face.hint(view, state.players, self._settings.neutral)
            advice = {"move": repr(move), "reason": reason, "assumes": assumes}
        except FlipkitError as error:
            advice = {"why_not": sentence(page_words(error))}
        if position == self._position and self._scene["moves"]:  # and so the hand is still in view
            self._advice = {**advice, "position": position}
            if "move" in advice:  # saved now, or a reload would forget it
                self._game, self._may_save = self._game.with_hints([len(self.record.moves)]), True
                self._keep()

    async def _prepare(self) -> None:
        with self._reporting() as progress:
            await self._face.prepare(self.record.players, progress)

    @action
    def _skip(self) -> None:
        self._may_save, self._is_skipping = True, not self._game.people
        self._carry_on()

    @action
    def _move_for_bot(self) -> None:
        if self._is_stuck:
            self._play(Random().choice(self.record.end.moves()))
            self._may_save, self._is_stuck = True, False
            self._carry_on()

    @action
    def _set(self, **settings: object) -> None:
        self._settings = self._settings.changed(settings, by_player=True)
        self._may_save = True
        self._carry_on()

    @action
    def _seek(self, at: int | None) -> None:
        """Show an earlier moment, or with None go back to the game."""
        last = len(self.record.moves)
        self._replay_at = None if at is None else check_whole("the move", at, 0, last)
        self._carry_on()

    @action
    def _leave(self) -> None:
        if self._on_leave:
            self._on_leave()

    def _play(self, move: Move) -> None:
        game = self._game.after(move)
        if not (game.is_over or game.people) and len(game.record.moves) >= self._max_moves:
            game = game.stalled()
        self._put(game)
        for listener in self._listeners if game.is_over else ():
            with self._guard():
                listener(game.record)

    def _carry_on(self) -> None:
        self._show()
        self._cancel("bots")
        if self._is_open and self._game.bot_to_move and self._replay_at is None:
            self._spawn(self._move_bots(), name="bots")

    async def _move_bots(self) -> None:
        while (level := self._game.bot_to_move) and not self._is_stuck:
            beat = 0 if self._is_skipping else PACES[self._settings.pace]
            await asyncio.sleep(beat * self._scene["linger"] or 0.005)
            with self._sticking():
                if level not in self._bots:
                    with self._reporting() as progress:
                        bot = await self._face.bot(level, self.record.players, progress)
                    self._bots[level] = bot
                if beat:
                    self._play(self._game.move_by(self._bots[level]))
                else:
                    await finish_async(self._unwatched_moves(), lambda _: self._show())
            self._show()

    def _unwatched_moves(self) -> Steps[None]:
        while (level := self._game.bot_to_move) and level in self._bots:
            self._play(self._game.move_by(self._bots[level]))
            yield

    @contextmanager
    def _sticking(self) -> Iterator[None]:
        try:
            yield
        except FlipkitError as error:
            self._problem = sentence(page_words(error))  # str() would show the bot's hand
            self._is_stuck = True

    @contextmanager
    def _reporting(self) -> Iterator[Progress]:
        """Show a progress bar for as long as some work reports to it."""
        try:
            yield lambda done: self.set_trait("_progress", round(done, 2))
        finally:
            self._progress = None

    # Showing.

    def _viewer(self) -> tuple[int | None, bool]:
        """The seat that the page shows, and whether its hand is covered."""
        people, player = self._game.people, self.record.end.player
        if len(people) < 2:
            return (people[0] if people else None), False
        if not self._face.has_secrets:
            return (player if player in people else None), False
        if player in people and not self._game.is_over:
            if self._lifted != player:
                self._lifted = None
            if self._replay_at is None:  # a replay has no cover: it shows what all may see
                return player, self._lifted is None
        return self._lifted, False

    def _show(self) -> None:
        game = self._game.with_name(self._person.name)
        settings, (seat, covered) = self._settings, self._viewer()
        scene = self._scenes.of(
            self._face,
            game.record,
            seat,
            game.names,
            tags=[seat.tag for seat in game.seats],
            deal=self._deal,
            at=self._replay_at,
            covered=covered,
            reveal=game.is_over,
            playable=self._replay_at is None,
            neutral=settings.neutral,
            real_coins=game.real_coins,
            coach=settings.coach,
        )
        with self.hold_sync():
            self._scene, self._panel, self._advice = scene, self._panel_now(game), {}
            self._guide = to_data(self._face.how_to(game.record.players, settings.neutral))
            self._keep()
        if self._is_open:
            self._coach()

    def _kind_now(self) -> dict[str, bool]:
        now = {"match": self._game.match is not None, "real_coins": self._game.real_coins}
        return {name: now[name] for name in self._kinds}

    def _panel_now(self, game: Game) -> dict[str, Any]:
        face, rules = self._face, self.rules
        bots = face.levels() | dict.fromkeys(self._own, "Your own function.")
        switches = {"coach": face.coach_label, "neutral": face.neutral_label}
        return {
            "title": f"{rules.title}: {self._label}" if self._label else rules.title,
            "keys": face.keys,
            "scores": game.scores(),
            "ending": game.ending(face),
            "has_next_deal": game.has_next_deal,
            "is_variant": not self._label and bool(rules.changes() or rules._why_not_modelled()),
            "seats": to_data(game.seats),
            "seat_range": [rules.seats[0], rules.seats[-1]],
            "seating": face.seating,
            "bots": [[key, key.removeprefix(OWN), about] for key, about in bots.items()],
            "usual_bot": face.usual_level,
            "kinds": self._kinds,
            "switches": {name: label for name, label in switches.items() if label},
            "can_take_back": game.can_take_back,
            "is_unfinished": game.is_unfinished,
            "is_puzzle": self._puzzle is not None,
            "is_stuck": self._is_stuck,
            "can_bring_back": self._replaced is not None,
            "can_cover": self._lifted is not None and self._replay_at is None and not game.is_over,
            "can_leave": self._on_leave is not None,
            "can_skip": not (game.people or game.is_over or self._is_skipping),
            "kind": self._kind_now(),
            "settings": self._settings.values,
            "position": self._position,
            "replay_length": None if self._replay_at is None else len(game.record.moves),
        }
