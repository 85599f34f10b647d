"""Playing a game: all at once between bots, or a step at a time for a board."""

import warnings
from collections.abc import Callable, Sequence
from functools import reduce
from random import Random
from typing import Any

from flipkit.bots import LUCKLESS, bot_chose_badly, bot_raised, name_of
from flipkit.errors import BotError, IllegalMove, RulesError
from flipkit.game import Bot, Move, Note, Player, Rules, State, View
from flipkit.playing.record import Record
from flipkit.seeds import draw, settle, stream
from flipkit.settings import check_whole

MAX_MOVES = 10_000
_UNUSED = Random(0)


def play(
    rules: Rules,
    bots: Sequence[Bot],
    seed: int | None = None,
    max_moves: int = MAX_MOVES,
    *,
    start: State | None = None,
) -> Record:
    """Play one game with a bot in each seat, from a new deal or else from `start`.

    A game that has no winner after `max_moves` moves, tosses included, is stalled.
    """
    check_bots(bots)
    max_moves = check_whole("max_moves", max_moves, 0)
    opening = begin(rules, len(bots), seed, start)
    return play_from(opening.start, bots, opening.seed, max_moves)


def play_from(
    start: State,
    bots: Sequence[Bot],
    seed: int,
    max_moves: int,
    note: Note = None,
) -> Record:
    """`play`, with nothing checked."""
    moves: list[Any] = []
    state, made, lucky_steps, is_alone = start, 0, 0, len(bots) == 1

    def state_now() -> State:
        return reduce(lambda state, move: state.apply(move), moves[made:], state)

    players = []
    for seat, bot in enumerate(bots):
        rng = _UNUSED if id(bot) in map(id, LUCKLESS) else stream(seed, "bot", seat)
        players.append(_seated(bot, rng, seed, state_now))
    while made < max_moves and not (state.winners or (is_alone and state._is_lost)):
        after = state._play_on(players, moves, max_moves - made, note)
        if after is state:
            if chances := state.chances():
                move = draw(chances, seed, lucky_steps)
                lucky_steps += 1
            else:
                seat = state.player
                move = players[seat](state.view(seat))
            after = state._apply_listed(move)
            moves.append(move)
            if note:
                standing = after.standing() if after._is_over or state.ends_turn(after) else None
                note(state.player, None if chances else state.choices(), standing)
        state, made = after, len(moves)
    return Record(start, seed, tuple(moves), state, stalled=not state._is_over)


def begin(
    rules: Rules, players: int, seed: int | None = None, start: State | None = None
) -> Record:
    """A record with no moves yet. `record._after(move)` adds one."""
    check_rules_value(rules)
    seed = settle(seed)
    if start is None:
        start = rules.start(players, seed)
    elif not isinstance(start, State) or (start.rules, start.players) != (rules, players):
        raise RulesError(
            "start is not a position of these rules with this many players. "
            "Pass start.rules, and a bot for each of its seats."
        )
    return Record(start, seed, (), start)


def bot_moves(record: Record, bot: Bot) -> Move:
    """What a bot does next, checked to be legal."""
    seat = record.end.player
    rng = stream(record.seed, "bot", seat, len(record.moves))
    move: Move = _seated(bot, rng, record.seed, lambda: record.end)(record.end.view(seat))
    return move


def check_rules_value(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise RulesError(f"{rules!r} is not a game's rules. Give some, such as flipd.Rules().")


def check_bots(bots: object) -> None:
    if not isinstance(bots, list | tuple):
        raise BotError(f"bots is {bots!r}. Give a list with a bot for each seat.")
    for bot in bots:
        if not callable(bot):
            raise BotError(f"{bot!r} is not a bot. Give a function bot(view, rng), uncalled.")


def _seated(bot: Bot, rng: Random, seed: int, state_now: Callable[[], State]) -> Player:
    """The state is looked at only when the bot slips."""

    def ask(view: View) -> Move:
        legal = view.moves
        try:
            move = bot(view, rng)
        except Exception as error:
            if (state := state_now())._default():
                return _by_default(bot, state)
            raise bot_raised(bot, error, view, seed) from error
        try:
            # Keep the game's own copy: an equal move, made of NumPy's ints, saves wrongly.
            listed: Move = legal[legal.index(move)]
        except ValueError:
            if (state := state_now())._default():
                return _by_default(bot, state)
            raise bot_chose_badly(bot, move, _refusal(state, move), view, seed) from None
        return listed

    return ask


def _by_default(bot: Bot, state: State) -> Move:
    """A bot can't be blamed for failing at a choice that came after it was written."""
    move, rule = state._default() or (None, "")
    warnings.warn(
        f"the bot {name_of(bot)} has no answer to {rule}, so there it takes the first move on "
        "offer. To choose for itself, it can look at view.question and view.moves.",
        stacklevel=1,
    )
    return move


def _refusal(state: State, move: Move) -> IllegalMove:
    try:
        state.apply(move)
    except IllegalMove as why:
        return why
    return IllegalMove("it is not one of view.moves.")
